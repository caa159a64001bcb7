//! A search in progress: which parts are done, and what they prove.

use super::explorer::{Explorer, UNKNOWN_KEPT};
use super::{Answer, Part, PartResult, Puzzle, PuzzleError};
use crate::{Budget, Edges};

/// What a search has established. It is the same however the work was shared out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Composition {
    /// The size of the smallest answer found.
    pub minimum: Option<usize>,
    /// The answers of that size, in ascending order: all of them, or just one.
    pub answers: Vec<Answer>,
    /// No answer has fewer stones than this, unless it is among the unknown candidates.
    pub none_below: usize,
    /// Whether the search ran out of candidates, so that there is no answer of any size.
    pub is_exhausted: bool,
    /// Whether the search ran to its end, or to the most stones allowed.
    pub is_finished: bool,
    /// How many candidates were tried, alone or many in one reading.
    pub candidates: u64,
    /// How many candidates that could change the result were left unknown.
    pub unknown_count: u64,
    /// The first few of those.
    pub unknown: Vec<Answer>,
    /// Whether some candidate was accepted or ruled out on an [extrapolated](crate::Solution::is_extrapolated) reading.
    pub is_extrapolated: bool,
    /// Whether it needed no candidates, because the attacker's stones wall off an exit of the goal whatever is added.
    pub is_walled_off: bool,
}

impl Composition {
    /// Whether the search finished, left nothing unknown that could change the result, and is not
    /// [extrapolated](Composition::is_extrapolated).
    pub fn is_proven(&self) -> bool {
        self.is_decided() && !self.is_extrapolated
    }

    /// Whether the search finished, and left nothing unknown that could change the result. It may be extrapolated.
    pub(super) fn is_decided(&self) -> bool {
        self.is_finished && self.unknown_count == 0
    }
}

/// How far a search has come through the size that it is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of stones being tried.
    pub size: usize,
    /// How many of that size's parts are done.
    pub done: usize,
    /// How many it has.
    pub parts: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
enum Slot {
    Pending(Part),
    Done(PartResult),
}

/// All that a [`Search`] has done, to be stored and [resumed](Search::resume).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SavedSearch {
    /// The size in hand. Smaller ones held no answer.
    size: usize,
    /// The sum of their results.
    smaller: PartResult,
    /// The parts of this size; `None` until it is divided.
    slots: Option<Vec<Slot>>,
}

/// A search for the smallest answers to a puzzle.
///
/// [`Search::run`] does the work on this machine. To spread it, hand out the [pending](Search::pending) parts,
/// [explore](Search::explore) each on any search of the same puzzle, and [record](Search::record) the results,
/// until no part is pending.
#[derive(Clone, Debug)]
pub struct Search {
    puzzle: Puzzle,
    budget: Budget,
    max_stones: usize,
    finds_all: bool,
    is_walled_off: bool,
    state: SavedSearch,
}

