//! What a state is likely to cost each side to win. It can't change a result.
//!
//! Three sums are made from counts of the state: the logarithms of the size of the attacker's proof if he wins, of the
//! defender's if she does, and of the odds that he does. Their weights were fitted by ridge and logistic regression to
//! 50,000 solved states, which were drawn from searches of enclosed and open problems.

use super::dead::{Space, Wall};
use super::node::Costs;
use super::patch::{Cells, Patch, State, first};
use crate::Role::{self, Attacker, Defender};

/// The sums are in this part of a doubling.
const UNIT: i32 = 64;

/// A count, the most that it is taken for, and with each side to move its weights in the three sums.
type Term = (u32, u32, [[i32; 3]; 2]);

/// How one side's chains stand.
#[derive(Default)]
struct Standing {
    count: u32,
    /// The stones with one liberty and with two, up to three for a chain.
    in_atari: u32,
    short: u32,
    /// Of any target.
    most_liberties: u32,
}

impl Patch {
    pub(super) fn guess(&self, state: &State, wall: &Wall) -> Costs {
        let mut sums = [0; 3];
        for (count, most, weights) in self.terms(state, wall) {
            let weights = weights[state.mover as usize];
            (0..3).for_each(|sum| sums[sum] += count.min(most) as i32 * weights[sum]);
        }
        let [his, hers, odds] = sums;
        let odds = odds.clamp(-7 * UNIT, 7 * UNIT);
        let cost = |size: i32, odds: i32| power(size.max(0)) + power(size.max(0) + odds);
        [cost(his, -odds), cost(hers, odds)]
    }

    #[inline]
    fn terms(&self, state: &State, wall: &Wall) -> [Term; 19] {
        let ([his, hers], empty, count) = (state.stones, self.empty(state), Cells::count_ones);
        let targets = self.flood(state.targets, hers);
        let Space { cells: space, is_shut, .. } = self.space(state, wall, targets);
        let eyes = self.eye_points(space, wall.rim | hers, 0) & !self.anchored[Defender as usize];
        // An eye point is solid if he can't spoil it from the rim, and an eye is closed if all its points are.
        let gaps = space & wall.rim & empty;
        let solid = eyes & !self.beside(gaps);
        let closed = eyes & !self.flood(eyes & !solid, eyes);
        let [his_chains, her_chains] = [Attacker, Defender].map(|role| self.standing(state, role, space));
        [
            (1, 1, [[-75, 101, 374], [2, 40, 264]]),
            (count(eyes & !self.beside(hers & space)), 6, [[-6, 17, 10], [-3, 12, 3]]),
            (self.parts(eyes).count() as u32, 3, [[-13, 17, 2], [-11, -4, -54]]),
            (count(solid), 8, [[21, 19, -11], [19, 9, -32]]),
            (self.parts(solid).count() as u32, 3, [[-23, -23, 6], [-11, -2, 3]]),
            (self.parts(closed).count() as u32, 3, [[14, -49, -69], [7, -34, -22]]),
            (count(gaps), 8, [[-34, 4, 35], [-29, -2, 21]]),
            (count(eyes & his), 6, [[-21, 5, 6], [-21, 12, 23]]),
            (count(eyes & empty & self.beside(his & space)), 6, [[6, -3, 7], [0, -15, 30]]),
            (
                count(self.eye_points(space, wall.rim | self.flood(first(state.targets), hers), 0)),
                12,
                [[37, 9, -25], [43, 11, -12]],
            ),
            (count(space & empty), 20, [[24, 10, 5], [11, 7, -4]]),
            (self.parts(targets).count() as u32, 4, [[3, -8, -4], [-2, -7, -1]]),
            (her_chains.count, 6, [[11, 14, 0], [13, 14, 15]]),
            (his_chains.in_atari, 4, [[39, -3, -49], [62, 9, -48]]),
            (his_chains.short, 4, [[15, 9, -13], [14, 9, 0]]),
            (her_chains.in_atari, 4, [[-28, 4, 71], [-21, -6, 20]]),
            (her_chains.most_liberties, 8, [[20, -1, -30], [20, 1, -20]]),
            (
                if is_shut { 0 } else { 5 - self.steps_out(state, targets) },
                5,
                [[3, -17, -40], [12, -18, -92]],
            ),
            (u32::from(state.ban != 0), 1, [[45, 2, -13], [-43, 13, 73]]),
        ]
    }

    #[inline]
    fn standing(&self, state: &State, role: Role, space: Cells) -> Standing {
        let mut standing = Standing::default();
        for chain in self.parts(state.stones[role as usize] & space) {
            let outside = if chain & self.anchored[role as usize] == 0 { 0 } else { 4 };
            let liberties = (self.beside(chain) & self.empty(state)).count_ones() + outside;
            standing.count += 1;
            match liberties {
                1 => standing.in_atari += chain.count_ones().min(3),
                2 => standing.short += chain.count_ones().min(3),
                _ => {}
            }
            if chain & state.targets != 0 {
                standing.most_liberties = standing.most_liberties.max(liberties);
            }
        }
        standing
    }

    /// How many moves in a row would join `stones` to an anchor, up to four.
    fn steps_out(&self, state: &State, stones: Cells) -> u32 {
        let step = |&reached: &Cells| {
            let grown = reached | self.beside(reached) & self.empty(state);
            Some(self.flood(grown, grown | state.stones[Defender as usize]))
        };
        let reaches = std::iter::successors(Some(stones), step).take(4);
        reaches.take_while(|reached| reached & self.anchored[Defender as usize] == 0).count() as u32
    }
}

/// About 16 times two to the power of `exponent` units, and at least 1. Whole numbers make it the same on every machine.
#[inline]
fn power(exponent: i32) -> u32 {
    let exponent = (exponent + 4 * UNIT).clamp(0, 22 * UNIT);
    ((UNIT + exponent % UNIT) << (exponent / UNIT)) as u32 / UNIT as u32
}
