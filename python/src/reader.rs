//! The incremental reader. Most of its answers take microseconds, so it first tries each in the caller's thread.

use numpy::PyReadwriteArray3;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use stepladder_api::setting;
use stepladder_io::{GivenMove, Notation};
use stepladder_ladder::planes::PlaneWriter;
use stepladder_ladder::{self as ladder, Budget, Colour, KoRule, Reading, Verdict};

use crate::files::{NamedMove, Position};
use crate::work::{Limits, interruptible};
use crate::{OrRaise, input_error, planes};

/// Ctrl-C is not heard in the caller's thread. So a ladder gets only these nodes there, on a board of only so many points.
const QUICK_NODES: u64 = 5_000;
const QUICK_AREA: usize = 1_000;

/// The target, its colour, who moves first, and the verdict.
type ReadingFacts = ((i32, i32), &'static str, &'static str, String);

#[pyclass(module = "stepladder._native")]
pub(crate) struct Reader {
    /// Between calls it has the `quick` budget.
    reader: ladder::Reader,
    writer: PlaneWriter,
    start: Py<Position>,
    /// Each has its player.
    moves: Vec<GivenMove>,
    limits: Limits,
    quick: Budget,
}

impl Reader {
    fn start(&self) -> &stepladder_io::Position {
        &self.start.get().position
    }

    fn mover(&self) -> Colour {
        let last = self.moves.last().and_then(|last| last.player);
        last.map(Colour::opponent).or(self.start().to_move).unwrap_or(Colour::Black)
    }

    /// What `read` finds. If the quick budget leaves that unsettled, it reads again on another thread.
    fn read<T: Send>(
        &mut self,
        py: Python<'_>,
        mut read: impl FnMut(&mut ladder::Reader, &mut PlaneWriter) -> PyResult<T> + Send,
        is_settled: fn(&T) -> bool,
    ) -> PyResult<T> {
        let board = &self.start().board;
        if board.width() * board.height() <= QUICK_AREA {
            let found = read(&mut self.reader, &mut self.writer)?;
            if is_settled(&found) {
                return Ok(found);
            }
        }
        let (budget, cancel) = self.limits.budget()?;
        self.reader.set_budget(&budget);
        let found = interruptible(py, &cancel, || read(&mut self.reader, &mut self.writer));
        self.reader.set_budget(&self.quick);
        found
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(start: Py<Position>, ko_rule: Option<&str>, limits: Limits) -> PyResult<Self> {
        let (position, budget) = (&start.get().position, limits.budget()?.0);
        let quick = budget.clone().with_nodes(budget.max_nodes().min(QUICK_NODES));
        let ko_rule = setting("ko_rule", ko_rule).or_raise()?.unwrap_or(KoRule::Simple);
        let reader = ladder::Reader::new(&position.board, ko_rule).with_budget(&quick);
        let reader =
            position.ko.into_iter().fold(reader, |reader, (banned, point)| reader.with_ko(banned, point));
        Ok(Self {
            reader,
            writer: PlaneWriter::new(&position.board),
            start,
            moves: Vec::new(),
            limits,
            quick,
        })
    }

    fn play(&mut self, named: NamedMove) -> PyResult<()> {
        let notation = Notation::of(&self.start().board);
        let GivenMove { player, point } = named.given(notation).or_raise()?;
        let colour = player.unwrap_or(self.mover());
        match point {
            Some(point) => {
                let illegal = |cause| input_error(format!("{}: {cause}", notation.name(point)));
                self.reader.play(colour, point).map_err(illegal)?;
            }
            None => self.reader.pass(colour),
        }
        self.moves.push(GivenMove { player: Some(colour), point });
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.moves.pop();
        self.reader.undo()
    }

    fn to_move(&self) -> &'static str {
        self.mover().name()
    }

    /// `None` if no move has been played.
    fn position(&self, py: Python<'_>) -> PyResult<Option<Position>> {
        (!self.moves.is_empty()).then(|| self.start.get().after(py, &self.moves)).transpose()
    }

    fn ladders(&mut self, py: Python<'_>) -> PyResult<Vec<ReadingFacts>> {
        let is_settled = |all: &Vec<Reading>| all.iter().all(|it| it.verdict != Verdict::Unknown);
        let mut all = self.read(py, |reader, _| Ok(reader.ladders().to_vec()), is_settled)?;
        all.sort_unstable_by_key(|it| (it.target.row, it.target.col));
        let facts = |it: &Reading| {
            ((it.target.col, it.target.row), it.colour.name(), it.to_move.name(), it.verdict.to_string())
        };
        Ok(all.iter().map(facts).collect())
    }

    fn verdict(&mut self, py: Python<'_>, at: &str, to_move: &str) -> PyResult<String> {
        let notation = Notation::of(&self.start().board);
        let target = notation.parse(at).or_raise()?;
        if self.reader.stone(target).is_none() {
            return Err(input_error(format!("there is no stone at {}", notation.name(target))));
        }
        let role = to_move.parse().map_err(|cause| input_error(format!("to_move={to_move:?}: {cause}")))?;
        let verdict =
            self.read(py, |reader, _| reader.verdict(target, role).or_raise(), |it| *it != Verdict::Unknown);
        Ok(verdict?.to_string())
    }

    /// Fills `out` with the planes of these names, and says whether they are exact.
    fn write(
        &mut self,
        py: Python<'_>,
        names: Vec<PyBackedStr>,
        to_move: Option<&str>,
        mut out: PyReadwriteArray3<'_, i8>,
    ) -> PyResult<bool> {
        let planes = planes::named(&names);
        let (mover, out) =
            (setting("to_move", to_move).or_raise()?.unwrap_or(self.mover()), out.as_slice_mut()?);
        self.read(
            py,
            |reader, writer| writer.write(reader, &planes, mover, out).or_raise(),
            |&is_exact| is_exact,
        )
    }
}
