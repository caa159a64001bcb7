//! The shapes that every player learns, with the results that every book gives them.

use stepladder_ladder::Role::{self, Attacker, Defender};
use stepladder_ladder::life::{Fight, Need, Status};
use stepladder_ladder::{Board, Colour, Point};

use super::{checker, reader};

/// The fight to kill every white stone, on all the points but those of the last row and column, and the wall beside them.
pub(crate) fn fight(rows: &[&str], to_move: Role) -> Fight {
    let board = Board::from_rows(rows).unwrap();
    let last = board.bottom_right();
    let mut region: Vec<Point> =
        board.points().filter(|point| point.col < last.col - 1 && point.row < last.row - 1).collect();
    let is_outside = |point: &Point| point.col == last.col || point.row == last.row;
    let is_wall =
        |point: Point| board.chain(point).is_some_and(|chain| chain.liberties.iter().any(is_outside));
    region.retain(|&point| !is_wall(point));
    let targets: Vec<Point> =
        board.stones().filter(|stone| stone.1 == Colour::White).map(|stone| stone.0).collect();
    Fight::new(board, &targets, Need::All, &region, to_move).unwrap()
}

/// The status with the attacker first, and with the defender first. The strategy of each is checked too.
fn statuses(rows: &[&str]) -> [Status; 2] {
    [Attacker, Defender].map(|to_move| {
        let fight = fight(rows, to_move);
        let mut reader = reader(&fight);
        let status = reader.read().status.unwrap();
        let strategy = reader.prove(0).unwrap();
        assert!(strategy.winner == status.favoured() && checker::check(&strategy, &fight, 0), "{rows:?}");
        status
    })
}

const DEAD: [Status; 2] = [Status::Captured; 2];
const UNSETTLED: [Status; 2] = [Status::Captured, Status::Safe];
const ALIVE: [Status; 2] = [Status::Safe; 2];
pub(crate) const SEKI: [&str; 4] = [".XXX.OX.", "OOOOOOX.", "XXXXXXX.", "........"];
/// White and the black chain inside each have one eye, and one of the two kos between them.
pub(crate) const DOUBLE_KO: [&str; 5] =
    ["O.OX.X.XO.OX.", "OOXXXXXOOOOX.", "OOOOOOOOXXXX.", "XXXXXXXXX....", "............."];

#[test]
fn big_eyes_live_and_die_as_the_books_say() {
    assert_eq!(statuses(&["...OX.", "OOOOX.", "XXXXX.", "......"]), UNSETTLED);
    assert_eq!(statuses(&["....OX.", "OOOOOX.", "XXXXXX.", "......."]), ALIVE);
    assert_eq!(statuses(&["..OX.", "..OX.", "OOOX.", "XXXX.", "....."]), DEAD);
    assert_eq!(statuses(&["...OX.", "..OOX.", "OOOXX.", "XXXX..", "......"]), UNSETTLED);
    assert_eq!(statuses(&SEKI), ALIVE);
}

#[test]
fn bent_four_in_the_corner_is_a_ko_that_the_attacker_takes_first() {
    let ko = Status::Ko { favoured: Attacker, threats: 1 };
    assert_eq!(statuses(&["...OX.", ".OOOX.", "OOXXX.", "XXX...", "......"]), [ko, Status::Safe]);
}

/// With unlimited threats she could retake the false eye for ever.
#[test]
fn one_eye_and_a_false_one_is_dead_however_the_ko_goes() {
    assert_eq!(statuses(&[".O.OX.", "OOOXX.", "XXXX..", "......"]), DEAD);
}

/// Whenever Black takes one ko, White takes the other.
#[test]
fn a_double_ko_is_life() {
    assert_eq!(statuses(&DOUBLE_KO), ALIVE);
}

/// A change in the order of the search shows here, on any machine.
#[test]
fn the_search_takes_a_known_number_of_nodes() {
    let nodes = |rows: &[&str]| reader(&fight(rows, Attacker)).read().nodes;
    assert_eq!(nodes(&["...OX.", "...OX.", "OOOOX.", "XXXXX.", "......"]), 436);
    assert_eq!(nodes(&["......OX.", ".O..O.OX.", "..O.OOXX.", "XXXXXXX..", "........."]), 187_273);
}
