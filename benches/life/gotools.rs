//! Thomas Wolf's GoTools problems, as his files state them.
//!
//! A problem begins with `$`. Its second line has the stones, each as `A` (black) or `?` (white) and a column and a
//! row in capitals, and then the targets in brackets. Each further line judges one first move. It has the colour, a
//! sign, the result, and between colons the moves. The result `d` is dead and `l` alive, and `d2l` is dead unless the
//! defender has two ko threats. A backslash joins a line to the next.

use stepladder_ladder::life::Status;
use stepladder_ladder::{Board, Colour, Point, Role};

pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(crate) targets: Vec<Point>,
    pub(crate) to_move: Role,
    pub(crate) status: Status,
    /// The first moves that are listed with that result. `None` is a pass.
    pub(crate) best: Vec<Option<Point>>,
}

pub(crate) fn problems(text: &str) -> Vec<Problem> {
    text.replace('\r', "").replace("\\\n", "").split("$ ").skip(1).map(problem).collect()
}

fn problem(text: &str) -> Problem {
    let (name, rest) = text.split_once('\n').expect("a position");
    let (stones, rest) = rest.split_at(rest.find('[').expect("a target"));
    let (marks, rest) = rest.split_once('\n').expect("an answer");
    let lines: Vec<&str> = rest.trim().lines().collect();
    let mut board = Board::new(19, 19).expect("a size");
    for stone in stones.trim().as_bytes().chunks(3) {
        board
            .set(point(&stone[1..]).expect("a point"), Some(colour(stone[0])))
            .expect("a point of the board");
    }
    let marks: Vec<Point> = marks.as_bytes().chunks(4).filter_map(|mark| point(&mark[1..])).collect();
    let targets = marks.iter().flat_map(|&mark| board.chain(mark).expect("a stone").stones).collect();
    let is_defender = board.get(marks[0]) == Some(colour(lines[0].as_bytes()[0]));
    let to_move = if is_defender { Role::Defender } else { Role::Attacker };
    // A few problems are set for both sides, and are read for the first.
    let own_lines = lines.iter().filter(|line| line[..1] == lines[0][..1]);
    let judged: Vec<(Status, Option<Point>)> = own_lines.map(|line| judged(line)).collect();
    let status = judged.iter().map(|it| it.0).max_by_key(|status| status.margin(to_move)).expect("an answer");
    let best = judged.iter().filter(|it| it.0 == status).map(|it| it.1).collect();
    Problem { name: name.to_owned(), board, targets, to_move, status, best }
}

fn judged(line: &str) -> (Status, Option<Point>) {
    let status = match line.as_bytes()[2..] {
        [b'd', b'#', ..] => Status::Captured,
        [b'l', b'#', ..] => Status::Safe,
        [b'd', count, ..] => Status::Ko { favoured: Role::Attacker, threats: count - b'0' },
        [b'l', count, ..] => Status::Ko { favoured: Role::Defender, threats: count - b'0' },
        _ => panic!("no result in {line}"),
    };
    (status, point(line.split(':').nth(1).expect("moves").as_bytes()))
}

fn colour(letter: u8) -> Colour {
    if letter == b'A' { Colour::Black } else { Colour::White }
}

fn point(letters: &[u8]) -> Option<Point> {
    let [col, row] = [letters.first()?, letters.get(1)?].map(|&letter| i32::from(letter) - i32::from(b'A'));
    (col >= 0).then_some(Point::new(col, row))
}
