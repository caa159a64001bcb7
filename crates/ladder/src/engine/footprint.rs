//! The footprint of a reading: the points outside which no stone can change the answer.

use super::chains::Shortage;
use super::grid::{At, EMPTY, TARGET};
use super::moves::Root;
use super::score::{Score, Window};
use super::{LadderEngine, Query};
use crate::Verdict;

impl LadderEngine {
    /// What the latest reading looked at, with repeats.
    pub(crate) fn looked_at(&self) -> impl Iterator<Item = At> {
        footprint(self)
    }

    /// The verdict; the points, but for the target's liberties, where a stone of the loser could change whether
    /// the target is captured; and the target's size.
    pub(crate) fn breaker_candidates(&mut self, query: Query) -> (Verdict, Vec<At>, usize) {
        let before = self.changes().len();
        self.with_root(query, true, |engine, root| {
            // The footprint so far is each stone of the target once, and then the scan for captures.
            let scan = engine.changes().len() - before..engine.chase.grid.footprint.len();
            let verdict = engine.score(root, Window::VERDICT).map_or(Verdict::Unknown, Score::verdict);
            match (verdict, root) {
                (Verdict::Unknown, _) | (_, Root::Escaped { liberties: 3.. }) => {
                    return (verdict, Vec::new(), 0);
                }
                // She got out with nothing to capture at the start, and would still if there were something.
                (Verdict::Escapes, Root::Open(node)) if node.captures().is_empty() => {
                    engine.chase.grid.footprint.drain(scan.clone());
                }
                _ => {}
            }
            (verdict, disturbing_points(engine, verdict), scan.start)
        })
    }
}

#[inline]
pub(super) fn footprint(engine: &LadderEngine) -> impl Iterator<Item = At> {
    let grid = &engine.chase.grid;
    grid.footprint.iter().flat_map(|&at| grid.steps.map(|step| at.wrapping_add(step)))
}

/// The empty points of the footprint, and those where the loser would capture a stone in it.
fn disturbing_points(engine: &mut LadderEngine, verdict: Verdict) -> Vec<At> {
    let winner = if verdict == Verdict::Captured { engine.chase.attacker } else { engine.chase.defender };
    let grid = &mut engine.chase.grid;
    let (steps, mut is_met) = (grid.steps, vec![false; grid.len()]);
    let around = |at: At| steps.map(|step| at.wrapping_add(step));
    let mut is_new = |at: At| !std::mem::replace(&mut is_met[at as usize], true);
    let (mut points, mut chain) = (Vec::with_capacity(64), Vec::with_capacity(64));
    grid.recording = false;
    for at in std::mem::take(&mut grid.footprint).into_iter().flat_map(around) {
        if grid.cell(at) & EMPTY != 0 && is_new(at) {
            points.push(at);
        } else if grid.cell(at) & winner != 0 && is_new(at) {
            if let Shortage::Atari { liberty, .. } = grid.status::<2>(at, winner) {
                points.extend(is_new(liberty).then_some(liberty));
            }
            // One stone answers for its chain. To ask each would take the square of the chain's size.
            chain.push(at);
            while let Some(stone) = chain.pop() {
                chain.extend(
                    around(stone).into_iter().filter(|&next| grid.cell(next) & winner != 0 && is_new(next)),
                );
            }
        }
    }
    points.retain(|&at| !grid.peek(at).with(TARGET).exist());
    points
}
