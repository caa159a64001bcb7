//! The routes with which the page teaches the stair games.

use serde_json::{Value, json};
use stepladder_stairs::{Position, Rules};

use crate::support::send;

fn ask(route: &str, request: &Value) -> Result<Value, String> {
    send(route, &request.to_string())
}

fn practice(changes: Value) -> Result<Value, String> {
    let mut request = json!({"steps": [], "count": 4, "height": 15, "seed": 1, "passing": true, "misere": false, "ask": "move"});
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    ask("stair-practice", &request)
}

fn dealt(changes: Value) -> Position {
    Position::new(serde_json::from_value::<Vec<u64>>(practice(changes).unwrap()["steps"].take()).unwrap())
        .unwrap()
}

#[test]
fn a_seed_deals_one_position_and_the_deals_are_varied() {
    let rules = Rules::default().with_misere(true);
    let deals = || (0..60).map(|seed| dealt(json!({"seed": seed, "misere": true}))).collect::<Vec<_>>();
    let all = deals();
    assert_eq!(all, deals());
    assert!(all.iter().all(|each| each.people() == 4 && each.steps()[3] < 15 && !each.is_over()));
    let lost = all.iter().filter(|each| !each.mover_wins(rules)).count();
    let differing =
        all.iter().filter(|each| each.winning_moves(rules) != each.winning_moves(Rules::default()));
    assert!((3..20).contains(&lost) && (15..45).contains(&differing.count()), "{all:?}");
    for seed in 0..8 {
        assert_eq!(dealt(json!({"seed": seed, "count": 1, "height": 2})).steps(), [1]);
    }
}

#[test]
fn a_bad_question_is_refused_with_its_cause() {
    let cases = [
        (json!({"count": 15}), "from 1 to 14 people"),
        (json!({"height": 65}), "limit of 64 steps"),
        (json!({"steps": [64]}), "limit of 64 steps"),
        (json!({"steps": [3, 3]}), "two people are on step 3"),
        (json!({"ask": "length"}), "value, move"),
        (json!({"answer": [3]}), "two steps"),
        (json!({"ask": "value", "answer": []}), "must be a value"),
    ];
    for (changes, words) in cases {
        assert!(practice(changes).unwrap_err().contains(words), "{words}");
    }
}

#[test]
fn each_example_of_the_post_is_walked_through_to_its_slip() {
    let lesson = |example: usize| {
        let request =
            json!({"steps": [], "passing": true, "misere": false, "couples": true, "example": example});
        ask("stair-lesson", &request)
    };
    // What is said of the post must agree with the games that are worked out before it.
    for (example, topic, worked_out, said) in [
        (1, "in-B", "The method says 19->10, which is right", "it plays 19->18"),
        (1, "verdict", "plays 21->12, which loses", "ends with 21->12"),
        (2, "verdict", "first goes wrong in game E", "no slip"),
        (3, "to-D", "game D: 1, 6, 8, 10, 23 and 24", "game D with 0 instead of 1"),
        (3, "to-E", "game E: 0, 3, 4, 5, 11 and 12", "gone by game E"),
        (3, "verdict", "plays 43->40, which loses", "plays 43->40"),
    ] {
        let sections = lesson(example).unwrap()["sections"].as_array().unwrap().clone();
        let text = |topic| sections.iter().find(|section| section["topic"] == topic).unwrap().to_string();
        assert!(text(topic).contains(worked_out) && text("post").contains(said), "{example}, {topic}");
    }
    assert_eq!([0, 4].map(|example| lesson(example).is_err()), [true; 2]);
}

#[test]
fn a_brisk_game_does_without_lengths_only_where_their_table_is_large() {
    let game = |people: &[u64], step: [u64; 2], brisk| {
        let request =
            json!({"people": people, "passing": true, "misere": false, "moves": [step], "brisk": brisk});
        ask("stairs", &request).unwrap()
    };
    assert_eq!(game(&[1, 4, 6, 9, 11, 14], [11, 5], true), game(&[1, 4, 6, 9, 11, 14], [11, 5], false));
    let large = game(&[3, 11, 24, 30, 41, 49], [30, 25], true);
    assert_eq!(
        (&large["moves"][0]["cost"]["text"], &large["moves"][1]["name"]),
        (&json!("keeps the win"), &json!("49→48"))
    );
    let punished = game(&[3, 11, 24, 30, 41, 49], [30, 29], true);
    assert!(punished["hint"]["sentence"].as_str().unwrap().starts_with("Every move loses"));
}
