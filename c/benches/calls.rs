//! The same work through C's functions and through Rust's, in turn: `cargo bench -p stepladder-c -- FOLDER`.
//!
//! C's are called through pointers that the compiler can't see into, as those of a shared library are. Each run has a
//! function of its own, so that with `RUNS=1` callgrind gives its instructions.

// Every pointer here comes from a live reference or reader.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::fs::{self, File};
use std::hint::black_box;
use std::time::Instant;
use std::{env, ptr, slice};

use stepladder::*;
use stepladder_io::Games;
use stepladder_ladder::planes::{Plane, PlaneReader};
use stepladder_ladder::{Action, Board, Budget, Colour, KoRule, Point, Reader, Role, Verdict};

const SIDE: usize = 19;
const AREA: usize = SIDE * SIDE;

/// A move and what follows it, in the terms of both languages.
struct Step {
    colour: (Colour, stepladder_colour),
    point: Point,
    stones: Vec<i8>,
    ladders: Vec<(Point, Role, stepladder_role)>,
}

struct Game {
    start: (Board, Vec<i8>),
    steps: Vec<Step>,
}

type Work = fn(&[Game]) -> usize;

fn main() {
    let Some(folder) = env::args().skip(1).find(|word| !word.starts_with('-')) else {
        return println!("calls: give a folder of SGF games, as in `cargo bench -p stepladder-c -- FOLDER`");
    };
    let (games, runs) =
        (load(&folder), env::var("RUNS").map_or(15, |runs| runs.parse().expect("RUNS is a number")));
    let positions: usize = games.iter().map(|game| game.steps.len()).sum();
    println!("{} games on 19x19, {positions} positions; ns a position", games.len());
    let works: [(&str, [Work; 2]); 4] = [
        ("play, and read each ladder", [each_in_rust, each_in_c]),
        ("play, and list all ladders", [all_in_rust, all_in_c]),
        ("play, list, undo and play", [undoing_in_rust, undoing_in_c]),
        ("set up, and write two planes", [planes_in_rust, planes_in_c]),
    ];
    for (name, pair) in works {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..runs {
            let [in_rust, in_c] = [0, 1].map(|side| {
                let (started, count) = (Instant::now(), pair[side](black_box(&games)));
                times[side].push(started.elapsed().as_secs_f64() * 1e9 / positions as f64);
                count
            });
            assert_eq!(in_rust, in_c);
        }
        let [rust, c] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[runs / 2]
        });
        println!("{name:30} Rust {rust:6.0}   C {c:6.0}   ratio {:.3}", c / rust);
    }
}

fn load(folder: &str) -> Vec<Game> {
    let mut files: Vec<_> =
        fs::read_dir(folder).expect("a folder").map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sgf")));
    files.sort();
    let numbers = |board: &Board| board.points().map(|at| board.get(at).map_or(0, |c| c as i8 + 1)).collect();
    let role = |role| if role == Role::Attacker { STEPLADDER_ATTACKER } else { STEPLADDER_DEFENDER };
    let games = files.iter().flat_map(|path| Games::new(File::open(path).unwrap()).unwrap());
    let game = |line: stepladder_io::Line| {
        let start = line.record().after(0).board;
        let mut reader = Reader::new(&start, KoRule::Simple);
        let step = |action: &Action| {
            let Action::Play(colour, point) = *action else { return None };
            reader.play(colour, point).ok()?;
            let ladders =
                reader.ladders().iter().map(|it| (it.target, it.to_move, role(it.to_move))).collect();
            Some(Step {
                colour: (colour, colour as i32 + 1),
                point,
                stones: numbers(&reader.board()),
                ladders,
            })
        };
        let steps = line.record().actions().iter().filter_map(step).collect();
        ((start.width(), start.height()) == (SIDE, SIDE))
            .then(|| Game { start: (start.clone(), numbers(&start)), steps })
    };
    games.filter_map(|read| game(read.unwrap().main_line().unwrap())).collect()
}

/// The sum of what `read` returns after every move.
#[inline(always)]
fn replay_in_rust(games: &[Game], mut read: impl FnMut(&mut Reader, &Step) -> usize) -> usize {
    let (mut reader, mut sum) = (Reader::new(&games[0].start.0, KoRule::Simple), 0);
    for game in games {
        reader.reset(&game.start.0);
        assert!(reader.stone_without_liberty().is_none());
        for step in &game.steps {
            reader.play(step.colour.0, step.point).unwrap();
            sum += read(&mut reader, step);
        }
    }
    sum
}

/// Calls a function of C's, and checks its status.
macro_rules! call {
    ($function:ident($($argument:expr),*)) => {
        assert!(unsafe { black_box($function as unsafe extern "C" fn($(call!(@ $argument)),*) -> _)($($argument),*) } == STEPLADDER_OK)
    };
    (@ $argument:expr) => { _ };
}

