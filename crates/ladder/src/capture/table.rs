//! Results with the attacker to move, each of which stands wherever the stones of its zone recur.
//!
//! Hashes only choose where to look. A hit compares every point of the zone, so no collision can give a wrong answer.

use rustc_hash::FxHashMap;

use super::field::Field;
use super::spots::WORDS;
use super::{Claim, Proof, Solved};
use crate::Role;

/// How many results for a target with the same liberties are compared, the latest used first.
const MOST_COMPARED: usize = 12;
const END: u32 = u32::MAX;

struct ZoneEntry {
    /// Its part of `patterns`, and the index in a set of points of the first word of that.
    start: u32,
    words: u8,
    first_word: u8,
    winner: Role,
    order: u8,
    has_cycle: bool,
    at: u16,
    /// The next entry for the same liberties.
    next: u32,
    proof: Option<Proof>,
}

#[derive(Default)]
pub(super) struct ZoneTable {
    entries: Vec<ZoneEntry>,
    /// A word of a zone, with the black and the white stones in it.
    patterns: Vec<[u64; 3]>,
    by_liberties: FxHashMap<u64, u32>,
    by_position: FxHashMap<u64, u32>,
}

impl ZoneTable {
    /// What it may take when its vectors next double.
    pub(super) fn bytes(&self) -> usize {
        let keys = self.by_liberties.len() + self.by_position.len();
        2 * (size_of_val(&self.entries[..]) + size_of_val(&self.patterns[..])) + 3 * 20 * keys
    }

    /// Forgets every result, and keeps up to so many bytes of `room` for the next.
    pub(super) fn clear(&mut self, room: usize) {
        self.entries.clear();
        self.entries.shrink_to(room / 4 / size_of::<ZoneEntry>());
        self.patterns.clear();
        self.patterns.shrink_to(room / 4 * 3 / size_of::<[u64; 3]>());
        self.by_liberties.clear();
        self.by_position.clear();
        // Emptying a large map would slow every small reading after it.
        self.by_liberties.shrink_to(256);
        self.by_position.shrink_to(256);
    }

    /// Puts in `solved` a result that settles the position, and says whether there is one.
    pub(super) fn recall(&mut self, field: &Field, claim: Claim, solved: &mut Solved) -> bool {
        let Some(index) = self.find(field, claim) else { return false };
        let entry = &self.entries[index as usize];
        solved.reset(entry.winner);
        entry.pattern(&self.patterns).for_each(|(at, words)| solved.zone.0[at] = words[0]);
        (solved.at, solved.has_cycle, solved.proof) = (entry.at.into(), entry.has_cycle, entry.proof.clone());
        true
    }

    fn find(&mut self, field: &Field, claim: Claim) -> Option<u32> {
        let head = self.by_liberties.get_mut(&key(field, claim))?;
        let fits = |entry: &ZoneEntry| entry.settles(claim) && entry.matches(&self.patterns, field);
        let (mut before, mut index) = (END, *head);
        for _ in 0..MOST_COMPARED {
            let entry = self.entries.get(index as usize)?;
            if fits(entry) {
                if before != END {
                    self.entries[before as usize].next = entry.next;
                    self.entries[index as usize].next = std::mem::replace(head, index);
                }
                return Some(index);
            }
            (before, index) = (index, entry.next);
        }
        let index = *self.by_position.get(&(field.hash ^ u64::from(claim.order)))?;
        fits(&self.entries[index as usize]).then_some(index)
    }

    /// `solved` must not lean on the line that led to it. One that `is_dear` is found in this very position, however
    /// many come after it.
    pub(super) fn insert(&mut self, field: &Field, claim: Claim, solved: &Solved, is_dear: bool) {
        let (zone, index) = (&solved.zone.0, self.entries.len() as u32);
        let first = zone.iter().position(|&word| word != 0).unwrap_or(0);
        let end = WORDS - zone.iter().rev().position(|&word| word != 0).unwrap_or(0);
        if is_dear {
            self.by_position.insert(field.hash ^ u64::from(claim.order), index);
        }
        self.entries.push(ZoneEntry {
            start: self.patterns.len() as u32,
            words: (end - first) as u8,
            first_word: first as u8,
            winner: solved.winner,
            order: claim.order,
            has_cycle: solved.has_cycle,
            at: solved.at as u16,
            next: self.by_liberties.insert(key(field, claim), index).unwrap_or(END),
            proof: solved.proof.clone(),
        });
        let [black, white] = &field.stones;
        self.patterns
            .extend((first..end).map(|at| [zone[at], black.0[at] & zone[at], white.0[at] & zone[at]]));
    }
}

/// Each order has its own lists. A pass leads to those of the order below.
#[inline]
fn key(field: &Field, claim: Claim) -> u64 {
    field.liberties_key() ^ u64::from(claim.order)
}

impl ZoneEntry {
    /// A cycle counts only for the side that it favours.
    fn settles(&self, claim: Claim) -> bool {
        self.order == claim.order && (!self.has_cycle || self.winner == claim.cycle_winner)
    }

    fn pattern<'a>(&self, patterns: &'a [[u64; 3]]) -> impl Iterator<Item = (usize, &'a [u64; 3])> + use<'a> {
        (self.first_word.into()..WORDS).zip(&patterns[self.start as usize..][..self.words.into()])
    }

    fn matches(&self, patterns: &[[u64; 3]], field: &Field) -> bool {
        let [black, white] = &field.stones;
        self.pattern(patterns).all(|(at, [zone, b, w])| (black.0[at] ^ b | white.0[at] ^ w) & zone == 0)
    }
}
