//! The composer on Puzzle 1 beside a plain one, and on one thread and two: `cargo bench --bench composer`.

mod plain;
#[path = "../support/mod.rs"]
mod support;

use std::time::Instant;

use stepladder_formats::read_game;
use stepladder_ladder::compose::{Composition, Goal, Puzzle, Search};
use stepladder_ladder::{Budget, Direction, Directions, Ladder, Point, Role};
use support::median_time;

fn main() {
    let turn = puzzle(Direction::NorthWest);
    let (time, found) = median_time(|| compose(&turn, usize::MAX, 1));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim);
    println!("Puzzle 1: {} candidates in {:.1} ms; peak memory {peak}", found.candidates, time * 1e3);

    let started = Instant::now();
    let (plain, minimum, answers) = plain::Plain::compose(&turn);
    let plain_time = started.elapsed().as_secs_f64();
    assert_eq!((Some(minimum), answers), (found.minimum, found.answers.len()));
    println!(
        "plain: {} candidates in {plain_time:.2} s, {:.0} times as long",
        plain.candidates,
        plain_time / time
    );

    // A square that play never reaches keeps the wall from settling this with no search.
    // The wall still refutes most candidates of the last size unread.
    let walled = puzzle(Direction::SouthWest);
    let area = walled.area().iter().copied().chain([Point::new(0, 0)]);
    let u_turn = Puzzle::new(walled.ladder().clone(), area, walled.goal()).unwrap();
    let [one, two] = [1, 2].map(|threads| median_time(|| compose(&u_turn, 6, threads)));
    assert_eq!(one.1, two.1);
    println!(
        "U-turn to 6 stones: {} candidates in {:.2} s on one thread, {:.2} times as fast on two",
        one.1.candidates,
        one.0,
        one.0 / two.0
    );

    let board = walled.ladder().board();
    let everywhere = board.points().filter(|&point| board.get(point).is_none());
    let anywhere = Puzzle::new(walled.ladder().clone(), everywhere, walled.goal()).unwrap();
    let (time, found) = median_time(|| compose(&anywhere, usize::MAX, 1));
    println!("{} U-turns anywhere: {} candidates in {time:.1} s", found.answers.len(), found.candidates);

    let fork =
        Puzzle::new(walled.ladder().clone(), walled.area().to_vec(), "nw+se".parse().unwrap()).unwrap();
    let (time, found) = median_time(|| compose(&fork, usize::MAX, 1));
    println!("{} forks to nw+se: {} candidates in {time:.1} s", found.answers.len(), found.candidates);
}

fn puzzle(exit: Direction) -> Puzzle {
    let text = include_bytes!("../../examples/puzzle1.txt");
    let position = read_game(&text[..]).unwrap().main_line().unwrap().end();
    let ladder = Ladder::stepladder(position.board, None, Role::Defender).unwrap();
    Puzzle::new(ladder, position.area, Goal::Exits(Directions::NONE.with(exit))).unwrap()
}

fn compose(puzzle: &Puzzle, max_stones: usize, threads: usize) -> Composition {
    let mut search = Search::new(puzzle.clone(), &Budget::default()).finding_all().up_to(max_stones);
    search.run(threads, |_| {});
    search.composition()
}
