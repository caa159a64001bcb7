//! The board that captures are read on: the reader's chains, with targets and a memory of earlier positions.

use super::Recapture;
use super::body::Body;
use super::spots::{Spots, spots_of};
use crate::reader::chains::{Added, Chains, Loader, STRIDE, Spot, neighbours, spot};
use crate::reader::tally::{EMPTY, Kind, STONE, Tally, kind_of};
use crate::{Board, Colour, Point, Role};

struct Ply {
    added: Added,
    kind: Kind,
    hash_before: u64,
    stones_before: u32,
    /// That of the chain that the move joined.
    span_before: [u8; 2],
    /// Whether it neither merged chains nor captured.
    is_plain: bool,
    /// How many moves up to this one have captured.
    captures: usize,
}

pub(super) struct Field {
    pub(super) chains: Chains,
    loader: Loader,
    /// Black's and White's.
    pub(super) stones: [Spots; 2],
    pub(super) empty: Spots,
    /// Meaningful at the roots of chains only.
    bodies: Vec<Body>,
    /// Those that a stone was played over after a capture, and which are needed again when that is taken back.
    buried: Vec<Body>,
    /// Of the changes since the board was loaded. It only suggests that positions are equal.
    pub(super) hash: u64,
    pub(super) stone_count: u32,
    moves: Vec<Ply>,
    /// What each move that captured took.
    taken: Vec<Spots>,
    /// A stone of each chain, of which the attacker needs any one. A search stops short of taking it.
    pub(super) targets: Vec<Spot>,
    pub(super) attacker: Kind,
    /// He may not take a target if she would then have this recapture.
    pub(super) barred: Option<Recapture>,
}

