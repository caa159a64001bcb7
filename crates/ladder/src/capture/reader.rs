//! The questions that can be asked about a capture, each put to the search as one or more claims.

use std::fmt;

use super::field::Field;
use super::proof::Defences;
use super::search::{CaptureSearch, Spent};
use super::{Claim, Proof, Solved, Spots};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::reader::chains::{self, NONE, Spot, offset, spot};
use crate::reader::tally::{Kind, STONE, kind_of};
use crate::{Board, Budget, Colour, Edges, IllegalMove, Ladder, Point, Verdict};

/// The most columns or rows of a board on which captures are read.
pub const MAX_SIDE: usize = chains::MAX_SIDE;

/// How indirect the attacker's threats may be, from 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order(pub(super) u8);

impl Order {
    /// Every move is an atari.
    pub const LADDER: Self = Self(1);
    /// Every move threatens a ladder.
    pub const NET: Self = Self(2);
    /// The highest that is read.
    pub const MAX: Self = Self(4);

    /// The order with this number.
    pub fn new(order: u8) -> Result<Self, CaptureError> {
        (1..=Self::MAX.0).contains(&order).then_some(Self(order)).ok_or(CaptureError::NoSuchOrder)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Order {
    type Err = CaptureError;

    fn from_str(text: &str) -> Result<Self, CaptureError> {
        text.trim().parse().map_or(Err(CaptureError::NoSuchOrder), Self::new)
    }
}

/// Why a capture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CaptureError {
    /// The order is not one of those read.
    #[error("the order must be 1, 2, 3 or 4")]
    NoSuchOrder,
    /// The board goes on beyond the diagram.
    #[error("nets are read only on a board with all its edges shown")]
    UnseenEdges,
    /// The board has more than [`MAX_SIDE`] columns or rows.
    #[error("nets are read on boards of up to {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    /// The position is not one of Go.
    #[error("the chain at {0} has no liberty")]
    NoLiberty(Point),
    /// The target is an empty point, or off the board.
    #[error("there is no stone at {0}")]
    NoStone(Point),
    /// The list of targets is empty.
    #[error("there is no target")]
    NoTarget,
    /// These two targets differ in colour.
    #[error("the targets must be of one colour, and the stones at {0} and {1} are not")]
    MixedColours(Point, Point),
}

/// What is known of the targets at one order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Endless means that he can keep threatening, and she holds him off by a ko.
    pub verdict: Verdict,
    /// Whether it is captured. This may be known to be false while endless and escapes are not yet told apart.
    pub is_captured: Option<bool>,
    /// A move that captures, if the attacker is to move. If the defender is, one that escapes; `None` may mean a pass.
    pub first_move: Option<Point>,
    /// The lowest order that captures, if the attacker is to move and captures, and that was asked and settled.
    pub lowest_order: Option<Order>,
    /// If they were asked and settled, in ascending order: the attacker's moves that capture at the lowest order, or the
    /// defender's that escape, unless she escapes after a pass.
    pub winning: Option<Vec<Point>>,
    /// The moves tried.
    pub nodes: u64,
}

/// Reads captures on a board that it keeps, and on which moves can be played and taken back.
///
/// The `targets` of a question are a [`Point`], or an array, slice or vector of them. The attacker needs any one.
pub struct NetReader {
    pub(super) search: CaptureSearch,
    size: (usize, usize),
    ban: Option<Ban>,
}

/// A ko that one side may not retake with the first move of a question.
#[derive(Clone, Copy)]
struct Ban {
    at: Spot,
    kind: Kind,
    /// The moves played before the position that it holds in.
    ply: usize,
}

impl NetReader {
    /// The memory that a reading may take, unless [another limit](Self::with_memory) is set.
    const DEFAULT_BYTES: usize = 256 << 20;

    /// A reader that starts from `board`, with the default budget for each question.
    pub fn new(board: &Board) -> Result<Self, CaptureError> {
        let size = check(board)?;
        Ok(Self {
            search: CaptureSearch::new(
                Field::new(board),
                Meter::new(&Budget::default()),
                Self::DEFAULT_BYTES,
            ),
            size,
            ban: None,
        })
    }

