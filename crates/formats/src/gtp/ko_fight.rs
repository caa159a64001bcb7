//! Whether a ladder works for an attacker who has every ko threat: he may retake at once, and the defender may not.
//!
//! That a ladder is endless with no ko rule does not show this, since a double ko is endless too. Only the
//! positions that neither ko rule settles are searched here.

use std::collections::HashSet;

use stepladder_ladder::{Board, Budget, KoRule, Ladder, Point, Role, Turn, Verdict};

use super::reading::{UNKNOWN, known};
use crate::picture::variations::candidates;

/// These bound the time and the stack, far above what a game needs.
const MAX_POSITIONS: usize = 20_000;
const MAX_ATARIS: usize = 300;

/// The first atari of a win, if there is one.
pub(super) fn winning_atari(ladder: &Ladder, budget: &Budget) -> Result<Option<Point>, &'static str> {
    let mut fight = Fight { budget, won: HashSet::new(), tried: HashSet::new(), positions: 0 };
    // A position that recurs counts as lost, which is unsound only if it is then won. So go again until none is.
    loop {
        let won = fight.won.len();
        fight.tried.clear();
        let atari = fight.attack(ladder, 0)?;
        if atari.is_some() || fight.won.len() == won {
            return Ok(atari);
        }
    }
}

/// Its boards are those at the attacker's turn, when no ban is in force.
struct Fight<'a> {
    budget: &'a Budget,
    won: HashSet<Board>,
    tried: HashSet<Board>,
    positions: usize,
}

impl Fight<'_> {
    fn attack(&mut self, ladder: &Ladder, ataris: usize) -> Result<Option<Point>, &'static str> {
        if !self.tried.insert(ladder.board().clone()) {
            return Ok(None);
        }
        self.positions += 1;
        if self.positions > MAX_POSITIONS || ataris > MAX_ATARIS {
            return Err(UNKNOWN);
        }
        let unbanned = Ladder::go(ladder.board().clone(), ladder.target(), Role::Attacker);
        let ladder = unbanned.expect("the position is that of a ladder");
        for atari in candidates(&ladder) {
            let wins = match ladder.play(atari) {
                Ok(Turn::Won(_)) => true,
                Ok(Turn::Continues(next)) => self.has_no_defence(&next, ataris + 1)?,
                Err(_) => false,
            };
            if wins {
                self.won.insert(ladder.board().clone());
                return Ok(Some(atari));
            }
        }
        Ok(None)
    }

    fn has_no_defence(&mut self, ladder: &Ladder, ataris: usize) -> Result<bool, &'static str> {
        if known(ladder, self.budget)? == Verdict::Captured {
            return Ok(true);
        }
        if ladder.board().chain(ladder.target()).is_none_or(|chain| chain.liberties.len() != 1) {
            return Ok(false);
        }
        for answer in candidates(ladder) {
            let Ok(Turn::Continues(next)) = ladder.play(answer) else { continue };
            if !self.won.contains(next.board())
                && (known(&next.clone().with_ko_rule(KoRule::None), self.budget)? == Verdict::Escapes
                    || self.attack(&next, ataris)?.is_none())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
