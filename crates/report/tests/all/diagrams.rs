//! Plain and Sensei's diagrams, as people type and paste them.

use stepladder_io::{EdgeBasis, Format, Games, read_game};
use stepladder_ladder::Colour::{Black, White};
use stepladder_ladder::{Action, Board, Budget, Colour, Edges, Ladder, Point, Role, Side};
use stepladder_report::picture::Picture;

use crate::support::{line, position};

const ROWS: [&str; 3] = [".X..", "XO.O", "...."];
const SOURCE: &str = "XXXXX..\nXOOOOOX\nXOXXXOX\nXOX.XOX\nXOX.XOX\nXOXXXOX\nXOOOOOX\nXXXXXXX\n";

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let error = read_game(text.as_bytes()).map(|game| game.main_line()).expect_err(text).to_string();
    assert!(error.starts_with(start), "{error}:\n{text}");
}

fn warnings(text: &str) -> Vec<String> {
    line(text).warnings().iter().map(ToString::to_string).collect()
}

/// The rows of each diagram, parted by `/`, and whose turn it is.
#[track_caller]
fn diagrams(text: &str) -> Vec<(String, Option<Colour>)> {
    let games = Games::new(text.as_bytes()).unwrap();
    let lines = games.map(|game| game.and_then(|game| game.main_line()));
    let ends = lines.map(|line| line.unwrap_or_else(|error| panic!("{error}:\n{text}")).end());
    ends.map(|end| (end.board.rows().join("/"), end.to_move)).collect()
}

fn turns(text: &str) -> Vec<Option<Colour>> {
    diagrams(text).into_iter().map(|(_, turn)| turn).collect()
}

/// `texts` in columns, with `gutter` between them.
fn side_by_side(texts: &[&str], gutter: &str) -> String {
    let height = texts.iter().map(|text| text.lines().count()).max().unwrap();
    let padded = |text: &str, line| {
        let width = text.lines().map(|line| line.chars().count()).max().unwrap();
        format!("{:width$}", text.lines().nth(line).unwrap_or(""))
    };
    let joined = |line| texts.iter().map(|text| padded(text, line)).collect::<Vec<_>>().join(gutter);
    (0..height).map(|line| joined(line).trim_end().to_owned() + "\n").collect()
}

#[test]
fn every_way_of_typing_a_board_reads_the_same() {
    for text in [
        ".X..\nXO.O\n....",
        ". X . .\r\nX O . O\r\n. . . .\r\n",
        ". X . .\rX O . O\r. . . .\r",
        "\u{feff}.\tx\t.\t.\nx\to\t.\to\n.\t.\t.\t.\n",
        "\u{a0} .\u{a0}X\u{a0}. .\n  X O . O  \n\u{200b}. . . .",
        "\x1b[43m. \x1b[1;30mX\x1b[0m . .\nX O . O\n. . . .\x1b[m",
        "· ● · ·\n● ○ + ○\n· · · ·",
        ".X..\nXO,O\n….",
        "Look:\n\n    . X . .\n\n    X O . O\n\n    . . . .\n\nWho wins? I do not know...",
        "Heading\n---\n\n```text\n. X . .\nX O . O\n. . . .\n```\n\n...\n",
        "> > . X . .\n> > X O . O\n> >\n> > . . . .\n",
        "[code]. X . .\nX O . O\n. . . .[/code]",
        "  A B C D\n3 . X . . 3\n2 X O . O 2   WHITE (O) has captured 0 stones\n1 . . . . 1\n  A B C D",
        "  0 1 2 3\n0 . X . .\n1 X(O). O\n2 . . . .",
        "+---------+\n| . X . . |\n| X O . O |\n| . . . . |\n+---------+",
        "   a b c d\n  ┌────┐\n3 │.X..│\n2 │XO.O│\n1 │....│\n  └────┘",
        "┌─●─┬─┐\n●─○─┼─○\n└─┴─┴─┘",
        "$$ Black to play.\n$$ +---------+\n$$ | . X a . |\n$$ | X O , O |\n$$ | . . . . |\n$$ +---------+",
        "[go]$$B\n$$ ------\n$$ |.X..|\n$$ |XO.O|\n$$ |....|\n$$ ------\n$$ [a|Ladder][/go]",
        "Let\n$$\nn = 4\n$$\nbe the width.\n.X..\nXO.O\n....",
        "1. . X . .\n2. X O . O\n3. . . . .",
        "3) .X..\n2) XO.O\n1) ....",
        ". X . . 3\nX O . O 2\n. . . . 1",
        "\tX\t\t\nX\tO\t\tO\n\t\t\t\n",
        "\tA\tB\tC\tD\r\n3\t\tX\t\t\r\n2\tX\tO\t+\tO\r\n1\t\t\t\t\r\n",
        "\t.\tX\t.\t.\t\n\tX\tO\t.\tO\t\n\t.\t.\t.\t.\t\n\t\t\t\t\t\n",
        ",X,,\nX,O,,O\n,,,",
        ".;X;.;.\nX;O;.;O\n.;.;.;.",
        "= MoveNum: 4 HASH: 00\n   A B C D\n 3 . X1. .\n 2 X3O2. O\n 1 . . . .\nNext player: White\nRules: {}",
        "a X b c\nX O d O\n. . . .",
        ".Xa.\nXObO\n....",
        "A X B .\nX O . O\n. . C .",
        ". B . .\nB W a W\n. . . .",
        ".b..\nbw.w\n....",
        "See [go]$$B\n$$ + + + + + +\n$$ | . X . . |\n$$ | X O . O |\n$$ | . . . . |\n$$ | | | | | |[/go] Well?",
    ] {
        let board = position(text).board;
        assert_eq!((board.rows(), board.edges()), (ROWS.map(String::from).to_vec(), Edges::SHOWN), "{text}");
    }
}

