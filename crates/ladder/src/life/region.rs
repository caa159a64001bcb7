//! The region of a fight, found from the stones.

use std::collections::BTreeSet;

use super::MAX_POINTS;
use crate::{Board, Chain, Colour, Point};

/// Fewer stones than this are no group, but a matter for nets.
pub(crate) const FEWEST_STONES: usize = 3;
/// The most empty points between two chains of one group, and the steps from a group that its region begins with.
const NEAR: usize = 2;
/// A dead end of up to so many points belongs to the region that it opens onto.
const LARGEST_POCKET: usize = 8;
/// A chain is shut in if its liberties lead on to no more points than this.
const NARROW: usize = 2;
/// A group is not enclosed if its region has more empty points than this, or more that open onto the rest of the board.
const MOST_EMPTY: usize = 30;
const MOST_OPENINGS: usize = 8;

type Points = BTreeSet<Point>;

/// The points that a fight over a group is confined to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Region<'a> {
    board: &'a Board,
    colour: Colour,
    points: Points,
}

/// The stones of the chains at `stones`, and of those that stand close enough to share their eyes. It takes in as many
/// as leave the group enclosed, and is `None` if the chains themselves are not.
pub fn enclosed_group(board: &Board, stones: &[Point]) -> Option<Vec<Point>> {
    Region::with_group(board, stones).map(|(_, group)| group)
}

impl<'a> Region<'a> {
    /// The first region to try for the chains at `stones`.
    pub(super) fn round(board: &'a Board, stones: &[Point]) -> Option<Self> {
        Self::with_group(board, stones).map(|(region, _)| region)
    }

    pub(super) fn with_group(board: &'a Board, stones: &[Point]) -> Option<(Self, Vec<Point>)> {
        let colour = board.get(*stones.first()?)?;
        (0..=NEAR).rev().find_map(|link| {
            let group = linked(board, colour, stones, link)?;
            let mut region = Self { board, colour, points: reach(board, &group, NEAR) };
            region.add_pockets();
            if !region.is_enclosed() {
                return None;
            }
            region.add_rivals();
            region.add_weak_friends();
            Some((region.finished()?, group.into_iter().collect()))
        })
    }

    pub(super) fn points(&self) -> Vec<Point> {
        self.points.iter().copied().collect()
    }

    /// This region with `exits` and the empty points beside them; `None` if that is no longer enclosed.
    pub(super) fn beyond(&self, exits: &[Point]) -> Option<Self> {
        self.with(reach(self.board, &exits.iter().copied().filter(|&it| self.board.reaches(it)).collect(), 1))
    }

    /// This region and the chains of the wall beside `zone` that have at most so many `liberties`, with those. A
    /// stone that he might play next to one of hers outside is as weak, so the liberties that it would have come in too.
    pub(super) fn with_weak_wall(&self, zone: &[Point], liberties: usize) -> Option<Self> {
        let attacker = self.colour.opponent();
        let inner = zone.iter().copied().filter(|&point| self.board.get(point) != Some(attacker)).collect();
        let mut chains = chains_beside(self.board, &inner, attacker);
        chains.retain(|chain| chain.liberties.len() <= liberties);
        let is_friend = |point| self.board.get(point) == Some(self.colour) && !self.points.contains(&point);
        let is_exposed =
            |point: &Point| self.board.get(*point).is_none() && point.neighbours().into_iter().any(is_friend);
        let exposed = reach(self.board, &inner.into_iter().filter(is_exposed).collect(), 1);
        self.with(
            chains.into_iter().flat_map(|chain| [chain.stones, chain.liberties]).flatten().chain(exposed),
        )
    }

    pub(super) fn with(&self, points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut wider = self.clone();
        wider.points.extend(points);
        wider.add_pockets();
        if wider != *self {
            wider.add_weak_friends();
        }
        wider.finished()
    }

    /// Takes in the chains that have no liberty outside, so that their points can be played on once they are captured.
    fn finished(mut self) -> Option<Self> {
        for colour in [Colour::Black, Colour::White] {
            for chain in chains_beside(self.board, &self.points, colour) {
                if chain.liberties.iter().all(|liberty| self.points.contains(liberty)) {
                    self.points.extend(chain.stones);
                }
            }
        }
        self.is_enclosed().then_some(self)
    }

    fn is_enclosed(&self) -> bool {
        self.is_within(MOST_EMPTY, MOST_OPENINGS)
    }

