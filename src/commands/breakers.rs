//! `stepladder breakers`: where one stone changes a ladder.

use anyhow::Result;
use stepladder_formats::json;
use stepladder_formats::picture::Picture;
use stepladder_formats::target::Choice;
use stepladder_formats::wording::Wording;

use crate::question::{Question, QuestionArgs};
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
    question: QuestionArgs,
}

pub(crate) fn run(Args { question }: &Args) -> Result<Status> {
    question.ask(Choice::choose, |Question { position, ladder, listed, budget, output }| {
        if let Some(count) = listed.as_ref().map(Vec::len).filter(|&count| count > 1) {
            question
                .input
                .note(&format!("this is the longest of {count} ladders; choose another with --at POINT"));
        }
        let (solution, breakers) = (ladder.solve(budget), ladder.breakers(budget));
        let picture = || {
            let wording = Wording::of(ladder);
            let caption = wording
                .breakers(&solution, &breakers)
                .into_iter()
                .chain([wording.rules(position.edge_basis)]);
            Picture::of_breakers(ladder, &solution, &breakers).with_caption(caption)
        };
        output.write(|| picture().text(), || json::mapped(ladder, &solution, &breakers), picture)?;
        Ok(breakers.is_complete())
    })
}
