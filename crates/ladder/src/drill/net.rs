//! Problems in which no ladder works, and the student must find the net.
//!
//! A fight is grown from a crosscut by moves that keep a decent shape. Any ladder is then broken from afar, and the
//! position is kept if one or two moves still capture the cutting stones.

use fastrand::Rng;

use super::pick;
use super::sketch::steps;
use crate::Colour::{Black, White};
use crate::capture::{Explanation, NetReader, Order, Technique};
use crate::{Board, Budget, Colour, Ladder, Length, Point, Role, Verdict};

pub(crate) const USUAL_SIDE: i32 = 13;
/// A position that needs more reading than this is no drill for a person.
const NODES: u64 = 40_000;
const MOST_ANSWERS: usize = 2;
const LONGEST_LINE: usize = 15;
/// Breakers and bystanders stand at least this far from the target.
const ELBOW_ROOM: i32 = 5;

/// How hard a net is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NetLevel {
    /// The first move is the net.
    Plain,
    /// An atari must come first, or it is a loose ladder.
    Deep,
}

impl NetLevel {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Plain, Self::Deep];

    /// `net` or `deep-net`.
    pub const fn name(self) -> &'static str {
        ["net", "deep-net"][self as usize]
    }

    fn fits(self, found: &Explanation, ataris: &[Point]) -> bool {
        let is_atari = |point: &Point| ataris.contains(point);
        let answers = found.capture.winning.as_deref().unwrap_or_default();
        match (self, found.technique) {
            (Self::Plain, Some(Technique::Net)) => !answers.iter().any(is_atari),
            (Self::Deep, Some(Technique::Net)) => answers.iter().all(is_atari),
            (Self::Deep, Some(Technique::LooseLadder)) => true,
            _ => false,
        }
    }
}

/// Black to play, and capture white stones that no ladder catches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NetDrill {
    /// A chain with two liberties on a 13x13 board, and the attacker to move.
    pub ladder: Ladder,
    /// The one or two first moves that capture at order 2. A slower move may capture at a higher order.
    pub answers: Vec<Point>,
    /// The plainest of them, with its line, its name and its proof.
    pub explanation: Explanation,
}

impl NetDrill {
    /// The drill that `seed` stands for, which is the same on every machine, though a later release may differ.
    /// Only the budget's [`Cancel`](crate::Cancel) applies, and only that gives `None`.
    pub fn generate(level: NetLevel, seed: u64, budget: &Budget) -> Option<Self> {
        let mut rng = Rng::with_seed(seed);
        // Left to chance, nearly every target would be a single stone.
        let least_stones = 1 + usize::from(rng.u32(..3) > 0);
        let attempts = std::iter::repeat_with(|| Self::attempt(level, least_stones, USUAL_SIDE, &mut rng));
        attempts.take_while(|_| !budget.is_cancelled()).flatten().next()
    }

    /// One try at a drill with a target of at least so many stones.
    pub(crate) fn attempt(level: NetLevel, least_stones: usize, side: i32, rng: &mut Rng) -> Option<Self> {
        let (board, target) = fight(least_stones, side, rng)?;
        Self::read(without_ladder(strewn(board, target, rng), target, rng)?, level)
    }

    fn read(ladder: Ladder, level: NetLevel) -> Option<Self> {
        let (board, target) = (ladder.board(), ladder.target());
        let mut reader = NetReader::new(board).ok()?.with_budget(&Budget::nodes(NODES / 50));
        reader
            .read(target, Role::Attacker, Order::NET)
            .ok()?
            .is_captured
            .filter(|&is_captured| is_captured)?;
        let mut reader = reader.with_budget(&Budget::nodes(NODES));
        let explanation = reader.explain(target, Role::Attacker, Order::NET).ok()?;
        let answers = explanation.capture.winning.clone()?;
        let is_fair = answers.len() <= MOST_ANSWERS
            && explanation.capture.lowest_order == Some(Order::NET)
            && explanation.line.len() <= LONGEST_LINE
            && level.fits(&explanation, &board.chain(target)?.liberties)
            && reader.read(target, Role::Defender, Order::NET).ok()?.verdict == Verdict::Escapes;
        is_fair.then_some(Self { ladder, answers, explanation })
    }
}

