//! What a mistake cost, and whether the game shows a reason for it.

use std::ops::RangeInclusive;

use super::MistakeKind::*;
use super::advice::best_play;
use super::case::Case;
use super::nets::Nets;
use super::playout::Owners;
use super::{Excuse, Mistake};
use crate::Role::{Attacker, Defender};
use crate::capture::Order;
use crate::scan::history::History;
use crate::scan::judge::{KO_REACH, REWARD_REACH};
use crate::scan::situation::Situation;
use crate::scan::{Unread, distance};
use crate::{Action, Board, Chain, Colour, Ladder, Length, Point, Verdict};

/// A ladder of fewer moves is seen at a glance, so whoever plays in it has some other purpose.
const LONG_LADDER: Length = Length::Moves(12);
/// One atari is a chase, and a chain in atari has a ladder to read, only if the play goes on for this many moves.
const LEAST_LADDER: Length = Length::Moves(4);
/// The points that a move in vain costs: a stone lost or a cutting point left, and a ko threat gone.
const WASTED_MOVE: u32 = 5;
/// Playouts cut everywhere, and so undervalue stones that cut by about this much.
const CUT: u32 = 4;
/// A ladder adds a point to the stake for every so many moves, as far as one from corner to corner.
const MOVES_A_POINT: u32 = 4;
const LONGEST_LADDER: u32 = 60;
/// The least stake that is worth a word, for a misread ladder and for a chance let go.
const LEAST_STAKE_IN_CHASE: u32 = 10;
const LEAST_STAKE: u32 = 20;
/// A chain that gets away and still dies in more of the playouts than this was dead anyway.
const MOST_DEATHS: f32 = 0.35;
/// The playouts of the first estimate, and of the second. Only a chain that seems worth [`LEAST_WORTH`] gets the second.
const PLAYOUTS: [u16; 2] = [10, 48];
const LEAST_WORTH: u32 = 8;
/// A chance that both players leave for longer than this many turns was not urgent.
const MOST_REPEATS: usize = 3;
/// How many lines from a chain the fight over it reaches, and how far its fate is felt.
const NEAR: u32 = 2;
const FELT: u32 = 6;

/// A case with the facts that judge it.
struct Evidence<'a> {
    case: &'a Case,
    history: &'a History,
    before: Ladder,
    chain: Chain,
    /// The position after the move.
    after: Situation,
    /// How many moves the ladder took before the move; 0 if the case is about a net or a chain that was free.
    length: Length,
    depends_on_ko: bool,
}

/// What is won by saving a chain.
struct Estimate {
    points: u32,
    is_dead_anyway: bool,
}

/// The mistake that `case` is, still without its lines. `now` is the position before its move.
pub(super) fn weigh(
    case: &Case,
    now: &Situation,
    history: &History,
    nets: &mut Nets,
) -> Result<Option<Mistake>, Unread> {
    let before = now.ladder(case.target, case.kind.role()).ok_or(Unread)?;
    let (chain, mut after) = (now.board.chain(case.target).ok_or(Unread)?, now.clone());
    after.apply(Action::Play(case.played.colour, case.played.point));
    let solution = before.solve(&nets.budget);
    let length = solution.play.as_ref().ok_or(Unread)?.moves.unwrap_or(Length::Moves(0));
    if matches!(case.kind, Broken | MissedEscape)
        && length < LEAST_LADDER
        && (case.repeats.is_empty() || case.kind != Broken)
    {
        return Ok(None);
    }
    let depends_on_ko = solution.depends_on_ko != Some(false);
    let evidence = Evidence { case, history, before, chain, after, length, depends_on_ko };
    let is_cutting = is_cutting(&now.board, &evidence.chain);
    // The playouts are slow, so they are spent only on a mistake that may be notable.
    let (mut excuse, mut worth) = (evidence.excuse(nets), 2 * evidence.chain.stones.len() as u32);
    if case.kind.is_in_vain() {
        worth = 0;
    } else if let Some(estimate) = excuse.is_none().then(|| evidence.worth(nets)).flatten() {
        excuse = estimate.is_dead_anyway.then_some(Excuse::Dead);
        worth = estimate.points + if is_cutting { CUT } else { 0 };
    }
    let counted_moves = match length {
        Length::Moves(moves) => moves.min(LONGEST_LADDER),
        Length::Many => LONGEST_LADDER,
    };
    let stake = worth + WASTED_MOVE * evidence.wasted() as u32 + counted_moves / MOVES_A_POINT;
    let least = if case.kind.is_in_chase() { LEAST_STAKE_IN_CHASE } else { LEAST_STAKE };
    Ok(Some(Mistake {
        kind: case.kind,
        played: case.played,
        repeats: case.repeats.clone(),
        is_cutting,
        depends_on_ko,
        length,
        stake,
        excuse: excuse.or((stake < least).then_some(Excuse::Small)),
        before: evidence.before,
        stones: evidence.chain.stones,
        better: Vec::new(),
        right: Vec::new(),
        refutation: Vec::new(),
    }))
}

