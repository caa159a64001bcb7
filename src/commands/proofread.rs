//! `stepladder proofread`: what is amiss in the answer trees of problems.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use stepladder_api::ask::{self, Soundness};
use stepladder_api::game_files::each_game;
use stepladder_api::reply::to_json;
use stepladder_io::printable;
use stepladder_ladder::Budget;
use stepladder_ladder::proofread::DEFAULT_NODES;
use stepladder_report::findings::Notice;
use stepladder_report::games::GameInFile;
use stepladder_report::proofread::summary;
use stepladder_report::review::copy_names;
use stepladder_report::wording::counted;

use super::scan::files::{self, FoundFile};
use crate::help::first_flags;
use crate::limits::ThreadArgs;
use crate::output::{Formats, OutputArgs, OutputFolder, put_in_place, unless_closed};
use crate::status::{Status, note, note_unused, say};
use crate::values::{large_number, seconds};

/// Check the answer trees of Go problems.
///
/// It finds lines that are wrongly marked as right or wrong, and moves that the tree lacks.
///
/// SGF is your own trees, with the proofs added as variations. JSON has one object for each problem, on a
/// line of its own.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder proofread examples/answers.sgf --all
  stepladder proofread examples/answers.sgf --json --sgf-dir completed")]
#[command(mut_args(first_flags(&["all", "output", "json"])))]
pub(crate) struct Args {
    /// Problems in SGF, or folders of them.
    ///
    /// A file may hold a collection of problems. Give - for standard input.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Also list the problems that have no fault.
    ///
    /// By default the text lists only those that have a fault or were not settled. JSON always has them all.
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: OutputArgs<ProofreadFormat>,

    /// Also write each completed file into this folder, as NAME-completed.sgf.
    ///
    /// A file that is already there is replaced only with --force.
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    sgf_dir: Option<PathBuf>,

    #[command(flatten)]
    text: crate::input::EncodingArgs,

    /// Try about this many moves for all the lines of a problem.
    ///
    /// The default takes a few seconds. N may be written as 1000000, 1,000,000 or 1e6.
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Limits")]
    #[arg(default_value_t = DEFAULT_NODES)]
    max_nodes: u64,

    /// Give up on a problem after this many seconds.
    ///
    /// By default there is no time limit.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    max_time: Option<Duration>,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum ProofreadFormat {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Sgf,
}

impl Formats for ProofreadFormat {
    const TEXT: Self = Self::Text;
    const JSON: Self = Self::Json;
}

/// A file to read, and what its copy is called in a folder of them.
type Input = (Result<FoundFile, Notice>, String);

/// One problem, ready to be written.
struct Checked {
    soundness: Soundness,
    text: String,
    json: String,
    sgf: String,
}

#[derive(Default)]
struct Tally {
    /// By [`Soundness`].
    problems: [usize; 3],
    has_skipped: bool,
    files_written: usize,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let paths = files::find(&args.paths).flatten().map(|found| found.path);
    let output = args.output.prepare_beside(args.sgf_dir.as_deref(), paths)?;
    if output.format == ProofreadFormat::Json || output.format == ProofreadFormat::Sgf && !output.is_file() {
        note_unused(&[("--all", args.all)], "it is for the list in text, and this format has every problem");
    }
    let mut inputs = inputs(&args.paths);
    let read = inputs.iter().filter_map(|(found, _)| Some(found.as_ref().ok()?.path.clone()));
    let folder = args.sgf_dir.as_deref().map(|path| OutputFolder::new(path, read, args.output.force));
    let mut folder = folder.transpose()?;
    // Only the work shows whether a file that is kept would change, so those go first and a refusal comes soon.
    inputs.sort_by_cached_key(|(_, copy)| !folder.as_ref().is_some_and(|folder| folder.keeps(copy)));
    let (tally, draft) = output.draft_with(|out| {
        check_all(args, &inputs, &mut folder, |checked| {
            let mut print =
                |text: &str| unless_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()));
            match output.format {
                ProofreadFormat::Text => print(&checked.text),
                ProofreadFormat::Json => print(&checked.json),
                // The list is still wanted when the trees go to a file.
                ProofreadFormat::Sgf if output.is_file() => {
                    print(&checked.sgf).and_then(|()| crate::output::print(checked.text.as_bytes()))
                }
                ProofreadFormat::Sgf => print(&checked.sgf),
            }
        })
    })?;
    put_in_place(folder.into_iter().flat_map(OutputFolder::into_drafts).chain(draft))?;
    let [sound, faulty, unknown] = tally.problems;
    let written =
        args.sgf_dir.as_ref().map(|_| format!(" {} written.", counted(tally.files_written, "SGF file")));
    // A summary that can't be written is no reason to fail.
    let _ = writeln!(io::stderr(), "{}{}", summary(sound, faulty, unknown), written.unwrap_or_default());
    Ok(match () {
        () if tally.has_skipped => Status::Error,
        () if faulty > 0 => Status::No,
        () if unknown > 0 => Status::Unknown,
        () => Status::Answered,
    })
}

