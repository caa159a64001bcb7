//! What `solve` and `breakers` share: their arguments, and the way from those to a ladder.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use stepladder_formats::Position;
use stepladder_formats::picture::Picture;
use stepladder_formats::target::{Choice, ChoiceError, Chosen, Listed};
use stepladder_formats::wording::no_ladders;
use stepladder_ladder::{Budget, Ladder};

use crate::budget::BudgetArgs;
use crate::input::{LadderArgs, PositionArgs};
use crate::output::{Output, OutputArgs};
use crate::status::Status;

#[derive(clap::Args)]
pub(crate) struct QuestionArgs {
    #[command(flatten)]
    pub(crate) input: PositionArgs,

    #[command(flatten)]
    ladder: LadderArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

/// A ladder to read, and where the answer goes.
pub(crate) struct Question {
    pub(crate) position: Position,
    pub(crate) ladder: Ladder,
    /// The ladders of which it is the longest, if nothing singled it out.
    pub(crate) listed: Option<Vec<Listed>>,
    pub(crate) budget: Budget,
    pub(crate) output: Output,
}

impl QuestionArgs {
    /// Finds the ladder with `choose`, and has `answer` write about it and say whether that was exact.
    pub(crate) fn ask(
        &self,
        choose: fn(&Choice, &Position, &Budget) -> Result<Chosen, ChoiceError>,
        answer: impl FnOnce(&Question) -> Result<bool>,
    ) -> Result<Status> {
        let (input, budget) = (&self.input, self.budget.budget());
        let output = self.output.prepare(&[&input.file])?;
        let loaded = input.load()?;
        let position = loaded.position;
        let chosen = choose(&self.ladder.choice(), &position, &budget).with_context(|| input.name())?;

        // A problem marks its target at the start, and what is read by default is the end.
        let is_unguided = chosen.listed.is_some() && input.move_number.is_none() && position.move_number > 0;
        if is_unguided && loaded.line.after(0).is_ok_and(|start| !start.marked.is_empty()) {
            input.note("this is the end of the game; for the stone marked at its start, add --move 0");
        }
        let Some(ladder) = chosen.ladder else {
            output.write(
                || format!("{}\n", no_ladders()),
                || json!({ "verdict": Value::Null, "ladders": [], "summary": no_ladders() }),
                || Picture::of_position(&position).with_caption([no_ladders()]),
            )?;
            return Ok(Status::No);
        };
        if answer(&Question { position, ladder, listed: chosen.listed, budget, output })? {
            return Ok(Status::Answered);
        }
        input.note("some of the answer is unknown; a larger --max-nodes or --max-time may settle it");
        Ok(Status::Unknown)
    }
}
