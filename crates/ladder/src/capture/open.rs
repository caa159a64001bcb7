//! The open nodes whose results don't depend on the line that leads to them, so that every line may share them.
//!
//! A hash only chooses where to look. A hit compares the whole position, so no collision can give a wrong answer.

use rustc_hash::FxHashMap;

use super::Claim;
use super::field::Field;
use super::node::Node;
use super::spots::{Spots, WORDS};
use crate::Role;

/// One node is kept for reuse for every so many bytes that the nodes may take. Each takes about a twelfth of that.
const BYTES_PER_SPARE: usize = 6000;

/// What is asked, in one number. The ply is part of it, since the nodes below count their repetitions in plies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Question(u64);

impl Question {
    pub(super) fn new(mover: Role, claim: Claim) -> Self {
        let flags = mover as u8 | (claim.cycle_winner as u8) << 1 | u8::from(claim.is_free) << 2;
        Self((claim.since as u64) << 16 | u64::from(claim.order) << 8 | u64::from(flags))
    }
}

#[derive(Default)]
pub(super) struct OpenNodes {
    nodes: FxHashMap<u64, Box<Node>>,
    #[expect(clippy::vec_box, reason = "they go back into use as boxes")]
    spare: Vec<Box<Node>>,
    most_spare: usize,
    /// The stones that each node's position is a change from.
    origin: [Spots; 2],
    /// No less than the nodes take. It is made exact when they are trimmed.
    pub(super) bytes: usize,
}

impl OpenNodes {
    /// Forgets every node, to start from the position on `field` with so many `bytes`.
    pub(super) fn restart(&mut self, field: &Field, bytes: usize) {
        self.most_spare = bytes / BYTES_PER_SPARE;
        let room = self.most_spare.saturating_sub(self.spare.len());
        self.spare.extend(self.nodes.drain().map(|(_, node)| node).take(room));
        // Emptying a large map would slow every small reading after it.
        self.nodes.shrink_to(128);
        (self.origin, self.bytes) = (field.stones, 0);
    }

    /// Takes out the node for the position on `field`, if there is one.
    pub(super) fn take(&mut self, field: &Field, question: Question) -> Option<Box<Node>> {
        let node = self.nodes.remove(&(field.hash ^ question.0))?;
        (node.question == question && node.changes.iter().copied().eq(self.changes(field))).then_some(node)
    }

    /// Keeps `node` as that of the position on `field`.
    pub(super) fn put(&mut self, field: &Field, question: Question, mut node: Box<Node>) {
        if node.question != question {
            node.question = question;
            node.changes.reserve(6);
            node.changes.extend(self.changes(field));
        }
        self.nodes.insert(field.hash ^ question.0, node);
    }

    /// Each word of the stones that is not as it was at first, after its number.
    fn changes(&self, field: &Field) -> impl Iterator<Item = [u64; 3]> {
        let ([black, white], [was_black, was_white]) = (&field.stones, &self.origin);
        let changed =
            (0..WORDS).filter(|&at| (black.0[at] ^ was_black.0[at]) | (white.0[at] ^ was_white.0[at]) != 0);
        changed.map(|at| [at as u64, black.0[at], white.0[at]])
    }

    /// A node with no moves, which `mover` has yet to win.
    pub(super) fn fresh(&mut self, mover: Role) -> Box<Node> {
        let mut node = self.spare.pop().unwrap_or_else(|| Box::new(Node::new(mover)));
        node.reset(mover);
        node
    }

    pub(super) fn recycle(&mut self, node: Box<Node>) {
        self.spare.extend((self.spare.len() < self.most_spare).then_some(node));
    }

    /// Forgets the nodes that took the least work, until the rest fit in so many bytes. Their edges keep their costs.
    pub(super) fn trim(&mut self, bytes: usize) {
        let mut least = 0;
        while self.bytes > bytes {
            self.bytes = 0;
            self.nodes.retain(|_, node| {
                self.bytes += if node.work >= least { node.prune(least) } else { 0 };
                node.work >= least
            });
            least = 4 * least.max(2);
        }
    }
}
