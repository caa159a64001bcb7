//! The winner's answer to every move, as a graph of states.

use rustc_hash::FxHashMap;

use super::patch::{Cell, PASS, State};
use super::search::{LifeSearch, Spent};
use super::{LifeReader, MAX_THREATS};
use crate::Point;
use crate::Role::{self, Attacker, Defender};

/// No line of a proof is longer, which bounds the stack.
const MAX_DEPTH: usize = 500;
/// No proof has more answers, which bounds its memory.
const MAX_ANSWERS: usize = 1 << 20;

/// How one side wins a fight against any legal play. It can be checked with the rules of Go alone.
///
/// The attacker's proof has no cycle, and each of its lines captures. The defender's may have cycles, and none of its
/// lines does. Where it ends, she passes for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// Whose it is.
    pub winner: Role,
    /// The winner's first move, if that side begins. Otherwise play begins at the first of `turns`.
    pub opening: Option<Answer>,
    /// For each state in which the loser is to move, every legal move there with its answer. `None` is a pass.
    pub turns: Vec<Vec<(Option<Point>, Answer)>>,
}

/// A move of the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// `None` is a pass.
    pub point: Option<Point>,
    /// The place in [`Strategy::turns`] of the state that it leads to; `None` if the proof ends there.
    pub turn: Option<usize>,
}

impl LifeReader {
    /// The strategy of whoever wins when the defender holds so many ko `threats` or, if that is negative, the attacker.
    /// `None` if the budget runs out, or it would have more than a million answers.
    pub fn prove(&mut self, threats: i8) -> Option<Strategy> {
        let start = self.start.with_threats(Defender, threats.clamp(-MAX_THREATS, MAX_THREATS));
        let winner = self.search.solve(&start).ok()?.winner;
        let (places, turns, line) = Default::default();
        let mut builder = Builder { search: &mut self.search, winner, places, turns, line, answers: 0 };
        if start.mover == winner {
            let opening = builder.answer(start).ok()?;
            return opening.is_some().then_some(Strategy { winner, opening, turns: builder.turns });
        }
        builder.turn(start).ok()?.map(|_| Strategy { winner, opening: None, turns: builder.turns })
    }
}

struct Builder<'a> {
    search: &'a mut LifeSearch,
    winner: Role,
    places: FxHashMap<State, usize>,
    turns: Vec<Vec<(Option<Point>, Answer)>>,
    /// The loser's turns that are not yet answered in full.
    line: Vec<State>,
    answers: usize,
}

impl Builder<'_> {
    /// A winning move. The attacker has none if each of his would only lead back to a turn on the line.
    fn answer(&mut self, state: State) -> Result<Option<Answer>, Spent> {
        let known = self.search.solve(&state)?.at.map(Cell::from);
        let mut moves: Vec<(Cell, State)> = self.search.patch.moves(state).collect();
        moves.retain(|&(at, _)| at != PASS || self.winner == Defender || state.ban != 0);
        moves.sort_by_cached_key(|(at, next)| {
            let is_done = self.is_over(next) || self.places.contains_key(next);
            (
                !is_done,
                Some(*at) != known,
                self.search.patch.guess(next, &self.search.patch.wall(next))[self.winner as usize],
            )
        });
        for (at, next) in moves {
            let point = self.point(at);
            if self.is_over(&next) {
                return Ok(Some(Answer { point, turn: None }));
            }
            if self.search.solve(&next)?.winner == self.winner
                && let Some(turn) = self.turn(next)?
            {
                return Ok(Some(Answer { point, turn: Some(turn) }));
            }
        }
        Ok(None)
    }

    /// The place of the loser's turn in `state`, once all its moves are answered.
    fn turn(&mut self, state: State) -> Result<Option<usize>, Spent> {
        if self.winner == Attacker && self.line.contains(&state) {
            return Ok(None);
        } else if let Some(&place) = self.places.get(&state) {
            return Ok(Some(place));
        } else if self.line.len() >= MAX_DEPTH || self.answers >= MAX_ANSWERS || self.search.meter.is_spent()
        {
            return Err(Spent);
        }
        let place = self.turns.len();
        self.turns.push(Vec::new());
        self.places.insert(state, place);
        self.line.push(state);
        for (at, next) in self.search.patch.moves(state).collect::<Vec<_>>() {
            let Some(answer) = self.answer(next)? else {
                self.turns[place].clear();
                self.places.remove(&state);
                self.line.pop();
                return Ok(None);
            };
            let point = self.point(at);
            self.turns[place].push((point, answer));
            self.answers += 1;
            self.search.meter.used += 1;
        }
        self.line.pop();
        Ok(Some(place))
    }

    fn is_over(&self, state: &State) -> bool {
        if self.winner == Attacker { state.targets == 0 } else { self.search.patch.life(state).is_some() }
    }

    fn point(&self, at: Cell) -> Option<Point> {
        self.search.patch.points.get(at).copied()
    }
}
