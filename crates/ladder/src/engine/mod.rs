//! The reading engine that everything else in the crate is built on.
//!
//! From the bottom up: `grid` and `layout` hold the board, `chains` counts liberties, `moves` and `staircase`
//! play the ladder, `search` and `memo` score it, and `optimal` turns scores into lengths, moves and lines.

mod chains;
pub(crate) mod grid;
mod layout;
mod memo;
pub(crate) mod moves;
mod optimal;
pub(crate) mod score;
mod search;
mod staircase;

pub(crate) use chains::Breath;
use chains::Liberties;
use grid::{At, BLACK, Cell, EMPTY, Grid, NOWHERE, WHITE, cell_of};
use layout::Layout;
use memo::Memo;
use moves::Root;
use score::{Score, Window};
use search::{Frame, STANDS_ALONE};

use crate::budget::Meter;
use crate::{Board, Colour, Direction, Directions, KoRule, Point, Role, Verdict};

/// Nodes between looks at the clock and the memory in use, and before the memo is switched on.
const INSPECTION_INTERVAL: u64 = 1024;

/// The most bytes that the stacks of one search may hold. Past it the search stops, as if out of budget.
const MAX_STACK_BYTES: usize = 256 << 20;

/// Why a search returned no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    /// The budget or the memory ran out.
    Spent,
    /// It reached `pause_at`, and may be tried again.
    Paused,
}

/// Which chain to read, in the grid's terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub(crate) target: At,
    pub(crate) to_move: Role,
    /// Where the side to move may not retake, or `NOWHERE`.
    pub(crate) ko: At,
}

/// A board and the working memory to read it. Once warm, it reads without allocating.
#[derive(Clone)]
pub(crate) struct Engine {
    pub(crate) grid: Grid,
    pub(crate) meter: Meter,
    pub(crate) bans_ko: bool,
    /// Directions in which the defender escapes by running off.
    pub(crate) blocked: Directions,
    /// Whether the caller wants the footprint of each reading.
    pub(crate) keeps_footprint: bool,
    /// Set when a move is refused by the ko rule. Until then, both rules have given the same results.
    pub(crate) met_ko_ban: bool,
    /// Set when a line crosses the horizon in other than a plain staircase. Until then, any larger board
    /// would have given the same results.
    pub(crate) ran_off_unevenly: bool,

    attacker: Cell,
    defender: Cell,
    /// The lists that nodes refer to, stacked.
    captures: Vec<At>,
    frames: Vec<Frame>,
    memo: Memo,
    /// For the latest score: the lowest frame whose repetition it depends on.
    leans_on: u32,
    last_exit: Direction,
    next_inspection: u64,
    pause_at: u64,

    queue: Vec<At>,
    scanning: bool,
    counted: Vec<At>,
}

impl Engine {
    pub(crate) fn new(board: &Board, widening: usize, ko_rule: KoRule, meter: Meter) -> Self {
        Self {
            grid: Grid::new(board, Layout::new(board, widening)),
            meter,
            bans_ko: ko_rule == KoRule::Simple,
            blocked: Directions::NONE,
            keeps_footprint: false,
            met_ko_ban: false,
            ran_off_unevenly: false,
            attacker: BLACK,
            defender: WHITE,
            captures: Vec::new(),
            frames: Vec::new(),
            memo: Memo::default(),
            leans_on: STANDS_ALONE,
            last_exit: Direction::NorthEast,
            next_inspection: 0,
            pause_at: u64::MAX,
            queue: Vec::new(),
            scanning: false,
            counted: Vec::new(),
        }
    }

    /// Where a point that is known to be on the board lies.
    pub(crate) fn at(&self, point: Point) -> At {
        self.grid.layout.at(point).expect("the point is on the board")
    }

    pub(crate) fn point(&self, at: At) -> Point {
        self.grid.layout.point(at)
    }

    /// Starts a reading with nothing remembered from the last. The meter runs on.
    #[inline(always)]
    pub(crate) fn begin(&mut self) {
        if self.memo.is_on {
            self.memo.is_on = false;
            self.memo.forget();
        }
        self.grid.recording = self.keeps_footprint;
        self.grid.footprint.clear();
        self.next_inspection = self.meter.budget.max_nodes().min(self.meter.used + INSPECTION_INTERVAL);
    }

    /// Marks the target and finds its root. The caller rewinds the grid.
    #[inline(always)]
    pub(crate) fn open(&mut self, question: Question) -> Root {
        let marked = self.grid.trail.len();
        let liberties = self.mark_target(question.target);
        let mut root = self.root(liberties, question.to_move, question.ko);
        if let Root::Open(node) = &mut root {
            self.list_captures(node, marked);
        }
        root
    }

