//! Questions about one position of a file.

use std::iter::repeat;

use serde::Deserialize;
use serde_json::json;
use stepladder_io::puzzle::typed_attempt;
use stepladder_io::{GivenMove, Notation, Position, Selected, Selection, parse_edges};
use stepladder_ladder::capture::Order;
use stepladder_ladder::compose::{Effort, Goal, Progress, Puzzle, Search};
use stepladder_ladder::{Budget, Colour, Ladder, Point};
use stepladder_report::compose::{designed, findings};
use stepladder_report::wording::no_ladders;

use super::{contents, no_file, unreadable};
use crate::ask::{self, Course, Depth, PuzzleQuestion, SolveAnswer, SolveQuestion};
use crate::reply::{Composed, Designed, Pair, PositionFacts, Proposed, listed, to_json};
use crate::target::Choice;
use crate::{Context, Refusal, choice, puzzle_question};

/// The keys are the command's flags, and what is left out is taken from the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileRequest {
    text: Option<String>,
    encoding: Option<String>,
    game: Option<usize>,
    variation: Option<usize>,
    r#move: Option<usize>,
    edges: Option<String>,
    ko_ban: Option<GivenBan>,
    /// Moves that are played on from the position.
    #[serde(default)]
    moves: Vec<NamedMove>,
    at: Option<Named>,
    #[serde(default)]
    or: Vec<Named>,
    rules: Option<String>,
    to_move: Option<String>,
    ko_rule: Option<String>,
    order: Option<u8>,
    r#try: Option<Named>,
    goal: Option<String>,
    area: Option<Vec<Pair>>,
    chooser: Option<String>,
    colours: Option<String>,
    max_stones: Option<usize>,
    #[serde(default)]
    all: bool,
    #[serde(default)]
    via: Vec<Named>,
    ends_at: Option<Named>,
    #[serde(default)]
    outline: bool,
    #[serde(default)]
    seed: u64,
    rounds: Option<u64>,
    given: Option<usize>,
    answer: Option<NamedStones>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedMove {
    player: Option<Colour>,
    point: Option<Named>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = r#"an answer must be points as `black` and `white`, or words such as "black R19 white R17""#
)]
enum NamedStones {
    Words(String),
    Lists {
        #[serde(default)]
        black: Vec<Named>,
        #[serde(default)]
        white: Vec<Named>,
    },
}

#[derive(Deserialize)]
struct GivenBan {
    player: Colour,
    point: Pair,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = r#"a point must be [column, row], or a name such as "B2""#)]
enum Named {
    Pair(Pair),
    Name(String),
}

impl Named {
    fn name(&self) -> String {
        match self {
            Self::Pair(pair) => pair.point().to_string(),
            Self::Name(name) => name.clone(),
        }
    }

