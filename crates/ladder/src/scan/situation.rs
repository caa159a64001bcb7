//! A position of a game, which is its stones and its ko ban together.

use crate::{Action, Board, Ladder, Played, Point, Role};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Situation {
    pub(crate) board: Board,
    /// Where the last move took a ko, which may not be retaken at once.
    pub(crate) ko: Option<Point>,
}

impl Situation {
    pub(crate) fn new(start: &Board) -> Self {
        Self { board: start.clone(), ko: None }
    }

    /// Carries out an action of the record, and says what it did if it was a move on the board.
    pub(crate) fn apply(&mut self, action: Action) -> Option<Played> {
        let played = match action {
            Action::Play(colour, point) => self.board.play(colour, point).map(Some),
            Action::Set(point, stone) => self.board.set(point, stone).map(|()| None),
            Action::Pass(_) => Ok(None),
        };
        let played = played.expect("a record's actions are on its board");
        self.ko = played.as_ref().and_then(|played| played.ko);
        played
    }

    /// The question about one chain, with the ban. It is `None` if the target is gone, or some chain has no liberty.
    pub(crate) fn ladder(&self, target: Point, to_move: Role) -> Option<Ladder> {
        let ladder = Ladder::go(self.board.clone(), target, to_move).ok()?;
        self.ko.into_iter().try_fold(ladder, Ladder::with_ko_point).ok()
    }
}
