//! How strictly a search holds a ladder to a drawing. It starts strict, and gives way only where it is stuck.

use super::CLOSE;
use super::outline::room_at;
use crate::compose::Puzzle;

/// What is asked of one leg, from the strictest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    /// To keep close, and reach the very corner at its end.
    Sharp,
    /// To keep within so many points of the drawing.
    Within(u32),
    Free,
}

/// A [`Hold`] for each leg of a drawn route. Any other leg is free.
#[derive(Clone, Debug, Default)]
pub(super) struct Leeway(Vec<Hold>);

impl Leeway {
    /// The strictest for the puzzle's route. A ladder that starts away from the drawing may come to it by any way.
    pub(super) fn least(puzzle: &Puzzle) -> Self {
        let (Some(route), board) = (puzzle.route(), puzzle.ladder().board()) else { return Self::default() };
        let Some(drawing) = &route.drawing else { return Self::default() };
        let hold = |(leg, point)| match point {
            _ if leg == 0 && drawing.distance_to(drawing.start) > CLOSE => Hold::Free,
            // The last leg leads to the capture, even if the drawing ends on one of its own corners.
            _ if leg == route.via.len() => Hold::Within(CLOSE),
            _ if drawing.corners.contains(&point) && room_at(board, point) == 4 => Hold::Sharp,
            _ => Hold::Within(CLOSE),
        };
        Self(route.points().enumerate().map(hold).collect())
    }

    /// Gives way by a step around the leg that no line has completed, to at most `widest`. Says whether it could.
    pub(super) fn widen(&mut self, stuck: usize, widest: u32) -> bool {
        // What blocks a leg may have been done for a corner two legs before.
        let near = self.0.iter_mut().take(stuck + 2).skip(stuck.saturating_sub(2));
        let near: Vec<&mut Hold> = near.collect();
        let wider = match near.iter().min() {
            Some(Hold::Sharp) => Hold::Within(CLOSE),
            Some(Hold::Within(points)) if *points < widest => Hold::Within(points + 1),
            _ => return false,
        };
        near.into_iter().for_each(|hold| *hold = wider.max(*hold));
        true
    }

    /// Whether there is a drawing to keep to.
    pub(super) fn holds(&self) -> bool {
        !self.0.is_empty()
    }

    /// How far from the drawing the chain may go on `leg`, if there is a limit.
    pub(super) fn width(&self, leg: usize) -> Option<u32> {
        match self.0.get(leg)? {
            Hold::Sharp => Some(CLOSE),
            Hold::Within(points) => Some(*points),
            Hold::Free => None,
        }
    }

    /// The greatest [width](Self::width) of any leg.
    pub(super) fn widest(&self) -> u32 {
        (0..self.0.len()).filter_map(|leg| self.width(leg)).fold(CLOSE, u32::max)
    }

    /// How near the end of `leg` the chain must come.
    pub(super) fn reach(&self, leg: usize) -> u32 {
        u32::from(self.0.get(leg) != Some(&Hold::Sharp))
    }
}
