//! Relevance zones. A result's zone is a set of points such that the result holds in every position that agrees with
//! this one there.
//!
//! A zone is always *closed*: each of its stones is joined, within it, to one of its empty points. So no move outside
//! a zone captures anything inside, and a result that holds after a pass holds after any such move.

use super::field::Field;
use super::spots::{Few, Spots};
use crate::reader::chains::{Spot, neighbours};
use crate::reader::tally::{EMPTY, Kind, STONE};

impl Field {
    /// Adds the chain at `stone` with `count` of its liberties, or all that it has. Those in the zone count first.
    pub(super) fn keep(&self, zone: &mut Spots, stone: Spot, count: usize) {
        let tally = self.chains.tally_at(stone);
        let liberties = tally.count() as usize;
        if liberties <= count.min(2) {
            self.chain(stone).for_each(|at| zone.insert(at));
            return tally.liberties().into_iter().take(liberties).for_each(|at| zone.insert(at));
        }
        let (mut inside, mut outside) = (Few::default(), Few::default());
        for at in self.chain(stone) {
            zone.insert(at);
            for next in neighbours(at) {
                if inside.len() < count && self.is_empty(next) {
                    if zone.has(next) { &mut inside } else { &mut outside }.offer(next);
                }
            }
        }
        outside.iter().take(count - inside.len()).for_each(|at| zone.insert(at));
    }

    /// [Keeps](Self::keep) every target with `count` liberties, since she wins only if all of them stand.
    #[inline]
    pub(super) fn keep_targets(&self, zone: &mut Spots, count: usize) {
        self.targets.iter().for_each(|&target| self.keep(zone, target, count));
    }

    /// Adds the chain at `stone` with all its liberties, which must be [few](Few::MOST), and [keeps](Self::keep) `count` for each chain round it.
    pub(super) fn enclose(&self, zone: &mut Spots, stone: Spot, count: usize) {
        let (enemy, mut kept) = (self.chains.tally_at(stone).kind() ^ STONE, Spots::NONE);
        debug_assert!(self.chains.tally_at(stone).count() as usize <= Few::MOST);
        self.keep(zone, stone, Few::MOST);
        for next in self.chain(stone).flat_map(neighbours) {
            let root = self.chains.root(next);
            if self.chains.tallies[root].is(enemy) && !kept.has(root) {
                kept.insert(root);
                self.keep(zone, next, count);
            }
        }
    }

    /// Adds all that makes a stone of this `kind` at `at` a suicide.
    pub(super) fn forbid(&self, zone: &mut Spots, at: Spot, kind: Kind) {
        zone.insert(at);
        for next in neighbours(at) {
            match self.chains.tally_at(next) {
                tally if tally.is(kind) => self.enclose(zone, next, 1),
                tally if tally.is(STONE) => self.keep(zone, next, 2),
                _ => {}
            }
        }
    }

    /// The zone in which the moves from `ply` on bring back the position that they began with.
    pub(super) fn cycle(&self, ply: usize) -> Spots {
        let mut zone = Spots::NONE;
        let touched = || self.moves_since(ply).flat_map(|at| neighbours(at).into_iter().chain([at]));
        touched().filter(|&at| self.is_empty(at)).for_each(|at| zone.insert(at));
        for at in
            touched().chain(self.targets.iter().copied()).filter(|&at| self.chains.tally_at(at).is(STONE))
        {
            self.keep(&mut zone, at, 1);
        }
        zone
    }

    /// Takes back the last move, and makes `zone`, that of the position after it, the zone of that move and what
    /// follows. The winner's move must stay legal; the loser's need not.
    ///
    /// Returns whether the move changed anything in the zone. If not, the result would hold after a pass, too.
    #[inline]
    pub(super) fn lift(&mut self, zone: &mut Spots, is_winners: bool) -> bool {
        let at = self.last_move();
        let was_inside = zone.has(at);
        if is_winners && !was_inside {
            self.keep(zone, at, 1);
        }
        let Some(&taken) = self.last_taken().filter(|taken| taken.meets(zone)) else {
            self.undo();
            zone.insert(at);
            return was_inside;
        };
        self.undo();
        zone.insert(at);
        for next in neighbours(at).into_iter().filter(|&next| taken.has(next)) {
            debug_assert!(!self.chains.tally_at(next).is(EMPTY));
            self.enclose(zone, next, 1);
        }
        true
    }
}
