//! Planes, written into arrays that Python has made. In those, 1 is black, -1 is white and 0 is empty.

pub(crate) mod boards;
pub(crate) mod games;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use stepladder_ladder::planes::Plane;
use stepladder_ladder::{Board, BoardError};

/// The fewest boards that a thread takes at a time. Fewer would not pay for starting it.
const CHUNK: usize = 64;

/// Python has checked the values.
pub(crate) fn board(width: usize, height: usize, values: &[i8]) -> Result<Board, BoardError> {
    let mut board = Board::new(width, height)?;
    board.set_numbers(|row| &values[row * width..]);
    Ok(board)
}

#[pyfunction]
pub(crate) fn plane_names() -> Vec<&'static str> {
    Plane::ALL.iter().chain(Plane::KATAGO).map(|plane| plane.name()).collect()
}

/// Python has checked the names.
pub(crate) fn named(names: &[PyBackedStr]) -> Vec<Plane> {
    names.iter().filter_map(|name| Plane::from_name(name)).collect()
}
