//! What the composer was asked and what it has proven, in sentences.

use stepladder_io::Notation;
use stepladder_ladder::compose::{Answer, Composition, Fault, Goal, Judgement, Puzzle, PuzzleError, Search};
use stepladder_ladder::{Colour, Direction, Directions, Ladder, Length, Point, Role, Solution, Verdict};

use super::drawings::fit;
use crate::wording::{EXTRAPOLATED, Wording, counted, directions, series, within};

/// How many points a sentence names before it counts the rest.
const NAMED: usize = 8;

/// Stands in place of a proof, if what a search found rests on two boards agreeing.
pub(super) const SOME_EXTRAPOLATED: &str = "Not proven: this rests on extrapolation. For some candidates, play past an unseen edge may depend on the size of the board.";

/// An answer as `black R19 R18, white R17`, which [`typed_attempt`](stepladder_io::puzzle::typed_attempt) reads.
pub fn stones(answer: &Answer, notation: Notation) -> String {
    let groups = [(Colour::Black, &answer.black), (Colour::White, &answer.white)];
    let named = groups.into_iter().filter(|(_, points)| !points.is_empty()).map(|(colour, points)| {
        let names: Vec<String> = points.iter().map(|&point| notation.name(point)).collect();
        format!("{} {}", colour.name(), names.join(" "))
    });
    named.reduce(|black, white| format!("{black}, {white}")).unwrap_or_else(|| "none".to_owned())
}

/// What must happen, as a clause: `the ladder runs off to the north-west`.
pub fn goal(puzzle: &Puzzle) -> String {
    let ladder = puzzle.ladder();
    let target = Wording::of(ladder).target();
    let aim = match puzzle.goal() {
        Goal::Exits(exits) => format!("the ladder runs off to {}", directions(exits)),
        Goal::Escape => format!("{} saves {target}", ladder.colour(Role::Defender)),
        Goal::Longest => {
            format!("{} {} {target} as late as can be", ladder.colour(Role::Attacker), takes(ladder))
        }
        _ => format!("{} {} {target}{}", ladder.colour(Role::Attacker), takes(ladder), way(puzzle)),
    };
    let chooser = puzzle.chooser().map(|colour| format!(", as {colour} chooses"));
    let colours = match puzzle.colours() {
        &[only] => format!(", with {} {}s only", only.name(), piece(puzzle)),
        _ => String::new(),
    };
    format!("{aim}{}{colours}", chooser.unwrap_or_default())
}

/// The route, as words to follow "captures the stone".
fn way(puzzle: &Puzzle) -> String {
    let (Some(route), notation) = (puzzle.route(), Notation::of(puzzle.ladder().board())) else {
        return String::new();
    };
    let end = route.end().map(|end| format!(" with a move near {}", notation.name(end)));
    let via = (!route.via().is_empty()).then(|| format!(", after passing {}", named(route.via(), notation)));
    end.into_iter().chain(via).collect()
}

/// Why a puzzle cannot be set, with any point of its route named as the author would name it.
pub fn refusal(error: &PuzzleError, notation: Notation) -> String {
    match error {
        PuzzleError::BrokenOutline(at) => error.to_string().replace(&at.to_string(), &notation.name(*at)),
        _ => error.to_string(),
    }
}

/// What a search has established, finished or not: the result, how far it is proven, and any unknown candidates.
pub fn findings(search: &Search, notation: Notation) -> Vec<String> {
    let (puzzle, found) = (search.puzzle(), search.composition());
    let mut sentences = match found.minimum {
        Some(0) => {
            vec![format!("The position meets the goal as it stands, with no {} added.", piece(puzzle))]
        }
        Some(size) => with_answer(search, &found, size),
        None => without_answer(puzzle, &found),
    };
    sentences.extend(found.is_extrapolated.then(|| SOME_EXTRAPOLATED.to_owned()));
    if found.unknown_count > 0 {
        let shown: Vec<String> = found.unknown.iter().take(3).map(|one| stones(one, notation)).collect();
        let which = if found.unknown_count > shown.len() as u64 { ", such as these" } else { "" };
        sentences.push(format!(
            "Not proven: the budget ran out on {} that could change this{which}: {}.",
            candidates(found.unknown_count),
            shown.join("; ")
        ));
    }
    sentences
}

