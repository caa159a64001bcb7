//! What happened and what was right, in words. They speak of a few stones, never of the whole board.

use stepladder_io::{Annotation, Notation, SIGNATURE};
use stepladder_ladder::review::MistakeKind::{self, *};
use stepladder_ladder::review::{Excuse, Mistake, Tactic};
use stepladder_ladder::{Colour, Length, Point, Role};

use super::lesson::Lesson;
use crate::wording::{counted, series};

/// The most better moves that are named.
const MOST_NAMED: usize = 3;

/// In a ladder of fewer moves there is no room for a breaker.
const LEAST_TO_BREAK: Length = Length::Moves(8);

/// As in "the 2 white cutting stones at D4".
fn chain(mistake: &Mistake) -> String {
    let notation = Notation::of(mistake.before.board());
    let (at, colour) = (notation.name(mistake.target()), mistake.before.colour(Role::Defender).name());
    let cutting = if mistake.is_cutting { " cutting" } else { "" };
    match (mistake.stones.len(), mistake.others.first()) {
        (stones, _) if mistake.kind.is_of_group() => format!("the {colour} group of {stones} stones at {at}"),
        (_, Some(&other)) => format!("the {colour} stones at {at} and {}", notation.name(other)),
        (1, _) => format!("the {colour}{cutting} stone at {at}"),
        (stones, _) => format!("the {stones} {colour}{cutting} stones at {at}"),
    }
}

/// What the move did, after its player and its point.
fn deed(mistake: &Mistake) -> String {
    let (kind, chain, trap) = (mistake.kind, chain(mistake), trap(mistake.kind));
    match (mistake.tactic, kind.role()) {
        (Some(Tactic::Race), Role::Attacker) => return format!("lost a capturing race against {chain}"),
        (Some(Tactic::Race), _) => return format!("lost {chain} in a capturing race"),
        (Some(Tactic::Snapback), Role::Attacker) => return format!("missed a snapback on {chain}"),
        (Some(Tactic::Snapback), _) if kind == Doomed => {
            return format!("tried to save {chain} from a snapback");
        }
        (Some(Tactic::Snapback), _) => return format!("left {chain} to a snapback"),
        (Some(_), Role::Attacker) => return format!("missed a connect-and-die on {chain}"),
        (Some(_), _) if kind.is_in_chase() => {
            return format!("connected {chain}, and the joined stones are caught");
        }
        (Some(_), _) => return format!("left {chain} to a connect-and-die"),
        (None, _) => {}
    }
    match kind {
        Doomed => format!("ran with {chain} in a ladder that captures"),
        WrongAtari => format!("gave atari on {chain} from the wrong side"),
        WrongEscape => format!("was the wrong way out for {chain}"),
        Broken => format!("chased {chain} in a ladder that fails"),
        MissedLadder | MissedNet | MissedDoubleAtari => format!("missed a {trap} on {chain}"),
        SpoiledLadder | SpoiledNet => format!("spoiled a {trap} on {chain}"),
        LeftToLadder | LeftToNet | AllowedDoubleAtari => format!("left {chain} to a {trap}"),
        LeftInAtari => format!("left {chain} in atari"),
        SelfAtari => format!("put {chain} in atari"),
        MissedCapture => format!("missed the capture of {chain}, in atari"),
        MissedKill => format!("missed the chance to kill {chain}"),
        MissedLife => format!("left {chain} to be killed"),
        _ => format!("left {chain} in atari, though the ladder fails"),
    }
}

pub(super) fn happened(mistake: &Mistake) -> String {
    let (player, point) =
        (mistake.played.colour, Notation::of(mistake.before.board()).name(mistake.played.point));
    let first = format!("{player} {point} {}", deed(mistake));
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
    advice(mistake, &reply(mistake).map_or(String::new(), |reply| format!(" Now {reply}.")))
}

