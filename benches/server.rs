//! How soon the server answers a change to a 19x19 board, and how it bears heavy requests, idle connections and
//! 20 clients at once.
//!
//! `cargo bench --bench server -- SECONDS` sets the length of the load, which is 60 seconds by default.
//! It fails if a change takes 20 ms at the 99th percentile, a request gets an error, memory grows or is not
//! given back, heavy requests take 500 MB, or a new client waits a second.

#[path = "../tests/cli/serve/client.rs"]
mod client;

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use client::{Client, Server};
use serde_json::{Value, json};

const CLIENTS: usize = 20;
const CHANGE_LIMIT: Duration = Duration::from_millis(20);
/// How much more memory the last quarter of the load may hold than the second.
const GROWTH_LIMIT: f64 = 1.1;
const HEAVY_CLIENTS: usize = 16;
const PEAK_LIMIT_MEBIBYTES: f64 = 500e6 / (1 << 20) as f64;
/// How much more memory may be held after heavy requests than before.
const KEPT_LIMIT_MEBIBYTES: f64 = 50.0;
const IDLE_CONNECTIONS: usize = 205;
const WAIT_LIMIT: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    let seconds = std::env::args().skip(1).find_map(|word| word.parse().ok()).unwrap_or(60.0);
    let server = Server::start(&[]);
    let changes = changes(&mut server.connect());
    let is_quick = time_changes(&server, &changes);
    let is_lean = heavy_requests().map(|(name, route, body)| bear(name, route, &body, &changes)) == [true; 3];
    let is_open = pass_idle_connections(&changes[0]);
    let is_steady = load(&server, &changes, Duration::from_secs_f64(seconds));
    if is_quick && is_lean && is_open && is_steady { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What the page sends as stones are added one by one, until each of 20 drills is as full as a late game.
fn changes(client: &mut Client) -> Vec<Value> {
    let mut changes = Vec::new();
    for seed in 0..20 {
        let drill = client.post("drill", &json!({ "level": "crowded", "seed": seed })).reply().json();
        let mut rows: Vec<String> = serde_json::from_value(drill["rows"].clone()).unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        for colour in ["black", "white"].into_iter().cycle().take(200) {
            let edits = [json!({ "at": [rng.usize(..19), rng.usize(..19)], "colour": colour })];
            let change = json!({ "question": { "rows": rows, "at": drill["at"], "edits": edits } });
            let reply = client.post("ladder", &change).reply().json();
            if !reply["reading"].is_null() {
                rows = serde_json::from_value(reply["rows"].clone()).unwrap();
                changes.push(change);
            }
        }
    }
    changes
}

fn time_changes(server: &Server, changes: &[Value]) -> bool {
    let mut client = server.connect();
    let timed = changes.iter().map(|change| time(&mut client, change));
    println!("A change to a 19x19 board: every ladder marked, and one with its line and breakers");
    print_spread(timed.collect()) < CHANGE_LIMIT
}

fn time(client: &mut Client, change: &Value) -> Duration {
    let start = Instant::now();
    client.post("ladder", change).reply().json();
    start.elapsed()
}

/// Returns the 99th percentile.
fn print_spread(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "  {} requests: median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?}",
        times.len()
    );
    high
}

/// About the largest of each kind that the default limits allow.
fn heavy_requests() -> [(&'static str, &'static str, Value); 3] {
    let png = |rows: Vec<String>| json!({ "question": { "rows": rows, "at": [2, 297] }, "format": "png" });
    let mut ladder = vec![".".repeat(300); 300];
    ladder[297].replace_range(1..3, "XO");
    ladder[298].replace_range(2..4, "XX");
    let mut crowded = ladder.clone();
    for (row, stones) in crowded[..295].iter_mut().zip(["X", "O", "."].iter().cycle()) {
        *row = stones.repeat(300);
    }
    let people = [43, 44, 45, 46, 47, 50];
    [
        (
            "stair tables of 18 million positions",
            "stairs",
            json!({ "people": people, "passing": true, "misere": false }),
        ),
        ("PNGs of a ladder across 300x300", "export", png(ladder)),
        ("PNGs of 59,000 stones", "export", png(crowded)),
    ]
}

