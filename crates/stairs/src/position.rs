//! Where the people stand, and how they may move.

use std::fmt;

use crate::{Numbering, Rules};

/// One person's move, in steps counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The step that the person leaves.
    pub from: u64,
    /// The step that the person goes to.
    pub to: u64,
}

impl Move {
    pub(crate) fn one_down(from: u64) -> Self {
        Self { from, to: from - 1 }
    }

    /// How many steps a legal move descends.
    pub(crate) fn descent(self) -> u64 {
        self.from - self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}->{}", self.from, self.to)
    }
}

/// Two people were put on this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("two people are on step {0}")]
pub struct SharedStep(pub u64);

/// Why a move can't be played. Each variant holds the step at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Numbering::FromZero))]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody stands on the step to be left.
    NobodyThere(u64),
    /// The destination is not below the person.
    NotLower(u64),
    /// Somebody stands on the destination.
    Occupied(u64),
    /// Passing is forbidden, and the person on this step is in the way.
    Blocked(u64),
}

impl IllegalMove {
    /// The message, with the step numbered as the player numbers it.
    #[doc(hidden)]
    pub fn describe(self, numbering: Numbering) -> String {
        let label = |step| numbering.label(step);
        match self {
            Self::NobodyThere(step) => format!("nobody is on step {}", label(step)),
            Self::NotLower(step) => format!("people only go down, and step {} is not lower", label(step)),
            Self::Occupied(step) => format!("step {} is taken", label(step)),
            Self::Blocked(step) => format!("the person on step {} can't be passed", label(step)),
        }
    }
}

/// People on distinct steps, counted from 0.
///
/// ```
/// use stepladder_stairs::{Position, Rules};
///
/// let position = Position::new([4, 1])?;
/// assert_eq!(position.steps(), [1, 4]);
/// assert_eq!(position.legal_moves(Rules::default()).count(), 4);
/// assert_eq!(position.legal_moves(Rules::default().with_passing(false)).count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Strictly ascending.
    steps: Vec<u64>,
}

impl Position {
    /// Puts one person on each of `steps`, which may come in any order.
    pub fn new(steps: impl IntoIterator<Item = u64>) -> Result<Self, SharedStep> {
        let mut steps: Vec<u64> = steps.into_iter().collect();
        steps.sort_unstable();
        match steps.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(SharedStep(pair[0])),
            None => Ok(Self { steps }),
        }
    }

    pub(crate) fn from_ascending(steps: impl IntoIterator<Item = u64>) -> Self {
        let steps: Vec<u64> = steps.into_iter().collect();
        debug_assert!(steps.is_sorted_by(|a, b| a < b));
        Self { steps }
    }

    /// The occupied steps, lowest first.
    pub fn steps(&self) -> &[u64] {
        &self.steps
    }

    /// The number of people.
    pub fn people(&self) -> usize {
        self.steps.len()
    }

    /// Whether somebody stands on `step`.
    pub fn is_occupied(&self, step: u64) -> bool {
        self.steps.binary_search(&step).is_ok()
    }

    /// Whether everyone is packed at the bottom, so that there is no move under any rules.
    pub fn is_over(&self) -> bool {
        self.steps.last().is_none_or(|&top| top == self.people() as u64 - 1)
    }

    /// Every legal move, in ascending order. High steps have very many, so they are made on demand.
    pub fn legal_moves(&self, rules: Rules) -> impl Iterator<Item = Move> + '_ {
        self.steps.iter().enumerate().flat_map(move |(person, &from)| {
            let lowest = if rules.passing() { 0 } else { from - self.room_below(person) };
            (lowest..from).filter(|&to| !self.is_occupied(to)).map(move |to| Move { from, to })
        })
    }

    /// Plays a move. An illegal one leaves the position as it was.
    pub fn play(&mut self, rules: Rules, Move { from, to }: Move) -> Result<(), IllegalMove> {
        let person = self.steps.binary_search(&from).map_err(|_| IllegalMove::NobodyThere(from))?;
        if to >= from {
            return Err(IllegalMove::NotLower(to));
        }
        let Err(place) = self.steps.binary_search(&to) else {
            return Err(IllegalMove::Occupied(to));
        };
        if place < person && !rules.passing() {
            return Err(IllegalMove::Blocked(self.steps[person - 1]));
        }
        self.steps[person] = to;
        self.steps[place..=person].rotate_right(1);
        Ok(())
    }

    /// The vacant steps between a person (numbered from the bottom) and the next one down.
    pub(crate) fn room_below(&self, person: usize) -> u64 {
        self.steps[person] - person.checked_sub(1).map_or(0, |below| self.steps[below] + 1)
    }

    /// The highest person who can go down one step does so.
    pub(crate) fn highest_nudge(&self) -> Option<Move> {
        let person = (0..self.people()).rfind(|&person| self.room_below(person) > 0)?;
        Some(Move::one_down(self.steps[person]))
    }
}

/// Writes the steps as a set, such as `{2, 6, 8}`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (person, step) in self.steps.iter().enumerate() {
            write!(f, "{}{step}", if person == 0 { "" } else { ", " })?;
        }
        f.write_str("}")
    }
}
