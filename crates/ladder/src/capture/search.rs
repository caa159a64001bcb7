//! Proof-number search over threats of every order at once.
//!
//! Every node has a pass among its moves, which leads to the attacker's turn at the next order down. For him that is
//! a capture without a threat of this order; for her it asks whether his last move was a threat at all. When the pass
//! loses, so does every move outside its [zone](super::zone), and the points inside become the node's moves. A move that
//! loses without touching its own zone narrows them in the same way.
//!
//! The open nodes form a tree, so no estimate goes round a ko. A position that repeats on a line is decided by the
//! [`Claim`], and what leans on that is shared only once the search is back at the position's first visit.

use super::field::Field;
use super::guess::PASS_COSTS;
use super::node::{Costs, Edge, Node};
use super::proof::Defences;
use super::spots::Spots;
use super::table::ZoneTable;
use super::{Claim, Proof, Solved};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::reader::chains::{NONE as PASS, Spot, offset};

/// It bounds the stack. No line that ends is nearly so long, unless it wanders among kos.
const MAX_PLIES: usize = 1000;
const CHECK_EVERY: u64 = 4096;

/// The budget ran out.
pub(super) struct Spent;

enum Visited {
    Open(Costs),
    Solved(Solved, Defences),
}

pub(super) struct CaptureSearch {
    pub(super) field: Box<Field>,
    pub(super) table: ZoneTable,
    pub(super) meter: Meter,
    pub(super) max_bytes: usize,
    /// Whether captures get their proofs.
    pub(super) records: bool,
    pub(super) has_long_ladders: bool,
    /// The move that last won at each ply, for each order.
    pub(super) killers: Vec<[Spot; 5]>,
    /// The most nodes for the part of the question in hand.
    pub(super) allowance: u64,
    next_check: u64,
    /// When to return to the root, to see to the memory.
    pause_at: u64,
    max_ply: usize,
    /// The nodes used when the table was last emptied.
    cleared_at: u64,
}

impl CaptureSearch {
    pub(super) fn new(field: Box<Field>, meter: Meter, max_bytes: usize) -> Self {
        Self {
            field,
            table: ZoneTable::default(),
            meter,
            max_bytes,
            records: false,
            has_long_ladders: false,
            killers: Vec::new(),
            allowance: u64::MAX,
            next_check: 0,
            pause_at: 0,
            max_ply: 0,
            cleared_at: 0,
        }
    }

    /// Forgets the last question.
    pub(super) fn restart(&mut self, records: bool) {
        self.table.clear();
        self.meter.restart();
        self.killers.clear();
        (self.records, self.has_long_ladders, self.cleared_at) = (records, false, 0);
    }

    /// Solves the position with `mover` to move. If that is the defender and she loses, her moves come with their answers.
    pub(super) fn solve(&mut self, mover: Role, claim: Claim) -> Result<(Solved, Defences), Spent> {
        let (ply, mut root) = (self.field.ply(), None);
        let claim = Claim { since: ply, ..claim };
        (self.max_ply, self.next_check) = (ply + MAX_PLIES, 0);
        loop {
            self.pause_at = self.meter.used + (self.max_bytes / 4096) as u64;
            match self.visit(&mut root, mover, claim, [u32::MAX; 2]) {
                Ok(Visited::Solved(solved, defences)) => return Ok((solved, defences)),
                Ok(Visited::Open(_)) => root.iter_mut().for_each(|root| self.trim(root)),
                Err(spent) => {
                    (ply..self.field.ply()).for_each(|_| self.field.undo());
                    return Err(spent);
                }
            }
        }
    }

    /// Keeps the tree and the table each within their share of the memory. What they lose can be found again.
    fn trim(&mut self, root: &mut Node) {
        let (share, mut smallest) = (self.max_bytes / 8 * 3, 0);
        while root.prune(smallest) > share {
            smallest = 4 * smallest.max(size_of::<Node>());
        }
        // A proof has at most a step for each move tried.
        let proofs = if self.records { (self.meter.used - self.cleared_at) as usize * 32 } else { 0 };
        if self.table.bytes() + proofs > share {
            self.table.clear();
            self.cleared_at = self.meter.used;
        }
    }

