//! The files to review.

use std::path::{Path, PathBuf};

use stepladder_report::findings::Notice;
use stepladder_report::review::{passed_over, review_names};

use crate::commands::scan::files::{self, FoundFile};
use crate::status::say;

pub(crate) struct Input {
    pub(crate) found: Result<FoundFile, Notice>,
    /// What its review is called in a folder of them.
    pub(super) review_name: String,
}

/// The files at `paths`, less the earlier reviews of those files, which are pointed out.
pub(crate) fn find(paths: &[PathBuf]) -> Vec<Input> {
    let found: Vec<_> = files::find(paths).collect();
    let files: Vec<&Path> =
        found.iter().map(|found| found.as_ref().map_or(Path::new(""), |it| &it.path)).collect();
    let names = review_names(&files, paths);
    let earlier = files.iter().zip(&names).filter_map(|(file, name)| name.is_none().then_some(file));
    if let Some(notice) = passed_over(earlier) {
        say(&notice.to_string());
    }
    found
        .into_iter()
        .zip(names)
        .filter_map(|(found, name)| Some(Input { found, review_name: name? }))
        .collect()
}
