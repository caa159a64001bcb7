//! What a tree leaves out: first moves that work, and strong defences. Each search gives `None` if it is cut short.

use super::faults::Examiner;
use super::judge::Outcome;
use super::tree::{Node, Stage};
use super::{Fault, FaultKind};
use crate::Point;

/// A defence is strong if it takes so many times the reading of any that the tree answers.
const HARDER: u64 = 2;

impl Examiner<'_> {
    pub(super) fn missing_moves(&mut self) -> Option<()> {
        let (tree, root) = (self.tree, self.tree.root());
        if self.judge.outcome(&self.aim, &root.stage)? <= Outcome::Ko {
            return Some(());
        }
        let winning = self.judge.choices(&self.aim, &root.stage)?;
        for &point in winning.iter().filter(|&&point| tree.children(root).all(|it| it.point() != Some(point)))
        {
            let Ok(stage) = root.stage.after(point) else { continue };
            let reading = self.judge.read(&self.aim, &stage)?;
            if reading.is_proven()
                && !self.only_delays(&stage, root, &winning)?
                && self.is_as_good(&stage, root)?
            {
                let (line, proofs) = (vec![Some(point)], vec![self.judge.line(&self.aim, &stage)?]);
                self.faults.push(Fault {
                    kind: FaultKind::MissingMove,
                    line,
                    outcome: reading.outcome,
                    proofs,
                });
            }
        }
        Some(())
    }

    /// Whether the move from `before` to `stage` has a reply that leaves the player where he was: a right move still
    /// works, and nothing does that was not `winning` already.
    fn only_delays(&mut self, stage: &Stage, before: &Node, winning: &[Point]) -> Option<bool> {
        let rights: Vec<Point> = self.tree.right_children(before).filter_map(Node::point).collect();
        for reply in self.judge.choices(&self.aim, stage)? {
            let Ok(next) = stage.after(reply) else { continue };
            let answers = self.judge.choices(&self.aim, &next)?;
            if answers.iter().any(|it| rights.contains(it))
                && answers.iter().all(|it| winning.contains(it) || rights.contains(it))
            {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The hardest defence to each right first move, if the tree goes on from there and lacks it.
    pub(super) fn missing_defences(&mut self) -> Option<()> {
        let tree = self.tree;
        for first in tree.right_children(tree.root()).filter(|it| tree.right_children(it).next().is_some()) {
            if self.judge.outcome(&self.aim, &first.stage)? <= Outcome::Ko {
                continue;
            }
            let mut hardest = None;
            let answered = tree.children(first).map(|it| Some(self.judge.read(&self.aim, &it.stage)?.nodes));
            let mut least_nodes = HARDER * answered.collect::<Option<Vec<u64>>>()?.into_iter().max()?;
            for point in self.judge.choices(&self.aim, &first.stage)? {
                let is_new = tree.children(first).all(|it| it.point() != Some(point));
                let Some(stage) = first.stage.after(point).ok().filter(|_| is_new) else { continue };
                let reading = self.judge.read(&self.aim, &stage)?;
                if reading.outcome > Outcome::Ko
                    && reading.nodes > least_nodes
                    && self.needs_new_idea(first, point, &stage)?
                {
                    least_nodes = reading.nodes;
                    hardest = Some((point, stage, reading.outcome));
                }
            }
            if let Some((point, stage, outcome)) = hardest {
                let (line, proof) =
                    ([&first.line[..], &[Some(point)]].concat(), self.judge.line(&self.aim, &stage)?);
                self.faults.push(Fault {
                    kind: FaultKind::UnansweredDefence,
                    line,
                    outcome,
                    proofs: vec![proof],
                });
            }
        }
        Some(())
    }

    /// Whether the `defence` to `first` is no mere atari, and has just one answer, which the tree gives to no other.
    fn needs_new_idea(&mut self, first: &Node, defence: Point, stage: &Stage) -> Option<bool> {
        let [answer] = self.judge.choices(&self.aim, stage)?[..] else { return Some(false) };
        let mut touched =
            defence.neighbours().into_iter().chain([defence]).filter_map(|it| stage.board.chain(it));
        let mut shown = self.tree.right_children(first).flat_map(|it| self.tree.right_children(it));
        Some(!touched.any(|chain| chain.liberties == [answer]) && !shown.any(|it| it.point() == Some(answer)))
    }
}
