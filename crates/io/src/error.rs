//! What can go wrong in reading a position, and where.

use std::{fmt, io};

use stepladder_ladder::BoardError;

use crate::TextError;
use crate::printable;

/// A file, or one game in it, that can't be read. The message gives the line; the caller adds the file's name.
#[derive(Debug)]
pub struct ReadError {
    line: Option<usize>,
    fault: Fault,
}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The bytes could not be had.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The bytes are not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The board is too large, or has no points.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The text holds no position.
    #[error(
        "found neither an SGF game nor a diagram (rows of X, O and .); if there is one, save the file as UTF-8"
    )]
    NoPosition,
    /// A stated limit is exceeded.
    #[error("the limit of {limit} {of} is exceeded")]
    #[non_exhaustive]
    PastLimit {
        /// The limit.
        limit: usize,
        /// What it counts.
        of: &'static str,
    },
    /// A row of a diagram is not as long as most are.
    #[error("this row has {found} point{}, but the row on line {other_line} has {expected}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    Ragged {
        /// Its length.
        found: usize,
        /// The usual length.
        expected: usize,
        /// Where a row of the usual length is.
        other_line: usize,
    },
    /// A row of a diagram holds something that stands for no point.
    #[error(
        "{0:?} in this row is not a stone or an empty point{hint}",
        hint = if .0.is_ascii() { "" } else { "; if the file shows something else there, save it as UTF-8" }
    )]
    UnknownSymbol(char),
    /// A diagram contradicts itself, in the way described.
    #[error("{0}")]
    Diagram(String),
    /// A picture that stepladder printed was cropped, so the rest of its board is unknown.
    #[error("this picture shows only part of its board")]
    CroppedPicture,
    /// One diagram was expected, and this is a second. The first begins on the line given.
    #[error("a second diagram begins here, below or beside the one on line {0}")]
    SeveralDiagrams(usize),
    /// An SGF game ends before its closing parenthesis, and nothing of it is sound.
    #[error("the game that begins here is cut short: it has no closing {0:?}")]
    Unclosed(char),
    /// An SGF game holds this piece of a damaged property.
    #[error("{0:?} is not an SGF property")]
    StrayText(String),
    /// An SGF property has a value that makes no sense.
    #[error("{property} {problem}")]
    #[non_exhaustive]
    Property {
        /// The property as written, after the number of the move if it is one.
        property: String,
        /// What is wrong with it.
        problem: String,
    },
    /// A game, a variation or a move was asked for that the file does not have.
    #[error("there is no {what} {wanted}: the last is {last}")]
    #[non_exhaustive]
    NoSuch {
        /// `game`, `variation` or `move`.
        what: &'static str,
        /// The number asked for.
        wanted: usize,
        /// The highest that there is.
        last: usize,
    },
    /// A GIB, NGF or UGF record can't be read, for the reason given.
    #[error("{0}")]
    Record(String),
}

/// What the user can do about an error, where a front end has an option for it. The error's message does not say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the file's [`Encoding`](crate::Encoding).
    NameEncoding,
    /// Name it as UTF-16.
    NameUtf16,
    /// Write the position again, as JSON.
    WriteJson,
}

impl Remedy {
    /// The words that carry the error's message on. The front end ends them by naming its option.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::NameEncoding | Self::NameUtf16 => " or name its encoding",
            Self::WriteJson => "; write the whole of it as JSON",
        }
    }
}

impl Fault {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl ReadError {
    /// The line of the file, from 1, if the fault has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// What else would help, if that takes an option of the caller's.
    pub fn remedy(&self) -> Option<Remedy> {
        match &self.fault {
            Fault::Text(error) => error.remedy(),
            Fault::NoPosition => Some(Remedy::NameEncoding),
            Fault::UnknownSymbol(symbol) if !symbol.is_ascii() => Some(Remedy::NameEncoding),
            Fault::CroppedPicture => Some(Remedy::WriteJson),
            _ => None,
        }
    }
}

impl<F: Into<Fault>> From<F> for ReadError {
    fn from(fault: F) -> Self {
        Self { line: None, fault: fault.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

/// Something doubtful in a file, and how it was read. It is meant to be shown to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(crate) line: usize,
    message: String,
}

impl Warning {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    /// Adds a warning of a kind that a damaged file may have millions of. Only the first few are made.
    pub(crate) fn add(warnings: &mut Vec<Self>, make: impl FnOnce() -> Self) {
        const MOST: usize = 10;
        match warnings.len() {
            ..MOST => warnings.push(make()),
            MOST => warnings.push(Self::new(make().line, "more is doubtful from here on, and is not listed")),
            _ => {}
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// The start of some of the user's text, fit to quote on one line.
pub(crate) fn excerpt(bytes: &[u8]) -> String {
    const LONGEST: usize = 24;
    let text = printable(&String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]));
    format!("{}{}", text.trim(), if bytes.len() > LONGEST { "..." } else { "" })
}
