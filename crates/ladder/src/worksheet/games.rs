//! Problems from the mistakes in a student's games.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{Kind, Plan, Problem, Verdicts, after, lines_apart};
use crate::review::{Mistake, MistakeKind, Tactic};
use crate::{GameMove, Ladder, Point, Role};

/// Mistakes this near in time and place are one fight, and the diagram of one would show the answer to the other.
const FIGHT_MOVES: usize = 20;
const FIGHT_LINES: i32 = 4;

/// Where in a game a problem comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The index of the game among those given.
    pub game: usize,
    /// How many moves had been played in the position.
    pub moves: usize,
    /// The mistake, which is the next move or else the last one.
    pub played: GameMove,
}

struct Candidate<'a> {
    kind: Kind,
    ladder: Ladder,
    others: &'a [Point],
    mistake: &'a Mistake,
    origin: Origin,
    worth: u64,
}

impl Plan {
    /// Problems from the mistakes of each game, easiest first and one to a fight. The kinds take turns, and each takes
    /// what was costly first; the seed decides among the like. There may be fewer than the count.
    pub fn of_games(&self, games: &[impl AsRef<[Mistake]>]) -> Vec<Problem> {
        let mut rng = Rng::with_seed(self.seed);
        let mut left = Vec::new();
        for (game, mistakes) in games.iter().enumerate() {
            left.extend(mistakes.as_ref().iter().flat_map(|mistake| candidates(game, mistake)));
        }
        left.iter_mut().for_each(|candidate| candidate.worth *= rng.u64(100..250));
        left.retain(|candidate| self.kinds.contains(&candidate.kind) && self.fits(&candidate.ladder));
        left.sort_by_key(|candidate| Reverse(candidate.worth));

        // The kinds that are hardest to come by choose first.
        use Kind::*;
        let turns = [Capture, Snapback, Connect, Race, Live, Kill, Double, Net, Save, Take, Works, Break];
        let (mut verdicts, mut problems) = (Verdicts(Vec::new()), Vec::new());
        for kind in turns.into_iter().cycle() {
            if problems.len() == self.count || left.is_empty() {
                break;
            }
            let works = (kind == Kind::Works).then(|| verdicts.next(&mut rng));
            let taken = self.take(&mut left, kind, works, &mut rng);
            let Some((problem, chosen)) = taken.or_else(|| self.take(&mut left, kind, None, &mut rng)) else {
                continue;
            };
            left.retain(|other| !other.is_same_fight(&chosen));
            problems.push(problem);
        }
        problems.sort_by_key(Problem::grade);
        problems
    }

    /// The best problem of a kind, perhaps with a given verdict. Candidates that make no problem are dropped.
    fn take<'a>(
        &self,
        left: &mut Vec<Candidate<'a>>,
        kind: Kind,
        works: Option<bool>,
        rng: &mut Rng,
    ) -> Option<(Problem, Candidate<'a>)> {
        let mut index = 0;
        loop {
            index += left[index..].iter().position(|candidate| candidate.kind == kind)?;
            match Problem::set(kind, &left[index].ladder, left[index].others, &self.grades, rng) {
                Some(problem) if works == Some(problem.answer.right.is_empty()) => index += 1,
                Some(problem) => {
                    return Some((
                        Problem { origin: Some(left[index].origin), ..problem },
                        left.remove(index),
                    ));
                }
                None => drop(left.remove(index)),
            }
        }
    }
}

/// What might be asked just before a mistake and just after it. The question that the player got wrong is worth most.
fn candidates(game: usize, mistake: &Mistake) -> Vec<Candidate<'_>> {
    use MistakeKind::*;
    let (before, played) = (&mistake.before, mistake.played);
    let (missed, is_before) = match mistake.kind {
        Doomed => (Kind::Works, false),
        Broken => (Kind::Works, true),
        WrongAtari | MissedLadder | SpoiledLadder => (Kind::Capture, true),
        MissedNet | SpoiledNet => (Kind::Net, true),
        _ => (Kind::Save, true),
    };
    // A theme is set only where the review found it, in whichever position has the right side to move.
    let theme = match (mistake.tactic, mistake.kind) {
        (Some(Tactic::Snapback), _) => Some(Kind::Snapback),
        (Some(Tactic::ConnectAndDie), _) => Some(Kind::Connect),
        (Some(Tactic::Race), kind) if kind.role() == Role::Attacker => Some(Kind::Race),
        (_, LeftInAtari | SelfAtari | MissedCapture) => Some(Kind::Take),
        (_, AllowedDoubleAtari | MissedDoubleAtari) => Some(Kind::Double),
        (_, MissedKill) => Some(Kind::Kill),
        (_, MissedLife) => Some(Kind::Live),
        _ => None,
    };
    let kinds = [Kind::Works, Kind::Capture, Kind::Save, Kind::Break, Kind::Net].into_iter().chain(theme);
    let mut positions = vec![(before.clone(), played.number - 1)];
    positions.extend(after(before, played.point).map(|next| (next, played.number)));
    let worth = u64::from(mistake.stake + 1) * if mistake.is_notable() { 4 } else { 1 };
    let mut candidates = Vec::new();
    for (ladder, moves) in positions {
        candidates.extend(kinds.clone().map(|kind| Candidate {
            others: if Some(kind) == theme && kind != Kind::Race { &mistake.others } else { &[] },
            kind,
            ladder: ladder.clone(),
            mistake,
            origin: Origin { game, moves, played },
            worth: worth * if (kind, moves < played.number) == (missed, is_before) { 8 } else { 1 },
        }));
    }
    candidates
}

impl Candidate<'_> {
    fn is_same_fight(&self, other: &Self) -> bool {
        let is_within = |lines| {
            let is_near =
                |&stone: &_| other.mistake.stones.iter().any(|&theirs| lines_apart(stone, theirs) <= lines);
            self.mistake.stones.iter().any(is_near)
        };
        let is_soon = self.origin.moves.abs_diff(other.origin.moves) <= FIGHT_MOVES;
        // The same game may have been given twice.
        self.mistake.before == other.mistake.before
            || self.origin.game == other.origin.game && is_within(if is_soon { FIGHT_LINES } else { 0 })
    }
}
