//! The questions that can be asked about a fight, each put to the search with one or more numbers of ko threats.

use std::fmt;

use super::patch::{Cell, Patch, State, only};
use super::search::{LifeSearch, Solved, Spent};
use super::{Fight, LifeError};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::{Budget, Point, Verdict};

/// The most ko threats that a side is supposed to hold.
pub const MAX_THREATS: i8 = 5;

/// What a fight comes to with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The attacker wins, though the defender holds [`MAX_THREATS`].
    Captured,
    /// It depends on the ko threats.
    Ko {
        /// Who wins if nobody holds any. In a player's words, this side takes the ko first.
        favoured: Role,
        /// How many the other side needs, from 1 to [`MAX_THREATS`].
        threats: u8,
    },
    /// The defender wins, though the attacker holds [`MAX_THREATS`]. Seki is safe, and so is any play that never ends.
    Safe,
}

impl Status {
    /// Who wins if nobody holds a ko threat.
    pub fn favoured(self) -> Role {
        match self {
            Self::Captured => Attacker,
            Self::Ko { favoured, .. } => favoured,
            Self::Safe => Defender,
        }
    }

    /// The most ko threats that the opponent of `role` may hold, for `role` to win. If it is negative, `role` needs so
    /// many. So the larger it is, the better for `role`.
    pub fn margin(self, role: Role) -> i8 {
        let margin = if let Self::Ko { threats, .. } = self { threats as i8 - 1 } else { MAX_THREATS };
        if role == self.favoured() { margin } else { -1 - margin }
    }

    /// The same in the terms of a net, where a ko is endless.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Captured => Verdict::Captured,
            Self::Ko { .. } => Verdict::Endless,
            Self::Safe => Verdict::Escapes,
        }
    }

    /// Whether `role` loses however many ko threats it holds.
    pub fn is_lost_for(self, role: Role) -> bool {
        self.margin(role) < -MAX_THREATS
    }
}

/// What is known of a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Life {
    /// `None` if the budget ran out.
    pub status: Option<Status>,
    /// A move by which the side to move gets that result; `None` if a pass does as well.
    pub first_move: Option<Point>,
    /// All such moves in ascending order, if they are known.
    pub winning: Option<Vec<Point>>,
    /// The states visited.
    pub nodes: u64,
}

/// Reads one fight. It keeps what it has proven, and all its questions share one budget.
pub struct LifeReader {
    pub(super) search: LifeSearch,
    pub(super) start: State,
}

impl LifeReader {
    /// The memory that a reader takes at most, unless [another limit](Self::with_memory) is set.
    pub(super) const DEFAULT_BYTES: usize = 256 << 20;

    /// A reader of `fight`.
    pub fn new(fight: &Fight, budget: &Budget) -> Result<Self, LifeError> {
        let (patch, start) = Patch::of(fight)?;
        Ok(Self { search: LifeSearch::new(patch, Meter::new(budget), Self::DEFAULT_BYTES, Defender), start })
    }

    /// The same reader, within so many bytes or 1 MiB. What it has to forget, it can find again.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.search.max_bytes = bytes.max(1 << 20);
        self
    }

    /// The status, and one best move.
    pub fn read(&mut self) -> Life {
        self.read_up_to(1)
    }

    /// The status, and every best move.
    pub fn read_moves(&mut self) -> Life {
        self.read_up_to(usize::MAX)
    }

    fn read_up_to(&mut self, most: usize) -> Life {
        let status = self.search.status(self.start).ok();
        let best = status.and_then(|status| self.search.best_moves(self.start, status, most).ok());
        let mut winning = best.map(|cells| self.search.patch.points_of(cells));
        let first_move = winning.iter().flatten().next().copied();
        winning.iter_mut().for_each(|winning| winning.sort_unstable());
        winning.take_if(|winning| winning.len() >= most);
        Life { status, first_move, winning, nodes: self.search.meter.used }
    }
}

impl LifeSearch {
    /// It gives the loser more threats than the last proof can stand, until that wins or is the most.
    pub(super) fn status(&mut self, state: State) -> Result<Status, Spent> {
        let Solved { winner, mut margin, .. } = self.solve(&state.with_threats(Defender, 0))?;
        while margin < MAX_THREATS {
            let solved = self.solve(&state.with_threats(winner.opponent(), margin + 1))?;
            if solved.winner != winner {
                return Ok(Status::Ko { favoured: winner, threats: margin as u8 + 1 });
            }
            margin = solved.margin;
        }
        Ok(if winner == Attacker { Status::Captured } else { Status::Safe })
    }

    /// Whether `role` gets `status` or better from `state`.
    pub(super) fn reaches(&mut self, state: State, role: Role, status: Status) -> Result<bool, Spent> {
        Ok(status.is_lost_for(role) || self.solve(&state.needing(role, status))?.winner == role)
    }

    /// Up to `most` moves that reach the `status` of `state`, or none if a pass does. The first is the one that the
    /// search found, and the likeliest of the others come next.
    pub(super) fn best_moves(
        &mut self,
        state: State,
        status: Status,
        most: usize,
    ) -> Result<Vec<Cell>, Spent> {
        if self.reaches(state.passed(), state.mover, status)? {
            return Ok(Vec::new());
        }
        let state = state.needing(state.mover, status);
        let (known, mut moves) = (self.solve(&state)?.at.map(Cell::from), self.tries(state)?);
        moves.sort_by_key(|&(at, _)| Some(at) != known);
        let mut best = Vec::new();
        for (at, next) in moves {
            if best.len() < most && self.solve(&next)?.winner == state.mover {
                best.push(at);
            }
        }
        Ok(best)
    }

    /// The moves that might do better than a pass, which must lose, with the likeliest first.
    pub(super) fn tries(&mut self, state: State) -> Result<Vec<(Cell, State)>, Spent> {
        let zone = self.solve(&state.passed())?.zone;
        let mut moves: Vec<_> = self.patch.moves(state).filter(|&(at, _)| zone & only(at) != 0).collect();
        moves.sort_by_cached_key(|(_, next)| {
            self.patch.guess(next, &self.patch.wall(next))[state.mover as usize]
        });
        Ok(moves)
    }
}

impl State {
    /// This state with the fewest ko threats that let `role` win, if its status is `status`; with the most if none do.
    pub(super) fn needing(self, role: Role, status: Status) -> Self {
        self.with_threats(role.opponent(), status.margin(role).max(-MAX_THREATS))
    }
}

impl fmt::Debug for LifeReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LifeReader").field("points", &self.search.patch.points).finish_non_exhaustive()
    }
}
