//! The searches for a route, a longest ladder and new puzzles.

use std::ffi::CString;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use stepladder_api::ask::{Course, given_stones};
use stepladder_api::reply::{Designed, Proposed, to_json};
use stepladder_io::Notation;
use stepladder_ladder::compose::Effort;
use stepladder_ladder::{Budget, Cancel};
use stepladder_report::compose as report;

use crate::compose::Puzzle;
use crate::picture::Picture;
use crate::work::interruptible;
use crate::{OrRaise, refused};

pyo3::import_exception!(stepladder._errors, InputWarning);

/// How much work a search by chance does.
#[derive(FromPyObject)]
pub(crate) struct Work {
    seed: u64,
    rounds: Option<u64>,
    max_search_time: Option<f64>,
    threads: usize,
}

impl Work {
    /// Runs `search`, and throws `cancel` when the time is up.
    fn run<T>(
        &self,
        puzzle: &Puzzle,
        cancel: &Cancel,
        search: impl FnOnce(&Effort) -> T,
    ) -> PyResult<(Effort, T)> {
        let effort = Effort::new(self.threads).with_seed(self.seed).with_rounds(self.rounds);
        let effort = effort.with_max_stones(puzzle.max_stones);
        let Some(time) = self.max_search_time.map(Duration::try_from_secs_f64).transpose().or_raise()? else {
            return Ok((effort, search(&effort)));
        };
        thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            thread::Builder::new().spawn_scoped(scope, move || {
                if ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                    cancel.cancel();
                }
            })?;
            Ok((effort, search(&effort.until_cancelled())))
        })
    }
}

/// Where a ladder must go, by the names of the points.
#[derive(FromPyObject)]
pub(crate) struct NamedCourse {
    via: Vec<String>,
    ends_at: Option<String>,
    outline: Option<Vec<String>>,
}

impl NamedCourse {
    pub(crate) fn parse(&self, notation: Notation) -> PyResult<Option<Course>> {
        let points = |names: &[String]| {
            names.iter().map(|name| notation.parse(name).or_raise()).collect::<PyResult<Vec<_>>>()
        };
        let (end, stroke) =
            (points(self.ends_at.as_slice())?.pop(), self.outline.as_deref().map(points).transpose()?);
        Course::new(points(&self.via)?, end, stroke).or_raise()
    }
}

#[pyfunction]
pub(crate) fn design(
    py: Python<'_>,
    puzzle: Puzzle,
    course: NamedCourse,
    work: Work,
) -> PyResult<(String, Picture)> {
    let notation = Notation::of(&puzzle.question.position().board);
    let course = course.parse(notation)?;
    let (budget, cancel) = puzzle.question.limits.budget()?;
    let posed = interruptible(py, &cancel, || puzzle.posed(course, &budget))?;
    if let Some(warning) = report::crossing(&posed) {
        PyErr::warn(py, &py.get_type::<InputWarning>(), &CString::new(warning)?, 2)?;
    }
    interruptible(py, &cancel, || {
        let (effort, found) = work.run(&puzzle, &cancel, |effort| posed.design(effort, &budget, |_| {}))?;
        let mut caption = report::designed(&posed, &found, effort.max_stones, notation);
        let reply = to_json(&Designed::new(&posed, &found, &effort, Some(caption.join(" "))));
        let picture = found.best.as_ref().map_or_else(
            || report::question(&posed),
            |best| {
                caption.push(format!("Shown: {}.", report::stones(&best.answer, notation)));
                report::picture(
                    &posed,
                    &best.answer,
                    &posed.check(&best.answer, &Budget::nodes(budget.max_nodes())),
                )
            },
        );
        caption.push(format!("Goal: {}.", report::goal(&posed)));
        Ok((reply, puzzle.question.with_rules(picture.with_caption(caption), posed.ladder())))
    })
}

/// The reply, and the question picture of each puzzle.
#[pyfunction]
pub(crate) fn propose(
    py: Python<'_>,
    puzzle: Puzzle,
    given: usize,
    work: Work,
) -> PyResult<(String, Vec<Picture>)> {
    let (budget, cancel) = puzzle.question.limits.budget()?;
    interruptible(py, &cancel, || {
        let posed = puzzle.posed(None, &budget)?;
        let given = given_stones(&posed, given).map_err(refused)?;
        let (effort, found) =
            work.run(&puzzle, &cancel, |effort| posed.propose(given, effort, &budget, |_| {}))?;
        let pictures = found.puzzles.iter().map(|proposal| report::question(&proposal.puzzle).into());
        Ok((to_json(&Proposed::new(posed.goal(), &found.puzzles, &effort, found.rounds)), pictures.collect()))
    })
}
