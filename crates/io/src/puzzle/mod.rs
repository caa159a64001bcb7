//! What the composer reads: target areas, attempts at a puzzle, and checkpoints of a search.

mod attempt;
mod checkpoint;

pub use self::attempt::{AttemptError, drawn_attempt, filed_attempt, typed_area, typed_attempt};
pub use self::checkpoint::{Checkpoint, CheckpointError};
