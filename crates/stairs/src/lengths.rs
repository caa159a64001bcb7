//! The length of best play with passing. No formula is known, so it comes from a table.
//!
//! The table is filled like the sieve of Eratosthenes. Positions are ranked so that every move lowers the
//! rank. Going up the ranks, a position that nothing has marked is lost, and marks as won all those that
//! can move to it. Only the few lost positions ever generate moves.

use crate::{BestPlay, Length, Move, Position, choose};

/// The best move and the length of a game that is not over, unless the table would be too big.
pub(crate) fn best_play(position: &Position, misere: bool) -> Option<(Move, Length)> {
    // People packed at the bottom never move, and nobody can land among them.
    let settled = position.steps().iter().zip(0..).take_while(|&(&step, home)| step == home).count();
    let floor = settled as u64;
    let steps: Vec<u64> = position.steps()[settled..].iter().map(|step| step - floor).collect();
    let top = *steps.last()?;

    // Seen upside down, the vacant steps are people playing the same game. The fewer the better.
    let (Move { from, to }, length) = if top < 2 * steps.len() as u64 - 1 {
        let vacant = (0..top).rev().filter(|step| steps.binary_search(step).is_err());
        let (step, length) = solve(&vacant.map(|step| top - step).collect::<Vec<_>>(), misere)?;
        (Move { from: top - step.to, to: top - step.from }, length)
    } else {
        solve(&steps, misere)?
    };
    Some((Move { from: from + floor, to: to + floor }, Length(length.into())))
}

/// `steps` ascend, start above 0, and fill at most half of the stairs.
fn solve(steps: &[u64], misere: bool) -> Option<(Move, u16)> {
    if let &[from] = steps {
        // A lone person is a nim heap, of any size.
        let to = u64::from(misere && from > 1);
        return Some((Move { from, to }, 1 + to as u16));
    }
    let stairs = u128::from(*steps.last()?) + 1;
    choose(stairs, steps.len() as u128).filter(|&size| size <= BestPlay::MAX_TABLE.into())?;

    let steps: Vec<usize> = steps.iter().map(|&step| step as usize).collect();
    let ranks = Ranks::new(steps.len(), stairs as usize);
    let rank = ranks.rank(&steps);
    let lengths = sieve(&ranks, rank + 1, misere);
    // A length's parity says who wins, so a move that shortens it by one also keeps the result.
    let mut best = None;
    ranks.each_move(&steps, rank, |from, to, after| {
        if lengths[after] + 1 == lengths[rank] {
            best = Some(Move { from: from as u64, to: to as u64 });
        }
    });
    Some((best?, lengths[rank]))
}

/// The lengths of the first `size` positions.
///
/// They fit 16 bits: no game outlasts people × vacant steps, which is greatest at 2 people on 6,325 stairs.
fn sieve(ranks: &Ranks, size: usize, misere: bool) -> Vec<u16> {
    const UNMARKED: u16 = u16::MAX;
    let mut lengths = vec![UNMARKED; size];
    if misere {
        // Whoever faces the end of the game has won.
        lengths[0] = 0;
    }
    let mut steps = vec![0; ranks.people()];
    for rank in 0..size {
        if lengths[rank] != UNMARKED {
            continue;
        }
        ranks.unrank(rank, &mut steps);
        let mut longest = 0;
        ranks.each_move(&steps, rank, |_, _, after| longest = longest.max(lengths[after] + 1));
        lengths[rank] = longest;
        ranks.each_unmove(&steps, rank, size, |before| lengths[before] = lengths[before].min(longest + 1));
    }
    lengths
}

/// Numbers positions in colexicographic order: person `i` from the bottom adds C(step, i + 1) to the rank.
struct Ranks {
    /// Indexed by person, then step.
    terms: Vec<Vec<usize>>,
    stairs: usize,
}

impl Ranks {
    fn new(people: usize, stairs: usize) -> Self {
        let term = |step, person| choose(step as u128, person as u128 + 1).expect("the table fits") as usize;
        let terms = (0..people).map(|person| (0..stairs).map(|step| term(step, person)).collect()).collect();
        Self { terms, stairs }
    }

    fn people(&self) -> usize {
        self.terms.len()
    }

    fn rank(&self, steps: &[usize]) -> usize {
        self.terms.iter().zip(steps).map(|(terms, &step)| terms[step]).sum()
    }

    fn unrank(&self, mut rank: usize, steps: &mut [usize]) {
        for (terms, step) in self.terms.iter().zip(steps).rev() {
            *step = terms.partition_point(|&term| term <= rank) - 1;
            rank -= terms[*step];
        }
    }

    /// Visits each move, as its two steps and the rank that it leads to.
    fn each_move(&self, steps: &[usize], rank: usize, mut visit: impl FnMut(usize, usize, usize)) {
        for (person, &from) in steps.iter().enumerate() {
            let mut others = rank - self.terms[person][from];
            for place in (0..=person).rev() {
                let below = place.checked_sub(1).map(|below| steps[below]);
                for to in below.map_or(0, |step| step + 1)..steps[place] {
                    visit(from, to, others + self.terms[place][to]);
                }
                // Whoever is passed goes up one place in the order.
                if let Some(passed) = below {
                    others = others + self.terms[place][passed] - self.terms[place - 1][passed];
                }
            }
        }
    }

    /// Visits the rank of each position below `limit` that has a move to this one.
    fn each_unmove(&self, steps: &[usize], rank: usize, limit: usize, mut visit: impl FnMut(usize)) {
        for (person, &to) in steps.iter().enumerate() {
            let mut others = rank - self.terms[person][to];
            for place in person..steps.len() {
                let above = steps.get(place + 1).copied();
                let terms = &self.terms[place][steps[place] + 1..above.unwrap_or(self.stairs)];
                terms.iter().map(|term| others + term).take_while(|&rank| rank < limit).for_each(&mut visit);
                if let Some(passed) = above {
                    others = others + self.terms[place][passed] - self.terms[place + 1][passed];
                }
            }
        }
    }
}
