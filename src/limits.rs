//! The flags that limit the work: the budget of a reading, and the threads.

use std::num::NonZeroUsize;
use std::time::Duration;

use stepladder_ladder::Budget;

use crate::values::{large_number, seconds, thread_count};

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct BudgetArgs {
    /// Give up on a reading after trying this many moves.
    ///
    /// Whatever is not proven by then is reported as unknown. This limit gives the same answer on every
    /// machine. N may be written as 1000000, 1,000,000 or 1e6.
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Limits")]
    #[arg(default_value_t = Budget::DEFAULT_NODES)]
    max_nodes: u64,

    /// Give up on a reading after this many seconds.
    ///
    /// A fraction such as 0.5 is allowed. By default there is no time limit.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    max_time: Option<Duration>,
}

impl BudgetArgs {
    pub(crate) fn budget(&self) -> Budget {
        self.max_time.into_iter().fold(Budget::nodes(self.max_nodes), Budget::with_time)
    }

    /// Each flag, and whether it changes the budget.
    pub(crate) fn given(&self) -> [(&str, bool); 2] {
        [("--max-nodes", self.max_nodes != Budget::DEFAULT_NODES), ("--max-time", self.max_time.is_some())]
    }
}

#[derive(clap::Args)]
pub(crate) struct ThreadArgs {
    /// Use this many threads, from 1 to 1024.
    ///
    /// The default is one for each core.
    #[arg(long, value_name = "N", value_parser = thread_count, help_heading = "Limits")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    /// The flag, and whether it was given.
    pub(crate) fn given(&self) -> (&str, bool) {
        ("--threads", self.threads.is_some())
    }

    pub(crate) fn count(&self) -> NonZeroUsize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}
