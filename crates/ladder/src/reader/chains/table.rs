//! A value for each spot, indexed with no bounds check: a spot is masked, unless it is known to be small enough.

use std::ops::{Index, IndexMut};

use super::{SPOTS, STRIDE, Spot};

/// A stored spot. It is below [`SPOTS`], and tells the compiler so.
#[derive(Clone, Copy)]
pub(crate) struct StoredSpot(u16);

impl StoredSpot {
    #[inline(always)]
    pub(crate) const fn to(spot: Spot) -> Self {
        Self((spot % SPOTS) as u16)
    }
}

impl From<StoredSpot> for Spot {
    #[inline(always)]
    fn from(StoredSpot(spot): StoredSpot) -> Self {
        // SAFETY: the field is private, and `StoredSpot::to` reduces it.
        unsafe { std::hint::assert_unchecked(usize::from(spot) < SPOTS) };
        spot.into()
    }
}

const MARGIN: usize = 2 * STRIDE;

/// It has two rows to spare at each end, so that one mask serves for a spot and all those near it.
#[derive(Clone, Copy)]
pub(crate) struct SpotMap<T>([T; SPOTS + 2 * MARGIN]);

impl<T: Copy> SpotMap<T> {
    pub(crate) const fn of(value: T) -> Self {
        Self([value; SPOTS + 2 * MARGIN])
    }

    pub(crate) const fn set(&mut self, spot: Spot, value: T) {
        self.0[MARGIN + spot] = value;
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.0[MARGIN..][..SPOTS]
    }

    /// Copies the first `count` spots of `other`.
    pub(crate) fn copy(&mut self, other: &Self, count: usize) {
        self.as_mut_slice()[..count].copy_from_slice(&other.0[MARGIN..][..count]);
    }

    #[inline(always)]
    pub(crate) fn around(&self, spot: Spot) -> [T; 4] {
        let at = MARGIN + spot % SPOTS;
        [self.0[at - STRIDE], self.0[at - 1], self.0[at + 1], self.0[at + STRIDE]]
    }

    /// Changes the four neighbours, and returns them.
    #[inline(always)]
    pub(crate) fn change_around(&mut self, spot: Spot, change: impl Fn(T) -> T) -> [T; 4] {
        let at = MARGIN + spot % SPOTS;
        [at - STRIDE, at - 1, at + 1, at + STRIDE]
            .into_iter()
            .for_each(|next| self.0[next] = change(self.0[next]));
        self.around(spot)
    }

    /// The four diagonal neighbours, and then the four spots beyond the neighbours, each in the order of rows.
    #[inline(always)]
    pub(crate) fn two_steps_from(&self, spot: Spot) -> [T; 8] {
        let (at, all) = (MARGIN + spot % SPOTS, &self.0);
        let (above, below) = (at - STRIDE, at + STRIDE);
        [
            all[above - 1],
            all[above + 1],
            all[below - 1],
            all[below + 1],
            all[above - STRIDE],
            all[at - 2],
            all[at + 2],
            all[below + STRIDE],
        ]
    }
}

impl<T> Index<Spot> for SpotMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        debug_assert!(spot < SPOTS);
        &self.0[MARGIN + spot % SPOTS]
    }
}

impl<T> IndexMut<Spot> for SpotMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        debug_assert!(spot < SPOTS);
        &mut self.0[MARGIN + spot % SPOTS]
    }
}
