//! Reading one [`Ladder`]: its verdict, or its optimal play.

use crate::budget::Meter;
use crate::engine::{ExitLines, LadderEngine, Query, on_any_large_board};
use crate::{Budget, Direction, Directions, KoRule, Ladder, Point, Solution, Verdict};

impl Ladder {
    /// Who wins. This is much cheaper than [`Ladder::solve`] when the ladder is hard.
    /// With unseen edges, [`Ladder::solve_verdict`] also says whether it is extrapolated.
    pub fn verdict(&self, budget: &Budget) -> Verdict {
        self.read_verdict(&mut Meter::new(budget))
    }

    /// The [verdict](Ladder::verdict) with its nodes and whether it is extrapolated, and no more of the solution.
    pub fn solve_verdict(&self, budget: &Budget) -> Solution {
        let meter = &mut Meter::new(budget);
        Solution::new(self.read_verdict(meter), None).paid_from(meter)
    }

    /// Who wins, how fast and by which moves. If the budget runs out, it holds what was proven by then.
    pub fn solve(&self, budget: &Budget) -> Solution {
        let meter = &mut Meter::new(budget);
        let mut solution = self.read_solution(meter);
        if self.ko_rule != KoRule::Simple || solution.verdict == Verdict::Unknown {
            solution.depends_on_ko = None;
        } else if solution.depends_on_ko.is_none() {
            let without = self.clone().with_ko_rule(KoRule::None).read_verdict(meter);
            solution.depends_on_ko = (without != Verdict::Unknown).then_some(without != solution.verdict);
        }
        solution.paid_from(meter)
    }

    /// For each exit, an optimal line that runs off that way. Empty if optimal play has an end or is unproven.
    pub fn exit_lines(&self, budget: &Budget) -> Vec<(Direction, Vec<Point>)> {
        let meter = &mut Meter::new(budget);
        if self.needs_literal_rules() {
            return self.literal_exit_lines(meter);
        }
        let exits = |lines: &ExitLines| lines.iter().map(|line| line.0).collect::<Directions>();
        self.on_engine(meter, LadderEngine::exit_lines, |a, b| exits(a) == exits(b)).unwrap_or_default()
    }

    /// The move that a perfect player makes. `None` if the budget ran out, or if under the rules of Go the side to
    /// move has no atari, extension or capture. The Stepladder Game is played to its very end.
    pub fn best_move(&self, budget: &Budget) -> Option<Point> {
        let play = self.read_solution(&mut Meter::new(budget)).play?;
        play.line.first().copied().or_else(|| self.finishing_move())
    }

    pub(crate) fn read_verdict(&self, meter: &mut Meter) -> Verdict {
        if self.needs_literal_rules() {
            return self.literal_verdict(meter);
        }
        self.on_engine(meter, LadderEngine::verdict, Verdict::eq).unwrap_or(Verdict::Unknown)
    }

    pub(crate) fn read_solution(&self, meter: &mut Meter) -> Solution {
        if self.needs_literal_rules() {
            return self.literal_solution(meter);
        }
        // Lines are cut at the horizon, so they alone may differ.
        let facts = |s: &Solution| {
            (s.verdict, s.play.as_ref().map(|play| (play.moves, play.best.clone(), play.exits)))
        };
        let Some(found) = self.on_engine(meter, LadderEngine::solve, |a, b| facts(a) == facts(b)) else {
            return Solution::new(self.read_verdict(meter), None);
        };
        Solution { play: found.play.map(|play| self.with_finishing_moves(found.verdict, play)), ..found }
    }

    pub(crate) fn engine(&self, widening: usize, meter: Meter) -> (LadderEngine, Query) {
        let engine = LadderEngine::new(self.board(), widening, self.ko_rule, meter);
        let query = engine.query(self.target, self.to_move, self.ko_point());
        (engine, query)
    }

    /// What `read` finds on every large enough board, paid for from `meter`.
    pub(crate) fn on_engine<T>(
        &self,
        meter: &mut Meter,
        mut read: impl FnMut(&mut LadderEngine, Query) -> T,
        same: impl Fn(&T, &T) -> bool,
    ) -> Option<T> {
        let read = |widening| {
            let (mut engine, query) = self.engine(widening, meter.clone());
            let found = read(&mut engine, query);
            std::mem::swap(meter, engine.meter_mut());
            (found, engine.depends_on_size())
        };
        let (found, is_extrapolated) = on_any_large_board(read, same)?;
        meter.has_extrapolated |= is_extrapolated;
        Some(found)
    }
}

impl Solution {
    fn paid_from(self, meter: &Meter) -> Self {
        Self {
            nodes: meter.used,
            is_extrapolated: meter.has_extrapolated && self.verdict != Verdict::Unknown,
            ..self
        }
    }
}
