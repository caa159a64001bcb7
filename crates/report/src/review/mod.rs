//! Reviews files of games: the mistakes as data and in words, each game written back, and a page about them all.
//!
//! A [`ReviewReport`] is plain data. Files can be reviewed apart, on any thread or machine, and their reports
//! [appended](ReviewReport::append) in order.
//!
//! ```
//! use stepladder_report::games::games_in;
//! use stepladder_report::review::FileReviewer;
//!
//! let game = "(;SZ[13]AB[bk][cl][dl]AW[ck];B[dk];W[cj])";
//! let game = games_in("club.sgf".to_owned(), Ok(game.as_bytes())).next().unwrap().unwrap();
//! let (report, _) = FileReviewer::default().review(game);
//! assert_eq!(report.games[0].mistakes[0].kind, "wrong_atari");
//! assert!(report.html().contains("Atari from the wrong side"));
//! ```

mod entry;
mod habits;
mod lesson;
mod names;
mod page;
mod wording;

pub use entry::MistakeEntry;
pub use habits::Habit;
pub use names::{copy_names, passed_over, review_names};
use serde::{Deserialize, Serialize};
use stepladder_io::GameInfo;
use stepladder_ladder::Colour;
use stepladder_ladder::review::{Mistake, Review, Reviewer};
pub use wording::Account;

use crate::findings::{Notice, NoticeKind, billing, heading};
use crate::games::GameInFile;
use crate::wording::{counted, series};

/// The most moves that a notice names.
const MOST_NAMED: usize = 8;

/// Reviews the main line of each game. Nothing stops it: whatever goes wrong becomes a [`Notice`].
#[derive(Clone, Debug, Default)]
pub struct FileReviewer {
    reviewer: Reviewer,
    player: Option<String>,
    writes_sgf: bool,
    is_quiet: bool,
}

/// The reviews of some games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewReport {
    /// The name that was [asked for](FileReviewer::with_player).
    pub player: Option<String>,
    /// Each game that could be read, in order.
    pub games: Vec<GameReview>,
    /// What the user should know besides.
    pub notices: Vec<Notice>,
}

/// The review of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameReview {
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
    /// The result, as written.
    pub result: Option<String>,
    /// Whether it was reviewed. It is not if it has no moves, or the player took no part.
    pub is_reviewed: bool,
    /// The mistakes, by move.
    pub mistakes: Vec<MistakeEntry>,
    /// How many lesser ones are not listed.
    pub left_out: usize,
    /// The moves that may hide a mistake, because some reading ran out of budget.
    pub unknown: Vec<usize>,
    /// The game with the mistakes added, if that was [asked for](FileReviewer::with_sgf).
    pub sgf: Option<String>,
}

impl FileReviewer {
    /// Looks for what `reviewer` does.
    pub fn new(reviewer: Reviewer) -> Self {
        Self { reviewer, ..Self::default() }
    }

    /// Judges only the moves of this player: a name, whole words of one, or `black` or `white`.
    #[must_use]
    pub fn with_player(self, player: Option<String>) -> Self {
        Self { player, ..self }
    }

    /// Whether to fill in [`GameReview::sgf`].
    #[must_use]
    pub fn with_sgf(self, writes_sgf: bool) -> Self {
        Self { writes_sgf, ..self }
    }

    /// Whether the moves that were too hard to read are only counted in the summary, with no notice for each game.
    /// That suits a budget which the user did not choose.
    #[must_use]
    pub fn with_quiet_unknowns(self, is_quiet: bool) -> Self {
        Self { is_quiet, ..self }
    }

    /// Reviews one game. It gives the report, and the mistakes themselves with their positions.
    pub fn review(&self, game: GameInFile) -> (ReviewReport, Vec<Mistake>) {
        let open = match game.open() {
            Ok(open) => open,
            Err(skipped) => return (skipped.into(), Vec::new()),
        };
        let (info, record) = (open.game.info(), open.line.record());
        let colour = self.player.as_deref().map(|player| side_of(player, info));
        let is_reviewed = colour != Some(None) && record.move_count() > 0;
        let (mut review, mut notices) = (Review::default(), Vec::new());
        if is_reviewed {
            notices = open.doubts();
            review = self.reviewer.clone().with_colour(colour.flatten()).review(record);
            if !review.reads_nets {
                let message = "nets are not read on this board, so only chases are judged";
                notices.push(open.notice(NoticeKind::Unknown, message));
            }
            if !review.unknown.is_empty() && !self.is_quiet {
                notices.push(open.notice(NoticeKind::Unknown, unknown_moves(&review.unknown)));
            }
        }
        let annotations = || review.mistakes.iter().map(wording::annotation).collect::<Vec<_>>();
        let sgf = self.writes_sgf.then(|| open.game.annotated(&annotations()));
        let doubt = match &sgf {
            Some(None) => Some("only a game record is written back as SGF, and this is none"),
            Some(Some(text)) if text.contains(char::REPLACEMENT_CHARACTER) => {
                Some("some text is damaged or in another encoding, so the SGF has \u{fffd} in its place")
            }
            _ => None,
        };
        notices.extend(doubt.map(|doubt| open.notice(NoticeKind::Note, doubt)));
        let entry = |mistake| MistakeEntry::new(mistake, &open.file, open.number, info);
        let game = GameReview {
            file: open.file.clone(),
            game: open.number,
            black: info.black.clone(),
            white: info.white.clone(),
            date: info.date.clone(),
            result: info.result.clone(),
            is_reviewed,
            mistakes: review.mistakes.iter().map(entry).collect(),
            left_out: review.left_out,
            unknown: review.unknown,
            sgf: sgf.flatten(),
        };
        (ReviewReport { player: self.player.clone(), games: vec![game], notices }, review.mistakes)
    }
}

