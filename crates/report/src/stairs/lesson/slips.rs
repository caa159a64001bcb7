//! The mistakes that students make, each recognised by the answer that it leads to.

use stepladder_stairs::Move;

use super::listed;
use super::study::{Partners, Workings};

fn xor(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |sum, number| sum ^ number)
}

/// A slip that gives the wrong value `answer`. Another might give it too, so this is worded as a possibility.
pub(super) fn guess(study: &Workings, answer: u64) -> Option<String> {
    let (steps, noun) = (study.position.steps(), study.noun());
    let worths = || study.pairs.iter().map(|pair| pair.worth);
    // The value if each two people in `pairs` counted for `worth`, and one alone for their step.
    let by = |pairs: &mut dyn Iterator<Item = &[u64]>, worth: fn(u64, u64) -> u64| {
        xor(pairs.map(|pair| if let [lower, upper] = *pair { worth(lower, upper) } else { pair[0] }))
    };
    let each = |worth: fn(u64, u64) -> u64| {
        xor(study.pairs.iter().map(|pair| pair.lower.map_or(pair.worth, |lower| worth(lower, pair.upper))))
    };
    let mated: fn(u64, u64) -> u64 = |a, b| (a ^ b) - 1;
    let between: fn(u64, u64) -> u64 = |a, b| b - a - 1;
    let other_game = study.position.value(study.rules.with_passing(!study.rules.passing())).get();

    let mut slips = vec![(
        worths().fold(0, u64::saturating_add),
        format!("add the {noun}s in the ordinary way, instead of by xor"),
    )];
    let whole = if study.rules.passing() {
        vec![
            (xor(steps.iter().copied()), "forget to take 1 from the xor of each pair"),
            (
                by(&mut steps.chunks(2), mated),
                "mate neighbours, instead of going by what divides their distance",
            ),
            (
                by(&mut steps.rchunks(2), mated),
                "mate neighbours, instead of going by what divides their distance",
            ),
            (each(between), "subtract the steps of mates, instead of taking their xor"),
            (other_game, "count gaps, which is the rule for the game without passing"),
        ]
    } else {
        vec![
            (each(|a, b| b - a), "take the distance within each pair, which is 1 more than its empty steps"),
            (by(&mut steps.chunks_exact(2), between), "pair from the bottom, instead of from the top"),
            (by(&mut steps.windows(2), between), "count the empty steps between pairs too"),
            (xor(steps.iter().copied()), "xor the steps themselves, instead of the gaps"),
            (other_game, "mate people, which is the rule for the game with passing"),
        ]
    };
    slips.extend(whole.into_iter().map(|(value, slip)| (value, slip.to_owned())));
    slips.push((worths().fold(0, |all, worth| all | worth), "keep the 1s that should cancel".to_owned()));
    for pair in &study.pairs {
        let (without, name) = (study.value ^ pair.worth, pair.name());
        slips.push((without, format!("leave out the {noun} of {name}")));
        if pair.lower.is_some() {
            let slip = format!("take the {noun} of {name} as {}, instead of {}", pair.worth + 1, pair.worth);
            slips.push((without ^ (pair.worth + 1), slip));
        }
    }
    let (_, slip) = slips.into_iter().find(|slip| slip.0 == answer)?;
    Some(format!("You would get {answer} if you were to {slip}."))
}

/// What is wrong with the `worths` or gaps that a student found, or with their xor of them.
pub(super) fn in_working(study: &Workings, answer: u64, worths: &[u64]) -> Vec<String> {
    let (noun, mut spare) = (study.noun(), worths.to_vec());
    let is_missing = |pair: &&Partners| match spare.iter().position(|&worth| worth == pair.worth) {
        Some(index) => {
            spare.remove(index);
            false
        }
        None => true,
    };
    let missing: Vec<&Partners> = study.pairs.iter().filter(is_missing).collect();
    let mut sentences = Vec::new();
    if !spare.is_empty() {
        sentences.push(format!("Among your {noun}s, {} should not be there.", listed(&spare)));
    } else if missing.is_empty() {
        sentences.push(format!("Your {noun}s are right."));
    } else {
        sentences.push(format!("Not every {noun} is among yours."));
    }
    sentences.extend(missing.iter().map(|pair| study.derivation(pair)));
    let sum = xor(worths.iter().copied());
    if sum != answer {
        let is_added = worths.iter().copied().fold(0, u64::saturating_add) == answer;
        let how = if is_added { ": you added them in the ordinary way" } else { "" };
        sentences.push(format!("The xor of your {noun}s is {sum}, not {answer}{how}."));
    }
    sentences
}

/// Why a student might have chosen the losing move `step`, which leads to `after`, and what was better.
pub(super) fn in_move(study: &Workings, step: Move, after: &Workings) -> String {
    if study.wins.is_empty() {
        return format!("No move wins here: you were handed {}.", study.standing());
    }
    let moved = |person| if person == step.from { step.to } else { person };
    let if_mates_stayed = xor(study.pairs.iter().map(|pair| match pair.lower {
        Some(lower) => (moved(lower) ^ moved(pair.upper)) - 1,
        None => moved(pair.upper),
    }));
    let cause = if after.value == 0 {
        format!(
            "{step} would win if the last move won, but in misère such a position must be handed over at the value 1. "
        )
    } else if study.rules.passing() && if_mates_stayed == 0 {
        format!("{step} would leave 0 if everyone kept their mate, but the mates change. ")
    } else if let Some(win) = study.wins.iter().find(|win| win.from == step.from) {
        format!("You chose a right person, who must go to {} instead. ", win.to)
    } else {
        format!("The person on {} has no winning move. ", step.from)
    };
    cause + &study.winning_moves()
}
