//! The points where one stone changes a ladder.

use crate::budget::Meter;
use crate::engine::{LadderEngine, Query};
use crate::{Budget, Ladder, Point, Role, Verdict};

/// The points where one stone of the side that loses a ladder turns it round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakers {
    /// The verdict with no stone added.
    pub verdict: Verdict,
    /// Whose stone it is: the defender's if the target is captured, otherwise the attacker's.
    pub role: Role,
    /// The breakers, in ascending order.
    pub points: Vec<Point>,
    /// The points that could not be settled within the budget.
    pub unknown: Vec<Point>,
    /// Whether it is [extrapolated](crate::Solution::is_extrapolated).
    pub is_extrapolated: bool,
}

impl Breakers {
    /// Whether `points` is proven to hold every breaker.
    pub fn is_complete(&self) -> bool {
        self.verdict != Verdict::Unknown && self.unknown.is_empty()
    }

    /// The points that are breakers in every one of `maps`, which are of one board and for stones of one colour.
    /// The verdict and role are the first's. It is `None` if there are no maps.
    pub fn common(maps: &[Self]) -> Option<Self> {
        if let [only] = maps {
            return Some(only.clone());
        }
        let first = maps.iter().find(|map| map.verdict == Verdict::Unknown).or(maps.first())?;
        let is_sure = |point: &Point| maps.iter().all(|map| map.points.contains(point));
        let is_possible =
            |point: &&Point| maps.iter().all(|map| map.points.contains(point) || map.unknown.contains(point));
        let (points, mut unknown): (Vec<Point>, Vec<Point>) =
            first.points.iter().chain(&first.unknown).filter(is_possible).copied().partition(is_sure);
        unknown.sort_unstable();
        Some(Self { points, unknown, is_extrapolated: maps.iter().any(|map| map.is_extrapolated), ..*first })
    }

    fn new(verdict: Verdict) -> Self {
        let role = if verdict == Verdict::Captured { Role::Defender } else { Role::Attacker };
        Self { verdict, role, points: Vec::new(), unknown: Vec::new(), is_extrapolated: false }
    }

    fn note(&mut self, point: Point, with_stone: Verdict) {
        if with_stone == Verdict::Unknown {
            self.unknown.push(point);
        } else if (with_stone == Verdict::Captured) != (self.verdict == Verdict::Captured) {
            self.points.push(point);
        }
    }
}

impl Ladder {
    /// Every empty point of the diagram, but for the target's liberties, where one stone of the losing side
    /// changes whether the target is captured.
    ///
    /// The stone must be playable there, and takes what it captures. The turn does not change, and there is no
    /// new ko ban. An endless ladder counts as the attacker's loss. All the readings share the one budget.
    pub fn breakers(&self, budget: &Budget) -> Breakers {
        let meter = &mut Meter::new(budget);
        let (mut breakers, rest) = if self.needs_literal_rules() {
            (Breakers::new(self.read_verdict(meter)), self.board().points().collect())
        } else {
            let found = self.on_engine(meter, |engine, query| self.map_breakers(engine, query), Breakers::eq);
            (found.unwrap_or(Breakers::new(Verdict::Unknown)), self.empty_inside())
        };
        self.try_stones(&mut breakers, rest, meter);
        breakers.points.sort_unstable();
        Breakers {
            is_extrapolated: meter.has_extrapolated && breakers.verdict != Verdict::Unknown,
            ..breakers
        }
    }

    /// Rereads only where a stone could touch the footprint of the first reading.
    fn map_breakers(&self, engine: &mut LadderEngine, query: Query) -> Breakers {
        let (verdict, candidates, target_stones) = engine.breaker_candidates(query);
        let (mut breakers, ko, inside) = (Breakers::new(verdict), self.ko_point(), self.empty_inside());
        let colour = self.colour(breakers.role);
        for at in candidates {
            let point = engine.point(at);
            let is_banned = ko == Some(point) && breakers.role == self.to_move();
            if is_banned || inside.contains(&point) || !self.board().contains(point) {
                continue;
            }
            engine.with_move(colour, at, |engine| {
                if engine.meter_mut().is_spent() {
                    return breakers.unknown.push(point);
                }
                // Each reading walks the whole target first, and the budget must see that.
                engine.meter_mut().used += target_stones as u64;
                // A stone beside the ko can end it, so the ban is asked of the new position.
                let ko_after = |_| self.with_stone(colour, point)?.ko_point();
                let query = ko.map_or(query, |ko| engine.query(self.target(), self.to_move(), ko_after(ko)));
                breakers.note(point, engine.verdict(query));
            });
        }
        breakers.points.sort_unstable();
        breakers.unknown.sort_unstable();
        breakers
    }

    /// Rereads at each of `points` from a fresh board, which the literal rules of the Stepladder Game need.
    fn try_stones(&self, breakers: &mut Breakers, points: Vec<Point>, meter: &mut Meter) {
        if breakers.verdict == Verdict::Unknown || points.is_empty() {
            return;
        }
        let liberties = self.board().chain(self.target()).map_or(Vec::new(), |target| target.liberties);
        for point in points.into_iter().filter(|&p| self.board().get(p).is_none() && !liberties.contains(&p))
        {
            if meter.is_spent() {
                breakers.unknown.push(point);
            } else if let Some(next) = self.with_stone(self.colour(breakers.role), point) {
                meter.charge_copy(self.board());
                breakers.note(point, next.read_verdict(meter));
            }
        }
    }
}
