//! Parts diagrams that are printed side by side into panes, each of which can be read as if it stood alone.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::mem;

use super::check::within;
use super::row::{Row, is_point, is_space};
use crate::ReadError;

const MAX_PANES: usize = 64;
/// The columns in which gutters are looked for. That is room for several of the largest boards.
const MAX_COLUMNS: usize = 100_000;
/// What a pane shows of a line that has no part in it. Like any fence, it ends a diagram.
pub(super) const ELSEWHERE: &str = "```";

/// Each line's band, which is a run of rows with the lines nearest to it, and the line's text in each pane.
pub(super) fn part<'a>(lines: &'a [Cow<'_, str>]) -> Result<Vec<(usize, Vec<&'a str>)>, ReadError> {
    let is_row = |phrase: &str| Row::plain(phrase.trim_start_matches(['$', '>', ' '])).is_certain();
    let rows: Vec<usize> = (0..lines.len()).filter(|&line| phrases(&lines[line]).any(is_row)).collect();
    let spacing = rows.windows(2).map(|pair| pair[1] - pair[0]).min();
    let bands: Vec<&[usize]> = rows.chunk_by(|row, next| Some(next - row) == spacing).collect();
    let mut parted = Vec::with_capacity(lines.len());
    for band in 0..bands.len().max(1) {
        let rows = bands.get(band).copied().unwrap_or_default();
        let starts = pane_starts(rows.iter().map(|&row| &*lines[row]));
        within(starts.len(), MAX_PANES, "diagrams side by side", rows.first().map_or(1, |row| row + 1))?;
        let end = bands.get(band + 1).map_or(lines.len(), |next| (rows[rows.len() - 1] + next[0]) / 2 + 1);
        parted.extend(lines[parted.len()..end].iter().map(|line| (band, cut(line, &starts))));
    }
    Ok(parted)
}

/// The column at which each pane begins. Panes are parted by gutters: columns that are blank in every row, wider
/// than the space between points, and with more than a row number on either side.
fn pane_starts<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<usize> {
    // For each column, how many rows have a point in it, and how many have something else.
    let (mut counts, mut step) = (Vec::<[u32; 2]>::new(), 1);
    for row in rows {
        let symbols: Vec<_> = printed(row).take_while(|&(column, ..)| column < MAX_COLUMNS).collect();
        counts.resize(symbols.last().map_or(0, |last| last.0 + 1).max(counts.len()), [0; 2]);
        for &(column, at, symbol) in &symbols {
            let ends_number = row[..at].ends_with(|digit: char| digit.is_ascii_digit());
            counts[column][usize::from(ends_number || !is_point(symbol))] += 1;
        }
        // A point midway between its neighbours shows how far apart points stand.
        for near in symbols.windows(3).filter(|near| near[0].0 + near[2].0 == 2 * near[1].0) {
            step = step.max(if is_point(near[1].2) { near[1].0 - near[0].0 } else { 1 });
        }
    }
    let is_figure = |columns: &[[u32; 2]]| {
        columns.iter().filter(|[points, _]| *points > 1).nth(1).is_some()
            || columns.iter().filter(|[_, others]| *others > 0).nth("[4096]|".len()).is_some()
    };
    let used: Vec<usize> = (0..counts.len()).filter(|&column| counts[column] != [0; 2]).collect();
    let mut gaps: Vec<&[usize]> = used.windows(2).filter(|gap| gap[1] - gap[0] > step).collect();
    gaps.sort_by_key(|gap| Reverse(gap[1] - gap[0]));
    let mut starts = vec![0];
    for middle in gaps.iter().map(|gap| (gap[0] + gap[1]) / 2 + 1) {
        let next = starts.partition_point(|&start| start < middle);
        let end = starts.get(next).copied().unwrap_or(counts.len());
        if is_figure(&counts[starts[next - 1]..middle]) && is_figure(&counts[middle..end]) {
            starts.insert(next, middle);
        }
    }
    starts
}

/// The part of `line` in each pane. Captions need not keep to the gutters: as many as there are panes go one to
/// each, and a single one goes to every pane that it reaches.
fn cut<'a>(line: &'a str, starts: &[usize]) -> Vec<&'a str> {
    if starts.len() == 1 {
        return vec![line];
    }
    let byte = |&start| printed(line).find(|placed| placed.0 >= start).map_or(line.len(), |placed| placed.1);
    let bytes: Vec<usize> = starts.iter().map(byte).chain([line.len()]).collect();
    let slices = bytes.windows(2).map(|ends| &line[ends[0]..ends[1]]);
    match if Row::plain(line).has_word() { phrases(line).count() } else { 0 } {
        1 => slices.map(|slice| if slice.is_empty() { ELSEWHERE } else { line }).collect(),
        count if count == starts.len() => phrases(line).collect(),
        _ => slices.collect(),
    }
}

/// The pieces of `line` that stand more than a space apart.
fn phrases(line: &str) -> impl Iterator<Item = &str> {
    let mut was_space = false;
    let is_second_space = move |symbol| mem::replace(&mut was_space, is_space(symbol)) && was_space;
    let pieces = line.split(is_second_space).flat_map(|piece| piece.split(['\t', '\u{3000}']));
    pieces.filter(|piece| !piece.trim_matches(|symbol| is_space(symbol) || symbol == '>').is_empty())
}

/// The column and the byte of each symbol that is not a space. A tab is always wider than a space.
fn printed(line: &str) -> impl Iterator<Item = (usize, usize, char)> {
    let placed = line.char_indices().scan(0_usize, |column, (at, symbol)| {
        *column = if symbol == '\t' { (*column + 2).next_multiple_of(8) } else { *column + 1 };
        Some((*column, at, symbol))
    });
    placed.filter(|&(.., symbol)| !is_space(symbol))
}
