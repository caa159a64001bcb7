//! What was right in place of a mistake, and the play that shows it.

use super::Mistake;
use super::nets::{Nets, targets};
use super::tactic::forks;
use crate::Role::{Attacker, Defender};
use crate::capture::{Effort, NetReader, Order};
use crate::life::{GroupQuestion, LifeStudy, Need, Status};
use crate::{Budget, Ladder, Point, Turn, Verdict};

/// Every better move is first checked with this share of the budget for a check, which settles most.
const GLANCE_SHARE: u64 = 50;

/// Fills in the better moves and the lines of `mistake`, as far as the budget goes, and says whether it stands.
/// It does not if every better move is refuted, since the stones were then lost whatever the player did.
///
/// A full check is slow and mostly ends open, so the lesser mistakes of a game share a few `spare_checks`. After those
/// they go without a better move, unless one is soon proven.
pub(super) fn give(mistake: &mut Mistake, spare_checks: &mut usize, nets: &mut Nets) -> bool {
    if mistake.kind.is_of_group() {
        return give_for_group(mistake, &nets.budget_for_group()).is_some();
    }
    let (kind, before, others) = (mistake.kind, &mistake.before, &mistake.others[..]);
    let is_ladder = kind.is_in_chase() || !kind.is_net() && kind.role() == Attacker;
    if !kind.is_in_vain() {
        (mistake.better, mistake.right) = best_play(before, others, is_ladder, nets).unwrap_or_default();
    }
    // A capture is proven against every defence, so only an escape can be refuted by deeper reading.
    if kind.role() == Defender && !mistake.better.is_empty() {
        mistake.better.sort_by_key(|point| Some(point) != mistake.right.first());
        let budget = nets.budget_for_checks();
        let (mut lasting, mut open) = sift(before, others, &mistake.better, &budget);
        let is_lesser = !mistake.is_notable() && !kind.is_in_chase();
        if lasting.is_empty() && !open.is_empty() && (!is_lesser || *spare_checks > 0) {
            *spare_checks -= usize::from(is_lesser);
            lasting.extend(open.drain(..).find(|&point| !is_refuted(before, others, point, &budget)));
        }
        match lasting.first() {
            None if open.is_empty() => return false,
            None => mistake.right.clear(),
            Some(first) if mistake.right.first() == Some(first) => {}
            Some(&first) => mistake.right = line_from(before, others, first, others.is_empty(), nets),
        }
        lasting.sort_unstable();
        mistake.better = lasting;
    }
    let is_ladder = kind.is_in_chase() || !kind.is_net() && kind.role() == Defender;
    mistake.refutation = line_from(before, others, mistake.played.point, is_ladder, nets);
    true
}

/// Reads the group again in full, before the move and after it. To die is to lose every stone, and to live is to
/// keep the largest chain.
fn give_for_group(mistake: &mut Mistake, budget: &Budget) -> Option<()> {
    let read = |ladder: &Ladder| {
        let (others, status) = match ladder.to_move() {
            Attacker => (mistake.others.clone(), Status::Captured),
            Defender => (Vec::new(), Status::Safe),
        };
        let question = GroupQuestion { others, need: Need::All, ..GroupQuestion::default() };
        LifeStudy::of(ladder, &question, budget).ok().filter(|study| study.status == Some(status))
    };
    let Ok(Turn::Continues(after)) = mistake.before.play(mistake.played.point) else { return None };
    let (right, wrong) = (read(&mistake.before)?, read(&after)?);
    mistake.region = [right.fight.region(), wrong.fight.region()].concat();
    mistake.region.sort_unstable();
    mistake.region.dedup();
    if right.is_urgent() {
        (mistake.better, mistake.right) = (right.best, right.line);
        mistake.better.sort_unstable();
    }
    mistake.refutation = vec![mistake.played.point];
    mistake.refutation.extend(wrong.is_urgent().then_some(wrong.line).into_iter().flatten());
    Some(())
}

/// Those of her `moves` that are soon proven to outlast slower attacks, and those that are left open.
fn sift(ladder: &Ladder, others: &[Point], moves: &[Point], budget: &Budget) -> (Vec<Point>, Vec<Point>) {
    let glance = budget.clone().with_nodes(budget.max_nodes().min(Effort::MODEST_NODES) / GLANCE_SHARE);
    let (mut proven, mut open) = (Vec::new(), Vec::new());
    for &point in moves {
        match outlasts(ladder, others, point, &glance) {
            Some(true) => proven.push(point),
            Some(false) => {}
            None => open.push(point),
        }
    }
    (proven, open)
}

/// Whether a target is captured or needs a ko after her move at `point`, when that is read as `solve --try` reads it.
pub(crate) fn is_refuted(ladder: &Ladder, others: &[Point], point: Point, budget: &Budget) -> bool {
    outlasts(ladder, others, point, budget) == Some(false)
}

/// `None` if the budget does not tell. As in a study, each order may take half of it.
fn outlasts(ladder: &Ladder, others: &[Point], point: Point, budget: &Budget) -> Option<bool> {
    let Ok(Turn::Continues(next)) = ladder.play(point) else { return Some(false) };
    let half = budget.clone().with_nodes(budget.max_nodes().min(Effort::MODEST_NODES) / 2);
    let mut reader = NetReader::new(next.board()).ok()?.with_budget(&half);
    let targets = targets(ladder, others);
    let mut read = |order| reader.read(&targets, Attacker, order).map_or(Verdict::Unknown, |it| it.verdict);
    match read(Order::NET) {
        Verdict::Escapes => {}
        Verdict::Unknown => return None,
        _ => return Some(false),
    }
    let verdict = read(Effort::new(None, budget).order());
    (verdict != Verdict::Unknown).then_some(verdict == Verdict::Escapes)
}

/// The move at `point`, and then best play.
fn line_from(
    ladder: &Ladder,
    others: &[Point],
    point: Point,
    is_ladder: bool,
    nets: &mut Nets,
) -> Vec<Point> {
    let mut line = vec![point];
    if let Ok(Turn::Continues(next)) = ladder.play(point) {
        line.extend(best_play(&next, others, is_ladder, nets).unwrap_or_default().1);
    }
    line
}

/// The moves by which the side to move does best, and a line that begins with one of them. With `others` for targets
/// too, the only ladder is a double atari.
pub(super) fn best_play(
    ladder: &Ladder,
    others: &[Point],
    is_ladder: bool,
    nets: &mut Nets,
) -> Option<(Vec<Point>, Vec<Point>)> {
    if is_ladder && others.is_empty() {
        return ladder.solve(&nets.budget).play.map(|play| (play.best, play.line));
    }
    if is_ladder {
        let chain = ladder.board().chain(ladder.target())?;
        let fork = forks(ladder.board(), chain.colour).into_iter().find(|fork| {
            chain.liberties.contains(&fork.point) && nets.is_double_atari(ladder, others, fork.point)
        })?;
        return Some((vec![fork.point], line_from(ladder, others, fork.point, false, nets)));
    }
    let Some(found) = nets.explain(ladder, others) else {
        let first = nets.first_move(ladder, others)?;
        return Some((vec![first], vec![first]));
    };
    let first = found.first_move();
    let line = if found.line.is_empty() { Vec::from_iter(first) } else { found.line };
    Some((found.capture.winning.unwrap_or_else(|| Vec::from_iter(first)), line))
}
