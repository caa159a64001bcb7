//! Life and death: against fixed points over small regions, a checker of strategies that knows only the rules of Go,
//! and the shapes that every player learns.

mod checker;
mod people;
mod rules;
mod shapes;
mod twin;

use std::collections::HashSet;

use fastrand::Rng;
use stepladder_ladder::life::{Fight, Life, LifeError, LifeReader, Need, Status};
use stepladder_ladder::{Board, Budget, Colour, Point, Role};

use crate::support::scaled;

/// So many fights, or more if the tests are scaled up. Most random fights are over at once, so two in three are picked
/// for taking some reading, and half of those for being kos.
fn fights(count: usize, points: usize) -> impl Iterator<Item = Fight> {
    let count = scaled(count as u64) as usize;
    let picked = move |is_wanted: fn(Life) -> bool| {
        let all = (0..).filter_map(move |seed| seeded_fight(&mut Rng::with_seed(seed), points));
        all.filter(move |fight| is_wanted(reader(fight).read())).take(count / 3)
    };
    picked(|_| true)
        .chain(picked(|life| life.nodes > 60))
        .chain(picked(|life| matches!(life.status, Some(Status::Ko { .. }))))
}

/// A region of about so many points that has grown from a corner, with a wall round it that may have gaps and stones of
/// the defender's in it, after some random moves.
fn seeded_fight(rng: &mut Rng, points: usize) -> Option<Fight> {
    let mut board = Board::new(rng.usize(3..=7), rng.usize(2..=6)).unwrap();
    let (mut region, size) = (vec![Point::new(rng.i32(0..2), 0)], rng.usize(points - 3..=points));
    for _ in 0..100 {
        let next = rng.choice(&region)?.neighbours()[rng.usize(..4)];
        region
            .extend((region.len() < size && board.contains(next) && !region.contains(&next)).then_some(next));
    }
    let flaws = rng.choice([0, 0, 10, 30])?;
    for point in board.points().filter(|point| !region.contains(point)) {
        if point.neighbours().iter().any(|next| region.contains(next)) {
            let flaw = if rng.u8(..3) == 0 { Some(Colour::White) } else { None };
            board.set(point, if rng.u8(..100) < flaws { flaw } else { Some(Colour::Black) }).unwrap();
        }
    }
    let mut ko = None;
    for _ in 0..rng.usize(size / 2..=size * 3 / 2) {
        let (colour, point) =
            (if rng.u8(..3) == 0 { Colour::Black } else { Colour::White }, *rng.choice(&region)?);
        ko = board.try_play(colour, point, None).map_or(ko, |played| played.ko);
    }
    let mut targets: Vec<Point> =
        board.stones().filter(|stone| stone.1 == Colour::White).map(|stone| stone.0).collect();
    rng.shuffle(&mut targets);
    targets.truncate(rng.usize(1..=5));
    let (need, to_move) =
        (rng.choice([Need::Any, Need::All])?, rng.choice([Role::Attacker, Role::Defender])?);
    Some(Fight::new(board, &targets, need, &region, to_move).ok()?.with_ko_point(ko))
}

fn reader(fight: &Fight) -> LifeReader {
    LifeReader::new(fight, &Budget::default()).unwrap()
}

#[test]
fn the_status_and_the_best_moves_are_those_of_the_fixed_point() {
    let (mut seen, mut compared) = (HashSet::new(), 0);
    for fight in fights(90, 6).chain(fights(9, 8)) {
        let Some((status, winning)) = twin::solve(&fight, 15_000) else { continue };
        let life = reader(&fight).read_moves();
        assert_eq!((life.status, life.winning), (Some(status), Some(winning)), "{fight:?}");
        seen.insert((status.verdict(), status.favoured(), life.first_move.is_some()));
        compared += 1;
    }
    assert!(compared > 60 && seen.len() >= 6, "{compared} fights, with {seen:?}");
}