#[test]
fn no_title_or_rule_changes_the_board() {
    let titles =
        ["4x3", "13x13.", "9 x 9", "1.", "12", "No. 1", "Go...", "a", "W2", "Box 1", "第1問", "1, 2, 3."];
    let rules = ["", "-\n", "----\n", "-------\n", "========\n", "- - - -\n"];
    for (title, rule, gap) in
        titles.iter().flat_map(|t| rules.map(|r| ["", " "].map(|g| (t, r, g)))).flatten()
    {
        let rows =
            ROWS.map(|row| row.chars().map(|symbol| format!("{symbol}{gap}")).collect::<String>() + "\n");
        let text = format!("{title}\n{rule}{}{rule}{title}", rows.concat());
        let board = position(&text).board;
        assert_eq!((board.rows(), board.edges()), (ROWS.map(String::from).to_vec(), Edges::SHOWN), "{text}");
    }
    let north = Edges::unseen([Side::East, Side::South, Side::West]);
    for title in titles.iter().chain(&["X", "X O", "...", "a b c d"]) {
        for before in ["", "$$B\n$$ X .\n$$ . .\n\n", "$$B\n$$ X .\n$$ . .\n$$ ---\n"] {
            let text = format!("{before}$$ {title}\n$$ -----\n$$ .X..\n$$ XO.O\n$$ ....");
            let game = Games::new(text.as_bytes()).unwrap().last().unwrap().unwrap();
            let board = game.main_line().unwrap().end().board;
            assert_eq!((board.rows(), board.edges()), (ROWS.map(String::from).to_vec(), north), "{text}");
        }
    }
    assert!(
        warnings("-------\n. X . .\nX O . O")[0].starts_with("line 1: these dashes are not read as an edge")
    );
}

#[test]
fn a_dot_after_each_number_is_a_point_unless_the_board_is_square_without_it() {
    assert_eq!(position("3..X.\n2.XO.\n1....").board.rows(), [".X.", "XO.", "..."]);
    assert_eq!(position("3.X.\n2.O.\n1...").board.rows(), [".X.", ".O.", "..."]);
    assert_eq!(position("2 .X.\n1 .O.").board.rows(), [".X.", ".O."]);
    assert!(warnings("2..X..\n1.XO..")[0].contains("is read as a point"));
    assert!(warnings("3..X.\n2.XO.\n1....")[0].contains("is read as no point"));
}

