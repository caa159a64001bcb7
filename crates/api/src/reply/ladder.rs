//! A ladder with its solution or its breakers, and the list of a position's ladders.

use serde::Serialize;
use stepladder_io::{Notation, Rules, Terms};
use stepladder_ladder::capture::Fate;
use stepladder_ladder::{
    Breakers, Colour, Direction, Edges, KoRule, Ladder, Length, Listed, Role, Solution, Verdict,
};
use stepladder_report::wording::{Wording, common_breakers};

use super::{Pair, is_false, pairs};
use crate::ask::{BreakersAnswer, LadderMap};

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum MoveCount {
    Many,
    #[serde(untagged)]
    Exactly(u32),
}

impl MoveCount {
    fn of(length: Length) -> Self {
        if let Length::Moves(moves) = length { Self::Exactly(moves) } else { Self::Many }
    }
}

/// What was asked, in the keys of a `batch` request, with the target's name and colour.
#[derive(Debug, Serialize)]
pub(super) struct Premises {
    pub(super) rows: Vec<String>,
    target: Pair,
    at: String,
    colour: Colour,
    to_move: Role,
    rules: Rules,
    ko_rule: KoRule,
    ko_point: Option<Pair>,
    edges: Edges,
}

impl Premises {
    pub(super) fn of(ladder: &Ladder) -> Self {
        Self {
            rows: ladder.board().rows(),
            target: Pair::of(ladder.target()),
            at: Notation::of(ladder.board()).name(ladder.target()),
            colour: ladder.colour(Role::Defender),
            to_move: ladder.to_move(),
            rules: Terms::of(ladder).rules,
            ko_rule: ladder.ko_rule(),
            ko_point: ladder.ko_point().map(Pair::of),
            edges: ladder.board().edges(),
        }
    }
}

/// If optimal play is unproven, `moves` and `ending` are null and the lists are empty.
#[derive(Debug, Serialize)]
pub(crate) struct Optimal {
    best: Vec<Pair>,
    ending: Option<&'static str>,
    exits: Vec<&'static str>,
    ko: Option<bool>,
    line: Vec<Pair>,
    moves: Option<MoveCount>,
    nodes: u64,
    verdict: Verdict,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
}

impl Optimal {
    pub(crate) fn of(solution: &Solution) -> Self {
        let play = solution.play.as_ref();
        Self {
            verdict: solution.verdict,
            moves: solution.moves().map(MoveCount::of),
            best: pairs(play.map_or(&[], |play| &play.best)),
            line: pairs(play.map_or(&[], |play| &play.line)),
            ending: play.map(|play| play.ending.name()),
            exits: play.iter().flat_map(|play| play.exits.iter()).map(Direction::abbreviation).collect(),
            ko: solution.depends_on_ko,
            nodes: solution.nodes,
            extrapolated: solution.is_extrapolated,
        }
    }

    /// The same keys for the line that is shown. One that is no ladder has no proven length.
    pub(super) fn of_fate(fate: &Fate) -> Self {
        let Some((line, _)) = fate.lines() else { return Self::of(&fate.solution) };
        let verdict = fate.verdict();
        Self {
            verdict,
            moves: None,
            best: pairs(&fate.good_moves()),
            line: pairs(line),
            ending: None,
            exits: Vec::new(),
            ko: (verdict != Verdict::Unknown).then_some(verdict == Verdict::Endless),
            nodes: fate.solution.nodes
                + fate.study.as_ref().map_or(0, |study| study.found.capture.nodes)
                + fate.life.as_ref().map_or(0, |life| life.nodes),
            extrapolated: false,
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct BreakerPoints {
    /// Null unless every point is settled.
    breakers: Option<Vec<Pair>>,
    unknown: Vec<Pair>,
}

impl BreakerPoints {
    pub(crate) fn of(map: &Breakers) -> Self {
        Self { breakers: map.is_complete().then(|| pairs(&map.points)), unknown: pairs(&map.unknown) }
    }
}

/// The reply of `breakers` for one ladder.
#[derive(Debug, Serialize)]
struct MapReply {
    #[serde(flatten)]
    premises: Premises,
    #[serde(flatten)]
    optimal: Optimal,
    #[serde(flatten)]
    map: BreakerPoints,
    breaker_colour: Option<Colour>,
    /// The breakers that were found, even if there may be more.
    points: Vec<Pair>,
    summary: String,
}

impl MapReply {
    fn of(LadderMap { ladder, solution, breakers }: &LadderMap) -> Self {
        let extrapolated = solution.is_extrapolated || breakers.is_extrapolated;
        Self {
            premises: Premises::of(ladder),
            optimal: Optimal { extrapolated, ..Optimal::of(solution) },
            map: BreakerPoints::of(breakers),
            breaker_colour: (breakers.verdict != Verdict::Unknown).then(|| ladder.colour(breakers.role)),
            points: pairs(&breakers.points),
            summary: Wording::of(ladder).breakers(solution, breakers).join(" "),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum BreakersReply {
    One(Box<MapReply>),
    Several {
        #[serde(flatten)]
        map: BreakerPoints,
        breaker_colour: Option<Colour>,
        targets: Vec<MapReply>,
        summary: String,
    },
}

impl BreakersAnswer {
    /// Its JSON.
    pub fn reply(&self) -> impl Serialize + use<> {
        let opened =
            |summary: String| self.opening.iter().fold(summary, |rest, first| format!("{first} {rest}"));
        if let [map] = &self.maps[..] {
            let reply = MapReply::of(map);
            return BreakersReply::One(Box::new(MapReply { summary: opened(reply.summary), ..reply }));
        }
        let targets: Vec<MapReply> = self.maps.iter().map(MapReply::of).collect();
        BreakersReply::Several {
            map: BreakerPoints::of(&self.common),
            breaker_colour: targets.iter().find_map(|target| target.breaker_colour),
            targets,
            summary: opened(common_breakers(&self.solved(), &self.common).join(" ")),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct ListEntry {
    target: Pair,
    at: String,
    colour: Colour,
    to_move: Role,
    verdict: Verdict,
    moves: Option<MoveCount>,
    best: Vec<Pair>,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
}

impl ListEntry {
    pub(crate) fn all(ladders: &[Listed], notation: Notation) -> Vec<Self> {
        let entry = |ladder: &Listed| Self {
            target: Pair::of(ladder.target),
            at: notation.name(ladder.target),
            colour: ladder.colour,
            to_move: ladder.to_move,
            verdict: ladder.verdict,
            moves: ladder.moves.map(MoveCount::of),
            best: pairs(&ladder.best),
            extrapolated: ladder.is_extrapolated,
        };
        ladders.iter().map(entry).collect()
    }
}

/// The list that `solve` has as `ladders`.
pub fn listed(ladders: &[Listed], notation: Notation) -> impl Serialize + use<> {
    ListEntry::all(ladders, notation)
}
