//! What holds in every command: pipes, colour, exit codes, and advice after a slip.

use std::io;
use std::process::{Command, Output};

use crate::support;

/// A line for each way of writing, and its exit code. Standard input is a file that any reader answers.
const RUNS: [(&str, i32); 16] = [
    ("--help", 0),
    ("solve examples/ladder.txt", 0),
    ("solve examples/ladder.txt --max-nodes 1", 3),
    ("solve examples/game.sgf --move 0", 1),
    ("breakers examples/ladder.txt --format svg", 0),
    ("compose examples/puzzle1.txt --goal nw --max-stones 1", 1),
    ("check examples/puzzle1.txt none --goal nw", 1),
    ("scan examples/club.sgf", 0),
    ("stairs 1 4", 0),
    ("stairs --people 6 --stairs 20 --list", 0),
    ("play", 0),
    ("show examples/ladder.txt", 0),
    ("batch", 0),
    ("gtp", 0),
    ("completions bash", 0),
    ("man", 0),
];

fn stepladder(words: &str) -> Command {
    let mut command = support::stepladder(words);
    command.stdin(std::fs::File::open("examples/game.sgf").unwrap());
    command
}

fn finish(command: &mut Command) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_code() {
    let closed = || io::pipe().unwrap().1;
    for (words, expected) in RUNS {
        let (code, _, err) = finish(stepladder(words).env("CLICOLOR_FORCE", "1").stdout(closed()));
        assert_eq!(code, Some(expected), "{words}");
        assert!(err.lines().all(|line| line.starts_with("stepladder: note:")), "{words}: {err}");
        assert_eq!(finish(stepladder(words).stderr(closed())).0, Some(expected), "{words}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (words, _) in RUNS {
        let (code, _, err) = finish(stepladder(words).stdout(std::fs::File::create("/dev/full").unwrap()));
        let expected = "stepladder: can't write the output: No space left on device";
        assert_eq!((code, err.lines().last()), (Some(2), Some(expected)), "{words}");
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let has_colour = |command: &mut Command| {
        let (_, out, err) = finish(command);
        (out + &err).contains('\u{1b}')
    };
    for words in RUNS.map(|(words, _)| words).into_iter().chain(["solve --wrong"]) {
        assert!(!has_colour(&mut stepladder(words)), "{words}");
        assert!(!has_colour(stepladder(words).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")), "{words}");
    }
    for words in ["--help", "solve examples/ladder.txt", "play"] {
        assert!(has_colour(stepladder(words).env("CLICOLOR_FORCE", "1")), "{words}");
    }
}

#[test]
fn a_slip_gets_advice() {
    for (words, advice) in [
        ("examples/ladder.txt", "stepladder solve examples/ladder.txt"),
        ("examples", "stepladder scan examples"),
        ("1 4 6", "stepladder stairs STEP"),
        ("play 1 4 6", "stepladder play stairs STEP"),
        ("solve examples", "stepladder scan reads a folder"),
        ("solve nowhere", "stepladder: nowhere: "),
        ("solve examples/game.sgf --move -1", "expected a whole number, 0 or more"),
        ("stairs 1 15 --stairs 15", "add --from-one"),
        ("stairs 1 4 -o stairs.sgf", "use .txt, .json, .csv"),
        ("play stairs -", "standard input is needed for your moves"),
    ] {
        let (code, _, err) = finish(&mut stepladder(words));
        assert!(code == Some(2) && err.contains(advice) && !err.contains("os error"), "{words}: {err}");
    }
}

#[test]
fn the_manual_page_and_the_completions_reach_every_level() {
    let (_, page, _) = finish(&mut stepladder("man"));
    for part in
        [".TH STEPLADDER 1", ".SH \"EXIT CODES\"", ".SH \"STEPLADDER PLAY STAIRS\"", r"\-\-max\-stones"]
    {
        assert!(page.contains(part), "{part}");
    }
    for shell in ["bash", "zsh", "fish"] {
        let (_, script, _) = finish(&mut stepladder(&format!("completions {shell}")));
        assert!(script.contains("no-passing") && script.contains("unseen"), "{shell}");
    }
}

#[test]
fn a_batch_reply_does_not_wait_for_the_next_request() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
    let mut batch = command.arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, replies) = (batch.stdin.take().unwrap(), batch.stdout.take().unwrap());
    let request = r#"{"rows": ["OX", ".."], "target": [0, 0], "to_move": "attacker", "detail": "verdict"}"#;
    requests.write_all(format!("{request}\n{{").as_bytes()).unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(BufReader::new(replies).lines().next()));
    let reply = receiver.recv_timeout(std::time::Duration::from_secs(60));
    drop(requests);
    batch.wait().unwrap();
    assert_eq!(reply.unwrap().unwrap().unwrap(), r#"{"verdict":"captured"}"#);
}
