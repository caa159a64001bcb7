//! Reports on files, their three layouts, and their problems.

use stepladder_io::read_game;
use stepladder_ladder::review::Reviewer;
use stepladder_ladder::{Action, Budget, Colour, FindingKind, Ladder, Role, Scanner, Verdict};
use stepladder_report::findings::{FileScanner, Layout, NoticeKind, Report, Writer};
use stepladder_report::games::GameInFile;
use stepladder_report::review::{FileReviewer, MistakeEntry};

const SHAPE: &str = "SZ[13]AB[cj][dk][ek]AW[dj]";
const RUN: &str = ";B[di];W[ej];B[fj];W[ei];B[eh];W[fi];B[gi];W[fh];B[fg];W[gh]";

fn scan(file: &str) -> Report {
    FileScanner::default().with_problems(true).scan_file(file.as_bytes(), "a.sgf")
}

fn written(report: &Report, layout: Layout) -> String {
    let mut out = Vec::new();
    let mut writer = Writer::new(&mut out, layout).unwrap();
    report.entries.iter().for_each(|entry| writer.write(entry).unwrap());
    String::from_utf8(out).unwrap()
}

#[test]
fn a_bad_game_is_a_notice_and_the_rest_go_on() {
    let report = scan(&format!("(;SZ[9];B[zz])\n(;{SHAPE}{RUN})"));
    assert_eq!((report.games, report.moves, report.entries[0].game), (1, 10, 2));
    assert_eq!((report.notices[0].kind, report.notices[0].game), (NoticeKind::Skipped, Some(1)));
    assert_eq!(scan("a shopping list").notices[0].game, None);
}

#[test]
fn what_is_unknown_says_why() {
    let hurried = FileScanner::new(Scanner::default().with_budget(Budget::nodes(1)));
    let report = hurried.scan_file(format!("(;{SHAPE}AW[jd]{RUN})").as_bytes(), "a.sgf");
    assert!(report.entries.is_empty());
    assert!(report.notices[0].to_string().starts_with("unknown: a.sgf: move 0: a ladder is unknown within"));
    assert!(scan(&format!("(;{SHAPE}AW[aa]AB[ab][ba]{RUN})")).notices[0].message.contains("no liberty"));
}

#[test]
fn an_entry_has_these_keys_and_a_report_survives_json() {
    let report = scan(&format!("(;{SHAPE}PB[b]DT[2001]{RUN})"));
    let expected = concat!(
        r#"{"file":"a.sgf","game":1,"black":"b","white":null,"date":"2001","winner":null,"move":2,"kind":"doomed","#,
        r#""player":"white","point":[4,9],"vertex":"E4","target":[3,9],"at":"D4","colour":"white","#,
        r#""length":9,"position":1,"to_move":"defender","verdict":"captured","ko":false,"better":[],"#,
        r#""happened":"White ran with D4 for 9 moves in a ladder that captures.","#,
        r#""right":"White should not run: D4 is captured in 34 moves.","#,
        r#""line":[[4,9],"#
    );
    assert_eq!(written(&report, Layout::JsonLines)[..expected.len()], *expected);
    assert_eq!((report.entries[0].line.len(), &report.entries[0].rows[9][3..4]), (34, "O"));
    assert_eq!(serde_json::from_str::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(), report);
}

