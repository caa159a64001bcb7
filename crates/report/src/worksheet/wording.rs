//! What a problem asks, and what its answer says. Both name the chain as [`Wording::target`] does.

use stepladder_io::Notation;
use stepladder_ladder::worksheet::{Kind, Problem};
use stepladder_ladder::{Point, Role};

use crate::wording::{Wording, counted, series};

pub(super) const LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

pub(super) fn heading(kind: Kind) -> &'static str {
    match kind {
        Kind::Works => "Does it work?",
        Kind::Capture => "Capture it",
        Kind::Save => "Get it out",
        Kind::Break => "Break it",
        _ => "Net it",
    }
}

pub(super) fn question(Problem { kind, ladder, .. }: &Problem) -> String {
    let target = Wording::of(ladder).target();
    let [attacker, defender] = [Role::Attacker, Role::Defender].map(|role| ladder.colour(role));
    match kind {
        Kind::Works => format!("{attacker} to play. Does a ladder capture {target}?"),
        Kind::Capture => format!("{attacker} to play. Which atari captures {target} in a ladder?"),
        Kind::Save => format!("{defender} to play. Get {target} out of every ladder and net."),
        Kind::Break => format!(
            "{attacker} threatens a ladder on {target}. On which of the lettered points would one {} stone break it?",
            defender.name()
        ),
        _ => format!("{attacker} to play. No ladder catches {target}. Which move captures?"),
    }
}

/// What to mark a paper by, and then why.
pub(super) fn answer(problem: &Problem) -> [String; 2] {
    let Problem { kind, ladder, answer, options, .. } = problem;
    let (target, notation) = (Wording::of(ladder).target(), Notation::of(ladder.board()));
    let names = |points: &[Point], joint| {
        series(&points.iter().map(|&at| notation.name(at)).collect::<Vec<_>>(), joint)
    };
    let (right, moves) = (names(&answer.right, "or"), answer.line.len());
    // A wrong move of the attacker's may still capture in some slower way, so only what was read is denied.
    let fails = match (kind, names(&answer.wrong, "or")) {
        _ if answer.wrong.is_empty() => String::new(),
        (Kind::Save, wrong) => format!(" {wrong} is not enough."),
        (Kind::Net, wrong) => format!(" No net works after {wrong}."),
        (_, wrong) => format!(" It fails from {wrong}."),
    };
    let defender = ladder.colour(Role::Defender);
    match kind {
        Kind::Works if answer.right.is_empty() => {
            let stones = names(&answer.broken_by, "and");
            let cause = match answer.broken_by.len() {
                0 => String::new(),
                1 => format!(" The stone at {stones} breaks it."),
                _ => format!(" The stones at {stones} break it."),
            };
            [
                "No.".to_owned(),
                format!(
                    "No ladder captures {target}: {defender} is out of it after move\u{a0}{moves}.{cause}"
                ),
            ]
        }
        Kind::Works => [format!("Yes, from {right}."), format!("The ladder captures {target}.{fails}")],
        Kind::Capture => [format!("{right}."), format!("The ladder captures {target}.{fails}")],
        Kind::Save => [format!("{right}."), format!("Then no ladder or net catches {target}.{fails}")],
        Kind::Break => {
            let right = LETTERS.iter().zip(options).filter(|(_, point)| answer.right.contains(point));
            let right: Vec<String> =
                right.map(|(letter, &at)| format!("{letter} ({})", notation.name(at))).collect();
            let all = counted(answer.right.len(), "point");
            let why = format!(
                "Dots and boxes mark all {all} that break the ladder on {target}, apart from its own liberties. The grey line is its path."
            );
            [format!("{}.", series(&right, "and")), why]
        }
        _ => {
            let at = answer.line.iter().position(|&point| Some(point) == answer.net).unwrap_or(0) + 1;
            let lead = if at == 1 { "Move" } else { "After atari, move" };
            [format!("{right}."), format!("{lead} {at} shuts in {target}.{fails}")]
        }
    }
}

/// What was played in the game.
pub(super) fn history(Problem { ladder, origin, .. }: &Problem) -> Option<String> {
    let origin = (*origin)?;
    let (played, point) = (origin.played, Notation::of(ladder.board()).name(origin.played.point));
    let tense = if origin.moves < played.number { "played" } else { "had just played" };
    Some(format!("In the game, {} {tense} {point} (move\u{a0}{}).", played.colour, played.number))
}
