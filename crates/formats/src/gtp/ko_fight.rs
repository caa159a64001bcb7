//! Whether a ladder is won by a side that has every ko threat: it may retake at once, and the other side may not.
//!
//! That a ladder is endless with no ko rule does not show this, since a double ko is endless too, and no threats
//! win that. Only the positions that neither ko rule settles are searched here.

use std::collections::HashSet;

use stepladder_ladder::{Board, Budget, KoRule, Ladder, Role, Turn, Verdict};

use super::reading::{UNKNOWN, known};
use crate::picture::variations::candidates;

/// These bound the time and the stack, far above what a game needs.
const MAX_POSITIONS: usize = 20_000;
const MAX_DEPTH: usize = 300;

/// Whether `master`, who has the threats, can force an end to `ladder` in their own favour.
pub(super) fn wins(master: Role, ladder: &Ladder, budget: &Budget) -> Result<bool, &'static str> {
    let mut fight = Fight { master, budget, won: HashSet::new(), tried: HashSet::new(), positions: 0 };
    // A position that recurs counts as lost, which is unsound only if it is then won. So go again until none is.
    loop {
        let won = fight.won.len();
        fight.tried.clear();
        let wins =
            if ladder.to_move() == master { fight.can_win(ladder, 0) } else { fight.must_lose(ladder, 0) }?;
        if wins || fight.won.len() == won {
            return Ok(wins);
        }
    }
}

/// Its boards are those at the master's turn, when no ban is in force.
struct Fight<'a> {
    master: Role,
    budget: &'a Budget,
    won: HashSet<Board>,
    tried: HashSet<Board>,
    positions: usize,
}

impl Fight<'_> {
    /// Whether the master, to move, has a move that wins.
    fn can_win(&mut self, ladder: &Ladder, depth: usize) -> Result<bool, &'static str> {
        if self.won.contains(ladder.board()) || !self.tried.insert(ladder.board().clone()) {
            return Ok(self.won.contains(ladder.board()));
        }
        self.positions += 1;
        if self.positions > MAX_POSITIONS || depth > MAX_DEPTH {
            return Err(UNKNOWN);
        }
        let unbanned = Ladder::go(ladder.board().clone(), ladder.target(), self.master);
        let ladder = unbanned.expect("the position is that of a ladder");
        let wins = match known(&ladder.clone().with_ko_rule(KoRule::None), self.budget)? {
            Verdict::Endless => self.has_move(&ladder, |fight, next| fight.must_lose(next, depth + 1))?,
            verdict => verdict == win_of(self.master),
        };
        self.won.extend(wins.then(|| ladder.board().clone()));
        Ok(wins)
    }

    /// Whether the other side, to move, loses whatever it plays.
    fn must_lose(&mut self, ladder: &Ladder, depth: usize) -> Result<bool, &'static str> {
        let liberties = ladder.board().chain(ladder.target()).map_or(0, |chain| chain.liberties.len());
        if liberties > 2 || (liberties == 2 && ladder.to_move() == Role::Defender) {
            return Ok(self.master == Role::Defender);
        }
        Ok(known(ladder, self.budget)? == win_of(self.master)
            || !self.has_move(ladder, |fight, next| Ok(!fight.can_win(next, depth)?))?)
    }

    /// Whether the side to move can capture the target, or reach a position that `is_good`.
    fn has_move(
        &mut self,
        ladder: &Ladder,
        is_good: impl Fn(&mut Self, &Ladder) -> Result<bool, &'static str>,
    ) -> Result<bool, &'static str> {
        for turn in candidates(ladder).into_iter().filter_map(|point| ladder.play(point).ok()) {
            let Turn::Continues(next) = turn else { return Ok(true) };
            if is_good(self, &next)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub(super) fn win_of(role: Role) -> Verdict {
    if role == Role::Attacker { Verdict::Captured } else { Verdict::Escapes }
}
