//! The results that need no node of the search.

use super::search::{CaptureSearch, Spent};
use super::spots::Spots;
use super::{Claim, Proof, Solved};
use crate::Role::{Attacker, Defender};
use crate::reader::chains::offset;

impl CaptureSearch {
    /// Puts in `solved` the defender's win by an extension that leaves every target too many liberties for the order,
    /// and says whether there is one. Most attacks fail so, and need no node.
    pub(super) fn break_out(&mut self, claim: Claim, solved: &mut Solved) -> Result<bool, Spent> {
        let enough = u32::from(claim.order) + 2;
        let Some(at) = self.wide_extension(enough) else { return Ok(false) };
        if !self.play(at, Defender)? {
            return Ok(false);
        }
        if self.field.fewest_liberties() < enough {
            self.field.undo();
            return Ok(false);
        }
        *solved = Solved { at, ..Solved::new(Defender, Spots::NONE) };
        self.field.keep_targets(&mut solved.zone, enough as usize);
        self.field.lift(&mut solved.zone, true);
        Ok(true)
    }

    /// Puts in `solved` the result with the attacker to move, if that needs no search, and says whether it did.
    #[inline]
    pub(super) fn glance(&mut self, claim: Claim, solved: &mut Solved) -> bool {
        let (field, too_many) = (&self.field, usize::from(claim.order) + 2);
        let weakest = field.weakest();
        let target = field.chains.tally_at(weakest);
        if target.count() as usize >= too_many {
            solved.reset(Defender);
            field.keep_targets(&mut solved.zone, too_many);
        } else if target.count() == 1 && !field.may_be_retaken() {
            solved.reset(Attacker);
            field.enclose(&mut solved.zone, weakest, 1);
            solved.at = target.liberty();
            solved.proof = self.records.then(|| Proof::capture(offset(solved.at)));
        } else if target.count() == 1 && field.settle_takings(claim, solved) {
            return true;
        } else if let Some(ply) = field.repeats(claim.since) {
            *solved = Solved {
                leans_on: ply,
                has_cycle: true,
                ..Solved::new(claim.cycle_winner, field.cycle(ply))
            };
        } else {
            return self.table.recall(field, claim, solved);
        }
        true
    }
}
