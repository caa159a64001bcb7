//! The proofs of faults. A region is found from the stones and may hide a flaw of its wall, which an author's lines
//! often show. So a proof is read again with their points, and afresh at each of their positions that it passes.

use super::faults::Examiner;
use super::judge::Outcome;
use super::tree::{Node, Stage};
use crate::Point;

impl Examiner<'_> {
    /// How the opponent holds the player to `outcome` after the right move `node`. Where the author has answered that
    /// defence, it must beat each of those answers too, and it follows the first.
    pub(super) fn refutation(&mut self, node: &Node, outcome: Outcome) -> Option<Vec<Point>> {
        let is_held =
            self.judge.outcome(&self.aim, &node.stage)? <= outcome && self.confirms(&node.stage, node);
        let (tree, line) = (self.tree, is_held.then(|| self.judge.line(&self.aim, &node.stage))??);
        let mut proofs = Vec::new();
        for defence in tree.right_children(node).filter(|it| it.point() == line.first().copied()) {
            for answer in tree.right_children(defence) {
                proofs.push(
                    [vec![defence.point()?, answer.point()?], self.refutation(answer, outcome)?].concat(),
                );
            }
        }
        proofs.into_iter().next().or(Some(line))
    }

    /// How the player wins after each of the author's replies to the move `node`, or else after the natural one.
    pub(super) fn vindication(&mut self, node: &Node) -> Option<Vec<Vec<Point>>> {
        let (tree, natural, mut proofs) = (self.tree, self.win(&node.stage, node)?, Vec::new());
        for (reply, point) in tree.children(node).filter_map(|reply| Some((reply, reply.point()?))) {
            let line = self.win(&reply.stage, reply)?;
            match tree.children(reply).find(|it| it.point() == line.first().copied()) {
                Some(answer) => {
                    let stem = [point, answer.point()?];
                    proofs.extend(self.vindication(answer)?.iter().map(|rest| [&stem, &rest[..]].concat()));
                }
                None => proofs.push([vec![point], line].concat()),
            }
        }
        Some(if proofs.is_empty() { vec![natural] } else { proofs })
    }

    /// The play from `stage`, which is at `node` or just after, if the player is proven to get a clean result there.
    pub(super) fn win(&mut self, stage: &Stage, node: &Node) -> Option<Vec<Point>> {
        let is_won = self.judge.outcome(&self.aim, stage)? > Outcome::Ko && self.confirms(stage, node);
        is_won.then(|| self.judge.line(&self.aim, stage))?
    }

    fn confirms(&mut self, stage: &Stage, node: &Node) -> bool {
        let onward = self.tree.nodes.iter().filter(|it| it.line.starts_with(&node.line));
        let points: Vec<Point> = onward.filter_map(Node::point).chain(self.played.iter().copied()).collect();
        self.judge.confirms(&self.aim, stage, &points)
    }
}
