//! Results with the attacker to move, each of which stands wherever the stones of its zone recur.
//!
//! Hashes only choose where to look. A hit compares every point of the zone, so no collision can give a wrong answer.

use rustc_hash::FxHashMap;

use super::field::Field;
use super::spots::{Spots, WORDS};
use super::{Claim, Proof, Solved};
use crate::Role;

/// How many results for a target with the same liberties are compared, the latest used first.
const MOST_COMPARED: usize = 32;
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
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What it may take when its vectors next double.
    pub(super) fn bytes(&self) -> usize {
        let keys = self.by_liberties.len() + self.by_position.len();
        2 * (size_of_val(&self.entries[..]) + size_of_val(&self.patterns[..])) + 3 * 20 * keys
    }

    pub(super) fn clear(&mut self) {
        // Emptying a large map would slow every small reading after it.
        if self.entries.len() > 256 {
            *self = Self::default();
        }
        self.entries.clear();
        self.patterns.clear();
        self.by_liberties.clear();
        self.by_position.clear();
    }

    pub(super) fn find(&mut self, field: &Field, claim: Claim) -> Option<Solved> {
        let head = self.by_liberties.get_mut(&liberties_key(field))?;
        let fits = |entry: &ZoneEntry| entry.settles(claim) && entry.matches(&self.patterns, field);
        let (mut before, mut index) = (END, *head);
        for _ in 0..MOST_COMPARED {
            let entry = self.entries.get(index as usize)?;
            if fits(entry) {
                if before != END {
                    self.entries[before as usize].next = entry.next;
                    self.entries[index as usize].next = std::mem::replace(head, index);
                }
                return Some(self.solved(index));
            }
            (before, index) = (index, entry.next);
        }
        let index = *self.by_position.get(&(field.hash ^ u64::from(claim.order)))?;
        fits(&self.entries[index as usize]).then(|| self.solved(index))
    }

    /// `solved` must not lean on the line that led to it.
    pub(super) fn insert(&mut self, field: &Field, claim: Claim, solved: &Solved) {
        let (zone, index) = (&solved.zone.0, self.entries.len() as u32);
        let first = zone.iter().position(|&word| word != 0).unwrap_or(0);
        let end = WORDS - zone.iter().rev().position(|&word| word != 0).unwrap_or(0);
        self.by_position.insert(field.hash ^ u64::from(claim.order), index);
        self.entries.push(ZoneEntry {
            start: self.patterns.len() as u32,
            words: (end - first) as u8,
            first_word: first as u8,
            winner: solved.winner,
            order: claim.order,
            has_cycle: solved.has_cycle,
            at: solved.at as u16,
            next: self.by_liberties.insert(liberties_key(field), index).unwrap_or(END),
            proof: solved.proof.clone(),
        });
        let [black, white] = &field.stones;
        self.patterns
            .extend((first..end).map(|at| [zone[at], black.0[at] & zone[at], white.0[at] & zone[at]]));
    }

    fn solved(&self, index: u32) -> Solved {
        let (entry, mut zone) = (&self.entries[index as usize], Spots::NONE);
        entry.pattern(&self.patterns).for_each(|(at, words)| zone.0[at] = words[0]);
        let (at, has_cycle, proof) = (entry.at.into(), entry.has_cycle, entry.proof.clone());
        Solved { at, has_cycle, proof, ..Solved::new(entry.winner, zone) }
    }
}

/// Equal for positions in which the targets have the same liberties.
#[inline]
fn liberties_key(field: &Field) -> u64 {
    field.targets.iter().fold(0, |key, &target| key.rotate_left(7) ^ field.chains.tally_at(target).bits())
}

impl ZoneEntry {
    /// A capture holds at higher orders and an escape at lower ones. A cycle counts only for the side it favours.
    fn settles(&self, claim: Claim) -> bool {
        let holds =
            if self.winner == Role::Attacker { self.order <= claim.order } else { self.order >= claim.order };
        holds && (!self.has_cycle || self.winner == claim.cycle_winner)
    }

    fn pattern<'a>(&self, patterns: &'a [[u64; 3]]) -> impl Iterator<Item = (usize, &'a [u64; 3])> + use<'a> {
        (self.first_word.into()..WORDS).zip(&patterns[self.start as usize..][..self.words.into()])
    }

    fn matches(&self, patterns: &[[u64; 3]], field: &Field) -> bool {
        let [black, white] = &field.stones;
        self.pattern(patterns).all(|(at, [zone, b, w])| (black.0[at] ^ b | white.0[at] ^ w) & zone == 0)
    }
}
