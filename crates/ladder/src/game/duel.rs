//! What every kind of game against a person has in common.

use std::borrow::Cow;

use super::{Cost, Game, Hint, Move, MoveError, Outcome};
use crate::capture::Order;
use crate::life::LifeStudy;
use crate::{Board, IllegalMove, Ladder, Length, Point, Role, Verdict};

/// Which attacks a game reads. Its verdicts say nothing of any others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Only the ladder, in which lengths are judged too.
    Ladder,
    /// Every capture up to this order. Lengths are not judged.
    Captures(Order),
    /// Every move in a region, to life or death. Lengths are not judged.
    Region,
}

/// A move for the side whose turn it is, and how the game stands before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// A legal move.
    pub choice: Move,
    /// What becomes of the target with best play.
    pub verdict: Verdict,
    /// The length of best play, if that is known.
    pub moves: Option<Length>,
    /// Whether an optimal move was sought, and the budget ran out first.
    pub is_cut_short: bool,
}

/// A game over one chain: a [`Game`] for a ladder, a [`NetGame`](crate::capture::NetGame), or a
/// [`LifeGame`](crate::life::LifeGame).
///
/// Either side's moves go through [`Duel::play`], and the computer plays the [`Duel::suggestion`].
pub trait Duel {
    /// The position before the first move.
    fn start(&self) -> &Ladder;

    /// A stone of each further chain that the attacker may capture instead.
    fn other_targets(&self) -> &[Point] {
        &[]
    }

    /// The reading that the game began with, if it is confined to a region.
    fn life(&self) -> Option<&LifeStudy> {
        None
    }

    /// The moves so far. The sides alternate, beginning with the one to move at the start.
    fn moves(&self) -> &[Move];

    /// The diagram now, grown to hold the moves.
    fn board(&self) -> Cow<'_, Board>;

    /// The position now, if the game is a ladder and no winning capture has been made.
    fn ladder(&self) -> Option<&Ladder> {
        None
    }

    /// Whose turn it is, or would be if the game were not over.
    fn to_move(&self) -> Role;

    /// What has been read of the position now.
    fn scope(&self) -> Scope;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The best move that is known; `None` if the game is over or no move is left.
    fn suggestion(&self) -> Option<Suggestion>;

    /// Why the side whose turn it is may not play at `point`. Nothing is read.
    fn forbids(&self, point: Point) -> Option<IllegalMove>;

    /// Makes a move for the side whose turn it is.
    fn play(&mut self, choice: Move) -> Result<(), MoveError>;

    /// Makes a move and says what it cost, which may take more reading.
    fn play_judged(&mut self, choice: Move) -> Result<Cost, MoveError>;

    /// Takes back the last move and returns it, if there is one.
    fn undo(&mut self) -> Option<Move>;
}

impl Duel for Game {
    fn start(&self) -> &Ladder {
        Game::start(self)
    }

    fn moves(&self) -> &[Move] {
        Game::moves(self)
    }

    fn board(&self) -> Cow<'_, Board> {
        Cow::Borrowed(Game::board(self))
    }

    fn ladder(&self) -> Option<&Ladder> {
        Game::ladder(self)
    }

    fn to_move(&self) -> Role {
        Game::to_move(self)
    }

    fn scope(&self) -> Scope {
        Scope::Ladder
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }

    fn suggestion(&self) -> Option<Suggestion> {
        let Hint { choice, solution } = self.hint()?;
        let (verdict, moves, is_cut_short) = (solution.verdict, solution.moves(), solution.play.is_none());
        Some(Suggestion { choice, verdict, moves, is_cut_short })
    }

    fn forbids(&self, point: Point) -> Option<IllegalMove> {
        self.ladder()?.play(point).err()
    }

    fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        Game::play(self, choice)
    }

    fn play_judged(&mut self, choice: Move) -> Result<Cost, MoveError> {
        let cost = self.cost(choice)?;
        self.play(choice).map(|()| cost)
    }

    fn undo(&mut self) -> Option<Move> {
        Game::undo(self)
    }
}
