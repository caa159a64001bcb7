//! Nets and other captures: against a twin that tries every point, fixed points over tiny boards, and a checker of
//! proofs that knows only the rules of Go.

mod checker;
mod fixed_points;
mod lessons;
mod limits;
mod people;
mod recapture;
mod tiny;
mod twin;

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use stepladder_ladder::capture::{CaptureError, NetReader, Order};
use stepladder_ladder::{Board, Budget, Chain, Colour, Edges, Point, Role, Verdict};
use twin::{Expected, Twin};

use crate::support::scaled;

/// Up to `count` problems, or more if the tests are scaled up.
fn problems(count: u64, sides: RangeInclusive<usize>, order: u8) -> impl Iterator<Item = (Board, Point)> {
    seeded_problems(0..scaled(count), sides, order)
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

/// The same problems with one or two more targets of that colour, where there are any that `order` might capture.
fn joint_problems(
    count: u64,
    sides: RangeInclusive<usize>,
    order: u8,
) -> impl Iterator<Item = (Board, Vec<Point>)> {
    problems(count, sides, order).zip(0..).filter_map(move |((board, first), seed)| {
        let is_other = |chain: &Chain| {
            Some(chain.colour) == board.get(first)
                && !chain.stones.contains(&first)
                && chain.liberties.len() <= order as usize + 2
        };
        let (mut rng, others) =
            (Rng::with_seed(seed), board.chains().filter(is_other).map(|chain| chain.stones[0]));
        let count = rng.usize(1..=2);
        let targets = [vec![first], rng.choose_multiple(others, count)].concat();
        (targets.len() > 1).then_some((board, targets))
    })
}

/// The problems with one target, and then those with several.
fn all_problems(
    count: u64,
    sides: RangeInclusive<usize>,
    order: u8,
) -> impl Iterator<Item = (Board, Vec<Point>)> {
    let alone = problems(count, sides.clone(), order).map(|(board, target)| (board, vec![target]));
    alone.chain(joint_problems(count, sides, order))
}

fn reader(board: &Board, nodes: u64) -> NetReader {
    NetReader::new(board).unwrap().with_budget(&Budget::nodes(nodes))
}

fn order(number: u8) -> Order {
    Order::new(number).unwrap()
}

/// Asserts that the search answers as `twin` does, for both sides. Gives the answers that the twin could finish.
fn compared_with(twin: impl Fn() -> Twin, board: &Board, targets: &[Point], number: u8) -> Vec<Expected> {
    let compare = |to_move| {
        let expected = twin().solve(board, to_move, number)?;
        let found = reader(board, 1_000_000).read_moves(targets, to_move, order(number)).unwrap();
        let found = (found.verdict, found.lowest_order.map(Order::get), found.winning.unwrap());
        assert_eq!(found, expected, "{:?} at {targets:?}, order {number}, {to_move:?}", board.rows());
        Some(expected)
    };
    [Role::Attacker, Role::Defender].into_iter().filter_map(compare).collect()
}

#[test]
fn verdicts_and_winning_moves_are_those_of_trying_every_point() {
    let mut seen = std::collections::HashSet::new();
    for (number, count, sides) in [(1, 150, 2..=8), (2, 150, 2..=5), (3, 80, 2..=4), (4, 30, 2..=3)] {
        for (board, targets) in all_problems(count, sides, number) {
            let answers = compared_with(|| Twin::new(&board, &targets), &board, &targets, number);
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
        let twin = || Twin::new(&board, &[target]).with_engine();
        for (verdict, lowest, winning) in compared_with(twin, &board, &[target], 2) {
            nets += usize::from(lowest == Some(2));
            rescues += usize::from(verdict == Verdict::Escapes && !winning.is_empty());
        }
    }
    assert!(nets >= 5 && rescues >= 10, "{nets} nets and {rescues} rescues");
}

#[test]
fn several_targets_are_captured_if_one_is_and_sometimes_when_none_is() {
    let mut double_threats = [0; 2];
    for number in [1, 2] {
        for (board, targets) in joint_problems(700, 5..=9, number) {
            let mut reader = reader(&board, 5_000);
            let mut read =
                |targets: &[Point]| reader.read(targets, Role::Attacker, order(number)).unwrap().is_captured;
            let (together, alone) = (read(&targets), targets.chunks(1).map(read).collect::<Vec<_>>());
            assert!(
                together != Some(false) || !alone.contains(&Some(true)),
                "{:?} at {targets:?}",
                board.rows()
            );
            double_threats[usize::from(number) - 1] +=
                usize::from(together == Some(true) && alone.iter().all(|&it| it == Some(false)));
        }
    }
    assert!(double_threats.iter().all(|&count| count >= 3), "{double_threats:?}");
}

#[test]
fn every_capture_has_a_proof_that_the_rules_bear_out() {
    let mut deepest = 0;
    for (number, count, sides) in [(1, 200, 3..=9), (2, 200, 3..=7), (3, 80, 3..=4)] {
        for (board, targets) in all_problems(count, sides, number) {
            let mut reader = reader(&board, 2_000);
            let proof = reader.prove(&targets, order(number)).unwrap();
            let is_captured = reader.read(&targets, Role::Attacker, order(number)).unwrap().is_captured;
            assert_eq!(proof.is_some(), is_captured == Some(true));
            let shown = reader.explain(&targets, Role::Attacker, order(number)).unwrap().proof;
            for proof in proof.iter().chain(&shown) {
                let needed = checker::check(proof, &board, &targets);
                assert!(needed.is_some_and(|needed| needed <= number), "{:?} at {targets:?}", board.rows());
                deepest = deepest.max(needed.unwrap());
            }
        }
    }
    assert_eq!(deepest, 3);
}

#[test]
fn the_lines_shown_are_legal_and_end_as_the_verdict_says() {
    for (board, targets) in all_problems(150, 4..=9, 2) {
        for to_move in [Role::Attacker, Role::Defender] {
            let mut reader = reader(&board, 200_000);
            let found = reader.explain(&targets, to_move, Order::NET).unwrap();
            assert_eq!(reader.board(), board);
            let shared = &found.line[..found.line.len().min(usize::from(to_move == Role::Attacker))];
            for line in found.tries.iter().map(|line| [shared, line].concat()).chain([found.line.clone()]) {
                let (mut end, defender) = (board.clone(), board.get(targets[0]).unwrap());
                let mut colour = if to_move == Role::Defender { defender } else { defender.opponent() };
                for &point in &line {
                    assert!(twin::fewest_liberties(&end, &targets) > 0, "{:?}", board.rows());
                    end.try_play(colour, point, None).unwrap();
                    colour = colour.opponent();
                }
                let is_helpless = |chain: Chain| {
                    chain.liberties.iter().all(|&point| end.clone().try_play(defender, point, None).is_err())
                };
                match found.capture.verdict {
                    Verdict::Captured => {
                        assert!(
                            targets.iter().any(|&target| end.chain(target).is_none_or(is_helpless)),
                            "{:?}",
                            board.rows()
                        )
                    }
                    _ => assert!(twin::fewest_liberties(&end, &targets) > 0),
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
    let stones = [Point::new(0, 0), Point::new(1, 0)];
    let refusal =
        |targets: &[Point]| reader(&board, 9).read(targets, Role::Attacker, Order::NET).unwrap_err();
    assert_eq!(
        [refusal(&[]), refusal(&stones)],
        [CaptureError::NoTarget, CaptureError::MixedColours(stones[0], stones[1])]
    );
    assert_eq!([0, 5].map(Order::new), [const { Err(CaptureError::NoSuchOrder) }; 2]);
}
