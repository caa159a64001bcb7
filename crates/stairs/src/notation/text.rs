//! The lines, words and numbers of typed text.

use super::{Fault, Notes, ParseError, Parsed};

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
pub(super) const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Reads a whole number, or says what is wrong with it.
pub(super) fn number(word: &str) -> Result<u128, Fault> {
    if let Ok(plain) = word.parse() {
        return Ok(plain);
    }
    // Spreadsheets write 8.0, and a sentence ends in a full stop. But 8.000 may mean thousands.
    let number = [".", ".0", ".00"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
    let negative = number.strip_prefix(MINUS_SIGNS);
    let digits = negative.or_else(|| number.strip_prefix('+')).unwrap_or(number);
    let label = digits
        .chars()
        .try_fold(0u128, |label, c| Some(label.saturating_mul(10).saturating_add(digit(c)?.into())));
    let label = label.filter(|_| !digits.is_empty()).ok_or_else(|| Fault::NotANumber(excerpt(word)))?;
    if negative.is_some() { Err(Fault::Negative(excerpt(word))) } else { Ok(label) }
}

fn digit(c: char) -> Option<u32> {
    if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c| digit(c).is_some())
}

/// Commas are not among these, because they need a second look.
pub(super) fn is_separator(c: char) -> bool {
    !c.is_ascii_digit()
        && (c.is_whitespace() || ";|{}[]()\"“”，、；｛｝（）\u{feff}\u{200b}\u{1a}".contains(c))
}

/// The lines that hold anything, without their comments or a Markdown fence.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split('\n').flat_map(|line| line.split('\r')).map(without_comment);
    lines.filter(|line| line.contains(|c| !is_separator(c) && c != ',') && !line.starts_with("```"))
}

/// The stretches of a line between separators.
fn runs(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).map(|run| run.trim_matches([',', '\''])).filter(|run| !run.is_empty())
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    runs(line).flat_map(|run| run.split(',')).filter(|word| !is_among(&["", "and"], word))
}

/// What precedes `part`, which must be a slice of `text`.
pub(super) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr() as usize - text.as_ptr() as usize]
}

/// What follows `part`, which must be a slice of `text`.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

/// A `#` that touches a word, as in `#5` or a spreadsheet's `#REF!`, must not hide a missing step.
pub(super) fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((steps, comment)) if comment.chars().next().is_none_or(char::is_whitespace) => steps,
        _ => line,
    }
}

pub(super) fn is_among(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Refuses a run like `1,500` that may well be one number. It is taken for a list only if nothing speaks
/// against that, or if another run shows that commas part the steps. `part` must be a slice of `text`.
pub(super) fn check_commas(text: &str, part: &str) -> Parsed<()> {
    let is_grouped = |run: &str| {
        let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        run.split_once(',').is_some_and(|(first, rest)| {
            let first_fits = first.len() <= 3 && digits(first) && !first.starts_with('0');
            first_fits && rest.split(',').all(|group| group.len() == 3 && digits(group))
        })
    };
    let runs = || lines(part).flat_map(runs).filter(|run| has_digit(run));
    let suspects = || runs().filter(|run| is_grouped(run));
    if !part.contains(',') || suspects().next().is_none() {
        return Ok(());
    }
    let is_doubtful = runs().nth(1).is_some() && runs().all(|run| is_grouped(run) || !run.contains(','));
    let ambiguous = suspects().find(|run| is_doubtful || run.contains(",0"));
    ambiguous.map_or(Ok(()), |run| Err(ParseError::at(text, run, Fault::Ambiguous(excerpt(run)))))
}

/// Adds a note that names `parts`. Of a great many it names both ends, where titles and totals stand.
pub(super) fn note<'a>(notes: &mut Notes, what: &str, parts: impl IntoIterator<Item = &'a str>) {
    let mut parts = parts.into_iter();
    let quote = |part: &str| format!("{:?}", excerpt(part.trim()));
    let mut named: Vec<String> = parts.by_ref().take(20).map(quote).collect();
    named.extend(parts.last().map(|last| format!("and so on to {}", quote(last))));
    notes.extend((!named.is_empty()).then(|| format!("{what} {}", named.join(", "))));
}

pub(super) fn excerpt(word: &str) -> String {
    word.char_indices().nth(40).map_or_else(|| word.to_owned(), |(cut, _)| format!("{}...", &word[..cut]))
}
