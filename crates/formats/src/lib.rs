//! The stable interface to stepladder's files, pictures and protocols. It holds no code of its own.
//!
//! A file holds [`Games`]; a [`Game`] has variations, each a [`Line`]; and a line has a [`Position`] after each
//! move. Nothing here touches the file system or prints, and no input makes it panic.
//!
//! - [`target`] chooses a ladder in a position, and [`picture`] draws it with its answer.
//! - [`findings`] scans files of games.
//! - [`gtp`] answers the Go Text Protocol.
//!
//! ```
//! use stepladder_formats::{Notation, read_game};
//!
//! let game = read_game(&b"(;SZ[3]AB[ba]AW[aa]TR[aa];B[ab])"[..])?;
//! let line = game.main_line()?;
//! assert_eq!(line.end().board.rows(), [".X.", "X..", "..."]);
//!
//! let start = line.after(0)?;
//! assert_eq!(Notation::of(&start.board).name(start.marked[0]), "A3");
//! # Ok::<(), stepladder_formats::ReadError>(())
//! ```

pub use stepladder_api::{gtp, target};
pub use stepladder_io::{
    EdgeBasis, Encoding, Fault, Format, Game, GameInfo, Games, Line, Notation, NotationError, Position,
    ReadError, Remedy, TextError, Warning, read_game,
};
pub use stepladder_report::{findings, picture};

/// The examples of the manual, which may use any of the crates.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
