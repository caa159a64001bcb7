//! Tygem's GIB, WBaduk's NGF and Pandanet's UGF. Each must read as the same game does in SGF.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS};
use stepladder_io::{Encoding, Format, read_game};

use crate::support::game;

const GIB: &str = r"\HS
\[GIBOKIND=Korea\]
\[GAMETIME=20 minutes,
3 periods\]
\[GAMENAME=Club [a]\]
\[GAMEWHITENAME=흰돌 (1급)\]
\[GAMEBLACKNAME=Ann(4K)\]
\[GAMEINFOMAIN=GBKIND:0,GRLT:1,ZIPSU:35,GONGJE:5\]
\[GAMEINFOSUB=GNAMEF:0,GDATE:2024- 2- 9-10- 5-58\]
\HE
\GS
2 1 0
4 0 &4
INI 0 1 3 &4 three stones
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 2 5
\GE
";

const NGF: &str = "Club game
13
Bo Li       3D*
Ann         1K
example
0
0
6
20240209 [ 9:05]
10
White wins by resignation
3
PMABBKEEK
PMACWAAAA
PMADBBNNB
";

const UGF: &str = "# saved by hand

[Header]
Lang=SJIS
Crypt=0,PLAIN_UGF_FILE,READ_WRITE
Title=2024,Club,
Date=2024/02/09,10:05:00,//,
Size=9
Hdcp=2,0.50
Winner=W,C
CoordinateType=IGS
PlayerB2=Other,1k,,
PlayerB=代表,3k,,
PlayerW=Bo,1d,,
[Data]
CC,B1,0,0
GG,B1,0,0
GC,W1,1,4 '00:15:00
YZ,MK,2,0
YA,B1,2,0
.EndFig
AI,W2,3,0
[Figure]
EE,B1,4,0
";

/// The line includes its warnings, so there must be none.
#[track_caller]
fn assert_reads_as(bytes: impl AsRef<[u8]>, sgf: &str) {
    let (found, wanted) = (game(bytes), game(sgf));
    assert_eq!((found.info(), found.main_line().unwrap()), (wanted.info(), wanted.main_line().unwrap()));
}

#[test]
fn a_record_reads_the_same_however_it_is_saved() {
    for (text, format, legacy, sgf) in [
        (
            GIB,
            Format::Gib,
            EUC_KR,
            r"(;EV[Club [a\]]PW[흰돌]WR[1급]PB[Ann]BR[4K]RE[W+3.5]DT[2024-02-09]AB[dd][pd][dp];W[pp];B[];W[cf])",
        ),
        (
            NGF,
            Format::Ngf,
            GBK,
            "(;SZ[13]GN[Club game]PW[Bo Li]WR[3D*]PB[Ann]BR[1K]DT[2024-02-09]RE[W+R];B[jd];W[];B[am])",
        ),
        (
            UGF,
            Format::Ugf,
            SHIFT_JIS,
            "(;SZ[9]GN[2024, Club]PB[代表]BR[3k]PW[Bo]WR[1d]DT[2024-02-09]RE[W+R]AB[cg][gc];W[gg];B[];W[aa])",
        ),
    ] {
        assert_eq!(game(text).format(), format);
        let endings = ["\n", "\r\n", "\r", "\r\r\n", " \n  "].map(|ending| text.replace('\n', ending));
        let framed = [format!("Here is my game:\n\n{text}\nThanks\x1a"), text.trim_end().to_owned()];
        for text in endings.iter().chain(&framed) {
            let marked = format!("\u{feff}{text}");
            assert_reads_as(legacy.encode(text).0, sgf);
            assert_reads_as(&marked, sgf);
            assert_reads_as(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(), sgf);
        }
    }
}

#[test]
fn a_named_encoding_overrides_the_declared_one() {
    let game = read_game("utf-8".parse::<Encoding>().unwrap().transcode(UGF.as_bytes())).unwrap();
    assert_eq!(game.info().black.as_deref(), Some("代表"));
}

