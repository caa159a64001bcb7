//! `stepladder play`, with its moves piped in.

use assert_cmd::Command;

/// What a game prints. It must end cleanly.
fn play(args: &str, moves: impl Into<Vec<u8>>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
    let output = command.arg("play").args(args.split_whitespace()).write_stdin(moves).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_in_order(text: &str, phrases: &[&str]) {
    phrases.iter().fold(text, |rest, phrase| match rest.split_once(phrase) {
        Some((_, rest)) => rest,
        None => panic!("{phrase:?} is missing from its place in:\n{text}"),
    });
}

#[test]
fn best_play_wins_the_stepladder_game_for_black_from_either_side() {
    for side in ["", "--as white"] {
        let game = play(side, "best\n".repeat(12));
        assert_in_order(&game, &["optimal", "Black wins: the white ring is caught.", "The game is over."]);
    }
}

#[test]
fn any_empty_square_may_be_coloured_and_a_slip_undone() {
    let game = play("", "A1\nbest\nundo\nundo\nundo\nhint\n");
    let lost = ["A1: throws away the win", "White wins: the inner black squares are caught."];
    assert_in_order(
        &game,
        &[lost[0], lost[1], "no move to take back", "Play G10: with best play Black wins"],
    );
    assert_in_order(&play("--as white", "E5\n"), &["You play E5: loses", "sooner", "Black wins"]);
}

#[test]
fn a_mistyped_move_is_asked_for_again() {
    let mut moves = b"zz\n\xff\x1b[2J\nB9\nA99\npass\n\n".to_vec();
    moves.extend([b'9'; 5000].iter().chain(b"\r\n g10 \r\nquit\nbest\n"));
    let game = play("", moves);
    let refusals = ["is not a point", "a stone there already", "off the board", "must colour a square"];
    assert_in_order(&game, &refusals);
    assert_eq!((game.matches("Try again").count(), game.matches("You play").count()), (6, 1));
    assert!(!game.contains('\x1b'));
}

#[test]
fn a_ladder_from_a_file_is_played_to_its_end() {
    assert_in_order(&play("examples/ladder.txt", "E4\n"), &["You are Black", "throws away", "White wins"]);
    assert_in_order(&play("examples/broken.txt", "best\n".repeat(30)), &["You are White", "White wins"]);
    assert_in_order(&play("examples/ladder.txt --as white", "pass\n"), &["You pass: loses", "is captured"]);
    assert_in_order(&play("examples/stepladder.txt", "best\n".repeat(30)), &["Black wins", "unseen edge"]);
}

#[test]
fn each_stair_game_is_won_by_the_side_that_should() {
    // Packed people can't move, and 0 2 has one move, which is the last.
    for (args, winner) in [
        ("2 6 8 9 16 21", "You win"),
        ("2 6 8 9 16 21 --as second", "The computer wins"),
        ("1 2 --no-passing", "The computer wins"),
        ("1 3 --no-passing --from-one", "You win"),
        ("0 2 --misere", "The computer wins"),
        ("0 1 --misere", "You win"),
    ] {
        assert_in_order(&play(&format!("stairs {args}"), "best\n".repeat(30)), &["No move is left", winner]);
    }
}

#[test]
fn a_stair_move_is_checked_costed_and_undone() {
    let game = play("stairs", "8 9\n7 1\n8\nhint\n21 0\nundo\n8->1\n");
    let after =
        ["Play 8->1: with best play you win", "throws away the win", "on: 2 6 8 9 16 21", "8->1: optimal"];
    assert_in_order(&game, &after);
    assert_eq!(game.matches("Try again").count(), 3);
    assert_in_order(&play("stairs 4 5", "5 0\n"), &["loses 2 moves sooner"]);
}
