//! Many chains read together: which of them can be captured, and which one a problem is about.

use std::cmp::Reverse;

use super::framed::{Framed, Reached};
use super::{CaptureError, Effort, Fate, Order};
use crate::game::Move;
use crate::{Ladder, Point, Role, Verdict};

/// The fewest nodes with which a capture in a list is explained.
const LEAST_EXPLAINING_NODES: u64 = 30_000;
/// Of a modest effort, a chain of a problem gets at least this part of what is left, since few chains are hard.
const LEAST_PART: usize = 4;

/// What was found among many chains.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// The chains that were looked for, the most telling first.
    pub found: Vec<Fate>,
    /// A stone of each chain that was not settled at the highest order, and so might belong among them.
    pub unknown: Vec<Point>,
}

/// What a move on one chain gains for the side to play.
enum Gain {
    /// It captures the chain, or saves it from capture.
    Outright,
    Ko,
}

impl Survey {
    /// The captures among chains that no ladder catches: those of the lowest order first, and of those the largest.
    /// The chains share a modest effort, and each gets the whole of any other.
    pub fn of_captures(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let (mut survey, mut open) = (Self::default(), Vec::new());
        for ladder in chains {
            open.push((ladder, Framed::of(ladder)?));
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
                        survey.found.push(Fate::read_on(ladder.clone(), Some(reached), &effort));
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

    /// The first of `chains` that the side to move can capture or must save. A ko is found only if there is no such chain.
    pub fn of_problem(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let (mut survey, mut left) = (Self::default(), effort.budget.max_nodes());
        let mut ko = None;
        for (done, ladder) in chains.iter().enumerate() {
            let mut is_settled = true;
            let mut reach = |framed: &Framed| {
                let share = left / (chains.len() - done + 1).min(LEAST_PART) as u64;
                let share = effort.limited(effort.order, if effort.is_modest { share } else { u64::MAX });
                let reached = framed.reach(Order::LADDER, &share)?;
                left = left.saturating_sub(reached.capture.nodes);
                is_settled &= reached.is_settled(effort.order);
                Ok(reached)
            };
            match gain(ladder, &mut reach)? {
                Some((Gain::Outright, reached)) => survey.add_if_answered(ladder, reached, effort),
                Some((Gain::Ko, reached)) if ko.is_none() => ko = Some((ladder, reached)),
                _ => survey.unknown.extend((!is_settled).then(|| ladder.target())),
            }
            if !survey.found.is_empty() {
                return Ok(survey);
            }
        }
        if let Some((ladder, reached)) = ko {
            survey.add_if_answered(ladder, reached, effort);
        }
        Ok(survey)
    }

    /// Adds the chain to those found, unless no move can be advised once it is read in full.
    fn add_if_answered(&mut self, ladder: &Ladder, reached: Reached, effort: &Effort) {
        // What its share could not settle, the whole effort may.
        let fate = Fate::read_on(ladder.clone(), reached.is_settled(effort.order).then_some(reached), effort);
        if fate.good_moves().is_empty() {
            self.unknown.push(ladder.target());
        } else {
            self.found.push(fate);
        }
    }
}

/// What the side to move gains by a move on the target of `ladder`, and the reading that shows it.
fn gain(
    ladder: &Ladder,
    reach: &mut impl FnMut(&Framed) -> Result<Reached, CaptureError>,
) -> Result<Option<(Gain, Reached)>, CaptureError> {
    let framed = Framed::of(ladder)?;
    if ladder.to_move() == Role::Defender {
        let threat = reach(&framed.after(Move::Pass).expect("a pass is always legal"))?;
        if threat.capture.verdict != Verdict::Captured {
            return Ok(None);
        }
        let reached = reach(&framed)?;
        return Ok(match (reached.capture.verdict, reached.capture.first_move) {
            (Verdict::Escapes, Some(_)) => Some((Gain::Outright, reached)),
            (Verdict::Endless, _) => Some((Gain::Ko, reached)),
            _ => None,
        });
    }
    let reached = reach(&framed)?;
    let gain = match (reached.capture.verdict, ladder.exchange(&[])) {
        // To take a few stones and lose more is no gain.
        (_, Some(exchange)) if exchange.is_snapback() => return Ok(None),
        (Verdict::Captured, Some(exchange)) if exchange.is_ko() => Gain::Ko,
        (Verdict::Captured, _) => Gain::Outright,
        (Verdict::Endless, _) => Gain::Ko,
        _ => return Ok(None),
    };
    Ok(Some((gain, reached)))
}
