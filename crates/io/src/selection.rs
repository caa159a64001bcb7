//! Which position of a file is meant.

use std::io::Read;

use stepladder_ladder::Edges;

use crate::{Fault, Game, Games, Line, Position, ReadError};

/// What the user has said about the position. Games and variations count from 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    /// By default the first game of a record, or the only diagram.
    pub game: Option<usize>,
    /// By default the main line.
    pub variation: Option<usize>,
    /// The moves played. By default all of them, but none of the answer to a [problem](Line::problem).
    pub moves: Option<usize>,
    /// By default as the file has them.
    pub edges: Option<Edges>,
}

/// A position, and where it came from.
#[derive(Clone, Debug)]
pub struct Selected {
    /// The game or diagram.
    pub game: Game,
    /// The variation, from the start of the game to its end.
    pub line: Line,
    /// The position.
    pub position: Position,
    /// Whether the first of several games was taken for want of a choice.
    pub has_more_games: bool,
}

impl Selection {
    /// Reads the position from a file.
    pub fn read(&self, file: impl Read) -> Result<Selected, ReadError> {
        let mut games = Games::new(file)?;
        let (game, has_more_games) = match self.game {
            None => games.only()?,
            Some(wanted) => {
                let mut last = 0;
                let game = games.by_ref().inspect(|_| last += 1).zip(1..).find(|game| game.1 == wanted);
                (game.ok_or(Fault::NoSuch { what: "game", wanted, last })?.0?, false)
            }
        };
        let line = game.variation(self.variation.unwrap_or(1))?;
        let position = match self.moves {
            Some(moves) => line.after(moves)?,
            // The variations of a problem all start alike, so whoever names one means its end.
            None => line.problem().filter(|_| self.variation.is_none()).unwrap_or_else(|| line.end()),
        };
        let position = self.edges.into_iter().fold(position, Position::with_edges);
        Ok(Selected { game, line, position, has_more_games })
    }
}
