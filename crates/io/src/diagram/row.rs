//! One line, read as a row of points.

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
    Label(char),
}

/// Any line can be read as a row: `[number] [bar] symbols [bar] [number]`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row<'a> {
    pub(super) body: &'a str,
    pub(super) line: usize,
    /// What should be said of the way in which it was read.
    pub(super) doubt: Option<&'static str>,
    /// The coordinate beside it.
    pub(super) number: Option<u32>,
    /// Whether a space parts that from the points.
    pub(super) is_set_off: bool,
    pub(super) is_sensei: bool,
    /// Whether `|` or the like stands at its west and east ends.
    pub(super) bars: [bool; 2],
    /// The number of its symbols.
    pub(super) width: usize,
    /// How many of those are points in anyone's diagram.
    pub(super) points: usize,
}

pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '｜')
}

/// The meaning of a symbol that has the same one in every diagram.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    Some(match symbol {
        '.' | '+' | ',' | '·' | '∙' | '⋅' | '・' | '．' | '＋' | '┼' | '╋' => Cell::Empty,
        'X' | 'x' | '●' | '⚫' | '×' | 'Ｘ' => Cell::Stone(Black),
        'O' | 'o' | '○' | '◯' | '〇' | '⚪' | 'Ｏ' => Cell::Stone(White),
        '▲' => Cell::Marked(Black),
        '△' => Cell::Marked(White),
        '_' | '＿' => Cell::Area,
        _ => return (0..4).any(|side| is_on_edge(symbol, side)).then_some(Cell::Empty),
    })
}

/// Whether `symbol` is a grid line, such as `┬`, that lies on the edge with this index, clockwise from the north.
pub(super) fn is_on_edge(symbol: char, side: usize) -> bool {
    !symbol.is_ascii() && ["┌┬┐┏┯┳┓", "┐┤┘┓┨┫┛", "└┴┘┗┷┻┛", "┌├└┏┠┣┗"][side].contains(symbol)
}

pub(super) fn leading_number(text: &str) -> (Option<u32>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().map_or((None, text), |number| (Some(number), rest))
}

impl<'a> Row<'a> {
    pub(super) fn plain(text: &'a str) -> Self {
        let unbracketed = text.strip_prefix(['(', '[']).filter(|rest| leading_number(rest).0.is_some());
        let (mut number, mut body) = leading_number(unbracketed.unwrap_or(text));
        if number.is_some() {
            let after_dot = body.strip_prefix('.').filter(|rest| rest.chars().next().is_none_or(is_space));
            body = after_dot.or(body.strip_prefix([':', ')', ']'])).unwrap_or(body);
        }
        // The number may stand on the right instead, or as well.
        let left = body.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let right = body[left.len()..].parse().ok().filter(|&right| number.is_none_or(|left| left == right));
        if right.is_some() && left.ends_with(|symbol: char| !symbol.is_alphanumeric()) {
            (number, body) = (right, left);
        }
        Self { number, is_set_off: body.starts_with(is_space), ..Self::between(body, is_bar, false) }
    }

    /// The row in `text`, which may have an edge at either end.
    pub(super) fn between(text: &'a str, is_edge: fn(char) -> bool, is_sensei: bool) -> Self {
        let text = text.trim_matches(is_space);
        let west = text.strip_prefix(is_edge);
        let east = west.unwrap_or(text).strip_suffix(is_edge);
        let (body, bars) = (east.or(west).unwrap_or(text), [west.is_some(), east.is_some()]);
        let mut row = Self { body, is_sensei, bars, ..Self::default() };
        for symbol in row.symbols() {
            row.width += 1;
            row.points += usize::from(is_point(symbol));
        }
        row
    }

    /// A symbol for each point. Engines bracket the last move or number it, as in `(X)` and `X1`; a drawn grid joins
    /// its points; and a word processor makes one character of three dots.
    pub(super) fn symbols(self) -> impl Iterator<Item = char> {
        let before = [' '].into_iter().chain(self.body.chars());
        self.body.chars().zip(before).flat_map(move |(symbol, before)| {
            let count = match symbol {
                '(' | ')' | '─' | '━' => 0,
                '1'..='9' if !self.is_sensei && matches!(before, 'X' | 'O') => 0,
                '…' => 3,
                _ => usize::from(!is_space(symbol)),
            };
            std::iter::repeat_n(if symbol == '…' { '.' } else { symbol }, count)
        })
    }

    /// The row without its first point, if that is a dot which may belong to its number, as in `7....`.
    pub(super) fn without_dot(&self) -> Option<Self> {
        let is_doubtful = self.number.is_some() && self.is_one_word();
        let body = self.body.strip_prefix('.').filter(|_| is_doubtful && !self.is_set_off)?;
        Some(Self { body, width: self.width - 1, points: self.points - 1, ..*self })
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.body.split(is_space).filter(|word| !word.is_empty())
    }

    /// Whether it has a word: letters that begin a group, and are not just stones.
    pub(super) fn has_word(self) -> bool {
        self.words().filter(|word| word.starts_with(char::is_alphabetic)).any(|word| {
            let letters = || word.chars().filter(|symbol| symbol.is_alphabetic());
            let are_stones = |stones: &&str| letters().all(|letter| stones.contains(letter));
            letters().nth(1).is_some() && !["XOxoＸＯ〇", "BWbw"].iter().any(are_stones)
        })
    }

    /// Whether it is a row whatever its neighbours are: mostly points and no word, or points and then a remark.
    pub(super) fn is_certain(self) -> bool {
        let leading = self.words().take_while(|word| word.chars().all(is_point)).flat_map(str::chars);
        let is_mostly_points = self.points > 1 && 2 * self.points >= self.width;
        let is_one_point = (self.points, self.width, self.is_sensei) == (1, 1, false);
        leading.take(4).count() == 4 || is_one_point || is_mostly_points && !self.has_word()
    }

    /// Whether it has no spaces, bars or `$$`, and so could be a title or an underline.
    pub(super) fn is_one_word(self) -> bool {
        !self.is_sensei && self.bars == [false; 2] && self.words().count() == 1
    }

    /// Whether its last symbols are as many points as `row` has, and too many for an ellipsis.
    pub(super) fn ends_like(self, row: Self) -> bool {
        let is_longer = !row.is_sensei && row.width > 4 && self.width > row.width;
        is_longer && self.symbols().skip(self.width - row.width).all(is_point)
    }

    /// Whether it is as long as `row`, and spaced as that is. With no spaces, it must be half points too.
    pub(super) fn is_shaped_like(self, row: Self) -> bool {
        let shape = |row: Self| (row.width, row.is_sensei, row.words().count());
        let is_spaced = || self.width > 1 && self.words().count() == self.width;
        self.width == row.width && shape(self) == shape(row) && (is_spaced() || 2 * self.points >= self.width)
    }
}

/// A comma may be a star point, but prose is full of them.
pub(super) fn is_point(symbol: char) -> bool {
    symbol != ',' && (cell(symbol).is_some() || matches!(symbol, 'B' | 'W' | 'b' | 'w'))
}
