//! The part of a board that a fight is confined to, with each set of its points in one word.
//!
//! A *cell* is a point of the region, or a whole chain outside it that could be captured from inside. All else that lies
//! outside never changes, and matters only in that a stone beside an outside liberty, or beside a friend that has one,
//! can never be taken.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fight, LifeError, MAX_POINTS, Need};
use crate::Point;
use crate::Role::{self, Attacker, Defender};

/// A set of cells, a bit for each.
pub(super) type Cells = u64;
/// The number of a cell, or [`PASS`].
pub(super) type Cell = usize;
pub(super) const PASS: Cell = MAX_POINTS;

/// The set of one cell. It is empty for a pass.
#[inline]
pub(super) fn only(cell: Cell) -> Cells {
    1_u64.unbounded_shl(cell as u32)
}

#[inline]
pub(super) fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

#[inline]
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// All that the result of a fight depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// By [`Role`].
    pub(super) stones: [Cells; 2],
    /// The stones that the attacker has yet to take. He has won when there are none.
    pub(super) targets: Cells,
    /// The ko that the mover may retake only by spending a threat.
    pub(super) ban: Cells,
    /// The defender's ko threats, or if negative the attacker's.
    pub(super) threats: i8,
    pub(super) mover: Role,
}

impl State {
    /// The ko threats of `role`, less those of the opponent.
    #[inline]
    pub(super) fn threats_of(&self, role: Role) -> i8 {
        if role == Defender { self.threats } else { -self.threats }
    }

    pub(super) fn with_threats(self, role: Role, threats: i8) -> Self {
        Self { threats: if role == Defender { threats } else { -threats }, ..self }
    }

    #[inline]
    pub(super) fn passed(&self) -> Self {
        Self { ban: 0, mover: self.mover.opponent(), ..*self }
    }
}

#[derive(Clone)]
pub(super) struct Patch {
    /// A point of each cell. Those of the region come first, in ascending order.
    pub(super) points: Vec<Point>,
    pub(super) all: Cells,
    /// The cells of the region.
    pub(super) playable: Cells,
    /// By [`Role`], the cells on which a stone can never be taken.
    pub(super) anchored: [Cells; 2],
    /// The cells beside an empty point outside.
    pub(super) border: Cells,
    /// By [`Role`], the cells beside a stone that has a liberty outside.
    by_stones: [Cells; 2],
    pub(super) need: Need,
    pub(super) around: [Cells; MAX_POINTS],
    /// For each byte of a set, the neighbours of its cells.
    around_bytes: Box<[[Cells; 256]; 8]>,
}

impl Patch {
    /// The patch of `fight`, and its first state with no threats.
    pub(super) fn of(fight: &Fight) -> Result<(Self, State), LifeError> {
        let (board, mut points) = (&fight.board, fight.region.clone());
        let role_at =
            |point| board.get(point).map(|it| if it == fight.defender { Defender } else { Attacker });
        let mut cells: FxHashMap<Point, Cell> = points.iter().copied().zip(0..).collect();
        let neighbours = |point: Point| point.neighbours().into_iter().filter(|&next| board.reaches(next));
        let beside = fight.region.iter().flat_map(|&point| neighbours(point));
        let mut anchors = FxHashSet::default();
        for start in beside.chain(fight.targets.iter().copied()) {
            if board.get(start).is_none() || cells.contains_key(&start) || anchors.contains(&start) {
                continue;
            }
            let (stones, is_free) = outside_chain(fight, start);
            if is_free && !fight.targets.iter().any(|target| stones.contains(target)) {
                anchors.extend(stones);
            } else {
                cells.extend(stones.into_iter().map(|stone| (stone, points.len())));
                points.push(start);
            }
        }
        if points.len() > MAX_POINTS {
            return Err(LifeError::TooLarge(points.len()));
        }

        let (mut around, mut by_stones, mut border, mut stones) = ([0; MAX_POINTS], [0; 2], 0, [0; 2]);
        for (&point, &cell) in &cells {
            role_at(point).into_iter().for_each(|role| stones[role as usize] |= only(cell));
            for next in neighbours(point) {
                match (cells.get(&next), role_at(next)) {
                    (Some(&other), _) => around[cell] |= only(other) & !only(cell),
                    (None, Some(role)) => by_stones[role as usize] |= only(cell),
                    (None, None) if fight.is_sealed => by_stones[Attacker as usize] |= only(cell),
                    (None, None) => border |= only(cell),
                }
            }
        }
        let mut around_bytes = Box::new([[0; 256]; 8]);
        for (byte, table) in around_bytes.iter_mut().enumerate().take(points.len().div_ceil(8)) {
            for bits in 1..256_usize {
                table[bits] = table[bits & (bits - 1)] | around[8 * byte + bits.trailing_zeros() as usize];
            }
        }
        let set_of = |points: &[Point]| {
            points.iter().filter_map(|it| cells.get(it)).fold(0, |set, &it| set | only(it))
        };
        let state = State {
            stones,
            targets: set_of(&fight.targets),
            ban: set_of(fight.ko_point.as_slice()) & set_of(&fight.region),
            threats: 0,
            mover: fight.to_move,
        };
        let (all, playable) = (set_of(&points), set_of(&fight.region));
        let anchored = by_stones.map(|cells| cells | border);
        Ok((
            Self {
                points,
                all,
                playable,
                anchored,
                border,
                by_stones,
                need: fight.need,
                around,
                around_bytes,
            },
            state,
        ))
    }

