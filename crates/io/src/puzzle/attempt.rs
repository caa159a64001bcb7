//! What people say of a puzzle's squares: an attempt, typed or drawn, and a typed target area.

use serde::Deserialize;
use stepladder_ladder::compose::{Answer, Puzzle};
use stepladder_ladder::{Board, Colour, Edges, Point};

use crate::{Line, Notation, NotationError};

/// How many more columns or rows than the puzzle a drawn attempt may have before its stones begin.
const MAX_MARGIN: usize = 64;

/// Why an attempt could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttemptError {
    /// A word is neither a colour nor a point of the board.
    #[error(transparent)]
    Point(#[from] NotationError),
    /// This point comes before any colour.
    #[error("say which colour {0} is, as in: black {0}")]
    NoColour(String),
    /// This colour has no point after it.
    #[error("no point follows {0:?}; the colour comes first, as in: black R19 R18 white R17")]
    NoPoint(String),
    /// The diagram is not the puzzle's.
    #[error("the answer's board is {}x{}, and the puzzle's is {}x{}", found.0, found.1, expected.0, expected.1)]
    #[non_exhaustive]
    WrongSize {
        /// Its columns and rows.
        found: (usize, usize),
        /// The puzzle's.
        expected: (usize, usize),
    },
    /// The puzzle's stone on the point with this name is gone, or has changed colour.
    #[error("the answer lacks the puzzle's stone at {0}; it may only add stones")]
    MissingStone(String),
    /// The file is the report of a search that found nothing.
    #[error("this search found no answer to check")]
    NoAnswer,
}

/// Reads colours, each followed by its points: `black R19 R18 white R17`, or `Black 13,6 and 14,4`.
/// `b`, `x`, `w` and `o` are colours too, and `none` is the attempt with no stones.
pub fn typed_attempt(text: &str, notation: Notation) -> Result<Answer, AttemptError> {
    let is_gap = |c: char| c.is_whitespace() || ",;:=()[]{}\"".contains(c);
    let mut words = text.split(is_gap).map(|word| word.trim_end_matches('.'));
    let (mut stones, mut colour, mut unused) = (Vec::new(), None, None);
    while let Some(word) = words.next() {
        let named = match (colour_named(word), word.to_lowercase().as_str()) {
            (Some(colour), _) => colour,
            (_, "" | "-" | "*" | "and" | "with" | "at" | "none") => continue,
            _ => {
                let row = word.parse::<i64>().ok().and_then(|_| words.find(|word| !word.is_empty()));
                let name = row.map_or_else(|| word.to_owned(), |row| format!("{word},{row}"));
                stones.push((notation.parse(&name)?, colour.ok_or(AttemptError::NoColour(name))?));
                unused = None;
                continue;
            }
        };
        (colour, unused) = (Some(named), Some(word));
    }
    unused
        .map_or_else(|| Ok(stones.into_iter().collect()), |word| Err(AttemptError::NoPoint(word.to_owned())))
}

/// The attempt that a file gives in words, if it does: in the JSON or the caption that `compose` or `check` wrote,
/// or as a [list](typed_attempt) under any title.
pub fn filed_attempt(text: &str, notation: Notation) -> Option<Result<Answer, AttemptError>> {
    if let Ok(Reported { attempt, solutions }) = serde_json::from_str(text)
        && (attempt.is_some() || solutions.is_some())
    {
        let stones = attempt.or_else(|| solutions?.into_iter().next());
        return Some(stones.map(JsonStones::answer).ok_or(AttemptError::NoAnswer));
    }
    if text.contains("Goal: ") && text.contains("Rules: ") {
        let labelled = ["Shown: ", "Attempt: "].into_iter().find_map(|label| text.split_once(label));
        return Some(match labelled.and_then(|(_, rest)| rest.split('.').next()) {
            Some(stones) => typed_attempt(stones, notation),
            None if text.contains("meets the goal as it stands") => Ok(Answer::default()),
            None => Err(AttemptError::NoAnswer),
        });
    }
    // A line of points is the list even if its first word is no colour, so that a slip there loses no stone.
    let begins_list = |line: &str| {
        let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let is_point = |word: &str| notation.parse(word).is_ok();
        let has_colour = words().next().is_some_and(|word| colour_named(word).is_some());
        has_colour && words().nth(1).is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()))
            || words().next_back().is_some_and(is_point) && words().skip(1).all(is_point)
            || words().next().is_some() && typed_attempt(line, notation).is_ok()
            || has_colour && words().nth(1).is_none()
    };
    let mut rest = text;
    for line in text.split_inclusive(['\n', '\r']) {
        let unlabelled = line.split_once(':').map(|(_, list)| list);
        if let Some(list) = [line].into_iter().chain(unlabelled).find(|list| begins_list(list)) {
            return Some(typed_attempt(&rest[line.len() - list.len()..], notation));
        }
        rest = &rest[line.len()..];
    }
    None
}

