//! A new drill.

use serde::{Deserialize, Serialize};
use stepladder_ladder::Role;
use stepladder_ladder::drill::{Drill, Level, Twist};

use super::named;
use crate::reply::Pair;
use crate::{Context, Refusal};

const LEVELS: [(&str, Level); 4] = [
    ("straight", Level::Straight),
    ("near-misses", Level::NearMisses),
    ("bends", Level::Bends),
    ("crowded", Level::Crowded),
];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrillRequest {
    pub(super) level: String,
    pub(super) seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrillReply {
    rows: Vec<String>,
    edges: &'static str,
    at: Pair,
    twist: String,
}

pub(crate) fn drill(
    DrillRequest { level, seed }: DrillRequest,
    context: &Context,
) -> Result<DrillReply, Refusal> {
    let drill = Drill::generate(named("level", &level, &LEVELS)?, seed, &context.budget);
    let drill = drill.ok_or_else(|| Refusal::bad("the request was abandoned"))?;
    let (rows, at) = (drill.ladder.board().rows(), Pair::of(drill.ladder.target()));
    Ok(DrillReply { rows, edges: "shown", at, twist: lesson(&drill) })
}

fn lesson(drill: &Drill) -> String {
    let [friend, enemy] = [Role::Defender, Role::Attacker].map(|role| drill.ladder.colour(role).name());
    match drill.twist {
        Twist::Clear => "Nothing stands in its way.".to_owned(),
        Twist::Blocked => format!("A {friend} stone stands on its path."),
        Twist::NearMiss => format!("A near miss: one line over, a {friend} stone would break it."),
        Twist::Grazed => format!("A {friend} stone breaks it from beside its path."),
        Twist::Shielded => format!("A {friend} stone would break it, but for the {enemy} stone near it."),
        Twist::Unshielded => format!("A {friend} stone breaks it, despite the {enemy} stone near it."),
        Twist::Bent => "It turns a corner, and still works.".to_owned(),
        Twist::BentAndBroken => {
            format!("It could turn a corner, but a {friend} stone waits beyond the bend.")
        }
        _ => String::new(),
    }
}