impl Search {
    /// A search for one smallest answer, always the same. Each candidate gets the whole of `budget`,
    /// whose [`Cancel`](crate::Cancel) stops the search.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Self {
        Self {
            is_walled_off: puzzle.is_walled_off(),
            puzzle,
            budget: budget.clone(),
            max_stones: usize::MAX,
            finds_all: false,
            state: SavedSearch::default(),
        }
    }

    /// A search for every smallest answer.
    #[must_use]
    pub fn finding_all(self) -> Self {
        let state = if self.finds_all { self.state } else { SavedSearch::default() };
        Self { finds_all: true, state, ..self }
    }

    /// A search that gives up after answers of this many stones.
    #[must_use]
    pub fn up_to(self, max_stones: usize) -> Self {
        Self { max_stones, ..self }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether it looks for every smallest answer.
    pub fn finds_all(&self) -> bool {
        self.finds_all
    }

    /// What it has done so far.
    pub fn saved(&self) -> &SavedSearch {
        &self.state
    }

    /// Takes up what was saved from a search of the same puzzle for the same number of answers.
    /// The caller vouches for that; only what could not belong to the puzzle is refused here.
    pub fn resume(self, state: SavedSearch) -> Result<Self, PuzzleError> {
        let fits = |(number, slot): (usize, &Slot)| match slot {
            Slot::Pending(part) => {
                (part.size, part.number) == (state.size, number) && part.fits(&self.puzzle)
            }
            Slot::Done(result) => {
                (result.size, result.number) == (state.size, number) && result.fits(&self.puzzle)
            }
        };
        let is_sound = state.size <= self.puzzle.area().len()
            && state.smaller.answers.is_empty()
            && state.smaller.fits(&self.puzzle)
            && state.slots.iter().flatten().enumerate().all(fits);
        if is_sound { Ok(Self { state, ..self }) } else { Err(PuzzleError::Foreign) }
    }

    /// Works until it is finished or cancelled, on `threads` threads but no more than eight for each core.
    /// `observe` is called on this thread after each part, and several times a second.
    ///
    /// Results saved by release 70c1c4f count as extrapolated until the end of a run, which reads them again.
    ///
    /// Without the `threads` feature, or if the system refuses them, this thread does the work between those calls.
    pub fn run(&mut self, threads: usize, mut observe: impl FnMut(&Self)) {
        self.run_parts(threads, &mut observe);
        let found = self.composition();
        if found.is_extrapolated && found.is_decided() && self.sum().is_unchecked {
            self.recheck(&found, threads, &mut observe);
        }
    }

    /// Reads again what an older release stored, since it did not say whether that was extrapolated.
    fn recheck(&mut self, found: &Composition, threads: usize, observe: &mut dyn FnMut(&Self)) {
        let max_stones = found.minimum.unwrap_or(found.none_below.saturating_sub(1));
        // This run's budget may be less than that work had.
        let budget =
            self.budget.clone().with_nodes(self.budget.max_nodes().max(Budget::default().max_nodes()));
        let mut again = Self { state: SavedSearch::default(), max_stones, budget, ..self.clone() };
        again.run_parts(threads, &mut |_| observe(self));
        let checked = again.composition();
        if checked.is_decided() && self.state.size <= self.max_stones {
            self.state = again.state;
        } else if checked.is_decided() && checked.minimum.is_none() {
            // The size in hand is past the limit, and its parts are kept for when that is raised.
            self.state.smaller = again.state.smaller;
        }
    }

    #[cfg_attr(not(feature = "threads"), expect(unused_variables))]
    fn run_parts(&mut self, threads: usize, observe: &mut dyn FnMut(&Self)) {
        #[cfg(feature = "threads")]
        self.run_on_pool(threads, observe);
        let (puzzle, budget) = (self.puzzle.clone(), self.budget.clone());
        let mut explorer = Explorer::new(&puzzle, &budget, self.finds_all);
        while let Some(parts) = self.next_round() {
            for result in parts.iter().map_while(|part| explorer.explore(part)) {
                let ends_round = !self.finds_all && !result.answers.is_empty();
                self.record(result).expect("the part came from this search");
                observe(self);
                if ends_round {
                    break;
                }
            }
        }
    }

    fn next_round(&mut self) -> Option<Vec<Part>> {
        Some(self.pending()).filter(|parts| !parts.is_empty() && !self.budget.is_cancelled())
    }

    /// Leaves the search finished or cancelled, unless no pool can be started.
    #[cfg(feature = "threads")]
    fn run_on_pool(&mut self, threads: usize, observe: &mut dyn FnMut(&Self)) {
        use rayon::iter::{ParallelBridge, ParallelIterator};
        use std::sync::mpsc::{self, RecvTimeoutError};

        let Some(pool) = super::rounds::pool(threads) else { return };
        let (puzzle, budget, finds_all) = (&self.puzzle.clone(), &self.budget.clone(), self.finds_all);
        while let Some(parts) = self.next_round() {
            let (sender, results) = mpsc::channel();
            // The bridge hands out parts in order. If one answer will do, it ends the round.
            let explore = move |explorer: &mut Explorer, part: Part| {
                let result = explorer.explore(&part)?;
                let goes_on = finds_all || result.answers.is_empty();
                sender.send(result).ok().filter(|()| goes_on)
            };
            let explorer = move || Explorer::new(puzzle, budget, finds_all);
            pool.in_place_scope(|scope| {
                scope.spawn(move |_| _ = parts.into_iter().par_bridge().try_for_each_init(explorer, explore));
                loop {
                    match results.recv_timeout(std::time::Duration::from_millis(200)) {
                        Ok(result) => self.record(result).expect("the part came from this search"),
                        Err(RecvTimeoutError::Timeout) => {}
                        Err(RecvTimeoutError::Disconnected) => break,
                    }
                    observe(self);
                }
            });
        }
    }

    /// The parts that are waiting for a result. None are once the search is finished or cancelled.
    pub fn pending(&mut self) -> Vec<Part> {
        while !self.is_finished() {
            if self.state.slots.is_none() {
                let explorer = &mut Explorer::new(&self.puzzle, &self.budget, self.finds_all);
                let Some(parts) = explorer.divide(self.state.size) else { break };
                self.state.slots = Some(parts.into_iter().map(Slot::Pending).collect());
            }
            let part = |slot: &Slot| if let Slot::Pending(part) = slot { Some(part.clone()) } else { None };
            let parts: Vec<Part> = self.needed_slots().iter().filter_map(part).collect();
            if !parts.is_empty() || self.is_finished() {
                return parts;
            }
            self.state = SavedSearch { size: self.state.size + 1, smaller: self.sum(), slots: None };
        }
        Vec::new()
    }

    /// Reads parts on this thread. There are fewer results than parts only if the search was cancelled.
    pub fn explore(&self, parts: &[Part]) -> Result<Vec<PartResult>, PuzzleError> {
        if !parts.iter().all(|part| part.fits(&self.puzzle)) {
            return Err(PuzzleError::Foreign);
        }
        let mut explorer = Explorer::new(&self.puzzle, &self.budget, self.finds_all);
        Ok(parts.iter().map_while(|part| explorer.explore(part)).collect())
    }

    /// Takes in the result of a part. One that comes twice, or too late to matter, does no harm.
    pub fn record(&mut self, result: PartResult) -> Result<(), PuzzleError> {
        if result.size < self.state.size {
            return Ok(());
        }
        let slot = self.state.slots.iter_mut().flatten().nth(result.number);
        let slot = slot.filter(|_| result.size == self.state.size && result.fits(&self.puzzle));
        *slot.ok_or(PuzzleError::Foreign)? = Slot::Done(result);
        Ok(())
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        let slots = self.state.slots.as_deref().unwrap_or_default();
        Progress { size: self.state.size, done: results(slots).count(), parts: slots.len() }
    }

    /// What is established so far.
    pub fn composition(&self) -> Composition {
        let is_past_limit = self.state.size > self.max_stones;
        let mut sum = match (self.is_walled_off, is_past_limit) {
            (true, _) => PartResult::default(),
            (_, true) => self.state.smaller.clone(),
            _ => self.sum(),
        };
        if !self.finds_all && !sum.answers.is_empty() {
            // Another answer of the same size would change nothing.
            (sum.unknown_count, sum.unknown) =
                (self.state.smaller.unknown_count, self.state.smaller.unknown.clone());
            sum.is_extrapolated = self.state.smaller.is_extrapolated
                || results(self.needed_slots()).last().is_some_and(|answering| answering.is_extrapolated);
        }
        let mut answers: Vec<Answer> = sum.answers.iter().map(|stones| self.puzzle.answer(stones)).collect();
        answers.sort_unstable();
        let is_ruled_out = answers.is_empty() && !is_past_limit && self.is_size_done();
        // Nothing is claimed of a size that is still open, so its readings can't spoil the proof for the smaller ones.
        let is_size_open = answers.is_empty() && !is_ruled_out && !self.is_walled_off;
        let basis = if is_size_open { &self.state.smaller } else { &sum };
        Composition {
            minimum: (!answers.is_empty()).then_some(self.state.size),
            answers,
            none_below: if self.is_walled_off {
                self.puzzle.area().len() + 1
            } else {
                self.state.size + usize::from(is_ruled_out)
            },
            is_exhausted: self.is_walled_off || is_ruled_out && self.is_last_size(),
            is_walled_off: self.is_walled_off,
            is_finished: self.is_finished(),
            candidates: sum.candidates,
            is_extrapolated: (basis.is_extrapolated || basis.is_unchecked)
                && self.puzzle.ladder().board().edges() != Edges::SHOWN,
            unknown_count: sum.unknown_count,
            unknown: sum.unknown.iter().map(|stones| self.puzzle.answer(stones)).collect(),
        }
    }

    fn is_finished(&self) -> bool {
        let has_answer = || results(self.needed_slots()).any(|result| !result.answers.is_empty());
        self.is_walled_off
            || self.state.size > self.max_stones
            || (self.is_size_done() && (has_answer() || self.is_last_size()))
    }

    fn is_size_done(&self) -> bool {
        self.state.slots.is_some() && self.needed_slots().iter().all(|slot| matches!(slot, Slot::Done(_)))
    }

    /// Larger candidates extend those of this size, so where there were none of these there are no more.
    fn is_last_size(&self) -> bool {
        self.state.size == self.puzzle.area().len() || results(self.needed_slots()).all(|r| r.candidates == 0)
    }

    /// All the slots, or if one answer will do, those up to the first that has one.
    fn needed_slots(&self) -> &[Slot] {
        let slots = self.state.slots.as_deref().unwrap_or_default();
        let has_answer = |slot: &Slot| matches!(slot, Slot::Done(result) if !result.answers.is_empty());
        slots.iter().position(has_answer).filter(|_| !self.finds_all).map_or(slots, |last| &slots[..=last])
    }

    fn sum(&self) -> PartResult {
        results(self.needed_slots()).fold(self.state.smaller.clone(), |mut sum, result| {
            sum.candidates = sum.candidates.saturating_add(result.candidates);
            sum.is_extrapolated |= result.is_extrapolated;
            sum.is_unchecked |= result.is_unchecked;
            sum.answers.extend_from_slice(&result.answers);
            sum.unknown_count = sum.unknown_count.saturating_add(result.unknown_count);
            sum.unknown.extend_from_slice(&result.unknown);
            sum.unknown.truncate(UNKNOWN_KEPT);
            sum
        })
    }
}

