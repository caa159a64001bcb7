//! One thing that the side to play can achieve, and what it is worth.

use std::cmp::Reverse;

use super::Problem;
use super::groups::Group;
use crate::capture::Fate;
use crate::{Ladder, Point, Role};

/// The worth of a stone in a clean aim. It can be halved four times.
pub(super) const STONE: usize = 16;

/// What is done to the stones of an aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// A chain is captured, or one of several.
    Capture,
    /// A chain gets away from ladders and nets, or several do.
    Escape,
    /// A group is killed.
    Kill,
    /// A group lives.
    Live,
}

/// Something that the side to play is proven to achieve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Aim {
    /// What is done.
    pub deed: Deed,
    /// The position, with the first of the targets.
    pub ladder: Ladder,
    /// A stone of each chain that it is about.
    pub targets: Vec<Point>,
    /// The stones at stake. Where any of several chains would do, they are those of the smallest.
    pub stones: Vec<Point>,
    /// The moves that are known to achieve it, the plainest first.
    pub moves: Vec<Point>,
    /// Whether it depends on a ko.
    pub is_ko: bool,
    /// Whether it [supposes](crate::life::LifeStudy::supposes) something of the wall.
    pub supposes: bool,
    /// Whether it is less than a clean capture or two eyes.
    pub(super) is_partial: bool,
    /// Whether the stones are captured even if the opponent moves first.
    pub(super) can_wait: bool,
    /// If so, the moves of other aims after which they still are.
    pub(super) harmless: Vec<Point>,
    /// The moves in its line.
    pub(super) length: usize,
    pub(super) group: Option<Group>,
}

impl Aim {
    /// A clean result with no move yet.
    pub(super) fn new(deed: Deed, ladder: Ladder, targets: Vec<Point>, stones: Vec<Point>) -> Self {
        let (moves, harmless, group, length) = Default::default();
        let [is_ko, supposes, is_partial, can_wait] = [false; 4];
        Self {
            deed,
            targets,
            stones,
            moves,
            is_ko,
            supposes,
            is_partial,
            can_wait,
            harmless,
            length,
            ladder,
            group,
        }
    }

    /// The part that the side to play has in it.
    pub fn role(&self) -> Role {
        self.ladder.to_move()
    }

    /// What each stone counts. Each thing that makes the aim less than clean halves it.
    pub(super) fn weight(&self) -> usize {
        let study = self.group.as_ref().map(Group::study);
        let supposed = study.map_or([false; 2], |it| [it.fight.is_sealed(), it.weak_stone.is_some()]);
        STONE >> [self.is_ko, self.is_partial].into_iter().chain(supposed).filter(|&it| it).count()
    }

    pub(super) fn worth(&self) -> usize {
        self.weight() * self.stones.len()
    }

    pub(super) fn is_achieved_by(&self, point: Point) -> bool {
        self.moves.contains(&point) || self.harmless.contains(&point)
    }

    /// Of aims that are worth the same, a clean one comes first, then a capture, one that is read on the whole board,
    /// and the quickest.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_defence = self.role() == Role::Defender;
        (Reverse(self.worth()), self.is_ko, self.supposes, is_defence, self.group.is_some(), self.length)
    }

    /// Its reading in full, beginning at `point`; `None` if that move then fails.
    pub(super) fn shown(&self, point: Point, problem: &Problem) -> Option<Fate> {
        match &self.group {
            Some(group) => group.beginning_with(point, problem),
            None => {
                Fate::beginning_with(self.ladder.clone(), &self.targets[1..], point, problem.nets.as_ref()?)
            }
        }
    }
}
