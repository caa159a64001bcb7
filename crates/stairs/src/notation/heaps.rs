//! Reading the heaps of staircase nim.

use super::labels::{Labelled, label_number};
use super::text::{after, before, excerpt, number};
use super::{Fault, Notation, Notes, ParseError, Parsed, layout};
use crate::Heaps;

impl Notation {
    /// Reads the coins on each stair, written as [steps](Self::position) may be.
    ///
    /// A heap's label is its stair. With no labels the first heap is on the ground, or with `above_ground` on
    /// the first stair above it.
    pub fn heaps(self, text: &str, above_ground: bool) -> Parsed<Heaps> {
        self.heaps_noting(text, above_ground, &mut Vec::new())
    }

    /// Reads [heaps](Self::heaps), and adds to `notes` a sentence for each thing that it leaves out.
    pub fn heaps_noting(self, text: &str, above_ground: bool, notes: &mut Notes) -> Parsed<Heaps> {
        let layout = layout::find(text, layout::HEAPS, notes)?;
        match after_a_blank(layout.list) {
            _ if layout.numbers().next().is_none() => Err(ParseError::at(text, text, Fault::NoHeaps)),
            Some(word) => Err(ParseError::at(text, word, Fault::Blank)),
            None if layout.names_stairs => self.on_their_stairs(text, &layout.rows, above_ground),
            None => listed(text, layout.numbers(), above_ground),
        }
    }

    /// Puts each heap on the stair that its label names. The other stairs are empty.
    fn on_their_stairs(self, text: &str, rows: &[Labelled], above_ground: bool) -> Parsed<Heaps> {
        let (ground, lowest) = (self.numbering.label(0), self.numbering.label(above_ground.into()));
        let mut sizes = Vec::new();
        for row in rows {
            let refuse = |fault| ParseError::at(text, row.label, fault);
            let label =
                label_number(row.label).ok_or_else(|| refuse(Fault::NotAStair(excerpt(row.label))))?;
            if !(lowest..ground + Self::MAX_PEOPLE as u128).contains(&label) {
                let fault = if label < lowest { Fault::StairMissing(lowest) } else { Fault::TooManyHeaps };
                return Err(refuse(fault));
            }
            let stair = (label - ground) as usize;
            sizes.resize(sizes.len().max(stair + 1), None);
            if sizes[stair].replace(size(text, row.number)?).is_some() {
                return Err(refuse(Fault::StairTwice(label)));
            }
        }
        // Labels 1, 2, 3 may only number the heaps, or call the ground 1, and either changes the winner.
        if lowest == 0 && sizes[0].is_none() && sizes.len() == rows.len() + 1 {
            return Err(ParseError::at(text, rows[0].label, Fault::StairMissing(0)));
        }
        Ok(Heaps::new(sizes.into_iter().map(Option::unwrap_or_default)))
    }
}

/// A heap's place is its stair, so a blank cell of a row, or the odd blank line of a column, can't be passed over.
fn after_a_blank(list: &str) -> Option<&str> {
    let heaps = || layout::items(list);
    let first = heaps().next()?;
    if before(list, first).trim_end_matches([' ', '"']).ends_with([',', ';']) {
        return Some(first);
    }
    let gaps = || heaps().zip(heaps().skip(1)).map(|(last, word)| (before(after(list, last), word), word));
    let line_ends = |gap: &str| gap.matches('\n').count();
    let usual = gaps().map(|(gap, _)| line_ends(gap)).min()?;
    let is_blank = |gap: &str| match line_ends(gap) {
        0 => [',', ';', '\t'].iter().any(|&delimiter| gap.matches(delimiter).nth(1).is_some()),
        ends => usual > 0 && ends > usual && !gap.contains('#'),
    };
    gaps().find(|(gap, _)| is_blank(gap)).map(|(_, word)| word)
}

/// The heaps whose sizes are `words`, which are slices of `text`. If `raised`, the ground is empty below them.
pub(super) fn listed<'a>(text: &str, words: impl Iterator<Item = &'a str>, raised: bool) -> Parsed<Heaps> {
    let sizes = words.enumerate().map(|(index, word)| match index {
        Notation::MAX_PEOPLE => Err(ParseError::at(text, word, Fault::TooManyHeaps)),
        _ => size(text, word),
    });
    Ok(Heaps::new(raised.then_some(Ok(0)).into_iter().chain(sizes).collect::<Result<Vec<_>, _>>()?))
}

fn size(text: &str, word: &str) -> Parsed<u64> {
    let size = number(word).ok().and_then(|size| size.try_into().ok());
    size.ok_or_else(|| ParseError::at(text, word, Fault::NotAHeap(excerpt(word))))
}
