//! What a problem asks, and what its answer says. Both name the stones alike.

use stepladder_io::Notation;
use stepladder_ladder::life::Survival;
use stepladder_ladder::worksheet::{Kind, Problem};
use stepladder_ladder::{Point, Role};

use crate::wording::{Wording, counted, series};

pub(super) const LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

/// The name of a teacher's own problem would give its answer away, so it gets only its aim.
pub(super) fn heading(problem: &Problem) -> &'static str {
    match problem.kind {
        Kind::Save => "Get it out",
        Kind::Race => "Win the race",
        Kind::Kill => "Kill it",
        Kind::Live => "Make it live",
        _ if problem.own_file.is_some() => "Capture it",
        Kind::Works => "Does it work?",
        Kind::Break => "Break it",
        Kind::Net => "Net it",
        Kind::Take => "Take it",
        Kind::Double => "Double atari",
        Kind::Connect => "Connect and die",
        Kind::Snapback => "Snapback",
        _ => "Capture it",
    }
}

/// The stones that the problem is about.
fn target(Problem { kind, ladder, others, .. }: &Problem) -> String {
    let (notation, colour) = (Notation::of(ladder.board()), ladder.colour(Role::Defender).name());
    let at: Vec<String> = [ladder.target()].iter().chain(others).map(|&it| notation.name(it)).collect();
    match kind {
        Kind::Kill | Kind::Live => format!("the {colour} group at {}", at[0]),
        _ if others.is_empty() => Wording::of(ladder).target(),
        _ => {
            let amount = if *kind == Kind::Save { "each" } else { "one" };
            format!("{amount} of the {colour} chains at {}", series(&at, "and"))
        }
    }
}

pub(super) fn question(problem: &Problem) -> String {
    let (Problem { kind, ladder, .. }, target) = (problem, target(problem));
    let [attacker, defender] = [Role::Attacker, Role::Defender].map(|role| ladder.colour(role));
    let task = match kind {
        _ if problem.answer.is_ko => format!("What is the best that can be done about {target}?"),
        Kind::Save => format!("Get {target} out of every ladder and net."),
        Kind::Race => format!("Capture {target} before {attacker}'s own are taken."),
        Kind::Kill => format!("Kill {target}."),
        Kind::Live => format!("Save {target}."),
        _ if problem.own_file.is_some() => format!("Capture {target}."),
        Kind::Works => format!("Does a ladder capture {target}?"),
        Kind::Capture => format!("Which atari captures {target} in a ladder?"),
        Kind::Take => format!("Capture {target} with one move."),
        Kind::Double => format!("Which move gives two ataris at once, and captures {target}?"),
        Kind::Connect => format!("Which atari captures {target}, even if {defender} connects?"),
        Kind::Snapback => format!("Give up one stone to capture {target}."),
        Kind::Break => {
            return format!(
                "{attacker} threatens a ladder on {target}. On which of the lettered points would one {} stone break it?",
                defender.name()
            );
        }
        _ => format!("No ladder catches {target}. Which move captures?"),
    };
    format!("{} to play. {task}", ladder.colour(ladder.to_move()))
}

/// What to mark a paper by, and then why.
pub(super) fn answer(problem: &Problem) -> [String; 2] {
    let Problem { kind, ladder, answer, options, .. } = problem;
    let (target, notation) = (target(problem), Notation::of(ladder.board()));
    let names = |points: &[Point], joint| {
        series(&points.iter().map(|&at| notation.name(at)).collect::<Vec<_>>(), joint)
    };
    let (right, moves) = (names(&answer.right, "or"), answer.line.len());
    // A wrong move of the attacker's may still capture in some slower way, so only what was read is denied.
    let fails = match (kind, names(&answer.wrong, "or")) {
        _ if answer.supposes => " This supposes that the wall round it holds.".to_owned(),
        _ if answer.wrong.is_empty() || problem.own_file.is_some() => String::new(),
        (Kind::Race | Kind::Kill | Kind::Live | Kind::Double | Kind::Connect | Kind::Snapback, _) => {
            String::new()
        }
        (Kind::Save, wrong) => format!(" {wrong} is not enough."),
        (Kind::Net, wrong) => format!(" No net works after {wrong}."),
        (_, wrong) => format!(" It fails from {wrong}."),
    };
    let defender = ladder.colour(Role::Defender);
    let because = |why: String| [format!("{right}."), why + &fails];
    match kind {
        _ if answer.is_ko => {
            because(format!("That leads to a ko for {target}, and nothing better was found."))
        }
        Kind::Take => because(format!("That is the last liberty of {target}.")),
        Kind::Double => because(format!("{defender} cannot answer both ataris, and loses {target}.")),
        Kind::Connect => because(format!("That captures {target}, since to connect only loses more stones.")),
        Kind::Snapback => because(format!(
            "If {defender} takes the stone that is given up, {target} can be taken back: a snapback."
        )),
        Kind::Race => because(format!("That wins the race against {target}.")),
        Kind::Kill => because(format!("That kills {target}.")),
        Kind::Live => because(match answer.survival {
            Some(Survival::Eyes) => format!("Then {target} gets two eyes."),
            Some(Survival::Seki) => format!("Then {target} lives in seki."),
            _ => format!("Then {target} cannot be killed."),
        }),
        Kind::Capture | Kind::Net if problem.own_file.is_some() => {
            because(format!("That captures {target}."))
        }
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
        Kind::Capture => because(format!("The ladder captures {target}.")),
        Kind::Save => because(format!("Then no ladder or net catches {target}.")),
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
            because(format!("{lead} {at} shuts in {target}."))
        }
    }
}

/// The heading of the tempting move's diagram, and what that shows.
pub(super) fn failure(Problem { kind, ladder, answer, own_file, .. }: &Problem) -> Option<[String; 2]> {
    let name = |point: &Point| Notation::of(ladder.board()).name(*point);
    let (tried, opponent) = (name(answer.refutation.first()?), ladder.colour(ladder.to_move().opponent()));
    let end = match kind {
        _ if answer.is_refutation_ko => "it is a ko",
        Kind::Save => "the stones are captured",
        Kind::Live => "the group is dead",
        Kind::Kill => "the group cannot be killed",
        Kind::Race => "the stones are not caught",
        Kind::Works | Kind::Capture if own_file.is_none() => "the ladder fails",
        _ => "no ladder or net captures",
    };
    let reply = answer
        .refutation
        .get(1)
        .map_or("needs no answer".to_owned(), |it| format!("answers at {}", name(it)));
    Some([format!("Why {tried} fails"), format!("{opponent} {reply}, and {end}.")])
}

/// What was played in the game.
pub(super) fn history(Problem { ladder, origin, .. }: &Problem) -> Option<String> {
    let origin = (*origin)?;
    let (played, point) = (origin.played, Notation::of(ladder.board()).name(origin.played.point));
    let tense = if origin.moves < played.number { "played" } else { "had just played" };
    Some(format!("In the game, {} {tense} {point} (move\u{a0}{}).", played.colour, played.number))
}
