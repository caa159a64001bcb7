//! `stepladder propose`: new puzzles whose smallest answer is unique.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use stepladder_api::ask;
use stepladder_api::reply::Proposed;
use stepladder_io::Position;
use stepladder_ladder::compose::{Proposal, Proposals};
use stepladder_report::compose;
use stepladder_report::picture::Picture;
use stepladder_report::wording::counted;

use super::compose::puzzle::{Posed, PuzzleArgs};
use super::compose::runner::{EffortArgs, Ticker};
use crate::help::{first_flags, reworded};
use crate::output::{Format, LookArgs};
use crate::question::refused;
use crate::status::{Status, note_unused};
use crate::values::{counted_from_one, counted_from_zero};

const USUAL_COUNT: NonZeroUsize = NonZeroUsize::new(10).unwrap();

/// Make new puzzles whose smallest answer is unique.
///
/// Each round lays a small rectangle across the ladder's path, places a few stones, and trims the rectangle
/// until it is proven to hold just one smallest answer. The puzzles are listed with the hardest first. In SVG
/// and PNG they are all drawn on one sheet.
///
/// A longest ladder has no smallest answer, so longest is the one goal that can't be used here. A route or an
/// outline must be met within the one rectangle, so it should have at most one turn. Ctrl-C stops the search,
/// and prints what it has so far.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder propose examples/puzzle1.txt --goal nw --rounds 8
  stepladder propose examples/puzzle1.txt --goal nw --rounds 8 --pick 1")]
#[command(mut_args(first_flags(&["goal", "count", "pick", "rounds", "output", "json"])))]
#[command(mut_arg(
    "max_stones",
    reworded("Make no puzzle whose answer has more than N stones", "The default is 6.",)
))]
#[command(mut_arg(
    "seed",
    reworded("Seed the search", "Another seed gives other puzzles. The default is 0.",)
))]
#[command(mut_arg(
    "rounds",
    reworded(
        "Do at most N rounds of the search",
        "The same seed then gives the same puzzles on any machine, with any number of threads. The default is \
    200, unless --max-search-time is given.",
    )
))]
#[command(mut_arg(
    "max_nodes",
    reworded(
        "Give up on a candidate answer after trying this many moves",
        "No candidate gets more than 100,000 moves, so only a lower limit changes the search. N may be \
    written as 1000000, 1,000,000 or 1e6.",
    )
))]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Place up to N stones to set each puzzle.
    ///
    /// N may be from 0 to 8.
    #[arg(long, value_name = "N", default_value_t = ask::USUAL_GIVEN, value_parser = counted_from_zero, help_heading = "Search")]
    given: usize,

    /// List the N hardest puzzles.
    ///
    /// A puzzle counts as harder if its proof had to read more candidate answers.
    #[arg(long, value_name = "N", default_value_t = USUAL_COUNT, value_parser = counted_from_one, help_heading = "Search")]
    count: NonZeroUsize,

    /// Write only the Nth puzzle, without its answer.
    ///
    /// Use the flags that made the list, so that the numbers are the same. As text, the puzzle is a diagram
    /// that compose and check can read. SGF and Sensei's diagrams hold only one puzzle, so they need this
    /// flag.
    #[arg(long, value_name = "N", value_parser = counted_from_one, help_heading = "Search")]
    pick: Option<NonZeroUsize>,

    #[command(flatten)]
    effort: EffortArgs,

    #[command(flatten)]
    look: LookArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let question = &args.puzzle.question;
    let (budget, output) = (question.budget.budget(), question.output.prepare([&question.input.file])?);
    ensure!(
        args.pick.is_some() || !matches!(output.format, Format::Sgf | Format::Sensei),
        "this format holds one puzzle; choose it with --pick N"
    );
    let posed = args.puzzle.load(&budget, true)?;
    let given = ask::given_stones(&posed.puzzle, args.given).map_err(refused)?;
    let look = args.look.prepare(&output, posed.notation)?;
    if output.format == Format::Text {
        look.note_unused("it is for a picture of the puzzles, as with -o FILE.svg");
    }
    if args.pick.is_some() {
        note_unused(&[("--count", args.count != USUAL_COUNT)], "--pick writes one puzzle");
    }
    let runner = args.puzzle.runner.start();
    let (effort, ticker) = (runner.effort(&args.effort), Ticker::new());
    let Proposals { mut puzzles, rounds, .. } =
        posed.puzzle.propose(given, &effort, &runner.stopping(&budget), |found| {
            ticker.say(|| {
                format!("Round {}; {} so far", found.rounds + 1, counted(found.puzzles.len(), "puzzle"))
            });
        });
    drop(ticker);

    let json = |puzzles: &[Proposal]| Proposed::new(posed.puzzle.goal(), puzzles, &effort, rounds);
    if let Some(number) = args.pick.map(usize::from).filter(|_| !puzzles.is_empty()) {
        ensure!(
            number <= puzzles.len(),
            "--pick is {number}, but only {} found",
            counted(puzzles.len(), "puzzle")
        );
        let picked = &puzzles[number - 1..number];
        let picture = || look.apply(compose::question(&picked[0].puzzle));
        output.write(|| diagram(&posed, &picked[0]), || json(picked), picture)?;
    } else {
        puzzles.truncate(args.count.get());
        let caption: Vec<String> = compose::proposed(&puzzles).into_iter().chain(posed.terms()).collect();
        let table = if puzzles.is_empty() {
            String::new()
        } else {
            compose::proposal_table(&puzzles, posed.notation)
        };
        let tiles = (1..).zip(&puzzles).map(|(number, proposal): (usize, _)| {
            compose::question(&proposal.puzzle).with_caption([number.to_string()])
        });
        let sheet = || {
            let whole = Picture::of_ladder(posed.puzzle.ladder()).with_caption(&caption);
            look.apply(whole.with_tiles(tiles))
        };
        output.write(|| format!("{}\n\n{table}", caption.join("\n")), || json(&puzzles), sheet)?;
    }
    Ok(match puzzles.is_empty() {
        _ if runner.was_interrupted() => Status::Interrupted,
        true => Status::Unknown,
        false => Status::Answered,
    })
}

fn diagram(posed: &Posed, proposal: &Proposal) -> String {
    let mut position: Position = posed.position.clone();
    let ladder = proposal.puzzle.ladder();
    (position.board, position.area) = (ladder.board().clone(), proposal.puzzle.area().to_vec());
    // A given stone may be in a ladder of its own.
    if ladder.source().is_none() {
        position.marked = vec![ladder.target()];
    }
    position.to_string()
}
