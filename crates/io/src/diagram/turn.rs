//! Whose turn it is, as a title or a sentence says it.

use stepladder_ladder::Colour::{self, Black, White};

/// What may follow a colour's name to give it the turn. A full stop stands for the end of the clause.
const TURNS: &str = "to play|to move|to go|to start|to live|to kill|to capture|to escape|to save|to win|to answer|\
    to defend|to attack|s turn|s move|s play|turn|first|next .|plays first|moves first|goes first|plays next|moves next|\
    plays and|moves and|plays .|moves .|starts|begins|on move|has the move|am zug";
/// Whole phrases for Black's turn and for White's, in Japanese, Chinese and Korean.
const BLACK_FIRST: &str = "黒先|黒番|黑先|黑棋先|黑方先|흑선|흑 선|흑번|흑 차례";
const WHITE_FIRST: &str = "白先|白番|白棋先|白方先|백선|백 선|백번|백 차례";
/// These make a supposition of the rest of their clause, as in "if White plays first".
const HEDGES: [&str; 7] = ["if", "when", "unless", "whether", "suppose", "were", "not"];

/// The colour that `word` names.
pub(super) fn colour(word: &str) -> Option<Colour> {
    match word.to_ascii_lowercase().as_str() {
        "black" | "blacks" | "b" | "x" | "●" | "schwarz" => Some(Black),
        "white" | "whites" | "w" | "o" | "○" | "weiß" | "weiss" => Some(White),
        _ => None,
    }
}

/// The side to which `text` gives the turn, in the form that [`agreed`] has.
pub(crate) fn stated(text: &str) -> Option<Option<Colour>> {
    // Our own output gives the name of a game, which need not describe the position that is shown.
    let text = text.split("Name: ").next()?.to_lowercase();
    // The comma of "Black, to play" ends no clause.
    let text = text.replace(", to play", " to play").replace(", to move", " to move");
    let is_written = |phrases: &str| phrases.split('|').any(|phrase| text.contains(phrase));
    let mut said = Vec::from_iter(is_written(BLACK_FIRST).then_some(Some(Black)));
    said.extend(is_written(WHITE_FIRST).then_some(Some(White)));
    for clause in text.split(['.', ',', ';', ':', '!', '?', '–', '—']) {
        let words = clause.split(|symbol: char| !symbol.is_alphanumeric() && !"●○".contains(symbol));
        let words: Vec<&str> = words.filter(|word| !["", "is", "or"].contains(word)).chain(["."]).collect();
        let hedge = words.iter().position(|word| HEDGES.contains(word)).unwrap_or(words.len());
        for (at, side) in words.iter().enumerate().filter_map(|(at, word)| Some((at, colour(word)?))) {
            let follows = |turn: &str| turn.split(' ').zip(&words[at + 1..]).all(|pair| pair.0 == *pair.1);
            let is_either = at > 0 && colour(words[at - 1]) == Some(side.opponent());
            said.extend(TURNS.split('|').any(follows).then_some((at < hedge && !is_either).then_some(side)));
        }
    }
    agreed(said.into_iter())
}

/// `None` if nothing is said, and `Some(None)` unless all that is said gives the turn to one side.
pub(super) fn agreed(said: impl Iterator<Item = Option<Colour>>) -> Option<Option<Colour>> {
    said.reduce(|this, next| this.filter(|_| this == next))
}
