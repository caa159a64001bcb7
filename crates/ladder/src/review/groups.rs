//! The groups that each move could have killed or saved.
//!
//! A group's status is kept until a move is played near it. That is only a sieve: a mistake is read again in its own
//! position before it is [shown](super::advice).

use std::cmp::Reverse;

use super::MistakeKind::{MissedKill, MissedLife};
use super::case::Case;
use super::nets::Nets;
use crate::Role::{Attacker, Defender};
use crate::life::{Status, tight_group};
use crate::scan::distance;
use crate::scan::situation::Situation;
use crate::{Board, Chain, Colour, GameMove, Point, Role, Verdict};

/// Fewer stones than this are a matter for nets.
const FEWEST_STONES: usize = 4;
/// How many lines from a group a move may change its status.
const REACH: u32 = 2;

struct Group {
    colour: Colour,
    /// A stone of its largest chain.
    target: Point,
    stones: Vec<Point>,
    /// By who moves first, once that has been read.
    statuses: [Option<Option<Status>>; 2],
}

/// The groups of the present position that are closely shut in.
#[derive(Default)]
pub(super) struct Groups(Vec<Group>);

impl Groups {
    pub(super) fn of(board: &Board) -> Self {
        let mut groups = Self::default();
        groups.add(board, |_| true);
        groups
    }

    /// Follows the move from `before` to `after`, and gives a case for each group that it turned from won to lost.
    pub(super) fn follow(
        &mut self,
        played: GameMove,
        captured: &[Point],
        [before, after]: [&Situation; 2],
        is_judged: bool,
        nets: &mut Nets,
    ) -> Vec<Case> {
        let role = |group: &Group| if group.colour == played.colour { Defender } else { Attacker };
        let mut won = Vec::new();
        for group in self.0.iter_mut().filter(|_| is_judged) {
            if group.is_won_by(role(group), before, nets) {
                won.push((role(group), group.target, group.stones.clone()));
            }
        }

        let changed = [captured, &[played.point]].concat();
        let is_near = |stones: &[Point]| changed.iter().any(|&point| distance(stones, point) <= REACH);
        let stale: Vec<Point> =
            self.0.extract_if(.., |group| is_near(&group.stones)).flat_map(|group| group.stones).collect();
        self.add(&after.board, |chain| is_near(&chain.stones) || stale.contains(&chain.stones[0]));

        let mut cases = Vec::new();
        for (role, target, stones) in won {
            let Some(group) = self.0.iter_mut().find(|group| group.stones.contains(&target)) else {
                continue;
            };
            // What a ladder captures is told as that.
            let attacked = if role == Attacker { before } else { after }.ladder(target, Attacker);
            if group.is_won_by(role.opponent(), after, nets)
                && attacked.is_some_and(|ladder| ladder.verdict(&nets.budget) != Verdict::Captured)
            {
                let kind = if role == Attacker { MissedKill } else { MissedLife };
                let chains = before.board.chains().filter(|chain| !chain.stones.contains(&target));
                let others =
                    chains.map(|chain| chain.stones[0]).filter(|stone| stones.contains(stone)).collect();
                cases.push(Case { others, ..Case::new(kind, played, target, stones) });
            }
        }
        cases
    }

    /// Adds the group of each wanted chain that is in none yet.
    fn add(&mut self, board: &Board, is_wanted: impl Fn(&Chain) -> bool) {
        let mut chains: Vec<Chain> =
            board.chains().filter(|it| it.stones.len() > 1 && is_wanted(it)).collect();
        chains.sort_by_key(|chain| Reverse(chain.stones.len()));
        for Chain { colour, stones, .. } in chains {
            let target = stones[0];
            if !self.0.iter().any(|group| group.stones.contains(&target)) {
                let stones = tight_group(board, target).filter(|stones| stones.len() >= FEWEST_STONES);
                self.0.extend(stones.map(|stones| Group { colour, target, stones, statuses: [None; 2] }));
            }
        }
    }
}

impl Group {
    /// Whether `mover` wins it with no ko.
    fn is_won_by(&mut self, mover: Role, now: &Situation, nets: &mut Nets) -> bool {
        // Most groups are safe without a move, or too hard, and then one reading does for both sides.
        let status = match self.status(Attacker, now, nets) {
            Some(status) if status != Status::Safe && mover == Defender => self.status(Defender, now, nets),
            status => status,
        };
        status.is_some_and(|status| status.is_lost_for(mover.opponent()))
    }

    fn status(&mut self, mover: Role, now: &Situation, nets: &mut Nets) -> Option<Status> {
        *self.statuses[mover as usize]
            .get_or_insert_with(|| nets.life(&now.ladder(self.target, mover)?, &self.stones))
    }
}
