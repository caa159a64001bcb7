//! A capture played move by move against the reader.

use super::problem::Framed;
use super::{CaptureError, Effort, Explanation, Proof};
use crate::game::{Move, MoveError};
use crate::{Board, Ladder, Role, Verdict};

/// A game over one chain, in which any legal move may be made and a ko may be retaken at once.
///
/// The attacker wins by capturing. The defender wins once no capture is left at the order that is read, and she has
/// three liberties or has passed. Either side's moves go through [`NetGame::play`].
#[derive(Clone, Debug)]
pub struct NetGame {
    start: Ladder,
    effort: Effort,
    moves: Vec<Move>,
    /// One for the start, and one for each move.
    stages: Vec<Stage>,
}

#[derive(Clone, Debug)]
struct Stage {
    problem: Framed,
    /// `None` once the target is off the board.
    found: Option<Explanation>,
    /// The shortest proof so far. Keeping to it is what makes the attacker finish.
    proof: Option<Proof>,
}

impl Stage {
    fn read(problem: Framed, inherited: Option<&Proof>, effort: &Effort) -> Result<Self, CaptureError> {
        let found = (!problem.liberties().is_empty()).then(|| problem.explain(None, effort)).transpose()?;
        let fresh = found.iter().flat_map(|found| found.proof.iter().chain(&found.answers));
        let proof = fresh.chain(inherited).min_by_key(|proof| proof.length()).cloned();
        Ok(Self { problem, found, proof })
    }
}

impl NetGame {
    /// A game from the position of `start`, in which each position is read with `effort`.
    pub fn new(start: Ladder, effort: &Effort) -> Result<Self, CaptureError> {
        let stages = vec![Stage::read(Framed::of(&start)?, None, effort)?];
        Ok(Self { start, effort: effort.clone(), moves: Vec::new(), stages })
    }

    /// The position before the first move.
    pub fn start(&self) -> &Ladder {
        &self.start
    }

    /// The moves so far. The sides alternate, beginning with the one to move at the start.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The diagram now, grown to hold the moves.
    pub fn board(&self) -> Board {
        let first = self.start.colour(self.start.to_move());
        let turns = self.moves.iter().zip([first, first.opponent()].into_iter().cycle());
        let mut board = self.start.board().clone();
        for (choice, colour) in turns {
            if let Move::At(point) = *choice {
                board = board.extended_to([point]);
                board.play(colour, point).expect("the board was grown to hold it");
            }
        }
        board
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Role {
        self.now().problem.to_move
    }

    /// What becomes of the target from here, with best play.
    pub fn verdict(&self) -> Verdict {
        let unproven = self.explanation().filter(|_| self.now().proof.is_none());
        unproven.map_or(Verdict::Captured, |found| found.capture.verdict)
    }

    /// The reading of this position; `None` once the target is off the board.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.now().found.as_ref()
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Option<Role> {
        let liberties = self.now().problem.liberties().len();
        let is_out = self.moves.last().is_some_and(|&last| liberties > 2 || last == Move::Pass);
        let has_escaped = is_out && self.to_move() == Role::Attacker && self.verdict() == Verdict::Escapes;
        (liberties == 0).then_some(Role::Attacker).or(has_escaped.then_some(Role::Defender))
    }

    /// A move that keeps a proven win, or else the most natural try; `None` if the game is over.
    pub fn hint(&self) -> Option<Move> {
        let (now, found) = (self.now(), self.explanation().filter(|_| self.winner().is_none())?);
        let proven = now.proof.as_ref().filter(|_| self.to_move() == Role::Attacker).map(Proof::point);
        let known = proven.or(found.line.first().copied()).or(found.capture.first_move);
        let is_safe = self.to_move() == Role::Defender && self.verdict() == Verdict::Escapes;
        let tries = now.problem.liberties().into_iter().filter(|_| !is_safe);
        let mut choices = known.into_iter().chain(tries).map(Move::At);
        Some(choices.find(|&choice| now.problem.after(choice).is_ok()).unwrap_or(Move::Pass))
    }

    /// Makes a move for the side whose turn it is.
    pub fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        if self.winner().is_some() {
            return Err(MoveError::Over);
        }
        let now = self.now();
        let inherited = now.proof.as_ref().and_then(|proof| match (self.to_move(), choice) {
            (Role::Attacker, _) => (choice == Move::At(proof.point())).then_some(proof),
            (Role::Defender, Move::At(point)) => proof.answer(point),
            (Role::Defender, Move::Pass) => proof.threat(),
        });
        let next = Stage::read(now.problem.after(choice)?, inherited, &self.effort);
        self.stages.push(next.expect("a legal move leaves the board readable"));
        self.moves.push(choice);
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| self.stages.truncate(self.moves.len() + 1))
    }

    fn now(&self) -> &Stage {
        &self.stages[self.moves.len()]
    }
}
