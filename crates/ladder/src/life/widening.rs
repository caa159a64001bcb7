//! Widening a region until its border decides nothing.
//!
//! If the two cases of an [enclosure](super::enclosure) give one status, it stands. If not, she got out somewhere, and
//! the region is widened there. The wall's own stones are safe by their liberties outside, so at the end the reading is
//! repeated with the weakest of those taken in, and with any that a [ladder or a net captures](super::wall).

use super::enclosure::{Agreement, Enclosure, LEAST_NODES};
use super::patch::each;
use super::region::{FEWEST_STONES, Region, is_on_edge};
use super::search::Spent;
use super::{Fight, GroupQuestion, LifeError, Status};
use crate::Role::Attacker;
use crate::budget::Meter;

/// A group that still gets out of a region that has been widened so often can run.
const MOST_WIDENINGS: usize = 4;
/// The chains of the wall with so many liberties are looked into, in turn.
const WEAK_LIBERTIES: [usize; 2] = [2, 3];
/// Each of those readings may take so many times the nodes that have been spent.
const WALL_EFFORT: u64 = 2;

/// A fight, and the status that was asked for. That is `None` if the budget ran out.
pub(super) type Reading = Result<(Enclosure, Option<Status>), LifeError>;

impl Enclosure {
    /// The fight over the targets of `fight` in a region that is wide enough, and the status that was asked for.
    pub(super) fn find(fight: &Fight, question: &GroupQuestion, meter: &mut Meter) -> Reading {
        let first = Region::round(&fight.board, &fight.targets);
        let tried = question.tried.filter(|&point| fight.board.reaches(point));
        let mut regions = vec![first.and_then(|region| region.with(tried)).ok_or(LifeError::NotEnclosed)?];
        // A few stones, or any in the middle of the board, may well be running.
        let is_by_edge = regions[0].points().into_iter().any(|point| is_on_edge(&fight.board, point));
        let may_suppose = question.may_suppose && is_by_edge && fight.targets.len() >= FEWEST_STONES;
        let earlier = question.earlier_region.iter().copied();
        regions.extend(
            regions[0]
                .with(earlier)
                .filter(|wider| !question.earlier_region.is_empty() && *wider != regions[0]),
        );
        // A region that has been settled once is worth reading to the end, however loose it is.
        let is_modest = question.is_modest && regions.len() == 1;
        let (question, used) = (&GroupQuestion { may_suppose, is_modest, ..question.clone() }, meter.used);
        let read = match question.may_suppose && regions[0].is_tight() {
            true => Self::widened_or_sealed(fight, &mut regions, question, meter)?,
            false => Self::widened(fight, &mut regions, question, meter)?,
        };
        let mut region = regions.pop().expect("the region that was read is the last");
        let read = Self::with_weak_wall(read, &mut region, used, question, meter)?;
        Self::without_flaw(read, region, question, meter)
    }

