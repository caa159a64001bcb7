//! The tables of a position's ladders, and of its other captures.

use stepladder_io::Notation;
use stepladder_ladder::capture::{Fate, Survey, Technique};
use stepladder_ladder::{Listed, Role, Verdict};

use super::{alternatives, counted, table};

/// What to say of a position that has no ladder.
pub fn no_ladders() -> &'static str {
    "There is no ladder here: no chain has to run from atari, and there is no atari to give."
}

/// A heading and a table of the first `most` of `listed`, in lines that each end with a line break.
pub fn ladder_table(listed: &[Listed], notation: Notation, most: usize) -> String {
    let row = |ladder: &Listed| {
        let first = if ladder.to_move == Role::Defender { ladder.colour } else { ladder.colour.opponent() };
        let is_doomed = ladder.verdict == ladder.to_move.opponent().win();
        let no_length = if ladder.verdict == Verdict::Endless { "-" } else { "unknown" };
        [
            format!("{} {}", ladder.colour, notation.name(ladder.target)),
            first.to_string(),
            format!("{}{}", ladder.verdict, if ladder.is_extrapolated { " (extrapolated)" } else { "" }),
            ladder.moves.map_or(no_length.to_owned(), |moves| moves.to_string()),
            // A side that loses has no best move, only a longest way to lose.
            if is_doomed { "-".to_owned() } else { alternatives(&ladder.best, notation) },
        ]
    };
    let rows = table("", ["Chain", "First", "Verdict", ">Moves", "Best"], listed.iter().take(most).map(row));
    let mut table = format!("{}, longest first:\n\n{rows}", counted(listed.len(), "ladder"));
    if let Some(rest) = listed.get(most..).filter(|rest| !rest.is_empty()) {
        let inexact = rest.iter().filter(|ladder| !ladder.is_exact()).count();
        let unproven =
            if inexact > 0 { format!(", {inexact} of them not read to the end") } else { String::new() };
        table += &format!("and {} more{unproven}\n", rest.len());
    }
    table
}

/// A heading and a line for each of the first `most` captures of `survey`, and then what it left unknown.
pub fn capture_table(survey: &Survey, notation: Notation, most: usize) -> String {
    let row = |Fate { ladder, study, .. }: &Fate| {
        let found = &study.as_ref()?.found;
        let kind = found.technique.map_or("capture", Technique::name);
        let how = match (ladder.to_move(), found.line.first()) {
            (Role::Attacker, Some(&first))
                if found.technique == Some(Technique::Net) && found.quiet_move == Some(first) =>
            {
                format!("net at {}", notation.name(first))
            }
            (Role::Attacker, Some(&first)) => format!("{kind}, starting at {}", notation.name(first)),
            (Role::Attacker, None) => kind.to_owned(),
            (Role::Defender, _) => format!("{kind}, even if it runs"),
        };
        Some(format!("{} {:5} {how}\n", ladder.colour(Role::Defender), notation.name(ladder.target())))
    };
    let (count, mut table) = (survey.found.len(), String::new());
    if count > 0 {
        let rows: String = survey.found.iter().take(most).filter_map(row).collect();
        table = format!("{} that no ladder catches can be captured:\n\n{rows}", counted(count, "chain"));
    }
    if count > most {
        table += &format!("and {} more\n", count - most);
    }
    if !survey.unknown.is_empty() {
        let (gap, chains) = (if count > 0 { "\n" } else { "" }, alternatives(&survey.unknown, notation));
        table += &format!("{gap}Whether more than a ladder captures the chain at {chains} is unknown.\n");
    }
    table
}