#[test]
fn names_stay_text() {
    let file = format!("(;{SHAPE}PB[=1+1]PW[a;@b, \"c\\]\\\\]{RUN})");
    let report = FileScanner::default().with_problems(true).scan_file(file.as_bytes(), "-\x1b[2J\n.sgf");
    let csv = written(&report, Layout::Csv);
    assert!(csv.lines().nth(1).unwrap().starts_with(r#"'- [2J .sgf,1,'=1+1,"a;'@b, ""c]\","#), "{csv}");
    assert!(!written(&report, Layout::Table).contains('\x1b'));
    let problem = read_game(report.problems[0].as_bytes()).unwrap();
    assert_eq!(problem.info().white.as_deref(), Some(r#"a;@b, "c]\"#));
}

/// Plays out each line of `problem`, checks that it is marked `RIGHT` just if the ladder then has the verdict
/// `goal`, and counts the lines that are right and wrong.
fn lines_of(problem: &str, solver: Colour, goal: Verdict) -> (usize, usize) {
    let game = read_game(problem.as_bytes()).unwrap();
    // Only the leaves have comments, after the root's.
    let comments: Vec<&str> = problem.split("C[").skip(2).collect();
    assert_eq!(comments.len(), game.variation_count());
    let mut right = 0;
    for (comment, number) in comments.iter().zip(1..) {
        let line = game.variation(number).unwrap();
        let (actions, target) = (line.record().actions(), line.after(0).unwrap().marked[0]);
        for (action, colour) in actions.iter().zip([solver, solver.opponent()].into_iter().cycle()) {
            assert!(matches!(action, Action::Play(player, _) if *player == colour));
        }
        let board = line.end().board;
        let verdict = board.chain(target).map_or(Verdict::Captured, |chain| {
            let is_hers = actions.len() > 1 && line.end().to_move == Some(chain.colour);
            let to_move = if is_hers { Role::Defender } else { Role::first_with(chain.liberties.len()) };
            Ladder::go(board.clone(), target, to_move).unwrap().verdict(&Budget::default())
        });
        assert_eq!(comment.contains("RIGHT]"), verdict == goal, "line {number} of {problem}");
        assert!(verdict != goal || actions.len() % 2 == 1, "the solver moves last");
        right += usize::from(verdict == goal);
    }
    assert!(comments[0].contains("RIGHT]"));
    (right, comments.len() - right)
}

#[test]
fn a_problem_marks_just_the_lines_that_win() {
    let lines =
        |moves: &str, solver, goal| lines_of(&scan(&format!("(;{SHAPE}{moves})")).problems[0], solver, goal);
    assert_eq!(lines(RUN, Colour::Black, Verdict::Captured), (4, 15));
    assert_eq!(lines(&format!("AW[jd]{RUN}"), Colour::Black, Verdict::Captured), (24, 0));
    assert_eq!(lines(";B[di];W[jd];B[ej]", Colour::White, Verdict::Escapes), (46, 0));
    let missed = "AB[di][eh][fk]AW[ci][dh];W[ej];B[ei];W[fj];B[gj];W[fi];B[fh];W[gi];B[hi];W[gh];B[gg]";
    assert_eq!(lines(missed, Colour::White, Verdict::Escapes), (1, 1));
    assert_eq!(
        scan(&format!("(;{SHAPE}{missed})")).entries[0].right,
        "E5 gets out of the ladder, and E4 does not."
    );
}

#[test]
fn a_ladder_that_runs_off_the_diagram_takes_many_moves() {
    let diagram = include_bytes!("../../../../examples/sensei.txt");
    let reviewer = FileReviewer::new(Reviewer::default().with_all(true));
    let (report, _) =
        reviewer.review(GameInFile { game: read_game(&diagram[..]), file: String::new(), number: 1 });
    let doomed = &report.games[0].mistakes[0];
    assert!(doomed.right.starts_with("It is captured in a ladder that runs off the diagram."), "{doomed:?}");
    let json = serde_json::to_value(doomed).unwrap();
    assert_eq!(json["length"], "many");
    assert_eq!(doomed, &serde_json::from_value::<MistakeEntry>(json).unwrap());
}

#[test]
fn a_banned_ko_is_no_answer_to_a_problem() {
    // Black takes the ko at E8, where a white stone breaks the ladder, and White breaks it at F6.
    let answers = |moves: &str| {
        let game = format!("(;{SHAPE}AB[df][ee][eg]AW[ef][gf][fe][fg];B[ff]{moves};W[fh])");
        let scanner = Scanner::default().with_unheeded(true).with_min_distance(2).with_min_length(4);
        let scanner = FileScanner::new(scanner.with_kinds([FindingKind::Breaker])).with_problems(true);
        scanner.scan_file(game.as_bytes(), "a.sgf").problems.concat()
    };
    assert!(answers("").contains(";W[fh]") && !answers("").contains(";W[ef]"));
    assert!(answers(";W[];B[]").contains(";W[ef]"));
}
