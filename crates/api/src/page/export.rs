//! What the page shows, as a file.

use serde::Deserialize;
use stepladder_io::Position;
use stepladder_ladder::game::Move;
use stepladder_ladder::{Colour, Direction, Ladder, Point};
use stepladder_report::picture::{Picture, Style};

use super::question::Question;
use super::{limit_moves, named};
use crate::ask::Depth;
use crate::reply::{Pair, Stones};
use crate::{Context, Refusal};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExportRequest {
    question: Question,
    format: String,
    /// Whether to go on from a ladder to nets, as `solve` does.
    #[cfg_attr(test, ts(optional))]
    captures: Option<bool>,
    #[serde(default)]
    shown: ShownBesides,
}

/// What is on the screen besides the position.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct ShownBesides {
    /// An attempt at a puzzle.
    added: Option<Stones>,
    /// Whether the optimal line has its breakers marked.
    breakers: Option<bool>,
    /// A game or another line, in place of the optimal one.
    line: Option<ShownLine>,
    caption: Option<Vec<String>>,
    /// The stones that such a line is about, if they are more than one chain.
    target: Option<Vec<Pair>>,
    /// The points that it is confined to.
    region: Option<Vec<Pair>>,
    /// A second line, to compare with it.
    alternative: Option<Alternative>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Alternative {
    line: ShownLine,
    caption: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownLine {
    moves: Vec<ShownMove>,
    exit: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownMove {
    at: Option<Pair>,
    #[cfg_attr(test, ts(type = "Colour"))]
    colour: Colour,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Sgf,
    Svg,
    Png,
}

/// A media type, and a file of that type.
pub(crate) fn export(
    ExportRequest { question, format, captures, shown }: ExportRequest,
    context: &Context,
) -> Result<(&'static str, Vec<u8>), Refusal> {
    let format =
        named("format", &format, &[("sgf", Format::Sgf), ("svg", Format::Svg), ("png", Format::Png)])?;
    let position = question.position(context)?;
    // A position that can't be read can still be saved.
    let mut picture = match (question.ladder(&position, context), &shown.line) {
        _ if captures == Some(true) => {
            let answer = question.solve(&position, Depth::Usual, None, None, context)?;
            answer.picture(&position, format == Format::Sgf, &context.budget)
        }
        (Ok(Some(ladder)), Some(line)) => {
            let start = before_line(&position, &ladder, &shown);
            let mut picture = played(start.clone(), &ladder, line)?;
            if let Some(Alternative { line, caption }) = &shown.alternative {
                picture = picture.with_alternative(played(start, &ladder, line)?.with_caption(caption));
            }
            picture
        }
        (Ok(Some(ladder)), None) => in_its_look(solved(&position, &ladder, &shown, format, context), &ladder),
        _ => Picture::of_position(&position),
    };
    if let Some(added) = &shown.added {
        picture = picture.with_added(added.answer().stones());
    }
    if let Some(caption) = &shown.caption {
        picture = picture.with_caption(caption);
    }
    Ok(match format {
        Format::Sgf => ("application/x-go-sgf", picture.sgf()?.into()),
        Format::Svg => ("image/svg+xml", picture.svg().into()),
        #[cfg(feature = "png")]
        Format::Png => ("image/png", picture.png()?),
        #[cfg(not(feature = "png"))]
        Format::Png => return Err(Refusal::bad("this build draws no PNG; ask for svg")),
    })
}

fn in_its_look(picture: Picture, ladder: &Ladder) -> Picture {
    if ladder.source().is_some() { picture.with_style(Style::Squares) } else { picture }
}

fn solved(
    position: &Position,
    ladder: &Ladder,
    shown: &ShownBesides,
    format: Format,
    context: &Context,
) -> Picture {
    let solution = ladder.solve(&context.budget);
    let mut picture = Picture::of_answer(position, ladder, &solution);
    if shown.breakers == Some(true) {
        picture = picture.with_breakers(ladder, &solution, &ladder.breakers(&context.budget));
    }
    match format {
        Format::Sgf => picture.with_refutations(ladder, &solution, &context.budget),
        _ => picture.with_other_exits(ladder, &solution, &context.budget),
    }
}

/// The board on which a line that the page names is drawn.
fn before_line(position: &Position, ladder: &Ladder, shown: &ShownBesides) -> Picture {
    let points = |pairs: &[Pair]| pairs.iter().map(|pair| pair.point()).collect::<Vec<Point>>();
    let mut picture = in_its_look(Picture::of_ladder(ladder), ladder).with_area(&position.area);
    if let Some(target) = &shown.target {
        picture = picture.with_target(&points(target));
    }
    match shown.region.as_deref() {
        None | Some([]) => picture,
        Some(region) => picture.with_region(&points(region)),
    }
}

fn played(start: Picture, ladder: &Ladder, line: &ShownLine) -> Result<Picture, Refusal> {
    limit_moves(line.moves.len())?;
    let first = line.moves.first().map_or(ladder.colour(ladder.to_move()), |first| first.colour);
    let moves = line.moves.iter().map(|each| each.at.map_or(Move::Pass, |at| Move::At(at.point())));
    let exit = Direction::ALL.into_iter().find(|way| line.exit.as_deref() == Some(way.abbreviation()));
    Ok(start.with_game(first, moves, exit))
}
