//! The result is the same however the work is divided, stopped and taken up again.

use fastrand::Rng;
use stepladder_ladder::compose::{Composition, Puzzle, PuzzleError, Search};
use stepladder_ladder::{Budget, Cancel, Colour};

use super::puzzles::turning;

fn searches(budget: &Budget) -> [Search; 4] {
    let choice = turning("ne+nw").with_chooser(Colour::Black).unwrap();
    [
        Search::new(turning("nw"), budget),
        Search::new(turning("se"), budget).finding_all(),
        Search::new(choice, budget).finding_all(),
        Search::new(turning("nw+se"), budget).up_to(2),
    ]
}

fn finish(mut search: Search, threads: usize) -> Composition {
    search.run(threads, |_| {});
    search.composition()
}

#[test]
fn any_number_of_threads_gives_the_same() {
    for search in searches(&Budget::default()) {
        let alone = finish(search.clone(), 1);
        assert!(alone.is_proven());
        for threads in [2, 7] {
            assert_eq!(finish(search.clone(), threads), alone);
        }
    }
}

#[test]
fn parts_run_apart_and_merge_in_any_order() {
    let rng = &mut Rng::with_seed(1);
    for fresh in searches(&Budget::default()) {
        let (mut merged, mut late) = (fresh.clone(), Vec::new());
        loop {
            let mut parts = merged.pending();
            if parts.is_empty() {
                break;
            }
            rng.shuffle(&mut parts);
            // Some parts get lost, and some results come again long after.
            parts.truncate(rng.usize(1..=parts.len()));
            for result in parts.chunks(3).flat_map(|chunk| fresh.explore(chunk).unwrap()) {
                merged.record(result.clone()).unwrap();
                late.push(result);
            }
            merged.record(rng.choice(&late).unwrap().clone()).unwrap();
        }
        assert_eq!(merged.composition(), finish(fresh, 1));
    }
}

#[test]
fn a_cancelled_search_claims_only_what_it_has_done_and_resumes() {
    for (index, fresh) in searches(&Budget::default()).into_iter().enumerate() {
        let whole = finish(fresh.clone(), 1);
        for parts_allowed in [1, 9, 40] {
            let cancel = Cancel::new();
            let mut stopped = searches(&Budget::default().with_cancel(cancel.clone()))[index].clone();
            let mut calls = 0;
            stopped.run(2, |_| {
                calls += 1;
                if calls == parts_allowed {
                    cancel.cancel();
                }
            });
            let so_far = stopped.composition();
            assert!(so_far.none_below <= whole.none_below);
            assert!(!so_far.is_proven() || so_far == whole);
            assert!(parts_allowed > 1 || !so_far.is_finished);
            assert_eq!(finish(fresh.clone().resume(stopped.saved().clone()).unwrap(), 1), whole);
        }
    }
}

#[test]
fn a_bound_can_be_raised() {
    let fresh = Search::new(turning("nw"), &Budget::default());
    let mut bounded = fresh.clone().up_to(2);
    bounded.run(1, |_| {});
    let bound = bounded.composition();
    assert_eq!(
        (bound.minimum, bound.none_below, bound.is_proven(), bound.is_exhausted),
        (None, 3, true, false)
    );
    assert_eq!(finish(fresh.clone().resume(bounded.saved().clone()).unwrap(), 1), finish(fresh, 1));
}

#[test]
fn an_unknown_candidate_withdraws_the_proof() {
    let starved = Search::new(turning("nw"), &Budget::nodes(1)).finding_all().up_to(2);
    let found = finish(starved.clone(), 1);
    assert!(found.is_finished && !found.is_proven());
    assert!(found.unknown_count > 0 && !found.unknown.is_empty());
    assert_eq!(finish(starved, 3), found);
}

#[test]
fn what_cannot_belong_to_the_puzzle_is_refused() {
    let mut large = Search::new(turning("nw"), &Budget::default()).finding_all();
    let mut parts = Vec::new();
    while large.progress().size < 3 {
        large.explore(&parts).unwrap().into_iter().for_each(|result| large.record(result).unwrap());
        parts = large.pending();
    }
    let puzzle = large.puzzle();
    let small = Puzzle::new(puzzle.ladder().clone(), puzzle.area()[..3].to_vec(), puzzle.goal()).unwrap();
    for other in [small, puzzle.clone().with_only(Colour::Black)] {
        let mut other = Search::new(other, &Budget::default()).finding_all();
        assert_eq!(other.explore(&parts), Err(PuzzleError::Foreign));
        assert_eq!(other.record(large.explore(&parts[..1]).unwrap().remove(0)), Err(PuzzleError::Foreign));
        assert_eq!(other.resume(large.saved().clone()).err(), Some(PuzzleError::Foreign));
    }
}
