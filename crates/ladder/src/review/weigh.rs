//! What a mistake cost.

use super::MistakeKind::*;
use super::advice::best_play;
use super::case::Case;
use super::chances::is_free_to_take;
use super::nets::{Nets, targets};
use super::playout::Owners;
use super::{Excuse, Mistake, MistakeKind, Tactic};
use crate::Role::{Attacker, Defender};
use crate::capture::Order;
use crate::life::Status;
use crate::scan::history::History;
use crate::scan::situation::Situation;
use crate::scan::{Unread, distance};
use crate::{Action, Board, Chain, Ladder, Length, Point, Turn, Verdict};

/// One atari is a chase, and a chain in atari has a ladder to read, only if the play goes on for this many moves.
const LEAST_LADDER: Length = Length::Moves(4);
/// The points that a move in vain costs: a stone lost or a cutting point left, and a ko threat gone.
const WASTED_MOVE: u32 = 5;
/// Playouts cut everywhere, and so undervalue stones that cut, or a wall that is broken, by about this much.
const CUT: u32 = 4;
/// A ladder adds a point to the stake for every so many moves, as far as one from corner to corner.
const MOVES_A_POINT: u32 = 4;
const LONGEST_LADDER: u32 = 60;
/// The least stake that is worth a word in a chase. For a chance let go it is about what a move is worth elsewhere:
/// one more than the side of the board, up to this.
const LEAST_STAKE_IN_CHASE: u32 = 10;
const LEAST_STAKE: u32 = 20;
/// So much less will do for two or more stones and a plain atari, and twice that for a double one.
const PLAIN_ALLOWANCE: u32 = 4;
/// A chain that gets away and still dies in more of the playouts than this may have been dead anyway. Stones
/// that are only just out of an atari die in many of them, so for a plain atari or a tactic it is the second.
const MOST_DEATHS: [f32; 2] = [0.35, 0.75];
/// The playouts of the first estimate, and of the second. Only a chain that seems worth [`LEAST_WORTH`] gets the second.
const PLAYOUTS: [u16; 2] = [10, 48];
const LEAST_WORTH: u32 = 8;
/// How many lines from a chain its fate is felt.
const FELT: u32 = 6;

/// A case with the facts that judge it.
pub(super) struct Evidence<'a> {
    pub(super) case: &'a Case,
    /// That of the case, but for a chain in atari that has no ladder to read.
    pub(super) kind: MistakeKind,
    pub(super) history: &'a History,
    pub(super) before: Ladder,
    /// The position after the move.
    pub(super) after: Situation,
    chain: Chain,
    /// The stones of the chain and of the case's others.
    pub(super) stones: Vec<Point>,
    /// How many stones changed hands: of two chains the smaller, in a race both sides', and of a chain that was lost
    /// already only those that were joined to it.
    pub(super) stones_at_stake: usize,
    pub(super) tactic: Option<Tactic>,
    /// How many moves the ladder took before the move; 0 if the case is about a net or a chain that was free.
    pub(super) length: Length,
    pub(super) depends_on_ko: bool,
}

/// The mistake that `case` is, still without its lines. `now` is the position before its move.
pub(super) fn weigh(
    case: &Case,
    now: &Situation,
    history: &History,
    nets: &mut Nets,
) -> Result<Option<Mistake>, Unread> {
    let evidence = Evidence::of(case, now, history, nets)?;
    let kind = evidence.kind;
    let is_no_mistake = match kind {
        Broken => evidence.length < LEAST_LADDER && case.repeats.is_empty(),
        LeftInAtari => !evidence.after.ladder(case.target, Attacker).is_some_and(|it| is_free_to_take(&it)),
        _ => false,
    };
    if is_no_mistake {
        return Ok(None);
    }
    let is_cutting = case.others.is_empty() && is_cutting(&now.board, &evidence.chain);
    let (mut excuse, mut worth) = (evidence.excuse(nets), 2 * evidence.stones_at_stake as u32);
    if kind.is_in_vain() && evidence.tactic != Some(Tactic::ConnectAndDie) {
        worth = 0;
    } else if kind.is_of_group() {
        // Playouts are no judge of life and death, so the points beside the stones stand for its territory.
        let is_beside =
            |&point: &Point| now.board.get(point).is_none() && distance(&evidence.stones, point) == 1;
        worth += now.board.points().filter(is_beside).count() as u32;
    } else if excuse.is_none() && !kind.is_in_vain() {
        // This is slow, so it is spent only on a mistake that may be notable.
        match evidence.worth(nets) {
            Ok(points) => {
                worth = worth.max(points) + if is_cutting || kind.is_double_atari() { CUT } else { 0 }
            }
            Err(dead) => excuse = Some(dead),
        }
    }
    let counted_moves = match evidence.length {
        Length::Moves(moves) => moves.min(LONGEST_LADDER),
        Length::Many => LONGEST_LADDER,
    };
    let stake = worth + WASTED_MOVE * evidence.wasted() as u32 + counted_moves / MOVES_A_POINT;
    Ok(Some(Mistake {
        kind,
        tactic: evidence.tactic,
        played: case.played,
        repeats: case.repeats.clone(),
        is_cutting,
        depends_on_ko: evidence.depends_on_ko,
        length: evidence.length,
        stake,
        excuse: excuse.or(evidence.is_small(stake, is_cutting).then_some(Excuse::Small)),
        before: evidence.before,
        others: case.others.clone(),
        stones: evidence.stones,
        rival: case.rival.clone(),
        region: Vec::new(),
        better: Vec::new(),
        right: Vec::new(),
        refutation: Vec::new(),
    }))
}

