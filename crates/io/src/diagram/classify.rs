//! What each line is.

use super::paste::unquoted;
use super::row::{Row, is_bar, is_space, leading_number};
use super::sensei::{self, Header};
use crate::notation::COLUMNS;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy)]
pub(super) enum LineKind<'a> {
    Blank,
    /// Prose, with how it would read as a row.
    Prose(Row<'a>),
    /// The first line of a Sensei's diagram, likewise.
    Header(Header<'a>, Row<'a>),
    Rule(Rule),
    Columns(Columns),
    Row(Row<'a>),
}

/// A horizontal line, which may be an edge.
#[derive(Clone, Copy, Default)]
pub(super) struct Rule {
    pub(super) line: usize,
    pub(super) length: usize,
    /// Whether corners or `$$` tell it from an underline or a Markdown rule.
    pub(super) is_certain: bool,
}

/// The coordinates above or below a diagram.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) line: usize,
    /// How many there are, if they leave none out.
    pub(super) count: Option<usize>,
    /// Whether they name the columns as we do.
    pub(super) are_ours: bool,
}

pub(super) fn classify<'a>(lines: &[&'a str]) -> Vec<LineKind<'a>> {
    let mut kinds = Vec::with_capacity(lines.len());
    let texts: Vec<&str> = lines.iter().map(|line| unquoted(line)).collect();
    for run in texts.chunk_by(|text, next| text.starts_with("$$") && next.starts_with("$$")) {
        match run[0] {
            text if text.starts_with("$$") => sensei::classify(run, &mut kinds),
            text => kinds.push(alone(text, lines[kinds.len()])),
        }
    }
    spread_rows(kinds.iter_mut());
    spread_rows(kinds.iter_mut().rev());
    for run in kinds.chunk_by_mut(|kind, next| matches!((kind, next), (LineKind::Row(_), LineKind::Row(_)))) {
        drop_heading(run.iter_mut());
        drop_heading(run.iter_mut().rev());
    }
    for index in 0..kinds.len() {
        if texts[index].contains(char::is_alphanumeric) && !lines[index].contains("```") {
            drop_underline(texts[index], &mut kinds[index..]);
        }
        // A box round a title is no frame of the board, unless it goes on round the rows.
        let is_boxed = |at| matches!(kinds.get(at), Some(LineKind::Prose(row)) if row.bars == [true; 2]);
        let is_box = is_boxed(index.wrapping_sub(1)) || is_boxed(index + 1);
        if let LineKind::Rule(rule) = &mut kinds[index] {
            rule.is_certain &= !is_box;
        }
    }
    kinds
}

/// Makes prose of the first of some rows if it is a title such as `W+3.5`, or an underline such as `____`: a word
/// of another shape than theirs, which begins with a symbol that they don't use.
fn drop_heading<'a: 'b, 'b>(run: impl Iterator<Item = &'b mut LineKind<'a>>) {
    let mut rows =
        run.filter_map(|kind| if let LineKind::Row(row) = *kind { Some((kind, row)) } else { None });
    let (Some((kind, first)), Some((_, second))) = (rows.next(), rows.next()) else { return };
    let initial = first.body.chars().next().unwrap_or_default();
    let is_heading = "BWbw_+".contains(initial) && first.is_one_word() && !first.body.contains("..");
    let mut others = rows.map(|(_, row)| row).chain([second]).flat_map(Row::symbols);
    if is_heading && !first.is_shaped_like(second) && others.all(|symbol| symbol != initial) {
        *kind = LineKind::Prose(first);
    }
}

