//! Single ladders: plain ones from corner to corner, and the marked chain of each file given, as in
//! `cargo bench --bench ladders -- FILE...`. Setting up the board is not counted.

mod support;

use std::fs::File;
use std::hint::black_box;
use std::path::PathBuf;

use stepladder_formats::read_game;
use stepladder_ladder::{Board, Budget, Colour, KoRule, Point, Reader, Role, Verdict};
use support::median_time;

fn main() {
    let [_, small, large] = [19, 400, 4000].map(across);
    println!("4000x4000 takes {:.1} times 400x400", large / small);
    for path in std::env::args().skip(1).filter(|word| !word.starts_with('-')).map(PathBuf::from) {
        let position = read_game(File::open(&path).unwrap()).unwrap().main_line().unwrap().end();
        let target = *position.marked.first().expect("a marked stone");
        let mut reader = Reader::new(&position.board, KoRule::Simple);
        let (time, verdict) = median_time(|| reader.verdict(target, Role::Attacker).unwrap());
        let ladder = reader.ladder(target, Role::Attacker).unwrap();
        let (solving, solution) = median_time(|| ladder.solve(&Budget::default()));
        let moves = solution.moves().map_or("no".into(), |moves| moves.to_string());
        println!(
            "{}: {verdict} in {:.3} ms ({} nodes); {moves} moves, with the line, in {:.3} ms ({} nodes)",
            path.file_name().unwrap().display(),
            time * 1e3,
            reader.nodes(),
            solving * 1e3,
            solution.nodes
        );
    }
}

/// The seconds for the verdict on a ladder across a square board.
fn across(side: usize) -> f64 {
    let (mut board, target) = (Board::new(side, side).unwrap(), Point::new(1, 1));
    board.set(target, Some(Colour::White)).unwrap();
    for (col, row) in [(1, 0), (0, 1), (0, 2)] {
        board.set(Point::new(col, row), Some(Colour::Black)).unwrap();
    }
    let (mut reader, repeats) = (Reader::new(&board, KoRule::Simple), 400_000 / side);
    let (time, ()) = median_time(|| {
        for _ in 0..repeats {
            assert_eq!(black_box(&mut reader).verdict(target, Role::Attacker), Ok(Verdict::Captured));
        }
    });
    let (time, moves) = (time / repeats as f64, 4 * side - 9);
    println!(
        "{side}x{side}: {moves} moves in {:.2} µs, {:.2} ns a move",
        time * 1e6,
        time * 1e9 / moves as f64
    );
    time
}
