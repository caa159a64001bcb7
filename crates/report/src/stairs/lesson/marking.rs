//! Marks a student's answer, and shows where it went wrong.

use serde::Serialize;
use stepladder_stairs::{Move, Position, Rules};

use super::section::{Addition, Block, Section, ones};
use super::study::Workings;
use super::{Lesson, TooManyToExplain, listed, misere, moves, slips};
use crate::text::counted;

/// A student's answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Attempt<'a> {
    /// The value, and the worths or gaps that led to it, in any order, if they were given.
    Value(u64, &'a [u64]),
    /// A winning move, or that there is none.
    Move(Option<Move>),
}

/// Whether an answer is right and why, with the working.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marking {
    /// Null for a move that the rules forbid.
    right: Option<bool>,
    sentences: Vec<String>,
    working: Lesson,
}

impl Marking {
    /// Marks `attempt` at `position`.
    pub fn new(position: &Position, rules: Rules, attempt: Attempt) -> Result<Self, TooManyToExplain> {
        let study = Workings::checked(position, rules)?;
        Ok(match attempt {
            Attempt::Value(value, worths) => of_value(&study, value, worths),
            Attempt::Move(Some(step)) => of_move(&study, step),
            Attempt::Move(None) => of_resigning(&study),
        })
    }

    fn of(right: Option<bool>, sentences: Vec<String>, sections: Vec<Section>) -> Self {
        Self { right, sentences, working: Lesson { sections } }
    }
}

fn of_value(study: &Workings, answer: u64, worths: &[u64]) -> Marking {
    let wrong = answer ^ study.value;
    let mut sentences = vec![match wrong {
        0 => format!("The value is {answer}."),
        _ => format!("The value is {}, not {answer}.", study.value),
    }];
    if !worths.is_empty() {
        sentences.extend(slips::in_working(study, answer, worths));
    } else if wrong != 0 {
        sentences.extend(slips::guess(study, answer));
    }
    let mut section = worked(study, wrong);
    let columns = ones(wrong).into_iter().filter(|&column| column <= highest_column(study));
    let mut items: Vec<String> = columns.map(|column| in_column(study, column)).collect();
    if wrong / 2 >= highest_column(study) {
        items.push(format!(
            "No {} has a part above {}, so the value has none.",
            study.noun(),
            highest_column(study)
        ));
    }
    if wrong != 0 {
        sentences.push(format!("In binary, your answer is wrong in {}.", columns_named(wrong)));
        section.blocks.push(Block::List { items });
    }
    Marking::of(Some(wrong == 0), sentences, vec![section])
}

fn highest_column(study: &Workings) -> u64 {
    study.addition().columns[0]
}

/// "column 4", "columns 4 and 1".
fn columns_named(columns: u64) -> String {
    format!("column{} {}", if columns.is_power_of_two() { "" } else { "s" }, listed(ones(columns)))
}

/// Which pairs have a 1 in `column`, and what comes of that.
fn in_column(study: &Workings, column: u64) -> String {
    let holders: Vec<String> =
        study.pairs.iter().filter(|pair| pair.worth & column != 0).map(|pair| pair.name()).collect();
    let (count, names) = (holders.len(), holders.join("; "));
    match count {
        0 => format!("Column {column} has no 1 at all."),
        _ if count % 2 == 0 => {
            format!("Column {column} has a 1 from {count} pairs ({names}), and they all cancel.")
        }
        _ => format!("Column {column} has a 1 from {} ({names}), so one is left.", counted(count, "pair")),
    }
}

/// The value from start to finish, with the columns of `wrong` marked.
fn worked(study: &Workings, wrong: u64) -> Section {
    let mut section = Section::new("value", "The value", study.figure(None));
    section
        .blocks
        .push(Block::List { items: study.pairs.iter().map(|pair| study.derivation(pair)).collect() });
    section.blocks.push(Block::Xor(Addition { wrong: ones(wrong), ..study.addition() }));
    section.say(study.reading());
    section
}

/// The value, and what follows from it.
fn solution(study: &Workings) -> Vec<Section> {
    let mut sections = vec![worked(study, 0)];
    if !study.position.is_over() {
        sections.extend(study.rules.misere().then(|| misere::misere(study)));
        sections.extend(moves::sections(study));
    }
    sections
}

fn of_resigning(study: &Workings) -> Marking {
    let sentences = vec![format!("You were handed {}.", study.standing()), study.winning_moves()];
    Marking::of(Some(study.wins.is_empty()), sentences, solution(study))
}

fn of_move(study: &Workings, step: Move) -> Marking {
    let after = match study.try_move(step) {
        Ok(after) => after,
        Err(why) => return Marking::of(None, vec![format!("{step} is not allowed: {why}.")], Vec::new()),
    };
    let is_right = study.wins.contains(&step);
    let uncancelled = if is_right { 0 } else { after.value };
    let mut yours = Section {
        topic: "yours".to_owned(),
        title: format!("After {step}"),
        figure: after.figure(Some((study, step))),
        ..worked(&after, uncancelled)
    };
    let mut sentences = vec![format!("{step} leaves {}.", after.standing())];
    if is_right {
        sentences.push(study.winning_moves());
        return Marking::of(Some(true), sentences, [vec![yours], solution(study)].concat());
    }

    if uncancelled != 0 {
        sentences[0] += &format!(" A 1 is left in {}.", columns_named(uncancelled));
        let items = ones(uncancelled).into_iter().map(|column| in_column(&after, column));
        yours.blocks.push(Block::List { items: items.collect() });
    }
    sentences.push(after.punishment());
    sentences.push(slips::in_move(study, step, &after));
    let mut sections = vec![yours];
    if let Some(&reply) = after.wins.first() {
        let mut section = Section::new("reply", "The reply", study.refutation(step));
        section.say(after.punishment());
        section.blocks.push(Block::Xor(after.after(reply).addition()));
        sections.push(section);
    }
    sections.extend(solution(study));
    Marking::of(Some(false), sentences, sections)
}
