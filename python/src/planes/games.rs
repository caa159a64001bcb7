//! The planes of every position of some games.

use std::ops::Range;

use numpy::{PyReadwriteArray1, PyReadwriteArray3, PyReadwriteArray4, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use stepladder_ladder::planes::{Plane, PlaneError, PlaneReader};
use stepladder_ladder::{Action, Board, Budget, Colour, Point};

use super::{CHUNK, named};
use crate::files::Line;
use crate::work::{self, Limits};
use crate::{OrRaise, input_error};

fn value(colour: Colour) -> i8 {
    if colour == Colour::Black { 1 } else { -1 }
}

/// Consecutive positions of one game, and where they go.
struct Stretch<'a> {
    name: &'a str,
    line: &'a stepladder_io::Line,
    /// The numbers of moves that lead to them.
    moves: Range<usize>,
    /// The index of the first among the positions of all the games.
    first: usize,
    boards: &'a mut [i8],
    to_move: &'a mut [i8],
    out: &'a mut [i8],
}

impl Stretch<'_> {
    fn write(self, planes: &[Plane], budget: &Budget) -> PyResult<Vec<usize>> {
        let Self { name, line, moves, first, boards, to_move, out } = self;
        let start = line.record().start();
        let mut follower =
            Follower::new(start, budget).map_err(|cause| input_error(format!("{name}: {cause}")))?;
        let (area, mut unknown) = (start.width() * start.height(), Vec::new());
        let mut actions = line.record().actions().iter().copied();
        for number in (0..moves.end).take_while(|_| !budget.is_cancelled()) {
            let next = follower.set_up(&mut actions)?;
            if let Some(slot) = number.checked_sub(moves.start) {
                let mover = match next {
                    Some(Action::Play(colour, _) | Action::Pass(colour)) => colour,
                    _ => line.end().to_move.unwrap_or(Colour::Black),
                };
                to_move[slot] = value(mover);
                boards[slot * area..][..area].copy_from_slice(&follower.values);
                let written = follower.reader.write(
                    planes,
                    mover,
                    &mut out[slot * planes.len() * area..][..planes.len() * area],
                );
                let is_exact =
                    written.map_err(|cause| input_error(format!("{name}, move {number}: {cause}")))?;
                unknown.extend((!is_exact).then_some(first + slot));
            }
            next.into_iter().try_for_each(|action| follower.apply(action))?;
        }
        Ok(unknown)
    }
}

/// A reader, and its board as the values of an array.
struct Follower {
    reader: PlaneReader,
    values: Vec<i8>,
    width: i32,
    /// The points that may have changed.
    suspects: Vec<Point>,
}

impl Follower {
    fn new(start: &Board, budget: &Budget) -> Result<Self, PlaneError> {
        let values = start.points().map(|point| start.get(point).map_or(0, value)).collect();
        Ok(Self {
            reader: PlaneReader::new(start, budget)?,
            values,
            width: start.width() as i32,
            suspects: Vec::new(),
        })
    }

    /// Whatever an action changes is joined to its point, so the rest of the board is not looked at.
    fn apply(&mut self, action: Action) -> PyResult<()> {
        self.reader.apply(action).or_raise()?;
        if let Action::Play(_, point) | Action::Set(point, _) = action {
            self.copy(point);
            self.suspects.extend(point.neighbours());
        }
        while let Some(point) = self.suspects.pop() {
            if self.copy(point) {
                self.suspects.extend(point.neighbours());
            }
        }
        Ok(())
    }

    /// Brings the value of `point` up to date, and says whether it changed.
    fn copy(&mut self, point: Point) -> bool {
        let index =
            (0..self.width).contains(&point.col).then_some((point.row * self.width + point.col) as usize);
        let now = self.reader.stone(point).map_or(0, value);
        index
            .and_then(|index| self.values.get_mut(index))
            .is_some_and(|old| std::mem::replace(old, now) != now)
    }

    /// Carries out the actions before the next move, and returns that.
    fn set_up(&mut self, actions: impl Iterator<Item = Action>) -> PyResult<Option<Action>> {
        for action in actions {
            if !matches!(action, Action::Set(..)) {
                return Ok(Some(action));
            }
            self.apply(action)?;
        }
        Ok(None)
    }
}

type GameArrays<'py> = (PyReadwriteArray3<'py, i8>, PyReadwriteArray1<'py, i8>, PyReadwriteArray4<'py, i8>);

/// Fills in the boards, the sides to move and the planes of every position of the named games, which are of one
/// size. It returns the indices of the positions whose planes are not exact.
#[pyfunction]
pub(crate) fn write_games(
    py: Python<'_>,
    games: Vec<(String, Py<Line>)>,
    mut arrays: GameArrays<'_>,
    names: Vec<PyBackedStr>,
    limits: Limits,
    threads: usize,
) -> PyResult<Vec<usize>> {
    let ((budget, cancel), planes) = (limits.budget()?, named(&names));
    let (total, area) = (arrays.0.shape()[0], arrays.0.shape()[1] * arrays.0.shape()[2]);
    let (mut boards, mut to_move, mut out) =
        (arrays.0.as_slice_mut()?, arrays.1.as_slice_mut()?, arrays.2.as_slice_mut()?);
    // A game is divided only where threads would otherwise idle, since each stretch replays it from the start.
    let longest = total.div_ceil(threads).max(CHUNK);
    let mut stretches = Vec::new();
    for (name, line) in &games {
        let (line, first) = (&line.get().0, total - to_move.len());
        let positions = line.record().move_count() + 1;
        for moves in (0..positions).step_by(longest).map(|from| from..positions.min(from + longest)) {
            let count = moves.len();
            let (boards, to_move) = (take(&mut boards, count * area), take(&mut to_move, count));
            let out = take(&mut out, count * planes.len() * area);
            stretches.push(Stretch { name, line, first: first + moves.start, moves, boards, to_move, out });
        }
    }
    work::interruptible(py, &cancel, || {
        Ok(work::map(stretches.into_iter(), threads, &cancel, |stretch| stretch.write(&planes, &budget))?
            .concat())
    })
}

/// The number of moves, the row and the column for each position of `line` in which a ko was just taken.
#[pyfunction]
pub(crate) fn ko_points(line: &Line) -> PyResult<Vec<(usize, i32, i32)>> {
    let record = line.0.record();
    let (mut board, mut moves, mut ko, mut found) = (record.start().clone(), 0, None, Vec::new());
    for &action in record.actions() {
        let (mover, next_ko) = match action {
            Action::Set(point, stone) => (None, board.set(point, stone).map(|()| None).or_raise()?),
            Action::Pass(colour) => (Some(colour), None),
            Action::Play(colour, point) => (Some(colour), board.play(colour, point).or_raise()?.ko),
        };
        found.extend(ko.filter(|_| mover.is_some()));
        moves += usize::from(mover.is_some());
        ko = next_ko.map(|point| (moves, point.row, point.col));
    }
    found.extend(ko);
    Ok(found)
}

fn take<'a>(rest: &mut &'a mut [i8], length: usize) -> &'a mut [i8] {
    rest.split_off_mut(..length).expect("the arrays were made for these games")
}
