//! The engine's move generator: where a ladder starts, and what an atari, an extension and a capture lead to.

use std::ops::Range;

use super::Query;
use super::chains::{Liberties, Shortage};
use super::grid::{At, BLACK, Cell, EMPTY, Grid, NOWHERE, WHITE};
use super::horizon::Lane;
use super::score::{Plies, Score};
use crate::budget::Meter;
use crate::{Direction, Directions, Role};

/// An undecided position. With the grid, this is all that the rest of the ladder depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenPosition {
    /// Two with the attacker to move; one, then `NOWHERE`, with the defender to move.
    pub(super) liberties: [At; 2],
    /// Where the side to move may not retake.
    pub(super) ko: At,
    /// The part of [`Pursuit::captures`] that lists, in order, where a chain touching the target can be taken.
    pub(super) captures: (u32, u32),
    pub(super) ply: Plies,
    /// How many of [`Pursuit::lanes`] the defender has left on the way here.
    pub(super) lanes: u32,
}

impl OpenPosition {
    #[inline(always)]
    pub(super) fn is_attackers(&self) -> bool {
        self.liberties[1] != NOWHERE
    }

    /// The liberties in order, and the ko point.
    #[inline(always)]
    pub(super) fn key(&self) -> [At; 3] {
        let [a, b] = self.liberties;
        [a.min(b), a.max(b), self.ko]
    }

    #[inline(always)]
    pub(super) fn captures(&self) -> Range<usize> {
        self.captures.0 as usize..self.captures.1 as usize
    }
}

/// What a move leads to. In every case the caller rewinds the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterMove {
    Illegal,
    /// The target has three liberties.
    Escaped,
    /// The target has one liberty, the node's first, and the attacker takes it.
    Doomed,
    /// The node now describes the next position.
    Continues,
}

impl AfterMove {
    /// The score of a move, made at `ply`, that ended the ladder.
    #[inline(always)]
    pub(super) fn score(self, attacker_moved: bool, ply: Plies) -> Score {
        match self {
            Self::Escaped => Score::escapes(ply + 1),
            Self::Illegal if attacker_moved => Score::escapes(ply),
            _ => Score::captured(ply + 2),
        }
    }
}

/// A target as it is first found.
#[derive(Clone, Copy, Debug)]
pub(super) enum Root {
    /// It has too many liberties, or its last is barred by the ko rule.
    Escaped {
        liberties: u32,
    },
    /// The attacker takes it here.
    Taken(At),
    Open(OpenPosition),
}

/// A ladder being played out on a grid. It makes moves and takes them back, and chooses none.
#[derive(Clone)]
pub(super) struct Pursuit {
    pub(super) grid: Grid,
    /// Each move tried is a node.
    pub(super) meter: Meter,
    pub(super) attacker: Cell,
    pub(super) defender: Cell,
    /// The lists that nodes refer to, stacked.
    pub(super) captures: Vec<At>,
    /// Directions in which the defender escapes by running off.
    pub(super) blocked: Directions,
    pub(super) last_exit: Direction,
    /// Set when a move is refused by the ko rule. Until then, both rules have given the same results.
    pub(super) met_ko_ban: bool,
    /// The lanes at whose mouths she captured and did not run, stacked.
    pub(super) lanes: Vec<Lane>,
    /// Set when a line is past the [argument](super::horizon) for unseen edges. Until then, any larger board
    /// would have given the same results.
    pub(super) is_in_doubt: bool,
    /// The side that is taken to win such a line at once, if it is not to be read.
    pub(super) favoured: Option<Role>,
}

/// A moment to rewind to: the lengths of the trail and of the list of captures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) trail: u32,
    captures: u32,
}

impl Pursuit {
    pub(super) fn new(grid: Grid, meter: Meter) -> Self {
        let (attacker, defender, captures) = (BLACK, WHITE, Vec::new());
        let (blocked, last_exit) = (Directions::NONE, Direction::NorthEast);
        Self {
            grid,
            meter,
            attacker,
            defender,
            captures,
            blocked,
            last_exit,
            met_ko_ban: false,
            lanes: Vec::new(),
            is_in_doubt: false,
            favoured: None,
        }
    }

