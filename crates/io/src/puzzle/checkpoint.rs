//! A search as three lines of text: a heading with the version, JSON, and a checksum of those two.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use stepladder_ladder::compose::{Puzzle, Route, SavedSearch, Search};
use stepladder_ladder::{Board, Ladder, Point};

use crate::edges_name;
use crate::printable;
use crate::terms::Terms;

const HEADING: &str = "stepladder checkpoint ";

/// Why a checkpoint cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It does not begin as a checkpoint does.
    #[error("this is not a stepladder checkpoint")]
    NotACheckpoint,
    /// It is in this format, which a later release wrote.
    #[error("the checkpoint has format version {0}, and this release reads only {v}", v = Checkpoint::VERSION)]
    UnknownVersion(u32),
    /// It was cut short or altered, as this says.
    #[error("the checkpoint is damaged: {0}")]
    Damaged(String),
    /// It is sound, but this much of its question is different.
    #[error("the checkpoint belongs to another search: it differs in {0}")]
    OtherSearch(&'static str),
}

/// A search's question and all its progress, to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint(Contents);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Contents {
    question: Value,
    search: SavedSearch,
}

impl Checkpoint {
    /// The format that is written.
    pub const VERSION: u32 = 1;

    /// The search as it stands.
    pub fn of(search: &Search) -> Self {
        let facts = question(search).into_iter().map(|(key, _, value)| (key, value));
        let question = facts.chain(route(search).map(|route| ("route", route))).collect();
        Self(Contents { question, search: search.saved().clone() })
    }

    /// The text to store.
    pub fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(&self.0).expect("numbers, lists and strings are JSON");
        let text = format!("{HEADING}{}\n{json}\n", Self::VERSION);
        format!("{text}{}\n", checksum(&[text.as_bytes()])).into_bytes()
    }

    /// Reads what [`Checkpoint::to_bytes`] wrote, even if a copy has changed its line ends.
    pub fn parse(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let damaged = |how: &str| CheckpointError::Damaged(how.to_owned());
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_end();
        let mut lines = bytes.splitn(3, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        let heading = lines.next().unwrap_or_default();
        let version = heading.strip_prefix(HEADING.as_bytes()).ok_or(CheckpointError::NotACheckpoint)?;
        match str::from_utf8(version).ok().and_then(|version| version.parse().ok()) {
            Some(Self::VERSION) => {}
            Some(other) => return Err(CheckpointError::UnknownVersion(other)),
            None => return Err(damaged("its version is not a number")),
        }
        let (json, stored) = lines.next().zip(lines.next()).ok_or_else(|| damaged("it is cut short"))?;
        if stored != checksum(&[heading, b"\n", json, b"\n"]).as_bytes() {
            return Err(damaged("its checksum does not match"));
        }
        serde_json::from_slice(json).map(Self).map_err(|error| damaged(&printable(&error.to_string())))
    }

    /// The puzzle that this checkpoint was begun with, if it is of the outline that `puzzle` traces and has no `end_reach`.
    /// Such an outline was started and ended by other rules, and the progress holds only for those.
    /// It is an error if `puzzle` has another target area.
    pub fn as_it_was_traced(&self, puzzle: &Puzzle) -> Result<Option<Puzzle>, CheckpointError> {
        match self.stored_outline(puzzle) {
            Some(begun) if !have_same_area(&begun, puzzle) => {
                Err(CheckpointError::OtherSearch("the target area"))
            }
            begun => Ok(begun),
        }
    }

    fn stored_outline(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (asked, drawing) = (&self.0.question, puzzle.route()?.drawing());
        let points = |list: &Value| {
            let pairs = Vec::<(i32, i32)>::deserialize(list).ok()?;
            Some(Vec::from_iter(pairs.into_iter().map(|(col, row)| Point::new(col, row))))
        };
        let (stored, target) = (&asked["route"], &asked["target"]);
        let (via, [end, target]) =
            (points(&stored["via"])?, points(&json!([stored["ends_at"], target]))?.try_into().ok()?);
        let is_within =
            |reach: u32, point: Point| drawing.iter().any(|drawn| drawn.distance_to(point) <= reach);
        // A route may bend in a gap of the drawing, and a closed one ends at the ladder's start.
        let is_of_drawing = via.iter().all(|&point| is_within(1, point)) && is_within(2, end);
        if stored.get("end_reach").is_some() || !is_of_drawing {
            return None;
        }
        let (ladder, rows) = (puzzle.ladder(), Vec::<String>::deserialize(&asked["rows"]).ok()?);
        let board = Board::from_rows(rows).ok()?.with_edges(ladder.board().edges());
        let is_started_for_us = |board: &Board| board.stones().count() <= 4;
        let mut begun = puzzle.clone();
        if board != *ladder.board() && is_started_for_us(&board) && is_started_for_us(ladder.board()) {
            let start = Ladder::go(board, target, ladder.to_move()).ok()?.with_ko_rule(ladder.ko_rule());
            begun = Puzzle::new(start, points(&asked["area"])?, puzzle.goal()).ok()?;
            if let [only] = *puzzle.colours() {
                begun = begun.with_only(only);
            }
        }
        begun.with_route(Route::new(via).ending_at(end)).ok()
    }

    /// `search`, a new one that asks the same question, with this progress. Its budget and its limit on
    /// stones may differ.
    pub fn resume(self, search: Search) -> Result<Search, CheckpointError> {
        let Contents { question: asked, search: saved } = self.0;
        let mut facts = question(&search).into_iter();
        if let Some((_, what, _)) = facts.find(|(key, _, value)| asked.get(key) != Some(value)) {
            return Err(CheckpointError::OtherSearch(what));
        } else if asked.get("route") != route(&search).as_ref() {
            return Err(CheckpointError::OtherSearch("the route"));
        }
        search
            .resume(saved)
            .map_err(|_| CheckpointError::Damaged("its parts do not fit the puzzle".to_owned()))
    }
}

