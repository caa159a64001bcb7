//! The verdict on one chain at one order, for programs: no lines, no words, and no fall back to a lower order.

use stepladder_ladder::capture::{Capture, NetReader, Order, Proof};
use stepladder_ladder::{Budget, KoRule, Ladder, Role};

use super::ONLY_IN_GO;
use crate::Refusal;

pub(crate) struct ProofQuestion {
    pub(crate) ladder: Ladder,
    pub(crate) order: Order,
    pub(crate) wants_moves: bool,
    pub(crate) wants_proof: bool,
}

pub(crate) struct ProofAnswer {
    pub(crate) capture: Capture,
    pub(crate) proof: Option<Proof>,
    pub(crate) is_extrapolated: bool,
}

pub(crate) fn prove(question: &ProofQuestion, budget: &Budget) -> Result<ProofAnswer, Refusal> {
    let &ProofQuestion { ref ladder, order, wants_moves, wants_proof } = question;
    let (target, to_move) = (ladder.target(), ladder.to_move());
    if order == Order::LADDER && !wants_proof {
        let (capture, is_extrapolated) = Capture::of_ladder(ladder, budget);
        return Ok(ProofAnswer { capture, proof: None, is_extrapolated });
    }
    if ladder.source().is_some() {
        return Err(Refusal::bad(ONLY_IN_GO));
    }
    if wants_proof && to_move == Role::Defender {
        return Err(Refusal::bad("`proof` needs the attacker to move"));
    }
    if order == Order::LADDER && ladder.ko_rule() == KoRule::Simple {
        return Err(Refusal::bad(r#"a `proof` lets kos be retaken, so at order 1 `ko_rule` must be "none""#));
    }
    let mut reader = NetReader::new(ladder.board())?.with_budget(budget);
    reader.ban_as_in(ladder);
    let (capture, proof) = match (wants_proof, wants_moves) {
        (true, _) => reader.read_proof(target, order, wants_moves)?,
        (false, true) => (reader.read_moves(target, to_move, order)?, None),
        (false, false) => (reader.read(target, to_move, order)?, None),
    };
    Ok(ProofAnswer { capture, proof, is_extrapolated: false })
}