    #[inline(always)]
    pub(super) fn mark(&self) -> Mark {
        Mark { trail: self.grid.trail.len() as u32, captures: self.captures.len() as u32 }
    }

    #[inline(always)]
    pub(super) fn rewind(&mut self, mark: Mark) {
        self.grid.rewind(mark.trail as usize);
        self.captures.truncate(mark.captures as usize);
    }

    /// Marks the chain at `target`, which must have a liberty, and counts its liberties.
    #[inline(always)]
    pub(super) fn mark_target(&mut self, target: At) -> Liberties {
        self.defender = self.grid.cell(target) & (BLACK | WHITE);
        self.attacker = self.defender ^ (BLACK | WHITE);
        let mut liberties = Liberties::default();
        self.grid.absorb(target, self.defender, &mut liberties);
        liberties
    }

    /// Marks the target and finds its root. The caller rewinds.
    #[inline(always)]
    pub(super) fn open(&mut self, Query { target, to_move, ko }: Query) -> Root {
        let (marked, ko) = (self.grid.trail.len(), if self.grid.bans_ko { ko } else { NOWHERE });
        let Liberties { points, count } = self.mark_target(target);
        match (to_move, count) {
            (Role::Attacker, 1) if !self.is_banned(points[0], ko) => Root::Taken(points[0]),
            (Role::Attacker, 2) | (Role::Defender, 1) => {
                let mut node = OpenPosition { liberties: points, ko, captures: (0, 0), ply: 0, lanes: 0 };
                self.captures.clear();
                self.grid.scan_for_ataris(marked..self.grid.trail.len(), self.attacker, &mut self.captures);
                self.settle_captures(&mut node, 0, NOWHERE);
                Root::Open(node)
            }
            (_, liberties) => Root::Escaped { liberties },
        }
    }

