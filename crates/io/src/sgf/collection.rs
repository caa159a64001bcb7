//! A stream of bytes to games, holding one game's worth at a time.

use std::io::{self, Read};

use super::parser::{self, ParsedGame};
use super::scan::{self, LOOKAHEAD};
use super::tree::line_breaks;
use crate::{Fault, Format, Game, ReadError, Warning};

/// The most that one game, or the text between two, may take.
const MAX_GAME_MIB: usize = 64;
const CHUNK_BYTES: usize = 64 << 10;

pub(crate) struct Collection<R> {
    reader: R,
    /// Whether the file has a byte order mark, which outranks what its games declare.
    is_utf8: bool,
    buffer: Vec<u8>,
    /// The unread part of `buffer` begins here, on this line of the file.
    start: usize,
    line: usize,
    at_end: bool,
    /// Whether the unread part begins with a game.
    at_game: bool,
    /// What went wrong on the way from the last game to the next.
    pending: Option<ReadError>,
    /// What has been read since a share began, while one is being cut.
    share: Option<Vec<u8>>,
}

/// All that the reading of a collection carries from one game to the next.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Bookmark {
    is_utf8: bool,
    line: usize,
    at_game: bool,
}

impl<R: Read> Collection<R> {
    pub(crate) fn new(reader: R, is_utf8: bool) -> Self {
        Self {
            reader,
            is_utf8,
            buffer: Vec::new(),
            start: 0,
            line: 1,
            at_end: false,
            at_game: false,
            pending: None,
            share: None,
        }
    }

    /// Reads on from where a [share](Self::cut) began.
    pub(crate) fn resume(reader: R, Bookmark { is_utf8, line, at_game }: Bookmark) -> Self {
        Self { line, at_game, ..Self::new(reader, is_utf8) }
    }

    /// Passes over the games in about the next `size` bytes. Returns where they begin, how many they are, and their
    /// text. That runs on as far as the parser could see, so that damage is mended alike when it is read again.
    pub(crate) fn cut(&mut self, size: usize) -> (Bookmark, usize, Vec<u8>) {
        let bookmark = Bookmark { is_utf8: self.is_utf8, line: self.line, at_game: self.at_game };
        let mut games = 0;
        self.share = Some(Vec::new());
        while (self.pending.is_some() || self.share.as_ref().is_some_and(|text| text.len() < size.max(1)))
            && self.next().is_some()
        {
            games += 1;
        }
        let mut text = self.share.take().unwrap_or_default();
        text.extend_from_slice(self.unread());
        (bookmark, games, text)
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn consume(&mut self, length: usize) {
        self.line += line_breaks(self.unread(), length);
        if let Some(share) = &mut self.share {
            share.extend_from_slice(&self.buffer[self.start..][..length]);
        }
        self.start += length;
    }

    /// Doubles the unread part, so that parsing it afresh each time stays linear.
    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let room = ((MAX_GAME_MIB << 20) + CHUNK_BYTES).saturating_sub(self.buffer.len());
        let wanted = self.buffer.len().clamp(CHUNK_BYTES, room.max(CHUNK_BYTES));
        self.at_end = self.reader.by_ref().take(wanted as u64).read_to_end(&mut self.buffer)? < wanted;
        Ok(())
    }

    fn give_up(&mut self, error: ReadError) -> ReadError {
        self.consume(self.unread().len());
        (self.at_end, self.at_game) = (true, false);
        error
    }

    /// Moves on to the next game or the end, and gives the line of any move that lay on the way.
    fn seek(&mut self, begins: fn(&[u8]) -> bool) -> Result<Option<usize>, ReadError> {
        let (mut skipped, mut stray_move) = (0, None);
        loop {
            let unread = self.unread();
            let certain = if self.at_end { unread.len() } else { unread.len().saturating_sub(LOOKAHEAD) };
            let found = (0..certain).find(|&at| begins(&unread[at..]));
            let length = found.unwrap_or(certain);
            let stray = (0..length).find(|&at| matches!(unread[at..], [b';', b'B' | b'W', b'[', ..]));
            stray_move = stray_move.or_else(|| Some(self.line + line_breaks(unread, stray?)));
            self.consume(length);
            self.at_game = found.is_some();
            if self.at_game || self.at_end {
                return Ok(stray_move);
            }
            skipped += length;
            if skipped > MAX_GAME_MIB << 20 {
                return Err(Fault::PastLimit { limit: MAX_GAME_MIB, of: "MiB between games" }.at(self.line));
            }
            self.fill()?;
        }
    }

    /// Finds the first game, by the rule that recognised the file.
    fn open(&mut self) -> Result<(), ReadError> {
        self.fill()?;
        match scan::first_game(self.unread()) {
            _ if self.at_game => Ok(()),
            Some(start) if start == scan::skip_space(self.unread(), 0) => {
                self.consume(start);
                self.at_game = true;
                Ok(())
            }
            _ => self.seek(scan::begins_game).map(drop),
        }
    }

    fn game(&mut self) -> Result<Game, ReadError> {
        let first_line = self.line;
        let mut too_long = false;
        let ParsedGame { tree, doubts, end, .. } = loop {
            let parsed = parser::parse(self.unread());
            if self.at_end || !parsed.wants_more {
                break parsed;
            }
            if self.unread().len() > MAX_GAME_MIB << 20 {
                too_long = parsed.end + LOOKAHEAD > self.unread().len();
                break parsed;
            }
            self.fill().map_err(|error| self.give_up(error.into()))?;
        };
        let tree = match tree {
            _ if too_long => {
                Err(Fault::PastLimit { limit: MAX_GAME_MIB, of: "MiB in a game" }.at(first_line))
            }
            Ok(mut tree) => {
                (tree.bytes, tree.first_line) = (self.unread()[..end].to_vec(), first_line);
                tree.is_utf8 = self.is_utf8;
                let warn = |(at, doubt)| Warning::new(first_line + line_breaks(self.unread(), at), doubt);
                tree.warnings.extend(doubts.into_iter().map(warn));
                Ok(tree)
            }
            Err((at, fault)) => Err(fault.at(first_line + line_breaks(self.unread(), at))),
        };
        self.consume(end);
        // What is left of an abandoned game is full of variations, which must not pass for games.
        let abandoned = tree.as_ref().is_err_and(|error| matches!(error.fault(), Fault::PastLimit { .. }));
        let stray_move = match self.seek(if abandoned { scan::begins_root } else { scan::begins_game }) {
            Ok(line) => line,
            Err(error) => {
                self.pending = Some(self.give_up(error));
                None
            }
        };
        let mut tree = tree?;
        let message = "the moves from here on come after the game's closing ')', and are not read";
        tree.warnings.extend(stray_move.map(|line| Warning::new(line, message)));
        Ok(Game::of_tree(Format::Sgf, first_line, tree))
    }
}

impl<R: Read> Iterator for Collection<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.buffer.is_empty()
            && !self.at_end
            && let Err(error) = self.open()
        {
            return Some(Err(self.give_up(error)));
        }
        self.pending.take().map(Err).or_else(|| self.at_game.then(|| self.game()))
    }
}
