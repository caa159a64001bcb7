//! What a search for a route, a longest ladder or new puzzles has found, in words and pictures.

use stepladder_io::Notation;
use stepladder_ladder::compose::{Design, Designs, Goal, Proposal, Puzzle};
use stepladder_ladder::{KoRule, Point};

use super::drawings::{crossing, fit};
use super::shaded;
use super::wording::{SOME_EXTRAPOLATED, duration, goal, piece, stones};
use crate::picture::Picture;
use crate::text::capitalised;
use crate::wording::{counted, table};

/// The result of a search for a route or a longest ladder of at most `max_stones` stones, and how far it is proven.
pub fn designed(
    puzzle: &Puzzle,
    found: &Designs,
    max_stones: Option<usize>,
    notation: Notation,
) -> Vec<String> {
    let pieces = |count: usize| counted(count, piece(puzzle));
    let limit = max_stones.map(|most| format!(" with {} or fewer", pieces(most))).unwrap_or_default();
    let length = |best: &Design| duration(best.moves);
    let sentences = match (&found.best, puzzle.goal() == Goal::Longest, found.is_proven) {
        (Some(best), true, true) => [
            format!("The longest ladder takes {}, with {}.", length(best), pieces(best.answer.size())),
            format!("Proven: none is longer{limit}."),
        ],
        (Some(best), true, false) => [
            format!("The longest ladder found takes {}, with {}.", length(best), pieces(best.answer.size())),
            "Not proven: a longer one may exist.".to_owned(),
        ],
        (Some(best), false, is_proven) => [
            format!(
                "With {}, the ladder {} and takes {}.",
                pieces(best.answer.size()),
                match best.fit {
                    None => "keeps to the route",
                    Some(fit) if fit.is_rough() => "is a rough fit to the drawing",
                    Some(_) => "follows the drawing",
                },
                length(best)
            ),
            format!(
                "{} {}",
                best.fit.map_or("Every optimal line was checked.".to_owned(), |found| fit(&found, notation)),
                match (is_proven, best.fit.is_some_and(|fit| fit.is_rough())) {
                    (true, _) => "Proven: no smaller answer exists.",
                    (false, true) => "Not proven: a closer fit may exist.",
                    (false, false) => "Not proven: fewer may do.",
                }
            ),
        ],
        (None, _, true) => [failure(puzzle, found, notation), format!("Proven: there is no answer{limit}.")],
        (None, _, false) => {
            [failure(puzzle, found, notation), format!("Not proven: there may be an answer{limit}.")]
        }
    };
    let warning = crossing(puzzle).map(|warning| capitalised(&warning) + ".");
    sentences
        .into_iter()
        .chain(warning)
        .chain(found.is_extrapolated.then(|| SOME_EXTRAPOLATED.to_owned()))
        .collect()
}

/// How a search is going, as a line with no full stop.
pub fn design_progress(puzzle: &Puzzle, found: &Designs) -> String {
    let stage = match found.proof {
        Some(proof) => {
            format!("Trying every answer of size {}, {}%", proof.size, 100 * proof.done / proof.parts.max(1))
        }
        None => format!("Round {}", found.rounds + 1),
    };
    match (&found.best, puzzle.route()) {
        (Some(best), _) => format!(
            "{stage}; best so far: {} moves, {}{}",
            best.moves,
            counted(best.answer.size(), piece(puzzle)),
            best.fit.map(|fit| format!(", within {}", counted(fit.distance(), "point"))).unwrap_or_default()
        ),
        (None, Some(route)) => {
            format!("{stage}; {} of {} points passed", found.passed, route.points().count())
        }
        (None, None) => stage,
    }
}

/// The leg that no line completed, counted from 1, with its ends. The one after the last point is the capture.
/// No leg is to blame unless a whole round has tried it, or there is a proof.
pub fn failed_leg(puzzle: &Puzzle, found: &Designs) -> Option<(usize, Point, Option<Point>)> {
    let route = puzzle.route().filter(|_| found.best.is_none() && (found.rounds > 0 || found.is_proven))?;
    let mut ends = [puzzle.ladder().target()].into_iter().chain(route.points()).skip(found.passed);
    Some((found.passed + 1, ends.next()?, ends.next()))
}

