//! A fight in a region, read with both cases of its border.
//!
//! A stone of the defender's on the border has a liberty outside, and so is safe, while one that the attacker plays there
//! to stop her is not. That is her best case, and it means that no group is called dead for want of room to run. Her worst
//! case is the same region *sealed*, with the attacker's stones on those liberties.

use super::patch::{Cells, Patch, State, each, only};
use super::region::{Region, is_on_edge};
use super::search::{LifeSearch, Spent};
use super::{Fight, LifeError, LifeReader, Status};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::{IllegalMove, Point};

/// The nodes, beyond those of the open reading, for a sealed one that need not be finished.
const GLANCE_NODES: u64 = 20_000;
/// The fewest nodes for any part of a reading that it can do without.
pub(super) const LEAST_NODES: u64 = 200_000;
/// A reading holds two searches, and there are two readings while a wider one is tried.
const SEARCH_BYTES: usize = LifeReader::DEFAULT_BYTES / 4;

/// A fight with the searches that read it.
pub(super) struct Enclosure {
    pub(super) fight: Fight,
    pub(super) start: State,
    /// The state after the move that is to be judged, or else the start.
    pub(super) asked: State,
    pub(super) open: LifeSearch,
    /// `None` if the region was given, or has no border.
    sealed: Option<LifeSearch>,
    /// A stone of the wall whose flaw could not be settled, and is supposed not to matter.
    pub(super) weak_stone: Option<Point>,
}

/// What the two cases of the border come to.
#[derive(PartialEq)]
pub(super) enum Agreement {
    Status(Status),
    /// She does better by reaching these cells of the border.
    Exits(Cells),
}

impl Enclosure {
    /// The fight in its own region, whatever the border decides.
    pub(super) fn given(fight: Fight, tried: Option<Point>, meter: Meter) -> Result<Self, LifeError> {
        let (patch, start) = Patch::of(&fight)?;
        let asked = match tried {
            None => start,
            Some(point) => {
                fight.board.extended_to([point]).try_play(
                    fight.colour(fight.to_move),
                    point,
                    fight.ko_point,
                )?;
                patch.cell(point).and_then(|at| patch.play(&start, at)).ok_or(IllegalMove::OutsideRegion)?
            }
        };
        let open = LifeSearch::new(patch, meter, 3 * SEARCH_BYTES, Defender);
        Ok(Self { fight, start, asked, open, sealed: None, weak_stone: None })
    }

    pub(super) fn of(
        fight: &Fight,
        region: &Region,
        tried: Option<Point>,
        meter: &Meter,
    ) -> Result<Self, LifeError> {
        let mut found =
            Self::given(Fight { region: region.points(), ..fight.clone() }, tried, meter.clone())?;
        let patch = &mut found.open.patch;
        found.sealed = (patch.border != 0)
            .then(|| LifeSearch::new(patch.sealed(), meter.clone(), SEARCH_BYTES, Defender));
        // A block on the first line stays safe, since on the whole board he could give way there instead.
        let inland =
            each(patch.empty(&found.start)).filter(|&cell| !is_on_edge(&fight.board, patch.points[cell]));
        patch.expose(inland.fold(0, |cells, cell| cells | only(cell)));
        found.open.max_bytes = SEARCH_BYTES;
        Ok(found)
    }

    /// The status that was asked for. If the defender is to move, the border must not decide whether she needs to.
    pub(super) fn agreement(&mut self) -> Result<Agreement, Spent> {
        if let smothered @ 1.. = self.smothered() {
            return Ok(Agreement::Exits(smothered));
        }
        if self.start.mover == Defender
            && let exits @ Agreement::Exits(_) = self.compare(self.start.passed())?
        {
            return Ok(exits);
        }
        self.compare(self.asked)
    }

