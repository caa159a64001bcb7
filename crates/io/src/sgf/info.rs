//! The text of a game: its encoding, its players and so on.

use encoding_rs::Encoding;
use stepladder_ladder::Colour;

use super::tree::{Key, Tree, Value};
use crate::diagram::turn;
use crate::game::info_value;
use crate::{GameInfo, text};

impl Tree {
    /// What the nodes on the way to `leaf` say. Games that share an opening may be variations of one tree.
    pub(crate) fn info(&self, leaf: u32) -> GameInfo {
        let is_info = |key: Key| matches!(key, Key::Info(_));
        let values = self.path_to(leaf).into_iter().rev().flat_map(|node| self.values_of(node));
        let values: Vec<_> = values.filter(|value| is_info(value.key)).collect();
        let encoding = self.encoding();
        let field = |name: &[u8; 2]| {
            values.iter().filter(|value| value.key == Key::Info(*name)).find_map(|value| {
                info_value(&unescape(&encoding.decode_without_bom_handling(self.text(value)).0))
            })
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

    /// The side to which the root's comment and name give the turn, as in `Black to play`.
    pub(super) fn titled_turn(&self) -> Option<Colour> {
        let is_title = |value: &&Value| matches!(&value.key, Key::Info([b'C', b' '] | [b'G', b'N']));
        let titles: Vec<&[u8]> =
            self.values_of(0).iter().filter(is_title).map(|value| self.text(value)).collect();
        turn::stated(&self.encoding().decode_without_bom_handling(&titles.join(&b'.')).0).flatten()
    }

    pub(super) fn encoding(&self) -> &'static Encoding {
        if self.is_utf8 {
            return encoding_rs::UTF_8;
        }
        let declared = self.all(Key::Charset).find_map(|value| text::declared(self.text(value)));
        declared.unwrap_or_else(|| text::guess(&self.bytes, None))
    }
}

/// Drops each backslash that escapes a character, and with it any line break that it escapes.
pub(super) fn unescape(text: &str) -> String {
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
