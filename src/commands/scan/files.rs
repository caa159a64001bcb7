//! From the paths on the command line to pieces of work, in a fixed order.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use stepladder_io::{Encoding, Game, Games, ReadError, transcoded};
use stepladder_report::findings::Notice;
use walkdir::{DirEntry, WalkDir};

use crate::input;

/// What is taken from a folder, in either case.
const EXTENSIONS: [&str; 6] = ["sgf", "sgfs", "gib", "ngf", "ugf", "ugi"];
pub(crate) const NONE_FOUND: &str =
    "found no games: a folder is searched for files that end in .sgf, .gib, .ngf, .ugf or .ugi";
/// A larger file is likely a collection, whose games are shared among the threads.
const WHOLE_FILE_BYTES: u64 = 64 << 10;

/// A file to scan.
#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    /// `None` for a pipe or the like.
    pub(crate) bytes: Option<u64>,
}

/// A piece of work for one thread.
pub(crate) enum Job {
    File(PathBuf),
    Game { file: String, number: usize, game: Box<Result<Game, ReadError>> },
    Skipped(Notice),
}

/// The paths in the order given, and within a folder by name. An error is the notice of what was skipped.
pub(crate) fn find(paths: &[PathBuf]) -> impl Iterator<Item = Result<Found, Notice>> + Send {
    paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = _> + Send> {
        let is_input = path == Path::new("-");
        if !is_input && path.is_dir() {
            return Box::new(walk(path));
        }
        let bytes =
            path.metadata().ok().filter(|facts| facts.is_file() && !is_input).map(|facts| facts.len());
        Box::new(iter::once(Ok(Found { path: path.clone(), bytes })))
    })
}

fn walk(folder: &Path) -> impl Iterator<Item = Result<Found, Notice>> + Send {
    let is_hidden =
        |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(move |entry| !is_hidden(entry)).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_record(entry.path()) => {
            Some(Ok(Found { bytes: entry.metadata().ok().map(|facts| facts.len()), path: entry.into_path() }))
        }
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

/// The jobs that `found` makes. A large file is read as they are taken.
pub(crate) fn jobs(
    found: Result<Found, Notice>,
    encoding: Option<Encoding>,
    progress: &ProgressBar,
) -> Box<dyn Iterator<Item = Job> + Send> {
    let only = |job| Box::new(iter::once(job));
    match found {
        Err(notice) => only(Job::Skipped(notice)),
        Ok(Found { path, bytes: Some(..=WHOLE_FILE_BYTES) }) => only(Job::File(path)),
        Ok(Found { path, .. }) => {
            let file = input::name(&path);
            match open(&path, encoding, progress).map_err(ReadError::from).and_then(Games::new) {
                Ok(games) => Box::new(games.zip(1..).map(move |(game, number)| Job::Game {
                    file: file.clone(),
                    number,
                    game: Box::new(game),
                })),
                Err(error) => only(Job::Skipped(Notice::skipped(&file, &error))),
            }
        }
    }
}

impl Job {
    /// Gives `take` each game, with the name of its file and its number there, unless the file can't be read.
    pub(crate) fn each_game(
        self,
        encoding: Option<Encoding>,
        progress: &ProgressBar,
        mut take: impl FnMut(Result<Game, ReadError>, &str, usize),
    ) -> Result<(), Notice> {
        match self {
            Self::File(path) => {
                let file = input::name(&path);
                let games =
                    open(&path, encoding, progress).map_err(|error| Notice::skipped(&file, &error))?;
                let games = Games::new(games).map_err(|error| Notice::skipped(&file, &error))?;
                games.zip(1..).for_each(|(game, number)| take(game, &file, number));
            }
            Self::Game { file, number, game } => take(*game, &file, number),
            Self::Skipped(notice) => return Err(notice),
        }
        Ok(())
    }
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
