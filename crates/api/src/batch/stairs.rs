//! The requests that are about a stair game. Their keys are those of the replies, so a reply can be sent back.

use serde::{Deserialize, Serialize};
use stepladder_io::keys::{KeyError, Keys};
use stepladder_report::stairs::{HeapsReport, Json, SumReport};
use stepladder_stairs::{Analysis, Fault, Heaps, Notation, Numbering, Position, Rules, SharedStep, Sum};

use crate::Refusal;

const FLAG: &str = "true or false";

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum StairsAnswer {
    Position(Box<Json>),
    Sum(SumReport),
    Heaps(HeapsReport),
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StairsDetail {
    Verdict,
    Optimal,
}

/// A request with a board is about a ladder, whatever other keys it has.
pub(super) fn is_asked(keys: &Keys) -> bool {
    !keys.unused().any(|key| matches!(key, "rows" | "size"))
        && keys.unused().any(|key| matches!(key, "steps" | "sum" | "heaps"))
}

pub(super) fn answer(keys: &mut Keys) -> Result<StairsAnswer, Refusal> {
    const NUMBERS: &str = "a list of whole numbers from 0 to 2^64 - 1";
    let steps: Option<Vec<u64>> = keys.take("steps", NUMBERS)?;
    let sum: Option<Vec<Vec<u64>>> = keys.take("sum", "a list of games, such as [[1, 4, 6], [2, 5, 9]]")?;
    let heaps: Option<Vec<u64>> = keys.take("heaps", NUMBERS)?;
    let rules = Rules::default().with_misere(keys.take("misere", FLAG)?.unwrap_or(false));
    let wanted = keys.take("to_value", "a whole number from 0 to 2^64 - 1")?;
    let numbering = match keys.take("lowest_step", "0 or 1")? {
        None | Some(0u8) => Numbering::FromZero,
        Some(1) => Numbering::FromOne,
        Some(_) => return Err(KeyError::Invalid { key: "lowest_step", expected: "0 or 1" }.into()),
    };
    let mut with_passing =
        || keys.take("passing", FLAG).map(|passing| rules.with_passing(passing.unwrap_or(true)));
    match (steps, sum, heaps) {
        (Some(steps), None, None) => {
            let (position, rules) = (position(steps, numbering)?, with_passing()?);
            let json = match keys.take("detail", r#""verdict" or "optimal" for a stair game"#)? {
                Some(StairsDetail::Optimal) => Json::new(&Analysis::new(position.clone(), rules), numbering),
                Some(StairsDetail::Verdict) | None => Json::verdict(&position, rules, numbering),
            };
            Ok(StairsAnswer::Position(Box::new(json.with_moves_to(&position, wanted))))
        }
        (None, Some(games), None) if games.len() > Notation::MAX_GAMES => {
            Err(Refusal::too_large(Fault::TooManyGames))
        }
        (None, Some(games), None) => {
            let games = games.into_iter().enumerate().map(|(game, steps)| {
                position(steps, numbering).map_err(|fault| Refusal::bad(format!("game {game}: {fault}")))
            });
            let sum = Sum::new(games.collect::<Result<Vec<_>, _>>()?);
            Ok(StairsAnswer::Sum(SumReport::new(sum, with_passing()?, numbering, wanted)))
        }
        (None, None, Some(sizes)) => {
            let ground = keys.take("above_ground", FLAG)?.unwrap_or(false).then_some(0);
            let heaps = Heaps::new(ground.into_iter().chain(sizes));
            Ok(StairsAnswer::Heaps(HeapsReport::new(heaps, rules, numbering, wanted)))
        }
        _ => Err(Refusal::bad("a stair game has exactly one of `steps`, `sum` and `heaps`")),
    }
}

fn position(labels: Vec<u64>, numbering: Numbering) -> Result<Position, Fault> {
    let lowest = numbering.label(0) as u64;
    let steps: Option<Vec<u64>> = labels.into_iter().map(|label| label.checked_sub(lowest)).collect();
    Position::new(steps.ok_or(Fault::Zero)?).map_err(|SharedStep(step)| Fault::Shared(numbering.label(step)))
}
