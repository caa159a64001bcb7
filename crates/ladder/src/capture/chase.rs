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

/// A ladder that took more moves than this is worth looking up. Most take a few.
const WORTH_STORING: u64 = 200;

impl CaptureSearch {
    /// Reads the attacker's turn, and says too whether the result is a capture with a fenced zone.
    pub(super) fn chase(&mut self, claim: Claim, may_capture: bool) -> Result<(Solved, bool), Spent> {
        if let Some(solved) = self.glance(claim) {
            return Ok((solved, false));
        }
        let start = self.meter.used;
        let mut escape = Solved::new(Defender, Spots::NONE);
        let [mut a, mut b] = self.field.chains.tally_at(self.field.targets[0]).liberties();
        if self.field.chains.tallies[a].count() < self.field.chains.tallies[b].count() {
            (a, b) = (b, a);
        }
        for (at, other) in [(a, b), (b, a)] {
            if self.field.chains.tallies[other].count() - u32::from(are_adjacent(at, other)) > 2 {
                // After this atari she extends to three empty points, so it need not be played.
                let open =
                    neighbours(other).into_iter().filter(|&next| next != at && self.field.is_empty(next));
                open.chain([at, other]).for_each(|point| escape.zone.insert(point));
                continue;
            }
            if !self.play(at, Attacker)? {
                self.field.forbid(&mut escape.zone, at, self.field.attacker);
                continue;
            }
            let has_taken = self.field.last_taken().is_some();
            let may_capture = may_capture || self.field.chains.tally_at(at).count() == 1;
            let (mut solved, defences) = self.run(claim, other, may_capture)?;
            self.field.lift(&mut solved.zone, solved.winner == Attacker);
            if solved.winner == Attacker {
                // The fence may have counted on liberties that these chains gained by being joined.
                for next in neighbours(at) {
                    if self.field.chains.tally_at(next).is(self.field.attacker) {
                        self.field.keep(&mut solved.zone, next, 2);
                    }
                }
                (solved.at, solved.proof) = (at, defences.map(|defences| Proof::new(offset(at), defences)));
                return Ok((self.remember_ladder(claim, solved, start), !has_taken));
            }
            escape.absorb(&solved);
        }
        self.field.keep_targets(&mut escape.zone, 2);
        Ok((self.remember_ladder(claim, escape, start), false))
    }

    /// The defender is to move, with one `liberty`. Unless `may_capture`, no chain round the target is in atari.
    fn run(
        &mut self,
        claim: Claim,
        liberty: Spot,
        may_capture: bool,
    ) -> Result<(Solved, Option<Defences>), Spent> {
        let mut moves = Vec::new();
        if may_capture {
            self.field
                .weak_points(self.field.targets[0], 1)
                .for_each(|at| moves.extend((at != liberty).then_some(at)));
        }
        let (mut capture, mut is_fenced) = (Solved::new(Attacker, Spots::NONE), false);
        let mut defences = self.records.then(|| Defences::in_atari(offset(liberty)));
        for at in moves.iter().copied().chain([liberty]) {
            let around = self.field.chains.roots_around(at);
            if !self.play(at, Defender)? {
                self.field.forbid(&mut capture.zone, at, self.field.kind(Defender));
                continue;
            }
            // Looking for chains in atari is slow, so it is done only if one may have come to touch the target: her
            // move has just taken its liberty, or has joined the target to stones that touch it.
            let tallies = self.field.chains.tallies_of(around);
            let friends = tallies.iter().filter(|tally| tally.is(self.field.kind(Defender))).count();
            let is_weak = tallies.iter().any(|tally| tally.has(self.field.attacker, 1));
            let (mut solved, is_child_fenced) =
                self.chase(claim, !moves.is_empty() || friends > 1 || is_weak)?;
            self.field.lift(&mut solved.zone, solved.winner == Defender);
            if solved.winner == Defender {
                return Ok((solved, None));
            }
            is_fenced |= is_child_fenced;
            capture.absorb(&solved);
            if let (Some(defences), Some(answer)) = (&mut defences, solved.proof) {
                defences.listed.push((offset(at), answer));
            }
        }
        if !is_fenced {
            self.field.enclose(&mut capture.zone, self.field.targets[0], 2);
        }
        Ok((capture, defences))
    }

    fn remember_ladder(&mut self, claim: Claim, mut solved: Solved, start: u64) -> Solved {
        if self.meter.used - start > WORTH_STORING {
            self.has_long_ladders = true;
            self.remember(claim, &mut solved);
        }
        solved
    }
}