#[test]
fn column_letters_settle_whether_a_dot_after_a_number_is_a_point() {
    for (text, rows) in [("  ABCD\n2..X..\n1.XO..", [".X..", "XO.."]), (" ABC\n2..X\n1.XO", ["..X", ".XO"])] {
        assert_eq!((position(text).board.rows(), warnings(text)), (rows.map(String::from).to_vec(), vec![]));
    }
}

#[test]
fn captions_count_above_and_below() {
    assert!(warnings("Marked: stones are in atari\n.X\nO.")[0].ends_with("so this line is ignored"));
    let said = |text: &str| -> Vec<_> {
        let ends = Games::new(text.as_bytes()).unwrap().map(|game| game.unwrap().main_line().unwrap().end());
        ends.map(|end| (end.board.edges(), end.to_move)).collect()
    };
    let (first, second) = ((Edges::UNSEEN, Some(Colour::White)), (Edges::SHOWN, Some(Colour::Black)));
    assert_eq!(said("Edges: unseen\nA title\n.X\nO.\nWords.\n**To play:** White"), [first]);
    assert_eq!(said("Edges: unseen\n.X\nO.\nTo play: W\n\nTo move: B\n.X\nO."), [first, second]);
    assert_eq!(said(".X\nO.\n\nEdges: unseen\nTo play: W\n.X\nO.\n\nTo move: B"), [first, second]);
}

#[test]
fn senseis_flags_need_no_space_and_its_gaps_are_pointed_out() {
    for (header, name) in [("$$WLadder", "Ladder"), ("$$White wins", "White wins"), ("$$Wc9Ladder", "Ladder")]
    {
        let game = read_game(format!("{header}\n$$ . 1 .").as_bytes()).unwrap();
        assert_eq!(game.info().name.as_deref(), Some(name));
        assert_eq!(game.main_line().unwrap().end().board.rows(), [".O."]);
    }
    assert!(warnings("$$B\n$$ . X _ . .\n$$ O . _ X .")[0].contains("parts two boards"));
    assert!(warnings("$$B\n$$ . X _ _ _\n$$ O . _ _ _").is_empty());
    assert_refused("$$B\n$$ +---+ _ +---+\n$$ | X | _ | O |", "line 3: `_` is blank space");
}

#[test]
fn a_terminal_picture_reads_back_as_the_position_that_it_starts_from() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let (width, height) = (rng.choice([4, 9, 25, 28]).unwrap(), rng.usize(4..12));
        let edges = Edges::unseen(Side::ALL.into_iter().filter(|_| rng.bool()));
        let mut board = Board::new(width, height).unwrap().with_edges(edges);
        let (target, [east, south]) =
            (Point::new(rng.i32(1..3), rng.i32(1..3)), [0; 2].map(|_| 1 - 2 * rng.i32(0..2)));
        board.set(target, Some(Colour::White)).unwrap();
        for (right, down) in [(-east, 0), (0, -south), (east, -south)] {
            board.set(Point::new(target.col + right, target.row + down), Some(Colour::Black)).unwrap();
        }
        let ladder = Ladder::go(board.clone(), target, Role::Attacker).unwrap();
        let (solution, breakers) = (ladder.solve(&Budget::default()), ladder.breakers(&Budget::default()));
        for picture in
            [Picture::of_solution(&ladder, &solution), Picture::of_breakers(&ladder, &solution, &breakers)]
        {
            let text = picture.with_caption(["Rules: Go; Black moves first."]).text();
            let read = position(&text);
            assert_eq!((read.marked, read.to_move), (vec![target], Some(Colour::Black)), "{text}");
            assert_eq!(read.board.edges(), edges, "{text}");
            assert!(read.board.stones().eq(board.stones()), "{text}");
            assert!(width > 25 || read.board == board, "{text}");
        }
    }
}

