//! Running work without the GIL, on many threads, while Ctrl-C is still heard.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the work goes to another thread,
//! and the caller's asks while it waits. No thread is kept between calls, so a process may fork.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use stepladder_api::in_order;
use stepladder_ladder::{Budget, Cancel};

use crate::OrRaise;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// How much one ladder may cost.
#[derive(FromPyObject)]
pub(crate) struct Limits {
    pub(crate) max_nodes: Option<u64>,
    max_time: Option<f64>,
}

impl Limits {
    /// A budget, and the switch that stops it.
    pub(crate) fn budget(&self) -> PyResult<(Budget, Cancel)> {
        let cancel = Cancel::new();
        let budget = self.max_nodes.map_or_else(Budget::default, Budget::nodes).with_cancel(cancel.clone());
        let time = self.max_time.map(Duration::try_from_secs_f64).transpose().or_raise()?;
        Ok((time.into_iter().fold(budget, Budget::with_time), cancel))
    }
}

/// Runs `work`, which must end soon after `cancel` is thrown. A signal handler's exception throws it.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    cancel: &Cancel,
    work: impl FnOnce() -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(work())))?;
            wait(&receiver).inspect_err(|_| cancel.cancel())
        })
    })
}

/// Runs `work` that is bounded but can't be stopped. If it is interrupted, it finishes unheard.
pub(crate) fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || drop(sender.send(work())))?;
        wait(&receiver)
    })
}

fn wait<T>(receiver: &Receiver<PyResult<T>>) -> PyResult<T> {
    loop {
        match receiver.recv_timeout(SIGNAL_INTERVAL) {
            Ok(result) => return result,
            // A daemon thread may still be waiting here when the interpreter shuts down.
            Err(RecvTimeoutError::Timeout) => {
                Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))?
            }
            Err(RecvTimeoutError::Disconnected) => panic!("the worker thread panicked"),
        }
    }
}

/// Maps `jobs` on up to `threads` threads, until `cancel` is thrown.
/// It returns the results in order, or the first error in that order.
pub(crate) fn map<J, T: Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    cancel: &Cancel,
    run: impl Fn(J) -> PyResult<T> + Sync,
) -> PyResult<Vec<T>> {
    let threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN);
    let jobs = jobs.take_while(|_| !cancel.is_cancelled());
    in_order::map(jobs, threads, run, |done| done.collect()).map_err(std::io::Error::other)?
}
