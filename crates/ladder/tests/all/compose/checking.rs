//! What is wrong with an attempt, and with a puzzle.

use stepladder_ladder::Direction::{NorthEast, NorthWest};
use stepladder_ladder::compose::{Fault, Goal, Judgement, Puzzle, PuzzleError, Search};
use stepladder_ladder::{Budget, Colour, Edges, Ladder, Point, Role, Verdict};

use super::puzzles::{all_answers, answer, turning};

fn check(puzzle: &Puzzle, black: &[(i32, i32)], white: &[(i32, i32)]) -> Judgement {
    puzzle.check(&answer(black, white), &Budget::default())
}

#[test]
fn two_black_squares_let_black_go_straight_on() {
    let judgement = check(&turning("nw"), &[(13, 6), (14, 4)], &[]);
    assert_eq!(judgement.fault, Some(Fault::StrayExit(NorthEast)));
    assert_eq!(judgement.fork(NorthEast, NorthWest).map(|(_, chooser)| chooser), Some(Role::Attacker));
    let line = judgement.reading.unwrap().1.play.unwrap().line;
    assert!(line.last().unwrap().col >= 18, "{line:?}");
}

#[test]
fn each_fault_is_named() {
    let fault = |puzzle: &Puzzle, black: &[_], white: &[_]| check(puzzle, black, white).fault;
    let (turn, choice) = (turning("nw"), turning("ne+nw"));
    let at = |col, row| vec![Point::new(col, row)];
    assert_eq!(fault(&turn, &[(16, 4), (16, 5)], &[(16, 6)]), None);
    assert_eq!(fault(&turn, &[(12, 4), (16, 5)], &[]), Some(Fault::OutsideArea(at(12, 4))));
    assert_eq!(fault(&turn, &[(16, 5)], &[(16, 5)]), Some(Fault::WrongColour(at(16, 5))));
    assert_eq!(
        fault(&turn, &[(14, 4), (16, 4), (15, 3), (15, 5)], &[(15, 4)]),
        Some(Fault::NoLiberty(Point::new(15, 4)))
    );
    assert_eq!(fault(&turn, &[], &[(16, 6)]), Some(Fault::WrongVerdict));
    assert_eq!(fault(&turn, &[(16, 6)], &[]), Some(Fault::EndsTooSoon));
    assert_eq!(fault(&choice, &[], &[]), Some(Fault::MissingExit(NorthWest)));
    let whites = choice.with_chooser(Colour::White).unwrap();
    assert_eq!(fault(&whites, &[(13, 6), (14, 4)], &[]), Some(Fault::WrongChooser(NorthEast)));
    assert_eq!(turn.check(&answer(&[(13, 6), (14, 4)], &[]), &Budget::nodes(1)).fault, Some(Fault::Unknown));
    assert_eq!(fault(&turn.with_only(Colour::Black), &[], &[(16, 6)]), Some(Fault::WrongColour(at(16, 6))));
}

#[test]
fn a_puzzle_that_makes_no_sense_is_refused() {
    let turn = turning("nw");
    let (ladder, area) = (turn.ladder(), turn.area().to_vec());
    assert_eq!(Puzzle::new(ladder.clone(), [], Goal::Escape), Err(PuzzleError::NoArea));
    let stone = ladder.target();
    assert_eq!(Puzzle::new(ladder.clone(), [stone], Goal::Escape), Err(PuzzleError::AreaNotEmpty(stone)));
    let walled = Ladder::stepladder(ladder.board().clone().with_edges(Edges::SHOWN), None, Role::Defender);
    assert_eq!(Puzzle::new(walled.unwrap(), area, turn.goal()), Err(PuzzleError::ClosedExit(NorthWest)));
    assert_eq!(turning("escape").with_chooser(Colour::Black), Err(PuzzleError::NothingToChoose));
    assert_eq!("North-West, NE".parse::<Goal>().map(|goal| goal.to_string()).as_deref(), Ok("ne+nw"));
    assert_eq!("up".parse::<Goal>(), Err(PuzzleError::UnknownGoal("up".to_owned())));
}

#[test]
fn a_second_ladder_along_the_trail_of_a_first_is_proven() {
    let fork = turning("nw+se");
    for (black, white) in
        [([(14, 5), (15, 5), (15, 9), (18, 4)], (13, 7)), ([(13, 6), (17, 6), (17, 7), (18, 3)], (15, 8))]
    {
        let judgement = check(&fork, &black, &[white]);
        let (ladder, solution) = judgement.reading.unwrap();
        assert_eq!((judgement.fault, solution.is_extrapolated), (None, false));
        // The runs end on either side of a real corner, and in it.
        for room in 12..36 {
            let corners = [Point::new(-room, -20), Point::new(19 + room, 38)];
            let board = ladder.board().extended_to(corners).with_edges(Edges::SHOWN);
            let real = Ladder::stepladder(board, None, Role::Defender).unwrap();
            assert_eq!(real.verdict(&Budget::default()), Verdict::Captured);
        }
    }
}

#[test]
fn a_second_ladder_that_no_argument_covers_is_not_called_proven() {
    let (whole, stones) = (turning("ne+nw+se"), answer(&[(13, 6)], &[]));
    let mut board = whole.ladder().board().clone();
    for (point, colour) in answer(&[(14, 4), (15, 9), (18, 7)], &[(16, 7)]).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    let ladder = Ladder::stepladder(board, None, Role::Defender).unwrap();
    let puzzle = Puzzle::new(ladder, [Point::new(13, 6)], whole.goal()).unwrap();
    let found = all_answers(&puzzle);
    assert!(found.answers.contains(&stones) && found.is_extrapolated && !found.is_proven());

    let mut one = Search::new(puzzle.clone(), &Budget::default());
    one.run(1, |_| {});
    let one = one.composition();
    let reading = puzzle.check(&one.answers[0], &Budget::default()).reading.unwrap().1;
    assert_eq!(one.is_proven(), !reading.is_extrapolated);
}