#[test]
fn edges_that_are_not_drawn_are_assumed_from_the_source() {
    let edges = |text: &str| (position(text).board.edges(), position(text).edge_basis);
    assert_eq!(edges(".X\nO."), (Edges::SHOWN, EdgeBasis::AssumedWhole));
    assert_eq!(edges(SOURCE), (Edges::UNSEEN, EdgeBasis::AssumedUnseen));
    let north = Edges::unseen([Side::East, Side::South, Side::West]);
    assert_eq!(edges(&format!("+-----+\n{SOURCE}")), (north, EdgeBasis::Stated));
    assert_eq!(edges(&format!("Title\n---\n{SOURCE}")), (Edges::UNSEEN, EdgeBasis::AssumedUnseen));
    assert_eq!(edges("+---\n|.X.\n|O.."), (Edges::unseen([Side::East, Side::South]), EdgeBasis::Stated));
    assert_eq!(edges("----\n|.X.\n|O..").0, Edges::unseen([Side::East, Side::South]));
    assert_eq!(edges("$$ . X\n$$ O ."), (Edges::UNSEEN, EdgeBasis::Stated));
    assert_eq!(edges("$$ . X |\n$$ O . |\n$$ ----+").0, Edges::unseen([Side::North, Side::West]));
    assert_eq!(edges(".X\nO.\nEdges: w").0, Edges::unseen([Side::West]));
}

#[test]
fn a_damaged_row_is_an_error_that_names_its_line() {
    assert_refused(". . .\n. X . .\n. . . .", "line 1: this row has 3 points, but the row on line 2 has 4");
    assert_refused("....\n.X..\n\n.....", "line 4: this row has 5");
    assert_refused("3 . . .\n1 . X .", "line 2: row 1 follows row 3");
    assert_refused(". . . .\n0 . X . .\n. . . .", "line 2: this row has a row number");
    assert_refused("| . . |\n| . X\n| . . |", "line 2: this row lacks an edge on the right");
    assert_refused("A B C D\n. . .\n. X .", "line 1: these coordinates name 4 columns");
    assert_refused("$$ . . .\n$$ . X .\n. . .", "line 3: this row lacks `$$`");
    assert_refused("\tX\tO\n\t\tX\tX\n\t\t\t", "line 1: this row has 3 points");
    assert_refused(". @ .\n. O .", "line 1: '@'");
    assert_refused("$$\n$$ 1 . 1", "line 2: move 1 is shown twice");
    assert_refused(". X\nO .\nTo move: Red", "line 3: \"To move:\" must be");
    assert_refused("Just words.", "found neither");
}

#[test]
fn no_row_with_a_wrong_symbol_passes_for_prose() {
    let rows = [". . X . . .", ". O X . . .", "X O O X . .", ". . . . . ."];
    for (prefix, gap) in [("", " "), ("", ""), ("$$ ", " "), ("$$ ", "")] {
        for wrong in ["K", "%", "é", "!"] {
            for (row, col) in (0..4).flat_map(|row| (0..6).map(move |col| (row, col))) {
                let mut rows = rows.map(String::from);
                rows[row].replace_range(2 * col..=2 * col, wrong);
                let text = rows.map(|row| format!("{prefix}{}\n", row.replace(' ', gap))).concat();
                assert_refused(&text, &format!("line {}: '{wrong}'", row + 1));
            }
        }
    }
    assert_refused(". . . .\n. X O . <- this one is in atari", "line 2: '<'");
}

#[test]
fn two_diagrams_are_never_merged_in_silence() {
    for text in [
        "X..\n...\n...\n\nO..\n...\n...",
        "X....\n.....\n\nO....\n.....",
        "X...\n....\n\nO..\n...\n...",
        "X..\n...\nand then\nO..\n...",
        "X..\n\n...\n\n\n\nO..\n\n...",
        "2 X..\n1 ...\n\n2 O..\n1 ...",
        "+---+\n|X..|\n+---+\n+---+\n|O..|\n+---+",
        "$$B\n$$ X . .\n$$W\n$$ O . .",
    ] {
        let games = Games::new(text.as_bytes()).unwrap();
        let corners: Vec<_> =
            games.map(|game| game.unwrap().main_line().unwrap().end().board.rows()[0].remove(0)).collect();
        assert_eq!(corners, ['X', 'O'], "{text}");
        assert!(read_game(text.as_bytes()).unwrap_err().to_string().contains("second diagram"));
    }
    let uneven = "X....\n.....\n\nO....\n.....\n.....\n.....";
    assert_eq!(
        warnings(uneven),
        ["line 4: this row and those before the blank line above it are read as one diagram"]
    );
}

