//! The rules of Go on the grid: liberties, captures and ko.

use super::grid::{Around, At, COUNTED, Cell, EMPTY, Grid, NOWHERE, TARGET, cell_of};
use crate::Colour;

/// A chain this large is not counted twice in one scan, which keeps a scan linear.
const LARGE_CHAIN: usize = 32;

/// How short of liberties a chain other than the target is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortage {
    NoLiberty,
    Atari { liberty: At, touches_target: bool },
    Safe,
}

/// Up to three distinct liberties. A ladder never needs to know of a fourth.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Liberties {
    pub(super) points: [At; 2],
    pub(super) count: u32,
}

impl Liberties {
    #[inline(always)]
    pub(super) fn add(&mut self, at: At) {
        if at != self.points[0] && at != self.points[1] {
            self.points = [at, self.points[0]];
            self.count += 1;
        }
    }
}

/// The working memory for walking a chain.
#[derive(Clone, Default)]
pub(super) struct Flood {
    queue: Vec<At>,
    /// Whether a scan for ataris is under way, and the stones that it has marked as `COUNTED`.
    is_scanning: bool,
    counted: Vec<At>,
}

impl Grid {
    /// Whether the `colour` chain at `at` has fewer than `ENOUGH` liberties, which is 1 or 2.
    #[inline(always)]
    pub(super) fn status<const ENOUGH: u32>(&mut self, at: At, colour: Cell) -> Shortage {
        let around = self.around(at);
        self.status_from::<ENOUGH>(at, around, colour)
    }

    #[inline(always)]
    pub(super) fn status_from<const ENOUGH: u32>(
        &mut self,
        at: At,
        around: Around,
        colour: Cell,
    ) -> Shortage {
        let mut empty = around.with(EMPTY);
        if if ENOUGH == 1 { empty.exist() } else { empty.several() } {
            return Shortage::Safe;
        }
        let liberty = empty.next().map_or(NOWHERE, |side| self.neighbour(at, side));
        let friends = around.with(colour);
        if !friends.exist() {
            return Shortage::of(liberty, around.with(TARGET).exist());
        }
        // Most chains show enough liberties within a step, and then nothing need be marked.
        for side in friends {
            let friend = self.neighbour(at, side);
            let mut empty = self.around(friend).with(EMPTY);
            let Some(side) = empty.next() else { continue };
            if ENOUGH == 1 || empty.exist() || (liberty != NOWHERE && liberty != self.neighbour(friend, side))
            {
                return Shortage::Safe;
            }
        }
        self.flood::<ENOUGH>(at, colour)
    }

