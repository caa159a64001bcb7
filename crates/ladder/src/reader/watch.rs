//! Which readings looked at which units. A reading signs each unit that it looks at with one bit.

use super::chains::{NONE, SPOTS, Spot, Table};

/// One bit for a reading, or the union of several.
pub(super) type Signature = u64;

/// The signature that readings share when all the others are in use. Sharing only causes rereading.
const SHARED: Signature = 1 << 63;

/// Is told of the units that a search looks at.
pub(super) trait Witness {
    fn saw(&mut self, _roots: &[Spot]) {}
}

impl Witness for () {}

pub(super) struct Signer<'a> {
    signatures: &'a mut Table<Signature>,
    pub(super) signature: Signature,
}

impl Witness for Signer<'_> {
    #[inline(always)]
    fn saw(&mut self, roots: &[Spot]) {
        roots.iter().for_each(|&root| self.signatures[root] |= self.signature);
    }
}

#[derive(Clone)]
pub(super) struct Watch {
    signatures: Table<Signature>,
    /// The signatures that some unit may bear.
    used: Signature,
    /// The signatures of the readings that no longer stand.
    pub(super) disturbed: Signature,
}

impl Watch {
    pub(super) const NOBODY: Self = Self { signatures: Table([0; SPOTS]), used: 0, disturbed: 0 };

    /// A signer for a new reading, beside the `standing` ones.
    #[inline(always)]
    pub(super) fn signer(&mut self, standing: impl Iterator<Item = Signature>) -> Signer<'_> {
        if self.used | SHARED == Signature::MAX {
            self.erase_all_but(standing.fold(SHARED, |all, signature| all | signature));
        }
        let signature = 1 << (!self.used | SHARED).trailing_zeros();
        self.used |= signature;
        Signer { signatures: &mut self.signatures, signature }
    }

    #[cold]
    fn erase_all_but(&mut self, standing: Signature) {
        self.used = standing;
        if standing != Signature::MAX {
            self.signatures.0.iter_mut().for_each(|signatures| *signatures &= standing);
        }
    }

    /// Voids the readings that looked at a unit, or at those around it.
    #[inline(always)]
    pub(super) fn disturb(&mut self, root: Spot, around: [Spot; 4]) {
        // The wall never changes.
        self.signatures[NONE] = 0;
        self.disturbed |= around.iter().fold(self.signatures[root], |all, &root| all | self.signatures[root]);
    }
}
