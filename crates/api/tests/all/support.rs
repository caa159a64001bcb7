//! Calls to the routes that answer in JSON.

use serde_json::Value;
use stepladder_api::{Context, Payload, call};

/// The reply, or the words of the refusal.
pub(crate) fn send_with(
    route: &str,
    body: &[u8],
    context: &Context,
    progress: &mut dyn FnMut(&str),
) -> Result<Value, String> {
    let reply = call(route, body, context, progress).map_err(|refusal| refusal.why)?;
    let Payload::Json(reply) = reply else { panic!("{route} gave a file") };
    Ok(serde_json::from_str(&reply).unwrap())
}

/// The same as [`send_with`], with the usual limits and no reports of progress.
pub(crate) fn send(route: &str, body: &str) -> Result<Value, String> {
    send_with(route, body.as_bytes(), &Context::default(), &mut |_| {})
}
