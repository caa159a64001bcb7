//! What is advised in a problem, checked by reading the position after the move afresh.

use stepladder_ladder::Role::{Attacker, Defender};
use stepladder_ladder::capture::{Effort, NetReader, Order};
use stepladder_ladder::problem::Problem;
use stepladder_ladder::{Board, Budget, Colour, Ladder, Point, Verdict};

fn random_board(seed: u64) -> Board {
    let (mut rng, mut board) = (fastrand::Rng::with_seed(seed), Board::new(7, 7).unwrap());
    for colour in [Colour::Black, Colour::White].repeat(7) {
        _ = board.play(colour, Point::new(rng.i32(1..6), rng.i32(1..6)));
    }
    board
}

/// Whether Black, by a move at `point`, captures one of `targets` or saves them all.
fn achieves(board: &Board, point: Point, targets: &[Point]) -> bool {
    let mut reader = NetReader::new(board).unwrap();
    reader.play(Colour::Black, point).unwrap();
    let role = if board.get(targets[0]) == Some(Colour::Black) { Defender } else { Attacker };
    targets.iter().any(|&target| reader.stone(target).is_none())
        || reader.read(targets, role.opponent(), Order::NET).unwrap().verdict == role.win()
}

#[test]
fn the_move_achieves_all_that_is_claimed_for_it_and_no_capture_is_overlooked() {
    let (budget, mut others) = (Budget::nodes(200_000), 0);
    for seed in 0..40 {
        let board = random_board(seed);
        let role_at = |stone| if board.get(stone) == Some(Colour::Black) { Defender } else { Attacker };
        let problem = Problem {
            chains: board.chains().collect(),
            is_marked: false,
            ladder_at: &|stone| Ladder::go(board.clone(), stone, role_at(stone)).ok(),
            nets: Some(Effort::new(Some(Order::NET), &budget)),
            life: None,
            is_modest: true,
            may_suppose: false,
            whole: &budget,
        };
        let (fate, advice) = problem.solve().unwrap();
        let Some(fate) = fate else {
            for chain in board.chains().filter(|chain| chain.colour == Colour::White) {
                let read = NetReader::new(&board).unwrap().read(chain.stones[0], Attacker, Order::NET);
                assert_ne!(read.unwrap().verdict, Verdict::Captured, "{seed}");
            }
            continue;
        };
        assert_eq!(fate.good_moves()[0], advice.moves[0], "{seed}");
        for &point in &advice.moves {
            assert!(fate.verdict() == Verdict::Endless || achieves(&board, point, &fate.targets()), "{seed}");
            assert!(advice.also.iter().all(|aim| achieves(&board, point, &aim.targets)), "{seed}");
        }
        assert!(
            advice.close.iter().all(|aim| aim.is_ko || achieves(&board, aim.moves[0], &aim.targets)),
            "{seed}"
        );
        others += advice.also.len().min(1) + advice.close.len().min(1);
    }
    assert!(others >= 15, "{others}");
}