#[test]
fn an_edge_between_two_diagrams_goes_with_the_nearer() {
    let edges = |text: &str| -> Vec<bool> {
        let boards =
            Games::new(text.as_bytes()).unwrap().map(|game| game.unwrap().main_line().unwrap().end().board);
        boards
            .flat_map(|board| [Side::North, Side::South].map(|side| board.edges().is_unseen(side)))
            .collect()
    };
    assert_eq!(edges("+---\n|X..\n\n+---\n|O.."), [false, true, false, true]);
    assert_eq!(edges("|X..\n+---\n\n|O..\n+---"), [true, false, true, false]);
    assert_eq!(edges("  A B\n +---\n1|X .\n\n  A B\n +---\n1|O ."), [false, true, false, true]);
    assert_eq!(edges("+---\n|X .\n\n+---\n A B\n|O ."), [false, true, false, true]);
}

#[test]
fn senseis_moves_and_marks_are_read() {
    let text = "$$Wm11 A capture\n$$ +------\n$$ | B 1 S\n$$ | 3 2 @\n$$ | C a T";
    let game = read_game(text.as_bytes()).unwrap();
    assert_eq!((game.format(), game.info().name.as_deref()), (Format::Sensei, Some("A capture")));
    let (start, end) = (line(text).after(0).unwrap(), position(text));
    assert_eq!(start.rows_with_area(), ["X._", "..O", "_._"]);
    assert_eq!(
        (start.to_move, start.marked),
        (Some(Colour::White), vec![Point::new(0, 0), Point::new(2, 1)])
    );
    assert_eq!(end.board.rows(), [".O.", "OXO", "..."]);
    assert_eq!((end.to_move, end.marked), (Some(Colour::Black), vec![Point::new(2, 1)]));
}

#[test]
fn senseis_missing_moves_come_from_the_title_or_are_passes() {
    let moves = |title: &str| line(&format!("$$B {title}\n$$ 1 2 a 4")).record().actions().to_vec();
    assert_eq!(moves("3 at a")[2], Action::Play(Colour::Black, Point::new(2, 0)));
    assert_eq!(moves("3 at a, W5 at 1")[4], Action::Play(Colour::Black, Point::new(0, 0)));
    assert_eq!(moves("3 elsewhere")[2], Action::Pass(Colour::Black));
    assert_eq!(warnings("$$B\n$$ 1 . 3"), ["line 1: move 2 is not shown, and is read as a pass"]);
}

#[test]
fn coordinates_unlike_ours_are_pointed_out() {
    assert!(warnings("  A B\n2 . X\n1 O .").is_empty());
    assert_eq!(warnings("   S T\n19 . X\n18 O .").len(), 1);
    assert_eq!(warnings("1 . X\n2 O .").len(), 1);
    assert_eq!(warnings("ABCDEFGHI\n....X....").len(), 1);
}

#[test]
fn a_board_may_be_as_long_as_the_limit_and_no_longer() {
    assert_eq!(position(&"X".repeat(4096)).board.width(), 4096);
    assert_eq!(position(&".\n".repeat(4096)).board.height(), 4096);
    assert_refused(&".".repeat(4097), "line 1: the board is 4097x1");
    assert_refused(&".\n".repeat(4097), "line 1: the board is 1x4097");
    assert_refused(&".\n".repeat(200_001), "line 200001: the limit of 200000");
}

#[test]
fn what_we_write_reads_back_the_same() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let (width, height) = (rng.choice([1, 2, 3, 9, 25, 26, 31]).unwrap(), rng.usize(1..13));
        let mut row =
            |_| (0..width).map(|_| rng.choice(['.', '.', 'X', 'O', '_']).unwrap()).collect::<String>() + "\n";
        let mut written = position(&(0..height).map(&mut row).collect::<String>());
        if rng.bool() {
            written = written.with_edges(Edges::unseen(Side::ALL.into_iter().filter(|_| rng.bool())));
        }
        written.marked =
            written.board.stones().map(|(point, _)| point).filter(|_| rng.u8(..8) == 0).collect();
        written.to_move = rng.choice([None, Some(Colour::Black), Some(Colour::White)]).unwrap();
        written.ko = written.to_move.zip(written.area.first().copied());

        let text = written.to_string();
        let mut read = position(&text);
        read.edge_basis = written.edge_basis;
        assert_eq!(read, written, "{text}");
        assert_eq!(warnings(&text), [""; 0], "{text}");
    }
}

