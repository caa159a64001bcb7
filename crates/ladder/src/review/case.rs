//! Wrong moves that have yet to be weighed, with each run of one mistake made into one case.

use super::MistakeKind::{self, *};
use crate::scan::chase::GameChase;
use crate::scan::distance;
use crate::scan::history::History;
use crate::scan::judge::{Misreading, misreadings};
use crate::{GameMove, Point};

/// A chance that is let go again within this many moves is the same mistake.
const REPEAT_REACH: usize = 6;

pub(super) struct Case {
    pub(super) kind: MistakeKind,
    pub(super) played: GameMove,
    pub(super) target: Point,
    pub(super) repeats: Vec<usize>,
    /// Whether it began a run of ataris that pushed the chain in a straight line.
    pub(super) is_push: bool,
    /// The chain before the move, unless the case comes from a chase.
    stones: Vec<Point>,
}

impl Case {
    pub(super) fn new(kind: MistakeKind, played: GameMove, target: Point, stones: Vec<Point>) -> Self {
        Self { kind, played, target, repeats: Vec::new(), is_push: false, stones }
    }

    /// The number of the last move of the run.
    pub(super) fn last_move(&self) -> usize {
        self.repeats.last().copied().unwrap_or(self.played.number)
    }

    fn holds(&self, number: usize) -> bool {
        self.played.number == number || self.repeats.contains(&number)
    }
}

/// The mistakes in `chases` and the `chances` that were let go, by move, each said once.
pub(super) fn gather(chases: &[GameChase], chances: Vec<Case>, history: &History) -> Vec<Case> {
    let mut cases: Vec<Case> = chases.iter().flat_map(|chase| in_chase(chase, history)).collect();
    let mut others: Vec<Case> = Vec::new();
    for chance in chances {
        let number = chance.played.number;
        let is_on_chain = |case: &&mut Case| chance.stones.contains(&case.target);
        if let Some(case) = cases.iter_mut().filter(is_on_chain).find(|case| case.holds(number)) {
            // An atari that fails, where a net would have captured, is best told as that.
            if case.kind == Broken && case.played.number == number {
                case.kind = chance.kind;
            }
            continue;
        }
        let is_same = |case: &&mut Case| {
            (case.kind.role(), case.played.colour) == (chance.kind.role(), chance.played.colour)
                && number <= case.last_move() + REPEAT_REACH
                && case.stones.len() == chance.stones.len()
                && (case.kind == MissedEscape) == (chance.kind == MissedEscape)
        };
        // A move that touches the chain is a new attempt, and no longer the same neglect.
        let is_neglect = distance(&chance.stones, chance.played.point) > 1;
        match others.iter_mut().rev().filter(is_on_chain).find(is_same).filter(|_| is_neglect) {
            Some(case) => case.repeats.push(number),
            None => others.push(chance),
        }
    }
    cases.extend(others);
    cases.sort_by_key(|case| (case.played.number, case.kind, case.target));
    cases
}

/// A case for each misreading in `chase`.
fn in_chase(chase: &GameChase, history: &History) -> Vec<Case> {
    let case = |Misreading { kind, first, last }| {
        let number = chase.moves[first].number;
        Case {
            repeats: chase.moves[first..=last].iter().step_by(2).skip(1).map(|again| again.number).collect(),
            is_push: chase.is_push(number, history),
            ..Case::new(kind, history.stone(number), chase.target, Vec::new())
        }
    };
    misreadings(chase).into_iter().map(case).collect()
}