#[test]
fn every_result_has_a_strategy_that_the_rules_bear_out() {
    let mut turns = [0; 2];
    for fight in fights(45, 9) {
        let mut reader = reader(&fight);
        let status = reader.read().status.unwrap();
        // Each side's proof is checked with the fewest threats that it can win with.
        for (role, sign) in
            [(Role::Attacker, 1), (Role::Defender, -1)].into_iter().filter(|it| !status.is_lost_for(it.0))
        {
            let threats = sign * status.margin(role);
            let strategy = reader.prove(threats).unwrap();
            assert!(strategy.winner == role && checker::check(&strategy, &fight, threats), "{fight:?}");
            turns[role as usize] += strategy.turns.len();
        }
    }
    assert!(turns[0] > 200 && turns[1] > 100, "{turns:?}");
}

#[test]
fn the_checker_refuses_a_strategy_with_a_wrong_or_missing_move() {
    for to_move in [Role::Attacker, Role::Defender] {
        let fight = shapes::fight(&["...OX.", "OOOOX.", "XXXXX.", "......"], to_move);
        let strategy = reader(&fight).prove(0).unwrap();
        assert!(strategy.winner == to_move && checker::check(&strategy, &fight, 0));
        let mut wrong = strategy.clone();
        wrong.opening.as_mut().unwrap().point = Some(Point::new(0, 0));
        assert!(!checker::check(&wrong, &fight, 0));
        let mut short = strategy.clone();
        assert!(short.turns.first_mut().and_then(Vec::pop).is_none() || !checker::check(&short, &fight, 0));
    }
}

#[test]
fn one_gap_in_the_wall_of_two_chains_lets_one_out() {
    let board = Board::from_rows([".XOOX.", "XX.OX.", "...XX.", ".X.OX."]).unwrap();
    let targets = Vec::from_iter(board.points().filter(|&point| board.get(point) == Some(Colour::White)));
    let region = Vec::from_iter(board.points().filter(|point| (2..=3).contains(&point.col)));
    let fight = Fight::new(board, &targets, Need::All, &region, Role::Defender).unwrap();
    assert_eq!(reader(&fight).read_moves().winning, Some(vec![Point::new(2, 2)]));
}

#[test]
fn a_reader_that_must_forget_gives_the_same_answer() {
    let fight =
        shapes::fight(&["......OX.", ".O..O.OX.", "..O.OOXX.", "XXXXXXX..", "........."], Role::Attacker);
    let (roomy, cramped) = (reader(&fight).read_moves(), reader(&fight).with_memory(0).read_moves());
    assert_eq!((cramped.status, &cramped.winning), (roomy.status, &roomy.winning));
    assert!(roomy.status.is_some() && cramped.nodes > roomy.nodes, "{roomy:?} {cramped:?}");
}

#[test]
fn what_the_budget_does_not_settle_is_unknown() {
    let fight = shapes::fight(&[".....OX.", "OOOOOOX.", "XXXXXXX.", "........"], Role::Attacker);
    let life = LifeReader::new(&fight, &Budget::nodes(1)).unwrap().read_moves();
    assert_eq!((life.status, life.winning), (None, None));
    assert_eq!(reader(&fight).read().status, Some(Status::Safe));
}

#[test]
fn what_cannot_be_read_is_refused() {
    let (board, at) = (Board::from_rows(["XO.", "..."]).unwrap(), Point::new);
    let error = |targets: &[Point], region: &[Point]| {
        Fight::new(board.clone(), targets, Need::Any, region, Role::Attacker).unwrap_err()
    };
    assert_eq!(error(&[], &[]), LifeError::NoTarget);
    assert_eq!(error(&[at(2, 0)], &[]), LifeError::NoStone(at(2, 0)));
    assert_eq!(error(&[at(0, 0), at(1, 0)], &[]), LifeError::MixedColours);
    assert_eq!(error(&[at(0, 0)], &[at(3, 0)]), LifeError::OffBoard(at(3, 0)));
    assert_eq!(error(&[at(0, 0)], &Vec::from_iter((0..65).map(|col| at(col, 0)))), LifeError::TooLarge(65));
}
