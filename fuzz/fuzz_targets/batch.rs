//! The JSON requests of `batch`.

#![no_main]

use serde_json::Value;
use stepladder_api::batch::reply;
use stepladder_fuzz::budget;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let request: Value = serde_json::from_str(text).unwrap_or_default();
    if request["max_nodes"].as_u64() > Some(10 * budget().max_nodes()) {
        return;
    }
    let answer = reply(text, &budget());
    let kinds = ["error", "verdict", "ladders", "mover_wins"].map(|key| answer.get(key).is_some());
    assert_eq!(kinds.into_iter().filter(|&is_given| is_given).count(), 1, "{answer}");
    if let Some(id) = request.get("id") {
        assert_eq!(answer["id"], *id);
    }
    if !request.is_object() || !answer["verdict"].is_string() || answer["verdict"] == "unknown" {
        return;
    }
    let is_ladder = ["order", "proof", "targets", "region"].iter().all(|key| request[key].is_null());
    let details: &[&str] = if is_ladder && request["detail"] != "moves" {
        &["verdict", "optimal", "breakers"]
    } else {
        &["verdict", "moves"]
    };
    for &detail in details {
        let mut request = request.clone();
        request["detail"] = detail.into();
        let other = reply(&request.to_string(), &budget());
        assert!(other["verdict"] == answer["verdict"] || other["verdict"] == "unknown", "{answer} {other}");
    }
});