fn with_answer(search: &Search, found: &Composition, size: usize) -> Vec<String> {
    let size = counted(size, piece(search.puzzle()));
    let ways = match (search.finds_all(), found.is_finished && found.unknown_count == 0) {
        (false, _) => String::new(),
        (true, true) => format!(", in {}", counted(found.answers.len(), "way")),
        (true, false) => format!(", in at least {}", counted(found.answers.len(), "way")),
    };
    if found.unknown_count > 0 || found.is_extrapolated {
        let stopped = (!found.is_finished)
            .then(|| "The search stopped before it had tried all of this size.".to_owned());
        return [format!("The smallest answer found has {size}{ways}.")].into_iter().chain(stopped).collect();
    }
    let proof = match (search.finds_all(), found.is_finished) {
        (true, true) => "no smaller answer exists, and no other of this size.",
        (true, false) => "no smaller answer exists. The search stopped before it had tried all of this size.",
        (false, _) => "no smaller answer exists.",
    };
    vec![format!("The minimum is {size}{ways}."), format!("Proven: {proof}")]
}

fn without_answer(puzzle: &Puzzle, found: &Composition) -> Vec<String> {
    let stopped = (!found.is_finished).then(|| "The search stopped before it found an answer.".to_owned());
    let range = match found.none_below {
        _ if found.is_exhausted => "of any size in this area".to_owned(),
        0 => return stopped.into_iter().collect(),
        1 => format!("without adding a {}", piece(puzzle)),
        bound => format!("with {} or fewer", counted(bound - 1, piece(puzzle))),
    };
    let bound = match (found.unknown_count, found.is_extrapolated) {
        (0, false) => format!("Proven: there is no answer {range}."),
        _ => format!("No answer was found {range}."),
    };
    let wall = found.is_walled_off.then(|| {
        let attacker = puzzle.ladder().colour(Role::Attacker);
        format!("{attacker}'s wall is in the way, and a ladder that reaches either end of it can run off sideways.")
    });
    stopped.into_iter().chain([bound]).chain(wall).collect()
}

/// Whether an attempt meets the goal, and if not, why. If it traces a drawing, it says how closely.
pub fn ruling(puzzle: &Puzzle, judgement: &Judgement, notation: Notation) -> String {
    let fit = judgement.fit.filter(|_| judgement.fault.is_none()).map(|found| fit(&found, notation));
    let ruling = fit
        .into_iter()
        .fold(bare_ruling(puzzle, judgement, notation), |ruling, fit| format!("{ruling} {fit}"));
    let is_extrapolated = judgement.reading.as_ref().is_some_and(|(_, solution)| solution.is_extrapolated);
    if is_extrapolated { format!("{ruling} {EXTRAPOLATED}") } else { ruling }
}

fn bare_ruling(puzzle: &Puzzle, judgement: &Judgement, notation: Notation) -> String {
    let reason = match (&judgement.fault, &judgement.reading) {
        (None, reading) => {
            // Any capture meets the goal of a longest ladder, so its length is the news.
            let length = reading.as_ref().and_then(|(_, solution)| solution.moves());
            return match length.filter(|_| puzzle.goal() == Goal::Longest) {
                Some(length) => format!("The ladder works, and takes {}.", duration(length)),
                None => "This meets the goal.".to_owned(),
            };
        }
        (Some(Fault::OutsideArea(points)), _) => {
            let verb = if points.len() == 1 { "is" } else { "are" };
            format!("{} {verb} outside the target area", named(points, notation))
        }
        (Some(Fault::WrongColour(points)), _) => match puzzle.colours() {
            &[only] => format!("{} may only be {}", named(points, notation), only.name()),
            _ => format!("{} cannot be both black and white", named(points, notation)),
        },
        (Some(Fault::NoLiberty(point)), _) if puzzle.ladder().source().is_some() => {
            format!("the square at {} has no path to an empty square", notation.name(*point))
        }
        (Some(Fault::NoLiberty(point)), _) => {
            format!("the chain at {} has no liberty", notation.name(*point))
        }
        (Some(Fault::Unknown), _) | (_, None) => {
            return "It is unknown whether this meets the goal: the budget ran out.".to_owned();
        }
        (Some(fault), Some((ladder, solution))) => {
            spoiler(puzzle, judgement, fault, ladder, solution, notation)
        }
    };
    format!("This does not meet the goal: {reason}.")
}

/// How long a capture takes, as `87 moves`.
pub(super) fn duration(length: Length) -> String {
    match length {
        Length::Moves(moves) => counted(moves, "move"),
        Length::Many => "many moves, at an unseen edge".to_owned(),
    }
}

