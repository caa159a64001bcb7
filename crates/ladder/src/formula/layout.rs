//! Where the gadgets of a formula stand.
//!
//! Ladders run along diagonals, so this plan is turned by an eighth: right is north-east, and up is north-west.
//!
//! ```text
//!            +----------<-----+--------+   a lane for each clause, where Black cites a literal
//!            |                |        |
//!            | +-------<------|-+------+   White challenges a clause
//!            | |              | |      |
//!            v v              v v      ^   a rail for each literal, down to the sensors of its variable
//!          +-->--+          +-->--+    |   the loop makes a variable true
//!   start -+-->--+----------+-->--+----+   the spine makes it false
//! ```
//!
//! Two lanes may cross, since no game plays both. The distances are tight, and gadgets that are too close fail only in
//! rare formulas. So after changing one, run `tests/all/formula.rs` with a large `STEPLADDER_TEST_SCALE`.

use std::collections::HashSet;

use super::gadgets::{
    BLACKS_CHOICE, BREAKER, CHOICE_AND_JOIN, Gadget, JOIN, SENSORS, START, TURN, WHITES_CHOICE,
};
use super::{Formula, Literal, Quantifier};
use crate::Direction::{self, NorthEast, NorthWest, SouthEast, SouthWest};
use crate::{Colour, Point};

/// What a variable and a clause add to the side of the board. Each takes twice as many diagonals.
pub(super) const VARIABLE_LINES: usize = 7;
pub(super) const CLAUSE_LINES: usize = 5;

/// The second corner of a loop, from the choice that begins it.
pub(super) const LOOP: Spot = Spot { ne: 7, nw: 8 };

/// The side of the square board for so many variables and clauses.
pub(super) const fn side(variables: usize, clauses: usize) -> usize {
    VARIABLE_LINES * variables + CLAUSE_LINES * clauses + 13
}

/// Where the choice of the first variable is, on the board of `formula`.
pub(super) fn origin(formula: &Formula) -> Point {
    let (variables, clauses) = (formula.variables.len(), formula.clauses.len());
    Point::new((CLAUSE_LINES * clauses + 7) as i32, side(variables, clauses) as i32 - 5)
}

/// A place, in diagonals to the north-east and to the north-west. It is a point of the board if their sum is even.
///
/// A ladder's chain fills two neighbouring diagonals, its lane. The lower number names the lane, so a spot names a crossing too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub(super) ne: i32,
    pub(super) nw: i32,
}

impl Spot {
    pub(super) const fn of(point: Point) -> Self {
        Self { ne: point.col - point.row, nw: -point.col - point.row }
    }

    pub(super) fn point(self, origin: Point) -> Point {
        debug_assert!((self.ne + self.nw) % 2 == 0, "{self:?} lies between the points");
        Point::new(origin.col + (self.ne - self.nw) / 2, origin.row - (self.ne + self.nw) / 2)
    }

    pub(super) const fn plus(self, ne: i32, nw: i32) -> Self {
        Self { ne: self.ne + ne, nw: self.nw + nw }
    }
}

/// A gadget in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) gadget: Gadget,
    pub(super) crossing: Spot,
    /// The ladder's heading on the way in, and after a turn.
    pub(super) headings: [Direction; 2],
}

impl Part {
    /// A gadget as it is drawn.
    pub(super) const fn upright(gadget: Gadget, crossing: Spot) -> Self {
        Self { gadget, crossing, headings: [NorthEast, NorthWest] }
    }

    pub(super) fn stones(self) -> impl Iterator<Item = (Spot, Colour)> {
        self.gadget.stones().map(move |(spot, colour)| (self.place(spot), colour))
    }

    /// Where the gadget's drawing has `symbol`.
    pub(super) fn mark(self, symbol: char) -> Spot {
        self.place(self.gadget.spots(symbol).next().expect("the gadget has that mark"))
    }

    /// Turns or mirrors a spot of the drawing about the middle of the crossing.
    fn place(self, drawn: Spot) -> Spot {
        let along_headings = self.headings.into_iter().zip([drawn.ne, drawn.nw]);
        along_headings.fold(self.crossing, |spot, (heading, steps)| match heading {
            NorthEast => spot.plus(steps, 0),
            NorthWest => spot.plus(0, steps),
            SouthWest => spot.plus(1 - steps, 0),
            SouthEast => spot.plus(0, 1 - steps),
        })
    }
}

