//! Nets, through `solve`, `batch`, `gtp` and `play`.

use serde_json::{Value, json};

use crate::support::{assert_says, run_merged};

const ROWS: [&str; 9] = [
    ".........",
    ".........",
    "......O..",
    ".........",
    "..X......",
    "..XO.....",
    "...XX....",
    ".........",
    ".........",
];

fn batch(more: Value) -> Value {
    let mut request = json!({"rows": ROWS, "target": [3, 5], "to_move": "attacker", "order": 2});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_str(&run_merged("batch", &request.to_string()).1).unwrap()
}

#[test]
fn every_key_speaks_of_the_net_and_the_ladder_has_its_own() {
    let reply: Value = serde_json::from_str(&run_merged("solve examples/net.txt --json", "").1).unwrap();
    let verdicts = [&reply["verdict"], &reply["capture"]["verdict"], &reply["ladder"]["verdict"]];
    assert_eq!(verdicts, ["captured", "captured", "escapes"]);
    assert_eq!(
        (&reply["line"], &reply["summary"]),
        (&reply["capture"]["line"], &reply["capture"]["summary"])
    );
    assert_eq!(
        (&reply["capture"]["line"][0], &reply["capture"]["technique"]),
        (&json!([4, 4]), &json!("net"))
    );
    assert_says("solve examples/net.txt --order 1", "", 0, "Only ladders were read");
}

#[test]
fn an_unmarked_problem_and_a_corner_diagram_lead_to_the_net() {
    assert_says("solve - --order 2", &ROWS.join("\n"), 0, "A net at E5 captures the white stone at D4");
    let corner =
        "$$ | . . . . .\n$$ | . X . . .\n$$ | . X Q . .\n$$ | . . X X .\n$$ | . . . . .\n$$ +----------\n";
    assert_says(
        "solve -",
        corner,
        0,
        "A net at D4 captures the white stone at C3, with no need of the ladder",
    );
    assert_says("solve -", corner, 0, "on a 19x19 board");
}

#[test]
fn the_defender_is_told_what_saves_her_or_that_nothing_does() {
    let (open, netted) = (ROWS.join("\n"), ROWS.join("\n").replace("..X......", "..X.X...."));
    assert_says(
        "solve - --at D4 --to-move white --order 2",
        &open,
        0,
        "White gets the white stone at D4 away by",
    );
    assert_says("solve - --at D4 --to-move white", &netted, 0, "White can't save the white stone at D4");
    assert_says("solve - --at D4 --to-move white --try G1", &open, 0, "G1 fails: Black answers at E5");
    assert_says("solve - --at D4 --try D4", &open, 2, "D4 can't be tried");
    assert_says("solve examples/stepladder.txt --order 2", "", 2, "only under the rules of Go");
}

#[test]
fn the_proof_has_variations_that_read_back() {
    let (_, sgf) = run_merged("solve examples/net.txt --format sgf", "");
    assert!(sgf.contains("(;B[ee]") && sgf.contains(";W[]") && sgf.contains("The ladder fails"), "{sgf}");
    assert_says("solve - --move 0", &sgf, 0, "A net at E5");
    assert_says("solve - --variation 2 --move 2 --at D4", &sgf, 0, "The ladder works");
}

#[test]
fn batch_gives_moves_and_proofs_or_says_what_is_open() {
    let reply = batch(json!({"detail": "moves", "proof": true}));
    assert_eq!((&reply["verdict"], &reply["lowest_order"]), (&json!("captured"), &json!(2)));
    assert!(reply["winning"].as_array().unwrap().contains(&json!([4, 4])) && reply["open"].is_null());
    let steps = reply["proof"].as_array().unwrap();
    let links = |step: &Value| step["otherwise"].as_u64();
    assert!((0..).zip(steps).all(|(place, step)| links(step).is_none_or(|next| next > place)));
    assert!(reply["winning"].as_array().unwrap().contains(&steps[0]["move"]));
    assert_eq!(batch(json!({"detail": "moves", "max_nodes": 1}))["open"], json!(["winning", "lowest_order"]));
    let ladder =
        batch(json!({"rows": [".X...", "XO...", "X...."], "target": [1, 1], "order": 1, "detail": "moves"}));
    assert_eq!((&ladder["move"], &ladder["lowest_order"]), (&ladder["winning"][0], &json!(1)));
    for bad in [
        json!({"order": 5}),
        json!({"ko_rule": "simple"}),
        json!({"edges": "unseen"}),
        json!({"detail": "optimal"}),
    ] {
        assert!(batch(bad.clone())["error"].is_string(), "{bad}");
    }
}

