//! The quick way and the sure way to find a move when people may pass.

use stepladder_stairs::Move;
use stepladder_stairs::working::{self, Digit};

use super::listed;
use super::moves::check;
use super::section::{Block, Section};
use super::study::{Partners, Workings};

/// A move wins.
pub(super) fn sections(study: &Workings) -> Vec<Section> {
    let left = |value| study.wins.iter().any(|&win| study.after(win).value == value);
    let (quick, found) = quick_way(study, u64::from(!left(0)));
    // In misère, the moves to 0 are worth seeing even if they all lose.
    let targets: Vec<u64> =
        [0, 1].into_iter().filter(|&value| left(value) || value == 0 && study.value != 0).collect();
    vec![quick, Section { optional: !found.is_empty(), ..sure_way(study, &targets, &found) }]
}

/// A move that would give a pair the worth that it needs, if everyone kept their mate.
struct Try {
    pair: Partners,
    needed: u64,
    /// The mate who stays.
    kept: Option<u64>,
    from: u64,
    /// It may be above the top of 64-bit stairs.
    to: u128,
}

impl Try {
    fn all(study: &Workings, change: u64) -> Vec<Self> {
        let mut tries = Vec::new();
        for &pair in &study.pairs {
            let needed = pair.worth ^ change;
            let moving = |from, kept: Option<u64>| {
                let to = kept.map_or(needed.into(), |kept| u128::from(kept) ^ (u128::from(needed) + 1));
                Self { pair, needed, kept, from, to }
            };
            tries.push(moving(pair.upper, pair.lower));
            tries.extend(pair.lower.map(|lower| moving(lower, Some(pair.upper))));
        }
        tries
    }

    /// The move, if it goes down to an empty step.
    fn legal(&self, study: &Workings) -> Option<Move> {
        let to = u64::try_from(self.to).ok()?;
        (to < self.from && !study.position.is_occupied(to)).then_some(Move { from: self.from, to })
    }

    fn working(&self, change: u64) -> String {
        let Self { pair, needed, kept, from, to } = self;
        let how = match kept {
            Some(kept) => {
                format!(
                    "If {kept} stays, its mate goes to {kept} xor ({needed} + 1) = {kept} xor {} = {to}",
                    u128::from(*needed) + 1
                )
            }
            None => "Someone alone goes to the step that they need to be worth".to_owned(),
        };
        let (name, worth) = (pair.name(), pair.worth);
        format!(
            "Take {name}, worth {worth}. The worth needed is {worth} xor {change} = {needed}. {how}, so try {from}->{to}."
        )
    }
}

/// Why a move that was meant to leave `target` does or doesn't win.
fn outcome(study: &Workings, step: Move, target: u64) -> String {
    if step.to > step.from {
        return "goes up".to_owned();
    }
    match study.after(step) {
        _ if study.wins.contains(&step) => "wins".to_owned(),
        after if after.value != target => format!("loses: value {}", after.value),
        after if after.is_exception() => "loses: mirrored".to_owned(),
        _ => "loses: not mirrored".to_owned(),
    }
}

/// Says what every worth is to be xored with.
fn change_to(study: &Workings, target: u64) -> String {
    match (study.value, target) {
        (value, 0) => format!("To reach 0, the change needed is the value itself, {value}."),
        (value, _) => format!(
            "Here the aim is a mirrored position of value 1, so the change needed is the value xor 1: {value} xor 1 \
             = {}.",
            value ^ 1
        ),
    }
}

/// The section, and the winning moves that it finds.
fn quick_way(study: &Workings, target: u64) -> (Section, Vec<Move>) {
    let change = study.value ^ target;
    let tries = Try::all(study, change);
    let legal = || tries.iter().filter_map(|each| Some((each, each.legal(study)?)));
    let winning = || legal().filter(|(_, step)| study.wins.contains(step));

    let mut section = Section::new("move", "The quick way to a move", study.figure(None));
    section.say(format!(
        "Change the worth of just one pair. {} The worth that a pair needs is its own worth xor that change. To get \
         it, one mate stays and the other moves. Add 1 to the worth needed, and xor that with the step of the one \
         who stays. The answer is the step to move to.",
        change_to(study, target)
    ));
    let win = winning().min_by_key(|(each, step)| (each.needed == 0, step.to == 0));
    if let Some((each, step)) = win {
        section.say(
            each.working(change)
                + " A move can change who mates with whom, so check by mating everyone afresh:",
        );
        check(&mut section, study, step);
    }
    match legal().find(|(_, step)| !study.wins.contains(step)) {
        Some((each, step)) => {
            let after = study.after(step);
            let why = if after.value == target {
                "But that leaves"
            } else {
                "But then the mates change, which leaves"
            };
            section.say(format!("A try can fail. {} {why} {}.", each.working(change), after.standing()));
        }
        None if win.is_none() => section.say(tries[0].working(change) + " But that is not allowed."),
        None => {}
    }

    section.say("Here is the try for each person:");
    let rows = tries.iter().map(|each| {
        let result = match each.legal(study) {
            Some(step) => outcome(study, step, target),
            None if each.to > each.from.into() => "goes up".to_owned(),
            None => "step taken".to_owned(),
        };
        vec![each.pair.name(), each.needed.to_string(), format!("{}->{}", each.from, each.to), result]
    });
    section.table(&["Mates", ">Needs", "Try", "Result"], rows.collect());

    let found: Vec<Move> = winning().map(|(_, step)| step).collect();
    let missed: Vec<&Move> = study.wins.iter().filter(|step| !found.contains(step)).collect();
    section.say(match (found.len(), missed.len()) {
        (0, _) => "The quick way finds no win here, so the sure way is needed.".to_owned(),
        (_, 0) => "Here the quick way finds every winning move. Elsewhere it may miss some, which the sure way finds."
            .to_owned(),
        _ => format!("One win is enough. The quick way misses {}, which the sure way finds.", listed(missed)),
    });
    (section, found)
}

