//! Lines of play as a person would be shown them. Each ends where a player would stop reading.

use super::Status;
use super::patch::{Cell, State, only};
use super::search::{LifeSearch, Spent};

/// No line is longer.
const MOST_MOVES: usize = 30;

impl LifeSearch {
    /// A move that gets the side to move its best result or, if it has lost, its likeliest threat. `None` if a pass
    /// does as well, or no threat is left.
    pub(super) fn natural_move(&mut self, state: State) -> Result<Option<Cell>, Spent> {
        let status = self.status(state)?;
        if !status.is_lost_for(state.mover) {
            return Ok(self.best_moves(state, status, 1)?.pop());
        }
        Ok(self.threats(state, 1)?.pop())
    }

    /// Up to `most` moves that need an answer, of a side that has lost, with the likeliest first.
    pub(super) fn threats(&mut self, state: State, most: usize) -> Result<Vec<Cell>, Spent> {
        let (mover, mut threats) = (state.mover, Vec::new());
        let lost = if mover == crate::Role::Attacker { Status::Safe } else { Status::Captured };
        for (at, next) in self.tries(state.needing(mover, lost))? {
            if threats.len() < most && only(at) != state.ban && self.solve(&next.passed())?.winner == mover {
                threats.push(at);
            }
        }
        Ok(threats)
    }

    /// Plays `line` from `start`, and goes on with natural moves until one would be a pass or need a ko threat, or the
    /// budget runs out. It gives the state at the end.
    pub(super) fn play_out(&mut self, start: State, line: &mut Vec<Cell>) -> State {
        let mut states = self.states(start, line);
        loop {
            let state = states[line.len()];
            let at = (line.len() < MOST_MOVES).then(|| self.natural_move(state).ok()).flatten().flatten();
            match at.and_then(|at| Some((at, self.patch.play(&state, at)?))) {
                Some((at, next)) if !states.contains(&next) => {
                    line.push(at);
                    states.push(next);
                }
                _ => return state,
            }
        }
    }

    /// `start`, and the state after each move of `line`.
    pub(super) fn states(&self, start: State, line: &[Cell]) -> Vec<State> {
        let mut moves = line.iter();
        std::iter::successors(Some(start), |state| self.patch.play(state, *moves.next()?)).collect()
    }

    /// Adds to `lines` each threat that the loser has along them from the ply `from` on, with its answer, until there
    /// are `most`. The earliest come first. It says whether that is all.
    pub(super) fn branch_out(
        &mut self,
        start: State,
        lines: &mut Vec<Vec<Cell>>,
        from: usize,
        most: usize,
    ) -> Result<bool, Spent> {
        for ply in from..MOST_MOVES {
            for index in 0..lines.len() {
                let Some(stem) = lines[index].get(..ply).map(<[Cell]>::to_vec) else { continue };
                let state = self.states(start, &stem)[ply];
                if lines[..index].iter().any(|line| line.starts_with(&stem))
                    || !self.status(state)?.is_lost_for(state.mover)
                {
                    continue;
                }
                for at in self.threats(state, usize::MAX)? {
                    let mut line = [&stem[..], &[at]].concat();
                    if lines.iter().any(|other| other.starts_with(&line)) {
                        continue;
                    } else if lines.len() >= most {
                        return Ok(false);
                    }
                    self.play_out(start, &mut line);
                    lines.extend((line.len() > ply + 1).then_some(line));
                }
            }
        }
        Ok(true)
    }
}
