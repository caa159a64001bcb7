//! The stepladder source: the shape at which every Stepladder Game begins.

use crate::{Board, Colour, Direction, Point};

/// The source that sends its ladder north-east. `?` is no part of it, and `.` may be filled during play.
const SHAPE: [&[u8; 7]; 8] =
    [b"XXXXX??", b"XOOOOOX", b"XOXXXOX", b"XOX.XOX", b"XOX.XOX", b"XOXXXOX", b"XOOOOOX", b"XXXXXXX"];

/// The corner of the ring furthest from the `?` squares. Offsets within [`SHAPE`] are taken from here.
const HEEL: Point = Point::new(1, 6);

/// A stepladder source on a board, in any of its eight orientations.
///
/// ```
/// use stepladder_ladder::{Board, Direction, Point, Source};
///
/// let mut board = Board::new(12, 12)?;
/// for (point, colour) in Source::upright(Point::new(1, 3)).stones() {
///     board.set(point, Some(colour))?;
/// }
/// assert_eq!(Source::find_all(&board)[0].direction(), Direction::NorthEast);
/// # Ok::<(), stepladder_ladder::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    heel: Point,
    transposed: bool,
    /// 1 or -1 for columns and for rows, applied after transposing.
    signs: (i32, i32),
}

impl Source {
    /// The source that runs north-east, with its top left stone at `corner`.
    pub fn upright(corner: Point) -> Self {
        let heel = Point::new(corner.col + HEEL.col, corner.row + HEEL.row);
        Self { heel, transposed: false, signs: (1, 1) }
    }

    /// Every source on the board, from the top.
    pub fn find_all(board: &Board) -> Vec<Self> {
        let is_white = |point: Point| board.get(point) == Some(Colour::White);
        let is_corner = |point: &Point| {
            let [north, east, south, west] = point.neighbours().map(is_white);
            north != south && east != west
        };
        let whites = board.stones().filter(|&(_, colour)| colour == Colour::White).map(|(point, _)| point);
        let fits = |source: &Self| source.stones().all(|(point, colour)| board.get(point) == Some(colour));
        whites.filter(is_corner).flat_map(Self::orientations).filter(fits).collect()
    }

    fn orientations(heel: Point) -> impl Iterator<Item = Self> {
        let signs = [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter();
        signs.flat_map(move |signs| [false, true].map(|transposed| Self { heel, transposed, signs }))
    }

    /// The stone of the white ring from which the ladder starts.
    pub fn ring(self) -> Point {
        self.place(5, 1)
    }

    /// The two squares inside the inner black stones.
    pub fn inside(self) -> [Point; 2] {
        [self.place(3, 3), self.place(3, 4)]
    }

    /// One of the inner black stones, which White wins by catching.
    pub(crate) fn inner(self) -> Point {
        self.place(3, 2)
    }

    /// Where its ladder goes on an empty grid.
    pub fn direction(self) -> Direction {
        let (col, row) = self.turn(1, -1);
        Direction::towards(col > 0, row > 0)
    }

    /// The stones that make it up.
    pub fn stones(self) -> impl Iterator<Item = (Point, Colour)> {
        (0..8).flat_map(move |row| {
            (0..7).filter_map(move |col| match SHAPE[row as usize][col as usize] {
                b'X' => Some((self.place(col, row), Colour::Black)),
                b'O' => Some((self.place(col, row), Colour::White)),
                _ => None,
            })
        })
    }

    fn place(self, col: i32, row: i32) -> Point {
        let (col, row) = self.turn(col - HEEL.col, row - HEEL.row);
        Point::new(self.heel.col + col, self.heel.row + row)
    }

    fn turn(self, col: i32, row: i32) -> (i32, i32) {
        let (col, row) = if self.transposed { (row, col) } else { (col, row) };
        (col * self.signs.0, row * self.signs.1)
    }
}
