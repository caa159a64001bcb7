//! The reply of `solve`.

use serde::Serialize;
use stepladder_io::{Notation, Position};
use stepladder_ladder::capture::{CaptureError, Fate, Technique};
use stepladder_ladder::life::LifeError;
use stepladder_ladder::problem::Aim;
use stepladder_ladder::{Colour, Role, Verdict};
use stepladder_report::wording::Wording;

use super::capture::StudyFacts;
use super::ladder::Premises;
use super::life::LifeFacts;
use super::{ListEntry, Optimal, Pair, pairs};
use crate::Refusal;
use crate::ask::{ONLY_IN_GO, SolveAnswer};

#[derive(Serialize)]
struct SolveReply {
    #[serde(flatten)]
    chain: ShownChain,
    summary: String,
    #[serde(flatten)]
    turn: TurnFacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladders: Option<Vec<ListEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captures: Option<Vec<StudyFacts>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captures_unknown: Option<Vec<Pair>>,
}

#[derive(Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "one is made for each reply")]
enum ShownChain {
    Read {
        #[serde(flatten)]
        premises: Premises,
        #[serde(flatten)]
        optimal: Optimal,
        /// What the ladder alone comes to, if another line is shown for one chain.
        #[serde(skip_serializing_if = "Option::is_none")]
        ladder: Option<Optimal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        capture: Option<StudyFacts>,
        #[serde(skip_serializing_if = "Option::is_none")]
        life: Option<LifeFacts>,
    },
    Missing {
        verdict: Option<Verdict>,
    },
}

/// What is said for the side whose turn it is.
#[derive(Serialize)]
struct TurnFacts {
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<PlayAdvice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_turn: Option<InTurn>,
}

/// The answer to a problem.
#[derive(Serialize)]
struct PlayAdvice {
    player: Colour,
    aim: Option<&'static str>,
    targets: Vec<Pair>,
    r#move: Option<Pair>,
    moves: Vec<Pair>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<OtherAim>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    close: Vec<OtherAim>,
}

/// An aim of a problem that is not the one shown.
#[derive(Serialize)]
struct OtherAim {
    aim: &'static str,
    targets: Vec<Pair>,
    moves: Vec<Pair>,
    ko: bool,
}

impl OtherAim {
    fn of(aim: &Aim) -> Self {
        Self {
            aim: aim_of(aim.role()),
            targets: pairs(&aim.targets),
            moves: pairs(&aim.moves),
            ko: aim.is_ko,
        }
    }
}

fn aim_of(role: Role) -> &'static str {
    if role == Role::Attacker { "capture" } else { "save" }
}

/// The same chain, with the side to move in the game moving first.
#[derive(Serialize)]
struct InTurn {
    to_move: Role,
    #[serde(flatten)]
    optimal: Optimal,
}

#[derive(Serialize)]
struct LifeReply {
    #[serde(flatten)]
    life: LifeFacts,
    summary: String,
    #[serde(flatten)]
    turn: TurnFacts,
}

#[derive(Serialize)]
struct StudyReply {
    #[serde(flatten)]
    study: StudyFacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    life: Option<LifeFacts>,
    #[serde(flatten)]
    turn: TurnFacts,
}

/// What nets come to, in words. That is the `whole` answer, unless life and death has taken their place.
fn nets_summary(fate: &Fate, whole: &str) -> String {
    if fate.life.is_none() {
        return whole.to_owned();
    }
    let mut nets = fate.clone();
    nets.life = None;
    Wording::of_fate(&nets).fate(&nets).join(" ")
}

impl SolveAnswer {
    /// Its JSON.
    pub fn reply(&self, position: &Position) -> impl Serialize + use<> {
        let summary = self.sentences.join(" ");
        let chain = self.fate.as_ref().map_or(ShownChain::Missing { verdict: None }, |fate| {
            let is_plain_ladder = fate
                .study
                .iter()
                .all(|it| it.tried.is_none() && it.found.technique == Some(Technique::Ladder));
            ShownChain::Read {
                premises: Premises::of(&fate.ladder),
                optimal: Optimal::of_fate(fate),
                life: fate.life.as_ref().map(LifeFacts::of),
                ladder: fate.lines().filter(|_| fate.others.is_empty()).map(|_| Optimal::of(&fate.solution)),
                capture: StudyFacts::of_nets(fate, Some(nets_summary(fate, &summary)))
                    .filter(|_| !is_plain_ladder),
            }
        });
        let captures = self.captures.as_ref();
        SolveReply {
            chain,
            summary,
            turn: self.turn_facts(),
            ladders: self.ladders.as_ref().map(|list| ListEntry::all(list, Notation::of(&position.board))),
            captures: captures
                .map(|it| it.found.iter().filter_map(|fate| StudyFacts::of_nets(fate, None)).collect()),
            captures_unknown: captures.map(|survey| pairs(&survey.unknown)),
        }
    }

    /// The chain that is shown, for a front end that has no way to say that there is none.
    pub fn shown(&self) -> Result<&Fate, Refusal> {
        self.fate.as_ref().ok_or_else(|| Refusal::bad(self.sentences.join(" ")))
    }

    /// The `capture` of its JSON as a reply of its own, with `play` and `in_turn`.
    pub fn study_reply(&self) -> Result<impl Serialize + use<>, Refusal> {
        let fate = self.shown()?;
        let why = || fate.obstacle.as_ref().map_or(ONLY_IN_GO.to_owned(), CaptureError::to_string);
        let study =
            StudyFacts::of_answer(fate, self.sentences.join(" ")).ok_or_else(|| Refusal::bad(why()))?;
        Ok(StudyReply { study, life: fate.life.as_ref().map(LifeFacts::of), turn: self.turn_facts() })
    }

    /// The `life` of its JSON as a reply of its own, with `play` and `in_turn`. A group that is not enclosed has none.
    pub fn life_reply(&self) -> Result<impl Serialize + use<>, Refusal> {
        let life = self.shown()?.life.as_ref().ok_or(LifeError::NotEnclosed)?;
        Ok(LifeReply {
            life: LifeFacts::of(life),
            summary: self.sentences.join(" "),
            turn: self.turn_facts(),
        })
    }

    fn turn_facts(&self) -> TurnFacts {
        let moves = self.moves_to_play();
        let solved = self.fate.as_ref().filter(|_| !moves.is_empty());
        let play = self.player.map(|player| PlayAdvice {
            player,
            aim: solved.map(|fate| aim_of(fate.ladder.to_move())),
            targets: pairs(&solved.map_or(Vec::new(), Fate::targets)),
            r#move: moves.first().copied().map(Pair::of),
            moves: pairs(&moves),
            also: self.advice.also.iter().map(OtherAim::of).collect(),
            close: self.advice.close.iter().map(OtherAim::of).collect(),
        });
        let in_turn =
            |fate: &Fate| InTurn { to_move: fate.ladder.to_move(), optimal: Optimal::of_fate(fate) };
        TurnFacts { play, in_turn: self.in_turn.as_ref().map(in_turn) }
    }
}
