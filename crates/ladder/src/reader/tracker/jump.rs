//! Goes straight from one position to another. Engines hand over whole boards, but each is usually a move or two from
//! the last, and then most readings still stand.

use super::Tracker;
use crate::Board;
use crate::reader::chains::offset;
use crate::reader::tally::{STONE, kind_of};

/// With more differences than this, it is quicker to set the board up afresh.
const MOST_DIFFERENCES: usize = 12;

impl Tracker {
    /// Goes from its position, which is `from`, to the board `to` of the same size. No move can be taken back afterwards.
    /// It says whether every chain has a liberty.
    pub(crate) fn jump(&mut self, from: &Board, to: &Board) -> bool {
        let mut changed = std::mem::take(&mut self.differences);
        let is_legal = if from.differences(to, MOST_DIFFERENCES, &mut changed) {
            changed.iter_mut().for_each(|index| *index = self.loader.spot(*index));
            self.edit(&changed, to)
        } else {
            self.load(to)
        };
        self.differences = changed;
        is_legal
    }

    #[inline(always)]
    fn edit(&mut self, changed: &[usize], to: &Board) -> bool {
        changed.iter().for_each(|&at| self.disturb(at));

        // A chain that loses a stone may fall apart, so all of it is lifted, and the rest is put back.
        self.restored.clear();
        for &at in changed {
            if self.chains.tally_at(at).is(STONE) {
                self.chains.lift(self.chains.root(at), |stone| self.restored.push(stone));
            }
        }
        for &at in self.restored.iter().chain(changed) {
            if let Some(colour) = to.get(offset(at))
                && !self.chains.tally_at(at).is(STONE)
            {
                self.chains.add(at, kind_of(colour));
            }
        }
        self.chains.forget_events();
        self.moves.clear();

        let mut is_legal = true;
        for &at in changed {
            self.seed_around(at);
            let around = self.chains.tallies_of(self.chains.roots_around(at));
            for tally in around.into_iter().chain([self.chains.tally_at(at)]) {
                is_legal &= !tally.is(STONE) | (tally.count() > 0);
            }
        }
        is_legal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_stands_until_a_board_differs_where_it_looked() {
        let board = |last_row| Board::from_rows(["OXX...", ".XX...", last_row]).unwrap();
        let (start, far, near) = (board("......"), board(".....X"), board("O....."));
        let mut tracker = Tracker::new(&start, false, 100).unwrap();
        tracker.update(&mut Vec::new(), None, 0);
        let mut is_disturbed_by = |from, to| tracker.jump(from, to) && tracker.footprints.disturbed != 0;
        assert!(!is_disturbed_by(&start, &far));
        assert!(!is_disturbed_by(&far, &start));
        assert!(is_disturbed_by(&start, &near));
        assert_ne!(tracker.footprints.kept, 0);
    }
}
