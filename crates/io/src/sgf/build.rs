//! A game from another format as a [`Tree`], bytes and all, so that whatever works on SGF works on it.

use stepladder_ladder::{Action, Colour};

use super::points::letters;
use super::tree::{Key, SgfNode, Tree, Value};

impl Tree {
    /// The game with the root properties `facts`, and then `actions`.
    pub(crate) fn of_game(facts: &[(&str, String)], actions: &[Action]) -> Self {
        let mut tree = Self { bytes: b"(".to_vec(), first_line: 1, is_utf8: true, ..Self::default() };
        tree.add_node();
        for (name, text) in [("GM", "1"), ("FF", "4"), ("CA", "UTF-8")] {
            tree.add_property(name, [text]);
        }
        for (name, text) in facts {
            tree.add_property(name, [escaped(text)]);
        }
        let is_set_up = |action: &Action| matches!(action, Action::Set(..));
        for (index, run) in actions.chunk_by(|one, next| is_set_up(one) && is_set_up(next)).enumerate() {
            if index > 0 || !is_set_up(&run[0]) {
                tree.add_node();
            }
            match run[0] {
                Action::Play(colour, point) => tree.add_property(mover(colour), [letters(point)]),
                Action::Pass(colour) => tree.add_property(mover(colour), [""]),
                Action::Set(..) => tree.add_set_up(run),
            }
        }
        tree.bytes.extend(b")\n");
        tree
    }

    fn add_node(&mut self) {
        let parent = (self.nodes.len() as u32).checked_sub(1);
        self.nodes.push(SgfNode { parent, first_value: self.values.len() as u32 });
        self.bytes.push(b';');
    }

    fn add_set_up(&mut self, actions: &[Action]) {
        for (name, wanted) in [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)] {
            let points = actions.iter().filter_map(|action| match *action {
                Action::Set(point, stone) if stone == wanted => Some(letters(point)),
                _ => None,
            });
            self.add_property(name, points);
        }
    }

    /// Adds nothing if there are no `texts`, which are escaped already.
    fn add_property(&mut self, name: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        let (key, mut written) = (Key::named(name.as_bytes()), None);
        for text in texts {
            let name = written.get_or_insert_with(|| self.append(name)).clone();
            self.append("[");
            let text = self.append(text.as_ref());
            self.append("]");
            self.values.extend(key.map(|key| Value { key, name, text }));
        }
    }

    fn append(&mut self, text: &str) -> std::ops::Range<u32> {
        let start = self.bytes.len() as u32;
        self.bytes.extend(text.as_bytes());
        start..self.bytes.len() as u32
    }
}

pub(super) fn mover(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}
