//! Depth-first proof-number search in a region (Nagai, 2002).
//!
//! As in the search for nets, every result has a [zone](super::zone), a move that loses without touching its own zone
//! rules out every other move outside that zone, and a result that leans on a repetition is kept only once the search is
//! back at the state's first visit. Four things differ:
//!
//! - Play that repeats is always the defender's win. So the attacker gains nothing by a pass, unless it lifts a ko ban.
//! - She has won once every move of his inside her zone has lost, since she can answer any other with a pass.
//! - A result says how many ko threats it can stand, so it is read again with more only where a ko mattered.
//! - Moves in a small space transpose all the time, so the costs are kept by state, and not in a tree.

use rustc_hash::FxHashMap;

use super::MAX_THREATS;
use super::dead::Wall;
use super::node::{Costs, Edge, Node};
use super::patch::{Cell, Cells, PASS, Patch, State, each};
use super::table::{Lookup, Table};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;

/// It bounds the stack. No line that ends is nearly so long, unless it wanders among kos.
const MAX_PLIES: usize = 500;
const CHECK_EVERY: u64 = 4096;
/// More ko threats seldom change who wins. So that side's cost is divided by this, and the other's multiplied.
const AS_BEFORE: u32 = 16;

/// The budget ran out.
pub(super) struct Spent;

/// Who wins a state, and what that rests on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solved {
    pub(super) winner: Role,
    pub(super) zone: Cells,
    /// The most ko threats that the loser may hold. If it is negative, the winner needs some.
    pub(super) margin: i8,
    /// The anchored cells that the defender's stones are joined to at the end of some line.
    pub(super) exits: Cells,
    /// The move that wins, if the winner is to move and it took a search.
    pub(super) at: Option<u8>,
    /// The earliest ply whose state some line of it returns to.
    pub(super) leans_on: u16,
}

impl Solved {
    pub(super) fn new(winner: Role, zone: Cells) -> Self {
        Self { winner, zone, margin: MAX_THREATS, exits: 0, at: None, leans_on: u16::MAX }
    }
}

enum Visited {
    Open(Costs),
    Solved(Solved),
}

pub(super) struct LifeSearch {
    pub(super) patch: Patch,
    pub(super) meter: Meter,
    pub(super) max_bytes: usize,
    /// Who wins play that repeats. It is the attacker only to ask whether she can get two eyes.
    cycle_winner: Role,
    table: Table,
    /// Those of the open states that have been visited, by hash. They only guide the search, so a collision does no harm.
    costs: FxHashMap<u64, Costs>,
    /// The states that led to the one in hand.
    line: Vec<State>,
    /// The move that last won at each ply.
    killers: Vec<Cell>,
    next_check: u64,
}

impl LifeSearch {
    pub(super) fn new(patch: Patch, meter: Meter, max_bytes: usize, cycle_winner: Role) -> Self {
        let ((table, costs, line), killers) = (Default::default(), vec![PASS; MAX_PLIES + 1]);
        Self { patch, meter, max_bytes, cycle_winner, table, costs, line, killers, next_check: 0 }
    }

    pub(super) fn solve(&mut self, state: &State) -> Result<Solved, Spent> {
        self.line.clear();
        self.next_check = 0;
        if let Lookup::Solved(solved) = self.known(state, &self.patch.wall(state)) {
            return Ok(solved);
        }
        match self.visit(state, [u32::MAX; 2])? {
            Visited::Solved(solved) => Ok(solved),
            Visited::Open(_) => unreachable!("no cost reaches these limits"),
        }
    }

    /// Searches below a state until it is solved, or one of its costs reaches its limit.
    fn visit(&mut self, state: &State, limits: Costs) -> Result<Visited, Spent> {
        self.keep_within_limits()?;
        if let Lookup::Solved(solved) = self.table.find(state) {
            self.costs.remove(&key(state));
            return Ok(Visited::Solved(solved));
        }
        self.line.push(*state);
        let mut visited = self.try_moves(state, limits)?;
        self.line.pop();
        match &mut visited {
            Visited::Open(costs) => _ = self.costs.insert(key(state), *costs),
            Visited::Solved(solved) if usize::from(solved.leans_on) < self.line.len() => {}
            Visited::Solved(solved) => {
                solved.leans_on = u16::MAX;
                self.table.insert(state, *solved);
                self.costs.remove(&key(state));
            }
        }
        Ok(visited)
    }

