//! `stepladder show`: the position as it was read.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde_json::{Value, json};
use stepladder_formats::{EdgeBasis, edges_name, json};
use stepladder_ladder::{Colour, Edges};

use crate::input::{Loaded, PositionArgs};
use crate::status::Status;

/// Show a position as it is read from a game or a diagram
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepladder show examples/variations.sgf --variation 2 --move 3")]
pub(crate) struct Args {
    #[command(flatten)]
    input: PositionArgs,

    /// Print JSON, for programs
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let loaded = args.input.load()?;
    let variation = args.input.variation.map_or(1, usize::from);
    let mut out = BufWriter::new(anstream::stdout().lock());
    if args.json {
        serde_json::to_writer(&mut out, &as_json(&loaded, variation))?;
        writeln!(out)?;
    } else {
        write!(out, "{}", loaded.position)?;
        describe(&mut out, &loaded, variation)?;
    }
    out.flush()?;
    Ok(Status::Answered)
}

/// Says where in which game the position is.
fn describe(
    out: &mut impl Write,
    Loaded { game, line, position }: &Loaded,
    variation: usize,
) -> io::Result<()> {
    let info = game.info();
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
    facts
        .into_iter()
        .try_for_each(|(label, fact)| fact.map_or(Ok(()), |fact| writeln!(out, "{label}: {fact}")))
}

fn as_json(Loaded { game, line, position }: &Loaded, variation: usize) -> Value {
    let colour = |colour: Colour| colour.to_string().to_lowercase();
    let edges = edges_name(position.board.edges());
    let info = game.info();
    json!({
        "rows": position.board.rows(),
        "edges": match position.board.edges() {
            Edges::SHOWN | Edges::UNSEEN => json!(edges),
            _ => edges.split(',').collect(),
        },
        "edges_assumed": position.edge_basis != EdgeBasis::Stated,
        "next_player": position.to_move.map(colour),
        "ko_ban": position.ko.map(|(player, point)| json!({"player": colour(player), "point": json::point(point)})),
        "marked": json::points(&position.marked),
        "area": json::points(&position.area),
        "format": game.format().to_string(),
        "move": position.move_number,
        "last_move": line.record().move_count(),
        "variation": variation,
        "last_variation": game.variation_count(),
        "info": {
            "name": info.name,
            "black": info.black,
            "black_rank": info.black_rank,
            "white": info.white,
            "white_rank": info.white_rank,
            "event": info.event,
            "date": info.date,
            "result": info.result,
        },
    })
}
