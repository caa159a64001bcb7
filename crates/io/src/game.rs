//! One game or diagram from a file.

use std::fmt;

use stepladder_ladder::Colour;

use crate::printable;
use crate::sgf::Tree;
use crate::{Annotation, AnswerTree, Fault, Line, ReadError, Warning};

/// The way in which a game was written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `X`, `O` and `.`.
    Plain,
    /// A Sensei's Library diagram, whose lines start with `$$`.
    Sensei,
    /// Smart Game Format.
    Sgf,
    /// The JSON that stepladder writes.
    Json,
    /// Tygem's GIB.
    Gib,
    /// WBaduk's NGF.
    Ngf,
    /// Pandanet's UGF, also called UGI.
    Ugf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain",
            Self::Sensei => "sensei",
            Self::Sgf => "sgf",
            Self::Json => "json",
            Self::Gib => "gib",
            Self::Ngf => "ngf",
            Self::Ugf => "ugf",
        })
    }
}

/// What a file says about a game. Each value is on one line, is not empty and has no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name of the game, or the title of the diagram.
    pub name: Option<String>,
    /// Who had Black.
    pub black: Option<String>,
    /// Black's rank.
    pub black_rank: Option<String>,
    /// Who had White.
    pub white: Option<String>,
    /// White's rank.
    pub white_rank: Option<String>,
    /// When it was played, as written.
    pub date: Option<String>,
    /// The tournament or occasion.
    pub event: Option<String>,
    /// The result, as written, such as `W+R`.
    pub result: Option<String>,
}

impl GameInfo {
    /// Who won, if the result says so, as `B+3.5` and `W+R` do.
    pub fn winner(&self) -> Option<Colour> {
        self.result.as_ref()?.split(['+', ' ']).next()?.parse().ok()
    }
}

/// `text` as a value of [`GameInfo`].
pub(crate) fn info_value(text: &str) -> Option<String> {
    let spaced: String = printable(text).split_whitespace().flat_map(|word| [" ", word]).skip(1).collect();
    Some(spaced).filter(|text| !text.is_empty())
}

/// A game with all its variations, or a diagram.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) format: Format,
    pub(crate) first_line: usize,
    pub(crate) info: GameInfo,
    pub(crate) content: GameContent,
}

#[derive(Clone, Debug)]
pub(crate) enum GameContent {
    Diagram(Line),
    /// Any game record, as SGF.
    Tree(Tree),
}

impl Game {
    pub(crate) fn of_tree(format: Format, first_line: usize, tree: Tree) -> Self {
        let info = tree.leaves().next().map(|leaf| tree.info(leaf)).unwrap_or_default();
        Self { format, first_line, info, content: GameContent::Tree(tree) }
    }

    /// How it was written down.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The line of the file on which it begins, from 1.
    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// The players, the date and so on, of the main line.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// The same of [variation](Self::variation) `number`, which may be a game between other players.
    /// If there is no such variation, it is the main line's.
    pub fn variation_info(&self, number: usize) -> GameInfo {
        match &self.content {
            GameContent::Tree(tree) if number > 1 => {
                tree.leaves().nth(number - 1).map(|leaf| tree.info(leaf))
            }
            _ => None,
        }
        .unwrap_or_else(|| self.info.clone())
    }

    /// The number of ways from the start of the game to an end. It is at least 1.
    pub fn variation_count(&self) -> usize {
        match &self.content {
            GameContent::Diagram(_) => 1,
            GameContent::Tree(tree) => tree.leaves().count(),
        }
    }

    /// The first variation.
    pub fn main_line(&self) -> Result<Line, ReadError> {
        self.variation(1)
    }

    /// The play from the start of the game to the end of variation `number`, counted from 1 in the order of
    /// the file. A bad move spoils only the variations that pass through it.
    pub fn variation(&self, number: usize) -> Result<Line, ReadError> {
        let line = match &self.content {
            GameContent::Diagram(line) => (number == 1).then(|| Ok(line.clone())),
            GameContent::Tree(tree) => number
                .checked_sub(1)
                .and_then(|index| tree.leaves().nth(index))
                .map(|leaf| tree.line_to(leaf)),
        };
        let missing = || Fault::NoSuch { what: "variation", wanted: number, last: self.variation_count() };
        line.unwrap_or_else(|| Err(missing().into()))
    }

    /// The game as SGF, with every variation and property that it had, and with `annotations` on its main line.
    /// Its `CA` says UTF-8, whatever the encoding of the file was.
    ///
    /// It is `None` for a diagram, and if some annotation has no move to go on.
    pub fn annotated(&self, annotations: &[Annotation]) -> Option<String> {
        match &self.content {
            GameContent::Diagram(_) => None,
            GameContent::Tree(tree) => tree.annotated(annotations),
        }
    }

    /// As [`Self::annotated`] with nothing to add, but that a move which names no point is kept on the main line too.
    pub fn rewritten(&self) -> Option<String> {
        match &self.content {
            GameContent::Diagram(_) => None,
            GameContent::Tree(tree) => tree.rewritten(),
        }
    }

    /// The game as a problem with its answers; `None` unless it is a record that sets stones up and then has moves.
    pub fn answer_tree(&self) -> Result<Option<AnswerTree>, ReadError> {
        match &self.content {
            GameContent::Diagram(_) => Ok(None),
            GameContent::Tree(tree) => tree.answer_tree(&self.main_line()?),
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        match &mut self.content {
            GameContent::Diagram(line) => line.warnings.push(warning),
            GameContent::Tree(tree) => tree.warnings.push(warning),
        }
    }
}
