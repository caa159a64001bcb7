//! What beginners lose games by, each in a small position of its own.

use stepladder_ladder::Point;
use stepladder_ladder::review::MistakeKind::{self, *};
use stepladder_ladder::review::{Excuse, Mistake, Reviewer, Tactic};

use super::{game, point};

/// Four black stones whose last liberty is D8.
const IN_ATARI: &str = "bD4 bD5 bD6 bD7 wC4 wC5 wC6 wC7 wE4 wE5 wE6 wE7";
/// C4 and E4 share the liberty at D4.
const FORK: &str = "bC4 bE4 bB6 bF6 wB4 wC3 wF4 wE3";
/// If Black plays B1 and White takes it, Black takes three.
const SNAPBACK: &str = "wA2 wB2 wC1 wD1 wE1 wE2 wF2 bA3 bB3 bC2 bC3";
/// Three stones each, with two liberties each.
const RACE: &str = "bD1 bD2 bD3 wE1 wE2 wE3 wB1 wB2 wB3 wC3 wC4 wD4 wD5 bG1 bG2 bG3 bF3 bF4 bE4 bE5";
/// White has three points in a row, and two liberties outside.
const STRAIGHT_THREE: &str = "wA2 wB2 wC2 wD2 wD1 bA3 bB3 bC3 bD3 bE3 bF3 bF2 bF1";

/// The one mistake of the first move that is shown by default.
fn shown(set_up: &str, moves: &str) -> Mistake {
    let mut mistakes = Reviewer::default().review(&game(set_up, moves)).mistakes;
    mistakes.retain(|mistake| mistake.played.number == 1);
    assert_eq!(
        mistakes.len(),
        1,
        "{:?}",
        all(set_up, moves).iter().map(|it| (it.kind, it.stake, it.excuse)).collect::<Vec<_>>()
    );
    mistakes.remove(0)
}

fn all(set_up: &str, moves: &str) -> Vec<Mistake> {
    Reviewer::default().with_all(true).review(&game(set_up, moves)).mistakes
}

/// Its name, the first move of the better line, and the answer to the move.
fn told(set_up: &str, moves: &str) -> (MistakeKind, Option<Tactic>, Option<Point>, Point) {
    let mistake = shown(set_up, moves);
    (mistake.kind, mistake.tactic, mistake.right.first().copied(), mistake.refutation[1])
}

#[test]
fn an_atari_is_overlooked_by_either_side() {
    let (set_up, last) = (format!("{IN_ATARI} wD3"), point("D8"));
    assert_eq!(told(&set_up, "bM12 wD8"), (LeftInAtari, None, Some(last), last));
    assert_eq!(told(&set_up, "wM12 bD8"), (MissedCapture, None, Some(last), last));
    assert_eq!(told(&format!("{IN_ATARI} wC3 wE3 wD2"), "bD3 wD8").0, SelfAtari);
}

#[test]
fn only_as_many_stones_elsewhere_excuse_a_missed_capture_and_never_as_a_sacrifice() {
    let small = format!("{IN_ATARI} wD3 bN1 bN2 wM1 wM2");
    assert_eq!(shown(&small, "wN3 bD8").kind, MissedCapture);
    let large = format!("{small} bN3 bN4 bN5 wM3 wM4 wM5");
    let missed = all(&large, "wN6 bD8").into_iter().find(|it| it.kind == MissedCapture).unwrap();
    assert_eq!(missed.excuse, Some(Excuse::Unpunished));
}

#[test]
fn a_double_atari_is_allowed_missed_or_won() {
    let allowed = shown(FORK, "bM12 wD4");
    assert_eq!((allowed.kind, allowed.refutation[1]), (AllowedDoubleAtari, point("D4")));
    assert_eq!((allowed.stones.len(), allowed.others.len()), (2, 1));
    assert_eq!(shown(FORK, "wM12 bD4").better, [point("D4")]);
    // The ladder on each stone alone fails, after a chase.
    assert!(all(&format!("{FORK} wB5 bG10"), "wD4").iter().all(|mistake| mistake.kind != Broken));
}

#[test]
fn a_connection_that_loses_more_is_no_ladder() {
    let set_up = "bC1 bE1 bF1 bH1 bH2 wB1 wB2 wC2 wD2 wE2 wF2";
    assert_eq!(told(set_up, "bD1 wG1"), (Doomed, Some(Tactic::ConnectAndDie), None, point("G1")));
    // With no way out for the other stones either, the connection loses nothing.
    assert!(
        all("bC1 bE1 bF1 wB1 wB2 wC2 wD2 wE2 wF2 wG2 wH1 wH2", "bD1").iter().all(|it| it.tactic.is_none())
    );
}

#[test]
fn a_snapback_is_named() {
    let bait = point("B1");
    assert_eq!(told(SNAPBACK, "bA1 wB1"), (WrongAtari, Some(Tactic::Snapback), Some(bait), bait));
    assert_eq!(told(SNAPBACK, "wM12 bB1"), (LeftToLadder, Some(Tactic::Snapback), Some(bait), bait));
}

#[test]
fn a_race_is_told_once_with_the_move_that_wins_it() {
    let mistake = shown(RACE, "bM12 wC2");
    assert_eq!((mistake.tactic, mistake.better), (Some(Tactic::Race), vec![point("F2"), point("F1")]));
    assert!(mistake.rival.len() == 3 && mistake.rival.contains(&point("D1")), "{:?}", mistake.rival);
}

#[test]
fn a_group_could_have_been_killed_or_lived() {
    let vital = point("B1");
    assert_eq!(told(STRAIGHT_THREE, "bM12 wB1"), (MissedKill, None, Some(vital), vital));
    assert_eq!(told(STRAIGHT_THREE, "wM12 bB1"), (MissedLife, None, Some(vital), vital));
    assert_eq!(all(STRAIGHT_THREE, "bB1 wM12 bM2"), []);
    let neglect = shown(STRAIGHT_THREE, "wM12 bM2 wL11 bL3 wK12 bK2 wJ11 bJ4 wH12 bB1");
    assert_eq!(neglect.repeats, [3, 5, 7, 9]);
    assert!(["A1", "B1", "C1"].iter().all(|eye| neglect.region.contains(&point(eye))));
}

#[test]
fn stones_that_could_only_join_a_dead_group_were_dead_anyway() {
    let set_up =
        "bA2 bB2 bC2 bC1 bE2 bF2 bG2 bH2 wE1 wF1 wG1 wH1 wJ1 wJ2 wJ3 wH3 wG3 wF3 wE3 wD3 wD4 wC4 wB4 wA4 wK4";
    let left = all(set_up, "bM12 wD2").into_iter().find(|mistake| mistake.kind == LeftInAtari).unwrap();
    assert_eq!(left.excuse, Some(Excuse::Dead));
}