    /// The attacker's liberties, or the defender's captures and then her extension.
    #[inline(always)]
    pub(super) fn nth_move(&self, node: &OpenPosition, n: usize) -> Option<At> {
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
    pub(super) fn play(&mut self, node: &mut OpenPosition, at: At) -> AfterMove {
        if node.is_attackers() {
            self.atari(node, at)
        } else if at == node.liberties[0] {
            self.extend(node)
        } else if self.is_far_out(node) {
            self.defend_far_out(node, at)
        } else {
            self.capture_nearby(node, at)
        }
    }

    #[inline(always)]
    pub(super) fn atari(&mut self, node: &mut OpenPosition, at: At) -> AfterMove {
        self.meter.used += 1;
        if self.is_banned(at, node.ko) {
            return AfterMove::Illegal;
        }
        let listed = self.captures.len();
        let around = self.grid.around(at);
        self.grid.change(at, EMPTY | self.attacker);
        let taken = self.grid.remove_dead(at, around, self.defender);
        let now = if taken == 0 { around } else { self.grid.peek(at) };
        match self.grid.status_from::<2>(at, now, self.attacker) {
            Shortage::NoLiberty => return AfterMove::Illegal,
            Shortage::Atari { liberty, .. } => self.captures.push(liberty),
            Shortage::Safe => {}
        }
        node.ko = self.grid.ko_after(around, self.attacker, taken);
        if taken > 0 {
            self.keep_real_captures(node, at);
        }
        self.settle_captures(node, listed, at);
        node.liberties = [node.liberties[0] ^ node.liberties[1] ^ at, NOWHERE];
        node.ply += 1;
        AfterMove::Continues
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, node: &mut OpenPosition) -> AfterMove {
        if self.is_far_out(node) {
            self.defend_far_out(node, node.liberties[0])
        } else {
            self.extend_nearby(node)
        }
    }

    #[inline(always)]
    pub(super) fn extend_nearby(&mut self, node: &mut OpenPosition) -> AfterMove {
        self.meter.used += 1;
        let at = node.liberties[0];
        if self.is_banned(at, node.ko) {
            return AfterMove::Illegal;
        }
        let (joined, listed) = (self.grid.trail.len(), self.captures.len());
        let mut liberties = Liberties::default();
        self.grid.absorb(at, self.defender, &mut liberties);
        if liberties.count > 2 {
            return AfterMove::Escaped;
        }
        let absorbed = joined + 1..self.grid.trail.len();
        self.press_attackers(at, &mut liberties);
        node.liberties = liberties.points;
        match liberties.count {
            0 => return AfterMove::Illegal,
            1 => return AfterMove::Doomed,
            2 => {}
            _ => return AfterMove::Escaped,
        }
        if !absorbed.is_empty() {
            self.grid.scan_for_ataris(absorbed, self.attacker, &mut self.captures);
        }
        self.settle_captures(node, listed, at);
        node.ko = NOWHERE;
        node.ply += 1;
        AfterMove::Continues
    }

    /// A capture away from the target's liberty, so it frees at least one more.
    pub(super) fn capture_nearby(&mut self, node: &mut OpenPosition, at: At) -> AfterMove {
        self.meter.used += 1;
        if self.is_banned(at, node.ko) {
            return AfterMove::Illegal;
        }
        let listed = self.captures.len();
        let around = self.grid.around(at);
        self.grid.change(at, EMPTY | self.defender);
        let placed = self.grid.trail.len();
        let mut liberties = Liberties { points: node.liberties, count: 1 };
        self.press_attackers(at, &mut liberties);
        if liberties.count > 2 {
            return AfterMove::Escaped;
        }
        node.ko = self.grid.ko_after(around, self.defender, self.grid.trail.len() - placed);
        node.liberties = liberties.points;
        self.settle_captures(node, listed, at);
        node.ply += 1;
        AfterMove::Continues
    }

    /// Takes the chains that the defender's stone at `at` has left with no liberty, and lists those left with one.
    #[inline(always)]
    fn press_attackers(&mut self, at: At, liberties: &mut Liberties) {
        for side in self.grid.peek(at).with(self.attacker) {
            let next = self.grid.neighbour(at, side);
            if self.grid.cell(next) & self.attacker == 0 {
                continue;
            }
            match self.grid.status::<2>(next, self.attacker) {
                Shortage::NoLiberty => self.grid.remove(next, self.attacker, liberties),
                Shortage::Atari { liberty, touches_target: true } => self.captures.push(liberty),
                _ => {}
            }
        }
    }

    /// Moves the captures that still stand out of the node's list and onto the end of `captures`.
    /// A chain leaves atari only if its liberty is played or its side captures, so only then is this needed.
    fn keep_real_captures(&mut self, node: &mut OpenPosition, played: At) {
        for index in node.captures() {
            let at = self.captures[index];
            let mut attackers = self.grid.around(at).with(self.attacker);
            if at != played
                && attackers.any(|side| {
                    let status = self.grid.status::<2>(self.grid.neighbour(at, side), self.attacker);
                    matches!(status, Shortage::Atari { touches_target: true, .. })
                })
            {
                self.captures.push(at);
            }
        }
        node.captures = (0, 0);
    }

    /// Gives the node its old captures but `played`, with those pushed since the list was `listed` long.
    #[inline(always)]
    fn settle_captures(&mut self, node: &mut OpenPosition, listed: usize, played: At) {
        if self.captures.len() > listed || self.captures[node.captures()].contains(&played) {
            self.merge_captures(node, listed, played);
        }
    }

    fn merge_captures(&mut self, node: &mut OpenPosition, listed: usize, played: At) {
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

    /// Which of the earlier nodes, each with its mark, is the position now on the board.
    /// The target never shrinks, so only those since it last grew can be.
    #[inline(always)]
    pub(super) fn find_repeat<'a>(
        &self,
        node: &OpenPosition,
        path: impl DoubleEndedIterator<Item = (&'a OpenPosition, Mark)> + ExactSizeIterator,
    ) -> Option<usize> {
        let mut checked = self.grid.trail.len();
        for (index, (earlier, mark)) in path.enumerate().rev() {
            let trail = mark.trail as usize;
            if self.grid.has_grown(trail..checked) {
                break;
            }
            if earlier.key() == node.key() && self.grid.is_unchanged_since(trail) {
                return Some(index);
            }
            checked = trail;
        }
        None
    }

    #[inline(always)]
    fn is_banned(&mut self, at: At, ko: At) -> bool {
        if at == ko {
            self.met_ko_ban = true;
        }
        at == ko
    }
}
