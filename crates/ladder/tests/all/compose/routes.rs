//! Routes, against a twin that plays out every optimal line by the plain rules.

use fastrand::Rng;
use stepladder_ladder::compose::{Answer, Effort, Fault, Goal, Puzzle, PuzzleError, Route, Search};
use stepladder_ladder::{Board, Budget, Cancel, Colour, Edges, Ladder, Length, Point, Role, Turn, Verdict};

use super::puzzles::{answer, corner, empty_points, turning};

fn is_near(a: Point, b: Point) -> bool {
    (a.col - b.col).abs() <= 1 && (a.row - b.row).abs() <= 1
}

/// Whether every optimal line from here passes `via` and ends by `end`. The target must be captured.
fn keeps_to(ladder: &Ladder, via: &[Point], end: Option<Point>) -> bool {
    let play = ladder.solve(&Budget::default()).play.unwrap();
    let is_hers = ladder.to_move() == Role::Defender;
    if play.best.is_empty() {
        return keeps_to(&ladder.pass().unwrap(), via, end);
    }
    play.best.iter().all(|&point| {
        let counts = is_hers && play.moves != Some(Length::Moves(2));
        let passes = counts && via.first().is_some_and(|&next| is_near(next, point));
        match ladder.play(point).unwrap() {
            Turn::Won(_) => via.is_empty() && end.is_none_or(|end| is_near(end, point)),
            Turn::Continues(next) => keeps_to(&next, &via[usize::from(passes)..], end),
        }
    })
}

/// Whether `stones` make an answer, in a position of Go.
fn meets(puzzle: &Puzzle, stones: &Answer) -> bool {
    let (ladder, route) = (puzzle.ladder(), puzzle.route().unwrap());
    let mut board = ladder.board().clone();
    stones.stones().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
    Ladder::go(board, ladder.target(), ladder.to_move()).is_ok_and(|ladder| {
        ladder.verdict(&Budget::default()) == Verdict::Captured && keeps_to(&ladder, route.via(), route.end())
    })
}

pub(crate) fn along(ladder: Ladder, route: Route) -> Puzzle {
    let area = empty_points(&ladder);
    Puzzle::new(ladder, area, Goal::Capture).unwrap().with_route(route).unwrap()
}

pub(crate) fn points(pairs: &[(i32, i32)]) -> Vec<Point> {
    pairs.iter().map(|&(col, row)| Point::new(col, row)).collect()
}

#[test]
fn the_check_agrees_with_playing_out_every_optimal_line() {
    let (mut met, mut missed, mut missed_on_a_tie) = (0, 0, 0);
    for seed in 0..3000 {
        let (rng, ladder) = (&mut Rng::with_seed(seed), corner(9, Edges::SHOWN));
        let area = empty_points(&ladder);
        let stone = |rng: &mut Rng| {
            (rng.choice(&area).copied().unwrap(), [Colour::Black, Colour::White][rng.usize(..2)])
        };
        let stones: Answer = (0..rng.u8(..7)).map(|_| stone(rng)).collect();
        let plain = Puzzle::new(ladder.clone(), area.clone(), Goal::Capture)
            .unwrap()
            .check(&stones, &Budget::default());
        let (None, Some((_, solution))) = (plain.fault, plain.reading) else { continue };
        // Points near one optimal line are missed, if at all, narrowly or on another.
        let line = solution.play.unwrap().line;
        let mut near = |point: Point| {
            Point::new((point.col + rng.i32(-1..=1)).clamp(0, 8), (point.row + rng.i32(-1..=1)).clamp(0, 8))
        };
        let hers = line[..line.len().saturating_sub(2)].iter().skip(1).step_by(2);
        let via =
            hers.rev().step_by(1 + seed as usize % 3).take(2).map(|&point| near(point)).collect::<Vec<_>>();
        let mut route = Route::new(via.into_iter().rev().chain((seed % 5 == 0).then(|| near(line[0]))));
        if seed % 2 == 0 {
            route = route.ending_at(near(line[line.len() - 1]));
        }
        let puzzle = along(ladder, route);
        let fault = puzzle.check(&stones, &Budget::default()).fault;
        assert!(matches!(fault, None | Some(Fault::LeavesRoute(_))), "seed {seed}: {fault:?}");
        assert_eq!(fault.is_none(), meets(&puzzle, &stones), "seed {seed}");
        *if fault.is_none() { &mut met } else { &mut missed } += 1;
        missed_on_a_tie += u32::from(fault.is_some() && seed % 5 != 0);
    }
    assert!(met > 200 && missed > 200 && missed_on_a_tie > 50, "{met} {missed} {missed_on_a_tie}");
}

