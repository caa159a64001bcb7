//! A position from the JSON that any command writes, or from a request to `batch`.

use serde::Deserialize;
use stepladder_ladder::{Colour, Point, Record, Role};

use crate::Rules;
use crate::game::GameContent;
use crate::keys::{KeyError, Keys};
use crate::line::LineNotes;
use crate::terms::Terms;
use crate::{Fault, Format, Game, GameInfo, Line, Notation, ReadError};

#[derive(Deserialize)]
struct JsonKoBan {
    player: Colour,
    point: [i32; 2],
}

/// The position, if `text` is meant as a JSON object with `rows`.
pub(crate) fn read(text: &str) -> Option<Result<Game, ReadError>> {
    let game = |line| Game {
        format: Format::Json,
        first_line: 1,
        info: GameInfo::default(),
        content: GameContent::Diagram(line),
    };
    let fault = |error| match error {
        KeyError::Syntax(cause) if cause.is_eof() => {
            Fault::Diagram("this JSON is cut short".to_owned()).into()
        }
        KeyError::Syntax(cause) => {
            Fault::Diagram(format!("this is not one JSON object: it goes wrong in column {}", cause.column()))
                .at(cause.line())
        }
        _ => Fault::Diagram(error.to_string()).into(),
    };
    (text.trim_start().starts_with('{') && text.contains("\"rows\""))
        .then(|| line(text).map(game).map_err(fault))
}

fn line(text: &str) -> Result<Line, KeyError> {
    let mut keys = Keys::parse(text)?;
    let board = keys.board()?;
    let notation = Notation::of(&board);
    let within = |key, point: Point| match board.contains(point) {
        true => Ok(point),
        false => Err(KeyError::Invalid { key, expected: "within `rows`" }),
    };
    let mut points = |key| -> Result<Vec<Point>, KeyError> {
        let pairs: Vec<[i32; 2]> = keys.take(key, "a list of points, [column, row]")?.unwrap_or_default();
        pairs.into_iter().map(|[col, row]| within(key, Point::new(col, row))).collect()
    };
    let (mut marks, area) = (points("marked")?, points("area")?);
    let mut to_move = keys.take("next_player", r#""black" or "white""#)?;
    let mut ko = None;
    if let Some(JsonKoBan { player, point: [col, row] }) =
        keys.take("ko_ban", "a `player`, black or white, and a `point`")?
    {
        ko = Some((player, within("ko_ban", Point::new(col, row))?));
    }

    let mut terms = None;
    let (target, rules) = (keys.point("target", notation)?, keys.rules()?.unwrap_or(Rules::Go));
    let owner = |stone| board.get(stone).ok_or(KeyError::Invalid { key: "target", expected: "a stone" });
    let defender = target.map(owner).transpose()?.or((rules == Rules::Stepladder).then_some(Colour::White));
    marks.extend(target);
    if let Some((defender, role)) = defender.zip(keys.first_role()?) {
        let first = if role == Role::Defender { defender } else { defender.opponent() };
        terms = Some(Terms { rules, ko_rule: keys.ko_rule()?.unwrap_or(Terms::usual_ko_rule(rules)), first });
        to_move = Some(first);
        if let Some(point) = keys.point("ko_point", notation)? {
            ko = Some((first, within("ko_point", point)?));
        }
    }
    let notes = [(0, LineNotes { marks, to_move, ko })].into();
    Ok(Line { notes, area, terms, ..Record::new(board).into() })
}