/// Whether the areas differ only under the stones that start each ladder.
fn have_same_area(one: &Puzzle, other: &Puzzle) -> bool {
    let is_empty = |&&point: &&Point| [one, other].iter().all(|it| it.ladder().board().get(point).is_none());
    one.area().iter().filter(is_empty).eq(other.area().iter().filter(is_empty))
}

fn checksum(pieces: &[&[u8]]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    pieces.iter().for_each(|piece| hasher.update(piece));
    format!("crc32 {:08x}", hasher.finalize())
}

/// A question with no route has no such key.
fn route(search: &Search) -> Option<Value> {
    let (route, point) = (search.puzzle().route()?, |point: &Point| [point.col, point.row]);
    let mut facts = json!({"via": Vec::from_iter(route.via().iter().map(point)), "ends_at": route.end().as_ref().map(point)});
    if !route.drawing().is_empty() {
        facts["end_reach"] = json!(route.end_reach());
    }
    Some(facts)
}

/// All else that decides which candidates are answers: each fact's key, what to call it, and its value.
fn question(search: &Search) -> [(&'static str, &'static str, Value); 12] {
    let (puzzle, ladder) = (search.puzzle(), search.puzzle().ladder());
    // Any stone of the chain names the same target.
    let target = ladder.board().chain(ladder.target()).and_then(|chain| chain.stones.into_iter().min());
    let point = |point: Point| json!([point.col, point.row]);
    [
        ("rows", "the board", json!(ladder.board().rows())),
        ("edges", "the edges", json!(edges_name(ladder.board().edges()))),
        ("area", "the target area", puzzle.area().iter().copied().map(point).collect()),
        ("target", "the target", json!(target.map(point))),
        ("to_move", "who moves first", json!(ladder.to_move().name())),
        ("rules", "the rules", json!(Terms::of(ladder).rules)),
        ("ko_rule", "the ko rule", json!(ladder.ko_rule())),
        ("ko_point", "the ko point", json!(ladder.ko_point().map(point))),
        ("goal", "the goal", json!(puzzle.goal().to_string())),
        ("chooser", "the chooser", json!(puzzle.chooser())),
        ("colours", "the colours allowed", json!(puzzle.colours())),
        ("all", "whether all answers are wanted", json!(search.finds_all())),
    ]
}