/// How optimal play misses the goal.
fn spoiler(
    puzzle: &Puzzle,
    judgement: &Judgement,
    fault: &Fault,
    ladder: &Ladder,
    solution: &Solution,
    notation: Notation,
) -> String {
    let (target, attacker) = (Wording::of(ladder).target(), ladder.colour(Role::Attacker));
    let exits = solution.play.as_ref().map_or(Directions::NONE, |play| play.exits);
    match (fault, solution.verdict) {
        (&Fault::StrayExit(stray), _) => fork(puzzle, judgement, stray, notation)
            .unwrap_or_else(|| format!("the ladder runs off to {}", directions(exits))),
        (Fault::MissingExit(missing), _) => {
            format!("the ladder runs off only to {}, never to the {missing}", directions(exits))
        }
        (Fault::WrongChooser(blocked), _) if puzzle.chooser() == Some(attacker) => {
            format!(
                "the choice is not {attacker}'s, since with the {blocked} blocked {attacker} no longer wins"
            )
        }
        (Fault::WrongChooser(blocked), _) => format!(
            "the choice is not {}'s, since with the {blocked} blocked {attacker} wins another way",
            attacker.opponent()
        ),
        (&Fault::LeavesRoute(passed), _) => {
            let point = puzzle.route().and_then(|route| route.points().nth(passed));
            let verb = if puzzle.route().is_some_and(|route| passed < route.via().len()) {
                "pass"
            } else {
                "end near"
            };
            format!("the optimal line shown does not {verb} {}", named(point.as_slice(), notation))
        }
        (Fault::EndsTooSoon, _) => {
            let length = solution.moves().map(|moves| format!(" {}", within(moves))).unwrap_or_default();
            format!("{attacker} {} {target}{length}, before the ladder can run off", takes(ladder))
        }
        (_, Verdict::Captured) => format!("{attacker} {} {target}", takes(ladder)),
        (_, Verdict::Endless) => "play is endless".to_owned(),
        _ => format!("{} saves {target}", attacker.opponent()),
    }
}

/// Who can leave a line that the goal wants for the `stray` exit, and with which move.
fn fork(puzzle: &Puzzle, judgement: &Judgement, stray: Direction, notation: Notation) -> Option<String> {
    let Goal::Exits(goal) = puzzle.goal() else { return None };
    let (wanted, (shared, player)) =
        goal.iter().find_map(|exit| Some((exit, judgement.fork(exit, stray)?)))?;
    let choice = |exit| {
        let (_, line) = judgement.exit_lines.iter().find(|line| line.0 == exit)?;
        line.get(shared).map(|&point| notation.name(point))
    };
    Some(format!(
        "at move {}, {} can play {} and go {wanted}, but may equally play {} and go {stray}",
        shared + 1,
        puzzle.ladder().colour(player),
        choice(wanted)?,
        choice(stray)?
    ))
}

/// Whether no answer is smaller than `attempt`, by a search of its puzzle; `None` if that has not settled it.
pub fn is_fewest(attempt: &Answer, smaller: &Search) -> Option<bool> {
    let (size, found) = (attempt.stones().count(), smaller.composition());
    if found.minimum.is_some_and(|minimum| minimum < size) {
        return Some(false);
    }
    (found.none_below >= size && found.unknown_count == 0 && !found.is_extrapolated).then_some(true)
}

/// Whether fewer stones than a good `attempt` would do, by a search of its puzzle. It gives no answer away.
pub fn economy(attempt: &Answer, smaller: &Search) -> String {
    let (found, piece) = (smaller.composition(), piece(smaller.puzzle()));
    let size = |stones: usize| counted(stones, piece);
    let sentence = match (is_fewest(attempt, smaller), found.minimum, found.unknown_count) {
        (Some(true), ..) => {
            format!("Proven: no smaller answer exists, so {} is the minimum.", size(attempt.stones().count()))
        }
        (_, Some(minimum), 0) if !found.is_extrapolated => {
            format!("Fewer would do: the minimum is {}.", size(minimum))
        }
        (_, Some(minimum), _) => format!("Fewer would do: there is an answer with {}.", size(minimum)),
        (_, None, 0) if found.is_extrapolated => "No smaller answer was found.".to_owned(),
        (_, None, 0) if found.none_below > 0 => {
            format!(
                "It is unknown whether fewer would do: an answer needs at least {}.",
                size(found.none_below)
            )
        }
        (_, None, 0) => "It is unknown whether fewer would do.".to_owned(),
        (_, None, unknown) => {
            format!("It is unknown whether fewer would do: the budget ran out on {}.", candidates(unknown))
        }
    };
    if found.is_extrapolated { format!("{sentence} {SOME_EXTRAPOLATED}") } else { sentence }
}

fn takes(ladder: &Ladder) -> &'static str {
    if ladder.source().is_some() { "catches" } else { "captures" }
}

pub(super) fn piece(puzzle: &Puzzle) -> &'static str {
    if puzzle.ladder().source().is_some() { "square" } else { "stone" }
}

fn named(points: &[Point], notation: Notation) -> String {
    let rest = points.len().checked_sub(NAMED).filter(|&rest| rest > 0).map(|rest| format!("{rest} more"));
    let names: Vec<String> =
        points.iter().take(NAMED).map(|&point| notation.name(point)).chain(rest).collect();
    series(&names, "and")
}

fn candidates(count: u64) -> String {
    counted(count, "candidate")
}
