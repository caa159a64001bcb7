//! A drill in the making. Stones are tried at random, and the solver says what they did.

use fastrand::Rng;

use super::shapes::reoriented;
use super::{Twist, pick};
use crate::{Board, Budget, Colour, Direction, Ladder, Point, Role, Verdict};

/// A position that needs more reading than this is no drill for a person.
const NODES: u64 = 20_000;
/// A shorter line is seen at a glance.
const MIN_MOVES: usize = 7;
/// No stone is added this close to the target.
const ELBOW_ROOM: i32 = 3;
/// A straight ladder has turned once the defender has made this many moves on another diagonal.
const LEG: usize = 6;
/// How many clusters are tried on one ladder in search of a bend.
const BEND_TRIES: usize = 200;

/// A ladder with one optimal line of it. Until it is reoriented, Black chases White to the north-east.
#[derive(Clone)]
pub(super) struct Sketch {
    ladder: Ladder,
    verdict: Verdict,
    line: Vec<Point>,
}

impl Sketch {
    /// The usual start of a ladder, somewhere in the south-west of an empty board.
    pub(super) fn new(side: i32, rng: &mut Rng) -> Option<Self> {
        let mut inset = || rng.i32(2..=side / 3);
        let target = Point::new(inset(), side - 1 - inset());
        let mut board = Board::new(side as usize, side as usize).ok()?;
        board.set(target, Some(Colour::White)).ok()?;
        for (east, south) in [(-1, 0), (0, 1), (1, 1)] {
            board.set(Point::new(target.col + east, target.row + south), Some(Colour::Black)).ok()?;
        }
        Self::read(board, target)
    }

    /// `None` unless the position makes a fair question.
    fn read(board: Board, target: Point) -> Option<Self> {
        let ladder = Ladder::go(board, target, Role::Attacker).ok()?;
        let solution = ladder.solve(&Budget::nodes(NODES));
        let line = solution.play?.line;
        let is_fair = matches!(solution.verdict, Verdict::Captured | Verdict::Escapes)
            && solution.depends_on_ko == Some(false)
            && line.len() >= MIN_MOVES;
        is_fair.then_some(Self { ladder, verdict: solution.verdict, line })
    }

    pub(super) fn works(&self) -> bool {
        self.verdict == Verdict::Captured
    }

    pub(super) fn into_ladder(self) -> Ladder {
        self.ladder
    }

    /// One try at giving a plain ladder its twist. The caller checks the verdict.
    pub(super) fn twisted(&self, twist: Twist, rng: &mut Rng) -> Option<Self> {
        let on_path = |point: &Point| self.line.contains(point);
        let breakers = self.breakers()?;
        let to_breakers = |point| breakers.iter().map(|&breaker| steps(point, breaker)).min();
        let places = match twist {
            Twist::Clear => self.free_points(|point| to_breakers(point) == Some(2)),
            Twist::NearMiss => self.free_points(|point| to_breakers(point) == Some(1)),
            Twist::Blocked => self.free_points(|point| breakers.contains(&point) && on_path(&point)),
            Twist::Grazed => self.free_points(|point| breakers.contains(&point) && !on_path(&point)),
            Twist::Shielded | Twist::Unshielded => {
                let breaker = *pick(rng, &self.free_points(|point| breakers.contains(&point)))?;
                let shield = *pick(rng, &self.free_points(|point| (1..=2).contains(&steps(point, breaker))))?;
                return self.with(&[(breaker, Colour::White), (shield, Colour::Black)]);
            }
            Twist::Bent | Twist::BentAndBroken => {
                return (0..BEND_TRIES).find_map(|_| self.bent(rng))?.tested_past_bend(twist.works(), rng);
            }
        };
        self.with(&[(*pick(rng, &places)?, Colour::White)])
    }

