//! Pictures, and that what is written reads back.

use stepladder_io::{Games, Position, read_game};
use stepladder_ladder::{
    Action, Board, Budget, Colour, Edges, KoRule, Ladder, Point, Reader, Role, Turn, Verdict,
};
use stepladder_report::picture::{Crop, Picture, PictureError, Style};

use crate::support::position;

fn plain(coloured: &str) -> String {
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1)
}

/// A ladder from the south-west corner of an empty board.
fn staircase(side: usize) -> Ladder {
    let mut board = Board::new(side, side).unwrap();
    let at = |col, up: i32| Point::new(col, side as i32 - up);
    for point in [at(1, 3), at(2, 2), at(3, 2)] {
        board.set(point, Some(Colour::Black)).unwrap();
    }
    board.set(at(2, 3), Some(Colour::White)).unwrap();
    Ladder::go(board, at(2, 3), Role::Attacker).unwrap()
}

fn solved(ladder: &Ladder) -> Picture {
    Picture::of_solution(ladder, &ladder.solve(&Budget::default()))
}

/// The positions of seeded random games, and the longest ladder of each.
fn random_ladders() -> impl Iterator<Item = (Position, Ladder)> {
    let mut rng = fastrand::Rng::with_seed(11);
    (0..250).filter_map(move |_| {
        let mut point = || format!("{}{}", rng.char('a'..='i'), rng.char('a'..='g'));
        let moves: String = (0..36).map(|index| format!(";{}[{}]", ["B", "W"][index % 2], point())).collect();
        let position = position(&format!("(;SZ[9:7]{moves})"));
        let mut reader = Reader::new(&position.board, KoRule::Simple);
        reader = position.ko.into_iter().fold(reader, |reader, (banned, at)| reader.with_ko(banned, at));
        let readings = reader.ladders().to_vec();
        let longest = reader.list(&readings).unwrap().into_iter().next()?;
        let ladder = reader.ladder(longest.target, longest.to_move).unwrap();
        Some((position, ladder))
    })
}

fn after(ladder: &Ladder, line: &[Point]) -> Turn {
    line.iter().fold(Turn::Continues(ladder.clone()), |turn, &point| match turn {
        Turn::Continues(ladder) => ladder.play(point).unwrap(),
        Turn::Won(_) => panic!("the line goes on after the capture"),
    })
}

fn board_of(turn: Turn) -> Board {
    match turn {
        Turn::Continues(ladder) => ladder.board().clone(),
        Turn::Won(board) => board,
    }
}

#[test]
fn sgf_has_the_optimal_line_first_and_judges_each_variation_truly() {
    let (budget, mut mistakes, mut others) = (Budget::default(), 0, 0);
    for (_, ladder) in random_ladders() {
        let solution = ladder.solve(&budget);
        let sgf = solved(&ladder).with_refutations(&ladder, &solution, &budget).sgf().unwrap();
        let game = read_game(sgf.as_bytes()).unwrap();
        let start = game.main_line().unwrap().after(0).unwrap();
        assert_eq!(&start.board, ladder.board());
        assert!(start.marked.contains(&ladder.target()));
        let mut changed = 0;
        for number in 1..=game.variation_count() {
            let line = game.variation(number).unwrap();
            let point =
                |action: &Action| if let Action::Play(_, point) = action { *point } else { panic!("{sgf}") };
            let moves: Vec<Point> = line.record().actions().iter().map(point).collect();
            assert_eq!(line.end().board, board_of(after(&ladder, &moves)), "{sgf}");
            let main = &solution.play.as_ref().unwrap().line;
            let Some(fork) = moves.iter().zip(main).position(|(one, other)| one != other) else {
                assert_eq!((number, &moves), (1, main));
                continue;
            };
            let Turn::Continues(next) = after(&ladder, &moves[..=fork]) else { panic!("{sgf}") };
            changed += usize::from(next.verdict(&budget) != solution.verdict);
        }
        assert_eq!(sgf.matches("BM[1]C[A mistake").count(), changed, "{sgf}");
        mistakes += changed;
        others += sgf.matches("loses sooner").count();
    }
    assert!(mistakes > 50 && others > 50, "{mistakes} mistakes and {others} weaker defences");
}

