//! What a person wants to know once a ladder has been read: whether something else captures the chain.

use super::framed::{Framed, Reached};
use super::{CaptureError, Effort, Explanation, Order, Proof, Technique};
use crate::game::Move;
use crate::{IllegalMove, Ladder, Length, Point, Role, Solution, Verdict};

/// A ladder that works is given a net as well, if it takes at least this many moves and the net fewer.
const LONG_LADDER: u32 = 12;
/// The nodes for each move that might be such a net.
const GLANCE_NODES: u64 = 30_000;
/// The most ways out that get a reading of their own, when all of them together could not be settled.
const MOST_CHECKED: usize = 3;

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
    /// Whether it is a short net, where a long ladder works too.
    pub is_short_cut: bool,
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
    /// Reads on from the `solution` of a ladder of Go, and from any verdict that has been `reached` beyond it.
    /// With `others` for targets too, that ladder answers another question, and the study always leads.
    pub(super) fn of(
        ladder: &Ladder,
        others: &[Point],
        solution: &Solution,
        reached: Option<Reached>,
        effort: &Effort,
    ) -> Result<Self, CaptureError> {
        let framed = Framed::of(ladder, others)?;
        let study = |found, leads, is_short_cut| {
            Ok(Self {
                asked: effort.order,
                tried: None,
                found,
                frame: framed.frame(ladder),
                leads,
                is_short_cut,
            })
        };
        if others.is_empty() && solution.verdict == Verdict::Captured && solution.depends_on_ko != Some(true)
        {
            let is_long =
                solution.moves() >= Some(Length::Moves(LONG_LADDER)) && effort.order > Order::LADDER;
            return match is_long.then(|| short_net(&framed, effort)).flatten() {
                // A ladder that runs off the diagram has no end to show.
                Some(net) => study(net, solution.moves() == Some(Length::Many), true),
                None => study(framed.explain(None, &effort.limited(Order::LADDER, u64::MAX))?, false, false),
            };
        }
        let mut found = match reached {
            Some(reached) => framed.explained(reached, effort),
            None => framed.explain(None, effort)?,
        };
        let is_way_out = ladder.to_move() == Role::Defender && found.capture.verdict == Verdict::Escapes;
        if is_way_out && found.order < effort.order && found.capture.first_move.is_some() {
            found = checked_way_out(&framed, found, effort)?;
        }
        let ladder_move = solution.play.as_ref().and_then(|play| play.line.first());
        let leads = match found.capture.verdict {
            _ if !others.is_empty() => true,
            _ if solution.verdict == Verdict::Unknown || effort.order == Order::LADDER => false,
            Verdict::Captured => true,
            Verdict::Endless => solution.verdict == Verdict::Escapes || found.retake.is_some(),
            // The ladder's own way out may run into a net, so it is shown only if the study confirms it.
            _ if is_way_out => {
                let ways = found.capture.winning.as_deref().unwrap_or(found.capture.first_move.as_slice());
                let needs_no_move = found.capture.verdict == Verdict::Escapes && ways.is_empty();
                !needs_no_move && ladder_move.is_none_or(|point| !ways.contains(point))
            }
            _ => false,
        };
        study(found, leads, false)
    }

    /// Reads the chain after the side to move has played at `point`.
    pub fn of_move(ladder: &Ladder, point: Point, effort: &Effort) -> Result<Self, TryError> {
        Self::after(ladder, &[], point, effort)
    }

    pub(super) fn after(
        ladder: &Ladder,
        others: &[Point],
        point: Point,
        effort: &Effort,
    ) -> Result<Self, TryError> {
        let framed = Framed::of(ladder, others)?;
        framed.after(Move::At(point))?;
        let (found, frame) = (framed.explain(Some(point), effort)?, framed.frame(ladder));
        Ok(Self { asked: effort.order, tried: Some(point), found, frame, leads: true, is_short_cut: false })
    }

    /// Whether the verdict holds at the order that was asked for. A capture holds at every higher one.
    pub fn is_settled(&self) -> bool {
        let verdict = self.found.capture.verdict;
        verdict == Verdict::Captured || verdict != Verdict::Unknown && self.found.order == self.asked
    }
}

/// The ways out that were `found` hold at a lower order than was asked for, and so may yet fail. This keeps the first
/// that still holds when it is read as a move of the user's would be. If none does, the verdict is unknown.
fn checked_way_out(
    framed: &Framed,
    mut found: Explanation,
    effort: &Effort,
) -> Result<Explanation, CaptureError> {
    let shown = found.capture.first_move.take();
    let others = found.capture.winning.take().into_iter().flatten().filter(|&way| Some(way) != shown);
    for way in shown.into_iter().chain(others).take(MOST_CHECKED) {
        let after = framed.explain(Some(way), effort)?;
        found.capture.nodes += after.capture.nodes;
        if after.capture.verdict == Verdict::Escapes {
            (found.order, found.capture.first_move) = (found.order.max(after.order), Some(way));
            found.line = if Some(way) == shown { found.line } else { vec![way] };
            return Ok(found);
        }
    }
    (found.capture.verdict, found.capture.is_captured, found.line) = (Verdict::Unknown, None, Vec::new());
    Ok(found)
}

/// The shortest capture that begins on or next to a liberty, is no ladder, and needs no long one.
fn short_net(framed: &Framed, effort: &Effort) -> Option<Explanation> {
    let liberties = (framed.to_move == Role::Attacker).then(|| framed.liberties())?;
    let mut points: Vec<Point> = liberties.iter().flat_map(|liberty| liberty.neighbours()).collect();
    points.extend(liberties);
    points.sort_unstable();
    points.dedup();
    let glance = effort.limited(Order::NET, GLANCE_NODES);
    let legal = points.into_iter().filter(|&point| framed.after(Move::At(point)).is_ok());
    let nets = legal.filter_map(|point| framed.explain(Some(point), &glance).ok());
    let length = |net: &Explanation| net.proof.as_ref().map_or(u32::MAX, Proof::length);
    let is_short = |net: &Explanation| net.technique != Some(Technique::Ladder) && length(net) < LONG_LADDER;
    let mut net = nets.filter(is_short).min_by_key(length)?;
    // It was read as a tried move, whose winning moves are the opponent's.
    (net.capture.first_move, net.capture.winning) = (net.line.first().copied(), None);
    net.capture.lowest_order = Some(Order::LADDER);
    Some(net)
}
