//! The dull part of a ladder: a staircase through empty points.
//!
//! ```text
//!     . . .        `h` is the target's head, and `a` and `b` are its liberties.
//!   . . b . .      An atari at `b` lets her out at `a` with three liberties, so the attacker plays `a`
//!   . X h a .      and she extends to `b`. That leaves the same shape, mirrored along the diagonal,
//!   X O O . .      with the stone at `a` as the guard, the attacker's stone beside `b`.
//! ```

use super::grid::{Around, At, BEYOND, EMPTY, NOWHERE, TARGET};
use super::moves::{OpenPosition, Pursuit};
use super::score::{MANY, Plies};

impl Pursuit {
    /// Sorts the liberties by how many empty points an extension there would touch after the other's atari.
    #[inline(always)]
    pub(super) fn order_ataris(&mut self, node: &mut OpenPosition) -> ([u32; 2], Around) {
        let [a, b] = node.liberties;
        let (beside_a, beside_b) = (self.grid.around(a), self.grid.around(b));
        let gap = a.abs_diff(b);
        let shared = u32::from(gap == 1 || gap == self.grid.steps[3]);
        let open = [beside_a.empty_count() - shared, beside_b.empty_count() - shared];
        if open[0] >= open[1] {
            return (open, beside_b);
        }
        node.liberties = [b, a];
        ([open[1], open[0]], beside_a)
    }

    /// Plays out a staircase, to about `last_ply` at most and not over the horizon, and says whether there was one.
    /// The node's first liberty is `a`, which has three
    /// empty neighbours, and `beside_b` is around its second.
    ///
    /// Each other atari loses at once, so the score is the same before and after.
    #[inline(always)]
    pub(super) fn climb(&mut self, node: &mut OpenPosition, beside_b: Around, last_ply: Plies) -> bool {
        let [a, b] = node.liberties;
        let (Some(to_head), Some(to_guard)) =
            (beside_b.with(TARGET).next(), beside_b.with(self.attacker).next())
        else {
            return false;
        };
        // The head is `a - along` and `b - across`. Opposite sides sum to 3.
        let (along, across) = (self.grid.steps[3 - to_guard], self.grid.steps[3 - to_head]);
        let guard = b.wrapping_sub(along);
        if beside_b.empty_count() != 2
            || !node.captures().is_empty()
            || node.lanes > 0
            || self.grid.cell(b) & BEYOND != 0 && node.ply < MANY
            || a != b.wrapping_sub(across).wrapping_add(along)
            || to_head + to_guard == 3
            || self.grid.around(guard).empty_count() < 3
            || self.grid.cell(guard.wrapping_add(across)) & EMPTY == 0
        {
            return false;
        }
        self.climb_steps(node, along, across, last_ply);
        true
    }

    fn climb_steps(&mut self, node: &mut OpenPosition, mut along: At, mut across: At, last_ply: Plies) {
        let [mut a, mut b] = node.liberties;
        let (attacker, start) = (self.attacker, self.grid.trail.len());
        let horizon = if node.ply < MANY { BEYOND } else { 0 };
        let mut steps_left = last_ply.saturating_sub(node.ply) / 2;
        loop {
            self.grid.change(a, EMPTY | attacker);
            self.grid.change(b, EMPTY | TARGET);
            (a, b, along, across) = (b.wrapping_add(across), b.wrapping_add(along), across, along);
            // The other points of the shape were found empty on the step before.
            let ahead = |from: At, step: At| self.grid.cell(from.wrapping_add(step));
            let is_open = ahead(a, along) & ahead(a, across) & ahead(b, across) & EMPTY != 0;
            steps_left -= 1;
            if !is_open || steps_left < 0 || self.grid.cell(b) & horizon != 0 {
                break;
            }
        }
        let played = &self.grid.trail[start..];
        if self.grid.recording {
            self.grid.footprint.extend(played.iter().map(|change| change.at));
        }
        self.meter.used += played.len() as u64;
        *node =
            OpenPosition { liberties: [a, b], ko: NOWHERE, ply: node.ply + played.len() as Plies, ..*node };
    }
}
