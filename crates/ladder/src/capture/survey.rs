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
/// The most pairs that are read in a problem with no marks.
const MOST_PAIRS: usize = 12;

/// A chain, and a stone of each other that is read together with it.
type Aim<'a> = (&'a Ladder, Vec<Point>);

/// What was found among many chains.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// The chains that were looked for, the most telling first.
    pub found: Vec<Fate>,
    /// A stone of each chain that was not settled at the highest order, and so might belong among them.
    pub unknown: Vec<Point>,
}

/// What a move gains for the side to play.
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

    /// The first of `chains` that the side to move can capture or must save. A ko is found only if there is no such
    /// chain. Failing both, it is the first two neighbours of which a double atari or a threat to ladder captures one.
    pub fn of_problem(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let (mut survey, mut left) = (Self::default(), effort.budget.max_nodes());
        let alone: Vec<Aim> = chains.iter().map(|ladder| (ladder, Vec::new())).collect();
        survey.add_first(&alone, effort, &mut left)?;
        // To rule out a slower attack on two chains costs far more than on one, and few problems need it.
        for order in (1..=effort.order.min(Order::NET).0).map(Order) {
            if survey.found.is_empty() {
                survey.add_first(&pairs(chains, order), &effort.limited(order, u64::MAX), &mut left)?;
            }
        }
        Ok(survey)
    }

    /// As [`Survey::of_problem`], for chains that a problem marks. The aims are, in turn: to capture one chain of the
    /// opponent's, to capture any of them, to save all of the player's own, and to save one.
    pub fn of_marked(chains: &[Ladder], effort: &Effort) -> Result<Self, CaptureError> {
        let of_side = |role| chains.iter().filter(move |ladder| ladder.to_move() == role);
        let alone = |role| of_side(role).map(|ladder| (ladder, Vec::new()));
        // A chain in atari that is not worth taking would still be the answer to "any of them".
        let either = together(of_side(Role::Attacker).filter(|ladder| liberties(ladder).len() > 1));
        let all = together(of_side(Role::Defender));
        let aims: Vec<Aim> =
            alone(Role::Attacker).chain(either).chain(all).chain(alone(Role::Defender)).collect();
        let mut survey = Self::default();
        survey.add_first(&aims, effort, &mut effort.budget.max_nodes())?;
        Ok(survey)
    }

    /// Adds the first of `aims` that the side to move achieves outright, or else by a ko, and counts down the nodes `left`.
    fn add_first(&mut self, aims: &[Aim], effort: &Effort, left: &mut u64) -> Result<(), CaptureError> {
        let mut ko = None;
        for (done, aim) in aims.iter().enumerate() {
            let mut is_settled = true;
            let mut reach = |framed: &Framed| {
                let share = *left / (aims.len() - done + 1).min(LEAST_PART) as u64;
                let share = effort.limited(effort.order, if effort.is_modest { share } else { u64::MAX });
                let reached = framed.reach(Order::LADDER, &share)?;
                *left = left.saturating_sub(reached.capture.nodes);
                is_settled &= reached.is_settled(effort.order);
                Ok(reached)
            };
            match gain(aim, &mut reach)? {
                Some((Gain::Outright, reached)) => self.add_if_answered(aim, reached, effort),
                Some((Gain::Ko, reached)) if ko.is_none() => ko = Some((aim, reached)),
                _ if !is_settled => self.add_unknown(aim),
                _ => {}
            }
            if !self.found.is_empty() {
                return Ok(());
            }
        }
        if let Some((aim, reached)) = ko {
            self.add_if_answered(aim, reached, effort);
        }
        Ok(())
    }

    /// Adds the aim to those found, unless no move can be advised once it is read in full.
    fn add_if_answered(&mut self, aim @ (ladder, others): &Aim, reached: Reached, effort: &Effort) {
        // What its share could not settle, the whole effort may.
        let reached = reached.is_settled(effort.order).then_some(reached);
        let fate = Fate::read_on((*ladder).clone(), others, reached, effort);
        if fate.good_moves().is_empty() {
            self.add_unknown(aim);
        } else {
            self.found.push(fate);
        }
    }

    fn add_unknown(&mut self, (ladder, others): &Aim) {
        for &stone in [ladder.target()].iter().chain(others) {
            self.unknown.extend((!self.unknown.contains(&stone)).then_some(stone));
        }
    }
}

fn liberties(ladder: &Ladder) -> Vec<Point> {
    ladder.board().chain(ladder.target()).map_or(Vec::new(), |chain| chain.liberties)
}

/// All of `chains` as one aim, if there are several.
fn together<'a>(mut chains: impl Iterator<Item = &'a Ladder>) -> Option<Aim<'a>> {
    Some((chains.next()?, chains.map(Ladder::target).collect())).filter(|aim: &Aim| !aim.1.is_empty())
}

/// The pairs of the opponent's `chains` that `order` might capture, whose liberties meet or touch.
fn pairs(chains: &[Ladder], order: Order) -> Vec<Aim<'_>> {
    let theirs = chains.iter().filter(|ladder| ladder.to_move() == Role::Attacker);
    let mut weak: Vec<_> = theirs.map(|ladder| (ladder, liberties(ladder))).collect();
    weak.retain(|(_, liberties)| (2..=usize::from(order.0) + 1).contains(&liberties.len()));
    let mut pairs = Vec::new();
    for (index, (ladder, ours)) in weak.iter().enumerate() {
        let is_near =
            |point: &Point| ours.contains(point) || point.neighbours().iter().any(|it| ours.contains(it));
        let near = weak[index + 1..].iter().filter(|(_, theirs)| theirs.iter().any(is_near));
        pairs.extend(near.map(|(other, _)| (*ladder, vec![other.target()])));
    }
    pairs.truncate(MOST_PAIRS);
    pairs
}

/// What the side to move gains by a move on the chains of an aim, and the reading that shows it.
fn gain(
    (ladder, others): &Aim,
    reach: &mut impl FnMut(&Framed) -> Result<Reached, CaptureError>,
) -> Result<Option<(Gain, Reached)>, CaptureError> {
    let framed = Framed::of(ladder, others)?;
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
