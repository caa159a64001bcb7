//! What a person wants to know once a ladder has been read: whether something else captures the chain.

use std::cmp::Reverse;

use super::problem::Problem;
use super::{CaptureError, Effort, Explanation, Order, Proof, Technique};
use crate::game::Move;
use crate::{IllegalMove, Ladder, Length, Point, Role, Solution, Verdict};

/// A ladder that works is given a net as well, if it takes at least this many moves and the net fewer.
const LONG_LADDER: u32 = 12;
/// The nodes for each move that might be such a net, and the fewest with which a capture in a survey is explained.
const GLANCE_NODES: u64 = 30_000;

/// A chain of Go, read beyond its ladder. Points are those of the ladder's diagram, and may lie past an unseen edge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// The order that was asked for.
    pub asked: Order,
    /// The first move, if it was the user's. The verdict and the winning moves are then those of the position after it.
    pub tried: Option<Point>,
    /// What becomes of the chain.
    pub found: Explanation,
    /// The columns and rows of the board that was read, if the diagram has unseen edges. The rest of it was empty.
    pub frame: Option<(usize, usize)>,
    /// Whether its line says more than the ladder's, and so is the one to show.
    pub leads: bool,
}

/// Why a move can't be tried.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TryError {
    /// Nets can't be read here.
    #[error(transparent)]
    Unreadable(#[from] CaptureError),
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Study {
    /// Reads on from the `solution` of a ladder of Go. If that is a long capture, it looks for a net that is shorter.
    pub fn of(ladder: &Ladder, solution: &Solution, effort: &Effort) -> Result<Self, CaptureError> {
        let problem = Problem::of(ladder)?;
        let works = solution.verdict == Verdict::Captured && solution.depends_on_ko != Some(true);
        let found = if works {
            let plain = problem.explain(None, &effort.limited(Order::LADDER, u64::MAX))?;
            let is_long = solution.moves() >= Some(Length::Moves(LONG_LADDER));
            let net =
                (is_long && effort.order > Order::LADDER).then(|| short_net(&problem, effort)).flatten();
            net.map_or(plain.clone(), |net| Explanation { capture: plain.capture, ..net })
        } else {
            problem.explain(None, effort)?
        };
        let ladder_move = solution.play.as_ref().and_then(|play| play.line.first());
        let leads = match (found.capture.verdict, ladder.to_move()) {
            _ if solution.verdict == Verdict::Unknown || effort.order == Order::LADDER => false,
            _ if works => found.order > Order::LADDER && solution.moves() == Some(Length::Many),
            (Verdict::Captured, _) => true,
            (Verdict::Endless, _) => {
                solution.verdict == Verdict::Escapes && solution.depends_on_ko != Some(true)
            }
            (Verdict::Escapes, Role::Defender) => found.capture.winning.as_ref().is_some_and(|saving| {
                !saving.is_empty() && ladder_move.is_none_or(|point| !saving.contains(point))
            }),
            _ => false,
        };
        Ok(Self { asked: effort.order, tried: None, found, frame: problem.frame(ladder), leads })
    }

    /// Reads the chain after the side to move has played at `point`.
    pub fn of_move(ladder: &Ladder, point: Point, effort: &Effort) -> Result<Self, TryError> {
        let problem = Problem::of(ladder)?;
        problem.after(Move::At(point))?;
        let found = problem.explain(Some(point), effort)?;
        Ok(Self { asked: effort.order, tried: Some(point), found, frame: problem.frame(ladder), leads: true })
    }

    /// Whether the verdict holds at the order that was asked for. A capture holds at every higher one.
    pub fn is_settled(&self) -> bool {
        let verdict = self.found.capture.verdict;
        verdict == Verdict::Captured || verdict != Verdict::Unknown && self.found.order == self.asked
    }
}

/// The shortest net that is set at once, next to a liberty, and needs no long ladder.
fn short_net(problem: &Problem, effort: &Effort) -> Option<Explanation> {
    let liberties = (problem.to_move == Role::Attacker).then(|| problem.liberties())?;
    let mut points: Vec<Point> = liberties.iter().flat_map(|liberty| liberty.neighbours()).collect();
    points.sort_unstable();
    points.dedup();
    let glance = effort.limited(Order::NET, GLANCE_NODES);
    let legal = points.into_iter().filter(|&point| problem.after(Move::At(point)).is_ok());
    let nets = legal.filter_map(|point| problem.explain(Some(point), &glance).ok());
    let length = |net: &Explanation| net.proof.as_ref().map_or(u32::MAX, Proof::length);
    nets.filter(|net| net.technique == Some(Technique::Net) && length(net) < LONG_LADDER).min_by_key(length)
}

/// The captures among many chains.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// Each chain that is captured, and how: those of the lowest order first, and of those the largest.
    pub captures: Vec<(Ladder, Study)>,
    /// A stone of each chain that was not settled at the highest order.
    pub unknown: Vec<Point>,
}

impl Survey {
    /// Reads chains that no ladder catches. They share a modest effort, and each gets the whole of any other.
    pub fn of(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let (mut survey, mut open) = (Self::default(), Vec::new());
        for ladder in chains {
            open.push((ladder, Problem::of(ladder)?));
        }
        let mut left = effort.budget.max_nodes();
        for order in (2..=effort.order.0).map(Order) {
            let (round, count) = (std::mem::take(&mut open), chains.len() - survey.captures.len());
            for (done, (ladder, problem)) in round.into_iter().enumerate() {
                let readings = count - done + count * usize::from(effort.order.0 - order.0);
                let share = if effort.is_modest { left / readings as u64 } else { u64::MAX };
                let (is_captured, nodes) = problem.is_captured(&effort.limited(order, share))?;
                left = left.saturating_sub(nodes);
                // Explaining proves it again, with half of its nodes.
                let enough = effort.limited(order, (8 * nodes).max(GLANCE_NODES));
                let found =
                    (is_captured == Some(true)).then(|| problem.explain(None, &enough)).transpose()?;
                match found.filter(|found| found.capture.verdict == Verdict::Captured) {
                    Some(found) => {
                        let (asked, frame) = (effort.order, problem.frame(ladder));
                        survey
                            .captures
                            .push((ladder.clone(), Study { asked, tried: None, found, frame, leads: true }));
                    }
                    None if order < effort.order => open.push((ladder, problem)),
                    None => survey.unknown.extend((is_captured != Some(false)).then(|| ladder.target())),
                }
            }
        }
        let size = |ladder: &Ladder| ladder.board().chain(ladder.target()).map(|chain| chain.stones.len());
        survey.captures.sort_by_cached_key(|(ladder, study)| (study.found.order, Reverse(size(ladder))));
        Ok(survey)
    }
}
