//! What a unit is and what liberties it has, in one word.
//!
//! ```text
//!  63                 32 31       16 15      4 3    0
//! |   sum of squares    |    sum    |  count  | kind |
//! ```
//!
//! One liberty is its sum, and two follow from both sums. A ladder never needs to know where a third is, so it
//! does no harm that the sums overflow when there are many.

use std::hint::select_unpredictable;

use super::chains::{SPOTS, Spot, SpotMap};
use crate::Colour;

/// One of the flags below. The wall has none.
pub(crate) type Kind = u16;

pub(crate) const EMPTY: Kind = 1;
pub(crate) const STONE: Kind = kind_of(Colour::Black) | kind_of(Colour::White);
/// Stands in place of the colour on the chains that make up the target.
pub(crate) const TARGET: Kind = 8;

pub(crate) const fn kind_of(colour: Colour) -> Kind {
    2 << colour as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally(u64);

impl Tally {
    pub(crate) const WALL: Self = Self(0);

    /// Three liberties, of which none is known.
    pub(crate) const PLENTY: Self = Self(3 << 4);

    #[inline(always)]
    pub(crate) const fn of(kind: Kind) -> Self {
        Self(kind as u64)
    }

    #[inline(always)]
    fn weight(liberty: Spot) -> u64 {
        WEIGHTS[liberty].0
    }

    /// With a liberty that it did not have.
    #[inline(always)]
    pub(crate) fn plus(self, liberty: Spot) -> Self {
        Self(self.0.wrapping_add(Self::weight(liberty)))
    }

    /// Without a liberty that it had.
    #[inline(always)]
    pub(crate) fn minus(self, liberty: Spot) -> Self {
        Self(self.0.wrapping_sub(Self::weight(liberty)))
    }

    /// There is no branch, as none could be predicted.
    #[inline(always)]
    pub(crate) fn minus_if(self, had_it: bool, liberty: Spot) -> Self {
        select_unpredictable(had_it, self.minus(liberty), self)
    }

    /// With the liberties of `other`, of which it has none.
    #[inline(always)]
    pub(crate) fn with_all(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0 & !0xf))
    }

    /// The liberties of both, and no kind. Past two, only that there are plenty is kept.
    #[inline(always)]
    pub(crate) fn union(self, other: Self) -> Self {
        let (one, other) = (self.0 & !0xf, other.0 & !0xf);
        // Short of three in all, two sets overlap only if one is the other with at most a point more.
        let holds = |larger: u64, smaller: u64| {
            let rest = Self(larger.wrapping_sub(smaller));
            rest.0 == Self::weight(rest.liberty() % SPOTS)
        };
        let union = select_unpredictable(holds(one, other), one, one.wrapping_add(other));
        Self(select_unpredictable(holds(other, one), other, union))
    }

    #[inline(always)]
    pub(crate) fn as_kind(self, kind: Kind) -> Self {
        Self(self.0 & !0xf | u64::from(kind))
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> Kind {
        self.0 as Kind & 0xf
    }

    #[inline(always)]
    pub(crate) fn colour(self) -> Option<Colour> {
        self.is(STONE).then(|| if self.is(kind_of(Colour::Black)) { Colour::Black } else { Colour::White })
    }

    /// Whether it is of one of `kinds`.
    #[inline(always)]
    pub(crate) fn is(self, kinds: Kind) -> bool {
        self.0 as Kind & kinds != 0
    }

    /// Whether it is a chain with two or fewer liberties.
    #[inline(always)]
    pub(crate) fn is_weak_chain(self) -> bool {
        select_unpredictable(self.is(STONE), self.0 as u16, u16::MAX) < 3 << 4
    }

    /// Whether it is of this kind and has just so many liberties.
    #[inline(always)]
    pub(crate) fn has(self, kind: Kind, liberties: u16) -> bool {
        self.0 as u16 == kind | liberties << 4
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        (self.0 as u32 & 0xffff) >> 4
    }

    /// Equal for chains with the same liberties.
    #[inline(always)]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// Its only liberty.
    #[inline(always)]
    pub(crate) fn liberty(self) -> Spot {
        (self.0 as u32 >> 16) as Spot
    }

    /// Its two liberties, or its only one and spot 0.
    #[inline(always)]
    pub(crate) fn liberties(self) -> [Spot; 2] {
        let (sum, squares) = (self.liberty() as i32, (self.0 >> 32) as i32);
        let gap = i32::from(ROOTS[slot((2 * squares - sum * sum) as u32)]);
        [(sum + gap) as Spot / 2, (sum - gap) as Spot / 2]
    }
}

/// What each spot adds to a tally as a liberty, and nothing for spot 0. The look-up is quicker than the sums.
static WEIGHTS: SpotMap<Tally> = {
    let (mut weights, mut liberty) = (SpotMap::of(Tally::WALL), 1);
    while liberty < SPOTS {
        let scaled = (liberty as u64) << 16;
        weights.set(liberty, Tally(scaled * scaled + scaled + (1 << 4)));
        liberty += 1;
    }
    weights
};

/// The square root of the square of any gap between two spots. The look-up is quicker than the instruction.
static ROOTS: [u16; 1 << 12] = {
    let (mut roots, mut gap) = ([0; 1 << 12], 0);
    while gap < SPOTS as u32 {
        assert!(roots[slot(gap * gap)] == 0);
        roots[slot(gap * gap)] = gap as u16;
        gap += 1;
    }
    roots
};

/// In effect the remainder by 2053, a prime so large that no two of the squares leave the same one.
#[inline(always)]
const fn slot(square: u32) -> usize {
    (square.wrapping_mul(u32::MAX / 2053) >> 20) as usize
}

/// Whether any of them is of one of `kinds`.
#[inline(always)]
pub(crate) fn any_is([a, b, c, d]: [Tally; 4], kinds: Kind) -> bool {
    Tally(a.0 | b.0 | c.0 | d.0).is(kinds)
}