#[test]
fn gtp_attacks_and_defends() {
    let asked =
        "loadsgf examples/net.txt\nattack D4\nattack D4 1\nplay b E5\ndefend D4\ndefend D3 1\nattack A1\n";
    let replies = "= black\n\n= 1 E5\n\n= 0\n\n= \n\n= 0\n\n= 1 PASS\n\n? vertex must not be empty\n\n";
    assert_eq!(run_merged("gtp", asked).1, replies);
}

#[test]
fn a_net_is_played_to_its_end() {
    assert_says("play examples/net.txt", &"best\n".repeat(5), 0, "Black wins: the chain is captured.");
    assert_says("play examples/net.txt --order 2", "D5\n", 0, "You play D5: throws away the win.");
    assert_says("play --drill net --seed 1", &"best\n".repeat(12), 0, "Black wins: the chain is captured.");
    assert_says("play --drill net --move 2", "", 2, "'--drill <LEVEL>' cannot be used with '--move <N>'");
}

#[test]
fn a_double_atari_is_found_with_marks_names_or_neither() {
    let file = std::fs::read_to_string("examples/double-atari.txt").unwrap();
    let unmarked = file.replace('Q', "O");
    for (flags, input) in [("", &file), (" --at D5 --or C4", &unmarked), ("", &unmarked)] {
        let reply: Value =
            serde_json::from_str(&run_merged(&format!("solve - --json{flags}"), input).1).unwrap();
        assert_eq!(
            (&reply["play"]["targets"], &reply["play"]["move"]),
            (&json!([[3, 4], [2, 5]]), &json!([2, 4]))
        );
        assert_eq!(reply["capture"]["technique"], "double atari");
        assert_says(&format!("solve - --try C5{flags}"), input, 0, "C5 works: Black captures one of");
    }
    assert_says("solve - --to-move white", &file, 0, "both of the white stones at D5 and C4 away");
    assert_says("solve - --at D5 --or D4", &file, 2, "must be of one colour");
    assert_says("play examples/double-atari.txt", "C5\nbest\n", 0, "one of the chains is captured");
}

#[test]
fn batch_and_gtp_read_either_of_several_targets() {
    let either =
        |targets: Value| batch(json!({"target": null, "targets": targets, "detail": "moves", "proof": true}));
    let reply = either(json!([[6, 2], "D4"]));
    assert_eq!((&reply["verdict"], &reply["lowest_order"]), (&json!("captured"), &json!(2)));
    assert!(reply["winning"].as_array().unwrap().contains(&reply["proof"][0]["move"]));
    for (reply, words) in [
        (either(json!([])), "at least one stone"),
        (either(json!(["D4", "C4"])), "of one colour"),
        (either(json!(["D4", "A1"])), "no stone"),
        (either(json!([3, 5])), "a list of points"),
        (batch(json!({"targets": ["D4"]})), "in place of `target`"),
    ] {
        assert!(reply["error"].as_str().unwrap().contains(words), "{reply}");
    }
    let script = "loadsgf examples/double-atari.txt\n1 attack_either C4 D5\n2 attack_either F5 B2 2\n3 attack_either C4 D4\n";
    assert_says("gtp", script, 0, "=1 1\n\n=2 0\n\n?3 strings must have the same color");
}