/// The parts of a formula's board.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The choice that begins the loop of each variable.
    pub(super) variables: Vec<Part>,
    /// The part at which each clause is challenged. The last is a plain turn.
    pub(super) challenges: Vec<Part>,
    /// For each clause, the part at which each literal is cited, in the order that they are met. The last gives no choice.
    pub(super) citations: Vec<Vec<(Literal, Part)>>,
    /// The parts at which nothing is decided.
    pub(super) fixtures: Vec<Part>,
}

pub(super) const BEGINNING: Part = Part::upright(START, Spot { ne: 0, nw: 0 });

impl Layout {
    pub(super) fn of(formula: &Formula) -> Self {
        let (mut variables, mut fixtures) = (Vec::new(), vec![BEGINNING]);
        for (index, variable) in formula.variables.iter().enumerate() {
            let choice =
                if variable.quantifier == Quantifier::Exists { BLACKS_CHOICE } else { WHITES_CHOICE };
            let start = on_spine(index);
            variables.push(Part::upright(choice, start));
            fixtures.extend([
                Part { gadget: TURN, crossing: start.plus(0, LOOP.nw), headings: [NorthWest, NorthEast] },
                Part::upright(SENSORS, start.plus(0, LOOP.nw)),
                Part {
                    gadget: TURN,
                    crossing: start.plus(LOOP.ne, LOOP.nw),
                    headings: [NorthEast, SouthEast],
                },
                Part { gadget: JOIN, crossing: start.plus(LOOP.ne, 0), headings: [SouthEast, NorthEast] },
            ]);
        }
        // With no clause to challenge, or in a clause that is always true, the ladder runs on to the edge and is captured.
        let (corner, clauses) = (corner(formula), formula.clauses.len());
        fixtures.extend((clauses > 0).then_some(Part::upright(TURN, corner)));

        let (mut challenges, mut citations) = (Vec::new(), Vec::new());
        // A rail must pass through a clause's gadget only if some clause further out uses it too.
        let mut cited_further_out = HashSet::new();
        for clause in (0..clauses).rev() {
            let crossing = corner.plus(0, 17 + 2 * (CLAUSE_LINES * clause) as i32);
            let gadget = if clause + 1 == clauses { TURN } else { WHITES_CHOICE };
            challenges.push(Part { gadget, crossing, headings: [NorthWest, SouthWest] });
            if formula.clauses[clause].is_empty() {
                fixtures.push(Part::upright(BREAKER, past_rails(crossing).plus(0, 1)));
            }
            let literals = formula.citable(clause);
            let cite = |&literal: &Literal| {
                let gadget = match (Some(&literal) == literals.last(), cited_further_out.insert(literal)) {
                    (true, true) => TURN,
                    (true, false) => JOIN,
                    (false, true) => BLACKS_CHOICE,
                    (false, false) => CHOICE_AND_JOIN,
                };
                let crossing = Spot { ne: rail(literal), ..crossing };
                (literal, Part { gadget, crossing, headings: [SouthWest, SouthEast] })
            };
            citations.push(literals.iter().map(cite).collect());
        }
        challenges.reverse();
        citations.reverse();
        Self { variables, challenges, citations, fixtures }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part> {
        let citations = self.citations.iter().flatten().map(|(_, part)| part);
        self.variables.iter().chain(&self.challenges).chain(citations).chain(&self.fixtures).copied()
    }
}

fn on_spine(variable: usize) -> Spot {
    Spot { ne: 2 * (VARIABLE_LINES * variable) as i32, nw: 0 }
}

/// Where the ladder leaves the spine for the clauses.
pub(super) fn corner(formula: &Formula) -> Spot {
    on_spine(formula.variables.len()).plus(4, 0)
}

/// A place on a clause's lane that is clear of every rail, and past them all.
pub(super) fn past_rails(challenge: Spot) -> Spot {
    Spot { ne: -2, ..challenge }
}

/// The lane that leads to a literal's sensor.
fn rail(literal: Literal) -> i32 {
    on_spine(literal.variable).ne + if literal.value { 9 } else { 3 }
}
