//! Replies for programs. Each field is a key of the JSON, and the manual says what it means.

mod capture;
mod design;
mod formula;
pub mod games;
mod ladder;
mod life;
mod position;
mod proofread;
mod puzzle;
mod solve;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use stepladder_ladder::Point;
pub use stepladder_report::stairs::Json as Stairs;

pub(crate) use self::capture::ProofReply;
pub(crate) use self::design::Fitted;
pub use self::design::{Designed, Proposed};
pub(crate) use self::formula::Compiled;
pub use self::ladder::listed;
pub(crate) use self::ladder::{BreakerPoints, ListEntry, Optimal};
pub(crate) use self::life::FightReply;
pub use self::position::{PositionFacts, Shown};
pub(crate) use self::puzzle::Stones;
pub use self::puzzle::{Composed, Judged, OnPuzzle};

/// A reply as one line of JSON, with its keys in alphabetical order.
pub fn to_json(reply: &impl Serialize) -> String {
    to_value(reply).to_string()
}

pub(crate) fn to_value(reply: &impl Serialize) -> Value {
    // The length of a stair game may pass 64 bits, which a `Value` holds only as a float.
    let rounded = |_| serde_json::from_str(&serde_json::to_string(reply)?);
    serde_json::to_value(reply).or_else(rounded).expect("a reply is made of numbers, lists and strings")
}

/// Column and row, from 0 at the top left. Beyond an unseen edge they may be negative.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Point"))]
pub(crate) struct Pair(i32, i32);

impl Pair {
    pub(crate) fn of(point: Point) -> Self {
        Self(point.col, point.row)
    }

    pub(crate) fn point(self) -> Point {
        Point::new(self.0, self.1)
    }
}

pub(crate) fn pairs(points: &[Point]) -> Vec<Pair> {
    points.iter().copied().map(Pair::of).collect()
}

/// For a key that is present only when it is true.
pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}
