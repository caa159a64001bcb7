//! `stepladder man`: the help of every command as one manual page.

use std::io;

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::status::Status;
use crate::{cli, help, output};

/// Print the manual page, for man to read.
///
/// It holds the full help of every command. Make the folder of the example first. After that, man stepladder
/// shows the page.
#[derive(clap::Args)]
#[command(after_long_help = "Example:
  stepladder man > ~/.local/share/man/man1/stepladder.1")]
pub(crate) struct Args {}

pub(crate) fn run(Args {}: &Args) -> Result<Status> {
    let mut root = cli::definition().disable_help_subcommand(true).subcommand_value_name("COMMAND");
    root.build();
    let man = Man::new(root.clone()).title("STEPLADDER").date("\"\"").manual("User Commands");
    let mut page = rendered(|out| {
        man.render_title(out)?;
        man.render_name_section(out)
    })?;
    // A flag must not be hyphenated, nor a line padded.
    page += ".nh\n.ad l\n";
    page += &rendered(|out| man.render_synopsis_section(out))?;
    page += &overview(&root).to_roff();
    page += &rendered(|out| man.render_options_section(out))?;
    page += &remarks(&root, "SH").to_roff();
    for command in root.get_subcommands() {
        page += &section(command)?;
    }
    output::print(page.as_bytes())?;
    Ok(Status::Answered)
}

fn rendered(render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    render(&mut bytes)?;
    // Not every man reads its pages as UTF-8.
    let escaped = |c: char| if c.is_ascii() { c.to_string() } else { format!("\\[u{:04X}]", u32::from(c)) };
    Ok(String::from_utf8(bytes)?.chars().map(escaped).collect())
}

fn about(command: &Command) -> String {
    command.get_about().map(|about| format!("{about}.")).unwrap_or_default()
}

fn overview(root: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for command in root.get_subcommands() {
        roff.control("TP", ["13"]).text([bold(command.get_name())]).text([roman(about(command))]);
    }
    roff
}

/// A command and its subcommands, with the headings of their help as subsections.
fn section(command: &Command) -> Result<String> {
    let mut roff = Roff::new();
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    roff.control("SH", [name.as_str()]);
    for paragraph in
        command.get_long_about().map_or_else(|| about(command), ToString::to_string).split("\n\n")
    {
        roff.control("PP", []).text([roman(paragraph)]);
    }
    for usage in command.clone().render_usage().to_string().trim_start_matches("Usage:").lines() {
        roff.control("PP", []).text([bold(usage.trim())]);
    }
    let shown = command.clone().mut_arg("help", |help| help.hide(true)).mut_args(with_values_in_line);
    let options = rendered(|out| Man::new(shown).render_options_section(out))?.replace("\n.SH ", "\n.SS ");
    let mut text = roff.to_roff() + &options + &remarks(command, "SS").to_roff();
    for subcommand in command.get_subcommands() {
        text += &section(subcommand)?;
    }
    Ok(text)
}

/// `clap_mangen` would give each value a paragraph.
fn with_values_in_line(arg: Arg) -> Arg {
    let values: Vec<_> = arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if values.is_empty() || arg.is_hide_possible_values_set() {
        return arg;
    }
    let help = arg.get_long_help().map(ToString::to_string).unwrap_or_default();
    arg.long_help(format!("{help} [possible values: {}]", values.join(", "))).hide_possible_values(true)
}

/// What follows the flags in the help. Its indented lines keep their layout, which `clap_mangen` would fill.
fn remarks(command: &Command, level: &str) -> Roff {
    let mut roff = Roff::new();
    for paragraph in command.get_after_long_help().map(ToString::to_string).unwrap_or_default().split("\n\n")
    {
        match paragraph.split_once('\n').and_then(|(first, rest)| Some((help::heading(first)?, rest))) {
            Some((title, lines)) => {
                roff.control(level, [title.to_uppercase().as_str()]).control("nf", []);
                lines
                    .lines()
                    .for_each(|line| _ = roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]));
                roff.control("fi", [])
            }
            None => roff.control("PP", []).text([roman(paragraph.replace('\n', " "))]),
        };
    }
    roff
}
