//! Where games and values begin and end, in bytes whose encoding is not yet known.
//!
//! Two things make a `]` doubtful. People forget to escape it, as in `US[name[3d]]`; and in Shift-JIS, GBK and
//! Big5 both `]` and `\` can be the second byte of a character. Declared encodings are too often wrong to settle
//! that, so a doubtful `]` is judged by what follows: it ends its value if the tree goes on from there.

use std::iter;

use super::tree::Key;

/// The furthest that we look past a bracket or parenthesis, white space and punctuation included.
pub(super) const LOOKAHEAD: usize = 1024;
const LONGEST_NAME: usize = 64;

/// Where the first game in `head` begins.
pub(crate) fn first_game(head: &[u8]) -> Option<usize> {
    let start = skip_space(head, 0);
    if let Some(rest) = head[start..].strip_prefix(b"(")
        && matches!(trim_start(rest), [b';', ..])
    {
        return Some(start);
    }
    (0..head.len()).find(|&at| begins_game(&head[at..]))
}

/// Whether `bytes` begin with a game, and not with a parenthesis in prose.
pub(super) fn begins_game(bytes: &[u8]) -> bool {
    let Some(rest) = near(bytes).strip_prefix(b"(") else { return false };
    let rest = trim_start(rest);
    if rest.starts_with(b";") {
        let nodes = iter::successors(Some(rest), |rest| match rest {
            [b';' | b'(', rest @ ..] => Some(trim_start(rest)),
            _ => None,
        });
        return nodes.take(LONGEST_NAME).last().and_then(property_name).is_some();
    }
    // Nihon Ki-in leaves out the first semicolon.
    matches!(rest, [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
}

/// Whether `bytes` begin with `(` and a node with a property that only the root of a game may have.
pub(super) fn begins_root(bytes: &[u8]) -> bool {
    let Some(rest) = near(bytes).strip_prefix(b"(") else { return false };
    let rest = trim_start(rest);
    let mut rest = trim_start(rest.strip_prefix(b";").unwrap_or(rest));
    while let Some(name) = property_name(rest) {
        if matches!(name, b"GM" | b"FF" | b"SZ" | b"GaMe" | b"SiZe") {
            return true;
        }
        rest = &rest[rest.iter().take_while(|byte| !b"](".contains(byte)).count()..];
        rest = trim_start(rest.strip_prefix(b"]").unwrap_or_default());
    }
    false
}

/// The name of the property that `bytes` begin with.
pub(super) fn property_name(bytes: &[u8]) -> Option<&[u8]> {
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let (name, rest) = near(bytes).split_at(bytes.iter().take(LONGEST_NAME).take_while(is_name).count());
    (name.first()?.is_ascii_alphabetic() && trim_start(rest).starts_with(b"[")).then_some(name)
}

/// The first offset from `at` that is not white space, counting what web pages and editors leave behind,
/// and the `\r`, `\n` and `\t` of a game that was copied out of JSON or of a program's source.
pub(super) fn skip_space(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at += match bytes[at..] {
            [b' ' | b'\t'..=b'\r', ..] => 1,
            [0xc2, 0xa0, ..] | [b'\\', b'r' | b'n' | b't', ..] => 2,
            [b'\\', b'\\', b'r' | b'n' | b't', ..] => 3,
            [0xef, 0xbb, 0xbf, ..] | [0xe3, 0x80, 0x80, ..] | [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] => 3,
            _ => return at,
        };
    }
}

fn trim_start(bytes: &[u8]) -> &[u8] {
    &bytes[skip_space(bytes, 0)..]
}

/// How a value of free text ends.
pub(super) enum End {
    /// At the `]` at this offset.
    Bracket(usize),
    /// At the `]` at this offset, though a backslash stands before it.
    AfterBackslash(usize),
    /// No `]` is followed by more of the tree, so at the first, which is at this offset.
    FirstBracket(usize),
    /// It is cut short by another game, which begins at this offset.
    NextGame(usize),
    /// Not within the bytes.
    Never,
}

/// The end of the text that `bytes` begin with, inside `depth` parentheses.
pub(super) fn end_of_text(bytes: &[u8], depth: usize) -> End {
    let mut open_brackets = 0_usize;
    // The first `]` that was passed over though nothing escaped it.
    let mut passed = None;
    // An escaped `]` with more of the tree after it, as in `PC[c:\]AB[cf]`. One that closes no `[` is preferred.
    let (mut escaped, mut escaped_is_alone) = (None, false);
    let mut utf8 = Utf8Prefix::default();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'[' => open_brackets += 1,
            b'(' => {
                let rest = &bytes[at..];
                let is_tree = if passed.is_some() { begins_game(rest) } else { begins_root(rest) };
                if is_tree && !first_bracket_is_escaped(rest) {
                    let earlier = passed.map(End::Bracket).or(escaped.map(End::AfterBackslash));
                    return earlier.unwrap_or(End::NextGame(at));
                }
            }
            0x1b if bytes.get(at + 1) == Some(&b'$') => {
                // ISO-2022-JP spells its characters in ASCII, up to the next escape.
                at += bytes[at + 1..].iter().take_while(|byte| byte.is_ascii_graphic()).count();
            }
            b']' => {
                let backslashes = bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count();
                let after_lead_byte = utf8.ends_in_legacy_byte(&bytes[..at - backslashes]);
                let sequel = sequel(&bytes[at + 1..], depth, after_lead_byte);
                let closes = match (after_lead_byte, backslashes % 2 == 1) {
                    (false, true) => false,
                    (true, _) if backslashes > 0 || open_brackets > 0 => sequel == Sequel::Tree,
                    (false, false) if open_brackets > 0 => sequel == Sequel::Tree,
                    _ => sequel != Sequel::Text,
                };
                // A value that ends in a backslash must not swallow the next property.
                if let Some(first) =
                    escaped.filter(|&first| backslashes == 0 && ends_in_property(&bytes[first..at]))
                {
                    return End::AfterBackslash(first);
                }
                if closes {
                    // Stray text after a value must not make it swallow the next property.
                    let first = passed.filter(|&first| ends_in_property(&bytes[first..at]));
                    return End::Bracket(first.unwrap_or(at));
                }
                if backslashes % 2 == 0 {
                    passed = passed.or(Some(at));
                } else if sequel == Sequel::Tree && !escaped_is_alone {
                    (escaped, escaped_is_alone) = (Some(at), open_brackets == 0);
                }
                open_brackets = open_brackets.saturating_sub(1);
            }
            _ => {}
        }
        at += 1;
    }
    passed.map_or(End::Never, End::FirstBracket)
}

