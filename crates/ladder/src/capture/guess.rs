//! Which moves to try first, and what each is likely to cost. The weights were fitted to node counts on real games,
//! and can't change a result.

use super::Claim;
use super::node::{Costs, Edge};
use super::search::CaptureSearch;
use super::spots::Spots;
use crate::Role::{self, Attacker, Defender};
use crate::reader::chains::{NONE, Spot, are_adjacent, neighbours};
use crate::reader::tally::Tally;

/// The most liberties of a target that are weighed. With more, she needs no move at any order.
const MOST_LIBERTIES: usize = 6;

/// The costs of a pass. Above order 2 hers starts a whole search, so she tries a plain way out first.
pub(super) fn pass_costs(mover: Role, claim: Claim) -> Costs {
    match (mover, claim.order) {
        (Attacker, _) => [1, 1],
        (Defender, ..=2) => [1, 2],
        (Defender, _) => [4, 5],
    }
}

impl CaptureSearch {
    /// The moves worth trying before it is known what a pass brings, whose zone is otherwise the better guide.
    pub(super) fn first_moves(&self, mover: Role, claim: Claim) -> Option<Spots> {
        (mover == Defender && (claim.order > 2 || claim.is_free)).then(|| {
            let (mut moves, killer) = (self.field.rescues(), self.killer(mover, claim));
            if killer != NONE && self.field.is_empty(killer) {
                moves.insert(killer);
            }
            moves
        })
    }

    /// For each target that `order` might capture: its liberties and theirs, and the moves that save the chains round
    /// it from atari.
    pub(super) fn near_moves(&self, order: u8) -> Spots {
        let (field, mut moves) = (&self.field, Spots::NONE);
        for target in field.targets_within(u32::from(order) + 1) {
            moves.add_all(&field.weak_points(target)[0]);
            field.for_each_beside(target, &field.empty, |liberty| {
                let around = neighbours(liberty).into_iter().filter(|&next| field.is_empty(next));
                around.chain([liberty]).for_each(|at| moves.insert(at));
            });
        }
        moves
    }

    /// Positions in which the targets have the same liberties are often won by the same move.
    fn killer_key(&self, mover: Role, claim: Claim) -> u64 {
        self.field.liberties_key() ^ (2 * u64::from(claim.order) + mover as u64)
    }

    fn killer(&self, mover: Role, claim: Claim) -> Spot {
        self.killers.get(&self.killer_key(mover, claim)).copied().unwrap_or(NONE)
    }

    pub(super) fn note_win(&mut self, mover: Role, claim: Claim, at: Spot) {
        if at != NONE {
            self.killers.insert(self.killer_key(mover, claim), at);
        }
    }

    /// An extension that is likely to give so many liberties to the only target that lacks them.
    pub(super) fn wide_extension(&self, enough: u32) -> Option<Spot> {
        let (weakest, mut found) = (self.field.weakest(), None);
        if self.field.targets_within(enough - 1).any(|target| target != weakest) {
            return None;
        }
        self.field.for_each_beside(weakest, &self.field.empty, |at| {
            found = found.or_else(|| (self.liberties_after(weakest, at) >= enough).then_some(at));
        });
        found
    }

    pub(super) fn add_edges(&self, edges: &mut Vec<Edge>, moves: &Spots, mover: Role, claim: Claim) {
        let (killer, weakest, first) = (self.killer(mover, claim), self.field.weakest(), edges.len());
        let shape = self.shape(weakest, claim);
        moves.for_each(|at| {
            let mut costs = self.costs(&shape, at, mover);
            if at == killer {
                costs[mover as usize] = 1;
            }
            edges.push(Edge { at, costs, child: None });
        });
        // A move is as promising as it is for the target that it suits best.
        for target in self.field.targets_within(u32::from(claim.order) + 1).filter(|&it| it != weakest) {
            let shape = self.shape(target, claim);
            for edge in &mut edges[first..] {
                let other = self.costs(&shape, edge.at, mover);
                edge.costs = std::cmp::min_by_key(edge.costs, other, |costs| costs[mover as usize]);
            }
        }
    }

    fn costs(&self, shape: &Shape, at: Spot, mover: Role) -> Costs {
        let is_self_atari = || u32::from(self.room(at, mover) < 2);
        if mover == Attacker { shape.attack(at, is_self_atari) } else { shape.defence(at, is_self_atari) }
    }

