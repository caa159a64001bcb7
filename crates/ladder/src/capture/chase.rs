//! Order 1 with one target: the ladder, read depth first for its verdict and its zone. Its cuts don't hold for several
//! targets, where an atari that she runs from may still help against another chain.
//!
//! A defender in atari can only extend, or take a chain that touches the target. So the zone of a capture must show
//! that she can take no other chain than those that were tried: it needs two liberties of each chain round the target
//! that has two. Such a zone is *fenced*.
//!
//! To walk round the target at every step would take quadratic time, so the fence is built once, at the end of the
//! line, and handed back up it. That is sound because the target only grows: each chain that touches it now is part of
//! one that touches it later. The two liberties of that later chain are empty now as well, unless the attacker made
//! them by capturing, and then the fence is built anew. If they belong to another part that his move joined on, the
//! earlier chain needs two of its own, and those are added as the move is taken back.

use super::proof::Defences;
use super::search::{CaptureSearch, Spent};
use super::spots::Spots;
use super::{Claim, Proof, Solved};
use crate::Role::{Attacker, Defender};
use crate::reader::chains::{Spot, are_adjacent, neighbours, offset};

/// A ladder that took more moves than this is worth its room even in a full table. Most take a few.
const LONG_LADDER: u64 = 200;

impl CaptureSearch {
    /// Reads the attacker's turn into `solved`, and says whether that is a capture with a fenced zone.
    pub(super) fn chase(
        &mut self,
        claim: Claim,
        may_capture: bool,
        solved: &mut Solved,
    ) -> Result<bool, Spent> {
        if self.glance(claim, solved) {
            return Ok(false);
        }
        let (start, target) = (self.meter.used, self.field.targets[0]);
        let (mut escape, mut has_played) = (Solved::new(Defender, Spots::NONE), false);
        let [mut a, mut b] = self.field.chains.tally_at(target).liberties();
        if self.field.chains.tallies[a].count() < self.field.chains.tallies[b].count() {
            (a, b) = (b, a);
        }
        for (at, other) in [(a, b), (b, a)] {
            if self.is_outrun(at, other, &mut escape.zone) {
                continue;
            }
            if !self.play(at, Attacker)? {
                self.field.forbid(&mut escape.zone, at, self.field.attacker);
                continue;
            }
            let has_taken = self.field.last_taken().is_some();
            let may_capture = may_capture || self.field.chains.tally_at(at).count() == 1;
            let defences = self.run(claim, other, may_capture, solved)?;
            self.field.lift(&mut solved.zone, solved.winner == Attacker);
            if solved.winner == Attacker {
                // The fence may have counted on liberties that these chains gained by being joined.
                for next in neighbours(at) {
                    if self.field.chains.tally_at(next).is(self.field.attacker) {
                        self.field.keep(&mut solved.zone, next, 2);
                    }
                }
                (solved.at, solved.proof) = (at, defences.map(|defences| Proof::new(offset(at), defences)));
                self.remember_ladder(claim, solved, start);
                return Ok(!has_taken);
            }
            escape.absorb(solved);
            has_played = true;
        }
        solved.reset(Defender);
        solved.absorb(&escape);
        // Any line that was played has put the whole target in the zone, and each atari has put its own point there.
        if !has_played {
            self.field.keep(&mut solved.zone, target, 2);
        }
        self.remember_ladder(claim, solved, start);
        Ok(false)
    }

