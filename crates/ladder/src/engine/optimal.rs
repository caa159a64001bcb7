//! From scores to optimal play: the exact length, the best moves, a line and the exits.

use super::LadderEngine;
use super::grid::At;
use super::moves::{AfterMove, Mark, OpenPosition, Root};
use super::score::{MANY, Plies, Score, Window};
use super::search::Stopped;
use crate::{Direction, Directions, Ending, Length, OptimalPlay, Point, Verdict};

/// The nodes that each move gets in the first round of [`LadderEngine::optimal_moves`].
const FIRST_ROUND: u64 = 16;

/// The length that [`LadderEngine::exact_score`] tries first.
const FIRST_REACH: Plies = 32;

/// An optimal line for each exit.
pub(crate) type ExitLines = Vec<(Direction, Vec<Point>)>;

/// A position on the line being followed.
struct Visit {
    node: OpenPosition,
    mark: Mark,
    /// Optimal moves that are still to be followed from here.
    untried: Vec<At>,
}

impl LadderEngine {
    /// The exact score of a root, given `bound`, its score within [`Window::VERDICT`].
    ///
    /// The first proof of a win can be far longer than the shortest, and long proofs are dear to refute.
    /// So the shortest is approached from below, by doubling, and then from above, by asking for any shorter win.
    /// If that keeps succeeding, the gap is halved.
    pub(super) fn exact_score(&mut self, root: Root, bound: Score) -> Result<Score, Stopped> {
        let captured = match bound.verdict() {
            Verdict::Captured => true,
            Verdict::Escapes => false,
            _ => return Ok(bound),
        };
        // The winner can end the game by `enough`, and not before `needed`.
        let (mut needed, mut enough): (Plies, Plies) = (0, bound.end().unwrap_or(MANY - 1));
        let (mut reach, mut improvements) = (FIRST_REACH, 0);
        while needed < enough {
            let ply = match enough {
                _ if enough == MANY - 1 && reach > FIRST_REACH => enough - 1,
                _ if improvements % 3 == 2 => reach.min(needed.midpoint(enough)),
                _ => reach.min(enough - 1),
            };
            let window = if captured {
                Window::at_least(Score::captured(ply))
            } else {
                Window::at_most(Score::escapes(ply))
            };
            let score = self.score(root, window)?;
            match score.end().filter(|_| score.verdict() == bound.verdict()) {
                Some(end) if end <= ply => (enough, improvements) = (end, improvements + 1),
                end => (needed, improvements) = (end.unwrap_or(enough), 0),
            }
            reach = needed.saturating_mul(2).max(reach + 1);
        }
        Ok(if captured { Score::captured(enough) } else { Score::escapes(enough) })
    }

    /// Optimal play from a root whose exact score is known.
    pub(super) fn optimal_play(&mut self, root: Root, score: Score) -> Result<OptimalPlay, Stopped> {
        let node = match root {
            Root::Escaped { liberties: 1 } => return Ok(OptimalPlay::over(0, Ending::NoAtari)),
            Root::Escaped { .. } => return Ok(OptimalPlay::over(0, Ending::Free)),
            Root::Taken(at) => {
                let line = vec![self.point(at)];
                return Ok(OptimalPlay {
                    best: line.clone(),
                    line,
                    ..OptimalPlay::over(1, Ending::Captured)
                });
            }
            Root::Open(node) => node,
        };
        let best = self.best_moves(root, score)?;
        let (line, ending) = self.undoing(|engine| engine.line(node, score))?;
        let exits = self.lines_to_exits(root, score, None)?.into_iter().map(|line| line.0).collect();
        Ok(OptimalPlay { moves: score.length(), best, line, ending, exits })
    }

    pub(super) fn best_moves(&mut self, root: Root, score: Score) -> Result<Vec<Point>, Stopped> {
        let best = match root {
            Root::Escaped { .. } => Vec::new(),
            Root::Taken(at) => vec![at],
            Root::Open(node) => self.optimal_moves(node, score, true)?,
        };
        let mut best: Vec<Point> = best.into_iter().map(|at| self.point(at)).collect();
        best.sort_unstable();
        Ok(best)
    }

    /// An optimal line for each exit, from a root whose exact score is known. The first exit outside `expected` is the last.
    pub(super) fn lines_to_exits(
        &mut self,
        root: Root,
        score: Score,
        expected: Option<Directions>,
    ) -> Result<ExitLines, Stopped> {
        let mut exits = ExitLines::new();
        if let (Root::Open(node), Some(Length::Many)) = (root, score.length()) {
            let note = |line: &[Point], ending, exit| {
                let is_new = ending == Ending::RunsOff && exits.iter().all(|known| known.0 != exit);
                exits.extend(is_new.then(|| (exit, line.to_vec())));
                expected.filter(|expected| is_new && !expected.contains(exit))
            };
            self.follow_every_line(node, score, |_| false, note)?;
        }
        Ok(exits)
    }

