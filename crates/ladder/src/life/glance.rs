//! A quick look at a group, for those who have many positions to get through.

use super::region::Region;
use super::{Fight, Need, Outlook, Status};
use crate::budget::Meter;
use crate::{Board, Budget, Ladder, Point};

/// The stones of the group at `stone`, if it is as closely shut in as the groups of most problems are.
pub(crate) fn tight_group(board: &Board, stone: Point) -> Option<Vec<Point>> {
    Region::with_group(board, &[stone]).filter(|(region, _)| region.is_tight()).map(|(_, group)| group)
}

/// Whether all of `stones` are captured, with the turn and the ko ban of `ladder`.
/// There is no status if they are not enclosed, or the budget runs out.
pub(crate) fn glance(ladder: &Ladder, stones: &[Point], budget: &Budget) -> Option<Status> {
    let fight = Fight::new(ladder.board().clone(), stones, Need::All, &[], ladder.to_move()).ok()?;
    Outlook::of(&fight.with_ko_point(ladder.ko_point()), false, &mut Meter::new(budget)).map(|it| it.status)
}