/// A fight of the same sort with Black to move, whatever comes of it.
pub(crate) fn skirmish(side: i32, rng: &mut Rng) -> Option<Ladder> {
    let (board, target) = fight(rng.u32(1..=2) as usize, side, rng)?;
    Ladder::go(strewn(board, target, rng), target, Role::Attacker).ok()
}

/// A crosscut and a few more moves, if they leave a cutting chain of White's with two liberties and no chain in atari.
fn fight(least_stones: usize, side: i32, rng: &mut Rng) -> Option<(Board, Point)> {
    let mut board = Board::new(side as usize, side as usize).ok()?;
    let target = Point::new(rng.i32(2..side - 2), rng.i32(2..side - 2));
    let [east, south] = [(); 2].map(|()| if rng.bool() { 1 } else { -1 });
    for (cols, rows, colour) in [(0, 0, White), (east, 0, Black), (0, south, Black), (east, south, White)] {
        board.set(Point::new(target.col + cols, target.row + rows), Some(colour)).ok()?;
    }
    for colour in [Black, White].into_iter().cycle().take(rng.u32(3..12) as usize) {
        let is_near = |point: Point| steps(point, target) <= 4 && height(point, side) > 0;
        let chain = board.chain(target)?;
        let is_push = (colour == Black || chain.stones.len() < least_stones) && rng.bool();
        let mut points = if is_push { chain.liberties } else { board.points().collect() };
        points.retain(|&at| is_near(at) && is_shapely(&board, at, colour));
        // The nearer of two, so that the fight stays round the cut.
        let point =
            [*pick(rng, &points)?, *pick(rng, &points)?].into_iter().min_by_key(|&at| steps(at, target))?;
        board.set(point, Some(colour)).ok()?;
    }
    let chain = board.chain(target)?;
    let is_calm = || board.chains().all(|chain| chain.liberties.len() > 1);
    (chain.liberties.len() == 2 && (least_stones..=4).contains(&chain.stones.len()) && is_calm())
        .then_some((board, target))
}

/// Whether a stone on the empty `point` would touch another, and make no clump of three with its own.
fn is_shapely(board: &Board, point: Point, colour: Colour) -> bool {
    let is_clump = |(east, south): (i32, i32)| {
        let square = [(east, 0), (0, south), (east, south)]
            .map(|(cols, rows)| board.get(Point::new(point.col + cols, point.row + rows)));
        square.iter().filter(|&&stone| stone == Some(colour)).count() > 1
            && !square.contains(&Some(colour.opponent()))
    };
    board.get(point).is_none()
        && point.neighbours().iter().any(|&next| board.get(next).is_some())
        && ![(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_clump)
}

/// With a few stones on the third and fourth lines, as after an opening.
fn strewn(mut board: Board, target: Point, rng: &mut Rng) -> Board {
    let side = board.width() as i32;
    for colour in [Black, White, Black] {
        let is_apart = |point| board.stones().all(|(stone, _)| steps(stone, point) > 2);
        let is_free = |&at: &Point| {
            (2..=3).contains(&height(at, side)) && steps(at, target) > ELBOW_ROOM && is_apart(at)
        };
        let spot = (0..8).map(|_| Point::new(rng.i32(0..side), rng.i32(0..side))).find(is_free);
        board.fill(spot.as_slice(), Some(colour));
    }
    board
}

/// With a distant breaker if a ladder works, provided that some ladder then fails only after a chase.
fn without_ladder(mut board: Board, target: Point, rng: &mut Rng) -> Option<Ladder> {
    let budget = Budget::nodes(NODES);
    let ladder = Ladder::go(board.clone(), target, Role::Attacker).ok()?;
    let first = ladder.solve(&budget);
    if first.verdict == Verdict::Captured {
        let mut path = first.play?.line;
        path.retain(|&point| steps(point, target) >= ELBOW_ROOM && height(point, board.width() as i32) > 1);
        board.set(*pick(rng, &path)?, Some(White)).ok()?;
    }
    let ladder = Ladder::go(board, target, Role::Attacker).ok()?;
    let solution = ladder.solve(&budget);
    let is_tempting = solution.moves() >= Some(Length::Moves(4)) && solution.depends_on_ko == Some(false);
    (solution.verdict == Verdict::Escapes && is_tempting).then_some(ladder)
}

/// The lines between `point` and the nearest edge.
fn height(point: Point, side: i32) -> i32 {
    point.col.min(point.row).min(side - 1 - point.col.max(point.row))
}
