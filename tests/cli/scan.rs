//! `stepladder scan`, `review` and `gtp`: files, folders, threads and exit codes.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{outcome, piped};

const CLUB: &str = include_str!("../../examples/club.sgf");

/// The exit code, standard output and standard error of `stepladder ARGS` in `folder`.
fn run(folder: &Path, args: &str, input: &str) -> (i32, String, String) {
    outcome(piped(args).current_dir(folder).write_stdin(input).output().unwrap())
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn places(json_lines: &str) -> Vec<(String, u64)> {
    let entries = json_lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    entries
        .map(|entry| (entry["file"].as_str().unwrap().replace('\\', "/"), entry["game"].as_u64().unwrap()))
        .collect()
}

#[test]
fn the_order_is_that_of_paths_names_and_games_at_any_thread_count() {
    // Large enough to be shared out game by game.
    let collection = format!("{CLUB}{}", " ".repeat(4000)).repeat(20);
    let files = [
        ("g/b.SGF", &*collection),
        ("g/a/z.sgf", CLUB),
        ("g/._c.sgf", "?"),
        ("g/notes.md", "?"),
        ("x", CLUB),
    ];
    let folder = folder_of(&files);
    let expected = [("x", 3), ("g/a/z.sgf", 3), ("g/b.SGF", 60), ("standard input", 3)];
    let expected: Vec<_> = expected
        .iter()
        .flat_map(|&(file, games)| (1..=games).map(move |game| (file.to_owned(), game)))
        .collect();
    for threads in [1, 2, 7] {
        let (code, out, err) = run(folder.path(), &format!("scan x g - --json --threads {threads}"), CLUB);
        assert_eq!((code, err.as_str()), (0, "69 findings in 69 games.\n"));
        assert_eq!(places(&out), expected);
    }
}

#[test]
fn a_bad_file_is_reported_and_the_rest_go_on() {
    let folder = folder_of(&[("a.sgf", "(;SZ[9];B[zz])"), ("b.sgf", CLUB), ("c.gib", "\\HS\n")]);
    let (code, out, err) = run(folder.path(), "scan a.sgf gone.sgf b.sgf c.gib --json", "");
    assert_eq!((code, places(&out).len()), (2, 3));
    for part in ["skipped: a.sgf: line 1", "skipped: gone.sgf", "Tygem", "3 findings in 3 games; 3 skipped."]
    {
        assert!(err.contains(part), "{err}");
    }
}

#[test]
fn a_folder_gives_up_the_records_of_every_server() {
    let ugf = "[Header]\n[Data]\nDD,B1,1,0\n";
    let (gib, ngf) =
        ("\\GS\nSTO 0 2 1 3 3\n\\GE\n", "t\n19\nw\nb\ns\n0\n0\n6\n20250101\n5\nDraw\n1\nPMABBEEEE");
    let folder = folder_of(&[("a.UGI", ugf), ("b.ugf", ugf), ("c.Gib", gib), ("d.ngf", ngf)]);
    let (_, _, err) = run(folder.path(), "scan . --encoding cp949", "");
    assert!(err.contains("in 4 games.") && !err.contains("note"), "{err}");
}

#[test]
fn an_unknown_reading_has_its_exit_code() {
    let (code, _, err) = run(Path::new("."), "scan - --max-nodes 1", CLUB);
    assert!(code == 3 && err.contains("findings may be missing"), "{err}");
}

#[test]
fn the_list_and_the_problems_go_to_files() {
    let folder = folder_of(&[]);
    let (code, out, _) =
        run(folder.path(), "scan - --kind doomed,breaker -o list.csv --problems p.sgf", CLUB);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((code, out.as_str(), read("list.csv").lines().count()), (0, "", 3));
    assert_eq!(read("p.sgf").matches("GM[1]").count(), 2);
}

#[test]
fn no_file_is_lost() {
    let folder = folder_of(&[("g/a.sgf", CLUB), ("old.sgf", CLUB), ("empty/notes.md", "")]);
    for (args, cause) in [
        ("g --problems ./g/a.sgf", "never written over"),
        ("g/a.sgf --format csv -o g/a.sgf", "never written over"),
        ("g --json -o old.sgf --problems ./old.sgf", "the same file"),
        ("g -o old.sgf", ".sgf is not a format"),
        ("empty --problems old.sgf", "found no games"),
        ("gone.sgf --problems old.sgf", "no game could be read"),
    ] {
        let (code, _, err) = run(folder.path(), &format!("scan --force {args}"), "");
        assert!(code == 2 && err.contains(cause), "{args}: {err}");
        for name in ["g/a.sgf", "old.sgf"] {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), CLUB);
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn gtp_loads_a_file_and_reads_its_ladder() {
    let folder = folder_of(&[("a.sgf", CLUB)]);
    // The last three are as GNU Go's scripts start an engine.
    for words in ["gtp", "gtp --quiet --mode gtp", "--quiet --max-nodes 9999 --mode gtp", "--mode=gtp"] {
        let (code, out, _) = run(folder.path(), words, "loadsgf a.sgf 7\n2 ladder_attack D4\n");
        assert_eq!((code, out.as_str()), (0, "= black\n\n=2 1 D5\n\n"), "{words}");
    }
}

#[test]
fn the_problems_are_whole_even_if_nobody_reads_the_list() {
    let folder = folder_of(&[("a.sgf", CLUB)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stepladder"));
    command.current_dir(&folder).args(["scan", "a.sgf", "--problems", "p.sgf"]).stdout(writer);
    assert!(command.output().unwrap().status.success());
    assert_eq!(fs::read_to_string(folder.path().join("p.sgf")).unwrap().matches("GM[1]").count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_blamed_on_its_file_and_spares_the_other() {
    // Enough to be written before the end.
    let folder = folder_of(&[("games.sgf", &CLUB.repeat(30)), ("old.txt", "old")]);
    for outputs in ["-o /dev/full --problems old.txt", "-o old.txt --problems /dev/full"] {
        let (code, _, error) = run(folder.path(), &format!("scan games.sgf --force {outputs}"), "");
        assert!(code == 2 && error.starts_with("stepladder: can't write /dev/full: "), "{error}");
        assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), "old");
    }
}

#[test]
fn totals_count_each_folder_and_games_without_moves_once() {
    let won = CLUB.replacen("SZ[13]", "SZ[13]RE[B+R]", 2);
    let folder = folder_of(&[("g/a/x.sgf", CLUB), ("g/b/y.sgf", &won), ("g/b/none.sgf", "(;SZ[9])(;SZ[9])")]);
    let (code, out, err) = run(folder.path(), "scan g --totals --format csv", "");
    assert_eq!((code, err.as_str()), (0, "6 findings in 8 games; 2 with no moves.\n"));
    let rows: Vec<String> = out.replace('\\', "/").lines().skip(1).map(String::from).collect();
    assert_eq!(rows, ["g/a,3,51,0,1,1,1,0,0,2,0,1,0,0", "g/b,5,51,0,1,1,1,0,0,2,0,1,0,0"]);
    let games = |side| places(&run(folder.path(), &format!("scan g --json --winner {side}"), "").1).len();
    assert_eq!(["black", "white", "attacker", "defender"].map(games), [2, 0, 2, 0]);
}

#[test]
fn one_atari_is_called_one() {
    let game = "(;SZ[13]AB[cj][dk][ek]AW[dj];B[di];W[ej])";
    assert!(run(Path::new("."), "scan - --min-steps 1", game).1.contains("Black gave one atari on D4"));
}

#[test]
fn the_breakers_of_several_ladders_are_those_of_each() {
    let game = "(;SZ[13]AB[bk][cl][dl][lk][kl][jl]AW[ck][kk])";
    let breakers = |at: &str| {
        let reply: Value =
            serde_json::from_str(&run(Path::new("."), &format!("breakers - --json {at}"), game).1).unwrap();
        reply["breakers"].as_array().unwrap().clone()
    };
    let (mut left, right) = (breakers("--at C3"), breakers("--at L3"));
    left.retain(|point| right.contains(point));
    assert_eq!((left.len(), breakers("--at C3 --at L3")), (18, left));
    assert_eq!(run(Path::new("."), "solve - --at C3 --at L3", game).0, 2);
}

/// A wrong atari at move 1, in a game with a comment, a variation and a property that nobody knows.
const STUDENT: &str =
    "(;SZ[13]PB[Ann <b>]PW[Bo]XY[kept]AB[cj][dk][ek]AW[dj](;B[ej]C[mine];W[di])(;B[aa]C[or?]))";

#[test]
fn a_review_lists_one_players_mistakes() {
    let folder = folder_of(&[("g/a.sgf", STUDENT), ("g/club.sgf", CLUB)]);
    let (code, out, _) = run(folder.path(), "review g --player ann --all --json", "");
    let entry: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, entry["move"].as_u64(), entry["kind"].as_str()), (0, Some(1), Some("wrong_atari")));
    let (code, _, err) = run(folder.path(), "review g --player an", "");
    assert!(code == 2 && err.contains("the players are Ann <b>, Bo, Player A"), "{err}");
    let page = run(folder.path(), "review g --format html", "").1;
    assert!(page.contains("Ann &lt;b&gt;") && !page.contains("Ann <b>") && page.contains("Mistakes by kind"));
    assert_eq!(run(folder.path(), "review g --max-nodes 1", "").0, 3);
}

#[test]
fn a_review_warns_of_what_is_unknown_only_under_the_users_own_budget() {
    // No net is read on so large a board.
    let folder = folder_of(&[("a.sgf", "(;SZ[31];B[aa])")]);
    assert_eq!(
        [run(folder.path(), "review a.sgf", "").0, run(folder.path(), "review a.sgf --max-nodes 9", "").0],
        [0, 3]
    );
}

#[test]
fn a_review_never_replaces_the_students_game() {
    let folder = folder_of(&[("g/a.sgf", STUDENT), ("other.sgf", CLUB), ("out/a-reviewed.sgf", CLUB)]);
    for args in ["g -o g/a.sgf --force", "g -o other.sgf", "g --sgf-dir out"] {
        assert_eq!(run(folder.path(), &format!("review {args}"), "").0, 2, "{args}");
    }
    assert_eq!(run(folder.path(), "review g --sgf-dir g", "").0, 0);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("g/a.sgf"), read("other.sgf"), read("out/a-reviewed.sgf")], [STUDENT, CLUB, CLUB]);
    let reviewed = read("g/a-reviewed.sgf");
    assert!(
        reviewed.contains("C[mine\n\nstepladder: Atari from the wrong side.")
            && reviewed.contains("XY[kept]")
    );
    // The review is not counted as a game of the folder, and a second one adds nothing to it.
    assert_eq!(places(&run(folder.path(), "review g --json", "").1).len(), 1);
    assert_eq!(run(folder.path(), "review - --format sgf", &reviewed).1, reviewed);
}
