//! A fight in a region, played move by move against the reader.

use std::borrow::Cow;

use super::patch::{PASS, State};
use super::{LifeError, LifeReader, LifeStudy, Status};
use crate::Role::{self, Attacker, Defender};
use crate::game::{Cost, Duel, Move, MoveError, Outcome, Scope, Suggestion};
use crate::{Board, Budget, Ending, IllegalMove, Ladder, Point, Verdict};

/// A [`Duel`] that is confined to a region, under the simple ko rule and with no ko threats.
///
/// It ends when the targets are captured, or could not be though the defender passed for ever. It also ends when both
/// sides pass with no ko to retake, and is then won by the side that would win if it were played on.
#[derive(Debug)]
pub struct LifeGame {
    start: Ladder,
    study: LifeStudy,
    reader: LifeReader,
    moves: Vec<Move>,
    /// One for the start, and one for each move.
    stages: Vec<Stage>,
}

#[derive(Debug)]
struct Stage {
    state: State,
    board: Board,
    status: Option<Status>,
    hint: Move,
}

impl LifeGame {
    /// A game over the fight of `study`, which was made from `start`. Each position is read with `budget`.
    pub fn new(start: Ladder, study: LifeStudy, budget: &Budget) -> Result<Self, LifeError> {
        let reader = LifeReader::new(&study.fight, budget)?;
        let board = start.board().extended_to(study.fight.region().iter().copied());
        let mut game = Self { start, study, reader, moves: Vec::new(), stages: Vec::new() };
        game.enter(game.reader.start, board);
        Ok(game)
    }

    /// What the fight comes to from here; `None` if the budget ran out.
    pub fn status(&self) -> Option<Status> {
        self.now().status
    }

    fn now(&self) -> &Stage {
        &self.stages[self.moves.len()]
    }

    /// Reads the state after `moves`. While they follow the study's line, so does the hint.
    fn enter(&mut self, state: State, board: Board) {
        let search = &mut self.reader.search;
        search.meter.restart();
        let mut line = self.study.line.iter().copied().map(Move::At);
        let studied =
            self.moves.iter().all(|&choice| line.next() == Some(choice)).then(|| line.next()).flatten();
        let (status, hint) = match studied.filter(|_| self.study.tried.is_none()) {
            Some(hint) if self.moves.is_empty() => (self.study.status, hint),
            Some(hint) => (search.status(state).ok(), hint),
            None => {
                let (status, at) = (search.status(state).ok(), search.natural_move(state).ok().flatten());
                let legal = at.filter(|&at| search.patch.play(&state, at).is_some());
                (status, legal.map_or(Move::Pass, |at| Move::At(search.patch.points[at])))
            }
        };
        self.stages.push(Stage { state, board, status, hint });
    }

    fn after(&self, choice: Move) -> Result<(State, Board), IllegalMove> {
        let (Stage { state, board, .. }, patch) = (self.now(), &self.reader.search.patch);
        let (mut board, mut at) = (board.clone(), PASS);
        if let Move::At(point) = choice {
            let ban = patch.points.get(state.ban.trailing_zeros() as usize).copied();
            board.try_play(self.start.colour(state.mover), point, ban)?;
            at = patch.cell(point).ok_or(IllegalMove::OutsideRegion)?;
        }
        Ok((patch.play(state, at).expect("the board allowed it"), board))
    }
}

impl Duel for LifeGame {
    fn start(&self) -> &Ladder {
        &self.start
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn board(&self) -> Cow<'_, Board> {
        Cow::Borrowed(&self.now().board)
    }

    fn life(&self) -> Option<&LifeStudy> {
        Some(&self.study)
    }

    fn to_move(&self) -> Role {
        self.now().state.mover
    }

    fn scope(&self) -> Scope {
        Scope::Region
    }

    fn outcome(&self) -> Option<Outcome> {
        let Stage { state, status, .. } = self.now();
        let is_left =
            self.moves.ends_with(&[Move::Pass; 2]) && self.stages[self.moves.len() - 2].state.ban == 0;
        let winner = match self.reader.search.patch.life(state) {
            _ if state.targets == 0 => Attacker,
            Some(_) => Defender,
            None => status.filter(|_| is_left)?.favoured(),
        };
        Some(Outcome { winner, ending: if winner == Attacker { Ending::Captured } else { Ending::Free } })
    }

    fn suggestion(&self) -> Option<Suggestion> {
        let Stage { status, hint, .. } = *self.now();
        let verdict = status.map_or(Verdict::Unknown, Status::verdict);
        self.outcome().is_none().then_some(Suggestion {
            choice: hint,
            verdict,
            moves: None,
            is_cut_short: status.is_none(),
        })
    }

    fn forbids(&self, point: Point) -> Option<IllegalMove> {
        self.after(Move::At(point)).err()
    }

    fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::Over);
        }
        let (state, board) = self.after(choice)?;
        self.moves.push(choice);
        self.enter(state, board);
        Ok(())
    }

    fn play_judged(&mut self, choice: Move) -> Result<Cost, MoveError> {
        let verdict = |game: &Self| game.status().map_or(Verdict::Unknown, Status::verdict);
        let (mover, before) = (self.to_move(), verdict(self));
        self.play(choice)?;
        Ok(match Cost::between(mover, before, verdict(self)) {
            // Here a safe group is proven safe against every attack.
            Cost::Fails if before != Verdict::Unknown => Cost::Hopeless,
            cost => cost,
        })
    }

    fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| self.stages.truncate(self.moves.len() + 1))
    }
}
