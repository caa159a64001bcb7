//! The question of a fight: which stones, in which region, and who begins.

use crate::{Board, Colour, IllegalMove, Point, Role};

/// The most points of a region. A chain outside it counts as one more if it is a target, or has no liberty outside.
pub const MAX_POINTS: usize = 64;

/// Which of the targets the attacker must capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Need {
    /// One of them, as in a race or a double threat.
    #[default]
    Any,
    /// Every one, as in killing a group.
    All,
}

/// Why a fight cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LifeError {
    /// The list of targets is empty.
    #[error("there is no target")]
    NoTarget,
    /// A target is an empty point, or off the board.
    #[error("there is no stone at {0}")]
    NoStone(Point),
    /// The targets are of both colours.
    #[error("the targets must all be of one colour")]
    MixedColours,
    /// A point of the region is off the board.
    #[error("the region has {0}, which is off the board")]
    OffBoard(Point),
    /// The position is not one of Go.
    #[error("the chain at {0} has no liberty")]
    NoLiberty(Point),
    /// The region has this many points, which is more than [`MAX_POINTS`].
    #[error("a region may have up to {MAX_POINTS} points, and with the chains that it shuts in this has {0}")]
    TooLarge(usize),
    /// No region was given, and the group has too much room for one to be found, or can run out of it.
    #[error("the group is not enclosed")]
    NotEnclosed,
    /// A move that was to be judged is against the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// Stones to capture or to save, with play confined to a region.
///
/// Either side may play on the points of the region, or pass. The empty points outside stay empty, so a chain that has
/// one of them as a liberty can't be taken. A stone that is played later on a target's point is no target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub(super) board: Board,
    pub(super) targets: Vec<Point>,
    pub(super) defender: Colour,
    pub(super) need: Need,
    pub(super) region: Vec<Point>,
    pub(super) to_move: Role,
    pub(super) ko_point: Option<Point>,
    pub(super) is_sealed: bool,
}

impl Fight {
    /// The fight over the stones at `targets`. The region may reach beyond an unseen edge.
    pub fn new(
        board: Board,
        targets: &[Point],
        need: Need,
        region: &[Point],
        to_move: Role,
    ) -> Result<Self, LifeError> {
        let colour = |&target: &Point| board.get(target).ok_or(LifeError::NoStone(target));
        let defender = colour(targets.first().ok_or(LifeError::NoTarget)?)?;
        for target in targets {
            if colour(target)? != defender {
                return Err(LifeError::MixedColours);
            }
        }
        let mut region = region.to_vec();
        region.sort_unstable();
        region.dedup();
        if region.len() > MAX_POINTS {
            return Err(LifeError::TooLarge(region.len()));
        }
        if let Some(&point) = region.iter().find(|&&point| !board.reaches(point)) {
            return Err(LifeError::OffBoard(point));
        }
        if let Some(&stone) = board.stones_without_liberty().first() {
            return Err(LifeError::NoLiberty(stone));
        }
        let targets = targets.to_vec();
        Ok(Self { board, targets, defender, need, region, to_move, ko_point: None, is_sealed: false })
    }

    /// The same fight, in which the side to move needs a ko threat to retake at `point` at once. It has no effect if a
    /// move there would retake no ko.
    #[must_use]
    pub fn with_ko_point(self, point: Option<Point>) -> Self {
        let is_ko = |&point: &Point| self.board.is_retake(self.colour(self.to_move), point);
        Self { ko_point: point.filter(is_ko), ..self }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The stones that are fought over.
    pub fn targets(&self) -> &[Point] {
        &self.targets
    }

    /// How many of them the attacker must capture.
    pub fn need(&self) -> Need {
        self.need
    }

    /// The points on which either side may play, in ascending order.
    pub fn region(&self) -> &[Point] {
        &self.region
    }

    /// Whether the empty points round the region count as the attacker's stones, so that the defender can't run. It is
    /// so only where a problem is taken to mean that.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// Who moves first.
    pub fn to_move(&self) -> Role {
        self.to_move
    }

    /// The ko that the side to move may not retake without a threat.
    pub fn ko_point(&self) -> Option<Point> {
        self.ko_point
    }

    /// The colour that plays `role`.
    pub fn colour(&self, role: Role) -> Colour {
        if role == Role::Defender { self.defender } else { self.defender.opponent() }
    }
}