impl Evidence<'_> {
    fn excuse(&self, nets: &mut Nets) -> Option<Excuse> {
        let kind = self.case.kind;
        let is_chance = !kind.is_in_chase();
        if self.depends_on_ko || self.is_ko_threat() {
            Some(Excuse::Ko)
        } else if !is_chance && self.is_netted(nets) {
            Some(Excuse::Netted)
        } else if self.is_rewarded() {
            Some(Excuse::Sacrifice)
        } else if kind.is_in_vain() && self.is_forcing() {
            Some(Excuse::Forcing)
        } else if matches!(kind, LeftToLadder | LeftToNet) && self.chain.stones.len() == 1 {
            Some(Excuse::Small)
        } else if is_chance && self.is_urgent() {
            Some(Excuse::Urgent)
        } else {
            (!self.is_punished()).then_some(Excuse::Unpunished)
        }
    }

    fn player(&self) -> Colour {
        self.case.played.colour
    }

    /// The moves of the run, and so many after it.
    fn span(&self, more: usize) -> RangeInclusive<usize> {
        self.case.played.number..=self.case.last_move() + more
    }

    /// Whether a ko was taken near the move. Nobody plays a long run as one ko threat, so for such a run the kos
    /// before it do not count.
    fn is_ko_threat(&self) -> bool {
        let reach = if self.case.kind.is_in_chase() && self.case.repeats.len() > 1 { 0 } else { KO_REACH };
        let (first, last) = self.span(KO_REACH).into_inner();
        self.history.has_ko(first.saturating_sub(reach)..=last)
    }

    /// Whether the chain is netted after the attacker's move, or was before the defender's.
    fn is_netted(&self, nets: &mut Nets) -> bool {
        matches!(self.case.kind, WrongAtari | Broken | WrongEscape)
            && self.runner().is_some_and(|runner| nets.verdict(&runner, Order::NET) == Verdict::Captured)
    }

    /// The position in which the defender is to move: after the attacker's move, or before her own.
    fn runner(&self) -> Option<Ladder> {
        match self.case.kind.role() {
            Attacker => self.after.ladder(self.case.target, Defender),
            Defender => Some(self.before.clone()),
        }
    }

    /// Whether the player soon captured more than the opponent did, and at least what the mistake gave up.
    fn is_rewarded(&self) -> bool {
        let span = self.case.played.number..=self.case.played.number.max(self.chase_end()) + REWARD_REACH;
        let captures = |colour| self.history.captures(colour, span.clone());
        let lost =
            if self.case.kind.role() == Defender { self.chain.stones.len() + self.wasted() } else { 1 };
        captures(self.player()) > captures(self.player().opponent()).max(lost - 1)
    }

    fn chase_end(&self) -> usize {
        if self.case.kind.is_in_chase() { self.case.last_move() } else { 0 }
    }

    /// How many moves were played in vain.
    fn wasted(&self) -> usize {
        let kind = self.case.kind;
        if kind.is_in_chase() { self.case.repeats.len() + usize::from(kind.is_in_vain()) } else { 0 }
    }

    /// Whether the moves in vain may have been played for their answers. A defender may add a stone so that the capture
    /// takes more moves, and an attacker may give an atari or two to gain stones on the outside.
    fn is_forcing(&self) -> bool {
        let (is_long, wasted) = (self.length >= LONG_LADDER, self.wasted());
        let next = self.history.during(self.case.last_move() + 2..=self.case.last_move() + 2).first();
        let is_near = |point| distance(&self.chain.stones, point) <= NEAR + 1;
        let is_followed_up = next.and_then(|next| next.point).is_some_and(is_near);
        match self.case.kind {
            Doomed => !is_long && wasted < if is_followed_up { 3 } else { 2 },
            _ if is_long => wasted < 2 || wasted > 2 && self.case.is_push,
            _ => wasted < 4 || self.case.is_push,
        }
    }

    /// Whether the move, away from the chain, captured, gave atari or got out of one.
    fn is_urgent(&self) -> bool {
        let (board, point) = (self.before.board(), self.case.played.point);
        let is_in_atari = |board: &Board, stone| {
            board.chain_until(stone, 2).is_some_and(|chain| chain.liberties.len() == 1)
        };
        distance(&self.chain.stones, point) > 1
            && point
                .neighbours()
                .into_iter()
                .any(|next| is_in_atari(board, next) || is_in_atari(&self.after.board, next))
    }

    /// Whether the game went on to show the loss. A long ladder that was misread counts whatever came next.
    fn is_punished(&self) -> bool {
        let (number, target) = (self.case.played.number, self.case.target);
        let is_taken =
            self.history.during(number..=usize::MAX).iter().any(|played| played.captured.contains(&target));
        let is_answered = |number: usize| {
            let reply = self.history.during(number + 1..=number + 1).first();
            reply.is_none_or(|reply| {
                reply.point.is_some_and(|point| distance(&self.chain.stones, point) <= NEAR)
            })
        };
        let is_heeded =
            is_answered(number) || self.case.repeats.first().is_some_and(|&again| is_answered(again));
        match (self.case.kind.is_in_chase(), self.case.kind.role()) {
            (true, Attacker) if self.length < LONG_LADDER && self.case.kind == WrongAtari => is_heeded,
            (true, _) => true,
            _ if self.case.repeats.len() > MOST_REPEATS => false,
            (false, Attacker) => is_heeded && !is_taken,
            (false, Defender) => is_heeded,
        }
    }

    /// Compares the chain's getting away with its being taken.
    fn worth(&self, nets: &mut Nets) -> Option<Estimate> {
        let (target, defender) = (self.case.target, self.chain.colour);
        let runner = self.runner()?;
        let mut free = runner.board().clone();
        let line = best_play(&runner, false, nets)?.1;
        // The line is cut after a move of the defender's, so that the playouts do not begin with her in atari.
        for (index, &point) in line.iter().enumerate().take((line.len() + line.len() % 2).saturating_sub(1)) {
            free.play(if index % 2 == 0 { defender } else { defender.opponent() }, point).ok()?;
        }
        let mut taken = self.before.board().clone();
        for &liberty in self.chain.liberties.iter().take(4) {
            taken.play(defender.opponent(), liberty).ok()?;
        }
        let mut estimate = None;
        for playouts in PLAYOUTS {
            let mut owners = |board, first| Some(Owners::estimate(nets.on(board)?, board, first, playouts));
            let (with, without) = (owners(&free, defender.opponent())?, owners(&taken, defender)?);
            let felt = free.points().filter(|&point| distance(&self.chain.stones, point) <= FELT);
            let points = with.gain(&without, defender, felt);
            let is_dead_anyway = with.share(target, defender.opponent()) > MOST_DEATHS;
            if points < LEAST_WORTH {
                return Some(Estimate { points, is_dead_anyway: false });
            }
            estimate = Some(Estimate { points, is_dead_anyway });
        }
        // A chain that gains a liberty in a lost fight gets out of the net only to be caught more slowly, so it is
        // read one order deeper.
        let verdict = nets.verdict(&runner, Order::new(3).ok()?);
        let is_caught =
            verdict == Verdict::Captured || self.case.kind == LeftToNet && verdict != Verdict::Escapes;
        estimate.map(|estimate| Estimate { is_dead_anyway: estimate.is_dead_anyway || is_caught, ..estimate })
    }
}

/// Whether `chain` is one arm of a crosscut between two chains of the opponent's.
fn is_cutting(board: &Board, chain: &Chain) -> bool {
    chain.stones.iter().any(|stone| {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(east, south)| {
            let at = |east, south| Point::new(stone.col + east, stone.row + south);
            let (one, other) = (at(east, 0), at(0, south));
            board.get(at(east, south)) == Some(chain.colour)
                && [one, other].iter().all(|&point| board.get(point) == Some(chain.colour.opponent()))
                && board.chain(one).is_some_and(|cut| !cut.stones.contains(&other))
        })
    })
}
