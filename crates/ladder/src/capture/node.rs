//! A position that a search has begun and not finished.

use super::Solved;
use super::open::Question;
use super::proof::Defences;
use super::spots::Spots;
use crate::Role;
use crate::reader::chains::Spot;

/// What it is likely to take for each side to win, by [`Role`](crate::Role).
pub(super) type Costs = [u32; 2];

pub(super) struct Edge {
    pub(super) at: Spot,
    pub(super) costs: Costs,
    /// The node that it leads to, unless that is [shared](super::open).
    pub(super) child: Option<Box<Node>>,
}

pub(super) struct Node {
    /// The moves that are not yet known to lose.
    pub(super) edges: Vec<Edge>,
    /// The moves that were among them before it was narrowed.
    pub(super) listed: Vec<u16>,
    /// The sum of those that have lost.
    pub(super) loss: Solved,
    /// Whether every move that is not among the edges is known to lose.
    pub(super) is_narrowed: bool,
    pub(super) defences: Defences,
    /// The moves that have been tried below it.
    pub(super) work: u64,
    /// If it is shared: what is asked, and of which position.
    pub(super) question: Question,
    pub(super) changes: Vec<[u64; 3]>,
}

impl Node {
    pub(super) fn new(mover: Role) -> Self {
        let (listed, is_narrowed, defences, work, question, changes) = Default::default();
        let (edges, loss) = (Vec::with_capacity(8), Solved::new(mover.opponent(), Spots::NONE));
        Self { edges, listed, loss, is_narrowed, defences, work, question, changes }
    }

    /// Makes it as new, but for the room in its lists.
    pub(super) fn reset(&mut self, mover: Role) {
        self.edges.clear();
        self.changes.clear();
        self.listed.clear();
        self.loss = Solved::new(mover.opponent(), Spots::NONE);
        (self.is_narrowed, self.defences, self.work, self.question) = Default::default();
    }

    /// What it takes with its place in a map, but without the nodes below it.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.edges.capacity() * size_of::<Edge>() + self.changes.capacity() * 24 + 100
    }

    /// The edge that the mover is likeliest to win by, the cost of the next likeliest, and the costs of the node.
    pub(super) fn choose(&self, own: usize, other: usize) -> Option<(usize, u32, Costs)> {
        let (mut best, mut second, mut costs) = (None, u32::MAX, [0_u32; 2]);
        costs[own] = u32::MAX;
        let mut most = 0;
        for (index, edge) in self.edges.iter().enumerate() {
            second = second.min(edge.costs[own].max(costs[own]));
            if edge.costs[own] < costs[own] {
                (best, costs[own]) = (Some(index), edge.costs[own]);
            }
            costs[other] = (costs[other] + edge.costs[other]).min(1 << 24);
            most = most.max(edge.costs[other]);
        }
        // One refutation often answers many moves, and lines that meet again would be counted twice.
        costs[other] = most + ((costs[other] - most) * 3).div_ceil(4);
        Some((best?, second, costs))
    }

    /// Forgets the nodes of its own that took less than the `least` work, and gives the bytes that are left.
    pub(super) fn prune(&mut self, least: u64) -> usize {
        let mut total = self.bytes();
        for edge in &mut self.edges {
            edge.child.take_if(|child| child.work < least);
            total += edge.child.as_mut().map_or(0, |child| child.prune(least));
        }
        total
    }
}
