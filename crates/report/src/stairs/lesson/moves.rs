//! How to find the winning moves, or why there is none.

use stepladder_stairs::Move;
use stepladder_stairs::working::{self, Heap};

use super::passing;
use super::section::{Block, Figure, Section};
use super::study::{Partners, Workings};

/// The game is not over.
pub(super) fn sections(study: &Workings) -> Vec<Section> {
    if study.wins.is_empty() {
        return vec![lost(study)];
    }
    let mut sections = if study.rules.passing() { passing::sections(study) } else { vec![by_gaps(study)] };
    sections.push(wins(study));
    sections
}

pub(super) fn wins(study: &Workings) -> Section {
    let figure = Figure::new(&study.position, study.winning_moves()).with_arrows(&study.wins, true);
    let mut section = Section::new("wins", "The winning moves", figure);
    section.say(study.winning_moves() + " Every other move loses against best play.");
    let items = study.wins.iter().map(|&step| {
        let after = study.after(step);
        let worths: Vec<String> = after.pairs.iter().map(|pair| pair.worth.to_string()).collect();
        match worths.len() {
            2..=8 => {
                format!("{step} leaves {}: {} = {}.", after.standing(), worths.join(" xor "), after.value)
            }
            _ => format!("{step} leaves {}.", after.standing()),
        }
    });
    section.blocks.push(Block::List { items: items.collect() });
    section.say("Whatever your opponent answers, work out the new value and do the same again.");
    section
}

fn lost(study: &Workings) -> Section {
    let steps = study.position.steps();
    let can_move = |&&step: &&u64| step > 0 && !study.position.is_occupied(step - 1);
    let &from = steps.iter().rfind(can_move).expect("the game is not over");
    let step = Move { from, to: from - 1 };
    let after = study.after(step);
    let mut section = Section::new("move", "No move wins", study.refutation(step));
    section.say(format!(
        "You have been handed {}, so every move loses against best play. For example, {step} leaves {}. {}",
        study.standing(),
        after.standing(),
        after.punishment()
    ));
    section.say("Move someone down a single step, to keep the game long, and wait for a mistake.");
    section
}

/// Works out the value after a winning move.
pub(super) fn check(section: &mut Section, study: &Workings, step: Move) {
    let after = study.after(step);
    section.figure = after.figure(Some((study, step)));
    section.blocks.push(Block::Xor(after.addition()));
    section.say(format!("That leaves {}, so {step} wins.", after.standing()));
}

fn by_gaps(study: &Workings) -> Section {
    let value = study.value;
    let mut section = Section::new("move", "Find the move", study.figure(None));
    section.say(format!(
        "Change one gap so that all the gaps cancel. The size that a gap needs is its own size xor the value. The \
         upper person of a pair narrows its gap by going down. The lower one widens it, if there is room below.{}",
        if study.rules.misere() {
            " If all the other gaps are small, aim for the value 1 instead: xor the size that is needed with 1."
        } else {
            ""
        }
    ));
    let heaps = working::heaps(&study.position, study.rules.misere());
    let name = |heap: &Heap| Partners { lower: heap.lower, upper: heap.upper, worth: heap.size }.name();
    let sum = |heap: &Heap, wanted: u64| {
        format!(
            "{} xor {value}{} = {wanted}",
            heap.size,
            if wanted == heap.size ^ value { "" } else { " xor 1" }
        )
    };
    let rows = heaps.iter().map(|(heap, wanted)| {
        let how = match heap.resize(*wanted) {
            Some(step) if *wanted < heap.size => format!("narrow it: {step}"),
            Some(step) => format!("widen it: {step}"),
            None if heap.lower.is_none() => "nobody to widen it".to_owned(),
            None => "no room to widen it".to_owned(),
        };
        vec![name(heap), heap.size.to_string(), sum(heap, *wanted), how]
    });
    section.table(&["Pair", ">Gap", "Needs", "Move"], rows.collect());

    let possible = heaps.iter().filter_map(|(heap, wanted)| Some((heap, *wanted, heap.resize(*wanted)?)));
    let (heap, wanted, step) = possible.min_by_key(|found| found.1 == 0).expect("a move wins");
    section.say(format!(
        "Take {}. The gap must go from {} to {wanted}, so the person on {} goes down by {}, to step {}. Check by \
         counting the gaps again:",
        name(heap),
        heap.size,
        step.from,
        step.from - step.to,
        step.to
    ));
    check(&mut section, study, step);
    section
}
