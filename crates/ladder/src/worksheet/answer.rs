//! The whole answer to a problem, and whether the problem is worth setting.

use fastrand::Rng;

use super::{Kind, after, lines_apart, shuffled};
use crate::capture::{Explanation, MAX_SIDE, NetReader, Order, Technique};
use crate::review::advice::is_refuted;
use crate::{Budget, Edges, Ladder, Point, Role, Turn, Verdict};

/// A position that needs more reading than this is no problem for a person.
const NODES: u64 = 40_000;
/// With more right moves than this, a guess would do.
const MOST_RIGHT: usize = 3;
const LONGEST_NET: usize = 21;
const OPTIONS: usize = 4;
/// The points offered as breakers are at least this many lines from the chain.
const OPTION_ROOM: i32 = 3;

/// The answer to a [`Problem`](super::Problem). Its lists of points are in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Every right move: the ataris that capture in a ladder, the moves that get out or net, or all the breakers.
    /// It is empty only if the answer to [`Kind::Works`] is no.
    pub right: Vec<Point>,
    /// The ataris, extensions and captures that are not right. [`Kind::Break`] has none.
    pub wrong: Vec<Point>,
    /// Best play, from the side to move. In [`Kind::Break`] it is the ladder with no stone added.
    pub line: Vec<Point>,
    /// In a net, the first move of the line that is no atari.
    pub net: Option<Point>,
    /// In a ladder that fails, each of the defender's distant stones without which it would work.
    pub broken_by: Vec<Point>,
    /// In a net, the defender's other natural tries.
    pub(super) tries: Vec<Vec<Point>>,
}

impl Answer {
    /// The answer, if the question is one that takes some thought and has few right moves.
    pub(super) fn fair(kind: Kind, ladder: &Ladder) -> Option<Self> {
        let board = ladder.board();
        let liberties = board.chain(ladder.target())?.liberties.len();
        let is_caught =
            |point| after(ladder, point).is_some_and(|next| net_verdict(&next) == Verdict::Captured);
        let is_settable = board.edges() == Edges::SHOWN
            && board.width().max(board.height()) <= MAX_SIDE
            && ladder.ko_point().is_none()
            && (ladder.to_move() == Role::Defender) == (kind == Kind::Save)
            && match kind {
                Kind::Save => liberties <= 2 && natural(ladder).into_iter().any(is_caught),
                _ => liberties == 2,
            };
        let mut answer = is_settable.then(|| Self::of(kind, ladder))??;
        let Self { right, wrong, line, .. } = &answer;
        let has_few = (1..=MOST_RIGHT).contains(&right.len());
        let is_fair = match kind {
            Kind::Works => line.len() >= 6,
            Kind::Capture => right.len() == 1 && wrong.len() == 1 && line.len() >= 4,
            Kind::Break => line.len() >= 12,
            Kind::Save => has_few,
            // There is nothing to find if the chain can't get away in any case.
            Kind::Net => {
                has_few && line.len() <= LONGEST_NET && net_verdict(&ladder.pass().ok()?) == Verdict::Escapes
            }
        };
        if is_fair && kind == Kind::Works && right.is_empty() {
            answer.broken_by = breaking_stones(ladder, line);
        }
        is_fair.then_some(answer)
    }

    /// Whether it would teach nothing wrong: no slower attack undoes an escape, and no snapback undoes a capture.
    /// This is the slowest test of a problem, so it comes last.
    pub(super) fn is_lasting(&self, kind: Kind, ladder: &Ladder) -> bool {
        match kind {
            Kind::Save => !self.right.iter().any(|&point| is_refuted(ladder, &[], point, &Budget::default())),
            _ => ladder.snapback(&self.line).is_none(),
        }
    }

    /// `None` if the question does not arise, or if its answer is unknown or turns on a ko.
    pub(super) fn of(kind: Kind, ladder: &Ladder) -> Option<Self> {
        let (verdict, line) = solved(ladder)?;
        let answer = match kind {
            Kind::Works | Kind::Capture => Self { right: winning(ladder)?, line, ..Self::default() },
            Kind::Break => {
                let breakers =
                    (verdict == Verdict::Captured).then(|| ladder.breakers(&Budget::nodes(50 * NODES)))?;
                return breakers.is_complete().then(|| Self {
                    right: breakers.points,
                    line,
                    ..Self::default()
                });
            }
            Kind::Save => {
                let found = explained(ladder).filter(|found| found.capture.verdict == Verdict::Escapes)?;
                Self { right: found.capture.winning?, line: found.line, ..Self::default() }
            }
            Kind::Net => {
                let found = (verdict == Verdict::Escapes).then(|| explained(ladder))??;
                found.technique.filter(|name| matches!(name, Technique::Net | Technique::LooseLadder))?;
                let Explanation { capture, line, quiet_move: net, tries, .. } = found;
                Self { right: capture.winning?, line, net, tries, ..Self::default() }
            }
        };
        let wrong = natural(ladder).into_iter().filter(|point| !answer.right.contains(point)).collect();
        Some(Self { wrong, ..answer })
    }

