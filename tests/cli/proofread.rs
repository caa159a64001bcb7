//! `proofread`: the conventions of answer trees, what is and is not a fault, and the completed files.

use std::fs;

use serde_json::{Value, json};

use crate::support;

/// White has three points in a row, of which B9 is the middle.
const THREE: &str = "SZ[9]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]";
/// Black B9 starts a ko, and nothing does better.
const BENT_FOUR: &str = "SZ[9]AB[ea][eb][ec][dc][cc][cd][bd][ad]AW[da][bb][cb][db][ac][bc]";
/// Both E9 and B9 kill.
const FIVE: &str = "SZ[9]AW[ab][bb][cb][db][eb]AB[ac][bc][cc][dc][ec][fb][gc]";
/// E5 nets the marked stone, which no ladder catches.
const NET: &str = "SZ[9]AW[gc][df][bg][cg]AB[ce][cf][dg][eg]TR[df]";

fn run(line: &str, input: &str) -> (i32, String, String) {
    support::run(&format!("proofread {line}"), input)
}

fn reply(stones: &str, tree: &str) -> Value {
    serde_json::from_str(&run("- --json", &format!("(;{stones}{tree})")).1).unwrap()
}

/// The status, or if it is `faulty` the kinds of the faults.
fn verdict(stones: &str, tree: &str) -> String {
    let reply = reply(stones, tree);
    let kinds: Vec<&str> =
        reply["faults"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap()).collect();
    if kinds.is_empty() { reply["status"].as_str().unwrap().to_owned() } else { kinds.join(" ") }
}

#[test]
fn every_convention_marks_a_line_right() {
    let comments =
        ["RIGHT", "nice!RIGHT", "Correct.", "Also correct", "This is correct", "+", "正解图", "정답"];
    let others = ["N[Solution]", "TE[1]", "GB[1]", ";C[RIGHT]"].map(str::to_owned);
    for mark in comments.map(|it| format!("C[{it}]")).into_iter().chain(others) {
        let tree = |last: &str| format!("(;B[aa];W[ba])(;B[ba]{mark})(;B[ca]{last})");
        assert_eq!(verdict(THREE, &tree("")), "sound", "{mark}");
        assert_eq!(verdict(THREE, &tree(&mark)), "right_fails", "{mark}");
    }
}

#[test]
fn words_that_only_look_like_marks_are_none() {
    for said in [
        "C[Incorrect]",
        "C[Not correct]",
        "C[Right side first]",
        "C[不正解]",
        ";W[ba]C[White's correct reply]",
    ] {
        assert_eq!(verdict(THREE, &format!("(;B[ba]C[Correct])(;B[aa]{said})")), "sound", "{said}");
    }
    assert_eq!(verdict(THREE, "(;B[ba]TE[1])(;B[aa];W[ba]TE[1]GW[1])"), "sound");
}

#[test]
fn where_only_wrong_lines_are_marked_the_others_are_right() {
    for mark in ["WV[]", "BM[1]", "C[Wrong.]", "C[失败]"] {
        assert_eq!(verdict(THREE, &format!("(;B[aa]{mark};W[ba])(;B[ba])(;B[ca]{mark})")), "sound", "{mark}");
        assert_eq!(verdict(THREE, &format!("(;B[aa]{mark};W[ba])(;B[ba])(;B[ca])")), "right_fails", "{mark}");
    }
    let unmarked = reply(THREE, "(;B[ba])(;B[aa])");
    assert!(
        unmarked["status"] == "sound" && unmarked["summary"].as_str().unwrap().contains("No line is marked")
    );
}

#[test]
fn a_move_of_the_opponent_may_set_the_problem() {
    let before = THREE.replace("[da]", "");
    let reply = reply(&before, ";W[da](;B[ba]C[RIGHT])(;B[aa];W[ba])");
    assert_eq!((&reply["status"], &reply["aim"]["player"]), (&json!("sound"), &json!("black")));
}

#[test]
fn a_ko_is_a_fault_only_if_the_author_hides_it() {
    let tree = |right: &str| format!("(;B[ba]{right})(;B[aa];W[ba])");
    assert_eq!(verdict(BENT_FOUR, &tree("C[Correct. White is dead.]")), "hidden_ko");
    assert_eq!(verdict(BENT_FOUR, &tree("C[Correct, and without ko.]")), "hidden_ko");
    for known in ["C[Correct. It's a ko.]", "C[koRIGHT]", "C[正解 劫]", ";W[aa];B[ab]C[RIGHT]"] {
        assert_eq!(verdict(BENT_FOUR, &tree(known)), "sound", "{known}");
    }
}

#[test]
fn a_move_that_the_author_grants_is_not_reported() {
    let tree = |said: &str| format!("(;B[ea];W[da];B[ba]C[RIGHT])(;B[ba]{said})(;B[ca];W[ba])(;B[fa];W[ea])");
    assert_eq!(verdict(FIVE, &tree("")), "wrong_works");
    assert_eq!(verdict(FIVE, &tree("C[This also kills, but leaves bad aji.]")), "sound");
}

