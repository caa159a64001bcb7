//! Lists of steps and typed moves, under the rules and numbering that the length of the input picks.

#![no_main]

use stepladder_fuzz::printing;
use stepladder_io::decode;
use stepladder_report::stairs;
use stepladder_stairs::{Analysis, Notation, Numbering, Position, Rules, couples};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = printing(decode(bytes)) else { return };
    let option = |bit: u32| bytes.len() >> bit & 1 == 1;
    let rules = Rules::default().with_passing(option(0)).with_misere(option(1));
    let numbering = if option(2) { Numbering::FromOne } else { Numbering::FromZero };
    let notation = Notation::new(numbering).with_stairs(option(3).then_some(20));
    if let Some(typed) = printing(notation.one_move(&text)) {
        assert_eq!(notation.one_move(&stairs::move_label(typed, numbering)), Ok(typed));
    }
    if let Some(sum) = printing(notation.sum(&text)) {
        let is_over = sum.games().iter().all(Position::is_over);
        assert!(is_over || sum.mover_wins(rules) != sum.winning_moves(rules).is_empty());
        let report = stairs::SumReport::new(sum, rules, numbering, Some(1));
        assert!(!report.text().is_empty());
        printing(report.picture(None)).map(|picture| picture.svg());
    }
    if let Some(heaps) = printing(notation.heaps(&text, option(3))) {
        let report = stairs::HeapsReport::new(heaps, rules, numbering, Some(1));
        assert!(!report.text().is_empty());
        printing(report.picture()).map(|picture| picture.svg());
    }
    printing(notation.contest_positions(&text, &mut Vec::new()));
    Notation::has_several_lists(&text);
    let Some(position) = printing(notation.position(&text)) else { return };
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));

    let winning_moves = position.winning_moves(rules);
    assert!(position.is_over() || position.mover_wins(rules) != winning_moves.is_empty());
    for step in winning_moves.iter().copied().take(8).chain(position.legal_moves(rules).take(8)) {
        let mut next = position.clone();
        next.play(rules, step).expect("the move is legal");
        assert_ne!(next.mover_wins(rules), winning_moves.contains(&step), "{step} from {position}");
    }
    if let Some(table) = printing(couples::CouplesTable::new(&position)) {
        assert!(!stairs::couples_table(&table, numbering).is_empty());
    }
    if !rules.passing() || !has_slow_table(&position) {
        let analysis = Analysis::new(position, rules);
        assert_eq!(analysis.winning_moves, winning_moves);
        assert!(!stairs::summary(&analysis, numbering).is_empty());
        stairs::staircase(&analysis.position, notation, analysis.best_play.first_move);
        printing(stairs::explanation(&analysis, numbering));
        serde_json::to_string(&stairs::Json::new(&analysis, numbering)).expect("it is JSON");
    }
});

/// Whether the table of lengths could be allowed, and yet take a second to fill.
fn has_slow_table(position: &Position) -> bool {
    position.steps().last().is_some_and(|top| (16..20_000_000).contains(top))
}
