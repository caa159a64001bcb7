//! [`stepladder_api::call`] as a WebAssembly module: bytes in, bytes out. `web/site/js/host.js` is the other side.
//!
//! The host writes a route and a body where [`reserve`] says, and calls [`answer`], which calls back with the reply.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::time::Duration;

use stepladder_api::reply::to_json;
use stepladder_api::{Context, Payload, RefusalKind, call, call_first_screen};
use stepladder_ladder::{Budget, Cancel};

/// Each pointer is followed by a length, and is only read, during the call.
mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub(super) safe fn milliseconds() -> f64;
        /// Returns whether the search should go on.
        pub(super) safe fn progress(report: *const u8, length: usize) -> bool;
        pub(super) safe fn reply(media_type: *const u8, type_length: usize, body: *const u8, length: usize);
        pub(super) safe fn panicked(message: *const u8, length: usize);
    }
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write the next request, which has `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the request, whose first `route_length` bytes are its route. Returns the status that a server would give.
///
/// `max_seconds` and `max_nodes` are for each reading. A limit of 0 is the library's default.
#[unsafe(no_mangle)]
pub extern "C" fn answer(route_length: usize, max_side: usize, max_seconds: f64, max_nodes: f64) -> u32 {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        host::panicked(message.as_ptr(), message.len());
    }));
    let cancel = Cancel::new();
    let mut context =
        Context { budget: budget(max_seconds, max_nodes, cancel.clone()), ..Context::default() };
    if max_side > 0 {
        context.max_side = max_side;
    }
    let request = REQUEST.take();
    let (route, body) = request.split_at(route_length);
    let route = String::from_utf8_lossy(route);
    let outcome = if cfg!(feature = "first-screen") {
        call_first_screen(&route, body, &context)
    } else {
        call(&route, body, &context, &mut |report| {
            if !host::progress(report.as_ptr(), report.len()) {
                cancel.cancel();
            }
        })
    };
    let status = match outcome.as_ref().map_err(|refusal| refusal.kind) {
        Ok(_) => 200,
        Err(RefusalKind::Bad) => 400,
        Err(RefusalKind::NoRoute) => 404,
        Err(RefusalKind::TooLarge) => 413,
    };
    let (media_type, body) = match outcome.unwrap_or_else(|refusal| Payload::Json(to_json(&refusal))) {
        Payload::Json(text) => ("application/json", text.into_bytes()),
        Payload::File(media_type, file) => (media_type, file),
    };
    host::reply(media_type.as_ptr(), media_type.len(), body.as_ptr(), body.len());
    status
}

fn budget(max_seconds: f64, max_nodes: f64, cancel: Cancel) -> Budget {
    let budget = if max_nodes > 0.0 { Budget::nodes(max_nodes as u64) } else { Budget::default() };
    let budget = budget.with_cancel(cancel);
    match Duration::try_from_secs_f64(max_seconds) {
        Ok(time) if !time.is_zero() => {
            budget.with_time_by(time, || Duration::from_secs_f64(host::milliseconds() / 1000.0))
        }
        _ => budget,
    }
}
