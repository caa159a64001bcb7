//! One game's bytes to a [`Tree`], with an explicit stack.

use std::ops::Range;

use super::scan::{self, End};
use super::tree::{Key, SgfNode, Tree, Value};
use crate::Fault;
use crate::error::excerpt;

/// The most nodes, and so the most moves and the deepest nesting, in one game.
const MAX_NODES: usize = 2_000_000;
/// The most values that we keep of one game.
const MAX_VALUES: usize = 4_000_000;

/// What was made of the game at the start of some bytes.
pub(super) struct ParsedGame {
    /// The tree, as yet without its bytes; or its first fault, and the offset of that.
    pub(super) tree: Result<Tree, (usize, Fault)>,
    /// What was passed over or missing, each with its offset.
    pub(super) doubts: Vec<(usize, String)>,
    /// The offset from which to look for the next game.
    pub(super) end: usize,
    /// Whether more bytes might have changed the outcome.
    pub(super) wants_more: bool,
}

/// Parses the game that `bytes` begin with. It reads on past a fault, to find where the game ends.
pub(super) fn parse(bytes: &[u8]) -> ParsedGame {
    run(Parser { bytes, ..Parser::default() })
}

/// The game that `bytes` begin with, with a copy of them and with every property.
pub(super) fn parse_whole(bytes: &[u8]) -> Option<Tree> {
    let tree = run(Parser { bytes, keeps_all: true, ..Parser::default() }).tree.ok()?;
    Some(Tree { bytes: bytes.into(), ..tree })
}

fn run(mut parser: Parser<'_>) -> ParsedGame {
    let bytes = parser.bytes;
    let outcome = parser.game();
    let Parser { at, tree, mut fault, first_stray, strays, first_backslash, ran_out, .. } = parser;
    let mut doubts = Vec::from_iter(first_stray.map(|run| {
        let more = if strays > 1 { ", as is more such text after it" } else { "" };
        (run.start, format!("{:?} is not an SGF property, and is passed over{more}", excerpt(&bytes[run])))
    }));
    let backslash = "this value ends in a backslash, which is read as text and not as an escape";
    doubts.extend(first_backslash.map(|at| (at, backslash.to_owned())));
    let has_stones = || tree.values.iter().any(|value| matches!(value.key, Key::Move(_) | Key::Setup(_)));
    match outcome {
        Ok(()) => {}
        Err(Fault::Unclosed(bracket)) if has_stones() => doubts.push((
            0,
            format!("the game that begins here has no closing {bracket:?}, so it may be cut short"),
        )),
        Err(cause) => _ = fault.get_or_insert((0, cause)),
    }
    ParsedGame {
        tree: fault.map_or(Ok(tree), Err),
        doubts,
        end: at,
        wants_more: ran_out || at + scan::LOOKAHEAD > bytes.len(),
    }
}

#[derive(Default)]
struct Parser<'a> {
    bytes: &'a [u8],
    keeps_all: bool,
    at: usize,
    tree: Tree,
    /// The node that each open variation branches from.
    branches: Vec<Option<u32>>,
    /// The parent of the next node.
    current: Option<u32>,
    /// Whether a property belongs to `current`, or needs a node of its own.
    in_node: bool,
    fault: Option<(usize, Fault)>,
    /// The first run of text outside any property, and how many there are.
    first_stray: Option<Range<usize>>,
    strays: usize,
    /// Where the first value ends that has a backslash too many or too few.
    first_backslash: Option<usize>,
    ran_out: bool,
}

