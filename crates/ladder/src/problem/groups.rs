//! The aims that the search in a region can prove: to kill a group, and to make one live.

use std::cmp::Reverse;

use super::aim::STONE;
use super::{Aim, Deed, Problem, Stakes};
use crate::budget::Meter;
use crate::capture::Fate;
use crate::life::{Detail, FEWEST_STONES, GroupQuestion, LifeStudy, Need, Status, Survival, enclosed_group};
use crate::{Budget, Colour, Ladder, Point, Role};

/// A group that has been read, with all that it takes to read it again in the same way.
#[derive(Clone, Debug)]
pub(super) struct Group {
    ladder: Ladder,
    question: GroupQuestion,
    budget: Budget,
    study: Box<LifeStudy>,
}

/// Adds the groups in which the side to play gains by a move, from the largest down, for as long as they could matter.
/// It gives the largest in which no move does, unless a larger one is unknown.
pub(super) fn find_aims(problem: &Problem, budget: &Budget, stakes: &mut Stakes) -> Option<Group> {
    let (mut meter, mut settled, mut is_any_unknown) = (Meter::new(budget), None, false);
    for (ladder, stones) in groups(problem) {
        let (gained, most) = (stakes.most_gained(), STONE * stones.len());
        if gained >= 2 * most || gained > 0 && problem.nets.is_none() {
            break;
        }
        let question = GroupQuestion {
            others: stones,
            need: Need::All,
            is_modest: problem.is_modest,
            may_suppose: problem.may_suppose && most > 2 * gained,
            ..GroupQuestion::default()
        };
        let share = budget.max_nodes().saturating_sub(meter.used) / 4 * 3;
        meter.budget = budget.clone().with_nodes(meter.used + share);
        let Ok(study) = LifeStudy::charging(&ladder, &question, Detail::IfUrgent, &mut meter) else {
            continue;
        };
        let group =
            Group { ladder, question, budget: budget.clone().with_nodes(share), study: Box::new(study) };
        // A group that is safe only by a connection may just be one that could have run all along.
        let is_idle = group.study.supposes()
            && group.study.status == Some(Status::Safe)
            && matches!(group.study.survival, None | Some(Survival::EyesOrConnection));
        if group.study.is_urgent() && !is_idle {
            stakes.aims.push(group.into_aim());
        } else if group.study.status.is_none() || group.study.supposes() {
            stakes.unknown.push((group.ladder.target(), most));
            is_any_unknown = true;
        } else if !is_any_unknown {
            settled.get_or_insert(group);
        }
    }
    settled
}

/// The marked chains of each colour as one group, or else the enclosed groups, each with the ladder of its largest chain.
fn groups(problem: &Problem) -> Vec<(Ladder, Vec<Point>)> {
    let marked = |colour: Colour| {
        let chains = problem.chains.iter().filter(|chain| chain.colour == colour);
        chains.flat_map(|chain| chain.stones.clone()).collect()
    };
    let mut groups: Vec<(Ladder, Vec<Point>)> = Vec::new();
    for chain in &problem.chains {
        let stone = chain.stones[0];
        if !groups.iter().any(|(_, group)| group.contains(&stone))
            && let Some(ladder) = (problem.ladder_at)(stone)
        {
            let group = match problem.is_marked {
                true => Some(marked(chain.colour)),
                false => enclosed_group(ladder.board(), &[stone]),
            };
            groups.extend(group.map(|group| (ladder, group)));
        }
    }
    groups.retain(|(_, group)| problem.is_marked || group.len() >= FEWEST_STONES);
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    groups
}

impl Group {
    pub(super) fn study(&self) -> &LifeStudy {
        &self.study
    }

    fn into_aim(self) -> Aim {
        let (study, ladder) = (&self.study, self.ladder.clone());
        let deed = if ladder.to_move() == Role::Attacker { Deed::Kill } else { Deed::Live };
        let aim = Aim {
            // A retake that must wait for a ko threat can't be played now.
            moves: study.best.iter().copied().filter(|&point| Some(point) != ladder.ko_point()).collect(),
            is_ko: matches!(study.status, Some(Status::Ko { .. })),
            supposes: study.supposes(),
            is_partial: study.status == Some(Status::Safe) && study.survival != Some(Survival::Eyes),
            length: study.line.len(),
            ..Aim::new(deed, ladder.clone(), vec![ladder.target()], study.fight.targets().to_vec())
        };
        Aim { group: Some(self), ..aim }
    }

    /// Its reading, with a line that begins with the best move at `point`.
    pub(super) fn beginning_with(&self, point: Point, problem: &Problem) -> Option<Fate> {
        let is_shown = |study: &LifeStudy| {
            study.best.iter().find(|&&it| Some(it) != self.ladder.ko_point()) == Some(&point)
        };
        let study = match is_shown(&self.study) {
            true => (*self.study).clone(),
            false => self.again(Some(point)).filter(is_shown)?,
        };
        Some(Fate::of_life(self.ladder.clone(), study, problem.whole))
    }

    /// The reading of a settled group, with its lines. A wall that is safe by its connections is no answer to a problem.
    pub(super) fn shown(&self, problem: &Problem) -> Option<Fate> {
        let study = self.again(None)?;
        let is_scenery =
            problem.is_modest && !problem.is_marked && study.survival == Some(Survival::EyesOrConnection);
        (!is_scenery).then(|| Fate::of_life(self.ladder.clone(), study, problem.whole))
    }

    fn again(&self, preferred: Option<Point>) -> Option<LifeStudy> {
        LifeStudy::of(&self.ladder, &GroupQuestion { preferred, ..self.question.clone() }, &self.budget).ok()
    }
}
