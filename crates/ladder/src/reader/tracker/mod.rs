//! Follows a game on a small board, and keeps each reading until a move changes a unit that it looked at.

mod jump;
mod kept;

use kept::Kept;

use super::USUAL_LENGTH;
use super::chains::{Added, Chains, Loader, MAX_SIDE, NONE, SPOTS, Spot, SpotMap, offset, spot};
use super::footprints::{Bits, Footprints};
use super::quick::QuickSearch;
use super::tally::kind_of;
use crate::engine::score::Score;
use crate::{Board, Colour, Edges, Point, Role};

/// The nodes after which a ladder is left to the engine.
const QUICK_NODES: u64 = 1000;

#[derive(Clone)]
pub(super) struct Tracker {
    chains: Chains,
    /// The moves that it can take back.
    moves: Vec<Added>,
    bans_ko: bool,
    max_nodes: i64,
    /// What the latest single reading left of `max_nodes`.
    nodes_left: i64,

    footprints: Footprints,
    kept: Vec<Kept>,
    /// Where in `kept` the reading with each bit is.
    places: [usize; Bits::BITS as usize],
    /// A stone of each chain that may need reading.
    seeds: Vec<Spot>,
    /// The stones that the move being taken back had removed, or that a jump has lifted.
    restored: Vec<Spot>,
    /// The points that a jump changes.
    differences: Vec<usize>,
    /// Whether each chain has a reading.
    is_read: SpotMap<bool>,
    loader: Loader,
}

impl Tracker {
    pub(super) fn fits(board: &Board) -> bool {
        board.width().max(board.height()) <= MAX_SIDE
            && board.edges() == Edges::SHOWN
            && board.top_left() == Point::new(0, 0)
    }

    /// The nodes that it spends on a ladder, out of a budget of so many.
    pub(super) fn node_limit(max_nodes: u64) -> i64 {
        max_nodes.min(QUICK_NODES) as i64
    }

    /// `None` if some chain has no liberty.
    pub(super) fn new(board: &Board, bans_ko: bool, max_nodes: u64) -> Option<Box<Self>> {
        let blank = || Self {
            chains: Chains::NOTHING,
            moves: Vec::with_capacity(USUAL_LENGTH),
            bans_ko,
            max_nodes: Self::node_limit(max_nodes),
            nodes_left: Self::node_limit(max_nodes),
            footprints: Footprints::NONE,
            kept: Vec::with_capacity(64),
            places: [0; Bits::BITS as usize],
            seeds: Vec::with_capacity(64),
            restored: Vec::new(),
            differences: Vec::new(),
            is_read: SpotMap::of(false),
            loader: Loader::NOTHING,
        };
        let mut tracker = Box::write(Box::new_uninit(), blank());
        tracker.loader.lay_out(board.width(), board.height());
        tracker.load(board).then_some(tracker)
    }

    /// Starts again from another board of the same size, and says whether every chain has a liberty.
    fn load(&mut self, board: &Board) -> bool {
        self.seeds.clear();
        self.seeds.extend(self.loader.load(&mut self.chains, board));
        self.moves.clear();
        self.kept.drain(..).for_each(|kept| self.is_read[kept.root] = false);
        // Old bits stay marked as used, and are erased when they run out.
        (self.footprints.kept, self.footprints.disturbed) = (0, 0);
        self.seeds.iter().all(|&root| self.chains.tallies[root].count() > 0)
    }

    /// The stone at `point`, if there is one.
    #[inline(always)]
    pub(super) fn stone(&self, point: Point) -> Option<Colour> {
        // What is off the board but within the tables is wall.
        let is_within = (point.col as usize) < MAX_SIDE && (point.row as usize) < MAX_SIDE;
        is_within.then(|| self.chains.tally_at(spot(point)).colour()).flatten()
    }

    /// The stones of the chain at `point`.
    #[inline(always)]
    pub(super) fn stones(&self, point: Point) -> impl Iterator<Item = Point> {
        self.chains.stones(spot(point)).map(offset)
    }

