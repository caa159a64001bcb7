//! Life and death, on one thread: `cargo bench --bench life -- FILE...`, where each is a file of GoTools problems.
//!
//! `EVERY=10` takes every tenth problem. `PEER` names a command to compare with. It gets a problem as a line of SGF,
//! with one marked stone, and answers with a line that has its seconds, or anything else if it gave up.

mod gotools;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use gotools::Problem;
use stepladder_ladder::life::{Fight, Life, LifeReader, Need, Status};
use stepladder_ladder::{Board, Budget, Colour, Point};

fn main() {
    let every = std::env::var("EVERY").map_or(1, |every| every.parse().expect("a number"));
    let files = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    let problems = files.flat_map(|file| gotools::problems(&std::fs::read_to_string(file).expect("a file")));
    let problems: Vec<Problem> = problems.step_by(every).collect();
    match std::env::var("PEER") {
        _ if problems.is_empty() => println!("name some files of GoTools problems"),
        Ok(peer) => compare(&problems, &peer),
        Err(_) => check(&problems),
    }
}

/// Reads the status and a best move of each, and sorts them by how that compares with the file's answer.
fn check(problems: &[Problem]) {
    let (mut times, mut nodes, mut kinds) = (Vec::new(), 0, BTreeMap::<_, Vec<&str>>::new());
    for problem in problems {
        let (time, life) = read(problem, &problem.targets);
        let kind = match (life.status, problem.status) {
            (None, _) => "unknown",
            (Some(ours), theirs) if ours == theirs && problem.best.contains(&life.first_move) => "agrees",
            (Some(ours), theirs) if ours == theirs => "the same result, by a move that is not listed as best",
            (Some(Status::Ko { .. }), Status::Ko { .. }) => "a ko, with another count of threats",
            (Some(Status::Ko { .. }), _) => "a ko, where the file has none",
            (_, Status::Ko { .. }) => "no ko, where the file has one",
            _ => "the opposite result",
        };
        kinds.entry(kind).or_default().push(&problem.name);
        times.push(time);
        nodes += life.nodes;
    }
    let total: f64 = times.iter().sum();
    println!(
        "{} problems in {total:.1} s and {nodes} nodes; {:.2} ms at the median",
        times.len(),
        median(&mut times) * 1e3
    );
    for (kind, names) in kinds {
        let share = 100.0 * names.len() as f64 / problems.len() as f64;
        println!(
            "  {kind}: {} ({share:.2}%), such as {}",
            names.len(),
            names[..names.len().min(5)].join(" ")
        );
    }
}

/// The peer takes one target, so both are given the largest chain.
fn compare(problems: &[Problem], peer: &str) {
    let words: Vec<&str> = peer.split_whitespace().collect();
    let child = Command::new(words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.expect("the peer starts");
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("its pipes");
    let (mut replies, mut ratios, mut totals) = (BufReader::new(output).lines(), Vec::new(), [0.0; 2]);
    for problem in problems {
        let size = |&stone: &Point| problem.board.chain(stone).expect("a stone").stones.len();
        let target = problem.targets.iter().copied().max_by_key(size).expect("a target");
        writeln!(input, "{}", sgf(problem, target)).expect("the peer listens");
        let theirs = replies.next().expect("a reply").expect("text").parse::<f64>();
        if let (Ok(theirs), (ours, Life { status: Some(_), .. })) = (theirs, read(problem, &[target])) {
            ratios.push(theirs / ours);
            totals = [totals[0] + theirs, totals[1] + ours];
        }
    }
    drop(input);
    child.wait().expect("the peer ends");
    println!(
        "{} of {} solved by both: {:.0} times as fast in all, and {:.0} times at the median",
        ratios.len(),
        problems.len(),
        totals[0] / totals[1],
        median(&mut ratios)
    );
}

/// The seconds include the reader's set-up.
fn read(problem: &Problem, targets: &[Point]) -> (f64, Life) {
    let region = inside_wall(&problem.board, &problem.targets);
    let started = Instant::now();
    let fight =
        Fight::new(problem.board.clone(), targets, Need::All, &region, problem.to_move).expect("a fight");
    let life = LifeReader::new(&fight, &Budget::default()).expect("a region that fits").read();
    (started.elapsed().as_secs_f64(), life)
}

/// All that `targets` can reach without crossing a chain that touches the largest empty space.
fn inside_wall(board: &Board, targets: &[Point]) -> Vec<Point> {
    let flood = |mut found: Vec<Point>, is_open: &dyn Fn(Point) -> bool| {
        let mut done = 0;
        while let Some(&point) = found.get(done) {
            for next in point.neighbours() {
                found.extend(
                    (board.contains(next) && is_open(next) && !found.contains(&next)).then_some(next),
                );
            }
            done += 1;
        }
        found
    };
    let is_empty = |point| board.get(point).is_none();
    let corners =
        [(0, 0), (0, 18), (18, 0), (18, 18)].map(|(col, row)| flood(vec![Point::new(col, row)], &is_empty));
    let outside = corners.into_iter().max_by_key(Vec::len).expect("a corner");
    let wall = board.chains().filter(|chain| chain.liberties.iter().any(|liberty| outside.contains(liberty)));
    let wall: Vec<Point> = wall.flat_map(|chain| chain.stones).collect();
    flood(targets.to_vec(), &|point| !wall.contains(&point))
}

fn sgf(problem: &Problem, target: Point) -> String {
    let name =
        |point: Point| format!("[{}{}]", (b'a' + point.col as u8) as char, (b'a' + point.row as u8) as char);
    let stones = |colour| {
        problem
            .board
            .stones()
            .filter(|stone| stone.1 == colour)
            .map(|stone| name(stone.0))
            .collect::<String>()
    };
    let is_black = (problem.board.get(target) == Some(Colour::Black))
        == (problem.to_move == stepladder_ladder::Role::Defender);
    let player = if is_black { 'B' } else { 'W' };
    format!(
        "(;FF[4]SZ[19]AB{}AW{}MA{}PL[{player}])",
        stones(Colour::Black),
        stones(Colour::White),
        name(target)
    )
}

fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
