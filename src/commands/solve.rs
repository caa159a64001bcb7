//! `stepladder solve`: who wins a ladder, and how.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use stepladder_formats::picture::Picture;
use stepladder_formats::target::{Chosen, Listed};
use stepladder_formats::wording::{Wording, ladder_table, no_ladders};
use stepladder_formats::{Notation, Position, json};
use stepladder_ladder::{Budget, Ladder, Solution};

use crate::budget::BudgetArgs;
use crate::input::{LadderArgs, Loaded, PositionArgs};
use crate::output::{Format, Output, OutputArgs};
use crate::status::Status;

/// The rows of the table of ladders, unless all are asked for.
const MOST_LISTED: usize = 10;

/// Read a ladder exactly: the verdict, the shortest win and the line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder solve examples/stepladder.txt
  stepladder solve examples/game.sgf --move 6 --at D4 -o ladder.svg

With no --at it reads the stepladder source, or the marked chain, or else every ladder on the board.
Exit codes: 0 answered, 1 the board has no ladder, 2 bad input, 3 the budget ran out.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: PositionArgs,

    #[command(flatten)]
    ladder: LadderArgs,

    /// List every ladder of Go on the board, however many there are and whatever is marked
    #[arg(long, conflicts_with_all = ["at", "rules"], help_heading = "Ladder")]
    all: bool,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let output = args.output.prepare(&[&args.input.file])?;
    let (loaded, budget, choice) = (args.input.load()?, args.budget.budget(), args.ladder.choice());
    let position = &loaded.position;
    let chosen = if args.all { choice.every(position, &budget) } else { choice.choose(position, &budget) };
    let chosen = chosen.with_context(|| args.input.name())?;
    note_marks_elsewhere(&args.input, &loaded, &chosen);
    let Some(ladder) = &chosen.ladder else { return report_no_ladder(&output, position) };

    let (solution, notation) = (ladder.solve(&budget), Notation::of(&position.board));
    let listed = chosen.listed.as_deref();
    let picture = || picture(ladder, &solution, position, output.format, &budget);
    let text = || match listed.filter(|listed| listed.len() > 1) {
        Some(listed) => {
            let table = ladder_table(listed, notation, if args.all { usize::MAX } else { MOST_LISTED });
            format!("{table}\nThe first is shown; choose another with --at POINT.\n\n{}", picture().text())
        }
        None => picture().text(),
    };
    let json = || {
        let mut reply = json::solved(ladder, &solution);
        if let Some(listed) = listed {
            reply["ladders"] = json::listed(listed, notation);
        }
        reply
    };
    output.write(text, json, picture)?;
    let is_exact = solution.play.is_some() && listed.unwrap_or_default().iter().all(Listed::is_exact);
    Ok(status(&args.input, is_exact))
}

fn picture(
    ladder: &Ladder,
    solution: &Solution,
    position: &Position,
    format: Format,
    budget: &Budget,
) -> Picture {
    let wording = Wording::of(ladder);
    let caption = wording.solution(solution).into_iter().chain([wording.rules(position.edge_basis)]);
    let picture = Picture::of_solution(ladder, solution).with_area(&position.area).with_caption(caption);
    let has_several_exits = solution.play.as_ref().is_some_and(|play| play.exits.iter().count() > 1);
    match format {
        Format::Sgf => picture.with_refutations(ladder, solution, budget),
        _ if has_several_exits => picture.with_exit_lines(&ladder.exit_lines(budget)),
        _ => picture,
    }
}

pub(super) fn status(input: &PositionArgs, is_exact: bool) -> Status {
    if is_exact {
        return Status::Answered;
    }
    input.note("some of the answer is unknown; a larger --max-nodes or --max-time may settle it");
    Status::Unknown
}

/// A problem marks its target at the start, and what is read by default is the end.
pub(super) fn note_marks_elsewhere(input: &PositionArgs, loaded: &Loaded, chosen: &Chosen) {
    let is_unguided =
        chosen.listed.is_some() && input.move_number.is_none() && loaded.position.move_number > 0;
    if is_unguided && loaded.line.after(0).is_ok_and(|start| !start.marked.is_empty()) {
        input.note("this is the end of the game; for the stone marked at its start, add --move 0");
    }
}

pub(super) fn report_no_ladder(output: &Output, position: &Position) -> Result<Status> {
    output.write(
        || format!("{}\n", no_ladders()),
        || json!({ "verdict": Value::Null, "ladders": [], "summary": no_ladders() }),
        || Picture::of_position(position).with_caption([no_ladders()]),
    )?;
    Ok(Status::No)
}
