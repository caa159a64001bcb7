//! Readings in which a stone that can be retaken is not captured.

use stepladder_ladder::capture::Recapture;
use stepladder_ladder::{Board, Chain, Point, Role, Verdict};

use super::twin::Twin;
use super::{order, problems, reader};

/// Each lone stone that is short of liberties, alone and then with another chain of its colour.
fn lone_targets(board: &Board) -> Vec<Vec<Point>> {
    let weak: Vec<Chain> = board.chains().filter(|chain| chain.liberties.len() <= 2).collect();
    let mut targets = Vec::new();
    for lone in weak.iter().filter(|chain| chain.stones.len() == 1) {
        let other = weak.iter().find(|other| other.colour == lone.colour && other.stones != lone.stones);
        targets.push(lone.stones.clone());
        targets.extend(other.map(|other| vec![lone.stones[0], other.stones[0]]));
    }
    targets
}

#[test]
fn with_snapbacks_barred_the_answers_are_those_of_trying_every_point() {
    compare(Recapture::Snapback);
}

#[test]
fn with_kos_barred_too_the_answers_are_those_of_trying_every_point() {
    compare(Recapture::SnapbackOrKo);
}

fn compare(barred: Recapture) {
    // The verdicts that the bar changes, by whether the stone is in atari already.
    let mut changed = [0; 2];
    for (number, count, sides) in [(1, 400, 3..=5), (2, 100, 2..=4)] {
        for (board, _) in problems(count, sides, number) {
            for (targets, to_move) in
                lone_targets(&board).iter().flat_map(|it| [(it, Role::Attacker), (it, Role::Defender)])
            {
                let twin = Twin::new(&board, targets).barring(barred).solve(&board, to_move, number);
                let Some((verdict, lowest, winning)) = twin else { continue };
                let mut reader = reader(&board, 1_000_000);
                let found = reader.read_barring(barred, targets, to_move, order(number)).unwrap();
                let case = format!("{:?} at {targets:?}, order {number}, {to_move:?}", board.rows());
                assert_eq!(found.verdict, verdict, "{case}");
                if !winning.is_empty() && (number == 1 || lowest.is_none()) {
                    assert!(winning.contains(&found.first_move.unwrap()), "{case}");
                }
                let plain = reader.read(targets, to_move, order(number)).unwrap().verdict;
                changed[reader.liberties(targets[0]).unwrap() - 1] +=
                    usize::from((plain, verdict) == (Verdict::Captured, Verdict::Escapes));
            }
        }
    }
    assert!(changed.iter().all(|&count| count >= 3), "{changed:?}");
}
