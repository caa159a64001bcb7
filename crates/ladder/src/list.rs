//! The ladders of a position, as a list for people.

use std::cmp::Reverse;

use crate::{Colour, LadderError, Length, Optimum, Point, Reader, Reading, Role, Verdict};

/// One of the ladders of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The chain's first stone, row by row.
    pub target: Point,
    /// The chain's colour.
    pub colour: Colour,
    /// Who moves first.
    pub to_move: Role,
    /// How it ends.
    pub verdict: Verdict,
    /// How long it takes; `None` if it is endless or unproven.
    pub moves: Option<Length>,
    /// Every optimal first move.
    pub best: Vec<Point>,
    /// Whether it is [extrapolated](crate::Solution::is_extrapolated).
    pub is_extrapolated: bool,
}

impl Listed {
    /// Whether the verdict and the length are both proven.
    pub fn is_exact(&self) -> bool {
        self.moves.is_some() || self.verdict == Verdict::Endless
    }
}

impl Reader {
    /// Some of the reader's [ladders](Reader::ladders) with their lengths and best moves, longest first.
    pub fn list(&mut self, readings: &[Reading]) -> Result<Vec<Listed>, LadderError> {
        let mut listed = Vec::new();
        for &Reading { target, colour, to_move, .. } in readings {
            let Optimum { verdict, moves, best, is_extrapolated, .. } = self.optimum(target, to_move)?;
            listed.push(Listed { target, colour, to_move, verdict, moves, best, is_extrapolated });
        }
        // A chain that can't even be put in atari, such as one with two eyes, is in no ladder.
        listed.retain(|ladder| ladder.moves != Some(Length::Moves(0)));
        listed.sort_unstable_by_key(|ladder| (Reverse(ladder.moves), ladder.target.row, ladder.target.col));
        Ok(listed)
    }
}