fn results(slots: &[Slot]) -> impl Iterator<Item = &PartResult> {
    slots.iter().filter_map(|slot| if let Slot::Done(result) = slot { Some(result) } else { None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compose::Goal;
    use crate::{Board, Direction, Ladder, Point, Role};

    #[test]
    fn an_extrapolated_part_counts_only_once_its_size_is_ruled_out() {
        let mut rows = vec![".........."; 10];
        rows[7..9].copy_from_slice(&[".XO.......", "..XX......"]);
        let board = Board::from_rows(rows).unwrap().with_edges(Edges::UNSEEN);
        let area: Vec<Point> = board.points().filter(|point| point.row < 5).collect();
        let ladder = Ladder::go(board, Point::new(2, 7), Role::Attacker).unwrap();
        let puzzle =
            Puzzle::new(ladder, area, Goal::Exits([Direction::NorthWest].into_iter().collect())).unwrap();
        let mut search = Search::new(puzzle, &Budget::default());
        let mut results = loop {
            let parts = search.pending();
            let results = search.explore(&parts).unwrap();
            if results.len() != 1 {
                break results;
            }
            results.into_iter().try_for_each(|result| search.record(result)).unwrap();
        };

        search.record(PartResult { is_extrapolated: true, ..results.remove(0) }).unwrap();
        assert!(!search.composition().is_extrapolated);
        results.into_iter().try_for_each(|result| search.record(result)).unwrap();
        let found = search.composition();
        assert_eq!((found.minimum, found.is_extrapolated), (None, true));
    }
}
