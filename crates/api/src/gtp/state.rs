//! The board of a session, with its ko ban and the moves to undo.

use stepladder_io::COLUMNS;
use stepladder_io::Notation;
use stepladder_ladder::{Action, Board, Chain, Colour, Edges, Ladder, Played, Point, Role};

/// The side that may not retake a ko at once, and where.
type Ban = Option<(Colour, Point)>;

/// How a move is played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    ForGood,
    /// Only [`GameState::undo_tried`] takes it back.
    Tried,
    /// The same, and it may retake a ko at once.
    TriedDespiteKo,
}

/// What takes one move back, with any set-up that followed it.
struct Undo {
    /// The points that changed and what they held, oldest first.
    stones: Vec<(Point, Option<Colour>)>,
    ban: Ban,
}

pub(super) struct GameState {
    board: Board,
    ban: Ban,
    history: Vec<Undo>,
    /// Where in the history each tried move is.
    tried: Vec<usize>,
}

impl GameState {
    pub(super) fn empty(size: usize) -> Option<Self> {
        Self::starting_at((size <= COLUMNS.len()).then(|| Board::new(size, size).ok())??)
    }

    /// `None` unless GTP has names for all the points of the board.
    pub(super) fn starting_at(board: Board) -> Option<Self> {
        let fits = board.width().max(board.height()) <= COLUMNS.len() && board.edges() == Edges::SHOWN;
        fits.then_some(Self { board, ban: None, history: Vec::new(), tried: Vec::new() })
    }

    pub(super) fn clear(&mut self) {
        let board = Board::new(self.board.width(), self.board.height()).expect("it has this size already");
        *self = Self { board, ban: None, history: Vec::new(), tried: Vec::new() };
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// Carries out an action on the board, legal or not.
    pub(super) fn apply(&mut self, action: Action) {
        const ON_BOARD: &str = "vertices and records are checked to be on the board";
        let ban = self.ban.take();
        match action {
            Action::Pass(_) => self.history.push(Undo { stones: Vec::new(), ban }),
            Action::Set(point, stone) => {
                if let Some(last) = self.history.last_mut() {
                    last.stones.push((point, self.board.get(point)));
                }
                self.board.set(point, stone).expect(ON_BOARD);
            }
            Action::Play(colour, point) => {
                let replaced = self.board.get(point);
                let played = self.board.play(colour, point).expect(ON_BOARD);
                self.note(colour, (point, replaced), &played, ban);
            }
        }
    }

    /// Plays or passes, if that is legal.
    pub(super) fn play(&mut self, colour: Colour, point: Option<Point>, manner: Manner) -> bool {
        let ban = self.ban.filter(|&(banned, _)| banned == colour && manner != Manner::TriedDespiteKo);
        if let Some(point) = point {
            let Ok(played) = self.board.try_play(colour, point, ban.map(|(_, ko)| ko)) else { return false };
            self.note(colour, (point, None), &played, self.ban);
        } else {
            self.apply(Action::Pass(colour));
        }
        self.tried.extend((manner != Manner::ForGood).then_some(self.history.len() - 1));
        true
    }

    /// Keeps what undoes a move, given its point with what that held, and the ban before it.
    fn note(&mut self, colour: Colour, was: (Point, Option<Colour>), played: &Played, ban: Ban) {
        let mut stones = vec![was];
        stones.extend(played.captured.iter().map(|&stone| (stone, Some(colour.opponent()))));
        stones.extend(played.lost.iter().map(|&stone| (stone, Some(colour))));
        self.history.push(Undo { stones, ban });
        self.ban = played.ko.map(|ko| (colour.opponent(), ko));
    }

    /// Puts in force a ban that a file states.
    pub(super) fn forbid(&mut self, ban: Ban) {
        self.ban = ban.filter(|&(_, ko)| self.board.contains(ko) && self.board.get(ko).is_none());
    }

    /// Takes back the last tried move, with any that were played after it.
    pub(super) fn undo_tried(&mut self) -> bool {
        let Some(length) = self.tried.pop() else { return false };
        (length..self.history.len()).all(|_| self.undo())
    }

    /// Takes back the last move, unless that was only tried.
    pub(super) fn undo(&mut self) -> bool {
        let is_tried = self.tried.last().is_some_and(|place| place + 1 == self.history.len());
        let Some(Undo { stones, ban }) = self.history.pop_if(|_| !is_tried) else { return false };
        for (point, stone) in stones.into_iter().rev() {
            self.board.set(point, stone).expect("it was set before");
        }
        self.ban = ban;
        true
    }

    /// The point that a word such as `q16` names.
    pub(super) fn vertex(&self, word: &str) -> Option<Point> {
        let is_vertex = word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        Notation::of(&self.board).parse(word).ok().filter(|_| is_vertex)
    }

    pub(super) fn name(&self, point: Point) -> String {
        Notation::of(&self.board).name(point)
    }

    pub(super) fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.name(point)).collect::<Vec<_>>().join(" ")
    }

    /// The point that the first argument names. The error is GNU Go's.
    pub(super) fn point_at(&self, args: &[&str]) -> Result<Point, String> {
        args.first().and_then(|word| self.vertex(word)).ok_or_else(|| "invalid coordinate".to_owned())
    }

    /// The chain at the first argument. The errors are GNU Go's.
    pub(super) fn chain_at(&self, args: &[&str]) -> Result<Chain, String> {
        self.board.chain(self.point_at(args)?).ok_or_else(|| "vertex must not be empty".to_owned())
    }

    /// Every chain with one or two liberties, row by row.
    pub(super) fn weak_chains(&self) -> Vec<Chain> {
        self.board.chains().filter(|chain| matches!(chain.liberties.len(), 1 | 2)).collect()
    }

    /// The ladder on `chain`, with its owner to move if it is in atari, and otherwise the attacker.
    pub(super) fn ladder(&self, chain: &Chain) -> Result<Ladder, String> {
        self.ladder_with(chain, Role::first_with(chain.liberties.len()))
    }

    pub(super) fn ladder_with(&self, chain: &Chain, to_move: Role) -> Result<Ladder, String> {
        let ladder = Ladder::go(self.board.clone(), chain.stones[0], to_move);
        let ladder = self.ban.into_iter().fold(ladder, |ladder, (_, ko)| ladder?.with_ko_point(ko));
        ladder.map_err(|_| "the position is illegal: a chain has no liberty".to_owned())
    }
}
