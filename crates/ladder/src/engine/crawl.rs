//! A crawl along a shown edge towards an unseen one.
//!
//! ```text
//!     . . . . . . . .     `h` is the target's head, and the attacker is to move. An atari at `a` leaves the same
//!     X X X a . . . .     shape a step further on, as far as the corner, where she is captured. After an atari
//!     O O O h b . . .     at `b` she turns out, takes that stone and the next, and is free. That fight stays within
//!     ---------------     five lines of the edge, so if those are empty the crawl is forced, however long it is.
//! ```

use super::grid::{At, BEYOND, EMPTY, TARGET};
use super::moves::{AfterMove, OpenPosition, Pursuit};
use super::score::{GONE, MANY};

/// How many lines from the edge must be empty.
const LINES: At = 5;

/// A crawl is played out from this near the horizon, so that no fight over `b` crosses it.
const APPROACH: At = 8;

impl Pursuit {
    /// Plays a forced crawl over the horizon, if the attacker's node is on one.
    #[inline(always)]
    pub(super) fn crawl(&mut self, node: &mut OpenPosition) -> Option<AfterMove> {
        let is_plain = || node.captures().is_empty() && node.lanes == 0 && node.ply < MANY;
        if self.grid.layout.has_both_edges && is_plain() { self.crawl_off(node) } else { None }
    }

    #[cold]
    fn crawl_off(&mut self, node: &mut OpenPosition) -> Option<AfterMove> {
        let (grid, attacker) = (&mut self.grid, self.attacker);
        let (b, to_edge) = node
            .liberties
            .into_iter()
            .find_map(|at| Some((at, (0..4).find(|&side| grid.cell(grid.neighbour(at, side)) == 0)?)))?;
        let to_head = grid.peek(b).with(TARGET).next().filter(|&side| side + to_edge != 3)?;
        let (along, out) = (grid.steps[3 - to_head], grid.steps[3 - to_edge]);
        // Counted from two steps behind the head.
        let at = |step: At, line: At| {
            b.wrapping_add(along.wrapping_mul(step.wrapping_sub(3))).wrapping_add(out.wrapping_mul(line))
        };
        let mut ahead = (3..3 + APPROACH).take_while(|&step| grid.cell(at(step, 0)) & EMPTY != 0);
        let last = ahead.find(|&step| grid.cell(at(step, 0)) & BEYOND != 0)?;
        let shape = (0..=last).flat_map(|step| (0..LINES).map(move |line| (step, line)));
        let wanted = |step, line| match (step, line) {
            (0..=2, 0) => TARGET,
            (0..=1, 1) => attacker,
            _ => EMPTY,
        };
        if !shape.clone().all(|(step, line)| grid.cell(at(step, line)) & wanted(step, line) != 0) {
            return None;
        }
        if grid.recording {
            grid.footprint.extend(shape.map(|(step, line)| at(step, line)));
        }
        for step in 2..last {
            grid.change(at(step, 1), EMPTY | attacker);
            grid.change(at(step + 1, 0), EMPTY | TARGET);
            self.meter.used += 2;
        }
        node.liberties = [at(last, 1), at(last + 1, 0)];
        Some(self.run_off(node, at(last, 0), GONE))
    }
}