/// The files at `paths`, less the completed copies of those files.
fn inputs(paths: &[PathBuf]) -> Vec<Input> {
    let found: Vec<_> = files::find(paths).collect();
    let files: Vec<&Path> =
        found.iter().map(|found| found.as_ref().map_or(Path::new(""), |it| &it.path)).collect();
    let names = copy_names(&files, paths, "completed");
    let copies = names.iter().filter(|name| name.is_none()).count();
    if copies > 0 {
        note(&format!(
            "passed over {} that an earlier run completed; name a file to have it read",
            counted(copies, "file")
        ));
    }
    found.into_iter().zip(names).filter_map(|(found, name)| Some((found, name?))).collect()
}

fn check_all(
    args: &Args,
    inputs: &[Input],
    folder: &mut Option<OutputFolder>,
    mut show: impl FnMut(&Checked) -> io::Result<()>,
) -> Result<Tally> {
    let budget = args.max_time.into_iter().fold(Budget::nodes(args.max_nodes), Budget::with_time);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files  {elapsed}  {msg}")?;
    let progress =
        ProgressBar::new(inputs.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(crate::progress::PATIENCE);
    }
    // Parsing takes no time beside the reading, so its bytes are not shown, and each problem is a job of its own.
    let bytes = ProgressBar::hidden();
    let games = inputs
        .iter()
        .map(|(found, _)| files::games(found.clone(), args.text.encoding, &bytes).with_one_job(false));
    let (mut tally, mut sgf) = (Tally::default(), String::new());
    let consume =
        |done: &mut dyn Iterator<Item = (usize, Result<Result<Checked, Notice>, Notice>)>| -> Result<()> {
            let mut done = done.peekable();
            while let Some((index, checked)) = done.next() {
                match checked.and_then(|checked| checked) {
                    Ok(checked) => {
                        progress.suspend(|| show(&checked))?;
                        tally.problems[checked.soundness as usize] += 1;
                        sgf += &checked.sgf;
                    }
                    Err(notice) => {
                        progress.suspend(|| say(&notice.to_string()));
                        tally.has_skipped = true;
                    }
                }
                progress.set_position(index as u64);
                progress.set_message(counted(tally.problems.iter().sum::<usize>(), "problem"));
                if done.peek().is_none_or(|next| next.0 != index) {
                    if let Some(folder) = folder.as_mut().filter(|_| !sgf.is_empty()) {
                        folder.add(&inputs[index].1, sgf.as_bytes())?;
                        tally.files_written += 1;
                    }
                    sgf.clear();
                }
            }
            Ok(())
        };
    each_game(games, args.threads.count(), |game| check(game, args.all, &budget), consume)
        .context("can't start a thread")??;
    ensure!(
        tally.problems != [0; 3],
        if tally.has_skipped { "no problem could be read" } else { files::NONE_FOUND }
    );
    Ok(tally)
}

fn check(
    GameInFile { game, file, number }: GameInFile,
    lists_all: bool,
    budget: &Budget,
) -> Result<Checked, Notice> {
    let answer = game.and_then(|game| Ok((ask::proofread(&game, budget)?, game)));
    let (answer, game) = answer.map_err(|error| Notice::skipped(&file, &error).in_game(number))?;
    let soundness = answer.soundness();
    let name = game.info().name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    let place = if number == 1 { file.clone() } else { format!("{file}, problem {number}") };
    let text = format!("{}{name}: {}\n", printable(&place), answer.sentences().join("\n  "));
    Ok(Checked {
        soundness,
        text: if lists_all || soundness != Soundness::Sound { text } else { String::new() },
        json: to_json(&answer.reply(&file, number)) + "\n",
        sgf: answer.completed(&game).unwrap_or_default(),
    })
}
