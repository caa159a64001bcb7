//! Every chain with two or three liberties in every 20th position of some games, at order 2.

use std::fmt::Write as _;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use stepladder_io::Notation;
use stepladder_ladder::capture::{NetReader, Order};
use stepladder_ladder::{Board, Budget, Point, Role, Verdict};

use crate::support::{median_time, records};

const EVERY: usize = 20;
/// A budget such as an engine would set, and then one that nearly every reading fits in.
const NODES: [u64; 2] = [100_000, 2_000_000];

pub(crate) fn run(folder: &Path) {
    let records = records(folder);
    let moves = records.iter().flat_map(|record| (1..=record.move_count()).map(move |moves| (record, moves)));
    let boards = moves.skip(EVERY - 1).step_by(EVERY).map(|(record, moves)| record.after(moves).board);
    let positions: Vec<(Board, Vec<Point>)> = boards.map(|board| (board.clone(), targets(&board))).collect();
    let count: usize = positions.iter().map(|(_, targets)| targets.len()).sum();
    println!("{} positions, {count} chains with two or three liberties", positions.len());

    // The time of setting up and of GTP itself is that of a question that takes none.
    let peer = std::env::var("PEER").ok().map(|peer| {
        let time = ask(&peer, &positions, "attack") - ask(&peer, &positions, "countlib");
        println!("  {peer}: {:.1} µs a chain", time * 1e6 / count as f64);
        time
    });
    for nodes in NODES {
        let (time, verdicts) = median_time(|| read(&positions, nodes));
        let [captured, endless, unknown] = [Verdict::Captured, Verdict::Endless, Verdict::Unknown]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
        let ratio = peer.map_or(String::new(), |peer| format!(", {:.2} of the peer's time", time / peer));
        println!(
            "  within {nodes} nodes: {:.1} µs a chain{ratio}; {captured} captured, {endless} endless, {unknown} unknown",
            time * 1e6 / count as f64
        );
    }
}

fn targets(board: &Board) -> Vec<Point> {
    let is_target = |&stone: &Point| {
        let chain = board.chain(stone).expect("a stone");
        matches!(chain.liberties.len(), 2 | 3) && chain.stones.iter().min() == Some(&stone)
    };
    board.stones().map(|(stone, _)| stone).filter(is_target).collect()
}

fn read(positions: &[(Board, Vec<Point>)], nodes: u64) -> Vec<Verdict> {
    let mut reader =
        NetReader::new(&positions[0].0).expect("a whole board").with_budget(&Budget::nodes(nodes));
    let mut verdicts = Vec::new();
    for (board, targets) in positions {
        reader.reset(board).expect("a whole board");
        let read =
            |&target: &Point| reader.read(target, Role::Attacker, Order::NET).expect("a stone").verdict;
        verdicts.extend(targets.iter().map(read));
    }
    verdicts
}

/// The seconds that `peer` takes to set up each position, and to answer `command` for each target.
fn ask(peer: &str, positions: &[(Board, Vec<Point>)], command: &str) -> f64 {
    let mut script = String::new();
    for (board, targets) in positions {
        let notation = Notation::of(board);
        _ = writeln!(script, "boardsize {}\nclear_board", board.width());
        board
            .stones()
            .for_each(|(point, colour)| _ = writeln!(script, "play {colour} {}", notation.name(point)));
        targets.iter().for_each(|&target| _ = writeln!(script, "{command} {}", notation.name(target)));
    }
    let mut file = tempfile::tempfile().expect("a temporary file");
    file.write_all(script.as_bytes()).expect("room for the script");
    let words: Vec<&str> = peer.split_whitespace().collect();
    let run = || {
        file.rewind().expect("a plain file");
        let input = file.try_clone().expect("a second handle");
        let status = Command::new(words[0]).args(&words[1..]).stdin(input).stdout(Stdio::null()).status();
        assert!(status.expect("the peer starts").success());
    };
    median_time(run).0
}
