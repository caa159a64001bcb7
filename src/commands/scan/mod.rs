//! `stepladder scan`: the ladders of many games.

pub(super) mod files;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use stepladder_api::game_files::each_game;
use stepladder_io::printable;
use stepladder_ladder::{Cancel, FindingKind, Scanner};
use stepladder_report::findings::{Entry, FileScanner, Layout, NoticeKind, Report, Totals, Winner, Writer};
use stepladder_report::games::GameInFile;
use stepladder_report::wording::counted;

use crate::help::first_flags;
use crate::interrupt::cancel_on_ctrl_c;
use crate::limits::{BudgetArgs, ThreadArgs};
use crate::output::{Consent, ListFormat, OutputArgs, OutputFile, OutputFolder, put_in_place, unless_closed};
use crate::status::{Status, note_unused, say};
use crate::values::{Offering, SIDES};

/// Find the ladders in your games, with blunders and breakers.
///
/// It lists a finding on each line, in the order of the files. JSON has one object for each finding, on a
/// line of its own.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder scan examples/club.sgf
  stepladder scan examples/ --kind doomed,broken --problems practice.sgf

Kinds:
  played   a ladder was played out, and nobody is blamed
  doomed   the defender ran on in a ladder that captures
  broken   the attacker chased on in a ladder that fails
  breaker  a distant move broke a long ladder
  maker    a distant move made a long ladder work")]
#[command(mut_args(first_flags(&["kind", "problems", "output", "json"])))]
pub(crate) struct Args {
    /// Game records, or folders of them.
    ///
    /// A game may be in SGF, GIB, NGF or UGF, and a file may hold a collection of games. A folder is searched
    /// with all its subfolders. Give - for standard input.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    output: OutputArgs<ListFormat>,

    /// Count the findings in place of listing them.
    ///
    /// They are counted for each folder, by kind and by length.
    #[arg(long, help_heading = "Output")]
    totals: bool,

    /// Also write the findings as SGF problems.
    ///
    /// They make one collection, in the conventions of goproblems.com.
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    problems: Option<PathBuf>,

    /// Write each problem to a file of its own.
    ///
    /// The flag --problems then names a folder, which is made if need be. This is for programs that can't
    /// open a collection, such as GoGui.
    #[arg(long, requires = "problems", help_heading = "Output")]
    split: bool,

    #[command(flatten)]
    text: crate::input::EncodingArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What to find")]
struct FilterArgs {
    /// Find only these kinds, such as doomed,broken.
    ///
    /// The kinds are explained below. By default all of them are found.
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = kind_parser(), hide_possible_values = true)]
    kind: Vec<FindingKind>,

    /// Find a chase only if the chain ran at least N steps.
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_STEPS)]
    min_steps: u32,

    /// Find a breaker or maker only if its ladder takes at least N moves.
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_LENGTH)]
    min_length: u32,

    /// Find a breaker or maker only if it is at least N lines from the chain.
    ///
    /// A number below 2 counts as 2.
    #[arg(long, value_name = "N", default_value_t = Scanner::DEFAULT_MIN_DISTANCE)]
    min_distance: u32,

    /// Also find the breakers and makers that nobody heeded.
    ///
    /// By default one is listed only if a player answered it near the chain within six moves, since most of
    /// the others are accidents.
    #[arg(long)]
    unheeded: bool,

    /// Look only in games that this side won.
    ///
    /// The side is black, white, or the ladder's attacker or defender. The winner is taken from the result in
    /// the file. By default every game counts.
    #[arg(long, value_name = "SIDE", value_parser = Offering(Winner::from_str, SIDES), hide_possible_values = true)]
    winner: Option<Winner>,
}

fn kind_parser() -> impl TypedValueParser<Value = FindingKind> {
    PossibleValuesParser::new(FindingKind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| FindingKind::from_name(&name.to_lowercase()).ok_or("there is no such kind"))
}

