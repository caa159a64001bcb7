//! The routes of the page, and the `file/` routes of C and JavaScript. The first line names one, and the rest is its body.

#![no_main]

use serde_json::Value;
use stepladder_fuzz::ask;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((route, body)) = split_at_first(bytes, b'\n') else { return };
    let Ok(route) = str::from_utf8(route) else { return };
    let Some(reply) = ask(route, body) else { return };
    if route.starts_with("file/")
        && let Some(again) = with_file_as_text(body).and_then(|body| ask(route, body.as_bytes()))
    {
        assert_eq!(reply.ok(), again.ok(), "the file gets another answer as `text`");
    } else if let Some(again) = ask(route, body) {
        assert_eq!(reply, again, "the same request gets another answer");
    }
});

fn split_at_first(bytes: &[u8], mark: u8) -> Option<(&[u8], &[u8])> {
    bytes.iter().position(|&byte| byte == mark).map(|at| (&bytes[..at], &bytes[at + 1..]))
}

/// The same request with the file that follows its zero byte moved into `text`, if no encoding can tell them apart.
fn with_file_as_text(body: &[u8]) -> Option<String> {
    let (request, file) = split_at_first(body, 0)?;
    let (request, file) = (str::from_utf8(request).ok()?, str::from_utf8(file).ok()?);
    let keys: Value = serde_json::from_str(request).ok()?;
    let is_plain = file.bytes().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    if !is_plain || keys.get("text").is_some() || keys.get("encoding").is_some() {
        return None;
    }
    // The request is kept as it was typed, since parsing it would hide a repeated key.
    let comma = if keys.as_object()?.is_empty() { "" } else { "," };
    Some(request.replacen('{', &format!("{{\"text\":{}{comma}", Value::from(file)), 1))
}