    /// Searches below a node until it is solved, or one of its costs reaches its limit.
    fn visit(
        &mut self,
        slot: &mut Option<Box<Node>>,
        mover: Role,
        claim: Claim,
        limits: Costs,
    ) -> Result<Visited, Spent> {
        if mover == Attacker {
            let is_ladder = claim.order == 1 && self.field.has_one_target();
            let known = if is_ladder { Some(self.chase(claim, true)?.0) } else { self.glance(claim) };
            if let Some(solved) = known {
                return Ok(Visited::Solved(solved, Defences::default()));
            }
        }
        let (own, other) = (mover as usize, mover.opponent() as usize);
        let node = slot.get_or_insert_with(|| self.expand(mover, claim));
        let (mut solved, defences) = loop {
            let Some((best, second, costs)) = node.choose(own, other) else {
                break (node.loss.clone(), std::mem::take(&mut node.defences));
            };
            if costs[0] >= limits[0] || costs[1] >= limits[1] || self.meter.used >= self.pause_at {
                return Ok(Visited::Open(costs));
            }
            let edge = &mut node.edges[best];
            let mut inner = limits;
            // The search stays with a move until that is clearly worse than the next, since changing costs a descent.
            inner[own] = limits[own].min(second.saturating_add(second / 8 * 3 + 5));
            inner[other] = (limits[other] - costs[other]).saturating_add(edge.costs[other]);
            let at = edge.at;
            let (next, next_claim) = if at == PASS {
                (Attacker, claim.after_pass(self.field.ply()))
            } else {
                (mover.opponent(), claim.after_move())
            };
            if at != PASS && !self.play(at, mover)? {
                self.field.forbid(&mut node.loss.zone, at, self.field.kind(mover));
                node.edges.swap_remove(best);
                continue;
            }
            let (mut solved, defences) = match self.visit(&mut edge.child, next, next_claim, inner)? {
                Visited::Solved(solved, defences) => (solved, defences),
                Visited::Open(costs) => {
                    edge.costs = costs;
                    if at != PASS {
                        self.field.undo();
                    }
                    continue;
                }
            };
            node.edges.swap_remove(best);
            // Whether a lower order captures is a plain fact at this one, whatever kos decided it.
            solved.has_cycle &= next_claim.order == claim.order;
            let has_mattered = at != PASS && self.field.lift(&mut solved.zone, solved.winner == mover);
            if solved.winner == mover {
                if mover == Defender || at != PASS {
                    solved.at = at;
                    solved.proof =
                        (mover == Attacker && self.records).then(|| Proof::new(offset(at), defences));
                    self.note_win(claim, at);
                }
                break (solved, Defences::default());
            }
            node.loss.absorb(&solved);
            self.refute(node, mover, claim, at, solved, has_mattered);
        };
        if mover == Attacker {
            self.remember(claim, &mut solved);
        }
        Ok(Visited::Solved(solved, defences))
    }

    /// Takes note that the move at `at` has lost. Unless it `has_mattered`, every move outside its zone loses alike.
    fn refute(
        &mut self,
        node: &mut Node,
        mover: Role,
        claim: Claim,
        at: Spot,
        solved: Solved,
        has_mattered: bool,
    ) {
        let Defences { listed, otherwise } = &mut node.defences;
        if at != PASS {
            listed.extend(solved.proof.clone().map(|answer| (offset(at), answer)));
        }
        // If his last move threatened nothing she wins by passing, so her pass must be tried before any is ruled out.
        if has_mattered || mover == Defender && at != PASS && !node.is_narrowed {
            return;
        }
        node.edges.retain(|edge| {
            let stays = solved.zone.has(edge.at);
            let answer = solved.proof.as_ref().filter(|_| !stays && at != PASS);
            listed.extend(answer.map(|answer| (offset(edge.at), answer.clone())));
            stays
        });
        if !std::mem::replace(&mut node.is_narrowed, true) {
            *otherwise = solved.proof;
            let mut fresh = self.field.empty_points(solved.zone);
            fresh.merge(&node.listed, |fresh, listed| fresh & !listed);
            self.add_edges(&mut node.edges, &fresh, mover, claim);
        }
    }

