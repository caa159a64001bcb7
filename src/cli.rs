//! The command line as a whole, and what holds for every command.

use std::path::Path;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory, FromArgMatches, Parser};
use stepladder_io::printable;

use crate::status::{EXIT_CODES, Status};
use crate::{commands, help};

const EXAMPLES: &str = "\
Examples:
  stepladder solve examples/ladder.txt
  stepladder compose examples/puzzle1.txt --goal nw
  stepladder stairs 2 6 8 9 16 21 --explain

The folder examples/ comes with the source. Each command has a short help, as in stepladder solve -h, \
and a full one, as in stepladder solve --help.

In place of a file, - means standard input, or after -o standard output. Notes, errors and progress go \
to standard error.";

const ENVIRONMENT: &str = "\
Environment:
  NO_COLOR=1        Never use colour
  CLICOLOR_FORCE=1  Use colour even in a pipe";

/// Exact ladders for Go and the Stepladder Game, and perfect play of the stair games
#[derive(Parser)]
#[command(name = "stepladder", version, max_term_width = 100)]
#[command(after_long_help = [EXAMPLES, EXIT_CODES, ENVIRONMENT].join("\n\n"))]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Every command and flag.
pub(crate) fn definition() -> Command {
    help::completed(Cli::command(), "stepladder")
}

/// Does what the command line says.
pub(crate) fn run() -> Result<Status> {
    let words = commands::gtp::named_if_implied(std::env::args_os().collect());
    let parse = |command| Cli::from_arg_matches(&with_negative_values(command).try_get_matches_from(&words)?);
    let parse_with_help = |_| {
        let command = help::for_terminal(definition());
        parse(if words.iter().any(|word| word == "-h") { help::ungrouped(command) } else { command })
    };
    // The help takes time to prepare, and a command line that parses shows none of it.
    match parse(Cli::command()).or_else(parse_with_help) {
        Ok(cli) => cli.command.run(),
        Err(error) if error.use_stderr() => {
            // There is nowhere left to report a failure of standard error itself.
            let _ = with_tip(error).print();
            Ok(Status::Error)
        }
        Err(help) => Ok(help.print().map(|()| Status::Answered)?),
    }
}

/// Lets the value of any flag be negative. Otherwise `--move -1` is blamed on a flag called -1.
fn with_negative_values(command: Command) -> Command {
    let with_negatives = |arg: Arg| {
        let takes_value = !arg.is_positional() && arg.get_action().takes_values();
        if takes_value { arg.allow_negative_numbers(true) } else { arg }
    };
    command.mut_args(with_negatives).mut_subcommands(with_negative_values)
}

/// Says which command was left out, where a file or a step stands in its place.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand) else { return error };
    let (path, shown) = (Path::new(word), printable(word));
    let tip = match (error.kind(), word.parse::<u64>().is_ok()) {
        (ErrorKind::InvalidSubcommand, true) => "for a stair game: stepladder stairs STEP...".to_owned(),
        (ErrorKind::InvalidSubcommand, _) if path.is_file() => {
            format!("to read its ladder: stepladder solve {shown}")
        }
        (ErrorKind::InvalidSubcommand, _) if path.is_dir() => {
            format!("to find the ladders in its games: stepladder scan {shown}")
        }
        (ErrorKind::ArgumentConflict, true) => "for a stair game: stepladder play stairs STEP...".to_owned(),
        _ => return error,
    };
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_flag_has_one_heading_and_one_value_name_in_every_command() {
        let mut root = definition();
        root.build();
        let (mut commands, mut seen) = (vec![&root], HashMap::new());
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands());
            // What these four are for depends on the command.
            for arg in command.get_arguments().filter(|arg| {
                arg.get_long().is_some_and(|long| !["all", "area", "count", "seed"].contains(&long))
            }) {
                let looks = (arg.get_help_heading(), arg.get_value_names(), arg.get_short());
                assert_eq!(
                    *seen.entry(arg.get_long()).or_insert(looks),
                    looks,
                    "{} {arg}",
                    command.get_name()
                );
            }
        }
        assert!(seen.contains_key(&Some("threads")));
    }
}
