//! Breaker maps against rereading with a stone on every empty point.

use stepladder_ladder::{Budget, Ladder, Point, Role, Verdict};

use super::random;
use crate::support::seeds;

fn by_rereading(ladder: &Ladder) -> Vec<Point> {
    let is_captured = |ladder: &Ladder| ladder.verdict(&Budget::default()) == Verdict::Captured;
    let was_captured = is_captured(ladder);
    let loser = if was_captured { Role::Defender } else { Role::Attacker };
    let liberties = ladder.board().chain(ladder.target()).unwrap().liberties;
    let breaks = |&point: &Point| {
        let mut board = ladder.board().clone();
        let is_banned = ladder.ko_point() == Some(point) && loser == ladder.to_move();
        if is_banned || !board.play(ladder.colour(loser), point).unwrap().lost.is_empty() {
            return false;
        }
        let ko = ladder.ko_point().filter(|&ko| board.get(ko).is_none());
        let next = match ladder.source() {
            Some(_) => Ladder::stepladder(board, None, ladder.to_move()),
            None => Ladder::go(board, ladder.target(), ladder.to_move()),
        };
        let next = next.unwrap().with_ko_rule(ladder.ko_rule());
        is_captured(&ko.into_iter().fold(next, |next, ko| next.with_ko_point(ko).unwrap())) != was_captured
    };
    let is_open = |point: &Point| ladder.board().get(*point).is_none() && !liberties.contains(point);
    let mut points: Vec<Point> = ladder.board().points().filter(is_open).filter(breaks).collect();
    points.sort_unstable();
    points
}

#[test]
fn every_breaker_is_found() {
    let mut found = 0;
    for mut rng in seeds(2000) {
        let ladder = random::any(&mut rng);
        let inside = ladder.source().into_iter().flat_map(|source| source.inside());
        if inside.into_iter().any(|point| ladder.board().get(point).is_some()) {
            continue;
        }
        let breakers = ladder.breakers(&Budget::default());
        if ladder.source().is_some() && !ladder.board().stones_without_liberty().is_empty() {
            continue;
        }
        assert!(breakers.is_complete());
        assert_eq!(breakers.points, by_rereading(&ladder), "{ladder:?}");
        found += breakers.points.len();
    }
    assert!(found > 2000);
}