#[test]
fn what_only_resembles_a_row_an_edge_or_a_caption_changes_nothing() {
    let board = ". X . .\nX O . O\n. . . .\n";
    let clean = position(board);
    let boxed = "+-------+\n| Title |\n+-------+";
    for text in [
        "B",
        "W+3.5",
        "B.1",
        "____",
        "_______",
        "++++",
        "-+-+-+-",
        boxed,
        "Turn: 12",
        "Edge: of a cliff",
        "Ko: -",
    ] {
        assert_eq!(position(&format!("{text}\n{board}")), clean, "{text}");
        assert_eq!(position(&format!("{board}{text}\n")), clean, "{text}");
    }
    assert_eq!(position("(3) .X..\n(2) XO.O\n(1) ...."), clean);
    assert_eq!(position("[3] .X..\n[2] XO.O\n[1] ...."), clean);
    assert_eq!(position("____\nXO.O\n....").area.len(), 4);
}

#[test]
fn a_caption_may_be_an_item_of_a_list_or_a_cell() {
    for caption in ["- To play: White", "To play = White", "To play：White", "To play: White,,,", "Next: W"]
    {
        assert_eq!(position(&format!(".X..\nXO.O\n{caption}")).to_move, Some(Colour::White), "{caption}");
    }
}

#[test]
fn no_row_is_lost_and_no_column_gained_without_a_word() {
    assert_refused("Board: . X . . .\n       X O . O .\n       . . . . .", "line 1: ");
    assert_refused(".X..,\nXO.O,\n....,", "line 1: the rows end in commas");
    assert_refused("B..\nXO.O\n....", "line 1: this row has 3 points");
}

#[test]
fn diagrams_that_play_on_from_each_other_are_one_game() {
    let first = "$$B\n$$ . 1 .\n$$ . 2 .\n\n";
    let text = format!("{first}$$Bm3\n$$ 1 X .\n$$ . Q 2\n");
    let end = position(&text);
    assert_eq!((end.move_number, end.marked), (4, vec![Point::new(1, 1)]));
    assert_eq!(end.board.rows(), ["XX.", ".OO"]);
    assert_eq!(Games::new(text.as_bytes()).unwrap().count(), 2);
    assert_refused(&format!("{first}$$Bm3\n$$ 1 X .\n$$ . . 2\n"), "line 5: ");
}

#[test]
fn a_title_gives_the_turn() {
    for (title, colour) in [
        ("Black to play", Black),
        ("Problem 3: White to play and live", White),
        ("White to move.", White),
        ("Black, to play", Black),
        ("(Black to play)", Black),
        ("Black plays first", Black),
        ("It is White’s turn", White),
        ("W to play", White),
        ("black first", Black),
        ("## **WHITE TO MOVE**", White),
        ("_White_ (O) is to play", White),
        ("White to play and kill Black", White),
        ("Black has just played. White to move", White),
        ("第1問 黒先白死", Black),
        ("白先", White),
        ("黑先", Black),
        ("흑선", Black),
    ] {
        for text in [
            format!("{title}\n. X .\nX O .\n"),
            format!("{title}\n\nSome words.\n\n.X.\nXO.\n"),
            format!(".X.\nXO.\n{title}"),
            format!("$$ {title}\n$$ . X .\n$$ X O ."),
            format!("$$c\n$$ . X .\n$$ X O .\n\n{title}"),
        ] {
            assert_eq!(diagrams(&text), [(".X./XO.".to_owned(), Some(colour))], "{text}");
        }
    }
    for prose in
        ["Black plays at a", "From black to white", "Name: Black to play", "White: First", "Diagram B"]
    {
        let text = format!("{prose}\n. X .\nX O .");
        assert_eq!((turns(&text), warnings(&text)), (vec![None], vec![]), "{text}");
    }
}

