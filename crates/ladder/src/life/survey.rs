//! The group that a problem with no marks is about.

use std::cmp::Reverse;

use super::{GroupQuestion, LifeStudy, Need, enclosed_group};
use crate::budget::Meter;
use crate::{Board, Budget, Ladder, Point};

/// Fewer stones than this are a matter for nets.
const FEWEST_STONES: usize = 3;

/// What was found among the enclosed groups of a board.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GroupSurvey {
    /// The largest in which the side to play gains by a move, or else the largest that was settled, with the ladder
    /// of its largest chain.
    pub found: Option<(Ladder, LifeStudy)>,
    /// A stone of each group that was not settled.
    pub unknown: Vec<Point>,
}

impl GroupSurvey {
    /// `ladder_at` says who moves first against the chain at a point. The groups share `budget`.
    pub fn of(board: &Board, ladder_at: impl Fn(Point) -> Option<Ladder>, budget: &Budget) -> Self {
        let mut chains: Vec<_> = board.chains().collect();
        chains.sort_by_key(|chain| Reverse(chain.stones.len()));
        let mut groups: Vec<(Point, Vec<Point>)> = Vec::new();
        for stone in chains.iter().map(|chain| chain.stones[0]) {
            if !groups.iter().any(|(_, group)| group.contains(&stone)) {
                groups.extend(enclosed_group(board, &[stone]).map(|group| (stone, group)));
            }
        }
        groups.retain(|(_, group)| group.len() >= FEWEST_STONES);
        groups.sort_by_key(|(_, group)| Reverse(group.len()));

        let (mut survey, mut meter, count) = (Self::default(), Meter::new(budget), groups.len());
        for (done, (stone, others)) in groups.into_iter().enumerate() {
            let Some(ladder) = ladder_at(stone) else { continue };
            let left = budget.max_nodes().saturating_sub(meter.used);
            meter.budget =
                budget.clone().with_nodes(meter.used + if done + 1 < count { left / 3 * 2 } else { left });
            match LifeStudy::charging(
                &ladder,
                &GroupQuestion { others, need: Need::All, ..Default::default() },
                &mut meter,
            ) {
                Ok(study) if study.is_urgent() => return Self { found: Some((ladder, study)), ..survey },
                Ok(study) if study.status.is_none() => survey.unknown.push(stone),
                Ok(study) => _ = survey.found.get_or_insert((ladder, study)),
                Err(_) => {}
            }
        }
        survey
    }
}
