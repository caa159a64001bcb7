//! The mistakes of a file that the page was given, to mark on its slider.

use serde::Serialize;
use stepladder_ladder::Colour;
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_report::review::MistakeEntry;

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
}

/// `query` is as for `read`, and may have `all=true`.
pub(crate) fn review(file: &[u8], query: &str, context: &Context) -> Result<ReviewReply, Refusal> {
    let Opened { info, line, .. } = open(file, query, context)?;
    let budget = context.budget.clone().with_nodes(context.budget.max_nodes().min(Reviewer::DEFAULT_NODES));
    let reviewer = Reviewer::default().with_all(setting(query, "all") == Some("true")).with_budget(budget);
    let review = reviewer.review(line.record());
    context.check_cancelled()?;
    let mark = |mistake: &Mistake| {
        let MistakeEntry { move_number, kind, player, stake, happened, right, aside, .. } =
            MistakeEntry::new(mistake, "", 1, &info);
        let [better, line, refutation] =
            [&mistake.better, &mistake.right, &mistake.refutation].map(|points| pairs(points));
        let target = Pair::of(mistake.target());
        MistakeMark {
            move_number,
            kind,
            player,
            target,
            stake,
            happened,
            right,
            aside,
            better,
            line,
            refutation,
        }
    };
    let mistakes = review.mistakes.iter().map(mark).collect();
    Ok(ReviewReply {
        mistakes,
        left_out: review.left_out,
        unknown: review.unknown,
        reads_nets: review.reads_nets,
    })
}