/// Sends one heavy request many times at once to a new server, and times `changes` until all are answered.
fn bear(name: &str, route: &str, body: &Value, changes: &[Value]) -> bool {
    let server = Server::start(&["--max-request-time", "120"]);
    let (before, start, mut client) = (mebibytes(&server, "VmRSS:"), Instant::now(), server.connect());
    let (errors, times) = thread::scope(|scope| {
        let ask = |_| scope.spawn(|| server.connect().post(route, body).reply().status());
        let heavy: Vec<_> = (0..HEAVY_CLIENTS).map(ask).collect();
        let meanwhile = changes.iter().cycle().take_while(|_| !heavy.iter().all(|each| each.is_finished()));
        let paced = meanwhile.inspect(|_| thread::sleep(Duration::from_millis(10)));
        let times: Vec<Duration> = paced.map(|change| time(&mut client, change)).collect();
        (heavy.into_iter().map(|each| each.join().unwrap()).filter(|&status| status != 200).count(), times)
    });
    println!(
        "{HEAVY_CLIENTS} {name} at once: {errors} errors, in {:.1?}. Changes meanwhile:",
        start.elapsed()
    );
    let is_answered = print_spread(times) < WAIT_LIMIT && errors == 0;
    let memory = [before, mebibytes(&server, "VmHWM:"), mebibytes(&server, "VmRSS:")];
    let [Some(before), Some(peak), Some(after)] = memory else { return is_answered };
    println!("  resident MiB: {before:.0} before, {peak:.0} at the peak, {after:.0} after");
    is_answered && peak < PEAK_LIMIT_MEBIBYTES && after - before < KEPT_LIMIT_MEBIBYTES
}

fn pass_idle_connections(change: &Value) -> bool {
    let server = Server::start(&[]);
    let _idle: Vec<Client> = (0..IDLE_CONNECTIONS).map(|_| server.connect()).collect();
    let start = Instant::now();
    time(&mut server.connect(), change);
    let wait = start.elapsed();
    println!(
        "A new client, just after {IDLE_CONNECTIONS} idle connections are opened: answered in {wait:.2?}"
    );
    wait < WAIT_LIMIT
}

fn load(server: &Server, changes: &[Value], duration: Duration) -> bool {
    let end = Instant::now() + duration;
    let (outcomes, memory) = thread::scope(|scope| {
        let visit = |seed| scope.spawn(move || visit(server, changes, seed as u64, end));
        let visitors: Vec<_> = (0..CLIENTS).map(visit).collect();
        let sample = |_| {
            thread::sleep(duration / 41);
            mebibytes(server, "VmRSS:")
        };
        let memory: Vec<Option<f64>> = (0..40).map(sample).collect();
        (visitors.into_iter().flat_map(|visitor| visitor.join().unwrap()).collect::<Vec<_>>(), memory)
    });
    let errors = outcomes.iter().filter(|(is_answered, _)| !is_answered).count();
    println!("{CLIENTS} clients for {duration:.0?}, on every route: {errors} errors");
    print_spread(outcomes.into_iter().map(|(_, time)| time).collect());
    let Some(memory) = memory.into_iter().collect::<Option<Vec<f64>>>() else {
        println!("  memory is measured only on Linux");
        return errors == 0;
    };
    let quarters: Vec<f64> = memory.chunks(10).map(|samples| samples.iter().sum::<f64>() / 10.0).collect();
    let growth = quarters[3] / quarters[1];
    println!("  resident MiB in each quarter: {quarters:.1?}; the last is {growth:.2} times the second");
    errors == 0 && growth <= GROWTH_LIMIT
}

/// Asks without pause until `end`, mostly about changes. Returns whether each request was answered, and how soon.
fn visit(server: &Server, changes: &[Value], seed: u64, end: Instant) -> Vec<(bool, Duration)> {
    let (mut client, mut rng) = (server.connect(), fastrand::Rng::with_seed(seed));
    let record = client.post("read?example=puzzle1", &Value::Null).reply().json();
    let question = json!({ "rows": record["rows"], "edges": "unseen" });
    let puzzle = json!({ "question": question, "goal": "nw" });
    let attempt = json!({ "black": [[16, 4], [16, 5]], "white": [[16, 6]] });
    let mut outcomes = Vec::new();
    while Instant::now() < end {
        let (route, body) = match rng.u32(..40) {
            0 => ("drill", json!({ "level": "bends", "seed": rng.u32(..) })),
            1 => ("check", json!({ "puzzle": puzzle, "attempt": attempt })),
            2 => ("play", json!({ "question": question, "side": "defender", "moves": [[8, 13]] })),
            3 => ("stairs", json!({ "people": [1, 4, 6, 9, 12, 14], "passing": true, "misere": rng.bool() })),
            4 => ("export", json!({ "question": question, "format": "svg" })),
            5 => ("read?example=puzzle1", Value::Null),
            // Only four searches may run at once.
            6 if seed < 4 => ("compose", json!({ "puzzle": puzzle, "smaller_than": attempt })),
            _ => ("ladder", changes[rng.usize(..changes.len())].clone()),
        };
        let start = Instant::now();
        let mut is_answered = client.post(route, &body).reply().status() == 200;
        if route == "compose" {
            is_answered = is_answered && client.result()["error"].is_null();
            client = server.connect();
        }
        outcomes.push((is_answered, start.elapsed()));
    }
    outcomes
}

/// A `field` of Linux's account of the server's memory.
fn mebibytes(server: &Server, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(kibibytes.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
