//! What the commands that ask about a ladder share: their arguments, and their notes.

use anyhow::anyhow;
use stepladder_api::Refusal;
use stepladder_api::ask::{Depth, SolveQuestion};
use stepladder_api::target::{Basis, Chosen};
use stepladder_io::Selected;
use stepladder_ladder::capture::Order;

use crate::input::{LadderArgs, PositionArgs};
use crate::limits::BudgetArgs;
use crate::output::OutputArgs;
use crate::status::Status;

pub(crate) const PARTLY_UNKNOWN: &str =
    "some of the answer is unknown; a larger --max-nodes or --max-time may settle it";

#[derive(clap::Args)]
pub(crate) struct QuestionArgs {
    #[command(flatten)]
    pub(crate) input: PositionArgs,

    #[command(flatten)]
    pub(crate) ladder: LadderArgs,

    #[command(flatten)]
    pub(crate) output: OutputArgs,

    #[command(flatten)]
    pub(crate) budget: BudgetArgs,
}

impl QuestionArgs {
    /// Says where else to look, if nothing singled a chain out at the end of a game.
    pub(crate) fn note_if_at_end(&self, Selected { line, position, .. }: &Selected, has_found: bool) {
        let input = &self.input;
        if input.move_number.is_some() || position.move_number == 0 {
            return;
        }
        if line.problem().is_some() {
            input.note("this is the end of the answer; for the problem itself, add --move 0");
        } else if !has_found {
            input.note("this is the end of the game; go back with --move N, or try stepladder scan");
        }
    }

    /// How the command ends, with a note if the answer was not exact.
    pub(crate) fn status(&self, is_exact: bool) -> Status {
        if is_exact {
            return Status::Answered;
        }
        self.input.note(PARTLY_UNKNOWN);
        Status::Unknown
    }
}

pub(crate) fn refused(refusal: Refusal) -> anyhow::Error {
    anyhow!(refusal.why)
}

pub(crate) fn note_if_one_of_several(input: &PositionArgs, chosen: &Chosen) {
    let which = match (chosen.listed.as_deref().map(<[_]>::len), chosen.basis) {
        (Some(1..), Basis::Marked) => "several chains are marked, and this has the longest ladder".to_owned(),
        (Some(count @ 2..), _) => format!("this is the longest of {count} ladders"),
        _ => return,
    };
    input.note(&format!("{which}; choose another with --at POINT"));
}

/// The flags of `solve` and `play` for what lies beyond a ladder.
#[derive(clap::Args)]
pub(crate) struct DepthArgs {
    /// Read captures up to this order, from 1 to 4.
    ///
    /// Order 1 is a ladder, and order 2 is a net. At order 3 the attacker may also play moves that threaten a
    /// net, and so on. With this flag, each chain gets the whole budget of --max-nodes.
    ///
    /// By default a ladder is tried first. If it fails, orders up to 3 are read for 2,000,000 nodes, which is
    /// about a second.
    #[arg(long, value_name = "N", help_heading = "Beyond ladders")]
    pub(crate) order: Option<Order>,

    /// Name another chain, so that to capture either one will do.
    ///
    /// Give one of its stones, and name the first chain with --at. Repeat the flag for more chains.
    #[arg(long, value_name = "POINT", allow_hyphen_values = true, requires = "at")]
    #[arg(help_heading = "Beyond ladders")]
    pub(crate) or: Vec<String>,

    /// Read whether the group lives or dies.
    ///
    /// The reading gets the whole budget of --max-nodes. Without this flag, life and death is read only for an
    /// enclosed group that no net captures, and for at most 4,000,000 nodes, which is a few seconds.
    #[arg(long, conflicts_with = "order", help_heading = "Beyond ladders")]
    life: bool,

    /// Read life and death with play confined to this region.
    ///
    /// Give a point, or a rectangle such as A1:F4, and repeat the flag to add more. It implies --life. By default
    /// the region is found from the stones.
    #[arg(long, value_name = "POINTS", allow_hyphen_values = true, conflicts_with = "order")]
    #[arg(help_heading = "Beyond ladders")]
    area: Vec<String>,
}

impl DepthArgs {
    pub(crate) fn question(&self, ladder: &LadderArgs) -> SolveQuestion {
        let area = (!self.area.is_empty()).then(|| self.area.join(" "));
        let depth = if self.life || area.is_some() { Depth::Life } else { Depth::of(self.order) };
        SolveQuestion { choice: ladder.choice(), or: self.or.clone(), depth, area, ..Default::default() }
    }
}
