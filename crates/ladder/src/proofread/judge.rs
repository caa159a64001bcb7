//! What a position comes to under an aim. Each thing is read once.

use rustc_hash::FxHashMap;

use super::Aim;
use super::searches::Searches;
use super::tree::Stage;
use crate::Point;
use crate::capture::Order;

/// What a position comes to for the player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The aim is missed.
    Lost,
    /// It depends on the ko threats.
    Ko,
    /// The player's stones are safe, and are not known to get two eyes.
    Seki,
    /// The aim is reached.
    Won,
}

/// Which search has settled a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    /// The stones are off the board.
    Taken,
    Net(Order),
    Life,
    /// No net captures, which says nothing of slower attacks.
    NoNet,
    /// No net captures, and life and death was too hard to read.
    Unfinished,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) outcome: Outcome,
    pub(super) method: Method,
    /// What it took to settle.
    pub(super) nodes: u64,
}

impl Reading {
    pub(super) fn is_proven(self) -> bool {
        ![Method::NoNet, Method::Unfinished].contains(&self.method)
    }
}

/// A reading, and what else has been found at the same position.
#[derive(Default)]
struct Known {
    reading: Option<Reading>,
    line: Option<Vec<Point>>,
    choices: Option<Vec<Point>>,
    stands: Option<bool>,
}

pub(super) struct Judge {
    pub(super) searches: Searches,
    known: FxHashMap<(Aim, Stage), Known>,
}

impl Judge {
    pub(super) fn new(searches: Searches) -> Self {
        Self { searches, known: FxHashMap::default() }
    }

    /// From now on, what was given up early is read for as long as the budget allows.
    pub(super) fn persist(&mut self) {
        self.searches.is_modest = false;
        self.known.retain(|_, known| known.reading.is_some_and(|it| it.method != Method::Unfinished));
    }

    pub(super) fn outcome(&mut self, aim: &Aim, stage: &Stage) -> Option<Outcome> {
        self.read(aim, stage).map(|reading| reading.outcome)
    }

    /// `None` if nothing is known.
    pub(super) fn read(&mut self, aim: &Aim, stage: &Stage) -> Option<Reading> {
        self.at(aim, stage).0.reading
    }

    /// Natural play from `stage`, which shows its outcome; `None` unless that is proven.
    pub(super) fn line(&mut self, aim: &Aim, stage: &Stage) -> Option<Vec<Point>> {
        let (known, searches) = self.at(aim, stage);
        known.line = known.line.take().or_else(|| searches.line(aim, stage, known.reading?.method));
        known.line.clone()
    }

    /// The best moves of the side to move or, if it has lost, its threats.
    pub(super) fn choices(&mut self, aim: &Aim, stage: &Stage) -> Option<Vec<Point>> {
        let (known, searches) = self.at(aim, stage);
        known.choices = known.choices.take().or_else(|| searches.choices(aim, stage, known.reading?.method));
        known.choices.clone()
    }

    /// Whether the outcome is proven, and still stands in a region that takes in the author's `moves`.
    pub(super) fn confirms(&mut self, aim: &Aim, stage: &Stage, moves: &[Point]) -> bool {
        let (known, searches) = self.at(aim, stage);
        let Some(reading) = known.reading.filter(|it| it.method == Method::Life) else {
            return known.reading.is_some_and(Reading::is_proven);
        };
        let winner = if reading.outcome > Outcome::Ko { aim.role } else { aim.role.opponent() };
        known.stands = known.stands.or_else(|| searches.life(aim, stage, |it| !it.is_upset(winner, moves)));
        known.stands == Some(true)
    }

    fn at(&mut self, aim: &Aim, stage: &Stage) -> (&mut Known, &mut Searches) {
        let Self { searches, known } = self;
        let known = known.entry((aim.clone(), stage.clone())).or_insert_with(|| {
            let used = searches.meter.used;
            let found = searches.settle(aim, stage);
            let nodes = searches.meter.used - used;
            Known {
                reading: found.map(|(outcome, method)| Reading { outcome, method, nodes }),
                ..Known::default()
            }
        });
        (known, searches)
    }
}
