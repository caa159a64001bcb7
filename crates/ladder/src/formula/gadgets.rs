//! The few shapes that a formula's board is made of. The composer found them, and `proofs` finds and proves them again.
//!
//! Each is drawn for a ladder that comes in heading north-east, and turns north-west if it turns.
//!
//! The choices are larger than the smallest that send a ladder in the right directions. Those let Black pick among
//! neighbouring diagonals, or leave White a capture for later, so a second gadget could not rely on them.

use super::layout::Spot;
use crate::{Colour, Point};

/// A shape of stones. In one that gives a choice, the chooser plays at `t` to turn, or at `s` to go straight on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gadget {
    rows: &'static [&'static str],
    /// The column and row of the drawing at which the two lanes cross.
    crossing: (i32, i32),
}

/// The ladder turns.
#[rustfmt::skip]
pub(super) const TURN: Gadget = Gadget { crossing: (0, 2), rows: &[
    "X",
    "X",
    "O",
] };

/// The ladder turns, and one that is already heading north-west passes through.
#[rustfmt::skip]
pub(super) const JOIN: Gadget = Gadget { crossing: (0, 2), rows: &[
    "X.",
    "OX",
    "O.",
] };

/// Black chooses. Three stones can do that, but here the reader tries the shorter way first, and so finds a long
/// formula's optimal line far sooner.
#[rustfmt::skip]
pub(super) const BLACKS_CHOICE: Gadget = Gadget { crossing: (1, 2), rows: &[
    ".X.",
    "stO",
    ".OX",
] };

/// White chooses.
#[rustfmt::skip]
pub(super) const WHITES_CHOICE: Gadget = Gadget { crossing: (1, 4), rows: &[
    ".O..",
    "X...",
    "ts..",
    ".XOX",
    ".O..",
] };

/// Black chooses, and a ladder that is already heading north-west passes through. Five stones can do that, but their
/// side lines reach further, so the clauses would have to lie further apart.
#[rustfmt::skip]
pub(super) const CHOICE_AND_JOIN: Gadget = Gadget { crossing: (2, 2), rows: &[
    ".sX...",
    "XO.t..",
    ".....X",
    "...XO.",
] };

/// The ends of a variable's two rails, drawn from the first corner of its loop. A ladder down the first rail is captured
/// only if the loop is empty, and one down the second only if it has been played.
#[rustfmt::skip]
pub(super) const SENSORS: Gadget = Gadget { crossing: (2, 5), rows: &[
    "...O..O",
    ".......",
    ".......",
    "OX.....",
    ".O.....",
] };

/// The target, and the stones that send it north-east.
#[rustfmt::skip]
pub(super) const START: Gadget = Gadget { crossing: (3, -1), rows: &[
    "XO.",
    ".XX",
] };

/// The target escapes.
pub(super) const BREAKER: Gadget = Gadget { crossing: (0, 0), rows: &["O"] };

impl Gadget {
    pub(super) fn stones(self) -> impl Iterator<Item = (Spot, Colour)> {
        let black = self.spots('X').map(|spot| (spot, Colour::Black));
        black.chain(self.spots('O').map(|spot| (spot, Colour::White)))
    }

    /// Where the drawing has `symbol`, from the crossing.
    pub(super) fn spots(self, symbol: char) -> impl Iterator<Item = Spot> {
        (0..).zip(self.rows).flat_map(move |(row, symbols)| {
            let cols = (0..).zip(symbols.chars()).filter(move |&(_, drawn)| drawn == symbol);
            cols.map(move |(col, _)| Spot::of(Point::new(col - self.crossing.0, row - self.crossing.1)))
        })
    }
}
