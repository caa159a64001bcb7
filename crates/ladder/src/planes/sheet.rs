//! The values of the planes, and how a mark that is proven outweighs one that is unknown.

use super::{Plane, UNKNOWN};
use crate::{Board, Point, Role};

/// KataGo's planes, each after the exact one whose marks it has too.
const PAIRS: [(Plane, Plane); 2] =
    [(Plane::Laddered, Plane::KataGoLaddered), (Plane::Ataris, Plane::KataGoAtaris)];

/// The planes being written.
pub(super) struct PlaneStack<'a> {
    out: &'a mut [i8],
    /// Where each plane first begins, if it is wanted. An exact one that is not is written where KataGo's will be.
    starts: [Option<usize>; 6],
    top_left: Point,
    width: usize,
    area: usize,
    has_doubted: bool,
}

impl<'a> PlaneStack<'a> {
    pub(super) fn new(board: &Board, planes: &[Plane], out: &'a mut [i8]) -> Self {
        let (top_left, width, area, mut starts) = (board.top_left(), board.width(), board.area(), [None; 6]);
        planes
            .iter()
            .enumerate()
            .rev()
            .for_each(|(number, &plane)| starts[plane as usize] = Some(number * area));
        for (exact, katago) in PAIRS {
            starts[exact as usize] = starts[exact as usize].or(starts[katago as usize]);
        }
        out.fill(0);
        Self { out, starts, top_left, width, area, has_doubted: false }
    }

    pub(super) fn has(&self, plane: Plane) -> bool {
        self.starts[plane as usize].is_some()
    }

    /// A move that is proven to work in one ladder stays marked, whatever is unknown of it in another.
    #[inline(always)]
    pub(super) fn mark(
        &mut self,
        plane: Plane,
        points: impl IntoIterator<Item = Point>,
        holds: Option<bool>,
    ) {
        let Some(start) = self.starts[plane as usize].filter(|_| holds != Some(false)) else { return };
        self.has_doubted |= holds.is_none();
        for Point { col, row } in points {
            let index = (row - self.top_left.row) as usize * self.width + (col - self.top_left.col) as usize;
            let value = &mut self.out[start + index];
            *value = if holds.is_some() || *value == 1 { 1 } else { UNKNOWN };
        }
    }

    /// Marks a first move of a ladder, if it `wins`.
    #[inline(always)]
    pub(super) fn mark_win(&mut self, mover: Role, point: Point, wins: Option<bool>) {
        if mover == Role::Defender {
            self.mark(Plane::Escapes, [point], wins);
        } else {
            self.mark(Plane::Ataris, [point], wins);
            self.mark(Plane::Captures, [point], wins);
        }
    }

    /// Gives KataGo's planes the marks of the finished exact ones, and says whether either is wanted.
    #[inline(always)]
    pub(super) fn begin_katago(&mut self) -> bool {
        for (exact, katago) in PAIRS {
            if let (Some(from), Some(to)) = (self.starts[exact as usize], self.starts[katago as usize])
                && from != to
            {
                self.out.copy_within(from..from + self.area, to);
            }
        }
        self.has(Plane::KataGoLaddered) || self.has(Plane::KataGoAtaris)
    }

    /// Copies any plane that is wanted twice, and says whether all are exact.
    pub(super) fn finish(self, planes: &[Plane]) -> bool {
        for (number, &plane) in planes.iter().enumerate() {
            if let Some(first) = self.starts[plane as usize].filter(|&first| first != number * self.area) {
                self.out.copy_within(first..first + self.area, number * self.area);
            }
        }
        !(self.has_doubted && self.out.contains(&UNKNOWN))
    }
}
