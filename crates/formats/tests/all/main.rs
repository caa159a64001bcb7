//! Checkpoints and limits, through the crate that gathers the formats.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod compose;
mod limits;