#[test]
fn each_senseis_diagram_begins_where_the_last_ended() {
    let mut several = 0;
    for (_, ladder) in random_ladders() {
        let line = ladder.solve(&Budget::default()).play.unwrap().line;
        let text = solved(&ladder).sensei().unwrap();
        let (mut board, mut diagrams) = (ladder.board().clone(), 0);
        for game in Games::new(text.as_bytes()).unwrap() {
            let diagram = game.unwrap().main_line().unwrap();
            assert_eq!((&diagram.after(0).unwrap().board, diagram.warnings()), (&board, &[][..]), "{text}");
            (board, diagrams) = (diagram.end().board, diagrams + 1);
        }
        assert_eq!(board, board_of(after(&ladder, &line)), "{text}");
        let whole = read_game(text.as_bytes()).unwrap().main_line().unwrap();
        assert_eq!((whole.record().move_count(), whole.end().board), (line.len(), board), "{text}");
        several += usize::from(diagrams > 1);
    }
    assert!(several > 10, "only {several} lines took several diagrams");
}

#[test]
fn a_position_reads_back_with_its_marks_and_its_turn() {
    let samples = [
        "(;SZ[5]AB[ba][ab][bc]AW[bb][ca][db][cc];B[cb]TR[ca]SQ[ee])",
        "$$W\n$$ | . . . .\n$$ | . B O C\n$$ | . . . .\n$$ +--------",
        include_str!("../../../../examples/puzzle1.txt"),
    ];
    for original in samples.map(position).into_iter().chain(random_ladders().map(|(position, _)| position)) {
        let picture = Picture::of_position(&original).with_caption(["2 at 1 ] \\ X O . ."]);
        let facts = |position: &Position| (position.marked.clone(), position.area.clone(), position.to_move);
        let copy = position(&picture.sensei().unwrap());
        assert_eq!((&copy.board, facts(&copy), copy.ko), (&original.board, facts(&original), original.ko));
        if original.board.edges() == Edges::SHOWN {
            let copy = position(&picture.sgf().unwrap());
            assert_eq!((&copy.board, facts(&copy)), (&original.board, facts(&original)));
        }
        assert_eq!(plain(&format!("{original:#}")), original.to_string());
    }
}

#[test]
fn sgf_makes_a_square_board_with_room_beyond_unseen_edges() {
    let copy = position(&Picture::of_position(&position("| . . . X\n| . O . .\n+--------")).sgf().unwrap());
    assert_eq!(copy.board.rows(), [".....", ".....", ".....", "...X.", ".O..."]);
}

