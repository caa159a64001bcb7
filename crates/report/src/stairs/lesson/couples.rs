//! The method of couples, a game at a time, beside the truth.

use stepladder_stairs::couples::{CouplesTable, Reduction, Row};
use stepladder_stairs::{Position, Rules};

use super::super::couples::{judgement, row_name};
use super::section::{Figure, Link, Section};
use super::study::Workings;
use super::{listed, post};

pub(super) fn sections(study: &Workings) -> Vec<Section> {
    let mut opening = Section::new("couples", "The method of couples", figure(&study.position, 0));
    opening.say(
        "A 2005 post on this puzzle offers a way to win: shrink the game until its move is plain, and then carry \
         that move back. It is exact for up to four people, and often wrong for more, so each of its moves is set \
         beside the truth. It is for the game with passing, although the post's last line says no-passing.",
    );
    let table = match CouplesTable::new(&study.position) {
        _ if study.rules != Rules::default() => {
            Err("it is only for the game with passing in which the last move wins".to_owned())
        }
        _ if study.position.is_over() => Err("no move is left".to_owned()),
        table => table.map_err(|error| error.to_string()),
    };
    let table = match table {
        Ok(table) => table,
        Err(why) => {
            opening.say(format!("It can't be tried here, because {why}."));
            return vec![Section { figure: Figure::new(&study.position, ""), ..opening }];
        }
    };
    opening.say(format!(
        "A couple is two people on an even step and the step just above it, such as 4 and 5. Call this position \
         game A. {}",
        its_couples(&study.position)
    ));
    let rows = table.rows();
    let mut sections = vec![opening];
    sections.extend((1..rows.len()).map(|index| shrunk(rows, index)));
    sections.extend((0..rows.len()).rev().map(|index| carried_back(rows, index)));
    sections.push(verdict(study, &table));
    sections.extend(post::section(&study.position, winning_figure(study)));
    sections
}

/// The lower step of each couple.
fn couples(position: &Position) -> Vec<u64> {
    position.steps().windows(2).filter(|pair| pair[0] ^ 1 == pair[1]).map(|pair| pair[0]).collect()
}

fn its_couples(position: &Position) -> String {
    let names: Vec<String> =
        couples(position).iter().map(|step| format!("{step} and {}", step + 1)).collect();
    match names.len() {
        0 => "It has no couple.".to_owned(),
        1 => format!("It has one couple, on {}.", names[0]),
        _ => format!("Its couples are on {}.", names.join("; ")),
    }
}

fn figure(position: &Position, index: usize) -> Figure {
    let caption = format!("Game {}: {}.", row_name(index), listed(position.steps()));
    let links = couples(position).into_iter().map(|step| Link::plain(step, step + 1));
    Figure::new(position, caption).with_links(links.collect())
}

fn shrunk(rows: &[Row], index: usize) -> Section {
    let (row, name, outer) = (&rows[index], row_name(index), row_name(index - 1));
    let title = format!("Game {name}: {}", row.reduction.name());
    let mut section = Section::new(&format!("to-{name}"), &title, figure(&row.position, index));
    let how = match row.reduction {
        Reduction::Padding => {
            "has an odd number of people, so raise everyone a step and add a person on step 0"
        }
        Reduction::Extraction => {
            "has a couple, so cut the steps of every couple out of the staircase. Everyone else comes down by 2 for \
             each couple below them"
        }
        _ => "has no couple, so halve every step, rounding down",
    };
    section.say(format!("Game {outer} {how}. That is called {}.", row.reduction.name()));
    section.say(format!(
        "From {}, it makes game {name}: {}. {}",
        listed(rows[index - 1].position.steps()),
        listed(row.position.steps()),
        its_couples(&row.position)
    ));
    section
}

