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
    pub(super) fn remove(&mut self, at: Spot) {
        self.0[at / 64 % WORDS] &= !(1 << (at % 64));
    }

    #[inline]
    pub(super) fn flip(&mut self, at: Spot) {
        self.0[at / 64 % WORDS] ^= 1 << (at % 64);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        !self.meets(self)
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
        self.0.into_iter().enumerate().for_each(|(index, word)| spots_of(index, word).for_each(&mut visit));
    }
}

/// The points of the word with this `index` whose bits are set in `word`.
#[inline]
pub(super) fn spots_of(index: usize, mut word: u64) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let at = (word != 0).then(|| index * 64 + word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        at
    })
}
