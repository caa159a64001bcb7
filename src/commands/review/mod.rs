//! `stepladder review`: the mistakes of a student's games.

mod folder;
pub(super) mod inputs;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use stepladder_api::game_files::each_game;
use stepladder_ladder::Budget;
use stepladder_ladder::review::Reviewer;
use stepladder_report::findings::NoticeKind;
use stepladder_report::review::{FileReviewer, ReviewReport};
use stepladder_report::wording::counted;

use self::folder::ReviewFolder;
use self::inputs::Input;
use super::scan::files;
use crate::help::first_flags;
use crate::limits::ThreadArgs;
use crate::output::{Formats, OutputArgs, OutputFolder, put_in_place, unless_closed};
use crate::status::{Status, say};
use crate::values::{large_number, seconds};

/// Find what was misread in your games, and show what was right.
///
/// It looks at ataris, ladders, nets, capturing races, and the life and death of groups.
///
/// HTML is a report with diagrams. SGF is your own games, with comments, marks and variations added. JSON has
/// one object for each mistake, on a line of its own.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder review examples/club.sgf
  stepladder review examples/club.sgf --player 'Player C' -o report.html
  stepladder review examples/club.sgf --sgf-dir reviewed")]
#[command(mut_args(first_flags(&["player", "all", "output", "json"])))]
pub(crate) struct Args {
    /// Game records, or folders of them.
    ///
    /// A game may be in SGF, GIB, NGF or UGF, and a file may hold a collection of games. A folder is searched
    /// with all its subfolders. Give - for standard input.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Judge only this player's moves.
    ///
    /// Give a name, or whole words of one, in capitals or not. Or give black or white. By default both sides
    /// are judged.
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// List every mistake, however small.
    ///
    /// By default only the few that a teacher would mention are listed, which is quicker.
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: OutputArgs<ReviewFormat>,

    /// Also write each reviewed file into this folder, as NAME-reviewed.sgf.
    ///
    /// A file that is already there is replaced only with --force.
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    sgf_dir: Option<PathBuf>,

    #[command(flatten)]
    text: crate::input::EncodingArgs,

    /// Try about this many moves for all the nets of a game.
    ///
    /// Each ladder may take as many, and the check of an escape twice as many. The default is 1,200,000. N
    /// may be written as 1000000, 1,000,000 or 1e6.
    ///
    /// If you give this flag or --max-time, the moves that were too hard to judge are named on standard
    /// error, and the exit code is then 3.
    #[arg(long, value_name = "N", value_parser = large_number, help_heading = "Limits")]
    max_nodes: Option<u64>,

    /// Give up on a ladder or a net after this many seconds.
    ///
    /// By default there is no time limit.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    max_time: Option<Duration>,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum ReviewFormat {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    #[value(alias = "htm")]
    Html,
    Sgf,
}

impl Formats for ReviewFormat {
    const TEXT: Self = Self::Text;
    const JSON: Self = Self::Json;
}

impl Args {
    /// Some move of most games is too hard for the usual budget, so only the user's own makes that an event.
    fn sets_budget(&self) -> bool {
        self.max_nodes.is_some() || self.max_time.is_some()
    }
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let paths = files::find(&args.paths).flatten().map(|found| found.path);
    let output = args.output.prepare_beside(args.sgf_dir.as_deref(), paths)?;
    let inputs = inputs::find(&args.paths);
    let read = inputs.iter().filter_map(|input| Some(input.found.as_ref().ok()?.path.clone()));
    let folder = args.sgf_dir.as_deref().map(|path| OutputFolder::new(path, read, args.output.force));
    let mut folder = folder.transpose()?.map(ReviewFolder::new);
    let (report, draft) = output.draft_with(|out| {
        // Whoever has seen enough of the list still wants the files.
        let mut write = |bytes: &[u8]| {
            let written = out.write_all(bytes).and_then(|()| out.flush());
            if args.sgf_dir.is_some() { unless_closed(written) } else { written }
        };
        let report = review(args, &inputs, output.format, &mut folder, &mut write)?;
        match output.format {
            ReviewFormat::Text => write(report.habits_text().as_bytes())?,
            ReviewFormat::Html => write(report.html().as_bytes())?,
            ReviewFormat::Sgf => {
                ensure!(report.games.iter().any(|game| game.sgf.is_some()), "there is no SGF to write")
            }
            ReviewFormat::Json => {}
        }
        Ok(report)
    })?;
    let written = folder.as_ref().map(|folder| folder.files);
    put_in_place(folder.into_iter().flat_map(ReviewFolder::into_drafts).chain(draft))?;
    // A summary that can't be written is no reason to fail.
    let written = written.map_or(String::new(), |files| format!(" {} written.", counted(files, "SGF file")));
    let _ = writeln!(io::stderr(), "{}{written}", report.summary());
    if output.is_terminal() && output.format == ReviewFormat::Text {
        let _ =
            writeln!(io::stderr(), "For diagrams add -o report.html, and for variations -o reviewed.sgf.");
    }
    let has = |kind| report.notices.iter().any(|notice| notice.kind == kind);
    Ok(match (has(NoticeKind::Skipped), has(NoticeKind::Unknown)) {
        (true, _) => Status::Error,
        (_, true) if args.sets_budget() => Status::Unknown,
        _ => Status::Answered,
    })
}

