//! `stepladder breakers`: where one stone changes a ladder.

use anyhow::{Context, Result};
use serde_json::json;
use stepladder_api::ask;
use stepladder_report::picture::Picture;
use stepladder_report::wording::no_ladders;

use crate::question::{QuestionArgs, note_if_one_of_several, refused};
use crate::status::Status;

/// Map every point where one stone breaks a ladder, or makes a broken one work
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder breakers examples/ladder.txt
  stepladder breakers examples/game.sgf --move 6 --at D4 -o breakers.png

With no --at it takes the stepladder source, or the marked chain, or else the longest ladder.
With several, it maps the points that change them all.")]
#[command(mut_arg("at", |at| at.action(clap::ArgAction::Append)))]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,
}

pub(crate) fn run(Args { question }: &Args) -> Result<Status> {
    let (input, budget) = (&question.input, question.budget.budget());
    let output = question.output.prepare([&input.file])?;
    let selected = input.load()?;
    let (position, mut choice) = (&selected.position, question.ladder.choice());
    let chosen = choice.choose(position, &budget).with_context(|| input.name())?;
    if chosen.listed.is_some() {
        question.note_if_at_end(&selected, chosen.ladder.is_some());
    }
    note_if_one_of_several(input, &chosen);
    let Some(first) = chosen.ladder else {
        let json = || json!({ "verdict": null, "ladders": [], "summary": no_ladders() });
        let picture = || Picture::of_position(position).with_caption([no_ladders()]);
        output.write(|| format!("{}\n", no_ladders()), json, picture)?;
        return Ok(Status::No);
    };
    let mut ladders = vec![first];
    for at in question.ladder.at.iter().skip(1) {
        choice.at = Some(at.clone());
        ladders.extend(choice.single(position).with_context(|| input.name())?);
    }
    let answer = ask::breakers(position, &choice, ladders, &budget).map_err(refused)?;
    output.write(|| answer.picture(position).text(), || answer.reply(), || answer.picture(position))?;
    Ok(question.status(answer.common.is_complete()))
}
