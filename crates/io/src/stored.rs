//! A [`Line`] as JSON that loses nothing, so that it can be sent to another process.

use serde::{Deserialize, Serialize};
use stepladder_ladder::{Action, Board, Colour, Point, Record};

use crate::line::LineNotes;
use crate::printable;
use crate::{EdgeBasis, Line, edges_name, parse_edges};

const VERSION: u32 = 1;
const BASES: [EdgeBasis; 3] = [EdgeBasis::Stated, EdgeBasis::AssumedWhole, EdgeBasis::AssumedUnseen];

/// Why text is not a stored line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a game as this release stores it: {0}")]
pub struct StoredError(String);

type StoredPoint = [i32; 2];
/// Whether a colour is white.
type IsWhite = bool;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    rows: Vec<String>,
    edges: String,
    basis: usize,
    actions: Vec<StoredAction>,
    notes: Vec<StoredNotes>,
    marked: Vec<(StoredPoint, IsWhite)>,
    area: Vec<StoredPoint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    terms: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredAction {
    Play(IsWhite, StoredPoint),
    Pass(IsWhite),
    Set(StoredPoint, Option<IsWhite>),
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    after: usize,
    marks: Vec<StoredPoint>,
    to_move: Option<IsWhite>,
    ko: Option<(IsWhite, StoredPoint)>,
}

impl From<Record> for Line {
    /// The record within its own edges, with nothing else said about it.
    fn from(record: Record) -> Self {
        Self::new(record, EdgeBasis::Stated)
    }
}

impl Line {
    /// All but the warnings, as text that [`Line::from_stored`] reads in this and every later release.
    pub fn to_stored(&self) -> String {
        let (start, is_white) = (self.record.start(), |colour| colour == Colour::White);
        let pair = |point: Point| [point.col - start.top_left().col, point.row - start.top_left().row];
        let action = |action: &Action| match *action {
            Action::Play(colour, point) => StoredAction::Play(is_white(colour), pair(point)),
            Action::Pass(colour) => StoredAction::Pass(is_white(colour)),
            Action::Set(point, stone) => StoredAction::Set(pair(point), stone.map(is_white)),
        };
        let notes = |(&after, notes): (&usize, &LineNotes)| StoredNotes {
            after,
            marks: notes.marks.iter().copied().map(pair).collect(),
            to_move: notes.to_move.map(is_white),
            ko: notes.ko.map(|(colour, point)| (is_white(colour), pair(point))),
        };
        let stored = Stored {
            version: VERSION,
            rows: start.rows(),
            edges: edges_name(start.edges()),
            basis: BASES.iter().position(|&basis| basis == self.edge_basis).unwrap_or_default(),
            actions: self.record.actions().iter().map(action).collect(),
            notes: self.notes.iter().map(notes).collect(),
            marked: self.marked.iter().map(|&(point, colour)| (pair(point), is_white(colour))).collect(),
            area: self.area.iter().copied().map(pair).collect(),
            terms: self.terms.map(|terms| terms.to_string()),
        };
        serde_json::to_string(&stored).expect("numbers, lists and strings are JSON")
    }

    /// Reads what [`Line::to_stored`] wrote.
    pub fn from_stored(text: &str) -> Result<Self, StoredError> {
        restore(text).map_err(|cause| StoredError(printable(&cause.to_string())))
    }
}

fn restore(text: &str) -> Result<Line, Box<dyn std::error::Error>> {
    let stored: Stored = serde_json::from_str(text)?;
    if stored.version != VERSION {
        return Err(format!("it has format version {}", stored.version).into());
    }
    let point = |[col, row]: StoredPoint| Point::new(col, row);
    let colour = |is_white| if is_white { Colour::White } else { Colour::Black };
    let mut record = Record::new(Board::from_rows(stored.rows)?.with_edges(parse_edges(&stored.edges)?));
    for action in stored.actions {
        record.push(match action {
            StoredAction::Play(player, at) => Action::Play(colour(player), point(at)),
            StoredAction::Pass(player) => Action::Pass(colour(player)),
            StoredAction::Set(at, stone) => Action::Set(point(at), stone.map(colour)),
        })?;
    }
    let mut line = Line::new(record, *BASES.get(stored.basis).ok_or("its edges have no known basis")?);
    for StoredNotes { after, marks, to_move, ko } in stored.notes {
        let (marks, to_move) = (marks.into_iter().map(point).collect(), to_move.map(colour));
        let ko = ko.map(|(banned, at)| (colour(banned), point(at)));
        line.notes.insert(after, LineNotes { marks, to_move, ko });
    }
    line.marked = stored.marked.into_iter().map(|(at, owner)| (point(at), colour(owner))).collect();
    line.area = stored.area.into_iter().map(point).collect();
    line.terms = stored.terms.map(|terms| terms.parse()).transpose()?;
    Ok(line)
}
