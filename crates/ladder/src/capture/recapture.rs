//! Readings in which it is no capture to take a stone that the defender can put back by a recapture.
//!
//! A target only grows, so this can matter only while one is a lone stone. Until then the search makes none of its cuts
//! for ataris: he may have to prepare the capture, and she may answer an atari by setting the recapture up.

use super::field::Field;
use super::{Capture, CaptureError, Claim, NetReader, Order, Solved, Spots};
use crate::Point;
use crate::Role::{self, Attacker, Defender};
use crate::reader::chains::{Spot, neighbours};
use crate::reader::tally::STONE;

/// How the defender may play again where her lone stone has just been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recapture {
    /// She takes several stones, and hers then has two liberties or more.
    Snapback,
    /// That, or she takes one stone as a ko.
    SnapbackOrKo,
}

impl NetReader {
    /// As [`NetReader::read`], except that the attacker may not take a target if that would allow the `barred` recapture.
    pub fn read_barring(
        &mut self,
        barred: Recapture,
        targets: impl AsRef<[Point]>,
        to_move: Role,
        order: Order,
    ) -> Result<Capture, CaptureError> {
        self.search.field.barred = Some(barred);
        let capture = self.read(targets, to_move, order);
        self.search.field.barred = None;
        capture
    }
}

impl Field {
    /// Whether a recapture is barred, and some target is still a lone stone.
    #[inline]
    pub(super) fn may_be_retaken(&self) -> bool {
        self.barred.is_some() && self.targets.iter().any(|&target| self.is_lone(target))
    }

    /// Whether `mover` may not play at `at`, since that takes a target and allows the recapture.
    #[inline]
    pub(super) fn is_barred(&self, mover: Role, at: Spot) -> bool {
        let is_taken = |&target: &Spot| self.chains.tally_at(target).liberty() == at;
        self.barred.is_some()
            && mover == Attacker
            && self.targets_within(1).filter(is_taken).any(|target| self.is_retaken(target))
    }

    /// Puts in `solved` the result with the attacker to move, if he takes a target for good or has no other move at
    /// this order, and says whether it did.
    #[inline(never)]
    pub(super) fn settle_takings(&self, claim: Claim, solved: &mut Solved) -> bool {
        match self.targets_within(1).find(|&target| !self.is_retaken(target)) {
            Some(target) => {
                solved.reset(Attacker);
                solved.at = self.chains.tally_at(target).liberty();
                self.keep_taking(&mut solved.zone, target);
            }
            None if claim.order == 0 => {
                solved.reset(Defender);
                self.keep_targets(&mut solved.zone, 2);
                self.targets_within(1).for_each(|target| self.keep_taking(&mut solved.zone, target));
            }
            None => return false,
        }
        true
    }

    fn is_lone(&self, target: Spot) -> bool {
        neighbours(target).into_iter().all(|next| !self.chains.tally_at(next).is(self.kind(Defender)))
    }

    /// Whether to take `target`, which is in atari, allows the recapture that is barred.
    fn is_retaken(&self, target: Spot) -> bool {
        let (chains, at) = (&self.chains, self.chains.tally_at(target).liberty());
        let gives_liberty = |next: Spot| match chains.tally_at(next) {
            tally if tally.is(self.attacker) => tally.count() > 1,
            tally if tally.is(STONE) => tally.count() == 1 && next != target,
            _ => self.is_empty(next),
        };
        // Such a stone goes with the one that captured, and so leaves her a second liberty.
        let is_lost_too = |next: Spot| {
            let tally = chains.tally_at(next);
            tally.has(self.attacker, 1) && tally.liberty() == at
        };
        let is_ko = || neighbours(at).into_iter().all(|next| !chains.tally_at(next).is(self.attacker));
        self.is_lone(target)
            && !neighbours(at).into_iter().any(gives_liberty)
            && (neighbours(target).into_iter().any(is_lost_too)
                || self.barred == Some(Recapture::SnapbackOrKo) && is_ko())
    }

    /// Adds all that shows `target` to be in atari, and whether it would be retaken.
    fn keep_taking(&self, zone: &mut Spots, target: Spot) {
        self.enclose(zone, target, 1);
        let around = neighbours(self.chains.tally_at(target).liberty());
        if let Some(open) = around.into_iter().find(|&next| self.is_empty(next)) {
            return zone.insert(open);
        }
        for stone in around.into_iter().filter(|&next| self.chains.tally_at(next).is(STONE)) {
            if self.liberty_count(stone) == 1 {
                self.enclose(zone, stone, 1)
            } else {
                self.keep(zone, stone, 2)
            }
        }
    }
}
