//! The keys of a JSON object that states a position or asks about one, with errors that name the key.

use std::borrow::{Borrow, Cow};
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use stepladder_ladder::{
    Board, BoardError, Colour, Edges, IllegalMove, KoRule, LadderError, Point, Role, Side,
};

use crate::Rules;
use crate::{Notation, NotationError, Position};

const MAX_MOVES: usize = 20_000;

/// What is wrong with an object.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// The text is not JSON.
    #[error("the request is not JSON: {0}")]
    Syntax(serde_json::Error),
    /// It is JSON of another kind.
    #[error("the request is not a JSON object")]
    NotAnObject,
    /// This key is needed.
    #[error("`{0}` is missing")]
    Missing(&'static str),
    /// A key has the wrong kind of value.
    #[error("`{key}` must be {expected}")]
    Invalid {
        /// The key.
        key: &'static str,
        /// What would have done.
        expected: &'static str,
    },
    /// This key names no point.
    #[error("`{0}`: {1}")]
    Point(&'static str, NotationError),
    /// The rows are no board.
    #[error("`rows`: {0}")]
    Board(#[from] BoardError),
    /// The move with this number, from 1, can't be played.
    #[error("`moves`: move {0}: {1}")]
    Move(usize, String),
    /// The keys are sound, but describe no ladder.
    #[error(transparent)]
    Ladder(#[from] LadderError),
}

/// The keys that have not been taken yet. Each value stays text until it is decoded as the type that it must have.
#[derive(Debug)]
pub struct Keys<'a>(BTreeMap<JsonString<'a>, &'a RawValue>);

/// A JSON string, which is copied only if it has escapes.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct JsonString<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for JsonString<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for JsonString<'_> {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<'a> Keys<'a> {
    /// The keys of the object in `text`.
    pub fn parse(text: &'a str) -> Result<Self, KeyError> {
        serde_json::from_str(text)
            .map(Self)
            .map_err(|error| if error.is_data() { KeyError::NotAnObject } else { KeyError::Syntax(error) })
    }

    /// Takes the JSON text of an optional key.
    pub fn text(&mut self, key: &str) -> Option<&'a str> {
        self.0.remove(key).map(RawValue::get)
    }

    /// Takes the value of an optional key, for which null is the same as absent.
    pub fn take<T: Deserialize<'a>>(
        &mut self,
        key: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, KeyError> {
        self.text(key).map_or(Ok(None), serde_json::from_str).map_err(|_| KeyError::Invalid { key, expected })
    }

    /// Whether the key is there and not null, and has not been taken.
    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|value| value.get() != "null")
    }

    /// The keys that nothing has taken, in order.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(JsonString::as_ref)
    }

    /// Takes `rows` and `edges`.
    pub fn board(&mut self) -> Result<Board, KeyError> {
        let rows: Vec<JsonString> =
            self.take("rows", "a list of strings")?.ok_or(KeyError::Missing("rows"))?;
        self.within_edges(Board::from_rows(rows)?)
    }

    /// Takes the [board](Self::board) or the `size` of an empty one, and plays any `moves` on it.
    ///
    /// Where `moves` is no list it is left alone, since a solution, which may be sent back, has its length there.
    pub fn position(&mut self) -> Result<Position, KeyError> {
        const EXPECTED: &str =
            r#"a list of up to 20,000 moves, such as [["B", "Q4"], ["W", [3, 3]], ["B", "pass"]]"#;
        if !self.begins("moves", '[') {
            return Ok(Position::new(self.board()?));
        }
        let moves: Vec<(&RawValue, &RawValue)> = self.take("moves", EXPECTED)?.unwrap_or_default();
        if moves.len() > MAX_MOVES {
            return Err(KeyError::Invalid { key: "moves", expected: EXPECTED });
        }
        let mut position =
            Position::new(if self.0.contains_key("rows") { self.board()? } else { self.empty_board()? });
        for (number, (colour, point)) in (1..).zip(moves) {
            position.ko =
                play(&mut position.board, colour, point).map_err(|why| KeyError::Move(number, why))?;
        }
        Ok(position)
    }

    fn empty_board(&mut self) -> Result<Board, KeyError> {
        const EXPECTED: &str = "a number from 1 to 4096, or two of them as [width, height]";
        let size = match self.begins("size", '[') {
            true => self.take("size", EXPECTED)?,
            false => self.take("size", EXPECTED)?.map(|side: usize| [side; 2]),
        };
        let [width, height] = size.ok_or(KeyError::Missing("size"))?;
        self.within_edges(
            Board::new(width, height).map_err(|_| KeyError::Invalid { key: "size", expected: EXPECTED })?,
        )
    }

    fn within_edges(&mut self, board: Board) -> Result<Board, KeyError> {
        const EXPECTED: &str = r#""shown", "unseen", or a list of "n", "e", "s" and "w""#;
        let edges = if self.begins("edges", '[') {
            self.take::<Vec<Side>>("edges", EXPECTED)?.map(Edges::unseen)
        } else {
            self.name("edges", EXPECTED)?
        };
        Ok(board.with_edges(edges.unwrap_or_default()))
    }

    /// Takes `to_move`.
    pub fn first_role(&mut self) -> Result<Option<Role>, KeyError> {
        self.name("to_move", r#""attacker" or "defender""#)
    }

    /// Takes `rules`.
    pub fn rules(&mut self) -> Result<Option<Rules>, KeyError> {
        self.name("rules", r#""go" or "stepladder""#)
    }

    /// Takes `ko_rule`.
    pub fn ko_rule(&mut self) -> Result<Option<KoRule>, KeyError> {
        self.name("ko_rule", r#""simple" or "none""#)
    }

    /// Takes a point, which is a pair or a name.
    pub fn point(&mut self, key: &'static str, notation: Notation) -> Result<Option<Point>, KeyError> {
        const EXPECTED: &str = r#"a point, [column, row] or a name such as "B2""#;
        self.text(key)
            .filter(|&text| text != "null")
            .map(|text| point(text, key, EXPECTED, notation))
            .transpose()
    }

    /// Takes a list of points, each a pair or a name.
    pub fn points(&mut self, key: &'static str, notation: Notation) -> Result<Option<Vec<Point>>, KeyError> {
        const EXPECTED: &str = r#"a list of points, each [column, row] or a name such as "B2""#;
        let values: Option<Vec<&RawValue>> = self.take(key, EXPECTED)?;
        values
            .map(|values| values.into_iter().map(|it| point(it.get(), key, EXPECTED, notation)).collect())
            .transpose()
    }

    /// Takes one of a type's names. Serde alone would also accept an object with the name as its key.
    pub fn name<T: Deserialize<'a>>(
        &mut self,
        key: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, KeyError> {
        if self.begins(key, '{') {
            Err(KeyError::Invalid { key, expected })
        } else {
            self.take(key, expected)
        }
    }

    fn begins(&self, key: &str, symbol: char) -> bool {
        self.0.get(key).is_some_and(|value| value.get().starts_with(symbol))
    }
}

/// The point that the JSON `text` of `key` gives, as a pair or a name.
fn point(
    text: &str,
    key: &'static str,
    expected: &'static str,
    notation: Notation,
) -> Result<Point, KeyError> {
    let invalid = |_| KeyError::Invalid { key, expected };
    if text.starts_with('"') {
        let name: String = serde_json::from_str(text).map_err(invalid)?;
        return notation.parse(&name).map_err(|cause| KeyError::Point(key, cause));
    }
    serde_json::from_str(text).map(|[col, row]: [i32; 2]| Point::new(col, row)).map_err(invalid)
}

/// Plays one of `moves` on an empty point, as a game record would, and returns the ko ban that it leaves.
fn play(board: &mut Board, colour: &RawValue, point: &RawValue) -> Result<Option<(Colour, Point)>, String> {
    let word = |value: &RawValue| serde_json::from_str::<String>(value.get()).ok();
    let colour = match word(colour).map(|name| name.to_lowercase()).as_deref() {
        Some("b" | "black") => Colour::Black,
        Some("w" | "white") => Colour::White,
        _ => return Err(r#"the colour must be "B" or "W""#.to_owned()),
    };
    let point = match (word(point), serde_json::from_str::<[i32; 2]>(point.get())) {
        (Some(name), _) if name.eq_ignore_ascii_case("pass") => return Ok(None),
        (Some(name), _) => Notation::of(board).parse(&name).map_err(|why| why.to_string())?,
        (_, Ok([col, row])) => Point::new(col, row),
        _ => return Err(r#"the point must be [column, row], a name such as "B2", or "pass""#.to_owned()),
    };
    if board.get(point).is_some() {
        return Err(IllegalMove::Occupied.to_string());
    }
    let played = board.play(colour, point).map_err(|why| why.to_string())?;
    Ok(played.ko.map(|ko| (colour.opponent(), ko)))
}
