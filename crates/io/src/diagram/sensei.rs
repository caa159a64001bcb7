//! What is peculiar to Sensei's Library diagrams: the header, the symbols and the numbered moves.

use stepladder_ladder::Colour::{self, Black, White};
use stepladder_ladder::{Action, Point};

use super::classify::{LineKind, Rule};
use super::row::{self, Cell, Row, is_bar, is_space, leading_number};
use super::turn;
use crate::Warning;

pub(super) const GAP: &str = "`_` is blank space on Sensei's Library, where it parts two boards, but here it is \
                              the target area; give each board a diagram of its own";

/// The first line, such as `$$Wc19m31 A title`.
#[derive(Clone, Copy, Default)]
pub(super) struct Header<'a> {
    pub(super) line: usize,
    /// Who plays 1, if it says.
    pub(super) first_player: Option<Colour>,
    pub(super) shows_coordinates: bool,
    /// The number by which the title knows move 1.
    pub(super) first_number: Option<u32>,
    pub(super) title: &'a str,
}

/// Classifies a run of lines that all begin with `$$`. As on the wiki, a diagram's first line is its header, unless
/// that is left out and the line is plainly a row or an edge.
pub(super) fn classify<'a>(lines: &[&'a str], kinds: &mut Vec<LineKind<'a>>) {
    let (mut is_first, mut has_rows) = (true, false);
    for (index, line) in lines.iter().enumerate() {
        let text = line[2..].trim_matches(is_space);
        let row = Row::between(text, |symbol| is_bar(symbol) || symbol == '-' || symbol == '+', true);
        let (header, has_flags) = header(&line[2..]);
        let is_above_edge = is_first && matches!(lines[index + 1..], [next, _, ..] if is_edge(&next[2..]));
        let is_row = if is_first { row.is_certain() } else { row.bars.contains(&true) || !row.has_word() };
        let is_link_or_arrow = text.starts_with('[') && text.ends_with(']') || text.starts_with('{');
        let kind = match text {
            _ if text.is_empty() || is_link_or_arrow => LineKind::Blank,
            _ if is_edge(text) => LineKind::Rule(Rule { is_certain: true, ..Rule::default() }),
            _ if has_flags || is_above_edge => LineKind::Header(header, Row::default()),
            _ if is_row => LineKind::Row(row),
            _ => LineKind::Header(header, row),
        };
        (is_first, has_rows) =
            (has_rows && matches!(kind, LineKind::Rule(_)), matches!(kind, LineKind::Row(_)));
        kinds.push(kind);
    }
}

/// The wiki treats its three edge symbols alike, and `_` as blank space.
fn is_edge(text: &str) -> bool {
    let is_line = |symbol| is_bar(symbol) || "-+=–—─".contains(symbol);
    let is_all = |other: &str| text.chars().all(|c| is_line(c) || is_space(c) || other.contains(c));
    text.contains(is_line) && is_all("") || text.contains("--") && is_all("_")
}

/// `text` as a header, and whether its first word is nothing but flags. A title may follow them with no space.
fn header(text: &str) -> (Header<'_>, bool) {
    let first_player = text.get(..1).filter(|flag| ["B", "W"].contains(flag)).and_then(turn::colour);
    let rest = &text[usize::from(first_player.is_some())..];
    let after_c = rest.strip_prefix('c');
    let (_size, rest) = leading_number(after_c.unwrap_or(rest));
    let (first_number, rest) = rest.strip_prefix('m').map_or((None, rest), leading_number);
    // In `$$White to play`, the flag is also the title's first letter.
    let title = if rest.starts_with(char::is_lowercase) { text } else { rest };
    let header = Header { line: 0, first_player, shows_coordinates: after_c.is_some(), first_number, title };
    (header, rest.len() < text.len() && rest.chars().next().is_none_or(is_space))
}

pub(super) fn cell(symbol: char) -> Option<Cell> {
    Some(match symbol {
        'B' | '#' | 'Y' | 'Z' => Cell::Marked(Black),
        'W' | '@' | 'Q' | 'P' => Cell::Marked(White),
        'C' | 'S' | 'T' | 'M' | '?' => Cell::Area,
        'a'..='z' | '*' => Cell::Label(symbol),
        '1'..='9' => Cell::Move(symbol as u8 - b'0'),
        '0' => Cell::Move(10),
        _ => return row::cell(symbol),
    })
}

/// Whether a line of `_` runs right across a Sensei's diagram, inside its rim.
pub(super) fn is_parted(rows: &[Row<'_>]) -> bool {
    let (mut blank_columns, mut blank_rows) = (vec![true; rows[0].width], Vec::new());
    for row in rows.iter().filter(|row| row.is_sensei) {
        blank_rows.push(row.symbols().all(|symbol| symbol == '_'));
        blank_columns.iter_mut().zip(row.symbols()).for_each(|(is_gap, symbol)| *is_gap &= symbol == '_');
    }
    [blank_columns, blank_rows].iter().any(|gaps| gaps.chunk_by(bool::eq).filter(|run| !run[0]).count() > 1)
}

impl Header<'_> {
    /// The moves in order. `signs` are the numbers and letters of the diagram.
    pub(super) fn moves(&self, signs: &[(Cell, Point)], warnings: &mut Vec<Warning>) -> Vec<Action> {
        let find = |cell: Cell| signs.iter().find(|(sign, _)| *sign == cell).map(|&(_, point)| point);
        let mut points: Vec<Option<Point>> = (1..=10).map(|number| find(Cell::Move(number))).collect();
        // A move on a point that already shows a stone is given in the title, as in "4 at 1" or "6 at a".
        let words = self.title.split(|symbol: char| !symbol.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        for phrase in words.windows(3).filter(|phrase| phrase[1] == "at") {
            let place = match phrase[2].as_bytes() {
                &[letter @ b'a'..=b'z'] => find(Cell::Label(letter.into())),
                _ => self.index_of(phrase[2]).and_then(|index| points[index]),
            };
            // Only the next move, or one that fills a gap: "9 at a" after 3 moves is a remark.
            if let Some(index) = self.index_of(phrase[0])
                && points[index.saturating_sub(1)..].iter().any(Option::is_some)
            {
                points[index] = points[index].or(place);
            }
        }
        points.truncate(points.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let passes = (1..).zip(&points).filter(|(_, point)| point.is_none());
        let messages = passes.map(|(number, _)| format!("move {number} is not shown, and is read as a pass"));
        warnings.extend(messages.map(|message| Warning::new(self.line, message)));
        let first = self.first_player.unwrap_or(Black);
        let turns = [first, first.opponent()].into_iter().cycle().zip(points);
        turns.map(|(colour, at)| at.map_or(Action::Pass(colour), |at| Action::Play(colour, at))).collect()
    }

    /// Which of the ten moves, from 0, a word of the title such as `4`, `W4` or `34` means.
    fn index_of(&self, word: &str) -> Option<usize> {
        let number: u32 = word.trim_start_matches(['B', 'W']).parse().ok()?;
        let counted_from = |first: u32| number.checked_sub(first).filter(|&index| index < 10);
        self.first_number.and_then(counted_from).or_else(|| counted_from(1)).map(|index| index as usize)
    }
}