    fn shape(&self, target: Spot, claim: Claim) -> Shape {
        let (mut extensions, mut liberties) = ([(NONE, 0); MOST_LIBERTIES], 0);
        self.field.for_each_beside(target, &self.field.empty, |liberty| {
            if let Some(extension) = extensions.get_mut(liberties) {
                (*extension, liberties) = ((liberty, self.liberties_after(target, liberty)), liberties + 1);
            }
        });
        let [captures, ataris] = self.field.weak_points(target);
        let (may_capture, enough) = (!captures.is_empty(), u32::from(claim.order) + 2);
        Shape { extensions, liberties, captures, may_capture, ataris, enough }
    }

    /// About how many liberties `target` has after extending at `liberty`.
    fn liberties_after(&self, target: Spot, liberty: Spot) -> u32 {
        let (field, mut friends) = (&self.field, 0);
        let (mut count, own) = (field.liberty_count(target) - 1, field.chains.root(target));
        for next in neighbours(liberty) {
            let (root, tally) = (field.chains.root(next), field.chains.tally_at(next));
            count += u32::from(field.is_empty(next) & !field.chains.touches(next, own));
            friends = friends.max(tally.count() * u32::from(tally.is(field.kind(Defender)) & (root != own)));
        }
        (count + friends.saturating_sub(2)).max(friends.saturating_sub(1))
    }

    /// About how many liberties a stone of `role`'s at `at` would have.
    fn room(&self, at: Spot, role: Role) -> u32 {
        let (chains, own) = (&self.field.chains, self.field.kind(role));
        let gain = |tally: Tally| match tally.is(own) {
            true => tally.count() - 1,
            false => 2 * u32::from(tally.has(self.field.kind(role.opponent()), 1)),
        };
        match chains.tallies[at].count() {
            open @ 2.. => open,
            open => open + chains.tallies_of(chains.roots_around(at)).map(gain).into_iter().fold(0, u32::max),
        }
    }
}

/// How a target stands.
struct Shape {
    /// Each liberty, and about how many she has after playing there.
    extensions: [(Spot, u32); MOST_LIBERTIES],
    liberties: usize,
    /// Where she can capture a chain beside the target, and where she can put one in atari.
    captures: Spots,
    may_capture: bool,
    ataris: Spots,
    /// The liberties with which she escapes.
    enough: u32,
}

impl Shape {
    fn attack(&self, at: Spot, is_self_atari: impl Fn() -> u32) -> Costs {
        let (is_liberty, mut widest, mut is_near) = (self.extended(at).is_some(), 0, false);
        for &(way, after) in &self.extensions[..self.liberties] {
            let is_beside = are_adjacent(way, at);
            widest = widest.max(after.saturating_sub((is_liberty | is_beside).into()) * u32::from(way != at));
            is_near |= is_beside;
        }
        if widest >= self.enough {
            // Such a move is quickly refuted, and the zone of that refutation often rules out many others.
            return [7, 3];
        }
        let distance = match is_near {
            _ if is_liberty || self.captures.has(at) => 0,
            false if !self.ataris.has(at) => 14,
            _ => 4,
        };
        let leaves_capture = u32::from(self.may_capture && !self.captures.has(at));
        [4 + 2 * widest + distance + 2 * is_self_atari() + 4 * leaves_capture, if is_liberty { 4 } else { 1 }]
    }

    fn defence(&self, at: Spot, is_self_atari: impl Fn() -> u32) -> Costs {
        let extended = self.extended(at);
        let after = extended.unwrap_or(self.liberties as u32) + 3 * u32::from(self.captures.has(at));
        if extended >= Some(self.enough) {
            return [after, 1];
        }
        let distance =
            match self.extensions[..self.liberties].iter().any(|extension| are_adjacent(extension.0, at)) {
                _ if extended.is_some() || self.captures.has(at) => 0,
                _ if self.ataris.has(at) => 2,
                true => 7,
                false => 8,
            };
        let shortfall = self.enough.saturating_sub(after);
        [if distance == 0 { after.max(1) } else { 1 }, 2 + 7 * shortfall + distance + 7 * is_self_atari()]
    }

    /// About how many liberties she has after playing at `at`, if that is a liberty.
    fn extended(&self, at: Spot) -> Option<u32> {
        self.extensions[..self.liberties]
            .iter()
            .find(|extension| extension.0 == at)
            .map(|extension| extension.1)
    }
}
