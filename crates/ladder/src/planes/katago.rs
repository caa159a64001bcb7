//! Which of the ladders that never end with no ko rule KataGo calls captured.
//!
//! Where a ladder ends, KataGo's verdict is the exact one. Where it does not, KataGo 1.17 goes by three rules:
//!
//! - An atari that takes a ko fails, unless it is the first move. The defender may retake that one at once.
//! - A chain is captured if both its liberties are kos for the attacker to take, filling either leaves it with at most
//!   two, and it can capture nothing.
//! - Any other play that goes on for ever is a capture.

use crate::rules::{Traceable, Tracer};
use crate::{Colour, Point, Reader, Reading, Role, Verdict};

/// After trying so many moves, KataGo says that a chain escapes.
const MOST_NODES: u32 = 25_000;

/// Keeps the recursion shallow on boards that are far larger than KataGo's.
const DEEPEST: usize = 1_500;

/// Memory that outlasts a judge, so that none allocates.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The moves of the latest turn.
    moves: Vec<Point>,
    /// The points that each turn of the current line has to go through.
    stack: Vec<Point>,
}

/// Judges one chain as KataGo does. An answer is `None` if the reader's budget ran out.
pub(super) struct KataGoJudge<'a> {
    reader: &'a mut Reader,
    tracer: &'a mut Tracer,
    scratch: &'a mut Scratch,
    target: Point,
    defender: Colour,
    nodes: u32,
}

impl<'a> KataGoJudge<'a> {
    /// `reader` must have no ko rule. Its position is the same afterwards.
    pub(super) fn new(
        reader: &'a mut Reader,
        tracer: &'a mut Tracer,
        scratch: &'a mut Scratch,
        Reading { target, colour, .. }: Reading,
    ) -> Self {
        Self { reader, tracer, scratch, target, defender: colour, nodes: 0 }
    }

    /// Whether the chain is captured though its owner moves first.
    pub(super) fn is_lost(&mut self) -> Option<bool> {
        self.nodes = 0;
        let depth = (self.reader.start().area() * 3 / 2).min(DEEPEST);
        let is_lost = self.is_captured(Role::Defender, depth);
        if self.nodes < MOST_NODES { is_lost } else { Some(false) }
    }

    /// Each of the chain's two liberties, and whether an atari there captures it.
    pub(super) fn ataris(&mut self) -> [(Point, Option<bool>); 2] {
        self.liberties()
            .map(|point| (point, self.after(Role::Attacker, point, Self::is_lost).unwrap_or(Some(false))))
    }

    fn is_captured(&mut self, to_move: Role, depth: usize) -> Option<bool> {
        match self.reader.verdict(self.target, to_move).expect("the target is on the board") {
            Verdict::Endless if self.reader.avoids_double_ko(self.target, to_move) => return Some(false),
            Verdict::Endless => {}
            verdict => return super::is_captured(verdict),
        }
        if depth == 0 || self.nodes >= MOST_NODES {
            return Some(true);
        }
        let is_attack = to_move == Role::Attacker;
        if is_attack && self.is_in_double_ko() {
            return Some(true);
        }
        let first = self.scratch.stack.len();
        self.tracer.trace(self.reader, self.defender, self.target, usize::MAX);
        self.tracer.ladder_moves(self.reader, to_move, &mut self.scratch.moves);
        self.scratch.stack.extend(&self.scratch.moves);
        // The mover loses until a move is found that wins, or that may.
        let mut outcome = Some(!is_attack);
        for index in first..self.scratch.stack.len() {
            let point = self.scratch.stack[index];
            if outcome == Some(is_attack) || (is_attack && self.takes_ko(point)) {
                continue;
            }
            self.nodes += 1;
            let next = self.after(to_move, point, |judge| judge.is_captured(to_move.opponent(), depth - 1));
            outcome = next.filter(|&next| next != Some(!is_attack)).unwrap_or(outcome);
        }
        self.scratch.stack.truncate(first);
        outcome
    }

    /// What `look` makes of the position after a move, unless that is a suicide.
    fn after<T>(&mut self, mover: Role, point: Point, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let colour = if mover == Role::Defender { self.defender } else { self.defender.opponent() };
        self.reader.play(colour, point).expect("a liberty is an empty point of the board");
        let seen = self.reader.stone(point).map(|_| look(self));
        self.reader.undo();
        seen
    }

    fn is_in_double_ko(&mut self) -> bool {
        let liberties = self.liberties();
        let is_short = |judge: &mut Self| judge.liberty_count(judge.defender, judge.target) <= 2;
        liberties.into_iter().all(|point| self.takes_ko(point))
            && liberties.into_iter().all(|point| self.after(Role::Defender, point, is_short) != Some(false))
            && !self.can_capture()
    }

    /// Whether an attacker's stone at `point` would stand alone, and take just one stone.
    fn takes_ko(&mut self, point: Point) -> bool {
        let mut taken = 0;
        for next in point.neighbours() {
            let Some(stone) = self.reader.look(next) else { continue };
            if stone != Some(self.defender) {
                return false;
            }
            if self.liberty_count(self.defender, next) == 1 {
                taken += self.tracer.chain.stones.len();
            }
        }
        taken == 1
    }

    /// Whether some chain beside the target is in atari.
    fn can_capture(&mut self) -> bool {
        let (first, attacker) = (self.scratch.stack.len(), self.defender.opponent());
        let chain = self.tracer.trace(self.reader, self.defender, self.target, usize::MAX);
        let beside = chain.stones.iter().flat_map(|stone| stone.neighbours());
        self.scratch.stack.extend(beside.filter(|&next| self.reader.stone(next) == Some(attacker)));
        let can_capture = (first..self.scratch.stack.len())
            .any(|index| self.liberty_count(attacker, self.scratch.stack[index]) == 1);
        self.scratch.stack.truncate(first);
        can_capture
    }

    /// It counts no further than it must to tell two from more.
    fn liberty_count(&mut self, colour: Colour, stone: Point) -> usize {
        self.tracer.trace(self.reader, colour, stone, 3).liberties.len()
    }

    /// The target must have just two.
    fn liberties(&mut self) -> [Point; 2] {
        let chain = self.tracer.trace(self.reader, self.defender, self.target, 2);
        [chain.liberties[0], chain.liberties[1]]
    }
}
