//! The rule for which numbers of a text are read: a table's named column, or else the number after each
//! line's label, or else all of them. Text that may be meant in two of these ways is refused.

use super::labels::{self, Labelled};
use super::text::{DELIMITERS, after, check_commas, has_digit, is_among, lines, note, number, words};
use super::{Fault, Notes, ParseError, Parsed, table};

/// What steps may be called.
pub(super) const STEPS: &[&str] = &["step", "steps", "stair", "stairs", "position", "positions"];
/// What heaps may be called.
pub(super) const HEAPS: &[&str] =
    &["heap", "heaps", "pile", "piles", "coins", "balls", "stones", "count", "size"];

/// Where the numbers stand in a text: in a plain `list`, or else in `rows`.
pub(super) struct Numbers<'a> {
    pub(super) list: &'a str,
    pub(super) rows: Vec<Labelled<'a>>,
    /// Whether the rows are heaps, and their labels are their stairs.
    pub(super) names_stairs: bool,
}

impl<'a> Numbers<'a> {
    pub(super) fn numbers(&self) -> impl Iterator<Item = &'a str> {
        items(self.list).chain(self.rows.iter().map(|row| row.number))
    }
}

/// Finds the numbers that go by one of `names`, which are [`STEPS`] or [`HEAPS`].
pub(super) fn find<'a>(text: &'a str, names: &[&str], notes: &mut Notes) -> Parsed<Numbers<'a>> {
    if let Some(table) = table::read(text, names, notes)? {
        return Ok(table);
    }
    let (title, list) = split_off_title(text, notes);
    let refusal = Err(ParseError::at(text, lines(list).next().unwrap_or(list), unclear(names)));
    check_commas(text, list)?;
    if let Some((rows, is_marked)) = labels::rows(list) {
        note(notes, "read the numbers after the labels", rows.iter().map(|row| row.label));
        let (names_stairs, first) = (names == HEAPS, words(title).next().unwrap_or_default());
        // With no mark, only a count or the headings `stair coins` show that the first column holds labels.
        let may_count = is_marked || (rows.len() > 2 || !title.is_empty()) && !is_among(names, first);
        let is_headed = is_among(STEPS, first) && words(title).any(|word| is_among(HEAPS, word));
        let is_clear = may_count && labels::are_counted(&rows) || names_stairs && (is_marked || is_headed);
        return if is_clear { Ok(Numbers { list: "", rows, names_stairs }) } else { refusal };
    }
    check_unlabelled(text, list)?;
    let wide = || lines(list).filter(|line| has_digit(line) && words(line).nth(1).is_some());
    if wide().nth(1).is_some() {
        // A list that is only wrapped has more than two columns, with no headings and none that counts.
        let has_width = |width| wide().all(|line| words(line).count() == width);
        let column = |at| wide().map(move |line| words(line).nth(at).and_then(|word| number(word).ok()));
        let counts = |at| column(at).is_sorted_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a.abs_diff(b) == 1));
        if has_width(2) || has_width(words(title).count()) || counts(0) || counts(1) {
            return refusal;
        }
        notes.push("read the numbers of all the lines as one list".to_owned());
    }
    // A column of stairs holds no heaps, and a column of coins no steps.
    let other_names = if names == HEAPS { STEPS } else { HEAPS };
    let is_other = lines(list).flat_map(words).take(1).any(|word| is_among(other_names, word));
    let layout = Numbers { list, rows: Vec::new(), names_stairs: false };
    if is_other || heads_columns(title, list) { refusal } else { Ok(layout) }
}

/// The fault of columns among which those `names` can't be found.
pub(super) fn unclear(names: &[&str]) -> Fault {
    if names == HEAPS { Fault::HeapColumns } else { Fault::Columns }
}

/// The words of a list, after a name such as `steps:` or the `A` of `A{2,6}`. Any other may be a mistyped step.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    lines(list).flat_map(words).skip_while(move |word| {
        let name = word.trim_end_matches([':', '=']);
        let opens_a_set = after(list, word).trim_start_matches([' ', '=']).starts_with(['{', '[', '(']);
        [STEPS, HEAPS, &["", "people"]].iter().any(|names| is_among(names, name))
            || opens_a_set && name.chars().all(char::is_alphabetic)
    })
}

/// Parts the opening lines that have no digit, or else a printed index, from the rest. It gives the last line
/// that has a word. A lone word is left in, since it may be a mistyped step, and so is a line that opens a list.
pub(super) fn split_off_title<'a>(text: &'a str, notes: &mut Notes) -> (&'a str, &'a str) {
    let is_phrase = |line: &str| words(line).nth(1).is_some() || line.contains([':', '-', '=', ',', ';']);
    let is_title = |line: &&str| !has_digit(line) && is_phrase(line) && !line.contains(['{', '[']);
    let titles = || lines(if has_digit(text) { text } else { "" }).take_while(is_title);
    let rest = titles().last().map(|last| after(text, last).trim_start_matches(|c| c != '\n' && c != '\r'));
    let mut body = rest.unwrap_or(text);
    note(notes, "left out the heading", titles());
    // R prints `[1] 4 6`, and a notebook `Out[7]: [4, 6]`.
    if let Some((index, rest)) = body.trim().split_once(' ')
        && (index.starts_with("Out[") || index == "[1]" && !rest.contains('['))
    {
        note(notes, "left out the index", [index]);
        body = rest;
    }
    (titles().filter(|line| line.contains(char::is_alphabetic)).last().unwrap_or_default(), body)
}

/// Whether `title` parts several headings as the first line of `body` parts its cells.
pub(super) fn heads_columns(title: &str, body: &str) -> bool {
    let parts_headings = |c| title.split(c).filter(|cell| !cell.trim().is_empty()).nth(1).is_some();
    lines(body).take(1).any(|row| DELIMITERS.into_iter().any(|c| parts_headings(c) && row.contains(c)))
}

/// Refuses a list with a label in it. After an opening bracket it takes two, for `(1) 9` is two steps.
pub(super) fn check_unlabelled(text: &str, list: &str) -> Parsed<()> {
    let marked =
        lines(list).filter(|line| line.bytes().any(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b',')));
    let mut labels = marked.flat_map(words).filter(|word| labels::after_label(list, word).is_some());
    let label = labels.nth(list.trim_start().starts_with('(').into());
    label.map_or(Ok(()), |label| Err(ParseError::at(text, label, Fault::Label)))
}
