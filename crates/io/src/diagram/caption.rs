//! The lines near a diagram that say what it can't draw.

use stepladder_ladder::{Board, Colour};

use super::check::refusal;
use super::draft::Draft;
use super::paste::unquoted;
use super::turn;
use crate::{Line, Notation, ReadError, Warning, parse_edges};

pub(super) const EDGES: &str = "Edges";
pub(super) const TO_MOVE: &str = "To move";
pub(super) const KO: &str = "Ko";
pub(super) const MARKED: &str = "Marked";
/// The key of a title or a sentence such as `Black to play`, which has none of its own.
const TITLE: &str = "";

/// A line such as `To move: Black`.
#[derive(Clone, Copy)]
pub(super) struct Caption<'a> {
    pub(super) line: usize,
    pub(super) key: &'static str,
    pub(super) value: &'a str,
    /// The colour that it names, if that is clear.
    colour: Option<Colour>,
}

impl<'a> Caption<'a> {
    pub(super) fn parse(text: &'a str, line: usize) -> Option<Self> {
        let (key, value) = unquoted(text).split_once([':', '：', '=']).unwrap_or_default();
        let value = bare(value.split_once(" (").map_or(value, |(value, _remark)| value));
        let colour = |value: &str| turn::colour(value.split_whitespace().next()?);
        // Our own answers end with who moves first, and any ban.
        let first = value.split(';').find(|clause| clause.contains(" moves first")).map(str::trim);
        let (key, value) = match bare(key).to_ascii_lowercase().as_str() {
            // These words also begin remarks, such as `Turn: 12`.
            "edge" if parse_edges(value).is_ok() => (EDGES, value),
            "turn" | "next" if colour(value).is_some() => (TO_MOVE, value),
            "edges" => (EDGES, value),
            "to move" | "to play" | "next player" | "side to move" => (TO_MOVE, value),
            "ko" => (KO, value),
            "marked" => (MARKED, value),
            "rules" if first.is_some() => (if first?.contains(" retake ") { KO } else { TO_MOVE }, first?),
            _ => return Some(Self { line, key: TITLE, value, colour: turn::stated(text)? }),
        };
        Some(Self { line, key, value, colour: colour(value) })
    }

    /// Notes what this says of the end of `line`, whose stones are `board`.
    fn apply(self, line: &mut Line, board: &Board) -> Result<(), String> {
        let point = |word: &str| Notation::of(board).parse(word).map_err(|error| error.to_string());
        let colour = self.colour.ok_or(format!("\"{}:\" must be followed by Black or White", self.key));
        let notes = line.notes.entry(line.record.move_count()).or_default();
        match self.key {
            TO_MOVE => notes.to_move = Some(colour?),
            KO | MARKED if ["", "no", "none"].contains(&self.value.to_ascii_lowercase().as_str()) => {}
            KO => {
                let (colour, word) = (colour?, self.value.split_whitespace().next_back().unwrap_or(""));
                if board.get(point(word)?).is_some() {
                    return Err(format!("the ko point {word} is not empty"));
                }
                notes.ko = Some((colour, point(word)?));
                notes.to_move = notes.to_move.or(self.value.contains(" moves first").then_some(colour));
            }
            MARKED => {
                for word in self.value.split_whitespace().map(|word| word.trim_end_matches(',')) {
                    board.get(point(word)?).ok_or_else(|| format!("there is no stone at {word} to mark"))?;
                    notes.marks.push(point(word)?);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// `text` without the marks of lists, headings and spreadsheets.
fn bare(text: &str) -> &str {
    text.trim_matches(|symbol: char| symbol.is_whitespace() || "*#.!-/•,;\"".contains(symbol))
}

/// Notes what the captions of `draft` say of `line`. Titles give the turn if they agree and nothing surer does.
pub(super) fn apply_all(draft: &Draft<'_>, line: &mut Line) -> Result<(), ReadError> {
    let Some(end) = draft.captions.first().map(|_| line.end()) else { return Ok(()) };
    for caption in &draft.captions {
        match caption.apply(line, &end.board) {
            // Above a diagram it may be only a title.
            Err(problem) if caption.line < draft.rows[0].line => {
                line.warnings.push(Warning::new(caption.line, format!("{problem}, so this line is ignored")));
            }
            applied => applied.map_err(|problem| refusal(caption.line, problem))?,
        }
    }
    let said = || draft.captions.iter().filter(|caption| [TITLE, TO_MOVE].contains(&caption.key));
    let notes = line.notes.entry(end.move_number).or_default();
    let agreed = turn::agreed(said().map(|caption| caption.colour)).flatten();
    notes.to_move = agreed.filter(|_| end.move_number == 0).or(notes.to_move).or(end.to_move);
    // A title may speak of the first numbered move. Where there is none, it overrules a `$$B`, which may be a habit.
    let (turn, first) = (notes.to_move, line.notes[&0].to_move.or(Some(Colour::Black)));
    let is_odd = |caption: &&Caption<'_>| match caption.colour {
        None => turn.is_none() && caption.key == TITLE,
        colour if end.move_number > 0 => colour != turn && colour != first,
        colour => colour != turn || caption.key == TITLE && end.to_move.is_some() && end.to_move != turn,
    };
    if let Some(odd) = said().rfind(is_odd) {
        let reading = turn.map_or("left open".to_owned(), |colour| format!("taken to be {colour}'s"));
        let doubt = "this diagram's text gives the turn to both sides, or only supposes it";
        line.warnings.push(Warning::new(odd.line, format!("{doubt}, so the turn is {reading}")));
    }
    Ok(())
}

/// Gives each caption to one of `drafts`. Between two, captions go up if the file's first stands under its diagram,
/// and titles if its last does too. Otherwise they go down, unless they touch only the diagram above.
pub(super) fn share_out<'a>(mut captions: Vec<Caption<'a>>, drafts: &mut [Draft<'a>]) {
    captions.sort_by_key(|caption| (caption.key == TITLE, caption.line));
    let (top, bottom) = (drafts[0].first_line(), drafts[drafts.len() - 1].last_line());
    for kind in captions.chunk_by(|caption, next| (caption.key == TITLE) == (next.key == TITLE)) {
        let go_up = kind[0].line > top && (kind[0].key != TITLE || kind[kind.len() - 1].line > bottom);
        for block in kind.chunk_by(|caption, next| caption.line + 1 == next.line && next.key != TITLE) {
            let (from, to) = (block[0].line, block[block.len() - 1].line);
            let below = drafts.partition_point(|draft| draft.first_line() <= from).max(1);
            let (above, next) = (&drafts[below - 1], drafts.get(below));
            let end = above.border(1).into_iter().fold(above.last_line(), usize::max);
            let start = next.map(|next| next.border(0).into_iter().fold(next.first_line(), usize::min));
            let goes_down = !go_up && from > end && start.is_some_and(|at| from > end + 1 || to + 1 == at);
            drafts[below - 1 + usize::from(goes_down)].captions.extend(block);
        }
    }
}
