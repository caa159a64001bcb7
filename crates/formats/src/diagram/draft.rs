//! Groups lines into diagrams.

use std::mem;

use super::caption::Caption;
use super::classify::{Columns, Kind, Rule, classify};
use super::row::{Cell, Row};
use super::sensei::Header;
use crate::{Fault, ReadError};

/// The most rows, and captions, in all the diagrams of a file together.
const MAX_LINES: usize = 200_000;
/// The most marked stones and points of target areas in a file. Each costs many times what a plain point does.
const MAX_MARKS: usize = 1_000_000;

/// Something found on a line.
#[derive(Clone, Copy)]
pub(super) struct At<T> {
    pub(super) line: usize,
    pub(super) item: T,
}

/// The lines of one diagram, not yet checked. Pairs hold what is above the rows, then what is below.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) header: Option<At<Header<'a>>>,
    /// Never empty, once gathered.
    pub(super) rows: Vec<At<Row>>,
    pub(super) rules: [Option<At<Rule>>; 2],
    pub(super) columns: [Option<At<Columns>>; 2],
    /// The nearest lines that were taken for prose, which may be damaged rows.
    pub(super) neighbours: [Option<At<&'a str>>; 2],
    pub(super) captions: Vec<At<Caption<'a>>>,
    /// The first blank line that the diagram was taken to run across.
    pub(super) bridged: Option<usize>,
}

pub(super) fn gather(text: &str) -> Result<Vec<Draft<'_>>, ReadError> {
    let mut gatherer = Gatherer::default();
    for (line, text) in super::lines(text) {
        gatherer.take(line, text);
        if gatherer.kept > MAX_LINES {
            return Err(Fault::PastLimit { limit: MAX_LINES, of: "lines of diagrams in a file" }.at(line));
        }
        if gatherer.marks > MAX_MARKS {
            let of = "marked stones and points of target areas in a file";
            return Err(Fault::PastLimit { limit: MAX_MARKS, of }.at(line));
        }
    }
    gatherer.finish();
    let mut drafts = gatherer.drafts;
    // An "ox" or a "..." among the prose is no diagram, beside a real one that it can't be a row of.
    if let Some(narrowest) = drafts.iter().filter(|draft| draft.rows.len() > 1).map(Draft::width).min() {
        drafts.retain(|draft| draft.rows.len() > 1 || draft.width() > 3 || draft.width() >= narrowest);
    }
    Ok(drafts)
}

#[derive(Default)]
struct Gatherer<'a> {
    drafts: Vec<Draft<'a>>,
    current: Draft<'a>,
    kept: usize,
    marks: usize,
}

impl<'a> Gatherer<'a> {
    fn take(&mut self, line: usize, text: &'a str) {
        let has_rows = !self.current.rows.is_empty();
        let is_captioned = !self.current.captions.is_empty();
        match classify(text) {
            Kind::Blank => {}
            Kind::Prose => match Caption::parse(text).filter(|_| has_rows) {
                Some(item) => {
                    self.marks += item.marks();
                    self.current.captions.push(At { line, item });
                    self.kept += 1;
                }
                None => self.interrupt(At { line, item: text }),
            },
            Kind::Header(item) => {
                // A title may run to a second line, which has no flags.
                let earlier = self.current.header.filter(|earlier| !has_rows && earlier.line + 1 == line);
                self.interrupt(At { line, item: text });
                self.current.header =
                    earlier.filter(|_| item.first_player.is_none()).or(Some(At { line, item }));
            }
            Kind::Rule(item) => {
                if self.current.is_closed() {
                    self.begin_next(line);
                }
                self.current.rules[usize::from(!self.current.rows.is_empty())] = Some(At { line, item });
            }
            Kind::Columns(item) => {
                if is_captioned || self.current.columns[1].is_some() {
                    self.begin_next(line);
                }
                self.current.columns[usize::from(!self.current.rows.is_empty())] = Some(At { line, item });
            }
            Kind::Row(item) => {
                if self.current.is_closed() {
                    self.begin_next(line);
                }
                self.marks +=
                    item.cells.iter().filter(|cell| matches!(cell, Cell::Area | Cell::Marked(_))).count();
                self.current.rows.push(At { line, item });
                self.kept += 1;
            }
        }
    }

