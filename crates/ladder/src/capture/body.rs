//! A chain's stones as bits, so that what lies round it takes a few shifts for every two rows, and no walk.

use std::ops::Range;

use super::spots::{Spots, WORDS};
use crate::reader::chains::{STRIDE, Spot};

#[derive(Clone, Copy)]
pub(super) struct Body {
    pub(super) stones: Spots,
    /// The first word that holds a stone or a point beside one, and the word after the last.
    pub(super) span: [u8; 2],
}

impl Body {
    pub(super) const NONE: Self = Self { stones: Spots::NONE, span: [u8::MAX, 0] };

    #[inline]
    pub(super) fn insert(&mut self, at: Spot) {
        self.stones.insert(at);
        self.widen([((at - STRIDE) / 64) as u8, ((at + STRIDE) / 64 + 1) as u8]);
    }

    #[inline]
    pub(super) fn widen(&mut self, [first, end]: [u8; 2]) {
        self.span = [self.span[0].min(first), self.span[1].max(end)];
    }

    #[inline]
    pub(super) fn words(&self) -> Range<usize> {
        self.span[0].into()..usize::from(self.span[1]).min(WORDS)
    }

    /// One word of the points beside its stones, among which may be the stones themselves and the wall.
    ///
    /// A word is two rows. No stone is on the wall, so nothing is shifted round the end of a row or of the board.
    #[inline]
    pub(super) fn around(&self, index: usize) -> u64 {
        let [above, own, below] = [WORDS - 1, 0, 1].map(|step| self.stones.0[(index + step) % WORDS]);
        own << 1 | own >> 1 | (own | below) << STRIDE | (own | above) >> STRIDE
    }
}
