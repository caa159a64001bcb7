//! What each move of a game did, so that a move can be judged by its neighbours in time.

use std::ops::RangeInclusive;

use super::situation::Situation;
use crate::{Action, Board, Colour, GameMove, Point};

/// One move, which may be a pass.
pub(crate) struct PastMove {
    pub(crate) colour: Colour,
    pub(crate) point: Option<Point>,
    pub(crate) captured: Vec<Point>,
    took_ko: bool,
}

pub(crate) struct History {
    /// The position so far.
    pub(crate) now: Situation,
    moves: Vec<PastMove>,
    unknown: Vec<usize>,
}

impl History {
    pub(crate) fn new(start: &Board) -> Self {
        Self { now: Situation::new(start), moves: Vec::new(), unknown: Vec::new() }
    }

    pub(crate) fn apply(&mut self, action: Action) {
        let played = self.now.apply(action);
        let (colour, point) = match action {
            Action::Play(colour, point) => (colour, Some(point)),
            Action::Pass(colour) => (colour, None),
            Action::Set(..) => return,
        };
        let captured = played.map_or(Vec::new(), |played| played.captured);
        self.moves.push(PastMove { colour, point, captured, took_ko: self.now.ko.is_some() });
    }

    /// The number of the latest move.
    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    /// The move with this number, counted from 1.
    pub(crate) fn get(&self, number: usize) -> &PastMove {
        &self.moves[number - 1]
    }

    /// The moves with these numbers, as far as the game has them.
    pub(crate) fn during(&self, numbers: RangeInclusive<usize>) -> &[PastMove] {
        let end = self.moves.len().min(*numbers.end());
        &self.moves[numbers.start().saturating_sub(1).min(end)..end]
    }

    /// How many stones `colour` took in the moves with these numbers.
    pub(crate) fn captures(&self, colour: Colour, numbers: RangeInclusive<usize>) -> usize {
        let moves = self.during(numbers).iter().filter(|played| played.colour == colour);
        moves.map(|played| played.captured.len()).sum()
    }

    /// Whether one of the moves with these numbers took a ko.
    pub(crate) fn has_ko(&self, numbers: RangeInclusive<usize>) -> bool {
        self.during(numbers).iter().any(|played| played.took_ko)
    }

    /// The move with this number, which is no pass.
    pub(crate) fn stone(&self, number: usize) -> GameMove {
        let played = self.get(number);
        GameMove { number, colour: played.colour, point: played.point.expect("a pass is never looked into") }
    }

    /// Notes that a ladder of the present position could not be read.
    pub(crate) fn note_unknown(&mut self) {
        if self.unknown.last() != Some(&self.moves.len()) {
            self.unknown.push(self.moves.len());
        }
    }

    /// The moves after which some ladder could not be read.
    pub(crate) fn unknown(&self) -> &[usize] {
        &self.unknown
    }
}
