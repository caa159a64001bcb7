//! Chains and their liberties.

use super::visited::Visited;
use crate::{Board, Colour, Point};

/// Stones of one colour that are joined along the lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Whose they are.
    pub colour: Colour,
    /// The stones, beginning with the one that the chain was found by.
    pub stones: Vec<Point>,
    /// The empty points next to them, those beyond an unseen edge included.
    pub liberties: Vec<Point>,
}

/// A position in which chains can be traced.
pub(crate) trait Traceable {
    /// What is on `point`; `None` if it is off the board.
    fn look(&self, point: Point) -> Option<Option<Colour>>;
}

impl Traceable for Board {
    #[inline]
    fn look(&self, point: Point) -> Option<Option<Colour>> {
        if self.contains(point) { Some(self.get(point)) } else { self.reaches(point).then_some(None) }
    }
}

/// The chain last traced, and the memory to trace the next on a board of the same size without allocating.
#[derive(Clone, Debug)]
pub(crate) struct Tracer {
    pub(crate) chain: Chain,
    /// The stones and liberties of `chain`.
    seen: Visited,
    /// For listing ladder moves: the attacker's stones beside the chain, and then all those that have been traced.
    pub(super) beside: Vec<Point>,
    /// Empty between uses.
    pub(super) asked: Visited,
}

impl Tracer {
    pub(crate) fn new(board: &Board) -> Self {
        let chain = Chain { colour: Colour::Black, stones: Vec::new(), liberties: Vec::new() };
        Self { chain, seen: Visited::new(board), beside: Vec::new(), asked: Visited::new(board) }
    }

    /// The chain of the `colour` stone at `start`, cut short once it is known to have `enough` liberties.
    pub(crate) fn trace(
        &mut self,
        position: &impl Traceable,
        colour: Colour,
        start: Point,
        enough: usize,
    ) -> &Chain {
        let Self { chain, seen, .. } = self;
        chain.stones.drain(..).chain(chain.liberties.drain(..)).for_each(|point| seen.remove(point));
        chain.colour = colour;
        chain.stones.push(start);
        seen.insert(start);
        let mut visited = 0;
        while visited < chain.stones.len() && chain.liberties.len() < enough {
            for next in chain.stones[visited].neighbours() {
                match position.look(next) {
                    Some(Some(stone)) if stone == colour && seen.insert(next) => chain.stones.push(next),
                    Some(None) if seen.insert(next) => chain.liberties.push(next),
                    _ => {}
                }
            }
            visited += 1;
        }
        chain
    }
}

impl Board {
    /// The chain that has a stone at `point`.
    pub fn chain(&self, point: Point) -> Option<Chain> {
        self.chain_until(point, usize::MAX)
    }

    /// Every chain, in the order of their first stones, row by row. Each begins with that stone.
    pub fn chains(&self) -> impl Iterator<Item = Chain> {
        let (mut tracer, mut seen) = (Tracer::new(self), Visited::new(self));
        self.stones().filter_map(move |(first, colour)| {
            let chain =
                (!seen.contains(first)).then(|| tracer.trace(self, colour, first, usize::MAX).clone())?;
            chain.stones.iter().for_each(|&stone| _ = seen.insert(stone));
            Some(chain)
        })
    }

    /// The chain at `point`, cut short once it is known to have `enough` liberties.
    pub(crate) fn chain_until(&self, point: Point, enough: usize) -> Option<Chain> {
        let (colour, mut tracer) = (self.get(point)?, Tracer::new(self));
        tracer.trace(self, colour, point, enough);
        Some(tracer.chain)
    }

    /// The stones of every chain that has no liberty, row by row. A legal position of Go has none.
    pub fn stones_without_liberty(&self) -> Vec<Point> {
        if self.is_legal_by_bits() == Some(true) {
            return Vec::new();
        }
        let stones = self.stones().map(|(point, _)| point);
        let mut enclosed: Vec<Point> = stones.filter(|&point| !self.touches_liberty(point)).collect();
        // Those that a friend with a liberty leads to are struck out, and the rest are left.
        let mut left = Visited::new(self);
        enclosed.iter().for_each(|&point| _ = left.insert(point));
        let friends = |point: Point| {
            point.neighbours().into_iter().filter(move |&next| self.get(next) == self.get(point))
        };
        let mut alive = Vec::new();
        for &point in &enclosed {
            alive.extend(friends(point).find(|&friend| !left.contains(friend)).map(|_| point));
            while let Some(stone) = alive.pop() {
                left.remove(stone);
                alive.extend(friends(stone).filter(|&friend| left.contains(friend)));
            }
        }
        enclosed.retain(|&point| left.contains(point));
        enclosed
    }

    pub(super) fn touches_liberty(&self, point: Point) -> bool {
        point.neighbours().into_iter().any(|next| self.look(next) == Some(None))
    }
}
