//! What happened and what was right, in words. They speak of one chain, never of the whole board.

use stepladder_io::{Annotation, Notation};
use stepladder_ladder::review::MistakeKind::{self, *};
use stepladder_ladder::review::{Excuse, Mistake};
use stepladder_ladder::{Colour, Length, Point, Role};

use crate::wording::{counted, series};

/// The most better moves that are named.
const MOST_NAMED: usize = 3;

/// What to call a kind, and what to practise against it.
pub(super) fn title_and_advice(kind: MistakeKind) -> (&'static str, &'static str) {
    match kind {
        Doomed => {
            ("Running in a working ladder", "Read to the far side before you extend. Each step loses more.")
        }
        WrongAtari => {
            ("Atari from the wrong side", "There are always two ataris. Read both before you play one.")
        }
        WrongEscape => {
            ("The wrong way out", "In atari, weigh each capture of a surrounding stone against extending.")
        }
        Broken => (
            "Chasing in a broken ladder",
            "Look along the path for a breaker first. A failed chase leaves cuts.",
        ),
        MissedLadder => ("A missed ladder", "When a chain of theirs has two liberties, read the ladder."),
        MissedNet => ("A missed net", "When the ladder fails, look for a move that shuts the chain in."),
        SpoiledLadder => {
            ("A spoiled ladder", "Before a move near a ladder, check that the ladder outlives it.")
        }
        SpoiledNet => {
            ("A spoiled net", "An atari can push stones out. Look for the net before you touch them.")
        }
        LeftToLadder => {
            ("Stones left to a ladder", "When a chain of yours has two liberties, read both ataris on it.")
        }
        LeftToNet => ("Stones left to a net", "A broken ladder is not safety. Check for the net too."),
        _ => ("Not running from a broken ladder", "Read the ladder before you give stones up. It may fail."),
    }
}

/// As in "the 2 white cutting stones at D4".
fn chain(mistake: &Mistake) -> String {
    let at = Notation::of(mistake.before.board()).name(mistake.target());
    let colour = mistake.before.colour(Role::Defender).name();
    let cutting = if mistake.is_cutting { " cutting" } else { "" };
    match mistake.stones.len() {
        1 => format!("the {colour}{cutting} stone at {at}"),
        stones => format!("the {stones} {colour}{cutting} stones at {at}"),
    }
}

pub(super) fn happened(mistake: &Mistake) -> String {
    let (player, chain) = (mistake.played.colour, chain(mistake));
    let point = Notation::of(mistake.before.board()).name(mistake.played.point);
    let trap = trap(mistake.kind);
    let first = match mistake.kind {
        Doomed => format!("{player} {point} ran with {chain} in a ladder that captures"),
        WrongAtari => format!("{player} {point} gave atari on {chain} from the wrong side"),
        WrongEscape => format!("{player} {point} was the wrong way out for {chain}"),
        Broken => format!("{player} {point} chased {chain} in a ladder that fails"),
        MissedLadder | MissedNet => format!("{player} {point} missed a {trap} on {chain}"),
        SpoiledLadder | SpoiledNet => format!("{player} {point} spoiled a {trap} on {chain}"),
        LeftToLadder | LeftToNet => format!("{player} {point} left {chain} to a {trap}"),
        _ => format!("{player} {point} left {chain} in atari, though the ladder fails"),
    };
    match mistake.repeats[..] {
        [] => format!("{first}."),
        [again] => format!("{first}, and {player} did the same at move {again}."),
        [.., last] => format!(
            "{first}, and {player} did the same on {} more moves, up to {last}.",
            mistake.repeats.len()
        ),
    }
}

