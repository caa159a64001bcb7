//! A stair game against perfect play. The page sends the whole game each time.

use serde::{Deserialize, Serialize};
use stepladder_report::stairs::{Lesson, explanation};
use stepladder_report::stairs::{move_cost, move_result};
use stepladder_stairs::{Analysis, BestPlay, Move, Numbering, Position, Rules};

use super::{Remark, named};
use crate::{Context, Refusal};

/// As many as the page draws. Every legal move is listed, so there must be a limit.
pub(super) const MAX_STEPS: u64 = 64;
/// The positions in a table of lengths that is filled with no wait to speak of. A turn fills four.
const MAX_BRISK_TABLE: f64 = 500_000.0;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StairsRequest {
    people: Vec<u64>,
    passing: bool,
    misere: bool,
    /// `you` or `computer`; null while the people are being arranged.
    first: Option<String>,
    #[serde(default)]
    moves: Vec<(u64, u64)>,
    /// The page has the costs of this many moves already.
    #[serde(default)]
    costs_from: usize,
    /// This many moves were made before the rules last changed. They may pass, and have no cost.
    #[serde(default)]
    since: usize,
    #[serde(default)]
    explain: bool,
    /// Whether to do without lengths where they would be slow. The moves still win whenever any does.
    #[serde(default)]
    brisk: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StairsReply {
    steps: Vec<u64>,
    moves: Vec<StairMove>,
    legal: Vec<(u64, u64)>,
    won: Option<bool>,
    status: &'static str,
    rules: String,
    hint: StairAdvice,
    explanation: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StairMove {
    from: u64,
    to: u64,
    name: String,
    yours: bool,
    cost: Option<Remark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StairAdvice {
    r#move: Option<(u64, u64)>,
    sentence: String,
}

pub(crate) fn stairs(request: StairsRequest, context: &Context) -> Result<StairsReply, Refusal> {
    let mut position = position(request.people)?;
    let rules = Rules::default().with_passing(request.passing).with_misere(request.misere);
    let first = request.first.as_deref().unwrap_or("you");
    let mut is_yours = named("first player", first, &[("you", true), ("computer", false)])?;
    let skips_table =
        |position: &Position| request.brisk && rules.passing() && table_size(position) > MAX_BRISK_TABLE;
    // The move to play, and whether lengths chose it.
    let chosen = |best: BestPlay| (best.first_move, best.length.is_some());
    let choose = |position: &Position| {
        if skips_table(position) {
            (plain_move(position, rules), false)
        } else {
            chosen(position.best_play(rules))
        }
    };
    let mut given = request.moves.into_iter().map(|(from, to)| Move { from, to });
    let mut moves = Vec::new();
    while let Some(step) = given.next().or_else(|| if is_yours { None } else { choose(&position).0 }) {
        context.check_cancelled()?;
        let before = position.clone();
        let is_earlier = moves.len() < request.since;
        position.play(if is_earlier { rules.with_passing(true) } else { rules }, step)?;
        let cost = (is_yours && !is_earlier && moves.len() >= request.costs_from).then(|| {
            let is_blunder = before.mover_wins(rules) && position.mover_wins(rules);
            let text = if skips_table(&before) {
                move_result(&before, &position, rules).to_owned()
            } else {
                move_cost(&before, &position, rules)
            };
            let is_optimal = text == "optimal";
            Remark::new(text, is_optimal, is_blunder)
        });
        let Move { from, to } = step;
        moves.push(StairMove { from, to, name: format!("{from}→{to}"), yours: is_yours, cost });
        is_yours = !is_yours;
    }

    context.check_cancelled()?;
    let analysis = request.explain.then(|| Analysis::new(position.clone(), rules));
    let (best, is_exact) =
        analysis.as_ref().map_or_else(|| choose(&position), |known| chosen(known.best_play));
    let mover_wins = position.mover_wins(rules);
    let won = position.is_over().then_some(mover_wins == is_yours);
    let status = match (won, is_yours) {
        (None, _) => "Choose a person, and then a lower step.",
        _ if moves.is_empty() => "Everyone is at the bottom already.",
        (_, true) => "The computer made the last move.",
        (_, false) => "You made the last move.",
    };
    Ok(StairsReply {
        steps: position.steps().to_vec(),
        moves,
        legal: position.legal_moves(rules).map(pair).collect(),
        won,
        status,
        rules: Lesson::rules(rules),
        hint: StairAdvice { r#move: best.map(pair), sentence: advice(best, mover_wins, is_exact) },
        explanation: analysis.map(|analysis| explanation(&analysis, Numbering::FromZero)).transpose()?,
    })
}

pub(super) fn position(steps: Vec<u64>) -> Result<Position, Refusal> {
    if let Some(step) = steps.iter().find(|&&step| step >= MAX_STEPS) {
        return Err(Refusal::too_large(format!("step {step} is past the limit of {MAX_STEPS} steps")));
    }
    Ok(Position::new(steps)?)
}

/// The ways to put the people who can still move on the steps up to the highest.
fn table_size(position: &Position) -> f64 {
    let steps = position.steps();
    let movers = steps.iter().zip(0..).filter(|&(&step, home)| step != home).count();
    let vacant = steps.last().map_or(0, |top| top + 1 - steps.len() as u64) as f64;
    (1..=movers).map(|placed| (vacant + placed as f64) / placed as f64).product()
}

/// The win that descends furthest, or else one step by the highest person who can.
fn plain_move(position: &Position, rules: Rules) -> Option<Move> {
    let win = position.winning_moves(rules).into_iter().max_by_key(|step| step.from - step.to);
    win.or_else(|| position.legal_moves(rules).filter(|step| step.from - step.to == 1).last())
}

pub(super) fn pair(step: Move) -> (u64, u64) {
    (step.from, step.to)
}

fn advice(best: Option<Move>, mover_wins: bool, is_exact: bool) -> String {
    let Some(Move { from, to }) = best else { return "No move is left.".to_owned() };
    match (mover_wins, is_exact) {
        (true, _) => format!("Moving from step {from} to step {to} wins."),
        (false, true) => format!("Every move loses. From step {from} to step {to} holds out longest."),
        (false, false) => format!("Every move loses. From step {from} to step {to} gives up only one step."),
    }
}