#[test]
fn a_turn_that_is_in_doubt_is_pointed_out() {
    for (text, turn) in [
        ("Black to play\n.X\nO.\nWhite to move", None),
        ("Black to play, and then with White to play\n.X\nO.", None),
        ("If White plays first, she lives\n.X\nO.", None),
        ("Black or White to play\n.X\nO.", None),
        ("Black to play\n.X\nO.\nTo move: White", Some(White)),
        ("To move: Black\n.X\nO.\nTo move: White", Some(White)),
        ("$$B White to play\n$$ . X .\n$$ O . .", Some(White)),
        ("$$B White to play\n$$ 1 X .\n$$ O . 2", Some(Black)),
    ] {
        let reading = turn.map_or("left open".to_owned(), |colour| format!("taken to be {colour}'s"));
        assert_eq!(turns(text), [turn], "{text}");
        assert!(warnings(text)[0].ends_with(&reading), "{text}");
    }
    for text in [
        "If Black plays first, he wins\n.X\nO.\nTo move: White",
        "$$B To move: White\n$$ . X .\n$$ O . .",
        "$$B Black to play\n$$ 1 X .\n$$ O . .",
        "$$B White to play\n$$ 1 X .\n$$ O . .",
    ] {
        assert_eq!((turns(text), warnings(text)), (vec![Some(White)], vec![]), "{text}");
    }
}

#[test]
fn each_title_goes_with_its_own_diagram() {
    for text in [
        "Black to play\n#\nWhite to play\n#",
        "Black to play\n\n#\n\nWhite to play\n\n#",
        "#\nBlack to play\n#\nWhite to play",
        "#\n\nBlack to play\n\n#\n\nWhite to play",
        "Black to play\n\n#\n\nEdges: n\n\n#\n\nTo move: White",
    ] {
        assert_eq!(turns(&text.replace('#', ".X\nO.")), [Some(Black), Some(White)], "{text}");
    }
    assert_eq!(turns("Problem 1\n\n.X\nO.\n\nProblem 2: White to play\n\n.X\nO."), [None, Some(White)]);
    assert_eq!(turns("$$ One\n$$ . X\n$$ White to play\n$$ O ."), [None, Some(White)]);
}

#[test]
fn diagrams_side_by_side_read_as_they_do_alone() {
    let boards = [
        ".X..\nXO.O\n....",
        "3.X..\n2XO.O\n1....\n ABCD",
        ". X .\nX O .\n. . O\n. . .\nX . .",
        "  A B C\n2 . X . 2\n1 O . . 1\n  A B C",
        "+-------+\n| . O . |\n| X . . |\n+-------+",
        "   A B C D\n  +-------\n4 |. O . .\n3 |X . . .\n2 |. . . .\n1 |. . X .",
        "· ● ·\n○ · ·\n· · ·",
        "$$W\n$$ | . X .\n$$ | 1 O .\n$$ | . . .\n$$ +------",
    ];
    for (left, right) in boards.iter().flat_map(|&left| boards.map(|right| (left, right))) {
        for (texts, gutter) in
            [(&[left, right][..], "   "), (&[left, right, left], "      "), (&[left, right], "\t")]
        {
            let text = side_by_side(texts, gutter);
            let read: Vec<_> = Games::new(text.as_bytes()).unwrap().map(|game| game?.main_line()).collect();
            let read: Vec<_> = read.into_iter().map(|line| line.expect(&text).end()).collect();
            assert_eq!(read, texts.iter().map(|text| position(text)).collect::<Vec<_>>(), "\n{text}");
        }
    }
    for text in
        ["X.. O..\n... ...", "2 X.. 2 O..\n1 ... 1 ...", "X,.,.,,O,.,.\n.,.,.,,.,.,.", "X..  O..\n\n...  ..."]
    {
        assert_eq!(diagrams(text), ["X../...", "O../..."].map(|rows| (rows.to_owned(), None)), "{text}");
        assert!(read_game(text.as_bytes()).unwrap_err().to_string().contains("a second diagram"));
    }
    assert_refused(&format!("{0}\n{0}", "X.O  ".repeat(65)), "line 1: the limit of 64 diagrams side by side");
}

