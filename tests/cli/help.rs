//! The help, and which commands take which flags.

use crate::support::{Outcome, outcome, stepladder};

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
}

#[test]
fn a_flag_that_has_no_effect_gets_a_note_and_the_same_answer() {
    let [solve, _, compose, ..] = WITH_A_LINE;
    for (words, flag) in [
        (solve, "--style squares"),
        (&format!("{solve} --json"), "--caption Mine"),
        (&format!("{solve} --json"), "--no-line"),
        (&format!("{solve} --format sgf"), "--crop 1"),
        (compose, "--seed 3"),
        (&format!("{compose} --question"), "--rounds 3"),
        (WITH_NO_LINE[1], "--crop 1"),
        ("formula examples/formula.qdimacs --json", "--max-nodes 5"),
        ("stairs --sum 1,4 2,5 --json", "--explain"),
    ] {
        let (code, out, err) = run(&format!("{words} {flag}"));
        let note = format!("stepladder: note: {} has no effect here: ", flag.split(' ').next().unwrap());
        assert!(code == 0 && err.starts_with(&note), "{words} {flag}: {err}");
        assert_eq!(out, printed(words), "{words} {flag}");
    }
}
