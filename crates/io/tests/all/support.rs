//! Reading a game that must be readable.

use stepladder_io::{Game, read_game};

#[track_caller]
pub(crate) fn game(bytes: impl AsRef<[u8]>) -> Game {
    read_game(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}: {}", bytes.as_ref().escape_ascii()))
}
