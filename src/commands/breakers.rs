//! `stepladder breakers`: where one stone changes a ladder.

use anyhow::{Context, Result};
use stepladder_formats::json;
use stepladder_formats::picture::Picture;
use stepladder_formats::wording::Wording;

use super::solve::{note_marks_elsewhere, report_no_ladder, status};
use crate::budget::BudgetArgs;
use crate::input::{LadderArgs, PositionArgs};
use crate::output::OutputArgs;
use crate::status::Status;

/// Map every point where one stone breaks a ladder, or makes a broken one work
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder breakers examples/ladder.txt
  stepladder breakers examples/game.sgf --move 6 --at D4 -o breakers.png

With no --at it takes the stepladder source, or the marked chain, or else the longest ladder.
Exit codes: 0 answered, 1 the board has no ladder, 2 bad input, 3 the budget ran out.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: PositionArgs,

    #[command(flatten)]
    ladder: LadderArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let output = args.output.prepare(&[&args.input.file])?;
    let (loaded, budget) = (args.input.load()?, args.budget.budget());
    let chosen = args.ladder.choice().choose(&loaded.position, &budget).with_context(|| args.input.name())?;
    note_marks_elsewhere(&args.input, &loaded, &chosen);
    let Some(ladder) = &chosen.ladder else { return report_no_ladder(&output, &loaded.position) };
    if let Some(count) = chosen.listed.as_ref().map(Vec::len).filter(|&count| count > 1) {
        args.input.note(&format!("this is the longest of {count} ladders; choose another with --at POINT"));
    }

    let (solution, breakers) = (ladder.solve(&budget), ladder.breakers(&budget));
    let picture = || {
        let wording = Wording::of(ladder);
        let rules = wording.rules(loaded.position.edge_basis);
        let caption = wording.breakers(&solution, &breakers).into_iter().chain([rules]);
        Picture::of_breakers(ladder, &solution, &breakers).with_caption(caption)
    };
    output.write(|| picture().text(), || json::mapped(ladder, &solution, &breakers), picture)?;
    Ok(status(&args.input, breakers.is_complete()))
}