    /// The legal moves that keep `score`: `all` of them, or at least one.
    ///
    /// Some legal move is optimal, so the last one standing needs no search. The moves take turns with growing
    /// allowances, so a long line whose side branches are short is not searched again at each of its moves.
    fn optimal_moves(&mut self, node: OpenPosition, score: Score, all: bool) -> Result<Vec<At>, Stopped> {
        let attacking = node.is_attackers();
        let window = if attacking { Window::at_least(score) } else { Window::at_most(score) };
        let keeps = |reached: Score| if attacking { reached >= score } else { reached <= score };
        let mut open: Vec<At> = (0..).map_while(|n| self.chase.nth_move(&node, n)).collect();
        // A line reads most naturally if she runs when she can, and he takes no ko that he need not.
        open.sort_by_key(|&at| {
            if attacking { self.chase.grid.peek(at).empty_count() == 0 } else { at != node.liberties[0] }
        });
        let mut optimal = Vec::new();
        let (mut next, mut allowance) = (0, FIRST_ROUND);
        while !open.is_empty() && (all || optimal.is_empty()) {
            if next == open.len() {
                (next, allowance) = (0, allowance.saturating_mul(8));
            }
            let (at, is_last) = (open[next], open.len() == 1);
            let is_optimal = self.undoing(|engine| {
                let mut child = node;
                match engine.chase.play(&mut child, at) {
                    AfterMove::Illegal => Ok(false),
                    _ if is_last && optimal.is_empty() => Ok(true),
                    AfterMove::Continues => {
                        let allowance = if is_last { u64::MAX } else { allowance };
                        engine.for_at_most(allowance, |engine| engine.search(child, window)).map(keeps)
                    }
                    step => Ok(keeps(step.score(attacking, node.ply))),
                }
            });
            match is_optimal {
                Ok(is_optimal) => optimal.extend(Some(open.remove(next)).filter(|_| is_optimal)),
                Err(Stopped::Paused) => next += 1,
                Err(spent) => return Err(spent),
            }
        }
        Ok(optimal)
    }

    fn line(&mut self, mut node: OpenPosition, score: Score) -> Result<(Vec<Point>, Ending), Stopped> {
        let mut line = Vec::new();
        let mut since_extension: Vec<Visit> = Vec::new();
        let ending = loop {
            if node.ply >= MANY {
                break Ending::RunsOff;
            }
            if self.repeats(&node, &since_extension) {
                break Ending::Repeats;
            }
            self.chase.grid.footprint.clear();
            if self.skip_staircase(&mut node, &mut line) {
                since_extension.clear();
                continue;
            }
            let Some(&at) = self.optimal_moves(node, score, false)?.first() else {
                break if node.is_attackers() { Ending::NoAtari } else { Ending::Helpless };
            };
            if !node.is_attackers() && at == node.liberties[0] {
                since_extension.clear();
            } else {
                since_extension.push(Visit { node, mark: self.chase.mark(), untried: Vec::new() });
            }
            line.push(self.point(at));
            match self.chase.play(&mut node, at) {
                AfterMove::Continues => {}
                AfterMove::Doomed => {
                    line.push(self.point(node.liberties[0]));
                    break Ending::Captured;
                }
                _ => break Ending::Free,
            }
        };
        Ok((line, ending))
    }

    /// Follows every optimal line from `node` until it `is_settled` or repeats, or else to its end, which goes to `judge`
    /// with the latest exit. The first thing that `judge` finds ends the walk. If she is helpless, a line ends with
    /// the capture, and leaves out her idle move.
    pub(super) fn follow_every_line<T>(
        &mut self,
        mut node: OpenPosition,
        score: Score,
        is_settled: impl Fn(&[Point]) -> bool,
        mut judge: impl FnMut(&[Point], Ending, Direction) -> Option<T>,
    ) -> Result<Option<T>, Stopped> {
        let (mut path, mut line): (Vec<Visit>, Vec<Point>) = (Vec::new(), Vec::new());
        self.undoing(|engine| {
            loop {
                while node.ply < MANY && engine.skip_staircase(&mut node, &mut line) {}
                let mut ending = (node.ply >= MANY).then_some(Ending::RunsOff);
                if ending.is_none() && !is_settled(&line) && !engine.repeats(&node, &path) {
                    engine.inspect_if_due()?;
                    let mut untried = engine.optimal_moves(node, score, true)?;
                    untried.reverse();
                    if untried.is_empty() {
                        line.push(engine.point(node.liberties[0]));
                        ending = Some(Ending::Helpless);
                    }
                    path.push(Visit { node, mark: engine.chase.mark(), untried });
                }
                loop {
                    let found = ending.take().and_then(|ending| judge(&line, ending, engine.chase.last_exit));
                    let Some(visit) = path.last_mut().filter(|_| found.is_none()) else { return Ok(found) };
                    let Some(at) = visit.untried.pop() else {
                        path.pop();
                        continue;
                    };
                    node = visit.node;
                    engine.chase.rewind(visit.mark);
                    line.truncate(node.ply as usize);
                    line.push(engine.point(at));
                    if engine.chase.play(&mut node, at) == AfterMove::Continues {
                        break;
                    }
                    line.push(engine.point(node.liberties[0]));
                    ending = Some(Ending::Captured);
                }
            }
        })
    }

    /// Plays out a staircase or a crawl, if the node is on one, and adds its moves to `line`.
    fn skip_staircase(&mut self, node: &mut OpenPosition, line: &mut Vec<Point>) -> bool {
        let trail = self.chase.grid.trail.len();
        match node.is_attackers().then(|| self.chase.order_ataris(node)) {
            Some(([3, _], beside_b)) => _ = self.chase.climb(node, beside_b, Plies::MAX),
            Some(_) => _ = self.chase.crawl(node),
            None => {}
        }
        line.extend(self.chase.grid.trail[trail..].iter().map(|change| self.point(change.at)));
        self.chase.grid.trail.len() > trail
    }

    fn repeats(&self, node: &OpenPosition, path: &[Visit]) -> bool {
        self.chase.find_repeat(node, path.iter().map(|visit| (&visit.node, visit.mark))).is_some()
    }
}
