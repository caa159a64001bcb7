//! Judges the single moves of a game by its ladders and nets, as a teacher would.
//!
//! Every [`Mistake`] rests on exact readings of one chain. Whether it is worth a student's time is a judgement: it
//! has an estimated [stake](Mistake::stake), and perhaps an [`Excuse`].
//!
//! ```
//! use stepladder_ladder::review::{MistakeKind, Reviewer};
//! use stepladder_ladder::{Action, Board, Colour, Point, Record};
//!
//! let mut rows = vec!["........."; 9];
//! rows[5..8].copy_from_slice(&[".........", ".XO......", "..XX....."]);
//! let mut game = Record::new(Board::from_rows(rows)?);
//! game.push(Action::Play(Colour::Black, Point::new(3, 6)))?;
//!
//! let review = Reviewer::default().with_all(true).review(&game);
//! assert_eq!(review.mistakes[0].kind, MistakeKind::WrongAtari);
//! assert_eq!(review.mistakes[0].better, [Point::new(2, 5)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case;
mod chances;
mod lines;
mod mistake;
mod nets;
mod playout;
mod weigh;

use std::cmp::Reverse;

use chances::Chances;
pub use mistake::{Excuse, Mistake, MistakeKind};
use nets::Nets;

use crate::scan::walk::{Positions, walk};
use crate::scan::{Unread, distance};
use crate::{Budget, Colour, Record};

/// What to report of a game. Ladders are read under the simple ko rule, and nets at order 2.
#[derive(Clone, Debug)]
pub struct Reviewer {
    lists_all: bool,
    colour: Option<Colour>,
    budget: Budget,
}

/// What a [`Reviewer`] found in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The mistakes, by move.
    pub mistakes: Vec<Mistake>,
    /// How many more [`Reviewer::with_all`] would list.
    pub left_out: usize,
    /// The moves, in ascending order, that may hide a mistake because some reading ran out of budget.
    pub unknown: Vec<usize>,
    /// Whether nets were read. They are not on a board beyond [`capture::MAX_SIDE`](crate::capture::MAX_SIDE) or with
    /// an unseen edge, where only the moves of chases are judged.
    pub reads_nets: bool,
    /// The nodes that the readings of nets took.
    pub nodes: u64,
}

impl Default for Reviewer {
    fn default() -> Self {
        Self { lists_all: false, colour: None, budget: Budget::nodes(Self::DEFAULT_NODES) }
    }
}

impl Reviewer {
    /// The nodes that are allowed for a game's nets, and for each of its ladders.
    pub const DEFAULT_NODES: u64 = 1_200_000;
    /// The most [notable](Mistake::is_notable) mistakes of one player in one game.
    pub(crate) const MOST_NOTABLE: usize = 3;

    /// Whether to list every mistake, and not only the [notable](Mistake::is_notable) ones.
    #[must_use]
    pub fn with_all(self, lists_all: bool) -> Self {
        Self { lists_all, ..self }
    }

    /// Judges only the moves of this side, or with `None` of both.
    #[must_use]
    pub fn with_colour(self, colour: Option<Colour>) -> Self {
        Self { colour, ..self }
    }

    /// Allows `budget` for each ladder, and about its nodes for all the nets of a game together.
    /// Its [`Cancel`](crate::Cancel) ends the whole review.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Follows `record` from its first move to its last.
    pub fn review(&self, record: &Record) -> Review {
        let mut nets = Nets::new(record.start(), &self.budget);
        let mut chances = Chances::new(&mut nets, self.colour);
        let (history, chases) = walk(record, &self.budget, &mut chances);
        let (chances, mut unknown) = chances.finish();
        unknown.extend(history.unknown().iter().map(|&moves| moves.max(1)));

        let mut cases = case::gather(&chases, chances, &history);
        cases.retain(|case| self.colour.is_none_or(|colour| colour == case.played.colour));
        let (mut positions, mut mistakes) = (Positions::new(record), Vec::new());
        for case in &cases {
            match weigh::weigh(case, positions.before(case.played.number), &history, &mut nets) {
                Ok(mistake) => mistakes.extend(mistake),
                Err(Unread) => unknown.push(case.played.number),
            }
        }
        choose_notable(&mut mistakes);
        let found = mistakes.len();
        mistakes.retain(|mistake| self.lists_all || mistake.is_notable());
        mistakes.iter_mut().for_each(|mistake| lines::show(mistake, &mut nets));

        unknown.retain(|&number| {
            let played = history.during(number..=number);
            played.iter().any(|played| self.colour.is_none_or(|colour| colour == played.colour))
        });
        unknown.sort_unstable();
        unknown.dedup();
        Review {
            left_out: found - mistakes.len(),
            mistakes,
            unknown,
            reads_nets: nets.can_read(),
            nodes: nets.used(),
        }
    }
}

/// Excuses each mistake that says again what a greater one does, or that too many greater ones come before.
fn choose_notable(mistakes: &mut [Mistake]) {
    /// Mistakes this near in time and place are one fight.
    const FIGHT_MOVES: usize = 8;
    const FIGHT_LINES: u32 = 3;

    let mut ranked: Vec<&mut Mistake> = mistakes.iter_mut().filter(|mistake| mistake.is_notable()).collect();
    ranked.sort_by_key(|mistake| (!mistake.kind.is_in_chase(), Reverse(mistake.stake)));
    let mut chosen: Vec<&Mistake> = Vec::new();
    for mistake in ranked {
        let own = || chosen.iter().filter(|other| other.played.colour == mistake.played.colour);
        let is_said = |other: &&Mistake| {
            let apart = other.played.number.abs_diff(mistake.played.number);
            let is_near = distance(&other.stones, mistake.target()) <= FIGHT_LINES;
            apart == 0
                || is_near && apart <= FIGHT_MOVES
                || other.stones.iter().any(|stone| mistake.stones.contains(stone))
        };
        if own().any(is_said) {
            mistake.excuse = Some(Excuse::Repeated);
        } else if own().count() >= Reviewer::MOST_NOTABLE {
            mistake.excuse = Some(Excuse::Lesser);
        } else {
            chosen.push(mistake);
        }
    }
}
