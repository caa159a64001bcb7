//! Ladders as input planes for neural networks.
//!
//! Planes depend on the stones and the side to move alone. They are read with no ko rule, so a chain that lives by a
//! ko is not laddered. Two more planes have KataGo's values, which differ in double kos.
//!
//! ```
//! use stepladder_ladder::planes::{Plane, PlaneReader};
//! use stepladder_ladder::{Board, Budget, Colour};
//!
//! let board = Board::from_rows([".....", ".....", "XO...", ".XX..", "....."])?;
//! let mut planes = [0; 2 * 25];
//! let mut reader = PlaneReader::new(&board, &Budget::default())?;
//! assert!(reader.write(&[Plane::Laddered, Plane::Ataris], Colour::Black, &mut planes)?);
//! assert_eq!(planes[2 * 5 + 1], 1, "the white stone is laddered");
//! assert_eq!(planes[25 + 5 + 1], 1, "by the atari from above");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod katago;
mod pen;
mod sheet;

use pen::PlaneMarker;

use crate::{Action, Board, Budget, Colour, Edges, IllegalMove, KoRule, Point, Reader, Verdict};

/// What a plane holds where the budget ran out. Every other value is 0 or 1.
pub const UNKNOWN: i8 = -1;

/// A value for each point of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// The stones of each laddered chain of either colour: it has one liberty and is captured though its owner
    /// moves first, or has two and is captured if the attacker does.
    Laddered,
    /// The working first ataris: where the side to move fills one of the two liberties of an opponent's chain,
    /// which is then laddered.
    Ataris,
    /// The moves by which the side to move wins a ladder against a laddered chain: the [ataris](Plane::Ataris),
    /// and the last liberty of each laddered chain of the opponent that is in atari.
    Captures,
    /// The moves by which the side to move gets a chain out of atari, by extending or capturing, so that no
    /// ladder catches it.
    Escapes,
    /// [`Plane::Laddered`] as KataGo has it, in its features 14 to 16: with most chains that die in a double ko.
    KataGoLaddered,
    /// [`Plane::Ataris`] by the same rules. KataGo's feature 17 is this, less the point where a ko was just taken.
    KataGoAtaris,
}

impl Plane {
    /// The exact planes.
    pub const ALL: &[Self] = &[Self::Laddered, Self::Ataris, Self::Captures, Self::Escapes];

    /// The planes for a network that was trained on KataGo's inputs.
    pub const KATAGO: &[Self] = &[Self::KataGoLaddered, Self::KataGoAtaris];

    /// `laddered`, `ataris`, `captures`, `escapes`, `katago_laddered` or `katago_ataris`.
    pub const fn name(self) -> &'static str {
        ["laddered", "ataris", "captures", "escapes", "katago_laddered", "katago_ataris"][self as usize]
    }

    /// The plane that has this [name](Plane::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().chain(Self::KATAGO).copied().find(|plane| plane.name() == name)
    }
}

/// Why planes cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaneError {
    /// A move could lie outside the planes.
    #[error("planes need a whole board, and this has unseen edges")]
    UnseenEdges,
    /// The position is not one of Go.
    #[error("the chain at column {}, row {} has no liberty", .0.col, .0.row)]
    NoLiberty(Point),
    /// The output is not as long as the planes.
    #[error("the planes have {expected} values, and there is room for {found}")]
    #[non_exhaustive]
    WrongLength {
        /// The points of the board, times the planes.
        expected: usize,
        /// The length of the output.
        found: usize,
    },
}

/// Writes the planes of a position, and follows a game as a [`Reader`] does.
#[derive(Clone, Debug)]
pub struct PlaneReader {
    reader: Reader,
    pen: PlaneMarker,
}

impl PlaneReader {
    /// A reader that starts from `board`, with `budget` for each ladder.
    pub fn new(board: &Board, budget: &Budget) -> Result<Self, PlaneError> {
        let reader = Reader::new(whole(board)?, KoRule::None).with_budget(budget);
        Ok(Self { reader, pen: PlaneMarker::new(board) })
    }

    /// Starts again from another board. It is much faster than making a new reader, and more so if few points differ.
    pub fn reset(&mut self, board: &Board) -> Result<(), PlaneError> {
        if corners(whole(board)?) != corners(self.reader.start()) {
            self.pen = PlaneMarker::new(board);
        }
        self.reader.reset(board);
        Ok(())
    }

    /// As [`Reader::apply`].
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.reader.apply(action)
    }

    /// As [`Reader::undo`].
    pub fn undo(&mut self) -> bool {
        self.reader.undo()
    }

    /// The stone at `point`, if there is one.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.reader.stone(point)
    }

    /// Fills `out` with `planes`, one after another and each row by row. It does only the reading that they need.
    ///
    /// Returns whether they are exact, which is when no value is [`UNKNOWN`].
    pub fn write(&mut self, planes: &[Plane], to_move: Colour, out: &mut [i8]) -> Result<bool, PlaneError> {
        self.pen.write(&mut self.reader, planes, to_move, out)
    }
}

/// Writes the planes of a [`Reader`] that is kept for other questions too.
///
/// With [`KoRule::None`] it shares that reader's readings. With a ko rule, it keeps a second reader that has none.
#[derive(Clone, Debug)]
pub struct PlaneWriter {
    pen: PlaneMarker,
    /// The position last written, if it had to be copied. It always has the size that `pen` is for.
    board: Board,
    without_ko: Option<Reader>,
}

impl PlaneWriter {
    /// A writer for readers of boards like `board`. One of another size costs it new memory.
    pub fn new(board: &Board) -> Self {
        Self { pen: PlaneMarker::new(board), board: board.clone(), without_ko: None }
    }

    /// As [`PlaneReader::write`], for the position of `reader` and with its budget.
    pub fn write(
        &mut self,
        reader: &mut Reader,
        planes: &[Plane],
        to_move: Colour,
        out: &mut [i8],
    ) -> Result<bool, PlaneError> {
        if corners(whole(reader.start())?) != corners(&self.board) {
            *self = Self::new(reader.start());
        }
        if reader.ko_rule() == KoRule::None {
            return self.pen.write(reader, planes, to_move, out);
        }
        reader.copy_to(&mut self.board);
        let copy = self.without_ko.get_or_insert_with(|| Reader::new(&self.board, KoRule::None));
        copy.set_budget(reader.budget());
        copy.reset(&self.board);
        self.pen.write(copy, planes, to_move, out)
    }
}

/// `None` if it is unknown.
fn is_captured(verdict: Verdict) -> Option<bool> {
    (verdict != Verdict::Unknown).then_some(verdict == Verdict::Captured)
}

fn corners(board: &Board) -> (Point, Point) {
    (board.top_left(), board.bottom_right())
}

fn whole(board: &Board) -> Result<&Board, PlaneError> {
    (board.edges() == Edges::SHOWN).then_some(board).ok_or(PlaneError::UnseenEdges)
}
