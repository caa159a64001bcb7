//! Settings that arrive as words, or as the keys of JSON.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use stepladder_io::keys::{KeyError, Keys};
use stepladder_ladder::compose::Goal;
use stepladder_ladder::worksheet::{Grade, Kind, Plan};
use stepladder_ladder::{Budget, FindingKind, Scanner};
use stepladder_report::findings::FileScanner;

use crate::Refusal;
use crate::ask::{PuzzleQuestion, WorksheetQuestion};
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

pub(crate) const FLAG: &str = "true or false";
pub(crate) const NUMBER: &str = "a whole number, 0 or more";
pub(crate) const WORD: &str = "a string";

/// Takes the keys that are named as the flags of `scan`. The `budget` is for each ladder.
pub fn scanner(keys: &mut Keys, budget: Budget) -> Result<FileScanner, Refusal> {
    let kinds = named(keys, "kind", "kind of finding", FindingKind::ALL, FindingKind::name)?;
    let scanner = Scanner::default()
        .with_kinds(kinds.unwrap_or_else(|| FindingKind::ALL.to_vec()))
        .with_min_steps(keys.take("min_steps", NUMBER)?.unwrap_or(Scanner::DEFAULT_MIN_STEPS))
        .with_min_length(keys.take("min_length", NUMBER)?.unwrap_or(Scanner::DEFAULT_MIN_LENGTH))
        .with_min_distance(keys.take("min_distance", NUMBER)?.unwrap_or(Scanner::DEFAULT_MIN_DISTANCE))
        .with_unheeded(keys.take("unheeded", FLAG)?.unwrap_or(false))
        .with_budget(budget);
    let winner = keys.take::<String>("winner", WORD)?.map(|word| word.parse().map_err(Refusal::bad));
    let sets_problems = keys.take("problems", FLAG)?.unwrap_or(false);
    Ok(FileScanner::new(scanner).with_problems(sets_problems).with_winner(winner.transpose()?))
}

/// Takes the keys that are named as the flags of `worksheet`.
pub fn worksheet_question(keys: &mut Keys) -> Result<WorksheetQuestion, Refusal> {
    let seed = keys.take("seed", NUMBER)?.unwrap_or(1);
    let plan = Plan::new(seed)
        .with_kinds(&named(keys, "kind", "kind of problem", Kind::ALL, Kind::name)?.unwrap_or_default())
        .with_grades(&named(keys, "grade", "grade", Grade::ALL, Grade::name)?.unwrap_or_default())
        .with_size(within(keys, "size", Plan::SIZES)?);
    let count = within(keys, "count", 1..=WorksheetQuestion::MOST_PROBLEMS)?;
    let (player, fill) = (keys.take("player", WORD)?, keys.take("fill", FLAG)?.unwrap_or(false));
    Ok(WorksheetQuestion { plan, seed, count, player, fill })
}

fn within(
    keys: &mut Keys,
    key: &'static str,
    range: RangeInclusive<usize>,
) -> Result<Option<usize>, Refusal> {
    match keys.take(key, NUMBER)? {
        Some(number) if !range.contains(&number) => Err(Refusal::bad(format!(
            "`{key}` must be from {} to {}, not {number}",
            range.start(),
            range.end()
        ))),
        number => Ok(number),
    }
}

/// Takes one name or a list of them, and finds each among `all`. An error calls such a thing `what`.
fn named<T: Copy>(
    keys: &mut Keys,
    key: &'static str,
    what: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<Vec<T>>, Refusal> {
    let Some(text) = keys.text(key) else { return Ok(None) };
    let words = serde_json::from_str(text)
        .map(|word: String| Some(vec![word]))
        .or_else(|_| serde_json::from_str(text));
    let words = words.map_err(|_| KeyError::Invalid { key, expected: "a name, or a list of names" })?;
    let find = |word: &String| {
        all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(word)).ok_or_else(|| {
            let known: Vec<_> = all.iter().map(|&item| name(item)).collect();
            Refusal::bad(format!("{word:?} is not a {what}; use {}", known.join(", ")))
        })
    };
    words.map(|words| words.iter().map(find).collect()).transpose()
}
