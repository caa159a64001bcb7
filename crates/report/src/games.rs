//! The games of a file, as a scan or a review takes them. Whatever can't be read becomes a [`Notice`].

use std::io::Read;

use stepladder_io::{Game, Games, Line, ReadError};

use crate::findings::{Notice, NoticeKind};

/// One item of [`Games`], and where it is from.
#[derive(Debug)]
pub struct GameInFile {
    /// The game, or why it can't be read.
    pub game: Result<Game, ReadError>,
    /// The name of the file.
    pub file: String,
    /// The game's number there, from 1.
    pub number: usize,
}

/// The games that `reader` holds, read one at a time, or else the one notice that `file` is skipped.
pub fn games_in<R: Read>(
    file: String,
    reader: Result<R, ReadError>,
) -> impl Iterator<Item = Result<GameInFile, Notice>> {
    let games = reader.and_then(Games::new);
    let skipped = games.as_ref().err().map(|error| Err(Notice::skipped(&file, error)));
    let numbered = games.into_iter().flatten().zip(1..);
    numbered.map(move |(game, number)| Ok(GameInFile { game, file: file.clone(), number })).chain(skipped)
}

/// A game whose main line could be read.
pub(crate) struct OpenGame {
    pub(crate) game: Game,
    pub(crate) line: Line,
    pub(crate) file: String,
    pub(crate) number: usize,
}

impl GameInFile {
    /// Reads the main line, or else says why the game is skipped.
    pub(crate) fn open(self) -> Result<OpenGame, Notice> {
        let Self { game, file, number } = self;
        match game.and_then(|game| Ok((game.main_line()?, game))) {
            Ok((line, game)) => Ok(OpenGame { game, line, file, number }),
            Err(error) => Err(Notice::skipped(&file, &error).in_game(number)),
        }
    }
}

impl OpenGame {
    pub(crate) fn notice(&self, kind: NoticeKind, message: impl ToString) -> Notice {
        Notice { kind, file: self.file.clone(), game: Some(self.number), message: message.to_string() }
    }

    /// A note for each thing that was doubtful in the file.
    pub(crate) fn doubts(&self) -> Vec<Notice> {
        self.line.warnings().iter().map(|doubt| self.notice(NoticeKind::Note, doubt)).collect()
    }
}
