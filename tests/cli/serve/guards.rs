//! What the server refuses, and how it says so.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use assert_cmd::Command;
use serde_json::json;

use super::client::Server;
use super::corner_ladder;

#[test]
fn it_listens_on_loopback_and_forbids_foreign_content() {
    let server = Server::start(&[]);
    assert!(server.address.ip().is_loopback());
    for request in ["GET /", "GET /nothing", "POST /api/ladder"] {
        let head = server.connect().send(request, "", "").reply().head;
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"), "{head}");
        assert!(
            head.contains("x-content-type-options: nosniff") && !head.contains("access-control"),
            "{head}"
        );
    }
}

#[test]
fn only_its_own_host_names_are_answered() {
    let server = Server::start(&["--allow-host", "Club.example"]);
    let as_host = |host: &str| {
        let mut client = server.connect();
        client.host = host.to_owned();
        client.send("GET /", "", "").reply()
    };
    for host in ["localhost", "LOCALHOST:9", "127.0.0.1:80", "[::1]:8019", "club.example:8019"] {
        assert_eq!(as_host(host).status(), 200, "{host}");
    }
    for host in
        ["other.example", "localhost.other.example", "127.0.0.1.example", "192.0.2.1", "a@localhost", ""]
    {
        as_host(host).assert_refused(403, "is not this server");
    }
    server.connect().send("GET http://other.example/", "", "").reply().assert_refused(403, "other.example");
    server.connect().send("GET /", "Host: other.example\r\n", "").reply().assert_refused(400, "one Host");
    server.connect().write("GET / HTTP/1.0\r\n\r\n").reply().assert_refused(400, "one Host");
}

#[test]
fn only_its_own_page_may_ask() {
    let server = Server::start(&[]);
    let with = |header: String| {
        let body = json!({ "level": "straight", "seed": 1 }).to_string();
        server.connect().send("POST /api/drill", &format!("{header}\r\n"), body).reply()
    };
    assert_eq!(with(format!("Origin: http://{}", server.address)).status(), 200);
    for origin in
        ["http://other.example", "null", "http://127.0.0.1:1", &format!("http://{}.example", server.address)]
    {
        with(format!("Origin: {origin}")).assert_refused(403, "another site");
    }
    with("Sec-Fetch-Site: cross-site".to_owned()).assert_refused(403, "another site");
    assert_eq!(server.connect().send("GET /", "Sec-Fetch-Site: cross-site\r\n", "").reply().status(), 200);
}

#[test]
fn it_serves_every_file_of_the_page_and_no_other() {
    let server = Server::start(&[]);
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page");
    let mut paths = vec![page.clone()];
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(&page).unwrap().to_str().unwrap().replace('\\', "/");
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !name.ends_with(".d.ts") {
            let served = server.connect().send(&format!("GET /{name}"), "", "").reply().body;
            assert!(served == fs::read(path).unwrap(), "{name} must be listed in src/server/assets.rs");
        }
    }
    for path in ["/Cargo.toml", "/../package.json", "/%2e%2e/package.json", "/js", "/js/types.d.ts"] {
        server.connect().send(&format!("GET {path}"), "", "").reply().assert_refused(404, "there is nothing");
    }
    let by_name =
        server.connect().send("POST /api/read?example=ladder.txt", "", "examples/ladder.txt").reply();
    by_name.assert_refused(400, "neither an SGF game nor a diagram");
}

#[test]
fn a_large_body_is_refused_however_it_is_sent() {
    let server = Server::start(&[]);
    let body = " ".repeat((2 << 20) + 1);
    server.connect().send("POST /api/read", "", &body).reply().assert_refused(413, "limit of 2 MiB");
    let head = "POST /api/read HTTP/1.1\r\nHost: localhost\r\n";
    let promised = format!("{head}Content-Length: 99999999999\r\n\r\n");
    server.connect().write(promised).reply().assert_refused(413, "limit of 2 MiB");
    let chunked = format!("{head}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    server.connect().write(chunked).reply().assert_refused(413, "limit of 2 MiB");
}

#[test]
fn a_large_board_is_refused_by_every_route() {
    let server = Server::start(&["--max-side", "30"]);
    assert_eq!(
        server.ask("ladder", &json!({ "question": corner_ladder(30) }))["reading"]["verdict"],
        "captured"
    );
    let question = corner_ladder(31);
    let request = json!({
        "question": question, "side": "attacker", "moves": [], "format": "svg",
        "puzzle": { "question": question, "goal": "escape" }, "attempt": { "black": [], "white": [] },
    });
    let words = "the board is 31x31, and the limit is 30x30";
    for route in ["ladder", "play", "export", "check"] {
        server.connect().post(route, &request).reply().assert_refused(413, words);
    }
    assert!(server.connect().post("compose", &request).result()["error"].as_str().unwrap().contains(words));
    server.connect().send("POST /api/read", "", "(;SZ[31])").reply().assert_refused(413, words);
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let server = Server::start(&[]);
    let question = corner_ladder(9);
    let stairs = |people: &[u64], moves: &[[u64; 2]]| json!({ "people": people, "passing": false, "misere": false, "moves": moves });
    let cases = [
        ("ladder", json!({}), 400, "incomplete or damaged"),
        ("ladder", json!({ "question": { "rows": [] } }), 400, "no points"),
        ("ladder", json!({ "question": { "rows": ["..", "."] } }), 400, "row 1 has 1 points"),
        ("ladder", json!({ "question": { "rows": ["é_"] } }), 400, "'é' at 0,0"),
        ("ladder", json!({ "question": { "rows": ["."], "rules": "chess" } }), 400, "go or stepladder"),
        ("play", json!({ "question": question, "side": "both", "moves": [] }), 400, "attacker, defender"),
        (
            "play",
            json!({ "question": question, "side": "attacker", "moves": [[2, 6]] }),
            400,
            "C3: there is a stone",
        ),
        (
            "play",
            json!({ "question": question, "side": "attacker", "moves": [[i32::MIN, i32::MAX]] }),
            400,
            "off the board",
        ),
        (
            "play",
            json!({ "question": question, "side": "attacker", "moves": vec![(); 20_001] }),
            413,
            "limit is 20000",
        ),
        ("export", json!({ "question": corner_ladder(53), "format": "sgf" }), 400, "up to 52x52"),
        ("drill", json!({ "level": "dan", "seed": 1 }), 400, "near-misses"),
        ("stairs", stairs(&[3, 3], &[]), 400, "two people are on step 3"),
        ("stairs", stairs(&[2, 5], &[[5, 0]]), 400, "step 2"),
        ("stairs", stairs(&[u64::MAX], &[]), 413, "limit of 64 steps"),
    ];
    for (route, body, status, words) in cases {
        server.connect().post(route, &body).reply().assert_refused(status, words);
    }
}

#[test]
fn a_taken_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let failure =
        Command::new(env!("CARGO_BIN_EXE_stepladder")).args(["serve", "--port", &port]).assert().code(2);
    let message = String::from_utf8_lossy(&failure.get_output().stderr);
    assert!(message.contains(&format!("port {port} is taken")) && message.contains("--port"), "{message}");
}
