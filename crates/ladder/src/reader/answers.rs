//! What a [`Reader`] says about its ladders: by the tracker where that can, and else by the engine.

use super::tally::{Kind, STONE, kind_of};
use super::tracker::Tracker;
use super::{Reader, Tracking, ko_for};
use crate::engine::Query;
use crate::engine::score::Score;
use crate::{Budget, Colour, Ladder, LadderError, Length, Point, Role, Solution, Verdict};

/// A chain with one liberty and its owner to move, or with two and the attacker to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The chain's first stone, row by row.
    pub target: Point,
    /// The chain's colour.
    pub colour: Colour,
    /// Who was taken to move first.
    pub to_move: Role,
    /// How its ladder ends.
    pub verdict: Verdict,
    /// Whether it is [extrapolated](crate::Solution::is_extrapolated).
    pub is_extrapolated: bool,
}

/// The value of a ladder under optimal play, without the line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum {
    /// How the ladder ends.
    pub verdict: Verdict,
    /// How long it takes; `None` if it is endless or unproven.
    pub moves: Option<Length>,
    /// Every optimal first move, in ascending order; empty if they are unproven.
    pub best: Vec<Point>,
    /// Whether it is [extrapolated](crate::Solution::is_extrapolated).
    pub is_extrapolated: bool,
}

impl Reader {
    /// Every chain with one or two liberties, and its verdict. The order depends on how the position was reached.
    pub fn ladders(&mut self) -> &[Reading] {
        self.update(0)
    }

    /// The [ladders](Reader::ladders), with the [wins](Reader::wins) of an `attacker` found on the way.
    pub(crate) fn ladders_for(&mut self, attacker: Option<Colour>) -> &[Reading] {
        // Along a game the other side's will be wanted next.
        let victims =
            |attacker: Colour| if self.history.is_empty() { kind_of(attacker.opponent()) } else { STONE };
        self.update(attacker.map_or(0, victims))
    }

    /// The first moves that win the ladder at `index` of the latest list for the side that moves first, if they are
    /// quickly found. There must be no ko rule.
    #[inline(always)]
    pub(crate) fn wins(&mut self, index: usize) -> Option<impl Iterator<Item = Point> + use<>> {
        let Tracking::Tracked(tracker) = &mut self.tracking else { return None };
        tracker.wins(index)
    }

    /// Whether it is plain that the ladder on the chain at `target` neither captures it nor comes to a double ko. There
    /// must be no ko rule.
    pub(crate) fn avoids_double_ko(&mut self, target: Point, to_move: Role) -> bool {
        let Tracking::Tracked(tracker) = &mut self.tracking else { return false };
        tracker.avoids_double_ko(target, to_move)
    }

    /// The stones of the chain at `point`, if they are at hand.
    #[inline(always)]
    pub(crate) fn stones(&self, point: Point) -> Option<impl Iterator<Item = Point>> {
        let Tracking::Tracked(tracker) = &self.tracking else { return None };
        Some(tracker.stones(point))
    }

    #[inline(always)]
    fn update(&mut self, victims: Kind) -> &[Reading] {
        self.check();
        let has_unread = match &mut self.tracking {
            Tracking::Tracked(tracker) => tracker.update(&mut self.readings, self.ban, victims),
            _ => {
                self.list_unread();
                true
            }
        };
        for index in (0..self.readings.len()).take_while(|_| has_unread) {
            let Reading { target, colour, to_move, verdict, .. } = self.readings[index];
            if verdict == Verdict::Unknown {
                let (verdict, is_extrapolated) = self.engine_verdict(target, colour, to_move);
                self.readings[index] = Reading { target, colour, to_move, verdict, is_extrapolated };
            }
        }
        &self.readings
    }

    /// The verdict for the chain at `target`, read afresh. [`Reader::optimum`] says whether it is extrapolated.
    pub fn verdict(&mut self, target: Point, to_move: Role) -> Result<Verdict, LadderError> {
        let score = self.read_quickly(
            target,
            to_move,
            #[inline(always)]
            |tracker, ko| tracker.score(target, to_move, ko),
        );
        match score {
            Some(score) => Ok(score.verdict()),
            None => Ok(self.engine_verdict(target, self.target_colour(target)?, to_move).0),
        }
    }

    /// The verdict, length and best moves for the chain at `target`, read afresh.
    pub fn optimum(&mut self, target: Point, to_move: Role) -> Result<Optimum, LadderError> {
        self.optimum_in(target, to_move, Vec::new())
    }

