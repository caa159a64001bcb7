//! Captures beyond the ladder: as `batch` gives them, and as they are explained to people.

use serde::Serialize;
use stepladder_io::Notation;
use stepladder_ladder::capture::{Fate, Order, Proof, Study, Technique};
use stepladder_ladder::{Colour, Role, Verdict};

use super::{Pair, is_false, pairs};
use crate::ask::{ProofAnswer, ProofQuestion};

/// The reply of `batch` above order 1, or with `detail: "moves"`. A key that is null and `open` is unknown.
#[derive(Debug, Serialize)]
pub(crate) struct ProofReply {
    verdict: Verdict,
    r#move: Option<Pair>,
    /// Only beside an unknown verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<Option<Vec<Pair>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest_order: Option<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<Vec<Step>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open: Vec<&'static str>,
    #[serde(skip_serializing_if = "is_false")]
    extrapolated: bool,
    nodes: u64,
}

/// A move of the attacker's. The numbers are places in the list of steps.
#[derive(Debug, Serialize)]
struct Step {
    r#move: Pair,
    defences: Vec<(Pair, usize)>,
    otherwise: Option<usize>,
}

impl ProofReply {
    pub(crate) fn new(question: &ProofQuestion, answer: &ProofAnswer) -> Self {
        let (capture, proof) = (&answer.capture, answer.proof.as_ref());
        let has_order = question.wants_moves && question.ladder.to_move() == Role::Attacker;
        let may_be_captured = capture.is_captured != Some(false);
        let open = [
            ("winning", question.wants_moves && capture.winning.is_none()),
            ("lowest_order", has_order && may_be_captured && capture.lowest_order.is_none()),
            ("proof", question.wants_proof && may_be_captured && proof.is_none()),
        ];
        Self {
            verdict: capture.verdict,
            r#move: capture.first_move.map(Pair::of),
            captured: capture.is_captured.filter(|_| capture.verdict == Verdict::Unknown),
            winning: question.wants_moves.then(|| capture.winning.as_deref().map(pairs)),
            lowest_order: has_order.then(|| capture.lowest_order.map(Order::get)),
            proof: question.wants_proof.then(|| proof.map(steps)),
            open: open.into_iter().filter_map(|(key, is_open)| is_open.then_some(key)).collect(),
            extrapolated: answer.is_extrapolated,
            nodes: capture.nodes,
        }
    }
}

/// A flat list, first move first, since a proof shares its parts and may nest deeper than JSON readers go.
fn steps(proof: &Proof) -> Vec<Step> {
    let mut steps = Vec::new();
    let last = proof.fold(&mut |point, defences, otherwise| {
        let defences = defences.into_iter().map(|(at, answer)| (Pair::of(at), answer)).collect();
        steps.push(Step { r#move: Pair::of(point), defences, otherwise });
        steps.len() - 1
    });
    steps.reverse();
    for Step { defences, otherwise, .. } in &mut steps {
        defences
            .iter_mut()
            .map(|defence| &mut defence.1)
            .chain(otherwise)
            .for_each(|place| *place = last - *place);
    }
    steps
}

/// A chain read beyond its ladder: the `capture` of `solve`, and each of its `captures`.
#[derive(Debug, Serialize)]
pub(super) struct StudyFacts {
    target: Pair,
    targets: Vec<Pair>,
    at: String,
    colour: Colour,
    to_move: Role,
    tried: Option<Pair>,
    verdict: Verdict,
    /// Null for life and death, where every move is read.
    order: Option<u8>,
    settled: bool,
    lowest_order: Option<u8>,
    technique: Option<&'static str>,
    winning: Option<Vec<Pair>>,
    line: Vec<Pair>,
    quiet_move: Option<Pair>,
    tries: Vec<Vec<Pair>>,
    board_size: Option<(usize, usize)>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
}

impl StudyFacts {
    /// What nets come to; `None` if they were not read.
    pub(super) fn of_nets(fate: &Fate, summary: Option<String>) -> Option<Self> {
        Self::new(fate, Some(fate.study.as_ref()?), summary)
    }

    /// The same keys for the answer, which may be life and death; `None` if only the ladder was read.
    pub(super) fn of_answer(fate: &Fate, summary: String) -> Option<Self> {
        Self::new(fate, fate.study.as_ref().filter(|_| fate.life.is_none()), Some(summary))
    }

    fn new(fate: &Fate, study: Option<&Study>, summary: Option<String>) -> Option<Self> {
        let (ladder, life) = (&fate.ladder, fate.life.as_ref());
        let found = study.map(|study| &study.found);
        let (verdict, winning, (line, tries), nodes) = match (found, life) {
            (Some(found), _) => {
                let capture = &found.capture;
                (
                    capture.verdict,
                    capture.winning.as_ref(),
                    (&found.line[..], found.whole_tries()),
                    capture.nodes,
                )
            }
            (None, life) => {
                (fate.verdict(), life?.has_all_best.then_some(&life?.best), fate.lines()?, life?.nodes)
            }
        };
        Some(Self {
            target: Pair::of(ladder.target()),
            targets: pairs(&fate.targets()),
            at: Notation::of(ladder.board()).name(ladder.target()),
            colour: ladder.colour(Role::Defender),
            to_move: ladder.to_move(),
            tried: fate.tried().map(Pair::of),
            verdict,
            order: found.map(|found| found.order.get()),
            settled: study.map_or(fate.is_settled(), Study::is_settled),
            lowest_order: found.and_then(|found| found.capture.lowest_order).map(Order::get),
            technique: found.and_then(|found| found.technique).map(Technique::name),
            winning: winning.map(|winning| pairs(winning)),
            line: pairs(line),
            quiet_move: found.and_then(|found| found.quiet_move).map(Pair::of),
            tries: tries.iter().map(|line| pairs(line)).collect(),
            board_size: study.and_then(|study| study.frame),
            nodes,
            summary,
        })
    }
}
