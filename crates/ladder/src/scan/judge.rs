//! Judges the moves of a chase by its ladder, for a scan and a review alike.
//!
//! What is wrong is decided here. Whether it is worth a mention is not, since a scan looks for the blunders of strong
//! players and a review for what a student can learn.

use super::chase::GameChase;
use crate::Role::{Attacker, Defender};
use crate::Verdict::{Captured, Escapes};
use crate::review::MistakeKind::{self, *};

/// A ko that is taken within this many moves of a misreading may be its reason.
pub(crate) const KO_REACH: usize = 3;
/// A capture within this many moves after a misreading may be its reward.
pub(crate) const REWARD_REACH: usize = 6;

/// A move after which its player loses the ladder, and that player's next moves in the ladder that was lost.
pub(crate) struct Misreading {
    pub(crate) kind: MistakeKind,
    /// The index of the first move among those of the chase.
    pub(crate) first: usize,
    /// The index of the last.
    pub(crate) last: usize,
}

/// The misreadings of both players, in the order of their first moves.
pub(crate) fn misreadings(chase: &GameChase) -> Vec<Misreading> {
    let mut found: Vec<Misreading> = Vec::new();
    for (index, played) in chase.moves.iter().enumerate() {
        let kind = match (played.role, played.before, played.after) {
            (Defender, Captured, Captured) => Doomed,
            (Defender, Escapes, Captured) => WrongEscape,
            (Attacker, Captured, Escapes) => WrongAtari,
            (Attacker, Escapes, Escapes) => Broken,
            _ => continue,
        };
        // The sides alternate, so the same player's last move is two back.
        let goes_on = |run: &&mut Misreading| {
            kind.is_in_vain() && run.last + 2 == index && chase.moves[index - 1].keeps(played.before)
        };
        match found.last_mut().filter(goes_on) {
            Some(run) => run.last = index,
            None => found.push(Misreading { kind, first: index, last: index }),
        }
    }
    found
}