    /// Runs `read` on the question's root, and leaves the grid as it was.
    #[inline(always)]
    pub(crate) fn with_root<T>(&mut self, question: Question, read: impl FnOnce(&mut Self, Root) -> T) -> T {
        let marked = self.grid.trail.len();
        let root = self.open(question);
        let result = read(self, root);
        self.grid.rewind(marked);
        result
    }

    /// Scores a root within `window`.
    #[inline(always)]
    pub(crate) fn score(&mut self, root: Root, window: Window) -> Result<Score, Stopped> {
        match root {
            Root::Escaped { .. } => Ok(Score::escapes(0)),
            Root::Taken(_) => Ok(Score::captured(1)),
            Root::Open(node) => self.search(node, window),
        }
    }

    pub(crate) fn verdict(&mut self, question: Question) -> Verdict {
        self.begin();
        let score = self.with_root(question, |engine, root| engine.score(root, Window::VERDICT));
        score.map_or(Verdict::Unknown, Score::verdict)
    }

    /// The verdict, with a footprint outside which no stone changes whether the target is captured.
    pub(crate) fn traced_verdict(&mut self, question: Question) -> Verdict {
        self.begin();
        self.grid.recording = true;
        let marked = self.grid.trail.len();
        self.with_root(question, |engine, root| {
            // The footprint so far is each stone of the target once, and then the scan for captures.
            let scan = engine.grid.trail.len() - marked..engine.grid.footprint.len();
            let verdict = engine.score(root, Window::VERDICT).map_or(Verdict::Unknown, Score::verdict);
            // She got out with nothing to capture at the start, and would still if there were something.
            if verdict == Verdict::Escapes && matches!(root, Root::Open(node) if node.captures().is_empty()) {
                engine.grid.footprint.drain(scan);
            }
            verdict
        })
    }

    /// The first stone of each chain that has one or two liberties, and how many.
    pub(crate) fn short_chains(&mut self) -> Vec<(At, usize)> {
        let (mut found, mut seen) = (Vec::new(), vec![false; self.grid.len()]);
        let marked = self.grid.trail.len();
        self.grid.recording = false;
        for at in 0..self.grid.len() as At {
            if self.grid.cell(at) & (BLACK | WHITE) != 0 && !seen[at as usize] {
                let liberties = self.mark_target(at).count as usize;
                self.grid.trail[marked..].iter().for_each(|change| seen[change.at as usize] = true);
                self.grid.rewind(marked);
                found.extend(matches!(liberties, 1 | 2).then_some((at, liberties)));
            }
        }
        found
    }

    pub(crate) fn remove_chain(&mut self, at: At, colour: Colour) {
        self.remove(at, cell_of(Some(colour)), &mut Liberties::default());
    }

    /// Plays a move of Go on the empty point `at`, and returns its ko point; `None` if it is a suicide,
    /// which is left on the board.
    #[inline(always)]
    pub(crate) fn place(&mut self, colour: Colour, at: At) -> Option<At> {
        let (own, other) = (cell_of(Some(colour)), cell_of(Some(colour.opponent())));
        let around = self.grid.peek(at);
        self.grid.change(at, EMPTY | own);
        let taken = self.remove_dead(at, around, other);
        if taken > 0 {
            return Some(self.ko_after(around, own, taken));
        }
        (self.breath::<1>(at, own) != Breath::None).then_some(NOWHERE)
    }

    /// Runs `search`, pausing it after `nodes` nodes.
    fn for_at_most<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        self.pause_at = self.meter.used.saturating_add(nodes);
        self.next_inspection = self.next_inspection.min(self.pause_at);
        let result = search(self);
        self.pause_at = u64::MAX;
        result
    }

    #[inline(always)]
    fn inspect_if_due(&mut self) -> Result<(), Stopped> {
        if self.meter.used >= self.next_inspection { self.inspect() } else { Ok(()) }
    }

    #[cold]
    fn inspect(&mut self) -> Result<(), Stopped> {
        let stack_bytes = size_of_val(&self.frames[..])
            + size_of_val(&self.captures[..])
            + size_of_val(&self.grid.trail[..])
            + size_of_val(&self.grid.footprint[..]);
        if self.meter.is_spent() || stack_bytes > MAX_STACK_BYTES {
            return Err(Stopped::Spent);
        }
        let used = self.meter.used;
        self.next_inspection = self.meter.budget.max_nodes().min(used + INSPECTION_INTERVAL);
        if used >= self.pause_at {
            return Err(Stopped::Paused);
        }
        self.next_inspection = self.next_inspection.min(self.pause_at);
        self.memo.switch_on(self.grid.len());
        self.grid.recording = true;
        Ok(())
    }
}
