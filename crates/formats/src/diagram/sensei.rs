//! What is peculiar to Sensei's Library diagrams: the header and the numbered moves.

use stepladder_ladder::{Action, Colour, Point};

use super::classify::{self, Kind, Rule};
use super::row::{Cell, Row, is_space, leading_number};
use crate::Warning;

/// The first line, such as `$$Wc19m31 A title`.
#[derive(Clone, Copy, Default)]
pub(super) struct Header<'a> {
    /// Who plays 1, if it says.
    pub(super) first_player: Option<Colour>,
    pub(super) shows_coordinates: bool,
    /// The number by which the title knows move 1.
    first_number: Option<u32>,
    pub(super) title: &'a str,
}

/// Classifies what follows `$$`.
pub(super) fn classify(rest: &str) -> Kind<'_> {
    let text = rest.trim_matches(is_space);
    // Links and arrows are no part of the position.
    if text.is_empty() || text.starts_with('[') && text.ends_with(']') || text.starts_with('{') {
        return Kind::Blank;
    }
    if let Some(header) = flagged_header(rest) {
        return Kind::Header(header);
    }
    if let Some(rule) = classify::rule(text) {
        return Kind::Rule(Rule { is_certain: true, ..rule });
    }
    match Row::sensei(text) {
        Ok(row) if !reads_as_words(text) => Kind::Row(row),
        _ => Kind::Header(Header { title: text, ..Header::default() }),
    }
}

/// Any lower-case letter is a label, so many titles would pass for rows.
fn reads_as_words(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters =
            word.bytes().filter(|byte| byte.is_ascii_alphanumeric() && !b"XO".contains(byte)).count();
        let is_lettered = word.bytes().any(|byte| byte.is_ascii_lowercase());
        letters > 1 && is_lettered && letters > 2 * word.bytes().filter(|byte| b".,|".contains(byte)).count()
    };
    text.split(is_space).any(is_word)
}

fn flagged_header(text: &str) -> Option<Header<'_>> {
    let (flags, title) = text.split_once(is_space).unwrap_or((text, ""));
    let first_player =
        [("B", Colour::Black), ("W", Colour::White)].into_iter().find(|(flag, _)| flags.starts_with(flag));
    let rest = &flags[usize::from(first_player.is_some())..];
    let after_c = rest.strip_prefix('c');
    let (_size, rest) = leading_number(after_c.unwrap_or(rest));
    let (first_number, rest) = rest.strip_prefix('m').map_or((None, rest), leading_number);
    (!flags.is_empty() && rest.is_empty()).then(|| Header {
        first_player: first_player.map(|(_, colour)| colour),
        shows_coordinates: after_c.is_some(),
        first_number,
        title,
    })
}

impl Header<'_> {
    /// The moves in order. `signs` are the numbers and letters of the diagram, and `line` is where it begins.
    pub(super) fn moves(
        &self,
        signs: &[(Cell, Point)],
        line: usize,
        warnings: &mut Vec<Warning>,
    ) -> Vec<Action> {
        let find = |cell: Cell| signs.iter().find(|(sign, _)| *sign == cell).map(|&(_, point)| point);
        let mut points: Vec<Option<Point>> = (1..=10).map(|number| find(Cell::Move(number))).collect();
        // A move on a point that already shows a stone is given in the title, as in "4 at 1" or "6 at a".
        let words: Vec<&str> =
            self.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        for phrase in words.windows(3).filter(|phrase| phrase[1] == "at") {
            let place = match phrase[2].as_bytes() {
                &[letter @ b'a'..=b'z'] => find(Cell::Label(letter)),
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
        let first = self.first_player.unwrap_or(Colour::Black);
        let action = |(index, point): (usize, Option<Point>)| {
            let colour = if index % 2 == 0 { first } else { first.opponent() };
            if point.is_none() {
                warnings.push(Warning::new(
                    line,
                    format!("move {} is not shown, and is read as a pass", index + 1),
                ));
            }
            point.map_or(Action::Pass(colour), |point| Action::Play(colour, point))
        };
        points.into_iter().enumerate().map(action).collect()
    }

    /// Which of the ten moves, from 0, a word of the title such as `4`, `W4` or `34` means.
    fn index_of(&self, word: &str) -> Option<usize> {
        let number: u32 = word.trim_start_matches(['B', 'W']).parse().ok()?;
        let counted_from = |first: u32| number.checked_sub(first).filter(|&index| index < 10);
        self.first_number.and_then(counted_from).or_else(|| counted_from(1)).map(|index| index as usize)
    }
}
