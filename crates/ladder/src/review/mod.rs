//! Judges the single moves of a game as a teacher would: by its ataris, ladders, nets, races, and life and death.
//!
//! Every [`Mistake`] rests on exact readings of a few stones. Whether it is worth a student's time is a judgement: it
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

pub(crate) mod advice;
mod case;
pub(crate) mod chances;
mod excuse;
mod groups;
mod mistake;
pub(crate) mod nets;
mod playout;
pub(crate) mod tactic;
mod weigh;

use std::cmp::Reverse;

use chances::{Chances, Found};
pub use mistake::{Excuse, Mistake, MistakeKind};
use nets::Nets;
pub use tactic::{FEWEST_IN_RACE, Tactic};

use crate::scan::walk::{Positions, walk};
use crate::scan::{Unread, distance};
use crate::{Budget, Colour, Record, Role};

/// What to report of a game. Ladders are read under the simple ko rule, and nets at order 2. A move that is
/// said to get a chain out is then checked as by [`Study::of_move`](crate::capture::Study::of_move).
#[derive(Clone, Debug)]
pub struct Reviewer {
    lists_all: bool,
    gives_advice: bool,
    colour: Option<Colour>,
    budget: Budget,
}

/// What a [`Reviewer`] found in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The mistakes, by move.
    pub mistakes: Vec<Mistake>,
    /// How many lesser ones were not listed. Their better moves are unchecked, so [`Reviewer::with_all`] may list fewer.
    pub left_out: usize,
    /// The moves, in ascending order, that may hide a mistake because some reading ran out of budget.
    pub unknown: Vec<usize>,
    /// Whether nets were read. They are not on a board beyond [`capture::MAX_SIDE`](crate::capture::MAX_SIDE) or with
    /// an unseen edge, where only the moves of chases are judged.
    pub reads_nets: bool,
    /// The nodes that the readings of nets took, apart from the checks of better moves.
    pub nodes: u64,
}

impl Default for Reviewer {
    fn default() -> Self {
        Self {
            lists_all: false,
            gives_advice: true,
            colour: None,
            budget: Budget::nodes(Self::DEFAULT_NODES),
        }
    }
}

impl Reviewer {
    /// The nodes that are allowed for a game's nets, and for each of its ladders.
    pub const DEFAULT_NODES: u64 = 1_200_000;
    /// The most [notable](Mistake::is_notable) mistakes of one player in one game.
    const MOST_NOTABLE: usize = 3;
    /// The lesser mistakes of one game whose better moves may get a full check.
    const SPARE_CHECKS: usize = 2;

    /// Whether to list every mistake, and not only the [notable](Mistake::is_notable) ones.
    #[must_use]
    pub fn with_all(self, lists_all: bool) -> Self {
        Self { lists_all, ..self }
    }

    /// Whether to find and check the better moves and the lines, which takes most of the time when all mistakes are
    /// listed. Without them, a move is listed even if deeper reading would show that the stones were lost anyway.
    #[must_use]
    pub fn with_advice(self, gives_advice: bool) -> Self {
        Self { gives_advice, ..self }
    }

    /// Judges only the moves of this side, or with `None` of both.
    #[must_use]
    pub fn with_colour(self, colour: Option<Colour>) -> Self {
        Self { colour, ..self }
    }

    /// Allows `budget` for each ladder, and about its nodes for all the nets of a game together.
    /// The check of a better move may take twice as many, up to [`Effort::MODEST_NODES`](crate::capture::Effort::MODEST_NODES).
    /// Its [`Cancel`](crate::Cancel) ends the whole review.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Follows `record` from its first move to its last.
    pub fn review(&self, record: &Record) -> Review {
        let mut nets = Nets::new(record, &self.budget);
        let mut chances = Chances::new(&mut nets, self.colour);
        let (history, chases) = walk(record, &self.budget, &mut chances);
        let Found { cases: chances, double_ataris, mut unknown } = chances.found;
        unknown.extend(history.unknown().iter().map(|&moves| moves.max(1)));

        let mut cases = case::gather(&chases, chances, &double_ataris, &history);
        cases.retain(|case| self.colour.is_none_or(|colour| colour == case.played.colour));
        let (mut positions, mut mistakes) = (Positions::new(record), Vec::new());
        for case in &cases {
            match weigh::weigh(case, positions.before(case.played.number), &history, &mut nets) {
                Ok(mistake) => mistakes.extend(mistake),
                Err(Unread) => unknown.push(case.played.number),
            }
        }
        let mut spare_checks = Self::SPARE_CHECKS;
        let mut stands =
            |mistake: &mut Mistake| !self.gives_advice || advice::give(mistake, &mut spare_checks, &mut nets);
        let (mut mistakes, mut lesser) = choose_notable(mistakes, &mut stands);
        if self.lists_all {
            lesser.sort_by_key(|mistake| Reverse(mistake.stake));
            lesser.retain_mut(stands);
            mistakes.append(&mut lesser);
        }
        mistakes.sort_by_key(|mistake| (mistake.played.number, mistake.kind, mistake.target()));

        unknown.retain(|&number| {
            let played = history.during(number..=number);
            played.iter().any(|played| self.colour.is_none_or(|colour| colour == played.colour))
        });
        unknown.sort_unstable();
        unknown.dedup();
        Review { left_out: lesser.len(), mistakes, unknown, reads_nets: nets.can_read(), nodes: nets.used() }
    }
}

/// Parts the notable mistakes from the rest. One is excused if it says again what a greater one does, or if too many
/// greater ones come before it. One that would be notable is dropped unless it `stands`, and leaves its place to the next.
fn choose_notable(
    mistakes: Vec<Mistake>,
    mut stands: impl FnMut(&mut Mistake) -> bool,
) -> (Vec<Mistake>, Vec<Mistake>) {
    /// Mistakes this near in time and place are one fight.
    const FIGHT_MOVES: usize = 8;
    const FIGHT_LINES: u32 = 3;

    let (mut ranked, mut lesser): (Vec<_>, Vec<_>) = mistakes.into_iter().partition(Mistake::is_notable);
    // Of the ways to tell one fight, a race that could have been won or a group's death says most.
    ranked.sort_by_key(|Mistake { kind, tactic, stake, .. }| {
        let is_race = *tactic == Some(Tactic::Race) && kind.role() == Role::Attacker;
        Reverse((kind.is_in_chase(), is_race, kind.is_of_group(), *stake))
    });
    let mut chosen: Vec<Mistake> = Vec::new();
    for mut mistake in ranked {
        let own = || chosen.iter().filter(|other| other.played.colour == mistake.played.colour);
        let is_said = |other: &Mistake| {
            let apart = other.played.number.abs_diff(mistake.played.number);
            let is_near = distance(&other.stones, mistake.target()) <= FIGHT_LINES;
            apart == 0
                || is_near && apart <= FIGHT_MOVES
                || other.stones.iter().any(|stone| mistake.stones.contains(stone))
        };
        if own().any(is_said) {
            lesser.push(Mistake { excuse: Some(Excuse::Repeated), ..mistake });
        } else if own().count() >= Reviewer::MOST_NOTABLE {
            lesser.push(Mistake { excuse: Some(Excuse::Lesser), ..mistake });
        } else if stands(&mut mistake) {
            chosen.push(mistake);
        }
    }
    (chosen, lesser)
}