    /// One try at a cluster of stones that turns the ladder.
    fn bent(&self, rng: &mut Rng) -> Option<Self> {
        let centre = *pick(rng, self.line.get(2 * LEG..self.line.len().checked_sub(2 * LEG)?)?)?;
        let near = self.free_points(|point| steps(point, centre) <= 2);
        let colours = [Colour::White, Colour::Black, Colour::Black];
        let stones: Option<Vec<_>> =
            colours.iter().map(|&colour| Some((*pick(rng, &near)?, colour))).collect();
        self.with(&stones?).filter(|sketch| sketch.works() && sketch.bend().is_some())
    }

    /// Where the defender has been running on another diagonal for a whole leg, as an index into the line.
    fn bend(&self) -> Option<usize> {
        let run: Vec<Point> = self.line.iter().copied().skip(1).step_by(2).collect();
        let has_turned = |leg: &[Point]| {
            let (east, south) = (leg[LEG].col - leg[0].col, leg[LEG].row - leg[0].row);
            east.abs() == south.abs()
                && east.abs() + south.abs() == LEG as i32
                && Direction::towards(east > 0, south > 0) != Direction::NorthEast
        };
        run.windows(LEG + 1).position(has_turned).map(|start| 2 * (start + LEG))
    }

    /// Puts a white stone by the second leg, whether it breaks it or not, so that its presence tells nothing.
    fn tested_past_bend(&self, works: bool, rng: &mut Rng) -> Option<Self> {
        let (leg, breakers) = (self.line.get(self.bend()?..)?, self.breakers()?);
        let by_leg = |point| leg.iter().any(|&next| steps(point, next) <= 2);
        let places = self.free_points(|point| by_leg(point) && breakers.contains(&point) != works);
        self.with(&[(*pick(rng, &places)?, Colour::White)]).filter(|sketch| sketch.bend().is_some() || !works)
    }

    /// With up to `count` more stones, of both colours, that leave the line as it is.
    pub(super) fn strewn(mut self, count: usize, rng: &mut Rng) -> Self {
        let last = self.ladder.board().bottom_right();
        let is_inland =
            |point: Point| (1..last.col).contains(&point.col) && (1..last.row).contains(&point.row);
        for colour in [Colour::Black, Colour::White].into_iter().cycle().take(count) {
            let places = self.free_points(|point| is_inland(point) && !self.line.contains(&point));
            let tried = pick(rng, &places).and_then(|&point| self.with(&[(point, colour)]));
            if let Some(next) = tried.filter(|next| (next.verdict, &next.line) == (self.verdict, &self.line))
            {
                self = next;
            }
        }
        self
    }

    /// In one of the eight orientations, perhaps with the colours swapped, and read once more.
    pub(super) fn reoriented(&self, rng: &mut Rng) -> Option<Self> {
        let (board, moved) = reoriented(self.ladder.board(), rng)?;
        Self::read(board, moved(self.ladder.target()))
    }

    /// With more stones, unless one of them would be in atari and so distract from the ladder.
    fn with(&self, stones: &[(Point, Colour)]) -> Option<Self> {
        let mut board = self.ladder.board().clone();
        for &(point, colour) in stones {
            board.set(point, Some(colour)).ok()?;
        }
        let touched = stones.iter().flat_map(|&(point, _)| point.neighbours().into_iter().chain([point]));
        if touched.filter_map(|point| board.chain(point)).any(|chain| chain.liberties.len() < 2) {
            return None;
        }
        Self::read(board, self.ladder.target())
    }

    fn breakers(&self) -> Option<Vec<Point>> {
        let breakers = self.ladder.breakers(&Budget::nodes(50 * NODES));
        breakers.is_complete().then_some(breakers.points)
    }

    fn free_points(&self, is_wanted: impl Fn(Point) -> bool) -> Vec<Point> {
        let (board, target) = (self.ladder.board(), self.ladder.target());
        let is_free = |point| board.get(point).is_none() && steps(point, target) > ELBOW_ROOM;
        board.points().filter(|&point| is_free(point) && is_wanted(point)).collect()
    }
}

/// The distance along the lines.
pub(super) fn steps(a: Point, b: Point) -> i32 {
    (a.col - b.col).abs() + (a.row - b.row).abs()
}
