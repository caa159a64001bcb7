//! The routes give the libraries' answers, in the shapes that the page draws.

use serde_json::{Value, json};
use stepladder_formats::read_game;

use super::client::Server;
use super::corner_ladder;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_line_ends_in_the_capture_and_can_be_jumped() {
    let reading = &Server::start(&[]).ask("ladder", &json!({ "question": corner_ladder(19) }))["reading"];
    let moves = list(&reading["line"]["moves"]);
    let (last, earlier) = moves.split_last().unwrap();
    assert!(earlier.iter().all(|each| list(&each["captures"]).is_empty()));
    assert_eq!(list(&last["captures"]).len(), 1 + moves.len() / 2);
    let [stop] = list(&reading["line"]["stops"]) else { panic!("{reading}") };
    assert!((moves.len() - 8..moves.len()).contains(&(stop.as_u64().unwrap() as usize)));
    assert!(list(&reading["breakers"]["points"]).contains(&json!([15, 3])));
}

#[test]
fn a_placed_stone_captures_and_a_suicide_is_pointed_out() {
    let server = Server::start(&[]);
    let place = |rows: [&str; 2], colour: &str, at: [i32; 2]| {
        server.ask(
            "ladder",
            &json!({ "question": { "rows": rows, "edits": [{ "at": at, "colour": colour }] } }),
        )
    };
    assert_eq!(place(["OX_", "..."], "black", [0, 1])["rows"], json!([".X_", "X.."]));
    assert!(
        place([".X_", "X.."], "white", [0, 0])["notice"]
            .as_str()
            .unwrap()
            .starts_with("The chain at A2 has no liberty")
    );
}

#[test]
fn the_frames_of_a_record_add_up_to_its_positions() {
    // A capture that starts a ko, a pass, set-up in mid-game, and a suicide.
    let sgf = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[];AE[cc]AB[ed][de];W[ee];B[dd])";
    let record = Server::start(&[]).connect().send("POST /api/read", "", sgf).reply().json();
    let line = read_game(sgf.as_bytes()).unwrap().main_line().unwrap();
    let mut rows: Vec<String> = serde_json::from_value(record["rows"].clone()).unwrap();
    assert_eq!(list(&record["frames"]).len(), 5);
    for (moves, frame) in list(&record["frames"]).iter().enumerate() {
        let changes: Vec<(usize, usize, String)> = serde_json::from_value(frame["changes"].clone()).unwrap();
        changes.iter().for_each(|(col, row, symbol)| rows[*row].replace_range(col..=col, symbol));
        let position = line.after(moves).unwrap();
        assert_eq!(rows, position.board.rows());
        assert_eq!(frame["ko"], json!(position.ko.map(|(_, at)| [at.col, at.row])));
    }
}

#[test]
fn a_ko_in_the_address_binds_the_side_that_lost_it() {
    let server = Server::start(&[]);
    let verdict = |ko: Value| {
        let question = json!({ "rows": [".XO..", "X.XO.", ".XO..", "....."], "at": [2, 1], "first": "attacker", "ko": ko });
        server.ask("ladder", &json!({ "question": question }))["reading"]["verdict"].clone()
    };
    assert_eq!((verdict(Value::Null), verdict(json!([1, 1]))), (json!("captured"), json!("escapes")));
}

#[test]
fn following_the_hints_wins_at_no_cost() {
    let server = Server::start(&[]);
    let mut moves = Vec::new();
    let game = loop {
        let game =
            server.ask("play", &json!({ "question": corner_ladder(9), "side": "attacker", "moves": moves }));
        if !game["won"].is_null() {
            break game;
        }
        moves = list(&game["moves"]).iter().chain([&game["hint"]]).map(|each| each["at"].clone()).collect();
    };
    assert_eq!(game["won"], true);
    assert!(list(&game["moves"]).iter().step_by(2).all(|each| each["cost"]["text"] == "optimal"));
}

#[test]
fn asking_whether_fewer_would_do_gives_no_answer_away() {
    let server = Server::start(&[]);
    let attempt = json!({ "black": [[16, 4], [16, 5], [18, 9]], "white": [[16, 6]] });
    let request = json!({ "puzzle": server.puzzle("nw"), "smaller_than": attempt });
    let result = &server.connect().post("compose", &request).result()["result"];
    assert_eq!(result["sentences"], json!(["Fewer would do: the minimum is 3 squares."]));
    assert_eq!(result["answers"], json!([]));
}
