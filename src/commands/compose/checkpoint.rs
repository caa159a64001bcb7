//! The file that a search is saved to as it goes. It is only ever replaced whole.

use std::fs;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use stepladder_io::puzzle::Checkpoint;
use stepladder_ladder::compose::{Progress, Puzzle, Search};

use crate::output::{Consent, OutputFile};
use crate::status::note;

const MAX_MEBIBYTES: u64 = 256;
const LEAST_INTERVAL: Duration = Duration::from_millis(250);
/// The wait after a save, as a multiple of the time that it took.
const REST: u32 = 50;

pub(super) struct CheckpointFile {
    file: OutputFile,
    saved: Progress,
    due: Instant,
    has_warned: bool,
}

impl CheckpointFile {
    /// The search for `puzzle` as the file has it, or else a new one, with which the file is begun. A file that can't be
    /// used is left alone. The checkpoint of an outline may put `puzzle` back as it was first traced.
    pub(super) fn open(
        path: &Path,
        input: &Path,
        puzzle: &mut Puzzle,
        new_search: impl Fn(&Puzzle) -> Search,
    ) -> Result<(Self, Search)> {
        // A checkpoint has a stricter rule than other files: it replaces nothing but its own search.
        let file = OutputFile::new(path, [input], Consent::Forced)?.unsigned();
        let search = match read(path).with_context(|| path.display().to_string())? {
            Some(bytes) => {
                let resumed = Checkpoint::parse(&bytes).and_then(|stored| {
                    if let Some(begun) = stored.as_it_was_traced(puzzle)? {
                        *puzzle = begun;
                    }
                    stored.resume(new_search(puzzle))
                });
                let search = resumed.map_err(|error| {
                    anyhow!("{}: {error}; to start afresh, name another file", path.display())
                })?;
                note(&format!("going on from {}", path.display()));
                if search.composition().unknown_count > 0 {
                    note("its unknown candidates are not read again; for a larger budget, name another file");
                }
                search
            }
            None => {
                let search = new_search(puzzle);
                file.write(&Checkpoint::of(&search).to_bytes())?;
                search
            }
        };
        Ok((Self { file, saved: search.progress(), due: Instant::now(), has_warned: false }, search))
    }

    /// A failure does not stop the search, since the next save may succeed.
    pub(super) fn save_if_due(&mut self, search: &Search) {
        if Instant::now() >= self.due
            && let Err(error) = self.save(search)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            note(&format!("{error:#}; the search goes on"));
        }
    }

    pub(super) fn save(&mut self, search: &Search) -> Result<()> {
        let (progress, began) = (search.progress(), Instant::now());
        if progress == self.saved {
            return Ok(());
        }
        let written = self.file.write(&Checkpoint::of(search).to_bytes());
        self.due = Instant::now() + LEAST_INTERVAL.max(began.elapsed() * REST);
        written.map(|()| self.saved = progress)
    }
}

/// What the file holds, unless it is missing or empty, as `mktemp` leaves one.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let found = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        found => found?,
    };
    ensure!(found.is_file(), "a checkpoint must be an ordinary file");
    ensure!(found.len() <= MAX_MEBIBYTES << 20, "the file is larger than the limit of {MAX_MEBIBYTES} MiB");
    Ok(Some(fs::read(path)?).filter(|bytes| !bytes.is_empty()))
}
