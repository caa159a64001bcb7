//! A problem as a book sets it: a position, a side to play, and perhaps some marked stones.
//!
//! Each [`Aim`] that can be proven is a candidate, and a move is worth the stones of all the aims that it achieves. So a
//! move that captures the cutting stones, and thereby saves the player's own, comes before one that only runs away.

mod aim;
mod chains;
mod groups;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use aim::{Aim, Deed};
use chains::ChainReader;

use crate::capture::{CaptureError, Effort, Fate};
use crate::{Budget, Chain, Ladder, Point};

/// The aims that are weighed against each other, and the moves of each that are tried on the rest.
const MOST_AIMS: usize = 8;
const MOST_MOVES: usize = 6;

/// The stones to choose among, and how far to read them.
pub struct Problem<'a> {
    /// The marked chains, or else all.
    pub chains: Vec<Chain>,
    /// Whether they are marked.
    pub is_marked: bool,
    /// The ladder of the chain at a point, with the side to play moving first.
    pub ladder_at: &'a dyn Fn(Point) -> Option<Ladder>,
    /// What nets may spend. With none, the answer is the largest group in which a move matters.
    pub nets: Option<Effort>,
    /// What life and death may spend, if it is read.
    pub life: Option<Budget>,
    /// Whether groups are read [modestly](crate::life::GroupQuestion::is_modest).
    pub is_modest: bool,
    /// Whether a group may be read [as a book means it](crate::life::GroupQuestion::may_suppose).
    pub may_suppose: bool,
    /// The budget for the ladder of the chain that is shown.
    pub whole: &'a Budget,
}

/// The answer to a problem, besides its chief aim.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advice {
    /// The move, and then the others that are known to achieve all that it does.
    pub moves: Vec<Point>,
    /// The other chains and groups that the move captures or saves, and that could not wait.
    pub also: Vec<Aim>,
    /// The aims that need another move, and are worth at least half as much.
    pub close: Vec<Aim>,
    /// A stone of each chain or group that was not settled, and might have been worth more.
    pub unknown: Vec<Point>,
}

/// What has been found so far.
#[derive(Default)]
struct Stakes {
    aims: Vec<Aim>,
    /// A stone of each chain or group that was not settled, with the most that it could be worth.
    unknown: Vec<(Point, usize)>,
}

impl Problem<'_> {
    /// Finds the move that gains most, and gives its chief aim with a line that begins with it. If there is no such
    /// move, it may give a group that is settled.
    pub fn solve(mut self) -> Result<(Option<Fate>, Advice), CaptureError> {
        self.chains.sort_by_key(|chain| Reverse(chain.stones.len()));
        let mut stakes = Stakes::default();
        let mut reader = self.nets.as_ref().map(ChainReader::new);
        if let Some(reader) = &mut reader {
            reader.find_aims(&self, &mut stakes)?;
        }
        let settled = self.life.as_ref().and_then(|budget| groups::find_aims(&self, budget, &mut stakes));
        stakes.aims.sort_by_key(Aim::rank);
        stakes.aims.truncate(MOST_AIMS);
        if let Some(reader) = &mut reader {
            let moves = stakes.moves(MOST_MOVES);
            stakes.aims.iter_mut().for_each(|aim| reader.try_moves(aim, &moves));
        }
        while let Some((chief, point)) = stakes.choose() {
            if let Some(fate) = stakes.aims[chief].shown(point, &self) {
                let advice = stakes.advice(chief, point, fate.good_moves());
                return Ok((Some(fate), advice));
            }
            // The whole effort has refuted a way out that a glance let pass.
            let refuted = &mut stakes.aims[chief];
            refuted.moves.retain(|&other| other != point);
            stakes.unknown.extend(refuted.moves.is_empty().then(|| (refuted.targets[0], refuted.worth())));
        }
        let fate = settled.and_then(|group| group.shown(&self));
        Ok((fate, Advice { unknown: stakes.unknown_above(0), ..Advice::default() }))
    }
}

impl Stakes {
    /// Up to so many moves of each aim, beginning with those of the first.
    fn moves(&self, most: usize) -> Vec<Point> {
        let mut moves = Vec::new();
        for &point in self.aims.iter().flat_map(|aim| aim.moves.iter().take(most)) {
            moves.extend((!moves.contains(&point)).then_some(point));
        }
        moves
    }

    /// What a move is worth. A stone that is in several aims counts once.
    fn worth(&self, point: Point, counts: impl Fn(&Aim) -> bool) -> usize {
        let mut weights = BTreeMap::new();
        for aim in self.aims.iter().filter(|aim| aim.is_achieved_by(point) && counts(aim)) {
            for &stone in &aim.stones {
                let weight = weights.entry(stone).or_insert(0);
                *weight = aim.weight().max(*weight);
            }
        }
        weights.values().sum()
    }

    /// The most that any move is known to gain, beyond what can wait.
    fn most_gained(&self) -> usize {
        self.moves(usize::MAX).into_iter().map(|it| self.worth(it, |aim| !aim.can_wait)).max().unwrap_or(0)
    }

    /// The move that is worth most, and the place of the first aim that needs it.
    fn choose(&self) -> Option<(usize, Point)> {
        let point = self.moves(usize::MAX).into_iter().min_by_key(|&it| Reverse(self.worth(it, |_| true)))?;
        let served = (0..self.aims.len()).filter(|&place| self.aims[place].moves.contains(&point));
        Some((served.min_by_key(|&place| self.aims[place].can_wait)?, point))
    }

    fn advice(mut self, chief: usize, point: Point, mut moves: Vec<Point>) -> Advice {
        let gain = self.worth(point, |aim| !aim.can_wait).max(self.aims[chief].worth());
        let unknown = self.unknown_above(gain);
        let chief = self.aims.remove(chief);
        let (achieved, others): (Vec<Aim>, _) =
            self.aims.into_iter().partition(|aim| aim.moves.contains(&point));
        moves.retain(|&other| achieved.iter().all(|aim| aim.can_wait || aim.is_achieved_by(other)));

        let mut named = chief.stones;
        let mut is_new = |aim: &Aim| {
            let is_new = !aim.stones.iter().any(|stone| named.contains(stone));
            named.extend(&aim.stones);
            is_new
        };
        let also = achieved
            .into_iter()
            .filter(|aim| aim.targets.len() == 1 && !aim.is_ko && is_new(aim) && !aim.can_wait)
            .collect();
        let is_close = |aim: &Aim| !aim.moves.is_empty() && 2 * aim.worth() >= gain;
        let close = others.into_iter().filter(|aim| is_close(aim) && is_new(aim)).collect();
        Advice { moves, also, close, unknown }
    }

    fn unknown_above(&self, gain: usize) -> Vec<Point> {
        let mut stones = Vec::new();
        for &(stone, worth) in &self.unknown {
            let is_answered =
                self.aims.iter().any(|aim| !aim.moves.is_empty() && aim.stones.contains(&stone));
            stones.extend((worth > gain && !is_answered && !stones.contains(&stone)).then_some(stone));
        }
        stones
    }
}
