//! What a user or a file may say about the ladder to read, and why that may name none.

use std::str::FromStr;

use stepladder_ladder::{Colour, KoRule, LadderError, Role, Source};

use crate::{Notation, NotationError, Position};

/// The game that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// A ladder in Go.
    Go,
    /// The Stepladder Game.
    Stepladder,
}

/// Who moves first, by either kind of name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mover {
    /// The attacker or the defender.
    Role(Role),
    /// Black or White.
    Colour(Colour),
}

/// Why no ladder could be chosen. Points are named in the position's [`Notation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChoiceError {
    /// A setting is none of those listed.
    #[error("expected {0}")]
    Expected(&'static str),
    /// The target is not a point.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// Nothing singles a ladder out, and there are too many to list.
    #[error(
        "the limit of {} ladders in a list is exceeded; name a stone of one as the target",
        Self::MAX_LISTED
    )]
    TooMany,
    /// The position, or the target in it, can't be read as a ladder.
    #[error("{message}")]
    #[non_exhaustive]
    Ladder {
        /// The cause.
        cause: LadderError,
        /// The same in words.
        message: String,
    },
}

impl ChoiceError {
    /// A huge board can hold millions of ladders, whose list would take gigabytes.
    pub const MAX_LISTED: usize = 300_000;

    /// `cause`, with its points named as in `position`.
    pub fn of(cause: LadderError, position: &Position) -> Self {
        let name = |point| Notation::of(&position.board).name(point);
        let message = match cause {
            LadderError::NoStone(point) => format!("there is no stone at {}", name(point)),
            LadderError::NoLiberty(point) => {
                format!("the chain at {} has no liberty, so this is not a position of Go", name(point))
            }
            LadderError::NotARing(point) => {
                format!("the stone at {} is not joined to the white ring of a source", name(point))
            }
            LadderError::SeveralSources(_) => {
                let rings =
                    Source::find_all(&position.board).into_iter().take(2).map(|source| name(source.ring()));
                format!("{cause}, such as {}", rings.collect::<Vec<_>>().join(" or "))
            }
            _ => cause.to_string(),
        };
        Self::Ladder { cause, message }
    }
}

impl Mover {
    /// The side that this is, where `defender` owns the target.
    pub fn role(self, defender: Colour) -> Role {
        match self {
            Self::Role(role) => role,
            Self::Colour(colour) if colour == defender => Role::Defender,
            Self::Colour(_) => Role::Attacker,
        }
    }
}

/// `attacker`, `defender`, `black` or `white`.
impl FromStr for Mover {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        match text.to_ascii_lowercase().as_str() {
            "attacker" => Ok(Self::Role(Role::Attacker)),
            "defender" => Ok(Self::Role(Role::Defender)),
            "black" | "b" => Ok(Self::Colour(Colour::Black)),
            "white" | "w" => Ok(Self::Colour(Colour::White)),
            _ => Err(ChoiceError::Expected("attacker, defender, black or white")),
        }
    }
}

/// `go` or `stepladder`.
impl FromStr for Rules {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        match text.to_ascii_lowercase().as_str() {
            "go" => Ok(Self::Go),
            "stepladder" => Ok(Self::Stepladder),
            _ => Err(ChoiceError::Expected("go or stepladder")),
        }
    }
}

/// The ko rule called `simple` or `none`.
pub fn parse_ko_rule(text: &str) -> Result<KoRule, ChoiceError> {
    text.parse().map_err(|_| ChoiceError::Expected("simple or none"))
}
