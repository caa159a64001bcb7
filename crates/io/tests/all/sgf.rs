//! SGF, as programs and people really write it.

use std::cell::Cell;
use std::io::{self, Read};

use stepladder_io::{Game, Games, Position, read_game};
use stepladder_ladder::{Colour, Edges, Point, Side};

use crate::support::game;

#[track_caller]
fn end(bytes: impl AsRef<[u8]>) -> Position {
    game(bytes).main_line().unwrap().end()
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let error =
        read_game(text.as_bytes()).and_then(|game| game.main_line()).map(drop).expect_err(start).to_string();
    assert!(error.starts_with(start), "{error}");
}

/// Black's name in each game, or `!` for a bad one.
fn players(reader: impl Read) -> Vec<String> {
    let name = |game: Game| game.info().black.clone().unwrap_or_default();
    Games::new(reader).unwrap().map(|game| game.map_or("!".to_owned(), name)).collect()
}

#[test]
fn every_way_of_writing_a_game_reads_the_same() {
    for text in [
        "(;SZ[3];B[ba];W[cb])",
        "(;AB[ba]AW[cb]SZ[ 3 ])",
        "(;B[ba]SZ[3:3];W[cb];B[];W[tt];B[Pass];)",
        "(;SiZe[3];Black[ba];White[cb]CoPyright[me])",
        "(;sz[3];b[ba];w[cb])",
        "(\r\nSZ[3]\r\n;B[ba];W[cb])",
        "(;SZ[3]HA[2];AB[ba]AW[];W[cb])",
        "(;SZ[3](;B[ba](;W[cb])))",
        "(;SZ[3];B[ba](;W[cb])(;W[aa]);B[cc])",
        "(;SZ[3];B[B3];W[c2])",
        r"(\n;FF[4]\r\nSZ[3]\tC[x]\\n;B[ba]\n;\nW[cb]\r\n)\n",
        r"(;SZ[3]\nAB[ba]\nAW[cb])",
        "(;SZ[3]AB[aa:cc];AE[aa][ca][ab:cc];W [cb])",
        "\u{feff}(;SZ[3]\u{a0};B[ba]\u{200b};W[cb])\x1a",
        "From: me (at home [really])\nSubject: [go] (;) a game\n\n(;SZ[3];B[ba];W[cb])\n-- \nbye :) (really)",
        "```sgf\n(;SZ[3];B[ba];W[cb])\n```",
        "(;SZ[3]PB[name[3d]];B[ba]C[name [3d]: hi (I am [3d]) bye];W[cb])",
        r"(;SZ[3]C[try (;GM[1\];B[aa\]) \\];B[ba];W[cb])",
        "(;SZ[3];B[ba];W[cb]C[sad :[])\nbye",
        "(;SZ[3]C[\n$$ . X .\n$$ . . .\n];B[ba];W[cb])",
    ] {
        assert_eq!(end(text).board.rows(), [".X.", "..O", "..."], "{text}");
    }
}

#[test]
fn points_run_to_52_and_tt_is_one_of_them_above_19() {
    let stones = |text| end(text).board.stones().map(|(point, _)| (point.col, point.row)).collect::<Vec<_>>();
    assert_eq!(stones("(;SZ[52];B[Az];W[ZZ])"), [(26, 25), (51, 51)]);
    assert_eq!(stones("(;SZ[20];B[tt])"), [(19, 19)]);
    assert_eq!(stones("(;B[tt];W[R16])"), [(16, 3)]);
    assert_eq!(end("(;SZ[4:2];B[db])").board.rows(), ["....", "...X"]);
}

#[test]
fn moves_capture_even_when_illegal_and_set_up_never_does() {
    assert_eq!(end("(;SZ[2];B[aa];W[aa])").board.rows(), ["O.", ".."]);
    assert_eq!(end("(;SZ[2]AB[ba][ab];W[aa])").board.rows(), [".X", "X."]);
    assert_eq!(end("(;SZ[2];W[aa];AB[ba][ab])").board.rows(), ["OX", "X."]);
}

