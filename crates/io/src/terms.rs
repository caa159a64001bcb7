//! The terms on which a ladder was read, which our answers carry so that they read back with the same verdict.

use std::fmt;
use std::str::FromStr;

use stepladder_ladder::{Colour, KoRule, Ladder};

use crate::game::GameContent;
use crate::{ChoiceError, Mover, Rules, parse_ko_rule};
use crate::{Game, Notation, Position};

/// Each game and ko rule, as a caption names them.
const GAMES: [(Rules, KoRule, &str); 4] = [
    (Rules::Go, KoRule::Simple, "Go with the simple ko rule"),
    (Rules::Go, KoRule::None, "Go with no ko rule"),
    (Rules::Stepladder, KoRule::Simple, "the Stepladder Game with the simple ko rule"),
    (Rules::Stepladder, KoRule::None, "the Stepladder Game"),
];

/// The game, its ko rule and who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The game.
    pub rules: Rules,
    /// Its ko rule.
    pub ko_rule: KoRule,
    /// Who moves first.
    pub first: Colour,
}

impl Terms {
    /// The terms that the file of `position` states, if it is one of our answers.
    pub fn stated(position: &Position) -> Option<Self> {
        position.terms
    }

    /// The terms of `ladder`.
    pub fn of(ladder: &Ladder) -> Self {
        let rules = if ladder.source().is_some() { Rules::Stepladder } else { Rules::Go };
        Self { rules, ko_rule: ladder.ko_rule(), first: ladder.colour(ladder.to_move()) }
    }

    pub(crate) fn usual_ko_rule(rules: Rules) -> KoRule {
        if rules == Rules::Go { KoRule::Simple } else { KoRule::None }
    }

    /// The game and its ko rule, in words.
    pub fn game(self) -> &'static str {
        GAMES.iter().find(|game| (game.0, game.1) == (self.rules, self.ko_rule)).map_or("", |game| game.2)
    }

    /// The terms that a caption in `text` gives, and the name of any ko that may not be retaken.
    fn find(text: &str) -> Option<(Self, Option<&str>)> {
        let (game, rest) = text.split_once("Rules: ")?.1.lines().next()?.split_once("; ")?;
        let (rules, ko_rule, _) = GAMES.into_iter().find(|known| known.2 == game)?;
        let (first, rest) = rest.split_once(" moves first")?;
        let Ok(Mover::Colour(first)) = first.parse() else { return None };
        let ban = rest.strip_prefix(" and may not retake at ").and_then(|rest| rest.split([';', '.']).next());
        Some((Self { rules, ko_rule, first }, ban))
    }
}

/// Gives the first diagram of a file the terms that a caption in its `text` states.
pub(crate) fn apply_caption(text: &str, game: &mut Game) {
    let (Some((terms, ban)), GameContent::Diagram(line)) = (Terms::find(text), &mut game.content) else {
        return;
    };
    line.terms = Some(terms);
    // A diagram that grew to the west or south has other names for its points, so this one must look like a ko.
    let board = line.record.start();
    let ko = ban.and_then(|name| Notation::of(board).parse(name).ok()).filter(|&point| {
        let is_walled = |next| !board.reaches(next) || board.get(next) == Some(terms.first.opponent());
        board.get(point).is_none() && point.neighbours().into_iter().all(is_walled)
    });
    let notes = line.notes.entry(0).or_default();
    notes.ko = notes.ko.or(ko.map(|point| (terms.first, point)));
}

/// As the flags name them: `go,simple,black`.
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = if self.rules == Rules::Go { "go" } else { "stepladder" };
        write!(f, "{rules},{},{}", self.ko_rule.name(), self.first.name())
    }
}

impl FromStr for Terms {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let mut words = text.splitn(3, ',');
        let mut next = || words.next().unwrap_or_default();
        match (next().parse()?, parse_ko_rule(next())?, next().parse()?) {
            (rules, ko_rule, Mover::Colour(first)) => Ok(Self { rules, ko_rule, first }),
            _ => Err(ChoiceError::Expected("black or white")),
        }
    }
}