#[test]
fn diagrams_side_by_side_are_counted_across_and_keep_their_captions() {
    let pair = "X..    O..\n...    ...\n";
    let read = diagrams(&format!("{pair}\n.X.\n...\n\n..X  ..O\n...  ..."));
    assert_eq!(
        read.iter().map(|(rows, _)| &rows[..3]).collect::<Vec<_>>(),
        ["X..", "O..", ".X.", "..X", "..O"]
    );
    assert_eq!(turns(&format!("Black to play  White to play\n\n{pair}")), [Some(Black), Some(White)]);
    let pasted = format!("Black to play  White to play\n{pair}").replace(' ', "\u{a0}");
    assert_eq!(turns(&pasted), [Some(Black), Some(White)]);
    assert_eq!(turns(&format!("{pair}To move: W  To move: B")), [Some(White), Some(Black)]);
    assert_eq!(turns(&format!("{pair}       White to play")), [None, Some(White)]);
    assert_eq!(turns(&format!("White to play in both\n{pair}")), [Some(White); 2]);
}

#[test]
fn a_map_or_a_remark_beside_a_board_is_no_part_of_it() {
    let board = "3 . X . . 3\n2 X O . O 2\n1 . . . . 1";
    for beside in [
        "0.12 -0.50 0.99 0.00\n1.00 -1.00 0.25 0.10\n0.00  0.00 0.00 0.00",
        " 12  40 -99   3\n100 -87   5 -60",
        "\n<- in atari",
    ] {
        assert_eq!(position(&side_by_side(&[board, beside], "    ")), position(board), "{beside}");
    }
    assert_eq!(turns(&side_by_side(&[board, "\nWhite to play"], "    ")), [Some(White)]);
    let with_map = side_by_side(&[board, ". 1 . .\n1 2 . 3\n. . . ."], "    ");
    assert_refused(&with_map, "line 1: in the diagram or map on the right, '1'");
    assert_refused("2 . X . 2 O . .\n1 . . . 1 . . .", "line 1: '2'");
}

#[test]
fn a_dotted_underline_is_no_row() {
    for board in [".X.\nXO.\n...", ". X . .\nX O . O", "2 .X.\n1 XO.", "+-----+\n| . X |\n| O . |\n+-----+"] {
        for heading in ["Problem\n.......", "Problem\n...", "Problem\n····\n"] {
            let text = format!("{heading}\n{board}\n\nThe end\n.......");
            assert_eq!(position(&text), position(board), "{text}");
        }
    }
    assert_eq!(position("Title\n. . . .\n.X..\nXO.O\n....").board.rows(), ROWS);
    assert!(warnings("Title\n...\n.X.\nXO.\n...")[0].ends_with("read as an underline"));
    assert!(warnings("Title\n....\n.X..\nXO..")[0].contains("read as a row"));
    assert!(warnings("Title\n. .\n. X\nX O")[0].contains("read as a row"));
    for text in ["Title\n...\n.X.\nXO.", "```text\n..\n.X\nXO\n```", "Title\n\n..\n.X\nXO"] {
        assert_eq!((position(text).board.height(), warnings(text)), (3, vec![]), "{text}");
    }
}

#[test]
fn a_star_is_an_empty_point_and_only_other_scripts_suggest_an_encoding() {
    for text in
        [".X*.\nXO.O\n*...", "* * * *\n. X * .\nX O . O\n* . . .", "$$\n$$ . X * .\n$$ X O . O\n$$ . . . ."]
    {
        assert_eq!(position(text).board.rows(), ROWS, "{text}");
    }
    assert_eq!(position("+ X + +\nX O + O\n+ * + +").board.rows(), ROWS);
    assert_eq!(warnings(".X*.\nXO.O"), ["line 1: read * as an empty point"]);
    let refusal = |text: &str| read_game(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal(".X%.\nXO.O"), "line 1: '%' in this row is not a stone or an empty point");
    assert!(refusal(".Xé.\nXO.O").contains("UTF-8"));
}
