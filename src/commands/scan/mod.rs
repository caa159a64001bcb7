//! `stepladder scan`: the ladders of many games.

mod files;
mod in_order;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use stepladder_formats::findings::{FileScanner, Layout, NoticeKind, Report, Writer};
use stepladder_ladder::{Cancel, FindingKind, Scanner};

use crate::budget::BudgetArgs;
use crate::interrupt::cancel_on_ctrl_c;
use crate::output::OutputFile;
use crate::status::Status;

/// Find the ladders in your games: those played out, the blunders, and the breakers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder scan examples/club.sgf
  stepladder scan my-games/ --kind doomed,broken --problems practice.sgf

Kinds:
  played   a ladder was played out, and nobody is blamed
  doomed   the defender ran on in a ladder that captures
  broken   the attacker chased on in a ladder that fails
  breaker  a distant move broke a long ladder
  maker    a distant move made a long ladder work")]
pub(crate) struct Args {
    /// SGF games, collections and folders of them; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print JSON Lines, for programs; the same as --format jsonl
    #[arg(long, conflicts_with = "format", help_heading = "Output")]
    json: bool,

    /// The form of the list [default: table, or as the extension of --output says]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,

    /// Write the list to this file, which may end in .txt, .csv or .jsonl
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Also write the findings to this file as SGF problems, in the conventions of goproblems.com
    #[arg(long, value_name = "OUT.sgf", help_heading = "Output")]
    problems: Option<PathBuf>,

    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What to find")]
struct FilterArgs {
    /// Find only these kinds [default: all]
    #[arg(long, value_delimiter = ',', value_parser = kind_parser())]
    kind: Vec<FindingKind>,

    /// Find a chase only if the chain ran at least N steps
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_STEPS)]
    min_steps: u32,

    /// Find a breaker or maker only if its ladder takes at least N moves
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_LENGTH)]
    min_length: u32,

    /// Find a breaker or maker only if it is at least N lines from the chain
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_DISTANCE)]
    min_distance: u32,

    /// Find a breaker or maker even if neither player went to the chain in the next six moves
    #[arg(long)]
    unheeded: bool,
}

#[derive(ValueEnum, Clone, Copy)]
enum Format {
    #[value(aliases = ["text", "txt"])]
    Table,
    Csv,
    #[value(alias = "json")]
    Jsonl,
}

fn kind_parser() -> impl TypedValueParser<Value = FindingKind> {
    PossibleValuesParser::new(FindingKind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| FindingKind::from_name(&name).ok_or("there is no such kind"))
}

