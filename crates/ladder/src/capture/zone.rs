//! Relevance zones. A result's zone is a set of points such that the result holds in every position that agrees with
//! this one there.
//!
//! A zone is always *closed*: each of its stones is joined, within it, to one of its empty points. So no move outside
//! a zone captures anything inside, and a result that holds after a pass holds after any such move.

use super::field::Field;
use super::spots::{Spots, spots_of};
use crate::reader::chains::{SPOTS, Spot, neighbours};
use crate::reader::tally::{EMPTY, Kind, STONE};

impl Field {
    /// Adds the chain at `stone` with `count` of its liberties, or all that it has. Those in the zone count first.
    pub(super) fn keep(&self, zone: &mut Spots, stone: Spot, count: usize) {
        let (body, mut needed) = (self.body(stone), count as u32);
        let liberties = |index: usize| body.around(index) & self.empty.0[index];
        let tally = self.chains.tally_at(stone);
        if tally.count() <= needed {
            return body.words().for_each(|index| zone.0[index] |= body.stones.0[index] | liberties(index));
        }
        for index in body.words() {
            needed = needed.saturating_sub((liberties(index) & zone.0[index]).count_ones());
            zone.0[index] |= body.stones.0[index];
        }
        for index in body.words() {
            if needed == 0 {
                return;
            }
            let mut fresh = liberties(index) & !zone.0[index];
            while fresh != 0 && needed > 0 {
                zone.0[index] |= fresh & fresh.wrapping_neg();
                (fresh, needed) = (fresh & (fresh - 1), needed - 1);
            }
        }
    }

    /// [Keeps](Self::keep) every target with `count` liberties, since she wins only if all of them stand.
    #[inline]
    pub(super) fn keep_targets(&self, zone: &mut Spots, count: usize) {
        self.targets.iter().for_each(|&target| self.keep(zone, target, count));
    }

    /// Adds the chain at `stone` with all its liberties, and [keeps](Self::keep) `count` for each chain round it.
    pub(super) fn enclose(&self, zone: &mut Spots, stone: Spot, count: usize) {
        let (body, mut enemies) =
            (self.body(stone), *self.stones_of(self.chains.tally_at(stone).kind() ^ STONE));
        self.keep(zone, stone, SPOTS);
        for index in body.words() {
            let around = body.around(index);
            while let Some(next) = spots_of(index, around & enemies.0[index]).next() {
                self.keep(zone, next, count);
                enemies.merge(&self.body(next).stones, |enemies, kept| enemies & !kept);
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
