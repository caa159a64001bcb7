//! The lines under a diagram that say what it can't draw.

use stepladder_ladder::{Board, Colour, Edges, Point};

use super::classify::unquoted;
use crate::{Line, Notation, parse_edges};

pub(super) const EDGES: &str = "Edges";
pub(super) const TO_MOVE: &str = "To move";
pub(super) const KO: &str = "Ko";
pub(super) const MARKED: &str = "Marked";

/// A line such as `To move: Black`.
#[derive(Clone, Copy)]
pub(super) struct Caption<'a> {
    key: &'static str,
    value: &'a str,
}

impl<'a> Caption<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (key, value) = unquoted(line).split_once(':')?;
        let key =
            [EDGES, TO_MOVE, KO, MARKED].into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?;
        let without_remark = value.split_once(" (").map_or(value, |(value, _)| value);
        Some(Self { key, value: without_remark.trim().trim_end_matches('.') })
    }

    /// The edges, if that is what this gives.
    pub(super) fn edges(self) -> Option<Result<Edges, String>> {
        (self.key == EDGES).then(|| parse_edges(self.value).map_err(|error| error.to_string()))
    }

    /// How many stones it marks.
    pub(super) fn marks(self) -> usize {
        if self.key == MARKED { self.value.split_whitespace().count() } else { 0 }
    }

    /// Notes whatever else this says of the end of `line`, whose stones are `board`.
    pub(super) fn apply(self, line: &mut Line, board: &Board) -> Result<(), String> {
        let point = |word: &str| -> Result<Point, String> {
            Notation::of(board).parse(word.trim_end_matches(',')).map_err(|error| error.to_string())
        };
        let colour = || match self.value.split_whitespace().next().unwrap_or("").to_ascii_lowercase().as_str()
        {
            "black" | "b" | "x" => Ok(Colour::Black),
            "white" | "w" | "o" => Ok(Colour::White),
            _ => Err(format!("\"{}:\" must be followed by Black or White", self.key)),
        };
        let notes = line.notes.entry(line.record.move_count()).or_default();
        match self.key {
            TO_MOVE => notes.to_move = Some(colour()?),
            KO => {
                let (colour, word) = (colour()?, self.value.split_whitespace().next_back().unwrap_or(""));
                let point = point(word)?;
                if board.get(point).is_some() {
                    return Err(format!("the ko point {word} is not empty"));
                }
                notes.ko = Some((colour, point));
            }
            MARKED => {
                for word in self.value.split_whitespace() {
                    let point = point(word)?;
                    board.get(point).ok_or_else(|| format!("there is no stone at {word} to mark"))?;
                    notes.marks.push(point);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