#[test]
fn a_net_that_is_not_found_is_a_doubt_and_no_fault() {
    let reply = reply(NET, "(;B[ee]C[RIGHT])(;B[ed]C[RIGHT])(;B[fe]C[RIGHT])(;B[ef]C[RIGHT])");
    assert_eq!((&reply["status"], &reply["unknown"][0]["line"]), (&json!("unknown"), &json!([[4, 5]])));
    assert_eq!(
        reply["aim"],
        json!({"player": "black", "aim": "capture", "targets": [[3, 5]], "need": "any", "marked": true})
    );
}

#[test]
fn what_cannot_be_judged_is_unknown_and_says_why() {
    for (input, flags, why) in [
        ("(;SZ[19]AB[dd]AW[fc](;B[cf]C[RIGHT])(;B[jj]))".to_owned(), "-", "fit no aim"),
        ("(;SZ[9];B[ee];W[cc])".to_owned(), "-", "no problem with answers"),
        (format!("(;{THREE}(;B[ba]C[RIGHT])(;B[aa]))"), "- --max-nodes 1", "the budget ran out"),
        (format!("(;{THREE}(;B[ba]C[RIGHT])(;B[bb]))"), "-", "Black B8 can't be played: there is a stone"),
        (format!("(;{THREE}(;B[ba]C[RIGHT])(;AE[da];B[aa]))"), "-", "sets stones up"),
    ] {
        let (code, out, _) = run(flags, &input);
        assert!(code == 3 && out.contains(why), "{code}: {out}");
    }
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_checked() {
    let (code, out, err) = run("nowhere.sgf examples/answers-faulty.sgf", "");
    assert!(code == 2 && err.contains("skipped: nowhere.sgf") && out.contains("but fails"), "{out}{err}");
    let (_, out, _) = run("- --all", &format!("(;GN[a\u{1b}[2Jb]{THREE};B[ba]C[RIGHT])"));
    assert!(out.starts_with("standard input (a [2Jb): Black to"), "{out}");
}

#[test]
fn a_problem_that_cannot_be_judged_is_copied_with_its_typing_slips() {
    let (code, copy, _) = run("- --format sgf", "(;SZ[9]AB[cc]AW[gg];B[e*];W[da];B[c];W[ea])");
    assert_eq!((code, &*copy.replace('\n', "")), (3, "(;CA[UTF-8]SZ[9]AB[cc]AW[gg];B[e*];W[da];B[c];W[ea])"));
}

#[test]
fn a_completed_tree_keeps_all_that_it_had_and_lacks_nothing() {
    let tree = format!(r"(;{FIVE}XY[own](;B[ea]LB[ba:a];W[da];B[ba]C[Correct \] 好])(;B[fa];W[ea]))");
    assert_eq!(run("-", &tree).0, 1);
    let completed = run("- --format sgf", &tree).1;
    for kept in [
        "XY[own]",
        "B[ea]LB[ba:a]",
        "C[Correct \\] 好\n\nRIGHT]",
        "(;B[fa]\n;W[ea])",
        "(;B[ba]C[stepladder: ",
    ] {
        assert!(completed.contains(kept), "{kept} in {completed}");
    }
    assert_eq!(run("- --format sgf", &completed).1, completed);
    assert_eq!(run("-", &completed).0, 0);
}

#[test]
fn our_own_comments_mend_no_fault() {
    let completed = run("examples/answers-faulty.sgf --format sgf", "").1;
    for line_end in ["\n", "\r\n", "\r"] {
        let (code, out, _) = run("-", &completed.replace('\n', line_end));
        assert_eq!(code, 1);
        assert!(out.contains("B9 is marked right, but gets only a ko"), "{out}");
        assert!(out.contains("C9 is marked right, but fails"), "{out}");
    }
}

#[test]
fn a_folder_gets_a_copy_of_each_file_and_loses_none() {
    let home = tempfile::tempdir().unwrap();
    fs::copy("examples/answers-faulty.sgf", home.path().join("set.sgf")).unwrap();
    let (line, copy) =
        (format!("{0} --sgf-dir {0}", home.path().display()), home.path().join("set-completed.sgf"));
    assert_eq!(run(&line, "").0, 1);
    assert_eq!(fs::read_to_string(&copy).unwrap().matches("GN[").count(), 2);
    let (code, _, err) = run(&line, "");
    assert!(code == 1 && err.contains("passed over 1 file") && err.contains("2 problems"), "{err}");

    fs::write(&copy, "(;C[edited])").unwrap();
    assert_eq!((run(&line, "").0, fs::read_to_string(&copy).unwrap().as_str()), (2, "(;C[edited])"));
    assert_eq!(run(&format!("{line} --force"), "").0, 1);
}
