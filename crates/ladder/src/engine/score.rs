//! Outcomes on one scale, so that the attacker maximises and the defender minimises.
//!
//! ```text
//! escapes now < escapes later < escapes after many < endless < captured after many < later < captured now
//!    -MANY                             -1               0               1                         MANY
//! ```

use crate::{Length, Verdict};

/// Moves played since the root. A line that has run off counts as [`MANY`] or more.
pub(crate) type Plies = i32;

/// More moves than fit in memory.
pub(crate) const MANY: Plies = 1 << 29;

/// The ply of a line that has run off down a [lane](super::horizon), where it ends in a capture.
pub(crate) const GONE: Plies = 2 * MANY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i32);

impl Score {
    pub(crate) const ESCAPES_AFTER_MANY: Self = Self(-1);
    pub(crate) const ENDLESS: Self = Self(0);
    pub(crate) const CAPTURED_AFTER_MANY: Self = Self(1);

    /// The least score of a capture that takes a number of moves.
    pub(crate) const CAPTURED_IN_TIME: Self = Self(2);

    pub(crate) fn captured(ply: Plies) -> Self {
        Self((MANY - ply).max(1))
    }

    pub(crate) fn escapes(ply: Plies) -> Self {
        Self((ply - MANY).min(-1))
    }

    pub(crate) fn verdict(self) -> Verdict {
        match self.0 {
            1.. => Verdict::Captured,
            0 => Verdict::Endless,
            ..0 => Verdict::Escapes,
        }
    }

    /// The ply at which the game ends, if it ends within a number of moves.
    pub(crate) fn end(self) -> Option<Plies> {
        (self.0.abs() > 1).then(|| MANY - self.0.abs())
    }

    pub(crate) fn length(self) -> Option<Length> {
        (self != Self::ENDLESS).then(|| self.end().map_or(Length::Many, |ply| Length::Moves(ply as u32)))
    }

    /// The same outcome `plies` later, or earlier if negative.
    pub(crate) fn delayed(self, plies: Plies) -> Self {
        if self.0.abs() > 1 { Self(self.0.signum() * (self.0.abs() - plies).max(1)) } else { self }
    }
}

/// The scores that a search must tell apart: those strictly between `alpha` and `beta`. A result at or
/// below `alpha` is only an upper bound, and one at or above `beta` only a lower bound.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    /// Tells the three verdicts apart, and nothing more.
    pub(crate) const VERDICT: Self =
        Self { alpha: Score::ESCAPES_AFTER_MANY, beta: Score::CAPTURED_AFTER_MANY };

    /// Tells all scores apart.
    pub(crate) const ALL: Self = Self { alpha: Score(-MANY - 1), beta: Score(MANY + 1) };

    /// Asks whether the score is at least `score`.
    pub(crate) fn at_least(score: Score) -> Self {
        Self { alpha: Score(score.0 - 1), beta: score }
    }

    /// Asks whether the score is at most `score`.
    pub(crate) fn at_most(score: Score) -> Self {
        Self { alpha: score, beta: Score(score.0 + 1) }
    }

    /// The bound to return for a score known to lie in `least..=most`, if all of that is outside the window.
    pub(crate) fn excludes(self, least: Score, most: Score) -> Option<Score> {
        if most <= self.alpha { Some(most) } else { (least >= self.beta).then_some(least) }
    }

    /// The ply past which no outcome can fall inside the window.
    pub(crate) fn last_ply(self) -> Plies {
        match self.alpha.0.max(-self.beta.0) {
            nearest @ 1.. => MANY - nearest,
            _ => Plies::MAX,
        }
    }
}
