//! A problem set for a person: what they are asked to do, and its answer.

use stepladder_io::Position;
use stepladder_ladder::capture::{Fate, LifeNote};
use stepladder_ladder::life::{Need, Survival};
use stepladder_ladder::proofread::{self, Outcome, Remarks};
use stepladder_ladder::{Budget, Colour, Point, Role, Verdict};
use stepladder_report::picture::all_target_stones;

use super::attempt::is_mere_escape;
use super::book::Book;
use super::book::Entry;
use super::chain::Asking;
use super::{Depth, SolveQuestion, solve};
use crate::Refusal;
use crate::target::{Choice, Mover, Rules};

/// A book's problem has no more right first moves than this.
const MOST_RIGHT_MOVES: usize = 4;
/// So many of a book's wrong first moves are tried on an aim.
const MOST_WRONG_MOVES: usize = 3;

/// What the side to play is asked to do. It is all that is needed to judge a move.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    /// The stones to capture or to save.
    pub(crate) stones: Vec<Point>,
    /// How many of them the attacker must capture.
    pub(crate) need: Need,
    /// The points that the answer was read in, if it is life and death.
    pub(crate) region: Vec<Point>,
    /// What the best move comes to.
    pub(crate) best: Outcome,
    /// The answer, with the defence that was read as the likeliest.
    pub(crate) line: Vec<Point>,
}

impl Task {
    /// `None` unless the side to move gains by a move.
    fn of(fate: &Fate) -> Option<Self> {
        let (life, first) = (fate.life.as_ref(), *fate.good_moves().first()?);
        let line =
            fate.lines().map(|(line, _)| line).or(fate.solution.play.as_ref().map(|play| &play.line[..]));
        Some(Self {
            stones: all_target_stones(&fate.ladder, &fate.targets()),
            need: life.map_or(Need::Any, |life| life.fight.need()),
            region: life.map_or(Vec::new(), |life| life.fight.region().to_vec()),
            best: outcome(fate)?,
            line: line.filter(|line| !line.is_empty()).map_or(vec![first], <[Point]>::to_vec),
        })
    }

    /// Reads its stones in `position`, perhaps after a move by `player`; `None` if none of them is left.
    pub(super) fn read(
        &self,
        position: &Position,
        player: Colour,
        tried: Option<Point>,
        budget: &Budget,
    ) -> Result<Option<Fate>, Refusal> {
        let Some((&first, others)) = self.stones.split_first() else { return Ok(None) };
        let choice = Choice { to_move: Some(Mover::Colour(player)), ..Choice::default() };
        let ladder = choice.in_go(position, first)?;
        // To get away is to be out of reach of nets, while any capture will do.
        let reads_life = !self.region.is_empty() || ladder.to_move() == Role::Attacker;
        let asking = Asking { depth: Depth::Usual, tried, area: None, reads_life, is_problem: true, budget };
        match self.need {
            Need::All => asking.group(ladder, &self.stones, &self.region),
            Need::Any => asking.of(ladder, others),
        }
        .map(Some)
    }

    /// What a [reading](Self::read) comes to. Where life and death was asked and could not be read, a net that is
    /// missing settles nothing, and nor does the attacker win by one that takes a part of a group.
    pub(super) fn outcome(&self, fate: &Fate) -> Option<Outcome> {
        let is_unread = matches!(fate.life_note, Some(LifeNote::NotEnclosed | LifeNote::CutShort));
        let is_whole = all_target_stones(&fate.ladder, &fate.others).len() >= self.stones.len();
        let is_captured =
            fate.verdict() == Verdict::Captured && (is_whole || fate.ladder.to_move() == Role::Defender);
        let is_about_life =
            fate.life.is_some() || self.need == Need::Any && (self.region.is_empty() || !is_unread);
        outcome(fate).filter(|_| is_about_life || is_captured)
    }
}

/// What a reading comes to for the side that moves first in it.
fn outcome(fate: &Fate) -> Option<Outcome> {
    let survival = fate.life.as_ref().and_then(|life| life.survival);
    Some(match fate.verdict() {
        Verdict::Unknown => return None,
        _ if fate.is_ko() => Outcome::Ko,
        verdict if verdict != fate.ladder.to_move().win() => Outcome::Lost,
        _ if matches!(survival, Some(Survival::Seki | Survival::Kos)) => Outcome::Seki,
        _ => Outcome::Won,
    })
}

/// Sets `position` as a problem for `player`. The aim is the one that `solve` chooses, unless the first moves of `book`
/// speak against that. It is then the one that `proofread` finds in the book's lines. `None` if neither is proven.
pub(crate) fn pose(
    position: &Position,
    player: Colour,
    depth: Depth,
    book: &Book,
    budget: &Budget,
) -> Result<Option<(Task, Fate)>, Refusal> {
    let choice = Choice { to_move: Some(Mover::Colour(player)), rules: Some(Rules::Go), ..Choice::default() };
    let answer = solve(position, &SolveQuestion { choice, depth, ..SolveQuestion::default() }, budget)?;
    let fitting = |fate: Fate| {
        let task = Task::of(&fate)?;
        // An attempt with this move would fail, since the book overrules an escape. So it can't be the answer.
        if is_mere_escape(&fate) && matches!(book.entry(&task.line[..1]), Entry::Wrong(_)) {
            return None;
        }
        let works = |first: &Point| {
            let tried = || task.read(position, player, Some(*first), budget).ok().flatten();
            fate.good_moves().contains(first)
                || tried().is_some_and(|tried| task.outcome(&tried) >= Some(task.best))
        };
        let (right, wrong) = book.first_moves();
        let wrong = &wrong[..wrong.len().min(MOST_WRONG_MOVES)];
        // With no marks, an aim that most moves achieve is hardly what the author meant.
        let is_the_point = || {
            fate.good_moves().len() <= MOST_RIGHT_MOVES
                && 2 * wrong.iter().filter(|it| works(it)).count() <= wrong.len()
        };
        let fits =
            right.is_empty() || right.iter().any(works) && (!position.marked.is_empty() || is_the_point());
        fits.then_some((task, fate))
    };
    let is_solved = !answer.moves_to_play().is_empty();
    let solved = answer.fate.filter(|_| is_solved).and_then(fitting);
    Ok(solved.or_else(|| by_book(position, player, book, budget).and_then(fitting)))
}

/// The reading of the aim that the book's own lines bear out.
fn by_book(position: &Position, player: Colour, book: &Book, budget: &Budget) -> Option<Fate> {
    let problem = book.tree(proofread::Problem {
        board: position.board.clone(),
        player,
        ko: position.ko.filter(|ko| ko.0 == player).map(|ko| ko.1),
        marked: position.marked.clone(),
        remarks: Remarks::default(),
        moves: Vec::new(),
    });
    let aim = problem.aim(&Depth::Usual.life_budget(budget)?).ok()?;
    let task =
        Task { stones: aim.stones, need: aim.need, region: Vec::new(), best: Outcome::Won, line: Vec::new() };
    task.read(position, player, None, budget).ok()?.map(Fate::preferring_short_net)
}
