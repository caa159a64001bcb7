//! What the page leaves to Rust: edits, the choice of a chain, and what is pointed out.

use serde_json::{Value, json};
use stepladder_api::{Context, Payload, call};

use crate::support::send;

fn ask(route: &str, request: Value) -> Value {
    send(route, &request.to_string()).unwrap()
}

fn edit(colour: Option<&str>, col: i32, row: i32) -> Value {
    json!({"at": [col, row], "colour": colour})
}

#[test]
fn a_ko_ban_stands_as_long_as_its_ko() {
    let ko_after = |edits: &[Value]| {
        let rows = [".XO..", "X.XO.", ".XO..", ".....", "....."];
        ask("ladder", json!({"question": {"rows": rows, "ko": [1, 1], "edits": edits}}))["ko"].clone()
    };
    assert_eq!(ko_after(&[edit(Some("white"), 4, 4)]), json!([1, 1]));
    assert_eq!(ko_after(&[edit(None, 3, 1)]), Value::Null);
    assert_eq!(ko_after(&[edit(None, 3, 1), edit(Some("white"), 3, 1)]), json!([1, 1]));
    assert_eq!(ko_after(&[edit(Some("white"), 1, 1)]), json!([2, 1]));
}

#[test]
fn edits_capture_in_order_and_a_suicide_stays() {
    let edits = [edit(Some("black"), 0, 1), edit(Some("white"), 2, 2), edit(Some("white"), 0, 0)];
    let rows = |edits| {
        ask("ladder", json!({"question": {"rows": ["OX.", "...", "..."], "edits": edits}}))["rows"].clone()
    };
    assert_eq!(rows(&edits[..2]), json!([".X.", "X..", "..O"]));
    assert_eq!(rows(&edits), json!(["OX.", "X..", "..O"]));
}

#[test]
fn the_stone_that_is_said_to_decide_a_drill_does() {
    let mut pointed_out = 0;
    for (level, seed) in
        ["straight", "near-misses"].into_iter().flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let mut question = ask("drill", json!({"level": level, "seed": seed}));
        let judged = ask("judge", json!({"question": question}));
        if question["twist"].as_str().unwrap().starts_with("A near miss") {
            assert_eq!(judged["callouts"][0]["text"], "Just misses", "{question}");
        } else if judged["is_caught"] == false {
            let callouts = judged["callouts"].as_array().unwrap().iter();
            question["edits"] =
                callouts.map(|callout| json!({"at": callout["at"], "colour": null})).collect();
            assert_eq!(ask("judge", json!({"question": question}))["is_caught"], true, "{question}");
            pointed_out += 1;
        }
    }
    assert!(pointed_out > 0);
}

const CORNER: [&str; 7] = [".......", ".......", ".......", ".......", ".XO....", "..XX...", "......."];

fn read_on(question: Value) -> Value {
    ask("ladder", json!({"question": question, "nets": true}))
}

#[test]
fn the_side_that_is_next_moves_first_in_the_reading_and_in_a_game() {
    let question = json!({"rows": CORNER, "next": "white"});
    let reply = read_on(question.clone());
    assert_eq!((&reply["mover"], &reply["reading"]["verdict"]), (&json!("white"), &json!("escapes")));
    let remark = reply["reading"]["sentences"].as_array().unwrap().last().unwrap();
    assert_eq!(remark, "With Black to move instead, Black captures it, starting at C4.");
    assert_eq!(reply["reading"]["breakers"]["colour"], "white");
    let game = ask("play", json!({"question": question, "side": "defender", "moves": []}));
    assert_eq!(game["moves"], json!([]));

    // With no `next`, the liberties decide.
    let reply = read_on(json!({"rows": CORNER, "turn": "white"}));
    assert_eq!((&reply["mover"], &reply["reading"]["verdict"]), (&json!("black"), &json!("captured")));
}

#[test]
fn a_ko_is_forbidden_until_a_threat_has_been_answered() {
    let forbidden_after = |edits: &[Value]| {
        let rows = [".XO..", "X.XO.", ".XO..", ".....", "....."];
        let question = json!({"rows": rows, "ko": [1, 1], "edits": edits, "next": "white"});
        ask("ladder", json!({"question": question}))["forbidden"].clone()
    };
    let suicide = json!({"at": [0, 0], "text": "A stone there would have no liberty."});
    let ko = json!({"at": [1, 1], "text": "The ko cannot be retaken at once."});
    assert_eq!(forbidden_after(&[]), json!([suicide, ko]));
    assert_eq!(forbidden_after(&[edit(Some("white"), 4, 4), edit(Some("black"), 4, 3)]), json!([suicide]));
}

/// The question that the page asks when it opens an example.
fn opened(example: &str) -> Value {
    let Ok(Payload::Json(record)) = call("read", example.as_bytes(), &Context::default(), &mut |_| {}) else {
        panic!("{example} is no position")
    };
    let record: Value = serde_json::from_str(&record).unwrap();
    let mut question = record["frames"][0].clone();
    (question["rows"], question["edges"]) = (record["rows"].clone(), record["edges"].clone());
    question
}

/// The reading of an example that is a problem, and the reading after the move that it recommends.
fn before_and_after(example: &str) -> [Value; 2] {
    let mut question = opened(example);
    let before = read_on(question.clone())["reading"].take();
    question["edits"] = json!([before["line"]["moves"][0]]);
    (question["next"], question["fight"]) = (json!("white"), before["fight"].clone());
    [before, read_on(question)["reading"].take()]
}

#[test]
fn a_fight_is_followed_through_a_move() {
    let [before, after] = before_and_after(include_str!("../../../../examples/double-atari.txt"));
    assert_eq!(before["target"].as_array().unwrap().len(), 2);
    assert_eq!((&after["verdict"], &after["target"]), (&json!("captured"), &before["target"]));

    let [before, after] = before_and_after(include_str!("../../../../examples/life.txt"));
    assert_eq!((&after["verdict"], &after["target"]), (&json!("captured"), &before["target"]));
    assert!(after["region"].is_array());
}

#[test]
fn a_netted_chain_is_listed_as_captured() {
    let question = opened(include_str!("../../../../examples/net.txt"));
    let listed = |reply: Value| {
        reply["chains"].as_array().unwrap().iter().find(|chain| chain["name"] == "D4").unwrap()["verdict"]
            .clone()
    };
    assert_eq!(listed(ask("ladder", json!({"question": question}))), "escapes");
    assert_eq!(listed(read_on(question)), "captured");
}

#[test]
fn a_race_has_both_its_chains() {
    let rows = [".........", "OOOOXXXX.", "OXXXOOOX.", "O......X."];
    let reading = &read_on(json!({"rows": rows, "at": [4, 2], "next": "black"}))["reading"];
    assert_eq!(reading["verdict"], "captured");
    assert_eq!(reading["rival"], json!([[1, 2], [2, 2], [3, 2]]));

    // Black's stones are too strong here for there to be a race.
    let rows = [".........", "....XXXX.", "XXXXOOOX.", ".......X."];
    assert_eq!(read_on(json!({"rows": rows, "at": [4, 2], "next": "black"}))["reading"]["rival"], json!([]));
}
