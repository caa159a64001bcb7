//! What was right in place of a mistake, and the play that shows it.

use super::nets::Nets;
use super::{Mistake, MistakeKind};
use crate::capture::{Effort, Study, TryError};
use crate::{Budget, Ladder, Point, Role, Turn, Verdict};

/// Fills in the better moves and the lines of `mistake`, as far as the budget goes, and says whether it stands.
/// It does not if every better move is refuted, since the stones were then lost whatever the player did.
pub(super) fn give(mistake: &mut Mistake, nets: &mut Nets) -> bool {
    let (kind, before) = (mistake.kind, &mistake.before);
    let is_ladder = kind.is_in_chase() || !kind.is_net() && kind.role() == Role::Attacker;
    if !kind.is_in_vain() {
        (mistake.better, mistake.right) = best_play(before, is_ladder, nets).unwrap_or_default();
    }
    // A capture is proven against every defence, so only an escape can be refuted by deeper reading.
    if kind.role() == Role::Defender && !mistake.better.is_empty() {
        let budget = nets.budget_for_checks();
        mistake.better.retain(|&point| !is_refuted(before, point, &budget));
        let Some(&first) = mistake.better.first() else { return false };
        if mistake.right.first().is_none_or(|shown| !mistake.better.contains(shown)) {
            mistake.right = line_from(before, first, true, nets);
        }
    }
    let is_ladder =
        kind.is_in_chase() || matches!(kind, MistakeKind::LeftToLadder | MistakeKind::MissedEscape);
    mistake.refutation = line_from(before, mistake.played.point, is_ladder, nets);
    true
}

/// Whether the chain is captured or needs a ko after her move at `point`, when that is read as `solve --try` reads it.
pub(crate) fn is_refuted(ladder: &Ladder, point: Point, budget: &Budget) -> bool {
    match Study::of_move(ladder, point, &Effort::new(None, budget)) {
        Ok(study) => [Verdict::Captured, Verdict::Endless].contains(&study.found.capture.verdict),
        Err(error) => matches!(error, TryError::Illegal(_)),
    }
}

/// The move at `point`, and then best play.
fn line_from(ladder: &Ladder, point: Point, is_ladder: bool, nets: &mut Nets) -> Vec<Point> {
    let mut line = vec![point];
    if let Ok(Turn::Continues(next)) = ladder.play(point) {
        line.extend(best_play(&next, is_ladder, nets).unwrap_or_default().1);
    }
    line
}

/// The moves by which the side to move does best, and a line that begins with one of them.
pub(super) fn best_play(
    ladder: &Ladder,
    is_ladder: bool,
    nets: &mut Nets,
) -> Option<(Vec<Point>, Vec<Point>)> {
    if is_ladder {
        return ladder.solve(&nets.budget).play.map(|play| (play.best, play.line));
    }
    let Some(found) = nets.explain(ladder) else {
        let first = nets.first_move(ladder)?;
        return Some((vec![first], vec![first]));
    };
    let first = found.first_move();
    let line = if found.line.is_empty() { Vec::from_iter(first) } else { found.line };
    Some((found.capture.winning.unwrap_or_else(|| Vec::from_iter(first)), line))
}
