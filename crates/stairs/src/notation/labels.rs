//! Numbers that each have a label, on lines such as `1: 4` or in the rows of a table.

use super::Notation;
use super::text::{before, has_digit, is_separator, lines, number, words};

/// What may end a label.
const MARKS: [&str; 9] = ["->", "=>", "→", ":", "=", ".", ")", "]", ",]"];

/// A number and its label, both slices of the text.
pub(super) struct Labelled<'a> {
    pub(super) label: &'a str,
    pub(super) number: &'a str,
}

/// The lines of `body` as rows, if each is a label and a number, and whether a mark ends every label.
pub(super) fn rows(body: &str) -> Option<(Vec<Labelled<'_>>, bool)> {
    let (mut rows, mut is_marked) = (Vec::new(), true);
    for line in lines(body).take(Notation::MAX_PEOPLE + 1) {
        let marked = after_label(line, words(line).find(|word| has_digit(word))?);
        let number = words(marked.unwrap_or(line)).last()?;
        let is_padding = |c| is_separator(c) || ",-=>→:.".contains(c);
        let label = before(line, number).trim_start_matches(is_separator).trim_end_matches(is_padding);
        label_number(label)?;
        is_marked &= marked.is_some();
        rows.push(Labelled { label, number });
    }
    // One line is a list, such as `1 9` or `(1) 9`, unless its label is plain to see.
    (rows.len() > 1 || rows.len() == 1 && is_marked && !body.contains('(')).then_some((rows, is_marked))
}

/// What follows `word` of `line` and its mark, if it is a number that labels another. In `[4. 6.]` neither does.
pub(super) fn after_label<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let start = &line[before(line, word).len()..];
    let tail = start.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    let rest = MARKS.iter().find_map(|mark| tail.trim_start().strip_prefix(mark))?;
    let is_decimal =
        tail.starts_with('.') && (rest == rest.trim_start() || words(rest).next()?.ends_with('.'));
    (rest.trim_start().starts_with(char::is_numeric) && !is_decimal).then_some(rest)
}

/// The number in a label such as `3` or `stair 3`.
pub(super) fn label_number(label: &str) -> Option<u128> {
    number(label.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ')).ok()
}

/// Whether the labels only count the rows, from 0 or 1. Other numbers may be what was meant to be read.
pub(super) fn are_counted(rows: &[Labelled]) -> bool {
    (0..2).any(|first| rows.iter().zip(first..).all(|(row, count)| label_number(row.label) == Some(count)))
}