impl FilterArgs {
    /// Leaves out, with a note, the flags for kinds that are not wanted.
    fn scanner(&self) -> Scanner {
        let kinds = if self.kind.is_empty() { FindingKind::ALL } else { &self.kind };
        let mut scanner = Scanner::default().with_kinds(kinds.iter().copied());
        if kinds.iter().any(|kind| kind.is_chase()) {
            scanner = scanner.with_min_steps(self.min_steps);
        } else {
            let given = [("--min-steps", self.min_steps != Scanner::DEFAULT_MIN_STEPS)];
            note_unused(&given, "it is for chases, and --kind leaves them out");
        }
        if kinds.iter().all(|kind| kind.is_chase()) {
            let given = [
                ("--min-length", self.min_length != Scanner::DEFAULT_MIN_LENGTH),
                ("--min-distance", self.min_distance != Scanner::DEFAULT_MIN_DISTANCE),
                ("--unheeded", self.unheeded),
            ];
            note_unused(&given, "it is for breakers and makers, and --kind leaves them out");
            return scanner;
        }
        scanner
            .with_min_length(self.min_length)
            .with_min_distance(self.min_distance)
            .with_unheeded(self.unheeded)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted, so no file was written")]
struct Interrupted;

#[derive(Default)]
struct ScanCounts {
    games: u64,
    findings: u64,
    problems: u64,
    skipped: u64,
    unknown: u64,
    without_moves: u64,
    totals: Totals,
    latest: Option<Entry>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let problems = args.problems.as_deref();
    ensure!(problems != Some(Path::new("-")), "--problems needs the name of a file");
    let inputs = || files::find(&args.paths).flatten().map(|found| found.path);
    let (list, force) = (args.output.prepare_beside(problems, inputs())?, args.output.force);
    let (folder, file) = if args.split { (problems, None) } else { (None, problems) };
    let mut folder = folder.map(|path| OutputFolder::new(path, inputs(), force)).transpose()?;
    let file =
        file.map(|path| OutputFile::new(path, inputs(), Consent::Named.or_forced(force))).transpose()?;
    let layout = match list.format {
        ListFormat::Text => Layout::Table,
        ListFormat::Json => Layout::JsonLines,
        ListFormat::Csv => Layout::Csv,
    };

    // Whoever asked for a file is told that none was written. Otherwise Ctrl-C ends the program at once.
    let cancel = if list.is_file() || args.problems.is_some() { cancel_on_ctrl_c() } else { Cancel::new() };
    let drafted = list.draft_with(|list| {
        let mut writer = (!args.totals).then(|| Writer::new(&mut *list, layout)).transpose()?;
        let mut numbers = 1..;
        let mut scan_into = |problems: &mut (dyn Write + Send)| {
            scan(args, &cancel, |report| {
                for (problem, number) in report.problems.iter().zip(&mut numbers) {
                    match &mut folder {
                        Some(folder) => {
                            folder.add(&format!("problem-{number:04}.sgf"), problem.as_bytes())?
                        }
                        None => problems.write_all(problem.as_bytes()).and_then(|()| problems.flush())?,
                    }
                }
                let Some(writer) = &mut writer else { return Ok(()) };
                let listed = report.entries.iter().try_for_each(|entry| writer.write(entry));
                let listed = listed.and_then(|()| writer.get_mut().flush());
                // Whoever has seen enough of the list still wants all the problems.
                Ok(if args.problems.is_some() { unless_closed(listed) } else { listed }?)
            })
        };
        let (counts, problems) = match &file {
            Some(file) => file.draft_with(scan_into)?,
            None => (scan_into(&mut io::sink())?, None),
        };
        if args.totals {
            unless_closed(counts.totals.write(list, layout))?;
        }
        // An SGF file must hold a game.
        Ok((problems.filter(|_| counts.problems > 0), counts))
    });
    if drafted.as_ref().is_err_and(anyhow::Error::is::<Interrupted>) {
        say(&Interrupted.to_string());
        return Ok(Status::Interrupted);
    }
    let ((problems, counts), listed) = drafted?;
    put_in_place(folder.into_iter().flat_map(OutputFolder::into_drafts).chain(problems).chain(listed))?;
    // A summary that can't be written is no reason to fail.
    let _ = writeln!(io::stderr(), "{}", counts.summary(args.problems.is_some()));
    if list.is_terminal() && layout == Layout::Table {
        let _ = writeln!(io::stderr(), "{}", counts.next_step());
    }
    Ok(counts.status())
}

/// Scans every game, and hands the reports that hold findings to `write`, in order.
fn scan(args: &Args, cancel: &Cancel, mut write: impl FnMut(&Report) -> Result<()>) -> Result<ScanCounts> {
    let scanner = args.filter.scanner().with_budget(args.budget.budget().with_cancel(cancel.clone()));
    let scanner =
        FileScanner::new(scanner).with_problems(args.problems.is_some()).with_winner(args.filter.winner);
    let progress = files::progress_bar(&args.paths);
    let mut counts = ScanCounts::default();
    let mut take = |(folder, report): (String, Report)| -> Result<()> {
        ensure!(!cancel.is_cancelled(), Interrupted);
        counts.add(&report);
        counts.totals.add(&folder, &report);
        if report.entries.is_empty() && report.notices.is_empty() {
            return Ok(());
        }
        progress.set_message(counted(counts.findings, "finding"));
        progress.suspend(|| {
            report.notices.iter().for_each(|notice| say(&notice.to_string()));
            write(&report)
        })
    };
    each_game(
        files::find(&args.paths).map(|found| files::games(found, args.text.encoding, &progress)),
        args.threads.count(),
        |GameInFile { game, file, number }| (folder_of(&file), scanner.scan_game(game, &file, number)),
        |done| {
            let mut reports = done.map(|(_, done)| done.unwrap_or_else(|skip| (String::new(), skip.into())));
            reports.try_for_each(&mut take).inspect_err(|_| cancel.cancel())
        },
    )
    .context("can't start a thread")??;
    // These are errors so that an earlier output file is left as it was.
    ensure!(!cancel.is_cancelled(), Interrupted);
    ensure!(counts.games + counts.skipped > 0, files::NONE_FOUND);
    ensure!(counts.games > 0, "no game could be read");
    Ok(counts)
}

fn folder_of(file: &str) -> String {
    let folder = Path::new(file).parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new(".")).display().to_string()
}

impl ScanCounts {
    fn add(&mut self, report: &Report) {
        let notices = |kind| report.notices.iter().filter(|notice| notice.kind == kind).count() as u64;
        self.latest = report.entries.last().cloned().or(self.latest.take());
        self.games += report.games;
        self.without_moves += report.without_moves;
        self.findings += report.entries.len() as u64;
        self.problems += report.problems.len() as u64;
        self.skipped += notices(NoticeKind::Skipped);
        self.unknown += notices(NoticeKind::Unknown);
    }

