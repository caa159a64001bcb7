//! Whether the misreading that decided a long chase was a blunder, or the game shows a reason for it.

use super::chase::GameChase;
use super::finding::{FindingKind, Sighting};
use super::history::History;
use super::judge::{KO_REACH, REWARD_REACH, misreadings};
use crate::{Role, Verdict};

/// Professionals often play three steps of a ladder that they have read, for the sake of the forcing moves.
const MIN_BLUNDER_STEPS: usize = 4;

/// What to report of `chase`, if it has at least `min_steps`.
pub(super) fn sighting(chase: &GameChase, history: &History, min_steps: usize) -> Option<Sighting> {
    if chase.steps().count() < min_steps.max(1) {
        return None;
    }
    let (kind, first) = blunder(chase, history, min_steps).unwrap_or((FindingKind::Played, 0));
    let moves = &chase.moves[first..];
    Some(Sighting {
        kind,
        move_number: moves[0].number,
        last_move: chase.last_move(),
        moves: moves.len() as u32,
        target: chase.target,
    })
}

/// The index of the move from which the loser played on in vain to the end, unless it is excused.
fn blunder(chase: &GameChase, history: &History, min_steps: usize) -> Option<(FindingKind, usize)> {
    let (moves, last) = (&chase.moves, chase.last_move());
    let first = misreadings(chase).last()?.first;
    let (blamed, role) = (moves[first].number, moves[first].role);
    let is_decisive = moves[first + 1..].iter().all(|played| played.keeps(moves[first].after));
    let was_unknown = moves.iter().any(|played| [played.before, played.after].contains(&Verdict::Unknown));

    let steps = chase.steps().filter(|&step| step >= blamed).count();
    let is_push = role == Role::Attacker && chase.is_push(blamed, history);
    let is_forcing = steps < min_steps.max(MIN_BLUNDER_STEPS) || is_push;
    let is_ko_threat = history.has_ko(moves[0].number..=last + KO_REACH);
    // The stones that a runner takes on the way were in the reading, and pay only if they outnumber its steps.
    let runs = moves[first..].iter().filter(|played| played.role == Role::Defender && role == Role::Defender);
    let picked_up: usize = runs.map(|played| history.get(played.number).captured.len()).sum();
    let loser = history.get(blamed).colour;
    let captures = |colour| history.captures(colour, blamed..=last + REWARD_REACH);
    let is_rewarded = captures(loser) - picked_up > captures(loser.opponent()) || picked_up > steps;

    let kind = if role == Role::Defender { FindingKind::Doomed } else { FindingKind::Broken };
    (is_decisive && !was_unknown && !is_forcing && !is_ko_threat && !is_rewarded).then_some((kind, first))
}
