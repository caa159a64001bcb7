//! Which readings looked at which units. Each reading has one bit, which it sets on the units in its footprint.

use super::chains::{NONE, Spot, SpotMap};

/// One bit for a reading, or the union of several.
pub(super) type Bits = u64;

/// The bit that readings share when all the others are in use. Sharing only causes rereading.
pub(super) const SHARED: Bits = 1 << 63;

/// The units that a search has looked at. `()` forgets them.
pub(crate) trait Footprint {
    fn add(&mut self, _roots: &[Spot]) {}
}

impl Footprint for () {}

pub(super) struct KeptFootprint<'a> {
    marks: &'a mut SpotMap<Bits>,
    pub(super) bit: Bits,
}

impl Footprint for KeptFootprint<'_> {
    #[inline(always)]
    fn add(&mut self, roots: &[Spot]) {
        roots.iter().for_each(|&root| self.marks[root] |= self.bit);
    }
}

#[derive(Clone)]
pub(super) struct Footprints {
    marks: SpotMap<Bits>,
    /// The bits that some unit may bear.
    used: Bits,
    /// The bits of the readings that are kept.
    pub(super) kept: Bits,
    /// The bits of the readings that no longer stand.
    pub(super) disturbed: Bits,
}

impl Footprints {
    pub(super) const NONE: Self = Self { marks: SpotMap::of(0), used: 0, kept: 0, disturbed: 0 };

    /// The footprint of a new reading, with a bit that none of the kept ones has.
    #[inline(always)]
    pub(super) fn start(&mut self) -> KeptFootprint<'_> {
        if self.used | SHARED == Bits::MAX {
            self.erase_all_but(self.kept | SHARED);
        }
        let bit = 1 << (!self.used | SHARED).trailing_zeros();
        (self.used, self.kept) = (self.used | bit, self.kept | bit);
        self.resume(bit)
    }

    /// The footprint of a kept reading, to add to.
    #[inline(always)]
    pub(super) fn resume(&mut self, bit: Bits) -> KeptFootprint<'_> {
        KeptFootprint { marks: &mut self.marks, bit }
    }

    #[cold]
    fn erase_all_but(&mut self, kept: Bits) {
        self.used = kept;
        if kept != Bits::MAX {
            self.marks.as_mut_slice().iter_mut().for_each(|marks| *marks &= kept);
        }
    }

    /// Voids the readings that looked at a unit, or at those around it.
    #[inline(always)]
    pub(super) fn disturb(&mut self, root: Spot, around: [Spot; 4]) {
        // The wall never changes.
        self.marks[NONE] = 0;
        self.disturbed |= around.iter().fold(self.marks[root], |all, &root| all | self.marks[root]);
    }
}