/// What was right. Where it helps, it ends in the sentence about the opponent's `reply`.
fn advice(mistake: &Mistake, reply: &str) -> String {
    let (kind, is_one) = (mistake.kind, mistake.stones.len() == 1 || mistake.kind.is_of_group());
    let (it, they, is) = if is_one { ("it", "It", "is") } else { ("them", "They", "are") };
    let notation = Notation::of(mistake.before.board());
    let named: Vec<String> = shown(mistake).iter().map(|&point| notation.name(point)).collect();
    let better = series(&named, "or");
    let moves = match mistake.length {
        Length::Moves(moves) => counted(moves, "move"),
        Length::Many => "a ladder that runs off the diagram".to_owned(),
    };
    let ko = if mistake.depends_on_ko { ", if nobody plays ko threats" } else { "" };
    let snapback = taken_back(mistake);
    let is_other_gain = matches!(mistake.excuse, Some(Excuse::Netted | Excuse::Double));
    match (kind, kind.role()) {
        (Doomed, _) if mistake.tactic == Some(Tactic::ConnectAndDie) => {
            format!("Give {it} up, since to connect only loses more stones{ko}.{reply}")
        }
        (Doomed, _) => {
            let or = if mistake.length < LEAST_TO_BREAK { "" } else { ", or break the ladder first" };
            format!("{they} {is} captured in {moves}{ko}{snapback}. Give {it} up{or}.")
        }
        (Broken, _) if is_other_gain => format!("No atari captures {it} in a ladder."),
        (Broken, _) => {
            format!("No atari captures {it} in a ladder. Hold the atari back, or make the ladder work first.")
        }
        (MissedKill, _) if named.is_empty() => format!("It was dead until this move.{reply}"),
        (MissedKill, _) => format!("{better} kills it.{reply}"),
        (MissedLife, _) if named.is_empty() => format!("It was safe until this move.{reply}"),
        (MissedLife, _) => format!("{better} saves it.{reply}"),
        (_, Role::Attacker) if named.is_empty() => {
            "The capture is proven, but its line is unknown.".to_owned()
        }
        (MissedDoubleAtari, _) => format!("{better} puts both chains in atari, and captures one.{reply}"),
        (_, Role::Attacker) if mistake.tactic == Some(Tactic::Snapback) => {
            format!("{better} captures {it}, by giving up a stone and then taking back.{reply}")
        }
        (_, Role::Attacker) if mistake.tactic == Some(Tactic::ConnectAndDie) => {
            format!("{better} captures {it}, since to connect only loses more stones.{reply}")
        }
        (_, Role::Attacker) if kind.is_net() || kind == MissedCapture => {
            format!("{better} captures {it}{snapback}.{reply}")
        }
        (_, Role::Attacker) => format!("{better} captures {it} in {moves}{ko}{snapback}.{reply}"),
        _ if named.is_empty() => format!("{they} could stay out of ladders and nets until this move.{reply}"),
        (AllowedDoubleAtari, _) => format!("{better} guards against it.{reply}"),
        _ => format!("{better} gets {it} {}{ko}.{reply}", way_out(kind, mistake.tactic)),
    }
}

/// How the opponent can answer the move, as a clause.
fn reply(mistake: &Mistake) -> Option<String> {
    let &point = mistake.refutation.get(1)?;
    let deed = match (mistake.kind, mistake.kind.role()) {
        (MissedKill, _) => "saves it".to_owned(),
        (MissedLife, _) => "kills it".to_owned(),
        (MissedDoubleAtari, _) => "guards against it".to_owned(),
        (AllowedDoubleAtari, _) => "puts both chains in atari".to_owned(),
        (kind, Role::Attacker) => format!("gets {}", way_out(kind, mistake.tactic)),
        (_, Role::Defender) => "captures".to_owned(),
    };
    let snapback = if mistake.kind.role() == Role::Defender { taken_back(mistake) } else { String::new() };
    let (opponent, point) =
        (mistake.played.colour.opponent(), Notation::of(mistake.before.board()).name(point));
    Some(format!("{opponent} {deed} with {point}{snapback}"))
}

fn taken_back(mistake: &Mistake) -> String {
    mistake.snapback().map_or(String::new(), |stones| {
        format!(", but {} then takes {stones} stones in a snapback", mistake.before.colour(Role::Defender))
    })
}

