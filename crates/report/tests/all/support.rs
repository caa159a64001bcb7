//! Reading a diagram or a game that must be readable.

use stepladder_io::{Line, Position, read_game};

#[track_caller]
pub(crate) fn line(text: &str) -> Line {
    read_game(text.as_bytes())
        .and_then(|game| game.main_line())
        .unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

#[track_caller]
pub(crate) fn position(text: &str) -> Position {
    line(text).end()
}
