//! The cases of a programming contest, answered a line each.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use stepladder_report::stairs::{HeapsReport, Json};
use stepladder_stairs::{NimValue, Notation};

use super::single::json_line;
use super::{Args, Format};
use crate::output::{ListFormat, Output};

impl Args {
    pub(super) fn judge(&self, output: &Output<Format>) -> Result<()> {
        let (format, rules, numbering) = (output.format.of_many()?, self.game.rules(), self.game.numbering());
        if self.heaps {
            let cases = self.game.read(&self.steps, " ", |text, notes| {
                Notation::contest_heaps(text, self.above_ground, notes)
            })?;
            self.note_the_ground();
            let verdicts = cases.into_iter().map(|heaps| {
                (heaps.mover_wins(rules), heaps.value(), HeapsReport::new(heaps, rules, numbering, None))
            });
            return output.stream(|out| write(out, format, verdicts));
        }
        let cases = self
            .game
            .read(&self.steps, " ", |text, notes| self.game.notation().contest_positions(text, notes))?;
        let verdicts = cases
            .iter()
            .map(|case| (case.mover_wins(rules), case.value(rules), Json::verdict(case, rules, numbering)));
        output.stream(|out| write(out, format, verdicts))
    }
}

/// Each verdict says whether the first player wins, and has the value and the reply for programs.
fn write(
    out: &mut dyn Write,
    format: ListFormat,
    verdicts: impl Iterator<Item = (bool, NimValue, impl Serialize)>,
) -> Result<()> {
    if format == ListFormat::Csv {
        writeln!(out, "case,winner,value")?;
    }
    for (case, (mover_wins, value, reply)) in (1..).zip(verdicts) {
        let winner = if mover_wins { "first" } else { "second" };
        match format {
            ListFormat::Text => writeln!(out, "{winner}")?,
            ListFormat::Json => json_line(out, &reply)?,
            ListFormat::Csv => writeln!(out, "{case},{winner},{value}")?,
        }
    }
    Ok(())
}
