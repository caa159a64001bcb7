//! Drawings, and their fit against a twin that replays the line by the plain rules.

use fastrand::Rng;
use stepladder_ladder::compose::{Answer, Design, Effort, Fit, Puzzle, Route};
use stepladder_ladder::{Board, Budget, Colour, Edges, Ladder, Point, Turn};

use super::puzzles::corner;
use super::routes::{along, points};

/// The puzzle of tracing a stroke on an empty 19x19 board.
fn drawn(stroke: &[(i32, i32)]) -> Puzzle {
    let ladder = Ladder::along(&points(stroke), &Board::new(19, 19).unwrap()).unwrap();
    let route = Route::tracing(&points(stroke), ladder.target()).unwrap();
    along(ladder, route)
}

fn traced(puzzle: &Puzzle) -> Design {
    puzzle.design(&Effort::new(1).with_rounds(Some(2)), &Budget::default(), |_| {}).best.unwrap()
}

/// The target's stones at the start, and after each move of the line that is shown until it is taken.
fn chains(puzzle: &Puzzle, answer: &Answer) -> Vec<Vec<Point>> {
    let (mut ladder, solution) = puzzle.check(answer, &Budget::default()).reading.unwrap();
    let stones = |ladder: &Ladder| ladder.board().chain(ladder.target()).unwrap().stones;
    let mut chains = vec![stones(&ladder)];
    for point in solution.play.unwrap().line {
        let Turn::Continues(next) = ladder.play(point).unwrap() else { break };
        chains.push(stones(&next));
        ladder = next;
    }
    chains
}

/// How many rings round `point` it takes to reach one of `others`.
fn rings(point: Point, others: &[Point]) -> u32 {
    let reaches =
        |ring| others.iter().any(|p| p.col.abs_diff(point.col) <= ring && p.row.abs_diff(point.row) <= ring);
    (0..).find(|&ring| reaches(ring)).unwrap()
}

/// Asserts that `fit` is true of the line, for a ladder that starts on the drawing.
fn assert_measured(puzzle: &Puzzle, answer: &Answer, fit: Fit) {
    let (chains, drawing) = (chains(puzzle, answer), puzzle.route().unwrap().drawing());
    let chain = chains.last().unwrap();
    let is_chased = |stone: &&Point| **stone == puzzle.ladder().target() || !chains[0].contains(stone);
    let strays = chain.iter().filter(is_chased).map(|&stone| rings(stone, drawing)).max().unwrap();
    let misses = drawing.iter().map(|&point| rings(point, chain)).max().unwrap();
    assert_eq!((fit.strays.0, fit.misses.0, fit.from_move), (strays, misses, 0));
    assert!(chain.contains(&fit.strays.1) && drawing.contains(&fit.misses.1));
    assert_eq!((rings(fit.strays.1, drawing), rings(fit.misses.1, chain)), (strays, misses));
    assert_eq!(fit.is_rough(), strays > 1 || misses > 1);
}

#[test]
fn the_fit_of_any_line_is_what_replaying_it_shows() {
    let (mut strayed, mut missed) = (0, 0);
    for seed in 0..400 {
        let (rng, ladder) = (&mut Rng::with_seed(seed), corner(11, Edges::SHOWN));
        let mut stroke = vec![ladder.target()];
        stroke.extend((0..2).map(|_| Point::new(rng.i32(0..11), rng.i32(0..11))));
        let Ok(route) = Route::tracing(&stroke, ladder.target()) else { continue };
        let puzzle = along(ladder, route);
        let stone = |_| (*rng.choice(puzzle.area()).unwrap(), [Colour::Black, Colour::White][rng.usize(..2)]);
        let answer: Answer = (0..seed % 12).map(stone).collect();
        let Some(fit) = puzzle.check(&answer, &Budget::default()).fit else { continue };
        assert_measured(&puzzle, &answer, fit);
        strayed += u32::from(fit.strays.0 > fit.misses.0);
        missed += u32::from(fit.strays.0 < fit.misses.0);
    }
    assert!(strayed > 20 && missed > 20, "{strayed} {missed}");
}