    fn try_moves(&mut self, state: &State, limits: Costs) -> Result<Visited, Spent> {
        let (own, other) = (state.mover as usize, state.mover.opponent() as usize);
        let mut node = Node::new(&self.patch, state, self.cycle_winner);
        let killer = self.killers[self.line.len()];
        for at in [killer].into_iter().chain(each(node.open).chain([PASS]).filter(|&at| at != killer)) {
            let Some(next) = node.is_open(at).then(|| self.patch.play(state, at)).flatten() else { continue };
            match self.glance(&next) {
                Visited::Open(mut costs) => {
                    costs[own] -= if at == killer { costs[own] / 8 * 3 } else { 0 };
                    node.edges.push(Edge { at, next, costs });
                }
                Visited::Solved(solved) => {
                    if let Some(won) = self.take_in(&mut node, state, at, &next, solved) {
                        return Ok(Visited::Solved(won));
                    }
                }
            }
        }
        while !node.is_lost(&self.patch, state) {
            let (best, second, costs) = node.choose(own, other);
            if costs[0] >= limits[0] || costs[1] >= limits[1] {
                return Ok(Visited::Open(costs));
            }
            let Edge { at, next, costs: before } = node.edges[best];
            let mut inner = limits;
            // The search stays with a move until that is clearly worse than the next, since changing costs a descent.
            inner[own] = limits[own].min((second / 2).saturating_mul(5).saturating_add(16));
            inner[other] = (limits[other] - costs[other]).saturating_add(before[other]);
            match self.visit(&next, inner)? {
                Visited::Open(costs) => node.edges[best].costs = costs,
                Visited::Solved(solved) => {
                    if let Some(won) = self.take_in(&mut node, state, at, &next, solved) {
                        return Ok(Visited::Solved(won));
                    }
                }
            }
        }
        Ok(Visited::Solved(node.loss))
    }

    /// Applies the result of the move at `at` to `node`. If the move wins, it gives the result of `state`.
    fn take_in(
        &mut self,
        node: &mut Node,
        state: &State,
        at: Cell,
        next: &State,
        solved: Solved,
    ) -> Option<Solved> {
        let (zone, has_mattered) = self.patch.lift(solved.zone, state, at, next, solved.winner);
        let (is_won, has_spent) = (solved.winner == state.mover, next.threats != state.threats);
        let margin = match (has_spent, is_won) {
            (false, _) => solved.margin,
            (true, true) => solved.margin.min(0) - 1,
            (true, false) => MAX_THREATS.min(solved.margin + 1),
        };
        if is_won {
            self.killers[self.line.len()] = at;
            return Some(Solved { zone, margin, at: Some(at as u8), ..solved });
        }
        node.refute(at, Solved { zone, margin, ..solved }, has_mattered || has_spent);
        None
    }

    /// The result of a state that a move has led to, if that needs no search, and otherwise its costs.
    fn glance(&mut self, state: &State) -> Visited {
        self.meter.used += 1;
        if let Some(ply) = self.line.iter().rposition(|earlier| earlier == state) {
            // A move anywhere might change the next round of the cycle, so its zone is everything.
            return Visited::Solved(Solved {
                leans_on: ply as u16,
                ..Solved::new(self.cycle_winner, self.patch.all)
            });
        }
        if let Some(&costs) = self.costs.get(&key(state)).filter(|_| state.targets != 0) {
            return Visited::Open(costs);
        }
        let wall = self.patch.wall(state);
        match self.known(state, &wall) {
            Lookup::Solved(solved) => Visited::Solved(solved),
            Lookup::Missing => Visited::Open(self.patch.guess(state, &wall)),
            Lookup::WonAgainstFewerThreats(winner) => {
                let mut costs = self.patch.guess(state, &wall);
                costs[winner as usize] = costs[winner as usize].div_ceil(AS_BEFORE);
                costs[winner.opponent() as usize] *= AS_BEFORE;
                Visited::Open(costs)
            }
        }
    }

    /// The result, if the stones show it or the table has it.
    #[inline]
    fn known(&self, state: &State, wall: &Wall) -> Lookup {
        if state.targets == 0 {
            return Lookup::Solved(Solved::new(Attacker, 0));
        }
        let anchors = self.patch.anchored[Defender as usize] & state.stones[Defender as usize];
        let alive = self
            .patch
            .life(state)
            .map(|zone| Solved { exits: zone & anchors, ..Solved::new(Defender, zone) });
        let dead = || self.patch.death(state, wall).map(|zone| Solved::new(Attacker, zone));
        alive.or_else(dead).map_or_else(|| self.table.find(state), Lookup::Solved)
    }

    /// Stops the search if the budget is spent, and cuts down what has outgrown its share of the memory.
    fn keep_within_limits(&mut self) -> Result<(), Spent> {
        if self.meter.used >= self.next_check {
            if self.meter.is_spent() {
                return Err(Spent);
            }
            if self.table.bytes() > self.max_bytes / 4 * 3 {
                self.table.thin();
            }
            // While a map doubles, it takes three and a half times the room of its entries.
            if self.costs.len() * size_of::<(u64, Costs)>() * 4 > self.max_bytes / 4 {
                self.costs = FxHashMap::default();
            }
            self.next_check = self.meter.budget.max_nodes().min(self.meter.used + CHECK_EVERY);
        }
        if self.line.len() < MAX_PLIES { Ok(()) } else { Err(Spent) }
    }
}

/// The number of ko threats changes the costs little, so only who holds them is told apart. A library's hash would have
/// fewer bits in WebAssembly, where the search would then take another course.
fn key(state: &State) -> u64 {
    let turn = (state.threats.signum() + 1) as u64 * 2 + state.mover as u64;
    let mix = |key: u64, word: u64| (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    [turn, state.stones[0], state.stones[1], state.targets, state.ban].into_iter().fold(0, mix)
}