#[test]
fn a_position_has_its_own_marks_turn_and_ko() {
    let line = game("(;SZ[4:2]AB[aa][bb]AW[ba][cb][da]TR[ba]SQ[ab][db]PL[B];B[ca]CR[ca];W[];PL[W]MA[aa])")
        .main_line()
        .unwrap();
    let [start, ko, last] = [0, 1, 2].map(|moves| line.after(moves).unwrap());
    assert_eq!(start.rows_with_area(), ["XO.O", "_XO_"]);
    assert_eq!((start.marked, start.to_move), (vec![Point::new(1, 0)], Some(Colour::Black)));
    assert_eq!((ko.marked, ko.ko), (vec![], Some((Colour::White, Point::new(1, 0)))));
    assert_eq!((last.marked, last.to_move, last.ko), (vec![Point::new(0, 0)], Some(Colour::White), None));
    assert_eq!(line.after(3).unwrap_err().to_string(), "there is no move 3: the last is 2");
}

#[test]
fn our_own_properties_give_unseen_edges_and_a_ko_ban() {
    let line = game("(;SZ[4:2]SLE[n,e]AB[aa][bb][ca]AW[cb][da]SLK[W:ba];W[])").main_line().unwrap();
    assert_eq!(line.end().board.edges(), Edges::unseen([Side::North, Side::East]));
    assert_eq!((line.after(0).unwrap().ko, line.end().ko), (Some((Colour::White, Point::new(1, 0))), None));
    assert_refused("(;SLE[up])", "line 1: SLE[up] does not name edges");
    assert_refused("(;SLK[cd])", "line 1: SLK[cd] is not a colour and a point");
    assert_refused("(;SZ[3]SLK[B:dd])", "line 1: SLK[B:dd] is off the 3x3 board");
}

#[test]
fn variations_count_in_the_order_of_the_file() {
    let game = game("(;SZ[3:1](;B[aa](;W[ca])(;B[ba]))(;B[zz])(;W[ba]))");
    let row = |number| {
        game.variation(number)
            .map(|line| line.end().board.rows().concat())
            .unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(game.variation_count(), 4);
    let bad = "line 1: move 1, B[zz], is off the 3x1 board";
    assert_eq!(
        [1, 2, 3, 4, 5].map(row),
        ["X.O", "XX.", bad, ".O.", "there is no variation 5: the last is 4"]
    );
}

#[test]
fn text_is_decoded_and_second_bytes_are_not_syntax() {
    // The names end in, or hold, a character whose second byte is a backslash or a closing bracket.
    for (encoding, label, name) in [
        (encoding_rs::SHIFT_JIS, "Shift_JIS", "日本の代表"),
        (encoding_rs::SHIFT_JIS, "SJIS", "これは日本のゾ"),
        (encoding_rs::SHIFT_JIS, "", "日本のゾウが大好きな囲碁の代表"),
        (encoding_rs::GBK, "cp936", "朶乚"),
        (encoding_rs::BIG5, "Big5", "也成功"),
        (encoding_rs::EUC_KR, "cp949", "흑돌"),
        (encoding_rs::ISO_2022_JP, "", "ぽぼ"),
        (encoding_rs::WINDOWS_1252, "", "Café"),
        // These bytes are also sound UTF-8.
        (encoding_rs::GBK, "GB2312", "毛"),
        (encoding_rs::UTF_8, "UTF-16", "黑棋"),
        (encoding_rs::UTF_8, "nonsense", "黑棋"),
    ] {
        let text = format!("(;PB[{name}]SZ[3:1]C[{name}];B[aa]CA[{label}];W[ca]C[{name}])");
        let bytes = encoding.encode(&text).0;
        assert_eq!(game(&bytes).info().black.as_deref(), Some(name));
        assert_eq!(end(&bytes).board.rows(), ["X.O"], "{name}");
    }
    let marked = "\u{feff}(;PB[代表]CA[GB2312])";
    assert_eq!(players(marked.as_bytes()), ["代表"]);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(players(&marked.encode_utf16().flat_map(order).collect::<Vec<u8>>()[..]), ["代表"]);
    }
    assert_eq!(players(&b"(;PB[a\\]b\\\nc\n\x1b d])"[..]), ["a]bc d"]);
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    assert_refused("(;SZ[9]\n;B[aa]\r\n;W[jj])", "line 3: move 2, W[jj], is off the 9x9 board");
    assert_refused("(;SZ[9]AB[aa:jj])", "line 1: AB[aa:jj] is off the 9x9 board");
    assert_refused("(;SZ[53])", "line 1: SZ[53] is not a board size");
    assert_refused("(;SZ[9]SZ[13])", "line 1: SZ[13] contradicts");
    assert_refused("(;GM[3])", "line 1: GM[3] says that this is a game other than Go");
    assert_refused("\n(;SZ[9]C[and then", "line 2: the game that begins here is cut short");
    assert_refused("(;B[aa]\n;Wbb];B[cc])", "line 2: \"Wbb]\" is not an SGF property");
    assert_refused("(;AB[aa]--[bb])", "line 1: \"--[bb]\" is not an SGF property");
}

