//! Results, each of which stands wherever the stones of its zone recur.
//!
//! They are sorted into a tree that asks about one cell at each fork. A look-up follows the branch for what stands on
//! that cell, and the branch of the results that don't depend on it, so it finds every result that fits.

use super::patch::{Cell, Cells, State, each, only};
use super::search::Solved;
use crate::Role::{Attacker, Defender};

/// A leaf with more results than this is split.
const LEAF_SIZE: usize = 12;
/// The branch of the results whose zones leave the cell out. The others are for an empty point and for each side's stone.
const EITHER_WAY: usize = 3;

#[derive(Clone, Copy)]
struct Entry {
    stones: [Cells; 2],
    targets: Cells,
    ban: Cells,
    solved: Solved,
}

enum Branch {
    Leaf(Vec<Entry>),
    Fork(Cell, Box<[Branch; 4]>),
}

#[derive(Default)]
pub(super) struct Table {
    /// By the side to move.
    roots: [Branch; 2],
    entries: usize,
}

impl Table {
    /// About what it takes, with its leaves' spare room.
    pub(super) fn bytes(&self) -> usize {
        self.entries * size_of::<Entry>() * 2
    }

    pub(super) fn find(&self, state: &State) -> Option<Solved> {
        self.roots[state.mover as usize].find(state)
    }

    /// `solved` must not lean on the line that led to it.
    pub(super) fn insert(&mut self, state: &State, solved: Solved) {
        let &State { stones, targets, ban, mover, .. } = state;
        self.roots[mover as usize].insert(Entry { stones, targets, ban, solved });
        self.entries += 1;
    }
}

impl Default for Branch {
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

impl Branch {
    fn find(&self, state: &State) -> Option<Solved> {
        match self {
            Self::Leaf(entries) => {
                entries.iter().rev().find(|entry| entry.settles(state)).map(|it| it.solved)
            }
            Self::Fork(cell, branches) => branches[content(state.stones, *cell)]
                .find(state)
                .or_else(|| branches[EITHER_WAY].find(state)),
        }
    }

    fn insert(&mut self, entry: Entry) {
        match self {
            Self::Fork(cell, branches) => branches[entry.branch(*cell)].insert(entry),
            Self::Leaf(entries) => {
                entries.push(entry);
                if let Some(cell) =
                    entries.len().is_multiple_of(LEAF_SIZE).then(|| best_fork(entries)).flatten()
                {
                    let mut branches: [Vec<Entry>; 4] = Default::default();
                    entries.iter().for_each(|entry| branches[entry.branch(cell)].push(*entry));
                    *self = Self::Fork(cell, Box::new(branches.map(Self::Leaf)));
                }
            }
        }
    }
}

/// The cell that leaves a look-up the fewest entries to compare, if any parts them.
fn best_fork(entries: &[Entry]) -> Option<Cell> {
    let pairs_parted = |cell: Cell| {
        let mut counts = [0; 4];
        entries.iter().for_each(|entry| counts[entry.branch(cell)] += 1);
        let [empty, his, hers, _] = counts;
        empty * his + empty * hers + his * hers
    };
    let cells = each(entries.iter().fold(0, |cells, entry| cells | entry.solved.zone));
    cells.map(|cell| (pairs_parted(cell), cell)).max().filter(|&(pairs, _)| pairs > 0).map(|(_, cell)| cell)
}

fn content([his, hers]: [Cells; 2], cell: Cell) -> usize {
    (his >> cell & 1 | (hers >> cell & 1) << 1) as usize
}

impl Entry {
    fn branch(&self, cell: Cell) -> usize {
        if self.solved.zone & only(cell) == 0 { EITHER_WAY } else { content(self.stones, cell) }
    }

    #[inline]
    fn settles(&self, state: &State) -> bool {
        let Solved { zone, winner, margin, .. } = self.solved;
        // He must have no more to take than he had then, and she no fewer in the zone to save.
        let strays = || match winner {
            Attacker => state.targets & !self.targets,
            Defender => self.targets & zone & !state.targets,
        };
        (self.stones[0] ^ state.stones[0] | self.stones[1] ^ state.stones[1]) & zone == 0
            && self.ban == state.ban
            && strays() == 0
            && state.threats_of(winner.opponent()) <= margin
    }
}
