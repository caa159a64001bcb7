//! The quick search: alpha-beta over [`Chains`], for the ladders of ordinary games.
//!
//! It scores as the engine does. Knowing every chain's liberties, it can `look` at what an extension would bring
//! without playing it, and so plays only the `moves` that leave the ladder open. It has no memo, and knows no cycle
//! longer than a ko. So it gives up after a number of nodes, and the engine takes over.

mod contacts;
mod look;
mod moves;
mod questions;

pub(super) use contacts::Shortlist;
use contacts::{Contacts, captures};
use look::Extension;

use super::chains::{Chains, Spot};
use super::footprints::Footprint;
use super::tally::{Kind, Tally};
use crate::engine::score::{Plies, Score, Window};

/// With `EXACT` it finds lengths. Without, every win scores alike.
pub(crate) struct QuickSearch<'a, W, const EXACT: bool> {
    chains: &'a mut Chains,
    footprint: W,
    attacker: Kind,
    defender: Kind,
    bans_ko: bool,
    /// Whether a target counts as captured once both its liberties may be kos for the attacker to take.
    pub(super) fears_double_ko: bool,
    /// Negative once it has given up. Scores mean nothing from then on.
    pub(super) nodes_left: i64,
}

impl<'a, W: Footprint, const EXACT: bool> QuickSearch<'a, W, EXACT> {
    #[inline(always)]
    pub(super) fn new(chains: &'a mut Chains, footprint: W, bans_ko: bool, nodes: i64) -> Self {
        Self {
            chains,
            footprint,
            attacker: 0,
            defender: 0,
            bans_ko,
            fears_double_ko: false,
            nodes_left: nodes,
        }
    }

    /// Scores the attacker's turn against a target with these two `liberties`.
    #[inline(never)]
    fn hand_to_attacker(
        &mut self,
        liberties: Tally,
        ko: Spot,
        contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Score {
        if EXACT && let Some(bound) = window.excludes(Score::escapes(ply), Score::captured(ply + 3)) {
            return bound;
        }
        let extensions = self.extensions(liberties);
        self.attack(extensions, ko, contacts, ply, window)
    }

    /// Fills the liberty with the wider extension first.
    #[inline(always)]
    fn attack(
        &mut self,
        extensions: [Extension; 2],
        ko: Spot,
        contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Score {
        let (least, most) = (Self::escapes(ply), Self::captured(ply + 3));
        let [mut filled, mut left] = extensions;
        if self.fears_double_ko && self.may_be_ko(filled.at) && self.may_be_ko(left.at) {
            return most;
        }
        if contacts == Contacts::NONE
            && let Some(steps) = self.staircase(filled.at, left.at)
        {
            return self.climb([filled.at, left.at], steps, ply, window);
        }
        if left.at == ko && !filled.gets_out() {
            // A retake is scored for nothing, and may be enough.
            (filled, left) = (left, filled);
        }
        let mut best = least;
        for _ in 0..2 {
            let is_vain = left.gets_out() && best >= Self::escapes(ply + 2);
            if is_vain || self.nodes_left < 0 {
                break;
            }
            let window = Window { alpha: window.alpha.max(best), ..window };
            let score = if filled.at == ko {
                self.retake()
            } else {
                self.atari(filled.at, left, contacts, ply, window)
            };
            best = best.max(score.unwrap_or(least));
            if best >= window.beta.min(most) {
                break;
            }
            (filled, left) = (left, filled);
        }
        best
    }

    #[inline(always)]
    fn defend(
        &mut self,
        extension: Extension,
        ko: Spot,
        contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Score {
        let (least, most) = (Self::escapes(ply + 1), Self::captured(ply + 2));
        if EXACT && let Some(score) = extension.gets_out().then_some(least).or(window.excludes(least, most)) {
            return score;
        }
        if contacts == Contacts::NONE {
            return self.extend(extension, contacts, ply, window).unwrap_or(most);
        }
        self.defend_with_captures(extension, ko, contacts, ply, window)
    }

    /// Captures before extending, since a capture more often gets her out.
    fn defend_with_captures(
        &mut self,
        extension: Extension,
        ko: Spot,
        contacts: Contacts,
        ply: Plies,
        window: Window,
    ) -> Score {
        let (least, most) = (Self::escapes(ply + 1), Self::captured(ply + 2));
        let narrowed = |best: Score| Window { beta: window.beta.min(best), ..window };
        for contact in contacts {
            if !EXACT && self.gets_out_by_taking(contact, extension.at) {
                return least;
            }
        }
        let (contacts, captures) = captures(self.chains, contacts, self.attacker, extension.at);
        let mut best = most;
        for at in captures {
            let score = if at == ko {
                self.retake()
            } else {
                self.capture(at, extension.at, contacts, ply, narrowed(best))
            };
            best = best.min(score.unwrap_or(most));
            if best <= narrowed(best).alpha.max(least) {
                return best;
            }
        }
        best.min(self.extend(extension, contacts, ply, narrowed(best)).unwrap_or(most))
    }

    /// Retaking a ko is illegal, or else repeats the position before last.
    #[inline(always)]
    fn retake(&self) -> Option<Score> {
        (!self.bans_ko).then_some(Score::ENDLESS)
    }

    #[inline(always)]
    fn give_up_if(&mut self, is_beyond_it: bool) {
        if is_beyond_it {
            self.nodes_left = -1;
        }
    }

    #[inline(always)]
    fn captured(ply: Plies) -> Score {
        if EXACT { Score::captured(ply) } else { Score::CAPTURED_AFTER_MANY }
    }

    #[inline(always)]
    fn escapes(ply: Plies) -> Score {
        if EXACT { Score::escapes(ply) } else { Score::ESCAPES_AFTER_MANY }
    }
}
