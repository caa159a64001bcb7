//! A printable worksheet and its answer sheet, as data or, with the feature `pdf`, as PDF.
//!
//! ```
//! use stepladder_ladder::worksheet::Plan;
//! use stepladder_report::worksheet::Sheet;
//!
//! let sheet = Sheet::new(Plan::new(7).with_count(1).drills(), 7);
//! assert_eq!(sheet.entries()[0].number, 1);
//! ```

#![cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "some of the words are only for print"))]

#[cfg(feature = "pdf")]
mod layout;
#[cfg(feature = "pdf")]
mod pdf;
mod wording;

use serde::Serialize;
use stepladder_io::{Notation, printable};
use stepladder_ladder::Point;
use stepladder_ladder::worksheet::Problem;

#[cfg(feature = "pdf")]
use crate::picture::Fonts;
use crate::wording::abridged;

const DEFAULT_TITLE: &str = "Go problems";
/// The most characters of a title that are printed.
const LONGEST_TITLE: usize = 100;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// One of the two documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The pupil's, which holds nothing of the answers or of the games.
    Problems,
    /// The teacher's.
    Answers,
}

/// Problems, and how to print them.
#[derive(Clone, Debug)]
pub struct Sheet {
    problems: Vec<Problem>,
    seed: u64,
    title: String,
    paper: Paper,
    games: Vec<CreditedGame>,
}

/// A game that problems may come from.
#[derive(Clone, Debug)]
struct CreditedGame {
    file: String,
    number: usize,
    /// The file, the players and the date, as far as they are known.
    credit: Vec<String>,
}

/// A problem for programs. Its fields are the keys of its JSON, and points are named as on the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProblemEntry {
    /// Its number on the sheet.
    pub number: usize,
    /// The [name](stepladder_ladder::worksheet::Kind::name) of its kind.
    pub kind: &'static str,
    /// `easy`, `medium` or `hard`.
    pub grade: &'static str,
    /// The [choices](Problem::choices) that the grade stands for.
    pub choices: u32,
    /// The question, as printed.
    pub question: String,
    /// The answer, as printed.
    pub answer: String,
    /// The rows of the whole board.
    pub board: Vec<String>,
    /// The top left and bottom right points that are printed.
    pub window: Vec<String>,
    /// The stone by which the chain is named.
    pub at: String,
    /// A stone of each further chain that it is about.
    pub others: Vec<String>,
    /// Who is to move in `line`.
    pub to_move: &'static str,
    /// The lettered points.
    pub options: Vec<String>,
    /// Every right move, or all the breakers.
    pub right: Vec<String>,
    /// Best play.
    pub line: Vec<String>,
    /// The tempting move, and the play that shows why it fails; empty if none is shown.
    pub refutation: Vec<String>,
    /// The file of the game or of the teacher's problem, unless it is a drill.
    pub file: Option<String>,
    /// The game within the file, from 1.
    pub game: Option<usize>,
    /// How many moves of the game had been played.
    pub position: Option<usize>,
}

impl Sheet {
    /// A sheet of A4. The seed is printed at the foot, so that it can be made again.
    pub fn new(problems: Vec<Problem>, seed: u64) -> Self {
        Self { problems, seed, title: DEFAULT_TITLE.to_owned(), paper: Paper::default(), games: Vec::new() }
    }

    /// Under this title, which may be a user's text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: printable(title).chars().take(LONGEST_TITLE).collect(), ..self }
    }

    /// Under the usual title, with this name.
    #[must_use]
    pub fn with_pupil(self, name: &str) -> Self {
        self.with_title(&format!("{DEFAULT_TITLE} for {name}"))
    }

    /// On this paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Credits problems to these games, in the order that [`Origin::game`](stepladder_ladder::worksheet::Origin::game) and
    /// [`Problem::own_file`] count.
    #[must_use]
    pub fn with_games(self, games: &[crate::review::GameReview]) -> Self {
        let source = |game: &crate::review::GameReview| {
            let name = |name: &Option<String>| abridged(name.as_deref().unwrap_or("?"));
            let credit = [
                std::path::Path::new(&game.file).file_name().map(|file| abridged(&file.to_string_lossy())),
                (game.game > 1).then(|| format!("game {}", game.game)),
                game.black
                    .as_ref()
                    .or(game.white.as_ref())
                    .map(|_| format!("{} v {}", name(&game.black), name(&game.white))),
                game.date.as_deref().map(abridged),
            ];
            let credit = credit.iter().flatten().map(|fact| printable(fact)).collect();
            CreditedGame { file: game.file.clone(), number: game.game, credit }
        };
        Self { games: games.iter().map(source).collect(), ..self }
    }

    /// All the users' text that is printed, which is what may need more fonts.
    pub fn names(&self) -> String {
        self.problems.iter().flat_map(|problem| self.credit(problem)).chain([&self.title[..]]).collect()
    }

    /// One of the documents. The same sheet and fonts give the same bytes. A name that `fonts` can't draw is left out.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, part: Part, fonts: &Fonts) -> Vec<u8> {
        layout::pdf(self, part, &fonts.faces())
    }

    /// The problems as data.
    pub fn entries(&self) -> Vec<ProblemEntry> {
        let entry = |(problem, number): (&Problem, usize)| {
            let (ladder, source) = (&problem.ladder, self.source(problem));
            let notation = Notation::of(ladder.board());
            let names = |points: &[Point]| points.iter().map(|&point| notation.name(point)).collect();
            ProblemEntry {
                number,
                kind: problem.kind.name(),
                grade: problem.grade().name(),
                choices: problem.choices,
                question: wording::question(problem),
                answer: wording::answer(problem).join(" "),
                board: ladder.board().rows(),
                window: names(&problem.window),
                at: notation.name(ladder.target()),
                others: names(&problem.others),
                to_move: ladder.colour(ladder.to_move()).name(),
                options: names(&problem.options),
                right: names(&problem.answer.right),
                line: names(&problem.answer.line),
                refutation: names(&problem.answer.refutation),
                file: source.map(|source| source.file.clone()),
                game: source.map(|source| source.number),
                position: problem.origin.map(|origin| origin.moves),
            }
        };
        self.problems.iter().zip(1..).map(entry).collect()
    }

    fn source(&self, problem: &Problem) -> Option<&CreditedGame> {
        self.games.get(problem.own_file.or(problem.origin.map(|origin| origin.game))?)
    }

    fn credit(&self, problem: &Problem) -> Vec<&str> {
        self.source(problem).iter().flat_map(|source| &source.credit).map(String::as_str).collect()
    }
}