fn sure_way(study: &Workings, targets: &[u64], found: &[Move]) -> Section {
    // A step with several 1s shows the most, and after that one which the quick way missed.
    let dullness = |step: &&Move| (2u32.saturating_sub(step.to.count_ones()), found.contains(step));
    let &step = study.wins.iter().min_by_key(dullness).expect("a move wins");
    let target = study.after(step).value;
    let digits = working::digits(&study.position, step.from, target);

    let mut section = Section::new("sure", "The sure way to a move", study.figure(None));
    section.say(format!(
        "Each person has exactly one step that would make the value {target}, though it may be above them. {} Build \
         the new step from 0, a binary column at a time: first 1, then 2, then 4, and so on. For each column, add up \
         four numbers:",
        change_to(study, target)
    ));
    let items = [
        "Old: the digit, 0 or 1, that the person's old step has in this column.",
        "Change: the digit that the change has in this column.",
        "Old twins: how many of the other people are twins of the old step. Two steps are twins if they leave the \
         same remainder when divided by the column's number. In column 1, all steps are twins.",
        "New twins: how many of the other people are twins of the new step, as built so far.",
    ];
    section.blocks.push(Block::List { items: items.map(str::to_owned).into() });
    section.say(format!(
        "If the total is odd, add the column's number to the new step. For the person on {}:",
        step.from
    ));
    let rows = digits.iter().map(|digit| {
        let numbers = [
            digit.place,
            digit.old,
            digit.change,
            digit.with_old,
            digit.with_new,
            total(digit),
            digit.so_far,
        ];
        numbers.map(|number| number.to_string()).into()
    });
    section.table(
        &[">Column", ">Old", ">Change", ">Old twins", ">New twins", ">Total", ">New step"],
        rows.collect(),
    );
    if let Some(digit) = digits.iter().skip(1).min_by_key(|digit| (digit.new == 0, digit.with_new == 0)) {
        section.say(one_column(study, step.from, study.value ^ target, digit));
    }
    section.say(format!("The new step ends as {}. Check {step} by mating everyone afresh:", step.to));
    check(&mut section, study, step);

    section.say("The same working for each person gives:");
    let rows = targets.iter().flat_map(|&target| {
        let row = move |step: Move| vec![step.to_string(), target.to_string(), outcome(study, step, target)];
        working::destinations(&study.position, target).into_iter().map(row)
    });
    section.table(&["Move", ">Value", "Result"], rows.collect());
    section
}

fn total(digit: &Digit) -> u64 {
    digit.old + digit.change + digit.with_old + digit.with_new
}

/// One row of the sure way, in words.
fn one_column(study: &Workings, from: u64, change: u64, digit: &Digit) -> String {
    let (column, before) = (digit.place, digit.so_far - digit.new * digit.place);
    let twins = |of: u64| {
        let steps = study.position.steps().iter();
        match steps.filter(|&&step| step != from && step % column == of % column).collect::<Vec<_>>()[..] {
            [] => "which no other person does: no twins".to_owned(),
            [twin] => format!("as does {twin}: 1 twin"),
            ref twins => format!("as do {}: {} twins", listed(twins), twins.len()),
        }
    };
    format!(
        "Take column {column}. The old step, {from}, has the digit {} there, and the change, {change}, has {}. \
         Divided by {column}, the old step leaves {}, {}. The new step so far is {before} and leaves {before}, {}. The \
         total is {}, which is {} {}.",
        digit.old,
        digit.change,
        from % column,
        twins(from),
        twins(before),
        total(digit),
        if digit.new == 1 { "odd, so the new step becomes" } else { "even, so the new step stays" },
        digit.so_far,
    )
}
