//! The rules of a ladder: where it starts, and what an atari, an extension and a capture lead to.

use std::ops::Range;

use super::Engine;
use super::chains::{Breath, Liberties};
use super::grid::{At, BEYOND, BLACK, EMPTY, NOWHERE, WHITE};
use super::score::{Ply, Score};
use crate::Role;

/// An undecided position. With the grid, this is all that the rest of the ladder depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// Two with the attacker to move; one, then `NOWHERE`, with the defender to move.
    pub(crate) liberties: [At; 2],
    /// Where the side to move may not retake.
    pub(crate) ko: At,
    /// The part of [`Engine::captures`] that lists, in order, where a chain touching the target can be taken.
    pub(crate) captures: (u32, u32),
    pub(crate) ply: Ply,
}

impl Node {
    #[inline(always)]
    pub(crate) fn is_attackers(&self) -> bool {
        self.liberties[1] != NOWHERE
    }

    /// The liberties in order, and the ko point.
    #[inline(always)]
    pub(crate) fn key(&self) -> [At; 3] {
        let [a, b] = self.liberties;
        [a.min(b), a.max(b), self.ko]
    }

    #[inline(always)]
    pub(crate) fn captures(&self) -> Range<usize> {
        self.captures.0 as usize..self.captures.1 as usize
    }
}

/// What a move leads to. In every case the caller rewinds the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Illegal,
    /// The target has three liberties.
    Escaped,
    /// The target has one liberty, the node's first, and the attacker takes it.
    Doomed,
    /// The node now describes the next position.
    Continues,
}

/// A target as it is first found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Root {
    /// It has too many liberties, or its last is barred by the ko rule.
    Escaped { liberties: u32 },
    /// The attacker takes it here.
    Taken(At),
    /// Its captures are not listed yet: see [`Engine::list_captures`].
    Open(Node),
}

impl Engine {
    /// Marks the chain at `target`, which must have a liberty, and counts its liberties.
    #[inline(always)]
    pub(crate) fn mark_target(&mut self, target: At) -> Liberties {
        self.defender = self.grid.cell(target) & (BLACK | WHITE);
        self.attacker = self.defender ^ (BLACK | WHITE);
        let mut liberties = Liberties::default();
        self.absorb(target, self.defender, &mut liberties);
        liberties
    }

    #[inline(always)]
    pub(crate) fn root(&mut self, liberties: Liberties, to_move: Role, ko: At) -> Root {
        let ko = if self.bans_ko { ko } else { NOWHERE };
        match (to_move, liberties.count) {
            (Role::Attacker, 1) if !self.is_banned(liberties.points[0], ko) => {
                Root::Taken(liberties.points[0])
            }
            (Role::Attacker, 2) | (Role::Defender, 1) => {
                Root::Open(Node { liberties: liberties.points, ko, captures: (0, 0), ply: 0 })
            }
            (_, liberties) => Root::Escaped { liberties },
        }
    }

    /// Completes a root whose target was marked from trail position `marked` on.
    #[inline(always)]
    pub(crate) fn list_captures(&mut self, node: &mut Node, marked: usize) {
        self.captures.clear();
        self.scan_for_ataris(marked..self.grid.trail.len());
        self.settle_captures(node, 0, NOWHERE);
    }

    /// The attacker's liberties, or the defender's captures and then her extension.
    #[inline(always)]
    pub(crate) fn nth_move(&self, node: &Node, n: usize) -> Option<At> {
        if node.is_attackers() {
            return node.liberties.get(n).copied();
        }
        let captures = &self.captures[node.captures()];
        let extension = node.liberties[0];
        captures
            .get(n)
            .copied()
            .or((n == captures.len() && !captures.contains(&extension)).then_some(extension))
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, node: &mut Node, at: At) -> Step {
        if node.is_attackers() {
            self.atari(node, at)
        } else if at == node.liberties[0] {
            self.extend(node)
        } else {
            self.capture(node, at)
        }
    }

    /// The score of a move, made at `ply`, that ended the ladder.
    #[inline(always)]
    pub(crate) fn final_score(step: Step, attacker_moved: bool, ply: Ply) -> Score {
        match step {
            Step::Escaped => Score::escapes(ply + 1),
            Step::Illegal if attacker_moved => Score::escapes(ply),
            _ => Score::captured(ply + 2),
        }
    }