impl<'a> Evidence<'a> {
    fn of(case: &'a Case, now: &Situation, history: &'a History, nets: &mut Nets) -> Result<Self, Unread> {
        let before = now.ladder(case.target, case.kind.role()).ok_or(Unread)?;
        let (chain, mut after) = (now.board.chain(case.target).ok_or(Unread)?, now.clone());
        after.apply(Action::Play(case.played.colour, case.played.point));
        let stones = stones_of(&now.board, &targets(&before, &case.others));
        let (mut length, mut depends_on_ko, mut shape) = (Length::Moves(0), false, None);
        if !case.kind.is_of_group() && !case.kind.is_double_atari() {
            let solution = before.solve(&nets.budget);
            length = solution.play.ok_or(Unread)?.moves.unwrap_or(length);
            depends_on_ko = solution.depends_on_ko != Some(false);
            shape = shape_of(case, &before, nets);
        }
        let mut stones_at_stake = if case.kind.is_double_atari() { chain.stones.len() } else { stones.len() };
        if let Some((Tactic::ConnectAndDie, joined)) = &shape
            && case.kind == Doomed
        {
            stones_at_stake = stones_of(&now.board, joined).len();
        }
        stones_at_stake += case.rival.len();
        let tactic = shape.map(|(tactic, _)| tactic).or((!case.rival.is_empty()).then_some(Tactic::Race));
        let kind = if case.kind == MissedEscape && length < LEAST_LADDER { LeftInAtari } else { case.kind };
        Ok(Self {
            case,
            kind,
            history,
            before,
            after,
            chain,
            stones,
            stones_at_stake,
            tactic,
            length,
            depends_on_ko,
        })
    }

    /// The position in which the defender is to move: after the attacker's move, or before her own.
    pub(super) fn runner(&self) -> Option<Ladder> {
        match self.case.kind.role() {
            Attacker => self.after.ladder(self.case.target, Defender),
            Defender => Some(self.before.clone()),
        }
    }

    /// How many moves were played in vain.
    pub(super) fn wasted(&self) -> usize {
        let kind = self.case.kind;
        if kind.is_in_chase() { self.case.repeats.len() + usize::from(kind.is_in_vain()) } else { 0 }
    }

    /// Whether the stones at stake would reach a quarter of the way across the board.
    pub(super) fn is_large(&self) -> bool {
        let board = self.before.board();
        !self.kind.is_in_vain() && 4 * self.stones_at_stake >= board.width().max(board.height())
    }

    /// Many stones are never little, and nor are two or more that were lost to a tactic.
    fn is_small(&self, stake: u32, is_cutting: bool) -> bool {
        let side = self.before.board().width().max(self.before.board().height()) as u32;
        let usual = (side + 1).min(LEAST_STAKE);
        let has_several = self.stones.len().max(self.stones_at_stake) > 1;
        let least = match self.kind {
            _ if has_several && self.tactic.is_some() => 0,
            kind if kind.is_double_atari() => usual.saturating_sub(2 * PLAIN_ALLOWANCE),
            kind if has_several && kind.is_plain() => usual.saturating_sub(PLAIN_ALLOWANCE),
            kind if kind.is_in_chase() => LEAST_STAKE_IN_CHASE,
            // On a small board, the endgame is full of lone stones that could be caught.
            _ if !has_several && !is_cutting => LEAST_STAKE,
            _ => usual,
        };
        stake < least && !self.is_large()
    }

