//! The part of the board to print: all that the answer rests on, in a shape that does not hint at it.

use super::readings::solved;
use super::{Answer, Kind, lines_apart};
use crate::review::nets::targets;
use crate::{Board, Colour, Ladder, Point, Turn};

/// The fewest lines shown round the chain.
const LEAST_MARGIN: i32 = 3;
/// The lines shown beside the path of a ladder, which hold its breakers.
const PATH_MARGIN: i32 = 3;
/// An edge this near the window is taken in. The walls that test a window stand this far out.
const NEAR: i32 = 2;

/// The top left and bottom right corners. `read` holds every point that a pupil's reading visits.
///
/// Where the question is a move, the window is centred on the chain, and so points no way. Where it is a verdict, the
/// window is that of the ladder on an otherwise empty board, so it does not stop short at a breaker.
pub(super) fn choose(
    kind: Kind,
    ladder: &Ladder,
    others: &[Point],
    answer: &Answer,
    read: &[Point],
) -> [Point; 2] {
    let board = ladder.board();
    let whole = [board.top_left(), board.bottom_right()];
    let chains = targets(ladder, others).into_iter().filter_map(|stone| board.chain(stone));
    let stones: Vec<Point> = chains.flat_map(|chain| chain.stones).collect();
    let windows: Vec<[Point; 2]> = match kind {
        Kind::Works | Kind::Break => vec![around(board, &bare_paths(ladder, &stones), PATH_MARGIN)],
        _ => (LEAST_MARGIN..board.width().max(board.height()) as i32)
            .map(|margin| around(board, &stones, margin))
            .collect(),
    };
    let shows_all = |window| {
        let seen = read.iter().flat_map(|point| point.neighbours()).filter(|&point| board.contains(point));
        seen.into_iter().all(|point| outside(window, point) == 0)
    };
    let stands_alone = |window| {
        [None, Some(Colour::Black), Some(Colour::White)].into_iter().all(|wall| {
            let alone = walled(ladder, window, wall).and_then(|alone| Answer::of(kind, &alone, others));
            let is_inside = |point: &Point| kind != Kind::Break || outside(window, *point) == 0;
            alone.is_some_and(|alone| {
                alone.right.into_iter().filter(is_inside).eq(answer.right.iter().copied())
            })
        })
    };
    let is_enough = |&window: &[Point; 2]| window == whole || shows_all(window) && stands_alone(window);
    windows.into_iter().find(is_enough).unwrap_or(whole)
}

/// The corners round every stone of `board`, and round `more`.
pub(super) fn round_stones(board: &Board, more: &[Point]) -> [Point; 2] {
    let points: Vec<Point> = board.stones().map(|(stone, _)| stone).chain(more.iter().copied()).collect();
    around(board, &points, NEAR)
}

/// The chain and its ladder from each atari, with only the stones beside it on the board.
fn bare_paths(ladder: &Ladder, stones: &[Point]) -> Vec<Point> {
    let mut board = ladder.board().clone();
    let is_far = |&point: &Point| stones.iter().all(|&stone| lines_apart(stone, point) > 1);
    board.fill(&board.points().filter(is_far).collect::<Vec<_>>(), None);
    let bare = Ladder::go(board, ladder.target(), ladder.to_move());
    let lines = bare.iter().flat_map(Ladder::moves).filter_map(|(_, turn)| match turn {
        Turn::Continues(next) => Some(solved(&next)?.1),
        Turn::Won(_) => None,
    });
    lines.flatten().chain(stones.iter().copied()).collect()
}

fn around(board: &Board, points: &[Point], margin: i32) -> [Point; 2] {
    let span = |along: fn(&Point) -> i32| {
        let (first, last) = (along(&board.top_left()), along(&board.bottom_right()));
        let low = points.iter().map(along).min().unwrap_or(first) - margin;
        let high = points.iter().map(along).max().unwrap_or(last) + margin;
        (if low - first <= NEAR { first } else { low }, if last - high <= NEAR { last } else { high })
    };
    let (cols, rows) = (span(|point| point.col), span(|point| point.row));
    [Point::new(cols.0, rows.0), Point::new(cols.1, rows.1)]
}

/// How many lines `point` is beyond the window.
fn outside([low, high]: [Point; 2], point: Point) -> i32 {
    lines_apart(point, Point::new(point.col.clamp(low.col, high.col), point.row.clamp(low.row, high.row)))
}

/// The position with nothing beyond the window but a wall of this colour.
fn walled(ladder: &Ladder, window: [Point; 2], wall: Option<Colour>) -> Option<Ladder> {
    let mut board = ladder.board().clone();
    for point in board.points().filter(|&point| outside(window, point) > 0) {
        board.set(point, wall.filter(|_| outside(window, point) == NEAR)).ok()?;
    }
    Ladder::go(board, ladder.target(), ladder.to_move()).ok()
}
