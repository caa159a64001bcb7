//! Running a search: on every core, with progress on a terminal, until it ends or Ctrl-C is pressed.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use stepladder_ladder::compose::{Progress, Puzzle, Search};
use stepladder_ladder::{Budget, Cancel};

use crate::interrupt::cancel_on_ctrl_c;
use crate::limits::ThreadArgs;
use crate::values::counted_from_zero;

/// A search that ends sooner shows no progress, and a size that has run for less gets no estimate.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub(crate) struct RunnerArgs {
    /// Try no answer of more than N stones [default: no limit]
    #[arg(long, value_name = "N", value_parser = counted_from_zero, help_heading = "Limits")]
    max_stones: Option<usize>,

    #[command(flatten)]
    threads: ThreadArgs,
}

pub(crate) struct Runner {
    max_stones: usize,
    threads: usize,
    cancel: Cancel,
}

impl RunnerArgs {
    /// From here on, Ctrl-C stops the search, and a second one ends the program.
    pub(crate) fn start(&self) -> Runner {
        let cancel = cancel_on_ctrl_c();
        let max_stones = self.max_stones.unwrap_or(usize::MAX);
        Runner { max_stones, threads: self.threads.count().get(), cancel }
    }
}

impl Runner {
    /// A search for an answer of at most `most` stones, or fewer if the user says so.
    pub(crate) fn search(&self, puzzle: &Puzzle, budget: &Budget, most: usize) -> Search {
        Search::new(puzzle.clone(), &budget.clone().with_cancel(self.cancel.clone()))
            .up_to(self.max_stones.min(most))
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

/// Parts are numbered so that those done are a fair sample of the rest.
fn time_left(spent: Duration, then: Progress, now: Progress) -> Option<Duration> {
    let done = now.done.checked_sub(then.done).filter(|&done| done > 0 && spent >= PATIENCE)?;
    Some(spent.mul_f64((now.parts - now.done) as f64 / done as f64).max(Duration::from_secs(1)))
}
