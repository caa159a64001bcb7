//! The aims that the search for nets can prove: to capture a chain or one of several, and to get away from that.

use super::{Aim, Deed, Problem, Stakes};
use crate::Role::{self, Attacker, Defender};
use crate::capture::framed::{Framed, Reached};
use crate::capture::{CaptureError, Effort, Fate, Order};
use crate::game::Move;
use crate::{Chain, Ladder, Point, Verdict};

/// Of a modest effort, each reading gets this part of what is left, since few chains are hard.
const SHARE: u64 = 8;
/// The part that goes to trying one aim's move on another.
const GLANCE_SHARE: u64 = 80;
/// A double threat is sought among the chains with so many liberties. One in atari would be the answer by itself.
const DOUBLE_LIBERTIES: std::ops::RangeInclusive<usize> = 2..=3;

/// A chain, and the lowest order that captures it alone if its attacker moves first.
struct Read<'a> {
    chain: &'a Chain,
    ladder: Ladder,
    caught_at: Option<Order>,
}

/// Reads the chains of a problem out of one effort.
pub(super) struct ChainReader<'a> {
    effort: &'a Effort,
    left: u64,
}

impl<'a> ChainReader<'a> {
    pub(super) fn new(effort: &'a Effort) -> Self {
        Self { effort, left: effort.budget.max_nodes() }
    }

    pub(super) fn find_aims(&mut self, problem: &Problem, stakes: &mut Stakes) -> Result<(), CaptureError> {
        let most_liberties = usize::from(self.effort.order.get()) + 1;
        let mut all = Vec::new();
        for chain in problem.chains.iter().filter(|chain| chain.liberties.len() <= most_liberties) {
            let Some(ladder) = (problem.ladder_at)(chain.stones[0]) else { continue };
            let mut read = Read { chain, ladder, caught_at: None };
            read.caught_at = self.add(&[&read], stakes)?;
            all.push(read);
        }
        for role in [Attacker, Defender] {
            let side = all.iter().filter(|read| read.ladder.to_move() == role);
            let together = match problem.is_marked {
                true => side.filter(|read| role == Defender || read.chain.liberties.len() > 1).collect(),
                false => self.double_threat(side.collect(), role)?,
            };
            if together.len() > 1 {
                self.add(&together, stakes)?;
            }
        }
        Ok(())
    }

    /// Adds to the moves of `aim` those of `moves` that achieve it too.
    pub(super) fn try_moves(&mut self, aim: &mut Aim, moves: &[Point]) {
        // Any capture of one chain would pass for a double threat too.
        let is_double = aim.deed == Deed::Capture && aim.targets.len() > 1;
        let is_tried = aim.group.is_none() && !aim.is_ko && !is_double;
        let Some(framed) = Framed::of(&aim.ladder, &aim.targets[1..]).ok().filter(|_| is_tried) else {
            return;
        };
        for &point in moves {
            let Ok(after) = framed.after(Move::At(point)) else { continue };
            let lowest = Order::NET.min(self.effort.order);
            if !aim.is_achieved_by(point)
                && let Ok(reached) = self.reach(&after, lowest, self.effort.order, GLANCE_SHARE)
                && reached.capture.verdict == aim.role().win()
            {
                if aim.can_wait { &mut aim.harmless } else { &mut aim.moves }.push(point);
            }
        }
    }

