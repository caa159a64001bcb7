//! From the paths on the command line to files of games, in a fixed order.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use stepladder_api::game_files::GameFile;
use stepladder_io::{Encoding, transcoded};
use stepladder_report::findings::Notice;
use walkdir::{DirEntry, WalkDir};

use crate::input;

/// What is taken from a folder, in either case.
const EXTENSIONS: [&str; 6] = ["sgf", "sgfs", "gib", "ngf", "ugf", "ugi"];
pub(crate) const NONE_FOUND: &str =
    "found no games: a folder is searched for files that end in .sgf, .sgfs, .gib, .ngf, .ugf or .ugi";
/// A larger file is likely a collection, whose games are shared among the threads.
const WHOLE_FILE_BYTES: u64 = 64 << 10;

/// A file to scan or review.
#[derive(Clone)]
pub(crate) struct FoundFile {
    pub(crate) path: PathBuf,
    /// `None` for a pipe or the like.
    pub(crate) bytes: Option<u64>,
}

/// The paths in the order given, and within a folder by name. An error is the notice of what was skipped.
pub(crate) fn find(paths: &[PathBuf]) -> impl Iterator<Item = Result<FoundFile, Notice>> + Send {
    paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = _> + Send> {
        let is_input = path == Path::new("-");
        if !is_input && path.is_dir() {
            return Box::new(walk(path));
        }
        let bytes =
            path.metadata().ok().filter(|facts| facts.is_file() && !is_input).map(|facts| facts.len());
        Box::new(iter::once(Ok(FoundFile { path: path.clone(), bytes })))
    })
}

fn walk(folder: &Path) -> impl Iterator<Item = Result<FoundFile, Notice>> + Send {
    let is_hidden =
        |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(move |entry| !is_hidden(entry)).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_record(entry.path()) => Some(Ok(FoundFile {
            bytes: entry.metadata().ok().map(|facts| facts.len()),
            path: entry.into_path(),
        })),
        Ok(_) => None,
        // A link to a folder that holds it leads to nothing new.
        Err(error) => {
            Some(Err(Notice::skipped(&input::name(error.path().unwrap_or(folder)), error.io_error()?)))
        }
    })
}

fn is_record(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// The games of a file that was `found`, which advance `progress` as they are read.
pub(crate) fn games<'a>(
    found: Result<FoundFile, Notice>,
    encoding: Option<Encoding>,
    progress: &'a ProgressBar,
) -> GameFile<'a> {
    found.map_or_else(GameFile::skipped, |FoundFile { path, bytes }| {
        GameFile::new(input::name(&path), move || open(&path, encoding, progress))
            .with_one_job(bytes.is_some_and(|bytes| bytes <= WHOLE_FILE_BYTES))
    })
}

/// Unlike that of [`input::open`], this reader can pass between threads.
fn open(
    path: &Path,
    encoding: Option<Encoding>,
    progress: &ProgressBar,
) -> io::Result<impl Read + Send + use<>> {
    let reader: Box<dyn Read + Send> = if path == Path::new("-") {
        input::note_if_typed();
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    Ok(transcoded(progress.wrap_read(reader), encoding))
}

/// Counts bytes, since the number of games is not known until they are read. It shows only on a terminal.
pub(crate) fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        return bar;
    }
    let total: Option<u64> = find(paths).flatten().map(|found| found.bytes).sum();
    total.into_iter().for_each(|total| bar.set_length(total));
    let template =
        if total.is_some() { "{wide_bar} {percent:>3}%  {eta} left  {msg}" } else { "{bytes} read  {msg}" };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are well formed"))
}
