//! `stepladder gtp`: a GTP engine on standard input and output.

use std::fs::File;
use std::io;

use anyhow::Result;
use stepladder_formats::gtp::Engine;

use crate::input;
use crate::limits::BudgetArgs;
use crate::status::Status;

/// Act as a GTP engine that reads ladders, for GoGui and GNU Go's scripts
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  printf 'loadsgf examples/club.sgf 7\nladder_attack D4\n' | stepladder gtp

In GoGui, add a program whose command is "stepladder gtp", then open Tools > Analyze Commands.
The GTP command list_commands names all that it knows."#)]
pub(crate) struct Args {
    #[command(flatten)]
    budget: BudgetArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    input::note_if_typed();
    let engine = Engine::default().with_budget(args.budget.budget());
    engine
        .with_files(|name| Ok(Box::new(File::open(name)?)))
        .serve(io::stdin().lock(), io::stdout().lock())?;
    Ok(Status::Answered)
}
