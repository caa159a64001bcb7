//! Proof-number search over threats of every order at once.
//!
//! Every node has a pass among its moves, which leads to the attacker's turn at the next order down. For him that is
//! a capture without a threat of this order; for her it asks whether his last move was a threat at all. When the pass
//! loses, so does every move outside its [zone](super::zone), and the points inside become the node's moves. A move that
//! loses without touching its own zone narrows them in the same way.
//!
//! A position that repeats on a line is decided by the [`Claim`], and what leans on that is stored only once the search
//! is back at the position's first visit. Where a claim begins anew nothing can lean on the line so far, so every line
//! that comes to that position [shares](super::open) one node. Each such node has more stones or a lower order than
//! those above it, and the others form trees, so no estimate goes round a ko.

use rustc_hash::FxHashMap;

use super::field::Field;
use super::guess::pass_costs;
use super::node::{Costs, Edge, Node};
use super::open::{OpenNodes, Question};
use super::proof::Defences;
use super::spots::Spots;
use super::table::ZoneTable;
use super::{Claim, Proof, Solved};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::reader::chains::{NONE as PASS, Spot, offset};

/// It bounds the stack. No line that ends is nearly so long, unless it wanders among kos.
const MAX_PLIES: usize = 1000;
/// A ladder of so few moves is as quickly read again as stored a second way.
const CHEAP_LADDER: u64 = 10;
/// For each side, by how many eighths a move may grow dearer than the next best before the search leaves it.
const PATIENCE: [u32; 2] = [3, 1];
const CHECK_EVERY: u64 = 4096;

/// The budget ran out.
pub(super) struct Spent;

enum Visited {
    Open(Costs),
    /// If the defender was to move and has lost, these answer her moves.
    Solved(Defences),
}

