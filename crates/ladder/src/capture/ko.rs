//! The region in which a ko that holds off a capture is fought.

use super::{Claim, NetReader, Order, Spots};
use crate::Point;
use crate::Role::{self, Attacker, Defender};
use crate::reader::chains::offset;

impl NetReader {
    /// For targets that are endless at `order`, the points on which it rests that he wins if he wins every ko, and she
    /// if she does. Those are the empty ones, and the chains that have no other liberty. `None` if the budget runs out.
    pub fn ko_region(&mut self, targets: &[Point], to_move: Role, order: Order) -> Option<Vec<Point>> {
        let (mut zone, mut region) = (Spots::NONE, Vec::new());
        self.begin(targets, false).ok()?;
        for cycle_winner in [Attacker, Defender] {
            let claim = Claim { is_free: to_move == Defender, ..Claim::new(order.0, cycle_winner) };
            zone.add_all(&self.search.solve(to_move, claim).ok()?.0.zone);
        }
        self.search.field.empty_points(zone).for_each(|at| region.push(offset(at)));
        let mut shut_in: Vec<_> = self.board().chains().collect();
        shut_in.retain(|chain| chain.liberties.iter().all(|liberty| region.contains(liberty)));
        region.extend(shut_in.into_iter().flat_map(|chain| chain.stones));
        Some(region)
    }
}
