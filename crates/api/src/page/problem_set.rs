//! Where the page's problems come from: a file, or the maker of worksheets.

use serde::Serialize;
use stepladder_io::{AnswerTree, Convention, Game, Games, Position, ReadError, edges_name};
use stepladder_ladder::Colour;
use stepladder_ladder::worksheet::{Kind, Plan};

use super::drill::DrillRequest;
use super::problem::{BookLines, MAX_LINES, MAX_MOVES};
use super::{Callout, named, sentence};
use crate::ask::Book;
use crate::reply::{Pair, pairs};
use crate::target::marked_chains;
use crate::{Context, Refusal};

/// The most problems that are taken from one file.
const MAX_PROBLEMS: usize = 2000;
/// The most letters that are kept of a title, a comment and a label, and the most labels.
const MAX_TITLE: usize = 100;
const MAX_COMMENT: usize = 600;
const MAX_LABEL: usize = 2;
const MAX_LABELS: usize = 10;
const LEVELS: [(&str, &[Kind]); 3] =
    [("double", &[Kind::Double]), ("race", &[Kind::Race]), ("life", &[Kind::Kill, Kind::Live])];

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ProblemFile {
    problems: Vec<SetProblem>,
    /// Why each other game of the file is left out.
    left_out: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetProblem {
    #[serde(flatten)]
    words: AuthorsWords,
    rows: Vec<String>,
    edges: String,
    /// Null if the file does not say.
    #[cfg_attr(test, ts(type = "Colour | null"))]
    player: Option<Colour>,
    ko: Option<Pair>,
    /// A stone of each marked chain.
    marks: Vec<Pair>,
    lines: BookLines,
}

/// What a file says of its problem.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AuthorsWords {
    title: Option<String>,
    comment: Option<String>,
    /// The points that the comment may speak of.
    labels: Vec<Callout>,
}

impl AuthorsWords {
    fn of(game: &Game, tree: Option<&AnswerTree>) -> Self {
        let cut = |text: &str, most: usize| text.chars().take(most).collect();
        let labels = tree.into_iter().flat_map(AnswerTree::labels).take(MAX_LABELS);
        Self {
            title: game.info().name.as_deref().map(|name| cut(name, MAX_TITLE)),
            comment: tree.and_then(AnswerTree::comment).map(|comment| cut(&comment, MAX_COMMENT)),
            labels: labels
                .map(|(at, label)| Callout { at: Pair::of(at), text: cut(label, MAX_LABEL) })
                .collect(),
        }
    }
}

impl SetProblem {
    fn of(position: &Position, words: AuthorsWords, book: &Book) -> Self {
        let [right, wrong] = [&book.right, &book.wrong]
            .map(|lines| lines.iter().take(MAX_LINES).map(|line| pairs(line)).collect());
        Self {
            words,
            rows: position.board.rows(),
            edges: edges_name(position.board.edges()),
            player: position.to_move,
            ko: position.ko.map(|(_, point)| Pair::of(point)),
            marks: marked_chains(position).iter().map(|chain| Pair::of(chain.stones[0])).collect(),
            lines: BookLines { right, wrong },
        }
    }
}

pub(crate) fn read(file: &[u8], context: &Context) -> Result<ProblemFile, Refusal> {
    let mut read = ProblemFile::default();
    for (index, game) in Games::new(file)?.enumerate() {
        context.check_cancelled()?;
        if index == MAX_PROBLEMS {
            return Err(Refusal::too_large(format!("a file may hold {MAX_PROBLEMS} problems")));
        }
        match problem_of(game, context) {
            Ok(problem) => read.problems.push(problem),
            Err(refusal) => read.left_out.push(sentence(refusal.why)),
        }
    }
    Ok(read)
}

fn problem_of(game: Result<Game, ReadError>, context: &Context) -> Result<SetProblem, Refusal> {
    let game = game?;
    let line = game.main_line()?;
    context.limit_board(line.record().start().width(), line.record().start().height())?;
    let tree = game.answer_tree()?;
    let has_right_lines = tree.as_ref().is_some_and(|tree| tree.convention != Convention::Unmarked);
    if line.problem().is_none() && line.record().move_count() > 0 && !has_right_lines {
        return Err(Refusal::bad("it is a game, which the Ladders tab opens"));
    }
    let mut position = line.after(0)?;
    if position.board.stones().next().is_none() {
        return Err(Refusal::bad("it has no stones"));
    }
    let (words, mut book) = (AuthorsWords::of(&game, tree.as_ref()), Book::default());
    // The tree may begin with the opponent's move, after which the problem is set.
    if let Some(tree) = tree.map(|tree| tree.problem) {
        book = Book::of(&tree, MAX_MOVES);
        (position.to_move, position.ko) = (Some(tree.player), tree.ko.map(|point| (tree.player, point)));
        (position.board, position.marked) = (tree.board, tree.marked);
    }
    Ok(SetProblem::of(&position, words, &book))
}

pub(crate) fn drill(DrillRequest { level, seed }: DrillRequest) -> Result<SetProblem, Refusal> {
    let plan = Plan::new(seed).with_count(1).with_kinds(named("level", &level, &LEVELS)?);
    let made = plan.drills().pop().ok_or_else(|| Refusal::bad("no such problem could be made"))?;
    let mut position = Position::new(made.ladder.board().clone());
    position.to_move = Some(made.ladder.colour(made.kind.mover()));
    position.marked = [&[made.ladder.target()], &made.others[..]].concat();
    Ok(SetProblem::of(&position, AuthorsWords::default(), &Book::default()))
}