    /// Whether it is as closely shut in as the groups of most problems are.
    pub(super) fn is_tight(&self) -> bool {
        self.is_within(MOST_EMPTY * 3 / 5, MOST_OPENINGS / 2)
    }

    fn is_within(&self, most_empty: usize, most_openings: usize) -> bool {
        let empty = || self.points.iter().filter(|&&point| self.board.get(point).is_none());
        let openings = empty().filter(|point| point.neighbours().into_iter().any(|next| self.is_open(next)));
        self.points.len() <= MAX_POINTS && empty().count() <= most_empty && openings.count() <= most_openings
    }

    /// Adds each chain of the attacker's beside the region that is in atari or is itself shut in, as in a capturing
    /// race, with two steps of room.
    fn add_rivals(&mut self) {
        let (board, attacker) = (self.board, self.colour.opponent());
        for chain in chains_beside(board, &self.points, attacker) {
            let near: Points = chain.stones.iter().chain(&chain.liberties).copied().collect();
            let far = reach(board, &near, 1);
            let has_friend =
                chains_beside(board, &near, attacker).iter().any(|it| it.liberties.len() > NEAR + 1);
            let is_narrow = far.difference(&near).filter(|&&point| self.is_open(point)).count() <= NARROW;
            if is_narrow && !has_friend {
                self.points.extend(far);
            } else if chain.liberties.len() == 1 {
                self.points.extend(near);
            }
        }
        self.add_pockets();
    }

    /// Adds each chain of the defender's beside the region that has few liberties, so that it is no safe haven.
    fn add_weak_friends(&mut self) {
        for chain in chains_beside(self.board, &self.points, self.colour) {
            if chain.liberties.len() <= NEAR {
                self.points.extend(chain.stones.into_iter().chain(chain.liberties));
            }
        }
        self.add_pockets();
    }

    /// Adds each small space of empty points that has no way out but into the region.
    fn add_pockets(&mut self) {
        for start in beside(self.board, &self.points).collect::<Vec<_>>() {
            let mut pocket = Points::from_iter(self.is_open(start).then_some(start));
            while pocket.len() <= LARGEST_POCKET {
                let more: Vec<Point> =
                    beside(self.board, &pocket).filter(|&point| self.is_open(point)).collect();
                if more.is_empty() {
                    self.points.append(&mut pocket);
                    break;
                }
                pocket.extend(more);
            }
        }
    }

    /// Whether `point` is an empty point of the board outside the region.
    fn is_open(&self, point: Point) -> bool {
        self.board.reaches(point) && self.board.get(point).is_none() && !self.points.contains(&point)
    }
}

/// The chains at `stones`, with all that are linked to them across up to `link` empty points, if a region can hold them.
fn linked(board: &Board, colour: Colour, stones: &[Point], link: usize) -> Option<Points> {
    let (mut group, mut found) = (Points::new(), stones.to_vec());
    while !found.is_empty() {
        for stone in found {
            if !group.contains(&stone) {
                group.extend(
                    board.chain(stone).filter(|chain| chain.stones.len() + group.len() <= MAX_POINTS)?.stones,
                );
            }
        }
        found = beside(board, &reach(board, &group, link))
            .filter(|&point| board.get(point) == Some(colour))
            .collect();
    }
    Some(group)
}

pub(super) fn is_on_edge(board: &Board, point: Point) -> bool {
    point.neighbours().iter().any(|&next| !board.reaches(next))
}

pub(super) fn chains_beside(board: &Board, points: &Points, colour: Colour) -> Vec<Chain> {
    let mut chains: Vec<Chain> = Vec::new();
    for stone in beside(board, points).filter(|&point| board.get(point) == Some(colour)) {
        if !chains.iter().any(|chain| chain.stones.contains(&stone)) {
            chains.extend(board.chain(stone));
        }
    }
    chains
}

/// The points next to `points` that are not among them. Some may come twice.
fn beside(board: &Board, points: &Points) -> impl Iterator<Item = Point> {
    let around = points.iter().flat_map(|point| point.neighbours());
    around.filter(|&next| board.reaches(next) && !points.contains(&next))
}

/// `points`, and all that so many steps over empty points lead to.
fn reach(board: &Board, points: &Points, steps: usize) -> Points {
    let mut reached = points.clone();
    for _ in 0..steps {
        let more: Vec<Point> = beside(board, &reached).filter(|&point| board.get(point).is_none()).collect();
        reached.extend(more);
    }
    reached
}