    /// Plays on an empty point, and says whether that removed no stone.
    #[inline(always)]
    pub(super) fn play(&mut self, colour: Colour, point: Point) -> bool {
        let at = spot(point);
        let (added, roots, around) = self.chains.add(at, kind_of(colour));
        self.moves.push(added);
        self.footprints.disturb(at, roots);
        let is_quiet = self.chains.tally_at(at).count() > 0
            && !around.iter().any(|tally| tally.has(kind_of(colour.opponent()), 0));
        if !is_quiet {
            self.remove_dead(&roots, colour.opponent());
            self.remove_dead(&[self.chains.root(at)], colour);
        }
        self.seed_around(at);
        is_quiet
    }

    fn remove_dead(&mut self, roots: &[Spot], colour: Colour) {
        self.chains.remove_dead(roots, kind_of(colour), |chains, stone| {
            self.footprints.disturb(stone, chains.roots_around(stone));
        });
    }

    /// Takes back the last move, unless that was played before the tracker was made.
    pub(super) fn undo(&mut self) -> bool {
        let Some(added) = self.moves.pop() else { return false };
        let mut restored = std::mem::take(&mut self.restored);
        restored.clear();
        restored.extend(self.chains.removed_by(added));
        let changed = || restored.iter().copied().chain([added.at]);
        changed().for_each(|at| self.disturb(at));
        self.chains.take_back(added);
        changed().for_each(|at| self.seed_around(at));
        self.restored = restored;
        true
    }

    /// Voids the readings that looked at `at` or a unit beside it.
    pub(super) fn disturb(&mut self, at: Spot) {
        self.footprints.disturb(self.chains.root(at), self.chains.roots_around(at));
    }

    /// The score of the chain at `target`. `None` if it is too hard.
    #[inline(always)]
    pub(super) fn score(&mut self, target: Point, to_move: Role, ko: Option<Point>) -> Option<Score> {
        self.search(
            target,
            ko,
            #[inline(always)]
            |search, root, ko| search.score(root, to_move, ko),
        )
    }

    /// Whether it is plain that the attacker can force neither a capture nor a double ko.
    pub(super) fn avoids_double_ko(&mut self, target: Point, to_move: Role) -> bool {
        let score = self.search(target, None, |search, root, ko| {
            search.fears_double_ko = true;
            search.score(root, to_move, ko)
        });
        score.is_some_and(|score| score <= Score::ENDLESS)
    }

    /// The exact score of the chain at `target`, and its `best` moves. `None` if it is too hard.
    #[inline(always)]
    pub(super) fn optimum(
        &mut self,
        target: Point,
        to_move: Role,
        ko: Option<Point>,
        best: &mut Vec<Point>,
    ) -> Option<Score> {
        self.search(
            target,
            ko,
            #[inline(always)]
            |search, root, ko| search.optimum(root, to_move, ko, best),
        )
    }

    #[inline(always)]
    fn search<const EXACT: bool>(
        &mut self,
        target: Point,
        ko: Option<Point>,
        read: impl FnOnce(&mut QuickSearch<(), EXACT>, Spot, Spot) -> Score,
    ) -> Option<Score> {
        let root = self.chains.root(spot(target));
        let mut search = QuickSearch::new(&mut self.chains, (), self.bans_ko, self.max_nodes);
        let score = read(&mut search, root, ko.map_or(NONE, spot));
        self.nodes_left = search.nodes_left;
        (search.nodes_left >= 0).then_some(score)
    }

    /// The nodes that the latest single reading took.
    pub(super) fn nodes(&self) -> u64 {
        (self.max_nodes - self.nodes_left.max(0)) as u64
    }

    #[inline(always)]
    fn seed_around(&mut self, at: Spot) {
        let [north, west, east, south] = self.chains.roots_around(at);
        let (mut ladders, mut count) = ([NONE; 8], 0);
        for root in [self.chains.root(at), north, west, east, south] {
            ladders[count] = root;
            count += usize::from(self.chains.tallies[root].is_weak_chain());
        }
        self.seeds.extend(&ladders[..5]);
        self.seeds.truncate(self.seeds.len() - 5 + count);
        if self.seeds.len() > 4 * SPOTS {
            self.seeds.sort_unstable();
            self.seeds.dedup();
        }
    }
}
