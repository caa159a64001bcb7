//! A person's latest move in a problem: whether it is right, and what answers it.
//!
//! Each move is read afresh as `solve --try` would, so it may be anywhere on the board.

use std::cmp::Reverse;

use stepladder_io::{Notation, Position};
use stepladder_ladder::capture::{Fate, Technique};
use stepladder_ladder::life::Need;
use stepladder_ladder::proofread::Outcome;
use stepladder_ladder::{Budget, Colour, IllegalMove, Point, Role, Verdict};
use stepladder_report::wording::{Wording, attempt as words};

use super::book::{Book, Entry};
use super::problem::Task;
use crate::Refusal;

/// Nobody is made to play out a ladder that is longer than this.
const MOST_LADDER_MOVES: usize = 10;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Progress {
    /// The move is right, and the opponent's answer needs another.
    Open,
    Solved,
    Failed,
    /// Neither a reading nor the book tells.
    Unknown,
    /// The move is against the rules, and was not made.
    Illegal,
}

impl Progress {
    /// That of a right move, after which a right line goes on with `rest`.
    fn along(rest: &[Point]) -> Self {
        if rest.len() < 2 { Self::Solved } else { Self::Open }
    }
}

pub(crate) struct Ruling {
    pub(crate) progress: Progress,
    /// The play that follows the move, beginning with the answer to it.
    pub(crate) sequel: Vec<Point>,
    /// What the reading says. While the attempt is open, that and all but the first of the sequel give moves away.
    pub(crate) sentences: Vec<String>,
    /// What rests on the book alone, or differs from it.
    pub(crate) remark: Option<String>,
}

impl Ruling {
    fn unread(progress: Progress, sequel: &[Point], remark: String) -> Self {
        Self { progress, sequel: sequel.to_vec(), sentences: Vec::new(), remark: Some(remark) }
    }

    fn is_right(&self) -> bool {
        matches!(self.progress, Progress::Open | Progress::Solved)
    }
}

/// A problem in the course of play.
pub(crate) struct Attempt<'a> {
    pub(crate) position: Position,
    pub(crate) player: Colour,
    /// `None` if only the book says what is right.
    pub(crate) task: Option<Task>,
    pub(crate) book: &'a Book,
}

impl Attempt<'_> {
    /// Judges the last of `moves`, which is the player's. The sides alternate.
    pub(crate) fn judge(mut self, moves: &[Point], budget: &Budget) -> Result<Ruling, Refusal> {
        let (notation, opponent) = (Notation::of(&self.position.board), self.player.opponent());
        let Some((&last, before)) = moves.split_last().filter(|(_, before)| before.len() % 2 == 0) else {
            return Err(Refusal::bad("the last move of an attempt must be that of the side to play"));
        };
        for (&point, colour) in before.iter().zip([self.player, opponent].into_iter().cycle()) {
            self.play(colour, point)
                .map_err(|why| Refusal::bad(format!("{}: {why}", notation.name(point))))?;
        }
        let (position, task) = (self.position.clone(), self.task.clone());
        let name = notation.name(last);
        let is_taken = match self.play(self.player, last) {
            Ok(is_taken) => is_taken,
            Err(why) => return Ok(Ruling::unread(Progress::Illegal, &[], words::illegal(&name, why))),
        };
        let fate =
            task.as_ref().map(|task| task.read(&position, self.player, Some(last), budget)).transpose()?;
        let entry = if is_taken { Entry::Missing } else { self.book.entry(moves) };
        // An escape holds only against the attacks that were read, which is too little to overrule the book.
        let fate = fate.flatten().filter(|fate| !(matches!(entry, Entry::Wrong(_)) && is_mere_escape(fate)));
        let read = fate.zip(task).map(|(fate, task)| {
            let read = by_reading(fate, &task);
            // A reading that is cut short takes nothing from the answer, which was proven already.
            match task.line.strip_prefix(moves).filter(|_| read.progress == Progress::Unknown) {
                Some(rest) => Ruling::unread(Progress::along(rest), rest, words::on_the_answer(&name)),
                None => read,
            }
        });
        Ok(with_book(read, entry, &name))
    }

    /// Makes a move, and says whether it has captured all that the attacker needs.
    fn play(&mut self, colour: Colour, point: Point) -> Result<bool, IllegalMove> {
        let ban = self.position.ko.filter(|ko| ko.0 == colour).map(|ko| ko.1);
        let played = self.position.board.try_play(colour, point, ban)?;
        self.position.ko = played.ko.map(|point| (colour.opponent(), point));
        let Some(task) = &mut self.task else { return Ok(false) };
        let stones = task.stones.len();
        task.stones.retain(|stone| !played.captured.contains(stone));
        if task.need == Need::Any && task.stones.len() < stones {
            task.stones.clear();
        }
        Ok(stones > 0 && task.stones.is_empty())
    }
}

