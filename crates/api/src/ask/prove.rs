//! The verdict on one chain, or on any of several, at one order, for programs: no lines, no words, and no fall back to a lower order.

use stepladder_ladder::capture::{Capture, NetReader, Order, Proof};
use stepladder_ladder::{Budget, KoRule, Ladder, Point, Role};

use super::ONLY_IN_GO;
use crate::Refusal;

pub(crate) struct ProofQuestion {
    pub(crate) ladder: Ladder,
    /// If given, these stand in place of the ladder's target, and kos may be retaken at every order.
    pub(crate) targets: Option<Vec<Point>>,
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
    let &ProofQuestion { ref ladder, ref targets, order, wants_moves, wants_proof } = question;
    let (first, to_move) = ([ladder.target()], ladder.to_move());
    let is_plain_ladder = order == Order::LADDER && targets.is_none();
    let targets = targets.as_deref().unwrap_or(&first);
    if is_plain_ladder && !wants_proof {
        let (capture, is_extrapolated) = Capture::of_ladder(ladder, budget);
        return Ok(ProofAnswer { capture, proof: None, is_extrapolated });
    }
    if ladder.source().is_some() {
        return Err(Refusal::bad(ONLY_IN_GO));
    }
    if wants_proof && to_move == Role::Defender {
        return Err(Refusal::bad("`proof` needs the attacker to move"));
    }
    if is_plain_ladder && ladder.ko_rule() == KoRule::Simple {
        return Err(Refusal::bad(r#"a `proof` lets kos be retaken, so at order 1 `ko_rule` must be "none""#));
    }
    let mut reader = NetReader::new(ladder.board())?.with_budget(budget);
    reader.ban_as_in(ladder);
    let (capture, proof) = match (wants_proof, wants_moves) {
        (true, _) => reader.read_proof(targets, order, wants_moves)?,
        (false, true) => (reader.read_moves(targets, to_move, order)?, None),
        (false, false) => (reader.read(targets, to_move, order)?, None),
    };
    Ok(ProofAnswer { capture, proof, is_extrapolated: false })
}
