//! `stepladder solve`: who wins a ladder, and what else captures the chain.

use std::collections::HashSet;

use anyhow::{Context, Result};
use stepladder_api::ask::{self, Depth, Listing, SolveAnswer, SolveQuestion};
use stepladder_io::Notation;
use stepladder_ladder::Point;
use stepladder_ladder::capture::LifeNote;
use stepladder_report::wording::{capture_table, ladder_table};

use crate::help::first_flags;
use crate::output::{Format, PlayLookArgs};
use crate::progress::watched;
use crate::question::{DepthArgs, QuestionArgs, refused};
use crate::status::Status;

/// The rows of each table, unless all are asked for.
const MOST_LISTED: usize = 10;
const READ_ON: &str = "to read on with the whole budget, add --order 2 or --order 3";
const READ_LIFE: &str = "to read life and death with the whole budget, add --life";

/// Read a ladder, a net, or the life and death of a group.
///
/// It says whether the chain is captured, and shows the line of play. The ladder is read first. If that
/// fails, it goes on to nets, and then to life and death.
///
/// With no --at it reads the stepladder source, or the marked chain. Failing that, in a problem it finds the
/// move that captures or saves most for the side to play. In a game it lists the ladders, each with a budget
/// of its own, and shows the longest.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder solve examples/stepladder.txt
  stepladder solve examples/game.sgf --move 6 --at D4 -o ladder.svg
  stepladder solve examples/net.txt --try D5
  stepladder solve examples/double-atari.txt --at C4 --or D5
  stepladder solve examples/life.txt
  stepladder solve examples/ladder.txt --animate --caption 'A ladder' -o played.svg")]
#[command(mut_args(first_flags(&["at", "move", "to-move", "try", "life", "output", "json"])))]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,

    /// List every ladder on the board, under the rules of Go.
    ///
    /// Any source or mark is ignored. By default a list has only the ten longest.
    #[arg(long, conflicts_with_all = ["at", "rules", "life", "area"], help_heading = "Ladder")]
    all: bool,

    /// Judge this first move, and show the answer to it.
    #[arg(long = "try", value_name = "POINT", allow_hyphen_values = true, conflicts_with = "all")]
    #[arg(help_heading = "Ladder")]
    tried: Option<String>,

    #[command(flatten)]
    depth: DepthArgs,

    #[command(flatten)]
    look: PlayLookArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (input, budget) = (&args.question.input, args.question.budget.budget());
    let output = args.question.output.prepare([&input.file])?;
    let selected = input.load()?;
    let (position, notation) = (&selected.position, Notation::of(&selected.position.board));
    let look = args.look.prepare(&output, notation)?;
    let question = SolveQuestion {
        tried: args.tried.as_deref().map(|point| notation.parse(point)).transpose().context("--try")?,
        listing: if args.all { Listing::All } else { Listing::Candidates },
        ..args.depth.question(&args.question.ladder)
    };
    let (answer, was_stopped) =
        watched(&budget, |budget| (ask::solve(position, &question, budget), budget.is_cancelled()));
    let answer = answer.map_err(refused).with_context(|| input.name())?;
    if answer.ladders.is_some() {
        args.question.note_if_at_end(&selected, answer.fate.is_some());
    }

    let picture = || look.apply(answer.picture(position, output.format == Format::Sgf, &budget));
    let text = || {
        let has_board = answer.fate.is_some() || look.wants_board();
        let shown = if has_board { picture().text() } else { answer.sentences.join("\n") + "\n" };
        shown + &tables(&answer, notation, if args.all { usize::MAX } else { MOST_LISTED })
    };
    output.write(text, || answer.reply(position), picture)?;

    if was_stopped {
        return Ok(Status::Interrupted);
    }

    // By default only a modest effort is made. To reach its end is no failure, unless that leaves no answer.
    let fate = answer.fate.as_ref();
    let is_modest = question.depth == Depth::Usual
        || args.depth.order.is_none() && fate.is_some_and(|it| it.life.is_none());
    let has_no_answer = answer.player.is_some() && fate.is_none();
    let is_exact = answer.has_exact_ladders() && (is_modest && !has_no_answer || answer.is_settled());
    if is_modest && has_no_answer && !is_exact {
        input.note(&format!("{READ_ON}; {READ_LIFE}"));
        return Ok(Status::Unknown);
    }
    if is_exact && output.format == Format::Text {
        fate.filter(|fate| !fate.is_settled()).inspect(|_| input.note(READ_ON));
        fate.filter(|fate| fate.life_note == Some(LifeNote::CutShort)).inspect(|_| input.note(READ_LIFE));
    }
    Ok(if answer.fate.is_none() && is_exact { Status::No } else { args.question.status(is_exact) })
}

/// The lists of the other chains, each after an empty line. A problem has one answer, and so has no lists.
fn tables(answer: &SolveAnswer, notation: Notation, most: usize) -> String {
    let listed = answer
        .ladders
        .as_deref()
        .filter(|_| answer.player.is_none() && answer.fate.iter().all(|it| it.life.is_none()))
        .unwrap_or_default();
    let nets: Vec<Point> =
        answer.captures.iter().flat_map(|it| &it.found).map(|fate| fate.ladder.target()).collect();
    let chains: HashSet<Point> =
        listed.iter().map(|ladder| ladder.target).chain(nets.iter().copied()).collect();
    let has_choice = chains.len() > 1;
    let mut parts = Vec::new();
    parts.extend((has_choice && !listed.is_empty()).then(|| ladder_table(listed, notation, most)));
    let captures = answer.captures.as_ref().filter(|_| has_choice || answer.fate.is_none());
    parts.extend(captures.map(|survey| capture_table(survey, notation, most)));
    if has_choice {
        let rest = if listed.len().max(nets.len()) > most { ", or list them all with --all" } else { "" };
        parts.push(format!("Choose another chain with --at POINT{rest}.\n"));
    }
    parts.into_iter().filter(|part| !part.is_empty()).map(|part| format!("\n{part}")).collect()
}
