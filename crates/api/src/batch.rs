//! The JSON requests of `stepladder batch`, and their replies.
//!
//! ```
//! use stepladder_ladder::Budget;
//!
//! let request = r#"{"id": 7, "rows": ["OX", ".."], "target": [0, 0], "to_move": "attacker", "detail": "verdict"}"#;
//! let reply = stepladder_api::batch::reply(request, &Budget::default());
//! assert_eq!(reply, serde_json::json!({"id": 7, "verdict": "captured"}));
//! ```

mod life;
mod stairs;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use stepladder_io::keys::{KeyError, Keys};
use stepladder_io::{Notation, Position, Rules};
use stepladder_ladder::capture::Order;
use stepladder_ladder::{Budget, KoRule, Ladder, Point, Verdict};

use crate::Refusal;
use crate::ask::{self, ProofQuestion};
use crate::reply::{BreakerPoints, FightReply, ListEntry, Optimal, ProofReply, is_false, to_value};
use crate::target::Choice;

/// Only `id` may hold any JSON, which takes up to a hundred times the room of its text.
const MAX_ID_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Detail {
    Verdict,
    Optimal,
    Breakers,
    Moves,
    Ladders,
}

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<&'a str>,
    #[serde(flatten)]
    outcome: BatchOutcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BatchOutcome {
    Verdict {
        #[serde(flatten)]
        map: Option<BreakerPoints>,
        verdict: Verdict,
        #[serde(default, skip_serializing_if = "is_false")]
        extrapolated: bool,
    },
    Optimal(Optimal),
    Capture(ProofReply),
    Fight(FightReply),
    Ladders {
        ladders: Vec<ListEntry>,
    },
    Stairs(stairs::StairsAnswer),
    Refused(Refusal),
}

/// The reply to one request. A bad request gets an `error`, and keys that mean nothing are listed as `ignored`.
/// `budget` applies with its nodes replaced by the request's `max_nodes`, if it has one.
pub fn reply(request: &str, budget: &Budget) -> Value {
    respond(request, budget, |reply| to_value(reply))
}

/// The [`reply`] as a line of text, which is cheaper. Any `id` comes first.
pub fn reply_text(request: &str, budget: &Budget) -> String {
    respond(request, budget, |reply| serde_json::to_string(reply).expect("a reply is JSON"))
}

fn respond<T>(request: &str, budget: &Budget, encode: fn(&Reply) -> T) -> T {
    let refused =
        |id, error: Refusal| Reply { id, ignored: Vec::new(), outcome: BatchOutcome::Refused(error) };
    let (id, mut keys) = match Keys::parse(request).and_then(|mut keys| Ok((id(&mut keys)?, keys))) {
        Ok(parsed) => parsed,
        Err(error) => return encode(&refused(None, error.into())),
    };
    encode(&match outcome(&mut keys, budget) {
        Ok(outcome) => Reply { id, ignored: keys.unused().collect(), outcome },
        Err(error) => refused(id, error),
    })
}

/// The reply to a request that could not be read.
pub fn refusal(cause: &impl std::fmt::Display) -> Value {
    to_value(&Refusal::bad(cause))
}

fn id(keys: &mut Keys) -> Result<Option<Value>, KeyError> {
    let Some(text) = keys.text("id") else { return Ok(None) };
    let id = (text.len() <= MAX_ID_BYTES).then(|| serde_json::from_str(text).ok()).flatten();
    let expected = "within the limits of 1 MiB and 127 levels of nesting";
    id.map(Some).ok_or(KeyError::Invalid { key: "id", expected })
}

