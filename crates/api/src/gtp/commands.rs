//! The table of commands, and those that set up and describe the board.

use std::fmt::Display;

use stepladder_io::read_game;
use stepladder_ladder::{Action, Colour, Point, Record, Role};

use super::state::{GameState, Manner};
use super::{Engine, Reply, analysis, capture, handicap, meters, reading};

type Command = fn(&mut Engine, &[&str]) -> Reply;

/// Like GNU Go's, each ignores any arguments beyond those that it needs.
const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |_, _| Ok("stepladder".to_owned())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    ("known_command", |_, args| Ok(find(args).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|command| command.0).collect::<Vec<_>>().join("\n"))),
    ("quit", quit),
    ("boardsize", boardsize),
    ("clear_board", clear_board),
    ("komi", komi),
    ("play", |engine, args| play(engine, args, Manner::ForGood)),
    ("black", |engine, args| play(engine, &[&["black"], args].concat(), Manner::ForGood)),
    ("white", |engine, args| play(engine, &[&["white"], args].concat(), Manner::ForGood)),
    ("trymove", |engine, args| play(engine, args, Manner::Tried)),
    ("tryko", |engine, args| play(engine, args, Manner::TriedDespiteKo)),
    ("popgo", |engine, _| done(engine.game.undo_tried(), "Stack empty.")),
    ("is_legal", is_legal),
    ("genmove", genmove),
    ("undo", |engine, _| done(engine.game.undo(), "cannot undo")),
    ("loadsgf", loadsgf),
    ("showboard", showboard),
    ("fixed_handicap", |engine, args| handicap::fixed(&mut engine.game, args)),
    ("place_free_handicap", |engine, args| handicap::place_free(&mut engine.game, args)),
    ("set_free_handicap", |engine, args| handicap::set_free(&mut engine.game, args)),
    ("query_boardsize", |engine, _| Ok(engine.game.board().width().to_string())),
    ("color", color),
    ("list_stones", list_stones),
    ("countlib", |engine, args| Ok(engine.game.chain_at(args)?.liberties.len().to_string())),
    ("findlib", |engine, args| Ok(engine.game.names(engine.game.chain_at(args)?.liberties))),
    ("ladder_attack", |engine, args| reading::ladder_attack(&engine.game, args, &engine.budget)),
    ("attack", |engine, args| capture::fight(engine, args, Role::Attacker)),
    ("defend", |engine, args| capture::fight(engine, args, Role::Defender)),
    ("attack_either", capture::attack_either),
    ("owl_attack", |engine, args| capture::owl(engine, args, Role::Attacker)),
    ("owl_defend", |engine, args| capture::owl(engine, args, Role::Defender)),
    ("dragon_status", capture::dragon_status),
    ("get_reading_node_counter", |engine, _| Ok(engine.meters.reading_nodes.to_string())),
    ("reset_reading_node_counter", |engine, _| meters::reset(&mut engine.meters.reading_nodes)),
    ("get_owl_node_counter", |engine, _| Ok(engine.meters.owl_nodes.to_string())),
    ("reset_owl_node_counter", |engine, _| meters::reset(&mut engine.meters.owl_nodes)),
    // No command reads connections.
    ("get_connection_node_counter", |_, _| Ok("0".to_owned())),
    ("reset_connection_node_counter", |_, _| Ok(String::new())),
    ("cputime", |engine, _| engine.meters.seconds()),
    ("gogui-analyze_commands", |_, _| Ok(analysis::MENU.to_owned())),
    ("stepladder-line", |engine, args| analysis::line(&engine.game, args, &engine.budget)),
    ("stepladder-breakers", |engine, args| analysis::breakers(&engine.game, args, &engine.budget)),
    ("stepladder-ladders", |engine, _| analysis::ladders(&engine.game, &engine.budget)),
];

pub(super) fn run(engine: &mut Engine, words: &[&str]) -> Reply {
    find(words).ok_or("unknown command")?(engine, &words[1..])
}

fn find(words: &[&str]) -> Option<Command> {
    COMMANDS.iter().find(|(name, _)| words.first() == Some(name)).map(|command| command.1)
}

fn done(succeeded: bool, otherwise: &str) -> Reply {
    if succeeded { Ok(String::new()) } else { Err(otherwise.to_owned()) }
}

fn colour(args: &[&str]) -> Result<Colour, &'static str> {
    match args.first().map(|word| word.to_ascii_lowercase()).as_deref() {
        Some("b" | "black") => Ok(Colour::Black),
        Some("w" | "white") => Ok(Colour::White),
        _ => Err("invalid color"),
    }
}

fn quit(engine: &mut Engine, _: &[&str]) -> Reply {
    engine.has_quit = true;
    Ok(String::new())
}

