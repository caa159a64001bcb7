//! The planes of boards that come as arrays.

use std::cell::Cell;

use numpy::{
    PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray3, PyReadwriteArray4, PyUntypedArrayMethods,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use stepladder_ladder::planes::{Plane, PlaneError, PlaneReader};
use stepladder_ladder::{Board, Budget, Colour};

use super::{CHUNK, named};
use crate::work::{self, Limits};
use crate::{OrRaise, input_error};

/// The most points, and the most nodes a ladder, that are read on the caller's thread, where Ctrl-C goes unheard.
const BRIEF_POINTS: usize = 16 * 19 * 19;
const BRIEF_NODES: u64 = 1000;

thread_local! {
    /// Making a reader takes longer than reading a board, so brief calls share one.
    static BRIEF_READER: Cell<Option<Box<ArrayReader>>> = const { Cell::new(None) };
}

/// Reads boards of one size.
struct ArrayReader {
    reader: PlaneReader,
    board: Board,
}

impl ArrayReader {
    fn new(width: usize, height: usize, budget: &Budget) -> PyResult<Self> {
        let board = Board::new(width, height).or_raise()?;
        Ok(Self { reader: PlaneReader::new(&board, budget).or_raise()?, board })
    }

    /// It says whether the planes are exact. Python has checked the values and the side.
    fn write(
        &mut self,
        values: &[i8],
        side: i8,
        planes: &[Plane],
        out: &mut [i8],
    ) -> Result<bool, PlaneError> {
        let width = self.board.width();
        self.board.set_numbers(|row| &values[row * width..]);
        self.reader.reset(&self.board)?;
        self.reader.write(planes, if side == 1 { Colour::Black } else { Colour::White }, out)
    }
}

/// `values` with -1 for each 2, copied only if it has one, and the least and the greatest of 0 and the original values.
#[pyfunction]
pub(crate) fn signed(values: Bound<'_, PyArrayDyn<i8>>) -> PyResult<(Bound<'_, PyArrayDyn<i8>>, i8, i8)> {
    let original = values.try_readonly()?;
    let numbers = original.as_slice()?;
    let (least, most) = numbers.iter().fold((0, 0), |(least, most), &one| (one.min(least), one.max(most)));
    if most < 2 {
        return Ok((values, least, most));
    }
    let copy = PyArrayDyn::zeros(values.py(), values.shape(), false);
    for (new, &old) in copy.try_readwrite()?.as_slice_mut()?.iter_mut().zip(numbers) {
        *new = if old == 2 { -1 } else { old };
    }
    Ok((copy, least, most))
}

/// Does what [`write_boards`] does with no thread, if the boards are few and their ladders easy, and says whether they
/// were. This is the call of a data loader that asks for one board at a time.
#[pyfunction]
pub(crate) fn write_briefly(
    py: Python<'_>,
    boards: PyReadonlyArray3<'_, i8>,
    to_move: PyReadonlyArray1<'_, i8>,
    mut out: PyReadwriteArray4<'_, i8>,
    names: Vec<PyBackedStr>,
    limits: Option<Limits>,
) -> PyResult<bool> {
    let (planes, height, width) = (named(&names), boards.shape()[1], boards.shape()[2]);
    let (boards, to_move, out) = (boards.as_slice()?, to_move.as_slice()?, out.as_slice_mut()?);
    let has_enough_nodes = limits.and_then(|limits| limits.max_nodes).is_none_or(|most| most >= BRIEF_NODES);
    if !has_enough_nodes || !(1..=BRIEF_POINTS).contains(&boards.len()) {
        return Ok(false);
    }
    let fits = |kept: &ArrayReader| (kept.board.width(), kept.board.height()) == (width, height);
    let mut reader = match BRIEF_READER.take() {
        Some(kept) if fits(&kept) => kept,
        _ => Box::new(ArrayReader::new(width, height, &Budget::nodes(BRIEF_NODES))?),
    };
    let inputs = boards.chunks(width * height).zip(to_move);
    let mut jobs = inputs.zip(out.chunks_mut(planes.len() * width * height));
    let are_exact =
        py.detach(|| jobs.all(|((values, &side), out)| reader.write(values, side, &planes, out) == Ok(true)));
    BRIEF_READER.set(Some(reader));
    Ok(are_exact)
}

/// Reads each board on its own, and returns the indices of those whose planes are not exact.
#[pyfunction]
pub(crate) fn write_boards(
    py: Python<'_>,
    boards: PyReadonlyArray3<'_, i8>,
    to_move: PyReadonlyArray1<'_, i8>,
    mut out: PyReadwriteArray4<'_, i8>,
    names: Vec<PyBackedStr>,
    limits: Limits,
    threads: usize,
) -> PyResult<Vec<usize>> {
    let ((budget, cancel), planes) = (limits.budget()?, named(&names));
    let (height, width) = (boards.shape()[1], boards.shape()[2]);
    let (area, size) = (width * height, planes.len() * width * height);
    // A bad size is refused here, since there may be no chunk to meet it.
    Board::new(width, height).or_raise()?;
    // Several chunks a thread even out the hard boards.
    let length = boards.shape()[0].div_ceil(8 * threads).clamp(CHUNK, 16 * CHUNK);
    let (boards, to_move, out) = (boards.as_slice()?, to_move.as_slice()?, out.as_slice_mut()?);
    let write_chunk = |(chunk, out): (usize, &mut [i8])| {
        let (mut reader, mut unknown) = (ArrayReader::new(width, height, &budget)?, Vec::new());
        for (index, out) in
            (chunk * length..).zip(out.chunks_mut(size)).take_while(|_| !cancel.is_cancelled())
        {
            let written = reader.write(&boards[index * area..], to_move[index], &planes, out);
            let is_exact = written.map_err(|cause| input_error(format!("board {index}: {cause}")))?;
            unknown.extend((!is_exact).then_some(index));
        }
        Ok(unknown)
    };
    let chunks = out.chunks_mut(length * size).enumerate();
    work::interruptible(py, &cancel, || Ok(work::map(chunks, threads, &cancel, write_chunk)?.concat()))
}
