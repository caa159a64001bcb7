//! `stepladder compose` and `stepladder check`.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use stepladder_io::puzzle::Checkpoint;

use crate::support::{outcome, stepladder};

const PUZZLE: &str = "examples/puzzle1.txt";

/// `stepladder` with `words`, which are parted at spaces, and then `paths`, which are not.
fn start(words: &str, paths: &[&Path]) -> Child {
    let mut command = stepladder(words);
    command.args(paths).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    outcome(child.wait_with_output().unwrap())
}

fn run(words: &str, paths: &[&Path]) -> (i32, String, String) {
    finish(start(words, paths))
}

fn reply(words: &str, paths: &[&Path]) -> (i32, Value) {
    let (code, out, err) = run(&words.replacen(' ', " --json ", 1), paths);
    (code, serde_json::from_str(&out).unwrap_or_else(|_| panic!("{err}")))
}

/// Waits until `child` has saved something other than `earlier`, or has ended.
fn await_save(child: &mut Child, path: &Path, earlier: &[u8]) {
    while fs::read(path).unwrap_or_default() == earlier && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn puzzle_one_is_the_same_on_any_number_of_threads() {
    for flags in ["--goal nw", "--goal nw --all"] {
        let on = |threads: u32| run(&format!("compose {PUZZLE} {flags} --threads {threads}"), &[]);
        let alone = on(1);
        assert!(alone.1.starts_with("The minimum is 3 squares") && alone.1.contains('↖'), "{alone:?}");
        assert_eq!((alone.0, alone.2.as_str()), (0, ""));
        assert_eq!(on(5), alone);
    }
    let (_, found) = reply(&format!("compose {PUZZLE} --goal nw --all"), &[]);
    let solutions = found["solutions"].as_array().unwrap();
    assert_eq!((&found["minimum"], &found["proven"], solutions.len()), (&json!(3), &json!(true), 33));
    assert!(solutions.contains(&json!({"black": [[16, 4], [16, 5]], "white": [[16, 6]]})));
}

#[test]
fn no_answer_and_no_proof_have_their_own_exit_codes() {
    let (code, found) = reply(&format!("compose {PUZZLE} --goal nw --colours black --max-stones 3"), &[]);
    assert_eq!((code, &found["minimum"], &found["proven"]), (1, &Value::Null, &json!(true)));
    let (code, found) = reply(&format!("compose {PUZZLE} --goal nw --max-stones 1 --max-nodes 2"), &[]);
    assert_eq!((code, &found["proven"]), (3, &json!(false)));
    assert_eq!(found["unknown"].as_array().map(Vec::len), Some(10));
}

#[test]
fn a_ladder_of_go_is_broken_at_its_breakers() {
    let (_, found) = reply("compose examples/ladder.txt --goal escape --area H8:N13 --all", &[]);
    let (_, mapped) = reply("breakers examples/ladder.txt", &[]);
    let is_in_area = |point: &&Value| point[0].as_i64() >= Some(7) && point[1].as_i64() <= Some(5);
    let mut breakers: Vec<&Value> =
        mapped["breakers"].as_array().unwrap().iter().filter(is_in_area).collect();
    breakers.sort_by_key(|point| (point[0].as_i64(), point[1].as_i64()));
    assert!(breakers.len() > 10);
    assert_eq!(
        found["solutions"],
        breakers.iter().map(|at| json!({"black": [], "white": [at]})).collect::<Value>()
    );
}

#[test]
fn a_bad_question_gets_a_clear_error() {
    for (words, cause) in [
        ("compose examples/stepladder.txt --goal nw", "no target area"),
        ("compose examples/ladder.txt --goal nw --area all", "edges are shown"),
        ("compose examples/ladder.txt --goal escape --area A1:Z9", "off the board"),
        ("compose examples/ladder.txt --goal escape --area D4", "no empty point"),
        ("compose examples/puzzle1.txt --goal up", "is not a goal"),
        ("compose examples/puzzle1.txt --goal escape --chooser black", "goal of directions"),
        ("check examples/puzzle1.txt R19 --goal nw", "which colour"),
        ("check examples/puzzle1.txt missing.txt --goal nw", "neither a file nor"),
        ("check examples/puzzle1.txt examples/ladder.txt --goal nw", "is 13x13"),
        ("check - - --goal nw", "both be standard input"),
    ] {
        let (code, out, err) = run(words, &[]);
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{words}: {err}");
    }
}

#[test]
fn check_tells_a_good_attempt_from_a_wasteful_one_and_a_spoiled_one() {
    let check = |answer: &str| {
        let (code, found) = reply(&format!("check {PUZZLE} {answer} --goal nw"), &[]);
        (code, json!([found["inside_area"], found["meets_goal"], found["fewest"], found["minimum"]]))
    };
    assert_eq!(check("examples/puzzle1-answer.txt"), (0, json!([true, true, true, 3])));
    assert_eq!(check("black R19 R18 T14 white R17"), (0, json!([true, true, false, 3])));
    assert_eq!(check("black R19 R18 T14 white R17 --max-stones 1"), (0, json!([true, true, null, null])));
    assert_eq!(check("black A1"), (1, json!([false, false, null, null])));
    assert_eq!(check("black 13,6 14,4"), (1, json!([true, false, null, null])));
    assert_eq!(check("black 13,6 14,4 --max-nodes 1"), (3, json!([true, null, null, null])));
    let (_, out, _) = run(&format!("check {PUZZLE} Black 13,6 and 14,4 --goal nw"), &[]);
    assert!(out.contains("may equally play O18 and go north-east") && out.contains('↗'), "{out}");
}

#[test]
fn what_compose_draws_check_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let (_, found) = reply(&format!("compose {PUZZLE} --goal nw"), &[]);
    for (name, beginning) in
        [("a.sgf", "(;"), ("a.sensei", "$$"), ("a.svg", "<svg"), ("a.png", "\u{fffd}PNG")]
    {
        let path = folder.path().join(name);
        assert_eq!(run(&format!("compose {PUZZLE} --goal nw -o"), &[&path]).0, 0);
        assert!(String::from_utf8_lossy(&fs::read(&path).unwrap()).starts_with(beginning), "{name}");
    }
    fs::write(folder.path().join("a.json"), found["solutions"][0].to_string()).unwrap();
    for name in ["a.sgf", "a.sensei", "a.json"] {
        let (code, judged) = reply(&format!("check --goal nw {PUZZLE}"), &[&folder.path().join(name)]);
        assert_eq!((code, &judged["attempt"]), (0, &found["solutions"][0]), "{name}");
    }
}

