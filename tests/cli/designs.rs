//! Routes, longest ladders, new puzzles and pictures for a post, and the tables and examples that come of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{assert_says, piped};

/// The exit code, standard output and standard error of `stepladder` with `words`, and then `paths`.
fn run(words: &str, paths: &[&Path]) -> (i32, String, String) {
    let output = piped(words).args(paths).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    (output.status.code().unwrap(), out, err)
}

fn reply(words: &str) -> (i32, Value) {
    let (code, out, err) = run(&format!("{words} --json"), &[]);
    (code, serde_json::from_str(&out).unwrap_or_else(|_| panic!("{err}")))
}

/// The cells of each row of the table under a heading of the manual.
fn table(page: &str, heading: &str) -> Vec<Vec<String>> {
    let page = fs::read_to_string(page).unwrap();
    let lines = page.split_once(heading).unwrap().1.lines().skip_while(|line| !line.starts_with('|'));
    let cells =
        |row: &str| row.trim_matches('|').split('|').map(|cell| cell.trim().replace('`', "")).collect();
    lines.take_while(|line| line.starts_with('|')).skip(2).map(cells).collect()
}

#[test]
fn each_record_is_as_long_as_the_manual_says() {
    let records = table("docs/puzzles.md", "## The longest ladder");
    assert!(records.len() >= 5);
    for row in records {
        let (stones, moves): (u64, u64) = (row[0].parse().unwrap(), row[1].parse().unwrap());
        let (code, checked) = reply(&format!("check examples/corner.txt {} --goal longest", row[3]));
        let added =
            ["black", "white"].map(|colour| checked["attempt"][colour].as_array().unwrap().len() as u64);
        assert_eq!((code, &checked["reading"]["moves"]), (0, &json!(moves)), "{row:?}");
        assert!(added[0] + added[1] <= stones);
        // The proof for four stones takes too long for a test.
        if row[2] == "proven" && stones <= 3 {
            let (_, found) =
                reply(&format!("compose examples/corner.txt --goal longest --max-stones {stones}"));
            assert_eq!((&found["moves"], &found["proven"]), (&json!(moves), &json!(true)));
        }
    }
}

#[test]
fn each_puzzle_of_the_series_has_one_answer_of_its_size() {
    let series = table("docs/puzzles.md", "## The series");
    assert_eq!(series.len(), 10);
    for row in series {
        let (code, found) = reply(&format!("compose examples/{} {} --all", row[0], row[1]));
        assert_eq!((code, &found["proven"], found["minimum"].to_string()), (0, &json!(true), row[2].clone()));
        assert_eq!(found["solutions"].as_array().unwrap().len(), 1, "{row:?}");
    }
}

#[test]
fn the_heart_is_the_answer_to_its_outline_and_closes() {
    let (code, checked) =
        reply("check examples/heart-outline.txt examples/heart.txt --goal capture --outline");
    assert_eq!((code, &checked["meets_goal"]), (0, &json!(true)));
    let (line, target) = (checked["reading"]["line"].as_array().unwrap(), &checked["target"]);
    let apart =
        |axis: usize| line[line.len() - 1][axis].as_i64().unwrap().abs_diff(target[axis].as_i64().unwrap());
    assert!(line.len() > 100 && apart(0).max(apart(1)) <= 2);
    assert_eq!((&checked["fit"]["distance"], &checked["fit"]["rough"]), (&json!(1), &json!(false)));
}

#[test]
fn a_picture_has_every_move_that_is_counted() {
    // At the end of the heart White has no legal move on the ladder.
    let words = "check examples/heart-outline.txt examples/heart.txt --goal capture --outline";
    let moves = reply(words).1["reading"]["moves"].as_u64().unwrap();
    let drawn = |format: &str| run(&format!("{words} --format {format}"), &[]).1;
    assert!(drawn("text").contains(&format!(" {moves} ")) && drawn("svg").contains(&format!(">{moves}<")));
    assert_eq!(drawn("sgf").matches(";B[").count() + drawn("sgf").matches(";W[").count(), moves as usize);
    assert!(drawn("sensei").contains(&format!("$$Bcm{moves} Move {moves} ({} passes)", moves - 1)));
}

