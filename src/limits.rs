//! The flags that limit the work: the budget of a reading, and the threads.

use std::num::NonZeroUsize;
use std::time::Duration;

use stepladder_ladder::Budget;

use crate::values::{large_number, seconds, thread_count};

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct BudgetArgs {
    /// Give up on a ladder after trying this many moves
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Limits")]
    #[arg(default_value_t = Budget::DEFAULT_NODES)]
    max_nodes: u64,

    /// Give up on a ladder after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    max_time: Option<Duration>,
}

impl BudgetArgs {
    pub(crate) fn budget(&self) -> Budget {
        self.max_time.into_iter().fold(Budget::nodes(self.max_nodes), Budget::with_time)
    }
}

#[derive(clap::Args)]
pub(crate) struct ThreadArgs {
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count, help_heading = "Limits")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub(crate) fn count(&self) -> NonZeroUsize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}
