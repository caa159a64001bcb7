//! How a command ends: its exit code, and its message if it failed.

use std::io::{self, Write};
use std::process::ExitCode;

/// The exit codes, which mean the same in every command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The question was answered exactly.
    Answered = 0,
    /// What was asked for does not exist, or the attempt does not meet the goal.
    No = 1,
    /// The command line or an input was bad, or an output could not be written.
    Error = 2,
    /// A budget ran out, so some of the answer is unknown.
    Unknown = 3,
    /// Ctrl-C ended the work early.
    Interrupted = 130,
}

/// Reports a failure, if there was one. A reader that closed the pipe has all that it wants.
pub(crate) fn conclude(outcome: anyhow::Result<Status>) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Answered,
        Err(error) => {
            // There is nowhere left to report a failure of standard error itself.
            let _ = writeln!(io::stderr(), "stepladder: {}", printable(&format!("{error:#}")));
            Status::Error
        }
    };
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let kind = kind.or_else(|| cause.downcast_ref::<serde_json::Error>()?.io_error_kind());
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

/// `text` with no control characters, which could drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
