//! What a server's record says, in SGF's terms.

use stepladder_ladder::{Action, Board, Colour, Point};

use super::result;
use crate::error::excerpt;
use crate::handicap::star_points;
use crate::sgf::Tree;
use crate::{Fault, Format, Game, ReadError, Warning};

/// The formats have letters for this many columns and rows.
const MAX_SIDE: usize = 25;
const USUAL_SIDE: usize = 19;
const MAX_ACTIONS: usize = 100_000;

pub(super) struct Transcript {
    /// An empty board of the game's size.
    pub(super) board: Board,
    /// The properties of the root.
    facts: Vec<(&'static str, String)>,
    /// All are on the board.
    pub(super) actions: Vec<Action>,
    warnings: Vec<Warning>,
}

impl Transcript {
    /// A game with no moves yet. `size` has the line that gives it.
    pub(super) fn new(size: Option<(usize, &str)>) -> Result<Self, ReadError> {
        let side = size.filter(|(_, text)| !text.is_empty()).map_or(Ok(USUAL_SIDE), |(line, text)| {
            let side = text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
            side.ok_or_else(|| refusal(line, text, &format!("is not a board size from 1 to {MAX_SIDE}")))
        })?;
        let (board, facts) = (Board::new(side, side)?, vec![("SZ", side.to_string())]);
        Ok(Self { board, facts, actions: Vec::new(), warnings: Vec::new() })
    }

    /// Gives the root the property `name`, unless there is nothing to say.
    pub(super) fn state(&mut self, name: &'static str, value: Option<impl ToString>) {
        let text = value.map(|value| value.to_string().trim().to_owned());
        self.facts.extend(text.filter(|text| !text.is_empty()).map(|text| (name, text)));
    }

    /// Gives the root the result that `words` tell. If they can't be understood, they become a comment on the game.
    pub(super) fn state_result(&mut self, words: &str) {
        match result::from_words(words) {
            Some(result) => self.state("RE", Some(result)),
            None => self.state("GC", Some(words)),
        }
    }

    pub(super) fn player(&mut self, colour: Colour, name: &str, rank: &str) {
        let [name_key, rank_key] = if colour == Colour::Black { ["PB", "BR"] } else { ["PW", "WR"] };
        self.state(name_key, Some(name));
        self.state(rank_key, Some(rank));
    }

    /// Puts so many black stones on the star points, before all else. 0 and 1 place none.
    pub(super) fn place_handicap(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let count = text.parse().map_err(|_| refusal(line, text, "is not a number of handicap stones"))?;
        if count >= 2 {
            let stones = star_points(&self.board, count)
                .ok_or_else(|| refusal(line, text, "is a handicap with no usual points on this board"))?;
            self.actions.splice(..0, stones.into_iter().map(|point| Action::Set(point, Some(Colour::Black))));
            self.state("HA", Some(count));
        }
        Ok(())
    }

    pub(super) fn push(&mut self, line: usize, action: Action) -> Result<(), ReadError> {
        if self.actions.len() == MAX_ACTIONS {
            return Err(Fault::PastLimit { limit: MAX_ACTIONS, of: "moves and stones in a game" }.at(line));
        }
        self.actions.push(action);
        Ok(())
    }

    /// A move at `point`, or a pass if that is off the board.
    pub(super) fn play(&mut self, line: usize, colour: Colour, point: Point) -> Result<(), ReadError> {
        let is_pass = !self.board.contains(point);
        self.push(line, if is_pass { Action::Pass(colour) } else { Action::Play(colour, point) })
    }

    pub(super) fn warn(&mut self, line: usize, message: &str) {
        Warning::add(&mut self.warnings, || Warning::new(line, message));
    }

    pub(super) fn leave_out(&mut self, line: usize, text: &str) {
        let message = || format!("{:?} is not a move, and is left out", excerpt(text.as_bytes()));
        Warning::add(&mut self.warnings, || Warning::new(line, message()));
    }

    pub(super) fn stop_at_second_game(&mut self, line: usize) {
        self.warnings.push(Warning::new(line, "a second game begins here, and is not read"));
    }

    pub(super) fn into_game(self, format: Format) -> Game {
        let mut tree = Tree::of_game(&self.facts, &self.actions);
        tree.warnings = self.warnings;
        Game::of_tree(format, 1, tree)
    }
}

/// The error that `text`, on `line`, has this `problem`.
pub(super) fn refusal(line: usize, text: &str, problem: &str) -> ReadError {
    Fault::Record(format!("{:?} {problem}", excerpt(text.as_bytes()))).at(line)
}
