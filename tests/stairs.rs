//! `stepladder stairs`, run as a user runs it.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

fn stairs(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
    command.arg("stairs").args(args.split_whitespace());
    command
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

fn text(args: &str) -> String {
    output(&mut stairs(args))
}

fn answer(args: &str) -> Value {
    serde_json::from_str(&output(stairs(args).arg("--json"))).unwrap()
}

fn error(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).stdout("").get_output().stderr.clone()).unwrap()
}

/// Checks that `text` has each of `lines`, however its columns are spaced.
#[track_caller]
fn assert_lines(text: &str, lines: &[&str]) {
    for line in lines {
        let found = text.lines().any(|candidate| candidate.split_whitespace().eq(line.split_whitespace()));
        assert!(found, "no line {line:?} in:\n{text}");
    }
}

#[test]
fn draws_the_stairs_and_answers() {
    let expected = "             4 ___
          3 _@|  from
       2 _o|
    1 _*|  to
 0 _o|

Game           3 people, passing allowed, the last move wins
Result         the player to move wins
Nim value      2
Winning moves  3->1
Play           3->1, which wins fastest
Length         1 move with best play
";
    assert_eq!(text("0 2 3 --stairs 5"), expected);
}

#[test]
fn text_fits_a_terminal() {
    for args in
        ["1 2 24 --misere --explain", "0 23 25 --no-passing --explain", "21 22 23 24", "21 22 --from-one"]
    {
        assert!(text(args).lines().all(|line| line.chars().count() <= 80), "{args}");
    }
    assert!(text("1 25").starts_with("Game"));
}

#[test]
fn json_holds_the_whole_answer() {
    let expected = json!({
        "mover_wins": true, "value": 2, "winning_moves": [[4, 2]], "best_move": [4, 2], "length": 1,
        "steps": [1, 3, 4], "lowest_step": 1, "passing": true, "misere": false,
    });
    assert_eq!(answer("4 1 3 --from-one"), expected);
}

#[test]
fn each_flag_picks_its_game() {
    assert_eq!(answer("1 2 5")["winning_moves"], json!([[5, 0]]));
    assert_eq!(answer("1 2 5 --no-passing")["winning_moves"], json!([[5, 4]]));
    assert_eq!(answer("1 2 5 --no-passing --misere")["winning_moves"], json!([[5, 3]]));
    assert_eq!(answer("1 2 5 --misere")["mover_wins"], false);
}

#[test]
fn a_lost_position_gets_a_move_that_holds_out() {
    assert_lines(&text("4 5"), &["Winning moves none", "Length 4 moves with best play"]);
    assert_eq!(answer("4 5")["best_move"], json!([5, 3]));
}

