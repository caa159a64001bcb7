//! The page's questions, put to the libraries. `web/page/js/types.d.ts` has the shape of each reply.

mod drill;
mod ladder;
mod line;
mod play;
mod puzzle;
mod question;
mod record;
mod stairs;

use serde_json::{Value, json};
use stepladder_formats::wording::capitalised;

pub(super) use drill::drill;
pub(super) use ladder::{export, ladder};
pub(super) use play::play;
pub(super) use puzzle::{check, compose};
pub(super) use record::read;
pub(super) use stairs::stairs;

use super::reply::Refusal;
use super::work::Job;

/// The most moves of a record, or of a game against the computer.
const MAX_MOVES: usize = 20_000;

fn limit_moves(moves: usize) -> Result<(), Refusal> {
    if moves > MAX_MOVES {
        return Err(Refusal::too_large(format!("the game has {moves} moves, and the limit is {MAX_MOVES}")));
    }
    Ok(())
}

/// A reading heeds the budget by itself. A long loop between readings must ask.
fn heed(job: &Job) -> Result<(), Refusal> {
    if job.budget.is_cancelled() { Err(Refusal::bad("the request was abandoned")) } else { Ok(()) }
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

/// A remark on a move. It is `good` if no move was better, and `bad` if the move changed the result.
fn remark(text: &str, is_optimal: bool, is_blunder: bool) -> Value {
    json!({ "text": text, "tone": tone((is_optimal || is_blunder).then_some(is_optimal)) })
}

fn tone(is_good: Option<bool>) -> &'static str {
    is_good.map_or("unsure", |is_good| if is_good { "good" } else { "bad" })
}
