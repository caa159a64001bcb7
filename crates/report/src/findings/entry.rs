//! One finding as plain data.

use serde::{Deserialize, Serialize};
use stepladder_io::{GameInfo, Notation};
use stepladder_ladder::{Colour, Finding, Length, Point, Role};

use super::wording;
use crate::picture::Picture;
use crate::wording::abridged;

/// One move of one game that is worth a look. A point is `[column, row]`, from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The name of the file.
    pub file: String,
    /// The game within the file, from 1.
    pub game: usize,
    /// Who had Black.
    pub black: Option<String>,
    /// Who had White.
    pub white: Option<String>,
    /// When it was played, as written.
    pub date: Option<String>,
    /// Who won the game, if its result says.
    pub winner: Option<Colour>,
    /// The first move of a chase, the first mistake in it, or the distant move.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// `played`, `doomed`, `broken`, `breaker` or `maker`.
    pub kind: String,
    /// Who made the move: `black` or `white`.
    pub player: String,
    /// Where.
    pub point: [i32; 2],
    /// The same point by name, such as `Q16`.
    pub vertex: String,
    /// A stone of the chain.
    pub target: [i32; 2],
    /// The same stone by name.
    pub at: String,
    /// Whose chain it is: `black` or `white`.
    pub colour: String,
    /// For a chase, the moves that were played from this one on. Otherwise, the moves that the ladder takes when
    /// it works.
    #[serde(with = "super::length")]
    pub length: Length,
    /// The number of moves that lead to the ladder: it is read before a chase, and after a distant move.
    pub position: usize,
    /// Who is taken to move there: `attacker` or `defender`.
    pub to_move: String,
    /// How that ladder ends: `captured`, `escapes` or `endless`.
    pub verdict: String,
    /// Whether that depends on a ko.
    pub ko: bool,
    /// The moves that would have won the ladder soonest, if this move threw it away.
    pub better: Vec<[i32; 2]>,
    /// What happened, in a sentence.
    pub happened: String,
    /// What was right, in a sentence.
    pub right: String,
    /// Optimal play of that ladder.
    #[serde(default)]
    pub line: Vec<[i32; 2]>,
    /// The position in which it is read, as `batch` takes it.
    #[serde(default)]
    pub rows: Vec<String>,
}

impl Entry {
    pub(super) fn new(finding: &Finding, file: &str, game: usize, info: &GameInfo) -> Self {
        let ladder = finding.ladder();
        let notation = Notation::of(ladder.board());
        let pair = |point: Point| [point.col, point.row];
        let colour = |colour: Colour| colour.name().to_owned();
        Self {
            file: file.to_owned(),
            game,
            black: info.black.clone(),
            white: info.white.clone(),
            date: info.date.clone(),
            winner: info.winner(),
            move_number: finding.played.number,
            kind: finding.kind.name().to_owned(),
            player: colour(finding.played.colour),
            point: pair(finding.played.point),
            vertex: notation.name(finding.played.point),
            target: pair(finding.target()),
            at: notation.name(finding.target()),
            colour: colour(ladder.colour(Role::Defender)),
            length: finding.length,
            position: finding.position(),
            to_move: ladder.to_move().name().to_owned(),
            verdict: finding.solution.verdict.to_string(),
            ko: finding.solution.depends_on_ko == Some(true),
            better: finding.better().iter().copied().map(pair).collect(),
            happened: wording::happened(finding),
            right: wording::right(finding),
            line: finding.solution.play.iter().flat_map(|play| &play.line).copied().map(pair).collect(),
            rows: ladder.board().rows(),
        }
    }

    /// The ladder with its optimal play, over the two sentences; `None` if `rows` is no board.
    pub fn picture(&self) -> Option<Picture> {
        let (owner, player): (Colour, Colour) = (self.colour.parse().ok()?, self.player.parse().ok()?);
        let first = if self.to_move == Role::Defender.name() { owner } else { owner.opponent() };
        // A distant move is on the board already, and would be hard to find.
        let [col, row] = self.point;
        let distant = (self.position == self.move_number).then_some((Point::new(col, row), player));
        let picture = Picture::of_rows(&self.rows, &[self.target], first, &self.line)?.with_latest(distant);
        Some(
            picture
                .with_caption([format!("Move {}: {}", self.move_number, self.happened), self.right.clone()]),
        )
    }
}

/// The players and the date, as far as they are known.
pub(crate) fn billing(black: &Option<String>, white: &Option<String>, date: &Option<String>) -> String {
    let side =
        |name: &Option<String>, colour| name.as_ref().map(|name| format!("{} ({colour})", abridged(name)));
    let parts = [side(black, "Black"), side(white, "White"), date.as_deref().map(abridged)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
