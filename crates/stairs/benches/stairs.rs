//! Times crowds of people on high steps, and the table of lengths beside a plain one.
//!
//! Run with `cargo bench -p stepladder-stairs`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use stepladder_stairs::{Analysis, Position, Rules};

type StepOfPerson = fn(&mut fastrand::Rng, u64) -> u64;

fn main() {
    crowds();
    if let Some(peak) = peak_memory() {
        println!("peak memory so far: {peak}");
    }
    length_table(12, 24);
}

fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let timed = (0..runs).map(|_| {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed(), result)
    });
    let mut results: Vec<_> = timed.collect();
    results.sort_by_key(|(time, _)| *time);
    results.swap_remove(runs / 2)
}

/// From unsorted steps to the verdict, the value, every winning move and the best move.
fn crowds() {
    let shapes: [(&str, StepOfPerson); 3] = [
        ("random", |rng, _| rng.u64(..1 << 63)),
        ("dense", |rng, person| 2 * person + rng.u64(..2)),
        // Everyone agrees on 43 low bits, which makes the tree of classes as deep as it gets.
        ("aligned", |_, person| (person + 1) << 43),
    ];
    println!(
        "{:<8} {:<18} {:>10} {:>10} {:>6} {:>8}",
        "steps", "game", "100,000", "1,000,000", "ratio", "wins"
    );
    for (shape, step) in shapes {
        for (passing, misere) in [(true, false), (true, true), (false, false), (false, true)] {
            let rules = Rules::default().with_passing(passing).with_misere(misere);
            let [(small, _), (large, wins)] = [100_000, 1_000_000].map(|people| {
                let mut rng = fastrand::Rng::with_seed(people);
                let mut steps: Vec<u64> = (0..people).map(|person| step(&mut rng, person)).collect();
                rng.shuffle(&mut steps);
                median_time(5, || {
                    let position = Position::new(steps.iter().copied()).expect("distinct steps");
                    black_box(Analysis::new(position, rules)).winning_moves.len()
                })
            });
            let game = if passing { "passing" } else { "no passing" };
            let game = format!("{game}{}", if misere { ", misère" } else { "" });
            let ratio = large.div_duration_f64(small);
            println!("{shape:<8} {game:<18} {small:>10.1?} {large:>10.1?} {ratio:>6.1} {wins:>8}");
        }
    }
}

/// People packed at the top can reach every position, so they need the whole table.
fn length_table(people: u32, stairs: u32) {
    let top = Position::new((stairs - people..stairs).map(u64::from)).expect("distinct steps");
    let (sieve, length) =
        median_time(5, || top.best_play(Rules::default()).length.expect("within the limit"));
    let (plain, plain_length) = median_time(1, || plain_table(people, stairs));
    assert_eq!(length.moves(), u128::from(plain_length));
    let ratio = plain.div_duration_f64(sieve);
    println!(
        "lengths of {people} on {stairs}: {sieve:.1?}; plain table {plain:.1?}, {ratio:.1} times as long"
    );
}

/// Tries every move of every position. An even length is a loss.
fn plain_table(people: u32, stairs: u32) -> u8 {
    let ones = |bits: usize| {
        let rests = std::iter::successors(Some(bits), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
    };
    let mut lengths = vec![0u8; 1 << stairs];
    let mut length = 0;
    for bits in (0..1usize << stairs).filter(|bits| bits.count_ones() == people) {
        let (mut fastest_win, mut slowest_loss) = (u8::MAX, 0);
        for from in ones(bits) {
            for to in ones(!bits & (from - 1)) {
                let length = lengths[bits ^ from ^ to] + 1;
                fastest_win = fastest_win.min(if length % 2 == 1 { length } else { u8::MAX });
                slowest_loss = slowest_loss.max(length);
            }
        }
        length = if fastest_win < u8::MAX { fastest_win } else { slowest_loss };
        lengths[bits] = length;
    }
    length
}

/// The high-water mark of resident memory, where Linux reports it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
