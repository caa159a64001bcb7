//! `batch`'s lists of ladders, and its positions as moves.

use serde_json::{Value, json};
use stepladder_ladder::Budget;

fn ask(position: &Value, question: Value) -> Value {
    let mut request = position.clone();
    request.as_object_mut().unwrap().extend(question.as_object().unwrap().clone());
    stepladder_api::batch::reply(&request.to_string(), &Budget::default())
}

/// White has just taken a ko at B5, where Black's stone stood on A5.
fn ko() -> [Value; 3] {
    let moves =
        json!([["B", "A5"], ["w", "a4"], ["black", [2, 0]], ["White", "PASS"], ["B", "B4"], ["W", "B5"]]);
    [
        json!({"rows": [".OX...", "OX....", "......", "......", "......"], "ko_point": "A5"}),
        json!({"size": [6, 5], "moves": moves}),
        json!({"rows": ["X.X...", "OX....", "......", "......", "......"], "moves": [["W", "B5"]]}),
    ]
}

#[test]
fn moves_give_the_position_that_they_reach_with_its_ko() {
    let [rows, moves, both] = ko();
    let one = json!({"target": "B5", "to_move": "attacker"});
    for question in [one, json!({"detail": "ladders"})] {
        let expected = ask(&rows, question.clone());
        assert!(expected.get("error").or(expected.get("ignored")).is_none(), "{expected}");
        assert_eq!(
            [ask(&moves, question.clone()), ask(&both, question.clone())],
            [expected.clone(), expected]
        );
    }
    let one = json!({"target": "B5", "to_move": "attacker"});
    assert_eq!(ask(&moves, one.clone())["verdict"], "escapes");
    assert_eq!(ask(&json!({"rows": rows["rows"]}), one)["verdict"], "captured");
}

#[test]
fn each_listed_ladder_is_what_asking_for_it_gives() {
    for ko_rule in ["simple", "none"] {
        let [mut position, ..] = ko();
        position["ko_rule"] = json!(ko_rule);
        let list = ask(&position, json!({"detail": "ladders"}));
        let mut names: Vec<_> =
            list["ladders"].as_array().unwrap().iter().map(|it| it["at"].as_str().unwrap()).collect();
        names.sort_unstable();
        assert_eq!(names, ["A4", "B4", "B5", "C5"]);
        for ladder in list["ladders"].as_array().unwrap() {
            let alone = ask(&position, json!({"target": ladder["target"], "to_move": ladder["to_move"]}));
            assert_eq!(
                ["verdict", "moves", "best"].map(|key| &alone[key]),
                ["verdict", "moves", "best"].map(|key| &ladder[key])
            );
        }
    }
    assert_eq!(ask(&json!({"size": 9, "moves": []}), json!({"detail": "ladders"})), json!({"ladders": []}));
}

#[test]
fn a_solution_that_is_sent_back_keeps_its_length_out_of_play() {
    let reply =
        ask(&json!({"rows": ["OX", ".."], "moves": 1}), json!({"target": [0, 0], "to_move": "attacker"}));
    assert_eq!((&reply["verdict"], &reply["ignored"]), (&json!("captured"), &json!(["moves"])));
}

#[test]
fn a_bad_position_is_refused_by_name() {
    for (position, cause) in [
        (json!({"moves": []}), "`size` is missing"),
        (json!({"size": 0, "moves": []}), "`size` must be"),
        (json!({"size": [9], "moves": []}), "`size` must be"),
        (json!({"size": 9, "moves": ["D4"]}), "`moves` must be"),
        (json!({"size": 9, "moves": vec![["B", "pass"]; 20_001]}), "up to 20,000"),
        (json!({"size": 9, "moves": [["B", "D4"], ["W", "D4"]]}), "move 2: there is a stone"),
        (json!({"size": 9, "moves": [["B", [9, 0]]]}), "off the board"),
        (json!({"size": 9, "moves": [["B", "T19"]]}), "move 1: "),
        (json!({"size": 9, "moves": [["red", "D4"]]}), "move 1: the colour"),
        (json!({"size": 9, "moves": [["B", null]]}), "move 1: the point"),
        (json!({"rows": ["X."], "ko_point": [0, 0]}), "`ko_point` must be"),
        (json!({"rows": ["XO"]}), "no liberty"),
    ] {
        let reply = ask(&position, json!({"detail": "ladders"}));
        assert!(reply["error"].as_str().is_some_and(|error| error.contains(cause)), "{cause}: {reply}");
    }
}

#[test]
fn a_stair_reply_can_be_sent_back() {
    for (request, wins) in [
        (json!({"steps": [9, 3, 7, 10, 17, 22], "lowest_step": 1, "to_value": 3}), json!([[9, 2]])),
        (json!({"steps": [1, 2, 5], "passing": false, "misere": true}), json!([[5, 3]])),
        (json!({"sum": [[1, 4, 6], [2, 5, 9]], "to_value": 1}), json!([[1, 9, 4]])),
        (json!({"heaps": [2, 1, 3], "above_ground": true}), json!([[2, 1, 1], [3, 2, 1]])),
    ] {
        let reply = ask(&request, json!({"id": 7}));
        assert_eq!((&reply["winning_moves"], &reply["id"], reply.get("ignored")), (&wins, &json!(7), None));
        assert_eq!(reply.get("moves_to_value").is_some(), request.get("to_value").is_some());
        let mut again = ask(&reply, json!({}));
        again.as_object_mut().unwrap().remove("ignored");
        assert_eq!(again, reply);
    }
}

#[test]
fn a_stair_game_has_a_length_on_request_however_long() {
    assert_eq!(ask(&json!({"steps": [4, 5]}), json!({})).get("length"), None);
    assert_eq!(ask(&json!({"steps": [4, 5]}), json!({"detail": "optimal"}))["length"], 4);
    let longest = json!({"steps": [u64::MAX - 1, u64::MAX], "passing": false, "detail": "optimal"});
    let text = stepladder_api::batch::reply_text(&longest.to_string(), &Budget::default());
    assert!(text.contains(r#""length":36893488147419103228,"#), "{text}");
    assert!(ask(&longest, json!({}))["length"].is_f64());
}

#[test]
fn a_bad_stair_request_names_its_cause_and_a_board_comes_first() {
    for (request, cause) in [
        (json!({"steps": [3, 3], "lowest_step": 1}), "two people are on step 3"),
        (json!({"steps": [0], "lowest_step": 1}), "no step 0"),
        (json!({"steps": [-1]}), "`steps` must be"),
        (json!({"steps": [1], "lowest_step": 2}), "`lowest_step` must be"),
        (json!({"sum": [[1], [2, 2]]}), "game 1: two people"),
        (json!({"sum": vec![[0]; 10_001]}), "10000 games"),
        (json!({"steps": [1], "heaps": [1]}), "exactly one of"),
    ] {
        let reply = ask(&request, json!({}));
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    let reply = ask(&ko()[0], json!({"target": "B5", "to_move": "attacker", "steps": [1]}));
    assert_eq!((&reply["ignored"], reply["verdict"].is_string()), (&json!(["steps"]), true));
}
