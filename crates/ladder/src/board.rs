//! A rectangle of stones, with no promise that they make a legal position.

use std::fmt;

use crate::{Edges, Point, Side};

/// The most columns or rows that a board may have.
pub const MAX_SIDE: usize = 4096;

/// What each byte of a row stands for, and whether it may stand there.
const SYMBOLS: [(Option<Colour>, bool); 256] = {
    let mut symbols = [(None, false); 256];
    symbols[b'.' as usize] = (None, true);
    symbols[b'X' as usize] = (Some(Colour::Black), true);
    symbols[b'O' as usize] = (Some(Colour::White), true);
    symbols
};

/// The colour of a stone or a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Colour {
    /// `X` in a diagram.
    Black,
    /// `O` in a diagram.
    White,
}

impl Colour {
    /// The other colour.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Black", "White"][*self as usize])
    }
}

/// Why a board could not be made or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no rows or no columns.
    #[error("the board has no points")]
    Empty,
    /// A side is longer than [`MAX_SIDE`].
    #[error("the board is {width}x{height}, and the limit is {MAX_SIDE}x{MAX_SIDE}")]
    #[non_exhaustive]
    TooLarge {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// A row is not as long as the first.
    #[error("row {row} has {found} points, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A row holds something other than `.`, `X` and `O`.
    #[error("{symbol:?} at {point} is not '.', 'X' or 'O'")]
    #[non_exhaustive]
    UnknownSymbol {
        /// What was found.
        symbol: char,
        /// Where.
        point: Point,
    },
    /// The point is outside the diagram.
    #[error("{0} is off the board")]
    OffBoard(Point),
}

/// A diagram: a rectangle of points, the stones on them, and which of its sides are the board's edge.
///
/// ```
/// use stepladder_ladder::{Board, Colour, Point};
///
/// let mut board = Board::from_rows(["OX.", "..."])?;
/// let played = board.play(Colour::Black, Point::new(0, 1))?;
/// assert_eq!(played.captured, [Point::new(0, 0)]);
/// assert_eq!(board.rows(), [".X.", "X.."]);
/// # Ok::<(), stepladder_ladder::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    top_left: Point,
    width: usize,
    edges: Edges,
    cells: Vec<Option<Colour>>,
}

