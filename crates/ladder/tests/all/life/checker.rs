//! Checks a strategy by playing every legal reply to it, with the rules of Go and nothing else.

use std::collections::{HashMap, HashSet};

use stepladder_ladder::Role;
use stepladder_ladder::life::{Answer, Fight, Strategy};

use super::rules::State;

/// Whether `strategy` wins for its side, when the defender holds so many ko `threats`.
pub(crate) fn check(strategy: &Strategy, fight: &Fight, threats: i8) -> bool {
    let mut checker = Checker { strategy, fight, turns: HashMap::new(), passed: HashSet::new() };
    let start = State::start(fight, threats);
    match strategy.opening {
        Some(opening) => start.mover == strategy.winner && checker.answer(&start, opening),
        None => start.mover != strategy.winner && checker.turn(start, 0),
    }
}

struct Checker<'a> {
    strategy: &'a Strategy,
    fight: &'a Fight,
    /// Whether each of the loser's turns has been checked to the end.
    turns: HashMap<(State, usize), bool>,
    passed: HashSet<State>,
}

impl Checker<'_> {
    fn answer(&mut self, state: &State, answer: Answer) -> bool {
        let moves = state.moves(self.fight);
        let Some((_, next)) = moves.into_iter().find(|it| it.0 == answer.point) else { return false };
        match (answer.turn, self.strategy.winner) {
            (Some(place), _) => self.turn(next, place),
            (None, Role::Attacker) => next.targets.is_empty(),
            (None, Role::Defender) => self.survives_passing(next),
        }
    }

    fn turn(&mut self, state: State, place: usize) -> bool {
        // Play that comes back to a turn never ends, and so is the defender's win.
        if let Some(&is_finished) = self.turns.get(&(state.clone(), place)) {
            return is_finished || self.strategy.winner == Role::Defender;
        }
        self.turns.insert((state.clone(), place), false);
        let holds = state.moves(self.fight).into_iter().all(|(at, next)| {
            let answer = self.strategy.turns[place].iter().find(|it| it.0 == at);
            !next.targets.is_empty() && answer.is_some_and(|&(_, answer)| self.answer(&next, answer))
        });
        self.turns.insert((state, place), true);
        holds
    }

    /// Whether no run of the attacker's moves wins, if she only passes.
    fn survives_passing(&mut self, state: State) -> bool {
        let mut open = vec![state];
        while let Some(state) = open.pop() {
            if state.targets.is_empty() {
                return false;
            } else if self.passed.insert(state.clone()) {
                let moves = state.moves(self.fight).into_iter();
                open.extend(
                    moves.filter(|it| state.mover == Role::Attacker || it.0.is_none()).map(|it| it.1),
                );
            }
        }
        true
    }
}
