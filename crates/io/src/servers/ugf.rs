//! Pandanet's UGF and UGI: sections, of which `[Header]` has `Key=value` lines and `[Data]` a stone a line.

use encoding_rs::{Encoding, SHIFT_JIS};
use stepladder_ladder::{Action, Colour, Point};

use super::transcript::{Transcript, refusal};
use super::{ServerFormat, byte_lines, date, lines, number};
use crate::{Fault, Format, ReadError, text};

pub(super) const READER: ServerFormat =
    ServerFormat { format: Format::Ugf, recognises, encoding, transcribe };

fn recognises(head: &[u8]) -> bool {
    let is_header = |line: &[u8]| line.eq_ignore_ascii_case(b"[Header]");
    byte_lines(head).find(|line| !line.starts_with(b"#")).is_some_and(is_header)
        || byte_lines(head)
            .skip_while(|line| !is_header(line))
            .any(|line| line.eq_ignore_ascii_case(b"[Data]"))
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    let label = byte_lines(bytes).find_map(|line| {
        line.split_at_checked("Lang=".len()).filter(|(key, _)| key.eq_ignore_ascii_case(b"Lang="))
    });
    label.map_or(SHIFT_JIS, |(_, label)| text::declared(label).unwrap_or_else(|| text::guess(bytes, None)))
}

/// The lines of the first section that is headed `heading`, less blank lines and comments.
fn section<'a>(
    text: &'a str,
    heading: &str,
) -> Option<impl Iterator<Item = (usize, &'a str)> + Clone + use<'a>> {
    let mut lines = lines(text);
    lines.find(|(_, text)| text.eq_ignore_ascii_case(heading))?;
    let within = lines.take_while(|(_, text)| !(text.starts_with('[') && text.ends_with(']')));
    Some(within.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')))
}

/// One of the parts of a value, which commas divide.
fn part(value: &str, index: usize) -> &str {
    value.split(',').nth(index).unwrap_or_default().trim()
}

fn transcribe(text: &str) -> Result<Transcript, ReadError> {
    let missing =
        |heading| Fault::Record(format!("this UGF record is cut short: it has no {heading} section"));
    let header = section(text, "[Header]").ok_or_else(|| missing("[Header]"))?;
    let find = |wanted: &str| {
        header.clone().find_map(|(line, text)| {
            let (key, value) = text.split_once('=')?;
            key.trim().eq_ignore_ascii_case(wanted).then(|| (line, value.trim()))
        })
    };
    let value = |key: &str| find(key).map_or("", |(_, value)| value);
    if let Some((line, crypt)) = find("Crypt").filter(|(_, crypt)| !matches!(part(crypt, 0), "" | "0")) {
        return Err(refusal(line, crypt, "says that this UGF record is encrypted, so it can't be read"));
    }
    let mut game = Transcript::new(find("Size"))?;
    for (colour, player) in [(Colour::Black, value("PlayerB")), (Colour::White, value("PlayerW"))] {
        game.player(colour, part(player, 0), part(player, 1));
    }
    let title: Vec<_> = value("Title").split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    game.state("GN", Some(title.join(", ")));
    game.state("PC", Some(value("Place")));
    game.state("DT", [0, 2].into_iter().find_map(|index| date(part(value("Date"), index))));
    game.state("KM", number(part(value("Hdcp"), 1)));
    game.state("RE", result(value("Winner")));

    let counts_from_bottom = value("CoordinateType").eq_ignore_ascii_case("IGS");
    let last_row = game.board.height() as i32 - 1;
    for (line, text) in section(text, "[Data]").ok_or_else(|| missing("[Data]"))? {
        let Some((colour, point, is_set_up)) = stone(text) else {
            if !text.starts_with('.') && part(text, 1) != "MK" {
                game.leave_out(line, text);
            }
            continue;
        };
        let point = if counts_from_bottom { Point::new(point.col, last_row - point.row) } else { point };
        match is_set_up {
            true if game.board.contains(point) => game.push(line, Action::Set(point, Some(colour)))?,
            true => game.leave_out(line, text),
            false => game.play(line, colour, point)?,
        }
    }
    if let Some((line, handicap)) = find("Hdcp")
        && let Ok(count @ 2..) = part(handicap, 0).parse::<usize>()
    {
        match game.actions.first() {
            Some(Action::Set(..)) => game.state("HA", Some(count)),
            _ => game.warn(line, &format!("the handicap is {count}, but the file sets up no stones")),
        }
    }
    if let Some((line, _)) = lines(text).filter(|(_, text)| text.eq_ignore_ascii_case("[Header]")).nth(1) {
        game.stop_at_second_game(line);
    }
    Ok(game)
}

/// A line such as `QP,B1,1,0`: the point, the colour and player, the move's number (0 for set-up) and a time.
fn stone(text: &str) -> Option<(Colour, Point, bool)> {
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_uppercase() - b'A'));
    let [col, row] = *part(text, 0).as_bytes() else { return None };
    let colour = match part(text, 1).bytes().next()?.to_ascii_uppercase() {
        b'B' => Colour::Black,
        b'W' => Colour::White,
        _ => return None,
    };
    Some((colour, Point::new(index(col)?, index(row)?), part(text, 2).parse::<u32>().ok()? == 0))
}

/// Who won and how, as SGF has it.
fn result(winner: &str) -> Option<String> {
    let how = match part(winner, 1) {
        "C" => "R".to_owned(),
        "T" => "T".to_owned(),
        forfeit if forfeit.starts_with('F') => "F".to_owned(),
        margin => number(margin).filter(|&margin| margin > 0.0).map(|it| it.to_string()).unwrap_or_default(),
    };
    match part(winner, 0) {
        side @ ("B" | "W") => Some(format!("{side}+{how}")),
        "D" => Some("Draw".to_owned()),
        // SGF has no word for a game that both lose.
        "N" | "O" => Some("Void".to_owned()),
        _ => None,
    }
}
