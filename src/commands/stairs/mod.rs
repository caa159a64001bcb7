//! `stepladder stairs`: perfect play of the stair games.

mod contest;
mod game;
mod single;
mod survey;

use std::io::{self, IsTerminal};

use anyhow::{Result, bail, ensure};
use stepladder_stairs::{Census, Rules};

pub(super) use self::game::GameArgs;
use crate::help::first_flags;
use crate::output::{Formats, ListFormat, OutputArgs};
use crate::status::{Status, note_unused};

/// The flags that ask about every position, and not about one.
const CENSUS: [&str; 2] = ["people", "list"];
/// The flags that ask more about one staircase of people.
const WORKING: [&str; 3] = ["explain", "method", "values"];
const NOT_FOR_HEAPS: [&str; 5] = ["sum", "method", "values", "no_passing", "stairs"];

const EXAMPLES: &str = "\
Examples:
  stepladder stairs 2 6 8 9 16 21 --explain
  stepladder stairs 1,4,5,9,12,15 --from-one --no-passing -o stairs.svg
  stepladder stairs --sum '{1,4,6}' '{2,5,9}'
  stepladder stairs --heaps 0 2 1 3
  stepladder stairs --people 2 --stairs 12 --values
  stepladder stairs --people 6 --stairs 15 --list -o lost.csv
  stepladder stairs --people 6 --stairs 15 --method couples";

/// Solve a stair game: who wins, how, and why.
///
/// People stand on a staircase, at most one on each step. Two players take turns to move one person down to a
/// vacant step, and whoever makes the last move wins. Each position has a nim value, and you win by always
/// moving to a position of value 0.
///
/// SVG and PNG draw one position with its winning moves. CSV holds the winning moves, a count or a list.
#[derive(clap::Args)]
#[command(after_long_help = EXAMPLES)]
#[command(mut_args(first_flags(&["no-passing", "misere", "from-one", "explain", "output", "json"])))]
pub(crate) struct Args {
    /// The steps that people stand on, in any order.
    ///
    /// The lowest step is 0. Put spaces or commas between them, or name a file that holds them. With none, or
    /// with -, they are read from standard input.
    #[arg(value_name = "STEP", allow_negative_numbers = true, conflicts_with_all = CENSUS)]
    steps: Vec<String>,

    #[command(flatten)]
    game: GameArgs,

    /// Play several staircases side by side.
    ///
    /// A move is made on any one of them. Give each as a list in quotes, such as '{1,4,6}'. The flags under
    /// Game apply to them all.
    #[arg(long, conflicts_with_all = CENSUS, conflicts_with_all = ["method", "values"], help_heading = "Other games")]
    sum: bool,

    /// Play staircase nim.
    ///
    /// The numbers are then the coins on each stair, from the ground up. A move takes any number of coins
    /// from one stair down to the next. Coins on the ground can't move.
    #[arg(long, conflicts_with_all = CENSUS, help_heading = "Other games")]
    #[arg(conflicts_with_all = NOT_FOR_HEAPS)]
    heaps: bool,

    /// Start the heaps on the stair above the ground.
    ///
    /// The coins of the first number can then move too. It needs --heaps.
    #[arg(long, requires = "heaps", conflicts_with_all = CENSUS, help_heading = "Other games")]
    #[arg(conflicts_with_all = NOT_FOR_HEAPS)]
    above_ground: bool,

    /// Read the input of a programming contest.
    ///
    /// That is the number of cases, which may be left out, and then for each case a count and a line of that
    /// many numbers. For each case it prints first or second, to say which player wins. The numbers are
    /// people's steps, or coins with --heaps.
    #[arg(long, conflicts_with_all = CENSUS, conflicts_with_all = WORKING, help_heading = "Other games")]
    #[arg(conflicts_with_all = ["sum", "to_value"])]
    contest: bool,

    /// Show how to work the answer out by hand.
    ///
    /// It takes up to 200 people, and needs text or JSON. The text for --sum and --heaps always has its
    /// working.
    #[arg(long, conflicts_with_all = CENSUS, help_heading = "Working")]
    explain: bool,

