//! A problem to try. It is posed once, and each move is then judged by the task that came back.

use serde::{Deserialize, Serialize};
use stepladder_io::{Notation, Position};
use stepladder_ladder::life::Need;
use stepladder_ladder::proofread::Outcome;
use stepladder_ladder::{Colour, Ladder, Point, Role};
use stepladder_report::wording::attempt as words;

use super::line::{self, DrawnLine};
use super::question::Question;
use crate::ask::{self, Attempt, Book, Depth, Progress, Task};
use crate::reply::{Pair, pairs};
use crate::{Context, Refusal};

/// The most moves of an attempt, and of a line of a file's answer.
pub(super) const MAX_MOVES: usize = 100;
/// The most lines of a file's answer, right or wrong.
pub(super) const MAX_LINES: usize = 100;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ProblemRequest {
    /// With its `player`.
    question: Question,
    lines: BookLines,
    /// Whether to read life and death first, and not ladders and nets.
    is_life: bool,
}

/// The answers that a problem's file gives.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BookLines {
    pub(super) right: Vec<Vec<Pair>>,
    pub(super) wrong: Vec<Vec<Pair>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ProblemReply {
    /// Null if no aim is proven. Only the file's lines can then say what is right.
    task: Option<SentTask>,
    /// The task in words, and anything that it supposes.
    prompt: Vec<String>,
    /// The answer, which is null if there is none.
    line: Option<DrawnLine>,
    /// The answer in words.
    sentences: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Task"))]
pub(super) struct SentTask {
    stones: Vec<Pair>,
    #[cfg_attr(test, ts(type = "string"))]
    need: Need,
    /// The points that the answer was read in, if it is life and death.
    region: Vec<Pair>,
    #[cfg_attr(test, ts(type = "string"))]
    best: Outcome,
    line: Vec<Pair>,
}

impl SentTask {
    fn of(Task { stones, need, region, best, line }: &Task) -> Self {
        Self { stones: pairs(stones), need: *need, region: pairs(region), best: *best, line: pairs(line) }
    }

    fn task(self) -> Task {
        let Self { stones, need, region, best, line } = self;
        Task { stones: points(&stones), need, region: points(&region), best, line: points(&line) }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AttemptRequest {
    problem: ProblemRequest,
    task: Option<SentTask>,
    /// Both sides' moves, as far as the player's last.
    moves: Vec<Pair>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AttemptReply {
    progress: Progress,
    /// The legal moves so far, and the play that follows them.
    line: DrawnLine,
    /// The reading of the last move. Like the line, it gives away what is still to be found.
    sentences: Vec<String>,
    /// What rests on the file's answer or differs from it, or why the move is illegal.
    remark: Option<String>,
}

impl ProblemRequest {
    fn open(&self, context: &Context) -> Result<(Position, Colour, Book), Refusal> {
        let position = self.question.position(context)?;
        let player = position.to_move.ok_or_else(|| Refusal::bad("a problem needs a side to play"))?;
        let [right, wrong] = [&self.lines.right, &self.lines.wrong].map(|lines| {
            lines.iter().filter(|line| !line.is_empty()).map(|line| points(line)).collect::<Vec<_>>()
        });
        if right.len().max(wrong.len()) > MAX_LINES
            || right.iter().chain(&wrong).any(|it| it.len() > MAX_MOVES)
        {
            let limit = format!(
                "an answer may have {MAX_LINES} right and {MAX_LINES} wrong lines of {MAX_MOVES} moves"
            );
            return Err(Refusal::too_large(limit));
        }
        Ok((position, player, Book { right, wrong }))
    }
}

pub(crate) fn problem(request: ProblemRequest, context: &Context) -> Result<ProblemReply, Refusal> {
    let (position, player, book) = request.open(context)?;
    let depth = if request.is_life { Depth::Life } else { Depth::Usual };
    let (task, fate) = ask::pose(&position, player, depth, &book, &context.budget)?.unzip();
    let answer = task.as_ref().map(|task| &task.line).or(book.right.first());
    let by_book = answer.map(|line| words::answer_by_book(&Notation::of(&position.board).name(line[0])));
    Ok(ProblemReply {
        task: task.as_ref().map(SentTask::of),
        prompt: fate.as_ref().map_or_else(|| vec![format!("{player} to play.")], words::task),
        line: answer.map(|answer| drawn(&position, player, answer, context)).transpose()?,
        sentences: fate.as_ref().map_or(Vec::from_iter(by_book), words::answer),
    })
}

pub(crate) fn attempt(request: AttemptRequest, context: &Context) -> Result<AttemptReply, Refusal> {
    if request.moves.len() > MAX_MOVES {
        return Err(Refusal::too_large(format!("an attempt may have {MAX_MOVES} moves")));
    }
    let (position, player, book) = request.problem.open(context)?;
    let task = request.task.map(SentTask::task);
    let mut moves = points(&request.moves);
    let ruling =
        Attempt { position: position.clone(), player, task, book: &book }.judge(&moves, &context.budget)?;
    if ruling.progress == Progress::Illegal {
        moves.pop();
    }
    moves.extend(ruling.sequel);
    Ok(AttemptReply {
        progress: ruling.progress,
        line: drawn(&position, player, &moves, context)?,
        sentences: ruling.sentences,
        remark: ruling.remark,
    })
}

fn points(pairs: &[Pair]) -> Vec<Point> {
    pairs.iter().map(|pair| pair.point()).collect()
}

/// A line is drawn from a ladder, of which only the board and the first mover matter here.
fn drawn(
    position: &Position,
    player: Colour,
    moves: &[Point],
    context: &Context,
) -> Result<DrawnLine, Refusal> {
    let (stone, colour) =
        position.board.stones().next().ok_or_else(|| Refusal::bad("the board has no stones"))?;
    let role = if colour == player { Role::Defender } else { Role::Attacker };
    line::line(&Ladder::go(position.board.clone(), stone, role)?, moves, None, context)
}
