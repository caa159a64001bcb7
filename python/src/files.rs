//! From a Python file to games, lines and positions.

use std::error::Error;
use std::io::{self, Read};
use std::sync::Mutex;

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyType};
use stepladder_api::reply::{PositionFacts, to_json};
use stepladder_api::setting;
use stepladder_io::{Encoding, Fault, GivenMove, Notation, ReadError, Remedy, parse_edges};
use stepladder_ladder::{Action, Board, Colour, KoRule, Point, Reader, Record};
use stepladder_report::picture;

use crate::picture::Picture;
use crate::{OrRaise, input_error, planes};

/// A binary file of Python's.
struct File(Py<PyAny>);

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python<'_>| -> PyResult<usize> {
            py.check_signals()?;
            let bytes = self.0.bind(py).call_method1("read", (buffer.len(),))?.cast_into::<PyBytes>()?;
            Ok(bytes.as_bytes().read(buffer)?)
        };
        Python::attach(read).map_err(io::Error::other)
    }
}

/// Whatever the file itself raised is raised again.
fn raised(py: Python<'_>, error: ReadError) -> PyErr {
    let cause = if let Fault::Io(cause) = error.fault() { cause.get_ref() } else { None };
    match cause.and_then(|cause| cause.downcast_ref::<PyErr>()) {
        Some(exception) => exception.clone_ref(py),
        None => match error.remedy() {
            Some(it @ Remedy::NameEncoding) => input_error(format!("{error}{} with encoding=", it.advice())),
            Some(it @ Remedy::NameUtf16) => {
                input_error(format!("{error}{} with encoding='utf-16le'", it.advice()))
            }
            _ => input_error(error),
        },
    }
}

pub(crate) fn named_encoding(name: Option<&str>) -> PyResult<Option<Encoding>> {
    let parse = |name: &str| name.parse().map_err(|error| input_error(format!("encoding={name:?}: {error}")));
    name.map(parse).transpose()
}

/// The games of a file, read one at a time.
#[pyclass(frozen, module = "stepladder._native")]
pub(crate) struct Games {
    games: Mutex<stepladder_io::Games<Box<dyn Read + Send>>>,
    #[pyo3(get)]
    is_sgf: bool,
}

impl Games {
    fn next(&self, py: Python<'_>) -> PyResult<Option<Result<stepladder_io::Game, ReadError>>> {
        Ok(self.games.lock_py_attached(py).or_raise()?.next())
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python<'_>, file: Py<PyAny>, encoding: Option<&str>) -> PyResult<Self> {
        let file = stepladder_io::transcoded(File(file), named_encoding(encoding)?);
        let games = py.detach(|| stepladder_io::Games::new(file)).map_err(|error| raised(py, error))?;
        Ok(Self { is_sgf: games.is_sgf(), games: Mutex::new(games) })
    }

    /// The next game's line, what is known of the game as JSON, and the warnings.
    fn read(&self, py: Python<'_>, variation: usize) -> PyResult<Option<(Line, String, Vec<String>)>> {
        let Some(game) = self.next(py)? else { return Ok(None) };
        let game = game.map_err(|error| raised(py, error))?;
        let (line, info) = (game.variation(variation).or_raise()?, game.variation_info(variation));
        let warnings = line.warnings().iter().map(ToString::to_string).collect();
        Ok(Some((Line(line), to_json(&info), warnings)))
    }

    /// The place, as JSON, and the text of the games in about the next `size` bytes of a collection.
    fn share(&self, py: Python<'_>, size: usize) -> PyResult<Option<(String, Vec<u8>)>> {
        let share = self.games.lock_py_attached(py).or_raise()?.next_share(size);
        Ok(share.map(|(share, text)| (to_json(&share), text)))
    }

    fn join_diagrams(&self, py: Python<'_>) -> PyResult<()> {
        self.games.lock_py_attached(py).or_raise()?.join_diagrams();
        Ok(())
    }

    /// Passes over the next game, good or bad, and says whether there was one.
    fn skip(&self, py: Python<'_>) -> PyResult<bool> {
        match self.next(py)? {
            Some(Err(error)) if matches!(error.fault(), Fault::Io(_)) => Err(raised(py, error)),
            game => Ok(game.is_some()),
        }
    }
}

#[pyclass(frozen, eq, module = "stepladder._native")]
pub(crate) struct Line(pub(crate) stepladder_io::Line);

/// Warnings are not stored, so they must not tell a line from its copy.
impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_stored() == other.0.to_stored()
    }
}

#[pymethods]
impl Line {
    #[new]
    fn new(stored: &str) -> PyResult<Self> {
        stepladder_io::Line::from_stored(stored).map(Self).or_raise()
    }

