//! Ladders whose answers can be seen in their pictures. The target is `@`, a white stone.

use stepladder_ladder::{
    Board, Budget, Colour, Direction, Edges, KoRule, Ladder, LadderError, Length, Point, Role, Solution,
    Source, Verdict,
};

fn ladder(picture: &str, edges: Edges, to_move: Role) -> Ladder {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let row = rows.iter().position(|row| row.contains('@')).unwrap();
    let target = Point::new(rows[row].find('@').unwrap() as i32, row as i32);
    let board = Board::from_rows(rows.iter().map(|row| row.replace('@', "O"))).unwrap();
    Ladder::go(board.with_edges(edges), target, to_move).unwrap()
}

fn solve(ladder: &Ladder) -> Solution {
    ladder.solve(&Budget::default())
}

#[test]
fn a_breaker_stands_on_the_path() {
    let picture = "
        .X.......
        X@.......
        X........
        .........
        .........
        .........
        .........
        .........
        .........";
    let plain = ladder(picture, Edges::SHOWN, Role::Attacker);
    assert_eq!(solve(&plain).moves(), Some(Length::Moves(27)));
    let breakers = plain.breakers(&Budget::default());
    let on_row = |row| breakers.points.iter().filter(move |point| point.row == row).map(|point| point.col);
    assert_eq!(on_row(4).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_ko_decides_one_way_and_is_endless_the_other() {
    let picture = "
        .......
        .O.....
        XOXXX..
        .X@O.X.
        XOXXX..
        .O.....
        .......";
    let simple = ladder(picture, Edges::SHOWN, Role::Defender);
    let solution = solve(&simple);
    assert_eq!((solution.verdict, solution.depends_on_ko), (Verdict::Escapes, Some(true)));
    assert_eq!(solve(&simple.clone().with_ko_rule(KoRule::None)).verdict, Verdict::Endless);
    assert_eq!(solve(&simple.with_ko_point(Point::new(0, 3)).unwrap()).moves(), Some(Length::Moves(2)));
}

fn source_on_empty_grid() -> Board {
    let mut board = Board::new(20, 20).unwrap().with_edges(Edges::UNSEEN);
    for (point, colour) in Source::upright(Point::new(0, 12)).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    board
}

#[test]
fn black_wins_the_stepladder_game_on_the_empty_grid() {
    let solution = solve(&Ladder::stepladder(source_on_empty_grid(), None, Role::Defender).unwrap());
    assert_eq!((solution.verdict, solution.moves()), (Verdict::Captured, Some(Length::Many)));
    assert_eq!(solution.play.unwrap().exits.iter().collect::<Vec<_>>(), [Direction::NorthEast]);
}

#[test]
fn one_white_square_on_the_path_wins_it_for_white() {
    let mut board = source_on_empty_grid();
    board.set(Point::new(12, 5), Some(Colour::White)).unwrap();
    let solution = solve(&Ladder::stepladder(board, None, Role::Defender).unwrap());
    assert_eq!(solution.verdict, Verdict::Escapes);
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let board = Board::from_rows(["OX", "X."]).unwrap();
    let go = |col, row| Ladder::go(board.clone(), Point::new(col, row), Role::Attacker).unwrap_err();
    assert_eq!(go(2, 0), LadderError::OffBoard(Point::new(2, 0)));
    assert_eq!(go(1, 1), LadderError::NoStone(Point::new(1, 1)));
    assert_eq!(go(1, 0), LadderError::NoLiberty(Point::new(0, 0)));
    assert_eq!(Ladder::stepladder(board, None, Role::Defender), Err(LadderError::NoSource));
}
