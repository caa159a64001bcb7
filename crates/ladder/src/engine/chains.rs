//! Counting a chain's liberties, and taking it off the board.

use super::Engine;
use super::grid::{Around, At, COUNTED, Cell, EMPTY, NOWHERE, TARGET};

/// A chain this large is not counted twice in one scan, which keeps a scan linear.
const LARGE_CHAIN: usize = 32;

/// The liberties of a chain other than the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breath {
    None,
    Atari { liberty: At, touches_target: bool },
    Enough,
}

/// Up to three distinct liberties. A ladder never needs to know of a fourth.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Liberties {
    pub(crate) points: [At; 2],
    pub(crate) count: u32,
}

impl Liberties {
    #[inline(always)]
    pub(crate) fn add(&mut self, at: At) {
        if at != self.points[0] && at != self.points[1] {
            self.points = [at, self.points[0]];
            self.count += 1;
        }
    }
}

impl Engine {
    /// Whether the `colour` chain at `at` has fewer than `ENOUGH` liberties, which is 1 or 2.
    #[inline(always)]
    pub(crate) fn breath<const ENOUGH: u32>(&mut self, at: At, colour: Cell) -> Breath {
        let around = self.grid.around(at);
        self.breath_from::<ENOUGH>(at, around, colour)
    }

    #[inline(always)]
    pub(super) fn breath_from<const ENOUGH: u32>(&mut self, at: At, around: Around, colour: Cell) -> Breath {
        let mut empty = around.with(EMPTY);
        if if ENOUGH == 1 { empty.exist() } else { empty.several() } {
            return Breath::Enough;
        }
        let liberty = empty.next().map_or(NOWHERE, |side| self.grid.neighbour(at, side));
        let friends = around.with(colour);
        if !friends.exist() {
            return Breath::of(liberty, around.with(TARGET).exist());
        }
        // Most chains show enough liberties within a step, and then nothing need be marked.
        for side in friends {
            let friend = self.grid.neighbour(at, side);
            let mut empty = self.grid.around(friend).with(EMPTY);
            let Some(side) = empty.next() else { continue };
            if ENOUGH == 1
                || empty.exist()
                || (liberty != NOWHERE && liberty != self.grid.neighbour(friend, side))
            {
                return Breath::Enough;
            }
        }
        self.flood::<ENOUGH>(at, colour)
    }

    #[inline(never)]
    fn flood<const ENOUGH: u32>(&mut self, start: At, colour: Cell) -> Breath {
        let Self { grid, queue, .. } = self;
        let (mut liberty, mut seen, mut next) = (NOWHERE, Around(0), 0);
        // A stone in the queue has lost its colour for the moment, so that it is not queued twice.
        queue.clear();
        queue.push(start);
        grid.toggle(start, colour);
        let breath = 'flood: loop {
            let Some(&at) = queue.get(next) else { break Breath::of(liberty, seen.with(TARGET).exist()) };
            next += 1;
            let around = grid.around(at);
            seen.0 |= around.0;
            for side in around.with(EMPTY) {
                let empty = grid.neighbour(at, side);
                if ENOUGH == 1 || (liberty != NOWHERE && liberty != empty) {
                    break 'flood Breath::Enough;
                }
                liberty = empty;
            }
            if around.with(COUNTED).exist() {
                break Breath::Enough;
            }
            for side in around.with(colour) {
                let friend = grid.neighbour(at, side);
                grid.toggle(friend, colour);
                queue.push(friend);
            }
        };
        queue.iter().for_each(|&at| grid.toggle(at, colour));
        if self.scanning && (queue.len() > LARGE_CHAIN || seen.with(COUNTED).exist()) {
            self.mark_counted();
        }
        breath
    }

    #[cold]
    fn mark_counted(&mut self) {
        for &at in &self.queue {
            if self.grid.cell(at) & COUNTED == 0 {
                self.grid.toggle(at, COUNTED);
                self.counted.push(at);
            }
        }
    }

    /// Lists the last liberty of each attacker chain in atari beside the target stones in this part of the trail.
    #[inline(always)]
    pub(super) fn scan_for_ataris(&mut self, stones: std::ops::Range<usize>) {
        self.scanning = true;
        for index in stones {
            let stone = self.grid.trail[index].at;
            // Finding the target's liberties has put the stone in the footprint.
            for side in self.grid.peek(stone).with(self.attacker) {
                let next = self.grid.neighbour(stone, side);
                if self.grid.cell(next) & COUNTED == 0
                    && let Breath::Atari { liberty, .. } = self.breath::<2>(next, self.attacker)
                {
                    self.captures.push(liberty);
                }
            }
        }
        self.scanning = false;
        while let Some(at) = self.counted.pop() {
            self.grid.toggle(at, COUNTED);
        }
    }

    /// Turns the `colour` chain at `start` into target stones and adds its liberties, stopping at the third.
    #[inline(always)]
    pub(super) fn absorb(&mut self, start: At, colour: Cell, liberties: &mut Liberties) {
        let mut next = self.grid.trail.len();
        self.grid.change(start, colour | TARGET);
        while let Some(change) = self.grid.trail.get(next) {
            let at = change.at;
            let around = self.grid.around(at);
            around.with(EMPTY).for_each(|side| liberties.add(self.grid.neighbour(at, side)));
            if liberties.count > 2 {
                return;
            }
            for side in around.with(self.defender) {
                self.grid.change(self.grid.neighbour(at, side), self.defender | TARGET);
            }
            next += 1;
        }
    }

    /// Removes the `colour` chain at `start`, and adds the points that it frees beside the target.
    pub(super) fn remove(&mut self, start: At, colour: Cell, liberties: &mut Liberties) {
        let mut next = self.grid.trail.len();
        self.grid.change(start, colour | EMPTY);
        while let Some(change) = self.grid.trail.get(next) {
            let at = change.at;
            let around = self.grid.around(at);
            if around.with(TARGET).exist() {
                liberties.add(at);
            }
            for side in around.with(colour) {
                self.grid.change(self.grid.neighbour(at, side), colour | EMPTY);
            }
            next += 1;
        }
    }

    /// Removes the `colour` chains that have no liberty beside `at`, and says how many stones they had.
    #[inline(always)]
    pub(crate) fn remove_dead(&mut self, at: At, around: Around, colour: Cell) -> usize {
        let before = self.grid.trail.len();
        for side in around.with(colour) {
            let next = self.grid.neighbour(at, side);
            if self.grid.cell(next) & colour != 0 && self.breath::<1>(next, colour) == Breath::None {
                self.remove(next, colour, &mut Liberties::default());
            }
        }
        self.grid.trail.len() - before
    }

    /// The ko point, if a `colour` stone, played amid `around`, has just taken `taken` stones.
    #[inline(always)]
    pub(crate) fn ko_after(&self, around: Around, colour: Cell, taken: usize) -> At {
        match self.grid.trail.last() {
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

impl Breath {
    #[inline(always)]
    fn of(liberty: At, touches_target: bool) -> Self {
        if liberty == NOWHERE { Self::None } else { Self::Atari { liberty, touches_target } }
    }
}
