//! The flags that limit a reading.

use std::time::Duration;

use stepladder_ladder::Budget;

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct BudgetArgs {
    /// Give up on a ladder after trying this many moves
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT_NODES, help_heading = "Budget")]
    max_nodes: u64,

    /// Give up on a ladder after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Budget")]
    max_time: Option<Duration>,
}

impl BudgetArgs {
    pub(crate) fn budget(&self) -> Budget {
        self.max_time.into_iter().fold(Budget::nodes(self.max_nodes), Budget::with_time)
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 2 or 0.5")
}
