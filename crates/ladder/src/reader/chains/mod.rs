//! A small board that keeps its chains, so that asking after a chain's liberties costs one load.
//!
//! Every point belongs to a unit, named by its root: a chain, a single empty point, or the wall. Each unit has a
//! [`Tally`] of the empty points beside it. Filling a point is four subtractions, whatever surrounds it.

mod load;
mod table;

use std::hint::select_unpredictable;

pub(crate) use load::Loader;
pub(crate) use table::SpotMap;
use table::StoredSpot;

use super::tally::{EMPTY, Kind, Tally, any_is};
use crate::Point;

/// The most columns or rows that fit, with the wall round them.
pub(crate) const MAX_SIDE: usize = STRIDE - 2;

pub(crate) const STRIDE: usize = 32;
pub(crate) const SPOTS: usize = STRIDE * STRIDE;

/// A point of the board or its wall.
pub(crate) type Spot = usize;

/// The wall's root, so never a move.
pub(crate) const NONE: Spot = 0;

pub(crate) fn spot(offset: Point) -> Spot {
    (offset.row as usize + 1) * STRIDE + offset.col as usize + 1
}

pub(crate) fn offset(spot: Spot) -> Point {
    Point::new((spot % STRIDE) as i32 - 1, (spot / STRIDE) as i32 - 1)
}

#[inline(always)]
pub(crate) fn neighbours(spot: Spot) -> [Spot; 4] {
    [spot - STRIDE, spot - 1, spot + 1, spot + STRIDE]
}

#[inline(always)]
pub(crate) fn are_adjacent(one: Spot, other: Spot) -> bool {
    matches!(one.abs_diff(other), 1 | STRIDE)
}

/// The rarer things that a move does. Each keeps the tally that it overwrote.
#[derive(Clone, Copy)]
enum Event {
    Merged { root: StoredSpot, into: StoredSpot, tallies: [Tally; 2] },
    Removed { root: StoredSpot, tally: Tally },
    Marked { root: StoredSpot, tally: Tally },
    Placed { at: StoredSpot, next: StoredSpot, tally: Tally },
}

/// What is needed to take a stone back.
#[derive(Clone, Copy)]
pub(crate) struct Added {
    pub(crate) at: Spot,
    /// The chain that it joined first, or `at`.
    host: Spot,
    /// Those of the point and of the host.
    tallies: [Tally; 2],
    next: StoredSpot,
    events: usize,
}

#[derive(Clone)]
pub(crate) struct Chains {
    roots: SpotMap<StoredSpot>,
    /// Links each chain's stones in a ring, which outlasts the chain's removal.
    next: SpotMap<StoredSpot>,
    /// Meaningful at roots only.
    pub(crate) tallies: SpotMap<Tally>,
    events: Vec<Event>,
}

impl Chains {
    /// A board with no points.
    pub(crate) const NOTHING: Self = Self {
        roots: SpotMap::of(StoredSpot::to(NONE)),
        next: SpotMap::of(StoredSpot::to(NONE)),
        tallies: SpotMap::of(Tally::WALL),
        events: Vec::new(),
    };

    #[inline(always)]
    pub(crate) fn root(&self, at: Spot) -> Spot {
        self.roots[at].into()
    }

    #[inline(always)]
    pub(crate) fn roots_around(&self, at: Spot) -> [Spot; 4] {
        let [north, west, east, south] = self.roots.around(at);
        [north.into(), west.into(), east.into(), south.into()]
    }

    #[inline(always)]
    pub(crate) fn tally_at(&self, at: Spot) -> Tally {
        self.tallies[self.root(at)]
    }

    #[inline(always)]
    pub(crate) fn tallies_of(&self, [a, b, c, d]: [Spot; 4]) -> [Tally; 4] {
        [self.tallies[a], self.tallies[b], self.tallies[c], self.tallies[d]]
    }

    #[inline(always)]
    pub(crate) fn touches(&self, at: Spot, root: Spot) -> bool {
        let [north, west, east, south] = self.roots_around(at);
        (north == root) | (west == root) | (east == root) | (south == root)
    }

    #[inline(always)]
    pub(crate) fn touches_kind(&self, at: Spot, kind: Kind) -> bool {
        any_is(self.tallies_of(self.roots_around(at)), kind)
    }

    /// The stone after `stone` in its chain's ring, unless that is `first`.
    #[inline(always)]
    pub(crate) fn after(&self, stone: Spot, first: Spot) -> Option<Spot> {
        Some(self.next[stone].into()).filter(|&next| next != first)
    }

