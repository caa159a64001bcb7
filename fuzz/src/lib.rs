//! What several targets ask of whatever they have read.

mod host;
mod puzzle;

pub use host::{ask, in_time};
pub use puzzle::PUZZLE;
use stepladder_api::ask::{SolveQuestion, solve};
use stepladder_api::target::Choice;
use stepladder_io::{Game, Games, Line, Position, read_game};
use stepladder_ladder::{Budget, Edges, Ending, Ladder, Length, Solution, Turn, Verdict};
use stepladder_report::picture::Picture;

/// Enough for an ordinary ladder, and small enough that running out is also tried.
pub fn budget() -> Budget {
    Budget::nodes(2_000)
}

/// Whether two verdicts could both be right.
pub fn agree(one: Verdict, other: Verdict) -> bool {
    one == other || one == Verdict::Unknown || other == Verdict::Unknown
}

/// The first few games of a file, if it is of the kind wanted. Errors must be fit to print.
pub fn games(bytes: &[u8], is_sgf: bool) -> Vec<Game> {
    let Some(games) = printing(Games::new(bytes)).filter(|games| games.is_sgf() == is_sgf) else {
        return Vec::new();
    };
    let games: Vec<_> = games.take(bytes.len() + 1).collect();
    assert!((1..=bytes.len()).contains(&games.len()), "there is a first item, and a last");
    games.into_iter().filter_map(printing).take(2).collect()
}

/// A GIB, NGF or UGF record that is read at all has one line, which can be played to its end.
pub fn use_server_record(first_line: &[u8], rest: &[u8]) {
    for game in games(&[first_line, rest].concat(), false) {
        assert_eq!(game.variation_count(), 1);
        let line = game.main_line().expect("its reader checked each move");
        assert!(line.warnings().iter().all(|warning| !warning.to_string().contains(char::is_control)));
        use_position(&line.end());
        rewrite(&game);
    }
}

/// A record that is written back as SGF keeps its result and its variations.
pub fn rewrite(game: &Game) {
    let Some(text) = game.annotated(&[]) else { return };
    let read = read_game(text.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    let facts = |game: &Game| (game.variation_count(), game.info().winner());
    assert_eq!(facts(&read), facts(game), "{text}");
    for number in 1..=game.variation_count().min(4) {
        let Ok(line) = game.variation(number) else { continue };
        let again = read.variation(number).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!(again.end().board, line.end().board, "{text}");
    }
}

/// The value, or else nothing once the error has been checked to be one line of text.
pub fn printing<T>(result: Result<T, impl ToString>) -> Option<T> {
    let check = |message: String| assert!(!message.is_empty() && !message.contains('\n'), "{message:?}");
    result.map_err(|error| check(error.to_string())).ok()
}

/// The main line of a file that we wrote, which must be readable.
fn read_back(text: &str) -> Line {
    read_game(text.as_bytes())
        .and_then(|game| game.main_line())
        .unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

/// Does what `show`, `solve` and `breakers` do.
pub fn use_position(position: &Position) {
    let text = position.to_string();
    let read = read_back(&text).end();
    assert_eq!(
        (&read.board, &read.area, &read.marked, read.to_move, read.ko),
        (&position.board, &position.area, &position.marked, position.to_move, position.ko),
        "{text}"
    );
    if let Ok(answer) = solve(position, &SolveQuestion::default(), &budget()) {
        assert!(!answer.sentences.is_empty(), "{text}");
        draw(&answer.picture(position, true, &budget()), position);
    }
    let Some(ladder) =
        printing(Choice::default().choose(position, &budget())).and_then(|chosen| chosen.ladder)
    else {
        return draw(&Picture::of_position(position), position);
    };
    let (solution, breakers) = (ladder.solve(&budget()), ladder.breakers(&budget()));
    assert!(agree(solution.verdict, ladder.verdict(&budget())) && agree(solution.verdict, breakers.verdict));
    assert!(breakers.points.iter().all(|&point| position.board.get(point).is_none()));
    replay(&ladder, &solution);
    let picture = Picture::of_solution(&ladder, &solution).with_area(&position.area);
    draw(&picture.with_refutations(&ladder, &solution, &budget()), position);
    draw(&Picture::of_breakers(&ladder, &solution, &breakers), position);
}

/// The line is legal, begins with a best move, and is as long as it claims.
fn replay(ladder: &Ladder, solution: &Solution) {
    let Some(play) = &solution.play else { return };
    assert!(play.best.is_empty() || play.line.first().is_none_or(|first| play.best.contains(first)));
    let mut turn = Turn::Continues(ladder.clone());
    for &point in &play.line {
        let Turn::Continues(ladder) = turn else { panic!("{play:?} goes on past its end") };
        turn = ladder.play(point).unwrap_or_else(|error| panic!("{point} of {play:?}: {error}"));
    }
    if play.ending == Ending::Captured {
        assert!(matches!(turn, Turn::Won(_)), "{play:?}");
        assert_eq!(play.moves, Some(Length::Moves(play.line.len() as u32)));
    }
}

/// Every format can be drawn, and those that we read begin with the same stones.
fn draw(picture: &Picture, position: &Position) {
    assert!(!picture.text().is_empty() && picture.svg().trim_end().ends_with("</svg>"));
    let sgf = printing(picture.sgf()).map(|text| read_back(&text));
    let sensei = printing(picture.sensei()).map(|text| {
        let diagrams = Games::new(text.as_bytes()).and_then(|games| games.collect::<Result<Vec<_>, _>>());
        diagrams.and_then(|all| all[0].main_line()).unwrap_or_else(|error| panic!("{error}:\n{text}"))
    });
    for line in sgf.iter().chain(&sensei) {
        let (start, board) = (line.record().start(), &position.board);
        assert!(start.stones().map(|stone| stone.1).eq(board.stones().map(|stone| stone.1)), "{start:?}");
        assert!(board.edges() != Edges::SHOWN || start == board, "{start:?}");
    }
}
