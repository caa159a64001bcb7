//! The chances that each move let go: a chain that it could have captured, or could have got out of a ladder or net.

use std::mem;

use super::MistakeKind::{self, *};
use super::case::Case;
use super::nets::Nets;
use crate::Role::{Attacker, Defender};
use crate::Verdict::{Captured, Escapes, Unknown};
use crate::capture::Order;
use crate::scan::Unread;
use crate::scan::history::History;
use crate::scan::situation::Situation;
use crate::scan::walk::Watcher;
use crate::{Action, Board, Chain, Colour, Point, Reader, Role, Verdict};

/// No net catches a chain with more liberties than this.
const MOST_LIBERTIES: usize = 3;

/// A position and what has been read in it, which serves both the move that led there and the next.
struct Moment {
    now: Situation,
    /// The verdicts so far. A chain is known by its first stone.
    read: Vec<((Point, Role, Order), Verdict)>,
}

pub(super) struct Chances<'a> {
    nets: &'a mut Nets,
    colour: Option<Colour>,
    /// The position before the move under way.
    before: Option<Moment>,
    cases: Vec<Case>,
    unknown: Vec<usize>,
}

impl<'a> Chances<'a> {
    pub(super) fn new(nets: &'a mut Nets, colour: Option<Colour>) -> Self {
        Self { nets, colour, before: None, cases: Vec::new(), unknown: Vec::new() }
    }

    /// The chances that were let go, by move, and the moves at which some reading ran out.
    pub(super) fn finish(self) -> (Vec<Case>, Vec<usize>) {
        (self.cases, self.unknown)
    }
}

impl Watcher for Chances<'_> {
    fn before(&mut self, _: Action, _: &mut Reader, history: &mut History) {
        if self.nets.can_read() && self.before.as_ref().is_none_or(|moment| moment.now != history.now) {
            self.before = Some(Moment::new(&history.now));
        }
    }

    fn after(&mut self, _: &mut Reader, history: &mut History) {
        let Some(before) = &mut self.before else { return };
        let played = history.stone(history.len());
        let before = &mut mem::replace(before, Moment::new(&history.now));
        let after = self.before.as_mut().expect("it was just set");
        if self.colour == Some(played.colour.opponent()) || before.now.board.get(played.point).is_some() {
            return;
        }
        let theirs = weak_chains(&before.now.board, played.colour.opponent());
        for chain in theirs.into_iter().chain(weak_chains(&after.now.board, played.colour)) {
            let is_in_both = |stone: &&Point| before.now.board.get(**stone) == after.now.board.get(**stone);
            let Some(&target) = chain.stones.iter().find(is_in_both) else { continue };
            let judge = if chain.colour == played.colour { left } else { missed };
            match judge(target, before, after, self.nets) {
                Ok(None) => {}
                Ok(Some(kind)) => {
                    let stones = before.now.board.chain(target).map_or(Vec::new(), |chain| chain.stones);
                    self.cases.push(Case::new(kind, played, target, stones));
                }
                Err(Unread) => self.unknown.push(played.number),
            }
        }
    }
}

/// How the move let the opponent's chain at `target` go, if it did.
fn missed(
    target: Point,
    before: &mut Moment,
    after: &mut Moment,
    nets: &mut Nets,
) -> Result<Option<MistakeKind>, Unread> {
    // A chain in atari can simply be taken, so to leave it is no misreading of a ladder or net.
    if before.liberties(target) == 1 {
        return Ok(None);
    }
    let Some(order) = before.capture(target, nets)? else { return Ok(None) };
    if after.read(target, Defender, Order::NET, nets)? != Escapes {
        return Ok(None);
    }
    let is_spoiled =
        after.liberties(target) == 1 || after.read(target, Attacker, Order::NET, nets)? != Captured;
    Ok(Some(match (is_spoiled, order == Order::LADDER) {
        (false, true) => MissedLadder,
        (false, false) => MissedNet,
        (true, true) => SpoiledLadder,
        (true, false) => SpoiledNet,
    }))
}

/// How the move gave up the player's own chain at `target`, if it did.
fn left(
    target: Point,
    before: &mut Moment,
    after: &mut Moment,
    nets: &mut Nets,
) -> Result<Option<MistakeKind>, Unread> {
    let kind = match (before.liberties(target), after.liberties(target)) {
        (1, 1) => MissedEscape,
        (_, 1) => return Ok(None),
        _ => match after.capture(target, nets)? {
            Some(Order::LADDER) => LeftToLadder,
            Some(_) => LeftToNet,
            None => return Ok(None),
        },
    };
    Ok((before.read(target, Defender, Order::NET, nets)? == Escapes).then_some(kind))
}

impl Moment {
    fn new(now: &Situation) -> Self {
        Self { now: now.clone(), read: Vec::new() }
    }

    fn liberties(&self, target: Point) -> usize {
        self.now.board.chain_until(target, MOST_LIBERTIES + 1).map_or(0, |chain| chain.liberties.len())
    }

    /// The lowest order at which the attacker, to move, captures.
    fn capture(&mut self, target: Point, nets: &mut Nets) -> Result<Option<Order>, Unread> {
        for order in [Order::LADDER, Order::NET] {
            if self.read(target, Attacker, order, nets)? == Captured {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    fn read(
        &mut self,
        target: Point,
        to_move: Role,
        order: Order,
        nets: &mut Nets,
    ) -> Result<Verdict, Unread> {
        let question = (target, to_move, order);
        let known = self.read.iter().find(|(asked, _)| *asked == question).map(|&(_, verdict)| verdict);
        let read = || self.now.ladder(target, to_move).map_or(Unknown, |ladder| nets.verdict(&ladder, order));
        let verdict = known.unwrap_or_else(read);
        self.read.extend(known.is_none().then_some((question, verdict)));
        if verdict == Unknown { Err(Unread) } else { Ok(verdict) }
    }
}

/// The chains of `colour` that a net might catch, each beginning with its first stone row by row.
fn weak_chains(board: &Board, colour: Colour) -> Vec<Chain> {
    board.chains().filter(|chain| chain.colour == colour && chain.liberties.len() <= MOST_LIBERTIES).collect()
}
