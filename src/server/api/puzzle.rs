//! Attempts at a puzzle, and the composer's search.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use stepladder_formats::Notation;
use stepladder_formats::compose::{self, Task};
use stepladder_ladder::Colour;
use stepladder_ladder::compose::{Answer, Fault, Judgement, Puzzle, PuzzleError, Search};

use super::question::{Pair, Question, no_ladder};
use super::{Job, Refusal, line, named, sentence, tone};

const COLOURS: [(&str, Colour); 2] = [("black", Colour::Black), ("white", Colour::White)];
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// The sentences count every answer, but nobody pages through more than these.
const MAX_ANSWERS: usize = 500;

#[derive(Deserialize)]
struct Setting {
    question: Question,
    goal: String,
    chooser: Option<String>,
    colours: Option<String>,
}

impl Setting {
    fn puzzle(&self, job: &Job) -> Result<Puzzle, Refusal> {
        let colour = |setting, name: &Option<String>| {
            name.as_ref().map(|name| named(setting, name, &COLOURS)).transpose()
        };
        let task = Task::new(self.goal.parse()?).with_chooser(colour("chooser", &self.chooser)?);
        let task = task.with_only(colour("colour", &self.colours)?);
        let position = self.question.position(job)?;
        let ladder = self.question.ladder(&position, job)?.ok_or_else(no_ladder)?;
        task.puzzle(&position, ladder).map_err(|error| match error {
            PuzzleError::NoArea => Refusal::bad("there is no target area; paint one with the Area brush"),
            other => other.into(),
        })
    }
}

#[derive(Deserialize)]
struct Attempt {
    black: Vec<Pair>,
    white: Vec<Pair>,
}

impl Attempt {
    fn answer(&self) -> Answer {
        let colours = [(&self.black, Colour::Black), (&self.white, Colour::White)].into_iter();
        colours.flat_map(|(pairs, colour)| pairs.iter().map(move |pair| (pair.point(), colour))).collect()
    }
}

#[derive(Deserialize)]
pub(crate) struct Check {
    puzzle: Setting,
    attempt: Attempt,
}

pub(crate) fn check(request: Check, job: &Job) -> Result<Value, Refusal> {
    let (puzzle, attempt) = (request.puzzle.puzzle(job)?, request.attempt.answer());
    let judgement = puzzle.check(&attempt, &job.budget);
    Ok(json!({
        "goal": compose::goal(&puzzle),
        "met": (judgement.fault != Some(Fault::Unknown)).then_some(judgement.fault.is_none()),
        "ruling": compose::ruling(&puzzle, &judgement, Notation::of(puzzle.ladder().board())),
        "lines": lines(&judgement, job)?,
    }))
}

/// The line that shows the ruling, and then one for each other exit.
fn lines(judgement: &Judgement, job: &Job) -> Result<Vec<Value>, Refusal> {
    let Some((ladder, solution)) = &judgement.reading else { return Ok(Vec::new()) };
    let Some(play) = &solution.play else { return Ok(Vec::new()) };
    let first = line::of_solution(ladder, solution, job)?;
    let (taken, others): (Vec<_>, _) =
        judgement.exit_lines.iter().partition(|(exit, _)| first["exit"] == exit.abbreviation());
    let title = if judgement.fault.is_some() { "Spoiling line" } else { "Optimal line" };
    let heading = taken.first().map(|(exit, _)| format!(": {exit}")).unwrap_or_default();
    let mut lines = vec![json!({ "title": format!("{title}{heading}"), "line": first })];
    for (exit, points) in others.into_iter().filter(|(_, points)| *points != play.line) {
        let line = line::line(ladder, points, Some(*exit), job)?;
        lines.push(json!({ "title": format!("Another line: {exit}"), "line": line }));
    }
    Ok(lines)
}

#[derive(Deserialize)]
pub(crate) struct Compose {
    puzzle: Setting,
    /// Asks only whether fewer stones than these would do. The reply then gives no answer away.
    smaller_than: Option<Attempt>,
}

pub(crate) fn compose(request: Compose, job: &Job, report: &mut dyn FnMut(Value)) -> Result<Value, Refusal> {
    let puzzle = request.puzzle.puzzle(job)?;
    let notation = Notation::of(puzzle.ladder().board());
    let attempt = request.smaller_than.as_ref().map(Attempt::answer);
    let search = Search::new(puzzle, &job.budget);
    let mut search = match &attempt {
        Some(attempt) => search.up_to(attempt.stones().count().saturating_sub(1)),
        None => search.finding_all(),
    };
    let mut reported: Option<Instant> = None;
    search.run(job.limits.search_threads, |search| {
        if reported.is_none_or(|last| last.elapsed() >= REPORT_EVERY) {
            let progress = search.progress();
            report(json!({ "progress": { "size": progress.size, "done": progress.done, "parts": progress.parts } }));
            reported = Some(Instant::now());
        }
    });

    let found = search.composition();
    let (mut sentences, tone, answers) = match &attempt {
        Some(attempt) => {
            let is_fewest = compose::is_fewest(attempt, &search).filter(|&is_fewest| is_fewest);
            (vec![compose::economy(attempt, &search)], tone(is_fewest), &[][..])
        }
        None => {
            let is_solved = found.is_proven().then_some(found.minimum.is_some());
            (compose::findings(&search, notation), tone(is_solved), &found.answers[..])
        }
    };
    // Only the time limit stops a search whose client is still there to read this.
    if !found.is_finished {
        sentences
            .push(sentence(Refusal::too_slow("the search", job.limits.search_time, "--max-search-time").why));
    }
    let answers = answers.iter().take(MAX_ANSWERS).map(|answer| {
        let mut json = compose::answer_json(answer);
        json["name"] = compose::stones(answer, notation).into();
        json
    });
    Ok(json!({ "result": { "sentences": sentences, "tone": tone, "answers": answers.collect::<Value>() } }))
}
