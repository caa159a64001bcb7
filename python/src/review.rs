//! Reviewing files that Python has read.

use std::path::PathBuf;

use pyo3::prelude::*;
use stepladder_api::reply::games::reviewed;
use stepladder_ladder::review::Reviewer;
use stepladder_report::review::{FileReviewer, ReviewReport, passed_over, review_names};

use crate::files::named_encoding;
use crate::scan::{FileContent, reports};
use crate::work::{self, Limits};
use crate::{OrRaise, refused};

#[derive(FromPyObject)]
pub(crate) struct Brief {
    player: Option<String>,
    all: bool,
    is_quiet: bool,
    limits: Limits,
    encoding: Option<String>,
}

/// The report on some files, as JSON. Each is a name with its bytes, or with why it could not be read.
#[pyfunction]
pub(crate) fn review(
    py: Python<'_>,
    files: Vec<(String, FileContent)>,
    brief: Brief,
    threads: usize,
) -> PyResult<String> {
    let (budget, cancel) = brief.limits.budget()?;
    let reviewer = FileReviewer::new(Reviewer::default().with_all(brief.all).with_budget(budget));
    let reviewer = reviewer.with_player(brief.player).with_quiet_unknowns(brief.is_quiet).with_sgf(true);
    let encoding = named_encoding(brief.encoding.as_deref())?;
    work::interruptible(py, &cancel, || {
        let mut report = ReviewReport::default();
        for next in reports(&files, encoding, threads, &cancel, |game| reviewer.review(game).0)? {
            report.append(next);
        }
        serde_json::to_string(&report).or_raise()
    })
}

/// The reports of [`review`] as one reply.
#[pyfunction]
pub(crate) fn merge_reviews(replies: Vec<String>) -> PyResult<String> {
    let mut report = ReviewReport::default();
    for reply in replies {
        report.append(serde_json::from_str(&reply).or_raise()?);
    }
    Ok(reviewed(&report).map_err(refused)?.to_string())
}

/// Which of the files at `paths` are earlier reviews of others among them, and a report that says so.
#[pyfunction]
pub(crate) fn earlier_reviews(paths: Vec<PathBuf>, named: Vec<PathBuf>) -> PyResult<(Vec<bool>, String)> {
    let is_earlier: Vec<bool> = review_names(&paths, &named).iter().map(Option::is_none).collect();
    let earlier = paths.iter().zip(&is_earlier).filter_map(|(path, &is_earlier)| is_earlier.then_some(path));
    let mut report = ReviewReport::default();
    report.notices.extend(passed_over(earlier));
    Ok((is_earlier, serde_json::to_string(&report).or_raise()?))
}

/// The nodes that a review allows by default.
#[pyfunction]
pub(crate) fn review_nodes() -> u64 {
    Reviewer::DEFAULT_NODES
}
