//! How many random cases the tests try.

use fastrand::Rng;

/// `count`, multiplied by `STEPLADDER_TEST_SCALE` for a long run.
pub(crate) fn scaled(count: u64) -> u64 {
    count * std::env::var("STEPLADDER_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// One generator for each of `count` seeds, or more if the tests are scaled up.
pub(crate) fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    (0..scaled(count)).map(Rng::with_seed)
}
