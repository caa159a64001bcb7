//! What is proven of unseen edges holds on real boards, and an answer that rests on two boards agreeing says so.

use fastrand::Rng;
use stepladder_ladder::compose::{Answer, Effort, Goal, Puzzle, Search};
use stepladder_ladder::{
    Board, Budget, Colour, Edges, KoRule, Ladder, Length, Point, Reader, Role, Side, Verdict,
};

use super::random;
use crate::support::seeds;

/// What each kind of result says of a ladder that captures.
fn flags(ladder: &Ladder) -> [bool; 9] {
    let budget = Budget::default();
    assert_eq!(ladder.verdict(&budget), Verdict::Captured);
    let mut reader = Reader::new(ladder.board(), KoRule::Simple);
    let puzzle = Puzzle::new(ladder.clone(), [Point::new(4, 3)], Goal::Capture).unwrap();
    let mut search = Search::new(puzzle.clone(), &budget);
    search.run(2, |_| {});
    [
        ladder.solve(&budget).is_extrapolated,
        ladder.solve_verdict(&budget).is_extrapolated,
        ladder.breakers(&budget).is_extrapolated,
        reader.optimum(ladder.target(), ladder.to_move()).unwrap().is_extrapolated,
        reader.ladders().iter().any(|reading| reading.is_extrapolated),
        search.composition().is_extrapolated,
        !search.composition().is_proven(),
        !puzzle.design(&Effort::new(1), &budget, |_| {}).is_proven,
        puzzle.check(&Answer::default(), &budget).reading.unwrap().1.is_extrapolated,
    ]
}

fn ladder(rows: &[&str], edges: Edges, target: Point) -> Ladder {
    Ladder::go(Board::from_rows(rows).unwrap().with_edges(edges), target, Role::Attacker).unwrap()
}

#[test]
fn a_staircase_and_a_plain_crawl_are_proven() {
    let stairs = ladder(&[".....", ".....", ".XO..", "..XX.", "....."], Edges::UNSEEN, Point::new(2, 2));
    assert_eq!(flags(&stairs), [false; 9]);
    let rows = [".....", ".....", "O....", "O....", "OX..."];
    assert_eq!(flags(&ladder(&rows, Edges::unseen([Side::East]), Point::new(1, 4))), [false; 9]);
}

#[test]
fn a_crawl_that_no_argument_covers_is_extrapolated() {
    let edges = Edges::unseen([Side::East, Side::South]);
    assert_eq!(flags(&ladder(&["OX...", ".....", "O....", "...X."], edges, Point::new(1, 0))), [true; 9]);
}

/// The ladder on a real board, with about `room` points past each unseen edge.
fn on_real_board(ladder: &Ladder, room: [i32; 4]) -> Ladder {
    let board = ladder.board();
    let [north, east, south, west] =
        Side::ALL.map(|side| if board.edges().is_unseen(side) { room[side as usize] } else { 0 });
    let mut real =
        Board::new(board.width() + (west + east) as usize, board.height() + (north + south) as usize)
            .unwrap();
    let place = |point: Point| Point::new(point.col + west, point.row + north);
    board.stones().for_each(|(point, colour)| real.set(place(point), Some(colour)).unwrap());
    Ladder::go(real, place(ladder.target()), ladder.to_move()).unwrap().with_ko_rule(ladder.ko_rule())
}

/// Whether the defender still has a capture when the line runs off.
fn has_capture_in_hand(ladder: &Ladder, line: &[Point]) -> bool {
    let (mut board, mut mover) = (ladder.board().extended_to(line.iter().copied()), ladder.to_move());
    for &point in line {
        board.play(ladder.colour(mover), point).unwrap();
        mover = mover.opponent();
    }
    let target = board.chain(ladder.target()).unwrap().stones;
    target.iter().flat_map(|stone| stone.neighbours()).any(|point| {
        board.get(point) == Some(ladder.colour(Role::Attacker))
            && board.chain(point).unwrap().liberties.len() == 1
    })
}

/// A staircase that meets a gadget and a few strays. Chance alone seldom leaves the loser a capture in hand.
fn through_strays(rng: &mut Rng) -> Ladder {
    let gadgets = [
        ["......", "......", "......", "......", "......", "....XX", "..X..."],
        ["...X..", "......", "X.....", ".....X", "......", "......", ".....O"],
        ["......", "...X..", "......", "..OX..", ".....X", "......", "..X..."],
        ["......", "......", ".X....", "......", "O....X", "......", "..X..."],
    ];
    let mut board = Board::new(12, 12).unwrap().with_edges(Edges::UNSEEN);
    let start = Board::from_rows(["XO.", ".XX"]).unwrap();
    let gadget = Board::from_rows(rng.choice(gadgets).unwrap()).unwrap();
    for (stones, left, top) in [(start, 0, 10), (gadget, 5, 1)] {
        for (point, colour) in stones.stones() {
            board.set(Point::new(point.col + left, point.row + top), Some(colour)).unwrap();
        }
    }
    for _ in 0..rng.u8(1..4) {
        _ = board.play(random::colour(rng), Point::new(rng.i32(5..11), rng.i32(1..8)));
    }
    let ko_rule = if rng.bool() { KoRule::Simple } else { KoRule::None };
    Ladder::go(board, Point::new(1, 10), Role::Attacker).unwrap().with_ko_rule(ko_rule)
}

