//! The findings of a scan, counted for each folder.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use stepladder_io::printable;
use stepladder_ladder::{FindingKind, Length};

use super::write::{inert, write_row};
use super::{Layout, Report};
use crate::wording::counted;

/// The least length in each bin of the histogram.
const BINS: [u32; 6] = [1, 10, 20, 30, 40, 50];
const LONGEST_BAR: u64 = 40;

/// How many findings each folder has, by kind and by length.
#[derive(Clone, Debug, Default)]
pub struct Totals(BTreeMap<String, Counts>);

#[derive(Clone, Debug, Default)]
struct Counts {
    games: u64,
    moves: u64,
    kinds: [u64; FindingKind::ALL.len()],
    lengths: [u64; BINS.len()],
}

#[derive(Serialize)]
struct FolderJson<'a> {
    folder: &'a str,
    games: u64,
    moves: u64,
    findings: u64,
    kinds: BTreeMap<&'static str, u64>,
    lengths: Vec<Bin>,
}

#[derive(Serialize)]
struct Bin {
    from: u32,
    to: Option<u32>,
    count: u64,
}

impl Totals {
    /// Counts `report`, which is about games in `folder`.
    pub fn add(&mut self, folder: &str, report: &Report) {
        if report.games == 0 {
            return;
        }
        let counts = self.0.entry(folder.to_owned()).or_default();
        counts.games += report.games;
        counts.moves += report.moves;
        for entry in &report.entries {
            FindingKind::from_name(&entry.kind).into_iter().for_each(|kind| counts.kinds[kind as usize] += 1);
            let bin = BINS.iter().rposition(|&least| Length::Moves(least) <= entry.length);
            counts.lengths[bin.unwrap_or(0)] += 1;
        }
    }

    /// Writes a paragraph, a row or a line for each folder, in the order of their names.
    pub fn write(&self, mut out: impl Write, layout: Layout) -> io::Result<()> {
        let out = &mut out;
        if layout == Layout::Csv {
            let names = ["folder", "games", "moves"]
                .into_iter()
                .chain(FindingKind::ALL.iter().map(|kind| kind.name()));
            let bins = Counts::default().bins().into_iter().map(|bin| format!("length {}", bin.label()));
            write_row(out, names.map(String::from).chain(bins))?;
        }
        for (folder, counts) in &self.0 {
            let Counts { games, moves, kinds, lengths } = *counts;
            match layout {
                Layout::Table => counts.write_paragraph(out, folder)?,
                Layout::Csv => {
                    let numbers = [games, moves].into_iter().chain(kinds).chain(lengths);
                    write_row(
                        out,
                        [inert(folder)].into_iter().chain(numbers.map(|number| number.to_string())),
                    )?;
                }
                Layout::JsonLines => {
                    let (findings, kinds) = (kinds.iter().sum(), counts.by_kind().collect());
                    let json = FolderJson { folder, games, moves, findings, kinds, lengths: counts.bins() };
                    writeln!(out, "{}", serde_json::to_string(&json)?)?;
                }
            }
        }
        Ok(())
    }
}

impl Counts {
    fn by_kind(&self) -> impl Iterator<Item = (&'static str, u64)> {
        FindingKind::ALL.iter().map(|kind| kind.name()).zip(self.kinds)
    }

    fn bins(&self) -> Vec<Bin> {
        let to = |index: usize| BINS.get(index + 1).map(|next| next - 1);
        (0..BINS.len())
            .map(|index| Bin { from: BINS[index], to: to(index), count: self.lengths[index] })
            .collect()
    }

    fn write_paragraph(&self, out: &mut impl Write, folder: &str) -> io::Result<()> {
        let findings: u64 = self.kinds.iter().sum();
        writeln!(
            out,
            "{}: {} in {}",
            printable(folder),
            counted(findings, "finding"),
            counted(self.games, "game")
        )?;
        if findings > 0 {
            let kinds: Vec<String> = self.by_kind().map(|(kind, count)| format!("{count} {kind}")).collect();
            writeln!(out, "  {}\n  Length  Findings", kinds.join(", "))?;
            let most = self.lengths.into_iter().max().unwrap_or(0).max(LONGEST_BAR);
            for bin in self.bins() {
                let bar = "#".repeat((bin.count * LONGEST_BAR).div_ceil(most) as usize);
                writeln!(out, "{}", format!("{:>8}  {:>8} {bar}", bin.label(), bin.count).trim_end())?;
            }
        }
        writeln!(out)
    }
}

impl Bin {
    fn label(&self) -> String {
        self.to.map_or(format!("{}+", self.from), |to| format!("{}-{to}", self.from))
    }
}
