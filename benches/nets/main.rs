//! Nets and other captures, on one thread: `cargo bench --bench nets -- [FOLDER] [FILE.tst...] [FILE.jsonl...]`.
//!
//! It always reads the drills' nets. A folder of games is read beside the GTP engine that `PEER` names, such as
//! `gnugo --mode gtp`. A `.tst` file is one of GNU Go's regression tests, and a `.jsonl` file holds `batch` requests.

mod games;
mod regression;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use stepladder_ladder::capture::{NetReader, Order};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::{Board, Budget, Point, Role, Verdict};
use support::median_time;

fn main() {
    let drill = |&level: &NetLevel| {
        let drills = (0..50).filter_map(move |seed| NetDrill::generate(level, seed, &Budget::default()));
        drills.map(|drill| (drill.ladder.board().clone(), drill.ladder.target()))
    };
    problems("drills", NetLevel::ALL.iter().flat_map(drill));

    let args: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let (tests, others): (Vec<&String>, Vec<&String>) = args.iter().partition(|path| path.ends_with(".tst"));
    for path in others {
        match Path::new(path).is_dir() {
            true => games::run(Path::new(path)),
            false => problems(path, std::fs::read_to_string(path).expect("a file").lines().map(request)),
        }
    }
    if !tests.is_empty() {
        regression::run(tests.into_iter().map(Path::new));
    }
}

fn request(line: &str) -> (Board, Point) {
    #[derive(serde::Deserialize)]
    struct Request {
        rows: Vec<String>,
        target: [i32; 2],
    }
    let Request { rows, target: [col, row] } = serde_json::from_str(line).expect("a request");
    (Board::from_rows(rows).expect("a board"), Point::new(col, row))
}

/// Times a proof of each at order 3, with the reader's set-up. Those that a ladder captures are left out.
fn problems(name: &str, problems: impl Iterator<Item = (Board, Point)>) {
    let (mut times, mut others) = (Vec::new(), Vec::new());
    let order = Order::new(3).expect("an order");
    for (board, target) in problems {
        let reader = || NetReader::new(&board).expect("a whole board");
        let verdict = |order| reader().read(target, Role::Attacker, order).expect("a stone").verdict;
        match (verdict(Order::LADDER), verdict(order)) {
            (Verdict::Captured, _) => {}
            (_, Verdict::Captured) => times.push(median_time(|| reader().prove(target, order)).0 * 1e3),
            (_, other) => others.push(other),
        }
    }
    times.sort_by(f64::total_cmp);
    let unknown = others.iter().filter(|&&verdict| verdict == Verdict::Unknown).count();
    println!(
        "{name}: {} proven, in {:.3} ms at the median and {:.1} ms at worst; {} refuted, {unknown} unknown",
        times.len(),
        times.get(times.len() / 2).unwrap_or(&0.0),
        times.last().unwrap_or(&0.0),
        others.len() - unknown,
    );
}
