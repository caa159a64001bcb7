//! The longest ladder: annealing for a record, and the exact search to beat it or prove that nothing does.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::design::{Designer, projected};
use super::judge::Judge;
use super::part::{Square, Stone};
use super::rounds::Round;
use super::{Answer, Puzzle, Search};
use crate::engine::ProbeQuestions;
use crate::{Budget, Length, Point, Verdict};

/// The changes that a round tries for each stone. The first rounds try fewer, so that there is soon an answer.
const TRIES_PER_STONE: u64 = 48_000;
const SHORT_ROUNDS: u64 = 4;
/// In moves: what a change may usually cost at the start of a round, at the start of one that goes on from the
/// record, and at the end.
const HOT: f64 = 8.0;
const WARM: f64 = 4.0;
const COLD: f64 = 2.0;
/// A ladder that fails counts as this many moves shorter. Those lie between the good ones, since a turn takes two
/// stones or three, and the first mostly breaks the ladder.
const ESCAPE_PENALTY: u32 = 10;
/// The most rounds that start from the same record.
const GENERATION: u64 = 64;
/// More stones than this are given no more tries.
const LONGEST_ROUND: usize = 16;
/// The exact search starts at once on a size with fewer candidates than this.
const QUICK_PROOF: f64 = 5e4;
/// The nodes for one try. A tangle that needs more is passed over.
const TRY_NODES: u64 = 4_000;

/// Gives annealing a quarter of the work that the proof would take, and then turns to the proof.
pub(super) fn seek(designer: &mut Designer) {
    let (most, budget) = (designer.max_stones(), designer.budget);
    let mut counts = Vec::new();
    let mut exact: Option<Search> = None;
    loop {
        let size = counts.len();
        if projected(&counts, size) > QUICK_PROOF {
            let wanted = (projected(&counts, most) / 4.0 / tries(most) as f64) as u64;
            let wanted = wanted.saturating_add(SHORT_ROUNDS);
            anneal_until(designer, wanted.min(designer.effort.rounds.unwrap_or(u64::MAX)));
            if designer.found.rounds < wanted && !is_many(designer) {
                return;
            }
        }
        let record = match designer.found.best.as_ref().map(|best| best.moves) {
            Some(Length::Many) => return designer.found.is_proven = true,
            Some(Length::Moves(moves)) => moves,
            None => 0,
        };
        let mut puzzle = designer.puzzle.clone();
        puzzle.longer_than = record;
        let search = exact.take().filter(|search| *search.puzzle() == puzzle);
        let search = designer.prove(search.unwrap_or_else(|| Search::new(puzzle, budget)), size);
        let found = search.composition();
        let before = designer.found.best.clone();
        found.answers.iter().for_each(|answer| designer.offer(answer.clone()));
        if designer.found.best != before {
            continue;
        } else if !found.is_decided() || found.minimum.is_some() {
            // No proof is to be had, but a longer ladder may be.
            return anneal_until(designer, designer.effort.rounds_or(designer.found.rounds + 16));
        } else if size == most || found.is_exhausted {
            designer.found.is_extrapolated |= found.is_extrapolated;
            return designer.found.is_proven = true;
        }
        counts.push(found.candidates);
        exact = Some(search);
    }
}

fn is_many(designer: &Designer) -> bool {
    designer.found.best.as_ref().is_some_and(|best| best.moves == Length::Many)
}

fn tries(stones: usize) -> u64 {
    TRIES_PER_STONE * stones.clamp(1, LONGEST_ROUND) as u64
}

