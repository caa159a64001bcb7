//! A board that follows a game and knows its ladders, rereading only those that a move disturbs.
//!
//! The engine holds the position and can read anything. On a board of ordinary size a `tracker` follows along,
//! with `chains` and their `tally` kept up to date, and its `quick` search settles nearly every ladder sooner.
//! `answers` chooses between the two.

mod answers;
pub(crate) mod chains;
mod footprints;
mod quick;
pub(crate) mod tally;
mod tracker;

pub use answers::{Optimum, Reading};
use tracker::Tracker;

use crate::budget::Meter;
use crate::engine::{At, LadderEngine};
use crate::rules::Traceable;
use crate::{Action, Board, Budget, Colour, Edges, IllegalMove, KoRule, Ladder, LadderError, Point, Role};

/// Room for the moves of most games, so that following one seldom allocates.
const USUAL_LENGTH: usize = 320;

/// The side that may not retake a ko, and where.
type BarredRetake = Option<(Colour, Point)>;

/// Whether a tracker follows the position, or why not.
#[derive(Clone)]
enum Tracking {
    /// It was set up or edited, and has not been looked at since.
    Unchecked,
    /// Some chain has no liberty.
    Illegal,
    /// It is legal, on a board that does not suit a tracker.
    Untracked,
    Tracked(Box<Tracker>),
}

/// Reads the ladders of a game as it is played, under the rules of Go.
///
/// On a board of up to 30x30 with all its edges shown, each reading stands until a move changes something that
/// it looked at. On any other, [`Reader::ladders`] reads them all again.
/// While set-up stones leave some chain without a liberty, every verdict is unknown.
///
/// ```
/// use stepladder_ladder::{Board, Colour, KoRule, Point, Reader, Verdict};
///
/// let board = Board::from_rows([".......", ".......", "..X....", ".XO....", "..XX...", "......."])?;
/// let mut reader = Reader::new(&board, KoRule::Simple);
/// assert_eq!(reader.ladders()[0].verdict, Verdict::Captured);
/// reader.play(Colour::White, Point::new(5, 1))?;
/// assert_eq!(reader.ladders()[0].verdict, Verdict::Escapes);
/// reader.undo();
/// assert_eq!(reader.ladders()[0].verdict, Verdict::Captured);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Reader {
    engine: LadderEngine,
    /// Whether the engine is yet to be given `start`. Most boards are read without it.
    is_engine_behind: bool,
    tracking: Tracking,
    start: Board,
    ko_rule: KoRule,
    ban: BarredRetake,
    history: Vec<Before>,
    readings: Vec<Reading>,
}

/// How to take back an action.
#[derive(Clone, Copy)]
struct Before {
    changes: usize,
    ban: BarredRetake,
    /// Whether it was a pass or a move on an empty point, from a position known to be legal.
    is_plain: bool,
}

impl Reader {
    /// A reader that starts from `board`, with the default budget for each ladder.
    pub fn new(board: &Board, ko_rule: KoRule) -> Self {
        Self {
            engine: LadderEngine::new(board, 0, ko_rule, Meter::new(&Budget::default())),
            is_engine_behind: false,
            tracking: Tracking::Unchecked,
            start: board.clone(),
            ko_rule,
            ban: None,
            history: Vec::with_capacity(USUAL_LENGTH),
            readings: Vec::with_capacity(64),
        }
    }

