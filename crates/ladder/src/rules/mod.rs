//! The rules, written for plainness: what is legal, what it captures, and which moves belong to a ladder.
//!
//! Everything else asks here, but for the two tuned searches, whose own move generators are tested against these.

mod chain;
mod exchange;
mod moves;
mod visited;

pub use chain::Chain;
pub(crate) use chain::{Traceable, Tracer};
pub use exchange::Exchange;
pub use moves::Turn;

use crate::{Board, BoardError, Colour, Point};

/// Whether a ko may be retaken at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum KoRule {
    /// It may not, and nobody plays ko threats.
    #[default]
    Simple,
    /// It may, so a ko that matters is endless.
    None,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board does not reach the point.
    #[error("that is off the board")]
    OffBoard,
    /// The point holds a stone.
    #[error("there is a stone there already")]
    Occupied,
    /// Under the rules of Go, the stone would have no liberty.
    #[error("a stone there would have no liberty")]
    Suicide,
    /// The ko rule forbids it.
    #[error("the ko cannot be retaken at once")]
    Ko,
    /// The Stepladder Game has no passing.
    #[error("each turn must colour a square")]
    Pass,
    /// The fight is confined to a region, and the point is not in it.
    #[error("that is outside the region")]
    OutsideRegion,
}

/// What a move did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The opponent's stones that it removed.
    pub captured: Vec<Point>,
    /// The player's own stones that it removed, if it was a suicide.
    pub lost: Vec<Point>,
    /// Where the simple ko rule forbids the opponent to retake at once.
    pub ko: Option<Point>,
}

impl Board {
    /// Plays a legal move of Go within the diagram, or else leaves the board as it was. `ko` is where `colour`
    /// may not retake: the [`Played::ko`] of the opponent's last move, or `None` if kos may be retaken.
    pub fn try_play(
        &mut self,
        colour: Colour,
        point: Point,
        ko: Option<Point>,
    ) -> Result<Played, IllegalMove> {
        self.check_open(point, ko)?;
        let played = self.play(colour, point).map_err(|_| IllegalMove::OffBoard)?;
        if played.lost.is_empty() {
            return Ok(played);
        }
        self.take_back(colour, point, &played);
        Err(IllegalMove::Suicide)
    }

    /// Undoes the latest move, which `colour` made on the empty `point`.
    pub fn take_back(&mut self, colour: Colour, point: Point, played: &Played) {
        self.fill(&played.captured, Some(colour.opponent()));
        self.fill(&played.lost, Some(colour));
        self.fill(&[point], None);
    }

    /// Plays a move the way a game record does, legal or not: it replaces any stone on the point, captures,
    /// and then removes its own chain if that has no liberty.
    pub fn play(&mut self, colour: Colour, point: Point) -> Result<Played, BoardError> {
        self.set(point, Some(colour))?;
        let mut captured = Vec::new();
        for next in point.neighbours() {
            if self.get(next) == Some(colour.opponent()) {
                captured.extend(self.remove_if_dead(next));
            }
        }
        let ko = self.ko_after(point, &captured);
        Ok(Played { captured, lost: self.remove_if_dead(point), ko })
    }

    /// A move of the Stepladder Game. It catches every square of the opponent that has no liberty, and no other.
    fn colour_square(
        &mut self,
        colour: Colour,
        point: Point,
        ko: Option<Point>,
    ) -> Result<Played, IllegalMove> {
        self.check_open(point, ko)?;
        self.set(point, Some(colour)).map_err(|_| IllegalMove::OffBoard)?;
        let mut captured = self.stones_without_liberty();
        captured.retain(|&stone| self.get(stone) != Some(colour));
        self.fill(&captured, None);
        Ok(Played { ko: self.ko_after(point, &captured), captured, lost: Vec::new() })
    }

    fn check_open(&self, point: Point, ko: Option<Point>) -> Result<(), IllegalMove> {
        match self.get(point) {
            Some(_) => Err(IllegalMove::Occupied),
            None if ko == Some(point) => Err(IllegalMove::Ko),
            None => Ok(()),
        }
    }

    /// The ko point, now that the stone at `point` has taken `captured`.
    fn ko_after(&self, point: Point, captured: &[Point]) -> Option<Point> {
        let &[taken] = captured else { return None };
        (self.lone_liberty(point) == Some(taken)).then_some(taken)
    }

    /// Whether a `colour` stone at `point` would be a lone stone in atari that takes a lone stone.
    pub(crate) fn is_retake(&self, colour: Colour, point: Point) -> bool {
        let around = || point.neighbours().into_iter().filter(|&next| self.reaches(next));
        self.contains(point)
            && self.get(point).is_none()
            && around().all(|next| self.get(next) == Some(colour.opponent()))
            && around().any(|next| self.lone_liberty(next).is_some())
    }

    /// The only liberty of the stone at `point`, if it stands alone and has just one.
    fn lone_liberty(&self, point: Point) -> Option<Point> {
        let opponent = self.get(point)?.opponent();
        let mut open = point
            .neighbours()
            .into_iter()
            .filter(|&next| self.reaches(next) && self.get(next) != Some(opponent));
        open.next().filter(|&only| self.get(only).is_none() && open.next().is_none())
    }

    fn remove_if_dead(&mut self, point: Point) -> Vec<Point> {
        if self.touches_liberty(point) {
            return Vec::new();
        }
        let dead = self.chain_until(point, 1).filter(|chain| chain.liberties.is_empty());
        let stones = dead.map_or(Vec::new(), |chain| chain.stones);
        self.fill(&stones, None);
        stones
    }
}
