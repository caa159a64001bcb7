//! `stepladder completions`: a script that lets a shell complete commands, flags and values.

use anyhow::Result;
use clap_complete::Shell;

use crate::status::Status;
use crate::{cli, output};

/// Print a script that makes Tab complete commands in your shell.
///
/// Save it where your shell looks for such scripts, as the examples do. Make the folder first. For zsh, the
/// folder must be in fpath before compinit runs.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder completions bash > ~/.local/share/bash-completion/completions/stepladder
  stepladder completions zsh > ~/.zfunc/_stepladder
  stepladder completions fish > ~/.config/fish/completions/stepladder.fish")]
pub(crate) struct Args {
    /// The shell to write the script for.
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    // By way of memory, since the generator panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli::definition(), "stepladder", &mut script);
    output::print(&script)?;
    Ok(Status::Answered)
}
