//! Nets, loose ladders and other captures that need more than ataris, after Thomsen's lambda search (2000).
//!
//! A capture of **order 1** is a ladder. At order n, each move of the attacker's must *threaten*: if the defender
//! passed, he would capture at order n - 1. So a net is of order 2, and a move that threatens a net is of order 3.
//! Kos may always be retaken, so a capture is unconditional. "Escapes" says nothing of higher orders.
//!
//! Each question takes one stone, or a list of stones of one colour. With several, to capture is to capture any one
//! of their chains, so a double atari is of order 1.
//!
//! ```
//! use stepladder_ladder::capture::{NetReader, Order};
//! use stepladder_ladder::{Board, Point, Role, Verdict};
//!
//! let mut rows = vec!["........."; 9];
//! rows[2..7].copy_from_slice(&["......O..", ".........", "..X......", "..XO.....", ".OOXX...."]);
//! let (mut reader, target) = (NetReader::new(&Board::from_rows(rows)?)?, Point::new(3, 5));
//! assert_eq!(reader.read(target, Role::Attacker, Order::LADDER)?.verdict, Verdict::Escapes);
//! let net = reader.explain(target, Role::Attacker, Order::NET)?;
//! assert_eq!((net.capture.verdict, net.line[0]), (Verdict::Captured, Point::new(4, 4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod chase;
mod explain;
#[cfg(feature = "coach")]
mod fate;
mod field;
#[cfg(feature = "coach")]
pub(crate) mod framed;
#[cfg(feature = "coach")]
mod game;
mod glance;
mod guess;
mod ko;
mod ladder_moves;
mod node;
mod open;
mod proof;
mod reader;
mod recapture;
mod search;
mod spots;
#[cfg(feature = "coach")]
mod study;
#[cfg(feature = "coach")]
mod survey;
mod table;
mod technique;
#[cfg(feature = "coach")]
mod variations;
mod zone;

pub use explain::Explanation;
#[cfg(feature = "coach")]
pub use fate::{Fate, LifeNote};
use field::Field;
#[cfg(feature = "coach")]
pub use framed::Effort;
#[cfg(feature = "coach")]
pub use game::NetGame;
pub use proof::Proof;
pub use reader::{Capture, CaptureError, MAX_SIDE, NetReader, Order};
pub use recapture::Recapture;
use spots::Spots;
#[cfg(feature = "coach")]
pub use study::{Study, TryError};
#[cfg(feature = "coach")]
pub use survey::Survey;
pub use technique::Technique;

use crate::Role;
use crate::reader::chains::{NONE, Spot};

/// What a search asks of a position.
#[derive(Clone, Copy)]
struct Claim {
    order: u8,
    /// Who wins play that repeats: the defender to ask whether he captures, the attacker whether she escapes.
    cycle_winner: Role,
    /// The ply at which this question began. Earlier positions don't count as repeated.
    since: usize,
    /// The stones on the board then. No position since has had more.
    stones: u32,
    /// Whether the defender is to move with no threat against her, so that her pass keeps the order.
    is_free: bool,
}

impl Claim {
    fn new(order: u8, cycle_winner: Role) -> Self {
        Self { order, cycle_winner, since: 0, stones: 0, is_free: false }
    }

    /// The same question, asked afresh of the position on `field`.
    fn anew(self, field: &Field) -> Self {
        Self { since: field.ply(), stones: field.stone_count, ..self }
    }

    /// The claim once the defender has used any free move.
    fn bound(self) -> Self {
        Self { is_free: false, ..self }
    }

    /// The claim once a move has been made on `field`.
    ///
    /// To forget the line so far is always sound, since a position's true result does not depend on it; the line only
    /// serves to stop a cycle. So it is forgotten whenever the board is fuller than ever before. That can't go on for
    /// ever, so every cycle is still caught, at the latest on its second round.
    fn after_move(self, field: &Field) -> Self {
        if field.stone_count > self.stones { self.bound().anew(field) } else { self.bound() }
    }

    fn after_pass(self, field: &Field) -> Self {
        if self.is_free { self.bound() } else { Self::new(self.order - 1, Role::Defender).anew(field) }
    }
}

/// Who wins a position, and what that rests on.
#[derive(Clone)]
struct Solved {
    winner: Role,
    zone: Spots,
    /// The move that wins, if the winner is to move and does not pass.
    at: Spot,
    /// Whether some line of it ends by repeating.
    has_cycle: bool,
    /// The earliest ply whose position such a line returns to.
    leans_on: usize,
    proof: Option<Proof>,
}

impl Solved {
    #[inline]
    fn new(winner: Role, zone: Spots) -> Self {
        Self { winner, zone, at: NONE, has_cycle: false, leans_on: usize::MAX, proof: None }
    }

    /// Makes it a result that rests on nothing yet. Results are large, so they are filled in place and seldom moved.
    #[inline]
    fn reset(&mut self, winner: Role) {
        *self = Self::new(winner, Spots::NONE);
    }

    /// Makes it rest on the refutation of one more move.
    #[inline]
    fn absorb(&mut self, refutation: &Self) {
        self.zone.add_all(&refutation.zone);
        self.has_cycle |= refutation.has_cycle;
        self.leans_on = self.leans_on.min(refutation.leans_on);
    }
}
