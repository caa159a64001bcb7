//! Life that needs no search: it holds whoever is to move, and however many ko threats there are.

use super::Need;
use super::patch::{Cells, Patch, State, first};
use crate::Role::{Attacker, Defender};

impl Patch {
    /// The defender's stones that are joined to an anchor.
    #[inline]
    pub(super) fn out(&self, state: &State) -> Cells {
        self.breathing(state.stones[Defender as usize], Defender, 0)
    }

    /// The zone in which the defender wins though she passes for ever, if she does (Benson, 1976).
    ///
    /// An *eye* is a part of the board that her stones enclose. It is *vital* to a chain that touches all its empty
    /// points, for he can then fill it only by taking that chain. Chains that each have two vital eyes, walled only by
    /// such chains, can't be taken.
    pub(super) fn life(&self, state: &State) -> Option<Cells> {
        let (hers, empty, out) = (state.stones[Defender as usize], self.empty(state), self.out(state));
        let rest = self.all & !hers;
        let leaks = rest & self.anchored[Attacker as usize] | empty & !self.beside(hers);
        let (mut eyes, mut alive) = (rest & !self.flood(leaks, rest), hers);
        let is_enough = |alive: Cells| match self.need {
            Need::All => state.targets & alive != 0,
            Need::Any => state.targets & !alive == 0,
        };
        let vital = |chain: Cells, eyes: Cells| {
            let liberties = self.beside(chain);
            eyes & !self.flood(eyes & empty & !liberties, eyes)
        };
        if is_enough(out) {
            eyes = 0;
        } else if self.flood(first(eyes), eyes) == eyes {
            return None;
        }
        loop {
            let has_two = |&chain: &Cells| self.parts(vital(chain, eyes)).nth(1).is_some();
            let kept = self.parts(alive & !out).filter(has_two).fold(out, |kept, chain| kept | chain);
            if !is_enough(kept) {
                return None;
            } else if kept == alive {
                break;
            }
            eyes &= !self.flood(eyes & self.beside(alive & !kept), eyes);
            alive = kept;
        }

        let mut zone = if self.need == Need::All { first(state.targets & alive) } else { state.targets };
        let mut done = 0;
        while zone & hers & !done != 0 {
            let chain = self.flood(first(zone & hers & !done), hers);
            done |= chain;
            zone |= chain;
            for eye in self.parts(vital(chain, eyes)).take(if chain & out == 0 { 2 } else { 0 }) {
                zone |= eye | self.beside(eye);
            }
        }
        Some(zone)
    }
}
