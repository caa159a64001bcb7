//! The `stepladder` command.

mod budget;
mod commands;
mod input;
mod interrupt;
mod output;
mod question;
mod server;
mod status;

use std::process::ExitCode;

use clap::Parser;

/// Exact ladders for Go and the Stepladder Game, and perfect play of the stair games.
#[derive(Parser)]
#[command(name = "stepladder", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    status::conclude(Cli::parse().command.run())
}
