//! What the benchmarks share.

use std::time::Instant;

/// The seconds of the quickest of several runs, since noise only adds. `RUNS` in the environment sets how many.
pub(crate) fn best_time<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let runs: usize = std::env::var("RUNS").map_or(5, |runs| runs.parse().expect("RUNS is a number"));
    let timed = |_| {
        let started = Instant::now();
        let result = std::hint::black_box(run());
        (started.elapsed().as_secs_f64(), result)
    };
    (0..runs).map(timed).min_by(|a, b| a.0.total_cmp(&b.0)).expect("RUNS is at least 1")
}
