//! The lines of a tree, each held against its mark.

use super::fit::{does_as_well, is_excused};
use super::judge::{Judge, Outcome};
use super::tree::{Node, Stage, Tree};
use super::{Aim, Doubt, DoubtKind, Fault, FaultKind, Proofreading};
use crate::life::Need;
use crate::{Point, Role};

pub(super) struct Examiner<'a> {
    pub(super) tree: &'a Tree,
    pub(super) judge: &'a mut Judge,
    pub(super) aim: Aim,
    /// The other aims that the author may have had in mind.
    rivals: Vec<Aim>,
    pub(super) faults: Vec<Fault>,
    doubts: Vec<Doubt>,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(tree: &'a Tree, judge: &'a mut Judge, aim: Aim, rivals: Vec<Aim>) -> Self {
        Self { tree, judge, aim, rivals, faults: Vec::new(), doubts: tree.breaks.clone() }
    }

    pub(super) fn examine(mut self) -> Proofreading {
        let tree = self.tree;
        // Each is a position with the player to move, which sound moves have led to.
        let mut waiting = vec![tree.root()];
        while let Some(node) = waiting.pop() {
            let mut defences = Vec::new();
            for child in tree.children(node) {
                if !child.is_right {
                    self.wrong_move(child);
                } else if self.right_move(child) {
                    defences.extend(tree.children(child));
                }
            }
            let (answered, open): (Vec<&Node>, Vec<&Node>) = defences.into_iter().partition(|it| it.is_right);
            open.into_iter().for_each(|defence| self.open_defence(defence));
            waiting.extend(answered.into_iter().filter(|it| tree.right_children(it).next().is_some()).rev());
        }
        if self.missing_moves().and(self.missing_defences()).is_none() {
            self.doubts.push(Doubt { kind: DoubtKind::Gaps, line: Vec::new() });
        }
        Proofreading { aim: self.aim, faults: self.faults, doubts: self.doubts }
    }

    /// Returns whether the lines after it are worth checking.
    fn right_move(&mut self, node: &Node) -> bool {
        let Some(reading) = self.judge.read(&self.aim, &node.stage) else {
            self.doubt(DoubtKind::Unsettled, node);
            return true;
        };
        let kind = match reading.outcome {
            Outcome::Lost if !node.onward.has_seki || self.aim.role == Role::Defender => {
                FaultKind::RightFails
            }
            Outcome::Ko if !node.onward.has_ko && !node.so_far.has_ko => FaultKind::HiddenKo,
            outcome => return outcome > Outcome::Lost,
        };
        match self.judge.line(&self.aim, &node.stage) {
            // A ko that nobody need ever start, as in a bent four, is not one that a book would name.
            Some(proof) if kind == FaultKind::HiddenKo && !takes_ko(&node.stage, &proof) => {}
            Some(proof) => {
                self.faults.push(Fault {
                    kind,
                    line: node.line.clone(),
                    outcome: reading.outcome,
                    proofs: vec![proof],
                });
            }
            None if reading.is_proven() => self.doubt(DoubtKind::Unsettled, node),
            None => self.doubt(DoubtKind::Suspect { is_right: true }, node),
        }
        false
    }

    fn wrong_move(&mut self, node: &Node) {
        if is_excused(node) {
            return;
        }
        let before = &self.tree.nodes[node.parent];
        let Some(reading) = self.judge.read(&self.aim, &node.stage) else {
            return self.doubt(DoubtKind::Unsettled, node);
        };
        match self.is_as_good(&node.stage, before) {
            Some(false) => {}
            _ if !reading.is_proven() => self.doubt(DoubtKind::Suspect { is_right: false }, node),
            None => self.doubt(DoubtKind::Unsettled, node),
            Some(true) => match self.answers(node) {
                Some(proofs) => {
                    let (line, outcome) = (node.line.clone(), reading.outcome);
                    self.faults.push(Fault { kind: FaultKind::WrongWorks, line, outcome, proofs });
                }
                None => self.doubt(DoubtKind::Unsettled, node),
            },
        }
    }

    /// How the player wins after each of the author's replies to `node`, or else after the natural one.
    fn answers(&mut self, node: &Node) -> Option<Vec<Vec<Point>>> {
        let mut proofs = Vec::new();
        for (reply, point) in self.tree.children(node).filter_map(|reply| Some((reply, reply.point()?))) {
            // A second reading has a region of its own, and so checks the first.
            self.judge.read(&self.aim, &reply.stage).filter(|it| it.outcome > Outcome::Ko)?;
            proofs.push([vec![point], self.judge.line(&self.aim, &reply.stage)?].concat());
        }
        if proofs.is_empty() {
            proofs.push(self.judge.line(&self.aim, &node.stage)?);
        }
        Some(proofs)
    }

    /// A defence that the tree has, and no right line goes through. After a right mark it is only an illustration.
    fn open_defence(&mut self, node: &Node) {
        if node.so_far.is_right || is_excused(node) {
            return;
        }
        let Some(reading) = self.judge.read(&self.aim, &node.stage) else {
            return self.doubt(DoubtKind::Unsettled, node);
        };
        if reading.outcome > Outcome::Ko
            && let Some(proof) = self.judge.line(&self.aim, &node.stage).filter(|line| !line.is_empty())
        {
            let (line, outcome) = (node.line.clone(), reading.outcome);
            self.faults.push(Fault {
                kind: FaultKind::UnansweredDefence,
                line,
                outcome,
                proofs: vec![proof],
            });
        }
    }

    /// Whether the move from `before` to `stage` does all that the right moves there do.
    pub(super) fn is_as_good(&mut self, stage: &Stage, before: &Node) -> Option<bool> {
        let (tree, reading) = (self.tree, self.judge.read(&self.aim, stage)?);
        if !does_as_well(reading.outcome, before, &self.aim, tree, self.judge) {
            return Some(false);
        }
        if reading.is_by_net() && self.judge.line(&self.aim, stage)?.iter().any(|&point| self.is_far(point)) {
            return Some(false);
        }
        // Once a whole group is dead, it does not matter which of the stones round it were given up.
        if (self.aim.role, self.aim.need) == (Role::Attacker, Need::All) {
            return Some(true);
        }
        for rival in self.rivals.iter().filter(|rival| rival.need == Need::Any) {
            let rights = tree.right_children(before).map(|right| self.judge.outcome(rival, &right.stage));
            let least = rights.min().flatten()?;
            if least > Outcome::Lost && self.judge.outcome(rival, stage)? < least {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether `point` lies beyond the problem, where a ladder finds the board empty only because nothing is drawn.
    fn is_far(&self, point: Point) -> bool {
        const MARGIN: u32 = 3;
        let played = self.tree.nodes.iter().filter(|node| node.is_right).filter_map(Node::point);
        let mut near = played.chain(self.aim.stones.iter().copied());
        !near.any(|it| it.col.abs_diff(point.col).max(it.row.abs_diff(point.row)) <= MARGIN)
    }

    fn doubt(&mut self, kind: DoubtKind, node: &Node) {
        self.doubts.push(Doubt { kind, line: node.line.clone() });
    }
}

/// Whether a ko is taken on the way to `stage`, or in `line` from there, or can be at its end.
fn takes_ko(stage: &Stage, line: &[Point]) -> bool {
    let mut moves = line.iter();
    let stages = std::iter::successors(Some(stage.clone()), |stage| stage.after(*moves.next()?).ok());
    let has_ko = |stage: Stage| {
        let can_take = |point| {
            [stage.to_move, stage.to_move.opponent()].into_iter().any(|it| stage.board.is_retake(it, point))
        };
        stage.board.points().any(can_take)
    };
    stages.into_iter().any(has_ko)
}
