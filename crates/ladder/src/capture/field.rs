//! The board that captures are read on: the reader's chains, with targets and a memory of earlier positions.

use super::spots::{Few, Spots};
use crate::reader::chains::{Added, Chains, Loader, Spot, neighbours, spot};
use crate::reader::tally::{EMPTY, Kind, STONE, kind_of};
use crate::{Board, Colour, Point, Role};

struct Ply {
    added: Added,
    kind: Kind,
    hash_before: u64,
    /// How many moves up to this one have captured.
    captures: usize,
}

pub(super) struct Field {
    pub(super) chains: Chains,
    loader: Loader,
    /// Black's and White's.
    pub(super) stones: [Spots; 2],
    /// Of the changes since the board was loaded. It only suggests that positions are equal.
    pub(super) hash: u64,
    moves: Vec<Ply>,
    /// What each move that captured took.
    taken: Vec<Spots>,
    /// A stone of each chain, of which the attacker needs any one. A search stops short of taking it.
    pub(super) targets: Vec<Spot>,
    pub(super) attacker: Kind,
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
            hash: 0,
            moves: Vec::new(),
            taken: Vec::new(),
            targets: Vec::new(),
            attacker: 0,
        });
        field.loader.lay_out(board.width(), board.height());
        field.load(board);
        field
    }

    /// Starts again from a board of the same size.
    pub(super) fn load(&mut self, board: &Board) {
        _ = self.loader.load(&mut self.chains, board);
        (self.stones, self.hash) = ([Spots::NONE; 2], 0);
        board.stones().for_each(|(point, colour)| self.stones[side(kind_of(colour))].insert(spot(point)));
        self.moves.clear();
        self.taken.clear();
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

    /// The stones of the chain at `stone`, from that one on.
    #[inline]
    pub(super) fn chain(&self, stone: Spot) -> impl Iterator<Item = Spot> {
        self.chains.stones(stone)
    }

    /// The first seven liberties of the chain at `target`.
    pub(super) fn liberties(&self, target: Spot) -> Few {
        let mut liberties = Few::default();
        for stone in self.chain(target) {
            neighbours(stone)
                .into_iter()
                .filter(|&next| self.is_empty(next))
                .for_each(|at| liberties.offer(at));
        }
        liberties
    }

    /// The moves that take a target or put one in atari.
    pub(super) fn ladder_moves(&self) -> Spots {
        let mut points = Spots::NONE;
        self.targets_within(2)
            .flat_map(|target| self.liberties(target).iter())
            .for_each(|at| points.insert(at));
        points
    }

    /// The liberties of the attacker's chains that touch `target` and have just so many, one or two.
    #[inline]
    pub(super) fn weak_points(&self, target: Spot, liberties: u16) -> Spots {
        let mut points = Spots::NONE;
        for stone in self.chain(target) {
            for tally in self.chains.tallies_of(self.chains.roots_around(stone)) {
                if tally.has(self.attacker, liberties) {
                    tally.liberties().into_iter().take(liberties.into()).for_each(|at| points.insert(at));
                }
            }
        }
        points
    }

    /// The empty points among `spots`.
    pub(super) fn empty_points(&self, mut spots: Spots) -> Spots {
        self.stones.iter().for_each(|stones| spots.merge(stones, |ours, stones| ours & !stones));
        spots
    }

    /// Plays on an empty point, unless that is suicide.
    #[inline]
    pub(super) fn play(&mut self, at: Spot, kind: Kind) -> bool {
        let (added, roots, around) = self.chains.add(at, kind);
        let (enemy, hash_before) = (kind ^ STONE, self.hash);
        if around.iter().any(|tally| tally.has(enemy, 0)) {
            let mut taken = Spots::NONE;
            self.chains.remove_dead(&roots, enemy, |_, stone| {
                taken.insert(stone);
                self.stones[side(enemy)].flip(stone);
                self.hash ^= key(stone, enemy);
            });
            self.taken.push(taken);
        } else if self.chains.tally_at(at).count() == 0 {
            self.chains.take_back(added);
            return false;
        }
        self.stones[side(kind)].flip(at);
        self.hash ^= key(at, kind);
        self.moves.push(Ply { added, kind, hash_before, captures: self.taken.len() });
        true
    }

    /// Takes back the last move, which there must be.
    #[inline]
    pub(super) fn undo(&mut self) {
        let has_taken = self.last_taken().is_some();
        let Ply { added, kind, hash_before, .. } = self.moves.pop().expect("a move was played");
        if let Some(taken) = self.taken.pop_if(|_| has_taken) {
            self.stones[side(kind ^ STONE)].add_all(&taken);
        }
        self.stones[side(kind)].flip(added.at);
        self.chains.take_back(added);
        self.hash = hash_before;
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
