//! A capture as it would be shown to a person: the plainest way to it, and the answers to the natural defences.
//!
//! The first proof that a search finds may dawdle. So at each of the attacker's turns a shorter one is sought, with a
//! small allowance. Whatever comes of that, each move shown is proven.

use std::cmp::Reverse;

use super::proof::Defences;
use super::search::Spent;
use super::{Capture, CaptureError, Claim, NetReader, Order, Proof, Technique};
use crate::Role::{self, Attacker, Defender};
use crate::reader::chains::{NONE, Spot, offset, spot};
use crate::{KoRule, Ladder, Point, Verdict};

/// The nodes for each attempt at a plainer way.
const POLISH_NODES: u64 = 5_000;

/// What becomes of a chain, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The order that was asked for or, if the budget did not settle that one, the highest that it did.
    pub order: Order,
    /// The result at that order, with the winning moves if they were settled.
    pub capture: Capture,
    /// What a player would call the capture, where that can be told.
    pub technique: Option<Technique>,
    /// The attacker's first move of the line that is no atari. In a net, it is the net.
    pub quiet_move: Option<Point>,
    /// The players alternate, from the side to move. A capture runs against the most stubborn of the natural defences,
    /// to its end or until the defender has no move. An escape is her move, if she needs one, and any ladder that she
    /// then outruns. In endless play it is just the move that starts the ko.
    pub line: Vec<Point>,
    /// The ko that the side to move needs to retake, and may not yet. The line is then empty.
    pub retake: Option<Point>,
    /// In a capture, her other natural defences at her first choice. Each is a line that begins with her move.
    pub tries: Vec<Vec<Point>>,
    /// The moves of the line that come before each of the tries.
    pub tries_after: usize,
    /// The proof of a capture by the attacker to move, which begins as the line does.
    pub proof: Option<Proof>,
    /// In a capture with the defender to move, a proof of which only the answers mean anything.
    pub(super) answers: Option<Proof>,
}

impl Explanation {
    /// The move that the line begins with, or with no line the one that the verdict names.
    pub fn first_move(&self) -> Option<Point> {
        self.line.first().copied().or(self.capture.first_move)
    }

    fn bare(order: Order, capture: Capture) -> Self {
        let (line, tries, technique, quiet_move, proof, answers) = Default::default();
        Self {
            order,
            capture,
            technique,
            quiet_move,
            line,
            retake: None,
            tries,
            tries_after: 0,
            proof,
            answers,
        }
    }
}

impl NetReader {
    /// Reads `targets`, at `order` or as near to it as the budget allows, and finds the lines that show why.
    pub fn explain(
        &mut self,
        targets: impl AsRef<[Point]>,
        to_move: Role,
        order: Order,
    ) -> Result<Explanation, CaptureError> {
        self.begin(targets.as_ref(), true)?;
        let (mut order, mut capture) = self.settle(to_move, Order::LADDER, order);
        // With a ko left in doubt there is no move to show her, where the order below may have one.
        if to_move == Defender && capture.verdict == Verdict::Unknown && order > Order::LADDER {
            (order, capture) = self.settle(to_move, Order::LADDER, Order(order.0 - 1));
        }
        Ok(self.show(capture, to_move, order))
    }

    /// The verdict at the highest order from `lowest` to `highest` that the budget settles. Each order but the last
    /// may take half of the nodes that are left.
    pub(super) fn settle(&mut self, to_move: Role, lowest: Order, highest: Order) -> (Order, Capture) {
        for order in (lowest.0 + 1..=highest.0).rev() {
            let capture = self.within(self.nodes_left() / 2, |reader| reader.verdict(to_move, order));
            if capture.is_captured.is_some() {
                return (Order(order), capture);
            }
        }
        (lowest, self.verdict(to_move, lowest.0))
    }

    /// Adds the winning moves and the lines to the verdict that was just found, whose proof is still in the table.
    pub(super) fn show(&mut self, capture: Capture, to_move: Role, order: Order) -> Explanation {
        let capture = self.within(self.nodes_left() / 2, |reader| reader.with_moves(capture, to_move, order));
        let mut found = Explanation::bare(order, capture);
        let ply = self.search.field.ply();
        // The verdict stands even if its lines run out of budget.
        _ = match (found.capture.verdict, to_move) {
            (Verdict::Captured, _) => self.show_capture(&mut found, to_move),
            (Verdict::Endless, _) => self.show_ko(&mut found, to_move),
            (Verdict::Escapes, Defender) => self.show_escape(&mut found),
            _ => Ok(()),
        };
        (ply..self.search.field.ply()).for_each(|_| self.search.field.undo());
        if found.capture.verdict == Verdict::Captured {
            (found.technique, found.quiet_move) = Technique::of(&mut self.search.field, to_move, &found.line);
        }
        found.capture.nodes = self.search.meter.used;
        found
    }

