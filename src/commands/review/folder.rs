//! The reviewed games as a folder of files, one for each file that was read.

use std::mem;

use anyhow::Result;
use stepladder_report::review::ReviewReport;

use super::inputs::Input;
use crate::output::{Draft, OutputFolder};

pub(super) struct ReviewFolder {
    folder: OutputFolder,
    current: Unfinished,
    /// How many files there are so far.
    pub(super) files: usize,
}

/// The file whose games are still coming.
#[derive(Default)]
struct Unfinished {
    name: String,
    sgf: String,
    /// A file is written only if some game of it was reviewed.
    is_reviewed: bool,
}

impl ReviewFolder {
    pub(super) fn new(folder: OutputFolder) -> Self {
        Self { folder, current: Unfinished::default(), files: 0 }
    }

    /// Whether a file that may not be replaced has the name of the review of `input`.
    pub(super) fn keeps_review_of(&self, input: &Input) -> bool {
        self.folder.keeps(&input.review_name)
    }

    /// Takes the next games of `input`.
    pub(super) fn add(&mut self, input: &Input, report: &ReviewReport) -> Result<()> {
        if input.review_name != self.current.name {
            self.finish_file()?;
            self.current.name.clone_from(&input.review_name);
        }
        for game in &report.games {
            self.current.sgf.extend(game.sgf.as_deref());
            self.current.is_reviewed |= game.is_reviewed && game.sgf.is_some();
        }
        Ok(())
    }

    pub(super) fn finish_file(&mut self) -> Result<()> {
        let file = mem::take(&mut self.current);
        if file.is_reviewed {
            self.folder.add(&file.name, file.sgf.as_bytes())?;
            self.files += 1;
        }
        Ok(())
    }

    pub(super) fn into_drafts(self) -> Vec<Draft> {
        self.folder.into_drafts()
    }
}