pub(super) fn right(mistake: &Mistake) -> String {
    let notation = Notation::of(mistake.before.board());
    let (it, is) = if mistake.stones.len() == 1 { ("it", "is") } else { ("them", "are") };
    let named: Vec<String> = shown(mistake).iter().map(|&point| notation.name(point)).collect();
    let better = series(&named, "or");
    let moves = match mistake.length {
        Length::Moves(moves) => counted(moves, "move"),
        Length::Many => "a ladder that runs off the diagram".to_owned(),
    };
    let (kind, opponent) = (mistake.kind, mistake.played.colour.opponent());
    let (they, trap) = (if mistake.stones.len() == 1 { "It" } else { "They" }, trap(kind));
    let ko = if mistake.depends_on_ko { ", if nobody plays ko threats" } else { "" };
    let snapback = mistake.snapback().map_or(String::new(), |stones| {
        format!(", but {} then takes {stones} stones in a snapback", mistake.before.colour(Role::Defender))
    });
    let reply = mistake.refutation.get(1).map_or(String::new(), |&point| match kind.role() {
        Role::Attacker => format!(" Now {opponent} gets out of the {trap} with {}.", notation.name(point)),
        Role::Defender => format!(" Now {opponent} captures with {}{snapback}.", notation.name(point)),
    });
    match (kind, kind.role()) {
        (Doomed, _) => {
            format!("{they} {is} captured in {moves}{ko}{snapback}. Give {it} up, or break the ladder first.")
        }
        (Broken, _) if mistake.excuse == Some(Excuse::Netted) => {
            format!("No atari captures {it} in a ladder.")
        }
        (Broken, _) => {
            format!("No atari captures {it} in a ladder. Hold the atari back, or make the ladder work first.")
        }
        (_, Role::Attacker) if named.is_empty() => {
            "The capture is proven, but its line is unknown.".to_owned()
        }
        (_, Role::Attacker) if kind.is_net() => format!("{better} captures {it}{snapback}.{reply}"),
        (_, Role::Attacker) => format!("{better} captures {it} in {moves}{ko}{snapback}.{reply}"),
        _ if named.is_empty() => format!("{they} could stay out of ladders and nets until this move.{reply}"),
        _ => format!("{better} gets {it} out of the {trap}{ko}.{reply}"),
    }
}

/// What the chain was read for. To get out of that is not to live, so no sentence says more.
fn trap(kind: MistakeKind) -> &'static str {
    if kind.is_net() { "net" } else { "ladder" }
}

/// The better moves to name, beginning with the one whose line is shown.
fn shown(mistake: &Mistake) -> Vec<Point> {
    let first = mistake.right.first();
    let others = mistake.better.iter().filter(|&point| Some(point) != first);
    first.into_iter().chain(others).take(MOST_NAMED).copied().collect()
}

pub(super) fn aside(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::Ko => "Perhaps part of a ko.",
        Excuse::Sacrifice => "Perhaps a sacrifice: it took more than it gave.",
        Excuse::Forcing => "Perhaps played just as a forcing move.",
        Excuse::Netted => "A net catches the chain either way.",
        Excuse::Urgent => "The move dealt with a fight elsewhere.",
        Excuse::Unpunished => "The game shows no loss from it.",
        Excuse::Dead => "The stones may have been dead anyway.",
        Excuse::Repeated => "Part of a fight that has a greater mistake.",
        Excuse::Lesser => "There were greater mistakes.",
        _ => "Little was at stake.",
    }
}

/// What the line after the move shows.
pub(super) fn outcome(kind: MistakeKind, mover: Colour) -> String {
    win(kind, kind.role().opponent(), mover.opponent())
}

/// What the better line shows.
pub(super) fn success(kind: MistakeKind, mover: Colour) -> String {
    win(kind, kind.role(), mover)
}

fn win(kind: MistakeKind, role: Role, winner: Colour) -> String {
    match role {
        Role::Attacker => format!("{winner} captures."),
        Role::Defender => format!("{winner} gets out of the {}.", trap(kind)),
    }
}

/// The mistake as notes on its game.
pub(super) fn annotation(mistake: &Mistake) -> Annotation {
    let (mover, kind) = (mistake.played.colour, mistake.kind);
    let coloured =
        |line: &[Point]| [mover, mover.opponent()].into_iter().cycle().zip(line.to_vec()).collect();
    let aside = mistake.excuse.map_or(String::new(), |excuse| format!(" ({})", aside(excuse)));
    let title = title_and_advice(mistake.kind).0;
    let mut annotation = Annotation::default();
    annotation.move_number = mistake.played.number;
    annotation.comment = format!("stepladder: {title}. {} {}{aside}", happened(mistake), right(mistake));
    annotation.marked.clone_from(&mistake.stones);
    annotation.lettered = shown(mistake);
    let lines = [
        (&mistake.right, 1, format!("stepladder: Better. {}", success(kind, mover))),
        (
            &mistake.refutation,
            2,
            format!("stepladder: Why move {} fails. {}", mistake.played.number, outcome(kind, mover)),
        ),
    ];
    let lines = lines.into_iter().filter(|(line, least, _)| line.len() >= *least);
    annotation.variations = lines.map(|(line, _, comment)| (coloured(line), comment)).collect();
    annotation
}
