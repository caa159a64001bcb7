//! What can be wrong with typed steps, and where.

use super::Notation;
use super::text::{LINE_ENDS, before};

/// What is wrong with some typed steps. Steps are as typed, and long words are cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is no step at all. A position with nobody in it is written `{}`.
    #[error("no steps are given")]
    Empty,
    /// A word is not a whole number.
    #[error("{0:?} is not a step: steps are whole numbers, such as 2 6 8")]
    NotANumber(String),
    /// A number is below zero.
    #[error("step {0} is negative")]
    Negative(String),
    /// A step doesn't fit 64 bits.
    #[error("step {0} is too high: steps must fit 64 bits")]
    TooHigh(String),
    /// Steps are counted from 1, and one is 0.
    #[error("there is no step 0 when steps are counted from 1")]
    Zero,
    /// Commas could be separating either steps or thousands.
    #[error("{0} could be one number or several: drop the commas, or put a space after each")]
    Ambiguous(String),
    /// The text is a table, and nothing settles which of its cells are steps.
    #[error("not every number here may be a step: head a CSV column `step`, or put the steps on one line")]
    Columns,
    /// A label stands among the numbers of a list.
    #[error("this looks like a label: give each line one label and one number, or drop the labels")]
    Label,
    /// A row may sum up the others.
    #[error("this row may be a total or an average: delete it, or if it is not, delete the other columns")]
    Summary,
    /// A row of a table has no step, or more or fewer cells than the header.
    #[error("this row does not have one cell for each heading, with a number among them")]
    Row,
    /// A step is above the staircase.
    #[error("step {step} is off the stairs: there are {stairs}, counted from {lowest}")]
    #[non_exhaustive]
    OffTheStairs {
        /// The step.
        step: u128,
        /// The number of stairs.
        stairs: u64,
        /// What the lowest step is called.
        lowest: u128,
    },
    /// A step is given twice.
    #[error("two people are on step {0}")]
    Shared(u128),
    /// There are more steps than [`Notation::MAX_PEOPLE`].
    #[error("the limit of {} people is exceeded", Notation::MAX_PEOPLE)]
    TooMany,
    /// A move doesn't have exactly two steps.
    #[error("a move is two steps, such as 8 1 or 8->1")]
    NotAMove,
    /// Nothing settles where one game of a sum ends and the next begins.
    #[error("it is not clear which steps make a game: put each game in brackets, as in {{1,4,6}} {{2,5,9}}")]
    Games,
    /// There are more games than [`Notation::MAX_GAMES`].
    #[error("the limit of {} games is exceeded", Notation::MAX_GAMES)]
    TooManyGames,
    /// There is no heap at all.
    #[error("no heaps are given")]
    NoHeaps,
    /// A word is not the size of a heap.
    #[error("{0:?} is not a heap: each stair holds a whole number of coins, from 0 to 2^64 - 1")]
    NotAHeap(String),
    /// A cell before this heap is blank, which may or may not be a stair.
    #[error("a blank cell comes before this heap: write 0 for an empty stair, or close the gap")]
    Blank,
    /// There are more heaps than [`Notation::MAX_PEOPLE`].
    #[error("the limit of {} heaps is exceeded", Notation::MAX_PEOPLE)]
    TooManyHeaps,
    /// The text is a table, and nothing settles which of its cells are heaps.
    #[error("it is not clear which stair each heap is on: head CSV columns `stair,coins`, or use one line")]
    HeapColumns,
    /// Heaps name their stairs, and it is in doubt whether the first is this one.
    #[error("the lowest stair should be {0}")]
    StairMissing(u128),
    /// A heap's stair is not a number.
    #[error("{0:?} is not a stair: give each heap's stair as a whole number, and delete any total")]
    NotAStair(String),
    /// Two heaps name the same stair.
    #[error("stair {0} is given twice")]
    StairTwice(u128),
    /// The text is not laid out as a contest's input.
    #[error(
        "this does not fit a contest's input: the number of cases, and then for each a count and a line of that many numbers"
    )]
    Contest,
}

/// A fault and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong.
    pub fault: Fault,
}

impl ParseError {
    /// `word` must be a slice of `text`.
    pub(super) fn at(text: &str, word: &str, fault: Fault) -> Self {
        let before = before(text, word);
        let line = 1 + before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|c| !LINE_ENDS.contains(c)).count();
        Self { line, column, fault }
    }
}
