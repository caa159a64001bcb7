//! What the page is told when something is wrong. Its reader has neither a command line nor the JSON.

use serde_json::{Value, json};
use stepladder_api::{Context, PAGE_ROUTES, Payload, call};
use stepladder_ladder::{Budget, Cancel};

/// Signs of a flag, of advice that needs one, and of the JSON parser's own messages.
const JARGON: [&str; 11] = [
    "--",
    "name its encoding",
    "as JSON",
    " at line ",
    "EOF",
    "invalid type",
    "invalid value",
    "invalid length",
    "unknown variant",
    "missing field",
    "expected value",
];

/// The refusal or the reply. Searches are cancelled at their first report, and readings are short.
fn said(route: &str, body: &[u8]) -> Result<String, String> {
    let cancel = Cancel::new();
    let context = Context {
        budget: Budget::nodes(2_000).with_cancel(cancel.clone()),
        max_side: 30,
        ..Context::default()
    };
    match call(route, body, &context, &mut |_| cancel.cancel()) {
        Ok(Payload::Json(reply)) => Ok(reply),
        Ok(Payload::File(..)) => Ok(String::new()),
        Err(refusal) => Err(refusal.why),
    }
}

fn assert_plain(route: &str, body: &[u8]) {
    let (Ok(words) | Err(words)) = said(route, body);
    let found = JARGON.iter().find(|jargon| words.contains(*jargon));
    assert_eq!(found, None, "{route} says {words} to {}", String::from_utf8_lossy(body));
}

/// `request` with one value after another replaced by each of some wrong ones.
fn damaged(request: &Value) -> Vec<Value> {
    let mut all = vec![json!("green"), json!(-1), json!(1e30), json!([[99, 99]]), Value::Null];
    for (key, value) in request.as_object().into_iter().flatten() {
        all.extend(damaged(value).into_iter().map(|wrong| {
            let mut request = request.clone();
            request[key] = wrong;
            request
        }));
    }
    all
}

#[test]
fn no_route_answers_a_damaged_request_in_jargon() {
    let question = json!({
        "rows": ["...._", ".XO..", "..XX.", "....."], "edges": "shown", "at": [2, 1], "ko": null, "ko_rule": null,
        "rules": null, "first": null, "player": "black", "turn": null, "next": null, "edits": [], "fight": null,
    });
    let lines = json!({"right": [], "wrong": []});
    // Each route takes the keys that it knows.
    let request = json!({
        "question": question, "nets": true, "side": "attacker", "moves": [], "format": "sgf", "order": 1, "tried": null,
        "puzzle": {"question": question, "goal": "escape", "chooser": null, "colours": null},
        "attempt": {"black": [], "white": []}, "level": "straight", "seed": 1, "rounds": 1,
        "people": [1, 4], "passing": true, "misere": false, "lines": lines, "is_life": false,
        "problem": {"question": question, "lines": lines, "is_life": false}, "task": null,
    });
    for route in PAGE_ROUTES {
        for request in damaged(&request) {
            assert_plain(route, request.to_string().as_bytes());
        }
        assert_plain(route, br#"{"question": {"rows": ["#);
    }
}

#[test]
fn a_value_that_is_not_understood_is_named() {
    let request = json!({"question": {"rows": ["."], "player": "green"}}).to_string();
    assert_eq!(said("ladder", request.as_bytes()).unwrap_err(), r#"the value of "player" is not understood"#);
}

#[test]
fn a_file_is_refused_in_plain_words() {
    let files: [(&[u8], &str); 6] = [
        (b"no position", "save the file as UTF-8"),
        (b"\0\0\0\x01", "save it as UTF-8"),
        (". X .\n. \u{e9} .\n. O .\n. . .".as_bytes(), "save it as UTF-8"),
        (br#"{"rows": ["..", "#, "this JSON is cut short"),
        (b"{\n\"rows\": ['..']}", "line 2: this is not one JSON object: it goes wrong in column 10"),
        (b"(;SZ[31])", "the limit is 30x30"),
    ];
    for (file, ending) in files {
        for route in ["read", "review"] {
            let why = said(route, file).unwrap_err();
            assert!(why.ends_with(ending), "{why}");
        }
    }
}

#[test]
fn a_refusal_that_quotes_the_request_is_still_one_line() {
    for route in ["file/position", "file/scan"] {
        let why = said(route, br#"{"a\nb\u001b": 1}"#).unwrap_err();
        assert!(why.contains("unknown field `a b `"), "{route}: {why:?}");
    }
}
