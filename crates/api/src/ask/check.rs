//! Whether an attempt solves a puzzle, and whether fewer stones would do.

use stepladder_io::Notation;
use stepladder_ladder::Budget;
use stepladder_ladder::compose::{Answer, Goal, Judgement, Puzzle, Search};
use stepladder_report::compose;
use stepladder_report::picture::Picture;

use crate::reply::{Judged, OnPuzzle};

/// The answer of `check`.
pub struct CheckAnswer<'a> {
    puzzle: &'a Puzzle,
    attempt: Answer,
    /// What the attempt does.
    pub judgement: Judgement,
    /// The search for a smaller answer, if one was made.
    pub smaller: Option<Search>,
}

/// Judges `attempt`. If a smaller answer is worth seeking, `search` must run a search for at most so many stones.
pub fn check<'a>(
    puzzle: &'a Puzzle,
    attempt: Answer,
    budget: &Budget,
    search: impl FnOnce(usize) -> Search,
) -> CheckAnswer<'a> {
    let judgement = puzzle.check(&attempt, budget);
    // A route takes more stones than the search could rule out, and a longest ladder does not seek the fewest.
    let seeks_fewer = puzzle.goal() != Goal::Longest && (puzzle.route().is_none() || attempt.size() <= 4);
    let smaller = (judgement.fault.is_none() && seeks_fewer)
        .then(|| search(attempt.stones().count().saturating_sub(1)));
    CheckAnswer { puzzle, attempt, judgement, smaller }
}

impl CheckAnswer<'_> {
    fn sentences(&self) -> Vec<String> {
        let notation = Notation::of(self.puzzle.ladder().board());
        let mut said = vec![compose::ruling(self.puzzle, &self.judgement, notation)];
        said.extend(self.smaller.iter().map(|search| compose::economy(&self.attempt, search)));
        said.push(format!("Attempt: {}.", compose::stones(&self.attempt, notation)));
        said
    }

    /// The attempt played out, over the ruling and then the sentences of `terms`.
    pub fn picture(&self, terms: impl IntoIterator<Item = String>) -> Picture {
        let caption = self.sentences().into_iter().chain(terms);
        compose::picture(self.puzzle, &self.attempt, &self.judgement).with_caption(caption)
    }

    /// Its JSON.
    pub fn reply(&self) -> OnPuzzle<Judged> {
        let summary = self.sentences().join(" ");
        let judged = Judged::new(&self.attempt, &self.judgement, self.smaller.as_ref(), summary);
        OnPuzzle::new(judged, self.puzzle, Some(&self.attempt))
    }
}
