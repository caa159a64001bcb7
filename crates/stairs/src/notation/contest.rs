//! The input of a programming contest: the number of cases, and then for each a count and that many numbers.

use super::text::{after, lines, words};
use super::{Fault, Notation, Notes, ParseError, Parsed, heaps, layout};
use crate::{Heaps, Position};

#[doc(hidden)]
impl Notation {
    /// Reads a contest's cases as lists of steps.
    pub fn contest_positions(self, text: &str, notes: &mut Notes) -> Parsed<Vec<Position>> {
        cases(text, notes)?.into_iter().map(|case| self.listed(text, || words(case))).collect()
    }

    /// Reads a contest's cases as [heaps](Self::heaps).
    pub fn contest_heaps(text: &str, above_ground: bool, notes: &mut Notes) -> Parsed<Vec<Heaps>> {
        cases(text, notes)?.into_iter().map(|case| heaps::listed(text, words(case), above_ground)).collect()
    }

    /// Whether `text` is a contest's input, and not just a column of numbers that happens to fit one.
    pub fn is_contest(text: &str) -> bool {
        let is_wide = |case: &&str| words(case).nth(1).is_some();
        lines(text).nth(1).is_some() && cases(text, &mut vec![]).is_ok_and(|all| all.iter().any(is_wide))
    }
}

/// The numbers of each case. Some contests leave the number of cases out.
fn cases<'a>(text: &'a str, notes: &mut Notes) -> Parsed<Vec<&'a str>> {
    let body = layout::split_off_title(text, notes).1;
    let misfit = |line| ParseError::at(text, line, Fault::Contest);
    let first = lines(body).next().ok_or_else(|| misfit(text))?;
    let mut heading = words(first);
    let total = heading.next().filter(|_| heading.next().is_none()).and_then(|word| word.parse().ok());
    let counted = split(after(body, first));
    let counted = counted.and_then(|cases| if total == Some(cases.len()) { Ok(cases) } else { Err(first) });
    // The layout that gets further is the one that was meant.
    let further = |one, other| misfit(std::cmp::max_by_key(one, other, |at: &&str| at.as_ptr()));
    counted.or_else(|one| split(body).map_err(|other| further(one, other)))
}

/// Each case's numbers, which follow its count on the same line or the next. The error is the line that doesn't fit.
fn split(body: &str) -> Result<Vec<&str>, &str> {
    let (mut lines, mut cases) = (lines(body), Vec::new());
    while let Some(line) = lines.next() {
        let word = words(line).next().ok_or(line)?;
        let count: usize = word.parse().map_err(|_| line)?;
        let rest = after(line, word);
        let case = if count > 0 && words(rest).next().is_none() { lines.next().ok_or(line)? } else { rest };
        if words(case).count() != count || cases.len() == Notation::MAX_PEOPLE {
            return Err(case);
        }
        cases.push(case);
    }
    Ok(cases)
}