impl FilterArgs {
    fn scanner(&self) -> Scanner {
        Scanner::default()
            .with_kinds(if self.kind.is_empty() { FindingKind::ALL } else { &self.kind }.iter().copied())
            .with_min_steps(self.min_steps)
            .with_min_length(self.min_length)
            .with_min_distance(self.min_distance)
            .with_unheeded(self.unheeded)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted, so no file was written")]
struct Interrupted;

#[derive(Default)]
struct Tally {
    games: u64,
    findings: u64,
    problems: u64,
    skipped: u64,
    unknown: u64,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let [list, problems] =
        [&args.output, &args.problems].map(|path| path.as_deref().filter(|&path| path != Path::new("-")));
    ensure!(args.problems.is_none() || problems.is_some(), "--problems needs the name of a file");
    let place = |path: &Path| {
        Some((Path::new(".").join(path.parent()?).canonicalize().ok()?, path.file_name()?.to_owned()))
    };
    ensure!(
        list.and_then(place).is_none_or(|list| Some(list) != problems.and_then(place)),
        "--output and --problems name the same file"
    );
    let [list, problems] = [list, problems].map(|path| path.map(|path| args.checked(path)).transpose());
    let (layout, list, problems) = (args.layout()?, list?, problems?);

    // Only a file has to be cleared away, so otherwise Ctrl-C may end the program at once.
    let cancel = if list.is_some() || problems.is_some() { cancel_on_ctrl_c() } else { Cancel::new() };
    let tally = write_to(list.as_ref(), io::stdout(), |list| {
        let mut writer = Writer::new(list, layout)?;
        write_to(problems.as_ref(), io::sink(), |problems| {
            scan(args, &cancel, |report| {
                report.problems.iter().try_for_each(|problem| problems.write_all(problem.as_bytes()))?;
                let listed = report.entries.iter().try_for_each(|entry| writer.write(entry));
                match listed.and_then(|()| writer.get_mut().flush()) {
                    // Whoever has seen enough of the list still wants all the problems.
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe && args.problems.is_some() => {
                        Ok(())
                    }
                    listed => Ok(listed?),
                }
            })
        })
    });
    if tally.as_ref().is_err_and(anyhow::Error::is::<Interrupted>) {
        let _ = writeln!(io::stderr(), "stepladder: {Interrupted}");
        return Ok(Status::Interrupted);
    }
    let tally = tally?;
    // A summary that can't be written is no reason to fail.
    let _ = writeln!(io::stderr(), "{}", tally.summary(args.problems.is_some()));
    Ok(tally.status())
}

impl Args {
    fn layout(&self) -> Result<Layout> {
        let extension = self.output.as_deref().and_then(Path::extension).map(|text| text.to_string_lossy());
        let format = match (self.format, extension) {
            _ if self.json => Format::Jsonl,
            (Some(format), _) => format,
            (None, None) => Format::Table,
            (None, Some(extension)) => ValueEnum::from_str(&extension, true).or_else(|_| {
                bail!("a list can't be written as .{extension}; use .txt, .csv or .jsonl, or add --format")
            })?,
        };
        Ok(match format {
            Format::Table => Layout::Table,
            Format::Csv => Layout::Csv,
            Format::Jsonl => Layout::JsonLines,
        })
    }

    /// A file to write, which is none of those that the scan will read. They are looked at one by one, so that
    /// no list of them is kept.
    fn checked(&self, path: &Path) -> Result<OutputFile> {
        let inputs = path.is_file().then(|| files::find(&self.paths).flatten()).into_iter().flatten();
        for input in inputs {
            if input.path == Path::new("-") || same_file::is_same_file(&input.path, path).unwrap_or(false) {
                OutputFile::new(path, &[input.path])?;
            }
        }
        OutputFile::new(path, &[] as &[&Path])
    }
}

fn write_to<T>(
    file: Option<&OutputFile>,
    otherwise: impl Write + Send,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>,
) -> Result<T> {
    if let Some(file) = file {
        return file.write_with(fill);
    }
    let mut out = BufWriter::new(otherwise);
    let value = fill(&mut out)?;
    out.flush()?;
    Ok(value)
}

/// Scans every game, and hands the reports that hold findings to `write`, in order.
fn scan(args: &Args, cancel: &Cancel, mut write: impl FnMut(&Report) -> Result<()>) -> Result<Tally> {
    let scanner = args.filter.scanner().with_budget(args.budget.budget().with_cancel(cancel.clone()));
    let scanner = FileScanner::new(scanner).with_problems(args.problems.is_some());
    let threads = args.threads.and_then(NonZeroUsize::new).or_else(|| thread::available_parallelism().ok());
    let progress = progress_bar(&args.paths);
    let mut tally = Tally::default();
    let mut take = |report: Report| -> Result<()> {
        ensure!(!cancel.is_cancelled(), Interrupted);
        tally.add(&report);
        if report.entries.is_empty() && report.notices.is_empty() {
            return Ok(());
        }
        progress.set_message(count(tally.findings, "finding"));
        progress.suspend(|| {
            for notice in &report.notices {
                let _ = writeln!(io::stderr(), "stepladder: {notice}");
            }
            write(&report)
        })
    };
    in_order::map(
        files::find(&args.paths).flat_map(|found| files::jobs(found, &progress)),
        threads.unwrap_or(NonZeroUsize::MIN),
        |job| job.run(&scanner, &progress),
        |mut reports| (&mut reports).try_for_each(&mut take).inspect_err(|_| cancel.cancel()),
    )
    .context("can't start a thread")??;
    // These are errors so that an earlier output file is left as it was.
    ensure!(!cancel.is_cancelled(), Interrupted);
    ensure!(
        tally.games + tally.skipped > 0,
        "found no games: a folder is searched for files that end in .sgf"
    );
    ensure!(tally.games > 0, "no game could be read");
    Ok(tally)
}

/// Counts bytes, since the number of games is not known until they are read. It shows only on a terminal.
fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        return bar;
    }
    let total: Option<u64> = files::find(paths).flatten().map(|found| found.bytes).sum();
    total.into_iter().for_each(|total| bar.set_length(total));
    let template =
        if total.is_some() { "{wide_bar} {percent:>3}%  {eta} left  {msg}" } else { "{bytes} read  {msg}" };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are well formed"))
}

impl Tally {
    fn add(&mut self, report: &Report) {
        let notices = |kind| report.notices.iter().filter(|notice| notice.kind == kind).count() as u64;
        self.games += report.games;
        self.findings += report.entries.len() as u64;
        self.problems += report.problems.len() as u64;
        self.skipped += notices(NoticeKind::Skipped);
        self.unknown += notices(NoticeKind::Unknown);
    }

    fn summary(&self, has_problems: bool) -> String {
        let mut text = format!("{} in {}", count(self.findings, "finding"), count(self.games, "game"));
        if has_problems {
            text += &format!("; {} written", count(self.problems, "problem"));
        }
        for (number, what) in [(self.skipped, "skipped"), (self.unknown, "left unknown")] {
            if number > 0 {
                text += &format!("; {number} {what}");
            }
        }
        text + "."
    }

    fn status(&self) -> Status {
        match self {
            Self { skipped: 1.., .. } => Status::Error,
            Self { unknown: 1.., .. } => Status::Unknown,
            _ => Status::Answered,
        }
    }
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
