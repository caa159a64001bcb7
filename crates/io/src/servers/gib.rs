//! Tygem's GIB: a header of `\[KEY=value\]` lines, then the moves between `\GS` and `\GE`.

use encoding_rs::Encoding;
use stepladder_ladder::{Action, Colour, Point};

use super::transcript::{Transcript, refusal};
use super::{ServerFormat, byte_lines, date, lines, number};
use crate::{Fault, Format, ReadError, text};

pub(super) const READER: ServerFormat =
    ServerFormat { format: Format::Gib, recognises, encoding, transcribe };

fn recognises(head: &[u8]) -> bool {
    byte_lines(head).any(|line| matches!(line, br"\HS" | br"\GS") || line.starts_with(br"\[GIB"))
}

/// None is declared, but the file names the server that wrote it.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    let country = byte_lines(bytes).find_map(|line| match line.strip_prefix(br"\[GIBOKIND=")? {
        br"Korea\]" => Some(&b"kr"[..]),
        br"China\]" => Some(b"cn"),
        _ => None,
    });
    text::guess(bytes, country)
}

/// The text before the moves.
struct GibHeader<'a>(&'a str);

impl<'a> GibHeader<'a> {
    /// The line and the value of `key`. A value that runs on is cut at the end of its line.
    fn find(&self, key: &str) -> Option<(usize, &'a str)> {
        lines(self.0).find_map(|(line, text)| {
            let value = text.strip_prefix(r"\[")?.strip_prefix(key)?.strip_prefix('=')?;
            Some((line, value.strip_suffix(r"\]").unwrap_or(value).trim()))
        })
    }

    fn value(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|(_, value)| value).filter(|value| !value.is_empty())
    }

    /// What follows `lead` among the items of `key`, which commas part.
    fn item(&self, key: &str, lead: &str) -> Option<(usize, &'a str)> {
        let (line, items) = self.find(key)?;
        Some((line, items.split(',').find_map(|item| item.trim().strip_prefix(lead))?.trim()))
    }

    /// A number that is given twice over: after `name` in the main facts, and after `letter` in the tag.
    fn coded(&self, name: &str, letter: &str) -> Option<f64> {
        number(self.item("GAMEINFOMAIN", name).or_else(|| self.item("GAMETAG", letter))?.1)
    }

    fn result(&self) -> Option<String> {
        let margin = self.coded("ZIPSU:", "Z").filter(|&tenths| tenths > 0.0);
        let margin = margin.map(|tenths| (tenths / 10.0).to_string()).unwrap_or_default();
        let (winner, how) = match self.coded("GRLT:", "W")? as i32 {
            0 => ('B', margin.as_str()),
            1 => ('W', margin.as_str()),
            3 => ('B', "R"),
            4 => ('W', "R"),
            7 => ('B', "T"),
            8 => ('W', "T"),
            _ => return None,
        };
        Some(format!("{winner}+{how}"))
    }

    fn describe(&self, game: &mut Transcript) {
        for (colour, name, nick) in [
            (Colour::Black, "GAMEBLACKNAME", "GAMEBLACKNICK"),
            (Colour::White, "GAMEWHITENAME", "GAMEWHITENICK"),
        ] {
            let player = self.value(name).or_else(|| self.value(nick)).unwrap_or_default();
            let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
            let (name, rank) = ranked.unwrap_or((player, ""));
            game.player(colour, name, rank);
        }
        let dates = [self.item("GAMEINFOSUB", "GDATE:"), self.item("GAMETAG", "C"), self.find("GAMEDATE")];
        game.state("DT", dates.into_iter().flatten().find_map(|(_, text)| date(text)));
        game.state("EV", self.value("GAMENAME"));
        game.state("PC", self.value("GAMEPLACE"));
        game.state("KM", self.coded("GONGJE:", "G").map(|tenths| tenths / 10.0));
        match self.result() {
            Some(result) => game.state("RE", Some(result)),
            None => game.state_result(self.value("GAMERESULT").unwrap_or_default()),
        }
    }
}

fn transcribe(text: &str) -> Result<Transcript, ReadError> {
    let mut body = lines(text).skip_while(|&(_, text)| text != r"\GS");
    let no_game = || Fault::Record(r"this Tygem GIB record is cut short: it has no \GS line".to_owned());
    let (first_line, start) = body.next().ok_or_else(no_game)?;
    let header = GibHeader(&text[..start.as_ptr().addr() - text.as_ptr().addr()]);
    let mut game = Transcript::new(header.item("GAMEINFOMAIN", "LINE:"))?;
    header.describe(&mut game);

    let moves = body.clone().take_while(|&(_, text)| text != r"\GE" && text != r"\HS");
    let opening = moves
        .clone()
        .find_map(|(line, text)| Some((line, text.strip_prefix("INI")?.split_whitespace().nth(2)?)));
    if let Some((line, count)) = opening.or_else(|| header.item("GAMETAG", "R")) {
        game.place_handicap(line, count)?;
    }
    let mut to_move = if game.actions.is_empty() { Colour::Black } else { Colour::White };
    for (line, text) in moves {
        let mut words = text.split_whitespace();
        match words.next() {
            Some("STO") => match stone(words) {
                Some((colour, point)) if game.board.contains(point) => {
                    game.push(line, Action::Play(colour, point))?;
                    to_move = colour.opponent();
                }
                Some(_) => return Err(refusal(line, text, "is a move off the board")),
                None => game.leave_out(line, text),
            },
            Some("SKI") => {
                game.push(line, Action::Pass(to_move))?;
                to_move = to_move.opponent();
            }
            Some("IDX" | "REM") => game.warn(line, "moves may have been taken back here, but all are played"),
            _ => {}
        }
    }
    if !body.clone().any(|(_, text)| text == r"\GE") {
        game.warn(first_line, r"the moves that begin here have no closing \GE, so they may be cut short");
    }
    if let Some((line, _)) = body.find(|&(_, text)| text == r"\HS") {
        game.stop_at_second_game(line);
    }
    Ok(game)
}

/// The move in the words after `STO`: 0, a serial number, 1 for Black or 2 for White, the column and the row.
fn stone<'a>(words: impl Iterator<Item = &'a str>) -> Option<(Colour, Point)> {
    let mut numbers = words.skip(2).map(|word| word.parse::<i16>().ok().map(i32::from));
    let colour = match numbers.next()?? {
        1 => Colour::Black,
        2 => Colour::White,
        _ => return None,
    };
    Some((colour, Point::new(numbers.next()??, numbers.next()??)))
}
