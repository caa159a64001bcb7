//! `stepladder play`: a game in the terminal against a perfect opponent.

mod dialogue;
mod formula;
mod go;
mod opening;
mod prompt;
mod stairs;

use anyhow::Result;

use crate::help::{first_flags, reworded};
use crate::status::Status;

/// Play in the terminal against a perfect opponent.
///
/// The game may be a ladder, a net, the life and death of a group, or the Stepladder Game. The chain is
/// chosen as it is for solve. With no file, you play the Stepladder Game on an empty grid.
///
/// At the prompt, type a move, or one of hint, best, undo, board, help and quit.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(subcommand_value_name = "GAME", mut_args(with_optional_file))]
#[command(after_long_help = "Examples:
  stepladder play
  stepladder play examples/broken.txt --as black
  stepladder play stairs 2 6 8 9 16 21
  stepladder play examples/net.txt
  stepladder play examples/life.txt
  stepladder play --drill net
  stepladder play formula examples/formula.qdimacs")]
#[command(mut_args(first_flags(&["as", "at", "drill"])))]
pub(crate) struct Args {
    #[command(subcommand)]
    other: Option<Other>,

    #[command(flatten)]
    opening: opening::Args,
}

#[derive(clap::Subcommand)]
enum Other {
    Stairs(stairs::Args),
    Formula(formula::Args),
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    match &args.other {
        Some(Other::Stairs(args)) => dialogue::converse(&mut stairs::StairTable::new(args)?),
        Some(Other::Formula(args)) => dialogue::converse(&mut formula::FormulaTable::new(args)?),
        None => dialogue::converse(&mut opening::table(&args.opening)?),
    }?;
    Ok(Status::Answered)
}

/// The file may be left out here, unless a flag speaks of it, and can't be standard input.
fn with_optional_file(arg: clap::Arg) -> clap::Arg {
    match arg.get_id().as_str() {
        "file" => reworded(
            "A game record or a diagram",
            "It may be in any format that solve reads. Standard input can't be used, since your moves come from there.",
        )(arg.required(false)),
        "move_number" | "game" | "variation" | "edges" | "encoding" => {
            arg.requires("file").conflicts_with("drill")
        }
        _ => arg,
    }
}
