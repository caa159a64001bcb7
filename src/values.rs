//! How the values of flags are read.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};

const MAX_THREADS: usize = 1024;

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 2 or 0.5")
}

/// `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub(crate) fn large_number(text: &str) -> Result<u64, &'static str> {
    let (digits, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let is_in_thousands = digits.split(',').skip(1).all(|group| group.len() == 3);
    let number = || {
        let digits: u64 = digits.replace([',', '_'], "").parse().ok().filter(|_| is_in_thousands)?;
        digits.checked_mul(10u64.checked_pow(power.parse().ok()?)?)
    };
    number().ok_or("expected a whole number of up to 64 bits, such as 1000000 or 1e6")
}

pub(crate) fn counted_from_zero(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 0 or more")
}

pub(crate) fn counted_from_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, counted from 1")
}

pub(crate) fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("expected a number from 1 to {MAX_THREADS}"))
}

/// A parser, and the words for a shell to offer. Unlike a `ValueEnum`, it may accept others too.
#[derive(Clone)]
pub(crate) struct Offering<P>(pub(crate) P, pub(crate) &'static [&'static str]);

/// The names of a side in a ladder.
pub(crate) const SIDES: &[&str] = &["attacker", "defender", "black", "white"];

impl<P: TypedValueParser> TypedValueParser for Offering<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1.iter().copied().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_are_read_as_people_write_them() {
        for text in ["2000000", "2,000,000", "2_000_000", "2e6", "20E5"] {
            assert_eq!(large_number(text), Ok(2_000_000), "{text}");
        }
        for text in ["", "-1", "1,5", "1.5", "1e", "1e-1", "1e20", "many"] {
            assert!(large_number(text).is_err(), "{text}");
        }
    }
}
