//! The aim that `solve` chooses in a problem, and what it says of the others.

use serde_json::{Value, json};

use crate::support::run;

/// The JSON of `solve` on a board whose rows have slashes between them.
fn solve(rows: &str, flags: &str) -> Value {
    serde_json::from_str(&run(&format!("solve - --json {flags}"), &rows.replace('/', "\n")).1).unwrap()
}

#[track_caller]
fn assert_says(reply: &Value, words: &str) {
    assert!(reply["summary"].as_str().unwrap().contains(words), "{}", reply["summary"]);
}

#[test]
fn a_move_that_saves_and_captures_comes_before_one_that_only_saves() {
    let reply = solve("......./.XOOOO./.OX.XX./..OOXO./.O..O../.XOXXX./.......", "--to-move black --order 2");
    // D3 gets the three stones away too, and captures nothing.
    assert_says(&reply, "or else D3");
    assert_eq!(reply["play"]["moves"], json!([[6, 2], [5, 4], [6, 3]]));
    assert_says(&reply, "G5 also captures the white stone at F4.");
}

#[test]
fn a_double_threat_may_need_three_chains() {
    let reply = solve("......./.O.O.../...XO../.XO..O./...OXX./..X.O../.......", "--to-move black --order 2");
    assert_says(&reply, "Black captures one of the white stones at C4, F4 and E2");
}

#[test]
fn an_aim_that_was_close_is_named_with_its_move() {
    let rows = "........./........./..XX...../.XOO.O.../..XXOX.../...O...../...X...../........./.........";
    let reply = solve(rows, "--to-move black --order 2");
    let close = json!([{"aim": "capture", "targets": [[4, 4], [3, 5]], "moves": [[4, 5]], "ko": false}]);
    assert_eq!((&reply["play"]["move"], &reply["play"]["close"]), (&json!([4, 3]), &close));
    assert_says(
        &reply,
        "Another aim was close: to capture one of the white stones at E5 and D4, by playing E4.",
    );
}

#[test]
fn stones_that_are_dead_anyway_wait_for_what_is_urgent() {
    let rows = "OOO.X..../XXXXX..../........./........./....X..../...XOX.../........./........./.........";
    let reply = solve(rows, "--to-move black --order 2");
    assert_eq!(
        [&reply["play"]["move"], &reply["play"]["close"][0]["moves"]],
        [&json!([4, 6]), &json!([[3, 0]])]
    );
}

#[test]
fn an_open_wall_is_supposed_to_hold_only_in_a_problem_and_the_answer_says_so() {
    let rows = "........./........./........./........./........./........./XXXXXXXX./OOOOO..X./.........";
    let reply = solve(rows, "--to-move black");
    assert_eq!([&reply["play"]["move"], &reply["life"]["sealed"]], [&json!([1, 8]), &json!(true)]);
    assert_says(
        &reply,
        "This supposes that White can't run out by the open ends of the wall, which is not proven.",
    );
    assert_says(&solve(rows, "--to-move black --try C1"), "C1 fails: White answers at B1");
    assert!(solve(rows, "--to-move black --at A2").get("life").is_none());
}

#[test]
fn a_chain_that_breaks_out_is_not_called_dead() {
    for (rows, way) in [
        ("........./....X..../...X.X.../..XXOX.../...OO..../..XXX..../....X..../........./.........", "F5"),
        ("........./........./.....XX../...X.OXO./...XOO.O./....XOXX./.....X.../........./.........", "G5"),
    ] {
        let reply = solve(rows, "--to-move white --at E5");
        assert_eq!(reply["play"]["aim"], "save", "{}", reply["summary"]);
        assert_says(&reply, way);
    }
}

/// Such a stone has no liberty once the region is sealed.
#[test]
fn a_move_whose_only_liberties_lie_outside_the_region_is_read_to_an_end() {
    let rows = "......./......./......./.X...../X.XO.../OOO.X../OO.X...";
    let reply = solve(rows, "--to-move white --at A1 --life --max-nodes 30000 --try A4");
    assert!(reply["life"]["region"].as_array().unwrap().contains(&json!([0, 2])), "{reply}");
}
