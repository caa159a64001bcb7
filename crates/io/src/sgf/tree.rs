//! A game tree in flat arrays, so that no depth of nesting needs recursion to build, copy or drop.

use std::ops::Range;

use stepladder_ladder::Colour;

use crate::Warning;
use crate::error::excerpt;

/// The properties that matter to us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Move(Colour),
    Setup(Option<Colour>),
    Circle,
    /// A triangle, a square or a cross.
    Mark,
    Player,
    Size,
    GameKind,
    Handicap,
    Charset,
    /// Our own `SLE`: the unseen edges.
    Edges,
    /// Our own `SLK`: who may not retake a ko at once, and where.
    KoBan,
    /// Our own `SLR`: the rules, the ko rule and who moves first.
    Terms,
    Info([u8; 2]),
    /// Any other, which is kept only to be written back.
    Other,
}

impl Key {
    /// The key of a property's name. Lower-case letters are decoration (`SiZe`), unless there are no others.
    pub(super) fn named(name: &[u8]) -> Option<Self> {
        let all_lower = !name.iter().any(u8::is_ascii_uppercase);
        let mut letters =
            name.iter().filter(|byte| all_lower || !byte.is_ascii_lowercase()).map(u8::to_ascii_uppercase);
        let short = [letters.next()?, letters.next().unwrap_or(b' ')];
        if letters.next().is_some() {
            return match name {
                b"SLE" => Some(Self::Edges),
                b"SLR" => Some(Self::Terms),
                b"SLK" => Some(Self::KoBan),
                _ => None,
            };
        }
        Some(match &short {
            b"B " => Self::Move(Colour::Black),
            b"W " => Self::Move(Colour::White),
            b"AB" => Self::Setup(Some(Colour::Black)),
            b"AW" => Self::Setup(Some(Colour::White)),
            b"AE" => Self::Setup(None),
            b"CR" => Self::Circle,
            b"TR" | b"SQ" | b"MA" | b"M " => Self::Mark,
            b"PL" => Self::Player,
            b"SZ" => Self::Size,
            b"GM" => Self::GameKind,
            b"HA" => Self::Handicap,
            b"CA" => Self::Charset,
            b"C " | b"GN" | b"PB" | b"BR" | b"PW" | b"WR" | b"DT" | b"RD" | b"EV" | b"RE" => {
                Self::Info(short)
            }
            _ => return None,
        })
    }

    /// Whether the value is free text, which may hold a `]` that should have been escaped.
    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Info(_))
    }
}

/// One value of a property. The ranges are in the game's bytes.
#[derive(Clone, Debug)]
pub(super) struct Value {
    pub(super) key: Key,
    pub(super) name: Range<u32>,
    pub(super) text: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SgfNode {
    pub(super) parent: Option<u32>,
    /// Its values run from here to the next node's.
    pub(super) first_value: u32,
}

/// The nodes of a game in the order of the file, so a node's first child is the node after it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    pub(super) bytes: Vec<u8>,
    /// Whether the bytes are known to be UTF-8, whatever `CA` says.
    pub(super) is_utf8: bool,
    pub(super) first_line: usize,
    pub(super) nodes: Vec<SgfNode>,
    pub(super) values: Vec<Value>,
    pub(crate) warnings: Vec<Warning>,
}

impl Tree {
    /// The last node of each variation.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = u32> {
        let is_leaf =
            |&node: &u32| self.nodes.get(node as usize + 1).is_none_or(|next| next.parent != Some(node));
        (0..self.nodes.len() as u32).filter(is_leaf)
    }

    /// The nodes from the root to `leaf`.
    pub(super) fn path_to(&self, leaf: u32) -> Vec<u32> {
        let mut path: Vec<u32> =
            std::iter::successors(Some(leaf), |&node| self.nodes[node as usize].parent).collect();
        path.reverse();
        path
    }

    pub(super) fn values_of(&self, node: u32) -> &[Value] {
        let end =
            self.nodes.get(node as usize + 1).map_or(self.values.len(), |next| next.first_value as usize);
        &self.values[self.nodes[node as usize].first_value as usize..end]
    }

    /// The values of `key` in any node.
    pub(super) fn all(&self, key: Key) -> impl Iterator<Item = &Value> {
        self.values.iter().filter(move |value| value.key == key)
    }

    pub(super) fn text(&self, value: &Value) -> &[u8] {
        self.bytes[value.text.start as usize..value.text.end as usize].trim_ascii()
    }

    /// The property as it was written, for a message.
    pub(super) fn quote(&self, value: &Value) -> String {
        let name = &self.bytes[value.name.start as usize..value.name.end as usize];
        format!("{}[{}]", excerpt(name), excerpt(self.text(value)))
    }

    /// The line of the file that `value` is on. This counts from the start of the game.
    pub(super) fn line_of(&self, value: &Value) -> usize {
        self.first_line + line_breaks(&self.bytes, value.text.start as usize)
    }
}

/// The number of lines that end in the first `length` of `bytes`, by LF, CRLF or CR.
pub(super) fn line_breaks(bytes: &[u8], length: usize) -> usize {
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..length).filter(ends_line).count()
}
