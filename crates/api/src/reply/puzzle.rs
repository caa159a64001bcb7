//! The composer's results, and its judgement of an attempt.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stepladder_ladder::Colour;
use stepladder_ladder::compose::{Answer, Fault, Judgement, Puzzle, Search};
use stepladder_report::compose::is_fewest;

use super::ladder::{Optimal, Premises};
use super::{Fitted, Pair, is_false, pairs};

/// Stones that are added to a puzzle.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Answer"))]
pub(crate) struct Stones {
    black: Vec<Pair>,
    white: Vec<Pair>,
}

impl Stones {
    pub(crate) fn of(answer: &Answer) -> Self {
        Self { black: pairs(&answer.black), white: pairs(&answer.white) }
    }

    pub(crate) fn answer(&self) -> Answer {
        let colours = [(&self.black, Colour::Black), (&self.white, Colour::White)].into_iter();
        colours.flat_map(|(pairs, colour)| pairs.iter().map(move |pair| (pair.point(), colour))).collect()
    }
}

/// A reply about a puzzle, with the position that it is about.
#[derive(Debug, Serialize)]
pub struct OnPuzzle<Reply> {
    #[serde(flatten)]
    premises: Premises,
    area: Vec<Pair>,
    #[serde(flatten)]
    reply: Reply,
}

impl<Reply> OnPuzzle<Reply> {
    /// `reply`, with the puzzle as it is once `stones` are on it, and the area that is left.
    pub fn new(reply: Reply, puzzle: &Puzzle, stones: Option<&Answer>) -> Self {
        let mut board = puzzle.ladder().board().clone();
        for (point, colour) in stones.into_iter().flat_map(Answer::stones) {
            // An attempt may name a point that is taken, or beyond the diagram.
            if board.get(point).is_none() {
                let _ = board.set(point, Some(colour));
            }
        }
        let area = puzzle.area().iter().copied().filter(|&point| board.get(point).is_none());
        let mut premises = Premises::of(puzzle.ladder());
        premises.rows = board.rows();
        Self { premises, area: area.map(Pair::of).collect(), reply }
    }
}

/// The reply of `compose`.
#[derive(Debug, Serialize)]
pub struct Composed {
    goal: String,
    minimum: Option<usize>,
    proven: bool,
    solutions: Vec<Stones>,
    none_below: usize,
    exhausted: bool,
    finished: bool,
    candidates: u64,
    unknown_count: u64,
    unknown: Vec<Stones>,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
}

impl Composed {
    /// What `search` has established, with the `summary` in words if one is wanted.
    pub fn new(search: &Search, summary: Option<String>) -> Self {
        let found = search.composition();
        Self {
            goal: search.puzzle().goal().to_string(),
            minimum: found.minimum,
            proven: found.is_proven(),
            solutions: found.answers.iter().map(Stones::of).collect(),
            none_below: found.none_below,
            exhausted: found.is_exhausted,
            finished: found.is_finished,
            candidates: found.candidates,
            unknown_count: found.unknown_count,
            unknown: found.unknown.iter().map(Stones::of).collect(),
            extrapolated: found.is_extrapolated,
            summary,
        }
    }
}

/// The reply of `check`. What is unknown is null.
#[derive(Debug, Serialize)]
pub struct Judged {
    attempt: Stones,
    inside_area: bool,
    meets_goal: Option<bool>,
    fault: Option<Flaw>,
    reading: Option<Optimal>,
    exit_lines: BTreeMap<&'static str, Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<Fitted>,
    fewest: Option<bool>,
    minimum: Option<usize>,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
    summary: String,
}

impl Judged {
    /// The `judgement` of `attempt`, with what a search for `smaller` answers has established.
    pub(crate) fn new(
        attempt: &Answer,
        judgement: &Judgement,
        smaller: Option<&Search>,
        summary: String,
    ) -> Self {
        let fewest = smaller.and_then(|search| is_fewest(attempt, search));
        let (found, reading) =
            (smaller.map(Search::composition), judgement.reading.as_ref().map(|(_, read)| read));
        let proven = found.as_ref().filter(|found| found.unknown_count == 0 && !found.is_extrapolated);
        let is_extrapolated = reading.is_some_and(|read| read.is_extrapolated);
        Self {
            attempt: Stones::of(attempt),
            inside_area: !matches!(judgement.fault, Some(Fault::OutsideArea(_))),
            meets_goal: (judgement.fault != Some(Fault::Unknown)).then_some(judgement.fault.is_none()),
            fault: judgement.fault.as_ref().map(Flaw::of),
            reading: reading.map(Optimal::of),
            exit_lines: judgement
                .exit_lines
                .iter()
                .map(|(exit, line)| (exit.abbreviation(), pairs(line)))
                .collect(),
            fit: judgement.fit.map(Fitted::of),
            fewest,
            minimum: match fewest {
                Some(true) => (!is_extrapolated).then(|| attempt.stones().count()),
                _ => proven.and_then(|found| found.minimum),
            },
            extrapolated: is_extrapolated || found.is_some_and(|found| found.is_extrapolated),
            summary,
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Flaw {
    OutsideArea { points: Vec<Pair> },
    WrongColour { points: Vec<Pair> },
    NoLiberty { points: Vec<Pair> },
    WrongVerdict,
    EndsTooSoon,
    StrayExit { exit: &'static str },
    MissingExit { exit: &'static str },
    WrongChooser { exit: &'static str },
    LeavesRoute { leg: usize },
    Unknown,
}

impl Flaw {
    fn of(fault: &Fault) -> Self {
        match fault {
            Fault::OutsideArea(at) => Self::OutsideArea { points: pairs(at) },
            Fault::WrongColour(at) => Self::WrongColour { points: pairs(at) },
            Fault::NoLiberty(at) => Self::NoLiberty { points: pairs(&[*at]) },
            Fault::WrongVerdict => Self::WrongVerdict,
            Fault::EndsTooSoon => Self::EndsTooSoon,
            Fault::StrayExit(exit) => Self::StrayExit { exit: exit.abbreviation() },
            Fault::MissingExit(exit) => Self::MissingExit { exit: exit.abbreviation() },
            Fault::WrongChooser(exit) => Self::WrongChooser { exit: exit.abbreviation() },
            Fault::LeavesRoute(passed) => Self::LeavesRoute { leg: passed + 1 },
            _ => Self::Unknown,
        }
    }
}
