//! Stepladder's requests and replies, apart from whatever carries them.
//!
//! - [`ask`] has one typed function for each question, and [`target`] chooses the ladder that one is about.
//! - [`call`] answers a route: bytes in, bytes out. A server, a WebAssembly worker or a C function needs no more.
//! - [`reply`] has the replies that `batch`, the command's JSON and Python share.
//! - [`batch`] and [`gtp`] speak those two protocols.
//!
//! Nothing here opens a file or reads a clock, and only the feature `threads` starts a thread.
//!
//! ```
//! use stepladder_api::{Context, Payload, call};
//!
//! let request = br#"{"question": {"rows": [".X...", "XO...", "X...."]}}"#;
//! let Ok(Payload::Json(reply)) = call("ladder", request, &Context::default(), &mut |_| {}) else { panic!() };
//! assert!(reply.contains(r#""verdict":"captured""#));
//! ```

pub mod ask;
pub mod batch;
mod context;
mod file;
#[cfg(feature = "threads")]
pub mod game_files;
pub mod gtp;
#[cfg(feature = "threads")]
pub mod in_order;
mod page;
pub mod reply;
mod routes;
mod settings;
pub mod target;

pub use context::{Context, Refusal, RefusalKind};
pub use routes::{PAGE_ROUTES, Payload, call, call_first_screen};
pub use settings::{BadSetting, choice, puzzle_question, scanner, setting, worksheet_question};
