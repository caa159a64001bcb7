//! Results, each of which stands wherever the stones of its zone recur.
//!
//! They are sorted into a tree that asks about one cell at each fork. A look-up follows the branch for what stands on
//! that cell, and the branch of the results that don't depend on it, so it finds every result that fits. Each branch
//! knows the cells on which all its results agree, so most are turned down at a glance.

use super::patch::{Cell, Cells, State, each, only};
use super::search::Solved;
use crate::Role::{self, Attacker, Defender};

/// A leaf with more results than this is split.
const LEAF_SIZE: usize = 24;
/// The branch of the results whose zones leave the cell out. The others are for an empty point and for each side's stone.
const EITHER_WAY: usize = 3;

/// What stands on some of the cells.
#[derive(Clone, Copy, Default)]
struct Pattern {
    cells: Cells,
    stones: [Cells; 2],
}

#[derive(Clone, Copy)]
struct Entry {
    stones: [Cells; 2],
    targets: Cells,
    ban: Cells,
    solved: Solved,
}

#[derive(Default)]
struct Branch {
    shared: Pattern,
    below: Below,
}

enum Below {
    Leaf(Vec<Entry>),
    Fork(Cell, Box<[Branch; 4]>),
}

#[derive(Default)]
pub(super) struct Table {
    /// By the side to move, and then by the winner.
    roots: [[Branch; 2]; 2],
    entries: usize,
    /// Those of all its entries together.
    stones: usize,
}

pub(super) enum Lookup {
    Solved(Solved),
    /// It has a result for these stones, which can't stand so many ko threats.
    WonAgainstFewerThreats(Role),
    Missing,
}

impl Table {
    /// About what it takes, with its leaves' spare room.
    pub(super) fn bytes(&self) -> usize {
        self.entries * size_of::<Entry>() * 2
    }

    pub(super) fn find(&self, state: &State) -> Lookup {
        let mut likely = None;
        match self.roots[state.mover as usize].iter().find_map(|root| root.find(state, &mut likely)) {
            Some(entry) => Lookup::Solved(entry.solved),
            None => likely.map_or(Lookup::Missing, Lookup::WonAgainstFewerThreats),
        }
    }

    /// `solved` must not lean on the line that led to it.
    pub(super) fn insert(&mut self, state: &State, solved: Solved) {
        let &State { stones, targets, ban, mover, .. } = state;
        self.add(mover, Entry { stones, targets, ban, solved });
    }

    fn add(&mut self, mover: Role, entry: Entry) {
        self.roots[mover as usize][entry.solved.winner as usize].insert(entry);
        self.entries += 1;
        self.stones += entry.stone_count();
    }

    /// Keeps the results that have fewer stones than the average, since those took the longest to prove.
    pub(super) fn thin(&mut self) {
        let Self { roots, entries, stones } = std::mem::take(self);
        for (mover, roots) in [Attacker, Defender].into_iter().zip(roots) {
            let mut open = Vec::from(roots);
            while let Some(branch) = open.pop() {
                match branch.below {
                    Below::Fork(_, branches) => open.extend(*branches),
                    Below::Leaf(leaf) => {
                        let kept = leaf.into_iter().filter(|entry| entry.stone_count() * entries < stones);
                        kept.for_each(|entry| self.add(mover, entry));
                    }
                }
            }
        }
    }
}

impl Default for Below {
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

impl Branch {
    /// `likely` is set to the winner of any entry that fits but for the ko threats.
    #[inline]
    fn find(&self, state: &State, likely: &mut Option<Role>) -> Option<&Entry> {
        if self.shared.differences(state.stones) == 0 { self.below.find(state, likely) } else { None }
    }

    fn insert(&mut self, entry: Entry) {
        if matches!(&self.below, Below::Leaf(entries) if entries.is_empty()) {
            self.shared = entry.pattern();
        }
        self.shared.cells &= entry.solved.zone & !self.shared.differences(entry.stones);
        match &mut self.below {
            Below::Fork(cell, branches) => branches[entry.branch(*cell)].insert(entry),
            Below::Leaf(entries) => {
                entries.push(entry);
                if let Some(cell) =
                    entries.len().is_multiple_of(LEAF_SIZE).then(|| best_fork(entries)).flatten()
                {
                    let mut branches: Box<[Branch; 4]> = Box::default();
                    entries.iter().for_each(|entry| branches[entry.branch(cell)].insert(*entry));
                    self.below = Below::Fork(cell, branches);
                }
            }
        }
    }
}

impl Below {
    fn find(&self, state: &State, likely: &mut Option<Role>) -> Option<&Entry> {
        match self {
            Self::Leaf(entries) => entries.iter().rev().filter(|entry| entry.fits(state)).find(|entry| {
                let Solved { winner, margin, .. } = entry.solved;
                *likely = Some(winner);
                state.threats_of(winner.opponent()) <= margin
            }),
            Self::Fork(cell, branches) => branches[content(state.stones, *cell)]
                .find(state, likely)
                .or_else(|| branches[EITHER_WAY].find(state, likely)),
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

impl Pattern {
    /// Those of its cells on which `stones` differ from it.
    #[inline]
    fn differences(&self, stones: [Cells; 2]) -> Cells {
        (self.stones[0] ^ stones[0] | self.stones[1] ^ stones[1]) & self.cells
    }
}

impl Entry {
    fn pattern(&self) -> Pattern {
        Pattern { cells: self.solved.zone, stones: self.stones }
    }

    fn stone_count(&self) -> usize {
        (self.stones[0] | self.stones[1]).count_ones() as usize
    }

    fn branch(&self, cell: Cell) -> usize {
        if self.solved.zone & only(cell) == 0 { EITHER_WAY } else { content(self.stones, cell) }
    }

    #[inline]
    fn fits(&self, state: &State) -> bool {
        let Solved { zone, winner, .. } = self.solved;
        // He must have no more to take than he had then, and she no fewer in the zone to save.
        let strays = || match winner {
            Attacker => state.targets & !self.targets,
            Defender => self.targets & zone & !state.targets,
        };
        self.pattern().differences(state.stones) == 0 && self.ban == state.ban && strays() == 0
    }
}
