//! Recognises a file by its content, and hands out its games.

use std::io::{Chain, Cursor, Read};
use std::vec;

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Fault, Game, ReadError, TextError, Warning, diagram, json_position, servers, sgf, terms, text};

/// A file is SGF if a game begins this near its start.
const HEAD_BYTES: usize = 256 << 10;
/// The largest board with three bytes a point and a space between takes half of this.
const MAX_DIAGRAM_FILE_MIB: usize = 128;

/// The games or diagrams of a file, in order. There is always a first item.
///
/// An SGF collection is read a game at a time, in memory that does not grow with its length. A bad game is one
/// `Err`, and the games after it follow.
///
/// ```
/// use stepladder_io::Games;
///
/// let file = "(;SZ[9]PB[first];B[cc]) (;SZ[9];Bcc]) (;SZ[9]PB[third])";
/// let games: Vec<_> = Games::new(file.as_bytes())?.collect();
/// assert!(games[1].is_err());
/// assert_eq!(games[2].as_ref().unwrap().info().black.as_deref(), Some("third"));
/// # Ok::<(), stepladder_io::ReadError>(())
/// ```
pub struct Games<R> {
    source: GameFeed<R>,
    /// A doubt about the file as a whole, which goes with its first game.
    warning: Option<Warning>,
    /// How many items have been handed out.
    taken: usize,
}

enum GameFeed<R> {
    /// Diagrams, or the one game of a server's record.
    Whole(vec::IntoIter<Result<Game, ReadError>>),
    Sgf(Box<sgf::Collection<Transcoded<R>>>),
}

/// UTF-16 turned into UTF-8, and any other bytes as they are.
type Transcoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

impl<R: Read> Games<R> {
    /// Recognises what `reader` holds. It needs no buffering.
    ///
    /// To name its encoding, pass it through [`Encoding::transcode`](crate::Encoding::transcode).
    pub fn new(mut reader: R) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        reader.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        let marked = text::marked(&bytes)?;
        let utf16 = marked.filter(|&encoding| encoding != UTF_8);
        let transcoded = utf16.map(|encoding| encoding.decode_with_bom_removal(&bytes).0);
        let head = transcoded.as_ref().map_or(&bytes[..], |text| text.as_bytes());
        let sgf_start = sgf::first_game(head);
        let before_sgf = &head[..sgf_start.unwrap_or(head.len())];
        if let Some(format) = servers::ServerFormat::of(before_sgf) {
            read_rest(reader, &mut bytes, servers::MAX_FILE_MIB, "MiB in a GIB, NGF or UGF file")?;
            let game = format.read(&bytes, marked)?;
            return Ok(Self { source: GameFeed::Whole(vec![Ok(game)].into_iter()), warning: None, taken: 0 });
        }
        if before_sgf.iter().rev().skip_while(|byte| b"\0\x1a".contains(byte)).any(|&byte| byte == 0) {
            return Err(TextError::Binary.into());
        }
        if sgf_start.is_some() {
            let warning = diagram::first_line(&String::from_utf8_lossy(before_sgf)).map(passed_over);
            let mut builder = DecodeReaderBytesBuilder::new();
            let stream = builder.encoding(utf16).utf8_passthru(true).build(Cursor::new(bytes).chain(reader));
            let collection = sgf::Collection::new(stream, marked.is_some());
            return Ok(Self { source: GameFeed::Sgf(Box::new(collection)), warning, taken: 0 });
        }
        read_rest(reader, &mut bytes, MAX_DIAGRAM_FILE_MIB, "MiB in a file of diagrams")?;
        let text = text::decode(&bytes)?;
        let read = json_position::read(&text).map_or_else(|| diagram::read_all(&text), |game| Ok(vec![game]));
        let mut diagrams = read.map_err(|error| match sgf::first_game(text.as_bytes()) {
            Some(_) if bytes.len() > HEAD_BYTES => {
                Fault::PastLimit { limit: HEAD_BYTES >> 10, of: "KiB before the first SGF game" }.into()
            }
            _ => error,
        })?;
        diagrams.iter_mut().take(1).flatten().for_each(|first| terms::apply_caption(&text, first));
        Ok(Self { source: GameFeed::Whole(diagrams.into_iter()), warning: None, taken: 0 })
    }

    /// Makes one game of a file of Sensei's diagrams in which each plays on from where the last one ended. Any other
    /// file is left as it is.
    pub fn join_diagrams(&mut self) {
        if let GameFeed::Whole(games) = &mut self.source
            && games.len() > 1
            && let Some(game) = diagram::joined(games.as_slice())
        {
            *games = vec![Ok(game)].into_iter();
        }
    }

    /// The game that is meant if none is chosen, and whether a record has more.
    pub(crate) fn only(&mut self) -> Result<(Game, bool), ReadError> {
        self.join_diagrams();
        let first = self.next().ok_or(Fault::NoPosition)??;
        match self.next() {
            Some(second) if !self.is_sgf() => {
                Err(Fault::SeveralDiagrams(first.first_line()).at(second?.first_line()))
            }
            second => Ok((first, second.is_some())),
        }
    }

    /// Whether the file is SGF, the one format that holds several games. Each has its [`Game::format`].
    pub fn is_sgf(&self) -> bool {
        matches!(self.source, GameFeed::Sgf(_))
    }

    /// Cuts off the games in about the next `size` bytes of a collection, for another process to read. Returns their
    /// text as well; `None` at the end, or if the file is not SGF.
    pub fn next_share(&mut self, size: usize) -> Option<(Share, Vec<u8>)> {
        let GameFeed::Sgf(collection) = &mut self.source else { return None };
        let (bookmark, count, text) = collection.cut(size);
        let passed_over = self.warning.take().map(|warning| warning.line);
        let share = Share { bookmark, first: self.taken + 1, count, passed_over };
        self.taken += count;
        (count > 0).then_some((share, text))
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut game = match &mut self.source {
            GameFeed::Whole(games) => games.next()?,
            GameFeed::Sgf(collection) => collection.next()?,
        };
        self.taken += 1;
        if let (Some(warning), Ok(game)) = (self.warning.take(), &mut game) {
            game.warn(warning);
        }
        Some(game)
    }
}

