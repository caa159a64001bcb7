//! The status of one position of many, without the lines and mistakes that a [study](super::LifeStudy) always seeks.

use super::enclosure::Enclosure;
use super::search::{LifeSearch, Spent};
use super::{Fight, GroupQuestion, Status};
use crate::Point;
use crate::Role::Attacker;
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
