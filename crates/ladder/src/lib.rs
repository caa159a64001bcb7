//! Reads and composes ladders exactly.

mod board;
mod geometry;
mod record;
mod source;

pub use board::{Board, BoardError, Chain, Colour, MAX_SIDE, Played};
pub use geometry::{Direction, Directions, Edges, Point, Side};
pub use record::{Action, Record, Replay};
pub use source::Source;
