//! The help, and which commands take which flags.

use crate::support::{Outcome, outcome, piped, stepladder};

/// The commands that draw a line of play, each with arguments that give a quick answer.
const WITH_A_LINE: [&str; 5] = [
    "solve examples/ladder.txt",
    "breakers examples/ladder.txt",
    "compose examples/ladder.txt --goal escape --area H8:J9",
    "check examples/ladder.txt white H8 --goal escape --area H8:J9",
    "formula examples/formula.qdimacs",
];
/// The commands that draw only a position.
const WITH_NO_LINE: [&str; 2] =
    ["show examples/ladder.txt", "propose examples/puzzle1.txt --goal nw --rounds 4 --pick 1"];

/// Runs the program as on a terminal of 80 columns.
fn run(words: &str) -> Outcome {
    outcome(stepladder(words).env("COLUMNS", "80").output().unwrap())
}

fn printed(words: &str) -> String {
    let (code, out, err) = run(words);
    assert_eq!((code, err.as_str()), (0, ""), "{words}");
    out
}

/// Every command below `parent`, at any depth.
fn commands(parent: &str) -> Vec<String> {
    let help = printed(&format!("{parent} -h"));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let children = names.map(|name| format!("{parent} {name}").trim().to_owned());
    children.flat_map(|child| [commands(&child), vec![child]].concat()).collect()
}

/// The long names of the flags that a help lists.
fn flags(help: &str) -> Vec<&str> {
    let is_listed = |line: &&str| line.starts_with("  -") || line.starts_with("      --");
    let names =
        help.lines().filter(is_listed).filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
    names.filter(|&name| name != "--help").collect()
}

#[test]
fn the_short_help_fits_one_screen_and_leads_on() {
    let all = commands("");
    assert!(all.contains(&"play stairs".to_owned()), "{all:?}");
    for command in all {
        let help = printed(&format!("{command} -h"));
        assert!(help.lines().count() <= 24 && flags(&help).len() <= 7, "{help}");
        assert!(help.contains("\nExample"), "{help}");
        assert!(help.ends_with(&format!("see stepladder {command} --help.\n")), "{help}");
    }
    // The list of commands has a line for each.
    assert!(printed("-h").lines().count() <= 36);
}

#[test]
fn the_full_help_and_the_manual_page_have_the_flags_that_the_short_help_lacks() {
    assert!(
        !printed("compose -h").contains("--checkpoint") && printed("compose --help").contains("--checkpoint")
    );
    let page = printed("man").replace(r"\-", "-");
    for command in commands("") {
        let heading = format!("STEPLADDER {}\"\n", command.to_uppercase());
        let section = page.split(".SH \"").find(|section| section.starts_with(&heading)).unwrap();
        let help = printed(&format!("{command} --help"));
        assert!(!help.contains(".md"), "{help}");
        for flag in flags(&help) {
            assert!(section.contains(&format!(r"\fB{flag}\fR")), "{command} {flag}");
        }
    }
}

#[test]
fn every_command_that_draws_a_board_obeys_the_same_picture_flags() {
    let for_any = ["--style squares", "--crop B2:F6", "--caption Mine"];
    let for_a_line = ["--no-line", "--animate"];
    let rows = WITH_A_LINE.map(|words| (words, &for_a_line[..])).into_iter();
    for (words, more) in rows.chain(WITH_NO_LINE.map(|words| (words, &[][..]))) {
        let plain = printed(&format!("{words} --format svg"));
        for flag in for_any.iter().chain(more) {
            assert!(printed(&format!("{words} --format svg {flag}")) != plain, "{words} {flag}");
        }
    }
}

#[test]
fn a_command_with_no_line_refuses_the_flags_for_one() {
    for words in WITH_NO_LINE {
        for flag in ["--no-line", "--animate"] {
            let (code, _, err) = run(&format!("{words} --format svg {flag}"));
            assert!(code == 2 && err.contains(&format!("unexpected argument '{flag}'")), "{words}: {err}");
        }
    }
    let (code, _, err) = run("breakers examples/game.sgf --at F6 --at E6 --animate --format svg");
    assert!(code == 2 && err.contains("--animate plays one ladder"), "{err}");
}

#[test]
fn text_is_cropped_and_captioned_too() {
    for command in ["solve", "breakers", "show"] {
        let text = printed(&format!("{command} examples/ladder.txt --crop B2:F6 --caption Mine"));
        assert!(text.starts_with("Mine\n") && text.contains("columns B to F, rows 6 to 2"), "{text}");
    }
    for command in ["solve", "breakers"] {
        let (_, text, _) = run(&format!("{command} examples/game.sgf --move 0 --caption Mine"));
        assert!(text.starts_with("Mine\n"), "{command} with no ladder: {text}");
    }
}