#[test]
fn a_blemished_game_gives_what_is_sound_with_a_note() {
    let clean = end("(;SZ[3];B[ba];W[cb])");
    for (text, note) in [
        ("(;SZ[3]PL[X]PW[w];B[ba];W[cb])", "line 1: PL[X] names neither B nor W"),
        ("(;SZ[3]PW[w];B[ba];W[cb]\n---\n)", "line 2: \"---\" is not an SGF property"),
        ("(;FF[4] == SZ[3]PW[w];B[ba];W[cb])", "line 1: \"==\" is not"),
        ("(;FF[4] -- SiZe[3]PW[w];B[ba];W[cb])", "line 1: \"--\" is not"),
        ("(;SZ[3]PB[b] and PW[w]\n-- ;C[x]-- ;B[ba];W[cb])", "line 1: \"and\" is not"),
        ("(;SZ[3]PW[w];B[ba];W[cb];B[enull])", "line 1: B[enull] is not a move"),
        ("(;SZ[3]PW[w];B[ba];W[-1];W[cb])", "line 1: W[-1] is not a move"),
        ("(;SZ[3]PW[w];B[ba][aa];W[cb])", "line 1: B[aa] is a second point"),
        ("\n(;SZ[3]PW[w];B[ba](;W[cb]", "line 2: the game that begins here has no closing ')'"),
        ("(;SZ[3]PW[w];B[ba];W[cb];B[a", "line 1: the game that begins here has no closing ']'"),
        ("(;SZ[3]PW[w];B[ba];W[cb]C[and then", "line 1: the game that begins here has no closing ']'"),
    ] {
        let (game, line) = (game(text), game(text).main_line().unwrap());
        assert_eq!((&line.end(), game.info().white.as_deref()), (&clean, Some("w")), "{text}");
        assert!(line.warnings()[0].to_string().starts_with(note), "{:?}", line.warnings());
    }
    assert_eq!(game(format!("({})", ";B[?]".repeat(1000))).main_line().unwrap().warnings().len(), 11);
}

#[test]
fn a_handicap_with_no_stones_is_placed_if_white_begins() {
    assert_eq!(end("(;HA[3];W[jj])"), end("(;AB[dd][pd][dp];W[jj])"));
    assert_eq!(end("(;SZ[9]HA[2];W[];B[aa])"), end("(;SZ[9]AB[gc][cg];W[];B[aa])"));
    assert_eq!(end("(;HA[2];B[aa];B[bb];W[jj])"), end("(;B[aa];B[bb];W[jj])"));
    assert_eq!(end("(;HA[2]AB[aa][bb];W[jj])"), end("(;AB[aa][bb];W[jj])"));
    assert_eq!(end("(;(;W[jj])(;HA[2];W[aa]))"), end("(;W[jj])"));
}

