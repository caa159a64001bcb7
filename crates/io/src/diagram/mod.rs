//! Plain and Sensei's Library diagrams, among whatever prose surrounds them.
//!
//! A line that is mostly points and has no word is a row, and so is a line of the same shape next to one. Rows in
//! succession are a diagram. Whatever is wrong with a row is then reported, never passed over as prose.
//!
//! [`paste`], [`printed`] and [`beside`] undo what carried the diagram here, [`classify`] applies that rule,
//! [`draft`] groups the lines, and a draft is [checked](check) and [built](build) into a game.

mod beside;
mod build;
mod caption;
mod check;
mod classify;
mod draft;
mod legend;
mod paste;
mod printed;
mod row;
mod sensei;
mod sequel;
pub(crate) mod turn;
mod write;

pub(crate) use sequel::joined;

use crate::{Fault, Game, ReadError};

/// Every diagram in `text`. There is at least one.
pub(crate) fn read_all(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    let located = |error: ReadError, pane| match error.line().filter(|_| pane > 0) {
        Some(line) => check::refusal(line, format!("in the diagram or map on the right, {}", error.fault())),
        None => error,
    };
    let game = |draft| build::game(&draft).map_err(|error| located(error, draft.pane));
    let games: Vec<_> = draft::gather(&paste::lines(text)?)?.into_iter().map(game).collect();
    if games.is_empty() { Err(Fault::NoPosition.into()) } else { Ok(games) }
}

/// The line on which the first diagram of several rows begins, if there is one.
pub(crate) fn first_line(text: &str) -> Option<usize> {
    let lines = paste::lines(text).ok()?;
    draft::gather(&lines).ok()?.iter().find(|draft| draft.rows.len() > 1).map(draft::Draft::first_line)
}