/// Rounds come in generations, and every other round of one starts from the record that the last left.
fn anneal_until(designer: &mut Designer, rounds: u64) {
    let (puzzle, most, effort, budget) =
        (designer.puzzle, designer.max_stones(), designer.effort, designer.budget);
    while designer.found.rounds < rounds && !budget.is_cancelled() && !is_many(designer) {
        let first = designer.found.rounds;
        let record = designer.found.best.as_ref().map_or_else(Vec::new, |best| puzzle.stones(&best.answer));
        let work = |round: Round| {
            let start = if round.number % 2 == 1 && first > 0 { &record[..] } else { &[] };
            anneal(puzzle, most, start, round)
        };
        effort.run(
            first..rounds.min(first + first.clamp(SHORT_ROUNDS, GENERATION)),
            budget,
            work,
            |answer| {
                if let Some(answer) = answer {
                    designer.found.rounds += 1;
                    designer.offer(answer);
                }
                (designer.observe)(&designer.found);
                if is_many(designer) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
    }
}

/// One run from the stones `start`, cooling as it goes. Returns the longest capture that it met.
fn anneal(puzzle: &Puzzle, most: usize, start: &[Stone], Round { number, mut rng, stops }: Round) -> Answer {
    let budget = Budget::nodes(TRY_NODES);
    let mut judge = Judge::new(puzzle, &budget);
    let (mut stones, mut tried, mut near) = (start.to_vec(), start.to_vec(), looked_at(&mut judge, puzzle));
    let (mut value, mut best) = (0, (0, Vec::new()));
    let total = if number < SHORT_ROUNDS { tries(most) / 8 } else { tries(most) };
    let hot = if start.is_empty() { HOT } else { WARM };
    for done in (0..total).take_while(|_| !stops()) {
        // Drawing the least acceptable length first lets most tries be refused by a narrow reading.
        let heat = hot + (COLD - hot) * done as f64 / total as f64;
        let least = (f64::from(value) + heat * log_of_chance(&mut rng)).max(0.0) as u32;
        let is_new = |index: usize| tried[..index].iter().all(|other| other.0 != tried[index].0);
        let is_legal = (0..tried.len()).all(|index| is_new(index) && judge.push(tried[index]));
        let ask = |trial: &mut ProbeQuestions| {
            (!trial.ends_within(least + ESCAPE_PENALTY, least)?).then(|| trial.outcome())?
        };
        let reached = match is_legal.then(|| judge.trial(false, ask)).flatten() {
            Some((Verdict::Captured, Some(Length::Many))) => return puzzle.answer(&tried),
            Some((Verdict::Captured, Some(Length::Moves(moves)))) => {
                if (moves, best.1.len()) > (best.0, tried.len()) {
                    best = (moves, tried.clone());
                }
                moves
            }
            Some((_, Some(Length::Moves(moves)))) => moves.saturating_sub(ESCAPE_PENALTY),
            _ => 0,
        };
        if reached > least {
            if std::mem::replace(&mut value, reached) != reached {
                near = looked_at(&mut judge, puzzle);
            }
            stones.clone_from(&tried);
        }
        judge.clear();
        tried.clone_from(&stones);
        change(&mut tried, most, &near, puzzle, &mut rng);
    }
    puzzle.answer(&best.1)
}

/// The logarithm of a uniform chance, from its bits, since the system's `ln` differs between machines.
fn log_of_chance(rng: &mut Rng) -> f64 {
    (rng.f64().max(f64::MIN_POSITIVE).to_bits() as f64 / (1u64 << 52) as f64 - 1023.0)
        * std::f64::consts::LN_2
}

/// The squares on which the candidate's reading rests, or all of them if none is in the area.
fn looked_at(judge: &mut Judge, puzzle: &Puzzle) -> Vec<Square> {
    judge.trial(true, |trial| trial.outcome());
    let mut squares = judge.footprint.clone();
    squares.sort_unstable();
    squares.dedup();
    if squares.is_empty() { (0..puzzle.area().len() as Square).collect() } else { squares }
}

/// Moves a stone a little, or puts one or two neighbouring stones in the ladder's way in place of others.
fn change(stones: &mut Vec<Stone>, most: usize, near: &[Square], puzzle: &Puzzle, rng: &mut Rng) {
    let beside = |square: Square, rng: &mut Rng| {
        let Point { col, row } = puzzle.area()[usize::from(square)];
        let point = Point::new(col + rng.i32(-2..=2), row + rng.i32(-2..=2));
        puzzle.area().binary_search(&point).map_or(square, |index| index as Square)
    };
    // Lengths are drawn as 32 bits, so that a seed means the same on any machine.
    let pick = |count: usize, rng: &mut Rng| rng.u32(..count as u32) as usize;
    let stone =
        |square, rng: &mut Rng| Stone::new(square, puzzle.colours()[pick(puzzle.colours().len(), rng)]);
    let (kind, square) = (rng.u8(..10), near[pick(near.len(), rng)]);
    if kind < 2 && !stones.is_empty() {
        let moved = stones.swap_remove(pick(stones.len(), rng));
        return stones.push(stone(beside(moved.0, rng), rng));
    }
    let added = (1 + usize::from(kind >= 6)).min(most);
    while stones.len() + added > most {
        stones.swap_remove(pick(stones.len(), rng));
    }
    let new = [stone(square, rng), stone(beside(square, rng), rng)];
    stones.extend(&new[..added]);
}
