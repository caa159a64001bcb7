//! The ladders of a position, and one of them in full.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use stepladder_io::{Notation, Position};
use stepladder_ladder::capture::{Fate, MAX_SIDE, Technique};
use stepladder_ladder::{Board, Colour, KoRule, Ladder, Length, Listed, Point, Role, Source, Verdict};
use stepladder_report::picture::all_target_stones;
use stepladder_report::wording::Wording;

use super::line::{self, DrawnLine};
use super::question::{FollowedFight, Question, is_long};
use super::{Callout, race, sentence};
use crate::ask::{Depth, SolveAnswer};
use crate::reply::{Pair, is_false, pairs};
use crate::target::Basis;
use crate::{Context, Refusal};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LadderRequest {
    question: Question,
    /// Whether to read on to nets, as `solve` does. That can take a second or two.
    #[cfg_attr(test, ts(optional))]
    nets: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LadderReply {
    /// The stones after any edits.
    rows: Option<Vec<String>>,
    /// The ko ban that stands after them.
    ko: Option<Pair>,
    is_stepladder: bool,
    /// Whose turn it is. That side moves first in the reading.
    #[cfg_attr(test, ts(type = "Colour"))]
    mover: Colour,
    /// The points that it may not play though they are empty, and why.
    forbidden: Vec<Callout>,
    chains: Vec<JudgedChain>,
    reading: Option<FullReading>,
    basis: Option<Basis>,
    /// Where the same request with `nets` may find more. Its reply takes the place of this one.
    nets: Option<NetScope>,
    /// Whether the position asks more than a ladder can answer, so that the reading had better wait for that reply.
    is_provisional: bool,
    /// Why there is no reading.
    notice: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum NetScope {
    /// On the chain being read.
    Chain,
    /// On any chain, since nothing singles one out.
    Board,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Chain"))]
pub(super) struct JudgedChain {
    at: Pair,
    name: String,
    #[cfg_attr(test, ts(type = "Colour"))]
    colour: Option<Colour>,
    stones: Vec<Pair>,
    #[cfg_attr(test, ts(type = "Verdict"))]
    verdict: Verdict,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reading"))]
pub(super) struct FullReading {
    #[serde(flatten)]
    chain: JudgedChain,
    /// The stones to pick out.
    target: Vec<Pair>,
    /// In a race, the stones of the other side's chain.
    rival: Vec<Pair>,
    /// What a later question must name as its `fight`, to stay with this reading.
    fight: FollowedFight,
    /// The points that play is confined to, if the answer is life and death.
    region: Option<Vec<Pair>>,
    sentences: Vec<String>,
    #[serde(flatten)]
    main: MarkedLine,
    /// Whether that line is no ladder, so that a game over the chain must allow any move.
    is_net: bool,
    /// Whether it is about several chains, so that to name the first would ask another question.
    is_joint: bool,
    technique: Option<&'static str>,
    /// Whether a ladder was played out, and the chain got away.
    ladder_fails: bool,
    /// The other natural defences against a net, and the ladder.
    others: Vec<MarkedLine>,
    #[serde(default, skip_serializing_if = "is_false")]
    extrapolated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MarkedLine {
    title: String,
    line: DrawnLine,
    /// Null unless the line is a ladder whose verdict is known.
    breakers: Option<BreakerMarks>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BreakerMarks {
    #[cfg_attr(test, ts(type = "Colour"))]
    colour: Colour,
    points: Vec<Pair>,
    sentence: String,
}

pub(crate) fn ladder(
    LadderRequest { question, nets }: LadderRequest,
    context: &Context,
) -> Result<LadderReply, Refusal> {
    let position = question.position(context)?;
    let (board, depth) = (&position.board, if nets == Some(true) { Depth::Usual } else { Depth::Ladder });
    let every = question.ladders(&position, context)?;
    // A position that can't be read is still drawn, with the cause beside it.
    let answer = question.solve(&position, depth, None, every.as_deref().ok(), context);
    let shown = answer.as_ref().ok().and_then(|answer| Some((answer, answer.fate.as_ref()?)));
    let ladder = shown.map(|(_, fate)| &fate.ladder);

    let fuller = answer.as_ref().map(fuller_verdicts).unwrap_or_default();
    let chains = every.iter().flatten().filter(|listed| is_marked(listed, ladder)).map(|listed| {
        chain(board, listed.target, fuller.get(&listed.target).copied().unwrap_or(listed.verdict))
    });
    let mover = ladder.map(|read| read.colour(read.to_move())).or(position.to_move).unwrap_or(Colour::Black);
    let is_stepladder =
        ladder.map_or_else(|| !Source::find_all(board).is_empty(), |read| read.source().is_some());
    let may_read_on = depth == Depth::Ladder
        && !is_stepladder
        && board.width().max(board.height()) <= MAX_SIDE
        && shown.is_none_or(|(_, fate)| fate.verdict() != Verdict::Unknown);
    let scope =
        |answer: &SolveAnswer| if answer.ladders.is_some() { NetScope::Board } else { NetScope::Chain };
    let unfinished = answer.as_ref().ok().filter(|_| may_read_on);
    let is_open_problem = |answer: &SolveAnswer| answer.player.is_some() && answer.ladders.is_some();
    Ok(LadderReply {
        nets: unfinished.map(scope),
        is_provisional: unfinished.is_some_and(|it| is_open_problem(it) || question.follows_group(&position)),
        rows: question.edits().map(|_| position.rows_with_area()),
        ko: position.ko.map(|(_, point)| Pair::of(point)),
        is_stepladder,
        mover,
        forbidden: if is_stepladder { Vec::new() } else { forbidden(&position, mover, &question)? },
        chains: chains.collect(),
        reading: shown.map(|(answer, fate)| reading(answer, fate, depth, context)).transpose()?,
        basis: shown.map(|(answer, _)| answer.basis),
        notice: match &answer {
            Ok(answer) => answer.fate.is_none().then(|| answer.sentences.join(" ")),
            Err(refusal) => Some(sentence(&refusal.why)),
        },
    })
}

/// What the answer says of each stone that it has read further than a glance at its ladder does.
fn fuller_verdicts(answer: &SolveAnswer) -> HashMap<Point, Verdict> {
    let netted = answer.captures.iter().flat_map(|survey| &survey.found);
    let mut verdicts = HashMap::new();
    for fate in netted.chain(&answer.fate) {
        let chains = fate.targets().into_iter().filter_map(|stone| fate.ladder.board().chain(stone));
        verdicts.extend(chains.flat_map(|chain| chain.stones).map(|stone| (stone, fate.verdict())));
    }
    verdicts
}

fn forbidden(position: &Position, mover: Colour, question: &Question) -> Result<Vec<Callout>, Refusal> {
    let has_ko_rule = question.choice(position)?.ko_rule != Some(KoRule::None);
    let ko = position.ko.filter(|&(banned, _)| banned == mover && has_ko_rule).map(|(_, point)| point);
    let mut board = position.board.clone();
    Ok(Callout::forbidden(&position.board, |point| {
        board.try_play(mover, point, ko).map(|played| board.take_back(mover, point, &played)).err()
    }))
}

/// The black squares of a source are not marked while its own game is being read.
fn is_marked(listed: &Listed, chosen: Option<&Ladder>) -> bool {
    let mut source = chosen.and_then(Ladder::source).into_iter().flat_map(|source| source.stones());
    let is_scenery = listed.colour == Colour::Black && source.any(|(at, _)| at == listed.target);
    !is_scenery && (listed.verdict != Verdict::Escapes || is_long(listed))
}

fn chain(board: &Board, target: Point, verdict: Verdict) -> JudgedChain {
    JudgedChain {
        at: Pair::of(target),
        name: Notation::of(board).name(target),
        colour: board.get(target),
        stones: pairs(&board.chain(target).map_or(Vec::new(), |chain| chain.stones)),
        verdict,
    }
}

fn reading(
    answer: &SolveAnswer,
    fate: &Fate,
    depth: Depth,
    context: &Context,
) -> Result<FullReading, Refusal> {
    let (ladder, of_ladder) = (&fate.ladder, ladder_line(fate, context)?);
    let is_joint = fate.targets().len() > 1;
    let (mut main, others) = match fate.lines() {
        None => (of_ladder, Vec::new()),
        Some((main, tries)) => {
            let titled = |title, points: &[Point]| {
                line::line(ladder, points, None, context).map(|line| MarkedLine {
                    title,
                    line,
                    breakers: None,
                })
            };
            let mistakes =
                fate.life.iter().flat_map(|life| &life.mistakes).take(1).map(|it| ("mistake", &it.line));
            let kind = if fate.life.is_some() { "try" } else { "defence" };
            let others = tries.iter().map(|line| (kind, line)).chain(mistakes).filter_map(|(kind, line)| {
                let shared = line.iter().zip(main).take_while(|(ours, theirs)| ours == theirs).count();
                Some(titled(
                    format!("The {kind} at {}", Notation::of(ladder.board()).name(*line.get(shared)?)),
                    line,
                ))
            });
            let mut others: Vec<MarkedLine> = others.collect::<Result<_, _>>()?;
            others.extend((!is_joint && of_ladder.line.tip().is_some()).then_some(of_ladder));
            (titled("The main line".to_owned(), main)?, others)
        }
    };
    // A ladder that is only threatened has no line yet, but its breakers are what the defender needs to know.
    if let Some(threat) = answer.supposed.as_ref().filter(|_| ladder.to_move() == Role::Defender)
        && threat.solution.verdict == Verdict::Captured
        && fate.life.is_none()
    {
        main.breakers = breakers(threat, context);
    }
    let target = all_target_stones(ladder, &fate.targets());
    let rival = (depth != Depth::Ladder).then(|| race::rival(fate, &target, &context.budget)).flatten();
    let mut sentences = answer.sentences.clone();
    sentences.extend(rival.as_ref().map(|rival| rival.sentence.clone()));
    let mut chain = chain(ladder.board(), ladder.target(), fate.verdict());
    for &other in &fate.others {
        chain.name += if ladder.to_move() == Role::Attacker { " or " } else { " and " };
        chain.name += &Notation::of(ladder.board()).name(other);
    }
    Ok(FullReading {
        chain,
        is_joint,
        target: pairs(&target),
        rival: rival.map_or(Vec::new(), |rival| pairs(&rival.stones)),
        fight: FollowedFight {
            chains: pairs(&fate.targets()),
            is_group: fate.life.is_some() && fate.others.is_empty(),
        },
        region: fate.life.as_ref().map(|life| pairs(life.fight.region())),
        sentences,
        main,
        is_net: fate.lines().is_some(),
        technique: fate.leading().and_then(|study| study.found.technique).map(Technique::name),
        ladder_fails: !is_joint
            && fate.life.is_none()
            && fate.solution.verdict == Verdict::Escapes
            && fate.solution.moves() > Some(Length::Moves(0)),
        others,
        extrapolated: fate.lines().is_none() && fate.solution.is_extrapolated,
    })
}

fn ladder_line(fate: &Fate, context: &Context) -> Result<MarkedLine, Refusal> {
    Ok(MarkedLine {
        title: "The ladder".to_owned(),
        line: line::of_solution(&fate.ladder, &fate.solution, context)?,
        breakers: breakers(fate, context),
    })
}

fn breakers(Fate { ladder, solution, .. }: &Fate, context: &Context) -> Option<BreakerMarks> {
    let is_in_ladder = solution.verdict != Verdict::Unknown && solution.moves() != Some(Length::Moves(0));
    is_in_ladder.then(|| ladder.breakers(&context.budget)).map(|breakers| BreakerMarks {
        colour: ladder.colour(breakers.role),
        points: pairs(&breakers.points),
        sentence: Wording::of(ladder).breakers(solution, &breakers)[1..].join(" "),
    })
}
