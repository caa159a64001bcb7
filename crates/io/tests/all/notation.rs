//! The names of points and edges.

use stepladder_io::{Notation, NotationError, edges_name, parse_edges};
use stepladder_ladder::{Board, Edges, Point, Side};

fn notation(width: usize, height: usize) -> Notation {
    Notation::of(&Board::new(width, height).unwrap())
}

#[test]
fn every_point_reads_back_from_its_name() {
    for (width, height) in [(1, 1), (19, 19), (25, 40), (26, 3)] {
        let notation = notation(width, height);
        for point in Board::new(width, height).unwrap().points() {
            assert_eq!(notation.parse(&notation.name(point)), Ok(point));
        }
    }
}

#[test]
fn letters_skip_i_and_stop_at_25_columns() {
    assert_eq!(notation(19, 19).name(Point::new(8, 18)), "J1");
    assert_eq!(notation(25, 25).name(Point::new(24, 0)), "Z25");
    assert_eq!(notation(26, 26).name(Point::new(1, 0)), "1,0");
    assert_eq!(notation(26, 26).parse("b26"), Ok(Point::new(1, 0)));
}

#[test]
fn only_an_unseen_edge_can_be_passed() {
    let notation = Notation::of(&Board::new(9, 9).unwrap().with_edges(Edges::unseen([Side::North])));
    assert_eq!(notation.parse("[3, -2]"), Ok(Point::new(3, -2)));
    assert_eq!(notation.name(Point::new(3, -2)), "3,-2");
    assert_eq!(
        notation.parse("9,0").unwrap_err().to_string(),
        "9,0 is off the board, which runs from 0,0 to 8,8"
    );
    assert_eq!(
        notation.parse("K1").unwrap_err().to_string(),
        "K1 is off the board, which runs from A1 to J9"
    );
    assert!(matches!(notation.parse("i5"), Err(NotationError::ColumnI(_))));
    for text in ["", "Q", "16", "é4", "1,2,3", "pd", "99999999999,1"] {
        assert_eq!(notation.parse(text), Err(NotationError::NotAPoint(text.to_owned())));
    }
}

#[test]
fn edges_read_back_from_their_names() {
    for bits in 0..16 {
        let edges = Edges::unseen(Side::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1));
        assert_eq!(parse_edges(&edges_name(edges)), Ok(edges));
    }
    assert_eq!(parse_edges("East, N").map(edges_name).as_deref(), Ok("n,e"));
    assert!(parse_edges("n,up").is_err());
}