#[test]
fn each_variation_has_its_own_players() {
    let game = game("(;EV[cup];B[aa](;PB[a]W[bb])(;PB[c]PW[d]W[cc]))");
    let (main, other) = (game.info().clone(), game.variation_info(2));
    assert_eq!((main.black.as_deref(), main.white), (Some("a"), None));
    assert_eq!([other.black, other.white, other.event].map(Option::unwrap), ["c", "d", "cup"]);
}

#[test]
fn a_problem_marks_a_stone_before_its_moves() {
    let problem = |text| game(text).main_line().unwrap().problem().map(|position| position.move_number);
    assert_eq!(problem("(;AW[cc]TR[cc];B[cb];W[dc]MA[dc])"), Some(0));
    assert_eq!(problem("(;SZ[9];AW[cc]CR[cc];B[cb])"), Some(0));
    for text in
        ["(;AW[cc]TR[cc])", "(;AW[cc]TR[aa];B[cb])", "(;AW[cc];B[cb]TR[cc])", "$$\n$$ W 1 .\n$$ . . ."]
    {
        assert_eq!(problem(text), None, "{text}");
    }
}

#[test]
fn what_is_passed_over_is_pointed_out() {
    for (text, warning) in [
        ("(;B[aa])\n;W[bb])", "line 2: the moves from here on"),
        ("(;HA[2];W[aa])", "line 1: HA[2] comes with no stones, so they are put at Q16 D4"),
        ("(;HA[12];W[aa])", "line 1: HA[12] has no usual points"),
        ("(;SZ[9]TR[zz])", "line 1: TR[zz] marks no point"),
        ("..X\n.O.\n\n(;B[aa])", "line 1: this diagram is passed over"),
    ] {
        let found = game(text).main_line().unwrap().warnings()[0].to_string();
        assert!(found.starts_with(warning), "{found}");
    }
}

#[test]
fn a_game_cut_at_any_byte_costs_only_itself() {
    let whole = "(;GM[1]PB[b]C[some text];B[aa](;W[bb]C[more])(;W[cc]))";
    for cut in "(;GM[".len()..whole.len() {
        for between in ["", "\n"] {
            let file = format!("(;GM[1]PB[a])\n{}{between}(;FF[4]PB[c];B[aa])(;PB[d])", &whole[..cut]);
            let second = if cut < whole.find("(;W").unwrap() { "!" } else { "b" };
            assert_eq!(players(file.as_bytes()), ["a", second, "c", "d"], "{file}");
            let cut_game = Games::new(file.as_bytes()).unwrap().nth(1).unwrap();
            assert!(cut_game.map_or(true, |game| !game.main_line().unwrap().warnings().is_empty()), "{file}");
        }
    }
    assert_eq!(players(&b"(;PB[a];B[cc] ?] (;B[aa])(;B[bb]))(;PB[b])"[..]), ["!", "b"]);
    assert_eq!(players(&b"(;PB[a] oops)(;PB[b])"[..]), ["a", "b"]);
}

#[test]
fn long_games_need_no_stack() {
    let moves = ";B[aa];W[bb]".repeat(50_000);
    let nested = moves.replace(';', "(;") + &")".repeat(100_000);
    for body in [moves, nested] {
        let game = game(format!("(;SZ[9]{body})")).clone();
        assert_eq!(game.main_line().unwrap().end().move_number, 100_000);
    }
}

