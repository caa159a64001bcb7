//! One row of a diagram.

use stepladder_ladder::Colour::{self, Black, White};

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Area,
    Stone(Colour),
    Marked(Colour),
    /// Moves 1 to 10 of a Sensei's diagram.
    Move(u8),
    /// An empty point with a letter on it.
    Label(u8),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    /// The coordinate beside it.
    pub(super) number: Option<u32>,
    pub(super) is_sensei: bool,
    /// Whether `|` or the like stands at its west and east ends.
    pub(super) bars: [bool; 2],
    /// The edges, clockwise from the north, that grid lines such as `┬` show its points to be on.
    pub(super) grid_edges: [bool; 4],
}

pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '｜')
}

pub(super) fn plain_cell(symbol: char) -> Option<Cell> {
    Some(match symbol {
        '.' | '+' | ',' | '·' | '∙' | '⋅' | '・' | '．' | '＋' | '┼' | '╋' => Cell::Empty,
        'X' | 'x' | '●' | '⚫' | '×' | 'Ｘ' => Cell::Stone(Black),
        'O' | 'o' | '○' | '◯' | '〇' | '⚪' | 'Ｏ' => Cell::Stone(White),
        '_' | '＿' => Cell::Area,
        _ => return grid_edges(symbol).map(|_| Cell::Empty),
    })
}

/// The edges that a point drawn as `symbol` lies on, clockwise from the north.
fn grid_edges(symbol: char) -> Option<[bool; 4]> {
    let sides = ["┌┬┐┏┯┳┓", "┐┤┘┓┨┫┛", "└┴┘┗┷┻┛", "┌├└┏┠┣┗"];
    let edges = ('┌'..='┻').contains(&symbol).then(|| sides.map(|symbols| symbols.contains(symbol)));
    edges.filter(|edges| edges.contains(&true))
}

fn sensei_cell(symbol: char) -> Option<Cell> {
    Some(match symbol {
        'B' | '#' | 'Y' | 'Z' => Cell::Marked(Black),
        'W' | '@' | 'Q' | 'P' => Cell::Marked(White),
        'C' | 'S' | 'T' | 'M' | '?' => Cell::Area,
        'a'..='z' => Cell::Label(symbol as u8),
        '1'..='9' => Cell::Move(symbol as u8 - b'0'),
        '0' => Cell::Move(10),
        _ => return plain_cell(symbol),
    })
}

impl Row {
    /// A plain row, or the first symbol that keeps `text` from being one.
    pub(super) fn plain(text: &str) -> Result<Self, char> {
        let (number, rest) = leading_number(text);
        let rest = rest.strip_prefix(':').filter(|_| number.is_some()).unwrap_or(rest).trim_matches(is_space);
        let inside = rest.strip_prefix(is_bar);
        let mut row = Self { number, bars: [inside.is_some(), false], ..Self::default() };
        let (rest, mut commas) = (inside.unwrap_or(rest), 0);
        for (at, symbol) in rest.char_indices() {
            match symbol {
                // Engines put the last move in parentheses, and a drawn grid joins its points.
                ' ' | '(' | ')' | '─' | '━' => {}
                // A word processor's idea of three dots.
                '…' => row.cells.extend([Cell::Empty; 3]),
                _ => match plain_cell(symbol) {
                    Some(cell) => {
                        row.cells.push(cell);
                        commas += usize::from(symbol == ',');
                        if let Some(edges) = grid_edges(symbol) {
                            row.grid_edges = std::array::from_fn(|side| row.grid_edges[side] || edges[side]);
                        }
                    }
                    None if is_space(symbol) => {}
                    None => {
                        row.end(&rest[at..]).ok_or(symbol)?;
                        break;
                    }
                },
            }
        }
        // A comma may be a star point, but commas between all the points would double the row.
        if commas > 0 && commas * 2 + 1 >= row.cells.len() && (commas > 1 || !rest.contains(" , ")) {
            return Err(',');
        }
        if row.cells.is_empty() { Err(text.chars().next().unwrap_or(' ')) } else { Ok(row) }
    }

    /// Takes in what follows the points: an edge, the row's number, and after the number repeated, any remark.
    fn end(&mut self, text: &str) -> Option<()> {
        let outside = text.strip_prefix(is_bar);
        self.bars[1] = outside.is_some();
        let (number, remark) = leading_number(outside.unwrap_or(text).trim_start_matches(is_space));
        let is_repeated = number.is_some() && number == self.number;
        let is_sound = is_repeated || remark.is_empty() && (number.is_none() || self.number.is_none());
        self.number = self.number.or(number);
        is_sound.then_some(())
    }

    /// A Sensei's row without its `$$`, or the first symbol that keeps `text` from being one.
    pub(super) fn sensei(text: &str) -> Result<Self, char> {
        let is_edge = |symbol| is_bar(symbol) || symbol == '-' || symbol == '+';
        let west = text.strip_prefix(is_edge);
        let east = west.unwrap_or(text).strip_suffix(is_edge);
        let symbols = east.or(west).unwrap_or(text).chars().filter(|&symbol| !is_space(symbol));
        let cells: Vec<Cell> =
            symbols.map(|symbol| sensei_cell(symbol).ok_or(symbol)).collect::<Result<_, _>>()?;
        if cells.is_empty() {
            return Err('|');
        }
        Ok(Self { cells, is_sensei: true, bars: [west.is_some(), east.is_some()], ..Self::default() })
    }
}

pub(super) fn leading_number(text: &str) -> (Option<u32>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().map_or((None, text), |number| (Some(number), rest))
}
