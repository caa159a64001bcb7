//! A file of problems, taken through the page's routes: it is read, each problem is posed, and its answer is tried.

#![no_main]

use serde_json::{Value, json};
use stepladder_fuzz::ask;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(Ok(file)) = ask("problem-file", bytes) else { return };
    for problem in file["problems"].as_array().expect("there is a list").iter().take(2) {
        attempt(problem, bytes.len() % 2 == 1);
    }
});

fn attempt(problem: &Value, is_life: bool) {
    let marks = problem["marks"].as_array().expect("there is a list");
    let question = json!({
        "rows": problem["rows"],
        "edges": problem["edges"],
        "ko": problem["ko"],
        "player": problem["player"].as_str().unwrap_or("black"),
        "marked": marks.first(),
        "other_marks": marks.get(1..),
    });
    let request = json!({ "question": question, "lines": problem["lines"], "is_life": is_life });
    let Some(Ok(posed)) = ask("problem", request.to_string().as_bytes()) else { return };
    let progress = |first: &Value| {
        let attempt = json!({ "problem": request, "task": posed["task"], "moves": [first] });
        Some(ask("attempt", attempt.to_string().as_bytes())?.ok()?["progress"].clone())
    };
    // The answer may begin beyond an unseen edge, where the page has no point to press.
    let is_shown = |point: &&Value| {
        let [col, row] = [0, 1].map(|axis| point[axis].as_u64().map_or(usize::MAX, |index| index as usize));
        problem["rows"][row].as_str().is_some_and(|row| col < row.len())
    };
    if let Some(first) = posed["task"]["line"].get(0).filter(is_shown)
        && let Some(progress) = progress(first)
    {
        // A second reading may overturn an answer that supposed something, and said so.
        let may_fail = posed["prompt"].to_string().contains("not proven");
        assert!(
            progress != "illegal" && (progress != "failed" || may_fail),
            "its own answer is {progress}: {posed}"
        );
    }
    if let Some(progress) = marks.first().and_then(progress) {
        assert_eq!(progress, "illegal", "a move on a stone");
    }
}