/// Makes prose of dots directly under `title` if they underline it: the rows are written another way, or are a
/// square without them, or the dots have the title's length and not the rows'. A doubtful case is pointed out.
fn drop_underline(title: &str, kinds: &mut [LineKind<'_>]) {
    let [LineKind::Prose(_), LineKind::Row(dots), below @ ..] = kinds else { return };
    let is_dotted = dots.number.is_none() && dots.symbols().all(|symbol| symbol == '.' || symbol == '·');
    let below = below.iter_mut().skip_while(|kind| matches!(kind, LineKind::Blank));
    let mut rows = below.map_while(|kind| if let LineKind::Row(row) = kind { Some(row) } else { None });
    let (mut nothing, next, height) = (Row::default(), rows.next(), 1 + rows.count());
    let next = next.unwrap_or(&mut nothing);
    let fits_title = dots.width == title.chars().count() && dots.width != next.width;
    let is_apart = next.number.is_some() || next.width == height || fits_title;
    if is_dotted && (dots.is_one_word() != next.is_one_word() || dots.is_one_word() && is_apart) {
        next.doubt = Some("the dots above this row are read as an underline");
        kinds[1] = LineKind::Prose(Row::default());
    } else if is_dotted && (next.width == height || dots.is_one_word() && next.width != height + 1) {
        dots.doubt = Some("these dots are read as a row, not as an underline of the line above");
    }
}

/// Makes a row of each line that follows one and has its shape, or ends in a whole row, which must not be lost.
fn spread_rows<'a: 'b, 'b>(kinds: impl Iterator<Item = &'b mut LineKind<'a>>) {
    let mut last = None;
    for kind in kinds.filter(|kind| !matches!(kind, LineKind::Blank)) {
        if let (LineKind::Prose(row) | LineKind::Header(_, row), Some(last)) = (*kind, last)
            && (row.is_shaped_like(last) || row.ends_like(last))
        {
            *kind = LineKind::Row(row);
        }
        last = if let LineKind::Row(row) = *kind { Some(row) } else { None };
    }
}

fn alone<'a>(text: &'a str, quoted: &str) -> LineKind<'a> {
    let (row, is_starred) = (Row::plain(text), text.trim_matches(['*', ' ']).is_empty());
    match rule(text).map(LineKind::Rule).or_else(|| columns(text).map(LineKind::Columns)) {
        Some(kind) => kind,
        // A closing fence or tag ends a diagram as prose does.
        None if text.is_empty() && !quoted.contains(['`', '[', '<']) => LineKind::Blank,
        None if begins_with_size(text) || is_starred => LineKind::Prose(Row::default()),
        None if row.is_certain() => LineKind::Row(row),
        None => LineKind::Prose(row),
    }
}

/// As in `9x9` or `13 x 13`.
fn begins_with_size(text: &str) -> bool {
    let (width, rest) = leading_number(text);
    let mut rests = ["x", "X", "×", " x ", " X ", " × "].iter().filter_map(|times| rest.strip_prefix(times));
    width.is_some() && rests.any(|rest| leading_number(rest).0.is_some())
}

fn rule(text: &str) -> Option<Rule> {
    let is_dash = |symbol| matches!(symbol, '-' | '=' | '–' | '—' | '─' | '━' | '═');
    let is_corner = |symbol| is_bar(symbol) || "+┌┐└┘┏┓┗┛╔╗╚╝╭╮╰╯".contains(symbol);
    let is_rule = text.chars().all(|symbol| is_dash(symbol) || is_space(symbol) || is_corner(symbol));
    let is_certain = text.starts_with(is_corner) || text.ends_with(is_corner);
    (is_rule && text.contains(is_dash)).then(|| Rule { line: 0, length: text.chars().count(), is_certain })
}

pub(super) fn columns(text: &str) -> Option<Columns> {
    let words = || text.split(is_space).filter(|word| !word.is_empty());
    if let Ok(numbers) = words().map(str::parse).collect::<Result<Vec<u16>, _>>() {
        let is_full = numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
        let are_names = numbers.is_sorted_by(|this, next| this < next) || numbers.iter().all(|&n| n < 10);
        let (count, are_ours) = (is_full.then_some(numbers.len()), numbers.first() == Some(&0));
        return (numbers.len() > 1 && are_names).then_some(Columns { line: 0, count, are_ours });
    }
    let mut letters: String = words().flat_map(str::chars).take(ALPHABET.len() + 1).collect();
    letters.make_ascii_uppercase();
    let is_spelt_out = letters.len() > 2 || letters.len() == 2 && words().count() == 2;
    let (count, are_ours) = (Some(letters.len()), COLUMNS.starts_with(&letters));
    let are_names = is_spelt_out && (COLUMNS.contains(&letters) || ALPHABET.contains(&letters));
    are_names.then_some(Columns { line: 0, count, are_ours })
}