    /// Choose the method: exact or couples.
    ///
    /// With couples, the method of couples is carried out too, and checked against the exact answer. That
    /// method is right for up to four people, and often wrong for more. It is only for the game with passing,
    /// in which the last move wins.
    #[arg(
        long,
        value_enum,
        ignore_case = true,
        default_value_t,
        hide_possible_values = true,
        help_heading = "Working"
    )]
    method: Method,

    /// Also find the moves to a position of this nim value.
    ///
    /// A picture or CSV then has these moves in place of the winning ones.
    #[arg(long, value_name = "N", conflicts_with_all = CENSUS, conflicts_with = "values", help_heading = "Working")]
    to_value: Option<u64>,

    /// Make a table of the nim value after each move.
    ///
    /// With --people, the table has the value of every position.
    #[arg(long, conflicts_with_all = ["list", "method"], help_heading = "Working")]
    values: bool,

    /// Take every position of N people, in place of one position.
    ///
    /// It counts the positions that are lost for the player to move. With --method couples, it counts those
    /// that the method gets right. It needs --stairs.
    #[arg(long, value_name = "N", requires = "stairs", help_heading = "All positions")]
    people: Option<u64>,

    /// List the positions in place of counting them.
    ///
    /// These are the lost positions, or with --method couples those that the method gets wrong. It needs
    /// --people.
    #[arg(long, requires_all = ["people", "stairs"], help_heading = "All positions")]
    list: bool,

    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    #[default]
    Exact,
    Couples,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    Svg,
    Png,
}

impl Formats for Format {
    const TEXT: Self = Self::Text;
    const JSON: Self = Self::Json;

    fn is_png(self) -> bool {
        self == Self::Png
    }
}

impl Format {
    fn of_many(self) -> Result<ListFormat> {
        Ok(match self {
            Self::Text => ListFormat::Text,
            Self::Json => ListFormat::Json,
            Self::Csv => ListFormat::Csv,
            Self::Svg | Self::Png => bail!("a picture shows one position: use text, JSON or CSV for many"),
        })
    }
}

impl Args {
    /// Points out the flags that mean nothing for this question in `format`.
    fn note_unused(&self, format: Format) {
        self.game.note_if_no_file(&self.steps);
        if self.sum || self.heaps {
            let why = "for sums and heaps the text always has the working, and no other format does";
            note_unused(&[("--explain", self.explain)], why);
        }
        let has_counterexamples = self.method == Method::Couples && format != Format::Csv;
        let is_count = self.people.is_some() && !(self.list || self.values || has_counterexamples);
        if is_count || self.contest && self.heaps && format != Format::Json {
            note_unused(&[("--from-one", self.game.from_one)], "no step is named");
        }
        if self.to_value.is_some() && format == Format::Csv {
            let why = "CSV has only the moves to --to-value, and nim values are those of the usual game";
            note_unused(&[("--misere", self.game.misere)], why);
        }
    }
}

pub(crate) fn run(mut args: Args) -> Result<Status> {
    if args.steps.is_empty() && args.people.is_none() {
        let example = match (args.contest, args.sum, args.heaps) {
            (true, ..) => "the contest's input, as in: stepladder stairs --heaps --contest input.txt",
            (_, true, _) => "the games, as in: stepladder stairs --sum '{1,4,6}' '{2,5,9}'",
            (.., true) => "the coins on each stair, as in: stepladder stairs --heaps 0 2 1 3",
            _ => "the steps, as in: stepladder stairs 2 6 8 9",
        };
        ensure!(!io::stdin().is_terminal(), "give {example}");
        args.steps.push("-".to_owned());
    }
    if args.method == Method::Couples && args.game.rules() != Rules::default() {
        bail!("the method of couples is for normal play with passing: drop --no-passing and --misere");
    }
    let output = args.output.prepare(game::files_named(&args.steps))?;
    args.note_unused(output.format);
    match args.people.zip(args.game.stairs) {
        Some((people, stairs)) => args.survey(Census::new(people, stairs, args.game.rules())?, &output),
        None if args.contest => args.judge(&output),
        None if args.sum => args.solve_sum(&output),
        None if args.heaps => args.solve_heaps(&output),
        None => args.solve_position(&output),
    }?;
    Ok(Status::Answered)
}
