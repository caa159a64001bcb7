//! `stepladder formula`: a ladder that works just when a formula is true.

use std::path::PathBuf;

use anyhow::{Context, Result};
use stepladder_api::ask::{self, FormulaAnswer};
use stepladder_io::{Notation, decode};

use crate::help::first_flags;
use crate::input::{self, EncodingArgs};
use crate::limits::BudgetArgs;
use crate::output::{Format, OutputArgs, PlayLookArgs};
use crate::progress::watched;
use crate::question::{PARTLY_UNKNOWN, refused};
use crate::status::{Status, note, note_unused};

/// Several times the largest formula that fits a board.
const MAX_MEBIBYTES: u64 = 4;

pub(super) const TOO_LARGE_TO_SHOW: &str = "The board is too large for a terminal.";

/// Build a ladder that works just when a formula is true.
///
/// The formula is a quantified Boolean formula. It is never evaluated: the board is built from parts, and its
/// truth is found by reading the ladder.
///
/// Black sets the variables that need only exist, and White the others. Then White challenges a clause, and
/// Black must answer with a true literal of it. To take a side, see stepladder play formula.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder formula 'forall x exists y (x | y) & (!x | !y)'
  stepladder formula examples/formula.qdimacs -o formula.svg
  stepladder formula examples/formula.qdimacs --json")]
#[command(mut_args(first_flags(&["output", "json"])))]
pub(crate) struct Args {
    #[command(flatten)]
    source: FormulaArgs,

    /// Read the ladder for JSON too.
    ///
    /// By default JSON holds only the position, which is quick to build for any formula. The other formats
    /// always have the reading.
    #[arg(long, help_heading = "Output")]
    solve: bool,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    look: PlayLookArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

/// The arguments that give a formula.
#[derive(clap::Args)]
pub(super) struct FormulaArgs {
    /// A formula in quotes, or a file that holds one.
    ///
    /// Quantifiers come first, as in 'forall x exists y (x | y) & (!x | !y)'. From the tightest to the
    /// loosest, the operators are ! (not), & (and), xor, | (or), -> (implies) and <-> (iff). The words in
    /// brackets will do too. A variable with no quantifier need only exist.
    ///
    /// A file may also be in QDIMACS or DIMACS. Give - for standard input.
    pub(super) formula: PathBuf,

    #[command(flatten)]
    encoding: EncodingArgs,
}

impl FormulaArgs {
    /// The argument, if it is the formula itself. A lone word is taken for a file's name.
    fn typed(&self) -> Option<&str> {
        let is_in_names = |symbol: char| symbol.is_alphanumeric() || "./\\:_-".contains(symbol);
        self.formula.to_str().filter(|text| !self.formula.exists() && !text.chars().all(is_in_names))
    }

    pub(super) fn build(&self) -> Result<FormulaAnswer> {
        if let Some(text) = self.typed() {
            self.encoding.note_unused();
            let could_be_name = self
                .formula
                .extension()
                .is_some_and(|it| it.to_string_lossy().chars().all(char::is_alphabetic));
            let subject =
                if could_be_name { "no file has that name, and it is no formula" } else { "the formula" };
            return ask::formula(text).map_err(refused).context(subject);
        }
        let read = || {
            let bytes = input::read(&self.formula, self.encoding.encoding, MAX_MEBIBYTES)?;
            ask::formula(&decode(&bytes)?).map_err(refused)
        };
        read().with_context(|| input::name(&self.formula))
    }
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let output = args.output.prepare([&args.source.formula])?;
    let mut answer = args.source.build()?;
    let look = args.look.prepare(&output, Notation::of(answer.circuit.ladder().board()))?;
    if output.format == Format::Sgf {
        // A board too large for SGF is refused before it is read.
        answer.picture().sgf()?;
    }
    let is_always_read = output.format != Format::Json;
    note_unused(&[("--solve", args.solve && is_always_read)], "this format always has the reading");
    let is_read = args.solve || is_always_read;
    if !is_read {
        note_unused(&args.budget.given(), "for JSON the ladder is read only with --solve");
    }
    let was_stopped = is_read
        && watched(&args.budget.budget(), |budget| {
            answer.solve(budget);
            budget.is_cancelled()
        });

    let picture = || look.apply(answer.picture());
    let text = || match picture() {
        picture if picture.fits_terminal() || look.is_cropped() => picture.text(),
        picture => {
            format!("{}\n{TOO_LARGE_TO_SHOW} Draw it with -o FILE.svg.\n", picture.caption().join("\n"))
        }
    };
    output.write(text, || answer.reply(), picture)?;

    Ok(match answer.reading {
        _ if was_stopped => Status::Interrupted,
        Some(reading) if reading.line.is_empty() => {
            note(PARTLY_UNKNOWN);
            Status::Unknown
        }
        _ => Status::Answered,
    })
}