    #[inline(always)]
    pub(super) fn atari(&mut self, node: &mut Node, at: At) -> Step {
        self.meter.used += 1;
        if self.is_banned(at, node.ko) {
            return Step::Illegal;
        }
        let listed = self.captures.len();
        let around = self.grid.around(at);
        self.grid.change(at, EMPTY | self.attacker);
        let taken = self.remove_dead(at, around, self.defender);
        let now = if taken == 0 { around } else { self.grid.peek(at) };
        match self.breath_from::<2>(at, now, self.attacker) {
            Breath::None => return Step::Illegal,
            Breath::Atari { liberty, .. } => self.captures.push(liberty),
            Breath::Enough => {}
        }
        node.ko = self.ko_after(around, self.attacker, taken);
        if taken > 0 {
            self.keep_real_captures(node, at);
        }
        self.settle_captures(node, listed, at);
        node.liberties = [node.liberties[0] ^ node.liberties[1] ^ at, NOWHERE];
        node.ply += 1;
        Step::Continues
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, node: &mut Node) -> Step {
        self.meter.used += 1;
        let at = node.liberties[0];
        if self.is_banned(at, node.ko) {
            return Step::Illegal;
        }
        let (joined, listed) = (self.grid.trail.len(), self.captures.len());
        let mut liberties = Liberties::default();
        self.absorb(at, EMPTY, &mut liberties);
        if liberties.count > 2 {
            return Step::Escaped;
        }
        let absorbed = joined + 1..self.grid.trail.len();
        self.press_attackers(at, &mut liberties);
        node.liberties = liberties.points;
        match liberties.count {
            0 => return Step::Illegal,
            1 => return Step::Doomed,
            2 => {}
            _ => return Step::Escaped,
        }
        if !absorbed.is_empty() {
            self.scan_for_ataris(absorbed);
        }
        self.settle_captures(node, listed, at);
        node.ko = NOWHERE;
        node.ply += 1;
        if self.grid.cell(at) & BEYOND != 0 {
            return self.run_off_unevenly(node, at);
        }
        Step::Continues
    }

    /// A capture away from the target's liberty, so it frees at least one more.
    fn capture(&mut self, node: &mut Node, at: At) -> Step {
        self.meter.used += 1;
        if self.is_banned(at, node.ko) {
            return Step::Illegal;
        }
        let listed = self.captures.len();
        let around = self.grid.around(at);
        self.grid.change(at, EMPTY | self.defender);
        let placed = self.grid.trail.len();
        let mut liberties = Liberties { points: node.liberties, count: 1 };
        self.press_attackers(at, &mut liberties);
        if liberties.count > 2 {
            return Step::Escaped;
        }
        node.ko = self.ko_after(around, self.defender, self.grid.trail.len() - placed);
        node.liberties = liberties.points;
        self.settle_captures(node, listed, at);
        node.ply += 1;
        Step::Continues
    }

    /// Takes the chains that the defender's stone at `at` has left with no liberty, and lists those left with one.
    #[inline(always)]
    fn press_attackers(&mut self, at: At, liberties: &mut Liberties) {
        for side in self.grid.peek(at).with(self.attacker) {
            let next = self.grid.neighbour(at, side);
            if self.grid.cell(next) & self.attacker == 0 {
                continue;
            }
            match self.breath::<2>(next, self.attacker) {
                Breath::None => self.remove(next, self.attacker, liberties),
                Breath::Atari { liberty, touches_target: true } => self.captures.push(liberty),
                _ => {}
            }
        }
    }

    /// Moves the captures that still stand out of the node's list and onto the end of `captures`.
    /// A chain leaves atari only if its liberty is played or its side captures, so only then is this needed.
    fn keep_real_captures(&mut self, node: &mut Node, played: At) {
        for index in node.captures() {
            let at = self.captures[index];
            let mut attackers = self.grid.around(at).with(self.attacker);
            if at != played
                && attackers.any(|side| {
                    let breath = self.breath::<2>(self.grid.neighbour(at, side), self.attacker);
                    matches!(breath, Breath::Atari { touches_target: true, .. })
                })
            {
                self.captures.push(at);
            }
        }
        node.captures = (0, 0);
    }

    /// Gives the node its old captures but `played`, with those pushed since the list was `listed` long.
    #[inline(always)]
    fn settle_captures(&mut self, node: &mut Node, listed: usize, played: At) {
        if self.captures.len() > listed || self.captures[node.captures()].contains(&played) {
            self.merge_captures(node, listed, played);
        }
    }

    fn merge_captures(&mut self, node: &mut Node, listed: usize, played: At) {
        for index in node.captures() {
            if self.captures[index] != played {
                self.captures.push(self.captures[index]);
            }
        }
        if self.captures.len() > listed + 1 {
            self.captures[listed..].sort_unstable();
            let mut last = listed;
            for index in listed + 1..self.captures.len() {
                last += usize::from(self.captures[index] != self.captures[last]);
                self.captures[last] = self.captures[index];
            }
            self.captures.truncate(last + 1);
        }
        node.captures = (listed as u32, self.captures.len() as u32);
    }

    #[inline(always)]
    fn is_banned(&mut self, at: At, ko: At) -> bool {
        if at == ko {
            self.met_ko_ban = true;
        }
        at == ko
    }
}
