//! A line of play in time: when each stone comes, and when it is taken.

use stepladder_ladder::Point;

use super::Picture;
use super::figure::{BoardFigure, PointLook, Sign};

/// How long the finished line is shown.
pub(super) const REST_MS: u32 = 3000;

/// Which moment of the line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    /// All of it, as in a book.
    Still,
    /// Each in turn.
    Looping,
    /// The position after this many moves.
    #[cfg_attr(not(feature = "png"), expect(dead_code))]
    After(usize),
}

/// A stone or a mark that is shown from one move until another.
pub(super) struct Stay {
    pub(super) point: Point,
    pub(super) spot: PointLook,
    from: usize,
    until: Option<usize>,
}

/// A long line is played faster.
pub(super) fn move_ms(moves: usize) -> u32 {
    (15_000 / moves.max(1)).clamp(40, 400) as u32
}

/// The last move takes nothing, so that the ladder is left to be seen.
pub(super) fn stays(figure: &BoardFigure) -> Vec<Stay> {
    let (picture, last) = (figure.picture, figure.picture.line.len());
    let at_start =
        |point: Point| match (figure.spot(point), picture.board.get(point)) {
            (spot @ PointLook { sign: Some(Sign::Arrow(_)), .. }, _) => {
                Some(Stay { point, spot, from: last, until: None })
            }
            (spot, stone) => (spot.stone == stone && (stone.is_some() || spot.sign.is_some()))
                .then_some(Stay { point, spot, from: 0, until: None }),
        };
    let mut stays: Vec<Stay> = figure.view.points().filter_map(at_start).collect();
    let mut board = picture.board.extended_to(picture.line.iter().flat_map(|point| point.neighbours()));
    for (number, (colour, point)) in (1..).zip(picture.moves()) {
        let taken = board.play(colour, point).map(|played| played.captured).unwrap_or_default();
        for stay in stays.iter_mut().filter(|stay| number < last && taken.contains(&stay.point)) {
            stay.until.get_or_insert(number);
        }
        let spot = PointLook {
            stone: Some(colour),
            sign: Some(Sign::Number(picture.number(number - 1))),
            ..PointLook::default()
        };
        stays.push(Stay { point, spot, from: number, until: None });
    }
    stays
}

impl Stay {
    /// What goes before and after its elements, unless it is not drawn.
    pub(super) fn tags(&self, timing: Timing, picture: &Picture) -> Option<[String; 2]> {
        if let Timing::After(moves) = timing {
            return (self.from..self.until.unwrap_or(usize::MAX)).contains(&moves).then(Default::default);
        } else if (self.from, self.until) == (0, None) {
            return Some(Default::default());
        }
        let (moves, step) = (picture.line.len() as u32, move_ms(picture.line.len()));
        let (lead_in, cycle) = (REST_MS / 3, REST_MS / 3 + moves * step + REST_MS);
        let share = |number: usize| f64::from(lead_in + number as u32 * step) / f64::from(cycle);
        let changes = [(self.from > 0).then_some((self.from, 1)), self.until.map(|until| (until, 0))];
        let (mut times, mut values) = ("0".to_owned(), u8::from(self.from == 0).to_string());
        for (number, value) in changes.into_iter().flatten() {
            times += &format!(";{:.4}", share(number));
            values += &format!(";{value}");
        }
        let open = format!(
            "<g opacity=\"{}\"><animate attributeName=\"opacity\" calcMode=\"discrete\" keyTimes=\"{times}\" \
             values=\"{values}\" dur=\"{cycle}ms\" repeatCount=\"indefinite\"/>\n",
            u8::from(self.until.is_none())
        );
        Some([open, "</g>\n".to_owned()])
    }
}
