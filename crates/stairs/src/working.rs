//! The steps of a calculation by hand, for showing to a learner.
//!
//! With passing, [`Mating`] gives the value and [`digits`] gives a move. Without, [`heaps`] gives both.

pub use crate::gaps::Heap;
use crate::{Move, Position, gaps, welter};

/// Two people mated by Conway's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mates {
    /// The lower person's step.
    pub lower: u64,
    /// The upper person's step.
    pub upper: u64,
}

impl Mates {
    /// The highest power of 2 that divides the distance between them.
    pub fn closeness(self) -> u64 {
        1 << (self.upper - self.lower).trailing_zeros()
    }

    /// What they add to the value, by xor.
    pub fn worth(self) -> u64 {
        (self.lower ^ self.upper) - 1
    }
}

/// Everyone mated off. The value with passing is the xor of each pair's worth and the single's step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mating {
    /// The pairs in the order that they are mated: greatest [closeness](Mates::closeness) first.
    pub pairs: Vec<Mates>,
    /// The step of the person left over, if the head count is odd.
    pub single: Option<u64>,
}

impl Mating {
    /// Mates the people of `position`.
    pub fn new(position: &Position) -> Self {
        let mut pairs = Vec::new();
        let single = welter::mate(position, |a, b| pairs.push(Mates { lower: a.min(b), upper: a.max(b) }));
        pairs.sort_unstable_by_key(|pair| (std::cmp::Reverse(pair.closeness()), pair.lower));
        Self { pairs, single }
    }
}

/// With passing, each person's only step that makes the value `wanted`. Those that lead up aren't legal.
///
/// Empty if that is the value already. A person whose step would not fit 64 bits is left out.
pub fn destinations(position: &Position, wanted: u64) -> Vec<Move> {
    welter::destinations(position, wanted)
}

/// One binary digit of a destination, which is the parity of the four numbers that lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Digit {
    /// The place value: 1, 2, 4 and so on.
    pub place: u64,
    /// This digit of the step being left.
    pub old: u64,
    /// This digit of the xor of the value and the wanted value.
    pub change: u64,
    /// The other people who share all lower digits with the step being left.
    pub with_old: u64,
    /// The other people who share all lower digits with the destination.
    pub with_new: u64,
    /// This digit of the destination.
    pub new: u64,
    /// The destination, as far as this digit.
    pub so_far: u64,
}

/// With passing, works out where the person on `from` must go to make the value `wanted`, lowest digit
/// first. There are as many digits as the highest step has, which is enough for any move down.
pub fn digits(position: &Position, from: u64, wanted: u64) -> Vec<Digit> {
    let change = welter::value(position) ^ wanted;
    let width = position.steps().last().map_or(0, |top| u64::BITS - top.leading_zeros());
    let mut so_far = 0;
    let digit = |bit: u32| {
        let place = 1 << bit;
        let others = position.steps().iter().filter(|&&step| step != from);
        let sharing = |with: u64| others.clone().filter(|&step| step % place == with % place).count() as u64;
        let (old, change) = (from >> bit & 1, change >> bit & 1);
        let (with_old, with_new) = (sharing(from), sharing(so_far));
        let new = (old + change + with_old + with_new) % 2;
        so_far += new * place;
        Digit { place, old, change, with_old, with_new, new, so_far }
    };
    (0..width).map(digit).collect()
}

/// Without passing, the heaps from the top down, each with the one size at which it would leave the
/// opponent lost. [`Heap::resize`] says whether a move reaches that size.
pub fn heaps(position: &Position, misere: bool) -> Vec<(Heap, u64)> {
    let mut heaps: Vec<_> = gaps::wanted_sizes(position, misere).collect();
    heaps.reverse();
    heaps
}
