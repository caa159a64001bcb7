//! Moves with what each one captures, so that the page can walk them without knowing the rules.

use serde::Serialize;
use stepladder_io::Notation;
use stepladder_ladder::game::Move;
use stepladder_ladder::{Colour, Direction, Ladder, Point, Solution, Turn};
use stepladder_report::compose;
use stepladder_report::play::move_name;

use crate::reply::{Pair, pairs};
use crate::{Context, Refusal};

/// A staircase repeats itself, one diagonal step on, after this many moves.
const PERIOD: usize = 4;
/// A shorter stretch is not worth a jump.
const MIN_DULL: usize = 8;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Line"))]
pub(super) struct DrawnLine {
    moves: Vec<DrawnMove>,
    /// The numbers of the moves on which a jump lands.
    stops: Vec<usize>,
    /// The diagonal along which it runs off, such as `ne`.
    pub(super) exit: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Move"))]
pub(super) struct DrawnMove {
    /// Null for a pass.
    at: Option<Pair>,
    name: String,
    #[cfg_attr(test, ts(type = "Colour"))]
    colour: Colour,
    captures: Vec<Pair>,
}

impl DrawnLine {
    /// The last stone of the line.
    pub(super) fn tip(&self) -> Option<Point> {
        self.moves.iter().rev().find_map(|drawn| drawn.at).map(Pair::point)
    }
}

/// The optimal line of a solution, which is empty if that is unproven.
pub(super) fn of_solution(
    ladder: &Ladder,
    solution: &Solution,
    context: &Context,
) -> Result<DrawnLine, Refusal> {
    let Some(play) = &solution.play else { return line(ladder, &[], None, context) };
    let heading = play.line.last_chunk::<{ PERIOD + 1 }>().map(|end| stride(end[0], end[PERIOD]));
    let exit = play.exits.iter().max_by_key(|exit| {
        let [is_north, is_east] = [0, 1].map(|axis| exit.sides()[axis] == Direction::NorthEast.sides()[axis]);
        heading
            .map(|(east, south)| (if is_east { east } else { -east }) + if is_north { -south } else { south })
    });
    line(ladder, &play.line, exit, context)
}

/// [`of_solution`], on to the capture even if the defender has no way out of atari.
pub(super) fn played_out(
    ladder: &Ladder,
    solution: &Solution,
    context: &Context,
) -> Result<DrawnLine, Refusal> {
    let line = of_solution(ladder, solution, context)?;
    let Some(mut whole) = compose::played_out(ladder, solution) else { return Ok(line) };
    // The Stepladder Game has no pass, so White spends her last move inside the ring.
    if let (Some(source), [.., idle, _]) = (ladder.source(), &mut whole[..]) {
        *idle = Move::At(source.inside()[0]);
    }
    Ok(DrawnLine { moves: moves(ladder, &whole, context)?, ..line })
}

pub(super) fn line(
    ladder: &Ladder,
    points: &[Point],
    exit: Option<Direction>,
    context: &Context,
) -> Result<DrawnLine, Refusal> {
    // A line that runs off goes on well past the diagram, where there is nothing to see.
    let inside = points.iter().rposition(|&point| ladder.board().contains(point)).map_or(0, |last| last + 1);
    let points = if exit.is_some() { &points[..inside.max(PERIOD).min(points.len())] } else { points };
    let choices: Vec<Move> = points.iter().copied().map(Move::At).collect();
    let moves = moves(ladder, &choices, context)?;
    Ok(DrawnLine { moves, stops: stops(points), exit: exit.map(Direction::abbreviation) })
}

/// The legal moves `choices`, played in turn from `start`.
pub(super) fn moves(start: &Ladder, choices: &[Move], context: &Context) -> Result<Vec<DrawnMove>, Refusal> {
    let notation = Notation::of(start.board());
    let point = |choice: &Move| if let Move::At(point) = *choice { Some(point) } else { None };
    let mut board = start.board().extended_to(choices.iter().filter_map(point));
    let mut literal = start.source().map(|_| start.clone());
    let first = start.colour(start.to_move());
    let mut moves = Vec::new();
    for (choice, colour) in choices.iter().zip([first, first.opponent()].into_iter().cycle()) {
        context.check_cancelled()?;
        let captures = match (point(choice), &mut literal) {
            (None, _) => Vec::new(),
            (Some(point), None) => board.play(colour, point)?.captured,
            (Some(point), Some(ladder)) => play_literally(ladder, point)?,
        };
        let (at, name) = (point(choice).map(Pair::of), move_name(*choice, notation));
        moves.push(DrawnMove { at, name, colour, captures: pairs(&captures) });
    }
    Ok(moves)
}

/// A move of the Stepladder Game may catch squares that are nowhere near it, so the boards are compared.
fn play_literally(ladder: &mut Ladder, point: Point) -> Result<Vec<Point>, Refusal> {
    let turn = ladder.play(point)?;
    let after = match &turn {
        Turn::Continues(next) => next.board(),
        Turn::Won(board) => board,
    };
    let caught =
        ladder.board().stones().map(|(stone, _)| stone).filter(|&stone| after.get(stone).is_none()).collect();
    if let Turn::Continues(next) = turn {
        *ladder = next;
    }
    Ok(caught)
}

fn stride(from: Point, to: Point) -> (i32, i32) {
    (to.col - from.col, to.row - from.row)
}

/// Where a jump lands: shortly before each plain staircase ends, and at its start if that is far from the last stop.
fn stops(line: &[Point]) -> Vec<usize> {
    let strides: Vec<(i32, i32)> =
        line.windows(PERIOD + 1).map(|moves| stride(moves[0], moves[PERIOD])).collect();
    let (mut stops, mut end) = (Vec::new(), PERIOD);
    for run in strides.chunk_by(|a, b| a == b) {
        let start = end;
        end += run.len();
        if run.len() >= MIN_DULL && (run[0].0.abs(), run[0].1.abs()) == (1, 1) {
            stops.extend((start - stops.last().unwrap_or(&0) > 2 * MIN_DULL).then_some(start));
            stops.push(end - 2);
        }
    }
    stops
}
