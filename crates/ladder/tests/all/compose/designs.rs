//! The longest ladder against plain enumeration, and new puzzles against the exact search.

use stepladder_ladder::compose::{Answer, Effort, Goal, Puzzle};
use stepladder_ladder::{Budget, Colour, Edges, Ladder, Length, Role, Verdict};

use super::puzzles::{all_answers, corner, empty_points, turning};

fn longest(size: i32, edges: Edges) -> Puzzle {
    let ladder = corner(size, edges);
    Puzzle::new(ladder.clone(), empty_points(&ladder), Goal::Longest).unwrap()
}

/// How long the capture takes with `stones` added, if there is one.
fn length(puzzle: &Puzzle, stones: &Answer) -> Option<Length> {
    let mut board = puzzle.ladder().board().clone();
    stones.stones().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
    let solution =
        Ladder::go(board, puzzle.ladder().target(), Role::Attacker).ok()?.solve(&Budget::default());
    solution.moves().filter(|_| solution.verdict == Verdict::Captured)
}

#[test]
fn the_proven_longest_is_the_longest_of_all_pairs() {
    for size in [7, 8, 9] {
        let puzzle = longest(size, Edges::SHOWN);
        let stones: Vec<_> =
            puzzle.area().iter().flat_map(|&at| [(at, Colour::Black), (at, Colour::White)]).collect();
        let sets = stones
            .iter()
            .flat_map(|&a| stones.iter().filter(move |&&b| a.0 < b.0 || a == b).map(move |&b| [a, b]));
        let most = sets.filter_map(|pair| length(&puzzle, &Answer::from_iter(pair))).max();
        let found = puzzle.design(&Effort::new(1).with_max_stones(Some(2)), &Budget::default(), |_| {});
        let best = found.best.unwrap();
        assert!(found.is_proven && most > length(&puzzle, &Answer::default()));
        assert_eq!([Some(best.moves), length(&puzzle, &best.answer)], [most; 2]);
    }
}

#[test]
fn annealing_repeats_from_its_seed_and_claims_no_proof() {
    let (puzzle, budget) = (longest(13, Edges::SHOWN), Budget::default());
    let on = |threads| {
        puzzle.design(&Effort::new(threads).with_max_stones(Some(5)).with_rounds(Some(2)), &budget, |_| {})
    };
    let (found, pair) = (on(1), puzzle.design(&Effort::new(1).with_max_stones(Some(2)), &budget, |_| {}));
    assert_eq!(on(3), found);
    let best = found.best.unwrap();
    assert!(!found.is_proven && best.answer.size() <= 5 && best.moves > pair.best.unwrap().moves);
    assert_eq!(length(&puzzle, &best.answer), Some(best.moves));
}

#[test]
fn nothing_is_longer_than_a_run_to_an_unseen_edge() {
    let found = longest(9, Edges::UNSEEN).design(&Effort::new(1), &Budget::default(), |_| {});
    let best = found.best.unwrap();
    assert_eq!((best.moves, best.answer.size(), found.is_proven), (Length::Many, 0, true));
}

#[test]
fn each_new_puzzle_has_just_its_answer_and_the_hardest_comes_first() {
    let on = |threads| {
        turning("nw").propose(2, &Effort::new(threads).with_rounds(Some(24)), &Budget::default(), |_| {})
    };
    let found = on(1);
    assert_eq!(on(3), found);
    assert!(found.puzzles.len() >= 4 && found.puzzles.is_sorted_by(|a, b| a.candidates >= b.candidates));
    for proposal in found.puzzles {
        let solved = all_answers(&proposal.puzzle);
        assert!(solved.is_proven() && proposal.given.size() <= 2);
        assert_eq!((solved.answers, solved.candidates), (vec![proposal.answer], proposal.candidates));
    }
}
