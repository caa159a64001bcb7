//! A draft to a game.

use stepladder_ladder::{Board, Edges, Point, Record, Side, Source};

use super::check::check;
use super::draft::Draft;
use super::row::Cell;
use crate::game::{Content, info_value};
use crate::{EdgeBasis, Fault, Format, Game, GameInfo, Line, ReadError, Warning};

pub(super) fn game(draft: &Draft<'_>) -> Result<Game, ReadError> {
    check(draft)?;
    let first_line = draft.first_line();
    let header = draft.header.map(|header| header.item).unwrap_or_default();
    let mut board =
        Board::new(draft.width(), draft.rows.len()).map_err(|error| Fault::from(error).at(first_line))?;
    let (mut marked, mut area, mut signs) = (Vec::new(), Vec::new(), Vec::new());
    for (row, cells) in (0..).zip(&draft.rows) {
        for (col, &cell) in (0..).zip(&cells.item.cells) {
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
                    return Err(Fault::Diagram(format!("move {number} is shown twice")).at(cells.line));
                }
                Cell::Label(_) => {}
            }
        }
    }
    let (edges, basis) = edges(draft, &board)?;
    let mut warnings = doubts(draft, edges);
    let mut record = Record::new(board.with_edges(edges));
    for action in header.moves(&signs, first_line, &mut warnings) {
        record.push(action)?;
    }
    let mut line = Line { marked, area, warnings, ..Line::new(record, basis) };
    line.notes.entry(0).or_default().to_move = header.first_player;
    if !draft.captions.is_empty() {
        let end = line.record.after(usize::MAX).board;
        for caption in &draft.captions {
            caption
                .item
                .apply(&mut line, &end)
                .map_err(|problem| Fault::Diagram(problem).at(caption.line))?;
        }
    }
    Ok(Game {
        format: if draft.rows[0].item.is_sensei { Format::Sensei } else { Format::Plain },
        first_line,
        info: GameInfo { name: info_value(header.title), ..GameInfo::default() },
        content: Content::Diagram(line),
    })
}

fn edges(draft: &Draft<'_>, board: &Board) -> Result<(Edges, EdgeBasis), ReadError> {
    for caption in &draft.captions {
        if let Some(edges) = caption.item.edges() {
            return Ok((
                edges.map_err(|problem| Fault::Diagram(problem).at(caption.line))?,
                EdgeBasis::Stated,
            ));
        }
    }
    let drawn = drawn_sides(draft);
    Ok(if drawn.contains(&true) || draft.rows[0].item.is_sensei {
        let unseen = Side::ALL.into_iter().zip(drawn).filter(|(_, drawn)| !drawn).map(|(side, _)| side);
        (Edges::unseen(unseen), EdgeBasis::Stated)
    } else if Source::find_all(board).is_empty() {
        (Edges::SHOWN, EdgeBasis::AssumedWhole)
    } else {
        (Edges::UNSEEN, EdgeBasis::AssumedUnseen)
    })
}

/// Which sides have an edge drawn, clockwise from the north.
fn drawn_sides(draft: &Draft<'_>) -> [bool; 4] {
    let bars = draft.rows[0].item.bars;
    let ruled = |side: usize, row_line: usize| {
        draft.rules[side].is_some_and(|rule| {
            // Bare dashes may underline a heading or part two paragraphs, so they must fit the rows.
            let fits = (draft.width()..=2 * draft.width() + 3).contains(&rule.item.length);
            let adjoins = rule.line.abs_diff(row_line) <= draft.spacing();
            rule.item.is_certain || bars.contains(&true) || fits && adjoins
        })
    };
    let lines = [ruled(0, draft.rows[0].line), bars[1], ruled(1, draft.last_line()), bars[0]];
    std::array::from_fn(|side| lines[side] || draft.rows.iter().any(|row| row.item.grid_edges[side]))
}

fn doubts(draft: &Draft<'_>, edges: Edges) -> Vec<Warning> {
    let (width, height) = (draft.width(), draft.rows.len());
    let mut warnings = Vec::new();
    if let Some(line) = draft.bridged {
        let message =
            format!("the rows before and after this blank line are read as one {width}x{height} diagram");
        warnings.push(Warning::new(line, message));
    }
    let numbers = [0, height - 1].map(|row| draft.rows[row].item.number.map(|number| number as usize));
    let rows_are_ours =
        [[None, None], [Some(height), Some(1)], [Some(0), Some(height - 1)]].contains(&numbers);
    let columns_are_ours = draft.columns.iter().flatten().all(|columns| columns.item.are_ours);
    let is_cropped = draft.header.is_some_and(|header| header.item.shows_coordinates)
        && (edges.is_unseen(Side::South) || edges.is_unseen(Side::West));
    if !rows_are_ours || !columns_are_ours || is_cropped {
        let message =
            "this diagram's own coordinates are not used: A1 is its bottom left point, and I is skipped";
        warnings.push(Warning::new(draft.first_line(), message));
    }
    warnings
}
