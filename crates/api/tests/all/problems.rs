//! Problems on the page: what is asked, how each move is answered, and when the file's own answer decides.

use serde_json::{Value, json};

use crate::support::send;

/// Only B8 kills with no ko.
const CORNER: &str = "SZ[9]PL[B]AW[da][db][ac][bc][cc][dc]AB[ea][eb][ec][ed][ad][bd][cd][dd]";
/// G7 breaks the ladder, and E5 is a net.
const NET: &str = "SZ[9]PL[B]AW[gc][df][bg][cg]AB[ce][cf][dg][eg]TR[df]";

fn ask(route: &str, request: &Value) -> Value {
    send(route, &request.to_string()).unwrap()
}

struct Trial {
    problem: Value,
    posed: Value,
}

impl Trial {
    fn of(set: &Value, is_life: bool) -> Self {
        let marks = set["marks"].as_array().unwrap();
        let question = json!({"rows": set["rows"], "player": set["player"], "other_marks": marks});
        let problem = json!({"question": question, "lines": set["lines"], "is_life": is_life});
        Self { posed: ask("problem", &problem), problem }
    }

    fn of_sgf(properties: &str, tree: &str) -> Self {
        Self::of(&send("problem-file", &format!("(;{properties}{tree})")).unwrap()["problems"][0], false)
    }

    fn play(&self, moves: Value) -> Value {
        ask("attempt", &json!({"problem": self.problem, "task": self.posed["task"], "moves": moves}))
    }

    /// Follows the page's own advice from `first`, and gives the last ruling.
    fn play_out(&self, first: &Value) -> Value {
        let mut moves = vec![first.clone()];
        loop {
            let ruling = self.play(json!(moves));
            if ruling["progress"] != "open" {
                return ruling;
            }
            moves = points(&ruling)[..moves.len() + 2].to_vec();
        }
    }
}

fn points(reply: &Value) -> Vec<Value> {
    reply["line"]["moves"].as_array().unwrap().iter().map(|it| it["at"].clone()).collect()
}

#[test]
fn the_task_names_no_move_and_the_answer_can_be_played_to_its_end() {
    let trial = Trial::of_sgf(CORNER, "");
    assert_eq!(trial.posed["prompt"], json!(["Black to play and kill the white group at D9."]));
    assert_eq!(
        trial.posed["sentences"][0],
        "Black kills the white group at D9 by playing B8, the vital point."
    );
    assert_eq!(trial.play(json!([[1, 1]]))["progress"], "open");
    assert_eq!(trial.play_out(&json!([1, 1]))["progress"], "solved");
}

#[test]
fn a_wrong_move_is_refuted_wherever_it_is_played() {
    let trial = Trial::of_sgf(CORNER, "");
    let inside = trial.play(json!([[2, 1]]));
    assert_eq!((&inside["progress"], &points(&inside)[1]), (&json!("failed"), &json!([1, 1])));
    assert_eq!(trial.play(json!([[8, 8]]))["progress"], "failed");
    let too_late = trial.play(json!([[1, 1], [1, 0], [8, 8]]));
    assert_eq!(too_late["progress"], "failed");
}

#[test]
fn an_illegal_move_is_explained_and_not_made() {
    let ruling = Trial::of_sgf(NET, "").play(json!([[3, 5]]));
    assert_eq!((&ruling["progress"], points(&ruling).len()), (&json!("illegal"), 0));
    assert_eq!(ruling["remark"], "D4 can't be played: there is a stone there already.");
}

#[test]
fn the_defence_of_the_file_comes_first_and_a_move_that_it_lacks_is_read() {
    for (defence, point) in [("ef];B[ff", [4, 5]), ("de];B[dd", [3, 4])] {
        let trial = Trial::of_sgf(NET, &format!("(;B[ee];W[{defence}]C[RIGHT])(;B[ef];W[de])"));
        assert_eq!(points(&trial.play(json!([[4, 4]])))[1], json!(point));
        let unlisted = trial.play(json!([[4, 3]]));
        assert_eq!((&unlisted["progress"], &unlisted["remark"]), (&json!("open"), &Value::Null));
    }
}

#[test]
fn a_move_that_works_is_not_called_wrong_on_the_word_of_the_file() {
    let ruling = Trial::of_sgf(NET, "(;B[ee];W[ef];B[ff]C[RIGHT])(;B[ed];W[de])").play(json!([[4, 3]]));
    assert_eq!(ruling["progress"], "open");
    assert_eq!(ruling["remark"], "E6 does what is asked here, but the file prefers another move.");
}

#[test]
fn an_escape_that_is_not_proven_gives_way_to_the_file() {
    let chased = "SZ[9]PL[B]AB[cg]AW[bg][ch][dh]TR[cg]";
    assert_eq!(Trial::of_sgf(chased, "").play(json!([[3, 6]]))["progress"], "solved");
    let ruling = Trial::of_sgf(chased, "(;B[cf]C[RIGHT])(;B[dg];W[cf])").play(json!([[3, 6]]));
    assert_eq!(ruling["progress"], "failed");
    assert_eq!(ruling["remark"], "The file gives D3 as wrong, which is not proven.");
}

#[test]
fn the_aim_is_that_of_the_files_answer_though_another_gains_more() {
    let both = "SZ[13]PL[B]AW[gc][df][bg][cg][jj][kj][lj][hj]AB[ce][cf][dg][eg][ji][ki][li][jk][kk][lk][mj]";
    assert_eq!(points(&Trial::of_sgf(both, "").posed)[0], json!([8, 9]));
    let trial = Trial::of_sgf(both, "(;B[ee];W[ef];B[ff]C[RIGHT])(;B[ef];W[de])");
    assert_eq!(trial.posed["task"]["stones"], json!([[3, 5]]));
}

