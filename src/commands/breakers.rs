//! `stepladder breakers`: where one stone changes a ladder.

use anyhow::{Context, Result, ensure};
use serde_json::json;
use stepladder_api::ask::{self, LadderMap};
use stepladder_io::Notation;
use stepladder_report::picture::Picture;
use stepladder_report::wording::no_ladders;

use crate::help::first_flags;
use crate::output::{Format, PlayLookArgs};
use crate::question::{QuestionArgs, note_if_one_of_several, refused};
use crate::status::Status;

/// Map the points where one stone changes a ladder.
///
/// These are the points where one stone breaks a ladder that works, or makes a broken one work. The whole map
/// shares one budget, and any point that is left unknown is marked with a question mark.
///
/// With no --at it takes the stepladder source, or the marked chain, or else the longest ladder. Repeat --at
/// to map the points that change several ladders at once. They must all need a stone of the same colour.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder breakers examples/ladder.txt
  stepladder breakers examples/game.sgf --move 6 --at D4 -o breakers.png")]
#[command(mut_args(with_several_targets))]
#[command(mut_args(first_flags(&["at", "move", "output", "json"])))]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,

    #[command(flatten)]
    look: PlayLookArgs,
}

fn with_several_targets(arg: clap::Arg) -> clap::Arg {
    if arg.get_id() == "at" { arg.action(clap::ArgAction::Append) } else { arg }
}

pub(crate) fn run(Args { question, look }: &Args) -> Result<Status> {
    let is_animated = look.animate;
    ensure!(!is_animated || question.ladder.at.len() < 2, "--animate plays one ladder; give --at only once");
    let (input, budget) = (&question.input, question.budget.budget());
    let output = question.output.prepare([&input.file])?;
    let selected = input.load()?;
    let (position, mut choice) = (&selected.position, question.ladder.choice());
    let look = look.prepare(&output, Notation::of(&position.board))?;
    if matches!(output.format, Format::Sgf | Format::Sensei) {
        look.note_lineless("this format does not show the ladder's path");
    }
    let chosen = choice.choose(position, &budget).with_context(|| input.name())?;
    if chosen.listed.is_some() {
        question.note_if_at_end(&selected, chosen.ladder.is_some());
    }
    note_if_one_of_several(input, &chosen);
    let Some(first) = chosen.ladder else {
        let json = || json!({ "verdict": null, "ladders": [], "summary": no_ladders() });
        let picture = || look.apply(Picture::of_position(position).with_caption([no_ladders()]));
        let text = || if look.wants_board() { picture().text() } else { format!("{}\n", no_ladders()) };
        output.write(text, json, picture)?;
        return Ok(Status::No);
    };
    let mut ladders = vec![first];
    for at in question.ladder.at.iter().skip(1) {
        choice.at = Some(at.clone());
        ladders.extend(choice.single(position).with_context(|| input.name())?);
    }
    let answer = ask::breakers(position, &choice, ladders, &budget).map_err(refused)?;
    let picture = || {
        let (picture, LadderMap { ladder, solution, .. }) = (answer.picture(position), &answer.maps[0]);
        // A still map has only the ladder's path, since its stones would hide the breakers.
        look.apply(match solution.play.as_ref().filter(|_| is_animated) {
            Some(play) => picture.without_line().with_line(ladder.colour(ladder.to_move()), &play.line),
            None => picture,
        })
    };
    output.write(|| picture().text(), || answer.reply(), picture)?;
    Ok(question.status(answer.common.is_complete()))
}