    #[inline(never)]
    fn flood<const ENOUGH: u32>(&mut self, start: At, colour: Cell) -> Shortage {
        let mut queue = std::mem::take(&mut self.flood.queue);
        let (mut liberty, mut seen, mut next) = (NOWHERE, Around(0), 0);
        // A stone in the queue has lost its colour for the moment, so that it is not queued twice.
        queue.clear();
        queue.push(start);
        self.toggle(start, colour);
        let status = 'flood: loop {
            let Some(&at) = queue.get(next) else { break Shortage::of(liberty, seen.with(TARGET).exist()) };
            next += 1;
            let around = self.around(at);
            seen.0 |= around.0;
            for side in around.with(EMPTY) {
                let empty = self.neighbour(at, side);
                if ENOUGH == 1 || (liberty != NOWHERE && liberty != empty) {
                    break 'flood Shortage::Safe;
                }
                liberty = empty;
            }
            if around.with(COUNTED).exist() {
                break Shortage::Safe;
            }
            for side in around.with(colour) {
                let friend = self.neighbour(at, side);
                self.toggle(friend, colour);
                queue.push(friend);
            }
        };
        queue.iter().for_each(|&at| self.toggle(at, colour));
        if self.flood.is_scanning && (queue.len() > LARGE_CHAIN || seen.with(COUNTED).exist()) {
            self.mark_counted(&queue);
        }
        self.flood.queue = queue;
        status
    }

    #[cold]
    fn mark_counted(&mut self, stones: &[At]) {
        for &at in stones {
            if self.cell(at) & COUNTED == 0 {
                self.toggle(at, COUNTED);
                self.flood.counted.push(at);
            }
        }
    }

    /// Lists the last liberty of each attacker chain in atari beside the target stones in this part of the trail.
    #[inline(always)]
    pub(super) fn scan_for_ataris(
        &mut self,
        stones: std::ops::Range<usize>,
        attacker: Cell,
        captures: &mut Vec<At>,
    ) {
        self.flood.is_scanning = true;
        for index in stones {
            let stone = self.trail[index].at;
            // Finding the target's liberties has put the stone in the footprint.
            for side in self.peek(stone).with(attacker) {
                let next = self.neighbour(stone, side);
                if self.cell(next) & COUNTED == 0
                    && let Shortage::Atari { liberty, .. } = self.status::<2>(next, attacker)
                {
                    captures.push(liberty);
                }
            }
        }
        self.flood.is_scanning = false;
        while let Some(at) = self.flood.counted.pop() {
            self.toggle(at, COUNTED);
        }
    }

    /// Makes `start` and the `defender` stones joined to it part of the target, and adds liberties up to the third.
    #[inline(always)]
    pub(super) fn absorb(&mut self, start: At, defender: Cell, liberties: &mut Liberties) {
        let mut next = self.trail.len();
        self.change(start, self.cell(start) & (EMPTY | defender) | TARGET);
        while let Some(change) = self.trail.get(next) {
            let at = change.at;
            let around = self.around(at);
            around.with(EMPTY).for_each(|side| liberties.add(self.neighbour(at, side)));
            if liberties.count > 2 {
                return;
            }
            for side in around.with(defender) {
                self.change(self.neighbour(at, side), defender | TARGET);
            }
            next += 1;
        }
    }

    /// Removes the `colour` chain at `start`, and adds the points that it frees beside the target.
    pub(super) fn remove(&mut self, start: At, colour: Cell, liberties: &mut Liberties) {
        let mut next = self.trail.len();
        self.change(start, colour | EMPTY);
        while let Some(change) = self.trail.get(next) {
            let at = change.at;
            let around = self.around(at);
            if around.with(TARGET).exist() {
                liberties.add(at);
            }
            for side in around.with(colour) {
                self.change(self.neighbour(at, side), colour | EMPTY);
            }
            next += 1;
        }
    }

    /// Removes the `colour` chains that have no liberty beside `at`, and says how many stones they had.
    #[inline(always)]
    pub(super) fn remove_dead(&mut self, at: At, around: Around, colour: Cell) -> usize {
        let before = self.trail.len();
        for side in around.with(colour) {
            let next = self.neighbour(at, side);
            if self.cell(next) & colour != 0 && self.status::<1>(next, colour) == Shortage::NoLiberty {
                self.remove(next, colour, &mut Liberties::default());
            }
        }
        self.trail.len() - before
    }

    /// Plays a move of Go on the empty point `at`, and returns its ko point; `None` if it is a suicide,
    /// which is left on the board.
    #[inline(always)]
    pub(super) fn place(&mut self, colour: Colour, at: At) -> Option<At> {
        let (own, other) = (cell_of(Some(colour)), cell_of(Some(colour.opponent())));
        let around = self.peek(at);
        self.recording = false;
        self.change(at, EMPTY | own);
        let taken = self.remove_dead(at, around, other);
        if taken > 0 {
            return Some(self.ko_after(around, own, taken));
        }
        (self.status::<1>(at, own) != Shortage::NoLiberty).then_some(NOWHERE)
    }

    /// The ko point, if a `colour` stone, played amid `around`, has just taken `taken` stones.
    #[inline(always)]
    pub(super) fn ko_after(&self, around: Around, colour: Cell, taken: usize) -> At {
        match self.trail.last() {
            Some(last)
                if taken == 1
                    && self.bans_ko
                    && !around.with(EMPTY).exist()
                    && !around.with(colour).exist() =>
            {
                last.at
            }
            _ => NOWHERE,
        }
    }
}

impl Shortage {
    #[inline(always)]
    fn of(liberty: At, touches_target: bool) -> Self {
        if liberty == NOWHERE { Self::NoLiberty } else { Self::Atari { liberty, touches_target } }
    }
}
