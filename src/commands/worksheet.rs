//! `stepladder worksheet`: problems to print, and their answers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use stepladder_api::ask::{self, Material, Sources, WorksheetAnswer, WorksheetQuestion};
use stepladder_api::game_files::each_game;
use stepladder_io::printable;
use stepladder_ladder::Budget;
use stepladder_ladder::worksheet::{Grade, Kind, Plan};
use stepladder_report::findings::NoticeKind;
use stepladder_report::wording::counted;
use stepladder_report::worksheet::{Paper, Part};

use super::review::{ensure_reviewed, inputs};
use super::scan::files;
use crate::fonts;
use crate::help::first_flags;
use crate::input::{EncodingArgs, FOR_FILES};
use crate::limits::ThreadArgs;
use crate::output::{self, Consent, FORCE_HELP, FORCE_LONG_HELP, OutputFile, put_in_place};
use crate::status::{Status, note_unused, say};

/// A seed that we choose is short enough to copy from the foot of a page.
const CHOSEN_SEEDS: u64 = 100_000;

/// Make a PDF of problems to print, and another of their answers.
///
/// The problems may be your own, or come from the mistakes in a student's games, or be made up.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder worksheet --seed 7 --count 6
  stepladder worksheet --size 9 --grade easy --count 4 -o beginners.pdf
  stepladder worksheet examples/club.sgf --fill --count 4 -o homework.pdf

Kinds:
  works     does the ladder work?
  capture   which atari captures in a ladder?
  save      which move gets the chain out of ladders and nets?
  break     which of four points break the ladder?
  net       which move captures, when no ladder does?
  take      which move captures at once?
  double    where is the double atari?
  connect   which atari captures, even if the chain connects?
  snapback  which sacrifice captures?
  race      which move wins the capturing race?
  kill      which move kills the group?
  live      which move makes the group live?")]
#[command(mut_args(first_flags(&["count", "kind", "grade", "player", "output"])))]
pub(crate) struct Args {
    /// Problems or games; with none, they are made up.
    ///
    /// A game may be in SGF, GIB, NGF or UGF, and a file may hold a collection of games. A folder is searched
    /// with all its subfolders.
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Use only this player's mistakes.
    ///
    /// Give a name, or whole words of one, in capitals or not. Or give black or white. A name also goes in
    /// the title. With this flag, every file is taken for a game.
    #[arg(long, value_name = "NAME", requires = "paths")]
    player: Option<String>,

    /// Make up more problems if the files hold too few.
    ///
    /// Without this flag the sheet is shorter.
    #[arg(long, requires = "paths")]
    fill: bool,

