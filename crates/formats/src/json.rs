//! Results as JSON. A point is `[column, row]`.

use serde_json::{Value, json};
use stepladder_ladder::{Breakers, Directions, Ending, Length, Point, Solution};

/// `[column, row]`.
pub fn point(point: Point) -> Value {
    json!([point.col, point.row])
}

/// A list of [`point`]s.
pub fn points(points: &[Point]) -> Value {
    points.iter().copied().map(point).collect()
}

/// A number, or `"many"`.
pub fn length(length: Length) -> Value {
    match length {
        Length::Moves(moves) => moves.into(),
        Length::Many => "many".into(),
    }
}

/// A list of `"ne"`, `"nw"`, `"se"` and `"sw"`.
pub fn directions(directions: Directions) -> Value {
    directions.iter().map(|direction| direction.abbreviation()).collect()
}

/// An object with `verdict`, `moves`, `best`, `line`, `ending`, `exits`, `ko` and `nodes`.
/// If optimal play is unproven, `moves` and `ending` are null and the lists are empty.
pub fn solution(solution: &Solution) -> Value {
    let play = solution.play.as_ref();
    json!({
        "verdict": solution.verdict.to_string(),
        "moves": solution.moves().map(length),
        "best": points(play.map_or(&[], |play| &play.best)),
        "line": points(play.map_or(&[], |play| &play.line)),
        "ending": play.map(|play| ending(play.ending)),
        "exits": directions(play.map_or(Directions::NONE, |play| play.exits)),
        "ko": solution.depends_on_ko,
        "nodes": solution.nodes,
    })
}

/// An object with `verdict`, `breakers`, and the points left `unknown`. `breakers` is null unless it is complete.
pub fn breakers(breakers: &Breakers) -> Value {
    json!({
        "verdict": breakers.verdict.to_string(),
        "breakers": breakers.is_complete().then(|| points(&breakers.points)),
        "unknown": points(&breakers.unknown),
    })
}

fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Captured => "captured",
        Ending::Helpless => "helpless",
        Ending::Free => "free",
        Ending::NoAtari => "no_atari",
        Ending::InnerCaught => "inner_caught",
        Ending::RunsOff => "runs_off",
        Ending::Repeats => "repeats",
    }
}
