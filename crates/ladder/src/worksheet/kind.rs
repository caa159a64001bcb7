//! What a problem asks, and how hard it is.

use crate::Role;

/// The most moves, of both sides, that a beginner is asked to read.
const BEGINNERS_DEPTH: usize = 9;

/// What a problem asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Whether a ladder captures the chain.
    Works,
    /// Which of the two ataris captures it in a ladder.
    Capture,
    /// Which move takes it out of reach of ladders and nets.
    Save,
    /// On which of four points a stone breaks its ladder.
    Break,
    /// Which move captures it, when no ladder does.
    Net,
    /// Which move takes it off the board.
    Take,
    /// Which double atari captures one of two chains.
    Double,
    /// Which atari captures it even if it connects.
    Connect,
    /// Which sacrifice captures it.
    Snapback,
    /// Which move wins the race against it.
    Race,
    /// Which move kills the group.
    Kill,
    /// Which move makes the group live.
    Live,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Works,
        Self::Capture,
        Self::Save,
        Self::Break,
        Self::Net,
        Self::Take,
        Self::Double,
        Self::Connect,
        Self::Snapback,
        Self::Race,
        Self::Kill,
        Self::Live,
    ];

    /// Its name in lower case, such as `works`.
    pub const fn name(self) -> &'static str {
        [
            "works", "capture", "save", "break", "net", "take", "double", "connect", "snapback", "race",
            "kill", "live",
        ][self as usize]
    }

    /// The side of the chain that is to move.
    pub const fn mover(self) -> Role {
        if matches!(self, Self::Save | Self::Live) { Role::Defender } else { Role::Attacker }
    }

    /// The grades in which it can be [made up](super::Plan::drills).
    pub const fn grades(self) -> &'static [Grade] {
        match self {
            Self::Take | Self::Double | Self::Connect | Self::Snapback | Self::Race => &[Grade::Easy],
            Self::Break => &[Grade::Medium, Grade::Hard],
            _ => Grade::ALL,
        }
    }

    /// Whether it is read to life or death in a region.
    pub(super) const fn is_in_region(self) -> bool {
        matches!(self, Self::Race | Self::Kill | Self::Live)
    }
}

/// How hard a problem is, by its [choices](super::Problem::choices) and the length of its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// One choice at most, and nine moves at most: a beginner can do it.
    Easy,
    /// Three choices at most.
    Medium,
    /// Four or more.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub(super) const fn of(choices: u32, moves: usize) -> Self {
        match choices {
            ..=1 if moves <= BEGINNERS_DEPTH => Self::Easy,
            ..=3 => Self::Medium,
            _ => Self::Hard,
        }
    }
}
