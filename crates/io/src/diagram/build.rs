//! A draft to a game.

use stepladder_ladder::{Board, Edges, Point, Record, Side, Source};

use super::caption::{self, EDGES};
use super::check::{check, refusal};
use super::draft::Draft;
use super::legend::{self, Legend};
use super::row::{Cell, is_on_edge};
use super::sensei::{self, Header};
use crate::game::{GameContent, info_value};
use crate::{EdgeBasis, Fault, Format, Game, GameInfo, Line, ReadError, Warning, parse_edges};

const DASHES: &str = "these dashes are not read as an edge of the board; to make them one, put + at each end";
const COORDINATES: &str =
    "this diagram's own coordinates are not used: A1 is its bottom left point, and I is skipped";

pub(super) fn game(draft: &Draft<'_>) -> Result<Game, ReadError> {
    let (first_line, rows) = (draft.first_line(), &draft.rows);
    let (legend, note) = legend::read(rows)?;
    check(draft)?;
    let mut warnings = Vec::from_iter(note.map(|note| Warning::new(first_line, note)));
    warnings.extend(rows.iter().filter_map(|row| Some(Warning::new(row.line, row.doubt?))));
    let mut board = Board::new(draft.width(), rows.len()).map_err(|e| Fault::from(e).at(first_line))?;
    let (mut marked, mut area, mut signs) = (Vec::new(), Vec::new(), Vec::new());
    for (row, text) in (0..).zip(rows) {
        for (col, cell) in (0..).zip(text.symbols().map(|symbol| legend[&symbol])) {
            let point = Point::new(col, row);
            match cell {
                Cell::Empty => {}
                Cell::Area => area.push(point),
                Cell::Stone(colour) => board.set(point, Some(colour))?,
                Cell::Marked(colour) => {
                    board.set(point, Some(colour))?;
                    marked.push((point, colour));
                }
                _ if signs.iter().all(|&(sign, _)| sign != cell) => signs.push((cell, point)),
                Cell::Move(number) => {
                    return Err(refusal(text.line, format!("move {number} is shown twice")));
                }
                Cell::Label(_) => {}
            }
        }
    }
    let stated = match draft.captions.iter().find(|caption| caption.key == EDGES) {
        Some(caption) => Some(parse_edges(caption.value).map_err(|error| refusal(caption.line, error))?),
        None => drawn_edges(draft, &legend, &mut warnings),
    };
    let (edges, basis) = match stated {
        Some(edges) => (edges, EdgeBasis::Stated),
        None if Source::find_all(&board).is_empty() => (Edges::SHOWN, EdgeBasis::AssumedWhole),
        None => (Edges::UNSEEN, EdgeBasis::AssumedUnseen),
    };
    warnings.extend(has_other_coordinates(draft, edges).then(|| Warning::new(first_line, COORDINATES)));
    warnings.extend(sensei::is_parted(rows).then(|| Warning::new(first_line, sensei::GAP)));
    let header = draft.header.unwrap_or(Header { line: first_line, ..Header::default() });
    let mut record = Record::new(board.with_edges(edges));
    header.moves(&signs, &mut warnings).into_iter().try_for_each(|action| record.push(action))?;
    let mut line = Line { marked, area, warnings, ..Line::new(record, basis) };
    line.notes.entry(0).or_default().to_move = header.first_player;
    caption::apply_all(draft, &mut line)?;
    let format = if rows[0].is_sensei { Format::Sensei } else { Format::Plain };
    let info = GameInfo { name: info_value(header.title), ..GameInfo::default() };
    Ok(Game { format, first_line, info, content: GameContent::Diagram(line) })
}

/// Bare dashes may underline a title or part two paragraphs, so they are an edge only as part of a frame: next to
/// rows with a bar, and about as long.
fn drawn_edges(draft: &Draft<'_>, legend: &Legend, warnings: &mut Vec<Warning>) -> Option<Edges> {
    let (first, bars) = (draft.rows[0], draft.rows[0].bars.iter().filter(|&&bar| bar).count());
    let mut ruled = |side: usize, row_line: usize| {
        let Some(rule) = draft.rules[side] else { return false };
        let adjoins = rule.line.abs_diff(row_line) <= draft.spacing();
        let is_framing = bars > 0 && rule.length.abs_diff(first.body.chars().count() + bars) <= 4;
        let is_edge = rule.is_certain || adjoins && is_framing;
        warnings.extend((adjoins && !is_edge).then(|| Warning::new(rule.line, DASHES)));
        is_edge
    };
    let lines = [ruled(0, first.line), first.bars[1], ruled(1, draft.last_line()), first.bars[0]];
    let is_drawn = |side: usize| lines[side] || legend.keys().any(|&symbol| is_on_edge(symbol, side));
    let edges = Edges::unseen((0..4).filter(|&side| !is_drawn(side)).map(|side| Side::ALL[side]));
    (edges != Edges::UNSEEN || first.is_sensei).then_some(edges)
}

fn has_other_coordinates(draft: &Draft<'_>, edges: Edges) -> bool {
    let height = draft.rows.len();
    let numbers = [0, height - 1].map(|row| draft.rows[row].number.map(|number| number as usize));
    let is_cropped = edges.is_unseen(Side::South) || edges.is_unseen(Side::West);
    ![[None, None], [Some(height), Some(1)], [Some(0), Some(height - 1)]].contains(&numbers)
        || draft.columns.iter().flatten().any(|columns| !columns.are_ours)
        || is_cropped && draft.header.is_some_and(|header| header.shows_coordinates)
}
