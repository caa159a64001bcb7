//! Problems as a beginner's book sets them. `@` is the target, and `*` the plainest move that captures it.

use stepladder_ladder::capture::{NetReader, Order, Technique};
use stepladder_ladder::{Board, Point, Role, Verdict};

fn set(diagram: &str) -> (Board, Point, Point) {
    let rows: Vec<&str> = diagram.split_whitespace().collect();
    let board = Board::from_rows(rows.iter().map(|row| row.replace('@', "O").replace('*', "."))).unwrap();
    let marked = |mark| {
        board.points().find(|point| rows[point.row as usize].as_bytes()[point.col as usize] == mark).unwrap()
    };
    let (target, key) = (marked(b'@'), marked(b'*'));
    (board, target, key)
}

const NET: &str = "
    .........
    ......O..
    .........
    .........
    .X.*.....
    .X@......
    ..XX.....
    .........
    .........";

const LOOSE_LADDER: &str = "
    ........
    ....X...
    ...X.@*.
    ....XX..
    ......X.
    ........";

const SNAPBACK: &str = "
    .*@X..
    OOOX..
    XXXX..
    ......";

#[test]
fn a_capture_is_named_as_a_player_would() {
    let lessons = [
        (NET, 2, Technique::Net),
        (LOOSE_LADDER, 2, Technique::LooseLadder),
        (SNAPBACK, 1, Technique::Snapback),
    ];
    for (diagram, lowest, technique) in lessons {
        let (board, target, key) = set(diagram);
        let found = NetReader::new(&board).unwrap().explain(target, Role::Attacker, Order::NET).unwrap();
        assert_eq!(found.capture.lowest_order.map(Order::get), Some(lowest), "{diagram}");
        assert_eq!((found.line[0], found.technique), (key, Some(technique)), "{diagram}");
    }
}

#[test]
fn a_chain_in_a_net_is_dead_though_it_has_two_liberties() {
    let (board, target, key) = set(NET);
    let mut reader = NetReader::new(&board).unwrap();
    let before = reader.explain(target, Role::Defender, Order::NET).unwrap();
    assert_eq!(before.capture.verdict, Verdict::Escapes);
    assert!(before.capture.winning.unwrap().contains(&key));
    reader.play(board.get(target).unwrap().opponent(), key).unwrap();
    let after = reader.explain(target, Role::Defender, Order::NET).unwrap();
    assert_eq!((after.capture.verdict, after.line.len(), after.tries.len()), (Verdict::Captured, 4, 1));
}

#[test]
fn the_checker_refuses_a_proof_that_one_more_stone_spoils() {
    let (mut board, target, _) = set(NET);
    let proof = NetReader::new(&board).unwrap().prove(target, Order::NET).unwrap().unwrap();
    assert_eq!(super::checker::check(&proof, &board, &[target]), Some(2));
    board.set(Point::new(4, 5), board.get(target)).unwrap();
    assert_eq!(super::checker::check(&proof, &board, &[target]), None);
}
