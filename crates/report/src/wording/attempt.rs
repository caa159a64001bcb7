//! What is said to a person who tries a problem, beyond the reading of their move.

use stepladder_ladder::capture::Fate;
use stepladder_ladder::life::Survival;
use stepladder_ladder::proofread::Outcome;
use stepladder_ladder::{IllegalMove, Role};

use super::{Amount, Wording};

/// The aim that `fate` answers, with nothing of how it is reached, and then whatever it supposes.
pub fn task(fate: &Fate) -> Vec<String> {
    let (wording, side) = (Wording::of_fate(fate), fate.ladder.to_move());
    let aim = match &fate.life {
        Some(life) => wording.life_aim(life, side),
        None if side == Role::Attacker => format!("capture {}", wording.targets(Amount::One)),
        None => format!("get {} away", wording.targets(Amount::Every)),
    };
    let allowance = match fate.life.as_ref().and_then(|life| life.survival) {
        _ if fate.is_ko() => " A ko will do.",
        Some(Survival::Seki | Survival::Kos) => " Two eyes are not needed.",
        _ => "",
    };
    let supposed = fate.life.as_ref().and_then(|life| wording.supposition(life));
    [format!("{} to play and {aim}.{allowance}", wording.mover())].into_iter().chain(supposed).collect()
}

/// The answer to the [`task`]. That the group is unsettled is the premise of a problem, and so is not said.
pub fn answer(fate: &Fate) -> Vec<String> {
    let sentences = Wording::of_fate(fate).fate(fate);
    sentences.iter().map(|it| it.strip_prefix("Unsettled: ").unwrap_or(it).to_owned()).collect()
}

/// Why a move that `reached` something is still wrong.
pub fn falls_short(reached: Outcome) -> Option<String> {
    match reached {
        Outcome::Ko => Some("There is a way with no ko.".to_owned()),
        Outcome::Seki => Some("There is a way to more than that.".to_owned()),
        Outcome::Lost | Outcome::Won => None,
    }
}

/// The refusal of the move at `name`.
pub fn illegal(name: &str, why: IllegalMove) -> String {
    format!("{name} can't be played: {why}.")
}

/// A move of the proven answer, whose own reading was cut short.
pub fn on_the_answer(name: &str) -> String {
    format!("{name} keeps to the line of the answer.")
}

/// A move of a right line that no reading confirms, with the sentence of one that speaks against it.
pub fn right_by_book(name: &str, doubt: Option<&str>) -> String {
    match doubt {
        Some(doubt) => format!("{name} is the file's answer, but it was read differently here. {doubt}"),
        None => format!("{name} is the file's answer, which is not proven."),
    }
}

/// A move of a wrong line that no reading refutes.
pub fn wrong_by_book(name: &str) -> String {
    format!("The file gives {name} as wrong, which is not proven.")
}

/// A move of a wrong line that achieves the aim all the same.
pub fn not_the_books(name: &str) -> String {
    format!("{name} does what is asked here, but the file prefers another move.")
}

/// A move of which neither the file nor a reading says anything.
pub fn not_in_book(name: &str) -> String {
    format!("The file's answer does not have {name}, and no reading settles this problem.")
}

/// The answer of a problem that no reading settles.
pub fn answer_by_book(name: &str) -> String {
    format!("The file's answer is {name}, which is not proven.")
}