    /// The same reader, with `budget` for each question.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        self.search.meter = Meter::new(budget);
        self
    }

    /// The same reader, for which a question that needs more than so many bytes, or 1 MiB, is unknown.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.search.max_bytes = bytes.max(1 << 20);
        self
    }

    /// Starts again from another board.
    pub fn reset(&mut self, board: &Board) -> Result<(), CaptureError> {
        self.ban = None;
        match check(board)? {
            size if size == self.size => self.search.field.load(board),
            size => (self.search.field, self.size) = (Field::new(board), size),
        }
        Ok(())
    }

    /// Bars `colour` from retaking the ko at `point` with the first move of each question, until the position changes.
    /// If only that retake would do, the verdict is endless. It has no effect if a move there would retake no ko.
    pub fn ban(&mut self, colour: Colour, point: Point) {
        let ban = || Ban { at: spot(point), kind: kind_of(colour), ply: self.search.field.ply() };
        self.ban = (self.contains(point) && self.board().is_retake(colour, point)).then(ban);
    }

    /// Takes on the [ban](NetReader::ban) that binds the side to move in `ladder`, if it has one.
    pub fn ban_as_in(&mut self, ladder: &Ladder) {
        if let Some(ko) = ladder.ko_point() {
            self.ban(ladder.colour(ladder.to_move()), ko);
        }
    }

    /// The stone at `point`, if there is one.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        let tally = self.contains(point).then(|| self.search.field.chains.tally_at(spot(point)))?;
        [Colour::Black, Colour::White].into_iter().find(|&colour| tally.is(kind_of(colour)))
    }

    /// A copy of the position.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size.0, self.size.1).expect("it was made from a board of this size");
        board
            .points()
            .for_each(|point| board.set(point, self.stone(point)).expect("the point is the board's own"));
        board
    }

    /// The number of liberties of the chain at `point`, if there is one.
    pub fn liberties(&self, point: Point) -> Option<usize> {
        let tally = self.contains(point).then(|| self.search.field.chains.tally_at(spot(point)))?;
        tally.is(STONE).then(|| tally.count() as usize)
    }

    /// The only liberty of the chain at `point`, if that is in atari.
    pub(crate) fn last_liberty(&self, point: Point) -> Option<Point> {
        (self.liberties(point)? == 1)
            .then(|| offset(self.search.field.chains.tally_at(spot(point)).liberty()))
    }

    /// Plays a move. A ko may be retaken at once.
    pub fn play(&mut self, colour: Colour, point: Point) -> Result<(), IllegalMove> {
        match (self.contains(point), self.stone(point)) {
            (false, _) => Err(IllegalMove::OffBoard),
            (_, Some(_)) => Err(IllegalMove::Occupied),
            _ if self.search.field.play(spot(point), kind_of(colour)) => {
                self.ban = None;
                Ok(())
            }
            _ => Err(IllegalMove::Suicide),
        }
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.ban = None;
        (self.search.field.ply() > 0).then(|| self.search.field.undo()).is_some()
    }

    /// The verdict for `targets`, and one move that wins.
    pub fn read(
        &mut self,
        targets: impl AsRef<[Point]>,
        to_move: Role,
        order: Order,
    ) -> Result<Capture, CaptureError> {
        self.begin(targets.as_ref(), false)?;
        Ok(self.verdict(to_move, order.0))
    }

    /// As [`NetReader::read`], and also the lowest order and all the winning moves, as far as the budget goes.
    pub fn read_moves(
        &mut self,
        targets: impl AsRef<[Point]>,
        to_move: Role,
        order: Order,
    ) -> Result<Capture, CaptureError> {
        let capture = self.read(targets, to_move, order)?;
        Ok(self.with_moves(capture, to_move, order))
    }

    pub(super) fn with_moves(&mut self, mut capture: Capture, to_move: Role, order: Order) -> Capture {
        capture.winning = match (to_move, capture.verdict) {
            (_, Verdict::Unknown) => None,
            (Attacker, Verdict::Captured) => {
                capture.lowest_order = self.lowest(order.0, Defender).ok().flatten().map(|(order, _)| order);
                capture.lowest_order.and_then(|lowest| self.captures(lowest.0).ok())
            }
            (Defender, Verdict::Escapes) => self.escapes(order.0).ok(),
            _ => Some(Vec::new()),
        };
        if let Some(winning) = &mut capture.winning {
            winning.sort_unstable();
            capture.first_move =
                capture.first_move.filter(|first| winning.contains(first)).or(winning.first().copied());
        }
        Capture { nodes: self.search.meter.used, ..capture }
    }

    /// The proof that the attacker, to move, captures one of `targets`; `None` if he does not, or that is unknown.
    pub fn prove(
        &mut self,
        targets: impl AsRef<[Point]>,
        order: Order,
    ) -> Result<Option<Proof>, CaptureError> {
        self.begin(targets.as_ref(), true)?;
        Ok(self.solve(Attacker, Claim::new(order.0, Defender)).ok().and_then(|solved| solved.proof))
    }

    /// As [`NetReader::read`], or with `wants_moves` as [`NetReader::read_moves`], and also the proof of a capture by
    /// the attacker, who is to move. That is `None` if he does not capture, or the budget runs out.
    pub fn read_proof(
        &mut self,
        targets: impl AsRef<[Point]>,
        order: Order,
        wants_moves: bool,
    ) -> Result<(Capture, Option<Proof>), CaptureError> {
        self.begin(targets.as_ref(), true)?;
        let mut capture = self.verdict(Attacker, order.0);
        if wants_moves {
            capture = self.with_moves(capture, Attacker, order);
        }
        // The verdict has left its proof in the table.
        let claim = Claim::new(capture.lowest_order.unwrap_or(order).0, Defender);
        let solved = (capture.verdict == Verdict::Captured).then(|| self.solve(Attacker, claim).ok());
        Ok((capture, solved.flatten().and_then(|solved| solved.proof)))
    }

    fn contains(&self, point: Point) -> bool {
        (point.col as usize) < self.size.0 && (point.row as usize) < self.size.1
    }

    pub(super) fn begin(&mut self, targets: &[Point], records: bool) -> Result<(), CaptureError> {
        let &first = targets.first().ok_or(CaptureError::NoTarget)?;
        for &target in targets {
            if Some(self.stone(target).ok_or(CaptureError::NoStone(target))?) != self.stone(first) {
                return Err(CaptureError::MixedColours(first, target));
            }
        }
        self.search.field.aim_at(targets);
        self.search.restart(records);
        Ok(())
    }

    pub(super) fn solve(&mut self, mover: Role, claim: Claim) -> Result<Solved, Spent> {
        let solved = self.search.solve(mover, claim)?.0;
        // The search allows every retake. So what it loses is lost, and what it wins by another move is won.
        if solved.winner != mover || !self.is_banned(mover, solved.at) {
            return Ok(solved);
        }
        let mut everywhere = Spots::NONE;
        self.board().points().for_each(|point| everywhere.insert(spot(point)));
        if let (Attacker, Some(&at)) = (mover, self.takings().first()) {
            let proof = self.search.records.then(|| Proof::capture(offset(at)));
            return Ok(Solved { at, proof, ..Solved::new(mover, everywhere) });
        }
        // A retake that must wait is a ko, so it counts only for the side that this claim gives the kos to.
        if claim.cycle_winner == mover {
            return Ok(Solved { has_cycle: true, ..solved });
        }
        let zone = match mover {
            Attacker if claim.order == 1 && !self.search.field.may_be_retaken() => {
                self.search.field.ladder_moves()
            }
            Attacker => everywhere,
            Defender => match self.search.solve(Attacker, claim.bound())?.0 {
                passed if passed.winner == Defender => return Ok(passed),
                passed => passed.zone,
            },
        };
        Ok(match self.winners(mover, zone, claim.bound(), 1)?.pop() {
            Some((at, defences)) => {
                let proof =
                    (mover == Attacker && self.search.records).then(|| Proof::new(offset(at), defences));
                Solved { at, proof, ..Solved::new(mover, everywhere) }
            }
            None => Solved { has_cycle: true, ..Solved::new(mover.opponent(), everywhere) },
        })
    }

    /// The attacker's moves that take a target at once, in ascending order, but for any that the ko ban bars.
    pub(super) fn takings(&self) -> Vec<Spot> {
        let (field, mut liberties, mut takings) = (&self.search.field, Spots::NONE, Vec::new());
        field.targets_within(1).for_each(|target| liberties.insert(field.chains.tally_at(target).liberty()));
        liberties.for_each(|at| takings.extend((!self.is_banned(Attacker, at)).then_some(at)));
        takings
    }

    /// Whether the ko ban, or a bar on recaptures, keeps `mover` from playing at `at` now.
    pub(super) fn is_banned(&self, mover: Role, at: Spot) -> bool {
        let field = &self.search.field;
        self.ban.is_some_and(|ban| (ban.at, ban.kind, ban.ply) == (at, field.kind(mover), field.ply()))
            || field.is_barred(mover, at)
    }

    pub(super) fn verdict(&mut self, to_move: Role, order: u8) -> Capture {
        let is_free = to_move == Defender;
        let mut solve =
            |cycle_winner| self.solve(to_move, Claim { is_free, ..Claim::new(order, cycle_winner) }).ok();
        let first = solve(Defender);
        let is_captured = first.as_ref().map(|solved| solved.winner == Attacker);
        // Only a defence that repeats can be less than an escape.
        let last = first.and_then(|solved| if solved.has_cycle { solve(Attacker) } else { Some(solved) });
        let verdict = match (is_captured, last.as_ref().map(|solved| solved.winner)) {
            (Some(true), _) => Verdict::Captured,
            (_, Some(Attacker)) => Verdict::Endless,
            (_, Some(Defender)) => Verdict::Escapes,
            (_, None) => Verdict::Unknown,
        };
        let wins =
            |solved: &Solved| verdict != Verdict::Endless && solved.winner == to_move && solved.at != NONE;
        let first_move = last.filter(wins).map(|solved| offset(solved.at));
        Capture {
            verdict,
            is_captured,
            first_move,
            lowest_order: None,
            winning: None,
            nodes: self.search.meter.used,
        }
    }

    /// The lowest order, up to `most`, at which the attacker wins.
    pub(super) fn lowest(&mut self, most: u8, cycle_winner: Role) -> Result<Option<(Order, Solved)>, Spent> {
        for order in 1..=most {
            let solved = self.solve(Attacker, Claim::new(order, cycle_winner))?;
            if solved.winner == Attacker {
                return Ok(Some((Order(order), solved)));
            }
        }
        Ok(None)
    }

    /// The attacker's first moves at the lowest order that captures.
    fn captures(&mut self, order: u8) -> Result<Vec<Point>, Spent> {
        let takings = self.takings();
        let zone = match order {
            1 if !takings.is_empty() => return Ok(takings.into_iter().map(offset).collect()),
            1 => self.search.field.ladder_moves(),
            // A move outside the zone of the order below leaves that order failing, and so threatens nothing.
            _ => self.solve(Attacker, Claim::new(order - 1, Defender))?.zone,
        };
        self.all_winners(Attacker, zone, Claim::new(order, Defender))
    }

    fn escapes(&mut self, order: u8) -> Result<Vec<Point>, Spent> {
        let claim = Claim::new(order, Attacker);
        match self.solve(Attacker, claim)? {
            Solved { winner: Defender, .. } => Ok(Vec::new()),
            // A move outside the zone of what a pass allows leaves that capture standing.
            Solved { zone, .. } => self.all_winners(Defender, zone, claim),
        }
    }

    fn all_winners(&mut self, mover: Role, zone: Spots, claim: Claim) -> Result<Vec<Point>, Spent> {
        Ok(self.winners(mover, zone, claim, usize::MAX)?.into_iter().map(|(at, _)| offset(at)).collect())
    }

    /// Up to `most` moves by which `mover` wins, given a zone outside which none does, each with the answers to
    /// the defences. Those near a target are tried first.
    fn winners(
        &mut self,
        mover: Role,
        zone: Spots,
        claim: Claim,
        most: usize,
    ) -> Result<Vec<(Spot, Defences)>, Spent> {
        let (mut moves, mut winners, near) = (Vec::new(), Vec::new(), self.search.near_moves(claim.order));
        self.search.field.empty_points(zone).for_each(|at| moves.push(at));
        if most < moves.len() {
            moves.sort_by_key(|&at| near.has(at));
        }
        while let Some(at) = moves.pop().filter(|_| winners.len() < most) {
            if self.is_banned(mover, at) || !self.search.field.play(at, self.search.field.kind(mover)) {
                continue;
            }
            let (mut solved, defences) =
                self.search.solve(mover.opponent(), claim).inspect_err(|_| self.search.field.undo())?;
            let has_mattered = self.search.field.lift(&mut solved.zone, false);
            if solved.winner == mover {
                winners.push((at, defences));
            } else if !has_mattered {
                moves.retain(|&other| solved.zone.has(other));
            }
        }
        Ok(winners)
    }
}

fn check(board: &Board) -> Result<(usize, usize), CaptureError> {
    if board.edges() != Edges::SHOWN || board.top_left() != Point::new(0, 0) {
        return Err(CaptureError::UnseenEdges);
    }
    if board.width().max(board.height()) > MAX_SIDE {
        return Err(CaptureError::TooLarge);
    }
    let dead = board.stones_without_liberty();
    dead.first().map_or(Ok((board.width(), board.height())), |&stone| Err(CaptureError::NoLiberty(stone)))
}

impl fmt::Debug for NetReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NetReader").field("size", &self.size).finish_non_exhaustive()
    }
}