impl Parser<'_> {
    fn game(&mut self) -> Result<(), Fault> {
        loop {
            self.at = scan::skip_space(self.bytes, self.at);
            let rest = &self.bytes[self.at..];
            match rest.first() {
                None => return Err(Fault::Unclosed(')')),
                Some(b'(') if !self.tree.nodes.is_empty() && scan::begins_root(rest) => {
                    return Err(Fault::Unclosed(')'));
                }
                Some(b'(') => {
                    within(self.branches.len(), MAX_NODES, "levels of nesting")?;
                    self.branches.push(self.current);
                    self.in_node = false;
                }
                Some(b')') => {
                    self.current = self.branches.pop().flatten();
                    self.in_node = false;
                    if self.branches.is_empty() {
                        self.at += 1;
                        return if self.tree.nodes.is_empty() { self.node() } else { Ok(()) };
                    }
                }
                Some(b';') => self.node()?,
                Some(_) => {
                    match scan::property_name(rest) {
                        Some(name) => self.property(self.at..self.at + name.len())?,
                        None => self.stray(),
                    }
                    continue;
                }
            }
            self.at += 1;
        }
    }

    fn node(&mut self) -> Result<(), Fault> {
        let nodes = &mut self.tree.nodes;
        within(nodes.len(), MAX_NODES, "nodes in a game")?;
        nodes.push(SgfNode { parent: self.current, first_value: self.tree.values.len() as u32 });
        self.current = Some(nodes.len() as u32 - 1);
        self.in_node = true;
        Ok(())
    }

    fn property(&mut self, name: Range<usize>) -> Result<(), Fault> {
        if !self.in_node {
            self.node()?;
        }
        let key = Key::named(&self.bytes[name.clone()]);
        self.at = scan::skip_space(self.bytes, name.end);
        while self.bytes.get(self.at) == Some(&b'[') {
            let text = self.value(key.is_none_or(Key::is_text))?;
            if let Some(key) = key.or(self.keeps_all.then_some(Key::Other)) {
                within(self.tree.values.len(), MAX_VALUES, "property values in a game")?;
                let narrow = |range: &Range<usize>| range.start as u32..range.end as u32;
                self.tree.values.push(Value { key, name: narrow(&name), text: narrow(&text) });
            }
            self.at = scan::skip_space(self.bytes, self.at);
        }
        Ok(())
    }

    /// Moves past the value whose `[` is next, and gives its range.
    fn value(&mut self, is_text: bool) -> Result<Range<usize>, Fault> {
        let start = self.at + 1;
        let rest = &self.bytes[start..];
        let end = if is_text {
            // Once a search has run to the end, every later one might, which would take quadratic time.
            let reach = if self.ran_out { rest.len().min(scan::LOOKAHEAD) } else { rest.len() };
            scan::end_of_text(&rest[..reach], self.branches.len())
        } else {
            match (0..rest.len()).find(|&at| rest[at] == b']' || scan::begins_root(&rest[at..])) {
                Some(at) if rest[at] == b']' => End::Bracket(at),
                found => found.map_or(End::Never, End::NextGame),
            }
        };
        match end {
            End::Bracket(length) => self.at = start + length + 1,
            End::AfterBackslash(length) => {
                self.at = start + length + 1;
                self.first_backslash.get_or_insert(self.at);
            }
            End::FirstBracket(length) => (self.at, self.ran_out) = (start + length + 1, true),
            End::NextGame(length) => {
                self.at = start + length;
                return Err(Fault::Unclosed(']'));
            }
            End::Never => {
                self.at = self.bytes.len();
                return Err(Fault::Unclosed(']'));
            }
        }
        Ok(start..self.at - 1)
    }

    /// Moves past text that is no property. With a bracket in it, it is what is left of one, whose stones are lost.
    fn stray(&mut self) {
        let start = self.at;
        while let rest @ [byte, ..] = &self.bytes[self.at..]
            && !b";()".contains(byte)
            && scan::property_name(rest).is_none()
        {
            self.at = scan::skip_space(self.bytes, self.at + 1);
        }
        let text = &self.bytes[start..self.at];
        if text.iter().any(|byte| b"[]".contains(byte)) {
            self.fault.get_or_insert_with(|| (start, Fault::StrayText(excerpt(text))));
        }
        self.first_stray.get_or_insert(start..self.at);
        self.strays += 1;
    }
}

fn within(count: usize, limit: usize, of: &'static str) -> Result<(), Fault> {
    if count < limit { Ok(()) } else { Err(Fault::PastLimit { limit, of }) }
}
