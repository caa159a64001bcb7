//! A capture played move by move against the reader.

use std::borrow::Cow;

use super::framed::Framed;
use super::{CaptureError, Effort, Explanation, Fate, Proof};
use crate::game::{Cost, Duel, Move, MoveError, Outcome, Scope, Suggestion};
use crate::{Board, Ending, IllegalMove, Ladder, Point, Role, Verdict};

/// A [`Duel`] in which any legal move may be made. The first move obeys the position's ko ban, and after it a ko may
/// be retaken at once.
///
/// The attacker wins by capturing any target. The defender wins once no capture is left at the order that is read, and
/// each target has three liberties or she has passed.
#[derive(Clone, Debug)]
pub struct NetGame {
    start: Ladder,
    others: Vec<Point>,
    effort: Effort,
    moves: Vec<Move>,
    /// One for the start, and one for each move.
    stages: Vec<Stage>,
}

#[derive(Clone, Debug)]
struct Stage {
    framed: Framed,
    /// `None` once a target is off the board.
    found: Option<Explanation>,
    /// The shortest proof so far. Keeping to it is what makes the attacker finish.
    proof: Option<Proof>,
}

impl Stage {
    fn read(framed: Framed, inherited: Option<&Proof>, effort: &Effort) -> Result<Self, CaptureError> {
        let found = (!framed.liberties().is_empty()).then(|| framed.explain(None, effort)).transpose()?;
        Ok(Self::new(framed, found, inherited))
    }

    fn new(framed: Framed, found: Option<Explanation>, inherited: Option<&Proof>) -> Self {
        let fresh = found.iter().flat_map(|found| found.proof.iter().chain(&found.answers));
        let proof = fresh.chain(inherited).min_by_key(|proof| proof.length()).cloned();
        Self { framed, found, proof }
    }
}

impl NetGame {
    /// A game from the position of `start`, in which each position is read with `effort`.
    pub fn new(start: Ladder, effort: &Effort) -> Result<Self, CaptureError> {
        Self::begin(start, Vec::new(), None, effort)
    }

    /// The same, if the position has been read already and this is what was `found`.
    pub fn from_reading(start: Ladder, found: Explanation, effort: &Effort) -> Result<Self, CaptureError> {
        Self::begin(start, Vec::new(), Some(found), effort)
    }

    /// A game over the targets of `fate`, which starts from its study where that answers the same question.
    pub fn from_fate(fate: Fate, effort: &Effort) -> Result<Self, CaptureError> {
        // A study of a ladder that works stops at that ladder, so it will do only if it confirms the capture.
        let ladder_works = fate.solution.verdict == Verdict::Captured;
        let study = fate.study.filter(|study| study.tried.is_none() && (study.is_settled() || !ladder_works));
        Self::begin(fate.ladder, fate.others, study.map(|study| study.found), effort)
    }

    fn begin(
        start: Ladder,
        others: Vec<Point>,
        found: Option<Explanation>,
        effort: &Effort,
    ) -> Result<Self, CaptureError> {
        let framed = Framed::of(&start, &others)?;
        let stage = if found.is_some() {
            Stage::new(framed, found, None)
        } else {
            Stage::read(framed, None, effort)?
        };
        Ok(Self { start, others, effort: effort.clone(), moves: Vec::new(), stages: vec![stage] })
    }

    /// What becomes of the target from here, with best play.
    pub fn verdict(&self) -> Verdict {
        let unproven = self.explanation().filter(|_| self.now().proof.is_none());
        unproven.map_or(Verdict::Captured, |found| found.capture.verdict)
    }

    /// The reading of this position; `None` once a target is off the board.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.now().found.as_ref()
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Option<Role> {
        let liberties = self.now().framed.liberties().len();
        let is_out = self.moves.last().is_some_and(|&last| liberties > 2 || last == Move::Pass);
        let has_escaped = is_out && self.to_move() == Role::Attacker && self.verdict() == Verdict::Escapes;
        (liberties == 0).then_some(Role::Attacker).or(has_escaped.then_some(Role::Defender))
    }

    /// A move that keeps a proven win, or else the most natural try; `None` if the game is over.
    pub fn hint(&self) -> Option<Move> {
        let (now, found) = (self.now(), self.explanation().filter(|_| self.winner().is_none())?);
        let proven = now.proof.as_ref().filter(|_| self.to_move() == Role::Attacker).map(Proof::point);
        let known = proven.or(found.first_move());
        let is_safe = self.to_move() == Role::Defender && self.verdict() == Verdict::Escapes;
        let tries = now.framed.liberties().into_iter().filter(|_| !is_safe);
        let mut choices = known.into_iter().chain(tries).map(Move::At);
        Some(choices.find(|&choice| now.framed.after(choice).is_ok()).unwrap_or(Move::Pass))
    }

    fn now(&self) -> &Stage {
        &self.stages[self.moves.len()]
    }
}

impl Duel for NetGame {
    fn start(&self) -> &Ladder {
        &self.start
    }

    fn other_targets(&self) -> &[Point] {
        &self.others
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn board(&self) -> Cow<'_, Board> {
        let first = self.start.colour(self.start.to_move());
        let turns = self.moves.iter().zip([first, first.opponent()].into_iter().cycle());
        let mut board = self.start.board().clone();
        for (choice, colour) in turns {
            if let Move::At(point) = *choice {
                board = board.extended_to([point]);
                board.play(colour, point).expect("the board was grown to hold it");
            }
        }
        Cow::Owned(board)
    }

    fn to_move(&self) -> Role {
        self.now().framed.to_move
    }

    fn scope(&self) -> Scope {
        Scope::Captures(self.explanation().map_or(self.effort.order, |found| found.order))
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner()?;
        Some(Outcome {
            winner,
            ending: if winner == Role::Attacker { Ending::Captured } else { Ending::Free },
        })
    }

    fn suggestion(&self) -> Option<Suggestion> {
        Some(Suggestion { choice: self.hint()?, verdict: self.verdict(), moves: None, is_cut_short: false })
    }

    fn forbids(&self, point: Point) -> Option<IllegalMove> {
        self.now().framed.after(Move::At(point)).err()
    }

    fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        if self.winner().is_some() {
            return Err(MoveError::Over);
        }
        let now = self.now();
        let inherited = now.proof.as_ref().and_then(|proof| match (self.to_move(), choice) {
            (Role::Attacker, _) => (choice == Move::At(proof.point())).then_some(proof),
            (Role::Defender, Move::At(point)) => proof.answer(point),
            (Role::Defender, Move::Pass) => proof.threat(),
        });
        let next = Stage::read(now.framed.after(choice)?, inherited, &self.effort);
        self.stages.push(next.expect("a legal move leaves the board readable"));
        self.moves.push(choice);
        Ok(())
    }

    fn play_judged(&mut self, choice: Move) -> Result<Cost, MoveError> {
        let (mover, before) = (self.to_move(), self.verdict());
        self.play(choice)?;
        Ok(Cost::between(mover, before, self.verdict()))
    }

    fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| self.stages.truncate(self.moves.len() + 1))
    }
}
