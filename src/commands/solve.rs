//! `stepladder solve`: who wins a ladder, and what else captures the chain.

use std::collections::HashSet;

use anyhow::{Context, Result};
use stepladder_api::ask::{self, Depth, Listing, SolveAnswer, SolveQuestion};
use stepladder_io::Notation;
use stepladder_ladder::Point;
use stepladder_ladder::capture::{LifeNote, Order};
use stepladder_report::wording::{capture_table, ladder_table};

use crate::output::Format;
use crate::progress::watched;
use crate::question::{LifeArgs, QuestionArgs, refused};
use crate::status::Status;

/// The rows of each table, unless all are asked for.
const MOST_LISTED: usize = 10;
const READ_ON: &str = "to read on with the whole budget, add --order 2 or --order 3";
const READ_LIFE: &str = "to read life and death with the whole budget, add --life";

/// Read a ladder exactly, and go on to nets, and life and death: the verdict and the line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stepladder solve examples/stepladder.txt
  stepladder solve examples/game.sgf --move 6 --at D4 -o ladder.svg
  stepladder solve examples/net.txt --try D5
  stepladder solve examples/double-atari.txt --at C4 --or D5
  stepladder solve examples/life.txt

With no --at it reads the stepladder source, or the marked chain. Failing that, in a problem it
finds the move that captures or saves most for the side to play, and in a game it lists every
ladder.")]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,

    /// List every ladder of Go on the board, however many there are and whatever is marked
    #[arg(long, conflicts_with_all = ["at", "rules", "life", "area"], help_heading = "Ladder")]
    all: bool,

    /// Read this deep, with the whole budget: 1 for ladders, 2 for nets, 3 or 4 for slower attacks [default: up to 3,
    /// for about a second]
    #[arg(long, value_name = "N", help_heading = "Nets")]
    order: Option<Order>,

    /// A stone of another chain, so that to capture either will do; may be repeated
    #[arg(long, value_name = "POINT", allow_hyphen_values = true, requires = "at", help_heading = "Nets")]
    or: Vec<String>,

    /// Judge this first move, and show the answer to it
    #[arg(
        long = "try",
        value_name = "POINT",
        allow_hyphen_values = true,
        conflicts_with = "all",
        help_heading = "Nets"
    )]
    tried: Option<String>,

    #[command(flatten)]
    life: LifeArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (input, budget) = (&args.question.input, args.question.budget.budget());
    let output = args.question.output.prepare([&input.file])?;
    let selected = input.load()?;
    let (position, notation) = (&selected.position, Notation::of(&selected.position.board));
    let question = SolveQuestion {
        choice: args.question.ladder.choice(),
        or: args.or.clone(),
        depth: args.life.depth(args.order),
        area: args.life.area(),
        tried: args.tried.as_deref().map(|point| notation.parse(point)).transpose().context("--try")?,
        listing: if args.all { Listing::All } else { Listing::Candidates },
    };
    let (answer, was_stopped) =
        watched(&budget, |budget| (ask::solve(position, &question, budget), budget.is_cancelled()));
    let answer = answer.map_err(refused).with_context(|| input.name())?;
    if answer.ladders.is_some() {
        args.question.note_if_at_end(&selected, answer.fate.is_some());
    }

    let picture = || answer.picture(position, output.format == Format::Sgf, &budget);
    let text = || {
        let shown = if answer.fate.is_some() { picture().text() } else { answer.sentences.join("\n") + "\n" };
        shown + &tables(&answer, notation, if args.all { usize::MAX } else { MOST_LISTED })
    };
    output.write(text, || answer.reply(position), picture)?;

    if was_stopped {
        return Ok(Status::Interrupted);
    }

    // By default only a modest effort is made. To reach its end is no failure, unless that leaves no answer.
    let fate = answer.fate.as_ref();
    let is_modest =
        question.depth == Depth::Usual || args.order.is_none() && fate.is_some_and(|it| it.life.is_none());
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
