//! Runs readings off the connections' thread, and stops them once nobody waits for the answer.
//!
//! When a client hangs up, hyper drops the request's future or the reply's body. Each holds a [`Leash`].

use std::sync::Arc;
use std::time::Duration;

use http_body_util::BodyExt;
use http_body_util::channel::Channel;
use hyper::StatusCode;
use hyper::body::Bytes;
use serde_json::Value;
use stepladder_ladder::{Budget, Cancel};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::Limits;
use super::reply::{self, Refusal, Reply};

/// Further questions wait for a place.
const MAX_QUESTIONS: usize = 16;
/// Further searches are refused. They have places of their own, so they never make a question wait.
const MAX_SEARCHES: usize = 4;
/// One for each place. Left unlimited, the pool overshoots under load, and each thread keeps memory of its own.
pub(super) const THREADS: usize = MAX_QUESTIONS + MAX_SEARCHES;
/// How long a search waits for a place, or for its client to take a report.
const PATIENCE: Duration = Duration::from_secs(1);

/// What a route may spend.
pub(super) struct Job {
    pub(super) limits: Limits,
    /// For each reading. It is cancelled when the request is abandoned or out of time.
    pub(super) budget: Budget,
}

/// Cancels a job when it is dropped.
struct Leash(Cancel);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(super) struct Workers {
    limits: Limits,
    questions: Arc<Semaphore>,
    searches: Arc<Semaphore>,
}

impl Workers {
    pub(super) fn new(limits: Limits) -> Self {
        let places = |count| Arc::new(Semaphore::new(count));
        Self { limits, questions: places(MAX_QUESTIONS), searches: places(MAX_SEARCHES) }
    }

    /// How many jobs are running. A job holds its place until its thread has really left the work.
    pub(super) fn running(&self) -> usize {
        THREADS - self.questions.available_permits() - self.searches.available_permits()
    }

    fn job(&self) -> (Job, Leash) {
        let cancel = Cancel::new();
        let budget = Budget::default().with_time(self.limits.ladder_time).with_cancel(cancel.clone());
        (Job { limits: self.limits, budget }, Leash(cancel))
    }

    /// Does `work`, for as long as this future is kept.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Job) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.questions.clone().acquire_owned().await?;
        let (job, _leash) = self.job();
        let worker = spawn_blocking(move || {
            let _place = place;
            work(&job)
        });
        worker.await.map_err(|error| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error))?
    }

    /// Starts `search`, and replies with a line of JSON for each report that it makes and one for its result.
    pub(super) async fn stream(
        &self,
        search: impl FnOnce(&Job, &mut dyn FnMut(Value)) -> Result<Value, Refusal> + Send + 'static,
    ) -> Result<Reply, Refusal> {
        let busy =
            format!("{MAX_SEARCHES} searches are running, which is the limit; cancel one, or try later");
        let place = timeout(PATIENCE, self.searches.clone().acquire_owned()).await;
        let place = place.map_err(|_| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, busy))??;
        let (job, leash) = self.job();
        let (limit, at_limit) = (self.limits.search_time, leash.0.clone());
        let timer = tokio::spawn(async move {
            sleep(limit).await;
            at_limit.cancel();
        });
        let (mut sender, body) = Channel::<Bytes>::new(16);
        let runtime = Handle::current();
        spawn_blocking(move || {
            let _place = place;
            let mut send = |report: Value| {
                // A client that has gone, or does not read, only misses the report.
                let _ = runtime.block_on(timeout(PATIENCE, sender.send_data(format!("{report}\n").into())));
            };
            let result = search(&job, &mut send);
            timer.abort();
            send(result.unwrap_or_else(|refusal| refusal.to_json()));
        });
        let body = body.map_frame(move |frame| {
            let _held_by_the_body = &leash;
            frame
        });
        Ok(reply::with_body("application/x-ndjson", body.boxed()))
    }
}