    /// The same reader, with `budget` for each ladder.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        self.set_budget(budget);
        self
    }

    /// As [`Reader::with_budget`].
    pub fn set_budget(&mut self, budget: &Budget) {
        if Tracker::node_limit(budget.max_nodes()) != Tracker::node_limit(self.budget().max_nodes()) {
            self.tracking = Tracking::Unchecked;
        }
        *self.engine.meter_mut() = Meter::new(budget);
    }

    /// The same reader just after a ko was taken at `point`, where `banned` may not retake until the next action.
    /// It has no effect unless a stone there would retake a ko, and none under [`KoRule::None`].
    #[must_use]
    pub fn with_ko(mut self, banned: Colour, point: Point) -> Self {
        self.set_ko(banned, point);
        self
    }

    /// As [`Reader::with_ko`], and says whether a stone there would retake a ko.
    pub fn set_ko(&mut self, banned: Colour, point: Point) -> bool {
        let is_retake = match self.history[..] {
            [] => self.start.is_retake(banned, point),
            _ => self.board().is_retake(banned, point),
        };
        if is_retake && self.ko_rule == KoRule::Simple {
            self.set_ban(Some((banned, point)));
        }
        is_retake
    }

    /// Starts again from `board`, with no ko ban and no move to take back. For a board of the same size, up to 30x30, it
    /// keeps its memory, and if only a few points differ, the readings that those leave alone.
    pub fn reset(&mut self, board: &Board) {
        let is_alike = Tracker::fits(board) && board.bottom_right() == self.start.bottom_right();
        self.set_ban(None);
        let (Tracking::Tracked(tracker), true) = (&mut self.tracking, is_alike) else {
            *self = Self::new(board, self.ko_rule).with_budget(&self.engine.meter().budget);
            return;
        };
        copy_changes(&self.engine, &mut self.start);
        if !tracker.jump(&self.start, board) {
            self.tracking = Tracking::Illegal;
        }
        self.engine.undo_to(0);
        self.is_engine_behind = true;
        self.start.copy_from(board);
        self.history.clear();
    }

    /// Plays on an empty point. Like a game record, it lets a ko be retaken, and removes a suicide.
    #[inline]
    pub fn play(&mut self, colour: Colour, point: Point) -> Result<(), IllegalMove> {
        match self.stone(point) {
            Some(_) => Err(IllegalMove::Occupied),
            None => self.apply(Action::Play(colour, point)),
        }
    }

    /// Passes, which lifts any ko ban. It can be taken back like a move.
    pub fn pass(&mut self, colour: Colour) {
        self.apply(Action::Pass(colour)).expect("a pass has no point to be off the board");
    }

    /// Carries out one action of a [`Record`](crate::Record). It fails only for a point outside the diagram.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.catch_up();
        let (changes, ban) = (self.engine.changes().len(), self.ban);
        let (is_plain, new_ban) = match action {
            Action::Pass(_) => (true, None),
            Action::Set(point, stone) => {
                (!self.engine.set(self.locate(point).ok_or(IllegalMove::OffBoard)?, stone), None)
            }
            Action::Play(colour, point) => {
                self.place(colour, point, self.locate(point).ok_or(IllegalMove::OffBoard)?)
            }
        };
        let is_plain = is_plain && matches!(self.tracking, Tracking::Tracked(_) | Tracking::Untracked);
        if !is_plain {
            self.tracking = Tracking::Unchecked;
        }
        self.history.push(Before { changes, ban, is_plain });
        self.set_ban(new_ban);
        Ok(())
    }

    /// Takes back the last action, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(Before { changes, ban, is_plain }) = self.history.pop() else { return false };
        let was_pass = changes == self.engine.changes().len();
        let is_followed = match &mut self.tracking {
            Tracking::Tracked(tracker) => was_pass || (is_plain && tracker.undo()),
            _ => is_plain,
        };
        if !is_followed {
            self.tracking = Tracking::Unchecked;
        }
        self.set_ban(ban);
        self.engine.undo_to(changes);
        true
    }

    /// The stone at `point`, if there is one.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        if self.is_engine_behind { self.start.get(point) } else { self.engine.stone(self.locate(point)?) }
    }

    /// A copy of the position.
    pub fn board(&self) -> Board {
        let mut board = self.start.clone();
        copy_changes(&self.engine, &mut board);
        board
    }

    /// Makes `board` a copy of the position, in the memory that it has.
    pub(crate) fn copy_to(&self, board: &mut Board) {
        board.copy_from(&self.start);
        copy_changes(&self.engine, board);
    }

    /// The ladder on the chain at `target`, for a full [solution](Ladder::solve) or its [breakers](Ladder::breakers).
    pub fn ladder(&self, target: Point, to_move: Role) -> Result<Ladder, LadderError> {
        let ladder = Ladder::go(self.board(), target, to_move)?.with_ko_rule(self.ko_rule);
        self.ban.into_iter().try_fold(ladder, |ladder, (_, point)| ladder.with_ko_point(point))
    }

    pub(crate) fn start(&self) -> &Board {
        &self.start
    }

    pub(crate) fn ko_rule(&self) -> KoRule {
        self.ko_rule
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.engine.meter().budget
    }

    /// The first stone that makes the position illegal, if any does.
    pub fn stone_without_liberty(&mut self) -> Option<Point> {
        self.check();
        matches!(self.tracking, Tracking::Illegal).then(|| self.board().stones_without_liberty()[0])
    }

    #[inline(always)]
    fn locate(&self, point: Point) -> Option<At> {
        self.engine.locate(point).filter(|_| self.start.edges() == Edges::SHOWN || self.start.contains(point))
    }

    #[inline(always)]
    fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_engine_behind) {
            self.engine.load(&self.start);
        }
    }

    /// Returns whether the move was on an empty point, and the ban that it leaves.
    #[inline(always)]
    fn place(&mut self, colour: Colour, point: Point, at: At) -> (bool, BarredRetake) {
        let was_empty = !self.engine.set(at, None);
        if let Tracking::Tracked(tracker) = &mut self.tracking
            && was_empty
            && tracker.play(colour, point)
        {
            return (self.engine.set(at, Some(colour)), None);
        }
        (was_empty, self.engine.play(colour, at).map(|ko| (colour.opponent(), ko)))
    }

    #[inline(always)]
    fn set_ban(&mut self, ban: BarredRetake) {
        if self.ban != ban
            && let Tracking::Tracked(tracker) = &mut self.tracking
        {
            self.ban.into_iter().chain(ban).for_each(|(_, point)| tracker.disturb(chains::spot(point)));
        }
        self.ban = ban;
    }

    #[inline(always)]
    fn check(&mut self) {
        if matches!(self.tracking, Tracking::Unchecked) {
            self.tracking = self.start_tracking();
        }
    }

    #[cold]
    fn start_tracking(&self) -> Tracking {
        let board = self.board();
        if Tracker::fits(&board) {
            let tracker =
                Tracker::new(&board, self.ko_rule == KoRule::Simple, self.engine.meter().budget.max_nodes());
            tracker.map_or(Tracking::Illegal, Tracking::Tracked)
        } else if board.stones_without_liberty().is_empty() {
            Tracking::Untracked
        } else {
            Tracking::Illegal
        }
    }
}

/// Brings `board` from the position that `engine` started with to the one that it has now.
fn copy_changes(engine: &LadderEngine, board: &mut Board) {
    let (changes, area, points) = (engine.changes(), board.area(), board.points());
    let copy = |point| {
        let stone = engine.locate(point).and_then(|at| engine.stone(at));
        board.set(point, stone).expect("actions stay within the diagram");
    };
    // A long game has more changes than its board has points.
    if changes.len() < area { changes.for_each(copy) } else { points.for_each(copy) }
}

/// Where the side to move in a ladder on a `colour` chain may not retake.
#[inline(always)]
fn ko_for(ban: BarredRetake, colour: Colour, to_move: Role) -> Option<Point> {
    let mover = if to_move == Role::Defender { colour } else { colour.opponent() };
    ban.filter(|&(banned, _)| banned == mover).map(|(_, point)| point)
}

impl Traceable for Reader {
    #[inline]
    fn look(&self, point: Point) -> Option<Option<Colour>> {
        let at = self.engine.locate(point)?;
        Some(if self.is_engine_behind { self.start.get(point) } else { self.engine.stone(at) })
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader")
            .field("board", &self.board())
            .field("ko_rule", &self.ko_rule)
            .finish_non_exhaustive()
    }
}
