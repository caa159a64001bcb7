//! Nets and other captures: against a twin that tries every point, fixed points over tiny boards, and a checker of
//! proofs that knows only the rules of Go.

mod checker;
mod fixed_points;
mod lessons;
mod limits;
mod people;
mod tiny;
mod twin;

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use stepladder_ladder::capture::{CaptureError, NetReader, Order};
use stepladder_ladder::{Board, Budget, Colour, Edges, Point, Role, Verdict};
use twin::{Expected, Twin};

/// Up to `count` problems, or more if the tests are scaled up.
fn problems(count: u64, sides: RangeInclusive<usize>, order: u8) -> impl Iterator<Item = (Board, Point)> {
    let scale = std::env::var("STEPLADDER_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    seeded_problems(0..count * scale, sides, order)
}

/// For each seed, a position after random moves and a chain in it that `order` might capture, if there is one.
fn seeded_problems(
    seeds: Range<u64>,
    sides: RangeInclusive<usize>,
    order: u8,
) -> impl Iterator<Item = (Board, Point)> {
    seeds.map(Rng::with_seed).filter_map(move |mut rng| {
        let mut board = Board::new(rng.usize(sides.clone()), rng.usize(sides.clone())).unwrap();
        let points: Vec<Point> = board.points().collect();
        for _ in 0..rng.usize(points.len() / 4..points.len() * 5 / 4) {
            let colour = if rng.bool() { Colour::Black } else { Colour::White };
            _ = board.try_play(colour, *rng.choice(&points).unwrap(), None);
        }
        let is_weak =
            |&stone: &Point| (2..=order as usize + 1).contains(&board.chain(stone).unwrap().liberties.len());
        let target = rng.choice(board.stones().map(|stone| stone.0).filter(is_weak).collect::<Vec<_>>())?;
        Some((board, target))
    })
}

fn reader(board: &Board, nodes: u64) -> NetReader {
    NetReader::new(board).unwrap().with_budget(&Budget::nodes(nodes))
}

fn order(number: u8) -> Order {
    Order::new(number).unwrap()
}

/// Asserts that the search answers as `twin` does, for both sides. Gives the answers that the twin could finish.
fn compared_with(twin: impl Fn() -> Twin, board: &Board, target: Point, number: u8) -> Vec<Expected> {
    let compare = |to_move| {
        let expected = twin().solve(board, to_move, number)?;
        let found = reader(board, 1_000_000).read_moves(target, to_move, order(number)).unwrap();
        let found = (found.verdict, found.lowest_order.map(Order::get), found.winning.unwrap());
        assert_eq!(found, expected, "{:?} at {target}, order {number}, {to_move:?}", board.rows());
        Some(expected)
    };
    [Role::Attacker, Role::Defender].into_iter().filter_map(compare).collect()
}

#[test]
fn verdicts_and_winning_moves_are_those_of_trying_every_point() {
    let mut seen = std::collections::HashSet::new();
    for (number, count, sides) in [(1, 150, 2..=8), (2, 150, 2..=5), (3, 80, 2..=4), (4, 30, 2..=3)] {
        for (board, target) in problems(count, sides, number) {
            let answers = compared_with(|| Twin::new(&board, target), &board, target, number);
            seen.extend(answers.into_iter().map(|(verdict, lowest, _)| (verdict, lowest)));
        }
    }
    assert!((1..=3).all(|lowest| seen.contains(&(Verdict::Captured, Some(lowest)))), "{seen:?}");
    assert!(seen.contains(&(Verdict::Endless, None)) && seen.contains(&(Verdict::Escapes, None)));
}

/// Zones leave out the most on larger boards. The twin can finish there if the engine reads its ladders.
#[test]
fn no_move_that_the_search_leaves_out_would_win() {
    let (mut nets, mut rescues) = (0, 0);
    for (board, target) in problems(70, 6..=8, 2) {
        let twin = || Twin::new(&board, target).with_engine();
        for (verdict, lowest, winning) in compared_with(twin, &board, target, 2) {
            nets += usize::from(lowest == Some(2));
            rescues += usize::from(verdict == Verdict::Escapes && !winning.is_empty());
        }
    }
    assert!(nets >= 5 && rescues >= 10, "{nets} nets and {rescues} rescues");
}

#[test]
fn every_capture_has_a_proof_that_the_rules_bear_out() {
    let mut deepest = 0;
    for (number, count, sides) in [(2, 200, 3..=7), (3, 80, 3..=4)] {
        for (board, target) in problems(count, sides, number) {
            let mut reader = reader(&board, 2_000);
            let proof = reader.prove(target, order(number)).unwrap();
            let is_captured = reader.read(target, Role::Attacker, order(number)).unwrap().is_captured;
            assert_eq!(proof.is_some(), is_captured == Some(true));
            let shown = reader.explain(target, Role::Attacker, order(number)).unwrap().proof;
            for proof in proof.iter().chain(&shown) {
                let needed = checker::check(proof, &board, target);
                assert!(needed.is_some_and(|needed| needed <= number), "{:?} at {target}", board.rows());
                deepest = deepest.max(needed.unwrap());
            }
        }
    }
    assert_eq!(deepest, 3);
}

#[test]
fn the_lines_shown_are_legal_and_end_as_the_verdict_says() {
    for (board, target) in problems(150, 4..=9, 2) {
        for to_move in [Role::Attacker, Role::Defender] {
            let mut reader = reader(&board, 200_000);
            let found = reader.explain(target, to_move, Order::NET).unwrap();
            assert_eq!(reader.board(), board);
            let shared = &found.line[..found.line.len().min(usize::from(to_move == Role::Attacker))];
            for line in found.tries.iter().map(|line| [shared, line].concat()).chain([found.line.clone()]) {
                let (mut end, defender) = (board.clone(), board.get(target).unwrap());
                let mut colour = if to_move == Role::Defender { defender } else { defender.opponent() };
                for &point in &line {
                    end.try_play(colour, point, None).unwrap();
                    colour = colour.opponent();
                }
                let is_helpless = |chain: stepladder_ladder::Chain| {
                    chain.liberties.iter().all(|&point| end.clone().try_play(defender, point, None).is_err())
                };
                match found.capture.verdict {
                    Verdict::Captured => {
                        assert!(end.chain(target).is_none_or(is_helpless), "{:?}", board.rows())
                    }
                    _ => assert!(end.get(target).is_some()),
                }
            }
        }
    }
}

#[test]
fn what_cannot_be_read_is_refused() {
    let board = Board::from_rows(["XO", ".."]).unwrap();
    assert_eq!(
        NetReader::new(&board.clone().with_edges(Edges::UNSEEN)).unwrap_err(),
        CaptureError::UnseenEdges
    );
    assert_eq!(NetReader::new(&Board::new(31, 2).unwrap()).unwrap_err(), CaptureError::TooLarge);
    let dead = Board::from_rows(["XO", "O."]).unwrap();
    assert_eq!(NetReader::new(&dead).unwrap_err(), CaptureError::NoLiberty(Point::new(0, 0)));
    for point in [Point::new(0, 1), Point::new(-1, 0), Point::new(2, 0)] {
        assert_eq!(
            reader(&board, 9).read(point, Role::Attacker, Order::NET),
            Err(CaptureError::NoStone(point))
        );
    }
    assert_eq!([0, 5].map(Order::new), [const { Err(CaptureError::NoSuchOrder) }; 2]);
}
