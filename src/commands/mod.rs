//! The subcommands, one module each.

use crate::status::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {}
    }
}
