//! A folder of files whose names we choose.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Consent, Draft, OutputFile};

/// Drafts have hidden names until they are put in place, so the folder may be among those that are being read.
pub(crate) struct OutputFolder {
    path: PathBuf,
    /// The inputs that are in the folder.
    inputs: Vec<PathBuf>,
    consent: Consent,
    drafts: Vec<Draft>,
}

impl OutputFolder {
    /// The folder is made when the first file is added.
    pub(crate) fn new(path: &Path, inputs: impl Iterator<Item = PathBuf>, force: bool) -> Result<Self> {
        ensure!(path.is_dir() || !path.exists(), "{}: this is a file, not a folder", path.display());
        let place = path.canonicalize().ok();
        let is_within =
            |input: &PathBuf| input.canonicalize().is_ok_and(|input| input.parent() == place.as_deref());
        let (inputs, consent) = (inputs.filter(is_within).collect(), Consent::Unnamed.or_forced(force));
        Ok(Self { path: path.to_owned(), inputs, consent, drafts: Vec::new() })
    }

    /// Whether the folder has a file called `name` that may not be replaced.
    pub(crate) fn keeps(&self, name: &str) -> bool {
        self.consent.refusal(&self.path.join(name)).is_some()
    }

    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        fs::create_dir_all(&self.path).with_context(|| format!("can't write {}", self.path.display()))?;
        self.drafts.extend(OutputFile::new(&self.path.join(name), &self.inputs, self.consent)?.draft(bytes)?);
        Ok(())
    }

    pub(crate) fn into_drafts(self) -> Vec<Draft> {
        self.drafts
    }
}
