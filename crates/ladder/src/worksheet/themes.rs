//! Made-up positions for the kinds that need no long ladder.

use fastrand::Rng;

use super::{Answer, Grade, Kind, after, shuffled};
use crate::Colour::White;
use crate::drill::shapes::{enclosed, race, reoriented, tangle};
use crate::review::tactic::forks;
use crate::{Board, Ladder, Point};

/// A position that may make such a problem, and a stone of each further target.
pub(super) fn position(kind: Kind, grade: Grade, side: i32, rng: &mut Rng) -> Option<(Ladder, Vec<Point>)> {
    let board = match kind {
        Kind::Race => race(side, rng.u32(2..=3) as usize, rng)?,
        Kind::Kill | Kind::Live => enclosed(side, rng.u32(3..=5) as usize + 2 * grade as usize, rng)?,
        _ => tangle(side, rng)?,
    };
    let (board, targets) =
        if kind.is_in_region() { with_inner_group(kind, board)? } else { with_chain(kind, &board, rng)? };
    let (board, moved) = reoriented(&board, rng)?;
    let others = targets[1..].iter().copied().map(&moved).collect();
    Some((Ladder::go(board, moved(targets[0]), kind.mover()).ok()?, others))
}

/// A stone of each white chain that is shut in, from the largest.
fn with_inner_group(kind: Kind, board: Board) -> Option<(Board, Vec<Point>)> {
    let border = board.width() as i32 / 2;
    let is_inner = |stone: Point| kind != Kind::Race || stone.col < border;
    let mut chains: Vec<_> =
        board.chains().filter(|it| it.colour == White && it.stones.iter().all(|&at| is_inner(at))).collect();
    chains.sort_by_key(|chain| std::cmp::Reverse(chain.stones.len()));
    let targets: Vec<Point> = chains.iter().map(|chain| chain.stones[0]).collect();
    (!targets.is_empty()).then_some((board, targets))
}

/// The first white chain or pair that makes a fair problem, with the stones that play no part in it taken off.
fn with_chain(kind: Kind, board: &Board, rng: &mut Rng) -> Option<(Board, Vec<Point>)> {
    let aims: Vec<Vec<Point>> = match kind {
        Kind::Double => forks(board, White).into_iter().map(|fork| fork.targets.to_vec()).collect(),
        _ => {
            let weak = board
                .chains()
                .filter(|it| it.colour == White && it.liberties.len() == 2 && it.stones.len() > 1);
            weak.map(|chain| vec![chain.stones[0]]).collect()
        }
    };
    let answer = |board: &Board, targets: &[Point]| {
        let ladder = Ladder::go(board.clone(), targets[0], kind.mover()).ok()?;
        Answer::fair(kind, &ladder, &targets[1..]).map(|answer| (answer.right, answer.line.len()))
    };
    if kind == Kind::Take {
        let ladder = Ladder::go(board.clone(), aims.first()?[0], kind.mover()).ok()?;
        let board = after(&ladder, *shuffled(ladder.candidates(), rng).first()?)?.board().clone();
        let is_alone = board.chains().filter(|chain| chain.liberties.len() == 1).count() == 1;
        return is_alone.then(|| (board, vec![ladder.target()]));
    }
    let (targets, right) =
        aims.into_iter().find_map(|targets| Some(targets.clone()).zip(answer(board, &targets)))?;
    let kept: Vec<Point> =
        targets.iter().filter_map(|&it| board.chain(it)).flat_map(|chain| chain.stones).collect();
    let mut board = board.clone();
    for (point, colour) in shuffled(board.stones().filter(|stone| !kept.contains(&stone.0)).collect(), rng) {
        board.fill(&[point], None);
        if board.chains().any(|chain| chain.liberties.len() < 2)
            || answer(&board, &targets).as_ref() != Some(&right)
        {
            board.fill(&[point], Some(colour));
        }
    }
    Some((board, targets))
}