#[test]
fn beyond_the_table_only_the_length_is_unknown() {
    let reply = answer("1 18446744073709551615");
    assert_eq!((&reply["length"], &reply["best_move"]), (&Value::Null, &json!([u64::MAX, 0])));
    let both_at_the_top = text("18446744073709551614 18446744073709551615 --no-passing --json");
    assert!(both_at_the_top.contains(r#""length":36893488147419103228,"#));
}

#[test]
fn steps_come_from_words_files_or_standard_input() {
    let expected = text("2 6 8 9");
    assert_eq!(text("{9, 8,2 ,6}"), expected);
    assert_eq!(output(stairs("-").write_stdin("2\n6\n8\n9\n")), expected);
    assert_eq!(output(stairs("").write_stdin("2,6,8,9")), expected);

    let folder = tempfile::tempdir().unwrap();
    let utf16: Vec<u8> =
        "\u{feff}step\r\n2\r\n6\r\n8\r\n9\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for name in ["steps", "5"] {
        fs::write(folder.path().join(name), &utf16).unwrap();
    }
    assert_eq!(output(stairs("steps").current_dir(&folder)), expected);
    assert_eq!(output(stairs("./5").current_dir(&folder)), expected);
    assert_eq!(output(stairs("5").current_dir(&folder)), text("5"));
}

#[test]
fn explains_with_passing() {
    let lines = ["8 and 16 8 24 23 10111", "Value 15 01111", "8 1 0 wins", "Value 0 00000"];
    assert_lines(&text("2 6 8 9 16 21 --explain"), &lines);
    assert_lines(&text("3 7 9 10 17 22 --from-one --explain"), &["Counted from 1 again, 8->1 is 9->2."]);
    assert!(answer("2 6 --explain")["explanation"].as_str().unwrap().contains("2 and 6"));
}

#[test]
fn explains_without_passing() {
    let lines =
        ["11 and 14 2 10", "Value 3 11", "11 and 14 2 1 shrink it: 14->13", "5 and 7 1 2 widen it: 5->4"];
    assert_lines(&text("0 1 5 7 11 14 --no-passing --explain"), &lines);
}

#[test]
fn couples_stands_beside_the_truth() {
    let steps = "2,6,14,34,56,98,100,122,156,197";
    let lines = [
        "D 1,6,12,26,35,45 extraction",
        "F 11->5 wins 11->5",
        "E 22->11 loses 17->7",
        "The method 197->104, which loses",
        "The truth 100->32, 122->70, 197->129",
    ];
    assert_lines(&text(&format!("{steps} --method couples")), &lines);
    let couples = &answer(&format!("{steps} --method couples"))["couples"];
    assert_eq!((&couples["advice"], &couples["right"]), (&json!([197, 104]), &json!(false)));
    let row =
        json!({"name": "H", "steps": [0, 2, 3, 4], "made_by": "recursion", "move": [4, 1], "right": true});
    assert_eq!(couples["rows"][7], row);
    assert_eq!(answer(steps).get("couples"), None);
}

#[test]
fn counts_and_lists_in_every_format() {
    assert_lines(&text("--people 6 --stairs 15"), &["The player to move loses 315 of 5005 positions"]);
    assert_eq!(
        text("--people 6 --stairs 15 --no-passing --format csv"),
        "people,stairs,passing,misere,positions,lost\n6,15,false,false,5005,940\n"
    );
    assert_eq!(text("--list --people 2 --stairs 5 --from-one --format csv"), "person_1,person_2\n1,2\n3,4\n");
    assert!(text("--list --people 2 --stairs 5").starts_with("0 1\n2 3\n# "));
    let listed = answer("--list --people 2 --stairs 5");
    assert_eq!((&listed["lost"], &listed["lost_positions"]), (&json!(2), &json!([[0, 1], [2, 3]])));
    assert_eq!(text("2 6 8 9 16 21 --format csv"), "from,to\n8,1\n");
}

#[test]
fn bad_input_names_its_cause() {
    for (args, cause) in [
        ("3 5 3", "two people are on step 3"),
        ("3 -5", "step -5 is negative"),
        ("3 five", "\"five\" is not a step"),
        ("2.5", "\"2.5\" is not a step"),
        ("0 --from-one", "there is no step 0"),
        ("15 --stairs 15", "step 15 is off the stairs"),
        ("missing.txt", "missing.txt: "),
        ("", "standard input"),
        ("1 2 --method couples --misere", "normal play with passing"),
        ("1 2 --explain --format csv", "CSV holds only"),
        ("--people 7 --stairs 6", "7 people don't fit on 6 stairs"),
        ("--list --people 20 --stairs 60", "too many positions"),
        ("1 2 --people 2 --stairs 5", "cannot be used with"),
    ] {
        let message = error(&mut stairs(args));
        assert!(message.contains(cause), "{args}: {message}");
    }
    let message = error(stairs("-").write_stdin("1 2\n3 x"));
    assert!(message.contains("standard input: line 2, column 3: \"x\""), "{message}");
    let crowd: Vec<String> = (0..201).map(|step| step.to_string()).collect();
    assert!(error(stairs("--explain").args(crowd)).contains("at most 200 people"));
}