impl Board {
    /// An empty board with all its edges shown.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        if width == 0 || height == 0 {
            return Err(BoardError::Empty);
        }
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(BoardError::TooLarge { width, height });
        }
        Ok(Self { top_left: Point::new(0, 0), width, edges: Edges::SHOWN, cells: vec![None; width * height] })
    }

    /// A board from strings of `.`, `X` (black) and `O` (white), top row first, with all its edges shown.
    pub fn from_rows<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Result<Self, BoardError> {
        let rows: Vec<S> = rows.into_iter().collect();
        let expected = rows.first().map_or(0, |first| first.as_ref().chars().count());
        let mut board = Self::new(expected, rows.len())?;
        for (row, (text, cells)) in rows.iter().zip(board.cells.chunks_mut(expected)).enumerate() {
            // Stones are hard to predict, so a row is read without a branch and examined only if it is faulty.
            let (text, mut is_sound) = (text.as_ref(), text.as_ref().len() == expected);
            for (symbol, cell) in text.bytes().zip(cells) {
                (*cell, is_sound) =
                    (SYMBOLS[usize::from(symbol)].0, is_sound & SYMBOLS[usize::from(symbol)].1);
            }
            if !is_sound {
                let unknown = text.chars().enumerate().find(|&(_, symbol)| !".XO".contains(symbol));
                return Err(match (text.chars().count(), unknown) {
                    (found, Some((col, symbol))) if found == expected => {
                        BoardError::UnknownSymbol { symbol, point: Point::new(col as i32, row as i32) }
                    }
                    (found, _) => BoardError::Ragged { row, found, expected },
                });
            }
        }
        Ok(board)
    }

    /// A board with all its edges shown, filled row by row from `points`. Any that it does not give are empty.
    pub fn from_points(
        width: usize,
        height: usize,
        points: impl IntoIterator<Item = Option<Colour>>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::new(width, height)?;
        board.cells.iter_mut().zip(points).for_each(|(cell, stone)| *cell = stone);
        Ok(board)
    }

    /// The same stones within other edges.
    #[must_use]
    pub fn with_edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    /// The diagram in the form that [`Board::from_rows`] reads.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell: &Option<Colour>| cell.map_or('.', |colour| ['X', 'O'][colour as usize]);
        self.cell_rows().map(|row| row.iter().map(symbol).collect()).collect()
    }

    pub(crate) fn cells(&self) -> &[Option<Colour>] {
        &self.cells
    }

    pub(crate) fn cell_rows(&self) -> impl Iterator<Item = &[Option<Colour>]> {
        self.cells.chunks(self.width)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }

    /// The first point of the first row: `0,0`, unless the diagram was [extended](Board::extended_to).
    pub fn top_left(&self) -> Point {
        self.top_left
    }

    /// The last point of the last row.
    pub fn bottom_right(&self) -> Point {
        self.point(self.cells.len() - 1)
    }

    /// Which sides are the board's edge.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Whether `point` is within the diagram.
    pub fn contains(&self, point: Point) -> bool {
        self.index(point).is_some()
    }

    /// Whether `point` is on the board: within the diagram, or beyond it on unseen sides only.
    pub fn reaches(&self, point: Point) -> bool {
        let (first, last) = (self.top_left, self.bottom_right());
        let beyond =
            [point.row < first.row, point.col > last.col, point.row > last.row, point.col < first.col];
        Side::ALL.into_iter().zip(beyond).all(|(side, beyond)| !beyond || self.edges.is_unseen(side))
    }

    /// The stone at `point`, if there is one.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)?]
    }

    /// Puts a stone on `point`, or clears it. Nothing is captured.
    pub fn set(&mut self, point: Point, stone: Option<Colour>) -> Result<(), BoardError> {
        let index = self.index(point).ok_or(BoardError::OffBoard(point))?;
        self.cells[index] = stone;
        Ok(())
    }

    /// Replaces the stones of the row that is `index` from the top, as far as `stones` goes. It panics if there is none.
    pub fn set_row(&mut self, index: usize, stones: impl IntoIterator<Item = Option<Colour>>) {
        let row = &mut self.cells[index * self.width..][..self.width];
        row.iter_mut().zip(stones).for_each(|(cell, stone)| *cell = stone);
    }

    /// Replaces the stones with those of an engine's array, in which 0 is empty, 1 is black, and 2 or -1 is white. `row`
    /// gives each row of it, by its number from the top, and it panics if one is shorter than the board's.
    ///
    /// It says whether there was no other number. Any such is taken for white.
    #[inline]
    pub fn set_numbers<'a>(&mut self, row: impl Fn(usize) -> &'a [i8]) -> bool {
        let stone =
            |number: i8| (number != 0).then_some(if number == 1 { Colour::Black } else { Colour::White });
        let rank = |number: i8| (number as u8).wrapping_add(1);
        // A block of fixed length, with no branch in it, takes a few vector instructions.
        const BLOCK: usize = 16;
        let (width, mut highest) = (self.width, [0; BLOCK]);
        for (index, cells) in self.cells.chunks_exact_mut(width).enumerate() {
            let numbers = &row(index)[..width];
            let Some(last) = width.checked_sub(BLOCK) else {
                for (cell, &number) in cells.iter_mut().zip(numbers) {
                    (*cell, highest[0]) = (stone(number), rank(number).max(highest[0]));
                }
                continue;
            };
            let mut set = |first: usize| {
                let block: [i8; BLOCK] = *numbers[first..].first_chunk().expect("it is within the row");
                cells[first..][..BLOCK].copy_from_slice(&block.map(stone));
                highest = std::array::from_fn(|lane| rank(block[lane]).max(highest[lane]));
            };
            (0..last.div_ceil(BLOCK)).for_each(|number| set(number * BLOCK));
            set(last);
        }
        highest.iter().all(|&highest| highest <= 3)
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.top_left, self.width, self.edges) = (other.top_left, other.width, other.edges);
        self.cells.clone_from(&other.cells);
    }

    /// Every point of the diagram, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (first, last) = (self.top_left, self.bottom_right());
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Point::new(col, row)))
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(index, cell)| cell.map(|colour| (self.point(index), colour)))
    }

    /// The diagram grown across its unseen edges to hold `points`. Every point keeps its coordinates.
    /// Points that the board does not reach, or that lie more than twice [`MAX_SIDE`] outside, are ignored.
    #[must_use]
    pub fn extended_to(&self, points: impl IntoIterator<Item = Point>) -> Self {
        let near = -2 * MAX_SIDE as i32..3 * MAX_SIDE as i32;
        let (mut first, mut last) = (self.top_left, self.bottom_right());
        for point in points {
            if self.reaches(point) && near.contains(&point.col) && near.contains(&point.row) {
                first = Point::new(first.col.min(point.col), first.row.min(point.row));
                last = Point::new(last.col.max(point.col), last.row.max(point.row));
            }
        }
        let (width, height) = ((last.col - first.col + 1) as usize, (last.row - first.row + 1) as usize);
        let mut cells = vec![None; width * height];
        let start =
            (self.top_left.row - first.row) as usize * width + (self.top_left.col - first.col) as usize;
        for (row, old) in self.cell_rows().enumerate() {
            cells[start + row * width..][..self.width].copy_from_slice(old);
        }
        Self { top_left: first, width, edges: self.edges, cells }
    }

    /// Puts `stone` on each of `points` that is within the diagram.
    pub(crate) fn fill(&mut self, points: &[Point], stone: Option<Colour>) {
        points.iter().for_each(|&point| _ = self.set(point, stone));
    }

    pub(crate) fn index(&self, point: Point) -> Option<usize> {
        let col = point.col.wrapping_sub(self.top_left.col) as u32 as usize;
        let row = point.row.wrapping_sub(self.top_left.row) as u32 as usize;
        let index = row.saturating_mul(self.width).saturating_add(col);
        (col < self.width && index < self.cells.len()).then_some(index)
    }

    fn point(&self, index: usize) -> Point {
        Point::new(
            self.top_left.col + (index % self.width) as i32,
            self.top_left.row + (index / self.width) as i32,
        )
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Board from {}, unseen {:?}:", self.top_left, Vec::from_iter(self.edges.unseen_sides()))?;
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
