//! What release 9592adc promised to programs: its flags, exit codes, JSON, CSV, GTP and routes.
//!
//! The files in `tests/released` hold what that release answered. A later one may add keys, reword sentences and count
//! its work differently. Change a value only if it was wrong, is one of several equally good lines, or is a break
//! that CHANGELOG.md lists. The half-done checkpoint is from release 70c1c4f, and those of outlines from 9592adc. They must
//! open in every later one.

use serde_json::{Deserializer, Value, json};

use crate::serve::client::Server;
use crate::support::piped;

/// Keys whose values keep only their type: words for people, and counts of work. Of a lesson only the
/// beginning is recorded.
const FREE: &str = "summary happened right explanation error notes sentence sentences notice status text ruling \
                    twist aside question task prompt caption items sections blocks nodes candidates";
/// Keys that hold words for people in some replies, and a name for programs in others.
const SOMETIMES_WORDS: [&str; 5] = ["answer", "goal", "title", "rules", "label"];

/// The places at which `now` fails a program that was written for `then`. `path` ends in their key.
fn breaks(path: &str, then: &Value, now: &Value) -> Vec<String> {
    let key = path.rsplit('.').next().unwrap().split('[').next().unwrap();
    let is_words = SOMETIMES_WORDS.contains(&key) && then.as_str().is_some_and(|text| text.contains(' '));
    let is_free = is_words || FREE.split(' ').any(|free| free == key);
    // A capture beyond the ladder may be shown by any of its proofs, but must begin with the same move.
    let is_proof = path.contains(".capture") && ["line", "tries"].contains(&key);
    match (then, now) {
        (Value::Array(_), Value::Array(_)) if is_proof && (key == "tries" || then[0] == now[0]) => Vec::new(),
        (Value::Object(then), Value::Object(now)) => (then.iter())
            .flat_map(|(key, then)| match now.get(key) {
                Some(now) => breaks(&format!("{path}.{key}"), then, now),
                None => vec![format!("{path}.{key} is gone")],
            })
            .collect(),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() || is_free && !now.is_empty() => {
            let pairs = then.iter().zip(now).enumerate();
            pairs.flat_map(|(index, (then, now))| breaks(&format!("{path}[{index}]"), then, now)).collect()
        }
        (Value::String(_), Value::String(_)) if is_free => Vec::new(),
        _ if then == now || is_free && then.is_u64() && now.is_u64() => Vec::new(),
        _ => vec![format!("{path} was {then}, and is {now}")],
    }
}

fn values(text: impl AsRef<[u8]>) -> Vec<Value> {
    Deserializer::from_slice(text.as_ref()).into_iter().map(Result::unwrap).collect()
}

/// Replays each recorded exchange. `answer` returns it with today's results in place of the recorded ones.
fn assert_kept(recorded: &str, answer: impl Fn(Value) -> Value) {
    let broken: Vec<String> = (1..)
        .zip(values(recorded))
        .flat_map(|(line, then)| breaks(&format!("line {line}: "), &then, &answer(then.clone())))
        .collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn commands_keep_their_output_and_exit_codes() {
    assert_kept(include_str!("../released/commands.jsonl"), |mut exchange| {
        let [line, input] = ["run", "input"].map(|key| exchange[key].as_str().unwrap());
        let scratch = tempfile::tempdir().unwrap();
        let words = line.split(' ').map(|word| word.replace("SCRATCH", scratch.path().to_str().unwrap()));
        let output = piped("").args(words).write_stdin(input).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        exchange["code"] = json!(output.status.code());
        // JSON is recorded as `replies`, and CSV and GTP as `lines`. Of a dialogue only the exit code is.
        exchange["lines"] = text.lines().filter(|line| !line.is_empty()).collect();
        if exchange.get("replies").is_some() {
            exchange["replies"] = json!(values(text));
        }
        exchange
    });
}

#[test]
fn routes_keep_their_json_and_statuses() {
    let server = Server::start(&["--max-time", "100", "--max-request-time", "100"]);
    assert_kept(include_str!("../released/routes.jsonl"), |mut exchange| {
        let body = exchange["body"].as_str().map_or_else(|| exchange["body"].to_string(), str::to_owned);
        let mut client = server.connect();
        let reply = client.send(exchange["request"].as_str().unwrap(), "", body).reply();
        let media =
            reply.head.lines().find_map(|line| line.strip_prefix("content-type: ")?.split(';').next());
        exchange["status"] = json!(reply.status());
        exchange["type"] = json!(media);
        exchange["replies"] = match media {
            Some("application/json") => json!(values(&reply.body)),
            Some("application/x-ndjson") => json!([client.result()]),
            _ => json!([]),
        };
        exchange
    });
}

#[test]
fn flags_and_their_values_are_still_taken() {
    // Arguments are parsed in order, so the help is reached only if all before it are good.
    let is_taken = |line: &str| piped(line).arg("--help").output().unwrap().status.success();
    assert!(!is_taken("solve --unheard-of") && !is_taken("solve --format=gif") && !is_taken("unheard-of"));
    for line in include_str!("../released/flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        for flag in flags.split(' ') {
            let (name, values) = flag.split_at(flag.find('=').map_or(flag.len(), |at| at + 1));
            for value in values.split('|') {
                assert!(is_taken(&format!("{command} {name}{value}")), "{command} {name}{value}");
            }
        }
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(is_taken(&format!("completions {shell}")), "{shell}");
    }
    assert!(is_taken("man") && is_taken("--version") && is_taken("-V"));
}

