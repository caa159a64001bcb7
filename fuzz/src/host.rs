//! Asking a route as the server does: on a small budget, and with a time limit for the whole request.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use stepladder_api::{Context, Payload, call};
use stepladder_ladder::{Budget, Cancel};

use crate::{budget, printing};

const MAX_TIME: Duration = Duration::from_millis(200);

/// What `work` gives, unless it had to be stopped. Work that ignores the stop shows as a timeout of the fuzzer.
pub fn in_time<T>(work: impl FnOnce(Budget) -> T) -> Option<T> {
    let (cancel, (done, waiting)) = (Cancel::new(), channel::<()>());
    let result = thread::scope(|scope| {
        let cancel = &cancel;
        scope.spawn(move || {
            if waiting.recv_timeout(MAX_TIME) == Err(RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        let result = work(budget().with_cancel(cancel.clone()));
        drop(done);
        result
    });
    (!cancel.is_cancelled()).then_some(result)
}

/// The reply of a route or why it refused, unless it had to be stopped. A file is given as its length.
pub fn ask(route: &str, body: &[u8]) -> Option<Result<Value, String>> {
    let json = |text: &str| serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}: {text}"));
    in_time(|budget| {
        let context = Context { budget, max_side: 25, ..Context::default() };
        let reply = match call(route, body, &context, &mut |report| drop::<Value>(json(report))) {
            Ok(Payload::Json(text)) => Ok(json(&text)),
            Ok(Payload::File(_, file)) => Ok(file.len().into()),
            Err(refusal) => Err(refusal.why),
        };
        printing(reply.as_ref());
        reply
    })
}
