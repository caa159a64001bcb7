//! The answers of races, and of life and death.

use super::{Answer, Kind, after};
use crate::life::{GroupQuestion, LifeStudy, Need, Status, glance};
use crate::review::tactic::FEWEST_IN_RACE;
use crate::{Budget, Chain, Ladder, Point, Role, Verdict};

/// A group that needs more reading than this is no problem for a worksheet.
const NODES: u64 = 60_000;

impl Answer {
    /// `None` unless the side to move wins with no ko, needs a move to do so, and every such move is known. To kill is
    /// to take every stone, and to live is to keep the target's chain.
    pub(super) fn in_region(kind: Kind, ladder: &Ladder, others: &[Point]) -> Option<Self> {
        let others = if kind == Kind::Kill { others.to_vec() } else { Vec::new() };
        let question = GroupQuestion { others, need: Need::All, ..GroupQuestion::default() };
        let study = LifeStudy::of(ladder, &question, &Budget::nodes(NODES)).ok()?;
        let is_clean = study.status?.is_lost_for(ladder.to_move().opponent())
            && study.status_after_pass?.is_lost_for(ladder.to_move());
        (is_clean && study.has_all_best).then(|| Self::of_study(&study, &[]))
    }

    /// The move whose failure is shown is one of `tempting` if it can be, and otherwise the likeliest.
    pub(super) fn of_study(study: &LifeStudy, tempting: &[Point]) -> Self {
        let verdict = study.status.map(Status::verdict);
        let refuted = study.mistakes.iter().filter(|mistake| Some(mistake.status.verdict()) != verdict);
        let shown =
            refuted.min_by_key(|mistake| (mistake.line.len() < 2, !tempting.contains(&mistake.line[0])));
        let mut answer = Self {
            right: study.best.clone(),
            wrong: study.mistakes.iter().map(|mistake| mistake.line[0]).collect(),
            line: study.line.clone(),
            is_ko: verdict == Some(Verdict::Endless),
            survival: study.survival,
            supposes: study.supposes(),
            refutation: shown.map_or(Vec::new(), |mistake| mistake.line.clone()),
            is_refutation_ko: shown.is_some_and(|mistake| mistake.status.verdict() == Verdict::Endless),
            tries: study.first_variations().cloned().collect(),
            ..Self::default()
        };
        answer.right.sort_unstable();
        answer.wrong.sort_unstable();
        answer
    }
}

/// Whether the attacker, who is to move, has a chain beside the target that dies if he passes and lives if he plays
/// at `first`.
pub(super) fn is_race(ladder: &Ladder, first: Point) -> bool {
    let (board, Some(next)) = (ladder.board(), after(ladder, first)) else { return false };
    let stones = board.chain(ladder.target()).map_or(Vec::new(), |chain| chain.stones);
    let is_rival = |chain: &Chain| {
        let status = |now: &Ladder| {
            let attack = Ladder::go(now.board().clone(), chain.stones[0], Role::Attacker).ok()?;
            glance(&attack, &chain.stones, &Budget::nodes(NODES))
        };
        chain.colour == ladder.colour(Role::Attacker)
            && chain.stones.len().min(stones.len()) >= FEWEST_IN_RACE
            && chain.stones.iter().flat_map(|stone| stone.neighbours()).any(|next| stones.contains(&next))
            && status(ladder) == Some(Status::Captured)
            && status(&next) == Some(Status::Safe)
    };
    board.chains().any(|chain| is_rival(&chain))
}
