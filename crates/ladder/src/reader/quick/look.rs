//! What can be told about a move without playing it.

use super::QuickSearch;
use super::contacts::Contacts;
use crate::reader::chains::{STRIDE, Spot, are_adjacent, neighbours};
use crate::reader::footprints::Footprint;
use crate::reader::tally::{EMPTY, Kind, TARGET, Tally, any_is};

/// A liberty of the target, as a place to extend.
#[derive(Clone, Copy)]
pub(super) struct Extension {
    pub(super) at: Spot,
    /// Her liberties afterwards, but for any that it gains by capturing. No move of his elsewhere changes them.
    pub(super) gain: Tally,
}

impl Extension {
    #[inline(always)]
    pub(super) fn gets_out(self) -> bool {
        self.gain.count() > 2
    }
}

impl<W: Footprint, const EXACT: bool> QuickSearch<'_, W, EXACT> {
    /// The extensions at two `liberties`, each once the other is filled, the wider first.
    #[inline(always)]
    pub(super) fn extensions(&mut self, liberties: Tally) -> [Extension; 2] {
        let [a, b] = liberties.liberties();
        let (a, b) = (self.extension(a, b), self.extension(b, a));
        if a.gain.count() < b.gain.count() { [b, a] } else { [a, b] }
    }

    /// The extension at `at`, once the attacker has played at `filled`, if anywhere.
    #[inline(always)]
    pub(super) fn extension(&mut self, at: Spot, filled: Spot) -> Extension {
        self.footprint.add(&[at]);
        let open = self.chains.tallies[at];
        let gain = open.minus_if(are_adjacent(at, filled), filled);
        Extension {
            at,
            gain: if gain.count() > 2 { gain } else { self.with_friends::<false>(at, gain, [at, filled]) },
        }
    }

    /// `gain` with the liberties of her chains beside `at`, but for the two points that are `gone`. Unless `at` is
    /// `FILLED`, it is the first of those.
    #[inline(always)]
    fn with_friends<const FILLED: bool>(&mut self, at: Spot, mut gain: Tally, gone: [Spot; 2]) -> Tally {
        let roots = self.chains.roots_around(at);
        self.footprint.add(&roots);
        let around = self.chains.tallies_of(roots);
        if !any_is(around, self.defender) {
            return gain;
        }
        // One loop over the friends is predicted better than a test of each side.
        let mut sides = 0u32;
        for (side, beside) in around.into_iter().enumerate() {
            sides |= u32::from(beside.is(self.defender)) << side;
        }
        while sides != 0 {
            let root = roots[sides.trailing_zeros() as usize % 4];
            let friend = self.chains.tallies[root];
            if friend.count() > 4 {
                return Tally::PLENTY;
            }
            let rest = friend.minus_if(!FILLED || self.chains.touches(gone[0], root), gone[0]);
            gain = gain.union(rest.minus_if(self.chains.touches(gone[1], root), gone[1]));
            sides &= sides - 1;
        }
        gain
    }

    /// Whether it is plain that she gets out by capturing at `contact`, while the target has only `liberty`.
    ///
    /// Two stones beside the target leave it three liberties. A lone stone leaves an eye, where he can't play if her
    /// stone has another liberty. So he fills `liberty`, and she joins up through the eye.
    #[inline(always)]
    pub(super) fn gets_out_by_taking(&mut self, contact: Spot, liberty: Spot) -> bool {
        let tally = self.chains.tally_at(contact);
        let at = tally.liberty();
        if !tally.has(self.attacker, 1) || at == liberty {
            return false;
        }
        if self.chains.after(contact, contact).is_some() {
            return self.chains.stones(contact).skip(1).any(|stone| self.chains.touches_kind(stone, TARGET));
        }
        let gain = self.extension(at, liberty).gain;
        gain.count() > 2
            || (gain.count() > 0 && self.with_friends::<true>(contact, gain, [at, liberty]).count() > 2)
    }

    /// Whether an attacker's stone at `at`, which has no empty neighbour, would be a suicide.
    #[inline(always)]
    pub(super) fn is_suicide(&mut self, at: Spot) -> bool {
        let roots = self.chains.roots_around(at);
        self.footprint.add(&roots);
        let mut lives = false;
        for beside in self.chains.tallies_of(roots) {
            lives |= beside.has(self.defender, 1) | (beside.is(self.attacker) & (beside.count() > 1));
        }
        !lives
    }

    /// Whether an attacker's stone at `at` would stand alone, and have liberties only by capturing.
    #[cold]
    pub(super) fn may_be_ko(&self, at: Spot) -> bool {
        let around = self.chains.tallies_of(self.chains.roots_around(at));
        !any_is(around, EMPTY | self.attacker) && around.iter().any(|tally| tally.has(self.defender, 1))
    }

    /// Whether an extension that does not get her out captures.
    #[inline(always)]
    pub(super) fn captures_by(&self, extension: Extension) -> bool {
        let around = self.chains.tallies_of(self.chains.roots_around(extension.at));
        around.iter().any(|tally| tally.has(self.attacker, 1))
    }

    /// Whether it is plain that an attacker's stone at `at` would have two liberties.
    #[inline(always)]
    pub(super) fn is_safe(&mut self, at: Spot) -> bool {
        self.chains.tallies[at].count() > 1 || {
            let roots = self.chains.roots_around(at);
            self.footprint.add(&roots);
            self.chains.tallies_of(roots).iter().any(|tally| tally.is(self.attacker) && tally.count() > 2)
        }
    }

    /// Whether the liberties `a` and `b` have the empty neighbours of a staircase, as the engine's module draws it.
    #[inline(always)]
    pub(super) fn is_open(&self, a: Spot, b: Spot) -> bool {
        self.chains.tallies[a].has(EMPTY, 3) & self.chains.tallies[b].has(EMPTY, 2)
    }

    /// The steps from the target's head to `a` and to `b`, if they are on a staircase.
    #[inline(always)]
    pub(super) fn staircase(&self, a: Spot, b: Spot) -> Option<[Spot; 2]> {
        if !self.is_open(a, b) || a.abs_diff(b).abs_diff(STRIDE) != 1 {
            return None;
        }
        let is = |at: Spot, kind: Kind| self.chains.tally_at(at).is(kind);
        let corner = if a > b { b + STRIDE } else { b - STRIDE };
        let head = if is(corner, EMPTY) { a + b - corner } else { corner };
        let [along, across] = [a.wrapping_sub(head), b.wrapping_sub(head)];
        let guard = self.chains.tally_at(b.wrapping_sub(along));
        (is(head, TARGET) && guard.is(self.attacker) && guard.count() > 2).then_some([along, across])
    }

    /// `contacts` with those of the chain at `root`.
    #[inline(always)]
    pub(super) fn contacts_of(&mut self, root: Spot, mut contacts: Contacts) -> Contacts {
        let mut stone = Some(root);
        while let Some(at) = stone {
            let roots = self.chains.roots_around(at);
            self.footprint.add(&roots);
            contacts = self.contacts_around(at, self.chains.tallies_of(roots), contacts);
            stone = self.chains.after(at, root);
        }
        contacts
    }

    /// `contacts` with those of the target's stone at `at`, which has these tallies `around` it.
    #[inline(always)]
    pub(super) fn contacts_around(
        &mut self,
        at: Spot,
        around: [Tally; 4],
        mut contacts: Contacts,
    ) -> Contacts {
        for (beside, next) in around.into_iter().zip(neighbours(at)) {
            if beside.has(self.attacker, 1) {
                contacts = self.with_contact(contacts, next);
            }
        }
        contacts
    }

    #[inline(always)]
    pub(super) fn with_contact(&mut self, contacts: Contacts, stone: Spot) -> Contacts {
        let is_listed = contacts.into_iter().any(|other| self.chains.root(other) == self.chains.root(stone));
        self.give_up_if(contacts.is_full());
        if is_listed || contacts.is_full() { contacts } else { contacts.with(stone) }
    }

    /// A stone of the chain at `root` that touches the target.
    pub(super) fn contact_in(&self, root: Spot) -> Option<Spot> {
        self.chains.stones(root).find(|&stone| self.chains.touches_kind(stone, TARGET))
    }
}
