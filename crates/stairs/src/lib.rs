//! Perfect play of the stair games.
//!
//! People stand on distinct steps, counted from 0. A move takes one person to a lower vacant step,
//! and the last player to move wins. [`Rules`] can forbid passing another person, or make the last
//! move lose.
//!
//! ```
//! use stepladder_stairs::{Move, Position, Rules};
//!
//! let rules = Rules::default();
//! let mut position: Position = "{2, 6, 8, 9, 16, 21}".parse()?;
//! assert_eq!(position.value(rules).get(), 15);
//! assert_eq!(position.winning_moves(rules), [Move { from: 8, to: 1 }]);
//!
//! position.play(rules, Move { from: 8, to: 1 })?;
//! assert!(!position.mover_wins(rules));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Position`] answers one question at a time, and [`Analysis`] holds all the answers.
//! - [`Notation`] reads steps and moves as people type them.
//! - [`Census`] counts and lists lost positions.
//! - [`working`] has the steps of a calculation by hand.
//! - [`couples`] carries out a published method that is often wrong, for comparison.

mod analysis;
mod census;
pub mod couples;
mod gaps;
mod lengths;
mod notation;
mod position;
mod rules;
mod welter;
pub mod working;

pub use analysis::{Analysis, BestPlay, Length, NimValue};
pub use census::{Census, CensusError, LostPositions};
pub use notation::{Fault, Notation, Numbering, ParseError};
pub use position::{IllegalMove, Move, Position, SharedStep};
pub use rules::Rules;

/// The number of ways to choose `k` things from `n`, or `None` if it takes over 128 bits.
fn choose(n: u128, k: u128) -> Option<u128> {
    let Some(rest) = n.checked_sub(k) else { return Some(0) };
    (1..=k.min(rest)).try_fold(1u128, |ways, i| {
        // `i` divides `ways * factor`. Dividing first keeps every intermediate within the result.
        let factor = n - (i - 1);
        (ways / i).checked_mul(factor)?.checked_add((ways % i).checked_mul(factor)? / i)
    })
}
