//! Turns bytes into positions.

pub mod stairs;
mod text;

pub use text::{TextError, decode};
