//! The U-turn: walled off from Puzzle 1's area, and found in a larger one.

use fastrand::Rng;
use stepladder_ladder::compose::{Puzzle, Search};
use stepladder_ladder::{Budget, Colour, Direction, Ladder, Point, Role, Verdict};

use super::puzzles::{all_answers, answer, turning};

fn with_area(goal: &str, area: impl IntoIterator<Item = Point>) -> Puzzle {
    let puzzle = turning(goal);
    Puzzle::new(puzzle.ladder().clone(), area, puzzle.goal()).unwrap()
}

fn is_walled_off(puzzle: Puzzle) -> bool {
    Search::new(puzzle, &Budget::default()).composition().is_walled_off
}

#[test]
fn puzzle_one_has_no_u_turn_of_any_size() {
    let found = all_answers(&turning("sw"));
    assert!(found.is_proven() && found.is_exhausted && found.is_walled_off);
    assert_eq!((found.minimum, found.none_below, found.candidates), (None, 43, 0));
}

#[test]
fn only_a_wall_from_rim_to_rim_and_ahead_is_a_proof() {
    assert!(is_walled_off(turning("ne+sw")));
    for goal in ["ne", "nw", "se", "nw+sw", "se+sw", "capture"] {
        assert!(!is_walled_off(turning(goal)), "{goal}");
    }
    // The wall's ends are at 3,13 and 9,20.
    for (square, is_proof) in [((12, 4), true), ((12, 3), false), ((19, 10), true), ((19, 11), false)] {
        assert_eq!(is_walled_off(with_area("sw", [Point::new(square.0, square.1)])), is_proof, "{square:?}");
    }
    let puzzle = turning("sw");
    let mut breached = puzzle.ladder().board().clone();
    breached.set(Point::new(3, 16), None).unwrap();
    let ladder = Ladder::go(breached, Point::new(8, 14), Role::Defender).unwrap();
    assert!(!is_walled_off(Puzzle::new(ladder, puzzle.area().to_vec(), puzzle.goal()).unwrap()));
}

/// Chance stones never make a U-turn, so these positions are parts of one with a few strays.
#[test]
fn a_ladder_that_turns_back_is_never_called_walled_off() {
    let puzzle = turning("sw");
    let board = puzzle.ladder().board();
    let near = (0..13).flat_map(|col| (8..14).map(move |row| Point::new(col, row)));
    let squares: Vec<Point> =
        near.filter(|&point| board.get(point).is_none() && point != Point::new(8, 13)).collect();
    let mut u_turns = 0;
    for seed in 0..4000 {
        let (rng, mut board) = (&mut Rng::with_seed(seed), board.clone());
        let mut stones = answer(&[(8, 11), (1, 12)], &[(9, 10), (3, 10)]).stones().collect::<Vec<_>>();
        stones.retain(|_| rng.u8(..3) > 0);
        let colour = |rng: &mut Rng| if rng.bool() { Colour::Black } else { Colour::White };
        stones.extend((0..rng.u8(..4)).map(|_| (*rng.choice(&squares).unwrap(), colour(rng))));
        stones.into_iter().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
        let Ok(ladder) = Ladder::stepladder(board, None, Role::Defender) else { continue };
        let Ok(set) = Puzzle::new(ladder.clone(), [Point::new(18, 3)], puzzle.goal()) else { continue };
        let solution = ladder.solve(&Budget::default());
        let exits: Vec<Direction> = solution.play.unwrap().exits.iter().collect();
        if solution.verdict == Verdict::Captured && exits == [Direction::SouthWest] {
            u_turns += 1;
            assert!(!is_walled_off(set), "seed {seed}");
        }
    }
    assert!(u_turns > 100);
}

#[test]
fn four_squares_make_a_u_turn_over_the_source() {
    let found =
        all_answers(&with_area("sw", (0..10).flat_map(|col| (6..13).map(move |row| Point::new(col, row)))));
    assert_eq!((found.minimum, found.answers.len(), found.is_proven()), (Some(4), 11, true));
    assert!(found.answers.contains(&answer(&[(1, 12), (8, 11)], &[(3, 10), (9, 11)])));
}
