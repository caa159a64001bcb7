//! A stair game against perfect play. The page sends the whole game each time.

use serde::Deserialize;
use serde_json::{Value, json};
use stepladder_formats::play::stair_cost;
use stepladder_formats::stairs::explanation;
use stepladder_stairs::{Analysis, Move, Numbering, Position, Rules};

use super::{Job, Refusal, heed, named, remark};

/// As many as the page draws. Every legal move is listed, so there must be a limit.
const MAX_STEPS: u64 = 64;

#[derive(Deserialize)]
pub(crate) struct Request {
    people: Vec<u64>,
    passing: bool,
    misere: bool,
    /// `you` or `computer`; `None` while the people are being arranged.
    first: Option<String>,
    #[serde(default)]
    moves: Vec<(u64, u64)>,
    /// The page has the costs of this many moves already.
    #[serde(default)]
    costs_from: usize,
    #[serde(default)]
    explain: bool,
}

pub(crate) fn stairs(request: Request, job: &Job) -> Result<Value, Refusal> {
    if let Some(step) = request.people.iter().find(|&&step| step >= MAX_STEPS) {
        return Err(Refusal::too_large(format!("step {step} is past the limit of {MAX_STEPS} steps")));
    }
    let rules = Rules::default().with_passing(request.passing).with_misere(request.misere);
    let first = request.first.as_deref().unwrap_or("you");
    let mut is_yours = named("first player", first, &[("you", true), ("computer", false)])?;
    let mut position = Position::new(request.people)?;
    let mut given = request.moves.into_iter().map(|(from, to)| Move { from, to });
    let mut moves = Vec::new();
    while let Some(step) =
        given.next().or_else(|| if is_yours { None } else { position.best_play(rules).first_move })
    {
        heed(job)?;
        let before = position.clone();
        position.play(rules, step)?;
        let cost = (is_yours && moves.len() >= request.costs_from).then(|| {
            let is_blunder = before.mover_wins(rules) && position.mover_wins(rules);
            let text = stair_cost(&before, &position, rules);
            remark(&text, text == "optimal", is_blunder)
        });
        moves.push(
            json!({ "from": step.from, "to": step.to, "name": name(step), "yours": is_yours, "cost": cost }),
        );
        is_yours = !is_yours;
    }

    heed(job)?;
    let analysis = Analysis::new(position, rules);
    let position = &analysis.position;
    let won = position.is_over().then_some(analysis.mover_wins == is_yours);
    let status = match (won, is_yours) {
        (None, _) => "Choose a person, and then a lower step.",
        _ if moves.is_empty() => "Everyone is at the bottom already.",
        (_, true) => "The computer made the last move.",
        (_, false) => "You made the last move.",
    };
    Ok(json!({
        "steps": position.steps(),
        "moves": moves,
        "legal": position.legal_moves(rules).map(pair).collect::<Value>(),
        "won": won,
        "status": status,
        "hint": { "move": analysis.best_play.first_move.map(pair), "sentence": advice(&analysis) },
        "explanation": request.explain.then(|| explanation(&analysis, Numbering::FromZero)).transpose()?,
    }))
}

fn pair(step: Move) -> Value {
    json!([step.from, step.to])
}

fn name(step: Move) -> String {
    format!("{}→{}", step.from, step.to)
}

fn advice(analysis: &Analysis) -> String {
    let Some(Move { from, to }) = analysis.best_play.first_move else { return "No move is left.".to_owned() };
    match (analysis.mover_wins, analysis.best_play.length) {
        (true, _) => format!("Moving from step {from} to step {to} wins."),
        (false, Some(_)) => format!("Every move loses. From step {from} to step {to} holds out longest."),
        (false, None) => format!("Every move loses. From step {from} to step {to} gives up only one step."),
    }
}
