//! Text to lines, without what terminals, forums, mail and spreadsheets put round a diagram.

use std::borrow::Cow;
use std::collections::HashSet;

use super::row::{is_space, leading_number};
use crate::{Fault, ReadError};

const MAX_LINES: usize = 1_000_000;

/// The lines of `text`, whichever way they end, with a spreadsheet's cells written out as points.
pub(super) fn lines(text: &str) -> Result<Vec<Cow<'_, str>>, ReadError> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{2028}']));
    let mut lines: Vec<Cow<'_, str>> = lines.take(MAX_LINES + 1).map(without_colour).collect();
    if lines.len() > MAX_LINES {
        return Err(Fault::PastLimit { limit: MAX_LINES, of: "lines in a file of diagrams" }.into());
    }
    for separator in ['\t', ',', ';'] {
        let is_cell = |cell: &str| leading_number(content(cell)).1.chars().nth(1).is_none();
        let is_cells = |line: &str| line.contains(separator) && line.split(separator).all(is_cell);
        let runs = lines.chunk_by_mut(|line, next| is_cells(line) && is_cells(next));
        runs.filter(|run| run.len() > 1).for_each(|sheet| spell_out(sheet, separator));
    }
    super::printed::make_plain(&mut lines)?;
    Ok(lines)
}

fn without_colour(line: &str) -> Cow<'_, str> {
    let Some((plain, coloured)) = line.split_once("\x1b[") else { return line.into() };
    let is_code = |symbol: char| symbol.is_ascii_digit() || symbol == ';';
    let texts = coloured.split("\x1b[").map(|s| s.trim_start_matches(is_code).strip_prefix('m').unwrap_or(s));
    [plain].into_iter().chain(texts).collect::<String>().into()
}

fn content(cell: &str) -> &str {
    cell.trim_matches(|symbol| is_space(symbol) || symbol == '"')
}

/// A blank cell is an empty point. But where the sheet has dots for those, blank rows and columns are margins.
fn spell_out(sheet: &mut [Cow<'_, str>], separator: char) {
    let (mut filled_columns, mut has_dots) = (HashSet::new(), false);
    for (column, cell) in sheet.iter().flat_map(|line| line.split(separator).map(content).enumerate()) {
        filled_columns.extend((!cell.is_empty()).then_some(column));
        has_dots |= [".", "·"].contains(&cell);
    }
    for line in sheet {
        let cells: Vec<&str> = line.split(separator).map(content).collect();
        let is_heading = super::classify::columns(&cells.join(" ")).is_some();
        let is_blank = cells.concat().is_empty();
        let is_margin = |column| has_dots && (!filled_columns.contains(&column) || is_blank);
        let blank = |column| if is_heading || is_margin(column) { " " } else { "." };
        let spelt = (0..).zip(&cells).map(|(at, &cell)| if cell.is_empty() { blank(at) } else { cell });
        *line = spelt.map(|cell| format!("{cell:>2} ")).collect::<String>().into();
    }
}

/// `line` without quoting and fences, and without whatever lies outside a forum's or a page's tags.
pub(super) fn unquoted(mut line: &str) -> &str {
    if line.contains(['[', '<']) {
        let lower = line.to_ascii_lowercase();
        let opening = ["[go]", "[code]", "<pre>", "<code>"];
        let start = opening.iter().filter_map(|tag| Some(lower.find(tag)? + tag.len())).max().unwrap_or(0);
        let closing = ["[/go]", "[/code]", "</pre>", "</code>", "<br"];
        let length = closing.iter().filter_map(|tag| lower[start..].find(tag)).min();
        line = &line[start..length.map_or(line.len(), |length| start + length)];
    }
    line.trim_start_matches(|symbol| is_space(symbol) || symbol == '>' || symbol == '`')
        .trim_end_matches(|symbol| is_space(symbol) || symbol == '`')
}