    pub(crate) fn stones(&self, root: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(root), move |&stone| self.after(stone, root))
    }

    #[inline(always)]
    fn for_each_stone(&mut self, root: Spot, mut visit: impl FnMut(&mut Self, Spot)) {
        let mut stone = Some(root);
        while let Some(at) = stone {
            visit(self, at);
            stone = self.after(at, root);
        }
    }

    /// Takes the liberty `at` from the units round it. Returns their roots, and their tallies without it.
    #[inline(always)]
    pub(crate) fn fill(&mut self, at: Spot) -> ([Spot; 4], [Tally; 4]) {
        self.change_around(at, |tally| tally.minus(at))
    }

    #[inline(always)]
    pub(crate) fn unfill(&mut self, at: Spot) {
        self.change_around(at, |tally| tally.plus(at));
    }

    /// All four are read before any is written, so a chain on two sides changes once.
    #[inline(always)]
    fn change_around(&mut self, at: Spot, change: impl Fn(Tally) -> Tally) -> ([Spot; 4], [Tally; 4]) {
        let roots = self.roots_around(at);
        let [a, b, c, d] = self.tallies_of(roots);
        let tallies = [change(a), change(b), change(c), change(d)];
        (0..4).for_each(|side| self.tallies[roots[side]] = tallies[side]);
        (roots, tallies)
    }

    /// Puts a stone on an empty point, and joins it to its friends. Nothing is captured.
    /// Also returns what [`Chains::fill`] does.
    #[inline(always)]
    pub(crate) fn add(&mut self, at: Spot, kind: Kind) -> (Added, [Spot; 4], [Tally; 4]) {
        let (own, next, events) = (self.tallies[at], self.next[at], self.events.len());
        let (roots, around) = self.fill(at);
        if !any_is(around, kind) {
            (self.tallies[at], self.next[at]) = (own.as_kind(kind), StoredSpot::to(at));
            return (Added { at, host: at, tallies: [own; 2], next, events }, roots, around);
        }
        let host =
            (0..4).fold(at, |host, side| select_unpredictable(around[side].is(kind), roots[side], host));
        let tallies = [own, self.tallies[host]];
        self.enlist(at, host, around);
        self.next[at] = std::mem::replace(&mut self.next[host], StoredSpot::to(at));
        let other = |side: usize| select_unpredictable(around[side].is(kind), roots[side], host) ^ host;
        if other(0) | other(1) | other(2) != 0 {
            self.merge_friends(at, kind);
        }
        (Added { at, host, tallies, next, events }, roots, around)
    }

    /// Undoes [`Chains::add`] and every later event.
    #[inline(always)]
    pub(crate) fn take_back(&mut self, added: Added) {
        let Added { at, host, tallies, next, events } = added;
        self.rewind(events);
        (self.tallies[host], self.next[host]) = (tallies[1], self.next[at]);
        (self.roots[at], self.next[at], self.tallies[at]) = (StoredSpot::to(at), next, tallies[0]);
        self.unfill(at);
    }

    /// Gives a stone, which has these tallies `around` it, and its new liberties to the chain at `root`.
    #[inline(always)]
    fn enlist(&mut self, stone: Spot, root: Spot, around: [Tally; 4]) {
        let [north_west, north_east, south_west, south_east, north, west, east, south] =
            self.roots.two_steps_from(stone);
        let is_known = |a: StoredSpot, b: StoredSpot, c: StoredSpot| {
            (root == a.into()) | (root == b.into()) | (root == c.into())
        };
        let are_known = [
            is_known(north, north_west, north_east),
            is_known(west, north_west, south_west),
            is_known(east, north_east, south_east),
            is_known(south, south_west, south_east),
        ];
        let mut tally = self.tallies[root];
        for side in 0..4 {
            // No branch, as none could be predicted.
            let is_new = around[side].is(EMPTY) & !are_known[side];
            tally = select_unpredictable(is_new, tally.plus(neighbours(stone)[side]), tally);
        }
        (self.roots[stone], self.tallies[root]) = (StoredSpot::to(root), tally);
    }

    #[inline(never)]
    fn merge_friends(&mut self, at: Spot, kind: Kind) {
        for friend in neighbours(at) {
            let (mut root, mut into) = (self.root(friend), self.root(at));
            if root == into || !self.tallies[root].is(kind) {
                continue;
            }
            // The chain with fewer liberties is likely to have fewer stones.
            if self.tallies[root].count() > self.tallies[into].count() {
                (root, into) = (into, root);
            }
            let tallies = [self.tallies[root], self.tallies[into]];
            self.events.push(Event::Merged {
                root: StoredSpot::to(root),
                into: StoredSpot::to(into),
                tallies,
            });
            self.for_each_stone(root, |chains, stone| {
                chains.enlist(stone, into, chains.tallies_of(chains.roots_around(stone)));
            });
            (self.next[root], self.next[into]) = (self.next[into], self.next[root]);
        }
    }

    /// Removes the `kind` chains among `roots` that have no liberty, and shows `visit` each point that they leave.
    #[inline(always)]
    pub(crate) fn remove_dead(&mut self, roots: &[Spot], kind: Kind, mut visit: impl FnMut(&Self, Spot)) {
        for &root in roots {
            let tally = self.tallies[root];
            if !tally.has(kind, 0) {
                continue;
            }
            self.events.push(Event::Removed { root: StoredSpot::to(root), tally });
            self.for_each_stone(root, |chains, stone| {
                (chains.roots[stone], chains.tallies[stone]) = (StoredSpot::to(stone), Tally::of(EMPTY));
            });
            self.for_each_stone(root, |chains, stone| {
                chains.unfill(stone);
                visit(chains, stone);
            });
        }
    }

    /// Takes the chain at `root` off the board for good, whatever its liberties, and shows `visit` each of its stones.
    #[inline(always)]
    pub(crate) fn lift(&mut self, root: Spot, mut visit: impl FnMut(Spot)) {
        self.for_each_stone(root, |chains, stone| {
            (chains.roots[stone], chains.tallies[stone]) = (StoredSpot::to(stone), Tally::WALL);
        });
        // Each point counts those emptied before it, and is told of the rest in their turn.
        self.for_each_stone(root, |chains, stone| {
            let (_, around) = chains.change_around(stone, |tally| tally.plus(stone));
            chains.tallies[stone] = (0..4).fold(Tally::of(EMPTY), |own, side| {
                select_unpredictable(around[side].is(EMPTY), own.plus(neighbours(stone)[side]), own)
            });
            visit(stone);
        });
    }

    /// Makes every stone that was added stay for good.
    pub(crate) fn forget_events(&mut self) {
        self.events.clear();
    }

    /// Puts a stone that joins and captures nothing on an empty point, until the next rewind.
    #[inline(always)]
    pub(crate) fn place(&mut self, at: Spot, kind: Kind) {
        let tally = self.tallies[at];
        self.events.push(Event::Placed { at: StoredSpot::to(at), next: self.next[at], tally });
        (self.tallies[at], self.next[at]) = (tally.as_kind(kind), StoredSpot::to(at));
        self.fill(at);
    }

    /// Changes the kind of a unit until the next rewind.
    #[inline(always)]
    pub(crate) fn mark(&mut self, root: Spot, kind: Kind) {
        let tally = self.tallies[root];
        self.events.push(Event::Marked { root: StoredSpot::to(root), tally });
        self.tallies[root] = tally.as_kind(kind);
    }

    #[inline(always)]
    pub(crate) fn event_count(&self) -> usize {
        self.events.len()
    }

    /// The points that the latest stone emptied.
    pub(crate) fn removed_by(&self, added: Added) -> impl Iterator<Item = Spot> {
        let removed =
            |event: &Event| if let Event::Removed { root, .. } = *event { Some(root) } else { None };
        self.events[added.events..].iter().filter_map(removed).flat_map(|root| self.stones(root.into()))
    }

    #[inline(always)]
    pub(crate) fn rewind(&mut self, events: usize) {
        if self.events.len() > events {
            self.undo_events(events);
        }
    }

    #[inline(never)]
    fn undo_events(&mut self, events: usize) {
        for index in (events..self.events.len()).rev() {
            match self.events[index] {
                Event::Merged { root, into, tallies } => {
                    let (root, into) = (usize::from(root), usize::from(into));
                    (self.next[root], self.next[into]) = (self.next[into], self.next[root]);
                    self.for_each_stone(root, |chains, stone| chains.roots[stone] = StoredSpot::to(root));
                    [self.tallies[root], self.tallies[into]] = tallies;
                }
                Event::Removed { root, tally } => {
                    self.for_each_stone(root.into(), |chains, stone| {
                        chains.fill(stone);
                        chains.roots[stone] = root;
                    });
                    self.tallies[root.into()] = tally;
                }
                Event::Marked { root, tally } => self.tallies[root.into()] = tally,
                Event::Placed { at, next, tally } => {
                    (self.next[at.into()], self.tallies[at.into()]) = (next, tally);
                    self.unfill(at.into());
                }
            }
        }
        self.events.truncate(events);
    }
}
