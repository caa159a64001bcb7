//! The method of couples as a table, with the truth beside it.

use stepladder_stairs::couples::{CouplesTable, Row};
use stepladder_stairs::{Numbering, Rules};

use super::explanation::note_numbering;
use super::page::{Page, joined};
use super::summary::{move_label, move_list};

/// Names rows as a spreadsheet names columns: A to Z, then AA.
pub(super) fn row_name(index: usize) -> String {
    let prefix = (index / 26).checked_sub(1).map(row_name).unwrap_or_default();
    format!("{prefix}{}", char::from(b'A' + (index % 26) as u8))
}

/// The reduced games, the move lifted back through them, and how it compares with the true answer.
pub fn couples_table(table: &CouplesTable, numbering: Numbering) -> String {
    let mut page = Page::default();
    page.paragraph("The method of couples is exact for up to four people, and often wrong for more.");
    note_numbering(&mut page, numbering);
    let rows = || table.rows().iter().enumerate();
    let games = rows().map(|(index, row)| {
        [row_name(index), joined(row.position.steps(), ","), row.reduction.name().into()]
    });
    page.table(["", "Game", "Made by"], games);

    page.paragraph("Working backwards:");
    let lifts = rows().rev().map(|(index, row)| {
        let claim = row.claim.map_or("none".into(), |claim| claim.to_string());
        let wins = move_list(&row.position.winning_moves(Rules::default()), Numbering::FromZero);
        [row_name(index), claim, judgement(row).into(), wins]
    });
    page.table(["", "Move", "In truth", "Winning moves"], lifts);

    let start = table.start();
    let advice = table.advice().map(|step| move_label(step, numbering));
    let result = match (advice, start.claim) {
        (Some(advice), Some(_)) => format!("{advice}, which {}", judgement(start)),
        (Some(advice), None) => format!("no winning move ({}), so it plays {advice}", judgement(start)),
        (None, _) => "no move is left".to_owned(),
    };
    page.begin_block();
    page.flow("The method     ", &result);
    let wins = start.position.winning_moves(Rules::default());
    let truth = if wins.is_empty() { "no winning move".to_owned() } else { move_list(&wins, numbering) };
    page.flow("The truth      ", &truth);
    page.finish()
}

pub(super) fn judgement(row: &Row) -> &'static str {
    match (row.claim, row.is_right) {
        (Some(_), true) => "wins",
        (Some(_), false) => "loses",
        (None, true) => "right",
        (None, false) => "wrong",
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn row_names_go_on_past_z() {
        assert_eq!([0, 25, 26, 27, 52].map(super::row_name), ["A", "Z", "AA", "AB", "BA"]);
    }
}