#[inline(always)]
fn replay_in_c(games: &[Game], mut read: impl FnMut(*mut stepladder_reader, &Step) -> usize) -> usize {
    let (mut reader, mut sum) = (ptr::null_mut(), 0);
    call!(stepladder_reader_new(SIDE as i32, SIDE as i32, STEPLADDER_KO_SIMPLE, &raw mut reader));
    for game in games {
        call!(stepladder_set_position(reader, game.start.1.as_ptr(), SIDE));
        for step in &game.steps {
            call!(stepladder_play(reader, step.colour.1, step.point.col, step.point.row));
            sum += read(reader, step);
        }
    }
    unsafe { stepladder_reader_free(reader) };
    sum
}

#[inline(never)]
fn each_in_rust(games: &[Game]) -> usize {
    replay_in_rust(games, |reader, step| {
        step.ladders
            .iter()
            .filter(|&&(at, role, _)| reader.verdict(at, role).unwrap() == Verdict::Captured)
            .count()
    })
}

#[inline(never)]
fn each_in_c(games: &[Game]) -> usize {
    replay_in_c(games, |reader, step| {
        let is_captured = |&&(at, _, role): &&(Point, Role, stepladder_role)| {
            let mut verdict = 0;
            call!(stepladder_read_ladder(reader, at.col, at.row, role, &raw mut verdict));
            verdict == STEPLADDER_CAPTURED
        };
        step.ladders.iter().filter(is_captured).count()
    })
}

#[inline(always)]
fn captured_in_rust(reader: &mut Reader) -> usize {
    reader.ladders().iter().filter(|ladder| ladder.verdict == Verdict::Captured).count()
}

#[inline(always)]
fn captured_in_c(reader: *mut stepladder_reader) -> usize {
    let (mut list, mut count) = (ptr::null::<stepladder_reading>(), 0);
    call!(stepladder_list_ladders(reader, &raw mut list, &raw mut count));
    unsafe { slice::from_raw_parts(list, count) }
        .iter()
        .filter(|it| it.verdict == STEPLADDER_CAPTURED)
        .count()
}

#[inline(never)]
fn all_in_rust(games: &[Game]) -> usize {
    replay_in_rust(games, |reader, _| captured_in_rust(reader))
}

#[inline(never)]
fn all_in_c(games: &[Game]) -> usize {
    replay_in_c(games, |reader, _| captured_in_c(reader))
}

#[inline(never)]
fn undoing_in_rust(games: &[Game]) -> usize {
    replay_in_rust(games, |reader, step| {
        let captured = captured_in_rust(reader);
        assert!(reader.undo());
        reader.play(step.colour.0, step.point).unwrap();
        captured
    })
}

#[inline(never)]
fn undoing_in_c(games: &[Game]) -> usize {
    replay_in_c(games, |reader, step| {
        let captured = captured_in_c(reader);
        call!(stepladder_undo(reader));
        call!(stepladder_play(reader, step.colour.1, step.point.col, step.point.row));
        captured
    })
}

fn marks(planes: &[i8]) -> usize {
    planes.iter().fold(0u8, |sum, &value| sum.wrapping_add(value as u8)).into()
}

#[inline(never)]
fn planes_in_rust(games: &[Game]) -> usize {
    let (mut reader, mut out) =
        (PlaneReader::new(&games[0].start.0, &Budget::default()).unwrap(), [0; 2 * AREA]);
    let mut board = games[0].start.0.clone();
    let write = |step: &Step| {
        assert!(board.set_numbers(|row| &step.stones[row * SIDE..]));
        reader.reset(&board).unwrap();
        reader.write(&[Plane::Laddered, Plane::Ataris], step.colour.0.opponent(), &mut out).unwrap();
        marks(&out)
    };
    games.iter().flat_map(|game| &game.steps).map(write).sum()
}

#[inline(never)]
fn planes_in_c(games: &[Game]) -> usize {
    let (mut reader, mut out) = (ptr::null_mut(), [0; 2 * AREA]);
    let planes = STEPLADDER_PLANE_LADDERED | STEPLADDER_PLANE_ATARIS;
    call!(stepladder_reader_new(SIDE as i32, SIDE as i32, STEPLADDER_KO_NONE, &raw mut reader));
    let write = |step: &Step| {
        call!(stepladder_set_position(reader, step.stones.as_ptr(), SIDE));
        call!(stepladder_write_planes(
            reader,
            3 - step.colour.1,
            planes,
            out.as_mut_ptr(),
            out.len(),
            ptr::null_mut()
        ));
        marks(&out)
    };
    let sum = games.iter().flat_map(|game| &game.steps).map(write).sum();
    unsafe { stepladder_reader_free(reader) };
    sum
}
