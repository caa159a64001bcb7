//! Plain and Sensei's Library diagrams, among whatever prose surrounds them.
//!
//! Each line is classified on its own ([`classify`], [`row`]); runs of lines become drafts ([`draft`]); and a
//! draft is checked ([`check`]) and made into a game ([`build`]). Whatever might be a row is either read as
//! one or reported: it is never passed over as prose.

mod build;
mod caption;
mod check;
mod classify;
mod draft;
mod row;
mod sensei;
mod write;

use std::borrow::Cow;

use crate::{Fault, Game, ReadError};

/// In a file with no diagram, how far to look for a damaged row to blame.
const SEARCHED_LINES: usize = 10_000;

/// Every diagram in `text`. There is at least one.
pub(crate) fn read_all(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    let text = &*without_colour(text);
    let drafts = draft::gather(text)?;
    if drafts.is_empty() {
        let damaged = lines(text)
            .take(SEARCHED_LINES)
            .find_map(|(line, text)| Some(check::damaged_row(text, None)?.at(line)));
        return Err(damaged.unwrap_or_else(|| Fault::NoPosition.into()));
    }
    Ok(drafts.iter().map(build::game).collect())
}

/// The line on which the first diagram of several rows begins, if there is one.
pub(crate) fn first_line(text: &str) -> Option<usize> {
    draft::gather(text).ok()?.iter().find(|draft| draft.rows.len() > 1).map(draft::Draft::first_line)
}

/// The lines of `text`, numbered from 1, whichever way they end.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{2028}'])))
}

/// `text` without the colour codes of a terminal that it was copied from.
fn without_colour(text: &str) -> Cow<'_, str> {
    let Some((plain, coloured)) = text.split_once("\x1b[") else { return text.into() };
    let without_code = coloured.split("\x1b[").map(|piece| {
        let rest = piece.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';');
        rest.strip_prefix('m').unwrap_or(piece)
    });
    [plain].into_iter().chain(without_code).collect::<String>().into()
}
