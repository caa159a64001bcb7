//! The one rule for replacing a file.
//!
//! A file that is not empty is replaced only with `--force`, or if the user named it and its checksum shows that it
//! is our own untouched output. Any other is kept, and then the command succeeds only if it writes the same bytes.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::checksum;
use crate::interrupt;

/// Only the work can show that it writes the bytes that a file holds. That is rare unless the file is ours, so for
/// any other the work gets this long, and nobody waits through a search for a refusal.
const GRACE: Duration = Duration::from_secs(1);

/// How far the user has agreed that a file be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consent {
    /// We chose its name.
    Unnamed,
    /// The user typed its name.
    Named,
    /// The user gave `--force`.
    Forced,
}

impl Consent {
    pub(crate) fn or_forced(self, force: bool) -> Self {
        if force { Self::Forced } else { self }
    }

    /// Why the file at `path` may not be replaced, if that is so.
    pub(crate) fn refusal(self, path: &Path) -> Option<WhyKept> {
        let has_content = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
        if !has_content || self == Self::Forced {
            None
        } else if !checksum::is_untouched(path) {
            Some(WhyKept::NotOurs)
        } else {
            (self == Self::Unnamed).then_some(WhyKept::NotNamed)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WhyKept {
    #[error(
        "the file exists, and is not known to be stepladder's own unchanged output; choose another name, or add \
         --force to replace it"
    )]
    NotOurs,
    #[error("the file holds an earlier result; write somewhere else, or add --force to replace it")]
    NotNamed,
}

/// Ends the program with an error after the [`GRACE`], unless it is lifted or dropped first.
pub(super) struct Deadline(Sender<()>);

impl Deadline {
    pub(super) fn start(error: String) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            if receiver.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout) {
                interrupt::fail(&error);
            }
        });
        Self(sender)
    }

    pub(super) fn lift(&self) {
        let _ = self.0.send(());
    }
}

/// Stands in for a file that is kept. It takes the bytes that the file holds, and refuses at the first that differs.
pub(super) struct SameBytes {
    unread: BufReader<File>,
    refusal: WhyKept,
}

impl SameBytes {
    pub(super) fn new(path: &Path, refusal: WhyKept) -> Result<Self, WhyKept> {
        Ok(Self { unread: BufReader::new(File::open(path).or(Err(refusal))?), refusal })
    }

    /// Checks that the file holds nothing more.
    pub(super) fn finish(mut self) -> Result<(), WhyKept> {
        if self.unread.fill_buf().is_ok_and(<[u8]>::is_empty) { Ok(()) } else { Err(self.refusal) }
    }
}

impl Write for SameBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let held = self.unread.fill_buf()?;
        let length = held.len().min(bytes.len());
        if held[..length] != bytes[..length] || length == 0 && !bytes.is_empty() {
            return Err(io::Error::other(self.refusal));
        }
        self.unread.consume(length);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
