//! Questions about the position in a file, asked and answered as with the command and its `--json`.

use serde::Deserialize;
use serde_json::json;
use stepladder_io::{Notation, Position, Selection, parse_edges};
use stepladder_ladder::capture::Order;
use stepladder_ladder::compose::{Goal, Progress, Search};
use stepladder_ladder::{Budget, Colour, Ladder};
use stepladder_report::compose::findings;
use stepladder_report::wording::no_ladders;

use crate::ask::{self, Depth, SolveAnswer, SolveQuestion};
use crate::reply::{Composed, Pair, PositionFacts, listed, to_json};
use crate::target::Choice;
use crate::{Context, Refusal, choice, puzzle_question};

/// The keys are the command's flags, and what is left out is taken from the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FileRequest {
    text: String,
    game: Option<usize>,
    variation: Option<usize>,
    r#move: Option<usize>,
    edges: Option<String>,
    ko_ban: Option<GivenBan>,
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
}

impl FileRequest {
    /// The JSON that answers `question`, or `None` if there is no such question.
    pub(crate) fn answer(
        &self,
        question: &str,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Option<String>, Refusal> {
        let (position, budget) = (&self.position()?, &context.budget);
        context.limit_board(position.board.width(), position.board.height())?;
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
            _ => return Ok(None),
        }))
    }

    fn position(&self) -> Result<Position, Refusal> {
        let edges = self.edges.as_deref().map(parse_edges).transpose()?;
        let selection = Selection { game: self.game, variation: self.variation, moves: self.r#move, edges };
        let mut position = selection.read(self.text.as_bytes())?.position;
        if let Some(GivenBan { player, point }) = self.ko_ban {
            position.ko = Some((player, point.point()));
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
        let tried = self.r#try.as_ref().map(|point| Notation::of(&position.board).parse(&point.name()));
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

    fn compose(
        &self,
        position: &Position,
        context: &Context,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Composed, Refusal> {
        let goal = self.goal.as_ref().ok_or_else(|| Refusal::bad("`goal` is missing"))?.parse()?;
        if goal == Goal::Longest {
            return Err(Refusal::bad("this finds the fewest stones; for the longest ladder, ask `design`"));
        }
        let question =
            puzzle_question(self.choice()?, goal, self.chooser.as_deref(), self.colours.as_deref())?;
        let puzzle = ask::puzzle(position.clone(), &question, &context.budget)?.puzzle;
        let search = Search::new(puzzle, &context.budget).up_to(self.max_stones.unwrap_or(usize::MAX));
        let mut search = if self.all { search.finding_all() } else { search };
        search.run(context.threads, |search| {
            let Progress { size, done, parts, .. } = search.progress();
            progress(&json!({ "progress": { "size": size, "done": done, "parts": parts } }).to_string());
        });
        Ok(Composed::new(&search, Some(findings(&search, Notation::of(&position.board)).join(" "))))
    }
}
