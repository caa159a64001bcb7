//! The subcommands, one module each.

mod batch;
mod breakers;
mod check;
mod compose;
mod gtp;
mod play;
mod scan;
mod serve;
mod show;
mod solve;
mod stairs;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Breakers(breakers::Args),
    Compose(compose::Args),
    Check(check::Args),
    Play(play::Args),
    /// Play the stair games perfectly: who wins, how, and why
    Stairs(stairs::Args),
    Serve(serve::Args),
    Batch(batch::Args),
    Show(show::Args),
    Scan(scan::Args),
    Gtp(gtp::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Breakers(args) => breakers::run(&args),
            Self::Compose(args) => compose::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Stairs(args) => stairs::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Batch(args) => batch::run(&args),
            Self::Show(args) => show::run(args),
            Self::Scan(args) => scan::run(&args),
            Self::Gtp(args) => gtp::run(&args),
        }
    }
}
