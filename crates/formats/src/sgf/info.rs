//! The text of a game: its encoding, its players and so on.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::tree::{Key, Tree};
use crate::game::info_value;
use crate::{GameInfo, text};

impl Tree {
    pub(super) fn info(&self) -> GameInfo {
        let encoding = self.encoding();
        let field = |name: &[u8; 2]| {
            let value = self.all(Key::Info(*name)).next()?;
            info_value(&unescape(&encoding.decode_without_bom_handling(self.text(value)).0))
        };
        GameInfo {
            name: field(b"GN"),
            black: field(b"PB"),
            black_rank: field(b"BR"),
            white: field(b"PW"),
            white_rank: field(b"WR"),
            date: field(b"DT").or_else(|| field(b"RD")),
            event: field(b"EV"),
            result: field(b"RE"),
        }
    }

    /// The declared encoding, unless the bytes belie it.
    fn encoding(&self) -> &'static Encoding {
        if self.bytes.is_ascii() && self.bytes.windows(2).any(|pair| pair == b"\x1b$") {
            return ISO_2022_JP;
        }
        if str::from_utf8(&self.bytes).is_ok() {
            return UTF_8;
        }
        let fits = |encoding: &&'static Encoding| {
            encoding.is_ascii_compatible()
                && encoding.decode_without_bom_handling_and_without_replacement(&self.bytes).is_some()
        };
        match self.all(Key::Charset).next().and_then(|value| labelled(self.text(value))).filter(fits) {
            // Latin-1 is the format's default, which programs write whatever the text is in.
            Some(declared) if declared == WINDOWS_1252 => {
                Some(text::guess(&self.bytes)).filter(|guess| !guess.is_single_byte()).unwrap_or(declared)
            }
            Some(declared) => declared,
            None => text::guess(&self.bytes),
        }
    }
}

fn labelled(label: &[u8]) -> Option<&'static Encoding> {
    match label.to_ascii_lowercase().as_slice() {
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" => Some(GBK),
        b"cp949" | b"ms949" | b"euckr" | b"uhc" => Some(EUC_KR),
        b"cp950" | b"ms950" => Some(BIG5),
        b"eucjp" => Some(EUC_JP),
        other => Encoding::for_label(other),
    }
}

/// Drops each backslash that escapes a character, and with it any line break that it escapes.
fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(next) = chars.next() {
        match if next == '\\' { (chars.next(), true) } else { (Some(next), false) } {
            (Some('\r'), true) => drop(chars.next_if_eq(&'\n')),
            (Some('\n'), true) => {}
            (other, _) => plain.extend(other),
        }
    }
    plain
}
