//! Ways to run the program, and to check what it says.

use std::process::{Command, Output};

/// The exit code, standard output and standard error.
pub(crate) type Outcome = (i32, String, String);

/// `stepladder` with the words of `line`. Its colours do not depend on the terminal that runs the tests.
pub(crate) fn stepladder(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
    command.args(line.split_whitespace()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// The same as [`stepladder`], for a test that feeds it input or asserts on how it ends.
pub(crate) fn piped(line: &str) -> assert_cmd::Command {
    stepladder(line).into()
}

pub(crate) fn outcome(output: Output) -> Outcome {
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

pub(crate) fn run(line: &str, input: &str) -> Outcome {
    outcome(piped(line).write_stdin(input).output().unwrap())
}

/// The exit code, and standard output followed by standard error.
pub(crate) fn run_merged(line: &str, input: &str) -> (i32, String) {
    let (code, out, err) = run(line, input);
    (code, out + &err)
}

#[track_caller]
pub(crate) fn assert_says(line: &str, input: &str, code: i32, words: &str) {
    let (status, text) = run_merged(line, input);
    assert!(status == code && text.contains(words), "{status}: {text}");
}

pub(crate) fn assert_in_order(text: &str, phrases: &[&str]) {
    phrases.iter().fold(text, |rest, phrase| match rest.split_once(phrase) {
        Some((_, rest)) => rest,
        None => panic!("{phrase:?} is missing from its place in:\n{text}"),
    });
}
