//! The composer's checkpoints, attempts and claims.

use fastrand::Rng;
use stepladder_formats::{Line, Notation, read_game};
use stepladder_io::puzzle::{AttemptError, Checkpoint, CheckpointError, drawn_attempt, typed_attempt};
use stepladder_ladder::compose::{Answer, Puzzle, Search};
use stepladder_ladder::{Budget, Colour, Ladder, Point, Role};
use stepladder_report::compose::{economy, findings, stones};

const PUZZLE: &str = include_str!("../../../../examples/puzzle1.txt");
/// Puzzle 1 with half of its three-square parts done. Every later release must open it, so never write it anew.
const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.checkpoint");

fn line(text: &str) -> Line {
    read_game(text.as_bytes()).unwrap().main_line().unwrap()
}

fn puzzle(goal: &str) -> Puzzle {
    let position = line(PUZZLE).end();
    let ladder = Ladder::stepladder(position.board, None, Role::Defender).unwrap();
    Puzzle::new(ladder, position.area, goal.parse().unwrap()).unwrap()
}

fn turning() -> Search {
    Search::new(puzzle("nw"), &Budget::default()).finding_all()
}

fn notation() -> Notation {
    Notation::of(&line(PUZZLE).end().board)
}

fn finished(mut search: Search) -> Search {
    search.run(1, |_| {});
    search
}

fn resumed(bytes: &[u8], search: Search) -> Result<Search, CheckpointError> {
    Checkpoint::parse(bytes)?.resume(search)
}

#[test]
fn a_checkpoint_of_version_1_resumes_to_the_answer() {
    let search = resumed(VERSION_1, turning()).unwrap();
    let progress = search.progress();
    assert!(progress.size == 3 && 0 < progress.done && progress.done < progress.parts);
    assert_eq!(Checkpoint::parse(&Checkpoint::of(&search).to_bytes()), Checkpoint::parse(VERSION_1));
    let found = finished(search).composition();
    assert!(found.is_proven());
    assert_eq!(found.answers, finished(turning()).composition().answers);

    let from_windows = format!("\u{feff}{}", String::from_utf8_lossy(VERSION_1).replace('\n', "\r\n"));
    assert_eq!(Checkpoint::parse(from_windows.as_bytes()), Checkpoint::parse(VERSION_1));
}

#[test]
fn damage_anywhere_is_noticed() {
    let rng = &mut Rng::with_seed(1);
    for at in (0..40).chain((40..VERSION_1.len() - 1).step_by(7)) {
        let mut altered = VERSION_1.to_vec();
        altered[at] ^= 1 << rng.u8(..8);
        assert!(Checkpoint::parse(&altered).is_err(), "a bit of byte {at}");
        assert!(Checkpoint::parse(&VERSION_1[..at]).is_err(), "cut at {at}");
    }
    assert_eq!(Checkpoint::parse(b"stepladder checkpoint 2\n"), Err(CheckpointError::UnknownVersion(2)));
    assert_eq!(Checkpoint::parse(PUZZLE.as_bytes()), Err(CheckpointError::NotACheckpoint));
}

#[test]
fn an_error_quotes_no_control_character_from_the_file() {
    let body = "stepladder checkpoint 1\n{\"search\":{\"slots\":[\"a\\nb\"]}}\n";
    let file = format!("{body}crc32 {:08x}", crc32fast::hash(body.as_bytes()));
    assert!(Checkpoint::parse(file.as_bytes()).unwrap_err().to_string().contains("`a b`"));
    assert!(
        Line::from_stored(r#"{"version":1,"actions":["a\nb"]}"#).unwrap_err().to_string().contains("`a b`")
    );
}

#[test]
fn nonsense_under_a_good_checksum_causes_no_panic() {
    let rng = &mut Rng::with_seed(2);
    let text = String::from_utf8_lossy(VERSION_1);
    let body = &text[..text.rfind("crc32").unwrap()];
    let start = body.find("\"search\"").unwrap();
    let digits: Vec<usize> = (start..body.len()).filter(|&at| body.as_bytes()[at].is_ascii_digit()).collect();
    let (mut refused, mut taken) = (0, 0);
    for round in 0..300 {
        let at = digits[if round < 40 { round / 4 } else { rng.usize(..digits.len()) }];
        let number = rng.choice(["0", "1", "4", "65535", "18446744073709551615"]).unwrap();
        let body = format!("{}{number}{}", &body[..at], &body[at + 1..]);
        let file = format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes()));
        match resumed(file.as_bytes(), turning().up_to(3)) {
            Ok(search) if round % 16 == 0 => taken += findings(&finished(search), notation()).len(),
            Ok(search) => taken += findings(&search, notation()).len(),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 0 && taken > 0);
}