#[test]
fn an_aim_that_the_wrong_moves_achieve_too_is_not_set() {
    let unmarked = NET.replace("TR[df]", "");
    let task = |wrong: &str| {
        Trial::of_sgf(&unmarked, &format!("(;B[ee]C[RIGHT])(;B[{wrong}])")).posed["task"].clone()
    };
    assert_eq!(task("ef")["stones"], json!([[3, 5]]));
    assert_eq!(task("ed"), Value::Null);
}

#[test]
fn where_nothing_is_proven_the_file_decides_and_that_is_said() {
    let trial = Trial::of_sgf("SZ[19]AB[dd]AW[fc]", "(;B[df];W[db];B[cc]C[Correct])(;B[aa];W[cc])");
    assert_eq!(trial.posed["task"], Value::Null);
    assert_eq!(trial.posed["sentences"], json!(["The file's answer is D14, which is not proven."]));
    for (moves, progress) in [
        (json!([[3, 5]]), "open"),
        (json!([[3, 5], [3, 1], [2, 2]]), "solved"),
        (json!([[0, 0]]), "failed"),
        (json!([[9, 9]]), "unknown"),
    ] {
        let ruling = trial.play(moves);
        assert_eq!(ruling["progress"], progress);
        assert!(ruling["remark"].as_str().unwrap().contains("file"), "{ruling}");
    }
    assert_eq!(Trial::of_sgf("SZ[19]AB[dd]AW[fc]PL[B]", "").posed["line"], Value::Null);
}

#[test]
fn a_file_gives_its_problems_and_says_why_the_rest_are_none() {
    let tree = "(;B[ee](;W[ef];B[ff]C[RIGHT];W[aa])(;W[de];B[cf]))(;B[ef];W[de];W[aa])";
    let read = send(
        "problem-file",
        &format!("(;SZ[9];B[cc];W[gg])(;GN[Net]C[Is A right\\]? ]LB[ef:A]{NET}{tree})(;SZ[9])"),
    )
    .unwrap();
    assert_eq!(read["left_out"], json!(["It is a game, which the Ladders tab opens.", "It has no stones."]));
    assert_eq!(read["problems"][0]["title"], "Net");
    assert_eq!(read["problems"][0]["comment"], "Is A right]?");
    assert_eq!(read["problems"][0]["labels"], json!([{"at": [4, 5], "text": "A"}]));
    // The wrong lines end before a move on a stone, and before one that is out of turn.
    let lines = json!({"right": [[[4, 4], [4, 5], [5, 5]]], "wrong": [[[4, 4], [3, 4]], [[4, 5], [3, 4]]]});
    assert_eq!(read["problems"][0]["lines"], lines);
}

#[test]
fn an_attempt_that_is_too_long_or_ends_with_the_other_side_is_refused() {
    let trial = Trial::of_sgf(NET, "");
    for (moves, cause) in [(vec![[0, 0]; 101], "may have 100 moves"), (vec![[0, 0], [1, 1]], "the last move")]
    {
        let request = json!({"problem": trial.problem, "task": null, "moves": moves});
        assert!(send("attempt", &request.to_string()).unwrap_err().contains(cause));
    }
}

#[test]
fn every_drill_that_is_dealt_can_be_solved_and_life_has_its_region() {
    for (level, seed) in
        ["double", "race", "life"].into_iter().flat_map(|level| (0..3).map(move |it| (level, it)))
    {
        let trial =
            Trial::of(&ask("problem-drill", &json!({"level": level, "seed": seed})), level != "double");
        assert_eq!(trial.posed["task"]["region"] == json!([]), level == "double");
        assert_eq!(trial.play_out(&points(&trial.posed)[0])["progress"], "solved", "{level} {seed}");
    }
}

/// The position is Go Game Guru's intermediate problem 26. In a region of its own, D5 seemed to get only a ko.
#[test]
fn the_vital_point_works_when_it_is_tried() {
    let trial = Trial::of_sgf(
        "SZ[19]PL[B]AW[dl][el][cm][cn][fn][gn][bo][bp][hp][cq][fq][gq][cr][gr][gs]AB[dm][dn][co][fo][cp][dq][eq][dr][fr][es][fs]",
        "",
    );
    assert_eq!(points(&trial.posed)[0], json!([3, 14]));
    assert_eq!(trial.play(json!([[3, 14]]))["progress"], "open");
    let tried = ask("capture", &json!({"question": trial.problem["question"], "tried": [3, 14]}));
    assert_eq!(tried["verdict"], "escapes");
}

#[test]
fn an_escape_that_the_file_calls_wrong_is_not_given_as_the_answer() {
    let properties = "SZ[9]PL[W]AB[gc][cd][ee][cf][ff]AW[fe][ge][ef][hf][gg]TR[ef]";
    let escape = points(&Trial::of_sgf(properties, "").posed).remove(0);
    let letters: String =
        [0, 1].map(|axis| char::from(b'a' + escape[axis].as_u64().unwrap() as u8)).iter().collect();
    let trial = Trial::of_sgf(properties, &format!(";W[{letters}]C[Wrong]"));
    assert_eq!(trial.play(json!([escape]))["progress"], "failed");
    assert_ne!(trial.posed["line"]["moves"][0]["at"], escape);
}

#[test]
fn a_ladder_that_works_by_taking_a_ko_is_set_as_a_ko_and_its_answer_is_accepted() {
    let trial = Trial::of_sgf("SZ[9]PL[B]AB[ci][dh][fh][gh]AW[di][eh][fi][eg][dg]TR[fi]", "");
    assert_eq!(
        trial.posed["prompt"],
        json!(["Black to play and capture the white stone at F1. A ko will do."])
    );
    assert_eq!(trial.play(json!([[4, 8]]))["progress"], "solved");
}