fn trap(kind: MistakeKind) -> &'static str {
    match kind {
        _ if kind.is_net() => "net",
        _ if kind.is_double_atari() => "double atari",
        _ => "ladder",
    }
}

/// What the chain was read for. To get out of that is not to live, so no sentence says more.
fn way_out(kind: MistakeKind, tactic: Option<Tactic>) -> String {
    match (kind, tactic) {
        (LeftInAtari | MissedCapture, _) => "out of atari".to_owned(),
        (SelfAtari, _) | (_, Some(_)) => "out of immediate danger".to_owned(),
        _ => format!("out of the {}", trap(kind)),
    }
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
        Excuse::Urgent => "The move dealt with as many stones elsewhere.",
        Excuse::Unpunished => "The game shows no loss from it.",
        Excuse::Dead => "The stones were dead anyway.",
        Excuse::Doubtful => "The stones may have been dead anyway.",
        Excuse::Double => "It wins other stones by a double atari.",
        Excuse::Repeated => "Part of a fight that has a greater mistake.",
        Excuse::Lesser => "There were greater mistakes.",
        _ => "Little was at stake.",
    }
}

/// What the line after the move shows.
pub(super) fn outcome(kind: MistakeKind, tactic: Option<Tactic>, mover: Colour) -> String {
    win(kind, tactic, kind.role().opponent(), mover.opponent())
}

/// What the better line shows.
pub(super) fn success(kind: MistakeKind, tactic: Option<Tactic>, mover: Colour) -> String {
    win(kind, tactic, kind.role(), mover)
}

fn win(kind: MistakeKind, tactic: Option<Tactic>, role: Role, winner: Colour) -> String {
    match role {
        Role::Attacker if kind.is_of_group() => format!("{winner} kills the group."),
        Role::Defender if kind.is_of_group() => format!("{winner} saves the group."),
        Role::Attacker => format!("{winner} captures."),
        Role::Defender => format!("{winner} gets {}.", way_out(kind, tactic)),
    }
}

/// A mistake in words, for a reader who looks at one of its two lines at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// What this sort of mistake is called.
    pub title: &'static str,
    /// What follows the move that was played.
    pub sequel: String,
    /// What was right in its place.
    pub advice: String,
}

impl Account {
    /// The words for `mistake`.
    pub fn of(mistake: &Mistake) -> Self {
        let (kind, played) = (mistake.kind, mistake.played);
        let sequel = match reply(mistake).filter(|_| !kind.is_in_vain()) {
            Some(reply) => reply + ".",
            None => outcome(kind, mistake.tactic, played.colour),
        };
        Self {
            title: Lesson::of(kind, mistake.tactic).title,
            sequel: format!("After {}, {sequel}", Notation::of(mistake.before.board()).name(played.point)),
            advice: advice(mistake, ""),
        }
    }
}

/// The mistake as notes on its game.
pub(super) fn annotation(mistake: &Mistake) -> Annotation {
    let (mover, kind) = (mistake.played.colour, mistake.kind);
    let coloured =
        |line: &[Point]| [mover, mover.opponent()].into_iter().cycle().zip(line.to_vec()).collect();
    let aside = mistake.excuse.map_or(String::new(), |excuse| format!(" ({})", aside(excuse)));
    let title = Lesson::of(kind, mistake.tactic).title;
    let mut annotation = Annotation::default();
    annotation.move_number = mistake.played.number;
    annotation.comment = format!("{SIGNATURE} {title}. {} {}{aside}", happened(mistake), right(mistake));
    annotation.marked.clone_from(&mistake.stones);
    annotation.lettered = shown(mistake);
    let lines = [
        (&mistake.right, 1, format!("{SIGNATURE} Better. {}", success(kind, mistake.tactic, mover))),
        (
            &mistake.refutation,
            2,
            format!(
                "{SIGNATURE} Why move {} fails. {}",
                mistake.played.number,
                outcome(kind, mistake.tactic, mover)
            ),
        ),
    ];
    let lines = lines.into_iter().filter(|(line, least, _)| line.len() >= *least);
    annotation.variations = lines.map(|(line, _, comment)| (coloured(line), comment)).collect();
    annotation
}
