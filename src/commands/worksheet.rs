//! `stepladder worksheet`: problems to print, and their answers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use stepladder_api::game_files::each_game;
use stepladder_io::printable;
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_ladder::worksheet::{Grade, Kind, Plan, Problem};
use stepladder_report::findings::NoticeKind;
use stepladder_report::review::{FileReviewer, ReviewReport};
use stepladder_report::wording::counted;
use stepladder_report::worksheet::{Paper, Part, Sheet};

use super::review::{ensure_reviewed, inputs};
use super::scan::files;
use crate::fonts;
use crate::limits::ThreadArgs;
use crate::output::{self, Consent, OutputFile, put_in_place};
use crate::status::{Status, say};

const MOST_PROBLEMS: u64 = 100;
/// A seed that we choose is short enough to copy from the foot of a page.
const CHOSEN_SEEDS: u64 = 100_000;

/// Print problems and their answer sheet as PDF, from a student's games or made up
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder worksheet --seed 7 --count 6
  stepladder worksheet examples/club.sgf --fill --count 4 --paper letter -o homework.pdf

Kinds:
  works    does the ladder work?
  capture  which atari captures in a ladder?
  save     which move gets the chain out of ladders and nets?
  break    which of four points break the ladder?
  net      which move captures, when no ladder does?")]
pub(crate) struct Args {
    /// Games (SGF, GIB, NGF or UGF), collections and folders of them [default: make problems up]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Use only this player's mistakes: a name, whole words of one, or black or white
    #[arg(long, value_name = "NAME", requires = "paths")]
    player: Option<String>,

    /// Make up more problems if the games hold too few
    #[arg(long, requires = "paths")]
    fill: bool,

    /// How many problems to set, up to 100
    #[arg(long, value_name = "N", default_value_t = Plan::DEFAULT_COUNT)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PROBLEMS))]
    count: usize,

    /// Set only these kinds [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named(Kind::ALL, Kind::name))]
    #[arg(help_heading = "What to find")]
    kind: Vec<Kind>,

    /// Set only these grades [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named(Grade::ALL, Grade::name))]
    #[arg(help_heading = "What to find")]
    grade: Vec<Grade>,

    /// The same seed gives the same sheet [default: 1 with games, and otherwise a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write the problems to this file [default: worksheet.pdf]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Write the answers to this file [default: the same name, ending in -answers.pdf]
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    answers: Option<PathBuf>,

    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true, help_heading = "Output")]
    #[arg(value_parser = named(&[Paper::A4, Paper::Letter], |paper| if paper == Paper::A4 { "a4" } else { "letter" }))]
    paper: Paper,

    /// The heading of both sheets [default: "Ladders and nets", and the player's name]
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,

    /// Also list the problems and their answers on standard output, as one JSON object a line
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Replace files that exist. Without it, only stepladder's own unchanged output is, and only if you name it
    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    text: crate::input::EncodingArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |given: String| all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(&given));
    PossibleValuesParser::new(all.iter().map(|&item| name(item)))
        .try_map(move |given| find(given).ok_or("there is none such"))
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let output = args.output.as_deref().unwrap_or(Path::new("worksheet.pdf"));
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    let answers =
        args.answers.clone().unwrap_or_else(|| output.with_file_name(format!("{stem}-answers.pdf")));
    let is_named = args.output.is_some();
    let files =
        [prepare(output, is_named, args)?, prepare(&answers, is_named || args.answers.is_some(), args)?];

    let has_games = !args.paths.is_empty();
    let seed = args.seed.unwrap_or_else(|| if has_games { 1 } else { fastrand::u64(1..CHOSEN_SEEDS) });
    let plan = Plan::new(seed).with_count(args.count).with_kinds(&args.kind).with_grades(&args.grade);
    let (report, mistakes) = if has_games { review(args)? } else { Default::default() };
    let mut problems = plan.of_games(&mistakes);
    let from_games = problems.len();
    let is_skipped = report.notices.iter().any(|notice| notice.kind == NoticeKind::Skipped);
    if args.fill || !has_games {
        problems.extend(plan.with_count(args.count - from_games).drills());
        problems.sort_by_key(Problem::grade);
    } else if from_games == 0 {
        say("no mistake in these games makes such a problem, so nothing was written; --fill makes some up");
        return Ok(if is_skipped { Status::Error } else { Status::No });
    } else if from_games < args.count {
        say(&format!(
            "note: the games hold only {}; --fill makes up the rest",
            counted(from_games, "such problem")
        ));
    }

    let count = counted(problems.len(), "problem");
    let sheet = Sheet::new(problems, seed).with_paper(args.paper).with_games(&report.games);
    let sheet = match (&args.title, args.player.as_deref()) {
        (Some(title), _) => sheet.with_title(title),
        (_, Some(player)) if !["black", "white"].contains(&&*player.to_lowercase()) => {
            sheet.with_pupil(player)
        }
        _ => sheet,
    };
    let fonts = fonts::covering(&sheet.names());
    let mut drafts = Vec::new();
    for (file, part) in files.iter().zip([Part::Problems, Part::Answers]) {
        drafts.extend(file.draft(&sheet.pdf(part, &fonts))?);
    }
    put_in_place(drafts)?;
    for entry in sheet.entries().iter().filter(|_| args.json) {
        output::print(format!("{}\n", serde_json::to_string(entry)?).as_bytes())?;
    }
    let source = if has_games { format!(", {from_games} from the games") } else { String::new() };
    let summary = format!(
        "Wrote {count} to {} and the answers to {} (seed {seed}{source}).",
        output.display(),
        answers.display()
    );
    // A summary that can't be written is no reason to fail.
    let _ = writeln!(io::stderr(), "{}", printable(&summary));
    Ok(if is_skipped { Status::Error } else { Status::Answered })
}

fn prepare(path: &Path, is_named: bool, args: &Args) -> Result<OutputFile> {
    let consent = if is_named { Consent::Named } else { Consent::Unnamed }.or_forced(args.force);
    let file = OutputFile::new(path, files::find(&args.paths).flatten().map(|found| found.path), consent)?;
    let is_pdf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "{}: a worksheet is written to a file whose name ends in .pdf", path.display());
    Ok(file)
}

/// The games, and all the mistakes of each.
fn review(args: &Args) -> Result<(ReviewReport, Vec<Vec<Mistake>>)> {
    // A problem finds and checks its own answer.
    let reviewer = FileReviewer::new(Reviewer::default().with_all(true).with_advice(false))
        .with_player(args.player.clone());
    let (encoding, progress) = (args.text.encoding, files::progress_bar(&args.paths));
    let (mut all, mut mistakes) = (ReviewReport::default(), Vec::new());
    each_game(
        inputs::find(&args.paths).into_iter().map(|input| files::games(input.found, encoding, &progress)),
        args.threads.count(),
        |game| reviewer.review(game),
        |done| {
            for (report, found) in done.map(|(_, done)| done.unwrap_or_else(|skip| (skip.into(), Vec::new())))
            {
                // A reading that ran out costs at most a problem.
                let notices = report.notices.iter().filter(|notice| notice.kind != NoticeKind::Unknown);
                notices.for_each(|notice| progress.suspend(|| say(&notice.to_string())));
                mistakes.extend((!report.games.is_empty()).then_some(found));
                all.append(report);
            }
        },
    )
    .context("can't start a thread")?;
    ensure_reviewed(&all)?;
    Ok((all, mistakes))
}
