//! What the page is told of an attempt at a puzzle, and of a search.

use serde_json::{Value, json};
use stepladder_api::Context;

use crate::support::send_with;

/// Puzzle 1, with these changes to its question.
fn puzzle(changes: Value) -> Value {
    let text = include_str!("../../../../examples/puzzle1.txt").replace(' ', "");
    let mut question = json!({"rows": text.lines().collect::<Vec<_>>(), "edges": "unseen"});
    question.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"question": question, "goal": "nw"})
}

fn ask(route: &str, request: Value, progress: &mut dyn FnMut(&str)) -> Value {
    send_with(route, request.to_string().as_bytes(), &Context::default(), progress).unwrap()
}

fn check(puzzle: &Value, black: &[[i32; 2]]) -> Value {
    ask("check", json!({"puzzle": puzzle, "attempt": {"black": black, "white": []}}), &mut |_| {})
}

#[test]
fn a_line_in_which_white_has_no_way_out_goes_on_to_the_capture() {
    for (rules, idle) in [("go", "pass"), ("stepladder", "G7")] {
        let reply = check(&puzzle(json!({"rules": rules})), &[[13, 7], [14, 8]]);
        let moves = reply["lines"][0]["line"]["moves"].as_array().unwrap();
        assert!(reply["ruling"].as_str().unwrap().contains("in 22 moves"), "{reply}");
        assert_eq!((moves.len(), &moves[20]["name"]), (22, &json!(idle)));
        assert!(moves[21]["captures"].as_array().unwrap().contains(&json!([8, 14])), "{rules}");
    }
}

#[test]
fn only_an_attempt_that_leaves_the_line_alone_is_told_so() {
    let is_told = |black: &[[i32; 2]]| {
        check(&puzzle(json!({})), black)["ruling"].as_str().unwrap().contains("does not change this line")
    };
    assert_eq!([is_told(&[[18, 9]]), is_told(&[[16, 4]]), is_told(&[])], [true, false, false]);
}

#[test]
fn the_first_mover_is_named() {
    let starts = |changes| check(&puzzle(changes), &[])["starts"].clone();
    assert_eq!([starts(json!({})), starts(json!({"first": "attacker"}))], ["white", "black"]);
}

#[test]
fn a_search_reaches_further_as_it_goes_on() {
    let mut small = puzzle(json!({}));
    (small["goal"], small["chooser"]) = (json!("ne,nw"), json!("black"));
    let mut reaches = Vec::new();
    let result = ask("compose", json!({"puzzle": small}), &mut |report| {
        reaches.push(serde_json::from_str::<Value>(report).unwrap()["progress"]["reach"].as_u64().unwrap());
    });
    reaches.push(result["result"]["reach"].as_u64().unwrap());
    assert!(reaches.is_sorted() && reaches.first() < reaches.last(), "{reaches:?}");
}