#[test]
fn the_other_dialects_are_read() {
    assert_reads_as(
        "\\HS\n\\[GAMEBLACKNICK=a\\]\n\\[GAMETAG=S0,R2,W7,\t\tC2024:02:09:10:05\\]\n\\HE\n\\GS\nSTO 0 2 2 0 1\n\\GE",
        "(;PB[a]RE[B+T]DT[2024-02-09]AB[pd][dp];W[ab])",
    );
    assert_reads_as(
        "GICup\nGIBo 2D\nGIAnn 1D\nGI\nGI\nGI2024-2-9\nGI9\nGI0\nGI0\nGI6\nGI1\nPMABBCDDC\nGI1\nABB[1] x[EndTxt]",
        "(;SZ[9]GN[Cup]PW[Bo]WR[2D]PB[Ann]BR[1D]DT[2024-02-09];B[bc])",
    );
    assert_reads_as("19\nw\nb\n\n0\n0\n6\n20240209\n10\n\n0", "(;PW[w]PB[b]DT[2024-02-09])");
    for rows in ["", "coordinatetype=JPN\n"] {
        assert_reads_as(format!("[HEADER]\n{rows}Winner=B,7.50\n[data]\nQD,B1,1,0"), "(;RE[B+7.5];B[qd])");
    }
}

#[test]
fn the_third_stone_of_an_ngf_handicap_goes_where_no_move_lands() {
    let file = |white| format!("\n9\n\n\n\n3\n0\n0\n\n\n\n1\nPMABW{white}");
    assert_reads_as(file("HHHH"), "(;SZ[9]AB[cc][gc][cg];W[gg])");
    assert_reads_as(file("DDDD"), "(;SZ[9]AB[gg][gc][cg];W[cc])");
    let unsettled = game(file("FFFF")).main_line().unwrap();
    assert!(unsettled.warnings()[0].to_string().starts_with("line 6: the third handicap stone"));
}

#[test]
fn a_blemished_record_gives_what_is_sound_with_a_note() {
    for (text, moves, note) in [
        (GIB.replace("\\GE", ""), 3, "line 11: the moves that begin here have no closing"),
        (GIB.replace("2 2 5", "2 x"), 2, "line 17: \"STO 0 4 2 x\" is not a move"),
        (GIB.replace("SKI", "REM"), 2, "line 16: moves may have been taken back"),
        (GIB.repeat(2), 3, "line 19: a second game"),
        (NGF.replace("BBNNB", "B"), 2, "line 15: \"PMADB\" is not a move"),
        (NGF.replace("BNNB", "ZNNZ"), 3, "line 15: this move is off the board"),
        (NGF.replace("\n3\n", "\n30\n"), 3, "line 12: the header counts 30 moves, but the file has 3"),
        (NGF.repeat(2), 3, "line 28: a second game"),
        (UGF.replace("AI,W2,3,0", "AI,"), 2, "line 22: \"AI,\" is not a move"),
        (UGF.replace("CC,B1,0,0\nGG,B1,0,0\n", ""), 3, "line 9: the handicap is 2, but"),
        (UGF.repeat(2), 3, "line 27: a second game"),
    ] {
        let line = game(text).main_line().unwrap();
        assert_eq!(line.record().move_count(), moves, "{note}");
        assert!(line.warnings()[0].to_string().starts_with(note), "{:?}", line.warnings());
    }
}

#[test]
fn what_is_wrong_or_past_a_limit_is_named() {
    for (text, start) in [
        (GIB.replace("\\GS", ""), "this Tygem GIB record is cut short"),
        (GIB.replace("2 2 5", "2 2 19"), "line 17: \"STO 0 4 2 2 19\" is a move off the board"),
        (GIB.replace("0 1 3", "0 1 12"), "line 14: \"12\" is a handicap with no usual points"),
        (NGF.replace("13", "26"), "line 2: \"26\" is not a board size from 1 to 25"),
        ("PMABBKEEK".to_owned(), "this NGF record has no header"),
        (
            UGF.replace("0,PLAIN_UGF_FILE,READ_WRITE", "1,X"),
            "line 5: \"1,X\" says that this UGF record is enc",
        ),
        (UGF.replace("[Data]", ""), "this UGF record is cut short"),
        (format!("\\GS\n{}", "SKI\n".repeat(100_001)), "line 100002: the limit of 100000 moves"),
        (format!("{GIB}{}", " ".repeat(16 << 20)), "the limit of 16 MiB"),
    ] {
        let error = read_game(text.as_bytes()).expect_err(start).to_string();
        assert!(error.starts_with(start), "{error}");
    }
}