#[test]
fn a_search_that_an_older_release_left_half_done_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("half-done.checkpoint");
    std::fs::write(&checkpoint, include_bytes!("../released/half-done.checkpoint")).unwrap();
    let resume = |flags: &str| {
        piped(&format!("compose examples/puzzle1.txt {flags} --checkpoint")).arg(&checkpoint).assert()
    };
    // Only a file that is really read can be found to belong to another question.
    resume("--goal se --all --max-stones 1").code(2);
    assert_kept(include_str!("../released/half-done.json"), |_| {
        values(&resume("--goal nw --all --json").success().get_output().stdout).remove(0)
    });
}

#[test]
fn an_outline_goes_on_as_the_release_traced_it() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("checkpoint");
    let resume = |drawing: &str, flags: &str| {
        let flags = format!("--edges shown --goal capture --outline {flags} --json --checkpoint");
        piped(&format!("compose tests/released/{drawing}-outline.txt {flags}")).arg(&checkpoint).assert()
    };
    for (drawing, other) in [("closed", "edge"), ("edge", "closed")] {
        let stored = std::fs::read_to_string(format!("tests/released/{drawing}-outline.checkpoint")).unwrap();
        let asked: Value = serde_json::from_str(stored.lines().nth(1).unwrap()).unwrap();
        std::fs::write(&checkpoint, stored).unwrap();
        resume(other, "--max-stones 1").code(2);
        let refusal = resume(drawing, "--max-stones 1 --area A1:D4").code(2);
        assert!(
            String::from_utf8_lossy(&refusal.get_output().stderr).contains("it differs in the target area")
        );
        // The second run reads what the first one saved.
        for (stones, area) in [(2, ""), (3, "--area all")] {
            let flags = format!("--max-stones {stones} {area}");
            let reply = values(&resume(drawing, &flags).code(1).get_output().stdout).remove(0);
            assert_eq!(
                (&reply["rows"], &reply["none_below"]),
                (&asked["question"]["rows"], &json!(stones + 1))
            );
        }
    }
}

#[test]
fn only_additions_words_and_counts_may_differ() {
    let then = json!({ "moves": 3, "ko": null, "line": [[1, 2]], "nodes": 9, "summary": "It works." });
    let count = |key: &str, value: Value| {
        let mut now = then.clone();
        now[key] = value;
        breaks("", &then, &now).len()
    };
    assert_eq!([count("new", json!(1)), count("nodes", json!(8)), count("summary", json!("Yes."))], [0; 3]);
    assert_eq!([count("moves", json!(4)), count("nodes", json!("9")), count("summary", json!(null))], [1; 3]);
    assert_eq!([count("line", json!([])), count("line", json!([[1, 3]])), count("ko", json!(false))], [1; 3]);
    assert_eq!(breaks("", &then, &json!({})).len(), 5);
}