#[test]
fn another_search_is_refused_and_told_why() {
    let all = |puzzle| Search::new(puzzle, &Budget::default()).finding_all();
    let same = puzzle("nw");
    let varied = |ladder, area: &[Point]| all(Puzzle::new(ladder, area.to_vec(), same.goal()).unwrap());
    let mut board = same.ladder().board().clone();
    let in_go = Ladder::go(board.clone(), same.ladder().target(), Role::Defender).unwrap();
    board.set(Point::new(0, 0), Some(Colour::White)).unwrap();
    for (search, what) in [
        (all(puzzle("se")), "the goal"),
        (all(puzzle("nw").with_chooser(Colour::White).unwrap()), "the chooser"),
        (all(puzzle("nw").with_only(Colour::Black)), "the colours allowed"),
        (Search::new(same.clone(), &Budget::default()), "whether all answers are wanted"),
        (varied(same.ladder().clone(), &same.area()[1..]), "the target area"),
        (varied(in_go, same.area()), "the rules"),
        (varied(Ladder::stepladder(board, None, Role::Defender).unwrap(), same.area()), "the board"),
    ] {
        assert_eq!(resumed(VERSION_1, search).err(), Some(CheckpointError::OtherSearch(what)));
    }
}

fn three_squares() -> Answer {
    Answer { black: vec![Point::new(16, 4), Point::new(16, 5)], white: vec![Point::new(16, 6)] }
}

#[test]
fn an_attempt_is_read_however_it_is_typed() {
    for text in [
        &stones(&three_squares(), notation()),
        "white 16,6 with black 16,4 and 16,5.",
        "B: r19,r18; W: r17",
        "x (16, 4) x (16, 5) o [16, 6]",
        "{\"black\":[[16,4],[16,5]],\"white\":[[16,6]]}",
    ] {
        assert_eq!(typed_attempt(text, notation()), Ok(three_squares()), "{text}");
    }
    assert_eq!(typed_attempt("none", notation()), Ok(Answer::default()));
    assert_eq!(typed_attempt("R19", notation()), Err(AttemptError::NoColour("R19".to_owned())));
    assert_eq!(typed_attempt("b R19 white", notation()), Err(AttemptError::NoPoint("white".to_owned())));
    assert!(matches!(typed_attempt("black 16", notation()), Err(AttemptError::Point(_))));
}

#[test]
fn an_attempt_is_read_from_a_drawing() {
    let puzzle = puzzle("nw");
    let mut board = puzzle.ladder().board().clone();
    three_squares().stones().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
    let read = |rows: &[String]| drawn_attempt(&puzzle, &line(&rows.join("\n")));
    assert_eq!(read(&board.rows()), Ok(three_squares()));
    assert_eq!(read(&board.extended_to([Point::new(-2, -3), Point::new(22, 0)]).rows()), Ok(three_squares()));
    assert!(matches!(
        read(&board.rows()[1..]),
        Err(AttemptError::WrongSize { found: (20, 22), expected: (20, 23), .. })
    ));
    board.set(Point::new(3, 13), None).unwrap();
    assert_eq!(read(&board.rows()), Err(AttemptError::MissingStone("D10".to_owned())));
}

#[test]
fn what_a_release_stored_is_proven_only_once_it_is_read_again() {
    let stored = || resumed(VERSION_1, turning()).unwrap();
    let mut merged = stored();
    let parts = merged.pending();
    merged.explore(&parts).unwrap().into_iter().for_each(|result| merged.record(result).unwrap());
    assert!(merged.composition().is_finished && !merged.composition().is_proven());
    let said = findings(&merged, notation()).join(" ");
    assert!(said.contains("Not proven") && !said.contains("Proven"), "{said}");
    assert!(!economy(&three_squares(), &merged).contains("Proven"));
    for limit in [1, 2, 3] {
        assert!(finished(stored().up_to(limit)).composition().is_proven(), "{limit}");
    }
}

#[test]
fn only_what_is_proven_is_called_so() {
    let said = |search: &Search| findings(search, notation()).join(" ");
    assert!(said(&finished(turning())).starts_with("The minimum is 3 squares, in 33 ways. Proven"));
    assert_eq!(said(&finished(turning().up_to(2))), "Proven: there is no answer with 2 squares or fewer.");
    assert_eq!(said(&turning()), "The search stopped before it found an answer.");
    let halfway = said(&resumed(VERSION_1, turning()).unwrap());
    assert!(halfway.contains("in at least") && halfway.contains("stopped"), "{halfway}");

    let starved = finished(Search::new(puzzle("nw"), &Budget::nodes(1)).up_to(2));
    assert!(said(&starved).contains("Not proven") && !said(&starved).contains("Proven"));
    assert!(economy(&three_squares(), &starved).contains("unknown"));
    assert!(economy(&three_squares(), &finished(turning().up_to(1))).contains("at least 2 squares"));
    assert!(economy(&three_squares(), &finished(turning().up_to(2))).starts_with("Proven"));
}