/// An empty 19x19 diagram in `folder`, with `_` on the points that are drawn.
fn drawing(folder: &Path, is_drawn: impl Fn(i32, i32) -> bool) -> PathBuf {
    let row =
        |row| (0..19).map(|col| if is_drawn(col, row) { '_' } else { '.' }).chain(['\n']).collect::<String>();
    let file = folder.join("drawing.txt");
    fs::write(&file, (0..19).map(row).collect::<String>()).unwrap();
    file
}

#[test]
fn compose_and_check_call_the_same_fit_rough() {
    let folder = tempfile::tempdir().unwrap();
    let file = drawing(folder.path(), |col, row| row == 9 && (2..=16).contains(&col));
    let saved = folder.path().join("answer.txt");
    // Too few stones to hold a level line.
    let words = "compose --goal capture --outline --max-stones 9 --rounds 1";
    assert_eq!(run(&format!("{words} -o"), &[&saved, &file]).0, 0);
    let [composed, checked] = [(words, &[&*file][..]), ("check --goal capture --outline", &[&file, &saved])]
        .map(|(words, paths)| [run(words, paths).1, run(&format!("{words} --json"), paths).1]);
    let fit = |json: &str| serde_json::from_str::<Value>(json).unwrap()["fit"].take();
    assert_eq!((fit(&composed[1]), &fit(&checked[1])["rough"]), (fit(&checked[1]), &json!(true)));
    let said = format!("between the chain and the drawing is {} points", fit(&checked[1])["distance"]);
    assert!([&composed[0], &checked[0]].iter().all(|text| text.contains("is rough") && text.contains(&said)));
}

#[test]
fn a_crossing_is_warned_of_and_a_search_that_is_cut_short_blames_no_leg() {
    let folder = tempfile::tempdir().unwrap();
    let is_drawn = |col, row| {
        (3..=15).contains(&col) && (row == col || row == 18 - col || col == 15 && (3..=15).contains(&row))
    };
    let file = drawing(folder.path(), is_drawn);
    let (code, out, err) = run("compose --goal capture --outline --max-search-time 0.001 --json", &[&file]);
    assert!(code == 3 && err.contains("crosses itself at K10"), "{err}");
    let found: Value = serde_json::from_str(&out).unwrap();
    assert_eq!([&found["crossing"], &found["stopped"]], [&json!([9, 9]), &json!(true)]);
    assert_eq!(found["failed_leg"].is_null(), found["rounds"] == 0);
}

#[test]
fn a_route_is_answered_as_the_check_confirms_or_refused_by_its_leg() {
    let route = "--goal capture --via 9,9 --via F14 --ends-at K18";
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("route.json");
    assert_eq!(run(&format!("compose examples/corner.txt {route} --max-search-time 600 -o"), &[&saved]).0, 0);
    let found: Value = serde_json::from_slice(&fs::read(&saved).unwrap()).unwrap();
    assert_eq!((&found["via"], &found["failed_leg"]), (&json!([[9, 9], [5, 5]]), &Value::Null));
    assert!(found["moves"].is_u64() && found["proven"].is_boolean());
    assert_eq!(run(&format!("check {route} examples/corner.txt"), &[&saved]).0, 0);
    let (code, checked) = reply(&format!("check examples/corner.txt none {route}"));
    assert_eq!((code, &checked["fault"]), (1, &json!({"kind": "leaves_route", "leg": 2})));

    let (code, out, _) = run(&format!("compose examples/corner.txt {route} --max-stones 1"), &[]);
    assert!(code == 1 && out.contains("leg 2, from K10 to F14, fails"), "{out}");
}

#[test]
fn a_search_that_runs_out_of_time_gives_what_it_has() {
    let (code, found) =
        reply("compose examples/corner.txt --goal longest --max-stones 8 --max-search-time 0.3");
    assert!(code == 0 && found["proven"] == false && found["moves"].as_u64().unwrap() >= 59, "{found}");
    let (code, found) = reply("compose examples/puzzle1.txt --goal ne+nw+se+sw --max-search-time 0.3");
    assert_eq!((code, &found["finished"]), (3, &json!(false)));
}

