//! Reading the column of a table that its header names.

use csv::{ReaderBuilder, StringRecord};

use super::labels::{Labelled, are_counted, label_number};
use super::layout::{HEAPS, Numbers, STEPS, unclear};
use super::text::{DELIMITERS, LINE_ENDS, before, has_digit, is_among, lines, note, number, without_comment};
use super::{Fault, Notation, Notes, ParseError, Parsed};

/// The header is looked for only so near the start, so that a long list is not read once for each delimiter.
const HEADER_CHARS: usize = 4096;
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
const TOTALS: [&str; 5] = ["total", "total:", "subtotal", "grand total", "sum"];

/// The table in `text`, if a row of several headings has one of `names`.
pub(super) fn read<'a>(text: &'a str, names: &[&str], notes: &mut Notes) -> Parsed<Option<Numbers<'a>>> {
    let opening = String::from_iter(text.chars().take(HEADER_CHARS)).to_ascii_lowercase();
    let is_header = |(_, cells): &(&str, Vec<&str>)| {
        let is_named = cells.iter().any(|cell| is_among(names, cell));
        is_named && cells.len() > 1 && cells.iter().all(|cell| number(cell).is_err())
    };
    let is_possible = |&c: &char| opening.contains(c) && names.iter().any(|name| opening.contains(name));
    let found = DELIMITERS.into_iter().filter(is_possible).find_map(|delimiter| {
        let mut records = records(text, delimiter).peekable();
        let header = records.by_ref().take(opening.split(LINE_ENDS).count()).find(is_header)?;
        // A spreadsheet's title, as in `Stairs,,`, may pass for the header that follows it.
        Some((records.next_if(is_header).unwrap_or(header), records))
    });
    let Some(((header, headings), records)) = found else { return Ok(None) };
    let named = |names| Vec::from_iter((0..headings.len()).filter(|&at| is_among(names, headings[at])));
    let [column] = named(names)[..] else { return Err(ParseError::at(text, header, unclear(names))) };
    let stairs = named(STEPS).into_iter().find(|&at| at != column);
    let labels = stairs.unwrap_or(usize::from(column == 0));
    let width = headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);

    let (mut rows, mut totals) = (Vec::new(), Vec::new());
    for (row, cells) in records.take(Notation::MAX_PEOPLE + 1) {
        // A quote that is never closed takes the rows below it into one cell.
        let is_closed = !row.contains(LINE_ENDS) || row.matches('"').count() % 2 == 0;
        let fits = cells.get(width..).is_some_and(|spare| spare.iter().all(|cell| cell.is_empty()));
        if cells.iter().any(|cell| is_among(&TOTALS, cell)) {
            totals.push(row);
        } else if is_closed && fits && !cells[column].is_empty() {
            let label = cells.get(labels).copied().unwrap_or(&row[..0]);
            rows.push(Labelled { label, number: without_comment(cells[column]).trim_end() });
        } else {
            return Err(ParseError::at(text, row, Fault::Row));
        }
    }
    if let Some(row) = summary(&rows, labels < column).filter(|_| stairs.is_none()) {
        return Err(ParseError::at(text, row.label, Fault::Summary));
    }
    let is_numbered = rows.iter().all(|row| label_number(row.label).is_some());
    if names == HEAPS && stairs.is_none() && is_numbered && !are_counted(&rows) {
        return Err(ParseError::at(text, header, Fault::HeapColumns));
    }
    let others = (0..width).filter(|&at| at != column && Some(at) != stairs);
    note(notes, "left out the heading", lines(before(text, header)));
    note(notes, "left out the columns", others.map(|at| headings[at]));
    note(notes, "left out the totals", totals);
    // No rule can tell every summary from a name, so the user is shown which rows counted.
    let read = rows.iter().map(|row| if row.label.is_empty() { row.number } else { row.label });
    note(notes, "read the rows", read);
    Ok(Some(Numbers { list: "", rows, names_stairs: stairs.is_some() }))
}

/// A row that looks like a summary in any language. Either its label is not of the first one's kind, or it is the
/// last and has the sum or mean of the rest. Labels that follow the numbers may be remarks, of any kind.
fn summary<'r, 'a>(rows: &'r [Labelled<'a>], labels_lead: bool) -> Option<&'r Labelled<'a>> {
    let (last, above) = rows.split_last()?;
    let sum = above.iter().try_fold(0u128, |sum, row| sum.checked_add(number(row.number).ok()?))?;
    let (value, count) = (number(last.number).ok()?, above.len() as u128);
    let sums_up = count > 1 && (value == sum || value.checked_mul(count) == Some(sum));
    let kind = |row: &Labelled| (row.label.is_empty(), number(row.label).is_ok());
    let unlike = rows.iter().find(|row| labels_lead && kind(row) != kind(&rows[0]));
    // A label such as `C` or `P3` belongs to a series.
    let is_serial = last.label.len() == 1 || has_digit(last.label) || last.label == rows[0].label;
    unlike.or((sums_up && !is_serial).then_some(last))
}

/// Each row that is not blank, a comment, or a rule or fence of Markdown, and its cells. All are slices of `text`.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    let records = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let row = text[start..reader.position().byte() as usize].trim_matches(LINE_ENDS);
        // A cell with a doubled quote is nowhere in the text, and its whole row stands for it.
        let in_text = |cell: &str| row.matches(cell).next().unwrap_or(row);
        let cells = record.iter().skip(row.starts_with('|').into()).take(MAX_COLUMNS);
        Some((row, cells.map(|cell| in_text(cell.trim().trim_matches(['"', '\'']))).collect::<Vec<_>>()))
    });
    let is_rule = |cell: &&str| cell.trim_matches(['-', ':']).is_empty() && cell.len() != 1;
    let is_aside = |row: &str| row.starts_with("# ") || row.starts_with("```");
    records.filter(move |(row, cells)| !cells.iter().all(is_rule) && !is_aside(row))
}
