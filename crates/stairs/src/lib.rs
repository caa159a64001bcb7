//! Perfect play of the stair games.
//!
//! Each step of a staircase holds at most one person, and the bottom one is step 0. Players take turns to send
//! someone down to an empty step, and whoever can't has lost.
//! [`Rules`] can forbid passing another person, or make the last move lose.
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
//! - [`Sum`] is several staircases side by side, and [`Heaps`] is staircase nim.
//!
//! Items that are hidden from this reference serve stepladder's own front ends, and are not part of the interface.

mod analysis;
#[doc(hidden)]
pub mod audit;
mod census;
#[doc(hidden)]
pub mod couples;
mod gaps;
mod heaps;
mod lengths;
mod notation;
mod position;
mod rules;
mod sum;
mod welter;
#[doc(hidden)]
pub mod working;

pub use analysis::{Analysis, BestPlay, Length, NimValue};
pub use census::{Census, CensusError, LostPositions};
pub use heaps::{HeapMove, Heaps};
pub use notation::{Fault, Notation, Notes, Numbering, ParseError};
pub use position::{IllegalMove, Move, Position, SharedStep};
pub use rules::Rules;
pub use sum::{Sum, SumMove};

/// The number of ways to choose `k` things from `n`, or `None` if it takes over 128 bits.
fn choose(n: u128, k: u128) -> Option<u128> {
    let Some(rest) = n.checked_sub(k) else { return Some(0) };
    (1..=k.min(rest)).try_fold(1u128, |ways, i| {
        // `i` divides `ways * factor`. Dividing first keeps every intermediate within the result.
        let factor = n - (i - 1);
        (ways / i).checked_mul(factor)?.checked_add((ways % i).checked_mul(factor)? / i)
    })
}
