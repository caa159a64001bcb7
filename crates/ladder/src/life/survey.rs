//! The group that a problem with no marks is about.

use std::cmp::Reverse;

use super::study::Detail;
use super::{GroupQuestion, LifeStudy, Need, enclosed_group};
use crate::budget::Meter;
use crate::{Board, Budget, Ladder, Point};

/// Fewer stones than this are a matter for nets.
const FEWEST_STONES: usize = 3;

/// What was found among the enclosed groups of a board. Each comes with the ladder of its largest chain.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GroupSurvey {
    /// The largest in which the side to play gains by a move.
    pub urgent: Option<(Ladder, LifeStudy)>,
    /// The largest before that in which no move matters.
    pub settled: Option<(Ladder, GroupQuestion)>,
    /// A stone of each group before it that the budget did not settle.
    pub unknown: Vec<Point>,
}

impl GroupSurvey {
    /// `ladder_at` says who moves first against the chain at a point. The groups share `budget`, and may be read
    /// [modestly](GroupQuestion::is_modest).
    pub fn of(
        board: &Board,
        ladder_at: impl Fn(Point) -> Option<Ladder>,
        is_modest: bool,
        budget: &Budget,
    ) -> Self {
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

        let (mut survey, mut meter) = (Self::default(), Meter::new(budget));
        for (stone, others) in groups {
            let Some(ladder) = ladder_at(stone) else { continue };
            let left = budget.max_nodes().saturating_sub(meter.used);
            meter.budget = budget.clone().with_nodes(meter.used + left / 4 * 3);
            let question = GroupQuestion { others, need: Need::All, is_modest, ..GroupQuestion::default() };
            match LifeStudy::charging(&ladder, &question, Detail::IfUrgent, &mut meter) {
                Ok(study) if study.is_urgent() => return Self { urgent: Some((ladder, study)), ..survey },
                Ok(study) if study.status.is_none() => survey.unknown.push(stone),
                Ok(_) => _ = survey.settled.get_or_insert((ladder, question)),
                Err(_) => {}
            }
        }
        survey
    }
}
