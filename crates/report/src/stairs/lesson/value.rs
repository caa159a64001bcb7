//! What the value is for, and how to find it.

use super::section::{Addition, Block, Figure, Link, Section, in_parts, ones};
use super::study::{Partners, Workings};
use super::{Lesson, listed};

/// Larger steps have too many binary digits for a first example.
const MAX_EXAMPLE: u64 = 255;
/// For a position in which no two steps both share a part and differ in one.
const SPARE_EXAMPLE: (u64, u64) = (6, 13);

pub(super) fn aim(study: &Workings) -> Section {
    let Workings { position, rules, value, .. } = study;
    let caption = match position.steps() {
        [] => "Nobody is on the stairs.".to_owned(),
        [step] => format!("One person, on step {step}."),
        steps => format!("People on steps {}.", listed(steps)),
    };
    let mut section = Section::new("aim", "The aim: move to 0", Figure::new(position, caption));
    section.say(
        "Whoever must move at the value 0 loses, so you win by moving to 0 on every turn. The value is a number \
         that you can work out for any position, from the steps that the people stand on. Books call it the nim \
         value, after an older game that is won in the same way.",
    );
    section.say(format!(
        "{} Steps are counted from 0 at the bottom, and 5->2 means that the person on step 5 moves to step 2.",
        Lesson::rules(*rules)
    ));
    section.say(format!(
        "Moving to 0 works because every move changes the value, and from any other value some move leads to 0. \
         So your opponent has to leave 0, and you can always go back. {}",
        if rules.misere() {
            "A game in which the last move loses is called misère. It is played in the same way but for a few \
             positions near the end, which a later part explains."
        } else {
            "The end of the game has the value 0 too, so it is you who makes the last move."
        }
    ));
    let result = if position.mover_wins(*rules) { "wins" } else { "loses" };
    section.say(if position.is_over() {
        format!("Here no move is left. The other player moved last, so the player to move {result}.")
    } else if study.is_exception() {
        format!("Here the value is {value}, but this is one of those few positions, and the player to move {result}.")
    } else {
        format!("Here the value is {value}, so the player to move {result}. The next parts show how to find that.")
    });
    section
}

pub(super) fn xor(study: &Workings) -> Section {
    let found = example(study.position.steps());
    let (a, b) = found.unwrap_or(SPARE_EXAMPLE);
    let figure = match found {
        Some(_) => Figure::new(&study.position, format!("The example takes the steps {a} and {b}."))
            .with_links(vec![Link { label: format!("xor {}", a ^ b), ..Link::plain(a, b) }]),
        None => Figure::new(&study.position, ""),
    };
    let mut section = Section::new("xor", "The tool: xor", figure);
    let split = |number: u64| match number.count_ones() {
        1 => format!("{number} is one such part already"),
        _ => format!("{number} = {}", in_parts(number)),
    };
    section.say(format!(
        "The value is found with xor (say \"ex-or\"), a way of adding in which equal parts cancel. First split \
         each number into parts from the list 1, 2, 4, 8 and so on, by taking the largest part that fits, again \
         and again. Take the steps {a} and {b}: {}, and {}.",
        split(a),
        split(b),
    ));
    section.say(
        "Give each part a column, and write the digit 1 if the number has that part, or 0 if not. That is the \
         number in binary. In each column, cross out the 1s two at a time. Then add up the columns that have a 1 \
         left.",
    );
    let terms = vec![("First".to_owned(), a), ("Second".to_owned(), b)];
    section.blocks.push(Block::Xor(Addition::new(["Step", "Number"], terms, "Xor")));
    section.say(format!(
        "Both have {}, which cancel{}. That leaves {}, so {a} xor {b} = {}. Three or more numbers are done in the \
         same way.",
        listed(ones(a & b)),
        if (a & b).is_power_of_two() { "s" } else { "" },
        in_parts(a ^ b),
        a ^ b,
    ));
    section
}

/// Two steps with a part that cancels, and if possible with a part of each left over.
fn example(steps: &[u64]) -> Option<(u64, u64)> {
    let steps = &steps[..steps.partition_point(|&step| step <= MAX_EXAMPLE)];
    let pairs = steps.iter().enumerate().flat_map(|(index, &b)| steps[..index].iter().map(move |&a| (a, b)));
    pairs.filter(|(a, b)| a & b != 0).min_by_key(|(a, b)| a & !b == 0)
}

pub(super) fn value(study: &Workings) -> Section {
    let mut section = Section::new("value", "Find the value", study.figure(None));
    if study.rules.passing() {
        mates(&mut section, study);
    } else {
        section.say(
            "Pair the people from the top: the highest two, then the next two, and so on. The gap of a pair is the \
             number of empty steps between its two people. Empty steps between one pair and the next don't count, \
             because if the lower of a pair goes down, the upper one can follow and restore the gap.",
        );
        examples(&mut section, study);
    }
    section.say(format!("The value is the xor of all the {}s.", study.noun()));
    section.blocks.push(Block::Xor(study.addition()));
    section.say(study.reading());
    section
}

fn mates(section: &mut Section, study: &Workings) {
    section.say(
        "Pair the people off. The two of a pair are called mates, and they need not be neighbours. Look at the \
         distances between people, and find the largest of 1, 2, 4, 8 and so on that divides one of them exactly. \
         The two people at that distance are mates. Set them aside, and do the same with the rest.",
    );
    let row = |pair: &Partners| {
        let distance = pair.upper - pair.lower?;
        Some(vec![pair.name(), distance.to_string(), (1u64 << distance.trailing_zeros()).to_string()])
    };
    let rows: Vec<_> = study.pairs.iter().filter_map(row).collect();
    if !rows.is_empty() {
        section.table(&["Mates", ">Distance", ">Divides by"], rows);
    }
    section.say("Each pair of mates has a worth: the xor of their two steps, less 1.");
    examples(section, study);
}

/// Works out the first few pairs, and anyone who is alone.
fn examples(section: &mut Section, study: &Workings) {
    const MAX_WORKED: usize = 4;
    let pairs =
        study.pairs.iter().enumerate().filter(|(index, pair)| *index < MAX_WORKED || pair.lower.is_none());
    section.blocks.push(Block::List { items: pairs.map(|(_, pair)| study.derivation(pair)).collect() });
}
