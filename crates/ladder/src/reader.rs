//! A board that follows a game and knows its ladders, rereading only those that a move disturbs.

use crate::budget::Meter;
use crate::engine::grid::{At, BLACK, EMPTY, NOWHERE, WHITE, cell_of, stone_of};
use crate::engine::score::Window;
use crate::engine::{Engine, Question};
use crate::{
    Action, Board, Budget, Colour, IllegalMove, KoRule, Ladder, LadderError, Length, Point, Role, Verdict,
};

/// A chain with one liberty and its owner to move, or with two and the attacker to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The chain's first stone, row by row.
    pub target: Point,
    /// The chain's colour.
    pub colour: Colour,
    /// Who was taken to move first.
    pub to_move: Role,
    /// How its ladder ends.
    pub verdict: Verdict,
}

/// The value of a ladder under optimal play, without the line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum {
    /// How the ladder ends.
    pub verdict: Verdict,
    /// How long it takes; `None` if it is endless or unproven.
    pub moves: Option<Length>,
    /// Every optimal first move, in ascending order; empty if they are unproven.
    pub best: Vec<Point>,
}

/// A set of grid points, exact up to 19x19. On a larger board points share bits, which only causes rereading.
#[derive(Clone, Copy, Default)]
struct PointFilter([u64; 8]);

impl PointFilter {
    const EVERYTHING: Self = Self([u64::MAX; 8]);

    #[inline(always)]
    fn add(&mut self, at: At) {
        self.0[at as usize / 64 % 8] |= 1 << (at % 64);
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (a, b)| common | a & b) != 0
    }
}

/// The side that may not retake, and where.
type Ban = Option<(Colour, At)>;

/// Reads the ladders of a game as it is played, under the rules of Go.
///
/// Each reading keeps its footprint, the points that it looked at, and stands until a move or capture lands there.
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
    engine: Engine,
    start: Board,
    ko_rule: KoRule,
    ban: Ban,
    /// Before each action: the trail's length and the ban.
    history: Vec<(usize, Ban)>,
    /// Whether some chain lacks a liberty; `None` if that must be looked into.
    is_illegal: Option<bool>,
    was_edited: bool,

    readings: Vec<Reading>,
    /// For each reading, its target and footprint.
    footprints: Vec<(At, PointFilter)>,
    /// The points that have changed since the readings were made; `None` if there are no readings to keep.
    changed: Option<Vec<At>>,
    seeds: Vec<At>,
    /// The round of reading in which each stone's chain was last looked at.
    visited: Vec<u8>,
    round: u8,
}

impl Reader {
    /// A reader that starts from `board`, with the default budget for each ladder.
    pub fn new(board: &Board, ko_rule: KoRule) -> Self {
        let engine = Engine::new(board, 0, ko_rule, Meter::new(&Budget::default()));
        let is_illegal = !board.stones_without_liberty().is_empty();
        Self {
            visited: vec![0; engine.grid.len()],
            engine,
            start: board.clone(),
            ko_rule,
            ban: None,
            history: Vec::new(),
            is_illegal: Some(is_illegal),
            was_edited: is_illegal,
            readings: Vec::new(),
            footprints: Vec::new(),
            changed: None,
            seeds: Vec::new(),
            round: 0,
        }
    }

