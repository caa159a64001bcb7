//! Scanning files that Python has read.

use std::num::NonZeroUsize;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde_json::Value;
use stepladder_api::game_files::{GameFile, each_game};
use stepladder_io::{Encoding, Share, transcoded};
use stepladder_ladder::{Budget, Cancel, FindingKind, Scanner};
use stepladder_report::findings::{FileScanner, Notice, Report};
use stepladder_report::games::GameInFile;

use crate::files::named_encoding;
use crate::work::{self, Limits};
use crate::{OrRaise, input_error};

#[derive(FromPyObject)]
pub(crate) struct Filter {
    kinds: Option<Vec<String>>,
    min_steps: Option<u32>,
    min_length: Option<u32>,
    min_distance: Option<u32>,
    unheeded: bool,
    winner: Option<String>,
    problems: bool,
    limits: Limits,
    encoding: Option<String>,
}

impl Filter {
    fn scanner(&self, budget: Budget) -> PyResult<FileScanner> {
        let kinds = match &self.kinds {
            Some(names) => names.iter().map(|name| kind(name)).collect::<PyResult<_>>()?,
            None => FindingKind::ALL.to_vec(),
        };
        let scanner = Scanner::default()
            .with_kinds(kinds)
            .with_min_steps(self.min_steps.unwrap_or(Scanner::DEFAULT_MIN_STEPS))
            .with_min_length(self.min_length.unwrap_or(Scanner::DEFAULT_MIN_LENGTH))
            .with_min_distance(self.min_distance.unwrap_or(Scanner::DEFAULT_MIN_DISTANCE))
            .with_unheeded(self.unheeded);
        let winner = self.winner.as_deref().map(str::parse).transpose().or_raise()?;
        Ok(FileScanner::new(scanner.with_budget(budget)).with_problems(self.problems).with_winner(winner))
    }
}

fn kind(name: &str) -> PyResult<FindingKind> {
    FindingKind::from_name(name).ok_or_else(|| {
        let known: Vec<_> = FindingKind::ALL.iter().map(|kind| kind.name()).collect();
        input_error(format!("{name:?} is not a kind of finding; use {}", known.join(", ")))
    })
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

/// `reply`, in which each of its `notices` has its words as `text`.
pub(crate) fn with_texts(mut reply: Value, notices: &[Notice]) -> Value {
    for (index, notice) in notices.iter().enumerate() {
        reply["notices"][index]["text"] = notice.to_string().into();
    }
    reply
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
    let scanner = filter.scanner(budget)?;
    let encoding = named_encoding(filter.encoding.as_deref())?;
    work::interruptible(py, &cancel, || {
        let scan = |GameInFile { game, file, number }| scanner.scan_game(game, &file, number);
        let mut report = Report::default();
        reports(&files, encoding, threads, &cancel, scan)?.into_iter().for_each(|next| report.append(next));
        Ok(with_texts(serde_json::to_value(&report).or_raise()?, &report.notices).to_string())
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
