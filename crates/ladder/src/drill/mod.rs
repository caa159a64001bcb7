//! An endless supply of "does this ladder work?" positions, and of nets to find, each one proven by the solver.
//!
//! ```
//! use stepladder_ladder::drill::{Drill, Level};
//! use stepladder_ladder::{Budget, Verdict};
//!
//! let drill = Drill::generate(Level::NearMisses, 7, &Budget::default()).expect("nothing cancels it");
//! assert_eq!(drill.works, drill.ladder.verdict(&Budget::default()) == Verdict::Captured);
//! ```

mod net;
pub(crate) mod shapes;
mod sketch;

use fastrand::Rng;

use crate::{Budget, Ladder};
pub use net::{NetDrill, NetLevel};
pub(crate) use net::{USUAL_SIDE, skirmish};
use sketch::Sketch;

/// How hard a drill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A 9x9 board, where a stone is plainly in the way or plainly not.
    Straight,
    /// A 13x13 board, where one line to the side would change the answer.
    NearMisses,
    /// A 19x19 board, where stones of both colours shield the ladder or turn it.
    Bends,
    /// Any of the close calls, on a 19x19 board full of other stones.
    Crowded,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Straight, Self::NearMisses, Self::Bends, Self::Crowded];

    fn side(self) -> i32 {
        match self {
            Self::Straight => 9,
            Self::NearMisses => 13,
            Self::Bends | Self::Crowded => 19,
        }
    }

    /// How many stones that change nothing are strewn about.
    fn bystanders(self) -> usize {
        match self {
            Self::Straight => 2,
            Self::NearMisses => 5,
            Self::Bends => 10,
            Self::Crowded => 48,
        }
    }

    /// Half of each level's twists work, so that guessing gains nothing.
    fn twists(self) -> &'static [Twist] {
        use Twist::*;
        match self {
            Self::Straight => &[Clear, Blocked],
            Self::NearMisses => &[NearMiss, Grazed],
            Self::Bends => &[Bent, Bent, Shielded, BentAndBroken, BentAndBroken, Unshielded],
            Self::Crowded => &[NearMiss, Grazed, Bent, BentAndBroken, Shielded, Unshielded],
        }
    }
}

/// What decides a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// Nothing is in the way.
    Clear,
    /// A defending stone stands on the path.
    Blocked,
    /// A defending stone stands next to a point where it would break the ladder.
    NearMiss,
    /// A defending stone breaks the ladder from beside the path.
    Grazed,
    /// A defending stone would break the ladder, but for an attacking stone near it.
    Shielded,
    /// A defending stone breaks the ladder despite an attacking stone near it.
    Unshielded,
    /// The ladder turns onto another diagonal, and works.
    Bent,
    /// The ladder would turn and work, but for a defending stone beyond the bend.
    BentAndBroken,
}

impl Twist {
    fn works(self) -> bool {
        matches!(self, Self::Clear | Self::NearMiss | Self::Shielded | Self::Bent)
    }
}

/// A question and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// A stone with two liberties, and the attacker to move. No ko affects it.
    pub ladder: Ladder,
    /// Whether the stone is captured. Otherwise it escapes.
    pub works: bool,
    /// Why.
    pub twist: Twist,
}

impl Drill {
    /// The drill that `seed` stands for, which is the same on every machine, though a later release may differ.
    /// Only the budget's [`Cancel`](crate::Cancel) applies, and only that gives `None`.
    pub fn generate(level: Level, seed: u64, budget: &Budget) -> Option<Self> {
        let mut rng = Rng::with_seed(seed);
        let twist = *pick(&mut rng, level.twists())?;
        let attempts = std::iter::repeat_with(|| Self::attempt(level, twist, level.side(), &mut rng));
        attempts.take_while(|_| !budget.is_cancelled()).flatten().next()
    }

    /// One try at a drill on a board of another size, which may have no room for it.
    pub(crate) fn on_board(level: Level, side: i32, rng: &mut Rng) -> Option<Self> {
        Self::attempt(level, *pick(rng, level.twists())?, side, rng)
    }

    fn attempt(level: Level, twist: Twist, side: i32, rng: &mut Rng) -> Option<Self> {
        let sketch =
            Sketch::new(side, rng)?.twisted(twist, rng)?.strewn(level.bystanders(), rng).reoriented(rng)?;
        (sketch.works() == twist.works()).then(|| Self {
            works: sketch.works(),
            ladder: sketch.into_ladder(),
            twist,
        })
    }
}

/// Draws 32 bits whatever the machine's word, so that a seed means the same everywhere.
pub(crate) fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[rng.u32(..items.len() as u32) as usize])
}