/// The side that `player` had in a game. It is a name, or whole words of just one of the names, in any case; or
/// else `black` or `white`.
fn side_of(player: &str, info: &GameInfo) -> Option<Colour> {
    let words = |name: &str| -> Vec<String> {
        name.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    let wanted = words(player);
    let sides = [(Colour::Black, &info.black), (Colour::White, &info.white)];
    let sides = sides.map(|(colour, name)| (colour, words(name.as_deref().unwrap_or_default())));
    let only = |fits: &dyn Fn(&[String]) -> bool| match sides.each_ref().map(|(_, name)| fits(name)) {
        [black, white] if black != white && !wanted.is_empty() => Some(sides[usize::from(white)].0),
        _ => None,
    };
    only(&|name| name == wanted)
        .or_else(|| sides.iter().map(|side| side.0).find(|colour| wanted == [colour.name()]))
        .or_else(|| only(&|name| wanted.iter().all(|word| name.contains(word))))
}

fn unknown_moves(moves: &[usize]) -> String {
    let mut named: Vec<String> = moves.iter().take(MOST_NAMED).map(usize::to_string).collect();
    named.extend((moves.len() > MOST_NAMED).then(|| format!("{} more", moves.len() - MOST_NAMED)));
    let plural = if moves.len() > 1 { "s" } else { "" };
    format!("a reading ran out at move{plural} {}, so a mistake there may be missing", series(&named, "and"))
}

impl From<Notice> for ReviewReport {
    fn from(notice: Notice) -> Self {
        Self { notices: vec![notice], ..Self::default() }
    }
}

impl ReviewReport {
    /// Adds the report on the games that come next.
    pub fn append(&mut self, next: Self) {
        self.player = self.player.take().or(next.player);
        self.games.extend(next.games);
        self.notices.extend(next.notices);
    }

    /// How many mistakes there are in how many games, and what was left out, in a sentence.
    pub fn summary(&self) -> String {
        let reviewed = self.games.iter().filter(|game| game.is_reviewed).count();
        let sum = |count: fn(&GameReview) -> usize| self.games.iter().map(count).sum::<usize>();
        let mistakes = counted(sum(|game| game.mistakes.len()), "mistake");
        let passed =
            if self.player.is_some() { "without that player, or without moves" } else { "without moves" };
        let skipped = self.notices.iter().filter(|notice| notice.kind == NoticeKind::Skipped).count();
        let (left_out, unknown) = (sum(|game| game.left_out), sum(|game| game.unknown.len()));
        let others = [
            (left_out, format!("; {left_out} lesser left out")),
            (unknown, format!("; {} too hard to read", counted(unknown, "move"))),
            (
                self.games.len() - reviewed,
                format!("; {} {passed}", counted(self.games.len() - reviewed, "game")),
            ),
            (skipped, format!("; {skipped} skipped")),
        ];
        let others = others.into_iter().filter(|other| other.0 > 0).map(|other| other.1);
        format!("{mistakes} in {}{}.", counted(reviewed, "game"), others.collect::<String>())
    }

    /// Why nothing was reviewed, if that is so.
    pub fn why_empty(&self) -> Option<String> {
        let mut names: Vec<&str> = self
            .games
            .iter()
            .flat_map(|game| [&game.black, &game.white])
            .flatten()
            .map(|name| &name[..])
            .collect();
        names.sort_unstable();
        names.dedup();
        let more = if names.len() > MOST_NAMED { " and others" } else { "" };
        names.truncate(MOST_NAMED);
        Some(match &self.player {
            _ if self.games.iter().any(|game| game.is_reviewed) => return None,
            _ if self.games.is_empty() => "no game could be read".to_owned(),
            Some(player) if names.is_empty() => {
                format!("no game with moves names {player:?}; try black or white")
            }
            Some(player) => format!(
                "{player:?} is not one side of any game with moves; the players are {}{more}",
                names.join(", ")
            ),
            None => "there are no moves to review".to_owned(),
        })
    }
}

impl GameReview {
    /// The file, the players and the date, in text that cannot drive a terminal.
    fn heading(&self) -> String {
        heading(&self.file, self.game, &billing(&self.black, &self.white, &self.date))
    }

    /// The heading and the mistakes, for a terminal; nothing if there are none.
    pub fn text(&self) -> String {
        let entries = self.mistakes.iter().map(|entry| {
            let aside = entry.aside.as_ref().map_or(String::new(), |aside| format!("{:8}({aside})\n", ""));
            format!("{:>6}  {}\n{:8}{}\n{aside}", entry.move_number, entry.happened, "", entry.right)
        });
        if self.mistakes.is_empty() {
            String::new()
        } else {
            format!("{}\n{}\n", self.heading(), entries.collect::<String>())
        }
    }
}
