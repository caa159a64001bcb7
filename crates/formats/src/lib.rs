//! Turns bytes into positions.

mod text;

pub use text::{TextError, decode};
