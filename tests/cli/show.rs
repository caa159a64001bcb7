//! `stepladder show`, and through it the arguments that choose a position.

use serde_json::{Value, json};

use crate::support::{outcome, piped};

/// The exit code, standard output and standard error of `stepladder show ARGS` given `input`.
fn show(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    outcome(piped("show").args(args).write_stdin(input).output().unwrap())
}

fn reply(args: &[&str], input: &str) -> Value {
    let (code, out, err) = show(&[args, &["--json"]].concat(), input);
    assert_eq!(code, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_cropped_picture_is_refused_with_the_flag_that_writes_the_whole() {
    let cropped = "  B C\n4 X @\n3 . X\n\n@ target\nPart of the 9x9 diagram: columns B-C, rows 3-4.\n";
    assert!(show(&["-"], cropped).2.ends_with("write the whole of it as JSON with --json\n"));
}

const COLLECTION: &str = "(;SZ[3:1];B[aa];W[ca])\n(;SZ[3:1] ?])\n(;SZ[3:1](;B[ba])(;W[ba];W[aa]))";

#[test]
fn a_game_a_variation_and_a_move_can_be_chosen() {
    let row = |args: &[&str]| reply(&[&["-"], args].concat(), COLLECTION)["rows"][0].clone();
    assert_eq!(row(&[]), "X.O");
    assert_eq!(row(&["--move", "1"]), "X..");
    assert_eq!(row(&["--game", "3"]), ".X.");
    assert_eq!(row(&["--game", "3", "--variation", "2"]), "OO.");
    assert_eq!(row(&["--game", "3", "--variation", "2", "--move", "0"]), "...");
    assert!(show(&["-"], COLLECTION).2.contains("first of several games"));
}

#[test]
fn a_variation_is_shown_with_its_own_players() {
    let info = &reply(&["-", "--variation", "2"], "(;SZ[3](;PB[a]PW[b];B[aa])(;PB[c];B[bb]))")["info"];
    assert_eq!((&info["black"], &info["white"]), (&json!("c"), &Value::Null));
}

#[test]
fn an_encoding_can_be_named() {
    let (code, out, _) = show(&["-", "--encoding", "cp1252"], b"X \xb7 \xb7\n\xb7 O \xb7\n");
    assert_eq!((code, out), (0, show(&["-"], "X . .\n. O .\n").1));
    assert!(show(&["-", "--encoding", "cp1252"], b"(;CA[GBK]PB[Jos\xe9])").1.contains("Black: José"));
    assert!(show(&["-"], "X . . .\n. O ｷ .\n. . . .\n").2.contains("--encoding"));
    assert!(show(&["-"], "ｷｷｷ\nｷｷｷ\n").2.contains("--encoding"));
    assert!(show(&["-"], b"\0\0\0\x01").2.ends_with("name its encoding with --encoding utf-16le\n"));
    assert!(show(&["-", "--encoding", "klingon"], "").2.contains("expected the name of an encoding"));
}

#[test]
fn json_has_all_that_the_file_says() {
    let reply = reply(&["examples/variations.sgf", "--move", "0", "--edges", "e,n"], "");
    assert_eq!(reply["marked"], json!([[2, 6]]));
    assert_eq!(reply["edges"], json!(["n", "e"]));
    assert_eq!(reply["next_player"], "black");
    assert_eq!((&reply["last_move"], &reply["last_variation"]), (&json!(8), &json!(2)));
    assert_eq!(reply["info"]["name"], "A ladder, and a breaker");
}

#[test]
fn the_diagram_reads_back_to_the_same_position() {
    for args in [&["examples/variations.sgf", "--move", "0"][..], &["examples/sensei.txt"]] {
        let (original, copy) = (reply(args, ""), reply(&["-"], &show(args, "").1));
        for key in ["rows", "edges", "marked", "area", "next_player", "ko_ban"] {
            assert_eq!(copy[key], original[key], "{key} of {args:?}");
        }
    }
}

#[test]
fn an_assumption_about_the_edges_is_stated() {
    assert!(show(&["-"], ".X\nO.").1.contains("Edges: shown (assumed"));
    assert!(show(&["-", "--edges", "unseen"], ".X\nO.").1.ends_with("Edges: unseen\n"));
}

#[test]
fn bad_input_gets_one_line_with_the_file_the_place_and_the_cause() {
    for (args, input, message) in [
        (&["-"][..], &b""[..], "standard input: the file is empty"),
        (&["-"], b"\x01\x02\x03\x00\xff", "standard input: the file is binary"),
        (&["-"], b"...\n..\n...", "standard input: line 2: this row has 2 points"),
        (&["-"], b"X.\n..\n\nO.\n..", "standard input: line 4: a second diagram"),
        (&["-", "--move", "3"], b"(;B[aa];W[bb])", "standard input: there is no move 3"),
        (&["-", "--game", "2"], COLLECTION.as_bytes(), "standard input, game 2: line 2: \"?]\" is not"),
        (
            &["-", "--game", "4"],
            COLLECTION.as_bytes(),
            "standard input, game 4: there is no game 4: the last is 3",
        ),
        (&["examples"], b"", "examples: this is a folder"),
        (&["missing.sgf"], b"", "missing.sgf: "),
    ] {
        let (code, out, err) = show(args, input);
        assert_eq!((code, out.as_str(), err.lines().count()), (2, "", 1), "{err}");
        assert!(err.starts_with(&format!("stepladder: {message}")), "{err}");
    }
}

#[test]
fn names_cannot_drive_the_terminal() {
    assert!(show(&["-"], "(;PB[a\x1bc\x07\u{9b}d\ne])").1.ends_with("Black: a c d e\n"));
}
