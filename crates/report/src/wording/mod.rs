//! What was found about a ladder, as a Go player or a puzzler would say it.
//!
//! ```
//! use stepladder_report::wording::Wording;
//! use stepladder_ladder::{Board, Budget, Ladder, Point, Role};
//!
//! let board = Board::from_rows([".......", ".......", ".XO....", "..XX...", "......."])?;
//! let ladder = Ladder::go(board, Point::new(2, 2), Role::Attacker)?;
//! let sentence = Wording::of(&ladder).verdict(&ladder.solve(&Budget::default()));
//! assert!(sentence.starts_with("The ladder works: Black captures the white stone at C3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod attempt;
mod breakers;
mod capture;
pub mod choice;
mod escape;
mod life;
mod list;
mod verdict;

pub use breakers::common_breakers;
pub(crate) use escape::attacks;
pub use list::{capture_table, ladder_table, no_ladders};

use stepladder_ladder::capture::{Fate, LifeNote};
use stepladder_ladder::{Colour, Directions, Edges, Ladder, Length, Point, Role, Side};

use stepladder_io::Terms;
use stepladder_io::{EdgeBasis, Notation};

pub use crate::text::{capitalised, counted};
pub(crate) use crate::text::{series, table};

/// The most points that a sentence names.
const MOST_NAMED: usize = 4;
/// The most characters of a name that are drawn.
const LONGEST_NAME: usize = 80;

/// Follows an answer that rests on two boards agreeing.
pub(crate) const EXTRAPOLATED: &str = "This is extrapolated, and not proven: play reaches an unseen edge, and ended alike on two ever larger boards.";

/// The sentences about one ladder.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a> {
    ladder: &'a Ladder,
    /// A stone of each further target.
    others: &'a [Point],
    notation: Notation,
    /// Those of all the targets.
    stones: usize,
    /// Those of the target that has the fewest.
    liberties: usize,
    life_note: Option<LifeNote>,
}

/// How many of several targets a sentence speaks of.
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    /// What the attacker captures.
    One,
    /// What he fails to capture.
    Any,
    /// What the defender has to save.
    Every,
}

impl<'a> Wording<'a> {
    /// Sentences about `ladder`, naming points as its board does.
    pub fn of(ladder: &'a Ladder) -> Self {
        Self::of_several(ladder, &[])
    }

    /// Sentences about all the targets of `fate`.
    pub fn of_fate(fate: &'a Fate) -> Self {
        Self { life_note: fate.life_note, ..Self::of_several(&fate.ladder, &fate.others) }
    }

    pub(crate) fn of_several(ladder: &'a Ladder, others: &'a [Point]) -> Self {
        let targets = [ladder.target()].into_iter().chain(others.iter().copied());
        let chains: Vec<_> = targets.filter_map(|target| ladder.board().chain(target)).collect();
        let stones = chains.iter().map(|chain| chain.stones.len()).sum();
        let liberties = chains.iter().map(|chain| chain.liberties.len()).min().unwrap_or(0);
        Self { ladder, others, notation: Notation::of(ladder.board()), stones, liberties, life_note: None }
    }

    /// The rules that the reading assumed: the game, the ko rule, who moves first and where the board ends.
    pub fn rules(&self, basis: EdgeBasis) -> String {
        let game = Terms::of(self.ladder).game();
        let ban = self.ladder.ko_point().map(|point| format!(" and may not retake at {}", self.name(point)));
        let edges = self.ladder.board().edges();
        let sides = Side::ALL.into_iter().zip(["north", "east", "south", "west"]);
        let unseen: Vec<&str> =
            sides.filter(|&(side, _)| edges.is_unseen(side)).map(|(_, name)| name).collect();
        let edges = match (edges, basis) {
            (Edges::SHOWN, EdgeBasis::Stated) => String::new(),
            (Edges::SHOWN, _) => "; the diagram is taken to be the whole board".to_owned(),
            (Edges::UNSEEN, EdgeBasis::Stated) => "; the edges are unseen".to_owned(),
            (Edges::UNSEEN, _) => "; the edges are taken to be unseen".to_owned(),
            _ => format!("; the board goes on to the {}", series(&unseen, "and")),
        };
        format!("Rules: {game}; {} moves first{}{edges}.", self.mover(), ban.unwrap_or_default())
    }

    /// The target, as in "the white stone at C3".
    pub fn target(&self) -> String {
        let (colour, at) = (self.defender().name(), self.name(self.ladder.target()));
        match self.stones {
            _ if self.is_stepladder() => "the white ring".to_owned(),
            1 => format!("the {colour} stone at {at}"),
            stones => format!("the {stones} {colour} stones at {at}"),
        }
    }

    /// The [target](Self::target), or so many of several, as in "either of the white stones at C3 and E3".
    pub(crate) fn targets(&self, amount: Amount) -> String {
        if self.others.is_empty() {
            return self.target();
        }
        let at = named(&[&[self.ladder.target()], self.others].concat(), self.notation, "and");
        let kind = if self.stones == self.others.len() + 1 { "stones" } else { "chains" };
        format!("{} of the {} {kind} at {at}", self.amount(amount), self.defender().name())
    }

    /// The same as a pronoun: "it", "them" or "either of them".
    fn it(&self, amount: Amount) -> String {
        match self.others {
            [] => self.agreeing("it", "them").to_owned(),
            _ => format!("{} of them", self.amount(amount)),
        }
    }

    fn amount(&self, amount: Amount) -> &'static str {
        let words = if self.others.len() == 1 { ["one", "either", "both"] } else { ["one", "any", "all"] };
        words[amount as usize]
    }

    /// Whichever word agrees with the [target](Self::target).
    fn agreeing(&self, one: &'static str, several: &'static str) -> &'static str {
        if self.stones == 1 || self.is_stepladder() { one } else { several }
    }

    fn is_stepladder(&self) -> bool {
        self.ladder.source().is_some()
    }

    fn attacker(&self) -> Colour {
        self.ladder.colour(Role::Attacker)
    }

    fn defender(&self) -> Colour {
        self.ladder.colour(Role::Defender)
    }

    fn mover(&self) -> Colour {
        self.ladder.colour(self.ladder.to_move())
    }

    fn name(&self, point: Point) -> String {
        self.notation.name(point)
    }
}

/// "C4, D3 or E2", cut short if there are many.
fn alternatives(points: &[Point], notation: Notation) -> String {
    named(points, notation, "or")
}

fn named(points: &[Point], notation: Notation, conjunction: &str) -> String {
    let named = if points.len() > MOST_NAMED { MOST_NAMED - 1 } else { points.len() };
    let mut names: Vec<String> = points[..named].iter().map(|&point| notation.name(point)).collect();
    names.extend((named < points.len()).then(|| format!("{} other points", points.len() - named)));
    series(&names, conjunction)
}

pub(crate) fn directions(exits: Directions) -> String {
    series(&exits.iter().map(|exit| format!("the {exit}")).collect::<Vec<_>>(), "or")
}

/// "in 12 moves" or "after many moves".
pub(crate) fn within(length: Length) -> String {
    match length {
        Length::Moves(moves) => format!("in {}", counted(moves, "move")),
        Length::Many => "after many moves".to_owned(),
    }
}

/// A name, cut short if it would crowd a picture or a table.
pub fn abridged(name: &str) -> String {
    name.char_indices()
        .nth(LONGEST_NAME)
        .map_or_else(|| name.to_owned(), |(cut, _)| format!("{}…", &name[..cut]))
}
