//! The composer's search, to be run here or handed out in parts.

use pyo3::prelude::*;
use stepladder_api::ask::{self, Course, PuzzleQuestion};
use stepladder_api::puzzle_question;
use stepladder_api::reply::{Composed, to_json};
use stepladder_io::Notation;
use stepladder_io::puzzle::{Checkpoint, typed_attempt};
use stepladder_ladder::compose::{self, Part, PartResult};
use stepladder_ladder::{Budget, Cancel};
use stepladder_report::compose as report;
use stepladder_report::picture::Picture as Drawing;

use crate::design::NamedCourse;
use crate::picture::Picture;
use crate::question::LadderOptions;
use crate::work::interruptible;
use crate::{OrRaise, input_error};

#[derive(FromPyObject)]
pub(crate) struct Puzzle {
    pub(crate) question: LadderOptions,
    goal: String,
    area: Option<String>,
    chooser: Option<String>,
    colours: String,
    pub(crate) max_stones: Option<usize>,
    find_all: bool,
}

impl Puzzle {
    pub(crate) fn posed(&self, course: Option<Course>, budget: &Budget) -> PyResult<compose::Puzzle> {
        let (choice, goal) = (self.question.choice()?, self.goal.parse().or_raise()?);
        let question =
            puzzle_question(choice, goal, self.chooser.as_deref(), Some(&self.colours)).or_raise()?;
        let question = PuzzleQuestion { area: self.area.clone(), course, ..question };
        Ok(ask::puzzle(self.question.position().clone(), &question, budget).or_raise()?.puzzle)
    }

    fn search(&self, budget: &Budget) -> PyResult<compose::Search> {
        let puzzle = self.posed(None, budget)?;
        if puzzle.goal() == compose::Goal::Longest {
            return Err(input_error("compose finds the fewest stones; for the longest ladder, call design"));
        }
        let search = compose::Search::new(puzzle, budget).up_to(self.max_stones.unwrap_or(usize::MAX));
        Ok(if self.find_all { search.finding_all() } else { search })
    }
}

/// Judges an `attempt`, which is in words.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    puzzle: Puzzle,
    attempt: &str,
    course: NamedCourse,
    threads: usize,
) -> PyResult<(String, Picture)> {
    let (budget, cancel) = puzzle.question.limits.budget()?;
    let notation = Notation::of(&puzzle.question.position().board);
    let (attempt, course) = (typed_attempt(attempt, notation).or_raise()?, course.parse(notation)?);
    interruptible(py, &cancel, || {
        let posed = puzzle.posed(course, &budget)?;
        let answer = ask::check(&posed, attempt, &budget, |most| {
            let most = puzzle.max_stones.unwrap_or(most).min(most);
            let mut search = compose::Search::new(posed.clone(), &budget).up_to(most);
            search.run(threads, |_| {});
            search
        });
        let picture = answer.picture([format!("Goal: {}.", report::goal(&posed))]);
        Ok((to_json(&answer.reply()), puzzle.question.with_rules(picture, posed.ladder())))
    })
}

/// Once interrupted, it can only be saved.
#[pyclass(module = "stepladder._native")]
pub(crate) struct Search {
    search: compose::Search,
    question: LadderOptions,
    budget: Budget,
    cancel: Cancel,
}

#[pymethods]
impl Search {
    #[new]
    fn new(py: Python<'_>, puzzle: Puzzle) -> PyResult<Self> {
        let (budget, cancel) = puzzle.question.limits.budget()?;
        let search = interruptible(py, &cancel, || puzzle.search(&budget))?;
        Ok(Self { search, question: puzzle.question, budget, cancel })
    }

    /// The stone that was chosen, so that no worker need choose again.
    fn target(&self) -> String {
        self.search.puzzle().ladder().target().to_string()
    }

    /// Runs to the end. Whenever `saver.is_due()`, a checkpoint goes to `saver.save`.
    fn run(&mut self, py: Python<'_>, threads: usize, saver: Option<Py<PyAny>>) -> PyResult<()> {
        let Self { search, cancel, .. } = self;
        interruptible(py, cancel, || {
            let mut saved = Ok(());
            search.run(threads, |search| {
                if let (Some(saver), Ok(())) = (&saver, &saved) {
                    saved =
                        Python::attach(|py| offer(saver.bind(py), search)).inspect_err(|_| cancel.cancel());
                }
            });
            saved
        })
    }

    /// The parts that wait for a result, each as JSON.
    fn pending(&mut self, py: Python<'_>) -> PyResult<Vec<String>> {
        let Self { search, cancel, .. } = self;
        interruptible(py, cancel, || {
            search.pending().iter().map(|p| serde_json::to_string(p).or_raise()).collect()
        })
    }

    fn explore(&self, py: Python<'_>, parts: Vec<String>) -> PyResult<String> {
        interruptible(py, &self.cancel, || {
            let parts: Result<Vec<Part>, _> = parts.iter().map(|part| serde_json::from_str(part)).collect();
            serde_json::to_string(&self.search.explore(&parts.or_raise()?).or_raise()?).or_raise()
        })
    }

    /// Takes in what `explore` returned, and says whether that finished the search.
    fn record(&mut self, results: &str) -> PyResult<bool> {
        let results: Vec<PartResult> = serde_json::from_str(results).or_raise()?;
        results.into_iter().try_for_each(|result| self.search.record(result)).or_raise()?;
        Ok(self.search.composition().is_finished)
    }

    fn checkpoint(&self) -> Vec<u8> {
        Checkpoint::of(&self.search).to_bytes()
    }

    fn resume(&mut self, checkpoint: &[u8]) -> PyResult<()> {
        self.search =
            Checkpoint::parse(checkpoint).and_then(|saved| saved.resume(self.search.clone())).or_raise()?;
        Ok(())
    }

    fn report(&self, py: Python<'_>) -> PyResult<(String, Picture)> {
        interruptible(py, &self.cancel, || {
            let (puzzle, found) = (self.search.puzzle(), self.search.composition());
            let notation = Notation::of(puzzle.ladder().board());
            let mut caption = report::findings(&self.search, notation);
            let reply = to_json(&Composed::new(&self.search, Some(caption.join(" "))));
            let picture = match found.answers.first() {
                Some(answer) => {
                    caption.push(format!("Shown: {}.", report::stones(answer, notation)));
                    report::picture(puzzle, answer, &puzzle.check(answer, &self.budget))
                }
                None => Drawing::of_ladder(puzzle.ladder()).with_area(puzzle.area()),
            };
            caption.push(format!("Goal: {}.", report::goal(puzzle)));
            Ok((reply, self.question.with_rules(picture.with_caption(caption), puzzle.ladder())))
        })
    }
}

fn offer(saver: &Bound<'_, PyAny>, search: &compose::Search) -> PyResult<()> {
    if saver.call_method0("is_due")?.is_truthy()? {
        saver.call_method1("save", (Checkpoint::of(search).to_bytes(),))?;
    }
    Ok(())
}
