//! `stepladder solve` and `stepladder breakers`.

use serde_json::{Value, json};

use crate::support::run;

fn reply(line: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --json"), "").1).unwrap()
}

#[test]
fn black_wins_on_the_empty_grid_and_white_with_a_square_on_the_path() {
    let empty = reply("solve examples/stepladder.txt");
    assert_eq!(
        [&empty["verdict"], &empty["moves"], &empty["exits"]],
        [&json!("captured"), &json!("many"), &json!(["ne"])]
    );
    let (code, out, _) = run("solve examples/stepladder-broken.txt", "");
    assert!(code == 0 && out.starts_with("White wins in 17 moves: the ring is free after move 13"), "{out}");
    assert!(out.contains("Rules: the Stepladder Game; White moves first; the edges are taken to be unseen."));
    assert!(reply("solve examples/stepladder.txt --edges shown")["moves"].is_u64());
}

#[test]
fn the_reply_repeats_the_question_as_a_batch_request() {
    for flags in ["", " --at E6", " --at 3,9 --to-move black", " --ko-rule none --edges n,e"] {
        let solved = reply(&format!("solve examples/game.sgf{flags}"));
        let mut request = json!({"rows": reply("show examples/game.sgf")["rows"]});
        for key in ["target", "to_move", "rules", "ko_rule", "ko_point", "edges"] {
            request[key] = solved[key].clone();
        }
        let answer: Value = serde_json::from_str(&run("batch", &request.to_string()).1).unwrap();
        for key in ["verdict", "moves", "best", "line", "exits"] {
            assert!(!answer[key].is_null() && answer[key] == solved[key], "{key} with{flags}");
        }
    }
}

#[test]
fn with_no_target_the_ladders_are_listed_and_the_longest_is_drawn() {
    let listed = reply("solve examples/game.sgf");
    let lengths: Vec<&Value> =
        listed["ladders"].as_array().unwrap().iter().map(|ladder| &ladder["moves"]).collect();
    assert_eq!((lengths, &listed["at"]), (vec![&json!(26), &json!(2), &json!(2), &json!(2)], &json!("F6")));
    assert!(reply("solve examples/game.sgf --at F6").get("ladders").is_none());

    let crowded = format!("{}\n{}\n", "X O . . ".repeat(8), ". ".repeat(32));
    assert!(run("solve -", &crowded).1.contains("\nand 6 more\n"));
    assert!(!run("solve - --all", &crowded).1.contains(" more\n"));
}

#[test]
fn a_problem_is_read_where_its_stone_is_marked() {
    for command in ["solve", "breakers"] {
        let (code, out, err) = run(&format!("{command} examples/variations.sgf"), "");
        assert_eq!(
            (code, out, String::new()),
            run(&format!("{command} examples/variations.sgf --move 0"), "")
        );
        assert!(
            err.contains("this is a problem, so it is read before its answer; for the end, add --move 8")
        );
    }
    assert!(run("solve examples/variations.sgf --variation 2", "").2.contains("add --move 0"));
    assert!(run("show examples/variations.sgf", "").1.contains("Move: 8 of 8"));
}

#[test]
fn each_breaker_breaks_the_ladder_and_no_other_point_does() {
    let rows = [".......", ".......", ".......", ".......", ".XO....", "..XX...", "......."];
    let map: Value = serde_json::from_str(&run("breakers - --json", &rows.join("\n")).1).unwrap();
    assert_eq!(map["breaker_colour"], "white");
    let mut expected = Vec::new();
    for (col, row) in (0..7).flat_map(|col| (0..7).map(move |row| (col, row))) {
        if rows[row].as_bytes()[col] == b'.' && ![(2, 3), (3, 4)].contains(&(col, row)) {
            let mut rows = rows.map(str::to_owned);
            rows[row].replace_range(col..=col, "O");
            let is_broken =
                run("solve - --at C3 --order 1", &rows.join("\n")).1.starts_with("The ladder fails");
            expected.extend(is_broken.then_some([col, row]));
        }
    }
    assert_eq!(map["breakers"], json!(expected));
    assert!(
        run("breakers examples/broken.txt", "")
            .1
            .contains("A black stone on any of 24 points makes the ladder work.")
    );
}

#[test]
fn exit_codes_tell_no_ladder_and_unknown_from_an_answer() {
    for command in ["solve", "breakers"] {
        let (code, out, _) = run(&format!("{command} -"), "...\n.X.\n...");
        assert!(code == 1 && out.starts_with("There is no ladder here"), "{out}");
        let open = format!("{}.X.......\n.........", ".........\n".repeat(7));
        let (code, out, _) = run(&format!("{command} - --at B2"), &open);
        assert!(
            code == 0 && out.starts_with("The black stone at B2 is in no ladder: it has 4 liberties"),
            "{out}"
        );
        let (code, out, err) = run(&format!("{command} examples/ladder.txt --max-nodes 1"), "");
        assert!(code == 3 && out.starts_with("Unknown") && err.contains("--max-nodes"), "{out}");
    }
    assert_eq!(reply("breakers examples/ladder.txt --max-nodes 1")["breakers"], Value::Null);
}

#[test]
fn bad_input_gets_one_message_that_names_the_file() {
    for (flags, input, message) in [
        (" --at A1", "...\n.X.\n...", "there is no stone at A1"),
        (" --at -1,0", "...\n.X.\n...", "-1,0 is off the board"),
        (" --at I2", "...\n.X.\n...", "\"I2\" is not a point"),
        ("", "OX.\nX..\n...", "the chain at A3 has no liberty"),
        ("", "...\n..\n...", "line 2: this row has 2 points"),
        ("", "", "the file is empty"),
    ] {
        for command in ["solve", "breakers"] {
            let (code, out, err) = run(&format!("{command} -{flags}"), input);
            assert_eq!((code, out.as_str(), err.lines().count()), (2, "", 1), "{err}");
            assert!(err.starts_with(&format!("stepladder: standard input: {message}")), "{err}");
        }
    }
}