/// What the reading of a tried move says of it.
fn by_reading(mut fate: Fate, task: &Task) -> Ruling {
    if let Some(life) = &mut fate.life {
        // The strongest defence is the one that holds out longest.
        let defences = life.first_variations().filter(|line| line.get(1) != life.line.get(1));
        let longest = [&life.line].into_iter().chain(defences).min_by_key(|line| Reverse(line.len()));
        life.line = longest.cloned().unwrap_or_default();
    }
    // The sentences about other defences would count their moves from this one, and not as the board does.
    fate.life.iter_mut().for_each(|life| life.variations.clear());
    fate.study.iter_mut().for_each(|study| study.found.tries.clear());
    let sequel = fate.lines().and_then(|(line, _)| line.get(1..)).unwrap_or_default().to_vec();
    let mut sentences = Wording::of_fate(&fate).fate(&fate);
    let progress = match task.outcome(&fate) {
        None => Progress::Unknown,
        Some(reached) if reached < task.best => {
            sentences.extend(words::falls_short(reached));
            Progress::Failed
        }
        Some(reached) if reached == Outcome::Ko || is_over(&fate, &sequel) => Progress::Solved,
        Some(_) => Progress::Open,
    };
    Ruling { progress, sequel, sentences, remark: None }
}

pub(super) fn is_mere_escape(fate: &Fate) -> bool {
    fate.life.is_none() && fate.ladder.to_move() == Role::Defender && fate.verdict() == Verdict::Escapes
}

/// Whether a right move leaves nothing more to find: no answer to it needs another, or only a long ladder is left.
fn is_over(fate: &Fate, sequel: &[Point]) -> bool {
    let is_ladder = fate.leading().is_some_and(|study| {
        fate.ladder.to_move() == Role::Defender || study.found.technique == Some(Technique::Ladder)
    });
    let is_in_diagram = sequel.iter().take(2).all(|&point| fate.ladder.board().contains(point));
    sequel.len() < 2 || !is_in_diagram || is_ladder && sequel.len() > MOST_LADDER_MOVES
}

/// Along a right line the book's defences come first, since its author chose them. Where the book and the reading
/// differ, the player has the benefit of the doubt, and is told.
fn with_book(read: Option<Ruling>, entry: Entry, name: &str) -> Ruling {
    match (read, entry) {
        (Some(read), Entry::Right(rest)) if read.is_right() => match Progress::along(rest) {
            Progress::Open => Ruling { progress: Progress::Open, sequel: rest.to_vec(), ..read },
            _ => Ruling { progress: Progress::Solved, ..read },
        },
        (read, Entry::Right(rest)) => {
            let doubt = read
                .filter(|it| it.progress == Progress::Failed)
                .and_then(|it| it.sentences.first().cloned());
            Ruling::unread(Progress::along(rest), rest, words::right_by_book(name, doubt.as_deref()))
        }
        (Some(read), Entry::Wrong(_)) if read.is_right() => {
            Ruling { remark: Some(words::not_the_books(name)), ..read }
        }
        (Some(read), _) if read.progress != Progress::Unknown => read,
        (_, Entry::Wrong(rest)) => Ruling::unread(Progress::Failed, rest, words::wrong_by_book(name)),
        (Some(read), Entry::Missing) => read,
        (None, Entry::Missing) => Ruling::unread(Progress::Unknown, &[], words::not_in_book(name)),
    }
}
