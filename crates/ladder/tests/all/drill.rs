//! Drills are what they say they are.

use std::collections::HashSet;

use stepladder_ladder::drill::{Drill, Level, Twist};
use stepladder_ladder::{Board, Budget, Cancel, Ladder, Point, Role, Turn, Verdict};

fn drills(level: Level, count: u64) -> impl Iterator<Item = Drill> {
    (0..count).map(move |seed| Drill::generate(level, seed, &Budget::default()).unwrap())
}

/// The rules of a ladder, read by trying every atari, extension and capture. Drills have no kos that matter.
fn is_captured(ladder: &Ladder) -> bool {
    let board = ladder.board();
    let chain = board.chain(ladder.target()).unwrap();
    let leads_to_capture = |point: &Point| match ladder.play(*point) {
        Ok(Turn::Continues(next)) => Some(is_captured(&next)),
        Ok(Turn::Won(_)) => Some(true),
        Err(_) => None,
    };
    match (ladder.to_move(), chain.liberties.len()) {
        (Role::Attacker, 1 | 2) => chain.liberties.iter().filter_map(leads_to_capture).any(|caught| caught),
        (Role::Defender, 1) => {
            let around = chain.stones.iter().flat_map(|stone| stone.neighbours());
            let enemies = around.filter(|&next| board.get(next) == Some(chain.colour.opponent()));
            let weak =
                enemies.filter_map(|enemy| board.chain(enemy)).filter(|enemy| enemy.liberties.len() == 1);
            let mut moves: HashSet<Point> = weak.map(|enemy| enemy.liberties[0]).collect();
            moves.insert(chain.liberties[0]);
            moves.iter().filter_map(leads_to_capture).all(|caught| caught)
        }
        _ => false,
    }
}

fn works_on(board: Board, drill: &Drill) -> Option<bool> {
    let ladder = Ladder::go(board, drill.ladder.target(), Role::Attacker).ok()?;
    Some(ladder.verdict(&Budget::default()) == Verdict::Captured)
}

#[test]
fn every_answer_agrees_with_a_plain_reading_and_both_answers_are_common() {
    for &level in Level::ALL {
        let drills: Vec<Drill> = drills(level, 30).collect();
        for drill in &drills {
            assert_eq!(drill.works, is_captured(&drill.ladder), "{drill:?}");
        }
        let working = drills.iter().filter(|drill| drill.works).count();
        assert!((8..=22).contains(&working), "{working} of 30 work at {level:?}");
        let boards: HashSet<&Board> = drills.iter().map(|drill| drill.ladder.board()).collect();
        assert_eq!(boards.len(), 30);
    }
}

#[test]
fn a_seed_always_gives_the_same_drill() {
    assert!(drills(Level::Bends, 4).eq(drills(Level::Bends, 4)));
}

#[test]
fn one_step_by_one_stone_turns_a_near_miss_round() {
    for drill in drills(Level::NearMisses, 20).filter(|drill| drill.twist == Twist::NearMiss) {
        let board = drill.ladder.board();
        let defender = drill.ladder.colour(Role::Defender);
        let others = board.stones().filter(|&(at, colour)| colour == defender && at != drill.ladder.target());
        let mut steps = others.flat_map(|(from, _)| from.neighbours().map(|to| (from, to)));
        let breaks = |(from, to)| {
            let mut moved = board.clone();
            moved.set(from, None).unwrap();
            board.get(to).is_none()
                && moved.set(to, Some(defender)).is_ok()
                && works_on(moved, &drill) == Some(false)
        };
        assert!(drill.works && steps.any(breaks), "{drill:?}");
    }
}

#[test]
fn a_bent_ladder_doubles_back_along_one_axis() {
    let bent: Vec<Drill> = drills(Level::Bends, 20).filter(|drill| drill.twist == Twist::Bent).collect();
    assert!(bent.len() >= 3);
    for drill in bent {
        let line = drill.ladder.solve(&Budget::default()).play.unwrap().line;
        let run: Vec<Point> = line.into_iter().skip(1).step_by(2).collect();
        let doubles_back = |axis: fn(&Point) -> i32| {
            let gains = || run.windows(7).map(|leg| axis(&leg[6]) - axis(&leg[0]));
            gains().any(|gain| gain >= 2) && gains().any(|gain| gain <= -2)
        };
        assert!(doubles_back(|point| point.col) || doubles_back(|point| point.row), "{drill:?}");
    }
}

#[test]
fn a_cancelled_budget_gives_no_drill() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(Drill::generate(Level::Crowded, 1, &Budget::default().with_cancel(cancel)), None);
}
