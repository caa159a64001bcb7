//! What one line of text is, taken on its own.

use super::row::{Row, is_bar, is_space};
use super::sensei::{self, Header};
use crate::notation::COLUMNS;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) enum Kind<'a> {
    Blank,
    Prose,
    Header(Header<'a>),
    Rule(Rule),
    Columns(Columns),
    Row(Row),
}

/// A horizontal line, which may be an edge.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) length: usize,
    /// Whether corners or `$$` tell it from an underline or a Markdown rule.
    pub(super) is_certain: bool,
}

/// The coordinates above or below a diagram.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// How many there are, if they leave none out.
    pub(super) count: Option<usize>,
    /// Whether they name the columns as we do.
    pub(super) are_ours: bool,
}

/// `text` without the quoting that mail, Markdown and forums put round a diagram.
pub(super) fn unquoted(mut text: &str) -> &str {
    text = text.trim_start_matches(|symbol| is_space(symbol) || symbol == '>' || symbol == '`');
    text = text.trim_end_matches(|symbol| is_space(symbol) || symbol == '`');
    for tag in ["[go]", "[code]", "<pre>", "<code>"] {
        if text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)) {
            text = text[tag.len()..].trim_start_matches(is_space);
        }
    }
    for tag in ["[/go]", "[/code]", "</pre>", "</code>", "<br>"] {
        let at = text.len().saturating_sub(tag.len());
        if text.get(at..).is_some_and(|end| end.eq_ignore_ascii_case(tag)) {
            text = text[..at].trim_end_matches(is_space);
        }
    }
    text
}

pub(super) fn classify(line: &str) -> Kind<'_> {
    let text = unquoted(line);
    if let Some(rest) = text.strip_prefix("$$") {
        return sensei::classify(rest);
    }
    if text.is_empty() {
        // A closing fence or tag ends a diagram as prose does.
        return if line.contains(['`', '[', '<']) { Kind::Prose } else { Kind::Blank };
    }
    if let Some(rule) = rule(text) {
        return Kind::Rule(rule);
    }
    match Row::plain(text) {
        Ok(row) => Kind::Row(row),
        Err(_) => columns(text).map_or(Kind::Prose, Kind::Columns),
    }
}

pub(super) fn rule(text: &str) -> Option<Rule> {
    let is_dash = |symbol| matches!(symbol, '-' | '=' | '–' | '—' | '─' | '━' | '═');
    let is_corner = |symbol| is_bar(symbol) || "+┌┐└┘┏┓┗┛╔╗╚╝╭╮╰╯".contains(symbol);
    let is_rule = text.chars().all(|symbol| is_dash(symbol) || is_space(symbol) || is_corner(symbol));
    (is_rule && text.contains(is_dash))
        .then(|| Rule { length: text.chars().count(), is_certain: text.contains(is_corner) })
}

fn columns(text: &str) -> Option<Columns> {
    let words = || text.split(is_space).filter(|word| !word.is_empty());
    if let Ok(numbers) = words().map(str::parse).collect::<Result<Vec<u16>, _>>() {
        let step_is = |test: fn(u16, u16) -> bool| numbers.windows(2).all(|pair| test(pair[0], pair[1]));
        let is_full = step_is(|this, next| next.checked_sub(this) == Some(1));
        let is_header =
            numbers.len() > 1 && (step_is(|this, next| this < next) || numbers.iter().all(|&n| n < 10));
        return is_header
            .then(|| Columns { count: is_full.then_some(numbers.len()), are_ours: numbers[0] == 0 });
    }
    if text.len() > 8 * ALPHABET.len() {
        return None;
    }
    let letters = words().collect::<String>().to_ascii_uppercase();
    let is_spelt_out = letters.len() > 2 || letters.len() == 2 && words().count() == 2;
    (is_spelt_out && (COLUMNS.contains(&letters) || ALPHABET.contains(&letters)))
        .then(|| Columns { count: Some(letters.len()), are_ours: COLUMNS.starts_with(&letters) })
}
