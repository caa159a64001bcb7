//! From the name of a route to whatever answers it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::page::play::GameKind;
use crate::page::{
    capture, design, drill, export, judge, ladder, lesson, play, problem, problem_set, puzzle, record,
    review, stairs,
};
use crate::reply::to_json;
use crate::{Context, Refusal, RefusalKind, batch, file};

/// The routes that the page asks, which keep to [`Context::max_side`].
pub const PAGE_ROUTES: [&str; 21] = [
    "attempt",
    "capture",
    "capture-play",
    "net-drill",
    "check",
    "compose",
    "design",
    "drill",
    "export",
    "judge",
    "ladder",
    "play",
    "problem",
    "problem-drill",
    "problem-file",
    "propose",
    "read",
    "review",
    "stair-lesson",
    "stair-practice",
    "stairs",
];

/// The body of a reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payload {
    /// One line of JSON.
    Json(String),
    /// A media type, and a file of that type.
    File(&'static str, Vec<u8>),
}

/// Answers `route`, which is one of [`PAGE_ROUTES`], or `batch`, or `file/` and a question about a file:
/// `position`, `ladders`, `solve`, `breakers`, `capture`, `life`, `compose`, `design`, `check`, `propose`, `formula`,
/// `review`, `scan`, `proofread` or `worksheet`. That file is the request's `text`, or follows it after a zero byte.
///
/// `body` is JSON, except that `read`, `review` and `problem-file` take a file. Any settings come after the name, as in
/// `read?game=2&variation=3`.
/// `compose` and `design` give `progress` a line of JSON after each part of a search. To stop one, throw the
/// [`Cancel`](stepladder_ladder::Cancel) of the context's budget, from there or from another thread; the reply then
/// says what was proven so far.
pub fn call(
    route: &str,
    body: &[u8],
    context: &Context,
    progress: &mut dyn FnMut(&str),
) -> Result<Payload, Refusal> {
    let (name, settings) = route.split_once('?').unwrap_or((route, ""));
    if let Some(question) = name.strip_prefix("file/") {
        let reply = file::answer(question, body, context, progress)?;
        return reply.map(Payload::Json).ok_or_else(|| no_route(name));
    }
    Ok(match name {
        "batch" => Payload::Json(batch::reply_text(str::from_utf8(body)?, &context.budget)),
        "compose" => json(puzzle::compose(parse(body)?, context, &mut |report| progress(&to_json(&report)))?),
        "design" => json(design::design(parse(body)?, context, &mut |report| progress(&to_json(&report)))?),
        "export" => {
            export::export(parse(body)?, context).map(|(media_type, file)| Payload::File(media_type, file))?
        }
        "problem-drill" => json(problem_set::drill(parse(body)?)?),
        "problem-file" => json(problem_set::read(body, context)?),
        "propose" => json(design::propose(parse(body)?, context)?),
        "read" => json(record::read(body, settings, context)?),
        "review" => json(review::review(body, settings, context)?),
        _ => call_first_screen(name, body, context)?,
    })
}

/// The part of [`call`] that a tab needs when it opens. A program that calls only this leaves out the readers and writers
/// of files and the composer's searches, and so is much smaller.
pub fn call_first_screen(name: &str, body: &[u8], context: &Context) -> Result<Payload, Refusal> {
    Ok(match name {
        "attempt" => json(problem::attempt(parse(body)?, context)?),
        "capture" => json(capture::capture(parse(body)?, context)?),
        "capture-play" => json(play::play(parse(body)?, GameKind::Net, context)?),
        "check" => json(puzzle::check(parse(body)?, context)?),
        "drill" => json(drill::drill(parse(body)?, context)?),
        "judge" => json(judge::judge(parse(body)?, context)?),
        "ladder" => json(ladder::ladder(parse(body)?, context)?),
        "net-drill" => json(capture::drill(parse(body)?, context)?),
        "play" => json(play::play(parse(body)?, GameKind::Ladder, context)?),
        "problem" => json(problem::problem(parse(body)?, context)?),
        "stair-lesson" => json(lesson::lesson(parse(body)?)?),
        "stair-practice" => json(lesson::practice(parse(body)?)?),
        "stairs" => json(stairs::stairs(parse(body)?, context)?),
        _ => return Err(no_route(name)),
    })
}

fn no_route(name: &str) -> Refusal {
    Refusal { kind: RefusalKind::NoRoute, why: format!("there is no route {name:?}") }
}

/// A request of the page's. Its values come from an address, so a fault is told in words for whoever opened that.
fn parse<Request: DeserializeOwned>(body: &[u8]) -> Result<Request, Refusal> {
    serde_json::from_slice(body).map_err(|error| match key_at_fault(body, &error) {
        Some(key) => Refusal::bad(format!("the value of {key:?} is not understood")),
        None => Refusal::bad("the request is incomplete or damaged"),
    })
}

/// The key whose value the parser stopped in. It stops at the end of an object if that lacks a key.
fn key_at_fault<'a>(body: &'a [u8], error: &serde_json::Error) -> Option<&'a str> {
    let line = body.split(|&byte| byte == b'\n').nth(error.line().checked_sub(1)?)?;
    let parsed = str::from_utf8(line.get(..error.column())?).ok()?;
    let (before_value, _) =
        parsed.rsplit_once("\":").filter(|_| error.is_data() && !parsed.ends_with('}'))?;
    before_value.rsplit('"').next()
}

fn json(reply: impl Serialize) -> Payload {
    Payload::Json(to_json(&reply))
}
