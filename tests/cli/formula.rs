//! `formula` and `play formula`: what is written, what reads back, and what is refused.

use serde_json::{Value, json};

use crate::support::{assert_in_order, outcome, piped};

const PAPERS: &str = "forall x exists y (x | y) & (!x | !y)";
/// Its board is too large for a terminal, for SGF, and to be drawn stone by stone.
const LARGE: &str = "exists a b c d forall e f (a | e) & (!b | f) & (c | !e | !f) & (d | !a)";

fn run(words: &[&str], input: &str) -> (i32, String, String) {
    outcome(piped("").args(words).write_stdin(input).output().unwrap())
}

fn reply(words: &[&str], input: &str) -> Value {
    serde_json::from_str(&run(words, input).1).unwrap()
}

#[test]
fn the_json_is_a_request_for_batch_and_is_not_read_unless_asked() {
    for (prefix, verdict) in [("a 1 0\ne 2 0", "captured"), ("e 2 0\na 1 0", "escapes")] {
        let file = format!("p cnf 2 2\n{prefix}\n1 2 0\n-1 -2 0\n");
        let (code, built, _) = run(&["formula", "-", "--json", "--max-nodes", "1"], &file);
        assert!(code == 0 && !built.contains("verdict"), "{built}");
        let (read, solved) =
            (reply(&["batch"], &built), reply(&["formula", "-", "--json", "--solve"], &file));
        assert_eq!((&read["verdict"], &solved["truth"]), (&json!(verdict), &json!(verdict == "captured")));
        assert_eq!(read["line"], solved["line"]);

        let holds = |literal: &Value| solved["assignment"].as_array().unwrap().contains(literal);
        let clause = solved["clauses"][solved["challenged"].as_u64().unwrap() as usize].as_array().unwrap();
        assert!(clause.contains(&solved["cited"]));
        assert_eq!([holds(&solved["cited"]), clause.iter().any(holds)], [verdict == "captured"; 2]);
    }
}

#[test]
fn every_picture_has_the_labels() {
    for format in ["text", "svg", "sgf"] {
        let (_, picture, _) = run(&["formula", PAPERS, "--format", format, "--caption", ""], "");
        assert!(
            ["White sets x", "Black sets y", "clause 2", "!y"].iter().all(|it| picture.contains(it)),
            "{picture}"
        );
    }
    let (_, text, _) = run(&["formula", "examples/formula.qdimacs", "--caption", ""], "");
    assert!(text.contains("!x1") && text.contains("!x2"), "{text}");
    let (_, overview, _) = run(&["formula", LARGE, "--format", "svg", "--caption", ""], "");
    assert!(["Black sets a", "White sets f", "clause 4", ">!b<"].iter().all(|it| overview.contains(it)));
}

#[test]
fn a_long_label_hides_no_stone_and_keeps_the_rows_in_line() {
    let stones = |text: &str| text.matches(['X', 'O']).count();
    let board = |name: &str| {
        run(
            &[
                "formula",
                &PAPERS.replace(" y", name).replace("!y", &format!("!{name}")),
                "--no-line",
                "--caption",
                "",
            ],
            "",
        )
        .1
    };
    let (short, long) = (board(" y"), board(&format!(" {}", "y".repeat(90))));
    assert!(long.contains("yy…") && stones(&long) == stones(&short), "{long}");
    assert!(
        long.lines().map(|line| line.chars().count()).eq(short.lines().map(|line| line.chars().count())),
        "{long}"
    );
}

#[test]
fn the_sgf_opens_as_the_same_ladder() {
    let (_, sgf, _) = run(&["formula", PAPERS, "--format", "sgf"], "");
    let (read, solved) =
        (reply(&["solve", "-", "--json"], &sgf), reply(&["formula", PAPERS, "--json", "--solve"], ""));
    for key in ["rows", "target", "verdict", "moves"] {
        assert_eq!(read[key], solved[key], "{key}");
    }
}

#[test]
fn an_unread_formula_is_called_neither_true_nor_false() {
    let (code, said, _) = run(&["formula", LARGE, "--max-nodes", "100"], "");
    assert!(code == 3 && said.starts_with("Unknown") && said.contains("too large for a terminal"), "{said}");
    assert_eq!(
        reply(&["formula", LARGE, "--max-nodes", "100", "--json", "--solve"], "")["truth"],
        Value::Null
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let too_many = format!("p cnf 1 900\n{}", "1 0\n".repeat(900));
    for (words, input, cause) in [
        (&["-"][..], &too_many[..], "would have 4520 lines, and the limit is 4096"),
        (&["-"], &"c\n".repeat(3 << 20), "larger than the limit of 4 MiB"),
        (&["-"], "p cnf 2 2\n1 2 0\n", "standard input: the header gives"),
        (&["-"], "", "the file is empty"),
        (&["x & | y"], "", "the formula: column 5: expected a variable"),
        (&["missing.cnf"], "", "stepladder: missing.cnf: "),
        (&["my missing.cnf"], "", "no file has that name"),
        (&[LARGE, "--format", "sgf"], "", "SGF holds boards up to 52x52, and this needs 75x75"),
    ] {
        let (code, said, error) = run(&[&["formula"], words].concat(), input);
        assert!(code == 2 && said.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn black_loses_by_a_wrong_value_and_wins_after_taking_it_back() {
    let formula = "exists a forall b c exists d (a | b) & (!a | d) & (c | !c)";
    let (_, said, _) =
        run(&["play", "formula", formula], "maybe\nfalse\nt\na\nundo\nundo\nundo\nundo\nTRUE\nd\nbest\n");
    let phrases = [
        "You are Black",
        "type one of true, false",
        "a false: throws away the win",
        "White makes b false",
        "White challenges clause 1",
        "the chain escapes. White wins",
        "no move to take back",
        "a true: that works",
        "d true: that works",
        "the chain is captured. Black wins",
    ];
    assert_in_order(&said, &phrases);
}

#[test]
fn white_may_challenge_any_clause() {
    let (_, said, _) = run(&["play", "formula", PAPERS, "--as", "white"], "true\n1\nundo\nclause 2\n");
    let phrases = [
        "You are White",
        "Black makes y false",
        "Black answers with x.",
        "Black wins",
        "Black answers with !y.",
    ];
    assert_in_order(&said, &phrases);
}
