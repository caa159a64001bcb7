//! One mistake as plain data.

use serde::{Deserialize, Serialize};
use stepladder_io::{GameInfo, Notation};
use stepladder_ladder::review::{Mistake, MistakeKind, Tactic};
use stepladder_ladder::{Colour, Length, Point, Role};

use super::lesson::Lesson;
use super::wording;
use crate::picture::Picture;

/// One mistake of one game. A point is `[column, row]`, from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MistakeEntry {
    /// The name of the file.
    pub file: String,
    /// The game within the file, from 1.
    pub game: usize,
    /// The move, from 1. A run of mistakes is listed at its first.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// The name of its [kind](MistakeKind).
    pub kind: String,
    /// The name of its [tactic](Tactic), if it has one.
    #[serde(default)]
    pub tactic: Option<String>,
    /// Who made the move.
    pub player: Colour,
    /// That player's name.
    pub name: Option<String>,
    /// Where.
    pub point: [i32; 2],
    /// The same point by name, such as `Q16`.
    pub vertex: String,
    /// A stone of the chain.
    pub target: [i32; 2],
    /// The same stone by name.
    pub at: String,
    /// A stone of the other chain of a double atari, or of each further chain of a group.
    #[serde(default)]
    pub others: Vec<[i32; 2]>,
    /// Whose chain it is.
    pub colour: Colour,
    /// How many stones those chains have.
    pub stones: usize,
    /// Whether they cut two chains apart.
    pub cutting: bool,
    /// How many moves the ladder took before the move; 0 if the chain was in none.
    #[serde(with = "crate::findings::length")]
    pub length: Length,
    /// The player's later moves that went on with the same mistake.
    pub repeats: Vec<usize>,
    /// Roughly how many points it cost: an estimate, for ranking.
    pub stake: u32,
    /// The name of the [reason](stepladder_ladder::review::Excuse) to pass over it; `None` if it is notable.
    pub excuse: Option<String>,
    /// Moves that would have captured the chain or got it out.
    pub better: Vec<[i32; 2]>,
    /// Best play in place of the move, beginning with one of those.
    pub line: Vec<[i32; 2]>,
    /// The move, and then the play that shows it to be wrong.
    pub refutation: Vec<[i32; 2]>,
    /// What happened, in a sentence.
    pub happened: String,
    /// What was right, in a sentence.
    pub right: String,
    /// The excuse, in a sentence.
    pub aside: Option<String>,
    /// The position before the move, as `batch` takes it.
    pub rows: Vec<String>,
}

impl MistakeEntry {
    /// The data of `mistake`, which was made in game number `game` of `file`.
    pub fn new(mistake: &Mistake, file: &str, game: usize, info: &GameInfo) -> Self {
        let (board, played) = (mistake.before.board(), mistake.played);
        let notation = Notation::of(board);
        let pair = |point: &Point| [point.col, point.row];
        let pairs = |points: &[Point]| points.iter().map(pair).collect();
        Self {
            file: file.to_owned(),
            game,
            move_number: played.number,
            kind: mistake.kind.name().to_owned(),
            tactic: mistake.tactic.map(|tactic| tactic.name().to_owned()),
            player: played.colour,
            name: if played.colour == Colour::Black { &info.black } else { &info.white }.clone(),
            point: pair(&played.point),
            vertex: notation.name(played.point),
            target: pair(&mistake.target()),
            at: notation.name(mistake.target()),
            others: pairs(&mistake.others),
            colour: mistake.before.colour(Role::Defender),
            stones: mistake.stones.len(),
            cutting: mistake.is_cutting,
            length: mistake.length,
            repeats: mistake.repeats.clone(),
            stake: mistake.stake,
            excuse: mistake.excuse.map(|excuse| excuse.name().to_owned()),
            better: pairs(&mistake.better),
            line: pairs(&mistake.right),
            refutation: pairs(&mistake.refutation),
            happened: wording::happened(mistake),
            right: wording::right(mistake),
            aside: mistake.excuse.map(|excuse| wording::aside(excuse).to_owned()),
            rows: board.rows(),
        }
    }

    /// The move that was played beside the better one, over what there is to say; `None` if `rows` is no board.
    pub fn picture(&self) -> Option<Picture> {
        let lines =
            [(&self.refutation, format!("In the game: {}", self.vertex)), (&self.line, "Better".to_owned())];
        let tiles =
            lines.into_iter().filter_map(|(line, title)| Some(self.figure(line)?.with_caption([title])));
        let caption = [
            format!("Move {}: {}", self.move_number, self.lesson().title),
            format!("{} {}", self.happened, self.right),
        ];
        Some(self.figure(&self.refutation)?.with_tiles(tiles).with_caption(caption.iter().chain(&self.aside)))
    }

    /// The position before the move, with `line` played on it; `None` if that is empty.
    pub(super) fn figure(&self, line: &[[i32; 2]]) -> Option<Picture> {
        let targets = [&[self.target], &self.others[..]].concat();
        Picture::of_rows(&self.rows, &targets, self.player, line).filter(|_| !line.is_empty())
    }

    pub(super) fn kind_and_tactic(&self) -> (MistakeKind, Option<Tactic>) {
        let kind = MistakeKind::ALL.iter().copied().find(|kind| kind.name() == self.kind);
        let tactic = Tactic::ALL.iter().copied().find(|it| Some(it.name()) == self.tactic.as_deref());
        (kind.unwrap_or(MistakeKind::Doomed), tactic)
    }

    pub(super) fn lesson(&self) -> Lesson {
        let (kind, tactic) = self.kind_and_tactic();
        Lesson::of(kind, tactic)
    }
}
