//! A set of points of a small board, a bit for each.

use crate::reader::chains::{SPOTS, Spot};

pub(super) const WORDS: usize = SPOTS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spots(pub(super) [u64; WORDS]);

impl Spots {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn has(&self, at: Spot) -> bool {
        self.0[at / 64 % WORDS] >> (at % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, at: Spot) {
        self.0[at / 64 % WORDS] |= 1 << (at % 64);
    }

    #[inline]
    pub(super) fn flip(&mut self, at: Spot) {
        self.0[at / 64 % WORDS] ^= 1 << (at % 64);
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Replaces each word with `merge` of it and the same word of `other`.
    #[inline]
    pub(super) fn merge(&mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, &other)| *word = merge(*word, other));
    }

    #[inline]
    pub(super) fn add_all(&mut self, other: &Self) {
        self.merge(other, |ours, theirs| ours | theirs);
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (ours, theirs)| common | ours & theirs) != 0
    }

    #[inline]
    pub(super) fn for_each(&self, mut visit: impl FnMut(Spot)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// The first few distinct points that are offered to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Few {
    spots: [u16; Self::MOST],
    count: u16,
}

impl Few {
    /// How many it holds.
    pub(super) const MOST: usize = 7;

    #[inline]
    pub(super) fn offer(&mut self, at: Spot) {
        if let (false, Some(free)) =
            (self.spots.contains(&(at as u16)), self.spots.get_mut(self.count as usize))
        {
            *free = at as u16;
            self.count += 1;
        }
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.count.into()
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = Spot> {
        self.spots.into_iter().take(self.len()).map(usize::from)
    }
}
