//! GTP sessions. Whatever follows a form feed is the file that `loadsgf` opens.

#![no_main]

use std::io::Cursor;

use stepladder_api::gtp::Engine;
use stepladder_fuzz::budget;

/// The commands that reply with a code and a move, by how their names begin.
const READINGS: [&str; 4] = ["ladder_attack", "attack", "defend", "owl_"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\x0c');
    let (script, file) = (parts.next().unwrap(), parts.next().unwrap_or_default().to_vec());
    let mut engine =
        Engine::default().with_budget(budget()).with_files(move |_| Ok(Box::new(Cursor::new(file.clone()))));
    let mut before = board(&mut engine);
    for line in script.split(|&byte| byte == b'\n') {
        let Some(response) = engine.respond(line) else { continue };
        assert!(response.starts_with(['=', '?']), "{response:?}");
        assert_eq!(response.find("\n\n"), Some(response.len() - 2), "{response:?}");
        let after = board(&mut engine);
        if response.starts_with('?') {
            assert_eq!(after, before, "a command that failed changed the board");
        } else if line.starts_with(b"play ") || line.starts_with(b"genmove ") {
            assert_eq!(engine.respond(b"undo").as_deref(), Some("= \n\n"));
            assert_eq!(board(&mut engine), before, "undo did not restore the board");
            assert_eq!((engine.respond(line), board(&mut engine)), (Some(response), after.clone()));
        } else if line.starts_with(b"trymove ") || line.starts_with(b"tryko ") {
            assert_eq!(engine.respond(b"popgo").as_deref(), Some("= \n\n"));
            assert_eq!(board(&mut engine), before, "popgo did not restore the board");
            assert_eq!((engine.respond(line), board(&mut engine)), (Some(response), after.clone()));
        } else if READINGS.iter().any(|name| line.starts_with(name.as_bytes())) {
            assert_eq!(after, before, "a reading changed the board");
            if let Some(vertex) = response
                .strip_prefix("= 1 ")
                .map(str::trim)
                .filter(|&word| !word.eq_ignore_ascii_case("pass"))
            {
                let colour = engine.respond(format!("color {vertex}").as_bytes());
                assert_eq!(colour.as_deref(), Some("= empty\n\n"), "{response:?} is no move");
            }
        }
        before = after;
    }
});

fn board(engine: &mut Engine) -> [Option<String>; 2] {
    [engine.respond(b"list_stones b"), engine.respond(b"list_stones w")]
}
