//! The mistakes of a file that the page was given, to mark on its slider.

use serde::Serialize;
use stepladder_io::GameInfo;
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_ladder::{Colour, Point};
use stepladder_report::review::{Account, MistakeEntry};

use super::line::{self, DrawnLine};
use super::question::FollowedFight;
use super::record::{Opened, open, setting};
use crate::reply::{Pair, pairs};
use crate::{Context, Refusal};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewReply {
    mistakes: Vec<MistakeMark>,
    left_out: usize,
    /// The moves that may hide a mistake, because a reading ran out.
    unknown: Vec<usize>,
    reads_nets: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeMark {
    /// From 1. Both lines start from the frame before it.
    #[serde(rename = "move")]
    move_number: usize,
    kind: String,
    #[cfg_attr(test, ts(type = "Colour"))]
    player: Colour,
    target: Pair,
    stake: u32,
    happened: String,
    right: String,
    /// Why a teacher would pass over it, if one would.
    aside: Option<String>,
    better: Vec<Pair>,
    line: Vec<Pair>,
    refutation: Vec<Pair>,
    fight: MistakeFight,
}

/// All that the board shows of a mistake.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeFight {
    /// What this sort of mistake is called.
    title: &'static str,
    /// The chain, the group, or both chains of a double atari.
    stones: Vec<Pair>,
    /// The same, as a question names its `fight`.
    followed: FollowedFight,
    /// In a race, the stones of the other side's chain.
    rival: Vec<Pair>,
    /// The points in which a group was read.
    region: Vec<Pair>,
    /// The move that was played, and what shows it to be wrong.
    played: ExplainedLine,
    /// It has no moves if there is none to recommend.
    better: ExplainedLine,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExplainedLine {
    line: DrawnLine,
    sentence: String,
}

/// `query` is as for `read`, and may have `all=true`.
pub(crate) fn review(file: &[u8], query: &str, context: &Context) -> Result<ReviewReply, Refusal> {
    let Opened { info, line, .. } = open(file, query, context)?;
    let budget = context.budget.clone().with_nodes(context.budget.max_nodes().min(Reviewer::DEFAULT_NODES));
    let reviewer = Reviewer::default().with_all(setting(query, "all") == Some("true")).with_budget(budget);
    let review = reviewer.review(line.record());
    context.check_cancelled()?;
    let mistakes = review.mistakes.iter().map(|it| mark(it, &info, context)).collect::<Result<_, _>>()?;
    Ok(ReviewReply {
        mistakes,
        left_out: review.left_out,
        unknown: review.unknown,
        reads_nets: review.reads_nets,
    })
}

fn mark(mistake: &Mistake, info: &GameInfo, context: &Context) -> Result<MistakeMark, Refusal> {
    let MistakeEntry { move_number, kind, player, stake, happened, right, aside, .. } =
        MistakeEntry::new(mistake, "", 1, info);
    Ok(MistakeMark {
        move_number,
        kind,
        player,
        target: Pair::of(mistake.target()),
        stake,
        happened,
        right,
        aside,
        better: pairs(&mistake.better),
        line: pairs(&mistake.right),
        refutation: pairs(&mistake.refutation),
        fight: fight(mistake, context)?,
    })
}

fn fight(mistake: &Mistake, context: &Context) -> Result<MistakeFight, Refusal> {
    let Account { title, sequel, advice, .. } = Account::of(mistake);
    let explained = |points: &[Point], sentence| {
        line::line(&mistake.before, points, None, context).map(|line| ExplainedLine { line, sentence })
    };
    let chains = pairs(&[&[mistake.target()], &mistake.others[..]].concat());
    Ok(MistakeFight {
        title,
        stones: pairs(&mistake.stones),
        followed: FollowedFight { chains, is_group: mistake.kind.is_of_group() },
        rival: pairs(&mistake.rival),
        region: pairs(&mistake.region),
        played: explained(&mistake.refutation, sequel)?,
        better: explained(&mistake.right, advice)?,
    })
}
