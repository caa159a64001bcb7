//! Puzzles to try, fixed and seeded.

use fastrand::Rng;
use stepladder_ladder::compose::{Answer, Composition, Goal, Puzzle, Search};
use stepladder_ladder::{Board, Budget, Colour, Edges, KoRule, Ladder, Point, Role, Side, Source};

pub(crate) fn answer(black: &[(i32, i32)], white: &[(i32, i32)]) -> Answer {
    let of = |points: &[(i32, i32)], colour| -> Vec<_> {
        points.iter().map(|&(col, row)| (Point::new(col, row), colour)).collect()
    };
    [of(black, Colour::Black), of(white, Colour::White)].concat().into_iter().collect()
}

fn source_board() -> Board {
    let mut board = Board::new(20, 23).unwrap().with_edges(Edges::UNSEEN);
    for (point, colour) in Source::upright(Point::new(3, 13)).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    board
}

/// White D4 with black C4, D3 and E3, and Black to move.
pub(crate) fn corner(size: i32, edges: Edges) -> Ladder {
    let (mut board, row) = (Board::new(size as usize, size as usize).unwrap().with_edges(edges), size - 4);
    for (point, colour) in answer(&[(2, row), (3, row + 1), (4, row + 1)], &[(3, row)]).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    Ladder::go(board, Point::new(3, row), Role::Attacker).unwrap()
}

pub(crate) fn empty_points(ladder: &Ladder) -> Vec<Point> {
    ladder.board().points().filter(|&point| ladder.board().get(point).is_none()).collect()
}

/// The board and the area of Puzzle 1.
pub(crate) fn turning(goal: &str) -> Puzzle {
    let ladder = Ladder::stepladder(source_board(), None, Role::Defender).unwrap();
    let area = (13..19).flat_map(|col| (3..10).map(move |row| Point::new(col, row)));
    Puzzle::new(ladder, area, goal.parse().unwrap()).unwrap()
}

pub(crate) fn all_answers(puzzle: &Puzzle) -> Composition {
    let mut search = Search::new(puzzle.clone(), &Budget::default()).finding_all();
    search.run(1, |_| {});
    search.composition()
}

/// Chance stones hardly ever turn a ladder, so the area is laid over a gadget that does, with some of the gadget
/// already placed and a stray stone or two about.
pub(crate) fn near_a_gadget(rng: &mut Rng, goal: Goal) -> Option<Puzzle> {
    let gadgets = [
        answer(&[(16, 4), (16, 5)], &[(16, 6)]),
        answer(&[(13, 5), (14, 7)], &[(14, 8)]),
        answer(&[(13, 7), (13, 8)], &[(14, 9)]),
        answer(&[(13, 6), (14, 4)], &[]),
        answer(&[(14, 5), (15, 9), (18, 7)], &[(13, 7)]),
        answer(&[(13, 5), (13, 6), (16, 3)], &[(14, 5)]),
    ];
    let is_mirrored = rng.bool();
    // The ladder runs along the diagonal on which column and row add up to 22.
    let place = |p: Point| if is_mirrored { Point::new(21 - p.row, 22 - p.col) } else { p };
    let nearby = |rng: &mut Rng| place(Point::new(rng.i32(12..19), rng.i32(3..10)));
    let (mut board, mut area) = (source_board(), Vec::new());
    for (point, colour) in rng.choice(gadgets)?.stones() {
        if rng.u8(..4) == 0 {
            board.set(place(point), Some(colour)).unwrap()
        } else {
            area.push(place(point))
        }
    }
    for _ in 0..rng.u8(..3) {
        board.set(nearby(rng), rng.choice([Colour::Black, Colour::White])).unwrap();
    }
    while area.len() < 6 {
        area.push(nearby(rng));
    }
    // The source's inside and the ring's own liberty change the question itself.
    area.extend(
        rng.choice([Point::new(6, 16), Point::new(8, 13), Point::new(9, 13)]).filter(|_| rng.u8(..6) == 0),
    );
    area.retain(|&point| board.get(point).is_none());
    let ladder = match rng.bool() {
        true => Ladder::stepladder(board, None, Role::Defender),
        false => Ladder::go(board, Point::new(8, 14), Role::Defender),
    };
    Puzzle::new(ladder.ok()?, area, goal).ok()
}

/// Those stones of a U-turn that lie between the ends of the source's wall, with a stray, and an area that has the rest.
pub(crate) fn half_a_u_turn(rng: &mut Rng, goal: Goal) -> Option<Puzzle> {
    let stray = Point::new(rng.i32(8..14), rng.i32(8..12));
    let mut board = source_board();
    board.set(stray, rng.choice([Colour::Black, Colour::White])).unwrap();
    for (point, colour) in answer(&[(8, 11)], &[(9, rng.i32(10..12))]).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    let area = [(1, 12), (3, 10), (rng.i32(0..8), rng.i32(7..12))].map(|(col, row)| Point::new(col, row));
    Puzzle::new(Ladder::stepladder(board, None, Role::Defender).ok()?, area, goal).ok()
}

/// A crowded little board of Go, with captures and kos close at hand.
pub(crate) fn crowded(rng: &mut Rng, goal: Goal) -> Option<Puzzle> {
    let unseen = Side::ALL.into_iter().filter(|_| rng.u8(..4) == 0 || matches!(goal, Goal::Exits(_)));
    let edges = Edges::unseen(unseen);
    let mut board = Board::new(rng.usize(4..8), rng.usize(4..8)).unwrap().with_edges(edges);
    let mut points: Vec<Point> = board.points().collect();
    rng.shuffle(&mut points);
    for &point in &points[..points.len() * rng.usize(2..6) / 10] {
        board.play(if rng.bool() { Colour::Black } else { Colour::White }, point).unwrap();
    }
    let (target, liberties) = points.iter().find_map(|&point| {
        Some((point, board.chain(point)?.liberties.len())).filter(|&(_, liberties)| liberties <= 3)
    })?;
    points.retain(|&point| board.get(point).is_none());
    points.sort_by_cached_key(|p| p.col.abs_diff(target.col) + p.row.abs_diff(target.row) + rng.u32(..6));
    let first = if rng.u8(..8) == 0 { Role::Defender } else { Role::first_with(liberties) };
    let ko_rule = if rng.bool() { KoRule::Simple } else { KoRule::None };
    let ladder = Ladder::go(board, target, first).ok()?.with_ko_rule(ko_rule);
    let ladder = ladder.with_ko_point(*points.first()?).ok()?;
    Puzzle::new(ladder, points.into_iter().take(6), goal).ok()
}
