//! The replies to questions about whole files, for the bindings. Their lists hold the lines of the command's JSON.

use serde::Serialize;
use serde_json::{Value, json};
use stepladder_ladder::Budget;
use stepladder_report::findings::{Notice, Report};
use stepladder_report::games::GameInFile;
use stepladder_report::proofread::summary;
use stepladder_report::review::ReviewReport;

use super::to_value;
use crate::Refusal;
use crate::ask::{self, Material, WorksheetQuestion};

/// A notice, with its words.
#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    notice: &'a Notice,
    text: String,
}

fn told(notices: &[Notice]) -> Vec<Told<'_>> {
    notices.iter().map(|notice| Told { notice, text: notice.to_string() }).collect()
}

/// The refusal of files of which nothing could be read.
fn no_game(notices: &[Notice]) -> Refusal {
    let why = notices.first().map_or_else(|| "there is no game record".to_owned(), Notice::to_string);
    Refusal::bad(format!("no game could be read; {why}"))
}

fn ensure_reviewed(report: &ReviewReport) -> Result<(), Refusal> {
    match report.why_empty() {
        Some(_) if report.games.is_empty() => Err(no_game(&report.notices)),
        Some(why) => Err(Refusal::bad(why)),
        None => Ok(()),
    }
}

/// The reply of `review`, with the games that were reviewed. It is refused if none was.
pub fn reviewed(report: &ReviewReport) -> Result<Value, Refusal> {
    ensure_reviewed(report)?;
    let games: Vec<_> = report.games.iter().filter(|game| game.is_reviewed).collect();
    Ok(json!({
        "games": games,
        "habits": report.habits(),
        "notices": told(&report.notices),
        "summary": report.summary(),
        "html": report.html(),
    }))
}

/// The reply of `scan`, which may be one of many parts.
pub fn scanned(report: &Report) -> Value {
    json!({
        "games": report.games,
        "moves": report.moves,
        "without_moves": report.without_moves,
        "findings": report.entries,
        "problems": report.problems,
        "notices": told(&report.notices),
    })
}

/// As [`scanned`] for a whole scan, which is refused if no game could be read.
pub(crate) fn wholly_scanned(report: &Report) -> Result<Value, Refusal> {
    if report.games == 0 { Err(no_game(&report.notices)) } else { Ok(scanned(report)) }
}

/// One problem of a file that was proofread, or why it was skipped.
pub struct Proofread(Result<(ask::Soundness, Value), Notice>);

impl From<Notice> for Proofread {
    fn from(skipped: Notice) -> Self {
        Self(Err(skipped))
    }
}

impl Proofread {
    /// Checks `game`, within `budget` for all its readings together.
    pub fn of(GameInFile { game, file, number }: GameInFile, budget: &Budget) -> Self {
        let checked = game.and_then(|game| {
            let answer = ask::proofread(&game, budget)?;
            let (soundness, mut reply) = (answer.soundness(), to_value(&answer.reply(&file, number)));
            reply["sgf"] = answer.completed(&game).into();
            Ok((soundness, reply))
        });
        Self(checked.map_err(|error| Notice::skipped(&file, &error).in_game(number)))
    }

    /// The reply of `proofread` for them all. It is refused if every one was skipped.
    pub fn reply(all: Vec<Self>) -> Result<Value, Refusal> {
        let (mut problems, mut notices, mut tally) = (Vec::new(), Vec::new(), [0; 3]);
        for Self(next) in all {
            match next {
                Ok((soundness, problem)) => {
                    tally[soundness as usize] += 1;
                    problems.push(problem);
                }
                Err(skipped) => notices.push(skipped),
            }
        }
        if problems.is_empty() {
            return Err(no_game(&notices));
        }
        let [sound, faulty, unknown] = tally;
        Ok(
            json!({ "problems": problems, "notices": told(&notices), "summary": summary(sound, faulty, unknown) }),
        )
    }
}

/// The reply of `worksheet`, from the `material` of some files or from none.
pub fn worksheet(question: &WorksheetQuestion, material: Option<Vec<Material>>) -> Result<Value, Refusal> {
    let mut notices = Vec::new();
    let sources =
        material.map(|material| question.gather(material.into_iter(), |notice| notices.push(notice)));
    if let Some(sources) = sources.as_ref().filter(|sources| !sources.has_own) {
        ensure_reviewed(&sources.report)?;
    }
    let problems = ask::worksheet(question, sources.as_ref()).sheet.entries();
    Ok(json!({ "problems": problems, "notices": told(&notices) }))
}
