//! Sets up a whole position in a few passes that hardly branch, for callers that read many unrelated boards.

use std::hint::select_unpredictable;

use super::{Chains, MAX_SIDE, STRIDE, Spot, SpotMap, StoredSpot, neighbours};
use crate::Board;
use crate::reader::tally::{EMPTY, Tally, kind_of};

/// The memory for loading boards of one size.
#[derive(Clone)]
pub(crate) struct Loader {
    empty: Chains,
    /// The spot of each point, in the board's order.
    spots: SpotMap<StoredSpot>,
    /// The stones that have no friend to the north or west.
    leaders: SpotMap<StoredSpot>,
    /// The stones that are not roots.
    followers: SpotMap<StoredSpot>,
}

impl Loader {
    /// A loader for a board with no points.
    pub(crate) const NOTHING: Self = {
        let none = SpotMap::of(StoredSpot::to(0));
        Self { empty: Chains::NOTHING, spots: none, leaders: none, followers: none }
    };

    /// Turns [`Loader::NOTHING`] into a loader for boards of this size.
    pub(crate) fn lay_out(&mut self, width: usize, height: usize) {
        assert!(width <= MAX_SIDE && height <= MAX_SIDE);
        let Chains { roots, next, tallies, .. } = &mut self.empty;
        for row in 0..height {
            for col in 0..width {
                let at = (row + 1) * STRIDE + col + 1;
                (self.spots[row * width + col], roots[at], next[at]) =
                    (StoredSpot::to(at), StoredSpot::to(at), StoredSpot::to(at));
                tallies[at] = neighbours(at).into_iter().fold(Tally::of(EMPTY), Tally::plus);
            }
        }
        let across = (1..=width).flat_map(|col| [(STRIDE + col, 0), (height * STRIDE + col, 3)]);
        let down = (1..=height).flat_map(|row| [(row * STRIDE + 1, 1), (row * STRIDE + width, 2)]);
        across.chain(down).for_each(|(at, side)| tallies[at] = tallies[at].minus(neighbours(at)[side]));
    }

    /// The spot of the point that has this index in a board.
    #[inline(always)]
    pub(crate) fn spot(&self, index: usize) -> Spot {
        self.spots[index].into()
    }

    /// Makes `chains` those of `board`, and returns the root of each that has two or fewer liberties. Unlike stones
    /// that were added, these can't be taken back.
    pub(crate) fn load(&mut self, chains: &mut Chains, board: &Board) -> impl Iterator<Item = Spot> {
        let Self { empty, spots, leaders, followers } = self;
        let used = (board.height() + 2) * STRIDE;
        chains.roots.copy(&empty.roots, used);
        chains.next.copy(&empty.next, used);
        chains.tallies.copy(&empty.tallies, used);
        chains.events.clear();

        // Each stone begins as a chain of its own. Every list is written at each step, and grows only if it should.
        let (mut stones, mut follower_count) = (0, 0);
        board.for_each_stone(|index, colour| {
            let (at, kind) = (spots[index].into(), kind_of(colour));
            let [north, west, ..] = chains.tallies.change_around(at, |tally| tally.minus(at));
            chains.tallies[at] = chains.tallies[at].as_kind(kind);
            (leaders[stones - follower_count], followers[follower_count]) =
                (StoredSpot::to(at), StoredSpot::to(at));
            (stones, follower_count) =
                (stones + 1, follower_count + usize::from(north.is(kind) | west.is(kind)));
        });
        let (leader_count, joiner_count) = (stones - follower_count, follower_count);
        for index in 0..joiner_count {
            if let Some(former_root) = chains.join(followers[index].into()) {
                (followers[follower_count], follower_count) =
                    (StoredSpot::to(former_root), follower_count + 1);
            }
        }
        (0..follower_count).for_each(|index| chains.hand_over_liberties(followers[index].into()));

        let mut weak_count = 0;
        for index in 0..leader_count {
            let at = leaders[index].into();
            leaders[weak_count] = StoredSpot::to(at);
            weak_count += usize::from((chains.root(at) == at) & (chains.tallies[at].count() <= 2));
        }
        leaders.as_mut_slice()[..weak_count].iter().map(|&root| root.into())
    }
}

impl Chains {
    /// Puts the stone at `at` in the ring of its friends to the north and west. If that joins two chains, it returns
    /// the root that is one no longer.
    #[inline(always)]
    fn join(&mut self, at: Spot) -> Option<Spot> {
        let ([north, west, ..], [above, beside, ..]) = (self.roots_around(at), self.tallies.around(at));
        let kind = self.tallies[at].kind();
        let host = select_unpredictable(above.is(kind), north, west);
        self.roots[at] = StoredSpot::to(host);
        self.next[at] = std::mem::replace(&mut self.next[host], StoredSpot::to(at));
        // A product, so that it is one rare branch and not two common ones.
        if (west ^ host) * usize::from(beside.kind() & kind) == 0 {
            return None;
        }
        // The root stays the first stone, whose own liberties are all counted.
        let (host, guest) = (host.min(west), host.max(west));
        self.for_each_stone(guest, |chains, stone| chains.roots[stone] = StoredSpot::to(host));
        (self.next[guest], self.next[host]) = (self.next[host], self.next[guest]);
        Some(guest)
    }

    /// Gives the root the liberties of the stone at `at`, but for any that an earlier stone of the chain has too.
    #[inline(always)]
    fn hand_over_liberties(&mut self, at: Spot) {
        let root = self.root(at);
        let [north_west, north_east, _, _, north, west, ..] = self.roots.two_steps_from(at);
        let is_friend = |other: StoredSpot| root == other.into();
        let are_shared = [
            is_friend(north) | is_friend(north_west) | is_friend(north_east),
            is_friend(west) | is_friend(north_west),
            is_friend(north_east),
        ];
        let (mut own, around) = (self.tallies[at], self.tallies.around(at));
        for side in 0..3 {
            own = own.minus_if(are_shared[side] & around[side].is(EMPTY), neighbours(at)[side]);
        }
        self.tallies[root] = self.tallies[root].with_all(own);
    }
}
