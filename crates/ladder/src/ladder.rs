//! A ladder to be read: a position, a target, the side to move and the rules, checked once.

use crate::{Board, Colour, KoRule, Point, Source, Verdict};

/// A side of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Role {
    /// The side that chases the target.
    Attacker,
    /// The target's owner.
    Defender,
}

impl Role {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }

    /// The verdict that this side plays for.
    pub const fn win(self) -> Verdict {
        if matches!(self, Self::Attacker) { Verdict::Captured } else { Verdict::Escapes }
    }

    /// Who must move for a chain with this many liberties to be in a ladder: its owner in atari, else the attacker.
    pub const fn first_with(liberties: usize) -> Self {
        if liberties == 1 { Self::Defender } else { Self::Attacker }
    }
}

/// Why a position is not a ladder that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LadderError {
    /// The point is outside the diagram.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The target is an empty point.
    #[error("there is no stone at {0}")]
    NoStone(Point),
    /// Under the rules of Go, every chain must have a liberty.
    #[error("the chain at {0} has no liberty")]
    NoLiberty(Point),
    /// The ko point holds a stone.
    #[error("the ko point {0} is not empty")]
    KoPointTaken(Point),
    /// The Stepladder Game needs a source.
    #[error("there is no stepladder source on the board")]
    NoSource,
    /// The board has this many sources, and no target says which is meant.
    #[error("there are {0} stepladder sources; name a stone of one white ring as the target")]
    SeveralSources(usize),
    /// In the Stepladder Game the target must be a source's white ring.
    #[error("the stone at {0} is not joined to the white ring of a source")]
    NotARing(Point),
}

/// A position with a chain to read.
///
/// ```
/// use stepladder_ladder::{Board, Budget, Ladder, Length, Point, Role, Verdict};
///
/// let board = Board::from_rows([".......", "..X....", ".XO....", "..XX...", "......."])?;
/// let solution = Ladder::go(board, Point::new(2, 2), Role::Defender)?.solve(&Budget::default());
/// assert_eq!(solution.verdict, Verdict::Captured);
/// assert_eq!(solution.moves(), Some(Length::Moves(8)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub(crate) board: Board,
    pub(crate) target: Point,
    pub(crate) to_move: Role,
    pub(crate) ko_rule: KoRule,
    pub(crate) ko_point: Option<Point>,
    pub(crate) source: Option<Source>,
}

impl Ladder {
    /// The ladder on the chain at `target`, under the rules of Go with the simple ko rule.
    pub fn go(board: Board, target: Point, to_move: Role) -> Result<Self, LadderError> {
        stone_at(&board, target)?;
        if let Some(&dead) = board.stones_without_liberty().first() {
            return Err(LadderError::NoLiberty(dead));
        }
        Ok(Self { board, target, to_move, ko_rule: KoRule::Simple, ko_point: None, source: None })
    }

    /// The Stepladder Game, by its literal rules: any empty square may be coloured, only the opponent's squares
    /// are caught, and there is no ko rule. White is the defender.
    ///
    /// `ring` is any stone joined to the source's white ring; it is needed only if there are several sources.
    pub fn stepladder(board: Board, ring: Option<Point>, to_move: Role) -> Result<Self, LadderError> {
        let mut sources = Source::find_all(&board);
        if sources.is_empty() {
            return Err(LadderError::NoSource);
        }
        if let Some(stone) = ring {
            stone_at(&board, stone)?;
            // The chain lists its nearest stones first, so of two rings that are joined this picks the nearer.
            let mut joined = board.chain(stone).into_iter().flat_map(|chain| chain.stones);
            let rings: std::collections::HashMap<Point, Source> =
                sources.iter().map(|&s| (s.ring(), s)).collect();
            sources = vec![*joined.find_map(|point| rings.get(&point)).ok_or(LadderError::NotARing(stone))?];
        }
        let &[source] = &sources[..] else { return Err(LadderError::SeveralSources(sources.len())) };
        let target = source.ring();
        Ok(Self { board, target, to_move, ko_rule: KoRule::None, ko_point: None, source: Some(source) })
    }

    /// The same ladder under another ko rule.
    #[must_use]
    pub fn with_ko_rule(self, ko_rule: KoRule) -> Self {
        Self { ko_rule, ..self }
    }

    /// The same ladder just after a ko was taken at `point`. Only the player whose stone was taken is barred,
    /// so it has no effect unless the side to move would be retaking there, and none under [`KoRule::None`].
    pub fn with_ko_point(self, point: Point) -> Result<Self, LadderError> {
        match stone_at(&self.board, point) {
            Ok(_) => Err(LadderError::KoPointTaken(point)),
            Err(LadderError::NoStone(_)) => Ok(Self { ko_point: Some(point), ..self }),
            Err(off_board) => Err(off_board),
        }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A stone of the chain being read.
    pub fn target(&self) -> Point {
        self.target
    }

    /// How many stones that chain has.
    pub(crate) fn target_size(&self) -> usize {
        self.board.chain(self.target).map_or(0, |chain| chain.stones.len())
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Role {
        self.to_move
    }

    /// The colour of a side.
    pub fn colour(&self, role: Role) -> Colour {
        let defender = self.board.get(self.target).expect("the target is a stone");
        if role == Role::Defender { defender } else { defender.opponent() }
    }

    /// The ko rule.
    pub fn ko_rule(&self) -> KoRule {
        self.ko_rule
    }

    /// Where the ko rule forbids the side to move to play.
    pub fn ko_point(&self) -> Option<Point> {
        let is_retake = |&point: &Point| self.board.is_retake(self.colour(self.to_move), point);
        self.ko_point.filter(|_| self.ko_rule == KoRule::Simple).filter(is_retake)
    }

    /// The source, if this is the Stepladder Game.
    pub fn source(&self) -> Option<Source> {
        self.source
    }
}

fn stone_at(board: &Board, point: Point) -> Result<Colour, LadderError> {
    board.get(point).ok_or(if board.contains(point) {
        LadderError::NoStone(point)
    } else {
        LadderError::OffBoard(point)
    })
}
