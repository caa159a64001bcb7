//! A ladder played move by move against optimal play, and the [`Duel`] that it shares with other games.
//!
//! ```
//! use stepladder_ladder::game::{Cost, Game, Move};
//! use stepladder_ladder::{Board, Budget, Ladder, Point, Role};
//!
//! let board = Board::from_rows([".......", "..X....", ".XO....", "..XX...", "......."])?;
//! let mut game = Game::new(Ladder::go(board, Point::new(2, 2), Role::Defender)?, &Budget::default());
//! game.play(game.hint().expect("the game is on").choice)?;
//!
//! let wrong_side = Move::At(Point::new(3, 1));
//! assert_eq!(game.cost(wrong_side)?, Cost::ThrewAwayWin);
//! game.play(wrong_side)?;
//! game.play(game.hint().expect("the game is on").choice)?;
//! assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(Role::Defender));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod duel;

use std::cmp::Ordering;

pub use self::duel::{Duel, Scope, Suggestion};
use crate::{Board, Budget, Ending, IllegalMove, Ladder, Length, Point, Role, Solution, Turn, Verdict};

/// How far beyond an unseen edge of the starting diagram a move may be.
pub(crate) const MAX_REACH: u32 = 64;

/// One player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    At(Point),
    /// No stone. Go allows it, and the Stepladder Game does not.
    Pass,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It is too far outside the diagram.
    #[error("that is more than {MAX_REACH} points outside the diagram")]
    TooFar,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

/// How a move compares with optimal play, for the player who makes it.
///
/// A [`Game`] gives those up to `Unknown`. A game that judges no lengths gives `ThrewAwayWin` and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cost {
    /// No move is better.
    Optimal,
    /// It still wins, but takes this many moves more.
    Slower(Length),
    /// It loses as every move does, but this many moves sooner.
    Sooner(Length),
    /// It loses, where another move wins.
    ThrewAwayWin,
    /// It makes play endless, where another move wins.
    AllowedEndless,
    /// It loses, where another move makes play endless.
    ThrewAwayEndless,
    /// The budget ran out.
    Unknown,
    /// It wins.
    Works,
    /// It comes to a ko, and no move is known to win.
    Ko,
    /// It comes to a ko, where another move wins.
    AllowedKo,
    /// It loses, where another move comes to a ko.
    ThrewAwayKo,
    /// It loses, and no move is known to do better.
    Fails,
    /// It loses, as every move is proven to.
    Hopeless,
    /// The budget ran out before it was known who wins after it.
    Unsettled,
}