#[test]
fn a_checkpoint_belongs_to_its_route() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("search");
    let with = |via: &str| {
        run(&format!("compose examples/corner.txt --goal capture --area all {via} --checkpoint"), &[&file])
    };
    assert_eq!((with("--via K10").0, with("--via K10").0), (0, 0));
    assert!(["--via L11", ""].into_iter().all(|other| with(other).2.contains("it differs in the route")));
}

#[test]
fn a_picked_puzzle_is_a_file_that_has_the_listed_answer() {
    let folder = tempfile::tempdir().unwrap();
    let (file, words) = (folder.path().join("new.txt"), "propose examples/puzzle1.txt --goal se --rounds 12");
    let listed = &reply(words).1["puzzles"][1];
    assert_eq!(run(&format!("{words} --pick 2 -o"), &[&file]).0, 0);
    let solved: Value = serde_json::from_str(&run("compose --goal se --all --json", &[&file]).1).unwrap();
    assert_eq!(solved["solutions"], json!([listed["answer"]]));
}

#[test]
fn puzzles_are_proposed_along_an_outline() {
    let diagonal: String =
        (0..9).map(|row| format!("{}_{}\n", ". ".repeat(8 - row), " .".repeat(row))).collect();
    let words = "propose - --goal capture --outline --rounds 12 --max-stones 2";
    assert_says(words, &diagonal, 0, "with a move near J9, after passing E5");
}

#[test]
fn a_question_says_so_if_go_is_played_without_its_ko_rule() {
    let question = "compose examples/corner.txt --goal escape --area K10:M12 --question";
    let says_so = |words: &str| run(words, &[]).1.contains("A ko may be retaken at once.");
    assert!(says_so(&format!("{question} --ko-rule none")));
    assert!(!says_so(question) && !says_so("compose examples/puzzle1.txt --goal nw --question"));
}

#[test]
fn pictures_show_what_is_asked_and_no_more() {
    let svg = |words: &str| run(&format!("{words} --format svg"), &[]).1;
    let solve = "compose examples/puzzle1.txt --goal nw";
    let question = svg(&format!("{solve} --question --style squares"));
    assert!(question.contains("Colour the fewest squares") && !question.contains("<circle"));
    assert!(
        ["added", "minimum", ">30<"]
            .iter()
            .all(|secret| svg(solve).contains(secret) && !question.contains(secret))
    );
    let bare = svg(&format!("{solve} --no-line --crop N13:U21 --caption <mine>"));
    assert!(
        bare.contains("added")
            && bare.contains("&lt;mine&gt;")
            && !bare.contains(">30<")
            && !bare.contains(">A<")
    );
    assert_eq!(svg(&format!("{solve} --all --sheet")).matches("scale(0.6)").count(), 33);

    // Each move comes, and nothing is taken before the last.
    let played = "check examples/corner.txt none --goal capture --area all --animate";
    assert_eq!(svg(played).matches("values=\"0;1\"").count(), 59);
    let png = run(&format!("{played} --crop A1:B2 --format png"), &[]).1;
    assert_eq!((png.matches("acTL").count(), png.matches("fcTL").count()), (1, 60));

    let shown = svg("show examples/variations.sgf --move 0 --area A1:B2");
    assert!(shown.contains("target area") && !shown.contains("Move 0"));
}

#[test]
fn flags_that_do_not_fit_are_refused() {
    for (flags, why) in [
        ("--goal escape --via K10", "only to the goal capture"),
        ("--goal capture --via Z99", "--via"),
        ("--goal capture --outline", "there is no outline"),
        ("--goal longest --all", "do not apply"),
        ("--goal longest --animate", "needs SVG or PNG"),
        ("--goal longest --crop K10", "--crop takes a rectangle"),
    ] {
        let (code, _, err) = run(&format!("compose examples/corner.txt {flags}"), &[]);
        assert!(code == 2 && err.contains(why), "{flags}: {err}");
    }
}
