//! `stepladder worksheet`: its files, and its answers against `solve` and `breakers`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::piped;

const CLUB: &str = include_str!("../../examples/club.sgf");

fn club() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("club.sgf"), CLUB).unwrap();
    folder
}

fn stepladder(folder: &Path, args: &str) -> assert_cmd::assert::Assert {
    piped(args).current_dir(folder).assert()
}

fn printed(folder: &Path, args: &str) -> String {
    String::from_utf8(stepladder(folder, args).success().get_output().stdout.clone()).unwrap()
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn the_answers_are_those_of_solve() {
    let folder = club();
    let sheet = printed(
        folder.path(),
        "worksheet club.sgf --fill --count 10 --kind works,capture,save,break,net --json",
    );
    let problems: Vec<Value> = sheet.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(problems.len(), 10);
    assert!(problems.iter().any(|problem| problem["file"] == "club.sgf"));
    for problem in &problems {
        let text = |key: &str| problem[key].as_str().unwrap();
        let named = format!(" at {}", text("at"));
        assert!(text("question").contains(&named) && text("answer").contains(&named), "{problem}");
        fs::write(folder.path().join("board.txt"), words(&problem["board"]).join("\n")).unwrap();
        let position = match problem["file"].as_str() {
            Some(file) => format!("{file} --game {} --move {}", problem["game"], problem["position"]),
            None => "board.txt".to_owned(),
        };
        let asked = format!("{position} --at {} --to-move {}", text("at"), text("to_move"));
        let solved: Value =
            serde_json::from_str(&printed(folder.path(), &format!("solve {asked} --json"))).unwrap();
        let is_captured = !matches!(text("kind"), "save" | "net") && !text("answer").starts_with("No.");
        let of_ladder = solved.get("ladder").filter(|_| text("kind") != "save").unwrap_or(&solved);
        assert_eq!(of_ladder["verdict"], if is_captured { "captured" } else { "escapes" }, "{problem}");
        if is_captured && text("kind") != "break" {
            let said = printed(folder.path(), &format!("solve {asked} --order 1"));
            let headline = said.lines().find(|line| line.contains("starting at")).unwrap();
            assert!(words(&problem["right"]).iter().any(|right| headline.contains(right)), "{problem}");
        }
    }
}

#[test]
fn a_teachers_problems_keep_their_order_and_those_left_out_are_named() {
    let (folder, straight_three) =
        (TempDir::new().unwrap(), "SZ[9]AW[ah][bh][ch][dh][di]AB[ag][bg][cg][dg][eg][fg][fh][fi]");
    for (name, text) in [
        ("a.sgf", format!("(;{straight_three}(;B[ci];W[bi])(;B[bi]C[RIGHT]))")),
        ("b.sgf", format!("(;{straight_three};B[ai]C[RIGHT])")),
        ("c.sgf", "(;SZ[9]AB[cc]AW[gg]PL[B])".to_owned()),
        ("d.sgf", format!("(;{straight_three})")),
        ("e.sgf", "(;SZ[9]AW[ah][bh][ci][di][ei][eh][fh]AB[ag][bg][ch][cg]TR[ah]PL[B])".to_owned()),
        ("f.sgf", format!("(;{straight_three}PL[W])")),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = stepladder(folder.path(), "worksheet . --json").success().get_output().clone();
    let told = String::from_utf8(output.stdout).unwrap();
    let problems: Vec<Value> = told.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let facts: Vec<_> =
        problems.iter().map(|it| (it["kind"].as_str().unwrap(), words(&it["right"]))).collect();
    assert_eq!(facts, [("kill", vec!["B1"]), ("snapback", vec!["B1"]), ("live", vec!["B1"])]);
    assert_eq!(words(&problems[0]["refutation"])[..2], ["C1", "B1"]);
    let notes = String::from_utf8(output.stderr).unwrap();
    for note in [
        "b.sgf: left out, since its answer is A1",
        "c.sgf: left out, since no move is proven",
        "d.sgf: left out, since it does not say who",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
    assert_eq!(printed(folder.path(), "worksheet . --json --force --kind live").lines().count(), 1);
}

#[test]
fn a_ladder_that_works_by_taking_a_ko_is_not_printed_as_a_plain_capture() {
    let (folder, problem) =
        (TempDir::new().unwrap(), "(;SZ[9]PL[B]AB[ci][dh][fh][gh]AW[di][eh][fi][eg][dg]TR[fi])");
    fs::write(folder.path().join("ko.sgf"), problem).unwrap();
    let told = printed(folder.path(), "worksheet ko.sgf --json");
    assert!(told.contains("E1. That leads to a ko for the white stone at F1"), "{told}");
}

#[test]
fn a_seed_gives_the_same_bytes_on_either_paper() {
    let folder = club();
    let made = |more: &str| {
        printed(folder.path(), &format!("worksheet --count 2 --kind works --grade easy --force {more}"));
        ["worksheet.pdf", "worksheet-answers.pdf"].map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    let first = made("--seed 4");
    assert!(first == made("--seed 4") && first != made("--seed 5") && first[0] != first[1]);
    for (files, size) in
        [(first, "[0 0 595.276 841.89]"), (made("--paper Letter --title 本因坊"), "[0 0 612 792]")]
    {
        assert!(
            files.iter().all(|pdf| pdf.starts_with(b"%PDF") && String::from_utf8_lossy(pdf).contains(size))
        );
    }
}

#[test]
fn what_cannot_be_done_writes_nothing() {
    let folder = club();
    fs::write(folder.path().join("mine-answers.pdf"), CLUB).unwrap();
    fs::write(folder.path().join("calm.sgf"), "(;SZ[9];B[cc];W[gg])").unwrap();
    for (args, code, cause) in [
        ("-o mine.pdf", 2, "--force"),
        ("club.sgf -o club.sgf", 2, "this is the input"),
        ("-o sheet.png", 2, "ends in .pdf"),
        ("-o a.pdf --answers ./a.pdf", 2, "the same file"),
        ("club.sgf --player Nobody", 2, "Nobody"),
        ("--count 101", 2, "1..=100"),
        ("--size 5", 2, "9..=19"),
        ("--kind break --grade easy", 2, "medium or hard"),
        ("calm.sgf", 1, "--fill"),
    ] {
        let ended = stepladder(folder.path(), &format!("worksheet {args}")).code(code);
        assert!(String::from_utf8_lossy(&ended.get_output().stderr).contains(cause), "{args}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "{args}");
    }
}