#[test]
fn input_past_a_limit_is_refused_and_the_next_game_is_read() {
    assert_refused(
        &format!("(;B[aa]{}", "(".repeat(2_000_001)),
        "line 1: the limit of 2000000 levels of nesting",
    );
    assert_refused(&format!("(;SZ[52]AB{})", "[aa:ZZ]".repeat(1500)), "line 1: the limit of 4000000 points");
    let file = format!("(;GM[1]{}(;B[aa]))(;GM[1]PB[next])", ";".repeat(2_000_000));
    assert_eq!(players(file.as_bytes()), ["!", "next"]);
}

/// The same game for ever, counting the bytes that it gives.
struct Endless<'a>(&'a [u8], &'a Cell<usize>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.0[self.1.get() % self.0.len()..]).read(buffer)?;
        self.1.set(self.1.get() + length);
        Ok(length)
    }
}

#[test]
fn a_collection_is_read_a_game_at_a_time() {
    let (text, given) = ("(;PB[a[1d]]\r\n;B[aa]C[x])\r\n", Cell::new(0));
    for (index, game) in Games::new(Endless(text.as_bytes(), &given)).unwrap().take(40_000).enumerate() {
        let game = game.unwrap();
        assert_eq!((game.first_line(), game.info().black.as_deref()), (2 * index + 1, Some("a[1d]")));
        assert!(given.get() < index * text.len() + 300_000);
    }
}

#[test]
fn a_value_that_ends_in_a_backslash_swallows_nothing() {
    let clean = end("(;SZ[3];B[ba];W[cb])");
    for text in [
        r"(;PC[c:\]SZ[3];B[ba];W[cb])",
        r"(;SZ[3]GN[a\]PC[b\];B[ba]C[c\\\];W[cb])",
        "(;SZ[3];B[ba]C[me [3d\\]: \\o/ :\\]\n(;W[cb])(;W[aa]))",
        r"(;SZ[3];B[ba]C[:[ \];W[cb]) bye",
        r"(;SZ[3];B[ba];W[cb]C[\])(;SZ[9];B[aa])",
    ] {
        let line = game(text).main_line().unwrap();
        assert_eq!(line.end(), clean, "{text}");
        assert!(line.warnings()[0].to_string().contains("ends in a backslash"), "{text}");
    }
    for comment in [r"a [3d\]\nB[2k\]: hi :[", r";B[aa\];W[bb\]", r"x\]; y"] {
        let line = game(format!("(;SZ[3];B[ba]C[{comment}];W[cb])")).main_line().unwrap();
        assert_eq!((line.end(), line.warnings()), (clean.clone(), &[][..]), "{comment}");
    }
}

#[test]
fn text_is_written_back_as_utf8() {
    for (encoding, label, text) in [
        (encoding_rs::WINDOWS_1252, "ISO-8859-1", r"[joué\] été\\"),
        (encoding_rs::SHIFT_JIS, "SJIS", r"日本のゾウ [代表\] 表"),
        (encoding_rs::GBK, "GB2312", r"朶乚 [黑\] 乚"),
        (encoding_rs::BIG5, "Big5", "也成功"),
        (encoding_rs::EUC_KR, "EUC-KR", r"[흑돌\]"),
    ] {
        let file = format!("(;SZ[9]C[{text}];B[aa]LB[aa:{text}][bb:x]CA[{label}])");
        let written = game(encoding.encode(&file).0).annotated(&[]).unwrap();
        assert_eq!(written, format!("(;CA[UTF-8]SZ[9]C[{text}]\n;B[aa]LB[aa:{text}][bb:x])\n"));
    }
}

#[test]
fn a_move_that_is_left_out_stays_out_when_the_game_is_written_back() {
    assert_eq!(game("(;B[?][aa])").annotated(&[]).unwrap(), "(;CA[UTF-8]SZ[19])\n");
}

