//! Proofreading problems and choosing those of a worksheet, from files that Python has read.

use pyo3::prelude::*;
use stepladder_api::reply::games::{self, Proofread};
use stepladder_api::worksheet_question;
use stepladder_io::keys::Keys;
use stepladder_ladder::proofread::DEFAULT_NODES;
use stepladder_ladder::{Budget, Cancel};

use crate::files::named_encoding;
use crate::scan::{FileContent, reports};
use crate::work::{Limits, abandonable, interruptible};
use crate::{OrRaise, refused};

#[pyfunction]
pub(crate) fn proofread(
    py: Python<'_>,
    files: Vec<(String, FileContent)>,
    encoding: Option<&str>,
    limits: Limits,
    threads: usize,
) -> PyResult<String> {
    let ((budget, cancel), encoding) = (limits.budget()?, named_encoding(encoding)?);
    interruptible(py, &cancel, || {
        let all = reports(&files, encoding, threads, &cancel, |game| Proofread::of(game, &budget))?;
        Ok(Proofread::reply(all).map_err(refused)?.to_string())
    })
}

/// The nodes that a problem gets by default.
#[pyfunction]
pub(crate) fn proofread_nodes() -> u64 {
    DEFAULT_NODES
}

/// The `options` are JSON.
#[pyfunction]
pub(crate) fn worksheet(
    py: Python<'_>,
    files: Option<Vec<(String, FileContent)>>,
    options: &str,
    encoding: Option<&str>,
    threads: usize,
) -> PyResult<String> {
    let question = worksheet_question(&mut Keys::parse(options).or_raise()?).map_err(refused)?;
    let (encoding, cancel) = (named_encoding(encoding)?, Cancel::new());
    let budget = Budget::default().with_cancel(cancel.clone());
    let read = |files: Vec<_>| {
        interruptible(py, &cancel, || {
            reports(&files, encoding, threads, &cancel, |game| question.material(game, &budget))
        })
    };
    let material = files.map(read).transpose()?;
    abandonable(py, move || Ok(games::worksheet(&question, material).map_err(refused)?.to_string()))
}
