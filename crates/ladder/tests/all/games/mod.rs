//! Scans and reviews, and the made-up games that both are tried on.

mod beginners;
mod review;
mod scan;

use stepladder_ladder::Colour::{Black, White};
use stepladder_ladder::{Action, Board, Colour, Point, Record};

/// White D4 has two liberties, and a ladder from the atari at D5 runs to the north-east.
const SHAPE: &str = "bC4 bD3 bE3 wD4";
/// That ladder, from the atari on.
const LADDER: [&str; 14] =
    ["bD5", "wE4", "bF4", "wE5", "bE6", "wF5", "bG5", "wF6", "bF7", "wG6", "bH6", "wG7", "bG8", "wH7"];

fn point(name: &str) -> Point {
    Point::new("ABCDEFGHJKLMN".find(&name[..1]).unwrap() as i32, 13 - name[1..].parse::<i32>().unwrap())
}

fn stones(text: &str) -> impl Iterator<Item = (Colour, Point)> {
    text.split_whitespace().map(|word| (if word.starts_with('b') { Black } else { White }, point(&word[1..])))
}

/// A game on a 13x13 board.
fn game(set_up: &str, moves: &str) -> Record {
    let mut board = Board::new(13, 13).unwrap();
    stones(set_up).for_each(|(colour, point)| board.set(point, Some(colour)).unwrap());
    let mut record = Record::new(board);
    stones(moves).for_each(|(colour, point)| record.push(Action::Play(colour, point)).unwrap());
    record
}

fn run(moves: usize) -> String {
    LADDER[..moves].join(" ")
}

/// Passes, suicides, retaken kos, moves on stones and set-up in mid-game are all to be found in records.
fn random_game(rng: &mut fastrand::Rng, is_lawless: bool) -> Record {
    let mut record = Record::new(Board::new(9, 9).unwrap());
    for colour in [Black, White].into_iter().cycle().take(70) {
        let point = Point::new(rng.i32(0..9), rng.i32(0..9));
        let action = match rng.u8(..30) {
            0 if is_lawless => Action::Set(point, rng.bool().then_some(colour)),
            _ if !is_lawless && record.after(usize::MAX).board.get(point).is_some() => Action::Pass(colour),
            _ => Action::Play(colour, point),
        };
        record.push(action).unwrap();
    }
    record
}