    /// Four points on the fringe of the breakers, where one line decides. From one to three of them are right.
    pub(super) fn options(&self, ladder: &Ladder, rng: &mut Rng) -> Option<Vec<Point>> {
        let (board, stones) = (ladder.board(), ladder.board().chain(ladder.target())?.stones);
        let is_open = |point: Point| {
            stones.iter().all(|&stone| lines_apart(stone, point) >= OPTION_ROOM)
                && board.clone().try_play(ladder.colour(Role::Defender), point, None).is_ok()
        };
        let is_right = |point: &Point| self.right.contains(point);
        let is_fringe = |point: &Point| {
            let differs = |next: &Point| {
                board.contains(*next) && board.get(*next).is_none() && is_right(next) != is_right(point)
            };
            point.neighbours().iter().any(differs) && is_open(*point)
        };
        let fringe = shuffled(board.points().filter(is_fringe).collect(), rng);
        let (right, mut options) = (rng.u32(1..OPTIONS as u32) as usize, Vec::new());
        for index in 0..OPTIONS {
            let is_apart = |point: Point| options.iter().all(|&other| lines_apart(other, point) > 1);
            options
                .push(*fringe.iter().find(|&point| is_right(point) == (index < right) && is_apart(*point))?);
        }
        options.sort_unstable_by_key(|point| (point.row, point.col));
        Some(options)
    }
}

/// The verdict and an optimal line, if they are proven and no ko bears on them.
pub(super) fn solved(ladder: &Ladder) -> Option<(Verdict, Vec<Point>)> {
    let solution = ladder.solve(&Budget::nodes(NODES));
    let is_plain = matches!(solution.verdict, Verdict::Captured | Verdict::Escapes)
        && solution.depends_on_ko == Some(false);
    is_plain.then_some((solution.verdict, solution.play?.line))
}

/// The moves that come to mind first: the chain's liberties, and the captures that free it.
fn natural(ladder: &Ladder) -> Vec<Point> {
    let mut points = ladder.candidates();
    points.retain(|&point| ladder.play(point).is_ok());
    points
}

/// Every atari that captures, however slowly.
fn winning(ladder: &Ladder) -> Option<Vec<Point>> {
    let mut right = Vec::new();
    for (point, turn) in ladder.moves() {
        match turn {
            Turn::Continues(next) if solved(&next)?.0 == Verdict::Escapes => {}
            _ => right.push(point),
        }
    }
    Some(right)
}

fn reader(ladder: &Ladder) -> Option<NetReader> {
    let mut reader = NetReader::new(ladder.board()).ok()?.with_budget(&Budget::nodes(NODES));
    reader.ban_as_in(ladder);
    Some(reader)
}

fn explained(ladder: &Ladder) -> Option<Explanation> {
    let found = reader(ladder)?.explain(ladder.target(), ladder.to_move(), Order::NET).ok()?;
    (found.order == Order::NET && !found.line.is_empty()).then_some(found)
}

fn net_verdict(ladder: &Ladder) -> Verdict {
    let capture =
        reader(ladder).and_then(|mut reader| reader.read(ladder.target(), ladder.to_move(), Order::NET).ok());
    capture.map_or(Verdict::Unknown, |capture| capture.verdict)
}

fn breaking_stones(ladder: &Ladder, line: &[Point]) -> Vec<Point> {
    let is_needed = |&stone: &Point| {
        let mut board = ladder.board().clone();
        board.fill(&[stone], None);
        let without = Ladder::go(board, ladder.target(), Role::Attacker);
        without.is_ok_and(|without| without.verdict(&Budget::nodes(NODES)) == Verdict::Captured)
    };
    let own = ladder.board().chain(ladder.target()).map_or(Vec::new(), |chain| chain.stones);
    let friends = ladder.board().stones().filter(|&(_, colour)| colour == ladder.colour(Role::Defender));
    let is_met =
        |stone: &Point| !own.contains(stone) && line.iter().any(|&point| lines_apart(point, *stone) <= 1);
    let mut stones: Vec<Point> = friends.map(|(stone, _)| stone).filter(is_met).filter(is_needed).collect();
    stones.sort_unstable();
    stones
}
