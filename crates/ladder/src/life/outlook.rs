//! The status of one position of many, without the lines and mistakes that a [study](super::LifeStudy) always seeks.

use super::enclosure::{Enclosure, LEAST_NODES};
use super::search::{LifeSearch, Spent};
use super::{Fight, GroupQuestion, Status};
use crate::Point;
use crate::Role::{self, Attacker};
use crate::budget::Meter;

/// A fight that has been settled in a region found from its stones. Further questions use the nodes that are left.
pub(crate) struct Outlook {
    enclosure: Enclosure,
    pub(crate) status: Status,
}

impl Outlook {
    /// `None` if the targets are not enclosed, or the budget runs out.
    pub(crate) fn of(fight: &Fight, is_modest: bool, meter: &mut Meter) -> Option<Self> {
        let question = GroupQuestion { is_modest, ..GroupQuestion::default() };
        let (enclosure, status) = Enclosure::find(fight, &question, meter).ok()?;
        Some(Self { enclosure, status: status? })
    }

    /// The nodes that its meter has counted so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.enclosure.open.meter.used
    }

    /// Whether a safe group gets two eyes or a connection, and not merely seki.
    pub(crate) fn has_eyes(&mut self) -> Option<bool> {
        let mut search = self.enclosure.for_eyes();
        let solved = search.solve(&self.enclosure.start).ok();
        self.enclosure.open.meter = search.meter;
        solved.map(|solved| solved.winner != Attacker)
    }

    /// Whether `role` soon turns out to get less than the status, once `points` may be played on too. The region was
    /// found from the stones alone, and may leave out the very moves by which a wall falls.
    pub(crate) fn is_upset(&mut self, role: Role, points: &[Point]) -> bool {
        let (fight, meter) = (&self.enclosure.fight, &self.enclosure.open.meter);
        let widened = |more: Vec<Point>| {
            let more = more.into_iter().filter(|&point| fight.board.contains(point));
            let region: Vec<Point> = more.chain(fight.region.iter().copied()).collect();
            let wider = Fight::new(fight.board.clone(), &fight.targets, fight.need, &region, fight.to_move);
            Enclosure::given(wider.ok()?.with_ko_point(fight.ko_point), None, meter.clone()).ok()
        };
        let around = points.iter().flat_map(|&point| point.neighbours().into_iter().chain([point]));
        let Some(mut wider) = widened(around.collect()).or_else(|| widened(points.to_vec())) else {
            return false;
        };
        let holds = wider.within(LEAST_NODES, |it| it.open.reaches(it.start, role, self.status));
        self.enclosure.open.meter = wider.open.meter;
        matches!(holds, Ok(false))
    }

    /// Natural play from here, by the side to move first.
    pub(crate) fn line(&mut self) -> Vec<Point> {
        let (start, mut line) = (self.enclosure.start, Vec::new());
        self.enclosure.for_side(self.status.favoured(), |search| search.play_out(start, &mut line));
        self.enclosure.open.patch.points_of(line)
    }

    /// The best moves of the side to move or, if it has lost, its threats. There is none if a pass does as well.
    pub(crate) fn choices(&mut self) -> Option<Vec<Point>> {
        let (start, status) = (self.enclosure.start, self.status);
        let choices = |search: &mut LifeSearch| -> Result<_, Spent> {
            if status.is_lost_for(start.mover) {
                search.threats(start, usize::MAX)
            } else {
                search.best_moves(start, status, usize::MAX)
            }
        };
        let cells = self.enclosure.for_side(status.favoured(), choices).ok()?;
        Some(self.enclosure.open.patch.points_of(cells))
    }
}
