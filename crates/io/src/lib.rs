//! Reads Go positions from game records (SGF, GIB, NGF and UGF), Sensei's Library diagrams and plain diagrams,
//! recognised by their content.
//!
//! A file holds [`Games`]; a [`Game`] has variations, each a [`Line`]; and a line has a [`Position`] after each
//! move. Nothing here touches the file system or prints, and no input makes it panic.
//!
//! A [`Selection`] takes one position from a file, and [`puzzle`] reads what is asked of its target area.
//! [`formula`] reads the formulas from which ladders are built.
//!
//! ```
//! use stepladder_io::{Notation, read_game};
//!
//! let game = read_game(&b"(;SZ[3]AB[ba]AW[aa]TR[aa];B[ab])"[..])?;
//! let line = game.main_line()?;
//! assert_eq!(line.end().board.rows(), [".X.", "X..", "..."]);
//!
//! let start = line.after(0)?;
//! assert_eq!(Notation::of(&start.board).name(start.marked[0]), "A3");
//! # Ok::<(), stepladder_io::ReadError>(())
//! ```

mod continued;
mod diagram;
mod error;
pub mod formula;
mod game;
mod games;
mod handicap;
mod json_position;
pub mod keys;
mod line;
mod notation;
pub mod puzzle;
mod selection;
mod servers;
mod settings;
mod sgf;
mod stored;
pub mod terminal;
mod terms;
mod text;

pub use continued::{GivenMove, MoveError};
pub use error::{Fault, ReadError, Remedy, Warning};
pub use game::{Format, Game, GameInfo};
pub use games::{Games, Share, read_game};
pub use handicap::star_points;
pub use line::{EdgeBasis, Line, Position};
pub use notation::{COLUMNS, Notation, NotationError, edges_name, parse_edges};
pub use selection::{Selected, Selection};
pub use settings::{ChoiceError, Mover, Rules, parse_ko_rule};
pub use sgf::{AddedLine, Annotation, AnswerTree, Convention, SIGNATURE};
pub use stored::StoredError;
pub use terminal::printable;
pub use terms::Terms;
pub use text::{Encoding, TextError, decode, transcoded};
