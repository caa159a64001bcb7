//! What a scan reports, and the full reading that stands behind each report.

use std::fmt;

use super::history::History;
use super::walk::Positions;
use super::{Scanner, Unread};
use crate::{Action, Colour, Ladder, Length, Point, Role, Solution, Verdict};

/// The sorts of thing that a scan finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// A ladder was played out, and the game shows a reason for it, so nobody is blamed.
    Played,
    /// The defender ran on in a ladder that captures.
    Doomed,
    /// The attacker chased on in a ladder that fails.
    Broken,
    /// A distant move of the defender broke a long ladder.
    Breaker,
    /// A distant move of the attacker made a long ladder work.
    Maker,
}

impl FindingKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Played, Self::Doomed, Self::Broken, Self::Breaker, Self::Maker];

    /// `played`, `doomed`, `broken`, `breaker` or `maker`.
    pub const fn name(self) -> &'static str {
        ["played", "doomed", "broken", "breaker", "maker"][self as usize]
    }

    /// The kind with this [name](FindingKind::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether it is about a run of ataris in the game, and not about one distant move.
    pub const fn is_chase(self) -> bool {
        matches!(self, Self::Played | Self::Doomed | Self::Broken)
    }
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A stone that was played in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameMove {
    /// Counted from 1, passes included.
    pub number: usize,
    /// Who played it.
    pub colour: Colour,
    /// Where.
    pub point: Point,
}

/// One move of a game that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What happened.
    pub kind: FindingKind,
    /// The first move of a chase, the first mistake in it, or the distant move.
    pub played: GameMove,
    /// For a chase, the moves that were played from this one on. Otherwise, the moves that the ladder takes
    /// when it works.
    pub length: Length,
    /// The move that ended the chase, or that turned to the chain after a distant move.
    pub sequel: Option<GameMove>,
    /// The ko that the player could not retake in place of the move. [`Finding::before`] holds it only if it is that
    /// player's turn in the ladder.
    pub banned: Option<Point>,
    /// The ladder just before the move.
    pub before: Ladder,
    /// The ladder just after the move.
    pub after: Ladder,
    /// The solution of [`Finding::ladder`].
    pub solution: Solution,
}

impl Finding {
    /// A stone of the chain.
    pub fn target(&self) -> Point {
        self.before.target()
    }

    /// The ladder that shows the finding best: as it stood before a chase, or as a distant move left it.
    pub fn ladder(&self) -> &Ladder {
        if self.kind.is_chase() { &self.before } else { &self.after }
    }

    /// The number of moves that lead to [`Finding::ladder`].
    pub fn position(&self) -> usize {
        self.played.number - usize::from(self.kind.is_chase())
    }

    /// The moves that would have won the ladder soonest, in place of a mistake that lost it.
    /// It is empty if the ladder was lost already, or the move was no mistake.
    pub fn better(&self) -> &[Point] {
        match (self.kind, self.solution.verdict, &self.solution.play) {
            (FindingKind::Doomed, Verdict::Escapes, Some(play))
            | (FindingKind::Broken, Verdict::Captured, Some(play)) => &play.best,
            _ => &[],
        }
    }
}

/// A finding that has yet to be read in full.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) kind: FindingKind,
    pub(super) move_number: usize,
    pub(super) last_move: usize,
    /// How many moves of a chase were played from this one on.
    pub(super) moves: u32,
    pub(super) target: Point,
}

impl Sighting {
    pub(super) fn follow(
        self,
        positions: &mut Positions,
        history: &History,
        scanner: &Scanner,
    ) -> Result<Option<Finding>, Unread> {
        let Self { mut kind, move_number, last_move, moves, target } = self;
        let played = history.stone(move_number);
        let sequel = (last_move > move_number).then(|| history.stone(last_move));
        let mut now = positions.before(move_number).clone();
        let to_move = Role::first_with(now.board.chain_until(target, 2).ok_or(Unread)?.liberties.len());
        let solve = |ladder: &Ladder| {
            let solution = ladder.solve(&scanner.budget);
            (solution.play.is_some() && solution.depends_on_ko.is_some()).then_some(solution).ok_or(Unread)
        };
        let before = now.ladder(target, to_move).ok_or(Unread)?;
        let banned = now.ko.filter(|&ko| now.board.is_retake(played.colour, ko));
        now.apply(Action::Play(played.colour, played.point));
        if now.board.get(target).is_none() {
            return Ok(None);
        }
        let next = if kind.is_chase() { to_move.opponent() } else { to_move };
        let after = now.ladder(target, next).ok_or(Unread)?;
        let (was, now) = (solve(&before)?, solve(&after)?);
        let hangs_on_ko = [&was, &now].iter().any(|solution| solution.depends_on_ko == Some(true));

        let (length, solution) = if kind.is_chase() {
            // Whoever plays on for a ko may have the threats to win it.
            kind = if hangs_on_ko { FindingKind::Played } else { kind };
            (Length::Moves(moves), was)
        } else {
            let working = if kind == FindingKind::Breaker { &was } else { &now };
            match working.moves() {
                Some(length) if length >= Length::Moves(scanner.min_length) && !hangs_on_ko => (length, now),
                _ => return Ok(None),
            }
        };
        Ok(Some(Finding { kind, played, length, sequel, banned, before, after, solution }))
    }
}