    /// The same reader, with `budget` for each ladder.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        self.engine.meter = Meter::new(budget);
        self.changed = None;
        self
    }

    /// Plays on an empty point. Like a game record, it lets a ko be retaken, and removes a suicide.
    #[inline]
    pub fn play(&mut self, colour: Colour, point: Point) -> Result<(), IllegalMove> {
        match self.stone(point) {
            Some(_) => Err(IllegalMove::Occupied),
            None => self.apply(Action::Play(colour, point)),
        }
    }

    /// Carries out one action of a [`Record`](crate::Record). It fails only for a point outside the diagram.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        let before = (self.engine.grid.trail.len(), self.ban);
        let mut ban = None;
        if let Action::Play(_, point) | Action::Set(point, _) = action {
            let at = self.locate(point).ok_or(IllegalMove::OffBoard)?;
            let old = self.engine.grid.cell(at);
            let new = if let Action::Set(_, stone) = action { cell_of(stone) } else { EMPTY };
            if old != new {
                self.engine.grid.change(at, old ^ new);
                self.was_edited |= new != EMPTY;
            }
            if let Action::Play(colour, _) = action {
                self.engine.grid.recording = false;
                match self.engine.place(colour, at) {
                    Some(NOWHERE) => {}
                    Some(ko) => ban = Some((colour.opponent(), ko)),
                    None => self.engine.remove_chain(at, colour),
                }
            }
        }
        self.history.push(before);
        self.note_changes(before.0, ban);
        Ok(())
    }

    /// Takes back the last action, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((trail, ban)) = self.history.pop() else { return false };
        self.note_changes(trail, ban);
        self.engine.grid.rewind(trail);
        true
    }

    /// The stone at `point`, if there is one.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        stone_of(self.engine.grid.cell(self.locate(point)?))
    }

    /// A copy of the position.
    pub fn board(&self) -> Board {
        let mut board = self.start.clone();
        for change in &self.engine.grid.trail {
            let stone = stone_of(self.engine.grid.cell(change.at));
            board.set(self.engine.point(change.at), stone).expect("actions stay within the diagram");
        }
        board
    }

    /// The ladder on the chain at `target`, for a full [solution](Ladder::solve) or its [breakers](Ladder::breakers).
    pub fn ladder(&self, target: Point, to_move: Role) -> Result<Ladder, LadderError> {
        let ladder = Ladder::go(self.board(), target, to_move)?.with_ko_rule(self.ko_rule);
        self.ban.into_iter().try_fold(ladder, |ladder, (_, at)| ladder.with_ko_point(self.engine.point(at)))
    }

    /// Every chain with one or two liberties, and its verdict. The order depends on how the position was reached.
    pub fn ladders(&mut self) -> &[Reading] {
        self.seeds.clear();
        match self.changed.take() {
            Some(mut changed) => {
                self.drop_disturbed(&changed);
                changed.clear();
                self.changed = Some(changed);
            }
            None => {
                self.readings.clear();
                self.footprints.clear();
                let grid = &self.engine.grid;
                self.seeds.extend((0..grid.len() as At).filter(|&at| grid.cell(at) & (BLACK | WHITE) != 0));
                self.changed = Some(Vec::new());
            }
        }
        self.read_seeds();
        if self.is_illegal == Some(true) {
            self.changed = None;
        }
        &self.readings
    }

    /// The verdict for the chain at `target`, read afresh.
    #[inline]
    pub fn verdict(&mut self, target: Point, to_move: Role) -> Result<Verdict, LadderError> {
        let question = self.question(target, to_move)?;
        self.engine.keeps_footprint = false;
        Ok(self.read(question))
    }

    /// The verdict, length and best moves for the chain at `target`, read afresh.
    pub fn optimum(&mut self, target: Point, to_move: Role) -> Result<Optimum, LadderError> {
        let question = self.question(target, to_move)?;
        self.engine.keeps_footprint = false;
        self.engine.meter.restart();
        self.engine.begin();
        let optimum = self.engine.with_root(question, |engine, root| {
            let bound = engine.score(root, Window::VERDICT);
            let score = bound.and_then(|bound| engine.exact_score(root, bound));
            let play = score.and_then(|score| Ok((score.length(), engine.best_moves(root, score)?)));
            let (moves, best) = play.unwrap_or_default();
            Optimum { verdict: bound.map_or(Verdict::Unknown, |bound| bound.verdict()), moves, best }
        });
        if !self.needs_second_look() {
            return Ok(optimum);
        }
        let solution = self.ladder(target, to_move)?.solve(&self.engine.meter.budget);
        let (verdict, moves) = (solution.verdict, solution.moves());
        Ok(Optimum { verdict, moves, best: solution.play.map_or(Vec::new(), |play| play.best) })
    }

    /// The nodes that the latest single reading took.
    pub fn nodes(&self) -> u64 {
        self.engine.meter.used
    }

    #[inline(always)]
    fn locate(&self, point: Point) -> Option<At> {
        self.start.contains(point).then(|| self.engine.at(point))
    }

    #[inline(always)]
    fn question(&self, target: Point, to_move: Role) -> Result<Question, LadderError> {
        let at = self.locate(target).ok_or(LadderError::OffBoard(target))?;
        let colour = stone_of(self.engine.grid.cell(at)).ok_or(LadderError::NoStone(target))?;
        Ok(self.question_at(at, colour, to_move))
    }

    #[inline(always)]
    fn question_at(&self, target: At, colour: Colour, to_move: Role) -> Question {
        let mover = if to_move == Role::Defender { colour } else { colour.opponent() };
        let ko = self.ban.filter(|&(banned, _)| banned == mover).map_or(NOWHERE, |(_, at)| at);
        Question { target, to_move, ko }
    }

    #[inline(always)]
    fn read(&mut self, question: Question) -> Verdict {
        self.engine.meter.restart();
        let verdict = self.engine.verdict(question);
        if self.needs_second_look() { self.second_look(question) } else { verdict }
    }

    /// Whether the position is illegal, or the reading may depend on where an unseen edge is.
    #[inline(always)]
    fn needs_second_look(&mut self) -> bool {
        if self.is_illegal.is_none() {
            self.is_illegal = Some(!self.board().stones_without_liberty().is_empty());
        }
        std::mem::take(&mut self.engine.ran_off_unevenly) || self.is_illegal == Some(true)
    }

    #[cold]
    fn second_look(&mut self, question: Question) -> Verdict {
        let ladder = self.ladder(self.engine.point(question.target), question.to_move);
        ladder.map_or(Verdict::Unknown, |ladder| ladder.verdict(&self.engine.meter.budget))
    }

    /// Notes the trail from `trail` on as changed, and puts `ban` in force.
    #[inline(always)]
    fn note_changes(&mut self, trail: usize, ban: Ban) {
        if self.was_edited {
            self.is_illegal = None;
            self.changed = None;
        }
        if let Some(changed) = &mut self.changed {
            changed.extend(self.engine.grid.trail[trail..].iter().map(|change| change.at));
            changed.extend(self.ban.into_iter().chain(ban).map(|(_, at)| at));
            if changed.len() > self.visited.len() {
                self.changed = None;
            }
        }
        self.ban = ban;
    }

    /// Drops the readings that saw a changed point, and seeds their chains and those beside the changes.
    fn drop_disturbed(&mut self, changed: &[At]) {
        let grid = &self.engine.grid;
        let mut disturbed = PointFilter::default();
        for &at in changed {
            for near in [at, grid.neighbour(at, 0), at - 1, at + 1, grid.neighbour(at, 3)] {
                disturbed.add(near);
                if grid.cell(near) & (BLACK | WHITE) != 0 {
                    self.seeds.push(near);
                }
            }
        }
        for index in (0..self.footprints.len()).rev() {
            if self.footprints[index].1.meets(&disturbed) {
                self.seeds.push(self.footprints.swap_remove(index).0);
                self.readings.swap_remove(index);
            }
        }
    }

    fn read_seeds(&mut self) {
        self.round = self.round.checked_add(1).unwrap_or_else(|| {
            self.visited.fill(0);
            1
        });
        self.engine.keeps_footprint = true;
        for index in 0..self.seeds.len() {
            let seed = self.seeds[index];
            let Some(colour) = stone_of(self.engine.grid.cell(seed)) else { continue };
            if self.visited[seed as usize] == self.round || self.engine.grid.peek(seed).empty_count() > 2 {
                continue;
            }
            self.read_chain(seed, colour);
        }
    }

    #[inline(always)]
    fn read_chain(&mut self, seed: At, colour: Colour) {
        let marked = self.engine.grid.trail.len();
        self.engine.meter.restart();
        self.engine.begin();
        let liberties = self.engine.mark_target(seed);
        let mut first = seed;
        for change in &self.engine.grid.trail[marked..] {
            self.visited[change.at as usize] = self.round;
            first = first.min(change.at);
        }
        if !matches!(liberties.count, 1 | 2) {
            return self.engine.grid.rewind(marked);
        }
        let question = self.question_at(first, colour, Role::first_with(liberties.count as usize));
        let mut verdict = self.engine.marked_verdict(question, liberties, marked);
        let mut footprint = PointFilter::default();
        self.engine.grid.footprint.iter().for_each(|&at| footprint.add(at));
        if self.needs_second_look() {
            (verdict, footprint) = (self.second_look(question), PointFilter::EVERYTHING);
        } else if verdict == Verdict::Unknown {
            footprint = PointFilter::EVERYTHING;
        }
        self.footprints.push((first, footprint));
        self.readings.push(Reading {
            target: self.engine.point(first),
            colour,
            to_move: question.to_move,
            verdict,
        });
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
