//! Reading steps and moves as people type them.

mod contest;
mod fault;
mod games;
mod heaps;
mod labels;
mod layout;
mod table;
mod text;

use std::str::FromStr;

pub use self::fault::{Fault, ParseError};
use self::text::{MINUS_SIGNS, excerpt, is_separator, number};
use crate::{Move, Position, SharedStep};

/// Sentences for the user, which say what was left out of a text.
pub type Notes = Vec<String>;
type Parsed<T> = Result<T, ParseError>;

/// What the lowest step is called. Inside the library it is always 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The lowest step is 0.
    #[default]
    FromZero,
    /// The lowest step is 1.
    FromOne,
}

impl Numbering {
    /// What `step` is called. The last 64-bit step, counted from 1, needs a wider type.
    pub fn label(self, step: u64) -> u128 {
        u128::from(step) + u128::from(self == Self::FromOne)
    }
}

/// How typed steps are to be read. By default they count from 0, on stairs with no top.
///
/// ```
/// use stepladder_stairs::{Notation, Numbering};
///
/// let notation = Notation::new(Numbering::FromOne).with_stairs(Some(15));
/// assert_eq!(notation.position("{15, 1, 7}")?.steps(), [0, 6, 14]);
/// assert!(notation.position("16").is_err());
/// # Ok::<(), stepladder_stairs::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    numbering: Numbering,
    stairs: Option<u64>,
}

impl Notation {
    /// The most steps that a list may hold.
    pub const MAX_PEOPLE: usize = 10_000_000;
    /// The most games that a sum may be written with.
    pub const MAX_GAMES: usize = 10_000;

    /// Steps counted by `numbering`, on stairs with no top.
    pub fn new(numbering: Numbering) -> Self {
        Self { numbering, stairs: None }
    }

    /// This notation on a staircase of so many steps, or with no top.
    #[must_use]
    pub fn with_stairs(self, stairs: Option<u64>) -> Self {
        Self { stairs, ..self }
    }

    /// What the lowest step is called.
    pub fn numbering(self) -> Numbering {
        self.numbering
    }

    /// The number of stairs, if they have a top.
    pub fn stairs(self) -> Option<u64> {
        self.stairs
    }

    /// Reads steps in any order: a list of numbers, lines of a label and a number, or a table's `step` column.
    pub fn position(self, text: &str) -> Parsed<Position> {
        self.position_noting(text, &mut Vec::new())
    }

    /// Reads a [position](Self::position), and adds to `notes` a sentence for each thing that it leaves out.
    pub fn position_noting(self, text: &str, notes: &mut Notes) -> Parsed<Position> {
        let layout = layout::find(text, layout::STEPS, notes)?;
        let position = self.listed(text, || layout.numbers())?;
        if position.people() == 0 && !matches!(text.trim(), "{}" | "[]" | "()") {
            return Err(ParseError::at(text, text, Fault::Empty));
        }
        Ok(position)
    }

    /// The position whose steps are `words`, which are slices of `text`.
    fn listed<'a, W: Iterator<Item = &'a str>>(self, text: &str, words: impl Fn() -> W) -> Parsed<Position> {
        let steps = words().enumerate().map(|(before, word)| {
            let step = if before < Self::MAX_PEOPLE { self.step(word) } else { Err(Fault::TooMany) };
            step.map_err(|fault| ParseError::at(text, word, fault))
        });
        let steps: Vec<u64> = steps.collect::<Result<_, _>>()?;
        Position::new(steps).map_err(|SharedStep(step)| {
            let second = words().filter(|word| self.step(word) == Ok(step)).nth(1);
            ParseError::at(text, second.unwrap_or(text), Fault::Shared(self.numbering.label(step)))
        })
    }

    /// Reads a move such as `8 1`, `8-1`, `8->1` or `8 to 1`. It may yet be illegal.
    pub fn one_move(self, text: &str) -> Result<Move, Fault> {
        // A dash is an arrow only after the first step.
        if text.trim_start().starts_with(MINUS_SIGNS) {
            return Err(Fault::NotAMove);
        }
        let words = text.split(|c| is_separator(c) || MINUS_SIGNS.contains(&c) || ",>→".contains(c));
        let mut words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("to"));
        match (words.next(), words.next(), words.next()) {
            (Some(from), Some(to), None) => Ok(Move { from: self.step(from)?, to: self.step(to)? }),
            _ => Err(Fault::NotAMove),
        }
    }

    fn step(self, word: &str) -> Result<u64, Fault> {
        let label = number(word)?;
        let lowest = self.numbering.label(0);
        let step = label.checked_sub(lowest).ok_or(Fault::Zero)?;
        let step = u64::try_from(step).map_err(|_| Fault::TooHigh(excerpt(word)))?;
        match self.stairs {
            Some(stairs) if step >= stairs => Err(Fault::OffTheStairs { step: label, stairs, lowest }),
            _ => Ok(step),
        }
    }
}

/// Reads steps in the default [`Notation`].
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed<Self> {
        Notation::default().position(text)
    }
}
