//! All that has been read of a chain: its ladder, and then whatever else captures it or one of its fellows.

use super::framed::Reached;
use super::{CaptureError, Effort, Study, TryError};
use crate::life::{LifeStudy, Status};
use crate::{Budget, Ladder, Point, Solution, Verdict};

/// What becomes of a chain. Its methods give the one answer that the ladder and the study come to together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fate {
    /// The question.
    pub ladder: Ladder,
    /// A stone of each further chain that the attacker may capture instead. If there are any, the study leads.
    pub others: Vec<Point>,
    /// What the ladder of the first chain alone comes to.
    pub solution: Solution,
    /// What lies beyond the ladder, if that was read.
    pub study: Option<Study>,
    /// Why it could not be read, on a board of Go.
    pub obstacle: Option<CaptureError>,
    /// The life and death of the chain or of its group. If it is here, it is the answer.
    pub life: Option<LifeStudy>,
    /// Why that is not the answer, if it was read.
    pub life_note: Option<LifeNote>,
}

/// What a reading of life and death came to, when the ladder or a net remains the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LifeNote {
    /// The chain has room to run.
    NotEnclosed,
    /// The budget ran out.
    CutShort,
    /// No attack in the region round it captures it either.
    SafeNearby,
}

impl Fate {
    /// Reads the ladder and nothing more.
    pub fn of_ladder(ladder: Ladder, budget: &Budget) -> Self {
        Self {
            solution: ladder.solve(budget),
            ladder,
            others: Vec::new(),
            study: None,
            obstacle: None,
            life: None,
            life_note: None,
        }
    }

    /// The ladder, with `study` as its answer.
    pub fn of_life(ladder: Ladder, study: LifeStudy, budget: &Budget) -> Self {
        Self { life: Some(study), ..Self::of_ladder(ladder, budget) }
    }

    /// Reads the ladder and, in Go, goes on to nets.
    pub fn read(ladder: Ladder, effort: &Effort) -> Self {
        Self::read_on(ladder, &[], None, effort)
    }

    /// Reads whether the target of `ladder` or any of `others` is captured, in Go, perhaps after a `tried` move.
    pub fn of_either(
        ladder: Ladder,
        others: &[Point],
        tried: Option<Point>,
        effort: &Effort,
    ) -> Result<Self, TryError> {
        let (mut stones, mut chains) = (Vec::new(), Vec::new());
        for &target in [ladder.target()].iter().chain(others) {
            if !stones.contains(&target) {
                stones.extend(ladder.board().chain(target).ok_or(CaptureError::NoStone(target))?.stones);
                chains.push(target);
            }
        }
        let others = chains.split_off(1);
        if let Some(point) = tried {
            let study = Some(Study::after(&ladder, &others, point, effort)?);
            return Ok(Self { study, others, ..Self::of_ladder(ladder, &effort.whole) });
        }
        let fate = Self::read_on(ladder, &others, None, effort);
        fate.obstacle.clone().map_or(Ok(fate), |obstacle| Err(obstacle.into()))
    }

    /// As [`Fate::read`], going on from a verdict if one has been `reached`.
    pub(crate) fn read_on(
        ladder: Ladder,
        others: &[Point],
        reached: Option<Reached>,
        effort: &Effort,
    ) -> Self {
        let mut fate = Self { others: others.to_vec(), ..Self::of_ladder(ladder, &effort.whole) };
        if fate.ladder.source().is_none() {
            match Study::of(&fate.ladder, others, &fate.solution, reached, effort) {
                Ok(study) => fate.study = Some(study),
                Err(obstacle) => fate.obstacle = Some(obstacle),
            }
        }
        fate
    }

    /// The answer to a problem, with a line that begins at `point`; `None` if that move does less than the best.
    pub(crate) fn beginning_with(
        ladder: Ladder,
        others: &[Point],
        point: Point,
        effort: &Effort,
    ) -> Option<Self> {
        let mut fate = Self::read_on(ladder, others, None, effort).preferring_short_net();
        let moves = fate.good_moves();
        if moves.first() != Some(&point) {
            let mut study = Study::after(&fate.ladder, others, point, effort).ok()?;
            let capture = &mut study.found.capture;
            let is_as_good = capture.verdict == fate.ladder.to_move().win()
                || capture.verdict == Verdict::Endless && fate.is_ko();
            // It was read as a tried move, whose winning moves are the opponent's.
            let before = fate.study.map(|study| study.found.capture);
            (study.tried, capture.first_move) = (None, Some(point));
            capture.lowest_order = before.as_ref().and_then(|it| it.lowest_order);
            capture.winning = before.and_then(|it| it.winning).filter(|winning| winning.contains(&point));
            fate.study = Some(is_as_good.then_some(study)?);
        }
        Some(fate)
    }

