//! Whether the position or the game shows a reason for a mistake.

use super::MistakeKind::*;
use super::nets::Nets;
use super::weigh::Evidence;
use super::{Excuse, Tactic};
use crate::Role::{Attacker, Defender};
use crate::capture::Order;
use crate::scan::distance;
use crate::scan::judge::{KO_REACH, REWARD_REACH};
use crate::{Board, Length, Point, Verdict};

/// A ladder of fewer moves is seen at a glance, so whoever plays in it has some other purpose.
const LONG_LADDER: Length = Length::Moves(12);
/// A ladder or net that both players leave for longer than this many turns was not urgent.
const MOST_REPEATS: usize = 3;
/// How many lines from a chain the fight over it reaches.
const NEAR: u32 = 2;

impl Evidence<'_> {
    pub(super) fn excuse(&self, nets: &mut Nets) -> Option<Excuse> {
        let kind = self.case.kind;
        if self.case.is_double_atari {
            Some(Excuse::Double)
        } else if self.depends_on_ko || self.is_ko_threat() {
            Some(Excuse::Ko)
        } else if self.is_netted(nets) {
            Some(Excuse::Netted)
        } else if self.is_rewarded() {
            // Only one's own stones can be sacrificed.
            Some(if kind.role() == Defender { Excuse::Sacrifice } else { Excuse::Unpunished })
        } else if kind.is_in_vain() && self.is_forcing() {
            Some(Excuse::Forcing)
        } else if matches!(kind, LeftToLadder | LeftToNet) && self.stones.len() == 1 {
            Some(Excuse::Small)
        } else if !kind.is_in_chase() && self.is_urgent() {
            Some(Excuse::Urgent)
        } else {
            (!self.is_punished()).then_some(Excuse::Unpunished)
        }
    }

    /// Whether a ko was taken near the move. Nobody plays a long run as one ko threat, so for such a run the kos
    /// before it do not count. A chance is let go for a ko only by a move that takes it, or by a threat or its answer.
    fn is_ko_threat(&self) -> bool {
        let (first, is_long) = (self.case.played.number, self.case.repeats.len() > 1);
        let last = self.case.last_move() + KO_REACH;
        match (self.case.kind.is_in_chase(), is_long) {
            (true, true) => self.history.has_ko(first..=last),
            (true, false) => self.history.has_ko(first.saturating_sub(KO_REACH)..=last),
            (false, _) => {
                self.case.moves().all(|number| self.history.has_ko(number.saturating_sub(2)..=number))
            }
        }
    }

    /// Whether the chain is netted after the attacker's move, or was before the defender's.
    fn is_netted(&self, nets: &mut Nets) -> bool {
        matches!(self.case.kind, WrongAtari | Broken | WrongEscape)
            && self.runner().is_some_and(|runner| nets.verdict(&runner, &[], Order::NET) == Verdict::Captured)
    }

    /// Whether the player soon captured more than the opponent did, and at least what the mistake gave up.
    fn is_rewarded(&self) -> bool {
        let (case, player) = (self.case, self.case.played.colour);
        let last = if case.kind.is_in_chase() { case.last_move() } else { case.played.number };
        let captures = |colour| self.history.captures(colour, case.played.number..=last + REWARD_REACH);
        let lost = match case.kind {
            Broken => 1,
            _ => self.stones_at_stake + if case.kind.role() == Defender { self.wasted() } else { 0 },
        };
        captures(player) > captures(player.opponent()).max(lost - 1)
    }

    /// Whether the moves in vain may have been played for their answers. A defender may add a stone so that the capture
    /// takes more moves, and an attacker may give an atari or two to gain stones on the outside.
    fn is_forcing(&self) -> bool {
        let (is_long, wasted) = (self.length >= LONG_LADDER, self.wasted());
        let next = self.history.during(self.case.last_move() + 2..=self.case.last_move() + 2).first();
        let is_near = |point| distance(&self.stones, point) <= NEAR + 1;
        let is_followed_up = next.and_then(|next| next.point).is_some_and(is_near);
        match self.case.kind {
            Doomed if self.tactic == Some(Tactic::ConnectAndDie) => false,
            Doomed => !is_long && wasted < if is_followed_up { 3 } else { 2 },
            _ if is_long => wasted < 2 || wasted > 2 && self.case.is_push,
            _ => wasted < 4 || self.case.is_push,
        }
    }

    /// Whether the move captured, gave atari to or got out of atari as many other stones as were at stake.
    fn is_urgent(&self) -> bool {
        let in_atari = |board: &Board, stone| {
            board
                .chain(stone)
                .filter(|chain| chain.liberties.len() == 1)
                .map_or(Vec::new(), |chain| chain.stones)
        };
        let (played, before, after) = (self.case.played, self.before.board(), &self.after.board);
        let mut stones: Vec<Point> = self.history.get(played.number).captured.clone();
        for chain in before.chains().filter(|chain| chain.liberties.len() <= 2) {
            let (was, is) = (chain.liberties.len() == 1, !in_atari(after, chain.stones[0]).is_empty());
            if was != is && was == (chain.colour == played.colour) {
                stones.extend(chain.stones);
            }
        }
        stones.retain(|stone| !self.stones.contains(stone));
        stones.len() >= self.stones_at_stake
    }

    /// Whether the game went on to show the loss. A long ladder that was misread counts whatever came next.
    fn is_punished(&self) -> bool {
        let (case, kind) = (self.case, self.case.kind);
        let later = self.history.during(case.played.number..=usize::MAX);
        let is_taken = later.iter().any(|played| played.captured.contains(&case.target));
        let is_answered = |number: usize| {
            let reply = self.history.during(number + 1..=number + 1).first();
            reply.is_none_or(|reply| reply.point.is_some_and(|point| distance(&self.stones, point) <= NEAR))
        };
        let is_heeded =
            is_answered(case.played.number) || case.repeats.first().is_some_and(|&again| is_answered(again));
        match (kind.is_in_chase(), kind.role()) {
            (true, Attacker) if self.length < LONG_LADDER && kind == WrongAtari => is_heeded,
            (true, _) => true,
            (false, Attacker) if is_taken => false,
            // Both players may overlook a large atari, or a group's fate, for a long time. What counts is who gets there first.
            _ if kind.is_of_group() || self.kind.is_plain() && self.is_large() => {
                case.moves().any(is_answered)
            }
            _ => is_heeded && case.repeats.len() <= MOST_REPEATS,
        }
    }
}
