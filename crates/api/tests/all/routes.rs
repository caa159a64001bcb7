//! The entry that a host calls, with no server.

use serde_json::{Value, json};
use stepladder_api::{Context, PAGE_ROUTES, RefusalKind, call};
use stepladder_ladder::{Budget, Cancel};

use crate::support::send_with;

const PUZZLE: &str = include_str!("../../../../examples/puzzle1.txt");

fn ask(route: &str, body: &[u8], context: &Context, progress: &mut dyn FnMut(&str)) -> Value {
    send_with(route, body, context, progress).unwrap()
}

fn read(route: &str, file: &str) -> Value {
    ask(route, file.as_bytes(), &Context::default(), &mut |_| {})
}

#[test]
fn the_listed_routes_exist_and_others_do_not() {
    let kind = |route| call(route, b"?", &Context::default(), &mut |_| {}).unwrap_err().kind;
    assert_eq!(PAGE_ROUTES.map(kind), [RefusalKind::Bad; PAGE_ROUTES.len()]);
    assert_eq!(kind("status"), RefusalKind::NoRoute);
}

#[test]
fn the_built_in_puzzle_is_the_example() {
    assert_eq!(read("read?example=puzzle1", ""), read("read", PUZZLE));
}

#[test]
fn a_search_can_be_cancelled_from_its_own_progress() {
    let (cancel, mut sizes) = (Cancel::new(), Vec::new());
    let context = Context { budget: Budget::default().with_cancel(cancel.clone()), ..Context::default() };
    let request = json!({"puzzle": {"question": read("read", PUZZLE), "goal": "ne+nw+se+sw"}}).to_string();
    let reply = ask("compose", request.as_bytes(), &context, &mut |report| {
        sizes.push(serde_json::from_str::<Value>(report).unwrap()["progress"]["size"].as_u64().unwrap());
        cancel.cancel();
    });
    assert!(!sizes.is_empty());
    assert_eq!(reply["result"]["sentences"].as_array().unwrap().last().unwrap(), "The search was stopped.");
}

#[test]
fn a_stroke_on_an_empty_board_is_traced_and_puzzles_are_proposed() {
    let puzzle = json!({"question": {"rows": vec![".".repeat(15); 13]}, "goal": "capture"});
    let request = json!({"puzzle": puzzle, "stroke": [[3, 9], [8, 4], [12, 8]], "rounds": 2}).to_string();
    let mut reports = 0;
    let traced = &ask("design", request.as_bytes(), &Context::default(), &mut |_| reports += 1)["result"];
    assert_eq!((&traced["tone"], &traced["target"]), (&json!("good"), &json!([3, 9])));
    assert_eq!(traced["route"], json!([[6, 6], [8, 4], [12, 8]]));
    assert_eq!((&traced["fit"]["distance"], &traced["fit"]["rough"]), (&json!(1), &json!(false)));
    assert!(reports >= 2 && traced["line"]["moves"].as_array().unwrap().len() > 25);

    let request =
        json!({"puzzle": {"question": read("read", PUZZLE), "goal": "nw"}, "rounds": 8}).to_string();
    assert!(read("propose", &request)["puzzles"][0]["minimum"].as_u64().unwrap() >= 3);
}

#[test]
fn only_an_extrapolated_answer_says_that_it_is() {
    let crawl = ["OX...", ".....", "O....", "...X."];
    for (sides, mark) in [(&["e", "s"][..], json!(true)), (&["s"], Value::Null)] {
        for detail in ["verdict", "optimal"] {
            let request = json!({"rows": crawl, "edges": sides, "target": [1, 0], "to_move": "attacker", "detail": detail});
            assert_eq!(read("batch", &request.to_string())["extrapolated"], mark, "{request}");
        }
        let request = json!({"question": {"rows": crawl, "edges": sides.join(","), "at": [1, 0]}});
        let reading = &read("ladder", &request.to_string())["reading"];
        assert_eq!(reading["extrapolated"], mark);
        assert_eq!(reading["sentences"].to_string().contains("extrapolated"), mark == true);
    }
}

#[test]
fn a_net_drill_is_explained_judged_and_played_out() {
    let send = |route, request: Value| read(route, &request.to_string());
    let drill = send("net-drill", json!({"level": "net", "seed": 1}));
    let question = json!({"rows": drill["rows"], "at": drill["at"]});
    let tried = send("capture", json!({"question": question, "tried": drill["answers"][0]}));
    assert_eq!(
        (&tried["verdict"], &tried["line"]["moves"][0]["at"]),
        (&json!("captured"), &drill["answers"][0])
    );
    let mut moves = Vec::new();
    let won = loop {
        let reply = send("capture-play", json!({"question": question, "side": "defender", "moves": moves}));
        moves = reply["moves"].as_array().unwrap().iter().map(|played| played["at"].clone()).collect();
        moves.push(Value::Null);
        if let Some(won) = reply["won"].as_bool() {
            break won;
        }
    };
    assert!(!won);
}

#[test]
fn both_games_forbid_a_first_move_that_retakes_a_ko() {
    let rows = [".XO..", "X.XO.", ".XO..", ".....", "....."];
    let question = json!({"rows": rows, "at": [2, 1], "ko": [1, 1], "first": "attacker"});
    let request = json!({"question": question, "side": "attacker", "moves": []}).to_string();
    let ban = json!({"at": [1, 1], "text": "The ko cannot be retaken at once."});
    for route in ["play", "capture-play"] {
        assert!(read(route, &request)["forbidden"].as_array().unwrap().contains(&ban), "{route}");
    }
}

#[test]
fn a_review_marks_the_moves_of_the_chosen_game() {
    let mistake = &read("review?game=2", include_str!("../../../../examples/club.sgf"))["mistakes"][0];
    assert_eq!((&mistake["move"], &mistake["player"]), (&json!(7), &json!("black")));
}

#[test]
fn a_file_is_asked_about_as_with_the_command() {
    let about = |question: &str, request: Value| read(&format!("file/{question}"), &request.to_string());
    let games = "(;SZ[9];B[ee])(;SZ[9]AB[bg][ch]AW[cg];B[dh];W[gc])";
    let verdict = |moves| {
        about("solve", json!({"text": games, "game": 2, "move": moves, "at": "C3"}))["verdict"].take()
    };
    assert_eq!([verdict(1), verdict(2)], ["captured", "escapes"]);
    assert_eq!(about("compose", json!({"text": PUZZLE, "goal": "nw"}))["minimum"], 3);
    let unknown = call("file/guess", br#"{"text": "(;SZ[9])"}"#, &Context::default(), &mut |_| {});
    assert_eq!(unknown.unwrap_err().kind, RefusalKind::NoRoute);
}
