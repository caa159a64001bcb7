//! Settings that arrive as words.

use std::fmt::Display;
use std::str::FromStr;

use stepladder_ladder::compose::Goal;

use crate::ask::PuzzleQuestion;
use crate::target::Choice;

/// A setting whose value is not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}={value:?}: {cause}")]
pub struct BadSetting {
    pub(crate) name: &'static str,
    value: String,
    pub(crate) cause: String,
}

/// The value of the optional setting called `name`.
pub fn setting<T: FromStr<Err: Display>>(
    name: &'static str,
    value: Option<&str>,
) -> Result<Option<T>, BadSetting> {
    let bad =
        |value: &str, cause: T::Err| BadSetting { name, value: value.to_owned(), cause: cause.to_string() };
    value.map(|value| value.parse().map_err(|cause| bad(value, cause))).transpose()
}

/// Which ladder is meant by the words for `--at`, `--rules`, `--to-move` and `--ko-rule`.
pub fn choice(
    at: Option<String>,
    rules: Option<&str>,
    to_move: Option<&str>,
    ko_rule: Option<&str>,
) -> Result<Choice, BadSetting> {
    Ok(Choice {
        at,
        rules: setting("rules", rules)?,
        to_move: setting("to_move", to_move)?,
        ko_rule: setting("ko_rule", ko_rule)?,
    })
}

/// The question of a puzzle, with the words for `--chooser` and `--colours`.
pub fn puzzle_question(
    choice: Choice,
    goal: Goal,
    chooser: Option<&str>,
    colours: Option<&str>,
) -> Result<PuzzleQuestion, BadSetting> {
    let only = setting("colours", colours.filter(|&colours| colours != "both"))
        .map_err(|bad| BadSetting { cause: "expected black, white or both".to_owned(), ..bad })?;
    Ok(PuzzleQuestion { chooser: setting("chooser", chooser)?, only, ..PuzzleQuestion::new(choice, goal) })
}
