//! The page's requests and replies, from which `web/page/js/replies.d.ts` is generated.

pub(crate) mod capture;
pub(crate) mod design;
pub(crate) mod drill;
pub(crate) mod export;
pub(crate) mod judge;
pub(crate) mod ladder;
pub(crate) mod lesson;
mod line;
pub(crate) mod play;
pub(crate) mod problem;
pub(crate) mod problem_set;
pub(crate) mod puzzle;
mod question;
mod race;
pub(crate) mod record;
pub(crate) mod review;
mod spoiler;
pub(crate) mod stairs;
#[cfg(test)]
mod typescript;

use serde::Serialize;
use stepladder_ladder::{Board, IllegalMove, Point};
use stepladder_report::wording::capitalised;

use crate::Refusal;
use crate::reply::Pair;

/// The most moves of a record, or of a game against the computer.
const MAX_MOVES: usize = 20_000;

fn limit_moves(moves: usize) -> Result<(), Refusal> {
    if moves > MAX_MOVES {
        return Err(Refusal::too_large(format!("the game has {moves} moves, and the limit is {MAX_MOVES}")));
    }
    Ok(())
}

/// The value that `name` stands for, as the `setting` of a request.
fn named<T: Copy>(setting: &str, name: &str, values: &[(&str, T)]) -> Result<T, Refusal> {
    values.iter().find(|value| value.0 == name).map(|value| value.1).ok_or_else(|| {
        let names: Vec<&str> = values.iter().map(|value| value.0).collect();
        Refusal::bad(format!("the {setting} is {name:?}, but must be one of {}", names.join(", ")))
    })
}

/// A clause as a sentence.
fn sentence(clause: impl ToString) -> String {
    capitalised(&clause.to_string()) + "."
}

/// A point that is ringed on the board, with a few words beside it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Callout {
    at: Pair,
    text: String,
}

impl Callout {
    /// Only the first of several points has the words.
    fn on(points: &[Point], text: &str) -> Vec<Self> {
        let texts = [text].into_iter().chain(std::iter::repeat(""));
        points.iter().zip(texts).map(|(&at, text)| Self { at: Pair::of(at), text: text.to_owned() }).collect()
    }

    /// The empty points where a move is `refused`, and why. Only one with no empty neighbour can be a suicide or a ko.
    fn forbidden(board: &Board, mut refused: impl FnMut(Point) -> Option<IllegalMove>) -> Vec<Self> {
        let is_open = |point: Point| board.reaches(point) && board.get(point).is_none();
        let enclosed =
            board.points().filter(|&point| is_open(point) && !point.neighbours().into_iter().any(is_open));
        enclosed
            .filter_map(|point| Some(Self { at: Pair::of(point), text: sentence(refused(point)?) }))
            .collect()
    }
}

/// What a move cost.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Cost"))]
struct Remark {
    text: String,
    tone: Tone,
}

impl Remark {
    /// It is good if no move was better, and bad if the move changed the result.
    fn new(text: String, is_optimal: bool, is_blunder: bool) -> Self {
        Self { text, tone: Tone::of((is_optimal || is_blunder).then_some(is_optimal)) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Tone {
    Good,
    Bad,
    Unsure,
}

impl Tone {
    fn of(is_good: Option<bool>) -> Self {
        is_good.map_or(Self::Unsure, |is_good| if is_good { Self::Good } else { Self::Bad })
    }
}