    fn expand(&mut self, mover: Role, claim: Claim) -> Box<Node> {
        let mut node = Box::new(Node {
            edges: Vec::with_capacity(8),
            listed: self.first_moves(mover, claim),
            loss: Solved::new(mover.opponent(), Spots::NONE),
            is_narrowed: false,
            defences: Defences::default(),
        });
        let weakest = self.field.weakest();
        let target = self.field.chains.tally_at(weakest);
        if target.count() == 1 {
            // Any move but an extension or a capture leaves her in atari, and those are all listed already.
            node.is_narrowed = true;
            self.field.enclose(&mut node.loss.zone, weakest, 2);
            if self.records {
                node.defences = Defences::in_atari(offset(target.liberty()));
            }
        } else if mover == Attacker && claim.order == 1 {
            // Only an atari threatens, and those are all listed already. No target with three liberties can get one.
            node.is_narrowed = true;
            self.field.keep_targets(&mut node.loss.zone, 3);
        } else {
            node.edges.push(Edge { at: PASS, costs: PASS_COSTS[mover as usize], child: None });
        }
        self.add_edges(&mut node.edges, &node.listed, mover, claim);
        node
    }

    /// The result with the attacker to move, if that needs no search.
    #[inline]
    pub(super) fn glance(&mut self, claim: Claim) -> Option<Solved> {
        let (field, mut zone) = (&self.field, Spots::NONE);
        let (weakest, too_many) = (field.weakest(), usize::from(claim.order) + 2);
        let target = field.chains.tally_at(weakest);
        if target.count() as usize >= too_many {
            field.keep_targets(&mut zone, too_many);
            return Some(Solved::new(Defender, zone));
        }
        if target.count() == 1 {
            field.enclose(&mut zone, weakest, 1);
            let (at, proof) =
                (target.liberty(), self.records.then(|| Proof::capture(offset(target.liberty()))));
            return Some(Solved { at, proof, ..Solved::new(Attacker, zone) });
        }
        if let Some(ply) = field.repeats(claim.since) {
            return Some(Solved {
                leans_on: ply,
                has_cycle: true,
                ..Solved::new(claim.cycle_winner, field.cycle(ply))
            });
        }
        let is_ladder = claim.order == 1 && field.has_one_target();
        let is_worth_it = if is_ladder { self.has_long_ladders } else { !self.table.is_empty() };
        is_worth_it.then(|| self.table.find(field, claim))?
    }

    /// Stores the result of the attacker's turn, unless it leans on an earlier one.
    pub(super) fn remember(&mut self, claim: Claim, solved: &mut Solved) {
        if solved.leans_on >= self.field.ply() {
            solved.leans_on = usize::MAX;
            self.table.insert(&self.field, claim, solved);
        }
    }

    /// Plays, unless that is suicide.
    #[inline]
    pub(super) fn play(&mut self, at: Spot, role: Role) -> Result<bool, Spent> {
        if self.meter.used >= self.next_check {
            if self.meter.is_spent()
                || self.meter.used >= self.allowance
                || self.table.bytes() > self.max_bytes / 2
            {
                return Err(Spent);
            }
            self.next_check =
                self.meter.budget.max_nodes().min(self.allowance).min(self.meter.used + CHECK_EVERY);
        }
        self.meter.used += 1;
        if self.field.ply() >= self.max_ply {
            Err(Spent)
        } else {
            Ok(self.field.play(at, self.field.kind(role)))
        }
    }
}
