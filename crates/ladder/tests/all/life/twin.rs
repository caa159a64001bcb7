//! The definition of a status, as a fixed point over every state that play can reach.

use std::collections::HashMap;

use stepladder_ladder::life::{Fight, MAX_THREATS, Status};
use stepladder_ladder::{Point, Role};

use super::rules::State;

/// The status and every best move, in ascending order; `None` if there are more than `most` states.
pub(crate) fn solve(fight: &Fight, most: usize) -> Option<(Status, Vec<Point>)> {
    let mut states: Vec<State> =
        (-MAX_THREATS..=MAX_THREATS).map(|threats| State::start(fight, threats)).collect();
    let starts = states.len();
    let mut places: HashMap<State, usize> = states.iter().cloned().zip(0..).collect();
    let mut moves: Vec<Vec<(Option<Point>, usize)>> = Vec::new();
    while let Some(state) = states.get(moves.len()).cloned() {
        let next = if state.targets.is_empty() { Vec::new() } else { state.moves(fight) };
        let mut place_of = |state: State| {
            *places.entry(state.clone()).or_insert_with(|| (states.len(), states.push(state)).0)
        };
        moves.push(next.into_iter().map(|(at, state)| (at, place_of(state))).collect());
        if states.len() > most {
            return None;
        }
    }

    // The attacker wins the least set of states that fits.
    let mut is_captured: Vec<bool> = states.iter().map(|state| state.targets.is_empty()).collect();
    loop {
        let before = is_captured.clone();
        for (place, state) in states.iter().enumerate().rev() {
            let mut results = moves[place].iter().map(|&(_, next)| is_captured[next]);
            let wins =
                if state.mover == Role::Attacker { results.any(|it| it) } else { results.all(|it| it) };
            is_captured[place] |= wins;
        }
        if is_captured == before {
            break;
        }
    }

    let status = |place_of: &dyn Fn(usize) -> Option<usize>| {
        let is_lost = |start: usize| {
            place_of(start).map_or(fight.to_move() == Role::Defender, |place| is_captured[place])
        };
        match (0..starts).filter(|&start| is_lost(start)).count() as i8 {
            0 => Status::Safe,
            11 => Status::Captured,
            wins @ 6.. => Status::Ko { favoured: Role::Attacker, threats: (wins - 5) as u8 },
            wins => Status::Ko { favoured: Role::Defender, threats: (6 - wins) as u8 },
        }
    };
    let after = |at: Option<Point>| status(&|start| moves[start].iter().find(|it| it.0 == at).map(|it| it.1));
    let best = status(&Some);
    let winning =
        fight.region().iter().copied().filter(|&point| after(None) != best && after(Some(point)) == best);
    Some((best, winning.collect()))
}
