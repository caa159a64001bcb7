//! The play that shows what was right, and why the move was wrong.

use super::nets::Nets;
use super::{Mistake, MistakeKind};
use crate::{Ladder, Point, Role, Turn};

/// Fills in the better moves and the lines of `mistake`, as far as the budget goes.
pub(super) fn show(mistake: &mut Mistake, nets: &mut Nets) {
    let (kind, before) = (mistake.kind, &mistake.before);
    let is_ladder = kind.is_in_chase() || !kind.is_net() && kind.role() == Role::Attacker;
    if !kind.is_in_vain() {
        (mistake.better, mistake.right) = best_play(before, is_ladder, nets).unwrap_or_default();
    }
    mistake.refutation = vec![mistake.played.point];
    if let Ok(Turn::Continues(after)) = before.play(mistake.played.point) {
        let is_ladder =
            kind.is_in_chase() || matches!(kind, MistakeKind::LeftToLadder | MistakeKind::MissedEscape);
        mistake.refutation.extend(best_play(&after, is_ladder, nets).unwrap_or_default().1);
    }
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
    let first = found.line.first().copied().or(found.capture.first_move);
    let line = if found.line.is_empty() { Vec::from_iter(first) } else { found.line };
    Some((found.capture.winning.unwrap_or_else(|| Vec::from_iter(first)), line))
}
