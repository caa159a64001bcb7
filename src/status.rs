//! How a command ends, and what it says on standard error.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use stepladder_io::{ReadError, Remedy, TextError, printable};

use crate::interrupt;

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

/// The one account of the codes. The help and the manual page both show it.
pub(crate) const EXIT_CODES: &str = "\
Exit codes:
  0    Answered exactly, whoever wins
  1    No: there is no chain to read (solve, breakers), no answer exists
       (compose), the attempt does not meet the goal (check), or an answer
       tree has a fault (proofread)
  2    Bad input, a game skipped, or output that can't be written
  3    The budget ran out, so some of the answer is unknown
  130  Ended by Ctrl-C";

/// Reports a failure, if there was one. A reader that closed the pipe has all that it wants.
pub(crate) fn conclude(outcome: anyhow::Result<Status>) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        Err(error) if error.chain().any(|cause| io_kind(cause) == Some(ErrorKind::BrokenPipe)) => {
            Status::Answered
        }
        Err(error) => {
            // An error with no context comes from a stream, and only an output can be full.
            let is_full = error.chain().next().and_then(io_kind) == Some(ErrorKind::StorageFull);
            let is_named = error.downcast_ref::<io::Error>().is_some_and(|error| error.get_ref().is_some());
            let lead = if is_full && !is_named { "can't write the output: " } else { "" };
            let remedy = error.chain().find_map(remedy).unwrap_or_default();
            say(&format!("{lead}{error:#}{remedy}"));
            Status::Error
        }
    };
    if status == Status::Interrupted {
        interrupt::end();
    }
    ExitCode::from(status as u8)
}

/// The end of a library's message, which names the flag that would help.
fn remedy(cause: &(dyn Error + 'static)) -> Option<String> {
    let remedy = cause.downcast_ref().and_then(ReadError::remedy);
    let remedy = remedy.or_else(|| cause.downcast_ref().and_then(TextError::remedy))?;
    let flag = match remedy {
        Remedy::NameEncoding => "--encoding",
        Remedy::NameUtf16 => "--encoding utf-16le",
        Remedy::WriteJson => "--json",
        _ => return None,
    };
    Some(format!("{} with {flag}", remedy.advice()))
}

fn io_kind(cause: &(dyn Error + 'static)) -> Option<ErrorKind> {
    let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
    kind.or_else(|| cause.downcast_ref::<serde_json::Error>()?.io_error_kind())
}

/// Writes a line on standard error, without the number that Rust puts after the system's own words.
pub(crate) fn say(text: &str) {
    let number =
        text.rsplit_once(" (os error ").and_then(|(head, rest)| Some((head, rest.split_once(')')?.1)));
    let text = number.map_or(text.to_owned(), |(head, tail)| format!("{head}{tail}"));
    // A line that can't be written is no reason to withhold the answer.
    let _ = writeln!(io::stderr(), "stepladder: {}", printable(&text));
}

/// Says something that is worth knowing, and is no error.
pub(crate) fn note(text: &str) {
    say(&format!("note: {text}"));
}

/// Says that each flag that was given has no effect, and why. It is no error, so that one command line can be used
/// again with another format or mode.
pub(crate) fn note_unused(flags: &[(&str, bool)], why: &str) {
    for (flag, _) in flags.iter().filter(|(_, is_given)| *is_given) {
        note(&format!("{flag} has no effect here: {why}"));
    }
}
