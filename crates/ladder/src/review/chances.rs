//! The chances that each move let go: stones that it could have captured, or could have kept from capture.

use std::mem;

use super::MistakeKind::{self, *};
use super::case::Case;
use super::groups::Groups;
use super::nets::Nets;
use super::tactic::{Fork, forks};
use crate::Role::{Attacker, Defender};
use crate::Verdict::{Captured, Escapes, Unknown};
use crate::capture::Order;
use crate::scan::Unread;
use crate::scan::history::History;
use crate::scan::situation::Situation;
use crate::scan::walk::Watcher;
use crate::{Action, Board, Chain, Colour, GameMove, Ladder, Point, Reader, Role, Verdict};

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
    groups: Groups,
    pub(super) found: Found,
}

#[derive(Default)]
pub(super) struct Found {
    /// The chances that were let go, by move.
    pub(super) cases: Vec<Case>,
    /// The moves that were double ataris, and captured.
    pub(super) double_ataris: Vec<usize>,
    /// The moves at which some reading ran out.
    pub(super) unknown: Vec<usize>,
}

impl<'a> Chances<'a> {
    pub(super) fn new(nets: &'a mut Nets, colour: Option<Colour>) -> Self {
        Self { nets, colour, before: None, groups: Groups::default(), found: Found::default() }
    }
}

impl Watcher for Chances<'_> {
    fn before(&mut self, _: Action, _: &mut Reader, history: &mut History) {
        if self.nets.can_read() && self.before.as_ref().is_none_or(|moment| moment.now != history.now) {
            self.before = Some(Moment::new(&history.now));
            self.groups = Groups::of(&history.now.board);
        }
    }

    fn after(&mut self, _: &mut Reader, history: &mut History) {
        let Some(before) = &mut self.before else { return };
        let played = history.stone(history.len());
        let before = &mut mem::replace(before, Moment::new(&history.now));
        let after = self.before.as_mut().expect("it was just set");
        let is_judged =
            self.colour != Some(played.colour.opponent()) && before.now.board.get(played.point).is_none();
        let (captured, positions) = (&history.get(played.number).captured, [&before.now, &after.now]);
        self.found.cases.extend(self.groups.follow(played, captured, positions, is_judged, self.nets));
        if !is_judged {
            return;
        }
        if self.found.add_double_ataris(played, before, after, self.nets).is_err() {
            self.found.unknown.push(played.number);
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
                    self.found.cases.push(Case::new(kind, played, target, stones));
                }
                Err(Unread) => self.found.unknown.push(played.number),
            }
        }
    }
}

impl Found {
    /// Notes the double ataris that the move played, missed and allowed.
    fn add_double_ataris(
        &mut self,
        played: GameMove,
        before: &mut Moment,
        after: &mut Moment,
        nets: &mut Nets,
    ) -> Result<(), Unread> {
        for fork in forks(&before.now.board, played.colour.opponent()) {
            let ([target, other], attack) = (fork.targets, before.now.ladder(fork.targets[0], Attacker));
            if fork.point == played.point {
                let wins = nets.is_double_atari(&attack.ok_or(Unread)?, &[other], fork.point);
                self.double_ataris.extend(wins.then_some(played.number));
            } else if before.has_double_atari(fork, nets)? {
                self.add_if_kept(MissedDoubleAtari, played, [target, other], &before.now, &after.now, nets)?;
            }
        }
        for fork in forks(&after.now.board, played.colour) {
            // The first stone of a chain may be the one that was just played.
            let older =
                |stone| after.now.board.chain(stone)?.stones.into_iter().find(|&it| it != played.point);
            if let [Some(target), Some(other)] = fork.targets.map(older)
                && after.has_double_atari(fork, nets)?
            {
                self.add_if_kept(
                    AllowedDoubleAtari,
                    played,
                    [target, other],
                    &before.now,
                    &before.now,
                    nets,
                )?;
            }
        }
        Ok(())
    }

    /// Adds a case if the defender, to move in `hers`, keeps both chains.
    fn add_if_kept(
        &mut self,
        kind: MistakeKind,
        played: GameMove,
        [target, other]: [Point; 2],
        before: &Situation,
        hers: &Situation,
        nets: &mut Nets,
    ) -> Result<(), Unread> {
        let is_said = |case: &Case| (case.played, case.kind, case.target) == (played, kind, target);
        match nets.verdict(&hers.ladder(target, Defender).ok_or(Unread)?, &[other], Order::NET) {
            Escapes if !self.cases.iter().any(is_said) => {
                let stones = before.board.chain(target).ok_or(Unread)?.stones;
                self.cases.push(Case { others: vec![other], ..Case::new(kind, played, target, stones) });
            }
            Unknown => return Err(Unread),
            _ => {}
        }
        Ok(())
    }
}

/// How the move let the opponent's chain at `target` go, if it did.
fn missed(
    target: Point,
    before: &mut Moment,
    after: &mut Moment,
    nets: &mut Nets,
) -> Result<Option<MistakeKind>, Unread> {
    if before.liberties(target) == 1 {
        let is_missed =
            before.is_free_to_take(target) && after.read(target, Defender, Order::NET, nets)? == Escapes;
        return Ok(is_missed.then_some(MissedCapture));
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
        (_, 1) if after.is_free_to_take(target) => SelfAtari,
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

    /// Whether the attacker, to move, may take the chain at `target`, with no ko and no snapback.
    fn is_free_to_take(&self, target: Point) -> bool {
        self.now.ladder(target, Attacker).is_some_and(|ladder| is_free_to_take(&ladder))
    }

    /// Whether the attacker, to move, wins by `fork`, where no ladder captures either chain alone.
    fn has_double_atari(&mut self, Fork { point, targets }: Fork, nets: &mut Nets) -> Result<bool, Unread> {
        for target in targets {
            if self.read(target, Attacker, Order::LADDER, nets)? == Captured {
                return Ok(false);
            }
        }
        Ok(nets.is_double_atari(&self.now.ladder(targets[0], Attacker).ok_or(Unread)?, &targets[1..], point))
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
        let read =
            || self.now.ladder(target, to_move).map_or(Unknown, |ladder| nets.verdict(&ladder, &[], order));
        let verdict = known.unwrap_or_else(read);
        self.read.extend(known.is_none().then_some((question, verdict)));
        if verdict == Unknown { Err(Unread) } else { Ok(verdict) }
    }
}

/// Whether the attacker, to move, may take the target at once, and gains by it.
pub(crate) fn is_free_to_take(ladder: &Ladder) -> bool {
    matches!(ladder.liberties()[..], [point] if ladder.play(point).is_ok())
        && ladder.exchange(&[]).is_none_or(|exchange| exchange.taken > exchange.taken_back)
}

/// The chains of `colour` that a net might catch, each beginning with its first stone row by row.
fn weak_chains(board: &Board, colour: Colour) -> Vec<Chain> {
    board.chains().filter(|chain| chain.colour == colour && chain.liberties.len() <= MOST_LIBERTIES).collect()
}
