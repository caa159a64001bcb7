//! Input past a limit is refused with the limit named, and input at the limit is read.

use stepladder_api::batch;
use stepladder_formats::target::{Choice, ChoiceError};
use stepladder_formats::{Games, Position, read_game};
use stepladder_io::puzzle::typed_area;
use stepladder_ladder::{Board, Budget, Point};

fn refusal(text: &str) -> String {
    read_game(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn marks_and_target_areas_are_counted_over_the_whole_file() {
    let half = format!("{}\n", "_".repeat(1000)).repeat(500);
    let at_limit = format!("{half}\nand then\n\n{half}\nand then\n\n");
    assert_eq!(Games::new(at_limit.as_bytes()).unwrap().flatten().count(), 2);
    for one_more in ["X_\n..", "$$ B .\n$$ . .", "X.\n..\nMarked: A2"] {
        assert!(refusal(&format!("{at_limit}{one_more}")).contains("limit of 1000000 marked stones"));
    }
}

#[test]
fn a_game_too_far_into_a_file_is_not_said_to_be_missing() {
    let after = |lines| format!("{}(;SZ[9];B[cc])", format!("{:1023}\n", "hello").repeat(lines));
    assert!(read_game(after(255).as_bytes()).is_ok());
    assert_eq!(refusal(&after(256)), "the limit of 256 KiB before the first SGF game is exceeded");
}

#[test]
fn only_the_id_of_a_request_is_limited_in_size_and_depth() {
    let error = |key: &str, value: &str| {
        let reply = batch::reply(&format!(r#"{{"{key}":{value}}}"#), &Budget::default());
        reply["error"].as_str().unwrap().to_owned()
    };
    let nested = |lists| "[".repeat(lists) + &"]".repeat(lists);
    for value in [format!("[{}0]", "0,".repeat(1 << 19)), nested(128), nested(100_000)] {
        assert_eq!(error("more", &value), "`rows` is missing");
        assert_eq!(error("rows", &value), "`rows` must be a list of strings");
        assert_eq!(error("id", &value), "`id` must be within the limits of 1 MiB and 127 levels of nesting");
    }
    assert_eq!(error("id", &nested(127)), "`rows` is missing");
}

#[test]
fn too_many_ladders_are_not_listed_but_one_can_be_named() {
    let rows = (0..825).map(|row| [".XO", ".OX", "..."][row % 3].repeat(275) + ".");
    let position = Position::new(Board::from_rows([".".repeat(826)].into_iter().chain(rows)).unwrap());
    let mut choice = Choice::default();
    assert_eq!(choice.choose(&position, &Budget::nodes(0)).unwrap_err(), ChoiceError::TooMany);
    choice.at = Some("1,1".to_owned());
    assert_eq!(
        choice.choose(&position, &Budget::default()).unwrap().ladder.unwrap().target(),
        Point::new(1, 1)
    );
}

#[test]
fn an_area_is_the_empty_points_of_its_rectangles() {
    let board = Board::from_rows(["....", ".X..", "...."]).unwrap();
    let area = typed_area("1,2:0,1 3,0 0,2:1,2", &board).unwrap();
    assert_eq!(area, [(3, 0), (0, 1), (0, 2), (1, 2)].map(|(col, row)| Point::new(col, row)));
}
