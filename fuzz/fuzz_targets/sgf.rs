//! SGF games and collections: replayed, played on, read, written back and scanned.

#![no_main]

use stepladder_fuzz::{budget, games, printing, rewrite, use_position};
use stepladder_io::{Game, GivenMove, Line, Selection, read_game};
use stepladder_ladder::{Action, Scanner};
use stepladder_report::findings::{FileScanner, Layout, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in games(bytes, true) {
        assert!(game.variation(game.variation_count() + 1).is_err());
        if let Some(line) = printing(game.variation(1 + bytes.len() % game.variation_count())) {
            let moves = line.record().move_count();
            assert!(line.after(moves + 1).is_err());
            use_position(&line.after(bytes.len() % (moves + 1)).expect("the game is that long"));
            play_on(&line, bytes.len() % (moves + 1));
        }
        rewrite(&game);
        scan(game);
    }
    let selection =
        Selection { game: Some(1 + bytes.len() % 2), moves: Some(bytes.len() % 3), ..Selection::default() };
    if let Some(selected) = printing(selection.read(bytes)) {
        assert_eq!(Some(selected.position.move_number), selection.moves);
    }
});

/// To keep some moves of a game and give the rest again leads to the game's own end.
fn play_on(line: &Line, kept: usize) {
    let actions = line.record().actions();
    let moves = actions.iter().skip_while(|action| matches!(action, Action::Set(..)));
    let given = moves.map(|action| match *action {
        Action::Play(colour, point) => Some(GivenMove { player: Some(colour), point: Some(point) }),
        Action::Pass(colour) => Some(GivenMove { player: Some(colour), point: None }),
        _ => None,
    });
    // A move can't stand in for stones that are set up later in the game.
    let Some(given) = given.collect::<Option<Vec<_>>>() else { return };
    if let Some(continued) = printing(line.continued(kept, &given[kept..])) {
        assert_eq!(continued.end().board, line.end().board);
    }
}

fn scan(game: Game) {
    let scanner = Scanner::default().with_budget(budget()).with_min_steps(1).with_min_length(3);
    let report = FileScanner::new(scanner).with_problems(true).scan_game(Ok(game), "game.sgf", 1);
    for problem in &report.problems {
        let game = read_game(problem.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{problem}"));
        assert!((1..=game.variation_count()).all(|number| game.variation(number).is_ok()), "{problem}");
    }
    for layout in [Layout::Table, Layout::Csv, Layout::JsonLines] {
        let mut text = Vec::new();
        let mut writer = Writer::new(&mut text, layout).unwrap();
        report.entries.iter().for_each(|entry| writer.write(entry).unwrap());
        drop(writer);
        assert!(!text.contains(&b'\x1b'), "a name could drive the terminal");
    }
}
