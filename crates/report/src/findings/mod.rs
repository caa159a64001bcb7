//! Scans files of games for ladders.
//!
//! A [`Report`] is plain data. Files can be scanned apart, on any thread or machine, and their reports
//! [appended](Report::append) in order.
//!
//! ```
//! use stepladder_report::findings::FileScanner;
//!
//! let game = "(;SZ[13]AB[cj][bk][cl][dl]AW[ck];W[kd];B[dk])";
//! let report = FileScanner::default().scan_file(game.as_bytes(), "club.sgf");
//! assert_eq!(report.entries[0].kind, "breaker");
//! assert_eq!((report.entries[0].move_number, report.entries[0].vertex.as_str()), (1, "L10"));
//! ```

mod entry;
pub(crate) mod length;
mod problem;
mod totals;
mod wording;
mod write;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use entry::Entry;
pub(crate) use entry::billing;
use problem::Unset;
use serde::{Deserialize, Serialize};
use stepladder_ladder::{Colour, Finding, Role, Scanner};
pub use totals::Totals;
pub use write::{Layout, Writer};

use stepladder_io::printable;
use stepladder_io::{Game, ReadError};

use crate::games::{GameInFile, games_in};

/// Scans the main line of each game. Nothing stops it: whatever goes wrong becomes a [`Notice`].
#[derive(Clone, Debug, Default)]
pub struct FileScanner {
    scanner: Scanner,
    sets_problems: bool,
    winner: Option<Winner>,
}

/// Who must have won a game for a finding in it to be reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Winner {
    /// Black or White.
    Colour(Colour),
    /// Whoever had this side of the finding's ladder.
    Role(Role),
}

impl FromStr for Winner {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let winner = text.parse().map(Self::Colour).or_else(|_| text.parse().map(Self::Role));
        winner.or(Err("the winner must be black, white, attacker or defender"))
    }
}

impl Winner {
    fn colour_in(self, finding: &Finding) -> Colour {
        match self {
            Self::Colour(colour) => colour,
            Self::Role(role) => finding.before.colour(role),
        }
    }
}

/// What was found in some games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How many games were scanned.
    pub games: u64,
    /// How many moves they had.
    pub moves: u64,
    /// How many of them had no moves.
    #[serde(default)]
    pub without_moves: u64,
    /// The findings, by game and then by move.
    pub entries: Vec<Entry>,
    /// The findings as problems, if they were [asked for](FileScanner::with_problems). Each is an SGF game in the
    /// conventions of goproblems.com, and one after another they make a collection.
    pub problems: Vec<String>,
    /// What the user should know besides.
    pub notices: Vec<Notice>,
}

/// Something that was skipped, left unknown or doubtful.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notice {
    /// Which of these it is.
    pub kind: NoticeKind,
    /// The name of the file.
    pub file: String,
    /// The game within the file, from 1; `None` if it is about the whole file.
    pub game: Option<usize>,
    /// The cause.
    pub message: String,
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NoticeKind {
    /// The file or game could not be read.
    Skipped,
    /// A ladder could not be read, so findings may be missing.
    Unknown,
    /// The game was scanned, though something in its file is doubtful.
    Note,
}

impl FileScanner {
    /// Looks for what `scanner` does.
    pub fn new(scanner: Scanner) -> Self {
        Self { scanner, ..Self::default() }
    }

    /// Reports only the findings of games that `winner` won, or with `None` of all games.
    #[must_use]
    pub fn with_winner(self, winner: Option<Winner>) -> Self {
        Self { winner, ..self }
    }

    /// Whether to fill in [`Report::problems`], which takes more reading.
    #[must_use]
    pub fn with_problems(self, sets_problems: bool) -> Self {
        Self { sets_problems, ..self }
    }

