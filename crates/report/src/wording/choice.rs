//! The sentences about which chain was read, and for which side.

use stepladder_io::Notation;
use stepladder_ladder::capture::{Fate, Order};
use stepladder_ladder::problem::{Advice, Aim, Deed};
use stepladder_ladder::{Colour, Length, Point, Role, Verdict};

use super::Amount::{Any, Every, One};
use super::escape::attacks;
use super::{Wording, named};

/// The most aims of each kind that are named besides the one shown.
const MOST_AIMS: usize = 2;

/// What comes before an answer in which `first` moves first, though it is the other side's turn.
pub fn out_of_turn(first: Colour) -> String {
    format!("It is {}'s turn, but suppose that {first} moves first.", first.opponent())
}

/// The answer for the side whose turn it really is.
pub fn in_turn(fate: &Fate) -> String {
    with_mover(fate, ", as in the game")
}

/// The answer if it were the other side's turn.
pub fn supposing(fate: &Fate) -> String {
    with_mover(fate, " instead")
}

/// The answer in one sentence, which names the side to move and adds `aside` to that.
fn with_mover(fate: &Fate, aside: &str) -> String {
    let wording = Wording::of_fate(fate);
    let (mover, [it, any, every]) = (wording.mover(), [One, Any, Every].map(|amount| wording.it(amount)));
    if let Some(life) = &fate.life {
        return format!("With {mover} to move{aside}, {}.", wording.life_in_turn(life));
    }
    if let Some((study, tried)) = fate.study.as_ref().and_then(|study| Some((study, study.tried?))) {
        return format!("Played by {mover}{aside}: {}", wording.trial(tried, study)[0]);
    }
    let start = fate.good_moves().first().map(|&point| wording.name(point));
    let settled = fate.study.as_ref().filter(|study| study.found.capture.is_captured.is_some());
    let read = attacks(settled.map_or(Order::LADDER, |study| study.found.order));
    let outcome = match (fate.ladder.to_move(), fate.verdict(), start) {
        (_, Verdict::Unknown, _) => "the result is unknown".to_owned(),
        (_, Verdict::Endless, _) => "it comes to a ko".to_owned(),
        (Role::Attacker, Verdict::Captured, Some(at)) if fate.solution.moves() == Some(Length::Moves(1)) => {
            format!("{mover} can take {it} at {at}")
        }
        (Role::Attacker, Verdict::Captured, Some(at)) => format!("{mover} captures {it}, starting at {at}"),
        (Role::Attacker, Verdict::Captured, None) => format!("{mover} captures {it}"),
        (Role::Defender, Verdict::Captured, _) => format!("{mover} can't save {every}"),
        (Role::Defender, _, Some(at)) => format!("{at} gets {every} away from any {read}"),
        _ => format!("no {read} captures {any}"),
    };
    format!("With {mover} to move{aside}, {outcome}.")
}

/// Why the aim of a problem with no marks was chosen.
pub fn gains_most(player: Colour) -> String {
    format!("No stone is marked, so this was chosen as the aim that gains most for {player}.")
}

/// What else the move of a problem achieves, which aims were close, and what was not settled.
pub fn besides(Advice { moves, also, close, unknown, .. }: &Advice, notation: Notation) -> Vec<String> {
    let mut said = Vec::new();
    if let (Some(&point), [_, ..]) = (moves.first(), &also[..]) {
        let deeds: Vec<String> = also.iter().take(MOST_AIMS).map(|aim| deed(aim, "s")).collect();
        said.push(format!("{} also {}.", notation.name(point), deeds.join(", and ")));
    }
    let rival = |aim: &Aim| {
        format!("Another aim was close: to {}, by playing {}.", deed(aim, ""), notation.name(aim.moves[0]))
    };
    said.extend(close.iter().take(MOST_AIMS).map(rival));
    let cut_short =
        || format!("The reading of the stones at {} was cut short.", named(unknown, notation, "and"));
    said.extend((!unknown.is_empty()).then(cut_short));
    said
}

/// An aim as a verb, with this `ending`, and its object.
fn deed(aim: &Aim, ending: &str) -> String {
    let wording = Wording::of_several(&aim.ladder, &aim.targets[1..]);
    let group = || {
        format!("the {} group at {}", aim.ladder.colour(Role::Defender).name(), wording.name(aim.targets[0]))
    };
    let deed = match (aim.deed, aim.is_ko) {
        (Deed::Capture, false) => format!("capture{ending} {}", wording.targets(One)),
        (Deed::Capture, true) => format!("start{ending} a ko for {}", wording.targets(One)),
        (Deed::Escape, false) => {
            format!("save{ending} {} from any ladder or net", wording.targets(Every))
        }
        (Deed::Escape, true) => format!("start{ending} a ko for {}", wording.targets(Every)),
        (_, true) => format!("start{ending} a ko for {}", group()),
        (Deed::Kill, false) => format!("kill{ending} {}", group()),
        (_, false) => format!("save{ending} {}", group()),
    };
    if aim.supposes { deed + " if the wall round it holds" } else { deed }
}

/// Why a group of a position with no marks was chosen. It `is_urgent` if moving first changes its status.
pub fn enclosed(is_urgent: bool) -> String {
    match is_urgent {
        true => "No stone is marked, so this was chosen as the largest enclosed group in which the first move matters.",
        false => "No stone is marked and no move was found to matter, so this is the largest enclosed group that was settled.",
    }
    .to_owned()
}

/// That no group can be read to its life or death.
pub fn no_group() -> &'static str {
    "No enclosed group was settled. Name a stone of one, or give the region."
}

/// That a problem has no answer up to `order`, among the marked chains or among all.
pub fn nothing_found(player: Colour, order: Order, is_marked: bool, has_read_life: bool) -> String {
    let chain = if is_marked { "marked chain" } else { "chain" };
    format!(
        "Nothing was found for {player}: no {chain} to capture by a {}, and none to save from one. \
         {}",
        attacks(order),
        if has_read_life {
            "No enclosed group was found to kill or save."
        } else {
            "Life and death is not read."
        }
    )
}

/// What comes between that and the ladder that is shown for want of an answer.
pub fn shown_instead(player: Colour) -> String {
    format!("Here instead is the longest ladder in which {player} moves first.")
}

/// That more chains are marked than the number that are `shown`, given a stone of each.
pub fn other_marks(others: &[Point], shown: usize, notation: Notation) -> String {
    let (at, are) = (named(others, notation, "and"), if others.len() > 1 { "are" } else { "is" });
    let about = if shown == 1 { "one chain".to_owned() } else { format!("{shown} chains") };
    format!("{at} {are} marked too, but this answer is about {about} alone.")
}
