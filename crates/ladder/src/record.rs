//! One line of play from a game record.

use crate::{Board, BoardError, Colour, Point};

/// One thing that a game record does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move, carried out as by [`Board::play`].
    Play(Colour, Point),
    /// A pass. It counts as a move.
    Pass(Colour),
    /// A point is filled or cleared. Nothing is captured, and it is no move.
    Set(Point, Option<Colour>),
}

/// A starting board and what was done to it. Every action is known to be on the board.
///
/// ```
/// use stepladder_ladder::{Action, Board, Colour, Point, Record};
///
/// let mut record = Record::new(Board::from_rows(["OX.", "..."])?);
/// record.push(Action::Play(Colour::Black, Point::new(0, 1)))?;
/// assert_eq!(record.after(1).board.rows(), [".X.", "X.."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Board,
    actions: Vec<Action>,
}

/// The state of a game after some of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The stones.
    pub board: Board,
    /// The side that may not retake a ko at once, and where.
    pub ko: Option<(Colour, Point)>,
    /// Who makes the next move of the record, or else the opponent of whoever made the last.
    pub to_move: Option<Colour>,
}

impl Record {
    /// A game that begins at `start`, with no moves yet.
    pub fn new(start: Board) -> Self {
        Self { start, actions: Vec::new() }
    }

    /// Adds an action at the end.
    pub fn push(&mut self, action: Action) -> Result<(), BoardError> {
        if let Action::Play(_, point) | Action::Set(point, _) = action
            && !self.start.contains(point)
        {
            return Err(BoardError::OffBoard(point));
        }
        self.actions.push(action);
        Ok(())
    }

    /// The board before any action.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The number of moves, passes included.
    pub fn move_count(&self) -> usize {
        self.actions.iter().filter(|action| !matches!(action, Action::Set(..))).count()
    }

    /// The game after `moves` moves and any set-up that precedes the next; the end, if it is shorter.
    pub fn after(&self, moves: usize) -> Replay {
        let mut replay = Replay { board: self.start.clone(), ko: None, to_move: None };
        let mut left = moves;
        for &action in &self.actions {
            let (colour, point) = match action {
                Action::Play(colour, point) => (colour, Some(point)),
                Action::Pass(colour) => (colour, None),
                Action::Set(point, stone) => {
                    replay.board.set(point, stone).expect("checked by push");
                    replay.ko = None;
                    continue;
                }
            };
            if left == 0 {
                replay.to_move = Some(colour);
                break;
            }
            left -= 1;
            let ko = point.and_then(|point| replay.board.play(colour, point).expect("checked by push").ko);
            replay.ko = ko.map(|point| (colour.opponent(), point));
            replay.to_move = Some(colour.opponent());
        }
        replay
    }
}