fn key(at: Spot, kind: Kind) -> u64 {
    let mixed = (at as u64 * 8 + u64::from(kind)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn side(kind: Kind) -> usize {
    usize::from(kind == kind_of(Colour::White))
}

impl Field {
    pub(super) fn new(board: &Board) -> Box<Self> {
        let mut field = Box::new(Self {
            chains: Chains::NOTHING,
            loader: Loader::NOTHING,
            stones: [Spots::NONE; 2],
            empty: Spots::NONE,
            bodies: vec![Body::NONE; (board.height() + 1) * STRIDE],
            buried: Vec::new(),
            hash: 0,
            stone_count: 0,
            moves: Vec::new(),
            taken: Vec::new(),
            targets: Vec::new(),
            attacker: 0,
            barred: None,
        });
        field.loader.lay_out(board.width(), board.height());
        field.load(board);
        field
    }

    /// Starts again from a board of the same size.
    pub(super) fn load(&mut self, board: &Board) {
        _ = self.loader.load(&mut self.chains, board);
        (self.stones, self.hash) = ([Spots::NONE; 2], 0);
        self.empty = Spots::NONE;
        for row in 1..=board.height() {
            self.empty.0[row / 2] |= ((2 << board.width()) - 2) << (row % 2 * STRIDE);
        }
        for (point, colour) in board.stones() {
            self.flip(spot(point), kind_of(colour));
            if self.chains.root(spot(point)) == spot(point) {
                let body = &mut self.bodies[spot(point)];
                *body = Body::NONE;
                self.chains.stones(spot(point)).for_each(|at| body.insert(at));
            }
        }
        self.stone_count = self.stones.iter().map(Spots::len).sum();
        self.moves.clear();
        self.taken.clear();
        self.buried.clear();
    }

    #[inline]
    fn flip(&mut self, at: Spot, kind: Kind) {
        self.stones[side(kind)].flip(at);
        self.empty.flip(at);
    }

    /// Makes the chains at `stones` the targets. There must be some, all of one colour.
    pub(super) fn aim_at(&mut self, stones: &[Point]) {
        self.targets.clear();
        for stone in stones.iter().copied().map(spot) {
            if self.targets.iter().all(|&other| self.chains.root(other) != self.chains.root(stone)) {
                self.targets.push(stone);
            }
        }
        self.attacker = self.chains.tally_at(self.targets[0]).kind() ^ STONE;
    }

    #[inline]
    pub(super) fn has_one_target(&self) -> bool {
        self.targets.len() == 1
    }

    /// The first of the targets that have the fewest liberties.
    #[inline]
    pub(super) fn weakest(&self) -> Spot {
        match self.targets[..] {
            [only] => only,
            _ => self.weakest_of_several(),
        }
    }

    #[inline(never)]
    fn weakest_of_several(&self) -> Spot {
        let weakest = self.targets.iter().min_by_key(|&&target| self.liberty_count(target));
        *weakest.expect("there is a target")
    }

    /// The targets with at most so many liberties.
    #[inline]
    pub(super) fn targets_within(&self, liberties: u32) -> impl Iterator<Item = Spot> {
        self.targets.iter().copied().filter(move |&target| self.liberty_count(target) <= liberties)
    }

    #[inline]
    pub(super) fn kind(&self, role: Role) -> Kind {
        if role == Role::Attacker { self.attacker } else { self.attacker ^ STONE }
    }

    #[inline]
    pub(super) fn is_empty(&self, at: Spot) -> bool {
        self.chains.tally_at(at).is(EMPTY)
    }

    #[inline]
    pub(super) fn liberty_count(&self, stone: Spot) -> u32 {
        self.chains.tally_at(stone).count()
    }

    /// Those of the [weakest](Self::weakest) target.
    #[inline]
    pub(super) fn fewest_liberties(&self) -> u32 {
        self.liberty_count(self.weakest())
    }

    /// Whether `at` is beside the chain at `stone`.
    #[inline]
    pub(super) fn touches(&self, at: Spot, stone: Spot) -> bool {
        self.chains.touches(at, self.chains.root(stone))
    }

    #[inline]
    pub(super) fn body(&self, stone: Spot) -> &Body {
        &self.bodies[self.chains.root(stone)]
    }

    #[inline]
    pub(super) fn stones_of(&self, kind: Kind) -> &Spots {
        &self.stones[side(kind)]
    }

    /// Shows `visit` each of `spots` that is beside the chain at `stone`.
    #[inline]
    pub(super) fn for_each_beside(&self, stone: Spot, spots: &Spots, mut visit: impl FnMut(Spot)) {
        let body = self.body(stone);
        for index in body.words() {
            spots_of(index, body.around(index) & spots.0[index]).for_each(&mut visit);
        }
    }

    /// The liberties of the chain at `stone`, beginning with those of that stone.
    pub(super) fn liberties(&self, stone: Spot) -> Vec<Spot> {
        let mut liberties = Vec::new();
        for at in self.chains.stones(stone).flat_map(neighbours) {
            liberties.extend((self.is_empty(at) && !liberties.contains(&at)).then_some(at));
        }
        liberties
    }

    /// Equal for positions in which the targets have the same liberties.
    #[inline]
    pub(super) fn liberties_key(&self) -> u64 {
        self.targets.iter().fold(0, |key, &target| key.rotate_left(7) ^ self.chains.tally_at(target).bits())
    }

    /// The moves that give the weakest target a liberty, or may: its extensions, and the captures beside it.
    pub(super) fn rescues(&self) -> Spots {
        let [mut points, _] = self.weak_points(self.weakest());
        self.for_each_beside(self.weakest(), &self.empty, |at| points.insert(at));
        points
    }

    /// The moves that take a target or put one in atari.
    pub(super) fn ladder_moves(&self) -> Spots {
        let mut points = Spots::NONE;
        self.targets_within(2)
            .for_each(|target| self.for_each_beside(target, &self.empty, |at| points.insert(at)));
        points
    }

    /// The liberties of the attacker's chains that touch `target`: of those that have one, and of those that have two.
    #[inline]
    pub(super) fn weak_points(&self, target: Spot) -> [Spots; 2] {
        let mut points = [Spots::NONE; 2];
        self.for_each_beside(target, self.stones_of(self.attacker), |stone| {
            let tally = self.chains.tally_at(stone);
            match tally.count() {
                1 => points[0].insert(tally.liberty()),
                2 => tally.liberties().into_iter().for_each(|at| points[1].insert(at)),
                _ => {}
            }
        });
        points
    }

    /// The empty points among `spots`.
    pub(super) fn empty_points(&self, mut spots: Spots) -> Spots {
        spots.merge(&self.empty, |ours, empty| ours & empty);
        spots
    }

    /// Plays on an empty point, unless that is suicide.
    #[inline]
    pub(super) fn play(&mut self, at: Spot, kind: Kind) -> bool {
        let events = self.chains.event_count();
        let (added, roots, around) = self.chains.add(at, kind);
        let (enemy, hash_before, stones_before) = (kind ^ STONE, self.hash, self.stone_count);
        if around.iter().any(|tally| tally.has(enemy, 0)) {
            let mut taken = Spots::NONE;
            self.chains.remove_dead(&roots, enemy, |_, stone| {
                taken.insert(stone);
                self.stone_count -= 1;
                self.stones[side(enemy)].flip(stone);
                self.empty.flip(stone);
                self.hash ^= key(stone, enemy);
            });
            self.taken.push(taken);
        } else if self.chains.tally_at(at).count() == 0 {
            self.chains.take_back(added);
            return false;
        }
        let root = self.chains.root(at);
        if root == at {
            if !self.taken.is_empty() {
                self.buried.push(self.bodies[at]);
            }
            self.bodies[at] = Body::NONE;
        }
        let span_before = self.bodies[root].span;
        self.bodies[root].insert(at);
        let is_plain = self.chains.event_count() == events;
        if !is_plain {
            self.merge_bodies(root, roots, around, kind);
        }
        self.flip(at, kind);
        self.hash ^= key(at, kind);
        self.stone_count += 1;
        self.moves.push(Ply {
            added,
            kind,
            hash_before,
            stones_before,
            span_before,
            is_plain,
            captures: self.taken.len(),
        });
        true
    }

    /// Adds to the body at `root` those of the other `kind` chains among `roots`, which had these `tallies`.
    #[inline(never)]
    fn merge_bodies(&mut self, root: Spot, roots: [Spot; 4], tallies: [Tally; 4], kind: Kind) {
        for side in (0..4).filter(|&side| tallies[side].is(kind) && roots[side] != root) {
            let other = self.bodies[roots[side]];
            self.bodies[root].stones.add_all(&other.stones);
            self.bodies[root].widen(other.span);
        }
    }

    /// Takes back the last move, which there must be.
    #[inline]
    pub(super) fn undo(&mut self) {
        let Ply { added, kind, hash_before, stones_before, span_before, is_plain, captures } =
            self.moves.pop().expect("a move was played");
        let (at, root) = (added.at, self.chains.root(added.at));
        self.flip(at, kind);
        self.chains.take_back(added);
        self.bodies[root].stones.flip(at);
        self.bodies[root].span = span_before;
        if root == at && captures > 0 {
            self.bodies[at] = self.buried.pop().expect("it was kept when the stone was played");
        }
        (self.hash, self.stone_count) = (hash_before, stones_before);
        if !is_plain {
            self.restore_bodies(at, root, kind, captures > self.captures_before(self.ply()));
        }
    }

    /// Parts the chains that a `kind` stone at `at` had merged into that at `root`, and puts back any that it had taken.
    #[inline(never)]
    fn restore_bodies(&mut self, at: Spot, root: Spot, kind: Kind, has_taken: bool) {
        if let Some(taken) = self.taken.pop_if(|_| has_taken) {
            taken.for_each(|stone| self.flip(stone, kind ^ STONE));
        }
        for other in self.chains.roots_around(at) {
            if self.chains.tallies[other].is(kind) && other != root {
                let other = self.bodies[other].stones;
                self.bodies[root].stones.merge(&other, |ours, theirs| ours & !theirs);
            }
        }
    }

    /// The moves played since the board was loaded.
    #[inline]
    pub(super) fn ply(&self) -> usize {
        self.moves.len()
    }

    #[inline]
    pub(super) fn last_move(&self) -> Spot {
        self.moves[self.ply() - 1].added.at
    }

    /// The stones that the last move took, if any.
    #[inline]
    pub(super) fn last_taken(&self) -> Option<&Spots> {
        self.taken.last().filter(|_| self.captures_before(self.ply() - 1) < self.taken.len())
    }

    #[inline]
    fn captures_before(&self, ply: usize) -> usize {
        ply.checked_sub(1).map_or(0, |last| self.moves[last].captures)
    }

    /// The ply, from `since` on and with the same side to move, at which this position stood before.
    #[inline]
    pub(super) fn repeats(&self, since: usize) -> Option<usize> {
        if self.taken.len() < self.captures_before(since) + 2 {
            return None;
        }
        let mut earlier = (since..self.ply()).rev().skip(1).step_by(2);
        earlier.find(|&ply| self.moves[ply].hash_before == self.hash && self.is_unchanged_since(ply))
    }

    fn is_unchanged_since(&self, ply: usize) -> bool {
        let mut changes = [Spots::NONE; 2];
        for (index, played) in self.moves.iter().enumerate().skip(ply) {
            changes[side(played.kind)].flip(played.added.at);
            for taken in &self.taken[self.captures_before(index)..played.captures] {
                changes[side(played.kind ^ STONE)].merge(taken, |ours, theirs| ours ^ theirs);
            }
        }
        changes == [Spots::NONE; 2]
    }

    /// Where the moves from `ply` on were played.
    pub(super) fn moves_since(&self, ply: usize) -> impl Iterator<Item = Spot> {
        self.moves[ply..].iter().map(|played| played.added.at)
    }
}
