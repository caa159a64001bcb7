//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses only part of it")]

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use stepladder_io::Games;
use stepladder_ladder::Record;

/// The main line of every game in a folder of SGF files, in the order of their names.
pub(crate) fn records(folder: &Path) -> Vec<Record> {
    let mut files: Vec<_> =
        std::fs::read_dir(folder).expect("a folder").map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sgf")));
    files.sort();
    let games = files.iter().flat_map(|path| Games::new(File::open(path).unwrap()).unwrap());
    games.map(|game| game.unwrap().main_line().unwrap().record().clone()).collect()
}

/// The seconds of the middle one of several runs, with its result. `RUNS` in the environment sets how many.
pub(crate) fn median_time<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let runs: usize = std::env::var("RUNS").map_or(5, |runs| runs.parse().expect("RUNS is a number"));
    let timed = |_| {
        let started = Instant::now();
        let result = std::hint::black_box(run());
        (started.elapsed().as_secs_f64(), result)
    };
    let mut results: Vec<_> = (0..runs).map(timed).collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    results.into_iter().nth(runs / 2).expect("RUNS is at least 1")
}
