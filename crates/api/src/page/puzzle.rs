//! Attempts at a puzzle, and the composer's search.

use serde::{Deserialize, Serialize};
use stepladder_io::{ChoiceError, Notation};
use stepladder_ladder::compose::{Answer, Fault, Goal, Judgement, Progress, Puzzle, PuzzleError, Search};
use stepladder_ladder::{Colour, LadderError};
use stepladder_report::compose;
use stepladder_report::picture::target_stones;

use super::line::{self, DrawnLine};
use super::question::{Question, glance, no_ladder};
use super::spoiler::point_out;
use super::{Callout, Tone, named, sentence};
use crate::ask::{self, Course, PoseError, PuzzleQuestion};
use crate::reply::{Pair, Stones, is_false, pairs};
use crate::target::Known;
use crate::{Context, Refusal};

const COLOURS: [(&str, Colour); 2] = [("black", Colour::Black), ("white", Colour::White)];
/// The sentences count every answer, but nobody pages through more than these.
const MAX_ANSWERS: usize = 500;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleSetting {
    question: Question,
    goal: String,
    chooser: Option<String>,
    colours: Option<String>,
}

impl PuzzleSetting {
    pub(super) fn puzzle(&self, course: Option<Course>, context: &Context) -> Result<Puzzle, Refusal> {
        let colour = |setting, name: &Option<String>| {
            name.as_ref().map(|name| named(setting, name, &COLOURS)).transpose()
        };
        let (chooser, only) = (colour("chooser", &self.chooser)?, colour("colour", &self.colours)?);
        let position = self.question.position(context)?;
        let choice = self.question.choice(&position)?.for_player(&position);
        let question =
            PuzzleQuestion { chooser, only, course, ..PuzzleQuestion::new(choice, self.goal.parse()?) };
        let known = Known { ladders: None, kept: self.question.kept(&position, context)? };
        let posed = ask::puzzle_knowing(position, &question, known, &glance(context));
        posed.map(|posed| posed.puzzle).map_err(|error| match error {
            PoseError::NoLadder => no_ladder(),
            PoseError::Puzzle(PuzzleError::NoArea) => {
                Refusal::bad("there is no target area; paint one with the Area brush")
            }
            PoseError::Choice(ChoiceError::Ladder { cause: LadderError::NoSource, .. }) => Refusal::bad(
                "the Stepladder Game needs a whole source; put its squares back, or change the game to Go",
            ),
            other => other.into(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CheckRequest {
    puzzle: PuzzleSetting,
    attempt: Stones,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CheckReply {
    goal: String,
    /// The whole task, in sentences.
    task: String,
    /// Why the task, though it can be judged, is not fit to set.
    flaw: Option<&'static str>,
    is_stepladder: bool,
    /// Who makes the first move of the ladder.
    #[cfg_attr(test, ts(type = "Colour"))]
    starts: Colour,
    /// The stones to pick out.
    target: Vec<Pair>,
    /// Null if the budget ran out.
    met: Option<bool>,
    ruling: String,
    /// The rule behind the ruling, if it is one that surprises people.
    lesson: Option<&'static str>,
    lines: Vec<TitledLine>,
    /// Where the attempt goes wrong, on the first line.
    callouts: Vec<Callout>,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TitledLine {
    title: String,
    line: DrawnLine,
}

pub(crate) fn check(request: CheckRequest, context: &Context) -> Result<CheckReply, Refusal> {
    let (puzzle, attempt) = (request.puzzle.puzzle(None, context)?, request.attempt.answer());
    let judgement = puzzle.check(&attempt, &context.budget);
    let lines = lines(&judgement, context)?;
    let (callouts, lesson) = point_out(&puzzle, &judgement, lines.first().and_then(|first| first.line.tip()));
    let mut ruling = compose::ruling(&puzzle, &judgement, Notation::of(puzzle.ladder().board()));
    if changes_nothing(&puzzle, &attempt, &judgement, context) {
        ruling.push_str(" What you have added does not change this line.");
    }
    Ok(CheckReply {
        task: task(&puzzle),
        flaw: (puzzle.chooser().is_some() && exits(&puzzle) < 2)
            .then_some("A choice needs two exits. Tick another, or leave the choice to either player."),
        starts: puzzle.ladder().colour(puzzle.ladder().to_move()),
        is_stepladder: puzzle.ladder().source().is_some(),
        target: pairs(&target_stones(puzzle.ladder())),
        lesson,
        callouts,
        goal: compose::goal(&puzzle),
        met: (judgement.fault != Some(Fault::Unknown)).then_some(judgement.fault.is_none()),
        ruling,
        lines,
        extrapolated: judgement.reading.is_some_and(|(_, solution)| solution.is_extrapolated),
    })
}

/// Whether an attempt fails by the very line that the bare puzzle has.
fn changes_nothing(puzzle: &Puzzle, attempt: &Answer, judgement: &Judgement, context: &Context) -> bool {
    let line = |judgement: &Judgement| Some(judgement.reading.as_ref()?.1.play.as_ref()?.line.clone());
    let has_failed =
        attempt.size() > 0 && judgement.fault.as_ref().is_some_and(|fault| *fault != Fault::Unknown);
    has_failed
        && line(judgement)
            .is_some_and(|shown| Some(shown) == line(&puzzle.check(&Answer::default(), &glance(context))))
}

fn exits(puzzle: &Puzzle) -> usize {
    if let Goal::Exits(exits) = puzzle.goal() { exits.iter().count() } else { 0 }
}

fn task(puzzle: &Puzzle) -> String {
    let act = match puzzle.ladder().source() {
        Some(_) => "Colour as few squares of",
        None => "Add as few stones to",
    };
    let every = match exits(puzzle) {
        0 | 1 => "",
        2 => " Both must be possible with best play, and no other way.",
        _ => " Each of them must be possible with best play, and no other way.",
    };
    format!("{act} the shaded area as you can, so that {}.{every}", compose::goal(puzzle))
}

/// The line that shows the ruling, and then one for each other exit.
fn lines(judgement: &Judgement, context: &Context) -> Result<Vec<TitledLine>, Refusal> {
    let Some((ladder, solution)) = &judgement.reading else { return Ok(Vec::new()) };
    let Some(play) = &solution.play else { return Ok(Vec::new()) };
    let first = line::played_out(ladder, solution, context)?;
    let (taken, others): (Vec<_>, _) =
        judgement.exit_lines.iter().partition(|(exit, _)| first.exit == Some(exit.abbreviation()));
    let title = if judgement.fault.is_some() { "Spoiling line" } else { "Optimal line" };
    let heading = taken.first().map(|(exit, _)| format!(": {exit}")).unwrap_or_default();
    let mut lines = vec![TitledLine { title: format!("{title}{heading}"), line: first }];
    for (exit, points) in others.into_iter().filter(|(_, points)| *points != play.line) {
        let line = line::line(ladder, points, Some(*exit), context)?;
        lines.push(TitledLine { title: format!("Another line: {exit}"), line });
    }
    Ok(lines)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ComposeRequest {
    puzzle: PuzzleSetting,
    /// Asks only whether fewer stones than these would do. The reply then gives no answer away.
    smaller_than: Option<Stones>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum SearchReport {
    Progress(SearchProgress),
    Result(SearchResult),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SearchProgress {
    size: usize,
    done: usize,
    parts: usize,
    /// What the search has established, should it stop here.
    so_far: Vec<String>,
    /// As for a result.
    reach: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SearchResult {
    sentences: Vec<String>,
    tone: Tone,
    /// Empty when the search was only for whether an attempt is the smallest.
    answers: Vec<NamedAnswer>,
    /// Of two searches of a puzzle, the one that has established more has the greater.
    reach: usize,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NamedAnswer {
    #[serde(flatten)]
    stones: Stones,
    name: String,
}

pub(crate) fn compose(
    request: ComposeRequest,
    context: &Context,
    report: &mut dyn FnMut(SearchReport),
) -> Result<SearchReport, Refusal> {
    let puzzle = request.puzzle.puzzle(None, context)?;
    let notation = Notation::of(puzzle.ladder().board());
    let attempt = request.smaller_than.as_ref().map(Stones::answer);
    let search = Search::new(puzzle, &context.budget);
    let mut search = match &attempt {
        Some(attempt) => search.up_to(attempt.stones().count().saturating_sub(1)),
        None => search.finding_all(),
    };
    search.run(context.threads, |search| {
        let Progress { size, done, parts, .. } = search.progress();
        let so_far = compose::findings(search, notation);
        report(SearchReport::Progress(SearchProgress { size, done, parts, so_far, reach: reach(search) }));
    });

    let found = search.composition();
    let (mut sentences, tone, answers) = match &attempt {
        Some(attempt) => {
            let is_fewest = compose::is_fewest(attempt, &search).filter(|&is_fewest| is_fewest);
            (vec![compose::economy(attempt, &search)], Tone::of(is_fewest), &[][..])
        }
        None => {
            let is_solved = found.is_proven().then_some(found.minimum.is_some());
            (compose::findings(&search, notation), Tone::of(is_solved), &found.answers[..])
        }
    };
    sentences.extend((!found.is_finished).then(|| sentence(&context.why_stopped)));
    let named = |answer| NamedAnswer { stones: Stones::of(answer), name: compose::stones(answer, notation) };
    let answers = answers.iter().take(MAX_ANSWERS).map(named).collect();
    let (reach, extrapolated) = (reach(&search), found.is_extrapolated);
    Ok(SearchReport::Result(SearchResult { sentences, tone, answers, reach, extrapolated }))
}

/// Each size that is ruled out counts for more than finding an answer of the next, and then finishing.
fn reach(search: &Search) -> usize {
    let found = search.composition();
    3 * found.none_below + usize::from(found.minimum.is_some()) + usize::from(found.is_finished)
}