    /// Starts a diagram at `line`, with no prose since the last. A rule or coordinates that stand apart from
    /// that one and directly above this one belong to this one.
    fn begin_next(&mut self, line: usize) {
        let last = &mut self.current;
        let below = [last.rules[1].map(|rule| rule.line), last.columns[1].map(|columns| columns.line)];
        let top = line - (1..line).take_while(|up| below.contains(&Some(line - up))).count();
        let mut next = Draft::default();
        if top > last.last_line() + 1 {
            next.rules[0] = last.rules[1].take_if(|rule| rule.line >= top);
            next.columns[0] = last.columns[1].take_if(|columns| columns.line >= top);
        }
        self.finish();
        self.current = next;
    }

    fn interrupt(&mut self, prose: At<&'a str>) {
        self.current.neighbours[1] = Some(prose).filter(|_| self.current.captions.is_empty());
        self.finish();
        self.current.neighbours[0] = Some(prose);
    }

    fn finish(&mut self) {
        let draft = mem::take(&mut self.current);
        if !draft.rows.is_empty() {
            draft.divide(&mut self.drafts);
        }
    }
}

impl<'a> Draft<'a> {
    pub(super) fn first_line(&self) -> usize {
        self.header.map_or(self.rows[0].line, |header| header.line)
    }

    pub(super) fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].line
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].item.cells.len()
    }

    /// The usual step from one row's line to the next: 2 where a paste has doubled the line breaks.
    pub(super) fn spacing(&self) -> usize {
        self.rows.windows(2).map(|pair| pair[1].line - pair[0].line).min().unwrap_or(1)
    }

    fn is_closed(&self) -> bool {
        let is_bottom_row = self.rows.last().is_some_and(|row| row.item.grid_edges[2]);
        is_bottom_row || self.rules[1].is_some() || self.columns[1].is_some() || !self.captions.is_empty()
    }

    /// Decides whether blank lines lie inside one diagram, as they do in text from web pages, or between several.
    fn divide(mut self, drafts: &mut Vec<Self>) {
        let spacing = self.spacing();
        let blocks: Vec<&[At<Row>]> =
            self.rows.chunk_by(|row, next| next.line - row.line == spacing).collect();
        let heights: Vec<usize> = blocks.iter().map(|block| block.len()).collect();
        let first = &self.rows[0].item;
        let are_separate = if first.number.is_some() {
            blocks[1..].iter().all(|block| block[0].item.number == first.number)
        } else {
            let width = first.cells.len();
            let differ = blocks.iter().any(|block| block.iter().all(|row| row.item.cells.len() != width));
            let look_whole = heights.iter().all(|&height| height == heights[0]) || heights.contains(&width);
            !heights.contains(&1) && (differ || look_whole && self.rows.len() != width)
        };
        if heights.len() == 1 || !are_separate {
            self.bridged =
                (heights.len() > 1 && first.number.is_none()).then(|| self.rows[heights[0] - 1].line + 1);
            return drafts.push(self);
        }
        let mut rows = mem::take(&mut self.rows).into_iter();
        for (index, &height) in heights.iter().enumerate() {
            let mut part = Self { rows: rows.by_ref().take(height).collect(), ..Self::default() };
            for side in [0, 1].into_iter().filter(|&side| index == [0, heights.len() - 1][side]) {
                part.rules[side] = self.rules[side];
                part.columns[side] = self.columns[side];
                part.neighbours[side] = self.neighbours[side];
            }
            part.header = self.header.take();
            if index + 1 == heights.len() {
                part.captions = mem::take(&mut self.captions);
            }
            drafts.push(part);
        }
    }
}
