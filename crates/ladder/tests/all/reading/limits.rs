//! Budgets, the largest boards and the longest lines.

use std::time::Duration;

use stepladder_ladder::{
    Board, BoardError, Budget, Cancel, Colour, Ladder, Length, MAX_SIDE, Point, Role, Verdict,
};

use super::random;
use crate::support::seeds;

/// The ladder from one corner of a square board to the other.
fn across(side: usize) -> Ladder {
    let mut board = Board::new(side, side).unwrap();
    board.set(Point::new(1, 1), Some(Colour::White)).unwrap();
    for (col, row) in [(1, 0), (0, 1), (0, 2)] {
        board.set(Point::new(col, row), Some(Colour::Black)).unwrap();
    }
    Ladder::go(board, Point::new(1, 1), Role::Attacker).unwrap()
}

#[test]
fn a_ladder_crosses_the_largest_board() {
    assert_eq!(across(19).solve(&Budget::default()).moves(), Some(Length::Moves(67)));
    let play = across(MAX_SIDE).solve(&Budget::default()).play.unwrap();
    assert_eq!((play.moves, play.line.len()), (Some(Length::Moves(4 * 4096 - 9)), 4 * 4096 - 9));
    assert!(
        matches!(Board::new(MAX_SIDE + 1, 1), Err(BoardError::TooLarge { width, height: 1, .. }) if width == MAX_SIDE + 1)
    );
}

/// A white wire that winds across the board, walled in by Black, with `gaps` gaps. Before each gap is a stub whose
/// liberty leads to open space, so Black must fill that, and White must then fill the gap.
fn wire(gaps: usize) -> Ladder {
    const WIDTH: i32 = 4000;
    let (mut wire, mut open, mut laid) = (Vec::new(), Vec::new(), 0);
    let (mut head, mut step) = (Point::new(2, 3), 1);
    while laid < 3 * gaps {
        wire.push(head);
        if (5..WIDTH - 5).contains(&head.col) {
            match laid % 3 {
                0 => {
                    wire.push(Point::new(head.col, head.row - 1));
                    open.push(Point::new(head.col, head.row - 2));
                }
                2 => open.push(head),
                _ => {}
            }
            laid += 1;
        }
        if !(2..WIDTH - 2).contains(&(head.col + step)) {
            wire.extend((1..=5).map(|down| Point::new(head.col, head.row + down)));
            (head.row, step) = (head.row + 5, -step);
        }
        head.col += step;
    }
    let mut board = Board::new(WIDTH as usize, head.row as usize + 3).unwrap();
    wire.iter().flat_map(|point| point.neighbours()).for_each(|p| board.set(p, Some(Colour::Black)).unwrap());
    wire.iter().for_each(|&point| board.set(point, Some(Colour::White)).unwrap());
    open.iter().for_each(|&point| board.set(point, None).unwrap());
    Ladder::go(board, wire[0], Role::Attacker).unwrap()
}

#[test]
fn a_line_of_a_million_moves_needs_no_deep_stack() {
    let solution = wire(500_000).solve(&Budget::default());
    assert_eq!((solution.verdict, solution.moves()), (Verdict::Captured, Some(Length::Moves(1_000_001))));
    assert_eq!(solution.play.unwrap().line.len(), 999_999);
}

#[test]
fn a_small_budget_gives_the_truth_or_unknown() {
    let (mut unknown, mut verdict_alone) = (0, 0);
    for mut rng in seeds(3000) {
        let ladder = random::any(&mut rng);
        let truth = ladder.solve(&Budget::default());
        let found = ladder.solve(&Budget::nodes(rng.u64(0..=truth.nodes)));
        assert!([truth.verdict, Verdict::Unknown].contains(&found.verdict), "{ladder:?}");
        assert!([truth.depends_on_ko, None].contains(&found.depends_on_ko), "{ladder:?}");
        match found.play {
            Some(play) => assert_eq!((play.moves, &play.best), (truth.moves(), &truth.play.unwrap().best)),
            None if found.verdict == Verdict::Unknown => unknown += 1,
            None => verdict_alone += 1,
        }
    }
    assert!(unknown > 100 && verdict_alone > 100);
}

#[test]
fn cancelling_or_running_out_of_time_gives_unknown() {
    let cancel = Cancel::new();
    cancel.cancel();
    for budget in [Budget::default().with_cancel(cancel), Budget::default().with_time(Duration::ZERO)] {
        assert_eq!(across(1000).verdict(&budget), Verdict::Unknown);
    }
}

#[test]
fn walking_a_large_target_for_each_breaker_counts_against_the_budget() {
    let mut rows = vec![".".repeat(100); 4];
    rows.push(format!("OOOOO..{}", "O".repeat(93)));
    rows.resize(100, "X".repeat(100));
    let ladder = Ladder::go(Board::from_rows(rows).unwrap(), Point::new(9, 9), Role::Attacker).unwrap();
    let (short, full) = (ladder.breakers(&Budget::nodes(50_000)), ladder.breakers(&Budget::default()));
    assert!(short.verdict == Verdict::Captured && !short.is_complete() && full.is_complete());
    assert!(full.points.iter().all(|point| short.points.contains(point) || short.unknown.contains(point)));
}

#[test]
fn a_clock_can_be_passed_in() {
    static SECONDS: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    let racing = || Duration::from_secs(SECONDS.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
    let (ladder, second) = (random::tangles().next().unwrap(), Duration::from_secs(1));
    assert!(ladder.solve(&Budget::default().with_time_by(second, || Duration::ZERO)).play.is_some());
    assert_eq!(ladder.solve(&Budget::default().with_time_by(second / 2, racing)).play, None);
}