    /// As [`NetReader::explain`], with a line that must begin with the legal move at `point`. The capture is that of the
    /// position after it, so its winning moves are the opponent's.
    pub(super) fn explain_move(
        &mut self,
        targets: &[Point],
        mover: Role,
        order: Order,
        point: Point,
    ) -> Result<Explanation, CaptureError> {
        self.begin(targets, true)?;
        if mover == Attacker && self.takings().contains(&spot(point)) {
            let mut taking = self.explain(targets, Attacker, Order::LADDER)?;
            (taking.line, taking.proof) = (vec![point], Some(Proof::capture(point)));
            taking.capture.first_move = Some(point);
            return Ok(taking);
        }
        self.make(spot(point), mover);
        let found = self.explain(targets, mover.opponent(), order);
        self.take_back();
        let mut found = found?;
        found.line.insert(0, point);
        found.tries_after += 1;
        let answer =
            found.proof.take().map(|proof| Defences { listed: vec![(point, proof)], otherwise: None });
        found.proof = found.answers.take().map(|answers| Proof::new(point, answers.to_defences()));
        found.answers = answer.map(|answer| Proof::new(point, answer));
        if found.capture.verdict == Verdict::Captured {
            self.search.field.aim_at(targets);
            (found.technique, found.quiet_move) = Technique::of(&mut self.search.field, mover, &found.line);
        }
        Ok(found)
    }

    fn show_capture(&mut self, found: &mut Explanation, to_move: Role) -> Result<(), Spent> {
        let order = found.capture.lowest_order.unwrap_or(found.order).0;
        let mut proof = if to_move == Attacker {
            let first = self.solve(Attacker, Claim::new(order, Defender))?.proof.ok_or(Spent)?;
            let proof = self.plainest(first, order, found.capture.winning.as_deref());
            (found.capture.first_move, found.proof) = (Some(proof.point()), Some(proof.clone()));
            found.line.push(proof.point());
            if proof.threat().is_none() {
                return Ok(());
            }
            self.make(spot(proof.point()), Attacker);
            proof
        } else {
            let claim = Claim { is_free: true, ..Claim::new(order, Defender) };
            Proof::new(Point::new(0, 0), self.search.solve(Defender, claim)?.1)
        };
        for at in self.natural_defences(&proof) {
            let (ply, mut line) = (self.search.field.ply(), Vec::new());
            proof = self.play_out(at, proof, order, &mut line);
            found.tries.push(line);
            (ply..self.search.field.ply()).for_each(|_| self.search.field.undo());
        }
        *(if to_move == Attacker { &mut found.proof } else { &mut found.answers }) = Some(proof);
        found.tries_after = found.line.len();
        let longest = (0..found.tries.len()).min_by_key(|&index| Reverse(found.tries[index].len()));
        found.line.extend(longest.into_iter().flat_map(|index| found.tries.remove(index)));
        Ok(())
    }

    /// Plays out the defence at `at` onto `line`, and returns `proof` with the answers that were played, down to
    /// the final ladder. Each proof in turn is shorter than the last, so it ends.
    fn play_out(&mut self, at: Spot, proof: Proof, order: u8, line: &mut Vec<Point>) -> Proof {
        let Some(answer) = proof.answer(offset(at)).cloned() else { return proof };
        self.make(at, Defender);
        line.push(offset(at));
        if let Some(ladder) = self.ladder_line(Verdict::Captured) {
            let plain = self.within(POLISH_NODES, |reader| reader.solve(Attacker, Claim::new(1, Defender)));
            let plain = plain.ok().and_then(|solved| solved.proof).unwrap_or(answer);
            let plain = self.plainest(plain, 1, ladder.get(..1));
            line.extend(ladder);
            return proof.with_answer(offset(at), plain);
        }
        let mut answer = self.plainest(answer, order, None);
        line.push(answer.point());
        if answer.threat().is_none() {
            return proof.with_answer(offset(at), answer);
        }
        self.make(spot(answer.point()), Attacker);
        let resistance = |&at: &Spot| Reverse(answer.answer(offset(at)).map(Proof::length));
        if let Some(next) = self.natural_defences(&answer).into_iter().min_by_key(resistance) {
            answer = self.play_out(next, answer, order, line);
        }
        proof.with_answer(offset(at), answer)
    }