#[test]
fn the_exact_search_lists_the_answers_that_enumeration_does() {
    let puzzle = along(corner(9, Edges::SHOWN), Route::new(points(&[(7, 4)])).ending_at(Point::new(8, 5)));
    let mut search = Search::new(puzzle.clone(), &Budget::default()).finding_all();
    search.run(1, |_| {});
    let found = search.composition();
    let stones: Vec<_> =
        puzzle.area().iter().flat_map(|&at| [(at, Colour::Black), (at, Colour::White)]).collect();
    let pairs =
        stones.iter().flat_map(|&a| stones.iter().filter(move |b| a.0 < b.0).map(move |&b| vec![a, b]));
    let small = stones.iter().map(|&stone| vec![stone]).chain(pairs).map(Answer::from_iter);
    let mut answers: Vec<Answer> = small.filter(|stones| meets(&puzzle, stones)).collect();
    answers.sort_unstable();
    assert!(found.is_proven() && !answers.is_empty());
    assert_eq!(found.answers, answers);
}

/// The corners of a path of diagonal legs that turns either way, and keeps clear of itself.
fn random_route(rng: &mut Rng, size: i32, turns: usize) -> Vec<Point> {
    loop {
        let (mut path, mut via, mut way) = (vec![Point::new(3, size - 4)], Vec::new(), (1, -1));
        for _ in 0..=turns {
            for _ in 0..rng.i32(3..size / 2) {
                path.push(Point::new(path[path.len() - 1].col + way.0, path[path.len() - 1].row + way.1));
            }
            via.push(path[path.len() - 1]);
            way = if rng.bool() { (way.1, -way.0) } else { (-way.1, way.0) };
        }
        let is_clear = |(index, p): (usize, &Point)| {
            let mut earlier = path[..index.saturating_sub(6)].iter();
            [p.col, p.row].iter().all(|line| (2..size - 2).contains(line))
                && earlier.all(|q| (q.col - p.col).abs() + (q.row - p.row).abs() >= 6)
        };
        if path.iter().enumerate().all(is_clear) {
            return via;
        }
    }
}

#[test]
fn random_routes_are_drawn_with_no_stone_to_spare() {
    for (seed, size, turns) in [(0, 41, 5), (1, 41, 5), (2, 19, 3), (3, 19, 3), (4, 25, 4), (5, 25, 4)] {
        let via = random_route(&mut Rng::with_seed(seed), size, turns);
        let puzzle = along(corner(size, [Edges::SHOWN, Edges::UNSEEN][seed as usize % 2]), Route::new(via));
        let best =
            puzzle.design(&Effort::new(1).with_rounds(Some(2)), &Budget::default(), |_| {}).best.unwrap();
        assert!(best.moves != Length::Many && meets(&puzzle, &best.answer), "seed {seed}");
        for spared in best.answer.stones() {
            let rest = best.answer.stones().filter(|&stone| stone != spared).collect();
            let judgement = puzzle.check(&rest, &Budget::default());
            assert!(judgement.fault.is_some() || judgement.reading.unwrap().1.moves() == Some(Length::Many));
        }
    }
}

