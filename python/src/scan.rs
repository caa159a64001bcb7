//! Scanning files that Python has read.

use std::num::NonZeroUsize;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use stepladder_api::game_files::{GameFile, each_game};
use stepladder_api::reply::games::scanned;
use stepladder_api::scanner;
use stepladder_io::keys::Keys;
use stepladder_io::{Encoding, Share, transcoded};
use stepladder_ladder::Cancel;
use stepladder_report::findings::{Notice, Report};
use stepladder_report::games::GameInFile;

use crate::files::named_encoding;
use crate::work::{self, Limits};
use crate::{OrRaise, refused};

#[derive(FromPyObject)]
pub(crate) struct Filter {
    /// As JSON.
    options: String,
    limits: Limits,
    encoding: Option<String>,
}

/// What `work` makes of each game of `files`, in order, with a notice in place of a file that can't be read.
pub(crate) fn reports<T: From<Notice> + Send>(
    files: &[(String, FileContent)],
    encoding: Option<Encoding>,
    threads: usize,
    cancel: &Cancel,
    work: impl Fn(GameInFile) -> T + Sync,
) -> PyResult<Vec<T>> {
    let files = files.iter().map(|(name, content)| match content {
        FileContent::Bytes(bytes) => {
            GameFile::new(name.clone(), move || Ok(transcoded(&bytes[..], encoding)))
        }
        FileContent::Share { place, text } => GameFile::share(name, *place, text),
        FileContent::Failure(cause) => GameFile::skipped(Notice::skipped(name, cause)),
    });
    let threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN);
    Ok(each_game(files, threads, work, |done| {
        done.take_while(|_| !cancel.is_cancelled()).map(|(_, done)| done.unwrap_or_else(T::from)).collect()
    })?)
}

/// The report on some files, as JSON. Each is a name with its bytes, or with why it could not be read.
#[pyfunction]
pub(crate) fn scan(
    py: Python<'_>,
    files: Vec<(String, FileContent)>,
    filter: Filter,
    threads: usize,
) -> PyResult<String> {
    let (budget, cancel) = filter.limits.budget()?;
    let scanner = scanner(&mut Keys::parse(&filter.options).or_raise()?, budget).map_err(refused)?;
    let encoding = named_encoding(filter.encoding.as_deref())?;
    work::interruptible(py, &cancel, || {
        let scan = |GameInFile { game, file, number }| scanner.scan_game(game, &file, number);
        let mut report = Report::default();
        reports(&files, encoding, threads, &cancel, scan)?.into_iter().for_each(|next| report.append(next));
        Ok(scanned(&report).to_string())
    })
}

#[derive(FromPyObject)]
pub(crate) enum FileContent {
    Bytes(PyBackedBytes),
    Failure(String),
    Share {
        #[pyo3(from_py_with = place)]
        place: Share,
        text: PyBackedBytes,
    },
}

fn place(json: &Bound<'_, PyAny>) -> PyResult<Share> {
    serde_json::from_str(json.extract()?).or_raise()
}