impl Cost {
    /// That of a move by `mover` which turns one verdict into another, where lengths are not judged.
    pub(crate) fn between(mover: Role, before: Verdict, after: Verdict) -> Self {
        let could_win = before == mover.win();
        match (before, after) {
            (_, Verdict::Unknown) => Self::Unsettled,
            (_, after) if after == mover.win() => Self::Works,
            (_, Verdict::Endless) if could_win => Self::AllowedKo,
            (_, Verdict::Endless) => Self::Ko,
            _ if could_win => Self::ThrewAwayWin,
            (Verdict::Endless, _) => Self::ThrewAwayKo,
            // A capture is proven against every defence, but an escape only against the attacks that were read.
            (Verdict::Captured, _) => Self::Hopeless,
            _ => Self::Fails,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won.
    pub winner: Role,
    /// How. After [`Ending::RunsOff`], the winner is the side that wins at the unseen edge.
    pub ending: Ending,
}

/// A move for the side whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A legal move. It is optimal if `solution.play` is known, and otherwise the best that the budget could find.
    pub choice: Move,
    /// The reading of the position before it.
    pub solution: Solution,
}

/// A game in progress. Either side's moves go through [`Game::play`]; a perfect opponent plays the [`Game::hint`].
///
/// A ladder of Go ends when the target is captured or no atari is left. The Stepladder Game is played by its literal
/// rules, until the ring or the inner black squares are caught. Either ends once the ladder has left the diagram
/// for good across an unseen edge. Endless play does not end.
#[derive(Clone, Debug)]
pub struct Game {
    start: Ladder,
    budget: Budget,
    moves: Vec<Move>,
    /// Earlier positions are replayed when they are wanted, since a long ladder needs a large board.
    now: Turn,
}

impl Game {
    /// A game from `start`, in which each reading gets the whole of `budget`.
    pub fn new(start: Ladder, budget: &Budget) -> Self {
        Self { now: Turn::Continues(start.clone()), start, budget: budget.clone(), moves: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Ladder {
        &self.start
    }

    /// The moves so far. The sides alternate, beginning with the one to move at the start.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The stones now.
    pub fn board(&self) -> &Board {
        match &self.now {
            Turn::Continues(ladder) => ladder.board(),
            Turn::Won(board) => board,
        }
    }

    /// The position now; `None` after a winning capture.
    pub fn ladder(&self) -> Option<&Ladder> {
        if let Turn::Continues(ladder) = &self.now { Some(ladder) } else { None }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Role {
        let first = self.start.to_move();
        if self.moves.len().is_multiple_of(2) { first } else { first.opponent() }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let Some(ladder) = self.ladder() else {
            let winner = self.to_move().opponent();
            let ending = if winner == Role::Attacker { Ending::Captured } else { Ending::InnerCaught };
            return Some(Outcome { winner, ending });
        };
        let escaped = ladder.escape().map(|ending| Outcome { winner: Role::Defender, ending });
        escaped.or_else(|| Some(Outcome { winner: self.winner_far_away(ladder)?, ending: Ending::RunsOff }))
    }

    /// Makes a move for the side whose turn it is.
    pub fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        self.now = self.try_move(choice)?.1;
        self.moves.push(choice);
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.now = self.moves.iter().fold(Turn::Continues(self.start.clone()), |turn, &choice| match turn {
            Turn::Continues(ladder) => after(&ladder, choice).expect("it was legal the first time"),
            won => won,
        });
        Some(last)
    }

    /// What a move would cost the side whose turn it is. It is not played.
    pub fn cost(&self, choice: Move) -> Result<Cost, MoveError> {
        let (ladder, turn) = self.try_move(choice)?;
        let Turn::Continues(next) = turn else { return Ok(Cost::Optimal) };
        let (best, actual) = (ladder.solve(&self.budget), next.solve(&self.budget));
        let values = [&best, &actual].map(|solution| value_for(ladder.to_move(), solution.verdict));
        let lengths = best.moves().zip(actual.moves().map(|moves| moves.plus(1)));
        let [Some(could), Some(does)] = values else { return Ok(Cost::Unknown) };
        Ok(match (could, does, lengths) {
            (Ordering::Greater, Ordering::Less, _) => Cost::ThrewAwayWin,
            (Ordering::Greater, Ordering::Equal, _) => Cost::AllowedEndless,
            (Ordering::Equal, Ordering::Less, _) => Cost::ThrewAwayEndless,
            (Ordering::Greater, _, Some((best, actual))) if actual > best => Cost::Slower(gap(actual, best)),
            (Ordering::Less, Ordering::Less, Some((best, actual))) if actual < best => {
                Cost::Sooner(gap(best, actual))
            }
            (Ordering::Greater, _, None) | (Ordering::Less, Ordering::Less, None) => Cost::Unknown,
            _ => Cost::Optimal,
        })
    }

    /// The move that a perfect player makes now; `None` if the game is over, or no square is left to colour.
    pub fn hint(&self) -> Option<Hint> {
        let ladder = self.ladder().filter(|_| self.outcome().is_none())?;
        let solution = ladder.solve(&self.budget);
        let point = match &solution.play {
            Some(play) => play.line.first().copied(),
            None => self.likeliest_move(ladder),
        };
        let choice = point.or_else(|| ladder.finishing_move()).map(Move::At);
        let choice = choice.or_else(|| ladder.pass().is_ok().then_some(Move::Pass));
        Some(Hint { choice: choice.or_else(|| self.likeliest_move(ladder).map(Move::At))?, solution })
    }

    fn try_move(&self, choice: Move) -> Result<(&Ladder, Turn), MoveError> {
        let ladder = self.ladder().filter(|_| self.outcome().is_none()).ok_or(MoveError::Over)?;
        if let Move::At(point) = choice
            && ladder.board().reaches(point)
            && self.distance_outside(point) > MAX_REACH
        {
            return Err(MoveError::TooFar);
        }
        Ok((ladder, after(ladder, choice)?))
    }

    fn distance_outside(&self, point: Point) -> u32 {
        let (first, last) = (self.start.board().top_left(), self.start.board().bottom_right());
        let cols = point.col.abs_diff(point.col.clamp(first.col, last.col));
        cols.max(point.row.abs_diff(point.row.clamp(first.row, last.row)))
    }

    /// Who wins, if both sides have just played outside the diagram and the ladder is not coming back.
    fn winner_far_away(&self, ladder: &Ladder) -> Option<Role> {
        let is_outside = |point: &Point| self.distance_outside(*point) > 0;
        let [Move::At(one), Move::At(other)] = self.moves.last_chunk()? else { return None };
        let solution = (is_outside(one) && is_outside(other)).then(|| ladder.solve(&self.budget))?;
        let play = solution.play.filter(|play| play.moves == Some(Length::Many))?;
        let winner = if solution.verdict == Verdict::Captured { Role::Attacker } else { Role::Defender };
        play.line.iter().all(is_outside).then_some(winner)
    }

    /// When optimal play is beyond the budget: the atari, extension or capture with the best verdict.
    fn likeliest_move(&self, ladder: &Ladder) -> Option<Point> {
        let rated = ladder.moves().map(|(point, turn)| match turn {
            Turn::Won(_) => (Ordering::Greater, point),
            Turn::Continues(next) => {
                (value_for(ladder.to_move(), next.verdict(&self.budget)).unwrap_or(Ordering::Equal), point)
            }
        });
        rated.max().map(|(_, point)| point)
    }
}

fn after(ladder: &Ladder, choice: Move) -> Result<Turn, IllegalMove> {
    match choice {
        Move::At(point) => ladder.play(point),
        Move::Pass => ladder.pass().map(Turn::Continues),
    }
}

/// Whether a verdict is better for `player` than endless play, or worse.
fn value_for(player: Role, verdict: Verdict) -> Option<Ordering> {
    let (wins, loses) = (verdict == player.win(), verdict == player.opponent().win());
    (verdict != Verdict::Unknown).then(|| wins.cmp(&loses))
}

fn gap(longer: Length, shorter: Length) -> Length {
    match (longer, shorter) {
        (Length::Moves(longer), Length::Moves(shorter)) => Length::Moves(longer - shorter),
        _ => Length::Many,
    }
}
