//! The one walk over files and their games, which shares the games among threads and keeps their order.

use std::io::{self, Read};
use std::iter;
use std::num::NonZeroUsize;

use stepladder_io::Share;
use stepladder_report::findings::Notice;
use stepladder_report::games::{GameInFile, games_in};

use crate::in_order;

type Pending<'a> = Box<dyn Iterator<Item = Result<GameInFile, Notice>> + Send + 'a>;

/// A file whose games have yet to be read.
pub struct GameFile<'a> {
    games: Pending<'a>,
    is_one_job: bool,
}

impl<'a> GameFile<'a> {
    /// The file that `open` gives. It is not called until the file's turn comes, so few files are open at once.
    pub fn new<R: Read + Send + 'a>(name: String, open: impl FnOnce() -> io::Result<R> + Send + 'a) -> Self {
        Self::of(iter::once_with(|| games_in(name, open().map_err(Into::into))).flatten())
    }

    /// Some games of a collection, which another process cut off as `text`.
    pub fn share(name: &'a str, share: Share, text: &'a [u8]) -> Self {
        Self::of(
            share.games(text).map(|(game, number)| Ok(GameInFile { game, file: name.to_owned(), number })),
        )
    }

    /// A file that could not be found or read.
    pub fn skipped(notice: Notice) -> Self {
        Self::of(iter::once(notice).map(Err))
    }

    /// Whether one thread takes the whole file. Games are otherwise parsed one at a time and then shared out, so this
    /// is quicker for many small files.
    #[must_use]
    pub fn with_one_job(self, is_one_job: bool) -> Self {
        Self { is_one_job, ..self }
    }

    fn of(games: impl Iterator<Item = Result<GameInFile, Notice>> + Send + 'a) -> Self {
        Self { games: Box::new(games), is_one_job: false }
    }

    fn jobs(self) -> Box<dyn Iterator<Item = Pending<'a>> + Send + 'a> {
        if self.is_one_job {
            Box::new(iter::once(self.games))
        } else {
            Box::new(self.games.map(|game| -> Pending<'a> { Box::new(iter::once(game)) }))
        }
    }
}

/// Gives `consume` what `work` makes of each game, in order, with a notice in place of a file that can't be read. Each
/// comes with the index of its file. Work ends when `consume` returns, and the error is that no thread could start.
pub fn each_game<'a, Done: Send, T>(
    files: impl Iterator<Item = GameFile<'a>> + Send,
    threads: NonZeroUsize,
    work: impl Fn(GameInFile) -> Done + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = (usize, Result<Done, Notice>)>) -> T,
) -> io::Result<T> {
    let jobs = files.enumerate().flat_map(|(index, file)| file.jobs().map(move |games| (index, games)));
    let run =
        |(index, games): (usize, Pending)| games.map(|game| (index, game.map(&work))).collect::<Vec<_>>();
    in_order::map(jobs, threads, run, |done| consume(&mut done.flatten())).map_err(io::Error::other)
}