    /// As [`Reader::optimum`], reusing the memory of `best`, such as that of an earlier result.
    #[inline]
    pub fn optimum_in(
        &mut self,
        target: Point,
        to_move: Role,
        mut best: Vec<Point>,
    ) -> Result<Optimum, LadderError> {
        best.clear();
        let Some(score) =
            self.read_quickly(target, to_move, |tracker, ko| tracker.optimum(target, to_move, ko, &mut best))
        else {
            let found = self.engine_optimum(target, self.target_colour(target)?, to_move);
            best.clone_from(&found.best);
            return Ok(Optimum { best, ..found });
        };
        best.sort_unstable();
        Ok(Optimum { verdict: score.verdict(), moves: score.length(), best, is_extrapolated: false })
    }

    /// The nodes that the latest [verdict](Reader::verdict) or [optimum](Reader::optimum) took.
    pub fn nodes(&self) -> u64 {
        self.engine.meter().used
            + if let Tracking::Tracked(tracker) = &self.tracking { tracker.nodes() } else { 0 }
    }

    #[inline(always)]
    fn target_colour(&self, target: Point) -> Result<Colour, LadderError> {
        self.locate(target).ok_or(LadderError::OffBoard(target))?;
        self.stone(target).ok_or(LadderError::NoStone(target))
    }

    /// What `read` makes of the tracker and the ko point, if there is a tracker and `target` is a stone.
    #[inline(always)]
    fn read_quickly(
        &mut self,
        target: Point,
        to_move: Role,
        read: impl FnOnce(&mut Tracker, Option<Point>) -> Option<Score>,
    ) -> Option<Score> {
        self.check();
        self.engine.meter_mut().used = 0;
        let Tracking::Tracked(tracker) = &mut self.tracking else { return None };
        let colour = tracker.stone(target)?;
        read(tracker, ko_for(self.ban, colour, to_move))
    }

    /// Lists every ladder, with its verdict unknown.
    fn list_unread(&mut self) {
        self.catch_up();
        self.readings.clear();
        for (target, liberties) in self.engine.weak_chains() {
            let colour = self.engine.stone(target).expect("a chain has stones");
            let (target, to_move) = (self.engine.point(target), Role::first_with(liberties));
            self.readings.push(Reading {
                target,
                colour,
                to_move,
                verdict: Verdict::Unknown,
                is_extrapolated: false,
            });
        }
    }

    /// Readies the engine for a question; `None` if the position is illegal.
    fn query(&mut self, target: Point, colour: Colour, to_move: Role) -> Option<Query> {
        self.catch_up();
        self.engine.restart();
        let query = self.engine.query(target, to_move, ko_for(self.ban, colour, to_move));
        (!matches!(self.tracking, Tracking::Illegal)).then_some(query)
    }

    /// What `solve` finds, if the engine's last reading may depend on where an unseen edge is.
    fn reread(
        &self,
        target: Point,
        to_move: Role,
        solve: fn(&Ladder, &Budget) -> Solution,
    ) -> Option<Solution> {
        let ladder = self.engine.depends_on_size().then(|| self.ladder(target, to_move).ok())??;
        Some(solve(&ladder, &self.engine.meter().budget))
    }

    /// The verdict, and whether it is extrapolated.
    #[inline(never)]
    fn engine_verdict(&mut self, target: Point, colour: Colour, to_move: Role) -> (Verdict, bool) {
        let verdict =
            self.query(target, colour, to_move).map_or(Verdict::Unknown, |query| self.engine.verdict(query));
        self.reread(target, to_move, Ladder::solve_verdict)
            .map_or((verdict, false), |s| (s.verdict, s.is_extrapolated))
    }

    fn engine_optimum(&mut self, target: Point, colour: Colour, to_move: Role) -> Optimum {
        let Some(query) = self.query(target, colour, to_move) else {
            return Optimum {
                verdict: Verdict::Unknown,
                moves: None,
                best: Vec::new(),
                is_extrapolated: false,
            };
        };
        let optimum = self.engine.optimum(query);
        self.reread(target, to_move, Ladder::solve).map_or(
            optimum,
            |Solution { verdict, play, is_extrapolated, .. }| {
                let (moves, best) = play.map(|play| (play.moves, play.best)).unwrap_or_default();
                Optimum { verdict, moves, best, is_extrapolated }
            },
        )
    }
}
