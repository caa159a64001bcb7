//! Checks a proof by playing every legal reply to it, with the rules of Go and nothing else.

use stepladder_ladder::capture::Proof;
use stepladder_ladder::{Board, Point};

/// If `proof` captures one of `targets` whatever the defender does, the order that it needs: how deep its threats nest.
pub(crate) fn check(proof: &Proof, board: &Board, targets: &[Point]) -> Option<u8> {
    let (defender, mut board) = (board.get(targets[0])?, board.clone());
    board.try_play(defender.opponent(), proof.point(), None).ok()?;
    if targets.iter().any(|&target| board.get(target).is_none()) {
        return Some(0);
    }
    let mut order = 1 + check(proof.threat()?, &board, targets)?;
    for point in board.points() {
        if let Ok(played) = board.try_play(defender, point, None) {
            order = order.max(check(proof.answer(point)?, &board, targets)?);
            board.take_back(defender, point, &played);
        }
    }
    Some(order)
}
