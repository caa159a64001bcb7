//! What a capture costs, if the capturing stones can be taken straight back.

use crate::{Ladder, Point, Role};

/// A capture, and the capture that answers it at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// The stones that the attacker takes.
    pub taken: usize,
    /// The stones that the defender takes back.
    pub taken_back: usize,
}

impl Exchange {
    /// Whether it is one stone for one.
    pub fn is_ko(self) -> bool {
        (self.taken, self.taken_back) == (1, 1)
    }

    /// Whether the attacker loses more stones than he takes.
    pub fn is_snapback(self) -> bool {
        self.taken_back > self.taken
    }
}

impl Ladder {
    /// The exchange in which the capture of the target ends, if it does. `line` leads to that capture, and may stop
    /// just short of it.
    pub fn exchange(&self, line: &[Point]) -> Option<Exchange> {
        let (attacker, defender) = (self.colour(Role::Attacker), self.colour(Role::Defender));
        let mut board = self.board().clone();
        let movers = [self.to_move(), self.to_move().opponent()].map(|role| self.colour(role));
        for (&point, colour) in line.iter().zip(movers.into_iter().cycle()) {
            if colour == attacker && board.chain_until(self.target(), 2)?.liberties == [point] {
                break;
            }
            board.try_play(colour, point, None).ok()?;
        }
        let [capture] = board.chain(self.target())?.liberties[..] else { return None };
        let taken = board.try_play(attacker, capture, None).ok()?.captured.len();
        let [retake] = board.chain(capture)?.liberties[..] else { return None };
        Some(Exchange { taken, taken_back: board.try_play(defender, retake, None).ok()?.captured.len() })
    }

    /// How many stones the attacker loses to a snapback, if the capture that `line` leads to ends in one.
    pub fn snapback(&self, line: &[Point]) -> Option<usize> {
        self.exchange(line).filter(|exchange| exchange.is_snapback()).map(|exchange| exchange.taken_back)
    }
}

#[test]
fn a_capture_is_snapped_back_only_if_more_stones_are_then_taken() {
    let ladder = |rows: [&str; 4]| {
        Ladder::go(crate::Board::from_rows(rows).unwrap(), Point::new(0, 0), Role::Attacker).unwrap()
    };
    let (snapback, capture) = (ladder(["O.O..", "XXO..", "OOO..", "....."]), [Point::new(1, 0)]);
    assert_eq!([snapback.snapback(&capture), snapback.snapback(&[])], [Some(3); 2]);
    assert_eq!(ladder(["O.O..", "XXO..", "O.O..", "....."]).exchange(&capture), None);
    let ko = ladder(["O.O..", "XO...", ".....", "....."]);
    assert!(ko.exchange(&capture).unwrap().is_ko() && ko.snapback(&capture).is_none());
}
