//! Reading one [`Ladder`]: its verdict, or its optimal play.

use crate::budget::Meter;
use crate::engine::grid::NOWHERE;
use crate::engine::score::Window;
use crate::engine::{Engine, Question};
use crate::{Budget, Direction, Directions, KoRule, Ladder, OptimalPlay, Point, Solution, Verdict};

/// How many ever larger boards are tried before the answer is given up as depending on the size.
pub(crate) const WIDENINGS: usize = 3;

impl Ladder {
    /// Who wins. This is much cheaper than [`Ladder::solve`] when the ladder is hard.
    pub fn verdict(&self, budget: &Budget) -> Verdict {
        self.read_verdict(&mut Meter::new(budget))
    }

    /// Who wins, how fast and by which moves. If the budget runs out, it holds what was proven by then.
    pub fn solve(&self, budget: &Budget) -> Solution {
        let mut meter = Meter::new(budget);
        let (verdict, play, depends_on_ko) = self.read_solution(&mut meter, true);
        Solution { verdict, play, depends_on_ko, nodes: meter.used }
    }

    /// For each exit, an optimal line that runs off that way. Empty if optimal play has an end or is unproven.
    pub fn exit_lines(&self, budget: &Budget) -> Vec<(Direction, Vec<Point>)> {
        let meter = &mut Meter::new(budget);
        if self.needs_literal_rules() {
            return self.literal_exit_lines(meter);
        }
        let read = |engine: &mut Engine, question| {
            engine.begin();
            engine.with_root(question, |engine, root| {
                let score =
                    engine.score(root, Window::VERDICT).and_then(|bound| engine.exact_score(root, bound));
                score.and_then(|score| engine.exit_lines(root, score)).unwrap_or_default()
            })
        };
        let exits = |lines: &Vec<(Direction, _)>| lines.iter().map(|line| line.0).collect::<Directions>();
        self.on_any_large_board(meter, read, |a, b| exits(a) == exits(b)).unwrap_or_default()
    }

    /// The move that a perfect player makes. `None` if the budget ran out, or if under the rules of Go the side to
    /// move has no atari, extension or capture. The Stepladder Game is played to its very end.
    pub fn best_move(&self, budget: &Budget) -> Option<Point> {
        let (_, play, _) = self.read_solution(&mut Meter::new(budget), false);
        play?.line.first().copied().or_else(|| self.finishing_move())
    }

    pub(crate) fn read_verdict(&self, meter: &mut Meter) -> Verdict {
        if self.needs_literal_rules() {
            return self.literal_verdict(meter);
        }
        let verdict = self.on_any_large_board(meter, Engine::verdict, Verdict::eq);
        verdict.unwrap_or(Verdict::Unknown)
    }

    pub(crate) fn read_solution(
        &self,
        meter: &mut Meter,
        asks_ko: bool,
    ) -> (Verdict, Option<OptimalPlay>, Option<bool>) {
        let mut met_ko_ban = true;
        let (verdict, play) = if self.needs_literal_rules() {
            self.literal_play(meter)
        } else {
            let read = |engine: &mut Engine, question| (self.read_play(engine, question), engine.met_ko_ban);
            match self.on_any_large_board(meter, read, |a, b| agree(&a.0, &b.0)) {
                Some((found, met)) => {
                    met_ko_ban = met;
                    found
                }
                None => (self.read_verdict(meter), None),
            }
        };
        let depends_on_ko = match self.ko_rule() {
            KoRule::Simple if asks_ko && verdict != Verdict::Unknown && met_ko_ban => {
                let without = self.clone().with_ko_rule(KoRule::None).read_verdict(meter);
                (without != Verdict::Unknown).then_some(without != verdict)
            }
            KoRule::Simple if asks_ko && verdict != Verdict::Unknown => Some(false),
            _ => None,
        };
        (verdict, play, depends_on_ko)
    }

    fn read_play(&self, engine: &mut Engine, question: Question) -> (Verdict, Option<OptimalPlay>) {
        engine.begin();
        engine.with_root(question, |engine, root| {
            let Ok(bound) = engine.score(root, Window::VERDICT) else { return (Verdict::Unknown, None) };
            // Only the verdict's own proof matters to whether a ko does.
            let met_ko_ban = engine.met_ko_ban;
            let play = engine.exact_score(root, bound).and_then(|score| engine.optimal_play(root, score));
            engine.met_ko_ban = met_ko_ban;
            (bound.verdict(), play.ok().map(|play| self.with_finishing_moves(bound.verdict(), play)))
        })
    }

    pub(crate) fn engine(&self, widening: usize, meter: &Meter) -> (Engine, Question) {
        let engine = Engine::new(self.board(), widening, self.ko_rule(), meter.clone());
        let ko = self.ko_point().map_or(NOWHERE, |point| engine.at(point));
        let question = Question { target: engine.at(self.target()), to_move: self.to_move(), ko };
        (engine, question)
    }

    /// What `read` finds on every large enough board. A plain staircase ends alike wherever the far edge is,
    /// so one board is enough unless some other play left the diagram. Then two boards in a row must agree.
    pub(crate) fn on_any_large_board<T>(
        &self,
        meter: &mut Meter,
        mut read: impl FnMut(&mut Engine, Question) -> T,
        same: impl Fn(&T, &T) -> bool,
    ) -> Option<T> {
        let mut smaller: Option<T> = None;
        for widening in 0..WIDENINGS {
            let (mut engine, question) = self.engine(widening, meter);
            let found = read(&mut engine, question);
            *meter = engine.meter;
            if !engine.ran_off_unevenly {
                return Some(found);
            }
            if smaller.as_ref().is_some_and(|smaller| same(smaller, &found)) {
                return smaller;
            }
            smaller = Some(found);
        }
        None
    }
}

/// Lines are cut at the horizon, so they alone may differ.
fn agree(a: &(Verdict, Option<OptimalPlay>), b: &(Verdict, Option<OptimalPlay>)) -> bool {
    let facts =
        |play: &Option<OptimalPlay>| play.as_ref().map(|play| (play.moves, play.best.clone(), play.exits));
    a.0 == b.0 && facts(&a.1) == facts(&b.1)
}
