//! Sentences broken between words to fit the terminal, which would otherwise break them anywhere.

use std::io::{self, Write};

use console::{Term, measure_text_width, strip_ansi_codes};

/// With less room than this, a sentence is better left to the terminal.
const LEAST_ROOM: usize = 20;

/// Standard output for text that people read. Unless it is a terminal, everything passes through unchanged.
pub(crate) struct Wrapped<W> {
    out: W,
    width: Option<usize>,
    /// What has come since the last line end or flush.
    line: Vec<u8>,
}

impl<W: Write> Wrapped<W> {
    pub(crate) fn new(out: W) -> Self {
        let terminal = Some(Term::stdout()).filter(Term::is_term);
        let width = terminal.and_then(|terminal| terminal.size_checked()).map(|(_, columns)| columns.into());
        Self { out, width, line: Vec::new() }
    }
}

impl<W: Write> Write for Wrapped<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(width) = self.width else { return self.out.write(bytes) };
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part);
            if self.line.pop_if(|last| *last == b'\n').is_some() {
                writeln!(self.out, "{}", fitted(&String::from_utf8_lossy(&self.line), width))?;
                self.line.clear();
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&std::mem::take(&mut self.line))?;
        self.out.flush()
    }
}

/// Wraps the last column of a line under itself, if it holds words. A row of a board has none.
fn fitted(line: &str, width: usize) -> String {
    let (before, sentence) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
    let indent = measure_text_width(before);
    if indent + LEAST_ROOM > width || !strip_ansi_codes(sentence).contains(char::is_lowercase) {
        return line.to_owned();
    }
    let (mut text, mut column) = (before.to_owned(), indent);
    for word in sentence.split_inclusive(' ') {
        if column > indent && column + measure_text_width(word.trim_end_matches(' ')) > width {
            text.truncate(text.trim_end_matches(' ').len());
            text += &format!("\n{:indent$}", "");
            column = indent;
        }
        text += word;
        column += measure_text_width(word);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, width: usize) -> String {
        let mut wrapped = Wrapped { out: Vec::new(), width: Some(width), line: Vec::new() };
        text.bytes().for_each(|byte| wrapped.write_all(&[byte]).unwrap());
        wrapped.flush().unwrap();
        String::from_utf8(wrapped.out).unwrap()
    }

    #[test]
    fn sentences_break_between_words_and_stay_in_their_column() {
        assert_eq!(shown("The ladder works for Black.\n", 20), "The ladder works for\nBlack.\n");
        assert_eq!(shown(" 8  White ran on in a ladder.\n", 24), " 8  White ran on in a\n    ladder.\n");
    }

    #[test]
    fn boards_prompts_and_lines_that_fit_are_left_alone() {
        let row = format!("19 |{} |\n", " \u{1b}[2m.\u{1b}[0m".repeat(19));
        for text in [&row, "\u{1b}[1mThe ladder is misère\u{1b}[0m\n\n", "your move> "] {
            assert_eq!(shown(text, 20), text);
        }
    }
}
