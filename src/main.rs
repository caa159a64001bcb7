//! The `stepladder` command.

mod cli;
mod commands;
mod fonts;
mod help;
mod input;
mod interrupt;
mod limits;
mod output;
mod progress;
mod question;
mod server;
mod status;
mod values;
mod wrap;

use std::process::ExitCode;

fn main() -> ExitCode {
    status::conclude(cli::run())
}