/// Runs the program on the input of a contest, with a new folder in place of SCRATCH.
fn run_in_scratch(words: &str) -> Outcome {
    let scratch = tempfile::tempdir().unwrap();
    let words = words.split(' ').map(|word| word.replace("SCRATCH", scratch.path().to_str().unwrap()));
    outcome(piped("").args(words).write_stdin("1\n3\n1 2 4\n").output().unwrap())
}

#[test]
fn a_flag_that_has_no_effect_gets_one_note_and_the_same_answer() {
    let [solve, breakers, compose, _, formula] = WITH_A_LINE;
    let question = &format!("{compose} --question");
    for (words, flags) in [
        (solve, &["--style squares", "--force"][..]),
        (&format!("{solve} --json -o -"), &["--caption Mine", "--no-line", "--force"]),
        (&format!("{solve} --format sgf"), &["--crop 1"]),
        (&format!("{breakers} --format sgf"), &["--no-line"]),
        (&format!("{breakers} --format sensei"), &["--no-line"]),
        (compose, &["--seed 3"]),
        (&format!("{compose} --all --sheet --format svg"), &["--no-line"]),
        (question, &["--rounds 3", "--max-stones 1", "--max-search-time 9", "--threads 1", "--no-line"]),
        (&format!("{question} --at D4 --format svg"), &["--max-nodes 5", "--max-time 9", "--sheet"]),
        (&format!("{question} --format json"), &["--no-line"]),
        ("check examples/ladder.txt none --goal longest", &["--max-stones 1", "--threads 1"]),
        (WITH_NO_LINE[1], &["--crop 1", "--count 1"]),
        (formula, &["--solve"]),
        ("formula x|y --json", &["--max-nodes 5", "--encoding gbk"]),
        ("review examples/game.sgf", &["--force"]),
        ("proofread examples/answers.sgf --json", &["--all", "--force"]),
        ("proofread examples/answers.sgf --format sgf", &["--all"]),
        ("scan examples/club.sgf --kind doomed", &["--min-length 1", "--min-distance 9", "--unheeded"]),
        ("scan examples/club.sgf --kind breaker,maker", &["--min-steps 1", "--force"]),
        ("stairs --sum 1,4 2,5", &["--explain", "--encoding gbk"]),
        ("stairs --heaps 1 4 --json", &["--explain"]),
        ("stairs --people 2 --stairs 5", &["--from-one", "--encoding gbk"]),
        ("stairs --people 5 --stairs 9 --method couples --format csv", &["--from-one"]),
        ("stairs --contest --heaps", &["--from-one"]),
        ("stairs 1 2 4 --to-value 1 --format csv", &["--misere"]),
        ("play examples/ladder.txt", &["--seed 3"]),
        ("play --drill net --seed 1", &["--or D4"]),
        ("play stairs", &["--encoding gbk"]),
    ] {
        let plain = run_in_scratch(words);
        for flag in flags {
            let (code, out, err) = run_in_scratch(&format!("{words} {flag}"));
            let note = format!("stepladder: note: {} has no effect here: ", flag.split(' ').next().unwrap());
            let (notes, rest): (Vec<_>, Vec<_>) =
                err.split_inclusive('\n').partition(|line| line.starts_with(&note));
            assert!(code != 2 && notes.len() == 1, "{words} {flag}: {err}");
            assert_eq!((code, out, rest.concat()), plain, "{words} {flag}");
        }
    }
}

#[test]
fn the_same_flags_get_no_note_where_they_count() {
    let [solve, breakers, compose, check, formula] = WITH_A_LINE;
    for words in [
        &format!("{solve} -o SCRATCH/answer.txt --force"),
        &format!("{breakers} --no-line"),
        &format!("{compose} --all --no-line --max-stones 1 --threads 1"),
        // With no chain named or marked, the ladders are read to choose one.
        &format!("{compose} --question --max-nodes 999"),
        &format!("{check} --max-stones 1 --threads 1"),
        "propose examples/puzzle1.txt --goal nw --rounds 4 --count 1",
        &format!("{formula} --json --solve --encoding gbk"),
        "review examples/game.sgf --sgf-dir SCRATCH --force",
        "proofread examples/answers.sgf --all --sgf-dir SCRATCH --force",
        "proofread examples/answers.sgf --all -o SCRATCH/completed.sgf",
        "scan examples/club.sgf --problems SCRATCH/problems.sgf --force",
        "scan examples/club.sgf --kind doomed,maker --min-steps 1 --min-length 1 --min-distance 9 --unheeded",
        "stairs --contest --from-one --encoding gbk",
        "stairs --contest --heaps --from-one --json",
        "stairs --people 2 --stairs 5 --from-one --list",
        "stairs --people 2 --stairs 5 --from-one --values",
        "stairs --people 5 --stairs 9 --from-one --method couples",
        "stairs 1 2 4 --to-value 1 --misere --explain",
        "stairs 1 2 4 --format csv --misere",
        "play --drill net --seed 1",
    ] {
        let (code, _, err) = run_in_scratch(words);
        assert!(code != 2 && !err.contains("no effect"), "{words}: {err}");
    }
}
