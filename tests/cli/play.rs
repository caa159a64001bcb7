//! `stepladder play`, with its moves piped in.

use crate::support::{assert_in_order, piped};

/// What a game prints. It must end cleanly.
fn play(args: &str, moves: impl Into<Vec<u8>>) -> String {
    let output = piped("play").args(args.split_whitespace()).write_stdin(moves).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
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

#[cfg(target_os = "linux")]
mod on_a_terminal {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::os::fd::FromRawFd;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, ExitStatus};
    use std::ptr::{null, null_mut};

    /// Types each run of `keys` at a fresh prompt. Returns all that the screen got, and how the program ended.
    fn typed(keys: &[&str]) -> (String, ExitStatus) {
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: the call fills in two new descriptors, which nothing else owns.
        let (mut screen, terminal) = unsafe {
            assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null(), null()), 0);
            // Unlike the originals, copies are not inherited by the programs that other tests start.
            (File::from_raw_fd(ours).try_clone().unwrap(), File::from_raw_fd(theirs).try_clone().unwrap())
        };
        let mut child = Command::new(env!("CARGO_BIN_EXE_stepladder"))
            .args(["play", "stairs"])
            .env("TERM", "xterm")
            .stdin(terminal.try_clone().unwrap())
            .stdout(terminal)
            .spawn()
            .unwrap();
        let mut shown = Vec::new();
        for run in keys {
            // The editor asks for pastes to be marked each time that it starts on a line.
            shown.push(b'\n');
            while !shown.ends_with(b"\x1b[?2004h") {
                let mut byte = [0];
                screen.read_exact(&mut byte).unwrap();
                shown.extend(byte);
            }
            screen.write_all(run.as_bytes()).unwrap();
        }
        // Linux ends a terminal's output with an error.
        let _ = screen.read_to_end(&mut shown);
        (String::from_utf8_lossy(&shown).into_owned(), child.wait().unwrap())
    }

    #[test]
    fn lines_are_edited_recalled_and_pasted_and_both_keys_end_the_game() {
        let paste = "\x1b[200~undo\n21 0\x1b[201~\r";
        let (game, status) = typed(&["81\x1b[D \r", "undo\r", "\x1b[A\x1b[A\r", paste, "\x04"]);
        super::assert_in_order(&game, &["You play 8->1", "You play 8->1", "You play 21->0"]);
        assert!(status.success() && !game.contains("Try again"), "{game}");
        assert_eq!(typed(&["8\x03"]).1.signal(), Some(libc::SIGINT));
    }
}

#[test]
fn an_escape_from_a_net_claims_only_what_was_read() {
    let game = play("examples/net.txt", "A9\n".to_owned() + &"hint\nbest\n".repeat(4));
    let ruled_out = "no ladder, net or series of threats to net captures the chain.";
    assert_in_order(
        &game,
        &["throws away the win", "White wins: ", ruled_out, "Life and death is not read."],
    );
    assert!(!game.contains("order"), "{game}");
}

#[test]
fn the_first_move_of_a_net_obeys_the_ko_ban() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ko.sgf");
    std::fs::write(&file, "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])").unwrap();
    let game =
        play(&format!("{} --move 1 --at C4 --to-move white --as white --order 2", file.display()), "B4\n");
    assert_in_order(&game, &["may not retake the ko at B4", "Try again: the ko cannot be retaken at once."]);
}