/// What follows a `]`.
#[derive(PartialEq, Eq)]
enum Sequel {
    /// More of the tree, another game, or the end of the file.
    Tree,
    /// Enough `)` to end the game, and then anything.
    EndOfGame,
    Text,
}

fn sequel(bytes: &[u8], depth: usize, may_be_half_a_character: bool) -> Sequel {
    let bytes = near(bytes);
    let (mut at, mut closed) = (skip_space(bytes, 0), 0);
    if let [b'[', next @ ..] = &bytes[at..] {
        // Only labels, as in `[cd:A]`, are lists of text.
        let is_label = next.get(2) == Some(&b':');
        return if may_be_half_a_character && !is_label { Sequel::Text } else { Sequel::Tree };
    }
    while let Some(&byte @ (b';' | b'(' | b')')) = bytes.get(at) {
        closed += usize::from(byte == b')');
        at = skip_space(bytes, at + 1);
    }
    // In prose, a word before a bracket is a name with its rank: `hello [3d]`.
    let is_property = |name: &[u8]| {
        let is_tight = bytes[at + name.len()] == b'[';
        name.len() <= 2 && is_tight || name[0].is_ascii_uppercase() && (is_tight || name.len() <= 2)
    };
    if at == bytes.len() || property_name(&bytes[at..]).is_some_and(is_property) {
        Sequel::Tree
    } else if closed >= depth {
        Sequel::EndOfGame
    } else {
        Sequel::Text
    }
}

/// Whether `text` ends as a property does before its closing bracket, like `;B[pd`.
fn ends_in_property(text: &[u8]) -> bool {
    let Some(bracket) = text.iter().rposition(|byte| b"[]".contains(byte)) else { return false };
    let name = |is_letter: fn(&u8) -> bool| text[..bracket].rsplit(move |byte| !is_letter(byte)).next();
    let is_short = name(u8::is_ascii_uppercase).is_some_and(|name| (1..=3).contains(&name.len()));
    text[bracket] == b'[' && (is_short || name(u8::is_ascii_alphabetic).and_then(Key::named).is_some())
}

/// A game quoted in a comment has its brackets escaped.
fn first_bracket_is_escaped(bytes: &[u8]) -> bool {
    near(bytes).windows(2).find(|pair| pair[1] == b']').is_some_and(|pair| pair[0] == b'\\')
}

/// Checks ever longer prefixes of one value for UTF-8, looking at each byte once.
#[derive(Default)]
struct Utf8Prefix {
    checked: usize,
    broken: bool,
}

impl Utf8Prefix {
    fn ends_in_legacy_byte(&mut self, prefix: &[u8]) -> bool {
        if prefix.last().is_none_or(u8::is_ascii) {
            return false;
        }
        self.broken |= str::from_utf8(&prefix[self.checked..]).is_err();
        self.checked = prefix.len();
        self.broken
    }
}

fn near(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(LOOKAHEAD)]
}