fn outcome(keys: &mut Keys, budget: &Budget) -> Result<BatchOutcome, Refusal> {
    if stairs::is_asked(keys) {
        return stairs::answer(keys).map(BatchOutcome::Stairs);
    }
    let detail = keys.take("detail", r#""verdict", "optimal", "breakers", "moves" or "ladders""#)?;
    let max_nodes = keys.take("max_nodes", "a whole number, 0 or more")?;
    let budget = budget.clone().with_nodes(max_nodes.unwrap_or(budget.max_nodes()));
    match detail {
        _ if keys.has("region") => life::answer(keys, detail, &budget).map(BatchOutcome::Fight),
        Some(Detail::Ladders) => list(keys, &budget),
        _ => read(keys, detail, &budget),
    }
}

fn list(keys: &mut Keys, budget: &Budget) -> Result<BatchOutcome, Refusal> {
    let mut position = keys.position()?;
    let notation = Notation::of(&position.board);
    if let Some(point) = keys.point("ko_point", notation)? {
        if !position.board.contains(point) || position.board.get(point).is_some() {
            return Err(KeyError::Invalid { key: "ko_point", expected: "an empty point of the board" }.into());
        }
        let taker = point.neighbours().into_iter().find_map(|next| position.board.get(next));
        position.ko = taker.map(|taker| (taker.opponent(), point));
    }
    let choice = Choice { ko_rule: keys.ko_rule()?, ..Choice::default() };
    let listed = choice.every(&position, budget)?.listed.unwrap_or_default();
    Ok(BatchOutcome::Ladders { ladders: ListEntry::all(&listed, notation) })
}

fn read(keys: &mut Keys, detail: Option<Detail>, budget: &Budget) -> Result<BatchOutcome, Refusal> {
    const ORDERS: &str = "1, 2, 3 or 4";
    let order = Order::new(keys.take("order", ORDERS)?.unwrap_or(1));
    let order = order.map_err(|_| KeyError::Invalid { key: "order", expected: ORDERS })?;
    let wants_proof = keys.take("proof", "true or false")?.unwrap_or(false);
    let (ladder, targets) = ladder(keys, order)?;
    let is_capture = order > Order::LADDER || wants_proof || targets.is_some();
    Ok(match detail {
        Some(Detail::Optimal | Detail::Breakers) if is_capture => {
            return Err(Refusal::bad(
                r#"`detail` must be "verdict" or "moves" with `proof` or `targets`, or above order 1"#,
            ));
        }
        _ if is_capture || detail == Some(Detail::Moves) => {
            let question = ProofQuestion {
                ladder,
                targets,
                order,
                wants_moves: detail == Some(Detail::Moves),
                wants_proof,
            };
            BatchOutcome::Capture(ProofReply::new(&question, &ask::prove(&question, budget)?))
        }
        Some(Detail::Verdict) => {
            let found = ladder.solve_verdict(budget);
            BatchOutcome::Verdict { verdict: found.verdict, map: None, extrapolated: found.is_extrapolated }
        }
        Some(Detail::Breakers) => {
            let found = ladder.breakers(budget);
            let map = Some(BreakerPoints::of(&found));
            BatchOutcome::Verdict { verdict: found.verdict, map, extrapolated: found.is_extrapolated }
        }
        _ => BatchOutcome::Optimal(Optimal::of(&ladder.solve(budget))),
    })
}

/// The ladder on the first target, and all of them if they are given as `targets`.
fn ladder(keys: &mut Keys, order: Order) -> Result<(Ladder, Option<Vec<Point>>), KeyError> {
    let Position { board, ko, .. } = keys.position()?;
    let notation = Notation::of(&board);
    let (target, targets) = targets(keys, notation)?;
    let is_plain_ladder = order == Order::LADDER && targets.is_none();
    let to_move = keys.first_role()?.ok_or(KeyError::Missing("to_move"))?;
    let mut ladder = match keys.rules()? {
        Some(Rules::Stepladder) => Ladder::stepladder(board, target, to_move)?,
        _ => Ladder::go(board, target.ok_or(KeyError::Missing("target"))?, to_move)?,
    };
    match keys.ko_rule()? {
        Some(KoRule::Simple) if !is_plain_ladder => {
            return Err(KeyError::Invalid {
                key: "ko_rule",
                expected: r#""none" above order 1 or with `targets`, where kos may be retaken"#,
            });
        }
        // Otherwise every retake is allowed but the first, which the ladder's simple rule keeps barred.
        Some(ko_rule) if is_plain_ladder => ladder = ladder.with_ko_rule(ko_rule),
        _ => {}
    }
    match keys.point("ko_point", notation)?.or(ko.map(|(_, point)| point)) {
        Some(point) if ladder.ko_rule() == KoRule::Simple => Ok((ladder.with_ko_point(point)?, targets)),
        _ => Ok((ladder, targets)),
    }
}

/// The first target, and all of them if they are given as `targets`.
fn targets(keys: &mut Keys, notation: Notation) -> Result<(Option<Point>, Option<Vec<Point>>), KeyError> {
    let (target, targets) = (keys.point("target", notation)?, keys.points("targets", notation)?);
    let invalid = |expected| KeyError::Invalid { key: "targets", expected };
    let target = match (target, &targets) {
        (Some(_), Some(_)) => return Err(invalid("given in place of `target`, and not beside it")),
        (None, Some(stones)) => Some(*stones.first().ok_or(invalid("a list of at least one stone"))?),
        _ => target,
    };
    Ok((target, targets))
}
