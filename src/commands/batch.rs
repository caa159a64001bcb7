//! `stepladder batch`: JSON requests in, JSON replies out, a line each.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Stdout, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use stepladder_api::batch;

use crate::help::{first_flags, reworded};
use crate::input;
use crate::limits::BudgetArgs;
use crate::status::Status;

/// Twice what the largest board needs.
const MAX_REQUEST_MEBIBYTES: u64 = 32;

/// The longest that a reply waits for others to be sent with it.
const MAX_DELAY: Duration = Duration::from_millis(2);

/// Answer JSON requests, one on each line, for programs.
///
/// A request about a ladder has the keys rows, target and to_move. It may also have id, rules, ko_rule,
/// ko_point, edges, max_nodes and detail. For nets it has an order, and for life and death a region. For a
/// stair game it has steps, sum or heaps instead.
///
/// Each reply is one line, and they come in the order of the requests. A bad request gets a reply with the
/// key error, and later lines are still answered. No reply changes the exit code.
#[derive(clap::Args)]
#[command(after_long_help = r#"Example:
  echo '{"rows":[".X...","XO...","X...."],"target":[1,1],"to_move":"attacker"}' | stepladder batch"#)]
#[command(mut_args(first_flags(&["max-nodes"])))]
#[command(mut_arg(
    "max_nodes",
    reworded(
        "Try at most N moves for a request",
        "A request that has the key max_nodes uses that instead. Whatever is not proven by then is reported \
    as unknown. N may be written as 1000000, 1,000,000 or 1e6.",
    )
))]
#[command(mut_arg(
    "encoding",
    reworded(
        "Read the requests in this text encoding",
        "Any name that a web browser knows will do, such as utf-16le or cp1252. The default is UTF-8, unless \
    a byte order mark says otherwise.",
    )
))]
pub(crate) struct Args {
    /// A file of requests; - is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    text: input::EncodingArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let name = || input::name(&args.file);
    let bytes = input::open(&args.file, args.text.encoding).with_context(name)?;
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let (mut requests, replies) = (BufReader::with_capacity(1 << 16, text), Replies::new()?);
    let (budget, mut line) = (args.budget.budget(), Vec::new());
    while let Some(fits) = next_line(&mut requests, &mut line).with_context(name)? {
        let reply =
            match std::str::from_utf8(&line).map(|request| request.trim().trim_start_matches('\u{feff}')) {
                _ if !fits => {
                    batch::refusal(&format!("the request is past the limit of {MAX_REQUEST_MEBIBYTES} MiB"))
                        .to_string()
                }
                Ok("") => continue,
                Ok(request) => batch::reply_text(request, &budget),
                Err(_) => batch::refusal(&"the request is not UTF-8 text").to_string(),
            };
        replies.send(&reply, !requests.buffer().is_empty())?;
    }
    Replies::flush(&replies.out)?;
    Ok(Status::Answered)
}

/// Standard output. A write costs as much as a ladder, so replies share one while more requests are waiting.
struct Replies {
    out: Arc<Mutex<BufWriter<Stdout>>>,
    /// Sends what is held, in case the next request is slow.
    courier: Thread,
}

impl Replies {
    fn new() -> io::Result<Self> {
        let out = Arc::new(Mutex::new(BufWriter::new(io::stdout())));
        let held = Arc::clone(&out);
        let courier = thread::Builder::new().spawn(move || {
            loop {
                thread::park();
                thread::sleep(MAX_DELAY);
                // What fails stays held, so the next write reports it.
                _ = Self::flush(&held);
            }
        })?;
        Ok(Self { out, courier: courier.thread().clone() })
    }

    fn send(&self, reply: &str, is_more_waiting: bool) -> io::Result<()> {
        writeln!(self.out.lock().unwrap_or_else(PoisonError::into_inner), "{reply}")?;
        if is_more_waiting {
            self.courier.unpark();
            return Ok(());
        }
        Self::flush(&self.out)
    }

    fn flush(out: &Mutex<BufWriter<Stdout>>) -> io::Result<()> {
        out.lock().unwrap_or_else(PoisonError::into_inner).flush()
    }
}

/// Replies that are ready still go out if reading fails.
impl Drop for Replies {
    fn drop(&mut self) {
        _ = Self::flush(&self.out);
    }
}

/// Reads a line, if there is one, and says whether it was within the limit. The rest of a longer one is skipped.
fn next_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Option<bool>> {
    let limit = MAX_REQUEST_MEBIBYTES << 20;
    line.clear();
    let length = input.take(limit).read_until(b'\n', line)? as u64;
    let fits = length < limit || line.ends_with(b"\n");
    if !fits {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then_some(fits))
}
