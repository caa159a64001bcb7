//! Turns bytes into positions.

pub mod batch;
pub mod json;
pub mod stairs;
mod text;

pub use text::{TextError, decode};