    /// Set this many problems, from 1 to 100.
    ///
    /// The default is 12, or all of them if the files hold your own problems.
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=WorksheetQuestion::MOST_PROBLEMS as u64))]
    count: Option<usize>,

    /// Set only these kinds, such as capture,net.
    ///
    /// The kinds are explained below. By default all of them are used.
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named(Kind::ALL, Kind::name))]
    #[arg(hide_possible_values = true, help_heading = "What to find")]
    kind: Vec<Kind>,

    /// Set only these grades: easy, medium or hard.
    ///
    /// Put commas between several. The grade depends mostly on how many plausible moves there are to choose
    /// from. By default all grades are used.
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named(Grade::ALL, Grade::name))]
    #[arg(hide_possible_values = true, help_heading = "What to find")]
    grade: Vec<Grade>,

    /// Set problems only on boards of this size, from 9 to 19.
    ///
    /// By default a made-up problem has a board of 9, 13 or 19 lines, as suits its kind.
    #[arg(long, value_name = "N", help_heading = "What to find")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*Plan::SIZES.start() as u64..=*Plan::SIZES.end() as u64))]
    size: Option<usize>,

    /// Seed the choice of problems.
    ///
    /// Within one release, the same seed, flags and files give the same sheet. The seed is printed at the
    /// foot of each page. The default is 1 with files, and otherwise a new one each time.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write to this file, not to worksheet.pdf.
    ///
    /// It gets the problems, and its name must end in .pdf.
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Write the answers to this file.
    ///
    /// Its name must end in .pdf. The default is the name of the problems' file, ending in -answers.pdf.
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    answers: Option<PathBuf>,

    /// Use paper of this size.
    #[arg(long, default_value = "a4", ignore_case = true, help_heading = "Output")]
    #[arg(value_parser = named(&[Paper::A4, Paper::Letter], |paper| if paper == Paper::A4 { "a4" } else { "letter" }))]
    paper: Paper,

    /// Put this heading on both sheets.
    ///
    /// It may have up to 100 characters. The default is "Go problems", with the name from --player.
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,

    /// Also list the problems and their answers as JSON.
    ///
    /// They go to standard output, one object on each line.
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[arg(long, help = FORCE_HELP, long_help = FORCE_LONG_HELP, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    text: EncodingArgs,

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

    let has_files = !args.paths.is_empty();
    if !has_files {
        args.text.note_unused();
        note_unused(&[args.threads.given()], FOR_FILES);
    }
    let seed = args.seed.unwrap_or_else(|| if has_files { 1 } else { fastrand::u64(1..CHOSEN_SEEDS) });
    let plan = Plan::new(seed).with_kinds(&args.kind).with_grades(&args.grade).with_size(args.size);
    let question =
        WorksheetQuestion { plan, seed, count: args.count, player: args.player.clone(), fill: args.fill };
    let sources = has_files.then(|| read(args, &question)).transpose()?;
    let WorksheetAnswer { sheet, count, wanted, from_files } = ask::worksheet(&question, sources.as_ref());
    let Sources { report, has_own, .. } = sources.unwrap_or_default();
    let is_skipped = report.notices.iter().any(|notice| notice.kind == NoticeKind::Skipped);
    let made = counted(count, "such problem");
    match (count, args.fill || !has_files) {
        (0, true) => bail!("{}", why_none_is_made_up(args)),
        (0, false) => {
            say("nothing in these files makes such a problem, so nothing was written; --fill makes some up");
            return Ok(if is_skipped { Status::Error } else { Status::No });
        }
        (count, _) if count == wanted || has_own && args.count.is_none() => {}
        (_, true) => say(&format!("note: only {made} could be made up")),
        (_, false) => say(&format!("note: the files hold only {made}; --fill makes up the rest")),
    }

    let (count, sheet) = (counted(count, "problem"), sheet.with_paper(args.paper));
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
    let source = if has_files {
        format!(", {from_files} from the {}", if has_own { "files" } else { "games" })
    } else {
        String::new()
    };
    let summary = format!(
        "Wrote {count} to {} and the answers to {} (seed {seed}{source}).",
        output.display(),
        answers.display()
    );
    // A summary that can't be written is no reason to fail.
    let _ = writeln!(io::stderr(), "{}", printable(&summary));
    Ok(if is_skipped { Status::Error } else { Status::Answered })
}

fn read(args: &Args, question: &WorksheetQuestion) -> Result<Sources> {
    let (encoding, progress) = (args.text.encoding, files::progress_bar(&args.paths));
    let tell = |message: String| progress.suspend(|| say(&message));
    let sources = each_game(
        inputs::find(&args.paths).into_iter().map(|input| files::games(input.found, encoding, &progress)),
        args.threads.count(),
        |game| question.material(game, &Budget::default()),
        |done| {
            let material = done.map(|(_, material)| material.unwrap_or_else(Material::from));
            question.gather(material, |notice| tell(notice.to_string()))
        },
    )
    .context("can't start a thread")?;
    if sources.unwanted > 0 {
        tell(format!(
            "note: left out {} of another kind, grade or size",
            counted(sources.unwanted, "problem")
        ));
    }
    if !sources.has_own {
        ensure_reviewed(&sources.report)?;
    }
    Ok(sources)
}

fn why_none_is_made_up(args: &Args) -> String {
    let is_wanted = |grade| args.grade.is_empty() || args.grade.contains(grade);
    match args.kind.iter().find(|kind| !kind.grades().iter().any(is_wanted)) {
        Some(kind) => {
            let grades: Vec<&str> = kind.grades().iter().map(|grade| grade.name()).collect();
            format!(
                "problems of the kind {} are made up only as {}; change --grade",
                kind.name(),
                grades.join(" or ")
            )
        }
        None => "no such problem could be made up on this board; try a larger --size or another --grade"
            .to_owned(),
    }
}

fn prepare(path: &Path, is_named: bool, args: &Args) -> Result<OutputFile> {
    let consent = if is_named { Consent::Named } else { Consent::Unnamed }.or_forced(args.force);
    let file = OutputFile::new(path, files::find(&args.paths).flatten().map(|found| found.path), consent)?;
    let is_pdf = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "{}: a worksheet is written to a file whose name ends in .pdf", path.display());
    Ok(file)
}