    /// The shortest of `proof` and of those that are quickly found for `moves`, or for the moves that might do.
    fn plainest(&mut self, proof: Proof, order: u8, moves: Option<&[Point]>) -> Proof {
        if let Some(&at) = self.takings().first() {
            return Proof::capture(offset(at));
        }
        let mut best = proof;
        let lowest = self.within(POLISH_NODES, |reader| reader.lowest(order, Defender)).ok().flatten();
        let order = lowest.map_or(order, |(lowest, _)| lowest.0);
        let mut candidates = Vec::new();
        match moves {
            Some(moves) => candidates.extend(moves.iter().copied().map(spot)),
            None => self.search.near_moves(order).for_each(|at| candidates.push(at)),
        }
        for at in candidates {
            if self.make(at, Attacker) {
                let claim = Claim::new(order, Defender);
                let read = self.within(POLISH_NODES, |reader| reader.search.solve(Defender, claim));
                self.search.field.undo();
                let won = read.ok().filter(|(solved, _)| solved.winner == Attacker);
                let other = won.map(|(_, defences)| Proof::new(offset(at), defences));
                best = other.filter(|other| other.length() < best.length()).unwrap_or(best);
            }
        }
        best
    }

    /// For the targets with the fewest liberties: her legal extensions and captures, and then those of her ataris
    /// that the threat does not answer.
    fn natural_defences(&mut self, proof: &Proof) -> Vec<Spot> {
        let (field, mut moves) = (&self.search.field, Vec::new());
        let is_listed = |at| proof.defences().iter().any(|defence| defence.0 == offset(at));
        let mut add = |at, is_wanted: bool| moves.extend((is_wanted && !moves.contains(&at)).then_some(at));
        for target in field.targets_within(field.fewest_liberties()) {
            field.liberties(target).into_iter().for_each(|at| add(at, true));
            let [captures, ataris] = field.weak_points(target);
            captures.for_each(|at| add(at, true));
            ataris.for_each(|at| add(at, is_listed(at) && field.liberty_count(target) > 1));
        }
        moves.retain(|&at| self.make(at, Defender) && self.take_back());
        moves
    }

    fn show_ko(&mut self, found: &mut Explanation, to_move: Role) -> Result<(), Spent> {
        found.technique = Some(Technique::Ko);
        let start = match to_move {
            Attacker => self.lowest(found.order.0, Attacker)?.map(|(_, solved)| solved.at),
            Defender => {
                Some(self.solve(Defender, Claim { is_free: true, ..Claim::new(found.order.0, Defender) })?.at)
            }
        };
        match start.filter(|&at| at != NONE) {
            Some(at) if self.is_banned(to_move, at) => found.retake = Some(offset(at)),
            start => found.line.extend(start.map(offset)),
        }
        Ok(())
    }

    /// Of her ways out, shows the one that leaves her the most liberties.
    fn show_escape(&mut self, found: &mut Explanation) -> Result<(), Spent> {
        let ways =
            found.capture.winning.clone().unwrap_or_else(|| found.capture.first_move.into_iter().collect());
        let liberties = |&point: &Point| {
            self.make(spot(point), Defender);
            let count = self.search.field.fewest_liberties();
            self.take_back();
            Reverse(count)
        };
        found.capture.first_move = ways.into_iter().min_by_key(liberties);
        if let Some(point) = found.capture.first_move {
            self.make(spot(point), Defender);
            found.line =
                [point].into_iter().chain(self.ladder_line(Verdict::Escapes).unwrap_or_default()).collect();
        }
        Ok(())
    }

    /// Optimal play in the ladder, with the attacker to move, if it ends in `verdict`. Several targets have no such line.
    fn ladder_line(&mut self, verdict: Verdict) -> Option<Vec<Point>> {
        let [target] = self.search.field.targets[..] else { return None };
        let ladder = Ladder::go(self.board(), offset(target), Attacker).ok()?;
        let budget = self.search.meter.budget.clone().with_nodes(self.nodes_left());
        let solution = ladder.with_ko_rule(KoRule::None).solve(&budget);
        self.search.meter.used += solution.nodes;
        solution.play.filter(|_| solution.verdict == verdict).map(|play| play.line)
    }

    /// Plays, if the move is legal.
    fn make(&mut self, at: Spot, role: Role) -> bool {
        !self.is_banned(role, at) && self.search.field.play(at, self.search.field.kind(role))
    }

    /// Unlike [`NetReader::undo`], it leaves the ko ban for the position that it holds in.
    fn take_back(&mut self) -> bool {
        self.search.field.undo();
        true
    }

    fn nodes_left(&self) -> u64 {
        self.search.meter.left()
    }

    fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.search.allowance = self.search.meter.used + nodes;
        let result = work(self);
        self.search.allowance = u64::MAX;
        result
    }
}
