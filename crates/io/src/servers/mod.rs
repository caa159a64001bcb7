//! The records of three Go servers: Tygem's [`gib`], WBaduk's [`ngf`] and Pandanet's [`ugf`].
//!
//! Each is made of lines and holds one game. Its reader fills in a [`Transcript`], which becomes an SGF tree.
//! None has a published specification, so what is known comes from real files and from other programs' readers.

mod gib;
mod ngf;
mod result;
mod transcript;
mod ugf;

use encoding_rs::Encoding;
use transcript::Transcript;

use crate::{Format, Game, ReadError};

/// Pandanet's files may hold pictures.
pub(crate) const MAX_FILE_MIB: usize = 16;

/// How to read one of the formats.
pub(crate) struct ServerFormat {
    format: Format,
    /// Whether the start of a file is in this format.
    recognises: fn(&[u8]) -> bool,
    /// The encoding of a file that has no byte order mark.
    encoding: fn(&[u8]) -> &'static Encoding,
    transcribe: fn(&str) -> Result<Transcript, ReadError>,
}

impl ServerFormat {
    /// The reader for the file that begins with `head`, if it is in one of the formats.
    pub(crate) fn of(head: &[u8]) -> Option<Self> {
        let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
        [gib::READER, ugf::READER, ngf::READER].into_iter().find(|reader| (reader.recognises)(head))
    }

    /// The game in a whole file, whose byte order mark, if it has one, says that it is `marked`.
    pub(crate) fn read(&self, bytes: &[u8], marked: Option<&'static Encoding>) -> Result<Game, ReadError> {
        let text = marked.unwrap_or_else(|| (self.encoding)(bytes)).decode_with_bom_removal(bytes).0;
        Ok((self.transcribe)(text.trim_end_matches(['\0', '\x1a']))?.into_game(self.format))
    }
}

/// The lines that are not blank, before the encoding is known.
fn byte_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Every line, trimmed and numbered from 1, whichever way they end.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim))
}

/// The date that `text` begins with, as `yyyy-mm-dd`. Anything but digits may part its numbers, or nothing.
fn date(text: &str) -> Option<String> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let parts = match numbers.next()? {
        run if run.len() >= 8 => [&run[..4], &run[4..6], &run[6..8]],
        year => [year, numbers.next()?, numbers.next()?],
    };
    let [year, month, day] = parts.map(|digits| digits.parse::<u32>().unwrap_or_default());
    let is_date = (1000..10_000).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_date.then(|| format!("{year}-{month:02}-{day:02}"))
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}
