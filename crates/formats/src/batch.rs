//! The JSON requests of `stepladder batch`, and their replies.
//!
//! ```
//! use stepladder_ladder::Budget;
//!
//! let request = r#"{"id": 7, "rows": ["OX", ".."], "target": [0, 0], "to_move": "attacker", "detail": "verdict"}"#;
//! let reply = stepladder_formats::batch::reply(request, &Budget::default());
//! assert_eq!(reply, serde_json::json!({"id": 7, "verdict": "captured"}));
//! ```

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use stepladder_ladder::{Board, BoardError, Budget, Edges, KoRule, Ladder, LadderError, Point, Role, Side};

use crate::json;

/// Parsed, a small value takes up to a hundred times the room of its text. The largest board needs 4,096.
const MAX_VALUES: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
enum RequestError {
    #[error("the request is not JSON: {0}")]
    Syntax(serde_json::Error),
    #[error("the request is past the limit of {MAX_VALUES} commas and opening brackets")]
    TooManyValues,
    #[error("the request is past the limit of 127 levels of nesting")]
    TooDeep,
    #[error("the request is not a JSON object")]
    NotAnObject,
    #[error("`{0}` is missing")]
    Missing(&'static str),
    #[error("`{key}` must be {expected}")]
    Invalid { key: &'static str, expected: &'static str },
    #[error("`rows`: {0}")]
    Board(#[from] BoardError),
    #[error(transparent)]
    Ladder(#[from] LadderError),
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Detail {
    Verdict,
    #[default]
    Optimal,
    Breakers,
}

/// The reply to one request. A bad request gets an `error`, and keys that mean nothing are listed as `ignored`.
/// `budget` applies with its nodes replaced by the request's `max_nodes`, if it has one.
pub fn reply(request: &str, budget: &Budget) -> Value {
    if request.len() > MAX_VALUES
        && request.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() > MAX_VALUES
    {
        return refusal(&RequestError::TooManyValues);
    }
    let mut request = match serde_json::from_str(request) {
        Ok(Value::Object(fields)) => Request(fields),
        Ok(_) => return refusal(&RequestError::NotAnObject),
        // The limit is the parser's own, and only its message tells this error from the others.
        Err(error) if error.to_string().starts_with("recursion limit") => {
            return refusal(&RequestError::TooDeep);
        }
        Err(error) => return refusal(&RequestError::Syntax(error)),
    };
    let id = request.0.remove("id");
    let mut reply = match request.answer(budget) {
        Ok(mut answer) if !request.0.is_empty() => {
            answer["ignored"] = request.0.keys().cloned().collect();
            answer
        }
        Ok(answer) => answer,
        Err(error) => refusal(&error),
    };
    if let Some(id) = id {
        reply["id"] = id;
    }
    reply
}

/// The reply to a request that could not be read.
pub fn refusal(cause: &impl std::fmt::Display) -> Value {
    json!({ "error": cause.to_string() })
}

/// The keys that have not been taken yet.
struct Request(Map<String, Value>);

impl Request {
    fn answer(&mut self, budget: &Budget) -> Result<Value, RequestError> {
        let ladder = self.ladder()?;
        let max_nodes = self.take("max_nodes", "a whole number, 0 or more")?;
        let budget = budget.clone().with_nodes(max_nodes.unwrap_or(budget.max_nodes()));
        Ok(match self.take("detail", r#""verdict", "optimal" or "breakers""#)?.unwrap_or_default() {
            Detail::Verdict => json!({ "verdict": ladder.verdict(&budget).to_string() }),
            Detail::Optimal => json::solution(&ladder.solve(&budget)),
            Detail::Breakers => json::breakers(&ladder.breakers(&budget)),
        })
    }

    fn ladder(&mut self) -> Result<Ladder, RequestError> {
        let rows: Vec<String> =
            self.take("rows", "a list of strings")?.ok_or(RequestError::Missing("rows"))?;
        let board = Board::from_rows(rows)?.with_edges(self.edges()?);
        let target = self.point("target")?;
        let roles = [("attacker", Role::Attacker), ("defender", Role::Defender)];
        let to_move = self.choice("to_move", r#""attacker" or "defender""#, &roles)?;
        let to_move = to_move.ok_or(RequestError::Missing("to_move"))?;
        let mut ladder =
            match self.choice("rules", r#""go" or "stepladder""#, &[("go", false), ("stepladder", true)])? {
                Some(true) => Ladder::stepladder(board, target, to_move)?,
                _ => Ladder::go(board, target.ok_or(RequestError::Missing("target"))?, to_move)?,
            };
        let ko_rules = [("simple", KoRule::Simple), ("none", KoRule::None)];
        if let Some(ko_rule) = self.choice("ko_rule", r#""simple" or "none""#, &ko_rules)? {
            ladder = ladder.with_ko_rule(ko_rule);
        }
        match self.point("ko_point")? {
            Some(point) if ladder.ko_rule() == KoRule::Simple => Ok(ladder.with_ko_point(point)?),
            _ => Ok(ladder),
        }
    }

    fn edges(&mut self) -> Result<Edges, RequestError> {
        const EXPECTED: &str = r#""shown", "unseen", or a list of "n", "e", "s" and "w""#;
        if !self.0.get("edges").is_some_and(Value::is_array) {
            let edges =
                self.choice("edges", EXPECTED, &[("shown", Edges::SHOWN), ("unseen", Edges::UNSEEN)])?;
            return Ok(edges.unwrap_or_default());
        }
        let names: Vec<String> = self.take("edges", EXPECTED)?.unwrap_or_default();
        let side =
            |name: &String| ["n", "e", "s", "w"].iter().position(|known| known == name).map(|n| Side::ALL[n]);
        let sides: Option<Vec<Side>> = names.iter().map(side).collect();
        sides.map(Edges::unseen).ok_or(RequestError::Invalid { key: "edges", expected: EXPECTED })
    }

    fn point(&mut self, key: &'static str) -> Result<Option<Point>, RequestError> {
        Ok(self.take(key, "a point, [column, row]")?.map(|[col, row]: [i32; 2]| Point::new(col, row)))
    }

    fn choice<T: Copy>(
        &mut self,
        key: &'static str,
        expected: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, RequestError> {
        let Some(name) = self.take::<String>(key, expected)? else { return Ok(None) };
        let choice = choices.iter().find(|(known, _)| *known == name);
        choice.map(|&(_, value)| Some(value)).ok_or(RequestError::Invalid { key, expected })
    }

    /// The value of an optional key, for which null is the same as absent.
    fn take<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, RequestError> {
        let value = self.0.remove(key).unwrap_or_default();
        serde_json::from_value(value).map_err(|_| RequestError::Invalid { key, expected })
    }
}
