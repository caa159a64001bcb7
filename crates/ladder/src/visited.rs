//! The points that a walk over a board has met.

use std::collections::HashSet;

use crate::{Board, Point};

/// Clearing the bits of this many points costs about as much as hashing one.
const POINTS_PER_HASH: usize = 4096;

/// A set of points of a diagram and of the ring around it. It is hashed while it is small for its board, so that
/// neither a small chain on a huge board nor a huge chain is slow.
pub(crate) struct Visited {
    corner: Point,
    width: usize,
    points: usize,
    few: HashSet<usize>,
    /// Empty while `few` is in use.
    bits: Vec<u64>,
}

impl Visited {
    pub(crate) fn new(board: &Board) -> Self {
        let (first, width) = (board.top_left(), board.width() + 2);
        let corner = Point::new(first.col - 1, first.row - 1);
        Self { corner, width, points: width * (board.height() + 2), few: HashSet::new(), bits: Vec::new() }
    }

    /// Says whether `point` is new.
    pub(crate) fn insert(&mut self, point: Point) -> bool {
        let index =
            (point.row - self.corner.row) as usize * self.width + (point.col - self.corner.col) as usize;
        if self.bits.is_empty() {
            if self.few.len() < self.points / POINTS_PER_HASH {
                return self.few.insert(index);
            }
            self.bits = vec![0; self.points.div_ceil(64)];
            self.few.iter().for_each(|index| self.bits[index / 64] |= 1 << (index % 64));
        }
        let (word, bit) = (&mut self.bits[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_a_set_before_and_after_it_takes_to_bits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (width, height) in [(1, 1), (19, 19), (4096, 9), (300, 300)] {
            let (mut visited, mut plain) =
                (Visited::new(&Board::new(width, height).unwrap()), HashSet::new());
            for _ in 0..500 {
                let col = rng.choice([-1, 0, width as i32 - 1, width as i32]).unwrap();
                let point = Point::new(col, rng.i32(-1..=height as i32));
                assert_eq!(visited.insert(point), plain.insert(point));
            }
            assert!(!visited.bits.is_empty());
        }
    }
}