    /// The same patch with the attacker's stones on the empty points round it, so that she can't run.
    pub(super) fn sealed(&self) -> Self {
        let mut sealed = self.clone();
        sealed.anchored[Defender as usize] = self.by_stones[Defender as usize];
        sealed
    }

    /// Makes a stone that the attacker plays on one of `cells` unsafe, unless it joins his stones outside.
    pub(super) fn expose(&mut self, cells: Cells) {
        self.anchored[Attacker as usize] &= !cells | self.by_stones[Attacker as usize];
    }

    /// The cell of a point of the region.
    pub(super) fn cell(&self, point: Point) -> Option<Cell> {
        self.points[..self.playable.count_ones() as usize].binary_search(&point).ok()
    }

    pub(super) fn points_of(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Point> {
        cells.into_iter().map(|cell| self.points[cell]).collect()
    }

    /// Every cell that is beside one of `cells`.
    #[inline]
    pub(super) fn beside(&self, cells: Cells) -> Cells {
        let bytes = cells.to_le_bytes();
        let half = |from: usize| {
            (from..from + 4).fold(0, |all, at| all | self.around_bytes[at][usize::from(bytes[at])])
        };
        if self.all >> 32 == 0 { half(0) } else { half(0) | half(4) }
    }

    /// All of `within` that is joined to `seeds`, which must be part of it.
    #[inline]
    pub(super) fn flood(&self, mut seeds: Cells, within: Cells) -> Cells {
        loop {
            let grown = seeds | self.beside(seeds) & within;
            if grown == seeds {
                return seeds;
            }
            seeds = grown;
        }
    }

    /// The connected parts of `cells`.
    #[inline]
    pub(super) fn parts(&self, mut cells: Cells) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let part = (cells != 0).then(|| self.flood(first(cells), cells))?;
            cells &= !part;
            Some(part)
        })
    }

    #[inline]
    pub(super) fn empty(&self, state: &State) -> Cells {
        self.all & !(state.stones[0] | state.stones[1])
    }

    /// Those of `stones`, which are `role`'s, that are joined among themselves to an anchor or to one of `liberties`.
    #[inline]
    pub(super) fn breathing(&self, stones: Cells, role: Role, liberties: Cells) -> Cells {
        self.flood(stones & (self.beside(liberties) | self.anchored[role as usize]), stones)
    }

    /// The state after a pass or a move on an empty point, unless that is suicide, or a retake with no threat to spend.
    #[inline]
    pub(super) fn play(&self, state: &State, at: Cell) -> Option<State> {
        let (mut next, stone, mover) = (state.passed(), only(at), state.mover);
        if at == PASS {
            return Some(next);
        }
        if stone == state.ban {
            let left = state.threats_of(mover) - 1;
            next = (left >= 0).then(|| next.with_threats(mover, left))?;
        }
        let (own, other, empty) = (mover as usize, next.mover as usize, self.empty(state) & !stone);
        let (around, enemy) = (self.around[at], state.stones[other]);
        let taken = if around & enemy == 0 { 0 } else { enemy & !self.breathing(enemy, next.mover, empty) };
        next.stones[own] |= stone;
        next.stones[other] &= !taken;
        let is_shut_in = around & empty == 0 && stone & self.anchored[own] == 0;
        if is_shut_in && taken == 0 && self.breathing(next.stones[own], mover, empty) & stone == 0 {
            return None;
        }
        if is_shut_in && around & state.stones[own] == 0 && taken.is_power_of_two() {
            next.ban = taken & self.playable;
        }
        if taken & state.targets != 0 {
            next.targets = if self.need == Need::All { state.targets & !taken } else { 0 };
        }
        Some(next)
    }

    /// Every legal move with the state after it, and a pass last.
    pub(super) fn moves(&self, state: State) -> impl Iterator<Item = (Cell, State)> {
        let cells = each(self.empty(&state) & self.playable).chain([PASS]);
        cells.filter_map(move |at| Some((at, self.play(&state, at)?)))
    }
}

/// The stones outside the region that are joined there to `start`, and whether they have a liberty there.
fn outside_chain(fight: &Fight, start: Point) -> (FxHashSet<Point>, bool) {
    let board = &fight.board;
    let (mut stones, mut open, mut is_free) = (FxHashSet::from_iter([start]), vec![start], false);
    while let Some(stone) = open.pop() {
        for next in stone.neighbours() {
            if !board.reaches(next) || fight.region.binary_search(&next).is_ok() {
                continue;
            }
            is_free |= board.get(next).is_none();
            open.extend((board.get(next) == board.get(start) && stones.insert(next)).then_some(next));
        }
    }
    (stones, is_free)
}
