//! `stepladder gtp`: a GTP engine on standard input and output.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::time::Instant;

use anyhow::Result;
use stepladder_api::gtp::Engine;
use stepladder_io::transcoded;

use crate::help::first_flags;
use crate::input;
use crate::limits::BudgetArgs;
use crate::status::Status;

/// Act as a GTP engine that reads ladders, nets and groups.
///
/// It speaks the Go Text Protocol on standard input and output, for GoGui and for GNU Go's scripts. In GoGui,
/// add a program whose command is "stepladder gtp", then open Tools > Analyze Commands. The GTP command
/// list_commands names all that it knows.
#[derive(clap::Args)]
#[command(after_long_help = r#"Example:
  printf 'loadsgf examples/club.sgf 7\nladder_attack D4\n' | stepladder gtp"#)]
#[command(mut_args(first_flags(&["max-time"])))]
pub(crate) struct Args {
    /// Let GNU Go's scripts run this engine.
    ///
    /// They pass this flag to every engine. This one prints no banner in any case.
    #[arg(long = "quiet")]
    _quiet: bool,

    /// Start as GNU Go does.
    ///
    /// With --mode gtp the name of this command may be left out, as in stepladder --mode gtp. So a script
    /// that was written for GNU Go can run this engine.
    #[arg(long = "mode", value_name = "MODE", value_parser = ["gtp"])]
    _mode: Option<String>,

    #[command(flatten)]
    text: input::EncodingArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

/// The arguments, with this command's name put first where the program is started as GNU Go is: by flags alone, with
/// `--mode gtp` among them.
pub(crate) fn named_if_implied(mut words: Vec<OsString>) -> Vec<OsString> {
    let has_mode = words.windows(2).any(|pair| pair == ["--mode", "gtp"] || pair[1] == "--mode=gtp");
    if has_mode && words[1].as_encoded_bytes().starts_with(b"-") {
        words.insert(1, "gtp".into());
    }
    words
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    input::note_if_typed();
    let (encoding, start) = (args.text.encoding, Instant::now());
    let engine = Engine::default().with_budget(args.budget.budget()).with_clock(move || start.elapsed());
    engine
        .with_files(move |name| Ok(transcoded(File::open(name)?, encoding)))
        .serve(io::stdin().lock(), io::stdout().lock())?;
    Ok(Status::Answered)
}
