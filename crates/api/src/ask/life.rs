//! Life and death: the status of a fight for programs, and when it is the answer to give a person.

use stepladder_io::Notation;
use stepladder_ladder::capture::{Fate, LifeNote};
use stepladder_ladder::life::{
    Fight, GroupQuestion, Life, LifeError, LifeReader, LifeStudy, Status, Strategy, Survival,
};
use stepladder_ladder::{Budget, Role, Verdict};

use super::Depth;
use crate::Refusal;

/// The nodes for life and death when it was not asked for by name: a few seconds' work.
const MODEST_NODES: u64 = 4_000_000;

pub(crate) struct FightQuestion {
    pub(crate) fight: Fight,
    pub(crate) wants_moves: bool,
    pub(crate) wants_proof: bool,
}

pub(crate) struct FightAnswer {
    pub(crate) life: Life,
    /// That of the side which wins with no ko threats, against as many as it can stand.
    pub(crate) proof: Option<Strategy>,
}

/// The status of a fight in a given region: no lines and no words.
pub(crate) fn fight(question: &FightQuestion, budget: &Budget) -> Result<FightAnswer, Refusal> {
    let mut reader = LifeReader::new(&question.fight, budget)?;
    let life = if question.wants_moves { reader.read_moves() } else { reader.read() };
    let threats = |status: Status| match status.favoured() {
        Role::Attacker => status.margin(Role::Attacker),
        Role::Defender => -status.margin(Role::Defender),
    };
    let proof = life.status.filter(|_| question.wants_proof).and_then(|status| reader.prove(threats(status)));
    Ok(FightAnswer { life, proof })
}

impl Depth {
    /// What a reading of life and death may spend; `None` if it is not read.
    pub fn life_budget(self, budget: &Budget) -> Option<Budget> {
        match self {
            Self::Usual => Some(budget.clone().with_nodes(budget.max_nodes().min(MODEST_NODES))),
            Self::Life => Some(budget.clone()),
            Self::Ladder | Self::Order(_) => None,
        }
    }
}

/// Goes on from what nets found to life and death, unless they capture. It becomes the answer if it says more.
pub(super) fn read_on(
    mut fate: Fate,
    question: &GroupQuestion,
    depth: Depth,
    budget: &Budget,
) -> Result<Fate, Refusal> {
    let is_asked = depth == Depth::Life;
    let is_open = fate.ladder.source().is_none() && (is_asked || fate.verdict() != Verdict::Captured);
    let Some(budget) = depth.life_budget(budget).filter(|_| is_open) else { return Ok(fate) };
    match (LifeStudy::of(&fate.ladder, question, &budget), question.tried) {
        (Ok(study), _) if is_asked => fate.life = Some(study),
        (Ok(study), _) if study.status.is_none() => fate.life_note = Some(LifeNote::CutShort),
        (Ok(study), _) if overreaches(&study, &fate, question, &budget) => {
            fate.life_note = Some(LifeNote::NotEnclosed)
        }
        (Ok(study), _) if says_more(&study, &fate) => fate.life = Some(study),
        (Ok(_), _) => fate.life_note = Some(LifeNote::SafeNearby),
        (Err(LifeError::Illegal(why)), Some(point)) => {
            return Err(Refusal::bad(format!(
                "{} can't be tried: {why}",
                Notation::of(fate.ladder.board()).name(point)
            )));
        }
        (Err(why), _) if question.area.is_some() => return Err(why.into()),
        (Err(_), _) => fate.life_note = Some(LifeNote::NotEnclosed),
    }
    Ok(fate)
}

/// Whether `study` says too much beside what nets have found on the whole board.
fn overreaches(study: &LifeStudy, fate: &Fate, question: &GroupQuestion, budget: &Budget) -> bool {
    let ways_out = match (fate.ladder.to_move(), fate.verdict()) {
        (Role::Defender, Verdict::Escapes) if study.status != Some(Status::Safe) => fate.good_moves(),
        _ => Vec::new(),
    };
    match (study.supposes(), study.tried) {
        // The region may have left out the way by which she breaks through, so that move is read by itself.
        (false, _) => ways_out.first().is_some_and(|&way| {
            let after =
                LifeStudy::of(&fate.ladder, &GroupQuestion { tried: Some(way), ..question.clone() }, budget);
            !after.is_ok_and(|after| !after.supposes() && after.status.is_some_and(|it| it != Status::Safe))
        }),
        (true, None) => !study.is_urgent() || !ways_out.is_empty(),
        // If nets answer the problem, they also judge its moves.
        (true, Some(_)) => {
            Fate::of_either(fate.ladder.clone(), &fate.others, None, &Depth::Usual.effort(budget)).is_ok_and(
                |nets| nets.verdict() == nets.ladder.to_move().win() && !nets.good_moves().is_empty(),
            )
        }
    }
}

/// A chain that is safe by joining others has merely got away, which the ladder or the net has shown already.
fn says_more(study: &LifeStudy, fate: &Fate) -> bool {
    let has_own_life = matches!(study.survival, Some(Survival::Eyes | Survival::Seki | Survival::Kos));
    let is_same_way = match fate.good_moves().first() {
        Some(shown) if fate.ladder.to_move() == Role::Defender => {
            !study.is_urgent() || study.best.contains(shown)
        }
        _ => !study.is_urgent(),
    };
    study.status != Some(Status::Safe) || has_own_life || !is_same_way || fate.verdict() != Verdict::Escapes
}
