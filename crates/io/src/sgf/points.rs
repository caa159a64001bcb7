//! Points as files spell them.

use stepladder_ladder::{Board, Point};

use crate::{Notation, NotationError};

/// Up to this size, `tt` is a pass.
pub(super) const USUAL_SIDE: usize = 19;
pub(super) const NOT_A_POINT: &str = "is not a point";

/// Whether `text` is a pass, or an empty list of points.
pub(super) fn is_nowhere(board: &Board, text: &[u8]) -> bool {
    let is_small = board.width().max(board.height()) <= USUAL_SIDE;
    text.is_empty() || text.eq_ignore_ascii_case(b"pass") || text == b"tt" && is_small
}

/// The point of `aa` or `A19`, or what is wrong with it.
pub(super) fn point(board: &Board, text: &[u8]) -> Result<Point, String> {
    let off_board = || format!("is off the {}x{} board", board.width(), board.height());
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(i32::from(letter - b'a')),
        b'A'..=b'Z' => Some(i32::from(letter - b'A') + 26),
        _ => None,
    };
    if let [col, row] = *text
        && let Some((col, row)) = index(col).zip(index(row))
    {
        return Some(Point::new(col, row)).filter(|&point| board.contains(point)).ok_or_else(off_board);
    }
    match str::from_utf8(text).ok().filter(|text| !text.contains(',')) {
        Some(text) => Notation::of(board).parse(text).map_err(|error| match error {
            NotationError::OffBoard { .. } => off_board(),
            _ => NOT_A_POINT.to_owned(),
        }),
        None => Err(NOT_A_POINT.to_owned()),
    }
}

/// The top left and bottom right of `aa` or of `aa:cc`, or what is wrong with them.
pub(super) fn corners(board: &Board, text: &[u8]) -> Result<[Point; 2], String> {
    let mut corners = text.splitn(2, |&byte| byte == b':').map(|corner| point(board, corner.trim_ascii()));
    let one = corners.next().expect("a split has a first part")?;
    let other = corners.next().unwrap_or(Ok(one))?;
    Ok([i32::min, i32::max].map(|pick| Point::new(pick(one.col, other.col), pick(one.row, other.row))))
}

pub(super) fn letters(point: Point) -> String {
    let letter = |index: i32| ('a'..='z').chain('A'..='Z').nth(index as usize);
    [point.col, point.row].into_iter().filter_map(letter).collect()
}
