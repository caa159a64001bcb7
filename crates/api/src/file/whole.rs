//! Questions about a whole file: all its games, all its problems, or its formula.

use serde_json::Value;
use stepladder_io::keys::Keys;
use stepladder_io::{Games, decode};
use stepladder_ladder::review::Reviewer;
use stepladder_ladder::{Budget, proofread};
use stepladder_report::findings::Report;
use stepladder_report::games::GameInFile;
use stepladder_report::review::{FileReviewer, ReviewReport};

use super::{contents, no_file, unreadable};
use crate::reply::games::{self, Proofread};
use crate::reply::to_value;
use crate::settings::{FLAG, NUMBER, WORD};
use crate::{Context, Refusal, ask, scanner, worksheet_question};

/// What every such request has, and the keys that are left for its question.
pub(super) struct Request<'a> {
    keys: Keys<'a>,
    file: Option<Vec<u8>>,
    name: String,
    max_nodes: Option<u64>,
    context: &'a Context,
}

type Question = fn(Request) -> Result<Value, Refusal>;

pub(super) fn question(name: &str) -> Option<Question> {
    Some(match name {
        "formula" => formula,
        "proofread" => proofread,
        "review" => review,
        "scan" => scan,
        "worksheet" => worksheet,
        _ => return None,
    })
}

pub(super) fn answer(
    question: Question,
    request: &str,
    attached: Option<&[u8]>,
    context: &Context,
) -> Result<String, Refusal> {
    let mut keys = Keys::parse(request)?;
    let mut word = |key| keys.take::<String>(key, WORD);
    let (text, encoding, name) = (word("text")?, word("encoding")?, word("name")?);
    let (file, name) =
        (contents(text.as_deref(), attached, encoding.as_deref())?, name.unwrap_or("file".to_owned()));
    let max_nodes = keys.take("max_nodes", NUMBER)?;
    Ok(question(Request { keys, file, name, max_nodes, context })?.to_string())
}

impl Request<'_> {
    /// The host's budget with the request's nodes, or else with no more than are `usual` for the question.
    fn budget(&self, usual: u64) -> Budget {
        let budget = self.context.budget.clone();
        let nodes = self.max_nodes.unwrap_or(usual.min(budget.max_nodes()));
        budget.with_nodes(nodes)
    }

    /// The file, once the question has taken its keys. One that is left is a slip, which must show before the work.
    fn file(&self) -> Result<Option<&[u8]>, Refusal> {
        match self.keys.unused().next() {
            Some(key) => Err(Refusal::bad(format!("the request is not understood: unknown field `{key}`"))),
            None => Ok(self.file.as_deref()),
        }
    }

    /// What `work` makes of each game of the file.
    fn each_game<T>(&self, work: impl Fn(GameInFile) -> T) -> Result<Vec<T>, Refusal> {
        let games = Games::new(self.file()?.ok_or_else(no_file)?).map_err(unreadable)?;
        let do_game = |(game, number)| {
            let done = work(GameInFile { game, file: self.name.clone(), number });
            self.context.check_cancelled().map(|()| done)
        };
        games.zip(1..).map(do_game).collect()
    }
}

fn formula(mut request: Request) -> Result<Value, Refusal> {
    let is_read = request.keys.take("solve", FLAG)?.unwrap_or(true);
    let mut answer = ask::formula(&decode(request.file()?.ok_or_else(no_file)?)?)?;
    if is_read {
        answer.solve(&request.budget(u64::MAX));
    }
    Ok(to_value(&answer.reply()))
}

fn proofread(request: Request) -> Result<Value, Refusal> {
    let budget = request.budget(proofread::DEFAULT_NODES);
    Proofread::reply(request.each_game(|game| Proofread::of(game, &budget))?)
}

fn review(mut request: Request) -> Result<Value, Refusal> {
    let reviewer = Reviewer::default().with_all(request.keys.take("all", FLAG)?.unwrap_or(false));
    let reviewer = FileReviewer::new(reviewer.with_budget(request.budget(Reviewer::DEFAULT_NODES)))
        .with_player(request.keys.take("player", WORD)?)
        .with_quiet_unknowns(request.max_nodes.is_none())
        .with_sgf(true);
    let mut report = ReviewReport::default();
    request.each_game(|game| reviewer.review(game).0)?.into_iter().for_each(|next| report.append(next));
    games::reviewed(&report)
}

fn scan(mut request: Request) -> Result<Value, Refusal> {
    let budget = request.budget(u64::MAX);
    let (scanner, mut report) = (scanner(&mut request.keys, budget)?, Report::default());
    let reports =
        request.each_game(|GameInFile { game, file, number }| scanner.scan_game(game, &file, number))?;
    reports.into_iter().for_each(|next| report.append(next));
    games::wholly_scanned(&report)
}

fn worksheet(mut request: Request) -> Result<Value, Refusal> {
    let (question, budget) = (worksheet_question(&mut request.keys)?, request.budget(u64::MAX));
    let material = request.file()?.map(|_| request.each_game(|game| question.material(game, &budget)));
    games::worksheet(&question, material.transpose()?)
}
