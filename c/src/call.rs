//! The one call for everything that a reader does not do.

use std::ffi::{CStr, CString, c_char, c_void};
use std::time::Duration;
use std::{ptr, slice};

use stepladder_api::reply::to_json;
use stepladder_api::{Context, Payload, Refusal};
use stepladder_ladder::Cancel;

use crate::status::*;
use crate::values;

/// Limits for stepladder_call. All zero means the defaults.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct stepladder_options {
    /// The most nodes for each reading, or 0 for 100 million.
    pub max_nodes: u64,
    /// The most seconds for each reading, or 0 for no limit.
    pub max_seconds: f64,
    /// The threads for composing, or 0 for one.
    pub threads: usize,
    /// If not null, it is given `user` and a line of JSON after each part of a composer's search, on the calling thread.
    /// It returns false to stop the search, whose reply then says what was proven. It must not throw or longjmp.
    pub progress: Option<unsafe extern "C" fn(user: *mut c_void, json: *const c_char) -> bool>,
    /// For `progress`.
    pub user: *mut c_void,
}

/// What stepladder_call answers.
#[repr(C)]
#[derive(Debug)]
pub struct stepladder_reply {
    /// One line of JSON, or the file that the route "export" makes. A zero byte follows it.
    pub text: *const c_char,
    /// Its bytes, less that zero.
    pub length: usize,
}

const NO_REPLY: stepladder_reply = stepladder_reply { text: ptr::null(), length: 0 };

impl stepladder_reply {
    fn of(mut bytes: Vec<u8>) -> Self {
        let length = bytes.len();
        bytes.push(0);
        Self { text: Box::into_raw(bytes.into_boxed_slice()).cast(), length }
    }
}

impl stepladder_options {
    fn context(&self, cancel: Cancel) -> Checked<Context> {
        let time = Duration::try_from_secs_f64(self.max_seconds).map_err(|_| STEPLADDER_ERROR_VALUE)?;
        let budget = values::budget(self.max_nodes);
        let budget = if self.max_seconds == 0.0 { budget } else { budget.with_time(time) };
        Ok(Context { budget: budget.with_cancel(cancel), threads: self.threads.max(1), ..Context::default() })
    }
}

/// Answers a request of `length` bytes, on any thread. For the route "batch" it is a line of `stepladder batch`; the
/// manual lists the other routes. `options` may be null. After STEPLADDER_ERROR_REFUSED the reply is a JSON object whose
/// "error" says why, and after any other error it is empty. In every case, pass it to stepladder_reply_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_call(
    route: *const c_char,
    request: *const c_char,
    length: usize,
    options: *const stepladder_options,
    reply: *mut stepladder_reply,
) -> stepladder_status {
    guard(|| {
        let reply = needed(reply)?;
        // SAFETY: the caller's promise.
        let (route, request, options) = unsafe {
            reply.write(NO_REPLY);
            if length > isize::MAX as usize {
                return Err(STEPLADDER_ERROR_SIZE);
            }
            let request = slice::from_raw_parts(needed(request)?.as_ptr().cast::<u8>(), length);
            (CStr::from_ptr(needed(route)?.as_ptr()), request, options.as_ref().copied().unwrap_or_default())
        };
        let cancel = Cancel::new();
        let mut progress = |json: &str| {
            let json = CString::new(json).expect("JSON escapes a zero byte");
            // SAFETY: the caller's promise.
            if options.progress.is_some_and(|listener| !unsafe { listener(options.user, json.as_ptr()) }) {
                cancel.cancel();
            }
        };
        let context = options.context(cancel.clone())?;
        let (bytes, is_refused) =
            bytes_of(stepladder_api::call(&route.to_string_lossy(), request, &context, &mut progress));
        // SAFETY: the caller's promise.
        unsafe { reply.write(stepladder_reply::of(bytes)) };
        if is_refused { Err(STEPLADDER_ERROR_REFUSED) } else { Ok(()) }
    })
}

/// A reply, and whether it is a refusal. `batch` words its own, so as to keep the request's `id`.
fn bytes_of(answer: Result<Payload, Refusal>) -> (Vec<u8>, bool) {
    match answer {
        Ok(Payload::File(_, bytes)) => (bytes, false),
        Ok(Payload::Json(json)) => {
            let is_refused = json.contains(r#""error":"#)
                && serde_json::from_str(&json)
                    .is_ok_and(|reply: serde_json::Value| reply["error"].is_string());
            (json.into_bytes(), is_refused)
        }
        Err(refusal) => (to_json(&refusal).into_bytes(), true),
    }
}

/// Frees the text of a reply, and leaves it empty. It may be null, or empty already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_reply_free(reply: *mut stepladder_reply) {
    // SAFETY: the caller's promise.
    let Some(reply) = (unsafe { reply.as_mut() }) else { return };
    let stepladder_reply { text, length } = std::mem::replace(reply, NO_REPLY);
    if !text.is_null() {
        // SAFETY: `stepladder_reply::of` made it, from a box of this length.
        drop(unsafe {
            Box::from_raw(ptr::slice_from_raw_parts_mut(text.cast_mut().cast::<u8>(), length + 1))
        });
    }
}
