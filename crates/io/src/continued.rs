//! A line that a program plays on from a position.

use stepladder_ladder::{Action, Colour, IllegalMove, Point, Record};

use crate::{Line, Notation};

/// A move that a program gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenMove {
    /// Who makes it. By default it is the side to move, or Black if that is not known.
    pub player: Option<Colour>,
    /// Where, unless it is a pass.
    pub point: Option<Point>,
}

/// A move that can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} at {name}: {cause}")]
pub struct MoveError {
    number: usize,
    name: String,
    cause: IllegalMove,
}

impl Line {
    /// This line as far as its move `kept`, and then `moves`. Each must be on an empty point. As in a game record, a
    /// ko may be retaken, and a suicide is removed.
    pub fn continued(&self, kept: usize, moves: &[GivenMove]) -> Result<Self, MoveError> {
        let mut record = Record::new(self.record.start().clone());
        let mut played = 0;
        for &action in self.record.actions() {
            played += usize::from(!matches!(action, Action::Set(..)));
            if played > kept {
                break;
            }
            record.push(action).expect("it comes from a record on the same board");
        }
        let start = self.replay(kept);
        let (mut board, mut turn) = (start.board, start.to_move.unwrap_or(Colour::Black));
        for (number, &GivenMove { player, point }) in (kept + 1..).zip(moves) {
            let colour = player.unwrap_or(turn);
            if let Some(point) = point {
                let placed = match board.get(point) {
                    Some(_) => Err(IllegalMove::Occupied),
                    None => board.play(colour, point).map_err(|_| IllegalMove::OffBoard),
                };
                placed.map_err(|cause| MoveError {
                    number,
                    name: Notation::of(&board).name(point),
                    cause,
                })?;
            }
            let action = point.map_or(Action::Pass(colour), |point| Action::Play(colour, point));
            record.push(action).expect("the board has taken it");
            turn = colour.opponent();
        }
        let mut notes = self.notes.clone();
        notes.retain(|&after, _| after <= kept);
        Ok(Self { record, notes, ..self.clone() })
    }

    /// The same line, at whose start `banned` may not retake a ko at `point`.
    #[must_use]
    pub fn with_ko(mut self, banned: Colour, point: Point) -> Self {
        self.notes.entry(0).or_default().ko = Some((banned, point));
        self
    }
}