    /// The points between the chain's getting away and its being taken, or else why getting away would not do.
    fn worth(&self, nets: &mut Nets) -> Result<u32, Excuse> {
        let Some(runner) = self.runner() else { return Ok(0) };
        let life = nets.life(&runner, &self.chain.stones);
        if life == Some(Status::Captured) {
            return Err(Excuse::Dead);
        }
        let (points, deaths) = self.play_out(&runner, nets).unwrap_or_default();
        if life == Some(Status::Safe) || points.max(2 * self.stones_at_stake as u32) < LEAST_WORTH {
            return Ok(points);
        }
        // A chain that gains a liberty in a lost fight gets out of the net only to be caught more slowly, so it is
        // read one order deeper.
        match nets.verdict(&runner, &self.case.others, Order::new(3).expect("3 is an order")) {
            Verdict::Captured => Err(Excuse::Dead),
            verdict
                if deaths > MOST_DEATHS[usize::from(self.kind.is_plain() || self.tactic.is_some())]
                    || self.case.kind == LeftToNet && verdict != Verdict::Escapes =>
            {
                Err(Excuse::Doubtful)
            }
            _ => Ok(points),
        }
    }

    /// The points that playouts give for the chain's getting away, and the share of them in which it dies anyway.
    fn play_out(&self, runner: &Ladder, nets: &mut Nets) -> Option<(u32, f32)> {
        let (target, defender) = (self.case.target, self.chain.colour);
        let mut free = runner.board().clone();
        let line = best_play(runner, &self.case.others, false, nets)?.1;
        // The line is cut after a move of the defender's, so that the playouts do not begin with her in atari.
        for (index, &point) in line.iter().enumerate().take((line.len() + line.len() % 2).saturating_sub(1)) {
            free.play(if index % 2 == 0 { defender } else { defender.opponent() }, point).ok()?;
        }
        let mut taken = self.before.board().clone();
        for &liberty in self.chain.liberties.iter().take(4) {
            taken.play(defender.opponent(), liberty).ok()?;
        }
        let mut estimate = (0, 0.0);
        for playouts in PLAYOUTS {
            let mut owners = |board, first| Some(Owners::estimate(nets.on(board)?, board, first, playouts));
            let (with, without) = (owners(&free, defender.opponent())?, owners(&taken, defender)?);
            let felt = free.points().filter(|&point| distance(&self.chain.stones, point) <= FELT);
            estimate = (with.gain(&without, defender, felt), with.share(target, defender.opponent()));
            if estimate.0 < LEAST_WORTH {
                break;
            }
        }
        Some(estimate)
    }
}

/// The name of the capture that the move missed or ran into, and the chains that are connected in it.
fn shape_of(case: &Case, before: &Ladder, nets: &mut Nets) -> Option<(Tactic, Vec<Point>)> {
    let line_of = |ladder: &Ladder| Some(ladder.solve(&nets.budget).play?.line);
    let line = match (case.kind.role(), before.play(case.played.point).ok()?) {
        (Attacker, _) => line_of(before)?,
        (Defender, Turn::Continues(next)) => [vec![case.played.point], line_of(&next)?].concat(),
        (Defender, Turn::Won(_)) => return None,
    };
    let (tactic, mut joined) = Tactic::of_line(before, &line)?;
    // To connect loses nothing if the other stones were caught as well.
    joined.retain(|&stone| {
        let alone = Ladder::go(before.board().clone(), stone, Defender);
        alone.is_ok_and(|alone| nets.verdict(&alone, &[], Order::NET) == Verdict::Escapes)
    });
    (tactic != Tactic::ConnectAndDie || !joined.is_empty()).then_some((tactic, joined))
}

/// The stones of the chains at `points`, each once.
fn stones_of(board: &Board, points: &[Point]) -> Vec<Point> {
    let mut stones = Vec::new();
    for &point in points {
        if !stones.contains(&point) {
            stones.extend(board.chain(point).into_iter().flat_map(|chain| chain.stones));
        }
    }
    stones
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