fn carried_back(rows: &[Row], index: usize) -> Section {
    let (row, name) = (&rows[index], row_name(index));
    let truth = Workings::new(row.position.clone(), Rules::default());
    let claim = row.claim.map_or("that no move wins".to_owned(), |claim| claim.to_string());
    let said = format!("The method says {claim}, which is {}.", if row.is_right { "right" } else { "wrong" });
    let caption = format!("Game {name}. {said} {}", truth.winning_moves());
    let wrong = row.claim.filter(|_| !row.is_right);
    let figure = Figure::new(&row.position, caption)
        .with_arrows(wrong.as_slice(), false)
        .with_arrows(&truth.wins, true);

    let title = if index + 1 == rows.len() {
        format!("The move in game {name}")
    } else {
        format!("Back to game {name}")
    };
    let mut section = Section::new(&format!("in-{name}"), &title, figure);
    section.say(match (rows.get(index + 1), row.claim) {
        (Some(inner), _) => lifting(row, inner, &row_name(index + 1)),
        (None, Some(_)) => "With only two people, the upper one moves to make a couple.".to_owned(),
        (None, None) => "Everyone is in a couple, and the method takes that to be lost.".to_owned(),
    });
    section.say(format!("{said} {}", truth.winning_moves()));
    let so_far = rows.iter().enumerate().skip(index).rev().map(|(index, row)| {
        let wins = row.position.winning_moves(Rules::default());
        let claim = row.claim.map_or("none".to_owned(), |claim| claim.to_string());
        vec![
            row_name(index),
            claim,
            judgement(row).to_owned(),
            if wins.is_empty() { "none".to_owned() } else { listed(wins) },
        ]
    });
    section.table(&["Game", "The method", "In truth", "Winning moves"], so_far.collect());
    section
}

/// How the claim for the `inner` game, which is called `name`, becomes that for `row`.
fn lifting(row: &Row, inner: &Row, name: &str) -> String {
    let on_odd = row.position.steps().iter().filter(|&step| step % 2 == 1).count();
    match (inner.reduction, inner.claim, row.claim) {
        (Reduction::Recursion, Some(small), Some(big)) => format!(
            "Game {name} had {small}. Undo the halving: the person on {} came from {}, and goes to {} or {}. Choose \
             the one that leaves an even number of people on odd steps, which is {}.",
            small.from,
            big.from,
            big.to & !1,
            big.to | 1,
            big.to
        ),
        (Reduction::Recursion, None, claim) => format!(
            "Game {name} had no move, so count the people here on odd steps: {on_odd}. That is {}.",
            if claim.is_some() {
                "odd, so the highest of them goes down one step"
            } else {
                "even, so there is still no move"
            }
        ),
        (_, None, _) => format!("Game {name} had no move, so this one has none."),
        (Reduction::Padding, Some(small), _) => {
            format!("Game {name} had {small}. Undo the padding: both ends of the move go down a step.")
        }
        (_, Some(small), _) => format!(
            "Game {name} had {small}. Put the couples' steps back, lowest first. Each time, an end of the \
             move that is at or above the couple goes up by 2."
        ),
    }
}

fn winning_figure(study: &Workings) -> Figure {
    Figure::new(&study.position, study.winning_moves()).with_arrows(&study.wins, true)
}

fn verdict(study: &Workings, table: &CouplesTable) -> Section {
    let start = table.start();
    let mut section = Section::new("verdict", "The method and the truth", winning_figure(study));
    match (start.claim, start.is_right) {
        (Some(claim), true) => section.say(format!("The method plays {claim}, and here that wins.")),
        (Some(claim), false) => {
            let after = study.after(claim);
            section.figure = study.refutation(claim);
            section.say(format!(
                "The method plays {claim}, which loses. A winning move leaves the value 0, and this leaves {}. {}",
                after.value,
                after.punishment()
            ));
        }
        (None, true) => section.say("The method finds no winning move, and here that is right."),
        (None, false) => section.say("The method finds no winning move, but there is one."),
    }
    section.say(study.winning_moves());
    if let Some(index) = table.rows().iter().rposition(|row| !row.is_right) {
        section.say(format!(
            "On the way back it first goes wrong in game {}. Shrinking a game throws away some of what decides it: 0, \
             1, 2, 4, 6, 8 is lost and 0, 2, 3, 4, 6, 8 is won, yet extraction turns both into 0, 2, 4, 6.",
            row_name(index)
        ));
    }
    section
}