fn failure(puzzle: &Puzzle, found: &Designs, notation: Notation) -> String {
    let leg = failed_leg(puzzle, found).map(|(leg, from, to)| {
        let to = to.map_or("the capture".to_owned(), |point| notation.name(point));
        format!("leg {leg}, from {} to {to}", notation.name(from))
    });
    let stopped = "The search was stopped before it had drawn the route";
    match leg {
        _ if puzzle.route().is_none() => "No capture was found.".to_owned(),
        _ if found.is_too_large && !found.is_proven => {
            "The route was not sought: it has too many points for so large a board.".to_owned()
        }
        Some(leg) if found.is_stopped => format!("{stopped}. By then no line had completed {leg}."),
        Some(leg) => format!("The route was not drawn: {leg}, fails."),
        None if found.is_stopped => format!("{stopped}, and too soon to blame any leg."),
        None => "The route was not drawn.".to_owned(),
    }
}

/// A puzzle as it is set: its area and its task, and nothing of the answer.
pub fn question(puzzle: &Puzzle) -> Picture {
    let task = match (puzzle.goal(), puzzle.ladder().source()) {
        (Goal::Longest, _) => format!("Add {}s in the target area", piece(puzzle)),
        (_, Some(_)) => "Colour the fewest squares of the target area".to_owned(),
        (_, None) => "Add the fewest stones in the target area".to_owned(),
    };
    let (ladder, route) = (puzzle.ladder(), puzzle.route().into_iter().flat_map(|route| route.points()));
    let picture = match puzzle.route() {
        Some(route) if !route.drawing().is_empty() => shaded(Picture::of_ladder(ladder), puzzle),
        _ => Picture::of_ladder(ladder).with_area(puzzle.area()),
    };
    let lacks_ko_rule = ladder.source().is_none() && ladder.ko_rule() == KoRule::None;
    let ko = if lacks_ko_rule { " A ko may be retaken at once." } else { "" };
    picture.with_waypoints(route).with_caption([
        format!("{task} so that {}.", goal(puzzle)),
        format!("{} moves first, and both sides play their best.{ko}", ladder.colour(ladder.to_move())),
    ])
}

/// A proposal's area as `--area` takes it.
fn rectangle(proposal: &Proposal, notation: Notation) -> String {
    let [first, last] = proposal.corners;
    let corners = [Point::new(first.col, last.row), Point::new(last.col, first.row)];
    corners.map(|corner| notation.name(corner)).join(":")
}

/// New puzzles as a table, numbered from 1.
pub fn proposal_table(proposals: &[Proposal], notation: Notation) -> String {
    let rows = (1..).zip(proposals).map(|(number, proposal): (usize, _)| {
        [
            number.to_string(),
            rectangle(proposal, notation),
            stones(&proposal.given, notation),
            proposal.answer.size().to_string(),
            proposal.candidates.to_string(),
            stones(&proposal.answer, notation),
        ]
    });
    table("", [">", "Area", "Given", ">Minimum", ">Candidates", "Answer"], rows)
}

/// How many puzzles there are, and what is proven of them.
pub fn proposed(proposals: &[Proposal]) -> Vec<String> {
    let is_extrapolated = proposals.iter().any(|proposal| proposal.is_extrapolated);
    let claim = if is_extrapolated { "Each seems to have" } else { "Proven: each has" };
    let summary = match proposals.len() {
        0 => "No puzzle with a unique answer was found.".to_owned(),
        count => format!("{}, hardest first. {claim} just one smallest answer.", counted(count, "puzzle")),
    };
    [summary].into_iter().chain(is_extrapolated.then(|| SOME_EXTRAPOLATED.to_owned())).collect()
}
