//! The small readings that an answer is made from.

use super::lines_apart;
use crate::capture::{Explanation, NetReader, Order};
use crate::review::nets::targets;
use crate::{Budget, Ladder, Point, Role, Turn, Verdict};

/// A position that needs more reading than this is no problem for a person.
pub(super) const NODES: u64 = 40_000;

/// The verdict and an optimal line, if they are proven and no ko bears on them.
pub(super) fn solved(ladder: &Ladder) -> Option<(Verdict, Vec<Point>)> {
    let solution = ladder.solve(&Budget::nodes(NODES));
    let is_plain = matches!(solution.verdict, Verdict::Captured | Verdict::Escapes)
        && solution.depends_on_ko == Some(false);
    is_plain.then_some((solution.verdict, solution.play?.line))
}

/// The moves that come to mind first: the chain's liberties, and the captures that free it.
pub(super) fn natural(ladder: &Ladder) -> Vec<Point> {
    let mut points = ladder.candidates();
    points.retain(|&point| ladder.play(point).is_ok());
    points
}

/// Every atari that captures, however slowly.
pub(super) fn winning(ladder: &Ladder) -> Option<Vec<Point>> {
    let mut right = Vec::new();
    for (point, turn) in ladder.moves() {
        match turn {
            Turn::Continues(next) if solved(&next)?.0 == Verdict::Escapes => {}
            _ => right.push(point),
        }
    }
    Some(right)
}

pub(super) fn reader(ladder: &Ladder) -> Option<NetReader> {
    let mut reader = NetReader::new(ladder.board()).ok()?.with_budget(&Budget::nodes(NODES));
    reader.ban_as_in(ladder);
    Some(reader)
}

pub(super) fn explained(ladder: &Ladder, others: &[Point]) -> Option<Explanation> {
    let found = reader(ladder)?.explain(targets(ladder, others), ladder.to_move(), Order::NET).ok()?;
    (found.order == Order::NET && !found.line.is_empty()).then_some(found)
}

pub(super) fn net_verdict(ladder: &Ladder, others: &[Point]) -> Verdict {
    let capture = reader(ladder)
        .and_then(|mut reader| reader.read(targets(ladder, others), ladder.to_move(), Order::NET).ok());
    capture.map_or(Verdict::Unknown, |capture| capture.verdict)
}

pub(super) fn breaking_stones(ladder: &Ladder, line: &[Point]) -> Vec<Point> {
    let is_needed = |&stone: &Point| {
        let mut board = ladder.board().clone();
        board.fill(&[stone], None);
        let without = Ladder::go(board, ladder.target(), Role::Attacker);
        without.is_ok_and(|without| without.verdict(&Budget::nodes(NODES)) == Verdict::Captured)
    };
    let own = ladder.board().chain(ladder.target()).map_or(Vec::new(), |chain| chain.stones);
    let friends = ladder.board().stones().filter(|&(_, colour)| colour == ladder.colour(Role::Defender));
    let is_met =
        |stone: &Point| !own.contains(stone) && line.iter().any(|&point| lines_apart(point, *stone) <= 1);
    let mut stones: Vec<Point> = friends.map(|(stone, _)| stone).filter(is_met).filter(is_needed).collect();
    stones.sort_unstable();
    stones
}
