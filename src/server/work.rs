//! Runs readings off the connections' thread, and stops them once nobody waits for the answer.
//!
//! When a client hangs up, hyper drops the request's future or the reply's body. Each holds a [`CancelOnDrop`].

use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::BodyExt;
use http_body_util::channel::Channel;
use hyper::StatusCode;
use hyper::body::Bytes;
use stepladder_api::{Context, Payload, call};
use stepladder_ladder::{Budget, Cancel};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::reply::{self, HttpRefusal, Reply};
use super::{Limits, memory};

/// Further questions wait for a place.
const MAX_QUESTIONS: usize = 16;
/// [Heavy](memory::is_heavy) questions wait for places of their own, which bounds their memory.
const MAX_HEAVY: usize = 2;
/// Further searches are refused. They have places of their own, so they never make a question wait.
const MAX_SEARCHES: usize = 4;
/// One for each place. Left unlimited, the pool overshoots under load, and each thread keeps memory of its own.
pub(super) const THREADS: usize = MAX_QUESTIONS + MAX_HEAVY + MAX_SEARCHES;
/// How long a search waits for a place, or for its client to take a report.
const PATIENCE: Duration = Duration::from_secs(1);
/// The least time between two reports of progress.
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Cancels a job when it is dropped.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(super) struct Workers {
    limits: Limits,
    questions: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
    searches: Arc<Semaphore>,
}

impl Workers {
    pub(super) fn new(limits: Limits) -> Self {
        let places = |count| Arc::new(Semaphore::new(count));
        Self {
            limits,
            questions: places(MAX_QUESTIONS),
            heavy: places(MAX_HEAVY),
            searches: places(MAX_SEARCHES),
        }
    }

    /// How many jobs are running. A job holds its place until its thread has really left the work.
    pub(super) fn running(&self) -> usize {
        let free = [&self.questions, &self.heavy, &self.searches].map(|places| places.available_permits());
        THREADS - free.iter().sum::<usize>()
    }

    fn context(&self) -> (Context, CancelOnDrop) {
        let cancel = Cancel::new();
        let budget = Budget::default().with_time(self.limits.ladder_time).with_cancel(cancel.clone());
        let context = Context {
            budget,
            max_side: self.limits.side,
            threads: self.limits.search_threads,
            // Only the time limit stops a search whose client is still there to read this.
            why_stopped: HttpRefusal::too_slow("the search", self.limits.search_time).why,
        };
        (context, CancelOnDrop(cancel))
    }

    /// Answers `route`, for as long as this future is kept.
    pub(super) async fn ask(&self, route: String, body: Bytes) -> Result<Reply, HttpRefusal> {
        let is_heavy = memory::is_heavy(&body);
        let place = if is_heavy { &self.heavy } else { &self.questions }.clone().acquire_owned().await;
        let (context, _guard) = self.context();
        let worker = spawn_blocking(move || {
            let _place = place;
            let outcome = call(&route, &body, &context, &mut |_| {});
            if is_heavy {
                memory::give_back();
            }
            outcome
        });
        Ok(reply::of(
            worker.await.map_err(|error| HttpRefusal::new(StatusCode::INTERNAL_SERVER_ERROR, error))??,
        ))
    }

    /// Starts the search at `route`, and replies with lines of JSON: its progress now and then, and its result.
    pub(super) async fn stream(&self, route: String, request: Bytes) -> Result<Reply, HttpRefusal> {
        let busy =
            format!("{MAX_SEARCHES} searches are running, which is the limit; cancel one, or try later");
        let place = timeout(PATIENCE, self.searches.clone().acquire_owned()).await;
        let place = place.map_err(|_| HttpRefusal::new(StatusCode::SERVICE_UNAVAILABLE, busy))?;
        let (context, guard) = self.context();
        let (limit, at_limit) = (self.limits.search_time, guard.0.clone());
        let timer = tokio::spawn(async move {
            sleep(limit).await;
            at_limit.cancel();
        });
        let (mut sender, body) = Channel::<Bytes>::new(16);
        let runtime = Handle::current();
        spawn_blocking(move || {
            let _place = place;
            let mut send = |report: &str| {
                // A client that has gone, or does not read, only misses the report.
                let _ = runtime.block_on(timeout(PATIENCE, sender.send_data(format!("{report}\n").into())));
            };
            let mut reported: Option<Instant> = None;
            let result = call(&route, &request, &context, &mut |progress| {
                if reported.is_none_or(|last| last.elapsed() >= REPORT_EVERY) {
                    send(progress);
                    reported = Some(Instant::now());
                }
            });
            timer.abort();
            memory::give_back();
            match result {
                Ok(Payload::Json(result)) => send(&result),
                Ok(Payload::File(..)) => unreachable!("a search replies in JSON"),
                Err(refusal) => send(&HttpRefusal::from(refusal).to_json()),
            }
        });
        Ok(reply::holding(reply::with_body("application/x-ndjson", body.boxed()), guard))
    }
}
