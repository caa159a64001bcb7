//! One line of play, and the positions along it.

use std::collections::BTreeMap;

use stepladder_ladder::{Board, Colour, Edges, Point, Record};

use crate::terms::Terms;
use crate::{Fault, ReadError, Warning};

/// How the edges of a board are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeBasis {
    /// The file or the user gives them.
    Stated,
    /// The diagram draws none and holds no stepladder source, so it is taken to be a whole board.
    AssumedWhole,
    /// The diagram draws none and holds a stepladder source, so they are taken to be unseen.
    AssumedUnseen,
}

impl EdgeBasis {
    /// What was assumed and why, as a clause; `None` if nothing was.
    pub fn assumption(self) -> Option<&'static str> {
        match self {
            Self::Stated => None,
            Self::AssumedWhole => Some("assumed to be a whole board, as the diagram draws no edges"),
            Self::AssumedUnseen => Some("assumed, as the diagram has a source and draws no edges"),
        }
    }
}

/// One variation of a game from start to end, or a diagram with its numbered moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(crate) record: Record,
    pub(crate) edge_basis: EdgeBasis,
    /// What the file says of the position after so many moves.
    pub(crate) notes: BTreeMap<usize, LineNotes>,
    /// A diagram's marks, which hold at every move.
    pub(crate) marked: Vec<(Point, Colour)>,
    pub(crate) area: Vec<Point>,
    /// How the marked ladder of the starting position was read, if the file is one of our answers.
    pub(crate) terms: Option<Terms>,
    pub(crate) warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineNotes {
    /// Marks on stones and on empty points alike.
    pub(crate) marks: Vec<Point>,
    pub(crate) to_move: Option<Colour>,
    pub(crate) ko: Option<(Colour, Point)>,
}

/// A board, and all that its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The stones and the edges.
    pub board: Board,
    /// Whether the edges are known or assumed.
    pub edge_basis: EdgeBasis,
    /// The number of moves that led here, passes included.
    pub move_number: usize,
    /// Whose turn it is, if the file says or its moves show.
    pub to_move: Option<Colour>,
    /// The side that may not retake a ko at once, and where.
    pub ko: Option<(Colour, Point)>,
    /// The marked stones, row by row.
    pub marked: Vec<Point>,
    /// The target area, row by row: the points drawn as `_`, and any other empty point with a mark.
    pub area: Vec<Point>,
    pub(crate) terms: Option<Terms>,
}

impl Line {
    pub(crate) fn new(record: Record, edge_basis: EdgeBasis) -> Self {
        let (marked, area, warnings) = Default::default();
        Self { record, edge_basis, notes: BTreeMap::new(), marked, area, terms: None, warnings }
    }

    /// The starting board, with any handicap or other opening set-up on it, and the moves.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// What was doubtful in the file.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.replay(self.record.move_count())
    }

    /// The position after `moves` moves and any set-up that precedes the next.
    pub fn after(&self, moves: usize) -> Result<Position, ReadError> {
        let last = self.record.move_count();
        if moves > last {
            return Err(Fault::NoSuch { what: "move", wanted: moves, last }.into());
        }
        Ok(self.replay(moves))
    }

    /// If the line is a problem and its answer, the position that it sets. That is read if the user names no move.
    ///
    /// A problem marks a stone at its start, or else sets up a fight: stones of both colours, which touch or come
    /// with a side to play. The fixed opening stones of some games do neither.
    pub fn problem(&self) -> Option<Position> {
        if self.record.move_count() == 0 {
            return None;
        }
        let start = self.replay(0);
        let (board, is_turn_stated) =
            (&start.board, self.notes.get(&0).is_some_and(|notes| notes.to_move.is_some()));
        let has = |colour| board.stones().any(|stone| stone.1 == colour);
        let touches = |(point, colour): (Point, Colour)| {
            point.neighbours().into_iter().any(|next| board.get(next) == Some(colour.opponent()))
        };
        let is_problem = if start.marked.is_empty() {
            is_turn_stated && has(Colour::Black) && has(Colour::White) || board.stones().any(touches)
        } else {
            // A diagram's marks hold at every move, so they speak of the start only in our own answers, or if their
            // stones are gone.
            self.terms.is_some() || self.marked.is_empty() || self.end().marked.is_empty()
        };
        is_problem.then_some(start)
    }

    pub(crate) fn replay(&self, moves: usize) -> Position {
        let replay = self.record.after(moves);
        let board = replay.board;
        let no_notes = LineNotes::default();
        let notes = self.notes.get(&moves).unwrap_or(&no_notes);
        let standing = self.marked.iter().filter(|&&(point, colour)| board.get(point) == Some(colour));
        let marked = standing.map(|(point, _)| point).chain(&notes.marks);
        let area = self.area.iter().chain(&notes.marks);
        Position {
            edge_basis: self.edge_basis,
            move_number: moves,
            to_move: notes.to_move.or(replay.to_move),
            ko: notes.ko.or(replay.ko),
            marked: row_by_row(marked.filter(|&&point| board.get(point).is_some())),
            area: row_by_row(area.filter(|&&point| board.get(point).is_none())),
            terms: self.terms.filter(|_| moves == 0),
            board,
        }
    }
}

fn row_by_row<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut points: Vec<Point> = points.copied().collect();
    points.sort_unstable_by_key(|point| (point.row, point.col));
    points.dedup();
    points
}

impl Position {
    /// `board` within its own edges, with nothing else said about it.
    pub fn new(board: Board) -> Self {
        Line::new(Record::new(board), EdgeBasis::Stated).end()
    }

    /// The side to play, if this is a problem: a position that was set up with one, and not reached by moves.
    pub fn player(&self) -> Option<Colour> {
        self.terms.map(|terms| terms.first).or(self.to_move).filter(|_| self.move_number == 0)
    }

    /// The same stones within edges that the user has chosen.
    #[must_use]
    pub fn with_edges(self, edges: Edges) -> Self {
        Self { board: self.board.with_edges(edges), edge_basis: EdgeBasis::Stated, ..self }
    }

    /// The rows in `X`, `O` and `.`, with `_` for the target area.
    pub fn rows_with_area(&self) -> Vec<String> {
        let mut rows = self.board.rows();
        let origin = self.board.top_left();
        for point in self.area.iter().filter(|&&point| self.board.contains(point)) {
            let col = (point.col - origin.col) as usize;
            rows[(point.row - origin.row) as usize].replace_range(col..=col, "_");
        }
        rows
    }
}
