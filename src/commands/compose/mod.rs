//! `stepladder compose`: the fewest stones that make a ladder do something.

mod checkpoint;
mod design;
pub(super) mod puzzle;
pub(super) mod runner;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use stepladder_api::reply::{Composed, OnPuzzle};
use stepladder_io::Notation;
use stepladder_ladder::Budget;
use stepladder_ladder::compose::{Composition, Goal, Puzzle, Search};
use stepladder_report::compose;

use self::checkpoint::CheckpointFile;
use self::puzzle::{Posed, PuzzleArgs};
use self::runner::EffortArgs;
use crate::help::first_flags;
use crate::output::PlayLookArgs;
use crate::status::{Status, note_unused};

/// More answers than this could not be read on one picture.
const MOST_ON_SHEET: usize = 120;

/// Find the fewest stones that turn, break or mend a ladder.
///
/// It adds stones within a target area so that the ladder meets a goal, and proves that no fewer would do. It
/// can also lead a ladder along a route, or make it as long as possible. For those it gives the best answer
/// that it finds, and says whether that is proven.
///
/// The flags --max-nodes and --max-time limit the reading of each candidate answer. The flags --max-stones
/// and --max-search-time limit the whole search. Ctrl-C stops it, and prints what it has so far.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder compose examples/puzzle1.txt --goal nw --all
  stepladder compose examples/ladder.txt --goal escape --area H8:N13 --all
  stepladder compose examples/corner.txt --goal longest --max-stones 2
  stepladder compose examples/puzzle1.txt --goal ne+nw --chooser white --checkpoint fork.ckpt
  stepladder compose examples/corner.txt --goal capture --via K10 --via F14 --ends-at K18")]
#[command(mut_args(first_flags(&["goal", "area", "max-stones", "all", "output", "json"])))]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// List every smallest answer, and not just one.
    ///
    /// Without this flag there is one answer, which is the same on every run. For a route it makes the search
    /// exact, which suits only a turn or two in a small area. It does not apply to --goal longest.
    #[arg(long, help_heading = "Search")]
    all: bool,

    /// Keep the progress of the search in this file.
    ///
    /// If the file exists, the search goes on from where it stopped. The limits, the threads and the output
    /// may differ between runs, but the puzzle and --all may not. Like --all, it makes the search for a route
    /// exact, and does not apply to --goal longest.
    #[arg(long, value_name = "FILE", help_heading = "Search")]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    effort: EffortArgs,

    #[command(flatten)]
    look: PlayLookArgs,

    /// Draw every smallest answer on one sheet.
    ///
    /// The sheet holds up to 120 answers. It needs --all, and SVG or PNG.
    #[arg(long, requires = "all", conflicts_with = "animate", help_heading = "Picture")]
    sheet: bool,

    /// Draw the puzzle and its task, without an answer.
    ///
    /// Nothing is searched, so nothing is given away.
    #[arg(long = "question", conflicts_with_all = ["all", "checkpoint", "animate", "json"], help_heading = "Picture")]
    is_question: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let question = &args.puzzle.question;
    let budget = question.budget.budget();
    let (mut posed, input) = (args.puzzle.load(&budget, false)?, &question.input.file);
    let output = question.output.prepare(args.checkpoint.iter().chain([input]))?;
    let look = args.look.prepare(&output, posed.notation)?;
    ensure!(!args.sheet || output.is_drawn(), "--sheet needs SVG or PNG, as with -o FILE.svg");
    if args.is_question {
        let why = "--question searches for no answer";
        note_unused(&args.effort.given(), why);
        note_unused(&args.puzzle.runner.given(), why);
        note_unused(&[("--sheet", args.sheet)], why);
        if !posed.has_read_ladders {
            note_unused(&question.budget.given(), why);
        }
        look.note_lineless(why);
        let picture = || look.apply(compose::question(&posed.puzzle));
        output.write(|| picture().text(), || OnPuzzle::new((), &posed.puzzle, None), picture)?;
        return Ok(Status::Answered);
    }
    if args.sheet {
        look.note_lineless("a sheet shows only the stones");
    }
    let runner = args.puzzle.runner.start();
    let is_exact = args.all || args.checkpoint.is_some();
    let is_longest = posed.puzzle.goal() == Goal::Longest;
    ensure!(!(is_longest && is_exact), "--all and --checkpoint do not apply to --goal longest");
    if is_longest || posed.puzzle.route().is_some() && !is_exact {
        return design::run(&runner.effort(&args.effort), &posed, &look, &runner, &budget, &output);
    }
    note_unused(&args.effort.given(), "this search is exact, and leaves nothing to chance");
    let new_search = |puzzle: &Puzzle| {
        let search = runner.search(puzzle, &budget, usize::MAX);
        if args.all { search.finding_all() } else { search }
    };
    let (mut checkpoint, mut search) = match &args.checkpoint {
        Some(path) => CheckpointFile::open(path, input, &mut posed.puzzle, new_search)
            .map(|(file, search)| (Some(file), search))?,
        None => (None, new_search(&posed.puzzle)),
    };

    runner.run(&mut search, |search| checkpoint.iter_mut().for_each(|file| file.save_if_due(search)));
    let saved = checkpoint.as_mut().map(|file| file.save(&search)).transpose();

    let found = search.composition();
    let picture = || {
        let picture = posed.picture(found.answers.first(), &budget);
        let on_sheet =
            if args.sheet { &found.answers[..found.answers.len().min(MOST_ON_SHEET)] } else { &[] };
        let tiles = (1..).zip(on_sheet).map(|(number, answer): (usize, _)| {
            posed.picture(Some(answer), &budget).without_line().with_caption([number.to_string()])
        });
        look.apply(
            picture.with_caption(caption(&posed, &search, &found, on_sheet.len(), &budget)).with_tiles(tiles),
        )
    };
    let text = || picture().text() + &list(&found, posed.notation);
    let json = || OnPuzzle::new(Composed::new(&search, None), &posed.puzzle, found.answers.first());
    output.write(text, json, picture)?;
    // A checkpoint that can't be written is no reason to withhold what was found.
    saved?;
    Ok(match found.minimum {
        _ if !found.is_finished && runner.was_interrupted() => Status::Interrupted,
        _ if !found.is_finished || found.unknown_count > 0 => Status::Unknown,
        Some(_) => Status::Answered,
        None => Status::No,
    })
}

fn caption(
    posed: &Posed,
    search: &Search,
    found: &Composition,
    on_sheet: usize,
    budget: &Budget,
) -> Vec<String> {
    let shown = found.answers.first().filter(|_| found.minimum > Some(0));
    let shown = shown.map(|answer| format!("Shown: {}.", compose::stones(answer, posed.notation)));
    let shown = match on_sheet {
        0 => shown,
        _ => (on_sheet < found.answers.len()).then(|| format!("The sheet holds the first {on_sheet}.")),
    };
    let traced = found.answers.first().filter(|_| posed.puzzle.route().is_some());
    let fit = traced.and_then(|answer| posed.puzzle.check(answer, budget).fit);
    let fit = fit.map(|fit| compose::fit(&fit, posed.notation));
    compose::findings(search, posed.notation)
        .into_iter()
        .chain(fit)
        .chain(shown)
        .chain(posed.terms())
        .collect()
}

fn list(found: &Composition, notation: Notation) -> String {
    if found.answers.len() < 2 {
        return String::new();
    }
    let width = found.answers.len().to_string().len();
    let rows = (1..).zip(&found.answers);
    rows.fold("\n".to_owned(), |list, (number, answer)| {
        list + &format!("{number:>width$}  {}\n", compose::stones(answer, notation))
    })
}
