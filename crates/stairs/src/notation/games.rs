//! Telling the games of a sum apart.

use super::layout::{check_unlabelled, heads_columns, items, split_off_title};
use super::text::{LINE_ENDS, after, before, check_commas, has_digit, lines, note, without_comment, words};
use super::{Fault, Notation, Notes, ParseError, Parsed, labels};
use crate::Sum;

const OPENING: [char; 5] = ['{', '[', '(', '｛', '（'];
const CLOSING: [char; 5] = ['}', ']', ')', '｝', '）'];

impl Notation {
    /// Reads the games of a sum. Each is a list of steps in brackets, perhaps with a name, or else a line of them.
    pub fn sum(self, text: &str) -> Parsed<Sum> {
        self.sum_noting(text, &mut Vec::new())
    }

    /// Reads a [sum](Self::sum), and adds to `notes` a sentence for each thing that it leaves out.
    pub fn sum_noting(self, text: &str, notes: &mut Notes) -> Parsed<Sum> {
        let (mut games, mut people) = (Vec::new(), 0);
        for list in lists(text, notes)? {
            check_commas(text, list)?;
            check_unlabelled(text, list)?;
            let game = self.listed(text, || items(list))?;
            people += game.people();
            if people > Self::MAX_PEOPLE {
                return Err(ParseError::at(text, list, Fault::TooMany));
            }
            games.push(game);
        }
        if games.is_empty() {
            return Err(ParseError::at(text, text, Fault::Empty));
        }
        Ok(Sum::new(games))
    }

    /// Whether `text` has several lists in brackets, which [`Self::position`] takes for one.
    #[doc(hidden)]
    pub fn has_several_lists(text: &str) -> bool {
        // In `(1) 4` and `Out[7]: [4]` the first brackets hold a label.
        let lists = groups(text).filter(|group| labels::after_label(text, group).is_none());
        lists.filter(|group| has_digit(group) && !after(text, group).starts_with("]:")).nth(1).is_some()
    }
}

/// The steps of each game, as slices of `text`.
fn lists<'a>(text: &'a str, notes: &mut Notes) -> Parsed<Vec<&'a str>> {
    let (title, body) = split_off_title(text, notes);
    // A table may have a game in each row or in each column, and may number them.
    if heads_columns(title, body) && groups(body).next().is_none() {
        return Err(ParseError::at(text, title, Fault::Games));
    }
    let (mut lists, mut names, mut rest) = (Vec::new(), Vec::new(), body);
    let is_word = |word: &str| !matches!(word, "+" | "games" | "Games");
    let too_many = |list: &&str| Err(ParseError::at(text, list, Fault::TooManyGames));
    for group in groups(body).map(Some).chain([None]) {
        let between = group.map_or(rest, |group| before(rest, group));
        for line in lines(between) {
            let follows_group = rest.len() < body.len() && !before(between, line).contains(LINE_ENDS);
            let leads_group = group.is_some() && !after(between, line).contains(LINE_ENDS);
            if !follows_group && !leads_group {
                let steps = words(line).next().and_then(|first| labels::after_label(line, first));
                names.extend(steps.map(|steps| before(line, steps)));
                let games = steps.unwrap_or(line).split(" + ").filter(|game| items(game).any(is_word));
                lists.extend(games.take(Notation::MAX_GAMES + 1));
            } else if let Some(word) = words(line).find(|word| !is_name(line, word, leads_group)) {
                return Err(ParseError::at(text, word, Fault::Games));
            } else {
                names.extend(words(line).filter(|word| is_word(word)));
            }
            lists.get(Notation::MAX_GAMES).map_or(Ok(()), too_many)?;
        }
        lists.extend(group);
        lists.get(Notation::MAX_GAMES).map_or(Ok(()), too_many)?;
        rest = group.map_or(rest, |group| after(rest, group));
    }
    note(notes, "left out the labels", names);
    Ok(lists)
}

/// What is inside each innermost pair of brackets, outside comments.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    let is_bracket = |c| OPENING.contains(&c) || CLOSING.contains(&c);
    let brackets = text.split(LINE_ENDS).flat_map(move |line| without_comment(line).matches(is_bracket));
    let mut inside = None;
    brackets.filter_map(move |bracket| {
        let open = std::mem::replace(&mut inside, bracket.starts_with(OPENING).then(|| after(text, bracket)));
        open.filter(|_| inside.is_none()).map(|open| before(open, bracket))
    })
}

/// Whether a word beside a game in brackets is no step: `G1`, `+`, or the number in `Game 1:` or `1)` before one.
fn is_name(line: &str, word: &str, leads_group: bool) -> bool {
    let is_label = word.ends_with(['.', ':']) || after(line, word).trim_start().starts_with([')', '=']);
    !has_digit(word) || word.starts_with(char::is_alphabetic) || leads_group && is_label
}