#[test]
fn level_and_upright_lines_are_followed_closely_through_their_corners() {
    let square = [(4, 14), (4, 4), (14, 4), (14, 14), (4, 14)];
    for stroke in [&square[..], &[(4, 3), (4, 14), (14, 14)], &[(4, 3), (14, 3), (14, 9), (4, 9), (4, 15)]] {
        let puzzle = drawn(stroke);
        let best = traced(&puzzle);
        assert_measured(&puzzle, &best.answer, best.fit.unwrap());
        assert!(!best.fit.unwrap().is_rough(), "{stroke:?}");
        let chain = chains(&puzzle, &best.answer).pop().unwrap();
        let corners = points(&stroke[1..stroke.len() - 1]);
        assert!(corners.iter().all(|corner| chain.contains(corner)), "{stroke:?}");
    }
}

#[test]
fn a_line_along_the_edges_is_followed() {
    for stroke in [[(0, 0), (0, 18), (18, 18)], [(18, 12), (18, 0), (5, 0)]] {
        let puzzle = drawn(&stroke);
        let best = traced(&puzzle);
        assert_measured(&puzzle, &best.answer, best.fit.unwrap());
        assert!(!best.fit.unwrap().is_rough(), "{stroke:?}");
    }
}

#[test]
fn a_line_may_end_on_one_of_its_own_corners() {
    let nine = [(4, 16), (13, 16), (13, 9), (4, 9), (4, 2), (13, 2), (13, 9)];
    for stroke in [&nine[..], &[(2, 16), (2, 10), (13, 10), (13, 2), (2, 2), (2, 10)]] {
        let puzzle = drawn(stroke);
        let best = traced(&puzzle);
        assert_measured(&puzzle, &best.answer, best.fit.unwrap());
    }
}

#[test]
fn the_way_to_a_drawing_is_not_counted_as_straying() {
    let ladder = corner(19, Edges::SHOWN);
    let route = Route::tracing(&points(&[(9, 9), (9, 3)]), ladder.target()).unwrap();
    let puzzle = along(ladder, route);
    let best = traced(&puzzle);
    let is_there =
        |chain: &Vec<Point>| chain.iter().any(|&stone| rings(stone, puzzle.route().unwrap().drawing()) <= 1);
    let arrival = chains(&puzzle, &best.answer).iter().position(is_there).unwrap();
    assert!(arrival > 0 && !best.fit.unwrap().is_rough());
    assert_eq!(best.fit.unwrap().from_move, arrival);
}

#[test]
fn only_a_line_that_goes_on_through_itself_has_a_crossing() {
    let crossing = |stroke: &[(i32, i32)]| drawn(stroke).route().unwrap().crossing();
    assert_eq!(crossing(&[(12, 16), (12, 2), (3, 11), (16, 11)]), Some(Point::new(12, 11)));
    // These diagonals share no point.
    assert_eq!(crossing(&[(3, 14), (14, 3), (14, 14), (3, 3)]), Some(Point::new(8, 8)));
    assert_eq!(crossing(&[(4, 14), (4, 4), (14, 4), (14, 14), (4, 14)]), None);
    assert_eq!(crossing(&[(5, 16), (5, 3), (13, 3), (13, 9), (5, 9)]), None);
    assert_eq!(crossing(&[(4, 3), (9, 15), (14, 3)]), None);
}

#[test]
fn an_open_line_is_followed_from_an_end_even_if_the_ladder_is_nearest_its_middle() {
    let marks: Vec<Point> = (2..=14).map(|col| Point::new(col, 8)).collect();
    assert_eq!(Route::stroke(&marks, Some([Point::new(5, 15), Point::new(7, 13)])), Ok(marks));
}