#[derive(Deserialize)]
struct Reported {
    attempt: Option<JsonStones>,
    solutions: Option<Vec<JsonStones>>,
}

#[derive(Deserialize)]
struct JsonStones {
    black: Vec<[i32; 2]>,
    white: Vec<[i32; 2]>,
}

impl JsonStones {
    fn answer(self) -> Answer {
        let placed = |points: Vec<[i32; 2]>, colour| {
            points.into_iter().map(move |[col, row]| (Point::new(col, row), colour))
        };
        placed(self.black, Colour::Black).chain(placed(self.white, Colour::White)).collect()
    }
}

fn colour_named(word: &str) -> Option<Colour> {
    match word.to_lowercase().as_str() {
        "black" | "b" | "x" => Some(Colour::Black),
        "white" | "w" | "o" => Some(Colour::White),
        _ => None,
    }
}

/// The empty points of `board` that `text` names: points, rectangles such as `K10:R17`, or `all`, between spaces.
pub fn typed_area(text: &str, board: &Board) -> Result<Vec<Point>, NotationError> {
    let notation = Notation::of(board);
    let corners = |word: &str| match word.split_once(':').unwrap_or((word, word)) {
        _ if word.eq_ignore_ascii_case("all") => Ok((board.top_left(), board.bottom_right())),
        (one, other) => Ok((notation.parse(one)?, notation.parse(other)?)),
    };
    let rectangles: Vec<(Point, Point)> =
        text.split_whitespace().map(corners).collect::<Result<_, NotationError>>()?;
    if let Some(outside) =
        rectangles.iter().flat_map(|&(a, b)| [a, b]).find(|&corner| !board.contains(corner))
    {
        let [point, first, last] = [outside, board.top_left(), board.bottom_right()].map(|p| p.to_string());
        return Err(NotationError::OffBoard { point, first, last });
    }
    let span = |one: i32, other: i32, first: i32| {
        (one.min(other) - first) as usize..=(one.max(other) - first) as usize
    };
    let (first, mut named) = (board.top_left(), vec![vec![false; board.width()]; board.height()]);
    for (a, b) in rectangles {
        named[span(a.row, b.row, first.row)]
            .iter_mut()
            .for_each(|row| row[span(a.col, b.col, first.col)].fill(true));
    }
    let points = board.points().zip(named.into_iter().flatten());
    Ok(points
        .filter(|&(point, is_named)| is_named && board.get(point).is_none())
        .map(|(point, _)| point)
        .collect())
}

/// The stones that a diagram or a game adds to the puzzle. If its starting position adds some, its moves are
/// taken to be the ladder played out; otherwise they are the attempt. Across unseen edges it may show more board.
pub fn drawn_attempt(puzzle: &Puzzle, line: &Line) -> Result<Answer, AttemptError> {
    let before = puzzle.ladder().board();
    let set_up = added(before, line.record().start()).ok().filter(|added| added.stones().next().is_some());
    set_up.map_or_else(|| added(before, &line.end().board), Ok)
}

fn added(before: &Board, after: &Board) -> Result<Answer, AttemptError> {
    let size = |board: &Board| (board.width(), board.height());
    let (found, expected) = (size(after), size(before));
    let given: Vec<(Point, Colour)> = before.stones().collect();
    let missing = |(right, down): (i32, i32)| {
        given
            .iter()
            .copied()
            .find(|&(p, colour)| after.get(Point::new(p.col + right, p.row + down)) != Some(colour))
    };
    let (right, down) = if found == expected {
        if let Some((point, _)) = missing((0, 0)) {
            return Err(AttemptError::MissingStone(Notation::of(before).name(point)));
        }
        (0, 0)
    } else {
        let spare = |found: usize, expected| 0..(found + 1).saturating_sub(expected).min(MAX_MARGIN) as i32;
        let shifts = spare(found.0, expected.0)
            .flat_map(|right| spare(found.1, expected.1).map(move |down| (right, down)))
            .filter(|&shift| before.edges() != Edges::SHOWN && missing(shift).is_none());
        let [only] = shifts.take(2).collect::<Vec<_>>()[..] else {
            return Err(AttemptError::WrongSize { found, expected });
        };
        only
    };
    let stones = after.stones().map(|(p, colour)| (Point::new(p.col - right, p.row - down), colour));
    Ok(stones.filter(|&(point, _)| before.get(point).is_none()).collect())
}
