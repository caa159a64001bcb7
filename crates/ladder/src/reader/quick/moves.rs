//! Each move is played, scored and taken back. Its score is `None` if it is a suicide.

use super::QuickSearch;
use super::contacts::Contacts;
use super::look::Extension;
use crate::engine::score::{Plies, Score, Window};
use crate::reader::chains::{NONE, Spot};
use crate::reader::footprints::Footprint;
use crate::reader::tally::{Kind, TARGET, Tally, any_is};

impl<W: Footprint, const EXACT: bool> QuickSearch<'_, W, EXACT> {
    /// Fills `at`, which leaves her `extension`.
    #[inline(always)]
    pub(super) fn atari(
        &mut self,
        at: Spot,
        extension: Extension,
        mut contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Option<Score> {
        if extension.gain.count() < 2
            && contacts == Contacts::NONE
            && self.is_safe(at)
            && !self.captures_by(extension)
        {
            return Some(Self::captured(ply + 3));
        }
        if EXACT && extension.gets_out() && self.is_safe(at) {
            return Some(Self::escapes(ply + 2));
        }
        if self.chains.tallies[at].count() == 0 && self.is_suicide(at) {
            return None;
        }
        self.nodes_left -= 1;
        let (added, roots, around) = self.chains.add(at, self.attacker);
        self.footprint.add(&roots);
        let captures = around.iter().any(|tally| tally.has(self.defender, 0));
        let ko = if captures { self.take(at, self.defender, Tally::PLENTY).1 } else { NONE };
        if self.chains.tally_at(at).count() == 1 {
            contacts = self.with_contact(contacts, at);
        }
        let score = self.defend(extension, ko, contacts, ply + 1, window);
        self.chains.take_back(added);
        Some(score)
    }

    #[inline(always)]
    pub(super) fn extend(
        &mut self,
        extension: Extension,
        mut contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Option<Score> {
        let Extension { at, mut gain } = extension;
        if EXACT && extension.gets_out() {
            return Some(Self::escapes(ply + 1));
        }
        if gain.count() < 2 && !self.captures_by(extension) {
            return (gain.count() == 1).then(|| Self::captured(ply + 2));
        }
        self.nodes_left -= 1;
        // The target's own tallies are never read, so its parts are only marked, not joined.
        let (tally, events) = (self.chains.tallies[at], self.chains.event_count());
        self.chains.tallies[at] = tally.as_kind(TARGET);
        let (_, around) = self.chains.fill(at);
        let captures = around.iter().any(|tally| tally.has(self.attacker, 0));
        if captures && gain.count() == 2 {
            gain = Tally::PLENTY;
        } else {
            contacts = self.contacts_around(at, around, contacts);
            if any_is(around, self.defender) {
                contacts = self.absorb_friends(at, contacts);
            }
            if captures {
                gain = self.take(at, self.attacker, gain).0;
            }
        }
        let score = match gain.count() {
            ..2 => Self::captured(ply + 2),
            2 => self.hand_to_attacker(gain, NONE, contacts, ply + 1, window),
            _ => Self::escapes(ply + 1),
        };
        self.chains.rewind(events);
        self.chains.unfill(at);
        self.chains.tallies[at] = tally;
        Some(score)
    }

    /// Captures away from the target's `liberty`, and so frees at least one more.
    #[inline(always)]
    pub(super) fn capture(
        &mut self,
        at: Spot,
        liberty: Spot,
        mut contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Option<Score> {
        self.nodes_left -= 1;
        let (added, roots, around) = self.chains.add(at, self.defender);
        self.footprint.add(&roots);
        self.footprint.add(&[at]);
        let (liberties, ko) = self.take(at, self.attacker, Tally::WALL.plus(liberty));
        let mut score = Self::escapes(ply + 1);
        if liberties.count() == 2 {
            for (root, beside) in roots.into_iter().zip(around) {
                if beside.has(self.attacker, 1)
                    && let Some(stone) = self.contact_in(root)
                {
                    contacts = self.with_contact(contacts, stone);
                }
            }
            score = self.hand_to_attacker(liberties, ko, contacts, ply + 1, window);
        }
        self.chains.take_back(added);
        Some(score)
    }

    /// Plays out a staircase from the liberties `a` and `b`.
    #[inline(never)]
    pub(super) fn climb(
        &mut self,
        [mut a, mut b]: [Spot; 2],
        [mut along, mut across]: [Spot; 2],
        mut ply: Plies,
        window: Window,
    ) -> Score {
        let events = self.chains.event_count();
        while self.is_open(a, b) {
            self.footprint.add(&[a, b]);
            self.chains.place(a, self.attacker);
            self.chains.place(b, TARGET);
            (a, b, along, across) = (b.wrapping_add(across), b.wrapping_add(along), across, along);
            (ply, self.nodes_left) = (ply + 2, self.nodes_left - 2);
        }
        let score = self.hand_to_attacker(Tally::WALL.plus(a).plus(b), NONE, Contacts::NONE, ply, window);
        self.chains.rewind(events);
        score
    }

    /// Removes the `kind` chains that the stone at `at` has killed. Returns the target's `liberties` with the
    /// points that this frees, and the ko point if the stone is not the target's.
    #[inline(never)]
    fn take(&mut self, at: Spot, kind: Kind, mut liberties: Tally) -> (Tally, Spot) {
        let mut taken = 0;
        self.chains.remove_dead(&self.chains.roots_around(at), kind, |chains, stone| {
            self.footprint.add(&chains.roots_around(stone));
            if chains.touches_kind(stone, TARGET) {
                liberties = liberties.plus(stone);
            }
            taken += 1;
        });
        let (own, is_alone) = (self.chains.tally_at(at), self.chains.after(at, at).is_none());
        (liberties, if taken == 1 && is_alone && own.count() == 1 { own.liberty() } else { NONE })
    }

    #[inline(never)]
    fn absorb_friends(&mut self, at: Spot, mut contacts: Contacts) -> Contacts {
        for root in self.chains.roots_around(at) {
            if self.chains.tallies[root].is(self.defender) {
                self.chains.mark(root, TARGET);
                contacts = self.contacts_of(root, contacts);
            }
        }
        contacts
    }
}