#[test]
fn a_search_killed_again_and_again_comes_to_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    let words = format!("compose {PUZZLE} --goal ne+nw --chooser white --all --json --threads 1");
    let resuming = format!("{words} --checkpoint");
    for round in 0..6 {
        let earlier = fs::read(&path).unwrap_or_default();
        let mut child = start(&resuming, &[&path]);
        await_save(&mut child, &path, &earlier);
        std::thread::sleep(Duration::from_millis(round * round * 10));
        child.kill().unwrap();
        child.wait().unwrap();
        Checkpoint::parse(&fs::read(&path).unwrap()).unwrap();
    }
    let (code, out, err) = run(&resuming, &[&path]);
    assert!(err.contains("going on from") && out.contains("\"minimum\":4"), "{err}");
    assert_eq!((code, out), (0, run(&words, &[]).1));
}

#[test]
fn a_checkpoint_that_cannot_be_used_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    assert_eq!(run(&format!("compose {PUZZLE} --goal nw --max-stones 2 --checkpoint"), &[&path]).0, 1);
    let saved = fs::read(&path).unwrap();
    for (contents, goal, cause) in [
        (&saved[..], "se", "differs in the goal"),
        (&saved[..saved.len() / 2], "nw", "damaged"),
        (b"my notes", "nw", "not a stepladder checkpoint"),
    ] {
        fs::write(&path, contents).unwrap();
        let (code, _, err) = run(&format!("compose {PUZZLE} --goal {goal} --checkpoint"), &[&path]);
        assert!(code == 2 && err.contains(cause), "{err}");
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_proven_and_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    let words = format!("compose {PUZZLE} --goal ne+nw+se+sw --json --threads 1");
    let (_, bound) =
        reply(&format!("compose {PUZZLE} --goal ne+nw+se+sw --max-stones 2 --checkpoint"), &[&path]);
    let earlier = fs::read(&path).unwrap();
    let mut child = start(&format!("{words} --checkpoint"), &[&path]);
    await_save(&mut child, &path, &earlier);
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let ended = child.wait_with_output().unwrap();
    // Only the signal itself stops a shell's loop.
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&ended.status), Some(libc::SIGINT));
    let found: Value = serde_json::from_slice(&ended.stdout).unwrap();
    assert_eq!((&found["proven"], &found["finished"]), (&json!(false), &json!(false)));
    assert!(found["none_below"].as_u64() >= bound["none_below"].as_u64());
    let (_, out, _) = run(&format!("{words} --max-stones 2 --checkpoint"), &[&path]);
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["none_below"], found["none_below"]);
}
