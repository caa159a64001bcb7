//! Plain text laid out for an 80-column terminal.

const WIDTH: usize = 80;

/// Paragraphs and tables with blank lines between them.
#[derive(Default)]
pub(super) struct Page(String);

impl Page {
    pub(super) fn paragraph(&mut self, text: &str) {
        self.begin_block();
        self.flow("", text);
    }

    /// Adds `text` after `label`, wrapped so that its later lines clear the label.
    pub(super) fn flow(&mut self, label: &str, text: &str) {
        self.flow_words(label, text.split_whitespace());
    }

    /// As [`Page::flow`], for text too long to be held twice.
    pub(super) fn flow_words(&mut self, label: &str, words: impl Iterator<Item = impl AsRef<str>>) {
        self.0.push_str(label);
        let mut column = label.len();
        for word in words {
            let word = word.as_ref();
            let width = word.chars().count();
            if column > label.len() && column + 1 + width > WIDTH {
                self.0.push('\n');
                self.0.extend(std::iter::repeat_n(' ', label.len()));
                column = label.len();
            } else if column > label.len() {
                self.0.push(' ');
                column += 1;
            }
            self.0.push_str(word);
            column += width;
        }
        self.0.push('\n');
    }

    /// Adds ASCII `rows` under `headings`. A heading that starts with `>` aligns its column to the right.
    pub(super) fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        self.begin_block();
        self.0 += &crate::text::table("  ", headings, rows);
    }

    /// As [`Page::table`], for any number of columns.
    pub(super) fn grid(&mut self, headings: &[String], rows: Vec<Vec<String>>) {
        self.begin_block();
        self.0 += &crate::text::grid("  ", &headings.iter().map(String::as_str).collect::<Vec<_>>(), rows);
    }

    pub(super) fn heading(&mut self, title: &str) {
        self.begin_block();
        self.0 += &format!("{title}\n{}\n", "-".repeat(title.chars().count()));
    }

    pub(super) fn begin_block(&mut self) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
    }

    pub(super) fn finish(self) -> String {
        self.0
    }
}

pub(super) fn joined<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        write!(text, "{}{item}", if index == 0 { "" } else { separator }).expect("a string takes any text");
    }
    text
}

/// A number with its noun: `1 move`, `2 moves`.
pub(super) fn counted(number: impl Into<u128>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}
