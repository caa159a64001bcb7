//! Findings as a table, CSV or JSON Lines, written as they come.

use std::io::{self, Write};

use stepladder_io::printable;

use super::{Entry, billing};

/// The columns of the CSV, which bear the names of the JSON's keys.
const COLUMNS: [&str; 18] = [
    "file", "game", "black", "white", "date", "move", "kind", "player", "vertex", "at", "colour", "length",
    "position", "to_move", "verdict", "ko", "happened", "right",
];

/// A way to write findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// For people: the findings under a heading for each game.
    Table,
    /// For spreadsheets: a header, and a row for each finding. No cell can be taken for a formula.
    Csv,
    /// For programs: an [`Entry`] on each line.
    JsonLines,
}

/// Writes entries one at a time, and keeps none.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    layout: Layout,
    /// The file and game of the table's latest heading.
    heading: Option<(String, usize)>,
}

impl<W: Write> Writer<W> {
    /// Begins the output. CSV has its header even if no entry follows.
    pub fn new(mut out: W, layout: Layout) -> io::Result<Self> {
        if layout == Layout::Csv {
            write_row(&mut out, COLUMNS.map(String::from))?;
        }
        Ok(Self { out, layout, heading: None })
    }

    /// Writes the next entry.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        match self.layout {
            Layout::Table => self.write_in_table(entry),
            Layout::Csv => write_row(&mut self.out, cells(entry)),
            Layout::JsonLines => writeln!(self.out, "{}", serde_json::to_string(entry)?),
        }
    }

    /// The output, to be flushed.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    fn write_in_table(&mut self, entry: &Entry) -> io::Result<()> {
        let out = &mut self.out;
        let heading = Some((entry.file.clone(), entry.game));
        if self.heading.is_none() {
            writeln!(out, "  Move  Kind     Length  What happened, and what was right")?;
        }
        if self.heading != heading {
            let billing = billing(&entry.black, &entry.white, &entry.date);
            writeln!(out, "\n{}", super::heading(&entry.file, entry.game, &billing))?;
            self.heading = heading;
        }
        writeln!(
            out,
            "{:>6}  {:<7}  {:>6}  {}",
            entry.move_number,
            entry.kind,
            entry.length.to_string(),
            entry.happened
        )?;
        writeln!(out, "{:25}{}", "", entry.right)
    }
}

fn cells(entry: &Entry) -> [String; COLUMNS.len()] {
    let optional = |text: &Option<String>| inert(text.as_deref().unwrap_or_default());
    [
        inert(&entry.file),
        entry.game.to_string(),
        optional(&entry.black),
        optional(&entry.white),
        optional(&entry.date),
        entry.move_number.to_string(),
        entry.kind.clone(),
        entry.player.clone(),
        entry.vertex.clone(),
        entry.at.clone(),
        entry.colour.clone(),
        entry.length.to_string(),
        entry.position.to_string(),
        entry.to_move.clone(),
        entry.verdict.clone(),
        entry.ko.to_string(),
        entry.happened.clone(),
        entry.right.clone(),
    ]
}

/// A user's text, with an apostrophe wherever a spreadsheet would begin a formula: at the start, and after a
/// semicolon, which parts the cells in much of Europe.
pub(super) fn inert(text: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(SIGNS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split_inclusive(';').map(guard).collect()
}

pub(super) fn write_row(out: &mut impl Write, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    // By way of memory, so that an error of `out` keeps its kind.
    let mut row = csv::Writer::from_writer(Vec::new());
    row.write_record(cells)?;
    out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
