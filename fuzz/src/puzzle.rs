//! The puzzle that attempts and checkpoints are read against.

use std::sync::LazyLock;

use stepladder_ladder::compose::Puzzle;
use stepladder_ladder::{Ladder, Role};

/// Puzzle 1, with the goal of turning its ladder to the north-west.
pub static PUZZLE: LazyLock<Puzzle> = LazyLock::new(|| {
    let position = crate::read_back(include_str!("../../examples/puzzle1.txt")).end();
    let ladder = Ladder::stepladder(position.board.clone(), None, Role::Defender).unwrap();
    Puzzle::new(ladder, position.area, "nw".parse().unwrap()).unwrap()
});
