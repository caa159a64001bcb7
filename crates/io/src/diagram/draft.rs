//! Groups lines into diagrams.

use std::borrow::Cow;
use std::collections::HashSet;
use std::mem;

use super::beside::{self, ELSEWHERE};
use super::caption::{self, Caption, MARKED};
use super::check::within;
use super::classify::{Columns, LineKind, Rule, classify};
use super::row::{Cell, Row, is_on_edge};
use super::sensei::{self, Header};
use crate::ReadError;

/// The most rows, and captions, in all the diagrams of a file together.
const MAX_LINES: usize = 200_000;
/// The most marked stones and points of target areas in a file. Each costs many times what a plain point does.
const MAX_MARKS: usize = 1_000_000;

/// The lines of one diagram, not yet checked. Pairs hold what is above the rows, then what is below.
#[derive(Default)]
pub(super) struct Draft<'a> {
    /// Its place among diagrams that stand side by side, from 0.
    pub(super) pane: usize,
    pub(super) header: Option<Header<'a>>,
    /// Never empty, once gathered.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) rules: [Option<Rule>; 2],
    pub(super) columns: [Option<Columns>; 2],
    pub(super) captions: Vec<Caption<'a>>,
}

/// The diagrams in the order of reading: across, and then down.
pub(super) fn gather<'a>(lines: &'a [Cow<'_, str>]) -> Result<Vec<Draft<'a>>, ReadError> {
    let parted = beside::part(lines)?;
    let (mut drafts, mut captions, mut kept, mut marks) = (Vec::new(), Vec::new(), 0, 0);
    for pane in 0..parted.iter().map(|(_, panes)| panes.len()).max().unwrap_or(0) {
        let texts: Vec<&str> = parted.iter().map(|line| *line.1.get(pane).unwrap_or(&ELSEWHERE)).collect();
        let mut current = Draft { pane, ..Draft::default() };
        for ((line, kind), text) in (1..).zip(classify(&texts)).zip(&texts) {
            let text = if let LineKind::Header(header, _) = kind { header.title } else { text };
            if let LineKind::Row(row) = kind {
                (kept, marks) = (kept + 1, marks + marks_in(row));
            } else if let Some(caption) = Caption::parse(text, line) {
                captions.push((pane, caption));
                marks += if caption.key == MARKED { caption.value.split_whitespace().count() } else { 0 };
            }
            within(kept + captions.len(), MAX_LINES, "lines of diagrams in a file", line)?;
            within(marks, MAX_MARKS, "marked stones and points of target areas in a file", line)?;
            current.take(line, kind, &mut drafts);
        }
        current.finish(&mut drafts);
    }
    // An "ox" or a line of dots among the prose is no diagram, beside a real one that it can't be a row of.
    let widths: HashSet<_> = drafts.iter().filter(|draft| draft.rows.len() > 1).map(Draft::width).collect();
    let is_board = |row: Row<'_>| row.width > 3 && row.symbols().any(|symbol| matches!(symbol, 'X' | 'O'));
    drafts.retain(|draft| widths.is_empty() || widths.contains(&draft.width()) || is_board(draft.rows[0]));
    // A pane that has no diagram holds remarks on the diagrams to its left.
    for pane in drafts.chunk_by_mut(|draft, next| draft.pane == next.pane).rev() {
        let own = captions.drain(captions.partition_point(|caption| caption.0 < pane[0].pane)..);
        caption::share_out(own.map(|(_, caption)| caption).collect(), pane);
    }
    drafts.iter_mut().for_each(Draft::undot);
    drafts.sort_by_key(|draft| parted[draft.rows[0].line - 1].0);
    Ok(drafts)
}

fn marks_in(row: Row<'_>) -> usize {
    let symbols = row.symbols().filter(|symbol| row.is_sensei || !symbol.is_ascii_alphabetic());
    symbols.filter(|&symbol| matches!(sensei::cell(symbol), Some(Cell::Area | Cell::Marked(_)))).count()
}

impl<'a> Draft<'a> {
    pub(super) fn first_line(&self) -> usize {
        self.header.map_or(self.rows[0].line, |header| header.line)
    }

    pub(super) fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].line
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].width
    }

    /// The usual step from one row's line to the next: 2 where a paste has doubled the line breaks.
    pub(super) fn spacing(&self) -> usize {
        self.rows.windows(2).map(|pair| pair[1].line - pair[0].line).min().unwrap_or(1)
    }

    /// The lines of its frame and its coordinates, above the rows or below.
    pub(super) fn border(&self, side: usize) -> Vec<usize> {
        let lines = [self.rules[side].map(|rule| rule.line), self.columns[side].map(|columns| columns.line)];
        lines.into_iter().flatten().collect()
    }

    /// Adds a line. If that ends this diagram, it goes to `drafts` and the next takes its place.
    fn take(&mut self, line: usize, kind: LineKind<'a>, drafts: &mut Vec<Self>) {
        let is_bottom = |row: &Row<'_>| row.symbols().next().is_some_and(|symbol| is_on_edge(symbol, 2));
        let is_closed = !self.border(1).is_empty() || self.rows.last().is_some_and(is_bottom);
        let repeats_columns = matches!(kind, LineKind::Columns(_)) && self.columns[1].is_some();
        if repeats_columns || is_closed && matches!(kind, LineKind::Rule(_) | LineKind::Row(_)) {
            // A rule or coordinates that stand apart from that diagram and directly above this one are this one's.
            let top = line - (1..line).take_while(|up| self.border(1).contains(&(line - up))).count();
            let is_apart = top > self.last_line() + 1;
            let rule = self.rules[1].take_if(|rule| is_apart && rule.line >= top);
            let columns = self.columns[1].take_if(|columns| is_apart && columns.line >= top);
            self.finish(drafts);
            (self.rules[0], self.columns[0]) = (rule, columns);
        }
        let below = usize::from(!self.rows.is_empty());
        match kind {
            LineKind::Blank => {}
            LineKind::Prose(_) => self.finish(drafts),
            LineKind::Header(header, _) => {
                // A title may run to a second line, which has no flags.
                let continues = below == 0 && header.first_player.is_none();
                let earlier = self.header.filter(|earlier| continues && earlier.line + 1 == line);
                self.finish(drafts);
                self.header = earlier.or(Some(Header { line, ..header }));
            }
            LineKind::Rule(rule) => self.rules[below] = Some(Rule { line, ..rule }),
            LineKind::Columns(columns) => self.columns[below] = Some(Columns { line, ..columns }),
            LineKind::Row(row) => self.rows.push(Row { line, ..row }),
        }
    }

    /// Decides whether blank lines lie inside one diagram, as they do in text from web pages, or between several.
    fn finish(&mut self, drafts: &mut Vec<Self>) {
        let (spacing, pane) = (self.spacing(), self.pane);
        let mut whole = mem::replace(self, Self { pane, ..Self::default() });
        let Some(&Row { number, width, .. }) = whole.rows.first() else { return };
        let blocks: Vec<_> = whole.rows.chunk_by(|row, next| next.line - row.line == spacing).collect();
        let heights: Vec<usize> = blocks.iter().map(|block| block.len()).collect();
        let differ = blocks.iter().any(|block| block.iter().all(|row| row.width != width));
        let look_whole = heights.iter().all(|&height| height == heights[0]) || heights.contains(&width);
        let are_separate = match number {
            Some(_) => blocks.iter().all(|block| block[0].number == number),
            None => !heights.contains(&1) && (differ || look_whole && whole.rows.len() != width),
        };
        let mut rows = mem::take(&mut whole.rows).into_iter();
        for &height in heights[..heights.len() - 1].iter().filter(|_| are_separate) {
            let (rules, columns) = ([whole.rules[0].take(), None], [whole.columns[0].take(), None]);
            let (header, rows) = (whole.header.take(), rows.by_ref().take(height).collect());
            drafts.push(Self { pane, header, rows, rules, columns, captions: Vec::new() });
        }
        whole.rows = rows.collect();
        if let Some(row) = whole.rows.get_mut(heights[0]).filter(|_| !are_separate && number.is_none()) {
            row.doubt = Some("this row and those before the blank line above it are read as one diagram");
        }
        drafts.push(whole);
    }

    /// In rows such as `7....`, the first dot is part of the number if that fits the coordinates or makes a square.
    fn undot(&mut self) {
        let Some(rows): Option<Vec<_>> = self.rows.iter().map(Row::without_dot).collect() else { return };
        let named = self.columns.iter().flatten().find_map(|columns| columns.count);
        let mut doubt =
            "the dot after a row's number is read as a point; if it is none, add a space after it";
        if rows[0].width == named.unwrap_or(rows.len()) {
            self.rows = rows;
            doubt = "the dot after a row's number is read as no point; if it is one, add a space before it";
        }
        self.rows[0].doubt = named.is_none().then_some(doubt).or(self.rows[0].doubt);
    }
}
