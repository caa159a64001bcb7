//! The whole answer to a problem, and whether the problem is worth setting.

use fastrand::Rng;

use super::groups::is_race;
use super::readings::{NODES, breaking_stones, explained, natural, net_verdict, reader, solved, winning};
use super::{Kind, after, lines_apart, shuffled};
use crate::capture::{Explanation, MAX_SIDE, Order, Technique};
use crate::life::Survival;
use crate::review::Tactic;
use crate::review::advice::is_refuted;
use crate::review::chances::is_free_to_take;
use crate::review::nets::targets;
use crate::{Budget, Edges, Ladder, Point, Role, Verdict};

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
    /// Every right move: each that does what the question asks, or all the breakers.
    /// It is empty only if the answer to [`Kind::Works`] is no.
    pub right: Vec<Point>,
    /// The likeliest moves that are not right. [`Kind::Break`] has none.
    pub wrong: Vec<Point>,
    /// Best play, from the side to move. In [`Kind::Break`] it is the ladder with no stone added.
    pub line: Vec<Point>,
    /// In a net, the first move of the line that is no atari.
    pub net: Option<Point>,
    /// In a ladder that fails, each of the defender's distant stones without which it would work.
    pub broken_by: Vec<Point>,
    /// The most tempting of the wrong moves, and the play that shows why it fails; empty if there is none to show.
    pub refutation: Vec<Point>,
    /// Whether that play ends in a ko, and not in a plain loss.
    pub is_refutation_ko: bool,
    /// Whether the right moves get only a ko, as they may in a teacher's own problem.
    pub is_ko: bool,
    /// How the group lives, if it does and that could be told.
    pub survival: Option<Survival>,
    /// Whether it [supposes](crate::life::LifeStudy::supposes) that the wall round a group holds.
    pub supposes: bool,
    /// In a net or a region, the opponent's other natural tries.
    pub(super) tries: Vec<Vec<Point>>,
}

impl Answer {
    /// The answer, if the question is one that takes some thought and has few right moves.
    pub(super) fn fair(kind: Kind, ladder: &Ladder, others: &[Point]) -> Option<Self> {
        let board = ladder.board();
        let liberties = board.chain(ladder.target())?.liberties.len();
        let is_caught =
            |point| after(ladder, point).is_some_and(|next| net_verdict(&next, &[]) == Verdict::Captured);
        let is_settable = board.edges() == Edges::SHOWN
            && board.width().max(board.height()) <= MAX_SIDE
            && ladder.ko_point().is_none()
            && ladder.to_move() == kind.mover()
            && match kind {
                Kind::Save => liberties <= 2 && natural(ladder).into_iter().any(is_caught),
                Kind::Take => is_free_to_take(ladder),
                Kind::Race | Kind::Kill | Kind::Live => liberties > 1,
                Kind::Connect | Kind::Snapback => {
                    let wanted = if kind == Kind::Connect { Tactic::ConnectAndDie } else { Tactic::Snapback };
                    liberties == 2 && Tactic::of_line(ladder, &solved(ladder)?.1)?.0 == wanted
                }
                _ => liberties == 2,
            };
        let mut answer = is_settable.then(|| Self::of(kind, ladder, others))??;
        let Self { right, wrong, line, .. } = &answer;
        let has_few = (1..=MOST_RIGHT).contains(&right.len());
        // There is nothing to find if the chain can't get away in any case.
        let is_urgent = || ladder.pass().is_ok_and(|passed| net_verdict(&passed, others) == Verdict::Escapes);
        let is_fair = match kind {
            Kind::Works => line.len() >= 6,
            Kind::Capture => right.len() == 1 && wrong.len() == 1 && line.len() >= 4,
            Kind::Break => line.len() >= 12,
            Kind::Save => has_few,
            Kind::Kill | Kind::Live => has_few && right.len() <= wrong.len(),
            Kind::Net => has_few && line.len() <= LONGEST_NET && is_urgent(),
            Kind::Race => has_few && is_race(ladder, line[0]),
            Kind::Take | Kind::Double => right.len() == 1 && is_urgent(),
            Kind::Connect | Kind::Snapback => {
                right.len() == 1 && matches!(wrong[..], [other] if !is_caught(other)) && is_urgent()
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
            _ if kind.is_in_region() || kind == Kind::Double => true,
            _ => ladder.snapback(&self.line).is_none(),
        }
    }

    /// `None` if the question does not arise, or if its answer is unknown or turns on a ko.
    pub(super) fn of(kind: Kind, ladder: &Ladder, others: &[Point]) -> Option<Self> {
        if kind.is_in_region() {
            return Self::in_region(kind, ladder, others);
        }
        let (verdict, line) = solved(ladder)?;
        let answer = match kind {
            Kind::Double => {
                (verdict == Verdict::Escapes).then(|| Self::of_double_atari(ladder, others))??
            }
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
                let found =
                    explained(ladder, &[]).filter(|found| found.capture.verdict == Verdict::Escapes)?;
                Self { right: found.capture.winning?, line: found.line, ..Self::default() }
            }
            Kind::Net => {
                let found = (verdict == Verdict::Escapes).then(|| explained(ladder, &[]))??;
                found.technique.filter(|name| matches!(name, Technique::Net | Technique::LooseLadder))?;
                let Explanation { capture, line, quiet_move: net, tries, .. } = found;
                Self { right: capture.winning?, line, net, tries, ..Self::default() }
            }
            _ => Self { right: winning(ladder)?, line, ..Self::default() },
        };
        let wrong = natural(ladder).into_iter().filter(|point| !answer.right.contains(point)).collect();
        Some(Self { wrong, ..answer })
    }

    /// The ataris on both chains that capture one, where no ladder catches the other chain either.
    fn of_double_atari(ladder: &Ladder, others: &[Point]) -> Option<Self> {
        let other = Ladder::go(ladder.board().clone(), *others.first()?, Role::Attacker).ok()?;
        let mut answer = (solved(&other)?.0 == Verdict::Escapes).then(Self::default)?;
        for point in natural(ladder).into_iter().filter(|point| natural(&other).contains(point)) {
            let next = after(ladder, point)?;
            let found =
                reader(&next)?.explain(targets(ladder, others), Role::Defender, Order::LADDER).ok()?;
            if found.capture.verdict == Verdict::Captured {
                answer.right.push(point);
                answer.line = [vec![point], found.line].concat();
            }
        }
        Some(answer)
    }

    /// With the failure of the wrong move that takes most play to answer.
    pub(super) fn with_refutation(self, kind: Kind, ladder: &Ladder, others: &[Point]) -> Self {
        // Where no ladder works, the answer's own line is the failure.
        if kind.is_in_region() || self.right.is_empty() {
            return self;
        }
        let refuted = |&point: &Point| {
            let next = after(ladder, point)?;
            let (verdict, line) = match kind {
                Kind::Works | Kind::Capture => solved(&next)?,
                _ => explained(&next, others).map(|found| (found.capture.verdict, found.line))?,
            };
            (verdict == next.to_move().win() && !line.is_empty()).then(|| [vec![point], line].concat())
        };
        Self {
            refutation: self.wrong.iter().filter_map(refuted).max_by_key(Vec::len).unwrap_or_default(),
            ..self
        }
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
