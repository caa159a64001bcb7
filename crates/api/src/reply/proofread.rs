//! The reply of `proofread`.

use serde::Serialize;
use stepladder_ladder::life::Need;
use stepladder_ladder::proofread::{FaultKind, Outcome};
use stepladder_ladder::{Colour, Point, Role};
use stepladder_report::proofread::TreeWording;

use super::{Pair, pairs};
use crate::ask::{ProofreadAnswer, Soundness};

#[derive(Serialize)]
struct ProofreadReply<'a> {
    file: &'a str,
    game: usize,
    status: Soundness,
    summary: String,
    aim: Option<AimFacts>,
    faults: Vec<FaultFacts>,
    unknown: Vec<DoubtFacts>,
}

#[derive(Serialize)]
struct AimFacts {
    player: Colour,
    aim: &'static str,
    targets: Vec<Pair>,
    need: Need,
    marked: bool,
}

#[derive(Serialize)]
struct FaultFacts {
    kind: FaultKind,
    line: Vec<Option<Pair>>,
    outcome: Outcome,
    proofs: Vec<Vec<Pair>>,
    summary: String,
}

#[derive(Serialize)]
struct DoubtFacts {
    line: Vec<Option<Pair>>,
    summary: String,
}

impl ProofreadAnswer {
    /// Its JSON, as game number `game` of `file`.
    pub fn reply<'a>(&self, file: &'a str, game: usize) -> impl Serialize + use<'a> {
        let (status, summary, (aim, faults, unknown)) =
            (self.soundness(), self.sentences().join(" "), Default::default());
        let mut reply = ProofreadReply { file, game, status, summary, aim, faults, unknown };
        let Ok((tree, found)) = &self.found else { return reply };
        let words = TreeWording::new(&tree.problem, &found.aim);
        let moves = |line: &[Option<Point>]| line.iter().map(|point| point.map(Pair::of)).collect();
        reply.aim = Some(AimFacts {
            player: tree.problem.player,
            aim: if found.aim.role == Role::Attacker { "capture" } else { "save" },
            targets: pairs(&found.aim.targets(&tree.problem.board)),
            need: found.aim.need,
            marked: found.aim.is_marked,
        });
        reply.faults.extend(found.faults.iter().map(|fault| FaultFacts {
            kind: fault.kind,
            line: moves(&fault.line),
            outcome: fault.outcome,
            proofs: fault.proofs.iter().map(|proof| pairs(proof)).collect(),
            summary: words.fault(fault),
        }));
        reply.unknown.extend(
            found.doubts.iter().map(|it| DoubtFacts { line: moves(&it.line), summary: words.doubt(it) }),
        );
        reply
    }
}