    /// The stones that have no liberty in one case of the border, before or after the move that is to be judged.
    /// No search can start from such a state, so the region must take their liberties in.
    pub(super) fn smothered(&self) -> Cells {
        let mut smothered = 0;
        for patch in [&self.open].into_iter().chain(&self.sealed).map(|search| &search.patch) {
            for (state, role) in
                [self.start, self.asked].into_iter().flat_map(|it| [(it, Attacker), (it, Defender)])
            {
                let stones = state.stones[role as usize];
                smothered |= stones & !patch.breathing(stones, role, patch.empty(&state));
            }
        }
        smothered
    }

    fn compare(&mut self, state: State) -> Result<Agreement, Spent> {
        let used = self.open.meter.used;
        let status = self.open.status(state)?;
        if status == Status::Captured {
            return Ok(Agreement::Status(status));
        }
        let (proof, border) = (self.open.solve(&state.needing(Defender, status))?, self.open.patch.border);
        let (exits, leaned_on) = (proof.exits & border, proof.zone & border);
        // Life is quickly proven and death slowly, so if she got out it is better to widen than to finish this.
        let stands =
            |this: &mut Self| this.for_side(Defender, |search| search.reaches(state, Defender, status));
        Ok(
            match self.within(
                if exits == 0 { u64::MAX } else { GLANCE_NODES + self.open.meter.used - used },
                stands,
            ) {
                Ok(true) => Agreement::Status(status),
                _ if exits != 0 => Agreement::Exits(exits),
                Ok(false) => Agreement::Exits(if leaned_on == 0 { border } else { leaned_on }),
                Err(spent) => return Err(spent),
            },
        )
    }

    /// The points on which it rests that he gets `status`, or does as well with the other side moving first.
    pub(super) fn attackers_zone(&mut self, status: Status) -> Vec<Point> {
        let solved =
            [self.asked, self.asked.passed()].map(|it| self.open.solve(&it.needing(Attacker, status)));
        let won = solved.into_iter().flatten().filter(|solved| solved.winner == Attacker);
        let zone = won.fold(0, |zone, solved| zone | solved.zone);
        self.open.patch.points_of(each(zone))
    }

    /// Does `work` with the border that is worst for `role`, so that what it finds for that side holds with either.
    pub(super) fn for_side<T>(&mut self, role: Role, work: impl FnOnce(&mut LifeSearch) -> T) -> T {
        let Some(sealed) = self.sealed.as_mut().filter(|_| role == Defender) else {
            return work(&mut self.open);
        };
        std::mem::swap(&mut sealed.meter, &mut self.open.meter);
        let result = work(sealed);
        std::mem::swap(&mut sealed.meter, &mut self.open.meter);
        result
    }

    /// A search for whether she can get two eyes or a connection, and not merely keep from being captured.
    pub(super) fn for_eyes(&self) -> LifeSearch {
        let patch = self.sealed.as_ref().unwrap_or(&self.open).patch.clone();
        LifeSearch::new(patch, self.open.meter.clone(), SEARCH_BYTES, Attacker)
    }

    /// Whether she is proven to get neither two eyes nor a connection with the border open, as well as with it sealed.
    pub(super) fn has_no_eyes_in_open(&mut self) -> bool {
        if self.sealed.is_none() {
            return true;
        }
        let mut search =
            LifeSearch::new(self.open.patch.clone(), self.open.meter.clone(), SEARCH_BYTES, Attacker);
        let solved = search.solve(&self.asked);
        self.open.meter = search.meter;
        solved.is_ok_and(|solved| solved.winner == Attacker)
    }

    pub(super) fn nodes_left(&self) -> u64 {
        self.open.meter.left()
    }

    /// Does `work` with at most so many of the nodes that are left.
    pub(super) fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.open.meter.budget.clone();
        self.open.meter.budget =
            whole.clone().with_nodes(self.open.meter.used + nodes.min(self.nodes_left()));
        let result = work(self);
        self.open.meter.budget = whole;
        result
    }
}
