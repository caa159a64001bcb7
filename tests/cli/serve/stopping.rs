//! Long work holds nobody up, and ends when its client or its time does.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::client::{Client, Server};
use super::corner_ladder;

impl Server {
    /// Starts a search that would take days: no small answer sends the ladder all four ways.
    fn endless_search(&self) -> Client {
        let mut client = self.connect();
        assert_eq!(
            client.post("compose", &json!({ "puzzle": self.puzzle("ne,nw,se,sw") })).reply().status(),
            200
        );
        client
    }

    /// A job is counted until its thread has left the work, so 0 means that it has really stopped.
    #[track_caller]
    fn await_running(&self, jobs: usize) {
        let has_them = |_| {
            sleep(Duration::from_millis(20));
            self.connect().send("GET /api/status", "", "").reply().json()["running"] == jobs
        };
        assert!((0..1500).any(has_them), "the server never came to run {jobs} jobs");
    }
}

/// A game in which thousands of moves, on millions of points, must each be costed.
fn long_question() -> Value {
    let side = 2000;
    let stair =
        |step| [[2, -1], [3, 0], [4, 0], [3, -1]].map(|[col, row]| [col + step, side - 3 - step + row]);
    let moves: Vec<[i32; 2]> = (0..side - 10).flat_map(stair).collect();
    json!({ "question": corner_ladder(side as usize), "side": "attacker", "moves": moves })
}

#[test]
fn searches_hold_up_no_question_and_stop_when_abandoned() {
    let server = Server::start(&["--threads", "1"]);
    let mut searches: Vec<Client> = (0..4).map(|_| server.endless_search()).collect();
    searches.iter_mut().for_each(|search| assert!(search.report()["progress"]["size"].is_u64()));

    assert_eq!(
        server.ask("ladder", &json!({ "question": corner_ladder(19) }))["reading"]["verdict"],
        "captured"
    );
    let fifth = server.connect().post("compose", &json!({ "puzzle": server.puzzle("nw") })).reply();
    fifth.assert_refused(503, "4 searches are running");
    server.await_running(4);

    searches.truncate(1);
    server.await_running(1);
    drop(searches);
    server.await_running(0);
}

#[test]
fn heavy_questions_take_turns_and_hold_up_no_light_one() {
    let server = Server::start(&["--max-side", "2000", "--max-request-time", "3600"]);
    let mut clients: Vec<Client> = (0..17).map(|_| server.connect()).collect();
    let question = long_question().to_string();
    for client in &mut clients {
        client.send("POST /api/play", "", &question);
    }
    server.await_running(2);
    let light = server.ask("ladder", &json!({ "question": corner_ladder(19) }));
    assert_eq!(light["reading"]["verdict"], "captured");
    server.await_running(2);
}

#[test]
fn idle_connections_make_way_for_a_new_client_and_a_busy_one_does_not() {
    let server = Server::start(&["--threads", "1"]);
    let _search = server.endless_search();
    let mut idle: Vec<Client> = (0..205).map(|_| server.connect()).collect();
    assert_eq!(server.connect().send("GET /api/status", "", "").reply().json()["running"], 1);
    // Had the new client waited for them to time out, this one would have been closed as well.
    assert_eq!(idle[100].send("GET /", "", "").reply().status(), 200);
    server.await_running(1);
}

#[test]
fn an_abandoned_question_stops() {
    let server = Server::start(&["--max-side", "2000", "--max-request-time", "3600"]);
    let mut client = server.connect();
    client.post("play", &long_question());
    server.await_running(1);
    drop(client);
    server.await_running(0);
}

#[test]
fn a_request_ends_at_its_time_limit() {
    let server = Server::start(&["--max-side", "2000", "--max-request-time", "1.5"]);
    let mut stalled = server.connect();
    stalled.write("POST /api/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n(;");
    server.connect().post("play", &long_question()).reply().assert_refused(503, "limit of 1.5 s");
    server.await_running(0);
    stalled.reply().assert_refused(503, "stopped at the limit of 1.5 s");
}

#[test]
fn a_search_ends_at_its_time_limit_and_claims_no_more_than_it_proved() {
    let server = Server::start(&["--max-search-time", "0.2"]);
    let result = &server.endless_search().result()["result"];
    assert_eq!((&result["tone"], &result["answers"]), (&json!("unsure"), &json!([])));
    assert!(result["sentences"].to_string().contains("stopped at the limit of 0.2 s"), "{result}");
}
