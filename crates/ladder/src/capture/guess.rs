//! Which moves to try first, and what each is likely to cost. The weights were fitted to node counts on real games,
//! and can't change a result.

use super::Claim;
use super::node::{Costs, Edge};
use super::search::CaptureSearch;
use super::spots::{Few, Spots};
use crate::Role::{self, Attacker, Defender};
use crate::reader::chains::{NONE, Spot, are_adjacent, neighbours};
use crate::reader::tally::Tally;

/// The costs of each side's pass. She tries a plain way out first.
pub(super) const PASS_COSTS: [Costs; 2] = [[1, 1], [4, 2]];
/// The most that the move which won the last such position is taken to cost.
const KILLER_COST: u32 = 2;

impl CaptureSearch {
    /// The moves worth trying before it is known what a pass brings. In atari they are all that can help.
    pub(super) fn first_moves(&self, mover: Role, claim: Claim) -> Spots {
        let (field, weakest) = (&self.field, self.field.weakest());
        let mut moves = match (mover, claim.order) {
            (Attacker, 1) => return field.ladder_moves(),
            // The ladder is quickly read, and its zone is a better guide.
            (Attacker, 2) => return Spots::NONE,
            (Attacker, order) => self.near_moves(order),
            (Defender, _) => field.weak_points(weakest, 1),
        };
        field.liberties(weakest).iter().for_each(|liberty| moves.insert(liberty));
        let killer = self.killer(claim);
        if killer != NONE && field.is_empty(killer) && field.liberty_count(weakest) > 1 {
            moves.insert(killer);
        }
        moves
    }

    /// For each target that `order` might capture: its liberties and theirs, and the moves that save the chains round
    /// it from atari.
    pub(super) fn near_moves(&self, order: u8) -> Spots {
        let (field, mut moves) = (&self.field, Spots::NONE);
        for target in field.targets_within(u32::from(order) + 1) {
            moves.add_all(&field.weak_points(target, 1));
            for liberty in field.liberties(target).iter() {
                let around = neighbours(liberty).into_iter().filter(|&next| field.is_empty(next));
                around.chain([liberty]).for_each(|at| moves.insert(at));
            }
        }
        moves
    }

    fn killer(&self, claim: Claim) -> Spot {
        self.killers.get(self.field.ply()).map_or(NONE, |killers| killers[usize::from(claim.order)])
    }

    pub(super) fn note_win(&mut self, claim: Claim, at: Spot) {
        let ply = self.field.ply();
        if at != NONE {
            self.killers.resize(self.killers.len().max(ply + 1), [NONE; 5]);
            self.killers[ply][usize::from(claim.order)] = at;
        }
    }

    pub(super) fn add_edges(&self, edges: &mut Vec<Edge>, moves: &Spots, mover: Role, claim: Claim) {
        if *moves == Spots::NONE {
            return;
        }
        let (killer, weakest, first) = (self.killer(claim), self.field.weakest(), edges.len());
        let costs = |shape: &Shape, at| {
            let is_self_atari = u32::from(self.room(at, mover) < 2);
            if mover == Attacker { shape.attack(at, is_self_atari) } else { shape.defence(at, is_self_atari) }
        };
        let shape = self.shape(weakest, claim);
        moves.for_each(|at| {
            let mut costs = costs(&shape, at);
            if at == killer {
                costs[mover as usize] = costs[mover as usize].min(KILLER_COST);
            }
            edges.push(Edge { at, costs, child: None });
        });
        // A move is as promising as it is for the target that it suits best.
        for target in self.field.targets_within(u32::from(claim.order) + 1).filter(|&it| it != weakest) {
            let shape = self.shape(target, claim);
            for edge in &mut edges[first..] {
                edge.costs =
                    std::cmp::min_by_key(edge.costs, costs(&shape, edge.at), |it| it[mover as usize]);
            }
        }
    }

