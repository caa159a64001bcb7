//! Why misère play differs, and whether it does here.

use stepladder_stairs::Move;

use super::listed;
use super::section::{Figure, Link, Section};
use super::study::Workings;

pub(super) fn misere(study: &Workings) -> Section {
    let normal = study.position.winning_moves(study.rules.with_misere(false));
    let traps: Vec<Move> = normal.iter().copied().filter(|step| !study.wins.contains(step)).collect();
    let extras: Vec<Move> = study.wins.iter().copied().filter(|step| !normal.contains(step)).collect();

    let mut section = Section::new("misere", "Why misère differs", figure(study, &traps, &extras));
    section.say(
        "The end of the game has the value 0, but in misère whoever is handed it has won. So close to the end the \
         values 0 and 1 swap roles, and you must leave your opponent the last move.",
    );
    let (definition, name) = if study.rules.passing() {
        let sum = mirror_sum(study);
        let definition = format!(
            "The swap holds in the mirrored positions. Double the number of people and take away 1, which here gives \
             {sum}. Match up the steps that add up to that, such as 0 and {sum}. A position is mirrored if \
             exactly one step of each match has a person on it. The end of the game is mirrored."
        );
        (definition, "a mirrored position")
    } else {
        let definition = "Call a gap small if it is 0 or 1, and large otherwise. The swap holds when every gap is \
                          small, as at the end of the game. Widening a gap is no use, since it can be narrowed \
                          again, so the players close the gaps of 1 in turn. With an odd number of them, which \
                          is the value 1, the player to move closes the last and loses.";
        (definition.to_owned(), "a position with every gap small")
    };
    section.say(definition);
    section.say(format!(
        "So move to 0 as usual, unless that leaves {name}. Such a position always has the value 0 or 1, and you \
         must hand it over at 1. {}",
        this_position(study)
    ));
    for &step in &traps {
        section.say(format!(
            "{step} would win if the last move won. Here it loses, because it leaves {}.",
            study.after(step).standing()
        ));
    }
    for &step in &extras {
        section.say(format!("{step} wins only in misère: it leaves {}.", study.after(step).standing()));
    }
    if traps.is_empty() && extras.is_empty() {
        section.say("The swap changes nothing on this turn: play as if the last move won.");
    }
    section
}

/// What each two steps that mirror each other add up to.
fn mirror_sum(study: &Workings) -> u64 {
    2 * study.position.people() as u64 - 1
}

fn this_position(study: &Workings) -> String {
    let position = &study.position;
    if !study.rules.passing() {
        return match study.pairs.iter().find(|pair| pair.worth > 1) {
            Some(pair) => format!("Here the gap of {} is {}, which is large.", pair.name(), pair.worth),
            None => "Here every gap is small.".to_owned(),
        };
    }
    let sum = mirror_sum(study);
    match (0..=sum / 2).find(|&step| position.is_occupied(step) == position.is_occupied(sum - step)) {
        Some(step) => format!(
            "This position is not mirrored, as steps {step} and {} are both {}.",
            sum - step,
            if position.is_occupied(step) { "taken" } else { "empty" }
        ),
        None => "This position is mirrored.".to_owned(),
    }
}

fn figure(study: &Workings, traps: &[Move], extras: &[Move]) -> Figure {
    let mut figure = if study.rules.passing() {
        let sum = mirror_sum(study);
        Figure::new(&study.position, format!("The steps that add up to {sum} are joined."))
            .with_links((0..=sum / 2).map(|step| Link::plain(step, sum - step)).collect())
    } else {
        study.figure(None)
    };
    for (moves, label) in [(traps, "Losing only in misère"), (extras, "Winning only in misère")] {
        if !moves.is_empty() {
            figure.caption += &format!(" {label}: {}.", listed(moves));
        }
    }
    figure.with_arrows(traps, false).with_arrows(extras, true)
}
