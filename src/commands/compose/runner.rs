//! Running a search: on every core, with progress on a terminal, until it ends, its time is up or Ctrl-C is pressed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use stepladder_ladder::compose::{Effort, Progress, Puzzle, Search};
use stepladder_ladder::{Budget, Cancel};

use crate::interrupt::cancel_on_ctrl_c;
use crate::limits::ThreadArgs;
use crate::progress::PATIENCE;
use crate::values::{counted_from_zero, large_number, seconds};

#[derive(clap::Args)]
pub(crate) struct RunnerArgs {
    /// Try no answer of more than N stones.
    ///
    /// By default there is no limit, so the search goes on until it finds an answer or has tried everything.
    #[arg(long, value_name = "N", value_parser = counted_from_zero, help_heading = "Limits")]
    max_stones: Option<usize>,

    /// Stop the whole search after this many seconds.
    ///
    /// It then gives what it has found so far, which depends on the speed of the machine. By default there is
    /// no time limit.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    max_search_time: Option<Duration>,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(clap::Args)]
pub(crate) struct EffortArgs {
    /// Seed the search for a route or a longest ladder.
    ///
    /// Another seed may give another answer. The default is 0.
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Search")]
    seed: Option<u64>,

    /// Do at most N rounds of the search for a route or a longest ladder.
    ///
    /// The same seed then gives the same result on any machine, with any number of threads. With neither this
    /// flag nor --max-search-time, a route gets 32 rounds to be found, and a longest ladder is sought until it is
    /// proven.
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Search")]
    rounds: Option<u64>,
}

impl EffortArgs {
    /// Each flag, and whether it was given.
    pub(crate) fn given(&self) -> [(&str, bool); 2] {
        [("--seed", self.seed.is_some()), ("--rounds", self.rounds.is_some())]
    }
}

pub(crate) struct Runner {
    max_stones: Option<usize>,
    threads: usize,
    cancel: Cancel,
    /// Whether the time is up, if it is limited.
    is_late: Option<Arc<AtomicBool>>,
}

impl RunnerArgs {
    /// Each flag, and whether it was given.
    pub(crate) fn given(&self) -> [(&str, bool); 3] {
        [
            ("--max-stones", self.max_stones.is_some()),
            ("--max-search-time", self.max_search_time.is_some()),
            self.threads.given(),
        ]
    }

    /// From here on the time runs, Ctrl-C stops the search, and a second one ends the program.
    pub(crate) fn start(&self) -> Runner {
        let cancel = cancel_on_ctrl_c();
        let is_late = self.max_search_time.map(|time| {
            let is_late = Arc::new(AtomicBool::new(false));
            let (flag, cancel) = (is_late.clone(), cancel.clone());
            thread::spawn(move || {
                thread::sleep(time);
                flag.store(!cancel.is_cancelled(), Ordering::SeqCst);
                cancel.cancel();
            });
            is_late
        });
        Runner { max_stones: self.max_stones, threads: self.threads.count().get(), cancel, is_late }
    }
}

impl Runner {
    /// `budget`, until the time is up or Ctrl-C is pressed.
    pub(crate) fn stopping(&self, budget: &Budget) -> Budget {
        budget.clone().with_cancel(self.cancel.clone())
    }

    pub(crate) fn was_interrupted(&self) -> bool {
        self.cancel.is_cancelled() && !self.is_late.as_ref().is_some_and(|flag| flag.load(Ordering::SeqCst))
    }

    pub(crate) fn effort(&self, args: &EffortArgs) -> Effort {
        let effort = Effort::new(self.threads).with_seed(args.seed.unwrap_or(0)).with_rounds(args.rounds);
        let effort = effort.with_max_stones(self.max_stones);
        if self.is_late.is_some() { effort.until_cancelled() } else { effort }
    }

    /// A search for an answer of at most `most` stones, or fewer if the user says so.
    pub(crate) fn search(&self, puzzle: &Puzzle, budget: &Budget, most: usize) -> Search {
        Search::new(puzzle.clone(), &self.stopping(budget)).up_to(self.max_stones.unwrap_or(most).min(most))
    }

    /// Runs the search, calling `observe` several times a second.
    pub(crate) fn run(&self, search: &mut Search, mut observe: impl FnMut(&Search)) {
        let style = ProgressStyle::with_template("{prefix} {bar:20} {percent:>3}%  {wide_msg}");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
        let started = Instant::now();
        let mut size_began = (started, search.progress());
        search.run(self.threads, |search| {
            observe(search);
            if bar.is_hidden() {
                return;
            }
            let now = search.progress();
            if now.size != size_began.1.size {
                size_began = (Instant::now(), now);
            }
            if started.elapsed() >= PATIENCE {
                bar.update(|state| {
                    state.set_len(now.parts as u64);
                    state.set_pos(now.done as u64);
                });
                bar.set_prefix(format!("Trying answers of size {}", now.size));
                let left = time_left(size_began.0.elapsed(), size_began.1, now);
                bar.set_message(
                    left.map(|left| format!("about {} left", HumanDuration(left))).unwrap_or_default(),
                );
            }
        });
        bar.finish_and_clear();
    }
}

/// A line on a terminal that says how a search is going, and is cleared when it is dropped.
pub(crate) struct Ticker(ProgressBar);

impl Ticker {
    pub(crate) fn new() -> Self {
        let style =
            ProgressStyle::with_template("{elapsed:>4}  {wide_msg}").expect("the template is well formed");
        Self(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub(crate) fn say(&self, news: impl FnOnce() -> String) {
        if !self.0.is_hidden() && self.0.elapsed() >= PATIENCE {
            self.0.set_message(news());
        }
    }
}

/// Parts are numbered so that those done are a fair sample of the rest.
fn time_left(spent: Duration, then: Progress, now: Progress) -> Option<Duration> {
    let done = now.done.checked_sub(then.done).filter(|&done| done > 0 && spent >= PATIENCE)?;
    Some(spent.mul_f64((now.parts - now.done) as f64 / done as f64).max(Duration::from_secs(1)))
}
