//! The subcommands, one module each.

mod batch;
mod breakers;
mod check;
mod completions;
mod compose;
mod formula;
pub(crate) mod gtp;
mod man;
mod play;
mod proofread;
mod propose;
mod review;
mod scan;
mod serve;
mod show;
mod solve;
mod stairs;
mod worksheet;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Breakers(breakers::Args),
    Compose(compose::Args),
    Check(check::Args),
    Propose(propose::Args),
    Formula(formula::Args),
    Review(review::Args),
    Worksheet(worksheet::Args),
    Proofread(proofread::Args),
    Scan(scan::Args),
    Stairs(stairs::Args),
    Play(play::Args),
    Serve(serve::Args),
    Show(show::Args),
    Batch(batch::Args),
    Gtp(gtp::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Breakers(args) => breakers::run(&args),
            Self::Compose(args) => compose::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Propose(args) => propose::run(&args),
            Self::Formula(args) => formula::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Stairs(args) => stairs::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Batch(args) => batch::run(&args),
            Self::Show(args) => show::run(args),
            Self::Review(args) => review::run(&args),
            Self::Scan(args) => scan::run(&args),
            Self::Worksheet(args) => worksheet::run(&args),
            Self::Proofread(args) => proofread::run(&args),
            Self::Gtp(args) => gtp::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
        }
    }
}