    /// Reads the chain after the side to move has played at `point`.
    pub fn after(ladder: Ladder, point: Point, effort: &Effort) -> Result<Self, TryError> {
        Self::of_either(ladder, &[], Some(point), effort)
    }

    /// A stone of each chain that it is about.
    pub fn targets(&self) -> Vec<Point> {
        let Some(life) = &self.life else { return [&[self.ladder.target()], &self.others[..]].concat() };
        let chain_of =
            |stone: Point| self.ladder.board().chain(stone).map_or(Vec::new(), |chain| chain.stones);
        let mut stones = life.fight.targets().to_vec();
        stones.dedup_by(|next, kept| chain_of(*kept).contains(next));
        stones
    }

    /// Shows a short net, if one was found, in place of a long ladder that works too.
    #[must_use]
    pub fn preferring_short_net(mut self) -> Self {
        self.study.iter_mut().for_each(|study| study.leads |= study.is_short_cut);
        self
    }

    /// The study, if its line is the one to show.
    pub fn leading(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| study.leads && self.life.is_none())
    }

    /// How the fight ends, as far as it was read.
    pub fn verdict(&self) -> Verdict {
        match &self.life {
            Some(life) => life.status.map_or(Verdict::Unknown, Status::verdict),
            None => self.leading().map_or(self.solution.verdict, |study| study.found.capture.verdict),
        }
    }

    /// Whether the fight comes to a ko. So it does if the only capture is a ladder that works by taking one.
    pub fn is_ko(&self) -> bool {
        match self.verdict() {
            Verdict::Captured if self.lines().is_none() => self.solution.depends_on_ko == Some(true),
            verdict => verdict == Verdict::Endless,
        }
    }

    /// The line to show in place of the ladder's, if there is one, and the other defences to it as lines from the start.
    pub fn lines(&self) -> Option<(&[Point], Vec<Vec<Point>>)> {
        if let Some(life) = &self.life {
            return Some((&life.line, life.first_variations().cloned().collect()));
        }
        self.leading().map(|study| (&study.found.line[..], study.found.whole_tries()))
    }

    /// Whether the answer that is shown was read as far as was asked.
    pub fn is_settled(&self) -> bool {
        match &self.life {
            Some(life) => life.status.is_some(),
            None => self.study.iter().all(Study::is_settled),
        }
    }

    /// The first move, if it was the user's.
    pub fn tried(&self) -> Option<Point> {
        self.life.as_ref().map_or(self.study.as_ref().and_then(|study| study.tried), |life| life.tried)
    }

    /// The moves by which the side to move wins or starts a ko, beginning with the one that is shown. There is none if
    /// that side loses, needs no move, or has had its move chosen for it.
    pub fn good_moves(&self) -> Vec<Point> {
        if let Some(life) = &self.life {
            // A retake that must wait for a ko threat can't be played now.
            return life
                .best
                .iter()
                .copied()
                .filter(|&point| Some(point) != self.ladder.ko_point())
                .collect();
        }
        let win = self.ladder.to_move().win();
        let (first, others) = match (self.leading(), &self.solution.play) {
            (Some(study), _)
                if study.tried.is_none() && [win, Verdict::Endless].contains(&self.verdict()) =>
            {
                let found = &study.found;
                (found.first_move(), found.capture.winning.as_ref())
            }
            (None, Some(play)) if self.verdict() == win => {
                let capture = self.study.as_ref().map(|study| &study.found.capture);
                let winning =
                    capture.filter(|capture| capture.verdict == win).and_then(|it| it.winning.as_ref());
                let first = play.line.first().or(winning.and_then(|winning| winning.first()));
                (first.copied(), winning.or(Some(&play.best)))
            }
            _ => (None, None),
        };
        let Some(first) = first else { return Vec::new() };
        [first]
            .into_iter()
            .chain(others.into_iter().flatten().copied().filter(|&other| other != first))
            .collect()
    }
}
