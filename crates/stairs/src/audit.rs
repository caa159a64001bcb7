//! The [method of couples](crate::couples) tried on every position of a staircase.

use crate::couples::CouplesTable;
use crate::{Census, Move, Position, Rules};

/// How a claim of the method is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FalseClaim {
    /// The position is won, but not by the move claimed.
    WrongMove,
    /// The position is won, and no move is claimed.
    MissedWin,
    /// The position is lost, and a move is claimed.
    FalseWin,
}

impl FalseClaim {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::WrongMove, Self::MissedWin, Self::FalseWin];
}

/// A position in which the method's claim is false.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The position.
    pub position: Position,
    /// The method's winning move, or `None` if it holds that there is none.
    pub claim: Option<Move>,
    /// How that is false.
    pub mistake: FalseClaim,
}

/// The work would exceed [`Audit::MAX_WORK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "too many positions for the method of couples: positions times people may be at most {}",
    Audit::MAX_WORK
)]
#[non_exhaustive]
pub struct TooManyToAudit;

/// How the method fares in all the positions of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    census: Census,
    wrong: [u64; 3],
    smallest: Vec<Counterexample>,
}

impl Audit {
    /// The most that positions times people may be.
    pub const MAX_WORK: u64 = 30_000_000;
    /// How many counterexamples of each kind are kept.
    const KEPT: u64 = 3;

    /// Carries the method out on each position of `census`, under the rules that the method is for.
    pub fn new(census: Census) -> Result<Self, TooManyToAudit> {
        if census.positions().saturating_mul(census.people().into()) > Self::MAX_WORK.into() {
            return Err(TooManyToAudit);
        }
        let mut audit = Self { census, wrong: [0; 3], smallest: Vec::new() };
        for found in audit.counterexamples() {
            let count = &mut audit.wrong[found.mistake as usize];
            *count += 1;
            audit.smallest.extend((*count <= Self::KEPT).then_some(found));
        }
        Ok(audit)
    }

    /// The positions tried.
    pub fn census(&self) -> Census {
        self.census
    }

    /// The number of positions in which the claim is true.
    pub fn right(&self) -> u64 {
        self.census.positions() as u64 - self.wrong.iter().sum::<u64>()
    }

    /// The number of positions with this mistake.
    pub fn wrong(&self, mistake: FalseClaim) -> u64 {
        self.wrong[mistake as usize]
    }

    /// The first few [counterexamples](Self::counterexamples) of each kind, in that order.
    pub fn smallest(&self) -> &[Counterexample] {
        &self.smallest
    }

    /// Every counterexample, smallest first: by the top step, then by the next one down, and so on.
    pub fn counterexamples(&self) -> impl Iterator<Item = Counterexample> + use<> {
        let (stairs, first) = (self.census.stairs(), Position::from_ascending(0..self.census.people()));
        std::iter::successors(Some(first), move |last| next_larger(last.steps(), stairs)).filter_map(refuted)
    }
}

fn refuted(position: Position) -> Option<Counterexample> {
    let table = CouplesTable::new(&position).expect("a census has few people, on low steps");
    let claim = (!table.start().is_right).then_some(table.start().claim)?;
    let mistake = match claim {
        None => FalseClaim::MissedWin,
        Some(_) if position.mover_wins(Rules::default()) => FalseClaim::WrongMove,
        Some(_) => FalseClaim::FalseWin,
    };
    Some(Counterexample { position, claim, mistake })
}

/// The lowest person with room goes up a step, and those below go back to the bottom.
fn next_larger(steps: &[u64], stairs: u64) -> Option<Position> {
    let has_room = |&person: &usize| steps[person] + 1 < steps.get(person + 1).copied().unwrap_or(stairs);
    let person = (0..steps.len()).find(has_room)?;
    let raised = (0..person as u64).chain([steps[person] + 1]);
    Some(Position::from_ascending(raised.chain(steps[person + 1..].iter().copied())))
}
