//! A file that the page was given, as a board and the changes that each move makes to it.

use serde::Serialize;
use stepladder_io::{Game, GameInfo, Games, Line, Position, edges_name};
use stepladder_ladder::{Action, Colour, Point, Role, Source};

use super::{limit_moves, sentence};
use crate::reply::Pair;
use crate::target::{Choice, marked_chains};
use crate::{Context, Refusal};

/// A copy of the example, since a package can hold only the files in its own folder.
const PUZZLE_1: &[u8] = include_bytes!("puzzle1.txt");
const MAX_WARNINGS: usize = 5;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameRecord {
    rows: Vec<String>,
    edges: String,
    title: String,
    notes: Vec<String>,
    games: usize,
    variations: usize,
    opens_at: usize,
    /// One for the start, and one for each move.
    frames: Vec<Frame>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Frame {
    /// Column, row and new symbol.
    changes: Vec<(i32, i32, char)>,
    last: Option<Pair>,
    ko: Option<Pair>,
    /// The stone that the file marks as the target.
    marked: Option<Pair>,
    /// A stone of each further chain that it marks.
    other_marks: Vec<Pair>,
    /// In Go, the side to play if this is a problem.
    #[cfg_attr(test, ts(type = "Colour | null"))]
    player: Option<Colour>,
    /// In Go, the side to move if this is a position of a game.
    #[cfg_attr(test, ts(type = "Colour | null"))]
    turn: Option<Colour>,
    #[cfg_attr(test, ts(type = "Role | null"))]
    first: Option<Role>,
}

/// The line of a file that a request chose, within the page's limits.
pub(super) struct Opened {
    pub(super) info: GameInfo,
    pub(super) line: Line,
    games: usize,
    variations: usize,
}

pub(super) fn setting<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// `query` may have `game=N` and `variation=N`, or `example=puzzle1` in place of a file.
pub(super) fn open(file: &[u8], query: &str, context: &Context) -> Result<Opened, Refusal> {
    let number = |name| {
        let number = setting(query, name).map_or(Ok(1), str::parse::<usize>);
        number.map_err(|_| Refusal::bad(format!("the {name} must be a whole number")))
    };
    let file = if setting(query, "example") == Some("puzzle1") { PUZZLE_1 } else { file };
    let (game, games) = choose_game(file, number("game")?, context)?;
    let variation = number("variation")?;
    let line = game.variation(variation)?;
    context.limit_board(line.record().start().width(), line.record().start().height())?;
    limit_moves(line.record().move_count())?;
    Ok(Opened { info: game.variation_info(variation), line, games, variations: game.variation_count() })
}

pub(crate) fn read(file: &[u8], query: &str, context: &Context) -> Result<GameRecord, Refusal> {
    let Opened { info, line, games, variations } = open(file, query, context)?;
    let (record, start) = (line.record(), line.after(0)?);
    let end = line.end();
    let mut notes: Vec<String> = line.warnings().iter().take(MAX_WARNINGS).map(sentence).collect();
    notes.extend(
        start
            .edge_basis
            .assumption()
            .map(|why| format!("Edges: {} ({why}).", edges_name(start.board.edges()))),
    );
    let is_problem = line.problem().is_some();
    notes.extend(is_problem.then(|| "This is a problem, so it opens before its answer.".to_owned()));
    Ok(GameRecord {
        rows: start.rows_with_area(),
        edges: edges_name(start.board.edges()),
        title: title(&info),
        notes,
        games,
        variations,
        opens_at: if is_problem { 0 } else { record.move_count() },
        frames: frames(&line, &start, &end)?,
    })
}

/// The game numbered `wanted`, and how many there are.
fn choose_game(file: &[u8], wanted: usize, context: &Context) -> Result<(Game, usize), Refusal> {
    let (mut chosen, mut count) = (None, 0);
    for game in Games::new(file)? {
        context.check_cancelled()?;
        count += 1;
        if count == wanted {
            chosen = Some(game?);
        }
    }
    let game =
        chosen.ok_or_else(|| Refusal::bad(format!("there is no game {wanted}: the last is {count}")))?;
    Ok((game, count))
}

fn title(info: &GameInfo) -> String {
    let player = |colour: Colour, name: &Option<String>, rank: &Option<String>| {
        let rank = rank.as_ref().map(|rank| format!(" {rank}")).unwrap_or_default();
        name.as_ref().map(|name| format!("{colour}: {name}{rank}"))
    };
    let players = [
        player(Colour::Black, &info.black, &info.black_rank),
        player(Colour::White, &info.white, &info.white_rank),
    ];
    let parts = [&info.name, &players[0], &players[1], &info.date, &info.result];
    parts
        .into_iter()
        .flatten()
        .map(|part| part.chars().take(100).collect())
        .collect::<Vec<String>>()
        .join(" · ")
}

/// The record is replayed once, not once for each frame.
fn frames(line: &Line, start: &Position, end: &Position) -> Result<Vec<Frame>, Refusal> {
    let marks = |position| match Choice::default().single(position) {
        Ok(Some(ladder)) => vec![Pair::of(ladder.target())],
        _ => marked_chains(position).iter().map(|chain| Pair::of(chain.stones[0])).collect(),
    };
    let (first_marks, is_stepladder) = (marks(start), !Source::find_all(&start.board).is_empty());
    let finished = |frame: Frame, marks: &[Pair], to_move: Option<Colour>, is_start: bool| Frame {
        marked: marks.first().copied(),
        other_marks: marks.iter().skip(1).copied().collect(),
        first: (is_stepladder && to_move == Some(Colour::Black)).then_some(Role::Attacker),
        player: start.player().filter(|_| is_start && !is_stepladder),
        turn: to_move.filter(|_| !is_start && !is_stepladder),
        ..frame
    };
    let change = |at: Point, stone: Option<Colour>| {
        (at.col, at.row, stone.map_or('.', |colour| if colour == Colour::Black { 'X' } else { 'O' }))
    };
    let mut board = line.record().start().clone();
    let (mut frames, mut frame) = (Vec::new(), Frame::default());
    for &action in line.record().actions() {
        let (colour, point) = match action {
            Action::Play(colour, point) => (colour, Some(point)),
            Action::Pass(colour) => (colour, None),
            Action::Set(point, stone) => {
                board.set(point, stone)?;
                frame.changes.push(change(point, stone));
                frame.ko = None;
                continue;
            }
        };
        frames.push(finished(frame, &first_marks, Some(colour), frames.is_empty()));
        frame = Frame { last: point.map(Pair::of), ..Frame::default() };
        if let Some(point) = point {
            let played = board.play(colour, point)?;
            let removed = played.captured.iter().chain(&played.lost).map(|&stone| change(stone, None));
            frame.changes.extend([change(point, Some(colour))].into_iter().chain(removed));
            frame.ko = played.ko.map(Pair::of);
        }
    }
    let ko = end.ko.map(|(_, point)| Pair::of(point));
    let last_marks = Some(marks(end)).filter(|marks| !marks.is_empty()).unwrap_or(first_marks);
    frames.push(finished(Frame { ko, ..frame }, &last_marks, end.to_move, frames.is_empty()));
    Ok(frames)
}
