//! A real `stepladder serve`, and just enough HTTP to talk to it, badly formed requests included.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// A server on a free port, which ends when this is dropped.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: SocketAddr,
}

impl Server {
    pub(crate) fn start(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
        let mut process =
            command.args(["serve", "--port", "0"]).args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let address = greeting.split('/').nth(2).expect("it prints its address").parse().unwrap();
        Self { process, address }
    }

    pub(crate) fn connect(&self) -> Client {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        Client { stream: BufReader::new(stream), host: self.address.to_string() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// One connection. Dropping it hangs up.
pub(crate) struct Client {
    stream: BufReader<TcpStream>,
    pub(crate) host: String,
}

pub(crate) struct Reply {
    /// The status line and the headers.
    pub(crate) head: String,
    pub(crate) body: Vec<u8>,
}

impl Client {
    pub(crate) fn write(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.stream.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    /// `request` is a method and a path, and each of `headers` ends its line.
    pub(crate) fn send(&mut self, request: &str, headers: &str, body: impl AsRef<[u8]>) -> &mut Self {
        let (host, body) = (&self.host, body.as_ref());
        let head =
            format!("{request} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {}\r\n{headers}\r\n", body.len());
        self.write([head.as_bytes(), body].concat())
    }

    pub(crate) fn post(&mut self, route: &str, body: &Value) -> &mut Self {
        self.send(&format!("POST /api/{route}"), "", body.to_string())
    }

    /// The next reply. The body of a search is left for [`Client::report`].
    pub(crate) fn reply(&mut self) -> Reply {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(self.stream.read_line(&mut head).unwrap(), 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        self.stream.read_exact(&mut body).unwrap();
        Reply { head, body }
    }

    /// The next report of a search. Each is a chunk of its own, so the lines between are only their lengths.
    pub(crate) fn report(&mut self) -> Value {
        let mut lines = (&mut self.stream).lines().map(Result::unwrap);
        serde_json::from_str(&lines.find(|line| line.starts_with('{')).expect("a report")).unwrap()
    }

    /// The last report of a search.
    pub(crate) fn result(&mut self) -> Value {
        std::iter::repeat_with(|| self.report()).find(|report| report["progress"].is_null()).unwrap()
    }
}

impl Reply {
    pub(crate) fn status(&self) -> u16 {
        self.head.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// The body of a reply that must have succeeded.
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status(), 200, "{}", String::from_utf8_lossy(&self.body));
        serde_json::from_slice(&self.body).unwrap()
    }
}