#[test]
fn a_proven_run_is_a_capture_wherever_the_edges_really_are() {
    let (budget, mut runs, mut in_hand, mut extrapolated) = (Budget::default(), 0, 0, 0);
    for mut rng in seeds(10_000) {
        let edges = random::edges(&mut rng);
        let ladder = if rng.u8(..4) == 0 { random::go(&mut rng, 8, edges) } else { through_strays(&mut rng) };
        let solution = ladder.solve(&budget);
        extrapolated += u32::from(solution.is_extrapolated);
        if solution.moves() != Some(Length::Many) || solution.is_extrapolated || ladder.ko_point().is_some() {
            continue;
        }
        runs += 1;
        let has_capture = has_capture_in_hand(&ladder, &solution.play.unwrap().line);
        in_hand += u32::from(has_capture);
        // Near the diagonal, so that runs end on either side of a corner and in it.
        for _ in 0..if has_capture { 12 } else { 1 } {
            let real = on_real_board(&ladder, [(); 4].map(|()| rng.i32(20..28)));
            assert_eq!(real.verdict(&budget), solution.verdict, "{ladder:?} as {real:?}");
        }
    }
    assert!(
        in_hand > 20 && extrapolated * 20 < runs,
        "{runs} runs, {in_hand} in hand, {extrapolated} extrapolated"
    );
}

/// White's staircase to the north-east, with its head in column 8 of `head_row`, beside a trail that
/// Black closed `end` moves ahead. They join just behind, so the guards between them have no liberty there.
/// `None` if the board has no room for that trail.
fn beside_a_trail(mut board: Board, head_row: i32, end: i32, is_mirrored: bool) -> Option<Board> {
    for (ahead, diagonal) in
        (-7..=end.max(0)).flat_map(|ahead| (-1..=6).map(move |diagonal| (ahead, diagonal)))
    {
        let colour = match (ahead, diagonal) {
            (-6 | -5, 0..=5) | (-4..=0, 0 | 1) => Colour::White,
            (-4.., 4 | 5) if ahead < end => Colour::White,
            (..=0, ..=2) => Colour::Black,
            (_, 3..) if ahead <= end => Colour::Black,
            _ => continue,
        };
        let aside = if is_mirrored { 1 - diagonal } else { diagonal };
        if (ahead + aside) % 2 == 0 {
            let point = Point::new(8 + (ahead + aside) / 2, head_row - (ahead - aside) / 2);
            board.contains(point).then(|| board.set(point, Some(colour)).unwrap())?;
        }
    }
    Some(board)
}

/// The argument of `engine/trail.rs`, played out by the rules for each way that the edges can meet the two staircases.
#[test]
fn a_staircase_along_a_trail_never_has_a_capture_and_is_taken_at_the_edge() {
    let mut played = 0;
    let sizes = (12..24).flat_map(|width| (4..16).map(move |head_row| (width, head_row)));
    for ((width, head_row), end) in sizes.flat_map(|size| (-3..24).map(move |end| (size, end))) {
        for is_mirrored in [false, true] {
            let empty = Board::new(width, head_row as usize + 9).unwrap();
            let Some(mut board) = beside_a_trail(empty, head_row, end, is_mirrored) else { continue };
            let (head, mut turn) = (Point::new(8, head_row), 0);
            let mut liberties = board.chain(head).unwrap().liberties;
            while liberties.len() == 2 {
                // He fills the liberty to the north and the one to the east in turn.
                liberties.sort_by_key(|point| point.col);
                let (his, hers) = (liberties[turn % 2], liberties[1 - turn % 2]);
                board.play(Colour::Black, his).unwrap();
                assert!(
                    board.chains().all(|chain| chain.liberties.len() > 1 || chain.stones.contains(&head))
                );
                board.play(Colour::White, hers).unwrap();
                (liberties, turn) = (board.chain(head).unwrap().liberties, turn + 1);
            }
            assert_eq!(liberties.len(), 1, "{:#?}", board.rows());
            played += 1;
        }
    }
    assert!(played > 2000, "{played}");
}
