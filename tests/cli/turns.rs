//! `solve` answers for the side whose turn it is, and says no more than was read.

use serde_json::{Value, json};

use crate::support::{piped, run};

/// The exit code and the JSON of `solve` with these flags.
fn solve(text: &str, flags: &str) -> (i32, Value) {
    let (code, out, _) = run(&format!("solve - --json {flags}"), text);
    (code, serde_json::from_str(&out).unwrap())
}

fn summary(text: &str, flags: &str) -> String {
    solve(text, flags).1["summary"].as_str().unwrap().to_owned()
}

/// Several chains are in atari. The largest is two white stones that could still connect.
const ATARIS: &str = "SZ[7]AB[ba][cf][df][bg][ga]AW[aa][cg][dg][fa][fg][ff][fe]";

#[test]
fn a_problem_is_read_at_its_start_for_the_side_to_play() {
    let capture =
        json!({"player": "black", "aim": "capture", "targets": [[2, 6]], "move": [4, 6], "moves": [[4, 6]]});
    for (text, flags) in [
        (format!("(;{ATARIS}PL[B])"), ""),
        (format!("(;{ATARIS};B[gg];W[ab])"), ""),
        (format!("(;{ATARIS}C[Problem 1. Black to play.])"), ""),
        (format!("(;{ATARIS}PL[W])"), "--to-move black"),
    ] {
        let (code, mut reply) = solve(&text, flags);
        reply["play"].as_object_mut().unwrap().remove("close");
        assert_eq!((code, &reply["play"], &reply["target"]), (0, &capture, &json!([2, 6])), "{text}");
        assert!(reply["summary"].as_str().unwrap().contains("No stone is marked"));
    }
    assert!(solve(&format!("(;{ATARIS})"), "").1.get("play").is_none());
}

#[test]
fn a_chain_that_could_not_get_away_is_taken_if_nothing_is_urgent() {
    let (_, reply) = solve("(;SZ[5]PL[B]AB[cd][dd][be][bd]AW[ce][de])", "");
    assert_eq!([&reply["at"], &reply["play"]["aim"]], ["C1", "capture"]);
}

#[test]
fn a_marked_chain_of_the_players_own_is_to_be_saved() {
    let (_, reply) = solve("(;SZ[9]PL[W]AB[bb][cb][ac][bd]AW[bc][dc][db][dd]TR[bc])", "");
    assert_eq!((&reply["play"]["aim"], &reply["play"]["move"]), (&json!("save"), &json!([2, 2])));
}

#[test]
fn a_game_with_fixed_opening_stones_is_no_problem() {
    let (_, reply) = solve("(;AB[dd][pp]AW[dp][pd];W[aa];B[ba])", "--order 1");
    assert_eq!((reply.get("play"), &reply["at"]), (None, &json!("B19")));
}

#[test]
fn a_game_gives_both_answers_when_the_other_side_is_to_move() {
    let game = "(;SZ[9];B[bg];W[cg];B[ch];W[];B[dh])";
    let (_, reply) = solve(game, "--order 2");
    assert_eq!([&reply["verdict"], &reply["in_turn"]["verdict"]], ["captured", "escapes"]);
    assert!(
        summary(game, "--order 2").starts_with("It is White's turn, but suppose that Black moves first.")
    );
    let tried = summary(game, "--order 2 --try C4");
    assert!(
        tried.starts_with("It is White's turn")
            && tried.contains("Played by White, as in the game: C4 holds")
    );
    assert!(solve(game, "--order 2 --to-move attacker").1.get("in_turn").is_none());
}

#[test]
fn any_answer_gives_0_and_none_gives_1() {
    let (code, reply) = solve("Black to play\n.....\n.....\nXXXXX\nXOOOX\nX...X", "");
    assert_eq!((code, &reply["verdict"], &reply["at"]), (0, &json!("captured"), &json!("B2")));
    let (code, reply) = solve("(;SZ[9]PL[B]AB[cc][cd]AW[gg][gf])", "");
    assert_eq!((code, &reply["verdict"], &reply["play"]["aim"]), (1, &Value::Null, &Value::Null));
}

#[test]
fn a_problem_gets_the_short_net_and_not_the_long_ladder() {
    let (_, reply) = solve("(;PL[B]AB[co][cp][dq][eq]AW[dp]TR[dp])", "");
    assert_eq!((&reply["play"]["move"], &reply["capture"]["technique"]), (&json!([4, 14]), &json!("net")));
    assert!(reply["ladder"]["moves"].as_u64() > Some(50));
}

#[test]
fn a_banned_retake_is_never_advised() {
    // Black has just taken a ko at C3, so White may not take that stone at B3.
    let game = "(;SZ[5]AB[ac][bb][bd][be]AW[bc][cb][dc][cd];B[cc])";
    let (_, reply) = solve(game, "--move 1 --at C3 --to-move attacker");
    assert_eq!(reply["ko_point"], json!([1, 2]));
    for key in [&reply["best"], &reply["capture"]["winning"]] {
        assert!(!key.as_array().unwrap().contains(&json!([1, 2])), "{reply}");
    }
    assert_ne!(reply["line"][0], json!([1, 2]));
}

#[test]
fn nothing_is_claimed_that_was_not_read() {
    let enclosed = "(;SZ[9]PL[W]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db]TR[da])";
    let said = summary(enclosed, "--order 2");
    assert!(said.contains("Life and death is not read") && !said.contains("order"), "{said}");

    let snapback = "(;SZ[5]PL[B]AB[ab][bb][cb][ca]AW[aa][ac][bc][cc][db][da])";
    assert!(summary(snapback, "--at A5").contains("a snapback: White can then take 5 stones"));
    assert_ne!(solve(snapback, "").1["play"]["aim"], "capture");

    let two_marks = format!("(;{ATARIS}PL[B]TR[aa][cg])");
    assert!(summary(&two_marks, "").contains("close: to capture the white stone at A7"));
    assert!(summary(&two_marks.replace("TR[aa]", "TR[ff]"), "--order 2").contains("F2 is marked too"));
}

#[test]
fn our_own_diagram_of_a_line_reads_back_as_the_question() {
    let problem = "(;SZ[9]PL[W]AB[bb][cb][ac][bd]AW[bc][dc][db][dd]TR[bc])";
    for format in ["sensei", "sgf", "text"] {
        let command = || piped("solve -");
        let written = command().args(["--format", format]).write_stdin(problem).output().unwrap().stdout;
        let again = command().args(["--format", format]).write_stdin(written.clone()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&again.stderr), "", "{format}");
        assert_eq!(
            solve(str::from_utf8(&written).unwrap(), "").1["play"],
            solve(problem, "").1["play"],
            "{format}"
        );
    }
}
