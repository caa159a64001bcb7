//! The moves of a state that the search is working on, and the sum of those that have lost.

use super::patch::{Cell, Cells, PASS, Patch, State, first, only};
use super::search::Solved;
use crate::Role::{self, Attacker, Defender};

/// What it is likely to take for each side to win, by [`Role`](crate::Role).
pub(super) type Costs = [u32; 2];
/// No cost is higher, so sums don't overflow.
const MAX_COST: u32 = 1 << 30;

pub(super) struct Edge {
    pub(super) at: Cell,
    pub(super) next: State,
    pub(super) costs: Costs,
}

pub(super) struct Node {
    /// The legal moves that are not yet known to lose.
    pub(super) edges: Vec<Edge>,
    /// The empty points that are not yet accounted for, whether or not a move there is legal.
    pub(super) open: Cells,
    may_pass: bool,
    pub(super) loss: Solved,
}

impl Node {
    pub(super) fn new(patch: &Patch, state: &State, cycle_winner: Role) -> Self {
        Self {
            edges: Vec::with_capacity(16),
            open: patch.empty(state) & patch.playable,
            may_pass: state.mover == Defender || state.ban != 0 || cycle_winner == Attacker,
            loss: Solved::new(state.mover.opponent(), 0),
        }
    }

    /// Whether the move at `at` is not yet known to lose.
    pub(super) fn is_open(&self, at: Cell) -> bool {
        if at == PASS { self.may_pass } else { self.open & only(at) != 0 }
    }

    /// The edge that the mover is likeliest to win by, the cost of the next likeliest, and the costs of the node.
    pub(super) fn choose(&self, own: usize, other: usize) -> (usize, u32, Costs) {
        let (mut best, mut second, mut costs, mut most) = (0, u32::MAX, [0_u32; 2], 0);
        costs[own] = u32::MAX;
        for (index, edge) in self.edges.iter().enumerate() {
            second = second.min(edge.costs[own].max(costs[own]));
            if edge.costs[own] < costs[own] {
                (best, costs[own]) = (index, edge.costs[own]);
            }
            costs[other] = (costs[other] + edge.costs[other]).min(MAX_COST);
            most = most.max(edge.costs[other]);
        }
        if own == Attacker as usize {
            // One way to live often answers many attacks.
            costs[other] = most + (costs[other] - most) / 2;
        }
        (best, second, costs)
    }

    /// Takes note that the move at `at` has lost. Unless it `has_mattered`, every move outside its zone loses alike.
    pub(super) fn refute(&mut self, at: Cell, solved: Solved, has_mattered: bool) {
        self.loss.zone |= solved.zone;
        self.loss.margin = self.loss.margin.min(solved.margin);
        self.loss.exits |= solved.exits;
        self.loss.leans_on = self.loss.leans_on.min(solved.leans_on);
        self.open &= !only(at);
        if !has_mattered {
            (self.open, self.may_pass) = (self.open & solved.zone, false);
        }
        let (open, may_pass) = (self.open, self.may_pass);
        self.edges.retain(|edge| if edge.at == PASS { may_pass } else { open & only(edge.at) != 0 });
    }

    /// Whether the mover has lost: no pass is left to try, and no legal move inside the zone. The zone grows by what
    /// makes the other moves in it illegal.
    pub(super) fn is_lost(&mut self, patch: &Patch, state: &State) -> bool {
        if self.loss.zone == 0 && self.edges.is_empty() {
            self.loss.zone = patch.close(state.targets, state);
        }
        loop {
            let zone = self.loss.zone;
            if zone == 0 || self.may_pass || self.edges.iter().any(|edge| zone & only(edge.at) != 0) {
                return false;
            }
            match first(self.open & zone) {
                0 => return true,
                illegal if illegal == state.ban => self.loss.margin = self.loss.margin.min(0),
                illegal => self.loss.zone |= patch.forbid(state, illegal.trailing_zeros() as Cell),
            }
            self.open &= !first(self.open & zone);
        }
    }
}
