//! Every winning move at order 1, by a ladder's own rules of ko and of edges.

use super::{Capture, Order};
use crate::{Budget, Ladder, Point, Role, Turn, Verdict};

impl Capture {
    /// The verdict on `ladder` with all its winning moves, and whether any of that is
    /// [extrapolated](crate::Solution::is_extrapolated). The readings share the nodes of `budget`.
    pub fn of_ladder(ladder: &Ladder, budget: &Budget) -> (Self, bool) {
        let (mut nodes, mut is_extrapolated, mover) = (0, false, ladder.to_move());
        let mut read = |ladder: &Ladder| {
            let left = budget.clone().with_nodes(budget.max_nodes().saturating_sub(nodes));
            let found = ladder.solve_verdict(&left);
            (nodes, is_extrapolated) = (nodes + found.nodes, is_extrapolated || found.is_extrapolated);
            Some(found.verdict).filter(|&verdict| verdict != Verdict::Unknown)
        };
        let verdict = read(ladder);
        let mut winning = Vec::new();
        let is_whole = match verdict {
            Some(verdict) if verdict == mover.win() => {
                find_winning(ladder, &mut read, &mut winning).is_some()
            }
            verdict => verdict.is_some(),
        };
        winning.sort_unstable();
        let capture = Self {
            verdict: verdict.unwrap_or(Verdict::Unknown),
            is_captured: verdict.map(|verdict| verdict == Verdict::Captured),
            first_move: winning.first().copied(),
            lowest_order: (verdict == Some(Verdict::Captured) && mover == Role::Attacker)
                .then_some(Order::LADDER),
            winning: is_whole.then_some(winning),
            nodes,
        };
        (capture, is_extrapolated)
    }
}

/// Adds the moves that win a ladder which the side to move does win. It gives `None` if some reading runs out.
fn find_winning(
    ladder: &Ladder,
    read: &mut impl FnMut(&Ladder) -> Option<Verdict>,
    winning: &mut Vec<Point>,
) -> Option<()> {
    let liberties = ladder.board().chain(ladder.target()).map_or(Vec::new(), |chain| chain.liberties);
    let moves: Vec<Point> = match (ladder.to_move(), ladder.pass()) {
        (Role::Attacker, Ok(_)) if liberties.len() == 1 => liberties,
        // Out of atari, any ladder breaker saves the chain, unless it needs no saving.
        (Role::Defender, Ok(passed)) if liberties.len() > 1 => match read(&passed)? {
            Verdict::Escapes => Vec::new(),
            _ => ladder.board().points().collect(),
        },
        _ => ladder.moves().map(|(point, _)| point).collect(),
    };
    for point in moves {
        let wins = match ladder.play(point) {
            Ok(Turn::Continues(next)) => read(&next)? == ladder.to_move().win(),
            turn => turn.is_ok(),
        };
        winning.extend(wins.then_some(point));
    }
    Some(())
}
