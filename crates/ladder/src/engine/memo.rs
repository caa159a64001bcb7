//! Remembered proofs, keyed by their footprints.
//!
//! A proof reads only part of the board, so it stands in every position that agrees on that part. This is what
//! tames ladders with many turns: the stones left behind by one turn are outside the proofs for the next.
//! The hash only picks a bucket. A hit compares every point, so a collision cannot give a wrong answer.

use rustc_hash::FxHashMap;

use super::grid::{Around, At, Grid};
use super::moves::{OpenPosition, Pursuit};
use super::score::{MANY, Score, Window};
use super::search::ChoicePoint;

const BUCKETS: usize = 1 << 14;

/// The most proofs tried for one position. The least recently useful drop out.
const BUCKET_SIZE: usize = 256;

/// The memo starts again when its footprints reach this many points, at 8 bytes each.
const MAX_POINTS: usize = 1 << 24;

/// Work that is quicker to do again than to remember.
const MIN_WORK: u32 = 8;

/// How many points of a footprint can be handled for the cost of one node.
const POINTS_PER_NODE: usize = 16;

/// Dropping a failed move's reads shifts those of the move that worked, so it is done only if they are few.
const MAX_SHIFT: usize = 4096;

#[derive(Clone, Copy)]
struct SubProof {
    key: [At; 3],
    /// Bounds on the score, counted from the node itself.
    least: Score,
    most: Score,
    /// Where its captures, then its footprint, begin and end in [`Memo::points`].
    span: [u32; 3],
}

#[derive(Clone, Default)]
pub(super) struct Memo {
    pub(super) is_on: bool,
    buckets: FxHashMap<usize, Vec<SubProof>>,
    points: Vec<(At, Around)>,
    /// Nodes inside proofs that are already kept, less the cost of handling footprints. It wraps.
    saved_work: u32,
    /// One bit a cell, all clear between uses.
    listed: Vec<u64>,
}

impl Memo {
    pub(super) fn switch_on(&mut self, cells: usize) {
        self.is_on = true;
        self.listed.resize(cells.div_ceil(64), 0);
    }

    #[inline(always)]
    pub(super) fn switch_off(&mut self) {
        if std::mem::take(&mut self.is_on) {
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        self.buckets.clear();
        self.points.clear();
    }

    /// A wrapping count of the work that no kept proof covers. A footprint is tidied only when this has grown in
    /// proportion to it, so a line of a million choices costs linear time.
    pub(super) fn unsaved_work(&self, nodes: u64) -> u32 {
        (nodes as u32).wrapping_sub(self.saved_work)
    }

    fn bucket(node: &OpenPosition, captures: &[At]) -> usize {
        let words = node.key().into_iter().chain(captures.iter().copied());
        let hash = words.fold(0u32, |hash, word| (hash.rotate_left(7) ^ word).wrapping_mul(0x9e37_79b1));
        (hash >> (32 - BUCKETS.ilog2())) as usize
    }

    fn remove_repeats(&mut self, grid: &mut Grid, from: usize) {
        let mut kept = from;
        for index in from..grid.footprint.len() {
            let at = grid.footprint[index];
            let (word, bit) = (&mut self.listed[at as usize / 64], 1 << (at % 64));
            grid.footprint[kept] = at;
            kept += usize::from(*word & bit == 0);
            *word |= bit;
        }
        grid.footprint.truncate(kept);
        grid.footprint[from..].iter().for_each(|&at| self.listed[at as usize / 64] = 0);
    }

    /// A score for `node` that settles `window`, if some kept proof fits the board.
    pub(super) fn recall(
        &mut self,
        chase: &mut Pursuit,
        node: &OpenPosition,
        window: Window,
    ) -> Option<Score> {
        if node.ply >= MANY || node.lanes > 0 {
            return None;
        }
        let (grid, captures) = (&mut chase.grid, &chase.captures[node.captures()]);
        let bucket = self.buckets.get_mut(&Self::bucket(node, captures))?;
        for (index, proof) in bucket.iter().enumerate().rev() {
            let (least, most) = (proof.least.delayed(node.ply), proof.most.delayed(node.ply));
            let Some(score) = window.excludes(least, most).or((least == most).then_some(least)) else {
                continue;
            };
            let [start, middle, end] = proof.span.map(|index| index as usize);
            let footprint = &self.points[middle..end];
            if footprint.iter().all(|&(at, around)| grid.peek(at) == around)
                && proof.key == node.key()
                && self.points[start..middle].iter().map(|(at, _)| at).eq(captures)
            {
                grid.footprint.extend(footprint.iter().map(|&(at, _)| at));
                self.saved_work = self.saved_work.wrapping_sub((footprint.len() / POINTS_PER_NODE) as u32);
                bucket[index..].rotate_left(1);
                return Some(score);
            }
        }
        None
    }

    /// Cuts a finished frame's footprint down to its proof, and keeps the proof if it was worth the work.
    #[inline(always)]
    pub(super) fn close(
        &mut self,
        chase: &mut Pursuit,
        frame: &ChoicePoint,
        is_cut: bool,
        stands_alone: bool,
    ) {
        let (start, last_move) = (frame.footprint.0 as usize, frame.footprint.1 as usize);
        let footprint = &mut chase.grid.footprint;
        if is_cut && start < last_move && footprint.len() - last_move <= MAX_SHIFT {
            footprint.drain(start..last_move);
        }
        if self.is_on {
            self.remember(chase, frame, stands_alone);
        }
    }

    fn remember(&mut self, chase: &mut Pursuit, frame: &ChoicePoint, stands_alone: bool) {
        let grid = &mut chase.grid;
        let ChoicePoint { node, window, best, .. } = frame;
        let start = frame.footprint.0 as usize;
        let Some(work) = frame.work.map(|before| self.unsaved_work(chase.meter.used).wrapping_sub(before))
        else {
            return;
        };
        if work < MIN_WORK.max(((grid.footprint.len() - start) / POINTS_PER_NODE) as u32) {
            return;
        }
        self.saved_work = self.saved_work.wrapping_add(work);
        self.remove_repeats(grid, start);
        if !stands_alone || node.ply >= MANY || node.lanes > 0 {
            return;
        }
        if self.points.len() + grid.footprint.len() - start > MAX_POINTS {
            self.forget();
        }
        let captures = &chase.captures[node.captures()];
        let first = self.points.len();
        self.points.extend(captures.iter().chain(&grid.footprint[start..]).map(|&at| (at, grid.peek(at))));
        let bucket = self.buckets.entry(Self::bucket(node, captures)).or_default();
        if bucket.len() == BUCKET_SIZE {
            bucket.drain(..BUCKET_SIZE / 4);
        }
        bucket.push(SubProof {
            key: node.key(),
            least: if *best > window.alpha { best.delayed(-node.ply) } else { Score::escapes(0) },
            most: if *best < window.beta { best.delayed(-node.ply) } else { Score::captured(0) },
            span: [first, first + captures.len(), self.points.len()].map(|index| index as u32),
        });
    }
}