#[test]
fn what_names_no_point_is_kept_in_a_variation_that_was_not_played() {
    let written = game("(;SZ[9](;B[aa])(;B[zz];W[bb])(;AB[?][cc]TR[d]))").annotated(&[]).unwrap();
    assert_eq!(written.replace('\n', ""), "(;CA[UTF-8]SZ[9](;B[aa])(;B[zz];W[bb])(;AB[?][cc]TR[d]))");
}

#[test]
fn a_completed_tree_keeps_a_move_that_names_no_point() {
    let moves = "(;B[d];W[ee];B[ff])(;B[gg]C[RIGHT])(;B[zz];W[hh])";
    let tree = game(format!("(;AB[aa]AW[cc]{moves})")).answer_tree().unwrap().unwrap();
    assert_eq!((tree.is_partial, tree.problem.moves.len()), (true, 1));
    assert_eq!(tree.completed(&[]).replace('\n', ""), format!("(;CA[UTF-8]SZ[19]AB[aa]AW[cc]{moves})"));
}

#[test]
fn no_variation_is_written_back_as_the_start_of_a_game() {
    let written = game("(;SZ[9](;B[aa])(;gm[1]ff[4]B[bb]))").annotated(&[]).unwrap();
    assert_eq!(written.replace('\n', ""), "(;CA[UTF-8]SZ[9](;B[aa])(;B[bb]))");
}

#[test]
fn what_is_read_leniently_is_written_back_strictly() {
    let file = r"(US[me[3d]]X_1[1][2]pc[c:\];AB[][cc:aa]SiZe[ 9 ];Black[D4][aa];W[Pass];B[enull];W[tt])";
    assert_eq!(
        game(file).annotated(&[]).unwrap().replace('\n', ""),
        r"(;CA[UTF-8]SZ[9]US[me[3d\]]XXX[1][2]PC[c:\\];AB[aa:cc];B[df];W[];;W[])"
    );
}

#[test]
fn notes_are_added_to_a_game_and_repeat_nothing_of_it() {
    let mut note = stepladder_io::Annotation::default();
    let (black, white) = (|at| (Colour::Black, Point::new(at, at)), |at| (Colour::White, Point::new(at, at)));
    (note.move_number, note.comment) = (1, "a]".to_owned());
    (note.marked, note.lettered) = (vec![Point::new(0, 1), Point::new(1, 0)], vec![Point::new(3, 3)]);
    note.variations =
        vec![(vec![black(3)], "b".to_owned()), (vec![black(2), white(4), black(5)], "c".to_owned())];
    let written = |moves: &str| {
        let text = game(format!("(;CA[UTF-8]SZ[9]{moves})")).annotated(&[note.clone()]).unwrap();
        text.replace('\n', "")["(;CA[UTF-8]SZ[9]".len()..].to_owned()
    };
    assert_eq!(
        written(";B[cc]C[mine]CR[aa:ac];N[x];W[ee](;B[gg])(;B[hh])"),
        r"(;B[cc]C[minea\]]CR[aa:ac]BM[1]TR[ba]LB[dd:A];N[x];W[ee](;B[gg])(;B[hh])(;B[ff]C[c]))(;B[dd]C[b]))"
    );
    assert_eq!(
        written("(;B[cc]TE[1])(;B[dd];W[aa])"),
        r"(;B[cc]TE[1]C[a\]]TR[ab][ba]LB[dd:A](;C[The game ends here.])(;W[ee]C[c];B[ff]))(;B[dd]C[b];W[aa]))"
    );
}

#[test]
fn a_completed_tree_is_still_for_the_same_player() {
    let tree = |file: &str| game(file).answer_tree().unwrap().unwrap();
    for moves in [";W[dd](;B[ee])(;B[ff]C[Wrong])", ";W[dd];W[ee];B[ff]C[Correct]"] {
        let first = tree(&format!("(;AB[aa]AW[cc]{moves})"));
        let problem = first.problem.clone();
        let again = tree(&first.completed(&[])).problem;
        assert_eq!((again.player, again.board), (problem.player, problem.board), "{moves}");
    }
}