    fn point(&self, position: &Position) -> Result<Point, Refusal> {
        Ok(Notation::of(&position.board).parse(&self.name())?)
    }
}

pub(super) fn answer(
    question: &str,
    request: &str,
    attached: Option<&[u8]>,
    context: &Context,
    progress: &mut dyn FnMut(&str),
) -> Result<Option<String>, Refusal> {
    // Only programs ask these, and the parser's own words help their authors.
    let request: FileRequest = serde_json::from_str(request)
        .map_err(|error| Refusal::bad(format!("the request is not understood: {error}")))?;
    let file = contents(request.text.as_deref(), attached, request.encoding.as_deref())?;
    let position = request.position(&file.ok_or_else(no_file)?)?;
    context.limit_board(position.board.width(), position.board.height())?;
    request.answer(question, &position, context, progress)
}

impl FileRequest {
    fn answer(
        &self,
        question: &str,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Option<String>, Refusal> {
        let budget = &context.budget;
        Ok(Some(match question {
            "position" => to_json(&PositionFacts::of(position)),
            "ladders" => {
                let all = self.choice()?.every(position, budget)?.listed.unwrap_or_default();
                to_json(&listed(&all, Notation::of(&position.board)))
            }
            "solve" => {
                let answer = self.solve(position, Depth::Ladder, budget)?;
                answer.shown()?;
                to_json(&answer.reply(position))
            }
            "breakers" => to_json(
                &ask::breakers(position, &self.choice()?, vec![self.ladder(position, budget)?], budget)?
                    .reply(),
            ),
            "capture" => to_json(&self.solve(position, Depth::Usual, budget)?.study_reply()?),
            "life" => to_json(&self.solve(position, Depth::Life, budget)?.life_reply()?),
            "compose" => to_json(&self.compose(position, context, progress)?),
            "check" => self.check(position, context, progress)?,
            "design" => to_json(&self.design(position, context, progress)?),
            "propose" => to_json(&self.propose(position, context, progress)?),
            _ => return Ok(None),
        }))
    }

    fn position(&self, file: &[u8]) -> Result<Position, Refusal> {
        let edges = self.edges.as_deref().map(parse_edges).transpose()?;
        let selection = Selection { game: self.game, variation: self.variation, moves: self.r#move, edges };
        let Selected { line, mut position, .. } = selection.read(file).map_err(unreadable)?;
        if let Some(GivenBan { player, point }) = self.ko_ban {
            position.ko = Some((player, point.point()));
        }
        if !self.moves.is_empty() {
            let given = |NamedMove { player, point }: &NamedMove| -> Result<_, Refusal> {
                Ok(GivenMove {
                    player: *player,
                    point: point.as_ref().map(|it| it.point(&position)).transpose()?,
                })
            };
            let moves = self.moves.iter().map(given).collect::<Result<Vec<_>, _>>()?;
            position = edges
                .into_iter()
                .fold(line.continued(position.move_number, &moves)?.end(), Position::with_edges);
        }
        if let Some(area) = &self.area {
            position.area = area.iter().copied().map(Pair::point).collect();
        }
        Ok(position)
    }

    fn choice(&self) -> Result<Choice, Refusal> {
        let [rules, to_move, ko_rule] = [&self.rules, &self.to_move, &self.ko_rule].map(Option::as_deref);
        Ok(choice(self.at.as_ref().map(Named::name), rules, to_move, ko_rule)?)
    }

    fn ladder(&self, position: &Position, budget: &Budget) -> Result<Ladder, Refusal> {
        self.choice()?.choose(position, budget)?.ladder.ok_or_else(|| Refusal::bad(no_ladders()))
    }

    /// It reads as deep as `usual`, unless the request has an order.
    fn solve(&self, position: &Position, usual: Depth, budget: &Budget) -> Result<SolveAnswer, Refusal> {
        let depth = self.order.map(Order::new).transpose()?.map_or(usual, Depth::Order);
        let tried = self.r#try.as_ref().map(|point| point.point(position));
        let name = |pair: &Pair| pair.point().to_string();
        let area = self.area.as_ref().map(|area| area.iter().map(name).collect::<Vec<_>>().join(" "));
        let or = self.or.iter().map(Named::name).collect();
        let question = SolveQuestion {
            choice: self.choice()?,
            or,
            area,
            depth,
            tried: tried.transpose()?,
            ..Default::default()
        };
        ask::solve(position, &question, budget)
    }

    /// With no target area, a puzzle that `is_open` may use any empty point.
    fn puzzle(&self, position: &Position, is_open: bool, budget: &Budget) -> Result<Puzzle, Refusal> {
        let goal = self.goal.as_ref().ok_or_else(|| Refusal::bad("`goal` is missing"))?.parse()?;
        let via = self.via.iter().map(|point| point.point(position)).collect::<Result<_, _>>()?;
        let end = self.ends_at.as_ref().map(|point| point.point(position)).transpose()?;
        let course = match Course::new(via, end, None)? {
            Some(_) if self.outline => return Err(ask::PoseError::TwoCourses.into()),
            None if self.outline => Some(Course::Outline),
            course => course,
        };
        let question =
            puzzle_question(self.choice()?, goal, self.chooser.as_deref(), self.colours.as_deref())?;
        Ok(ask::puzzle(position.clone(), &PuzzleQuestion { course, is_open, ..question }, budget)?.puzzle)
    }

    /// Runs the search for an answer of at most `most` stones, or fewer if the request says so.
    fn search(
        &self,
        puzzle: Puzzle,
        most: usize,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Search {
        let search = Search::new(puzzle, &context.budget).up_to(self.max_stones.unwrap_or(most).min(most));
        let mut search = if self.all { search.finding_all() } else { search };
        search.run(context.threads, |search| {
            let Progress { size, done, parts, .. } = search.progress();
            progress(&json!({ "progress": { "size": size, "done": done, "parts": parts } }).to_string());
        });
        search
    }

    fn effort(&self, context: &Context) -> Effort {
        Effort::new(context.threads)
            .with_seed(self.seed)
            .with_rounds(self.rounds)
            .with_max_stones(self.max_stones)
    }

    fn compose(
        &self,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Composed, Refusal> {
        let puzzle = self.puzzle(position, false, &context.budget)?;
        if puzzle.goal() == Goal::Longest {
            return Err(Refusal::bad("this finds the fewest stones; for the longest ladder, ask `design`"));
        }
        let search = self.search(puzzle, usize::MAX, context, progress);
        Ok(Composed::new(&search, Some(findings(&search, Notation::of(&position.board)).join(" "))))
    }

    fn check(
        &self,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<String, Refusal> {
        let attempt = match self.answer.as_ref().ok_or_else(|| Refusal::bad("`answer` is missing"))? {
            NamedStones::Words(words) => typed_attempt(words, Notation::of(&position.board))?,
            NamedStones::Lists { black, white } => {
                let stones =
                    black.iter().zip(repeat(Colour::Black)).chain(white.iter().zip(repeat(Colour::White)));
                stones
                    .map(|(named, colour)| Ok((named.point(position)?, colour)))
                    .collect::<Result<_, Refusal>>()?
            }
        };
        let puzzle = self.puzzle(position, false, &context.budget)?;
        let search = |most| self.search(puzzle.clone(), most, context, progress);
        Ok(to_json(&ask::check(&puzzle, attempt, &context.budget, search).reply()))
    }

    fn design(
        &self,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Designed, Refusal> {
        let (puzzle, effort) = (self.puzzle(position, false, &context.budget)?, self.effort(context));
        if puzzle.goal() != Goal::Longest && puzzle.route().is_none() {
            return Err(Refusal::bad("give `via`, `ends_at` or `outline`, or the goal `longest`"));
        }
        let found = puzzle.design(&effort, &context.budget, |found| progress(&rounds_done(found.rounds)));
        let summary = designed(&puzzle, &found, effort.max_stones, Notation::of(&position.board)).join(" ");
        Ok(Designed::new(&puzzle, &found, &effort, Some(summary)))
    }

    fn propose(
        &self,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Proposed, Refusal> {
        let (puzzle, effort) = (self.puzzle(position, true, &context.budget)?, self.effort(context));
        let given = ask::given_stones(&puzzle, self.given.unwrap_or(ask::USUAL_GIVEN))?;
        let found =
            puzzle.propose(given, &effort, &context.budget, |found| progress(&rounds_done(found.rounds)));
        Ok(Proposed::new(puzzle.goal(), &found.puzzles, &effort, found.rounds))
    }
}

fn rounds_done(rounds: u64) -> String {
    json!({ "progress": { "rounds": rounds } }).to_string()
}
