//! Finds the ways in which a draft contradicts itself, and words the reader's refusals.

use std::collections::HashMap;

use super::draft::Draft;
use super::row::Row;
use crate::{Fault, ReadError};

pub(super) fn check(draft: &Draft<'_>) -> Result<(), ReadError> {
    let (rows, width) = (&draft.rows, draft.width());
    if let Some([odd, usual]) = odd_and_usual(rows, |row| row.width) {
        let fault = Fault::Ragged { found: odd.width, expected: usual.width, other_line: usual.line };
        return Err(fault.at(odd.line));
    }
    let features = ["`$$` in front", "an edge on the left", "an edge on the right", "a row number"];
    for (index, feature) in features.into_iter().enumerate() {
        let has = |row: &Row<'_>| [row.is_sensei, row.bars[0], row.bars[1], row.number.is_some()][index];
        if let Some([odd, usual]) = odd_and_usual(rows, |row| has(row).into()) {
            let (verb, other) = if has(&odd) { ("has", "lacks") } else { ("lacks", "has") };
            let problem = format!("this row {verb} {feature}, which the row on line {} {other}", usual.line);
            return Err(refusal(odd.line, problem));
        }
    }
    for pair in rows.windows(2) {
        if let Some((above, number)) = pair[0].number.zip(pair[1].number)
            && (above.abs_diff(number) != 1 || (above < number) != (rows[0].number < rows[1].number))
        {
            let problem = format!("row {number} follows row {above}, so a row is missing or repeated");
            return Err(refusal(pair[1].line, problem));
        }
    }
    if rows.len() > 2 && rows[..rows.len() - 1].iter().all(|row| row.symbols().last() == Some(',')) {
        let problem = "the rows end in commas, which would be read as a column of points; take them off";
        return Err(refusal(rows[0].line, problem));
    }
    for columns in draft.columns.iter().flatten() {
        if let Some(count) = columns.count.filter(|&count| count != width) {
            let problem = format!("these coordinates name {count} columns, but the rows have {width} points");
            return Err(refusal(columns.line, problem));
        }
    }
    Ok(())
}

pub(super) fn refusal(line: usize, problem: impl ToString) -> ReadError {
    Fault::Diagram(problem.to_string()).at(line)
}

/// Fails if `count` is over `limit`, which is a number `of` something.
pub(super) fn within(count: usize, limit: usize, of: &'static str, line: usize) -> Result<(), ReadError> {
    if count > limit { Err(Fault::PastLimit { limit, of }.at(line)) } else { Ok(()) }
}

/// If the rows differ in `key`, the first to have an uncommon value, and the first to have the commonest.
fn odd_and_usual<'a>(rows: &[Row<'a>], key: impl Fn(&Row<'_>) -> usize) -> Option<[Row<'a>; 2]> {
    let mut counts = HashMap::<usize, usize>::new();
    rows.iter().for_each(|row| *counts.entry(key(row)).or_default() += 1);
    let usual = rows.iter().rev().max_by_key(|row| counts[&key(row)])?;
    Some([*rows.iter().find(|row| key(row) != key(usual))?, *usual])
}
