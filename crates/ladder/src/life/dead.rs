//! Death that needs no search: it holds whoever is to move, and however many ko threats there are.
//!
//! Take a chain in a space that the attacker's wall shuts in. He first makes the wall solid. Then, whenever a point of
//! its rim is empty he plays there, and the wall grows for good. So the defender must keep the whole rim filled. She
//! must fill a false eye too, or he captures there, and empties a point of the rim that she can take back only by
//! spending a threat. If that leaves the chain one point, or two side by side, he captures it there. The wall can't grow
//! for ever, so in the end he does.
//!
//! Her other stones count as eye points, since she might live where they stood once he has taken them. So this holds
//! whatever else is in the space, now or later, and he can take one such chain after another.
//!
//! If all his stones belong to the wall, though, any stones that he takes by a move on the rim leave a space that is cut
//! off from the rest. Then none of hers count, and all of them die together, provided that what he takes at a false
//! eye is only rim.

use super::Need;
use super::patch::{Cells, Patch, State, each, first, only};
use crate::Role::{Attacker, Defender};

/// The attacker's stones that are joined to an anchor, or can be whatever she does.
pub(super) struct Wall {
    pub(super) stones: Cells,
    /// The points on which a stone of his would join them.
    pub(super) rim: Cells,
    /// Two empty points for each chain that is not yet joined, either of which joins it. No two chains share one.
    links: Cells,
}

/// The room that some of the defender's stones have.
pub(super) struct Space {
    pub(super) cells: Cells,
    /// Two empty points of the rim for each gap, either of which closes it. The outer one is not among the cells.
    doors: Cells,
    /// Whether she can't get out of it.
    pub(super) is_shut: bool,
}

impl Patch {
    #[inline]
    pub(super) fn wall(&self, state: &State) -> Wall {
        let (his, empty) = (state.stones[Attacker as usize], self.empty(state) & self.playable);
        let (mut stones, mut links) = (self.breathing(his, Attacker, 0), 0);
        loop {
            let rim = self.beside(stones) | self.anchored[Attacker as usize];
            let linked = |chain: Cells| {
                let ways = self.beside(chain) & rim & empty & !links;
                (ways.count_ones() > 1).then(|| (chain, first(ways) | first(ways & !first(ways))))
            };
            match self.parts(his & !stones).find_map(linked) {
                Some((chain, pair)) => (stones, links) = (stones | chain, links | pair),
                None => return Wall { stones, rim, links },
            }
        }
    }

    /// The space round `stones`.
    #[inline]
    pub(super) fn space(&self, state: &State, wall: &Wall, stones: Cells) -> Space {
        let (free, exits) = (self.all & !wall.stones, self.anchored[Defender as usize] | !self.playable);
        let (mut cells, mut doors) = (self.flood(stones, free), 0);
        if cells & exits != 0 {
            let gaps = wall.rim & self.empty(state) & self.playable;
            let core = self.flood(stones, free & !gaps);
            let beyond = cells & !core & !(self.beside(core) & gaps & !exits);
            let outside = self.flood(beyond & exits, beyond);
            let mut outer = 0;
            for inner in each(self.beside(outside) & cells & !outside & gaps & !wall.links) {
                let next = self.around[inner] & outside;
                if next.is_power_of_two() && next & gaps & !wall.links & !outer != 0 {
                    (outer, doors) = (outer | next, doors | next | only(inner));
                }
            }
            let inside = self.flood(stones, free & !outer);
            if self.beside(outer) & inside & !doors == 0 {
                cells = inside;
            }
        }
        Space { cells, doors, is_shut: cells & exits == 0 && cells & wall.rim != 0 }
    }

    /// The points of `space` that might become eyes: those that are not `filled`, less the false ones.
    ///
    /// A lone point is false if some part of what is filled touches it and no other such point, since that part would
    /// be in atari there. Neither the point nor that part may touch `spared`.
    #[inline]
    pub(super) fn eye_points(&self, space: Cells, filled: Cells, spared: Cells) -> Cells {
        let (mut eyes, near_spared) = (space & !filled, self.beside(spared));
        loop {
            let is_false = |&cell: &usize| {
                let (others, filled) = (eyes & !only(cell), space & !eyes);
                self.around[cell] & filled & !self.flood(filled & (self.beside(others) | spared), filled) != 0
            };
            match each(eyes & !self.beside(eyes) & !near_spared).find(is_false) {
                Some(cell) => eyes &= !only(cell),
                None => return eyes,
            }
        }
    }

    /// The zone in which the targets have no room for two eyes, if they have none.
    pub(super) fn death(&self, state: &State, wall: &Wall) -> Option<Cells> {
        let ([his, hers], mut targets, mut zone) = (state.stones, state.targets, 0);
        let (mut all_doors, mut last_space) = (0, (0, 0));
        while targets != 0 {
            let chain = self.flood(first(targets), hers);
            let Space { cells, doors, is_shut } = self.space(state, wall, chain);
            let has_one_eye = |filled: Cells, spared: Cells| {
                let eyes = self.eye_points(cells, wall.rim | filled, spared);
                eyes.count_ones() <= 1 + u32::from(eyes & self.beside(eyes) != 0)
            };
            let inner_stones = cells & hers & !wall.rim;
            // One move of hers at a door of two spaces would need two answers.
            let shares_door = doors & all_doors != 0 && (cells, doors) != last_space;
            let dead = match () {
                _ if !is_shut || shares_door => 0,
                _ if has_one_eye(chain, 0) => chain,
                _ if cells & his == 0 && inner_stones & !chain != 0 && has_one_eye(hers, inner_stones) => {
                    cells
                }
                _ => 0,
            };
            if dead != 0 {
                let walls = if wall.links == 0 {
                    self.beside(cells | doors) & wall.stones
                } else {
                    wall.stones | wall.links
                };
                zone |= dead | doors | walls;
                (all_doors, last_space) = (all_doors | doors, (cells, doors));
            }
            match (dead != 0, self.need) {
                (true, Need::Any) => break,
                (false, Need::All) => return None,
                _ => targets &= !(chain | dead),
            }
        }
        (zone != 0).then(|| {
            // A liberty is not enough for the wall, which must stay joined to its anchors.
            let anchored = self.breathing(his, Attacker, 0);
            self.close(self.secure(zone, anchored, Attacker, 0), state)
        })
    }
}
