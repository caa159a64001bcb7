//! Where a diagram's points lie in the grid, and how much room its unseen edges get.
//!
//! ```text
//! | diagram | open space | beyond the horizon | wall
//! ```
//!
//! An unseen edge becomes a real one further out, so a verdict is always that of some real board. Play that
//! crosses the horizon on the way takes "many" moves.

use super::cells::Cells;
use super::grid::{At, BEYOND, Cell, EMPTY, cell_of};
use crate::{Board, Direction, Point, Side};

/// Rows of wall above and below. The search looks up to two steps from a point of the board.
const WALL_ROWS: usize = 3;

/// Room for a fight at the rim of the diagram to finish.
const OPEN_SPACE: usize = 4;

/// Room for a run to settle before it meets the wall.
const PAST_HORIZON: usize = 5;

/// The most that one widening moves a horizon.
const MAX_WIDENING: usize = 256;

/// How many ever larger boards are tried before an answer is given up as depending on the size.
const WIDENINGS: usize = 3;

/// What `read` finds on every large enough board, and whether that is extrapolated. It is given each widening in
/// turn, and also says whether its result could change on a larger board. If not, the result is proven. If so,
/// two boards in a row that find the `same` are taken to speak for all.
#[inline]
pub(crate) fn on_any_large_board<T>(
    mut read: impl FnMut(usize) -> (T, bool),
    same: impl Fn(&T, &T) -> bool,
) -> Option<(T, bool)> {
    let mut smaller = None;
    for widening in 0..WIDENINGS {
        match (read(widening), smaller) {
            ((found, false), _) => return Some((found, false)),
            ((found, true), Some(smaller)) if same(&smaller, &found) => return Some((smaller, true)),
            ((found, true), _) => smaller = Some(found),
        }
    }
    None
}

#[derive(Clone, Copy, Debug)]
pub(super) struct GridLayout {
    /// The point at the board's top left corner, margins included.
    origin: Point,
    width: usize,
    height: usize,
    /// How much of each margin is past the horizon, in the order of [`Side::ALL`].
    beyond: [usize; 4],
    /// Whether some edges are shown and some unseen.
    pub(super) has_both_edges: bool,
}

impl GridLayout {
    /// Each further `widening` moves the horizons out, and the walls by amounts that differ from side to side.
    pub(super) fn new(board: &Board, widening: usize) -> Self {
        let (width, height) = (board.width(), board.height());
        let unseen = Side::ALL.map(|side| board.edges().is_unseen(side));
        let beyond = [0, 1, 2, 3].map(|side| {
            let stagger = [[0, 0, 0, 0], [0, 3, 1, 4], [5, 0, 3, 1]][widening % 3][side];
            if unseen[side] { PAST_HORIZON + stagger } else { 0 }
        });
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| {
            // A run that leaves the diagram towards a shown edge meets it within the diagram's breadth.
            let flanked = !unseen[(side + 1) % 4] || !unseen[(side + 3) % 4];
            let breadth = if flanked { [width, height][side % 2] } else { 0 };
            let open = OPEN_SPACE + breadth + widening * width.max(height).min(MAX_WIDENING);
            if unseen[side] { open + beyond[side] } else { 0 }
        });
        let has_both_edges = unseen.contains(&true) && unseen.contains(&false);
        let origin = Point::new(board.top_left().col - west as i32, board.top_left().row - north as i32);
        Self { origin, width: west + width + east, height: north + height + south, beyond, has_both_edges }
    }

    /// Whether a run in this direction meets no shown edge.
    pub(super) fn is_open(&self, exit: Direction) -> bool {
        exit.sides().into_iter().all(|side| self.beyond[side as usize] > 0)
    }

    /// One column of wall serves both ends of a row.
    pub(super) fn stride(&self) -> At {
        self.width as At + 1
    }

    /// Where `point` is, if it is on the board.
    pub(super) fn at(&self, point: Point) -> Option<At> {
        let col = point.col.wrapping_sub(self.origin.col) as At;
        let row = point.row.wrapping_sub(self.origin.row) as At;
        (col < self.width as At && row < self.height as At)
            .then(|| (row + WALL_ROWS as At) * self.stride() + col)
    }

    pub(super) fn point(&self, at: At) -> Point {
        let (row, col) = (at / self.stride(), at % self.stride());
        Point::new(self.origin.col + col as i32, self.origin.row + row as i32 - WALL_ROWS as i32)
    }

    pub(super) fn cells(&self, board: &Board) -> Cells {
        let stride = self.stride() as usize;
        let [north, east, south, west] = self.beyond;
        let mut cells = vec![0; stride * (self.height + 2 * WALL_ROWS)];
        for (index, row) in cells.chunks_mut(stride).skip(WALL_ROWS).take(self.height).enumerate() {
            row[..self.width].fill(EMPTY | BEYOND);
            if (north..self.height - south).contains(&index) {
                row[west..self.width - east].fill(EMPTY);
            }
        }
        self.lay_stones(board, &mut cells);
        Cells::new(cells, stride)
    }

    /// Overwrites the points of the diagram.
    pub(super) fn lay_stones(&self, board: &Board, cells: &mut [Cell]) {
        let first = self.at(board.top_left()).expect("the layout was made for this board") as usize;
        for (row, stones) in cells[first..].chunks_mut(self.stride() as usize).zip(board.cell_rows()) {
            row.iter_mut().zip(stones).for_each(|(cell, &stone)| *cell = cell_of(stone));
        }
    }
}
