//! `stepladder check`: judges an attempt at a puzzle.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use stepladder_api::ask;
use stepladder_io::puzzle::{AttemptError, drawn_attempt, filed_attempt, typed_attempt};
use stepladder_io::{Encoding, Games, NotationError, ReadError, decode};
use stepladder_ladder::compose::{Answer, Fault};

use super::compose::puzzle::{Posed, PuzzleArgs};
use crate::help::{first_flags, reworded};
use crate::input;
use crate::output::PlayLookArgs;
use crate::status::{Status, note_unused};

const MAX_FILE_MEBIBYTES: u64 = 64;

/// Judge an attempt at a puzzle, and say if fewer stones would do.
///
/// Set the puzzle with the same flags as for compose. If the attempt fails, the optimal line that spoils it
/// is drawn. If it meets the goal, a smaller answer is sought, and only the size of that answer is told. For
/// a route, that is done only if the attempt has at most four stones.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder check examples/puzzle1.txt black R19 R18 white R17 --goal nw
  stepladder check examples/puzzle1.txt examples/puzzle1-answer.txt --goal nw")]
#[command(mut_args(first_flags(&["goal", "area", "output", "json"])))]
#[command(mut_arg(
    "max_stones",
    reworded(
        "Seek a smaller answer only up to N stones",
        "By default every size below that of the attempt is tried.",
    )
))]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The stones, as in: black R19 R18 white R17.
    ///
    /// Give none for an attempt with no stones. You may also name a file that lists the stones, or that shows
    /// the puzzle with the stones on it.
    #[arg(required = true)]
    answer: Vec<String>,

    #[command(flatten)]
    look: PlayLookArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let question = &args.puzzle.question;
    let puzzle_file = question.input.file.as_path();
    ensure!(
        puzzle_file.as_os_str() != "-" || args.answer != ["-"],
        "the puzzle and the answer can't both be standard input"
    );
    let output = question.output.prepare([puzzle_file, Path::new(&args.answer[0])])?;
    let budget = question.budget.budget();
    let posed = args.puzzle.load(&budget, false)?;
    let look = args.look.prepare(&output, posed.notation)?;
    let attempt = read_attempt(&args.answer, question.input.encoding, &posed)?;

    let mut was_interrupted = false;
    let answer = ask::check(&posed.puzzle, attempt, &budget, |most| {
        let runner = args.puzzle.runner.start();
        let mut search = runner.search(&posed.puzzle, &budget, most);
        runner.run(&mut search, |_| {});
        was_interrupted = runner.was_interrupted();
        search
    });
    if answer.smaller.is_none() {
        note_unused(&args.puzzle.runner.given(), "no smaller answer is sought");
    }

    let picture = || look.apply(answer.picture(posed.terms()));
    output.write(|| picture().text(), || answer.reply(), picture)?;
    Ok(match (&answer.judgement.fault, answer.smaller.as_ref().map(|search| search.composition())) {
        (Some(Fault::Unknown), _) => Status::Unknown,
        (Some(_), _) => Status::No,
        (_, Some(found)) if !found.is_finished && was_interrupted => Status::Interrupted,
        (_, Some(found)) if !found.is_finished || found.unknown_count > 0 => Status::Unknown,
        _ => Status::Answered,
    })
}

/// Points come first, so that a file with an odd name can't change what they mean.
fn read_attempt(words: &[String], encoding: Option<Encoding>, posed: &Posed) -> Result<Answer> {
    match (typed_attempt(&words.join(" "), posed.notation), words) {
        (Err(_), [word]) if word == "-" || Path::new(word).exists() => {
            read_file(Path::new(word), encoding, posed).with_context(|| input::name(Path::new(word)))
        }
        (Err(AttemptError::Point(NotationError::NotAPoint(_))), [word]) if !word.contains(' ') => {
            Err(anyhow!("{word} is neither a file nor a list of stones such as: black R19 R18 white R17"))
        }
        (typed, _) => Ok(typed?),
    }
}

fn read_file(path: &Path, encoding: Option<Encoding>, posed: &Posed) -> Result<Answer> {
    let bytes = input::read(path, encoding, MAX_FILE_MEBIBYTES)?;
    let text = decode(&bytes).unwrap_or_default();
    match (filed_attempt(&text, posed.notation), read_drawing(&bytes, posed)) {
        // Stones that are drawn outweigh a caption, which may be out of date.
        (Some(Ok(listed)), Ok(drawn)) if listed != Answer::default() && drawn != Answer::default() => {
            Ok(drawn)
        }
        (Some(Ok(listed)), _) => Ok(listed),
        (Some(Err(error @ AttemptError::NoAnswer)), Ok(drawn)) if drawn == Answer::default() => {
            Err(error.into())
        }
        (Some(Err(error)), Err(other)) if error == AttemptError::NoAnswer || has_no_board(&other) => {
            Err(error.into())
        }
        (_, drawn) => drawn,
    }
}

fn has_no_board(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref().map(ReadError::fault), Some(stepladder_io::Fault::NoPosition))
}

/// The first diagram that adds a stone: a post may quote the puzzle before its answer, and play it out after.
fn read_drawing(bytes: &[u8], posed: &Posed) -> Result<Answer> {
    for game in Games::new(bytes)? {
        let attempt = drawn_attempt(&posed.puzzle, &game?.main_line()?)?;
        if attempt != Answer::default() {
            return Ok(attempt);
        }
    }
    Ok(Answer::default())
}
