//! An engine for version 2 of the Go Text Protocol, which answers questions about ladders.
//!
//! It opens no files of its own: `loadsgf` works only through [`Engine::with_files`].
//!
//! ```
//! use stepladder_api::gtp::Engine;
//!
//! let script = "play w D4\nplay b C4\nplay b D3\nplay b E3\n7 ladder_attack D4\n";
//! let mut replies = Vec::new();
//! Engine::default().serve(script.as_bytes(), &mut replies)?;
//! assert!(replies.ends_with(b"=7 1 D5\n\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod analysis;
mod capture;
mod commands;
mod handicap;
mod meters;
mod reading;
mod recapture;
mod state;

use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use meters::Meters;
use state::GameState;
use stepladder_ladder::Budget;

/// The longest line that is carried out, without its ending. A longer one gets an error.
const MAX_LINE_BYTES: usize = 64 << 10;

/// The text of a success or of a failure. Neither holds an empty line, which would end the response.
type Reply = Result<String, String>;

type Opener = Box<dyn FnMut(&str) -> io::Result<Box<dyn Read>> + Send>;

/// One session: a board, 19x19 at first, and the moves that can be undone.
pub struct Engine {
    game: GameState,
    budget: Budget,
    open: Opener,
    meters: Meters,
    has_quit: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            game: GameState::empty(19).expect("19x19 is a size of GTP"),
            budget: Budget::default(),
            open: Box::new(|_| Err(io::Error::other("this engine has no access to files"))),
            meters: Meters::default(),
            has_quit: false,
        }
    }
}

impl Engine {
    /// The same engine, with `budget` for each reading.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The same engine, whose `loadsgf` asks `open` for the file of the given name.
    #[must_use]
    pub fn with_files(self, open: impl FnMut(&str) -> io::Result<Box<dyn Read>> + Send + 'static) -> Self {
        Self { open: Box::new(open), ..self }
    }

    /// The same engine, whose `cputime` is measured by `clock`. That gives the time since any fixed moment.
    #[must_use]
    pub fn with_clock(mut self, clock: impl Fn() -> Duration + Send + 'static) -> Self {
        self.meters.clock = Some(Box::new(clock));
        self
    }

    /// Answers each line of `input` as it comes, until `quit` or the end.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        while !self.has_quit {
            line.clear();
            // Room for CR and LF, and for one byte more to show that the line is too long.
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 3).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            if let Some(response) = self.respond(&line) {
                output.write_all(response.as_bytes())?;
                output.flush()?;
            }
        }
        Ok(())
    }

    /// The whole response to one line, with the empty line that ends it; `None` for a blank line or a comment.
    pub fn respond(&mut self, line: &[u8]) -> Option<String> {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let mut parts = line.splitn(2, |&byte| byte == b'#');
        let command = parts.next().unwrap_or_default();
        let is_too_long = command.len() > MAX_LINE_BYTES;
        let text = String::from_utf8_lossy(&command[..command.len().min(MAX_LINE_BYTES)]);
        let text = text.replace('\t', " ").replace(|c: char| c.is_control() || c == '\u{feff}', "");
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        let (id, words) = match &words[..] {
            [] if !is_too_long => return None,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            all => ("", all),
        };
        let start = self.meters.now();
        let reply = if is_too_long {
            Err(format!("the line is past the limit of {MAX_LINE_BYTES} bytes"))
        } else {
            commands::run(self, words)
        };
        self.meters.busy += self.meters.now().saturating_sub(start);
        Some(match reply {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(text) => format!("?{id} {}\n\n", stepladder_io::printable(&text)),
        })
    }

    /// Whether `quit` has been answered.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("board", self.game.board()).finish_non_exhaustive()
    }
}
