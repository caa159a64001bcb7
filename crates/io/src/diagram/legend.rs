//! What the symbols of one diagram stand for, where that depends on which others it has.

use std::collections::{BTreeMap, BTreeSet};

use stepladder_ladder::Colour::{Black, White};

use super::row::{self, Cell, Row};
use super::sensei;
use crate::{Fault, ReadError};

/// The meaning of each symbol that a diagram uses.
pub(super) type Legend = BTreeMap<char, Cell>;

/// The legend of `rows`, and a note on any reading that could be doubted. In a plain diagram, `*` and small letters
/// label empty points, and so do capitals that run from A. `B` and `W` are otherwise stones, as are `b` and `w` if
/// nothing else is.
pub(super) fn read(rows: &[Row<'_>]) -> Result<(Legend, Option<String>), ReadError> {
    let mut used = BTreeSet::new();
    used.extend(rows.iter().flat_map(|row| row.symbols()));
    let has = |letter| used.contains(&letter);
    let has_stones = used.iter().any(|&symbol| matches!(row::cell(symbol), Some(Cell::Stone(_))));
    let are_stones_small = !has_stones && !has('B') && !has('W');
    let cell = |symbol| match symbol {
        _ if rows[0].is_sensei => sensei::cell(symbol),
        'A'..='N' if ('A'..=symbol).all(has) && (has_stones || symbol == 'A') => Some(Cell::Label(symbol)),
        'B' | 'b' if symbol == 'B' || are_stones_small => Some(Cell::Stone(Black)),
        'W' | 'w' if symbol == 'W' || are_stones_small => Some(Cell::Stone(White)),
        _ => row::cell(symbol).or(matches!(symbol, 'a'..='z' | '*').then_some(Cell::Label(symbol))),
    };
    let legend: Legend = used.iter().filter_map(|&symbol| Some((symbol, cell(symbol)?))).collect();
    for row in rows.iter().filter(|_| legend.len() < used.len()) {
        let Some(symbol) = row.symbols().find(|symbol| !legend.contains_key(symbol)) else { continue };
        let is_gap = row.is_sensei && row::is_bar(symbol) && has('_');
        let fault = if is_gap { Fault::Diagram(sensei::GAP.into()) } else { Fault::UnknownSymbol(symbol) };
        return Err(fault.at(row.line));
    }
    let reading = |(&symbol, cell): (&char, &Cell)| match cell {
        _ if rows[0].is_sensei || row::cell(symbol).is_some() => None,
        Cell::Stone(colour) => has_stones.then(|| format!("{symbol} as a stone of {colour}'s")),
        _ => Some(format!("{symbol} as an empty point")),
    };
    let readings: Vec<String> = legend.iter().filter_map(reading).collect();
    Ok((legend, (!readings.is_empty()).then(|| format!("read {}", readings.join(", ")))))
}
