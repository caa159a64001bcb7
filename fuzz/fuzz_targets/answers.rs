//! The answer trees of problems in SGF: read, proofread, and written back with the proofs added.

#![no_main]

use stepladder_api::ask::proofread;
use stepladder_fuzz::{budget, games, printing};
use stepladder_io::read_game;
use stepladder_ladder::proofread::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in games(bytes, true) {
        let Some(tree) = printing(game.answer_tree()).flatten() else { continue };
        let problem = tree.problem.clone();
        for (index, step) in problem.moves.iter().enumerate() {
            assert!(step.parent.is_none_or(|parent| parent < index), "{step:?} comes before its parent");
        }
        let text = tree.completed(&[]);
        let again = read_problem(&text);
        assert_eq!((&again.board, again.player), (&problem.board, problem.player), "{text}");
        assert_eq!(shape(&again), shape(&problem), "{text}");

        let answer = proofread(&game, &budget()).expect("its tree was read");
        assert!(!answer.sentences().is_empty());
        let text = answer.completed(&game).expect("it is SGF");
        let completed = read_problem(&text);
        assert!(completed.board == problem.board && completed.moves.len() >= problem.moves.len(), "{text}");
    }
});

/// The problem of a file that we wrote, which must have one.
fn read_problem(text: &str) -> Problem {
    let tree = read_game(text.as_bytes()).and_then(|game| game.answer_tree());
    tree.unwrap_or_else(|error| panic!("{error}:\n{text}"))
        .unwrap_or_else(|| panic!("no tree:\n{text}"))
        .problem
}

/// The moves of a tree, without what is said of them.
fn shape(problem: &Problem) -> Vec<impl PartialEq + std::fmt::Debug> {
    problem.moves.iter().map(|step| (step.parent, step.colour, step.point)).collect()
}
