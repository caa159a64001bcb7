//! The list of a position's ladders, in which only those that were disturbed are read again.

use std::hint::select_unpredictable;

use super::Tracker;
use crate::reader::chains::{NONE, Spot, offset, spot};
use crate::reader::footprints::{Bits, SHARED};
use crate::reader::quick::{QuickSearch, Shortlist};
use crate::reader::tally::{Kind, Tally, kind_of};
use crate::reader::{BarredRetake, Reading, ko_for};
use crate::{Colour, Point, Role, Verdict};

/// What is kept beside a [`Reading`].
#[derive(Clone, Copy)]
pub(super) struct Kept {
    pub(super) root: Spot,
    bit: Bits,
    /// The first moves that win for the side that moves first, once they are known.
    wins: Option<Shortlist>,
}

impl Tracker {
    /// Brings `readings`, as it last left them, up to date. A ladder that is too hard is left unknown, and is
    /// not kept. Returns whether there is one. The [wins](Self::wins) against `victims` are found on the way.
    pub(crate) fn update(&mut self, readings: &mut Vec<Reading>, ban: BarredRetake, victims: Kind) -> bool {
        readings.truncate(self.kept.len());
        self.drop_disturbed(readings);
        while let Some(seed) = self.seeds.pop() {
            let root = self.chains.root(seed);
            if select_unpredictable(self.is_read[root], Tally::WALL, self.chains.tallies[root])
                .is_weak_chain()
            {
                readings.push(self.read_and_keep(root, ban, victims));
            }
        }
        self.footprints.disturbed != 0
    }

    /// The first moves that win the ladder of the reading at `index`, where there is no ko rule. `None` if that is
    /// too hard.
    #[inline(always)]
    pub(crate) fn wins(&mut self, index: usize) -> Option<impl Iterator<Item = Point> + use<>> {
        if self.kept[index].wins.is_none() {
            self.kept[index].wins = self.read_wins(self.kept[index]);
        }
        self.kept[index].wins.map(|wins| wins.map(offset))
    }

    fn read_wins(&mut self, Kept { root, bit, .. }: Kept) -> Option<Shortlist> {
        let is_in_atari = self.chains.tallies[root].count() == 1;
        let mut search =
            QuickSearch::new(&mut self.chains, self.footprints.resume(bit), self.bans_ko, self.max_nodes);
        let wins = if is_in_atari { Some(search.rescues(root)) } else { search.ataris(root).1 };
        wins.filter(|_| search.nodes_left >= 0)
    }

    #[inline(always)]
    fn drop_disturbed(&mut self, readings: &mut Vec<Reading>) {
        let mut void = std::mem::take(&mut self.footprints.disturbed) & self.footprints.kept;
        if void & SHARED != 0 {
            (void, self.footprints.kept) = (0, 0);
            readings.clear();
            self.kept.iter().for_each(|kept| self.is_read[kept.root] = false);
            self.seeds.extend(self.kept.drain(..).map(|kept| kept.root));
        }
        self.footprints.kept &= !void;
        while void != 0 {
            let place = self.places[void.trailing_zeros() as usize];
            self.places[self.kept[self.kept.len() - 1].bit.trailing_zeros() as usize] = place;
            let root = self.kept.swap_remove(place).root;
            readings.swap_remove(place);
            self.is_read[root] = false;
            self.seeds.push(root);
            void &= void - 1;
        }
    }

    #[inline(always)]
    fn read_and_keep(&mut self, root: Spot, ban: BarredRetake, victims: Kind) -> Reading {
        let tally = self.chains.tallies[root];
        let colour = if tally.is(kind_of(Colour::Black)) { Colour::Black } else { Colour::White };
        let to_move = Role::first_with(tally.count() as usize);
        let footprint = self.footprints.start();
        let (bit, ko) = (footprint.bit, ko_for(ban, colour, to_move).map_or(NONE, spot));
        let mut search = QuickSearch::new(&mut self.chains, footprint, self.bans_ko, self.max_nodes);
        let (score, wins) = match tally.is(victims) && to_move == Role::Attacker {
            true => search.ataris(root),
            false => (search.score(root, to_move, ko), None),
        };
        let is_settled = search.nodes_left >= 0;
        if !is_settled {
            self.footprints.disturbed |= bit;
        }
        self.places[bit.trailing_zeros() as usize] = self.kept.len();
        self.kept.push(Kept { root, bit, wins: wins.filter(|_| is_settled) });
        self.is_read[root] = true;
        Reading {
            target: offset(self.chains.stones(root).fold(root, Spot::min)),
            colour,
            to_move,
            verdict: if is_settled { score.verdict() } else { Verdict::Unknown },
            is_extrapolated: false,
        }
    }
}
