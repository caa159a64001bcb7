//! The subcommands, one module each.

mod batch;
mod show;
mod stairs;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play the stair games perfectly: who wins, how, and why
    Stairs(stairs::Args),
    Batch(batch::Args),
    Show(show::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Stairs(args) => stairs::run(args),
            Self::Batch(args) => batch::run(&args),
            Self::Show(args) => show::run(args),
        }
    }
}