    fn shape(&self, target: Spot, claim: Claim) -> Shape {
        let (mut extensions, liberties) = ([(NONE, 0); Few::MOST], self.field.liberties(target));
        for (extension, liberty) in extensions.iter_mut().zip(liberties.iter()) {
            *extension = (liberty, self.liberties_after(target, liberty));
        }
        Shape {
            extensions,
            liberties: liberties.len(),
            captures: self.field.weak_points(target, 1),
            ataris: self.field.weak_points(target, 2),
            enough: u32::from(claim.order) + 2,
        }
    }

    /// About how many liberties `target` has after extending at `liberty`.
    fn liberties_after(&self, target: Spot, liberty: Spot) -> u32 {
        let (field, mut friends) = (&self.field, 0);
        let mut count = field.liberty_count(target) - 1;
        for next in neighbours(liberty) {
            let (root, tally) = (field.chains.root(next), field.chains.tally_at(next));
            if field.is_empty(next) {
                count += u32::from(!field.touches(next, target));
            } else if tally.is(field.kind(Defender)) && root != field.chains.root(target) {
                friends = friends.max(tally.count() - 1);
            }
        }
        (count + friends.saturating_sub(1)).max(friends)
    }

    /// About how many liberties a stone of `role`'s at `at` would have.
    fn room(&self, at: Spot, role: Role) -> u32 {
        let (chains, own) = (&self.field.chains, self.field.kind(role));
        let gain = |tally: Tally| match tally.is(own) {
            true => tally.count() - 1,
            false => 2 * u32::from(tally.has(self.field.kind(role.opponent()), 1)),
        };
        chains.tallies[at].count()
            + chains.tallies_of(chains.roots_around(at)).map(gain).into_iter().max().unwrap_or(0)
    }
}

/// How a target stands.
struct Shape {
    /// Each liberty, and about how many she has after playing there.
    extensions: [(Spot, u32); Few::MOST],
    liberties: usize,
    /// Where she can capture a chain beside the target, and where she can put one in atari.
    captures: Spots,
    ataris: Spots,
    /// The liberties with which she escapes.
    enough: u32,
}

impl Shape {
    fn extensions(&self) -> impl Iterator<Item = &(Spot, u32)> {
        self.extensions[..self.liberties].iter()
    }

    fn attack(&self, at: Spot, is_self_atari: u32) -> Costs {
        let is_liberty = self.extensions().any(|extension| extension.0 == at);
        let others = self.extensions().filter(|extension| extension.0 != at);
        let left =
            others.map(|&(way, after)| after.saturating_sub((is_liberty || are_adjacent(way, at)).into()));
        let widest = left.max().unwrap_or(0);
        if widest >= self.enough {
            // Such a move is quickly refuted, and the zone of that refutation often rules out many others.
            return [1, 1];
        }
        let distance = match self.liberties_beside(at) {
            _ if is_liberty || self.captures.has(at) => 0,
            2.. => 2,
            0 if !self.ataris.has(at) => 14,
            _ => 4,
        };
        let leaves_capture = u32::from(self.captures != Spots::NONE && !self.captures.has(at));
        [2 + 2 * widest + distance + 2 * is_self_atari + 4 * leaves_capture, if is_liberty { 4 } else { 1 }]
    }

    fn defence(&self, at: Spot, is_self_atari: u32) -> Costs {
        let extended = self.extensions().find(|extension| extension.0 == at).map(|extension| extension.1);
        let after = extended.unwrap_or(self.liberties as u32) + 3 * u32::from(self.captures.has(at));
        if extended >= Some(self.enough) {
            return [after, 1];
        }
        let distance = match self.liberties_beside(at) {
            _ if extended.is_some() || self.captures.has(at) => 0,
            _ if self.ataris.has(at) => 2,
            1.. => 4,
            0 => 8,
        };
        let shortfall = self.enough.saturating_sub(after);
        [if distance == 0 { after.max(1) } else { 1 }, 2 + 5 * shortfall + distance + 7 * is_self_atari]
    }

    fn liberties_beside(&self, at: Spot) -> usize {
        self.extensions().filter(|extension| are_adjacent(extension.0, at)).count()
    }
}
