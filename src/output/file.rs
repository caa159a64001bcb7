//! A file is written whole or not at all, and files that belong together are put in place together.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::checksum;
use super::guard::{Consent, Deadline, SameBytes, WhyKept};
use crate::interrupt::{self, Temporary};

/// Where each output of this run goes, so that none is written over another.
static CLAIMED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A file that has been checked for writing. Errors name it.
pub(crate) struct OutputFile {
    /// As the user gave it.
    pub(super) name: PathBuf,
    /// With any link followed, so that the link stays one.
    path: PathBuf,
    /// A device or a pipe, which is written to and not replaced.
    pub(super) is_stream: bool,
    consent: Consent,
    deadline: Option<Deadline>,
    is_signed: bool,
}

/// The whole new contents of a file, waiting beside it to be [put in place](put_in_place).
pub(crate) struct Draft {
    temporary: Temporary,
    name: PathBuf,
    path: PathBuf,
    consent: Consent,
}

impl OutputFile {
    /// Checks that `name` can be written, and is neither another output nor one of `inputs`, by any name. Nothing
    /// is left on the disk.
    pub(crate) fn new(
        name: &Path,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
        consent: Consent,
    ) -> Result<Self> {
        let existing = fs::metadata(name).ok();
        let is_stream = existing.as_ref().is_some_and(|found| !found.is_file())
            || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| name.starts_with(stream));
        naming(name, || {
            let names_folder = name.to_string_lossy().ends_with(path::is_separator);
            ensure!(!name.is_dir() && !names_folder, "this is a folder, not a file");
            if let Some(found) = existing.filter(fs::Metadata::is_file) {
                let handle = Handle::from_path(name).ok();
                let is_input =
                    handle.is_some() && inputs.into_iter().any(|input| handle_of(input.as_ref()) == handle);
                ensure!(!is_input, "this is the input, which is never written over; choose another name");
                ensure!(!found.permissions().readonly(), "the file is read-only");
            }
            let mut file = Self {
                name: name.to_owned(),
                path: name.to_owned(),
                is_stream,
                consent,
                deadline: None,
                is_signed: true,
            };
            if !is_stream {
                file.path = place_of(name)?;
                let is_new = CLAIMED.lock().unwrap_or_else(PoisonError::into_inner).insert(file.path.clone());
                ensure!(is_new, "two outputs name the same file; choose another name for one");
                Temporary::beside(&file.path)?;
                if consent.refusal(&file.path) == Some(WhyKept::NotOurs) {
                    file.deadline = Some(Deadline::start(format!("{}: {}", failure(name), WhyKept::NotOurs)));
                }
            }
            Ok(file)
        })
    }

    /// Gives the file no checksum, so that no later command replaces it without `--force`.
    pub(crate) fn unsigned(self) -> Self {
        Self { is_signed: false, ..self }
    }

    /// Replaces the file with `bytes`. It may be called again, as for a checkpoint.
    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        put_in_place(self.draft(bytes)?)
    }

    pub(crate) fn draft(&self, bytes: &[u8]) -> Result<Option<Draft>> {
        Ok(self.draft_with(|out| Ok(out.write_all(bytes)?))?.1)
    }

    /// Takes all that `fill` writes. There is no draft of a stream, nor of a kept file that holds just that already.
    pub(crate) fn draft_with<T>(
        &self,
        fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>,
    ) -> Result<(T, Option<Draft>)> {
        let name = self.name.as_path();
        let buffered = |file: &mut (dyn Write + Send)| -> Result<T> {
            let mut out = BufWriter::new(NamingWriter { file, name });
            let value = fill(&mut out)?;
            out.flush()?;
            Ok(value)
        };
        if self.is_stream {
            let mut stream = naming(name, || Ok(File::options().append(true).open(name)?))?;
            return Ok((buffered(&mut stream)?, None));
        }
        if let Some(refusal) = self.consent.refusal(&self.path) {
            let mut kept = naming(name, || Ok(SameBytes::new(&self.path, refusal)?))?;
            let value = buffered(&mut kept)?;
            naming(name, || Ok(kept.finish()?))?;
            self.deadline.iter().for_each(Deadline::lift);
            return Ok((value, None));
        }
        let (mut file, temporary) = naming(name, || Ok(Temporary::beside(&self.path)?))?;
        let value = buffered(&mut file)?;
        naming(name, || {
            if self.is_signed {
                checksum::sign(temporary.path());
            }
            if let Ok(old) = fs::metadata(&self.path) {
                file.set_permissions(old.permissions())?;
            }
            // Some file systems report a full disk only now.
            Ok(file.sync_all()?)
        })?;
        let (name, path) = (self.name.clone(), self.path.clone());
        Ok((value, Some(Draft { temporary, name, path, consent: self.consent })))
    }
}

/// Gives each draft the name of its file. They are all on the disk already, so little can fail between two of them.
pub(crate) fn put_in_place(drafts: impl IntoIterator<Item = Draft>) -> Result<()> {
    let mut drafts: Vec<Draft> = drafts.into_iter().collect();
    for draft in &drafts {
        // Someone may have saved the file while the work went on.
        naming(&draft.name, || Ok(draft.consent.refusal(&draft.path).map_or(Ok(()), Err)?))?;
    }
    // A new name may need room in its folder, so new files go first, while every old one still stands.
    drafts.sort_by_cached_key(|draft| draft.path.exists());
    let rename = |draft: &Draft| naming(&draft.name, || Ok(fs::rename(draft.temporary.path(), &draft.path)?));
    interrupt::held_off(|| drafts.iter().try_for_each(rename))
}

fn naming<T>(name: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().with_context(|| failure(name))
}

fn failure(name: &Path) -> String {
    format!("can't write {}", name.display())
}

/// Where the file is or will be, with links followed.
fn place_of(name: &Path) -> Result<PathBuf> {
    match name.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        found => return Ok(found?),
    }
    let folder = name.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    match name.read_link() {
        Ok(target) => place_of(&folder.join(target)),
        Err(_) => Ok(folder.canonicalize()?.join(name.file_name().context("this is no name of a file")?)),
    }
}

/// A file whose errors name it, since whoever fills it may be filling another too.
struct NamingWriter<'a> {
    file: &'a mut (dyn Write + Send),
    name: &'a Path,
}

impl Write for NamingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", failure(self.name)));
        self.file.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// The identity of an input. Only a plain file is opened, since opening a pipe could wait for ever.
fn handle_of(input: &Path) -> Option<Handle> {
    if input == Path::new("-") {
        Handle::stdin().ok()
    } else {
        input.is_file().then(|| Handle::from_path(input).ok())?
    }
}
