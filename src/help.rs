//! The two forms of the help. `-h` is one screen for a first use, and `--help` explains every flag.
//!
//! Both come from the doc comments of the arguments. The first paragraph of each is one short sentence, which is all
//! that `-h` shows. A command lists its examples in `after_long_help`, and `-h` shows the first few.

use clap::builder::Styles;
use clap::{Arg, Command};

use crate::status::EXIT_CODES;

const SHORT_EXAMPLES: usize = 3;

/// For `mut_args`: keeps every flag out of `-h`, but for those with these names.
pub(crate) fn first_flags(names: &'static [&'static str]) -> impl Fn(Arg) -> Arg {
    |arg| {
        let is_for_later = arg.get_long().is_some_and(|name| !names.contains(&name));
        arg.hide_short_help(is_for_later)
    }
}

/// For `mut_arg`: gives a shared argument the words that are true of it in one command.
pub(crate) fn reworded(summary: &'static str, details: &'static str) -> impl Fn(Arg) -> Arg {
    move |arg| arg.help(summary).long_help(format!("{summary}.\n\n{details}"))
}

/// Completes both forms of the help, here and in every subcommand. `name` is how the command is typed.
pub(crate) fn completed(command: Command, name: &str) -> Command {
    let remarks = command.get_after_long_help().map(ToString::to_string).unwrap_or_default();
    let examples = remarks.lines().take_while(|line| !line.is_empty()).take(1 + SHORT_EXAMPLES);
    let examples = examples.collect::<Vec<_>>().join("\n");
    let rest = if command.get_arguments().any(Arg::is_hide_short_help_set) { "every flag" } else { "more" };
    command
        .after_help(format!("{examples}\n\nFor {rest}, see {name} --help."))
        .mut_args(with_summary_run_in)
        .mut_subcommands(|subcommand| {
            let name = format!("{name} {}", subcommand.get_name());
            completed(subcommand, &name)
        })
}

/// Makes the summary the first sentence of the long help, where `clap` would leave it on a line of its own.
fn with_summary_run_in(arg: Arg) -> Arg {
    let text = match (arg.get_long_help(), arg.get_help()) {
        (Some(long), _) => long.to_string().replacen("\n\n", " ", 1),
        (None, Some(summary)) => format!("{summary}."),
        (None, None) => return arg,
    };
    arg.long_help(text)
}

/// The title, if this line of the remarks is a heading.
pub(crate) fn heading(line: &str) -> Option<&str> {
    line.strip_suffix(':').filter(|title| !title.starts_with(' '))
}

/// Makes our headings look like clap's and points to the exit codes, here and in every subcommand.
pub(crate) fn for_terminal(command: Command) -> Command {
    let [short, mut long] = [command.get_after_help(), command.get_after_long_help()]
        .map(|remarks| remarks.map(ToString::to_string).unwrap_or_default());
    if !long.contains(EXIT_CODES) {
        long += "\n\nFor the exit codes, see stepladder --help.";
    }
    command.after_help(styled(&short)).after_long_help(styled(&long)).mut_subcommands(for_terminal)
}

fn styled(remarks: &str) -> String {
    let style = *Styles::default().get_header();
    let styled_line =
        |line: &str| heading(line).map_or(line.to_owned(), |title| format!("{style}{title}:{style:#}"));
    remarks.lines().map(styled_line).collect::<Vec<_>>().join("\n")
}

/// Puts the flags in one list, since `-h` has too few of them to need groups.
pub(crate) fn ungrouped(command: Command) -> Command {
    command.mut_args(|arg| arg.help_heading(None)).mut_subcommands(ungrouped)
}
