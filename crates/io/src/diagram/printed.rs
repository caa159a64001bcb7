//! Our own terminal pictures, turned back into the plain diagrams of the
//! positions that they start from. The key under a picture tells it from a diagram with other meanings for its signs.

use std::borrow::Cow;

use super::caption::EDGES;
use super::paste::unquoted;
use crate::{Fault, ReadError};

const KEYS: [&str; 8] =
    ["# target", "@ target", "# laddered", "@ laddered", "B added", "W added", "B latest", "W latest"];
const NUMBERS_KEY: &str = " plays the odd numbers";

pub(super) fn make_plain(lines: &mut [Cow<'_, str>]) -> Result<(), ReadError> {
    for key in 3..lines.len() {
        let is_blank = |line: &Cow<'_, str>| unquoted(line).is_empty();
        let text = unquoted(&lines[key]);
        let is_key = KEYS.contains(&text.split("   ").next().unwrap_or(text)) || text.ends_with(NUMBERS_KEY);
        if !is_key || !is_blank(&lines[key - 1]) {
            continue;
        }
        let top = lines[..key - 1].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
        let mut footnotes = lines[key..].iter().take(8).take_while(|line| !is_blank(line));
        if footnotes.any(|note| unquoted(note).starts_with("Part of the ")) {
            return Err(Fault::CroppedPicture.at(top + 1));
        }
        let with_columns = |line: usize| Some((line, own_columns(&lines[line])?));
        let Some((heading, (first, last))) = (top..key - 1).find_map(with_columns) else { continue };
        lines[heading] = "".into();
        let rows = &mut lines[heading + 1..key - 1];
        rows.iter_mut().for_each(|line| *line = plain_row(line, first, last).into());
        // A picture draws every edge that there is.
        if !rows.iter().any(|line| line.contains(['|', '+'])) {
            lines[key] = format!("{EDGES}: unseen").into();
        }
    }
    Ok(())
}

/// Each word of `line`, with the place of its last character, by which a picture aligns it.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = line.split([' ', '\u{a0}']).scan(0, |next, word| {
        *next += word.chars().count() + 1;
        Some((next.saturating_sub(2), word))
    });
    placed.filter(|(_, word)| !word.is_empty() && *word != ">")
}

/// Where the position's first and last columns stand. Play past an unseen edge is drawn outside them.
fn own_columns(heading: &str) -> Option<(usize, usize)> {
    let is_label = |word: &str| word.len() == 1 || word.parse::<i32>().is_ok();
    let (first, name) = words(heading).find(|(_, word)| ["A", "0"].contains(word))?;
    let last = if name == "A" { words(heading).last()?.0 } else { usize::MAX };
    words(heading).all(|(_, word)| is_label(word)).then_some((first, last))
}

fn plain_row(line: &str, first: usize, last: usize) -> String {
    if line.contains("--") || line.trim() == "-" {
        return "+-+".to_owned();
    }
    // A row of the position has a number, which is further left than any move.
    if words(line).next().is_none_or(|(at, word)| at >= first || word.parse::<u16>().is_err()) {
        return String::new();
    }
    let symbol = |(at, word)| match word {
        "|" => word,
        _ if !(first..=last).contains(&at) => "",
        "X" | "B" => "X",
        "O" | "W" => "O",
        "#" => "▲",
        "@" => "△",
        "_" => word,
        _ => ".",
    };
    words(line).map(symbol).collect()
}
