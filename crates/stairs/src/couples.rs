//! The method of couples, recursion and extraction, for normal play with passing.
//!
//! It comes from a 2005 post on the puzzle of six people on fifteen stairs. It is exact for up to four
//! people and **often wrong from five up**, so every claim here is checked against the true theory.
//! A *couple* is two people on steps 2k and 2k + 1.
//!
//! The post leans on an earlier one about four people, which was not available in full, so the rules are reconstructed
//! from its worked tables. Those slip twice. The first example plays 19->18 in its second game, where 19->10 wins, and
//! the third halves 5 to 1, which leaves its move unchanged.
//!
//! ```
//! use stepladder_stairs::{Move, couples};
//!
//! let table = couples::CouplesTable::new(&"2 6 14 34 56 98 100 122 156 197".parse()?)?;
//! assert_eq!(table.start().claim, Some(Move { from: 197, to: 104 }));
//! assert!(!table.start().is_right);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::{Move, Position, Rules};

/// How a row's game was made from the row above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reduction {
    /// It is the game given.
    Start,
    /// The head count was odd, so everyone went up a step and a person was added on step 0.
    Padding,
    /// There were no couples, so every step was halved.
    Recursion,
    /// The couples were deleted, and the stairs spliced together.
    Extraction,
}

impl Reduction {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Padding => "padding",
            Self::Recursion => "recursion",
            Self::Extraction => "extraction",
        }
    }
}

/// One of the ever smaller games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The game.
    pub position: Position,
    /// How it was made.
    pub reduction: Reduction,
    /// The method's winning move, or `None` if it holds that there is none.
    pub claim: Option<Move>,
    /// Whether the claim is true: the move really wins, or the game is really lost.
    pub is_right: bool,
}

/// The method can't be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Padding would push the top person past the last 64-bit step.
    #[error("the method of couples raises an odd number of people by a step, and the top one has no room")]
    NoRoomToPad,
    /// There are more than [`CouplesTable::MAX_PEOPLE`] people.
    #[error("the method of couples is carried out for at most {} people", CouplesTable::MAX_PEOPLE)]
    TooManyPeople,
}

/// The method carried out on one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CouplesTable {
    rows: Vec<Row>,
}

impl CouplesTable {
    /// The most people in a table, which holds a hundred or so copies of them.
    pub const MAX_PEOPLE: usize = 10_000;

    /// Reduces `position` until its move is plain, then lifts that move back row by row.
    pub fn new(position: &Position) -> Result<Self, Error> {
        if position.people() > Self::MAX_PEOPLE {
            return Err(Error::TooManyPeople);
        }
        if position.people() % 2 == 1 && position.is_occupied(u64::MAX) {
            return Err(Error::NoRoomToPad);
        }
        let start = (position.clone(), Reduction::Start);
        let games: Vec<_> = std::iter::successors(Some(start), |(game, _)| reduce(game.steps())).collect();

        let mut rows: Vec<Row> = Vec::new();
        for (position, reduction) in games.into_iter().rev() {
            let claim = match rows.last() {
                Some(inner) => lift(position.steps(), inner),
                None => plain_move(position.steps()),
            };
            let wins = position.winning_moves(Rules::default());
            let is_right = claim.map_or(wins.is_empty(), |claim| wins.contains(&claim));
            rows.push(Row { position, reduction, claim, is_right });
        }
        rows.reverse();
        Ok(Self { rows })
    }

    /// The games, from the one given to the smallest.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The first row, which holds the method's result.
    pub fn start(&self) -> &Row {
        &self.rows[0]
    }

    /// What the method would play: its claim, or else one step down by the highest person who can.
    pub fn advice(&self) -> Option<Move> {
        self.start().claim.or_else(|| self.start().position.highest_nudge())
    }
}

/// The lower step of each couple, ascending.
fn couples(steps: &[u64]) -> Vec<u64> {
    steps.windows(2).filter(|pair| pair[0] ^ 1 == pair[1]).map(|pair| pair[0]).collect()
}

/// The next smaller game, unless this one is plain: only couples, or only two people.
fn reduce(steps: &[u64]) -> Option<(Position, Reduction)> {
    let couples = couples(steps);
    if steps.len() % 2 == 1 {
        let raised = steps.iter().map(|step| step + 1);
        Some((Position::from_ascending([0].into_iter().chain(raised)), Reduction::Padding))
    } else if steps.len() == 2 * couples.len() || steps.len() == 2 {
        None
    } else if couples.is_empty() {
        Some((Position::from_ascending(steps.iter().map(|step| step / 2)), Reduction::Recursion))
    } else {
        let spliced = steps.iter().filter_map(|step| {
            let couples_below = couples.binary_search(&(step & !1)).err()?;
            Some(step - 2 * couples_below as u64)
        });
        Some((Position::from_ascending(spliced), Reduction::Extraction))
    }
}

fn plain_move(steps: &[u64]) -> Option<Move> {
    match *steps {
        [lower, upper] if lower ^ 1 != upper => Some(Move { from: upper, to: lower ^ 1 }),
        _ => None,
    }
}

/// Turns the claim of the `inner` game into one for the game on `steps`, from which it was made.
fn lift(steps: &[u64], inner: &Row) -> Option<Move> {
    let each_end = |lift: &dyn Fn(u64) -> u64| {
        inner.claim.map(|Move { from, to }| Move { from: lift(from), to: lift(to) })
    };
    match inner.reduction {
        Reduction::Start => inner.claim,
        Reduction::Padding => each_end(&|step| step - 1),
        Reduction::Extraction => {
            let couples = couples(steps);
            each_end(&|step| couples.iter().fold(step, |step, &at| if step >= at { step + 2 } else { step }))
        }
        Reduction::Recursion => {
            // The move must leave an even number of people on odd steps.
            let mut on_odd = steps.iter().copied().filter(|step| step % 2 == 1);
            let parity = on_odd.clone().count() as u64 % 2;
            match inner.claim {
                Some(claim) => {
                    let from = steps.iter().copied().find(|step| step / 2 == claim.from)?;
                    Some(Move { from, to: 2 * claim.to + (parity ^ (from % 2)) })
                }
                None if parity == 1 => on_odd.next_back().map(Move::one_down),
                None => None,
            }
        }
    }
}