    #[staticmethod]
    fn of_board(board: PyReadonlyArray2<'_, i8>, ko_point: Option<&str>) -> PyResult<Self> {
        let board = planes::board(board.shape()[1], board.shape()[0], board.as_slice()?).or_raise()?;
        let ko = ko_point.map(|name| ko_ban(&board, name)).transpose()?;
        let line = stepladder_io::Line::from(Record::new(board));
        Ok(Self(ko.into_iter().fold(line, |line, (banned, point)| line.with_ko(banned, point))))
    }

    /// The line's start, and then `moves`.
    fn with_moves(&self, moves: Vec<NamedMove>) -> PyResult<Self> {
        let notation = Notation::of(self.0.record().start());
        let given = (1..).zip(&moves).map(|(number, named): (usize, _)| {
            named.given(notation).map_err(|cause| input_error(format!("move {number}: {cause}")))
        });
        self.0.continued(0, &given.collect::<PyResult<Vec<_>>>()?).map(Self).or_raise()
    }

    /// Who made each move, and where unless it is a pass.
    fn moves(&self) -> Vec<(&'static str, Option<(i32, i32)>)> {
        let of = |action: &Action| match *action {
            Action::Play(colour, point) => Some((colour.name(), Some((point.col, point.row)))),
            Action::Pass(colour) => Some((colour.name(), None)),
            Action::Set(..) => None,
        };
        self.0.record().actions().iter().filter_map(of).collect()
    }

    fn is_problem(&self) -> bool {
        self.0.problem().is_some()
    }

    /// The moves, the rows and the columns.
    fn shape(&self) -> (usize, usize, usize) {
        let record = self.0.record();
        (record.move_count(), record.start().height(), record.start().width())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_stored(),))
    }
}

/// The one side that could retake a ko at the point called `name`, and that point.
fn ko_ban(board: &Board, name: &str) -> PyResult<(Colour, Point)> {
    let (notation, mut reader) = (Notation::of(board), Reader::new(board, KoRule::Simple));
    let point = notation.parse(name).or_raise()?;
    let banned = [Colour::Black, Colour::White].into_iter().find(|&colour| reader.set_ko(colour, point));
    let no_ko =
        || input_error(format!("ko_point is {}, but no stone there would retake a ko", notation.name(point)));
    Ok((banned.ok_or_else(no_ko)?, point))
}

/// Who moves, if that is said, and the name of the point unless it is a pass.
#[derive(FromPyObject)]
pub(crate) struct NamedMove(Option<String>, Option<String>);

impl NamedMove {
    pub(crate) fn given(&self, notation: Notation) -> Result<GivenMove, Box<dyn Error>> {
        let point = self.1.as_deref().map(|name| notation.parse(name)).transpose()?;
        Ok(GivenMove { player: setting("player", self.0.as_deref())?, point })
    }
}

type Origin = (Py<Line>, usize, Option<String>);

#[pyclass(frozen, module = "stepladder._native")]
pub(crate) struct Position {
    pub(crate) position: stepladder_io::Position,
    origin: Origin,
}

impl Position {
    /// The position after `moves` more.
    pub(crate) fn after(&self, py: Python<'_>, moves: &[GivenMove]) -> PyResult<Self> {
        let (line, played, edges) = &self.origin;
        let line = Line(line.get().0.continued(*played, moves).or_raise()?);
        Self::new(Py::new(py, line)?, played + moves.len(), edges.clone())
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(line: Py<Line>, moves: usize, edges: Option<String>) -> PyResult<Self> {
        let stated = edges.as_deref().map(parse_edges).transpose().or_raise()?;
        let position = stated
            .into_iter()
            .fold(line.get().0.after(moves).or_raise()?, stepladder_io::Position::with_edges);
        Ok(Self { position, origin: (line, moves, edges) })
    }

    fn json(&self) -> String {
        to_json(&PositionFacts::of(&self.position))
    }

    fn name(&self, col: i32, row: i32) -> String {
        Notation::of(&self.position.board).name(Point::new(col, row))
    }

    fn picture(&self) -> Picture {
        picture::Picture::of_position(&self.position).into()
    }

    fn plane_picture(&self, ones: Vec<(i32, i32)>, unknown: Vec<(i32, i32)>, caption: String) -> Picture {
        let [ones, unknown]: [Vec<_>; 2] =
            [ones, unknown].map(|pairs| pairs.into_iter().map(|(col, row)| Point::new(col, row)).collect());
        picture::Picture::of_plane(self.position.board.clone(), &ones, &unknown)
            .with_caption([caption])
            .into()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Origin) {
        let (line, moves, edges) = &self.origin;
        (py.get_type::<Self>(), (line.clone_ref(py), *moves, edges.clone()))
    }
}
