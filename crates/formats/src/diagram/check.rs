//! Finds the ways in which a draft contradicts itself.

use std::collections::HashMap;

use super::classify::unquoted;
use super::draft::{At, Draft};
use super::row::{Row, is_bar, is_space, plain_cell};
use crate::{Fault, ReadError};

pub(super) fn check(draft: &Draft<'_>) -> Result<(), ReadError> {
    let width = equal_lengths(&draft.rows)?;
    for neighbour in draft.neighbours.iter().flatten() {
        if let Some(fault) = damaged_row(neighbour.item, Some(width)) {
            return Err(fault.at(neighbour.line));
        }
    }
    agree(&draft.rows, "`$$` in front", |row| row.is_sensei)?;
    agree(&draft.rows, "an edge on the left", |row| row.bars[0])?;
    agree(&draft.rows, "an edge on the right", |row| row.bars[1])?;
    agree(&draft.rows, "a row number", |row| row.number.is_some())?;
    consecutive_numbers(&draft.rows)?;
    for columns in draft.columns.iter().flatten() {
        if let Some(count) = columns.item.count.filter(|&count| count != width) {
            let problem = format!("these coordinates name {count} columns, but the rows have {width} points");
            return Err(Fault::Diagram(problem).at(columns.line));
        }
    }
    Ok(())
}

/// The length of the rows. If they differ, the odd one out is blamed, even when it is the first.
fn equal_lengths(rows: &[At<Row>]) -> Result<usize, ReadError> {
    let length = |row: &At<Row>| row.item.cells.len();
    let usual = commonest(rows, length);
    match rows.iter().find(|row| length(row) != length(usual)) {
        Some(odd) => {
            Err(Fault::Ragged { found: length(odd), expected: length(usual), other_line: usual.line }
                .at(odd.line))
        }
        None => Ok(length(usual)),
    }
}

fn agree(rows: &[At<Row>], feature: &str, has: fn(&Row) -> bool) -> Result<(), ReadError> {
    let usual = commonest(rows, |row| usize::from(has(&row.item)));
    let Some(odd) = rows.iter().find(|row| has(&row.item) != has(&usual.item)) else { return Ok(()) };
    let (verb, contrast) = if has(&odd.item) { ("has", "lacks") } else { ("lacks", "has") };
    let problem = format!("this row {verb} {feature}, which the row on line {} {contrast}", usual.line);
    Err(Fault::Diagram(problem).at(odd.line))
}

/// The first row with the commonest value of `key`.
fn commonest(rows: &[At<Row>], key: impl Fn(&At<Row>) -> usize) -> &At<Row> {
    let mut counts = HashMap::<usize, usize>::new();
    for row in rows {
        *counts.entry(key(row)).or_default() += 1;
    }
    rows.iter().rev().max_by_key(|row| counts[&key(row)]).expect("a draft has rows")
}

fn consecutive_numbers(rows: &[At<Row>]) -> Result<(), ReadError> {
    let mut direction = None;
    for pair in rows.windows(2) {
        let Some((above, number)) = pair[0].item.number.zip(pair[1].item.number) else { break };
        if above.abs_diff(number) != 1 || *direction.get_or_insert(above < number) != (above < number) {
            let problem = format!("row {number} follows row {above}, so a row is missing or repeated");
            return Err(Fault::Diagram(problem).at(pair[1].line));
        }
    }
    Ok(())
}

/// What is wrong with `line`, if it is more like a row than like prose. `width` is that of the rows beside it.
pub(super) fn damaged_row(line: &str, width: Option<usize>) -> Option<Fault> {
    let text = unquoted(line);
    let sensei = text.strip_prefix("$$").map(|rest| rest.trim_start_matches(is_space));
    // The other symbols of a Sensei's row are also what titles are made of, so they are no evidence.
    let is_point = |&symbol: &char| plain_cell(symbol).is_some();
    let body = sensei.unwrap_or_else(|| text.trim_matches(|c: char| c.is_ascii_digit()));
    let body = body.trim_matches(|symbol| is_space(symbol) || is_bar(symbol));
    let symbols = || body.chars().filter(|&symbol| !is_space(symbol));
    let (all, points) = (symbols().count(), symbols().filter(is_point).count());
    let width = width.unwrap_or(all.max(4));

    let words = || body.split(is_space).filter(|word| !word.is_empty());
    let is_spaced_like_row =
        words().count() == width && width > 2 && words().all(|word| word.chars().count() <= 2);
    let is_row_with_remark = symbols().take_while(is_point).count() >= width.max(4) - 1;
    let has_word = words().any(|word| word.chars().filter(|c| c.is_alphabetic() && !is_point(c)).count() > 1);
    let is_mostly_points = points * 2 >= all && points * 2 >= width && points > 1;
    let is_row = is_spaced_like_row && (points > 0 || sensei.is_some()) && !has_word
        || is_row_with_remark
        || is_mostly_points && (!has_word || points * 4 >= all * 3 || points >= width.max(5));
    let parsed = sensei.map_or_else(|| Row::plain(text), Row::sensei);
    is_row.then(|| match parsed {
        Err(symbol) => Fault::UnknownSymbol(symbol),
        Ok(_) => Fault::Diagram("this could be a title or a row; put a space between its points".to_owned()),
    })
}
