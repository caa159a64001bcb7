//! The server, tested without a browser. The page's own tests are in `web/tests`.

mod answers;
pub(crate) mod client;
mod guards;
mod stopping;

use client::{Reply, Server};
use serde_json::{Value, json};

impl Server {
    fn ask(&self, route: &str, body: &Value) -> Value {
        self.connect().post(route, body).reply().json()
    }

    /// Puzzle 1, with another goal if need be.
    fn puzzle(&self, goal: &str) -> Value {
        let record = self.ask("read?example=puzzle1", &Value::Null);
        json!({ "question": { "rows": record["rows"], "edges": record["edges"] }, "goal": goal })
    }
}

impl Reply {
    #[track_caller]
    fn assert_refused(&self, status: u16, words: &str) {
        let body: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!(self.status(), status, "{body}");
        assert!(body["error"].as_str().unwrap().contains(words), "{body}");
    }
}

/// An empty board but for the start of a ladder on the white stone at `2,side-3`.
fn corner_ladder(side: usize) -> Value {
    let mut rows = vec![".".repeat(side); side];
    rows[side - 3].replace_range(1..3, "XO");
    rows[side - 2].replace_range(2..4, "XX");
    json!({ "rows": rows, "at": [2, side - 3] })
}