/// Reviews every game, and writes each as it is ready, if `format` allows that.
fn review(
    args: &Args,
    inputs: &[Input],
    format: ReviewFormat,
    folder: &mut Option<ReviewFolder>,
    write: &mut dyn FnMut(&[u8]) -> io::Result<()>,
) -> Result<ReviewReport> {
    let nodes = args.max_nodes.unwrap_or(Reviewer::DEFAULT_NODES);
    let budget = args.max_time.into_iter().fold(Budget::nodes(nodes), Budget::with_time);
    let reviewer = FileReviewer::new(Reviewer::default().with_all(args.all).with_budget(budget))
        .with_player(args.player.clone())
        .with_quiet_unknowns(!args.sets_budget())
        .with_sgf(format == ReviewFormat::Sgf || folder.is_some());
    let (encoding, progress) = (args.text.encoding, files::progress_bar(&args.paths));
    let mut all = ReviewReport::default();
    let mut show = |report: ReviewReport| -> Result<()> {
        progress.suspend(|| {
            report.notices.iter().for_each(|notice| say(&notice.to_string()));
            report.games.iter().try_for_each(|game| match format {
                ReviewFormat::Text => write(game.text().as_bytes()),
                ReviewFormat::Json => (game.mistakes.iter())
                    .try_for_each(|entry| write(format!("{}\n", serde_json::to_string(entry)?).as_bytes())),
                ReviewFormat::Sgf => write(game.sgf.as_deref().unwrap_or_default().as_bytes()),
                ReviewFormat::Html => Ok(()),
            })
        })?;
        all.append(report);
        Ok(())
    };

    // Only its review shows whether an input would change a file that is kept. Such inputs go first, so that a
    // refusal comes before the rest of the work, and their reports are held back to keep the order.
    let (doubtful, others): (Vec<usize>, Vec<usize>) = (0..inputs.len())
        .partition(|&index| folder.as_ref().is_some_and(|folder| folder.keeps_review_of(&inputs[index])));
    let mut held = BTreeMap::<usize, ReviewReport>::new();
    let order = [&doubtful[..], &others].concat();
    each_game(
        order.iter().map(|&index| files::games(inputs[index].found.clone(), encoding, &progress)),
        args.threads.count(),
        |game| reviewer.review(game).0,
        |done| -> Result<()> {
            for (turn, report) in done {
                let (index, report) = (order[turn], report.unwrap_or_else(ReviewReport::from));
                folder.iter_mut().try_for_each(|folder| folder.add(&inputs[index], &report))?;
                held.entry(index).or_default().append(report);
                if doubtful.binary_search(&index).is_err() {
                    let later = held.split_off(&(index + 1));
                    mem::replace(&mut held, later).into_values().try_for_each(&mut show)?;
                }
            }
            folder.iter_mut().try_for_each(ReviewFolder::finish_file)?;
            held.into_values().try_for_each(&mut show)
        },
    )
    .context("can't start a thread")??;
    ensure_reviewed(&all)?;
    Ok(all)
}

/// Fails with the reason if no game was reviewed.
pub(super) fn ensure_reviewed(report: &ReviewReport) -> Result<()> {
    ensure!(!report.games.is_empty() || !report.notices.is_empty(), files::NONE_FOUND);
    report.why_empty().map_or(Ok(()), |why| bail!(why))
}