#[test]
fn a_seed_gives_the_same_answer_on_any_number_of_threads() {
    let puzzle =
        along(corner(19, Edges::SHOWN), Route::new(points(&[(9, 9), (5, 5)])).ending_at(Point::new(9, 1)));
    let on = |threads| puzzle.design(&Effort::new(threads).with_seed(7), &Budget::default(), |_| {});
    let alone = on(1);
    assert!(meets(&puzzle, &alone.best.as_ref().unwrap().answer));
    assert_eq!(on(3), alone);
}

#[test]
fn cancelling_keeps_the_best_so_far() {
    let (puzzle, cancel) =
        (along(corner(19, Edges::SHOWN), Route::new(points(&[(9, 9), (5, 5)]))), Cancel::new());
    let (effort, budget) =
        (Effort::new(2).with_rounds(Some(u64::MAX)), Budget::default().with_cancel(cancel.clone()));
    let found = puzzle.design(&effort, &budget, |found| found.best.iter().for_each(|_| cancel.cancel()));
    assert!(meets(&puzzle, &found.best.unwrap().answer) && !found.is_proven);

    let unstarted = puzzle.design(&effort, &budget, |_| {});
    assert_eq!((unstarted.best, unstarted.is_stopped, unstarted.rounds), (None, true, 0));
}

#[test]
fn a_route_may_leave_the_area_and_run_off() {
    let puzzle = turning("capture").with_route(Route::new(points(&[(11, 1)]))).unwrap();
    let found = puzzle.design(&Effort::new(1).with_rounds(Some(1)), &Budget::default(), |_| {});
    let best = found.best.unwrap();
    assert_eq!((best.answer.size(), best.moves, found.is_proven), (3, Length::Many, true));
}

#[test]
fn a_route_that_cannot_be_drawn_says_how_far_it_came() {
    let route = Route::new(points(&[(6, 12), (16, 16)]));
    let puzzle = Puzzle::new(corner(19, Edges::SHOWN), points(&[(9, 8), (9, 9)]), Goal::Capture).unwrap();
    let found = puzzle.with_route(route).unwrap().design(&Effort::new(1), &Budget::default(), |_| {});
    assert_eq!((found.best, found.passed, found.is_proven), (None, 1, true));
    assert_eq!(turning("nw").with_route(Route::default()), Err(PuzzleError::NothingToRoute));
}

#[test]
fn the_line_shown_for_a_fault_is_one_that_leaves_the_route() {
    let puzzle = turning("capture").with_route(Route::new(points(&[(11, 1)]))).unwrap();
    let judgement = puzzle.check(&answer(&[(13, 6), (14, 4)], &[]), &Budget::default());
    assert_eq!(judgement.fault, Some(Fault::LeavesRoute(0)));
    assert!(judgement.reading.unwrap().1.play.unwrap().line.last().unwrap().col > 19);
}

#[test]
fn a_drawing_becomes_a_stroke_and_then_a_route() {
    let vee = points(&[(3, 9), (4, 8), (5, 7), (6, 6), (7, 5), (8, 4), (9, 5), (10, 6), (11, 7), (12, 8)]);
    let mut marks = vee.clone();
    Rng::with_seed(1).shuffle(&mut marks);
    assert_eq!(Route::stroke(&marks, None), Ok(vee.clone()));
    let ladder = Ladder::along(&vee, &Board::new(15, 13).unwrap()).unwrap();
    let route = Route::tracing(&[vee[0], vee[5], vee[9]], ladder.target()).unwrap();
    assert_eq!((route.via(), route.end()), (&points(&[(6, 6), (8, 4)])[..], Some(vee[9])));
    let puzzle = along(ladder, route);
    assert!(meets(&puzzle, &puzzle.design(&Effort::new(1), &Budget::default(), |_| {}).best.unwrap().answer));

    marks.push(Point::new(0, 0));
    assert_eq!(Route::stroke(&marks, None), Err(PuzzleError::BrokenOutline(Point::new(0, 0))));
    assert_eq!(Route::tracing(&vee[..2], vee[0]), Err(PuzzleError::NoOutline));
}
