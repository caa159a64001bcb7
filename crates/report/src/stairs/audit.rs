//! How often the method of couples is right on a staircase, and where it is wrong.

use std::io::{self, Write};

use serde::Serialize;
use stepladder_stairs::audit::{Audit, Counterexample, FalseClaim};
use stepladder_stairs::{Move, Numbering, Rules};

use super::census::{Figures, census_label, person_headings, steps_label};
use super::json::{labels, pair};
use super::page::{Page, counted};
use super::summary::{move_label, move_list};

/// The counts of an audit, with its smallest counterexamples or with all of them.
#[derive(Clone, Debug)]
pub struct AuditReport {
    audit: Audit,
    numbering: Numbering,
    lists_all: bool,
}

#[derive(Serialize)]
struct AuditJson {
    steps: Vec<u128>,
    mistake: &'static str,
    r#move: Option<[u128; 2]>,
    winning_moves: Vec<[u128; 2]>,
}

impl AuditReport {
    /// A report with steps in `numbering`.
    pub fn new(audit: Audit, numbering: Numbering, lists_all: bool) -> Self {
        Self { audit, numbering, lists_all }
    }

    /// Writes the counts and the smallest counterexamples, or else all of them, a line each with a `#` comment.
    pub fn write_text(self, mut out: impl Write) -> io::Result<()> {
        let (census, numbering) = (self.audit.census(), self.numbering);
        let row = |found: Counterexample| {
            let claim = found.claim.map_or("none".into(), |claim| move_label(claim, numbering));
            [steps_label(&found.position, numbering, " "), claim, move_list(&truth(&found), numbering)]
        };
        let score = format!(
            "The method of couples is right in {} of {}",
            self.audit.right(),
            counted(census.positions(), "position", "positions")
        );
        if self.lists_all {
            for [steps, claim, wins] in self.shown().map(row) {
                writeln!(out, "{steps}  # claims {claim}; the truth is {wins}")?;
            }
            return writeln!(out, "# {}\n# {score}", census_label(census));
        }
        writeln!(out, "{}\n{score}", census_label(census))?;
        if self.audit.smallest().is_empty() {
            return Ok(());
        }
        let mut page = Page::default();
        let counts =
            FalseClaim::ALL.map(|mistake| [self.audit.wrong(mistake).to_string(), names(mistake).1.into()]);
        page.table([">Wrong", "How"], counts);
        page.paragraph("The smallest counterexamples of each kind:");
        page.table(["Steps", "It claims", "Winning moves"], self.shown().map(row));
        write!(out, "\n{}", page.finish())
    }

    /// Writes a heading, and then one row of counts or a row for each counterexample.
    pub fn write_csv(self, mut out: impl Write) -> io::Result<()> {
        if !self.lists_all {
            return self.figures().write_csv(out);
        }
        let more = ["mistake", "claim", "winning_moves"];
        writeln!(out, "{}", person_headings(self.audit.census(), &more))?;
        self.shown().try_for_each(|found| {
            let [claim, wins] = [found.claim.as_slice(), &truth(&found)]
                .map(|moves| move_list(moves, self.numbering).replace(',', ""));
            let steps = steps_label(&found.position, self.numbering, ",");
            writeln!(out, "{steps},{},{claim},{wins}", names(found.mistake).0)
        })
    }

    /// Writes one JSON object, with the counts and `counterexamples`.
    pub fn write_json(self, out: impl Write) -> io::Result<()> {
        let numbering = self.numbering;
        let rows = self.shown().map(|found| {
            let row = AuditJson {
                steps: labels(&found.position, numbering),
                mistake: names(found.mistake).0,
                r#move: found.claim.map(|claim| pair(claim, numbering)),
                winning_moves: truth(&found).into_iter().map(|win| pair(win, numbering)).collect(),
            };
            serde_json::to_string(&row).expect("it is JSON")
        });
        self.figures().and("lowest_step", numbering.label(0)).write_json_with(out, "counterexamples", rows)
    }

    fn figures(&self) -> Figures {
        let figures = Figures::of(self.audit.census()).and("right", self.audit.right());
        FalseClaim::ALL
            .into_iter()
            .fold(figures, |figures, kind| figures.and(names(kind).0, self.audit.wrong(kind)))
    }

    fn shown(&self) -> Box<dyn Iterator<Item = Counterexample> + '_> {
        match self.lists_all {
            true => Box::new(self.audit.counterexamples()),
            false => Box::new(self.audit.smallest().iter().cloned()),
        }
    }
}

fn truth(found: &Counterexample) -> Vec<Move> {
    found.position.winning_moves(Rules::default())
}

/// For programs, and for people.
fn names(mistake: FalseClaim) -> (&'static str, &'static str) {
    match mistake {
        FalseClaim::WrongMove => ("wrong_move", "the position is won, but not by its move"),
        FalseClaim::MissedWin => ("missed_win", "the position is won, and it finds no move"),
        FalseClaim::FalseWin => ("false_win", "the position is lost, and it claims a move"),
    }
}