    fn summary(&self, has_problems: bool) -> String {
        let mut text = format!("{} in {}", counted(self.findings, "finding"), counted(self.games, "game"));
        if has_problems && self.problems == 0 {
            text += "; no problems, so no SGF file was written";
        } else if has_problems {
            text += &format!("; {} written", counted(self.problems, "problem"));
        }
        for (number, what) in
            [(self.without_moves, "with no moves"), (self.skipped, "skipped"), (self.unknown, "left unknown")]
        {
            if number > 0 {
                text += &format!("; {number} {what}");
            }
        }
        text + "."
    }

    /// What a person may want to type next.
    fn next_step(&self) -> String {
        let Some(Entry { file, game, position, at, to_move, .. }) = &self.latest else {
            return "To find more, add --unheeded, or lower --min-steps or --min-length.".to_owned();
        };
        let file = printable(&shlex::try_quote(file).unwrap_or_default());
        let game = if *game > 1 { format!(" --game {game}") } else { String::new() };
        let ladder = format!("--move {position} --at {at} --to-move {to_move}");
        format!("To see the last of them:\nstepladder solve {file}{game} {ladder}")
    }

    fn status(&self) -> Status {
        match self {
            Self { skipped: 1.., .. } => Status::Error,
            Self { unknown: 1.., .. } => Status::Unknown,
            _ => Status::Answered,
        }
    }
}
