//! What people type or draw about a puzzle: points, edges, goals, areas and attempts.

#![no_main]

use stepladder_api::ask::check;
use stepladder_api::reply::to_json;
use stepladder_fuzz::{PUZZLE, budget};
use stepladder_io::puzzle::{drawn_attempt, typed_area, typed_attempt};
use stepladder_io::{Notation, edges_name, parse_edges, read_game};
use stepladder_ladder::compose::{Goal, Search};
use stepladder_report::compose;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = PUZZLE.ladder().board();
    let notation = Notation::of(board);
    if let Ok(point) = notation.parse(text) {
        assert_eq!(notation.parse(&notation.name(point)), Ok(point));
    }
    if let Ok(edges) = parse_edges(text) {
        assert_eq!(parse_edges(&edges_name(edges)), Ok(edges));
    }
    if let Ok(goal) = text.parse::<Goal>() {
        assert_eq!(goal.to_string().parse().ok(), Some(goal));
    }
    if let Ok(area) = typed_area(text, board) {
        assert!(area.iter().all(|&point| board.contains(point) && board.get(point).is_none()));
    }
    let drawn = || drawn_attempt(&PUZZLE, &read_game(text.as_bytes()).ok()?.main_line().ok()?).ok();
    let Some(attempt) = typed_attempt(text, notation).ok().or_else(drawn) else { return };

    let answer = check(&PUZZLE, attempt.clone(), &budget(), |_| Search::new(PUZZLE.clone(), &budget()));
    if answer.judgement.fault.is_none() {
        assert!(attempt.stones().all(|(point, _)| PUZZLE.area().contains(&point)));
        assert!(attempt.stones().count() >= 3, "the puzzle has no answer of fewer stones");
        assert_eq!(typed_attempt(&compose::stones(&attempt, notation), notation).as_ref(), Ok(&attempt));
    }
    assert!(to_json(&answer.reply()).starts_with('{'));
    let picture = answer.picture([]);
    assert!(!picture.text().is_empty() && picture.svg().trim_end().ends_with("</svg>"));
});
