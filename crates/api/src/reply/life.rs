//! Life and death: as `batch` gives it, and as it is explained to people.

use serde::Serialize;
use stepladder_ladder::life::{Answer, LifeStudy, Need, Status, Strategy, Survival};
use stepladder_ladder::{Colour, Role};

use super::{Pair, pairs};
use crate::ask::{FightAnswer, FightQuestion};

#[derive(Debug, Serialize)]
struct StatusFacts {
    verdict: &'static str,
    /// In a ko, those that the defender needs or, if negative, the attacker.
    threats: Option<i8>,
}

impl StatusFacts {
    fn of(status: Option<Status>) -> Self {
        let (verdict, threats) = match status {
            None => ("unknown", None),
            Some(Status::Captured) => ("captured", None),
            Some(Status::Safe) => ("safe", None),
            Some(Status::Ko { favoured: Role::Attacker, threats }) => ("ko", Some(threats as i8)),
            Some(Status::Ko { favoured: Role::Defender, threats }) => ("ko", Some(-(threats as i8))),
        };
        Self { verdict, threats }
    }
}

/// The reply of `batch` in a region. A key that is null and `open` is unknown.
#[derive(Debug, Serialize)]
pub(crate) struct FightReply {
    #[serde(flatten)]
    status: StatusFacts,
    r#move: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<Option<Vec<Pair>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<StrategyFacts>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open: Vec<&'static str>,
    nodes: u64,
}

/// A move, and the place in the list of turns that it leads to.
type AnswerFacts = (Option<Pair>, Option<usize>);

#[derive(Debug, Serialize)]
struct StrategyFacts {
    winner: Role,
    opening: Option<AnswerFacts>,
    turns: Vec<Vec<(Option<Pair>, AnswerFacts)>>,
}

impl FightReply {
    pub(crate) fn new(question: &FightQuestion, FightAnswer { life, proof }: &FightAnswer) -> Self {
        let open = [
            ("move", life.first_move.is_none() && life.winning.is_none()),
            ("winning", question.wants_moves && life.winning.is_none()),
            ("proof", question.wants_proof && proof.is_none()),
        ];
        Self {
            status: StatusFacts::of(life.status),
            r#move: life.first_move.map(Pair::of),
            winning: question.wants_moves.then(|| life.winning.as_deref().map(pairs)),
            proof: question.wants_proof.then(|| proof.as_ref().map(StrategyFacts::of)),
            open: open.into_iter().filter_map(|(key, is_open)| is_open.then_some(key)).collect(),
            nodes: life.nodes,
        }
    }
}

impl StrategyFacts {
    fn of(strategy: &Strategy) -> Self {
        let facts = |answer: Answer| (answer.point.map(Pair::of), answer.turn);
        let turn = |turn: &Vec<_>| {
            turn.iter().map(|&(at, answer): &(Option<_>, _)| (at.map(Pair::of), facts(answer))).collect()
        };
        Self {
            winner: strategy.winner,
            opening: strategy.opening.map(facts),
            turns: strategy.turns.iter().map(turn).collect(),
        }
    }
}

/// A group read to its life or death: the `life` of `solve`.
#[derive(Debug, Serialize)]
pub(super) struct LifeFacts {
    targets: Vec<Pair>,
    colour: Colour,
    need: Need,
    region: Vec<Pair>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sealed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    weak_stone: Option<Pair>,
    to_move: Role,
    tried: Option<Pair>,
    #[serde(flatten)]
    status: StatusFacts,
    after_pass: StatusFacts,
    survival: Option<&'static str>,
    winning: Vec<Pair>,
    line: Vec<Pair>,
    tries: Vec<Vec<Pair>>,
    mistakes: Vec<MistakeFacts>,
    nodes: u64,
}

#[derive(Debug, Serialize)]
struct MistakeFacts {
    line: Vec<Pair>,
    #[serde(flatten)]
    status: StatusFacts,
}

impl LifeFacts {
    pub(super) fn of(study: &LifeStudy) -> Self {
        let (fight, mistakes) = (&study.fight, study.mistakes.iter());
        Self {
            targets: pairs(fight.targets()),
            colour: fight.colour(Role::Defender),
            need: fight.need(),
            region: pairs(fight.region()),
            sealed: fight.is_sealed(),
            weak_stone: study.weak_stone.map(Pair::of),
            to_move: fight.to_move(),
            tried: study.tried.map(Pair::of),
            status: StatusFacts::of(study.status),
            after_pass: StatusFacts::of(study.status_after_pass),
            survival: study.survival.map(Survival::name),
            winning: pairs(&study.best),
            line: pairs(&study.line),
            tries: study.first_variations().map(|line| pairs(line)).collect(),
            mistakes: mistakes
                .map(|it| MistakeFacts { line: pairs(&it.line), status: StatusFacts::of(Some(it.status)) })
                .collect(),
            nodes: study.nodes,
        }
    }
}
