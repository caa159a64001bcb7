//! One game: a staircase of people, a sum, or staircase nim.

use std::io::Write;

use anyhow::{Result, bail};
use serde::Serialize;
use stepladder_report::stairs::{self as report, HeapsReport, Json, Options, StairPicture, SumReport};
use stepladder_stairs::{Analysis, couples};

use super::{Args, Format, Method};
use crate::output::Output;
use crate::status::note;

impl Args {
    pub(super) fn solve_position(&self, output: &Output<Format>) -> Result<()> {
        let by_couples = self.method == Method::Couples;
        if output.format == Format::Csv && (by_couples || self.explain) {
            bail!("CSV holds only the winning moves: use text or JSON for --explain and --method couples");
        }
        if matches!(output.format, Format::Svg | Format::Png) && (by_couples || self.explain || self.values) {
            bail!(
                "a picture holds only the moves: use text or JSON for --explain, --values and --method couples"
            );
        }
        let (numbering, notation, rules) = (self.game.numbering(), self.game.notation(), self.game.rules());
        let position = self.game.position(&self.steps)?;
        let options = self.values.then(|| Options::new(&position, rules)).transpose()?;
        let wanted = self.to_value.map(|value| (value, position.moves_to_value(rules, value)));
        let analysis = Analysis::new(position, rules);
        let table = by_couples.then(|| couples::CouplesTable::new(&analysis.position)).transpose()?;
        let explanation = self.explain.then(|| report::explanation(&analysis, numbering)).transpose()?;

        match output.format {
            Format::Text => {
                let marked = wanted
                    .as_ref()
                    .map_or(analysis.best_play.first_move, |(_, moves)| moves.first().copied());
                let first = match &table {
                    Some(table) => Some(report::couples_table(table, numbering)),
                    None => report::staircase(&analysis.position, notation, marked),
                };
                let mut summary = report::summary(&analysis, numbering);
                summary.extend(wanted.map(|(value, moves)| report::moves_to_value(value, &moves, numbering)));
                let parts =
                    [first, Some(summary), options.map(|options| options.text(numbering)), explanation];
                output.stream(|out| {
                    for (index, part) in parts.iter().flatten().enumerate() {
                        write!(out, "{}{part}", if index == 0 { "" } else { "\n" })?;
                    }
                    Ok(())
                })
            }
            Format::Json => {
                let lesson =
                    self.explain.then(|| report::Lesson::new(&analysis.position, rules)).transpose()?;
                let json = Json::new(&analysis, numbering)
                    .with_moves_to(&analysis.position, self.to_value)
                    .with_options(options.as_ref())
                    .with_explanation(explanation)
                    .with_lesson(lesson)
                    .with_couples(table.as_ref());
                output.stream(|out| json_line(out, &json))
            }
            Format::Csv => output.stream(|out| {
                let moves = wanted.as_ref().map_or(&analysis.winning_moves, |(_, moves)| moves);
                Ok(match options {
                    Some(options) => options.write_csv(out, numbering),
                    None => report::write_moves_csv(out, moves, numbering),
                }?)
            }),
            Format::Svg | Format::Png => {
                draw(output, &StairPicture::of_position(&analysis, notation, self.to_value)?)
            }
        }
    }

    pub(super) fn solve_sum(&self, output: &Output<Format>) -> Result<()> {
        let sum = self.game.sum(&self.steps)?;
        let report = SumReport::new(sum, self.game.rules(), self.game.numbering(), self.to_value);
        match output.format {
            Format::Text => output.stream(|out| Ok(out.write_all(report.text().as_bytes())?)),
            Format::Json => output.stream(|out| json_line(out, &report)),
            Format::Csv => output.stream(|out| Ok(report.write_csv(out)?)),
            Format::Svg | Format::Png => draw(output, &report.picture(self.game.stairs)?),
        }
    }

    pub(super) fn solve_heaps(&self, output: &Output<Format>) -> Result<()> {
        let heaps = self.game.heaps(&self.steps, self.above_ground)?;
        let report = HeapsReport::new(heaps, self.game.rules(), self.game.numbering(), self.to_value);
        if output.format != Format::Json {
            self.note_the_ground();
        }
        match output.format {
            Format::Text => output.stream(|out| Ok(out.write_all(report.text().as_bytes())?)),
            Format::Json => output.stream(|out| json_line(out, &report)),
            Format::Csv => output.stream(|out| Ok(report.write_csv(out)?)),
            Format::Svg | Format::Png => draw(output, &report.picture()?),
        }
    }

    /// Contests differ on this, and the wrong choice gives a plausible answer.
    pub(super) fn note_the_ground(&self) {
        if !self.above_ground {
            note("the lowest stair is the ground; if the coins on it can move, add --above-ground");
        }
    }
}

pub(super) fn json_line(out: &mut dyn Write, reply: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, reply)?;
    Ok(writeln!(out)?)
}

fn draw(output: &Output<Format>, picture: &StairPicture) -> Result<()> {
    let bytes = if output.format == Format::Png { picture.png()? } else { picture.svg().into() };
    output.write_captioned(&bytes, picture.caption())
}
