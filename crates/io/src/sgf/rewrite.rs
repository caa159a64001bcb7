//! A game written back as FF[4] in UTF-8, with every node and property that it had.
//!
//! What we read leniently, such as `SiZe[ 9 ]`, `B[R16]` or an unescaped `]`, is spelt as other programs expect it.

use encoding_rs::Encoding;
use stepladder_ladder::Board;

use super::parser;
use super::points::{self, letters};
use super::tree::{Key, Tree, Value};

/// A node as it will be written.
#[derive(Debug, Default)]
pub(super) struct NodeDraft {
    /// Each name with its values, which are escaped.
    properties: Vec<(String, Vec<String>)>,
    pub(super) children: Vec<usize>,
}

impl NodeDraft {
    /// The values of the property `name`, which is added if need be.
    pub(super) fn values(&mut self, name: &str) -> &mut Vec<String> {
        let found = self.properties.iter().position(|(written, _)| written == name);
        let index = found.unwrap_or(self.properties.len());
        self.properties.extend(found.is_none().then(|| (name.to_owned(), Vec::new())));
        &mut self.properties[index].1
    }

    /// How many properties have one of `names`, even if they have no value.
    pub(super) fn names(&self, names: &[&str]) -> usize {
        self.properties.iter().filter(|(name, _)| names.contains(&name.as_str())).count()
    }

    /// The values of all the properties that have one of `names`.
    pub(super) fn all(&self, names: &[&str]) -> impl Iterator<Item = &String> {
        self.properties
            .iter()
            .filter(|(name, _)| names.contains(&name.as_str()))
            .flat_map(|(_, values)| values)
    }
}

impl Tree {
    pub(crate) fn rewritten(&self) -> Option<String> {
        let tree = parser::parse_whole(&self.bytes)?;
        Some(write(&tree.drafts(&tree.empty_board().ok()?, self.encoding(), 0)))
    }

    /// A draft for each node, in order. The game is played on `board`, and its text is in `encoding`.
    ///
    /// The first `played` nodes were read as a game, which leaves out a value that names no point and says so. Their
    /// drafts lack it too. In any other node it is kept for its author to mend.
    pub(super) fn drafts(&self, board: &Board, encoding: &'static Encoding, played: usize) -> Vec<NodeDraft> {
        let mut drafts: Vec<NodeDraft> = self.nodes.iter().map(|_| NodeDraft::default()).collect();
        // A program must know these before it reads anything else.
        drafts[0].values("CA").push("UTF-8".to_owned());
        let (width, height) = (board.width(), board.height());
        drafts[0].values("SZ").push(if width == height {
            width.to_string()
        } else {
            format!("{width}:{height}")
        });
        for (index, node) in self.nodes.iter().enumerate() {
            node.parent.into_iter().for_each(|parent| drafts[parent as usize].children.push(index));
            for values in self.values_of(index as u32).chunk_by(|one, next| one.name == next.name) {
                // Only the first value of a move is played, even if that one can't be read.
                let most = if matches!(values[0].key, Key::Move(_)) { 1 } else { values.len() };
                let texts = values[..most].iter().filter_map(|value| {
                    self.respelt(value, board, encoding)
                        .unwrap_or_else(|_| (index >= played).then(|| self.as_written(value, encoding)))
                });
                let name = &self.bytes[values[0].name.start as usize..values[0].name.end as usize];
                let name = standard_name(name);
                // A variation that began with one of these would be read back as the start of another game.
                if index == 0 || !matches!(name.as_str(), "GM" | "FF") {
                    drafts[index].properties.push((name, texts.collect()));
                }
            }
        }
        drafts
    }

    /// `None` for a value that is stated in the root already or says nothing, and an error for one that names no point
    /// though it should.
    fn respelt(
        &self,
        value: &Value,
        board: &Board,
        encoding: &'static Encoding,
    ) -> Result<Option<String>, String> {
        let text = self.text(value);
        Ok(match value.key {
            Key::Charset | Key::Size => None,
            Key::Move(_) if points::is_nowhere(board, text) => Some(String::new()),
            Key::Move(_) => Some(letters(points::point(board, text)?)),
            Key::Setup(_) | Key::Mark | Key::Circle if points::is_nowhere(board, text) => None,
            Key::Setup(_) | Key::Mark | Key::Circle => {
                let [first, last] = points::corners(board, text)?.map(letters);
                Some(if first == last { first } else { format!("{first}:{last}") })
            }
            _ => Some(self.as_written(value, encoding)),
        })
    }

    fn as_written(&self, value: &Value, encoding: &'static Encoding) -> String {
        let bytes = &self.bytes[value.text.start as usize..value.text.end as usize];
        with_escapes_mended(&encoding.decode_without_bom_handling(bytes).0)
    }
}

/// `SiZe` and `sz` become `SZ`. A name may hold only letters, so anything else becomes an `X`.
fn standard_name(name: &[u8]) -> String {
    let has_capitals = name.iter().any(u8::is_ascii_uppercase);
    let kept = name.iter().filter(|byte| !has_capitals || !byte.is_ascii_lowercase());
    kept.map(|&byte| if byte.is_ascii_alphabetic() { byte.to_ascii_uppercase().into() } else { 'X' })
        .collect()
}

/// The value, with the backslash that its writer forgot before a `]` or a final backslash.
fn with_escapes_mended(value: &str) -> String {
    let (mut text, mut is_escaped) = (String::with_capacity(value.len()), false);
    for symbol in value.chars() {
        if symbol == ']' && !is_escaped {
            text.push('\\');
        }
        is_escaped = symbol == '\\' && !is_escaped;
        text.push(symbol);
    }
    text.extend(is_escaped.then_some('\\'));
    text
}

/// The tree from the first draft, a node to a line, with an explicit stack. `None` on it closes a variation.
pub(super) fn write(drafts: &[NodeDraft]) -> String {
    let (mut text, mut stack) = (String::new(), vec![None, Some((0, "(;"))]);
    while let Some(next) = stack.pop() {
        let Some((index, opening)) = next else {
            text.push(')');
            continue;
        };
        text += opening;
        let NodeDraft { properties, children } = &drafts[index];
        for (name, values) in properties.iter().filter(|(_, values)| !values.is_empty()) {
            text += name;
            text.extend(values.iter().flat_map(|value| ["[", value, "]"]));
        }
        match children[..] {
            [only] => stack.push(Some((only, "\n;"))),
            _ => stack.extend(children.iter().rev().flat_map(|&child| [None, Some((child, "\n(;"))])),
        }
    }
    text + "\n"
}
