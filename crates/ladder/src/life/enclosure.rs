//! Widening a region until its border decides nothing.
//!
//! A stone on the border has a liberty outside, and so is safe. That is the best case for the defender, and it means
//! that no group is called dead for want of room to run. Her worst case is the same region *sealed*, with the attacker's
//! stones on those liberties. If both give one status, it stands. If not, she got out somewhere, and the region is
//! widened there. The wall's own stones are safe by their liberties outside too, so at the end the reading is repeated
//! with the weakest of those taken in, and with any that a [ladder or a net captures](super::wall).

use super::patch::{Cells, Patch, State, each};
use super::region::Region;
use super::search::{LifeSearch, Spent};
use super::{Fight, GroupQuestion, LifeError, LifeReader, Status};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::{IllegalMove, Point};

/// A group that still gets out of a region that has been widened so often can run.
const MOST_WIDENINGS: usize = 4;
/// The chains of the wall with so many liberties are looked into, in turn.
const WEAK_LIBERTIES: [usize; 2] = [2, 3];
/// Each of those readings may take so many times the nodes that have been spent.
const WALL_EFFORT: u64 = 2;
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
}

/// What the two cases of the border come to.
#[derive(PartialEq)]
enum Agreement {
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
        Ok(Self { fight, start, asked, open, sealed: None })
    }

    fn of(fight: &Fight, region: &Region, tried: Option<Point>, meter: &Meter) -> Result<Self, LifeError> {
        let mut found =
            Self::given(Fight { region: region.points(), ..fight.clone() }, tried, meter.clone())?;
        let patch = &found.open.patch;
        found.sealed = (patch.border != 0)
            .then(|| LifeSearch::new(patch.sealed(), meter.clone(), SEARCH_BYTES, Defender));
        found.open.max_bytes = SEARCH_BYTES;
        Ok(found)
    }

    /// The fight over the targets of `fight` in a region that is wide enough, and the status that was asked for.
    /// That is `None` if the budget ran out.
    pub(super) fn find(
        fight: &Fight,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Result<(Self, Option<Status>), LifeError> {
        let first = Region::round(&fight.board, &fight.targets);
        let tried_here = question.tried.filter(|&point| fight.board.reaches(point));
        let mut region = first.and_then(|region| region.with(tried_here)).ok_or(LifeError::NotEnclosed)?;
        let used = meter.used;
        let (mut found, mut status) = Self::widened(fight, &mut region, question, meter)?;
        for liberties in WEAK_LIBERTIES {
            let Some(before) = status else { break };
            let zone = found.attackers_zone(before);
            *meter = found.open.meter.clone();
            let Some(mut wider) = region.with_weak_wall(&zone, liberties).filter(|wider| *wider != region)
            else {
                continue;
            };
            // If the wall has a flaw, she soon finds it. To prove that it has none may take very much longer.
            let nodes = (WALL_EFFORT * (meter.used - used)).max(LEAST_NODES).min(found.nodes_left() / 3);
            let mut part = meter.clone();
            part.budget = part.budget.with_nodes(meter.used + nodes);
            let read = Self::widened(fight, &mut wider, question, &mut part);
            meter.used = part.used;
            match read {
                Ok((mut wide, known)) => {
                    if known.is_some() {
                        (found, status, region) = (wide, known, wider);
                    } else if wide.upsets(before, meter) {
                        // Its memory is needed for the new reading.
                        drop(wide);
                        region = wider;
                        (found, status) = Self::widened(fight, &mut region, question, meter)?;
                    }
                }
                Err(LifeError::NotEnclosed) => return Err(LifeError::NotEnclosed),
                _ => {}
            }
            found.open.meter = meter.clone();
        }
        for _ in 0..=MOST_WIDENINGS {
            let at_risk = status.filter(|&status| status != Status::Safe);
            let flaw = at_risk.and_then(|status| found.within(2 * LEAST_NODES, |it| it.flaw(status)));
            *meter = found.open.meter.clone();
            let Some(points) = flaw else { return Ok((found, status)) };
            // The capture must be playable within the region, with no stone of it on the border.
            region = region.beyond(&points).filter(|wider| *wider != region).ok_or(LifeError::NotEnclosed)?;
            (found, status) = Self::widened(fight, &mut region, question, meter)?;
        }
        Err(LifeError::NotEnclosed)
    }

    /// Whether she soon turns out to do better here than `status`, though what she gets may be far from settled.
    fn upsets(&mut self, status: Status, meter: &mut Meter) -> bool {
        self.open.meter = meter.clone();
        let holds = self.within(LEAST_NODES, |it| it.open.reaches(it.asked, Attacker, status));
        meter.used = self.open.meter.used;
        matches!(holds, Ok(false))
    }

    /// Widens `region` wherever the defender gets out, until she doesn't or the budget is spent.
    fn widened(
        fight: &Fight,
        region: &mut Region,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Result<(Self, Option<Status>), LifeError> {
        for _ in 0..=MOST_WIDENINGS {
            let mut found = Self::of(fight, region, question.tried, meter)?;
            let nodes = if question.is_modest && !region.is_tight() { LEAST_NODES } else { u64::MAX };
            let agreement = found.within(nodes, Self::agreement);
            *meter = found.open.meter.clone();
            let exits = match agreement {
                Ok(Agreement::Exits(exits)) => found.open.patch.points_of(each(exits)),
                Ok(Agreement::Status(status)) => return Ok((found, Some(status))),
                Err(Spent) => return Ok((found, None)),
            };
            *region = region.beyond(&exits).ok_or(LifeError::NotEnclosed)?;
        }
        Err(LifeError::NotEnclosed)
    }

    /// The status that was asked for. If the defender is to move, the border must not decide whether she needs to.
    fn agreement(&mut self) -> Result<Agreement, Spent> {
        if self.start.mover == Defender
            && let exits @ Agreement::Exits(_) = self.compare(self.start.passed())?
        {
            return Ok(exits);
        }
        self.compare(self.asked)
    }

    fn compare(&mut self, state: State) -> Result<Agreement, Spent> {
        let used = self.open.meter.used;
        let status = self.open.status(state)?;
        let exits = match status {
            Status::Captured => 0,
            _ => self.open.solve(&state.needing(Defender, status))?.exits & self.open.patch.border,
        };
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
                Ok(false) => Agreement::Exits(self.open.patch.border),
                Err(spent) => return Err(spent),
            },
        )
    }

    /// The points on which it rests that he gets `status`, or does as well with the other side moving first.
    fn attackers_zone(&mut self, status: Status) -> Vec<Point> {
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

    pub(super) fn nodes_left(&self) -> u64 {
        self.open.meter.budget.max_nodes().saturating_sub(self.open.meter.used)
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