fn boardsize(engine: &mut Engine, args: &[&str]) -> Reply {
    let size: i64 = args.first().and_then(|word| word.parse().ok()).ok_or("boardsize not an integer")?;
    engine.game = usize::try_from(size).ok().and_then(GameState::empty).ok_or("unacceptable size")?;
    Ok(String::new())
}

fn clear_board(engine: &mut Engine, _: &[&str]) -> Reply {
    engine.game.clear();
    Ok(String::new())
}

/// No ladder depends on it.
fn komi(_: &mut Engine, args: &[&str]) -> Reply {
    done(args.first().is_some_and(|word| word.parse().is_ok_and(f64::is_finite)), "komi not a float")
}

/// A colour, and a vertex or else a pass.
fn move_of(game: &GameState, args: &[&str]) -> Result<(Colour, Option<Point>), &'static str> {
    const INVALID: &str = "invalid color or coordinate";
    let (colour, word) = colour(args).ok().zip(args.get(1)).ok_or(INVALID)?;
    let is_pass = word.eq_ignore_ascii_case("pass");
    Ok((colour, if is_pass { None } else { Some(game.vertex(word).ok_or(INVALID)?) }))
}

fn play(Engine { game, .. }: &mut Engine, args: &[&str], manner: Manner) -> Reply {
    let (colour, point) = move_of(game, args)?;
    done(game.play(colour, point, manner), "illegal move")
}

fn is_legal(Engine { game, .. }: &mut Engine, args: &[&str]) -> Reply {
    let (colour, point) = move_of(game, args)?;
    Ok(u8::from(game.play(colour, point, Manner::Tried) && game.undo_tried()).to_string())
}

fn genmove(Engine { game, budget, .. }: &mut Engine, args: &[&str]) -> Reply {
    let colour = colour(args)?;
    match reading::ladder_move(game, colour, budget)
        .filter(|&point| game.play(colour, Some(point), Manner::ForGood))
    {
        Some(point) => Ok(game.name(point)),
        None => {
            game.apply(Action::Pass(colour));
            Ok("pass".to_owned())
        }
    }
}

/// Loads the position before a move, given by its number or its vertex, and replies with whose turn it is.
fn loadsgf(engine: &mut Engine, args: &[&str]) -> Reply {
    let cannot_load = |cause: &dyn Display| format!("cannot load file: {cause}");
    let file = (engine.open)(args.first().ok_or("missing filename")?).map_err(|error| cannot_load(&error))?;
    let line = read_game(file).and_then(|game| game.main_line()).map_err(|error| cannot_load(&error))?;
    let record = line.record();
    let mut game = GameState::starting_at(record.start().clone())
        .ok_or_else(|| cannot_load(&"GTP needs a board of at most 25x25, with all its edges"))?;
    let moves = match args.get(1).map(|word| (word.parse::<usize>(), game.vertex(word))) {
        None | Some((Ok(0), _)) => record.move_count(),
        Some((Ok(number), _)) => record.move_count().min(number - 1),
        Some((_, Some(point))) => moves_before(record, point),
        Some(_) => return Err("invalid move number".to_owned()),
    };
    let mut played = 0;
    for &action in record.actions() {
        played += usize::from(!matches!(action, Action::Set(..)));
        if played > moves {
            break;
        }
        game.apply(action);
    }
    let position = line.after(moves).map_err(|error| cannot_load(&error))?;
    game.forbid(position.ko);
    engine.game = game;
    Ok(position.to_move.unwrap_or(Colour::Black).name().to_owned())
}

fn moves_before(record: &Record, point: Point) -> usize {
    let moves = record.actions().iter().filter(|action| !matches!(action, Action::Set(..)));
    moves.take_while(|action| !matches!(action, Action::Play(_, at) if *at == point)).count()
}

fn showboard(Engine { game, .. }: &mut Engine, _: &[&str]) -> Reply {
    let (board, letters) = (game.board(), stepladder_io::COLUMNS);
    let spaced = |row: &str| row.chars().flat_map(|symbol| [' ', symbol]).collect::<String>();
    let mut text = format!("\n  {}", spaced(&letters[..board.width()]));
    for (row, number) in board.rows().iter().zip((1..=board.height()).rev()) {
        text += &format!("\n{number:>2}{}", spaced(row));
    }
    Ok(text)
}

fn color(Engine { game, .. }: &mut Engine, args: &[&str]) -> Reply {
    Ok(game.board().get(game.point_at(args)?).map_or("empty", Colour::name).to_owned())
}

fn list_stones(Engine { game, .. }: &mut Engine, args: &[&str]) -> Reply {
    let colour = colour(args)?;
    Ok(game.names(game.board().stones().filter(|stone| stone.1 == colour).map(|stone| stone.0)))
}
