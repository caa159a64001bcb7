//! Plain text that knows no game: counting words, lists, wrapping and tables. Go and the stairs both use it.

pub(crate) mod cost;
mod table;

use std::fmt::Display;

pub(crate) use table::{grid, table};
use unicode_width::UnicodeWidthChar;

/// "a, b and c".
pub(crate) fn series(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 move", "2 moves".
pub fn counted<N: Display + From<u8> + PartialEq>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// `text` in lines of at most `width` columns, of which a Chinese, Japanese or Korean character takes two.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    wrap_by(text, width as f32, |symbol| symbol.width().unwrap_or(1) as f32)
}

/// `text` in lines that `measure` at most `width`, broken at spaces wherever a word fits on a line.
pub(crate) fn wrap_by(text: &str, width: f32, measure: impl Fn(char) -> f32) -> Vec<String> {
    let (mut lines, mut left) = (Vec::<String>::new(), f32::MIN);
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let fits = measure(' ') + word.chars().map(&measure).sum::<f32>() <= left;
        left = if fits { left } else { f32::MIN };
        for symbol in fits.then_some(' ').into_iter().chain(word.chars()) {
            if measure(symbol) > left {
                lines.push(String::new());
                left = width;
            }
            lines.last_mut().into_iter().for_each(|line| line.push(symbol));
            left -= measure(symbol);
        }
    }
    lines
}