#[test]
fn a_move_on_an_occupied_point_is_a_footnote() {
    let board = Board::from_rows([".XO.", "XO.O", ".XO."]).unwrap();
    let line = [(2, 1), (1, 1), (2, 1)].map(|(col, row)| Point::new(col, row));
    let picture = Picture::new(board).with_line(Colour::Black, &line);
    assert!(plain(&picture.text()).ends_with("Black plays the odd numbers\n2 at B2; 3 at 1.\n"));
    let headers = |picture: &Picture| {
        let text = picture.sensei().unwrap();
        text.lines().filter(|line| line.len() > 2 && !line.starts_with("$$ ")).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(headers(&picture), "$$Bc\n$$Wcm2 Move 2\n$$Bcm3 Move 3");

    let corner = Board::from_rows(["...", "O.."]).unwrap();
    let line = [(0, 0), (1, 0), (2, 1), (0, 0)].map(|(col, row)| Point::new(col, row));
    let picture = Picture::new(corner).with_line(Colour::Black, &line);
    assert_eq!(headers(&picture), "$$Bc (4 at 1)");
    assert_eq!(position(&picture.sensei().unwrap()).board.rows(), ["OO.", "O.X"]);
}

#[test]
fn the_diagram_grows_across_an_unseen_edge_and_ends_in_an_arrow() {
    let board = Board::from_rows(["....", ".XO.", "..XX"]).unwrap().with_edges(Edges::UNSEEN);
    let text = plain(&solved(&Ladder::go(board, Point::new(2, 1), Role::Attacker).unwrap()).board_text());
    let expected = "   A  B  C  D
   .  .  .  .  .  ↗
   .  .  .  5  8  .
3  .  .  1  4  6  7
2  .  X  @  2  3  .
1  .  .  X  X  .  .
";
    assert_eq!(text.lines().last(), Some("@ target   Black plays the odd numbers"));
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn added_stones_and_breakers_are_told_apart_without_colour() {
    let ladder = staircase(6);
    let (solution, breakers) = (ladder.solve(&Budget::default()), ladder.breakers(&Budget::default()));
    assert_eq!(solution.verdict, Verdict::Captured);
    let picture =
        Picture::of_breakers(&ladder, &solution, &breakers).with_added([(Point::new(0, 0), Colour::White)]);
    let text = plain(&picture.board_text());
    let mut drawn = Vec::new();
    for (row, line) in (0..).zip(text.lines().skip(2).take(6)) {
        let cells = (0..).zip(line.split('|').nth(1).unwrap().split_whitespace());
        drawn.extend(cells.filter(|(_, cell)| "*+".contains(cell)).map(|(col, _)| Point::new(col, row)));
    }
    drawn.sort();
    assert!(!drawn.is_empty() && text.contains("6 | W ") && text.contains("W added"), "{text}");
    assert_eq!(drawn, breakers.points);
    assert_eq!(picture.sgf().unwrap().matches(":*]").count(), drawn.len());
}

#[test]
fn a_long_ladder_on_a_huge_board_shows_its_two_ends() {
    let picture = solved(&staircase(600));
    let (text, svg) = (plain(&picture.text()), picture.svg());
    assert!(text.lines().count() < 50 && text.lines().all(|line| line.len() < 110), "{text}");
    assert!(text.ends_with(
        "Part of the 600x600 diagram: columns 0 to 14 and 585 to 599, rows 0 to 14 and 585 to 599.\n"
    ));
    assert!(svg.len() < 50_000 && svg.contains(">1</text>") && svg.contains(">2387</text>"));
    assert!(matches!(picture.sgf(), Err(PictureError::TooLargeForSgf { width: 600, height: 600, .. })));
    assert!(matches!(picture.sensei(), Err(PictureError::TooLargeForSensei { diagrams: 239, .. })));
    assert!(solved(&staircase(52)).sgf().is_ok() && solved(&staircase(53)).sgf().is_err());
}

#[test]
fn any_shape_of_board_can_be_drawn_with_any_points() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..150 {
        let mut side = || [1, 2, 19, 26, 52, 53, 64, 65, 200][rng.usize(..9)];
        let (width, height) = (side(), side());
        let board = Board::new(width, height).unwrap().with_edges(if rng.bool() {
            Edges::SHOWN
        } else {
            Edges::UNSEEN
        });
        let mut points = |count| -> Vec<Point> {
            (0..count).map(|_| Point::new(rng.i32(-1..=width as i32), rng.i32(-1..=height as i32))).collect()
        };
        let (line, mut area) = (points(4), points(2));
        area.push(Point::new(i32::MIN, i32::MAX));
        let picture = Picture::new(board).with_line(Colour::White, &line).with_area(&area);
        assert!(picture.text().lines().count() < 64 && picture.svg().ends_with("</svg>\n"));
        for text in [picture.sgf(), picture.sensei()].into_iter().flatten() {
            assert!(read_game(text.as_bytes()).is_ok(), "{text}");
        }
    }
}

#[test]
fn a_caption_stays_text() {
    let caption = "</text><script>&\" \x1b[2J\u{202e}\u{ffff} ];B[aa]\\\n$$ X X";
    let picture = Picture::new(Board::new(2, 2).unwrap()).with_caption([caption]);
    assert!(
        picture.svg().contains("&lt;/text&gt;&lt;script&gt;&amp;&quot;")
            && !picture.svg().contains("<script")
    );
    assert!(!picture.svg().contains(['\x1b', '\u{202e}', '\u{ffff}']) && !picture.text().contains("\x1b[2J"));
    for text in [picture.sgf().unwrap(), picture.sensei().unwrap()] {
        assert_eq!(position(&text).board.rows(), ["..", ".."]);
    }
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_its_stones_and_lettering_without_any_installed_font() {
    use resvg::tiny_skia::Pixmap;
    let dark = |picture: Picture| {
        let pixels = Pixmap::decode_png(&picture.png().unwrap()).unwrap();
        pixels.pixels().iter().filter(|pixel| pixel.red() < 60).count()
    };
    let empty = || Picture::new(Board::new(3, 3).unwrap());
    assert!(dark(Picture::new(Board::from_rows(["...", ".X.", "..."]).unwrap())) > dark(empty()) + 2000);
    assert!(dark(empty().with_caption(["Black <wins> & Ругу"])) > dark(empty()) + 1000);
    assert_eq!(dark(empty().with_caption(["本因坊"])), dark(empty()));
}

#[cfg(feature = "png")]
#[test]
fn an_added_font_draws_what_the_built_in_one_lacks() {
    use stepladder_report::picture::Fonts;
    // Of the DejaVu family, only the serif has this letter.
    let (name, serif, mut fonts) = ("\u{1d434}", dejavu::serif::italic(), Fonts::default());
    let picture = Picture::new(Board::new(3, 3).unwrap()).with_caption([name]);
    fonts.add(b"no font".to_vec(), 0);
    assert_eq!(Fonts::supply(serif, 0, &fonts.lacking(name)), 1);
    assert_eq!(picture.png_with(&fonts), picture.png());
    fonts.add(serif.to_vec(), 0);
    assert_eq!(fonts.lacking(name), []);
    assert_ne!(picture.png_with(&fonts), picture.png());
}

#[test]
fn black_and_white_has_no_colour() {
    let ladder = staircase(9);
    let (solution, breakers) = (ladder.solve(&Budget::default()), ladder.breakers(&Budget::default()));
    let marked = Picture::of_breakers(&ladder, &solution, &breakers)
        .with_area(&[Point::new(0, 0)])
        .with_added([(Point::new(0, 1), Colour::Black), (Point::new(0, 2), Colour::White)]);
    let is_grey = |svg: String| {
        svg.split("=\"#").skip(1).all(|rest| {
            let digits = rest.split('"').next().unwrap();
            digits == digits[..digits.len() / 3].repeat(3)
        })
    };
    assert!(!is_grey(marked.svg()));
    assert!(is_grey(marked.with_style(Style::BlackAndWhite).svg()));
}

#[test]
fn a_crop_keeps_names_and_stops_at_the_board() {
    let picture = Picture::of_ladder(&staircase(19));
    let cropped = |crop| picture.clone().with_crop(crop);
    let part =
        |crop| plain(&cropped(crop).text()).split_once("diagram: ").map(|part| part.1.trim().to_owned());
    assert_eq!(part(Crop::Margin(3)).unwrap(), "columns A to F, rows 6 to 1.");
    let corners = Crop::Between(Point::new(40, 5), Point::new(15, -7));
    assert_eq!(part(corners).unwrap(), "columns Q to T, rows 19 to 14.");
    assert_eq!(cropped(Crop::Margin(u16::MAX)).svg(), picture.svg());
    assert_eq!(cropped(corners).sgf(), picture.sgf());
}