pub(super) struct CaptureSearch {
    pub(super) field: Box<Field>,
    pub(super) table: ZoneTable,
    open: OpenNodes,
    pub(super) meter: Meter,
    pub(super) max_bytes: usize,
    /// Whether captures get their proofs.
    pub(super) records: bool,
    /// The move that last won each kind of position.
    pub(super) killers: FxHashMap<u64, Spot>,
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
            open: OpenNodes::default(),
            meter,
            max_bytes,
            records: false,
            killers: FxHashMap::default(),
            allowance: u64::MAX,
            next_check: 0,
            pause_at: 0,
            max_ply: 0,
            cleared_at: 0,
        }
    }

    /// Forgets the last question.
    pub(super) fn restart(&mut self, records: bool) {
        self.meter.restart();
        self.forget_results();
        self.open.restart(&self.field, self.share());
        self.records = records;
    }

    fn forget_results(&mut self) {
        self.table.clear(self.share() / 16);
        self.killers.clear();
        self.killers.shrink_to(128);
        self.cleared_at = self.meter.used;
    }

    /// Solves the position with `mover` to move. If that is the defender and she loses, her moves come with their answers.
    pub(super) fn solve(&mut self, mover: Role, claim: Claim) -> Result<(Solved, Defences), Spent> {
        let (ply, claim) = (self.field.ply(), claim.anew(&self.field));
        (self.max_ply, self.next_check) = (ply + MAX_PLIES, 0);
        let mut solved = Solved::new(mover, Spots::NONE);
        loop {
            self.pause_at = self.meter.used + (self.max_bytes / 4096) as u64;
            match self.visit(&mut None, mover, claim, [u32::MAX; 2], &mut solved) {
                Ok(Visited::Solved(defences)) => return Ok((solved, defences)),
                Ok(Visited::Open(_)) => self.trim(),
                Err(spent) => {
                    (ply..self.field.ply()).for_each(|_| self.field.undo());
                    return Err(spent);
                }
            }
        }
    }

    /// The bytes that the open nodes may take, and the results too.
    pub(super) fn share(&self) -> usize {
        self.max_bytes / 8 * 3
    }

    /// Keeps the open nodes and the results each within their share of the memory. What they lose can be found again.
    fn trim(&mut self) {
        let share = self.share();
        if self.open.bytes > share {
            self.open.trim(share / 3 * 2);
        }
        // A proof has at most a step for each move tried.
        let proofs = if self.records { (self.meter.used - self.cleared_at) as usize * 32 } else { 0 };
        if self.table.bytes() + self.killers.len() * 64 + proofs > share {
            self.forget_results();
        }
    }

    /// Searches a position until one of its costs reaches its limit, or its result is in `solved`. The `slot` holds
    /// its node between visits, unless that is shared.
    fn visit(
        &mut self,
        slot: &mut Option<Box<Node>>,
        mover: Role,
        claim: Claim,
        limits: Costs,
        solved: &mut Solved,
    ) -> Result<Visited, Spent> {
        let is_known = match mover {
            Attacker if claim.order == 1 && self.field.has_one_target() && !self.field.may_be_retaken() => {
                self.chase(claim, true, solved).map(|_| true)?
            }
            Attacker => self.glance(claim, solved),
            Defender => self.break_out(claim, solved)?,
        };
        if is_known {
            return Ok(Visited::Solved(Defences::default()));
        }
        let question = (claim.since == self.field.ply()).then(|| Question::new(mover, claim));
        let known = question.map_or_else(|| slot.take(), |question| self.open.take(&self.field, question));
        let (start, bytes) = (self.meter.used, known.as_ref().map_or(0, |node| node.bytes()));
        let mut node = known.unwrap_or_else(|| self.expand(mover, claim));
        let visited = self.deepen(&mut node, mover, claim, limits, solved)?;
        node.work += self.meter.used - start;
        if let Visited::Solved(_) = visited {
            if mover == Attacker {
                self.remember(claim, solved, node.work);
            }
            self.open.recycle(node);
            return Ok(visited);
        }
        self.open.bytes += node.bytes() - bytes;
        match question {
            Some(question) => self.open.put(&self.field, question, node),
            None => *slot = Some(node),
        }
        Ok(visited)
    }

    /// Tries the moves of `node`, always the likeliest, until it is solved or one of its costs reaches its limit.
    fn deepen(
        &mut self,
        node: &mut Node,
        mover: Role,
        claim: Claim,
        limits: Costs,
        solved: &mut Solved,
    ) -> Result<Visited, Spent> {
        let (own, other) = (mover as usize, mover.opponent() as usize);
        while let Some((best, second, costs)) = node.choose(own, other) {
            if costs[0] >= limits[0] || costs[1] >= limits[1] || self.meter.used >= self.pause_at {
                return Ok(Visited::Open(costs));
            }
            let edge = &mut node.edges[best];
            let mut inner = limits;
            // The search stays with a move until that is clearly worse than the next, since changing costs a descent.
            inner[own] = limits[own].min(second.saturating_add(second / 8 * PATIENCE[own] + 5));
            inner[other] = (limits[other] - costs[other]).saturating_add(edge.costs[other]);
            let at = edge.at;
            if at != PASS && (self.field.is_barred(mover, at) || !self.play(at, mover)?) {
                self.field.forbid(&mut node.loss.zone, at, self.field.kind(mover));
                node.edges.swap_remove(best);
                continue;
            }
            let (next, next_claim) = match at {
                PASS => (Attacker, claim.after_pass(&self.field)),
                _ => (mover.opponent(), claim.after_move(&self.field)),
            };
            let defences = match self.visit(&mut edge.child, next, next_claim, inner, solved)? {
                Visited::Solved(defences) => defences,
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
                    self.note_win(mover, claim, at);
                }
                return Ok(Visited::Solved(Defences::default()));
            }
            node.loss.absorb(solved);
            self.refute(node, mover, claim, at, solved, has_mattered);
        }
        solved.clone_from(&node.loss);
        if self.field.fewest_liberties() == 1 {
            // Her moves were only the rescues, and this shows that there are no others.
            self.field.enclose(&mut solved.zone, self.field.weakest(), 2);
        }
        Ok(Visited::Solved(std::mem::take(&mut node.defences)))
    }

    /// Takes note that the move at `at` has lost. Unless it `has_mattered`, every move outside its zone loses alike.
    fn refute(
        &mut self,
        node: &mut Node,
        mover: Role,
        claim: Claim,
        at: Spot,
        solved: &mut Solved,
        has_mattered: bool,
    ) {
        let Defences { listed, otherwise } = &mut node.defences;
        if at != PASS {
            listed.extend(solved.proof.clone().map(|answer| (offset(at), answer)));
        }
        // If his last move threatened nothing she wins by passing, so her pass must be tried before any is ruled out.
        if has_mattered || at != PASS && !node.is_narrowed {
            return;
        }
        node.edges.retain(|edge| {
            let stays = solved.zone.has(edge.at);
            let answer = solved.proof.as_ref().filter(|_| !stays && at != PASS);
            listed.extend(answer.map(|answer| (offset(edge.at), answer.clone())));
            stays
        });
        if !std::mem::replace(&mut node.is_narrowed, true) {
            *otherwise = solved.proof.take();
            let mut fresh = self.field.empty_points(solved.zone);
            node.listed.iter().for_each(|&at| fresh.remove(at.into()));
            self.add_edges(&mut node.edges, &fresh, mover, claim);
        }
    }

    fn expand(&mut self, mover: Role, claim: Claim) -> Box<Node> {
        let mut node = self.open.fresh(mover);
        let target = self.field.chains.tally_at(self.field.weakest());
        let is_plain = !self.field.may_be_retaken();
        if is_plain && target.count() == 1 {
            // Any move but an extension or a capture leaves her in atari.
            node.is_narrowed = true;
            self.add_edges(&mut node.edges, &self.field.rescues(), mover, claim);
            if self.records {
                node.defences = Defences::in_atari(offset(target.liberty()));
            }
        } else if is_plain && mover == Attacker && claim.order == 1 {
            // Only an atari threatens, and no target with three liberties can get one.
            node.is_narrowed = true;
            self.add_edges(&mut node.edges, &self.field.ladder_moves(), mover, claim);
            self.field.keep_targets(&mut node.loss.zone, 3);
        } else {
            node.edges.push(Edge { at: PASS, costs: pass_costs(mover, claim), child: None });
            if let Some(moves) = self.first_moves(mover, claim) {
                self.add_edges(&mut node.edges, &moves, mover, claim);
                moves.for_each(|at| node.listed.push(at as u16));
            }
        }
        node
    }

    /// Stores the result of the attacker's turn, which took so many moves of `work`, unless it leans on an earlier one.
    pub(super) fn remember(&mut self, claim: Claim, solved: &mut Solved, work: u64) {
        if solved.leans_on >= self.field.ply() {
            solved.leans_on = usize::MAX;
            self.table.insert(&self.field, claim, solved, claim.order > 1 || work > CHEAP_LADDER);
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
