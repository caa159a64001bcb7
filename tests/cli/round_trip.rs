//! Whatever we write reads back: as a position with the same verdict, and as an answer for `check`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const FORMATS: [&str; 4] = ["text", "json", "sgf", "sensei"];
/// Black has just taken the ko, and the marked stone can escape only by retaking it.
const KO: &str =
    ". . . . .\n. X O . .\nX . X O .\nO X O . .\n. . . . .\n\nKo: White may not retake at B3\nMarked: A2\n";

fn run(folder: &Path, words: &str) -> (String, String) {
    let words = words
        .replace("examples", concat!(env!("CARGO_MANIFEST_DIR"), "/examples").replace(' ', "\0").as_str());
    let words = words.split_whitespace().map(|word| word.replace('\0', " "));
    let output =
        Command::new(env!("CARGO_BIN_EXE_stepladder")).current_dir(folder).args(words).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn json(folder: &Path, words: &str) -> Value {
    let (out, err) = run(folder, &format!("{words} --json"));
    serde_json::from_str(&out).unwrap_or(Value::String(err))
}

/// What must survive. Points may not, since a diagram grows across its unseen edges.
fn gist(reply: &Value) -> String {
    let keys = ["verdict", "moves", "exits", "colour", "to_move", "rules", "ko_rule", "edges"];
    let kept = keys.map(|key| reply[key].to_string()).join(" ");
    format!("{kept} ban:{} {}", !reply["ko_point"].is_null(), reply.as_str().unwrap_or_default())
}

#[test]
fn every_position_reads_back_with_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("ko.txt"), KO).unwrap();
    let mut cases = Vec::new();
    for position in ["examples/ladder.txt", "examples/sensei.txt", "examples/stepladder-broken.txt", "ko.txt"]
    {
        for command in ["show", "solve", "breakers"] {
            cases.push((format!("{command} {position}"), position.to_owned()));
        }
    }
    for question in [
        "examples/game.sgf --move 6 --at D4",
        "examples/ladder.txt --edges n,e",
        "examples/ladder.txt --at D4 --to-move white --max-nodes 100000",
        "examples/stepladder.txt --rules go",
        "examples/stepladder.txt --ko-rule simple",
        "ko.txt --ko-rule none",
    ] {
        cases.extend(
            ["solve", "breakers"].map(|command| (format!("{command} {question}"), question.to_owned())),
        );
    }
    let answer = "examples/puzzle1-answer.txt";
    cases.push((format!("check examples/puzzle1.txt {answer} --goal nw --max-stones 1"), answer.to_owned()));
    cases.push(("compose examples/puzzle1.txt --goal nw --area R17:R19".to_owned(), answer.to_owned()));

    let mut faults = Vec::new();
    for (writer, question) in cases {
        let expected = json(folder, &format!("solve {question} --order 1"));
        assert!(expected["verdict"].is_string(), "{question}: {expected}");
        for format in FORMATS {
            fs::write(folder.join("out"), run(folder, &format!("{writer} --format {format}")).0).unwrap();
            let start = if writer.starts_with("show") { "" } else { "--move 0" };
            let found = gist(&json(folder, &format!("solve out --order 1 {start}")));
            if found != gist(&expected) {
                faults.push(format!("{writer} as {format}: {found}, not {}", gist(&expected)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_problem_reads_back_and_names_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run(folder, "scan examples/club.sgf --problems all.sgf");
    run(folder, "scan examples/club.sgf --problems each --split");
    let names = [1, 2, 3].map(|number| format!("each/problem-000{number}.sgf"));
    let all = fs::read_to_string(folder.join("all.sgf")).unwrap();
    assert_eq!(names.clone().map(|name| fs::read_to_string(folder.join(name)).unwrap()).concat(), all);
    assert!(all.contains("GN[club.sgf, after move 8]") && !all.contains("examples"));
    let verdicts = names.map(|name| json(folder, &format!("solve {name} --move 0"))["verdict"].clone());
    assert_eq!(verdicts, ["captured", "escapes", "captured"]);

    fs::write(folder.join("each/problem-0002.sgf"), "(;SZ[9];B[cc])").unwrap();
    assert!(run(folder, "scan examples/club.sgf --problems each --split").1.contains("--force"));
}

#[test]
fn an_answer_reads_back_for_check() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let puzzle = "examples/puzzle1.txt --goal nw --area R17:R19";
    let expected = json(folder, &format!("compose {puzzle}"))["solutions"][0].clone();
    assert!(expected.is_object());
    let mut files = Vec::new();
    for writer in [format!("compose {puzzle} --all"), format!("check {puzzle} black R19 R18 white R17")] {
        files.extend(
            ["text", "json", "sgf", "sensei"].map(|form| run(folder, &format!("{writer} --format {form}")).0),
        );
    }
    files.extend(
        [
            "My answer to puzzle 1\n=====\n\nblack R19 R18\nwhite R17\n",
            "Black to play\r\nBlack: R19, R18\r\nWhite: R17\r\n",
            "# Try 2\nAnswer: black R19 R18, white R17.",
            &format!("My answer\n\n{}", include_str!("../../examples/puzzle1-answer.txt")),
        ]
        .map(String::from),
    );
    for file in files {
        fs::write(folder.join("answer"), &file).unwrap();
        let reply = json(folder, &format!("check {puzzle} answer"));
        assert_eq!(reply["attempt"], expected, "{file}\n{reply}");
    }
    let none = run(folder, &format!("compose {puzzle} --max-stones 1 --json")).0;
    for (file, cause) in
        [("Title\nblak R19 R18\nwhite R17", "\"blak\" is not a point"), (&none, "found no answer")]
    {
        fs::write(folder.join("answer"), file).unwrap();
        let (_, err) = run(folder, &format!("check {puzzle} answer"));
        assert!(err.contains(cause), "{file}: {err}");
    }
}

#[test]
fn a_batch_request_may_name_its_points() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ko.txt"), KO).unwrap();
    let mut request = json(folder.path(), "solve ko.txt");
    let by_number = request.to_string();
    (request["target"], request["ko_point"]) = ("A2".into(), "b3".into());
    let by_name = request.to_string();
    request["target"] = "Z2".into();
    fs::write(folder.path().join("in"), format!("{by_number}\n{by_name}\n{request}\n")).unwrap();
    let (out, _) = run(folder.path(), "batch in");
    let replies: Vec<&str> = out.lines().collect();
    assert!(replies[0].contains("\"verdict\":\"captured\"") && replies[0] == replies[1], "{out}");
    assert!(replies[2].contains("`target`: Z2 is off the board"), "{out}");
}

#[test]
fn a_name_is_drawn_short_and_cannot_reorder_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let game = format!("(;SZ[9]PB[An\u{202e}n\u{9b}e]PW[{}];B[cc])", "w".repeat(5000));
    fs::write(folder.path().join("game.sgf"), game).unwrap();
    for format in ["text", "svg", "sgf", "sensei"] {
        let (out, _) = run(folder.path(), &format!("show game.sgf --format {format}"));
        assert!(out.contains("Ann e") && out.contains("w…") && !out.contains(&"w".repeat(81)), "{out}");
    }
}