    /// Reads the defender's turn, with one `liberty`, into `solved`. Unless `may_capture`, no chain round the target is
    /// in atari.
    fn run(
        &mut self,
        claim: Claim,
        liberty: Spot,
        may_capture: bool,
        solved: &mut Solved,
    ) -> Result<Option<Defences>, Spent> {
        let (field, mut moves) = (&self.field, Vec::new());
        if may_capture {
            field.for_each_beside(field.targets[0], field.stones_of(field.attacker), |stone| {
                let tally = field.chains.tally_at(stone);
                if tally.count() == 1 && tally.liberty() != liberty && !moves.contains(&tally.liberty()) {
                    moves.push(tally.liberty());
                }
            });
        }
        let (mut capture, mut is_fenced) = (Solved::new(Attacker, Spots::NONE), false);
        let mut defences = self.records.then(|| Defences::in_atari(offset(liberty)));
        for at in moves.iter().copied().chain([liberty]) {
            let around = self.field.chains.roots_around(at);
            if let Some(last) = (at == liberty).then(|| self.dead_end(at)).flatten() {
                // He takes her at once, so the move need not be played. The fence covers all but the points beside the
                // new stone, and with two liberties none of his chains there is captured by it.
                [at, last].into_iter().for_each(|point| capture.zone.insert(point));
                for next in neighbours(at)
                    .into_iter()
                    .filter(|&next| self.field.chains.tally_at(next).is(self.field.attacker))
                {
                    self.field.keep(&mut capture.zone, next, 2);
                }
                if let Some(defences) = &mut defences {
                    defences.listed.push((offset(at), Proof::capture(offset(last))));
                }
                continue;
            }
            if !self.play(at, Defender)? {
                self.field.forbid(&mut capture.zone, at, self.field.kind(Defender));
                continue;
            }
            // Looking for chains in atari is slow, so it is done only if one may have come to touch the target: her
            // move has just taken its liberty, or has joined the target to stones that touch it.
            let tallies = self.field.chains.tallies_of(around);
            let friends = tallies.iter().filter(|tally| tally.is(self.field.kind(Defender))).count();
            let is_weak = tallies.iter().any(|tally| tally.has(self.field.attacker, 1));
            is_fenced |= self.chase(claim, !moves.is_empty() || friends > 1 || is_weak, solved)?;
            self.field.lift(&mut solved.zone, solved.winner == Defender);
            if solved.winner == Defender {
                return Ok(None);
            }
            capture.absorb(solved);
            if let Some(defences) = &mut defences {
                defences.listed.extend(solved.proof.take().map(|answer| (offset(at), answer)));
            }
        }
        solved.reset(Attacker);
        solved.absorb(&capture);
        if !is_fenced {
            self.field.enclose(&mut solved.zone, self.field.targets[0], 2);
        }
        Ok(defences)
    }

    /// Whether, after an atari at `at`, her extension at `other` plainly leaves her three liberties, so that neither need
    /// be played. If so, those go in the `zone`. His move can take only one of them, and can't capture a chain with more.
    #[inline]
    fn is_outrun(&self, at: Spot, other: Spot, zone: &mut Spots) -> bool {
        let (field, chains) = (&self.field, &self.field.chains);
        let needed = |friend| 4 + u32::from(field.touches(at, friend));
        let is_strong = |&next: &Spot| {
            let tally = chains.tally_at(next);
            tally.is(field.kind(Defender)) & (tally.count() >= 4) && tally.count() >= needed(next)
        };
        if chains.tallies[other].count() - u32::from(are_adjacent(at, other)) > 2 {
            let open = neighbours(other).into_iter().filter(|&next| field.is_empty(next));
            open.chain([at, other]).for_each(|point| zone.insert(point));
        } else if let Some(friend) = neighbours(other).into_iter().find(is_strong) {
            [at, other].into_iter().for_each(|point| zone.insert(point));
            field.keep(zone, friend, needed(friend) as usize);
        } else {
            return false;
        }
        true
    }

    /// The target's one liberty after extending at `liberty`, if that joins nothing, takes nothing and leaves it in atari.
    #[inline]
    fn dead_end(&self, liberty: Spot) -> Option<Spot> {
        let (field, chains) = (&self.field, &self.field.chains);
        let (roots, target) = (chains.roots_around(liberty), chains.root(field.targets[0]));
        let matters = |root: Spot| {
            let tally = chains.tallies[root];
            tally.is(field.kind(Defender)) & (root != target) | tally.has(field.attacker, 1)
        };
        let tally = chains.tallies[liberty];
        (tally.count() == 1 && roots.map(matters) == [false; 4]).then(|| tally.liberty())
    }

    /// A ladder can't pause for the table to be emptied, so once that is full only the long ones are stored.
    fn remember_ladder(&mut self, claim: Claim, solved: &mut Solved, start: u64) {
        let moves = self.meter.used - start;
        if moves > LONG_LADDER || moves > 0 && self.table.bytes() < self.share() {
            self.remember(claim, solved, moves);
        }
    }
}