    /// As [`Self::widened`]. If that does not settle it, the widest of its regions that can be settled once it is sealed.
    fn widened_or_sealed(
        fight: &Fight,
        regions: &mut Vec<Region>,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Reading {
        let open =
            Self::with_part(meter.left() / 3, meter, |part| Self::widened(fight, regions, question, part));
        let failure = match open {
            Ok((_, Some(_))) => return open,
            open => open.err(),
        };
        let (first, sealed) = (regions[0].clone(), Fight { is_sealed: true, ..fight.clone() });
        while let Some(region) = regions.last() {
            let found = Self::of(&sealed, region, question.tried, meter).ok();
            if let Some(mut found) = found.filter(|found| found.smothered() == 0) {
                let status = found.within(meter.left() / 4, |it| {
                    let status = it.open.status(it.asked)?;
                    it.open.reaches(it.start.passed(), it.start.mover, status).map(|_| status)
                });
                *meter = found.open.meter.clone();
                if let Ok(status) = status {
                    return Ok((found, Some(status)));
                }
            }
            regions.pop();
        }
        let unknown = Self::of(fight, &first, question.tried, meter)?;
        regions.push(first);
        failure.map_or(Ok((unknown, None)), Err)
    }

    /// The reading again with the weakest chains of the wall taken into `region`, as far as the nodes that have been
    /// spent since `used` make that worth while.
    fn with_weak_wall(
        (mut found, mut status): (Self, Option<Status>),
        region: &mut Region,
        used: u64,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Reading {
        let fight = found.fight.clone();
        for liberties in WEAK_LIBERTIES {
            let Some(before) = status else { break };
            let zone = found.attackers_zone(before);
            *meter = found.open.meter.clone();
            let Some(wider) = region.with_weak_wall(&zone, liberties).filter(|wider| wider != region) else {
                continue;
            };
            // If the wall has a flaw, she soon finds it. To prove that it has none may take very much longer.
            let nodes = (WALL_EFFORT * (meter.used - used)).max(LEAST_NODES).min(found.nodes_left() / 3);
            // A test that the budget cut short does not clear the wall, or a low limit would change the answer.
            let is_cut_short = nodes < LEAST_NODES && before != Status::Safe;
            let mut wider = vec![wider];
            let mut read =
                Self::with_part(nodes, meter, |part| Self::widened(&fight, &mut wider, question, part));
            if let Ok((wide, None)) = &mut read {
                let has_got_out = wider.len() > 1 && before != Status::Safe && liberties == WEAK_LIBERTIES[0];
                if !has_got_out && !is_cut_short && !wide.upsets(before, meter) {
                    found.open.meter = meter.clone();
                    continue;
                }
                // Its memory is needed for the new reading.
                drop(read);
                let nodes = Self::share_for_wall(question, meter);
                read =
                    Self::with_part(nodes, meter, |part| Self::widened(&fight, &mut wider, question, part));
            }
            found.open.meter = meter.clone();
            match read {
                Ok((_, None)) | Err(_) if question.may_suppose && before != Status::Safe => {
                    found.weak_stone = wider[0]
                        .points()
                        .into_iter()
                        .find(|&point| {
                            fight.board.get(point) == Some(fight.colour(Attacker))
                                && !fight.region.contains(&point)
                        })
                        .or(zone.first().copied());
                    break;
                }
                Ok(read) => ((found, status), *region) = (read, wider.remove(wider.len() - 1)),
                Err(LifeError::NotEnclosed) => return Err(LifeError::NotEnclosed),
                Err(_) => {}
            }
        }
        Ok((found, status))
    }

    /// The reading again with each [flaw](super::wall) of the wall taken into the region, until none is left.
    fn without_flaw(
        (mut found, mut status): (Self, Option<Status>),
        mut region: Region,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Reading {
        for _ in 0..=MOST_WIDENINGS {
            let at_risk = status.filter(|&status| status != Status::Safe && found.weak_stone.is_none());
            let flaw = at_risk.and_then(|status| found.within(2 * LEAST_NODES, |it| it.flaw(status)));
            *meter = found.open.meter.clone();
            let is_cut_short = at_risk.is_some() && meter.left() == 0;
            let Some(points) = flaw else { return Ok((found, status.filter(|_| !is_cut_short))) };
            // The capture must be playable within the region, with no stone of it on the border.
            let mut wider = Vec::from_iter(region.beyond(&points).filter(|wider| *wider != region));
            let nodes = Self::share_for_wall(question, meter);
            let read =
                Self::with_part(nodes, meter, |part| Self::widened(&found.fight, &mut wider, question, part));
            if question.may_suppose && !matches!(read, Ok((_, Some(_)))) {
                (found.weak_stone, found.open.meter) = (Some(points[0]), meter.clone());
                return Ok((found, status));
            }
            ((found, status), region) = (read?, wider.remove(wider.len() - 1));
        }
        Err(LifeError::NotEnclosed)
    }

    /// The nodes for settling a doubt about the wall. If it may be supposed away, some are kept for the answer.
    fn share_for_wall(question: &GroupQuestion, meter: &Meter) -> u64 {
        meter.left() / if question.may_suppose { 3 } else { 1 }
    }

    /// A reading with at most so many `nodes`, after which it may spend the rest of `meter` again.
    fn with_part(nodes: u64, meter: &mut Meter, read: impl FnOnce(&mut Meter) -> Reading) -> Reading {
        let whole = meter.budget.clone();
        meter.budget = whole.clone().with_nodes(meter.used + nodes);
        let read = read(meter);
        meter.budget = whole;
        let (mut found, status) = read?;
        found.open.meter = meter.clone();
        Ok((found, status))
    }

    /// Whether she soon turns out to do better here than `status`, though what she gets may be far from settled.
    fn upsets(&mut self, status: Status, meter: &mut Meter) -> bool {
        self.open.meter = meter.clone();
        let holds = self.within(LEAST_NODES, |it| it.open.reaches(it.asked, Attacker, status));
        meter.used = self.open.meter.used;
        matches!(holds, Ok(false))
    }

    /// Widens the last of `regions` wherever the defender gets out, until she doesn't or the budget is spent. Each that
    /// is read is added to them.
    fn widened(
        fight: &Fight,
        regions: &mut Vec<Region>,
        question: &GroupQuestion,
        meter: &mut Meter,
    ) -> Reading {
        for widenings in 0.. {
            let region = regions.last().ok_or(LifeError::NotEnclosed)?;
            let mut found = Self::of(fight, region, question.tried, meter)?;
            let nodes = if question.is_modest && !region.is_tight() { LEAST_NODES } else { u64::MAX };
            let agreement = found.within(nodes, Self::agreement);
            *meter = found.open.meter.clone();
            let exits = match agreement {
                Ok(Agreement::Exits(exits)) => found.open.patch.points_of(each(exits)),
                Ok(Agreement::Status(status)) => return Ok((found, Some(status))),
                Err(Spent) => return Ok((found, None)),
            };
            let Some(wider) = region.beyond(&exits).filter(|_| widenings < MOST_WIDENINGS) else { break };
            regions.push(wider);
        }
        Err(LifeError::NotEnclosed)
    }
}
