//! WBaduk's NGF: a header whose lines are known by their order, then moves such as `PMABBREER`.

use stepladder_ladder::{Action, Board, Colour, Point};

use super::transcript::Transcript;
use super::{ServerFormat, byte_lines, date, lines, number};
use crate::{Fault, Format, ReadError, text};

pub(super) const READER: ServerFormat =
    ServerFormat { format: Format::Ngf, recognises, encoding: |bytes| text::guess(bytes, None), transcribe };

/// How far into a file the header is looked for.
const SEARCHED_LINES: usize = 64;
/// Where a pass is said to be played.
const PASS: Point = Point::new(-1, -1);

fn recognises(head: &[u8]) -> bool {
    let is_dated = |header: NgfHeader<'_>| date(header.date).is_some() && number(header.white).is_none();
    let start = &head[..head.len().min(4096)];
    byte_lines(head).any(|line| stone(line).is_some())
        || NgfHeader::find(&String::from_utf8_lossy(start)).is_some_and(is_dated)
}

/// `PM`, two letters for the move's number, the colour, the column and row from B, and those two again.
fn stone(line: &[u8]) -> Option<(Colour, Point)> {
    let [b'P', b'M', _, _, colour @ (b'B' | b'W'), col, row, ref echo @ ..] = *line else { return None };
    let index = |letter| i32::from(letter) - i32::from(b'B');
    let colour = if colour == b'B' { Colour::Black } else { Colour::White };
    let is_move = (echo.is_empty() || echo.len() == 2) && line.iter().all(u8::is_ascii_uppercase);
    is_move.then(|| (colour, Point::new(index(col), index(row))))
}

struct NgfHeader<'a> {
    title: &'a str,
    size: (usize, &'a str),
    white: &'a str,
    black: &'a str,
    site: &'a str,
    handicap: (usize, &'a str),
    komi: &'a str,
    date: &'a str,
    result: &'a str,
    moves: (usize, &'a str),
}

impl<'a> NgfHeader<'a> {
    /// The first run of lines that has numbers where a header does.
    fn find(text: &'a str) -> Option<Self> {
        // The title may be blank, and so have been trimmed away.
        let lines: Vec<_> = [(0, "")].into_iter().chain(lines(text).take(SEARCHED_LINES)).collect();
        let has_numbers = |header: &Self| {
            [header.size, header.handicap].iter().all(|(_, text)| text.parse::<usize>().is_ok())
        };
        (0..lines.len()).find_map(|at| {
            Self::prefixed(&lines[at..]).or_else(|| Self::usual(&lines[at..])).filter(has_numbers)
        })
    }

    fn usual(lines: &[(usize, &'a str)]) -> Option<Self> {
        let [title, size, white, black, site, handicap, _, komi, date, _, result, moves] =
            *lines.first_chunk()?;
        let [title, white, black, site, komi, date, result] =
            [title, white, black, site, komi, date, result].map(|(_, text)| text);
        Some(Self { title, size, white, black, site, handicap, komi, date, result, moves })
    }

    /// An older dialect has `GI` before each line, and another order. That White comes first is a guess.
    fn prefixed(lines: &[(usize, &'a str)]) -> Option<Self> {
        let bare = lines.iter().map_while(|&(line, text)| Some((line, text.strip_prefix("GI")?.trim())));
        let [title, white, black, _, _, date, size, handicap, _, komi, moves] =
            *bare.collect::<Vec<_>>().first_chunk()?;
        let [title, white, black, komi, date] = [title, white, black, komi, date].map(|(_, text)| text);
        Some(Self { title, size, white, black, site: "", handicap, komi, date, result: "", moves })
    }
}

fn transcribe(text: &str) -> Result<Transcript, ReadError> {
    let no_header = || Fault::Record("this NGF record has no header with a size and a handicap".to_owned());
    let header = NgfHeader::find(text).ok_or_else(no_header)?;
    let mut game = Transcript::new(Some(header.size))?;
    game.place_handicap(header.handicap.0, header.handicap.1)?;
    let stones = game.actions.len();
    for (colour, player) in [(Colour::Black, header.black), (Colour::White, header.white)] {
        let (name, rank) = player.rsplit_once(char::is_whitespace).unwrap_or((player, ""));
        game.player(colour, name, rank);
    }
    let half = if header.handicap.1 == "0" { 0.5 } else { 0.0 };
    game.state("KM", number(header.komi).map(|komi| if komi.fract() == 0.0 { komi + half } else { komi }));
    game.state("GN", Some(header.title));
    game.state("PC", Some(header.site));
    game.state("DT", date(header.date));
    game.state_result(header.result);

    let mut last_number = None;
    for (line, text) in lines(text) {
        match stone(text.as_bytes()) {
            Some(_)
                if &text[2..4] == "AB" && last_number.is_some_and(|last| !matches!(last, "AA" | "AB")) =>
            {
                game.stop_at_second_game(line);
                break;
            }
            Some((colour, point)) => {
                if point != PASS && !game.board.contains(point) {
                    game.warn(line, "this move is off the board, and is read as a pass");
                }
                game.play(line, colour, point)?;
                last_number = Some(&text[2..4]);
            }
            None if line > header.moves.0 && text.starts_with("PM") => game.leave_out(line, text),
            None => {}
        }
    }
    // The count is often out by one.
    let (line, found) = (header.moves.0, game.actions.len() - stones);
    if let Some(count) = header.moves.1.parse::<usize>().ok().filter(|&count| count > found + 1) {
        game.warn(line, &format!("the header counts {count} moves, but the file has {found}"));
    }
    if stones == 3 {
        settle_third_stone(&mut game, header.handicap.0);
    }
    Ok(game)
}

/// Other readers disagree on its corner, so it goes where no move lands on it.
fn settle_third_stone(game: &mut Transcript, line: usize) {
    let Action::Set(top_left, stone) = game.actions[0] else { return };
    let far = game.board.width() as i32 - 1 - top_left.col;
    let mut other = game.actions.clone();
    other[0] = Action::Set(Point::new(far, far), stone);
    match (lands_on_a_stone(&game.board, &game.actions), lands_on_a_stone(&game.board, &other)) {
        (true, false) => game.actions = other,
        (false, true) => {}
        _ => game
            .warn(line, "the third handicap stone is put at the top left; it may belong at the bottom right"),
    }
}

fn lands_on_a_stone(empty: &Board, actions: &[Action]) -> bool {
    let mut board = empty.clone();
    actions.iter().any(|&action| match action {
        Action::Set(point, stone) => board.set(point, stone).is_err(),
        Action::Play(colour, point) => board.get(point).is_some() || board.play(colour, point).is_err(),
        Action::Pass(_) => false,
    })
}
