//! `stepladder stairs`: perfect play of the stair games.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::ArgGroup;
use stepladder_formats::stairs::{self as report, CensusReport, Json};
use stepladder_stairs::{Analysis, Census, Notation, Numbering, Position, Rules, couples};

use crate::input;
use crate::status::Status;

/// Room for ten million 64-bit steps.
const MAX_FILE_MEBIBYTES: u64 = 256;

const EXAMPLES: &str = "\
Examples:
  stepladder stairs 2 6 8 9 16 21 --explain
  stepladder stairs 1,4,5,9,12,15 --from-one --no-passing
  stepladder stairs --list --people 6 --stairs 15 --format csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("census").args(["count", "list"]))]
pub(crate) struct Args {
    /// The occupied steps in any order, or a file of them (- is standard input)
    #[arg(value_name = "STEP", allow_negative_numbers = true, conflicts_with = "census")]
    steps: Vec<String>,

    /// Read the steps from this file, even if its name looks like a step
    #[arg(long, conflicts_with_all = ["steps", "census"])]
    file: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    /// The number of stairs; a step above them is an error
    #[arg(long, value_name = "N")]
    stairs: Option<u64>,

    /// Show how to work the answer out by hand
    #[arg(long, conflicts_with = "census")]
    explain: bool,

    /// How to look for a winning move
    #[arg(long, value_enum, default_value_t, conflicts_with = "census")]
    method: Method,

    /// Count the lost positions of --people on --stairs
    #[arg(long, requires_all = ["people", "stairs"])]
    count: bool,

    /// List the lost positions of --people on --stairs
    #[arg(long, requires_all = ["people", "stairs"])]
    list: bool,

    /// The number of people to count or list for
    #[arg(long, value_name = "N", requires = "census", conflicts_with_all = ["steps", "file"])]
    people: Option<u64>,

    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

/// Which stair game is meant, and how its steps are numbered.
#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// Forbid going down past another person
    #[arg(long)]
    no_passing: bool,

    /// The player who makes the last move loses
    #[arg(long, alias = "misère")]
    misere: bool,

    /// Call the lowest step 1 rather than 0
    #[arg(long)]
    from_one: bool,
}

impl GameArgs {
    pub(super) fn rules(&self) -> Rules {
        Rules::default().with_passing(!self.no_passing).with_misere(self.misere)
    }

    pub(super) fn numbering(&self) -> Numbering {
        if self.from_one { Numbering::FromOne } else { Numbering::FromZero }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// The true theory
    #[default]
    Exact,
    /// Also try couples, recursion and extraction, which is often wrong from five people up
    Couples,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    match (args.people, args.stairs) {
        (Some(people), Some(stairs)) => {
            args.survey(Census::new(people, stairs, args.game.rules())?, &mut out)?
        }
        _ => args.analyse(&mut out)?,
    }
    out.flush()?;
    Ok(Status::Answered)
}

impl Args {
    fn notation(&self) -> Notation {
        Notation::new(self.game.numbering()).with_stairs(self.stairs)
    }

    fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    fn survey(&self, census: Census, out: &mut impl Write) -> Result<()> {
        let report = if self.list {
            CensusReport::list(census, self.game.numbering())
        } else {
            CensusReport::count(census)
        }?;
        Ok(match self.format() {
            Format::Text => report.write_text(out),
            Format::Json => report.write_json(out),
            Format::Csv => report.write_csv(out),
        }?)
    }

    fn analyse(&self, out: &mut impl Write) -> Result<()> {
        let by_couples = self.method == Method::Couples;
        if by_couples && self.game.rules() != Rules::default() {
            bail!("the method of couples is for normal play with passing: drop --no-passing and --misere");
        }
        if self.format() == Format::Csv && (by_couples || self.explain) {
            bail!("CSV holds only the winning moves: use text or JSON for --explain and --method couples");
        }
        let numbering = self.game.numbering();
        let analysis = Analysis::new(self.position()?, self.game.rules());
        let table = by_couples.then(|| couples::Table::new(&analysis.position)).transpose()?;
        let explanation = self.explain.then(|| report::explanation(&analysis, numbering)).transpose()?;

        match self.format() {
            Format::Text => {
                let first = match &table {
                    Some(table) => Some(report::couples_table(table, numbering)),
                    None => {
                        report::staircase(&analysis.position, self.notation(), analysis.best_play.first_move)
                    }
                };
                let parts = [first, Some(report::summary(&analysis, numbering)), explanation];
                write!(out, "{}", parts.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
            }
            Format::Json => {
                let json = Json::new(&analysis, numbering).with_explanation(explanation);
                serde_json::to_writer(&mut *out, &json.with_couples(table.as_ref()))?;
                writeln!(out)?;
            }
            Format::Csv => report::write_moves_csv(out, &analysis.winning_moves, numbering)?,
        }
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        match (&self.file, self.steps.as_slice()) {
            (Some(path), _) => self.read(path),
            (None, []) if io::stdin().is_terminal() => {
                bail!("give the steps, as in: stepladder stairs 2 6 8 9")
            }
            (None, []) => self.read(Path::new("-")),
            (None, [word]) if names_a_file(word) => self.read(Path::new(word)),
            (None, words) => self.notation().position(&words.join(" ")).map_err(|error| anyhow!(error.fault)),
        }
    }

    fn read(&self, path: &Path) -> Result<Position> {
        let text = input::read_text(path, MAX_FILE_MEBIBYTES)?;
        self.notation().position(&text).with_context(|| input::name(path))
    }
}

/// Steps come first, so that a file called `5` can't change what `stairs 5` means.
fn names_a_file(word: &str) -> bool {
    let path = Path::new(word);
    let has_extension =
        path.extension().is_some_and(|end| end.as_encoded_bytes().iter().any(u8::is_ascii_alphabetic));
    word == "-" || word.parse::<Position>().is_err() && (path.exists() || has_extension)
}