/// The place of some games in their collection. Its serialised form holds only within one release.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Share {
    bookmark: sgf::Bookmark,
    first: usize,
    count: usize,
    /// The line of a diagram that stands before the file's first game.
    passed_over: Option<usize>,
}

impl Share {
    /// The games in the share's `text`, exactly as the whole file gives them, each with its number there from 1.
    pub fn games(self, text: &[u8]) -> impl Iterator<Item = (Result<Game, ReadError>, usize)> {
        let mut warning = self.passed_over.map(passed_over);
        let warned = move |mut game: Result<Game, ReadError>| {
            if let (Some(warning), Ok(game)) = (warning.take(), &mut game) {
                game.warn(warning);
            }
            game
        };
        sgf::Collection::resume(text, self.bookmark).take(self.count).map(warned).zip(self.first..)
    }
}

fn passed_over(line: usize) -> Warning {
    Warning::new(line, "this diagram is passed over for the SGF game below it")
}

/// The first game of a game record, or the only diagram of any other file.
///
/// Several diagrams that can't be [joined](Games::join_diagrams) are an error, because they may be the halves of one that
/// a damaged row has split.
pub fn read_game(reader: impl Read) -> Result<Game, ReadError> {
    let mut games = Games::new(reader)?;
    if games.is_sgf() { games.next().ok_or(Fault::NoPosition)? } else { Ok(games.only()?.0) }
}

/// Adds to the head of a file, which is in `bytes`, all that follows it.
fn read_rest(
    reader: impl Read,
    bytes: &mut Vec<u8>,
    max_mib: usize,
    of: &'static str,
) -> Result<(), ReadError> {
    let limit = max_mib << 20;
    if bytes.len() == HEAD_BYTES {
        reader.take((limit + 1 - HEAD_BYTES) as u64).read_to_end(bytes)?;
    }
    if bytes.len() > limit { Err(Fault::PastLimit { limit: max_mib, of }.into()) } else { Ok(()) }
}
