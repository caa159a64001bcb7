//! Questions about a file, asked and answered as with the command and its `--json`.
//!
//! A request is JSON whose keys are the command's flags. The file is its `text`, or else the bytes after a zero byte that
//! ends the JSON.

mod position;
mod whole;

use std::io::Read;

use stepladder_io::{ReadError, Remedy, transcoded};

use crate::{Context, Refusal, setting};

/// The JSON that answers `question`, or `None` if there is no such question.
pub(crate) fn answer(
    question: &str,
    body: &[u8],
    context: &Context,
    progress: &mut dyn FnMut(&str),
) -> Result<Option<String>, Refusal> {
    let mut parts = body.splitn(2, |&byte| byte == 0);
    let (request, attached) = (str::from_utf8(parts.next().unwrap_or_default())?, parts.next());
    match whole::question(question) {
        Some(question) => whole::answer(question, request, attached, context).map(Some),
        None => position::answer(question, request, attached, context, progress),
    }
}

/// The file of a request as the readers take it, if it has one.
fn contents(
    text: Option<&str>,
    attached: Option<&[u8]>,
    encoding: Option<&str>,
) -> Result<Option<Vec<u8>>, Refusal> {
    let encoding = setting("encoding", encoding)?;
    Ok(match (text, attached) {
        (Some(_), Some(_)) => return Err(Refusal::bad("give the file as `text` or as bytes, and not both")),
        // The byte order mark outranks any encoding that the text declares, which it no longer has.
        (Some(text), None) => Some(["\u{feff}", text.trim_start_matches('\u{feff}')].concat().into_bytes()),
        (None, Some(bytes)) => {
            let mut file = Vec::new();
            transcoded(bytes, encoding).read_to_end(&mut file)?;
            Some(file)
        }
        (None, None) => None,
    })
}

fn no_file() -> Refusal {
    Refusal::bad("`text` is missing, and no file follows the request")
}

/// `error`, with the key that may mend it.
fn unreadable(error: ReadError) -> Refusal {
    match error.remedy() {
        Some(it @ (Remedy::NameEncoding | Remedy::NameUtf16)) => {
            Refusal::bad(format!("{error}{} with `encoding`", it.advice()))
        }
        _ => error.into(),
    }
}
