//! `stepladder show`: the position as it was read.

use anyhow::{Context, Result};
use stepladder_api::reply::Shown;
use stepladder_io::puzzle::typed_area;
use stepladder_io::{Notation, Selected};
use stepladder_ladder::Colour;
use stepladder_report::picture::Picture;
use stepladder_report::wording::abridged;

use crate::help::{first_flags, reworded};
use crate::input::PositionArgs;
use crate::output::{LookArgs, OutputArgs};
use crate::status::Status;

/// Show a position as it is read from a game or a diagram.
///
/// Use it to check that a file is understood, to draw a position, or to convert it to another format. No
/// ladder is read.
#[derive(clap::Args)]
#[command(after_long_help = "Examples:
  stepladder show examples/variations.sgf --variation 2 --move 3
  stepladder show examples/game.sgf --crop A1:K10 -o corner.svg")]
#[command(mut_args(first_flags(&["move", "game", "variation", "output", "json"])))]
#[command(mut_arg(
    "move_number",
    reworded(
        "Take the position after N moves",
        "Passes count as moves, and 0 is the start. The default is the end.",
    )
))]
pub(crate) struct Args {
    #[command(flatten)]
    input: PositionArgs,

    /// Shade the target area of a puzzle.
    ///
    /// Give a point, a rectangle such as K10:R17, or all, and repeat the flag to add more. The default is the
    /// points that the diagram draws as _.
    #[arg(long, value_name = "POINTS", help_heading = "Puzzle")]
    area: Vec<String>,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let output = args.output.prepare([&args.input.file])?;
    let mut loaded = args.input.load_as_game()?;
    if !args.area.is_empty() {
        loaded.position.area = typed_area(&args.area.join(" "), &loaded.position.board).context("--area")?;
    }
    let look = args.look.prepare(&output, Notation::of(&loaded.position.board))?;
    let (position, variation) = (&loaded.position, args.input.variation.map_or(1, usize::from));
    let facts = describe(&loaded, variation);
    let picture =
        || look.apply(Picture::of_position(position).with_caption(caption(&facts, position.to_move)));
    let text = || {
        if look.wants_board() {
            return picture().text();
        }
        let picture = Picture::of_position(position);
        let board = match picture.fits_terminal() {
            true => format!("{position:#}"),
            false if output.is_terminal() => {
                picture.board_text() + "A file or a pipe gets the whole diagram.\n"
            }
            false => position.to_string(),
        };
        facts.iter().fold(board, |text, (label, fact)| format!("{text}{label}: {fact}\n"))
    };
    output.write(text, || Shown::new(&loaded.game, variation, &loaded.line, position), picture)?;
    Ok(Status::Answered)
}

/// A headline that says where in the game the position is, and a paragraph about the game.
fn caption(facts: &[(&str, String)], to_move: Option<Colour>) -> Vec<String> {
    let (place, game): (Vec<_>, Vec<_>) =
        facts.iter().partition(|(label, _)| matches!(*label, "Move" | "Variation"));
    // At the start of a problem, the number of moves would give its answer away.
    let place = place
        .iter()
        .filter(|(_, fact)| !fact.starts_with("0 of"))
        .map(|(label, fact)| format!("{label} {fact}."));
    let headline: Vec<String> = place.chain(to_move.map(|colour| format!("{colour} to move."))).collect();
    let game: Vec<String> = game.iter().map(|(label, fact)| format!("{label}: {fact}")).collect();
    [headline.join(" "), game.join("; ")].into_iter().filter(|text| !text.is_empty()).collect()
}

/// Says where in which game the position is.
fn describe(
    Selected { game, line, position, .. }: &Selected,
    variation: usize,
) -> Vec<(&'static str, String)> {
    let info = game.variation_info(variation);
    let of =
        |number: usize, last: usize, least: usize| (last >= least).then(|| format!("{number} of {last}"));
    let player = |name: &Option<String>, rank: &Option<String>| {
        name.as_ref().map(|name| rank.as_ref().map_or_else(|| name.clone(), |rank| format!("{name}, {rank}")))
    };
    let facts = [
        ("Move", of(position.move_number, line.record().move_count(), 1)),
        ("Variation", of(variation, game.variation_count(), 2)),
        ("Name", info.name.clone()),
        ("Black", player(&info.black, &info.black_rank)),
        ("White", player(&info.white, &info.white_rank)),
        ("Event", info.event.clone()),
        ("Date", info.date.clone()),
        ("Result", info.result.clone()),
    ];
    facts.into_iter().filter_map(|(label, fact)| Some((label, abridged(&fact?)))).collect()
}
