//! A lesson in a stair game, and practice at it. Neither waits for a table of lengths.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use stepladder_report::stairs::{Attempt, Lesson, Marking};
use stepladder_stairs::{Move, Position, Rules};

use super::named;
use super::stairs::{MAX_STEPS, pair, position};
use crate::Refusal;

/// How many positions are dealt in search of one of the kind that is wanted.
const MAX_DEALS: usize = 2000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonRequest {
    steps: Vec<u64>,
    passing: bool,
    misere: bool,
    /// Whether to teach the method of couples instead.
    couples: bool,
    /// One of the post's examples of that method, from 1, in place of `steps`.
    #[cfg_attr(test, ts(optional))]
    example: Option<usize>,
}

pub(crate) fn lesson(request: LessonRequest) -> Result<Lesson, Refusal> {
    let rules = Rules::default().with_passing(request.passing).with_misere(request.misere);
    let teach = if request.couples { Lesson::of_couples } else { Lesson::new };
    let position = match request.example {
        Some(number) => Lesson::post_example(number)
            .ok_or_else(|| Refusal::bad(format!("the post has no example {number}")))?,
        None => position(request.steps)?,
    };
    Ok(teach(&position, rules)?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PracticeRequest {
    /// If there are none, `count` people are dealt on `height` steps, from `seed`.
    steps: Vec<u64>,
    count: u64,
    height: u64,
    seed: u64,
    passing: bool,
    misere: bool,
    /// `value` or `move`.
    ask: String,
    /// The value and then any worths or gaps; or the two steps of a move, or nothing if no move wins.
    answer: Option<Vec<u64>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PracticeReply {
    steps: Vec<u64>,
    legal: Vec<(u64, u64)>,
    rules: String,
    prompt: &'static str,
    marking: Option<Marking>,
}

pub(crate) fn practice(request: PracticeRequest) -> Result<PracticeReply, Refusal> {
    let rules = Rules::default().with_passing(request.passing).with_misere(request.misere);
    let asks_move = named("question", &request.ask, &[("value", false), ("move", true)])?;
    let position =
        if request.steps.is_empty() { deal(&request, rules, asks_move)? } else { position(request.steps)? };
    let attempt = request.answer.as_deref().map(|answer| match (asks_move, answer) {
        (false, [value, worths @ ..]) => Ok(Attempt::Value(*value, worths)),
        (false, []) => Err(Refusal::bad("the answer must be a value")),
        (true, &[from, to]) => Ok(Attempt::Move(Some(Move { from, to }))),
        (true, []) => Ok(Attempt::Move(None)),
        (true, _) => Err(Refusal::bad("a move must be two steps")),
    });
    Ok(PracticeReply {
        steps: position.steps().to_vec(),
        legal: position.legal_moves(rules).map(pair).collect(),
        rules: Lesson::rules(rules),
        prompt: if asks_move {
            "Find a winning move: press a person, and then a lower step."
        } else {
            "What is the value of this position?"
        },
        marking: attempt.transpose()?.map(|attempt| Marking::new(&position, rules, attempt)).transpose()?,
    })
}

/// One question in six about a move has no winning one. In misère, half of the rest turn on how it differs.
fn deal(request: &PracticeRequest, rules: Rules, asks_move: bool) -> Result<Position, Refusal> {
    let PracticeRequest { count, height, seed, .. } = *request;
    if height > MAX_STEPS {
        return Err(Refusal::too_large(format!("{height} steps are past the limit of {MAX_STEPS} steps")));
    }
    if !(1..height).contains(&count) {
        return Err(Refusal::bad(format!(
            "on {height} steps there must be from 1 to {} people",
            height.max(2) - 1
        )));
    }
    let mut rng = Rng::with_seed(seed);
    let (is_lost, differs) = (rng.u64(0..6) == 0, rng.bool() && rules.misere());
    let suits = |position: &Position| {
        let wins = position.winning_moves(rules);
        wins.is_empty() == is_lost && (!differs || wins != position.winning_moves(rules.with_misere(false)))
    };
    let mut dealt = Position::new(height - count..height)?;
    for _ in 0..MAX_DEALS {
        // Each step is taken with the chance that fills the rest evenly. Ranges of `u64` are alike on every machine.
        let mut left = count;
        let position = Position::new((0..height).filter(|step| {
            let is_taken = rng.u64(0..height - step) < left;
            left -= u64::from(is_taken);
            is_taken
        }))?;
        if position.is_over() {
            continue;
        }
        if !asks_move || suits(&position) {
            return Ok(position);
        }
        if position.mover_wins(rules) {
            dealt = position;
        }
    }
    Ok(dealt)
}
