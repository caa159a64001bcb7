//! Relevance zones on a [`Patch`]. They mean what [those of nets](crate::capture) do: a result holds in every state that
//! has the same stones in its zone, and each of those is joined, within the zone, to a liberty or an anchor.

use super::patch::{Cell, Cells, PASS, Patch, State, first, only};
use crate::Role::{self, Attacker, Defender};

impl Patch {
    /// Adds as little as will join each of the `stones` in `zone`, which are `role`'s, to an anchor or to one of `empty`.
    pub(super) fn secure(&self, mut zone: Cells, stones: Cells, role: Role, empty: Cells) -> Cells {
        loop {
            let loose = stones & zone & !self.breathing(stones & zone, role, empty & zone);
            if loose == 0 {
                return zone;
            }
            let outside = self.beside(self.flood(first(loose), loose)) & !zone;
            let (friends, anchors) = (outside & stones, outside & stones & self.anchored[role as usize]);
            debug_assert!(friends | outside & empty != 0, "every chain has a liberty");
            match [first(anchors), friends, first(outside & empty)].into_iter().find(|&it| it != 0) {
                Some(more) => zone |= more,
                None => return self.all,
            }
        }
    }

    /// The same for both sides.
    pub(super) fn close(&self, zone: Cells, state: &State) -> Cells {
        let secure =
            |zone, role: Role| self.secure(zone, state.stones[role as usize], role, self.empty(state));
        secure(secure(zone, Attacker), Defender)
    }

    /// All that makes the move at `at` a suicide.
    pub(super) fn forbid(&self, state: &State, at: Cell) -> Cells {
        let (chain, enemy) =
            (self.flood(only(at), state.stones[state.mover as usize]), state.mover.opponent());
        self.secure(
            chain | self.beside(chain),
            state.stones[enemy as usize],
            enemy,
            self.empty(state) & !chain,
        )
    }

    /// From the `zone` of the state `after` a move, that of the move and what follows. The winner's move must stay
    /// legal; the loser's need not. It also says whether the move changed anything in the zone.
    #[inline]
    pub(super) fn lift(
        &self,
        mut zone: Cells,
        before: &State,
        at: Cell,
        after: &State,
        winner: Role,
    ) -> (Cells, bool) {
        let enemy = after.mover as usize;
        let taken = before.stones[enemy] & !after.stones[enemy];
        if winner == Attacker {
            zone |= taken & before.targets;
        }
        let has_mattered = zone & (only(at) | taken) != 0;
        if at != PASS && before.mover == winner && zone & only(at) == 0 {
            zone = self.close(zone | only(at), after);
        }
        if zone & taken != 0 {
            // The points beside the move decide whether it takes a ko, and those beside the stones that it takes them.
            zone = self.close(zone | only(at) | self.around[at], after);
            zone = self.close(zone | taken | self.beside(taken), before);
        }
        (zone | only(at), has_mattered)
    }
}
