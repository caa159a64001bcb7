//! Wrong moves that have yet to be weighed, with each run of one mistake made into one case.

use super::MistakeKind::{self, *};
use super::tactic::FEWEST_IN_RACE;
use crate::Role::Attacker;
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
    pub(super) others: Vec<Point>,
    pub(super) repeats: Vec<usize>,
    /// Whether it began a run of ataris that pushed the chain in a straight line.
    pub(super) is_push: bool,
    /// Whether it is an attack that ends in a double atari, which captures.
    pub(super) is_double_atari: bool,
    /// In a race, the stones of the other side's chain.
    pub(super) rival: Vec<Point>,
    /// The chain or the group before the move, unless the case comes from a chase.
    pub(super) stones: Vec<Point>,
}

impl Case {
    pub(super) fn new(kind: MistakeKind, played: GameMove, target: Point, stones: Vec<Point>) -> Self {
        let (others, repeats, is_push, is_double_atari, rival) = Default::default();
        Self { kind, played, target, others, repeats, is_push, is_double_atari, rival, stones }
    }

    /// The number of the last move of the run.
    pub(super) fn last_move(&self) -> usize {
        self.repeats.last().copied().unwrap_or(self.played.number)
    }

    /// Whether the two, of one move, are about chains that touch and that each could have captured the other.
    fn races_with(&self, other: &Self) -> bool {
        let can_race = |case: &Self| {
            case.stones.len() >= FEWEST_IN_RACE && (case.kind.is_of_group() || is_of_ladder_or_net(case.kind))
        };
        self.kind.role() != other.kind.role()
            && can_race(self)
            && can_race(other)
            && self
                .stones
                .iter()
                .flat_map(|stone| stone.neighbours())
                .any(|next| other.stones.contains(&next))
    }

    /// The numbers of the moves of the run.
    pub(super) fn moves(&self) -> impl Iterator<Item = usize> {
        [self.played.number].into_iter().chain(self.repeats.iter().copied())
    }

    fn holds(&self, number: usize) -> bool {
        self.moves().any(|held| held == number)
    }
}

/// The mistakes in `chases` and the `chances` that were let go, by move, each said once. `double_ataris` are the
/// numbers of the moves that won by one.
pub(super) fn gather(
    chases: &[GameChase],
    mut chances: Vec<Case>,
    double_ataris: &[usize],
    history: &History,
) -> Vec<Case> {
    for of_move in chances.chunk_by_mut(|one, other| one.played == other.played) {
        for index in 0..of_move.len() {
            let rivals = of_move.iter().filter(|other| other.races_with(&of_move[index]));
            let largest = rivals.map(|rival| &rival.stones).max_by_key(|stones| stones.len());
            of_move[index].rival = largest.cloned().unwrap_or_default();
        }
    }
    let mut cases: Vec<Case> = chases.iter().flat_map(|chase| in_chase(chase, history)).collect();
    let mut others: Vec<Case> = Vec::new();
    for chance in chances {
        let number = chance.played.number;
        // The cutting points that a chase leaves behind it are part of that mistake.
        let is_chasing = |case: &Case| {
            let is_run = case.kind.role() == Attacker && !case.repeats.is_empty();
            is_run && case.moves().any(|chased| [chased, chased + 2].contains(&number))
        };
        if chance.kind == AllowedDoubleAtari && cases.iter().any(is_chasing) {
            continue;
        }
        let is_on_chain = |case: &&mut Case| chance.stones.contains(&case.target);
        let is_of_one_chain = !chance.kind.is_of_group() && !chance.kind.is_double_atari();
        if let Some(case) =
            cases.iter_mut().filter(is_on_chain).find(|case| is_of_one_chain && case.holds(number))
        {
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
                && (case.kind == chance.kind
                    || is_of_ladder_or_net(case.kind) && is_of_ladder_or_net(chance.kind))
        };
        // A move that touches the chain is a new attempt, and no longer the same neglect.
        let is_neglect = distance(&chance.stones, chance.played.point) > 1;
        match others.iter_mut().rev().filter(is_on_chain).find(is_same).filter(|_| is_neglect) {
            Some(case) => case.repeats.push(number),
            None => others.push(chance),
        }
    }
    cases.extend(others);
    for case in &mut cases {
        case.is_double_atari = matches!(case.kind, Broken | WrongAtari | SpoiledLadder | SpoiledNet)
            && double_ataris.contains(&case.last_move());
    }
    // One atari that captures something is no failed chase.
    cases.retain(|case| !(case.kind == Broken && case.is_double_atari && case.repeats.is_empty()));
    cases.sort_by_key(|case| (case.played.number, case.kind, case.target));
    cases
}

fn is_of_ladder_or_net(kind: MistakeKind) -> bool {
    kind.is_net() || matches!(kind, MissedLadder | SpoiledLadder | LeftToLadder)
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