    /// Adds the aim of capturing any of `chains`, or of saving them all, if there is one. It gives the lowest order
    /// at which an attack on them works.
    fn add(&mut self, chains: &[&Read], stakes: &mut Stakes) -> Result<Option<Order>, CaptureError> {
        let (ladder, targets) = (&chains[0].ladder, targets(chains));
        let framed = Framed::of(ladder, &targets[1..])?;
        let passed = framed.after(Move::Pass).expect("a pass is always legal");
        let (deed, attack) = match ladder.to_move() {
            Attacker => (Deed::Capture, &framed),
            Defender => (Deed::Escape, &passed),
        };
        let stones = chains[chains.len() - 1].chain.stones.clone();
        let mut aim =
            Aim { is_partial: deed == Deed::Escape, ..Aim::new(deed, ladder.clone(), targets, stones) };

        let mut order = Order::LADDER;
        let mut threat = self.reach(attack, order, order, SHARE)?;
        while threat.capture.verdict != Verdict::Captured && order < self.effort.order {
            order = Order::new(order.get() + 1)?;
            let deeper = self.reach(attack, order, order, SHARE)?;
            // A ko is still a ko if nothing better is settled.
            if deeper.capture.verdict != Verdict::Unknown || threat.capture.verdict != Verdict::Endless {
                threat = deeper;
            }
        }
        let caught_at = (threat.capture.verdict == Verdict::Captured).then_some(order);
        let reached = match (deed, threat.capture.verdict) {
            (Deed::Capture, Verdict::Captured | Verdict::Endless) => threat,
            (_, Verdict::Captured) => self.reach(&framed, Order::LADDER, self.effort.order, SHARE)?,
            _ => {
                let is_unknown = !threat.is_settled(self.effort.order);
                stakes.unknown.extend(is_unknown.then(|| (aim.targets[0], aim.worth())));
                return Ok(None);
            }
        };
        let exchange = ladder.exchange(&[]).filter(|_| deed == Deed::Capture && chains.len() == 1);
        // To take a few stones and lose more is no gain.
        let is_loss = exchange.is_some_and(|exchange| exchange.is_snapback());
        if is_loss || reached.capture.verdict == ladder.to_move().opponent().win() {
            return Ok(caught_at);
        }

        let (before, effort) = (reached.capture.nodes, self.share(self.effort.order, SHARE));
        let fate =
            Fate::read_on(ladder.clone(), &aim.targets[1..], Some(reached), &effort).preferring_short_net();
        let nodes = fate.study.as_ref().map_or(0, |study| study.found.capture.nodes.saturating_sub(before));
        self.left = self.left.saturating_sub(nodes);
        let ladder_line = fate.solution.play.as_ref().map(|play| play.line.len());
        aim.length = fate.lines().map(|(line, _)| line.len()).or(ladder_line).unwrap_or(0);
        aim.moves = fate.good_moves();
        aim.is_ko = fate.is_ko() || exchange.is_some_and(|exchange| exchange.is_ko());
        aim.can_wait = deed == Deed::Capture
            && !aim.is_ko
            && self.reach(&passed, Order::LADDER, self.effort.order, SHARE)?.capture.verdict
                == Verdict::Captured;
        stakes.unknown.extend((aim.moves.is_empty() && !aim.is_ko).then(|| (aim.targets[0], aim.worth())));
        stakes.aims.push(aim);
        Ok(caught_at)
    }

    /// Chains of one side that can't all be kept, though no attack so quick captures any one of them. The smallest are
    /// left out as far as they can be. Against the player's own chains, only a double atari is feared.
    fn double_threat<'c>(
        &mut self,
        side: Vec<&'c Read<'c>>,
        role: Role,
    ) -> Result<Vec<&'c Read<'c>>, CaptureError> {
        let highest = if role == Attacker { Order::NET.min(self.effort.order) } else { Order::LADDER };
        for order in [Order::LADDER, Order::NET].into_iter().filter(|&order| order <= highest) {
            let mut chains = side.clone();
            chains.retain(|read| {
                DOUBLE_LIBERTIES.contains(&read.chain.liberties.len())
                    && read.caught_at.is_none_or(|alone| role == Attacker && alone > order)
            });
            if !self.catches_one(&chains, order)? {
                continue;
            }
            for place in (0..chains.len()).rev() {
                let fewer = [&chains[..place], &chains[place + 1..]].concat();
                if self.catches_one(&fewer, order)? {
                    chains = fewer;
                }
            }
            return Ok(chains);
        }
        Ok(Vec::new())
    }

    fn catches_one(&mut self, chains: &[&Read], order: Order) -> Result<bool, CaptureError> {
        let [first, _, ..] = chains else { return Ok(false) };
        let mut attack = Framed::of(&first.ladder, &targets(chains)[1..])?;
        if attack.to_move == Defender {
            attack = attack.after(Move::Pass).expect("a pass is always legal");
        }
        Ok(self.reach(&attack, order, order, SHARE)?.capture.verdict == Verdict::Captured)
    }

    fn reach(
        &mut self,
        framed: &Framed,
        lowest: Order,
        highest: Order,
        part: u64,
    ) -> Result<Reached, CaptureError> {
        let reached = framed.reach(lowest, &self.share(highest, part))?;
        self.left = self.left.saturating_sub(reached.capture.nodes);
        Ok(reached)
    }

    fn share(&self, order: Order, part: u64) -> Effort {
        self.effort.limited(order, if self.effort.is_modest { self.left / part } else { u64::MAX })
    }
}

fn targets(chains: &[&Read]) -> Vec<Point> {
    chains.iter().map(|read| read.ladder.target()).collect()
}
