//! A position as a plain diagram that reads back to the same position.

use std::collections::HashSet;
use std::fmt;

use stepladder_ladder::{Point, Side};

use super::caption::{EDGES, KO, MARKED, TO_MOVE};
use crate::notation::COLUMNS;
use crate::{EdgeBasis, Notation, Position, edges_name, terminal};

/// Where columns have numbers and not letters, there is room for one in so many.
const NUMBERED_EVERY: usize = 5;

/// A plain diagram with coordinates and captions, which [`read_game`](crate::read_game) reads back to the same
/// stones, edges, target area, marks, turn and ko. The alternate form, `{:#}`, adds ANSI colours.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = Notation::of(&self.board);
        let (width, edges) = (self.board.width(), self.board.edges());
        let is_drawn = |side| !edges.is_unseen(side) && self.edge_basis == EdgeBasis::Stated;
        let [north, east, south, west] = Side::ALL.map(is_drawn);
        let margin = self.board.height().to_string().len();
        let either = |drawn, text| if drawn { text } else { "" };
        let dashes = "-".repeat(2 * width - 1);
        let rule = format!("{:margin$} {}{dashes}{}\n", "", either(west, "+-"), either(east, "-+"));

        writeln!(f, "{:margin$} {}{}", "", either(west, "  "), column_names(notation, width))?;
        f.write_str(either(north, &rule))?;
        let (origin, marked) = (self.board.top_left(), self.marked.iter().collect::<HashSet<_>>());
        for (row, symbols) in (0..).zip(self.rows_with_area()) {
            let styled = |(col, symbol): (i32, char)| {
                let point = Point::new(origin.col + col, origin.row + row);
                let style = terminal::style(self.board.get(point), marked.contains(&point), symbol == '_');
                (style, symbol.to_string())
            };
            let spaced: String = if f.alternate() {
                format!(" {}", terminal::painted((0..).zip(symbols.chars()).map(styled), 2, east))
            } else {
                symbols.chars().flat_map(|symbol| [' ', symbol]).chain(east.then_some(' ')).collect()
            };
            let number = notation.row_number(row);
            writeln!(f, "{number:margin$}{}{spaced}{}", either(west, " |"), either(east, "|"))?;
        }
        f.write_str(either(south, &rule))?;

        let is_mixed = Side::ALL.iter().any(|&side| edges.is_unseen(side) != edges.is_unseen(Side::North));
        let remark = self.edge_basis.assumption().or(is_mixed.then_some("these sides are unseen"));
        let remark = remark.map(|remark| format!(" ({remark})")).unwrap_or_default();
        writeln!(f, "\n{EDGES}: {}{remark}", edges_name(edges))?;
        if let Some(colour) = self.to_move {
            writeln!(f, "{TO_MOVE}: {colour}")?;
        }
        if let Some((colour, point)) = self.ko {
            writeln!(f, "{KO}: {colour} may not retake at {}", notation.name(point))?;
        }
        if !self.marked.is_empty() {
            let names: Vec<String> = self.marked.iter().map(|&point| notation.name(point)).collect();
            writeln!(f, "{MARKED}: {}", names.join(" "))?;
        }
        Ok(())
    }
}

fn column_names(notation: Notation, width: usize) -> String {
    let names: String = if notation.is_lettered() {
        COLUMNS.chars().take(width).flat_map(|letter| [letter, ' ']).collect()
    } else {
        (0..width).step_by(NUMBERED_EVERY).map(|col| format!("{col:<0$}", 2 * NUMBERED_EVERY)).collect()
    };
    names.trim_end().to_owned()
}
