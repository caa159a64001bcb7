//! `stepladder stairs`, run as a user runs it.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::piped;

fn stairs(args: &str) -> Command {
    piped(&format!("stairs {args}"))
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
    let lines = ["8 and 16 8 8", "8 and 16 23 (1) 0 1 (1) (1)", "Value 15 0 1 1 1 1", "8->1 0 wins"];
    assert_lines(&text("2 6 8 9 16 21 --explain"), &lines);
    assert_lines(&text("3 7 9 10 17 22 --from-one --explain"), &["Counted from 1 again, 8->1 is 9->2."]);
    assert!(answer("2 6 --explain")["explanation"].as_str().unwrap().contains("2 and 6"));
    assert_eq!(answer("2 6 --explain")["lesson"]["sections"][2]["figure"]["links"][0]["label"], "worth 3");
    assert_eq!(answer("2 6").get("lesson"), None);
    assert!(text("2 6 --explain").contains("Pair the people off."));
    assert!(text("2 6 --no-passing --explain").contains("Pair the people from the top"));
}

#[test]
fn explains_without_passing() {
    let lines =
        ["Value 3 1 1", "11 and 14 2 2 xor 3 = 1 narrow it: 14->13", "5 and 7 1 1 xor 3 = 2 widen it: 5->4"];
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

/// What a command prints, and what it notes.
fn noted(command: &mut Command) -> (String, String) {
    let output = command.assert().success().get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_sum_shows_each_value_and_how_they_combine() {
    let reply = answer("--sum {1,4,6} {2,5,9}");
    assert_eq!((&reply["value"], &reply["winning_moves"]), (&json!(9), &json!([[1, 9, 4]])));
    let lines = ["A {1,4,6} 0 000", "B {2,5,9} 1 001", "C {6} 6 110", "Xor 7 111"];
    assert_lines(&text("--sum {1,4,6} {2,5,9} {6} --no-passing"), &lines);
    assert_eq!(text("--sum 2,5,7 3,6,10 --from-one --format csv"), "game,from,to\n1,10,5\n");
    assert_eq!(answer("--sum {1} {1} --misere")["mover_wins"], true);
    assert_eq!(answer("--sum {2} {2} --misere")["mover_wins"], false);

    let folder = tempfile::tempdir().unwrap();
    for (name, steps) in [("a.txt", "1\n4\n6"), ("b.csv", "step\n2\n5\n9"), ("both.txt", "1 4 6\n2 5 9")] {
        fs::write(folder.path().join(name), steps).unwrap();
    }
    for files in ["a.txt b.csv", "both.txt", "a.txt {2,5,9}"] {
        assert_eq!(output(stairs(files).arg("--sum").current_dir(&folder)), text("--sum {1,4,6} {2,5,9}"));
    }
    assert!(error(stairs("--sum a.txt b.csv -o b.csv").current_dir(&folder)).contains("b.csv"));
}

#[test]
fn a_likely_slip_keeps_its_answer_and_gets_a_note() {
    let (merged, note) = noted(&mut stairs("{1,4,6} {2,5,9}"));
    assert!(merged == text("1 2 4 5 6 9") && note.contains("--sum"), "{note}");
    assert!(noted(&mut stairs("--sum 1 4 6 2 5 9")).1.contains("quoted"));
    assert!(noted(&mut stairs("--sum {1,4,6}")).1.contains("only one game"));
    assert!(noted(stairs("-").write_stdin("3\n1 4 6\n")).1.contains("--contest"));
}

#[test]
fn what_is_left_out_of_the_input_is_noted() {
    let (answer, note) = noted(&mut stairs("[1] 4 6 9"));
    assert_eq!((answer, &*note), (text("4 6 9"), "stepladder: note: left out the index \"[1]\"\n"));
    let (answer, note) = noted(stairs("-").write_stdin("name,step\n\"Kim\nJo\",3\nAl,8\nGrand Total,11\n"));
    assert_eq!(answer, text("3 8"));
    assert!(note.contains("standard input: left out the totals \"Grand Total,11\""), "{note}");
}

#[test]
fn labels_put_heaps_on_their_stairs() {
    let (answer, _) = noted(stairs("--heaps --json").write_stdin("3: 4\n1: 6\n"));
    assert_eq!(answer, text("--heaps --json 0 6 0 4"));
    assert!(error(stairs("--heaps").write_stdin("1: 6\n2: 4\n")).contains("--above-ground"));
}

#[test]
fn heaps_say_which_stair_is_the_ground() {
    let (from_one, note) = noted(&mut stairs("--heaps 0 2 1 --from-one"));
    assert_lines(&from_one, &["ground 1 0", "2 2 2 10", "Winning moves 2 coins 2->1"]);
    assert!(note.contains("--above-ground"), "{note}");
    assert_eq!(answer("--heaps 2 1 3 --above-ground"), answer("--heaps 0 2 1 3"));
    assert_eq!(
        text("--heaps 2 1 3 --above-ground --to-value 2 --format csv"),
        "from,to,coins\n1,0,1\n3,2,3\n"
    );
}

#[test]
fn a_contest_gets_a_line_for_each_case() {
    let input = "2\n3\n1 2 3\n2\n1 4\n";
    assert_eq!(output(stairs("--contest --no-passing --from-one").write_stdin(input)), "second\nfirst\n");
    let replies = output(stairs("--contest --heaps --above-ground --json").write_stdin(input));
    assert_eq!(
        replies,
        ["1 2 3", "1 4"].map(|heaps| text(&format!("--heaps --above-ground --json {heaps}"))).concat()
    );
}

#[test]
fn tables_of_values_agree_with_single_answers() {
    let table = answer("--people 3 --stairs 6 --values --misere --from-one");
    assert_eq!(table["values"].as_array().unwrap().len(), 20);
    for row in table["values"].as_array().unwrap() {
        let single = answer(&format!("{} --misere --from-one", row["steps"]));
        assert_eq!((&row["value"], &row["mover_wins"]), (&single["value"], &single["mover_wins"]));
    }
    assert_eq!(
        text("1 3 --values --format csv"),
        "from,to,value,wins\n1,0,2,false\n3,0,0,true\n3,2,2,false\n"
    );
    assert_eq!(answer("1 3 --values")["moves"][1], json!({"move": [3, 0], "value": 0, "wins": true}));
    assert_eq!(answer("1 3 --to-value 2")["moves_to_value"], json!([[1, 0], [3, 2]]));
    assert_eq!(text("1 3 --to-value 2 --format csv"), "from,to\n1,0\n3,2\n");
}

#[test]
fn the_method_of_couples_has_a_census() {
    let census = "--people 6 --stairs 15 --method couples";
    let reply = answer(census);
    assert_eq!((&reply["right"], &reply["positions"]), (&json!(1733), &json!(5005)));
    let first = json!({"steps": [0, 2, 3, 4, 6, 8], "mistake": "missed_win", "move": null, "winning_moves": [[3, 1]]});
    assert_eq!(reply["counterexamples"][0], first);
    let csv = text(&format!("{census} --list --format csv"));
    assert_eq!(
        (csv.lines().count(), csv.lines().nth(1)),
        (1 + 5005 - 1733, Some("0,2,3,4,6,8,missed_win,none,3->1"))
    );
    let listed = text(&format!("{census} --list"));
    let mut reread = stairs("");
    let reread = reread.write_stdin(listed.lines().next().unwrap()).assert();
    reread
        .success()
        .stdout(text("0 2 3 4 6 8"))
        .stderr("stepladder: note: standard input: left out 1 comment, after #\n");
}

#[test]
fn a_picture_has_an_arrow_for_each_move_and_cuts_out_long_runs() {
    for (args, arrows, cuts) in [
        ("1 4 6 9 11 14", 3, 0),
        ("1 3 --to-value 2 --stairs 64", 2, 0),
        ("4 5 --stairs 65", 0, 2),
        ("3 18446744073709551615", 1, 1),
        ("{}", 0, 0),
        ("--sum {1,4,6} {2,5,9} {3,7,8,12}", 3, 0),
        ("--heaps 2 1 3 --above-ground", 2, 0),
    ] {
        let svg = text(&format!("{args} --format svg"));
        assert_eq!((svg.matches("<polygon").count(), svg.matches('…').count()), (arrows, cuts), "{args}");
    }
    assert_eq!(text("1 4 6 9 11 14 --format svg"), include_str!("../../docs/images/stairs.svg"));
    let folder = tempfile::tempdir().unwrap();
    assert!(output(stairs("1 3 -o stairs.png").current_dir(&folder)).contains("Winning moves: 3→0."));
    assert!(fs::read(folder.path().join("stairs.png")).unwrap().starts_with(b"\x89PNG"));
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
        ("--people 12 --stairs 24 --method couples", "at most 30000000"),
        ("--people 20 --stairs 60 --values", "too many positions"),
        ("1 1000000 --values", "at most 200000"),
        ("--people 2 --stairs 5 --format svg", "a picture shows one position"),
        ("1 2 --explain --format svg", "a picture holds only"),
        ("--sum 1 2 3 4 5 6 7 8 9 10 11 12 13 --format svg", "at most 12 staircases"),
        ("--sum {1,4} {2,x}", "\"x\" is not a step"),
        ("--heaps 1 -2", "\"-2\" is not a heap"),
        ("--sum 1 2 --above-ground", "cannot be used with"),
        ("{1,4} {1,5}", "--sum"),
        ("1 2 --people 2 --stairs 5", "cannot be used with"),
    ] {
        let message = error(&mut stairs(args));
        assert!(message.contains(cause), "{args}: {message}");
    }
    let message = error(stairs("-").write_stdin("1 2 5\n3 x"));
    assert!(message.contains("standard input: line 2, column 3: \"x\""), "{message}");
    let crowd: Vec<String> = (0..201).map(|step| step.to_string()).collect();
    assert!(error(stairs("--explain").args(crowd)).contains("at most 200 people"));
}
