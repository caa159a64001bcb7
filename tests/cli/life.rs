//! Life and death, through `solve`, `batch`, `gtp` and `play`.

use serde_json::{Value, json};

use crate::support::{assert_says, run, run_merged};

/// Four in a row, bent round the corner.
const BENT_FOUR: &str = "(;SZ[9]PL[B]AB[ea][eb][ec][dc][cc][cd][bd][ad]AW[da][bb][cb][db][ac][bc])";
const SEKI: &str =
    "(;SZ[9]PL[W]AB[ba][ca][da][ga][gb][ac][bc][cc][dc][ec][fc][gc]AW[fa][ab][bb][cb][db][eb][fb]TR[fa])";

fn json(line: &str, input: &str) -> Value {
    serde_json::from_str(&run_merged(line, input).1).unwrap()
}

#[test]
fn every_key_speaks_of_the_group_and_batch_agrees_in_its_region() {
    let reply = json("solve examples/life.txt --json", "");
    let life = &reply["life"];
    assert_eq!(
        [&reply["verdict"], &life["verdict"], &life["after_pass"]["verdict"]],
        ["captured", "captured", "safe"]
    );
    assert_eq!([&reply["best"], &reply["play"]["moves"]], [&life["winning"]; 2]);
    let mut request =
        json!({"rows": reply["rows"], "edges": reply["edges"], "detail": "moves", "proof": true});
    ["targets", "need", "region", "to_move"].into_iter().for_each(|key| request[key] = life[key].clone());
    let answer = json("batch", &request.to_string());
    assert_eq!(
        (&answer["winning"], &answer["proof"]["winner"]),
        (&json!([[1, 0], [4, 0]]), &json!("attacker"))
    );
}

#[test]
fn the_status_is_given_in_a_players_words() {
    assert_says("solve -", BENT_FOUR, 0, "Black takes the ko first: White needs 1 ko threat to win it.");
    assert_says("solve - --to-move white", BENT_FOUR, 0, "White gets two eyes");
    let cut_off = "(;SZ[9]PL[W]AB[ab][bb][cb][db][eb]AW[aa][ca][da][fa][ga][fb][gb])";
    assert_says("solve - --area A9:E9", cut_off, 0, "all or part of the white group");
    assert_says("solve -", SEKI, 0, "lives in seki, and White needs no move here");
    assert_says("solve examples/life.txt --try E4", "", 0, "E4 works: White answers at");
    assert_says("solve examples/life.txt", "", 0, "_ region");
}

#[test]
fn a_group_with_room_to_run_is_left_to_the_nets() {
    assert_says("solve examples/broken.txt --life --at D4", "", 0, "It is not enclosed");
    assert_says("solve - --life", "(;SZ[9]AB[ee])", 1, "No enclosed group");
    assert_says("solve examples/stepladder.txt --life", "", 2, "only under the rules of Go");
}

#[test]
fn a_given_region_is_kept_to() {
    assert_says("solve examples/life.txt --area A3:F4", "", 0, "a region of 6 empty points");
    assert_says(
        "solve examples/life.txt --area A3:F4 --try H1",
        "",
        2,
        "H1 can't be tried: that is outside the region",
    );
    assert_says("solve - --area all", BENT_FOUR, 2, "a region may have up to 64 points");
    assert_says("solve examples/life.txt --area A3:F4 --max-nodes 3", "", 3, "Unknown");
}

#[test]
fn the_proof_is_written_as_variations_that_can_be_read_again() {
    let (_, sgf) = run_merged("solve examples/life.txt --format sgf", "");
    assert!(
        sgf.contains(";B[ea]") && sgf.contains("fails: White answers at E4") && sgf.contains("Another try"),
        "{sgf}"
    );
    assert_says("solve - --move 0", &sgf, 0, "Black kills the white group");
}

#[test]
fn bad_requests_name_their_cause() {
    let base =
        json!({"rows": ["..X", "OOX", "XX."], "target": "A2", "region": ["A3"], "to_move": "attacker"});
    for (key, value, cause) in [
        ("order", json!(2), "`order` must be left out"),
        ("need", json!("most"), "`need` must be"),
        ("region", json!([[7, 7]]), "off the board"),
        ("target", json!("A3"), "no stone"),
        ("ko_point", json!("B3"), "`ko_point` must be"),
        ("detail", json!("optimal"), "`detail` must be"),
    ] {
        let mut request = base.clone();
        request[key] = value;
        let error = json("batch", &request.to_string())["error"].to_string();
        assert!(error.contains(cause), "{key}: {error}");
    }
}

#[test]
fn gtp_has_gnu_gos_codes() {
    let folder = tempfile::tempdir().unwrap();
    let replies = |sgf: &str, commands: &str| {
        let file = folder.path().join("problem.sgf");
        std::fs::write(&file, sgf).unwrap();
        let (_, text) = run_merged("gtp", &format!("loadsgf {}\n{commands}\n", file.display()));
        text.split_terminator("\n\n").skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(replies(BENT_FOUR, "owl_attack B8\nplay B B9\nowl_defend B8"), ["= 2 B9", "= ", "= 3 A9"]);
    assert_eq!(replies(BENT_FOUR, "attack B8\nplay B B9\ndefend B8"), ["= 2 B9", "= ", "= 3 A9"]);
    assert_eq!(replies(SEKI, "owl_attack B8\nowl_defend B8"), ["= 0", "= 1 PASS"]);
}

#[test]
fn the_game_is_confined_to_the_region_and_judges_each_move() {
    let (_, text) = run_merged(
        "play examples/life.txt",
        "J1\nF4\nundo\nhint\nE4\nbest\nbest\nbest\nbest\nbest\nbest\nbest\n",
    );
    let remarks = [
        "You are Black: kill the white group",
        "outside the region",
        "throws away the win",
        "Play E4",
        "Black wins",
    ];
    assert!(remarks.iter().all(|remark| text.contains(remark)), "{text}");
}

#[test]
fn a_low_limit_does_not_kill_a_group_whose_wall_is_weak() {
    for stones in [
        "AB[ac][bc][cc][dc][ea][ec][fa]AW[ab][bb][cb][da][db][dd][fc]TR[bb]",
        "AB[ad][bd][cd][dd][ea][eb][ec]AW[ac][bc][cc][da][db][dc][ed][fb]TR[cc]",
        "AB[ac][bc][ce][dc][ea][eb][ec]AW[ab][bb][cb][da][db][de][fa][he]TR[bb]",
    ] {
        let life = |nodes| {
            let (_, out, _) =
                run(&format!("solve - --life --json --max-nodes {nodes}"), &format!("(;SZ[9]PL[B]{stones})"));
            serde_json::from_str::<Value>(&out).unwrap()["life"].take()
        };
        assert_eq!(life(1_000_000)["verdict"], "safe");
        for nodes in [300, 1_500, 6_000, 30_000] {
            let life = life(nodes);
            assert!(life["verdict"] != "captured" || !life["weak_stone"].is_null(), "{nodes}: {life}");
        }
    }
}
