//! How to win a position by hand, as data that the terminal and the page each lay out.
//!
//! Every step in it counts from 0. No term is used before the section that explains it.

mod couples;
mod marking;
mod misere;
mod moves;
mod passing;
mod post;
mod section;
mod slips;
mod study;
mod value;

use serde::Serialize;
use stepladder_stairs::{Position, Rules};

pub use marking::{Attempt, Marking};
pub(super) use section::{Addition, Block, Section, Term};
use study::Workings;

const MAX_PEOPLE: usize = 200;

/// The position has more people than anyone would work through by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the working is shown for at most {MAX_PEOPLE} people")]
#[non_exhaustive]
pub struct TooManyToExplain;

/// Sections to be read in order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lesson {
    pub(super) sections: Vec<Section>,
}

impl Lesson {
    /// How to find the value and the winning moves. It needs no table of lengths, so it is quick on any stairs.
    pub fn new(position: &Position, rules: Rules) -> Result<Self, TooManyToExplain> {
        let study = Workings::checked(position, rules)?;
        let mut sections = vec![value::aim(&study)];
        if !position.is_over() {
            sections.extend([value::xor(&study), value::value(&study)]);
            sections.extend(rules.misere().then(|| misere::misere(&study)));
            sections.extend(moves::sections(&study));
        }
        Ok(Self { sections })
    }

    /// The method of couples, a game at a time, beside the truth.
    pub fn of_couples(position: &Position, rules: Rules) -> Result<Self, TooManyToExplain> {
        Ok(Self { sections: couples::sections(&Workings::checked(position, rules)?) })
    }

    /// The position of one of the three examples, counted from 1, in the post that gives the method of couples.
    /// Its lesson in that method ends by saying where the post goes wrong.
    pub fn post_example(number: usize) -> Option<Position> {
        post::example(number)
    }

    /// The rules of one variant, in full.
    pub fn rules(rules: Rules) -> String {
        format!(
            "Two players take turns to move one person down to {}. The game ends when everyone is packed at \
             the bottom, and whoever made the last move {}.",
            if rules.passing() {
                "any empty step, passing others if they like"
            } else {
                "an empty step, never passing another person"
            },
            if rules.misere() { "loses" } else { "wins" },
        )
    }
}

/// "1, 2 and 4".
fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    crate::text::series(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>(), "and")
}
