//! A chain read beyond its ladder, and a net to find.

use serde::{Deserialize, Serialize};
use stepladder_ladder::capture::{Order, Technique};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::{Point, Role, Verdict};
use stepladder_report::picture::{all_target_stones, target_stones};

use super::line::{self, DrawnLine};
use super::named;
use super::question::Question;
use crate::ask::Depth;
use crate::reply::{Pair, pairs};
use crate::{Context, Refusal};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CaptureRequest {
    /// With no `at`, the chain is the one that `solve` would show.
    question: Question,
    /// 1 to 4, read with the whole budget; null reads up to 3 for about a second.
    order: Option<u8>,
    /// A first move to judge.
    tried: Option<Pair>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CaptureReply {
    at: Pair,
    target: Vec<Pair>,
    #[cfg_attr(test, ts(type = "Role"))]
    first: Role,
    /// After the tried move, if there is one. Where nets can't be read, it is the ladder's.
    #[cfg_attr(test, ts(type = "Verdict"))]
    verdict: Verdict,
    /// Whether that holds at the order that was asked for.
    settled: bool,
    /// Whether the line says more than the ladder's, which it otherwise is.
    leads: bool,
    technique: Option<&'static str>,
    sentences: Vec<String>,
    /// The moves that capture or that save, or those that answer the tried move; null if they are unknown.
    winning: Option<Vec<Pair>>,
    line: DrawnLine,
    /// The other natural defences, each from the start.
    tries: Vec<DrawnLine>,
}

pub(crate) fn capture(request: CaptureRequest, context: &Context) -> Result<CaptureReply, Refusal> {
    let order = request.order.map(Order::new).transpose()?;
    let (position, tried) = (request.question.position(context)?, request.tried.map(Pair::point));
    let answer = request.question.solve(&position, Depth::of(order), tried, None, context)?;
    let fate = answer.shown()?;
    let (ladder, life) = (&fate.ladder, fate.life.as_ref());
    let found = fate.study.as_ref().filter(|_| life.is_none()).map(|study| &study.found);
    let drawn = |points: &[Point]| line::line(ladder, points, None, context);
    let (line, tries) = match fate.lines() {
        Some((line, tries)) => {
            (drawn(line)?, tries.iter().map(|line| drawn(line)).collect::<Result<_, _>>()?)
        }
        None => (line::of_solution(ladder, &fate.solution, context)?, Vec::new()),
    };
    Ok(CaptureReply {
        at: Pair::of(ladder.target()),
        target: pairs(&all_target_stones(ladder, &fate.targets())),
        first: ladder.to_move(),
        verdict: found.map_or(fate.verdict(), |found| found.capture.verdict),
        settled: (found.is_some() || life.is_some()) && fate.is_settled(),
        leads: fate.lines().is_some(),
        technique: found.and_then(|found| found.technique).map(Technique::name),
        sentences: answer.sentences.clone(),
        winning: found
            .and_then(|found| found.capture.winning.as_ref())
            .or(life.filter(|it| it.has_all_best).map(|it| &it.best))
            .map(|winning| pairs(winning)),
        line,
        tries,
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NetDrillRequest {
    /// `net` or `deep-net`.
    level: String,
    seed: u64,
}

/// Black is to play. The route `capture` judges any move, and may accept a slower one that is not among `answers`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NetDrillReply {
    rows: Vec<String>,
    edges: &'static str,
    at: Pair,
    target: Vec<Pair>,
    answers: Vec<Pair>,
    technique: Option<&'static str>,
    line: DrawnLine,
}

pub(crate) fn drill(request: NetDrillRequest, context: &Context) -> Result<NetDrillReply, Refusal> {
    let levels: Vec<_> = NetLevel::ALL.iter().map(|&level| (level.name(), level)).collect();
    let drill = NetDrill::generate(named("level", &request.level, &levels)?, request.seed, &context.budget);
    let NetDrill { ladder, answers, explanation, .. } =
        drill.ok_or_else(|| Refusal::bad("the request was abandoned"))?;
    Ok(NetDrillReply {
        rows: ladder.board().rows(),
        edges: "shown",
        at: Pair::of(ladder.target()),
        target: pairs(&target_stones(&ladder)),
        answers: pairs(&answers),
        technique: explanation.technique.map(Technique::name),
        line: line::line(&ladder, &explanation.line, None, context)?,
    })
}
