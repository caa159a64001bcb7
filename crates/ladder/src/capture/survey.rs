//! Many chains read together, to find which of them can be captured.

use std::cmp::Reverse;

use super::framed::Framed;
use super::{CaptureError, Effort, Fate, Order};
use crate::{Ladder, Point};

/// The fewest nodes with which a capture in a list is explained.
const LEAST_EXPLAINING_NODES: u64 = 30_000;

/// What was found among many chains.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// The chains that were looked for, the most telling first.
    pub found: Vec<Fate>,
    /// A stone of each chain that was not settled at the highest order, and so might belong among them.
    pub unknown: Vec<Point>,
}

impl Survey {
    /// The captures among chains that no ladder catches: those of the lowest order first, and of those the largest.
    /// The chains share a modest effort, and each gets the whole of any other.
    pub fn of_captures(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let (mut survey, mut open) = (Self::default(), Vec::new());
        for ladder in chains {
            open.push((ladder, Framed::of(ladder, &[])?));
        }
        let mut left = effort.budget.max_nodes();
        for order in (2..=effort.order.0).map(Order) {
            let (round, count) = (std::mem::take(&mut open), chains.len() - survey.found.len());
            for (done, (ladder, framed)) in round.into_iter().enumerate() {
                let readings = count - done + count * usize::from(effort.order.0 - order.0);
                let share = if effort.is_modest { left / readings as u64 } else { u64::MAX };
                let reached = framed.reach(order, &effort.limited(order, share))?;
                left = left.saturating_sub(reached.capture.nodes);
                match reached.capture.is_captured {
                    Some(true) => {
                        let nodes = (8 * reached.capture.nodes).max(LEAST_EXPLAINING_NODES);
                        let effort = effort.limited(effort.order, nodes);
                        survey.found.push(Fate::read_on(ladder.clone(), &[], Some(reached), &effort));
                    }
                    _ if order < effort.order => open.push((ladder, framed)),
                    is_captured => survey.unknown.extend(is_captured.is_none().then(|| ladder.target())),
                }
            }
        }
        let order = |fate: &Fate| fate.study.as_ref().map(|study| study.found.order);
        survey.found.sort_by_cached_key(|fate| (order(fate), Reverse(fate.ladder.target_size())));
        Ok(survey)
    }
}