    /// Scans every game that `reader` holds, reading one at a time. `file` is what the report calls it.
    pub fn scan_file(&self, reader: impl Read, file: &str) -> Report {
        let mut report = Report::default();
        for found in games_in(file.to_owned(), Ok(reader)) {
            report.append(found.map_or_else(Report::from, |it| self.scan_game(it.game, file, it.number)));
        }
        report
    }

    /// Scans one item of [`Games`](stepladder_io::Games), which is game `number` of `file`, counted from 1.
    pub fn scan_game(&self, game: Result<Game, ReadError>, file: &str, number: usize) -> Report {
        let open = match (GameInFile { game, file: file.to_owned(), number }).open() {
            Ok(open) => open,
            Err(skipped) => return skipped.into(),
        };
        let (record, info) = (open.line.record(), open.game.info());
        let moves = record.move_count() as u64;
        let without_moves = u64::from(moves == 0);
        let mut report =
            Report { games: 1, moves, without_moves, notices: open.doubts(), ..Report::default() };
        let scan = self.scanner.scan(record);
        if let Some(moves) = scan.unknown_at {
            let cause = if record.after(moves).board.stones_without_liberty().is_empty() {
                "a ladder is unknown within the budget"
            } else {
                "set-up stones leave a chain with no liberty"
            };
            let message = format!("move {moves}: {cause}, so findings may be missing from here on");
            report.notices.push(open.notice(NoticeKind::Unknown, message));
        }
        let is_wanted = |finding: &&Finding| {
            self.winner.is_none_or(|winner| Some(winner.colour_in(finding)) == info.winner())
        };
        for finding in scan.findings.iter().filter(is_wanted) {
            let entry = Entry::new(finding, file, number, info);
            match self.sets_problems.then(|| problem::of(finding, &entry, self.scanner.budget())) {
                Some(Ok(problem)) => report.problems.push(problem),
                Some(Err(unset)) => {
                    let kind = if unset == Unset::Unknown { NoticeKind::Unknown } else { NoticeKind::Note };
                    let message = format!("move {} makes no problem: {unset}", entry.move_number);
                    report.notices.push(open.notice(kind, message));
                }
                None => {}
            }
            report.entries.push(entry);
        }
        report
    }
}

impl Report {
    /// The report on a file that could not be read at all.
    pub fn skipped(file: &str, cause: &dyn fmt::Display) -> Self {
        Notice::skipped(file, cause).into()
    }

    /// Adds the report on the games that come next.
    pub fn append(&mut self, next: Self) {
        self.games += next.games;
        self.moves += next.moves;
        self.without_moves += next.without_moves;
        self.entries.extend(next.entries);
        self.problems.extend(next.problems);
        self.notices.extend(next.notices);
    }
}

impl From<Notice> for Report {
    fn from(notice: Notice) -> Self {
        Self { notices: vec![notice], ..Self::default() }
    }
}

impl Notice {
    /// The notice that a file could not be read at all.
    pub fn skipped(file: &str, cause: &dyn fmt::Display) -> Self {
        Self { kind: NoticeKind::Skipped, file: file.to_owned(), game: None, message: cause.to_string() }
    }

    /// The same notice about one game of the file, counted from 1.
    #[must_use]
    pub fn in_game(self, number: usize) -> Self {
        Self { game: Some(number), ..self }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["skipped", "unknown", "note"][self.kind as usize];
        // A later game's number says that the file is a collection; the first's would only puzzle.
        let place = place(&self.file, self.game.unwrap_or(1));
        write!(f, "{kind}: {place}: {}", printable(&self.message))
    }
}

/// What to call a game, in text that cannot drive a terminal.
fn place(file: &str, game: usize) -> String {
    if game == 1 { printable(file) } else { format!("{}, game {game}", printable(file)) }
}

/// The place of a game, and then its [`billing`].
pub(crate) fn heading(file: &str, game: usize, billing: &str) -> String {
    format!("{}{}{}", place(file, game), if billing.is_empty() { "" } else { ": " }, printable(billing))
}

/// Problems and pages are passed on, and the folders of a path may tell who made them.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}
