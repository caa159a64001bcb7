//! What a tree leaves out: first moves that work, and strong defences.

use super::faults::Examiner;
use super::judge::Outcome;
use super::tree::{Node, Stage, Tree};
use super::{Doubt, DoubtKind, FaultKind};
use crate::{Chain, Point};

/// A defence is strong if it takes so many times the reading of any that the tree answers.
const HARDER: u64 = 2;

impl Examiner<'_> {
    pub(super) fn missing_moves(&mut self) {
        let (tree, root) = (self.tree, self.tree.root());
        let winning = match self.judge.outcome(&self.aim, &root.stage) {
            Some(Outcome::Lost | Outcome::Ko) => return,
            _ => self.choices(&root.stage),
        };
        let Some(winning) = winning else {
            return self.doubts.push(Doubt { kind: DoubtKind::FirstMoves, line: Vec::new() });
        };
        for &point in winning.iter().filter(|&&point| !has_move(tree, root, point)) {
            if self.missing_move(point, &winning).is_none() {
                self.doubts.push(Doubt { kind: DoubtKind::Unconfirmed, line: vec![Some(point)] });
            }
        }
    }

    /// Reports `point`, which is one of the `winning` first moves, if it is a solution of its own. `None` is a doubt.
    fn missing_move(&mut self, point: Point, winning: &[Point]) -> Option<()> {
        let root = self.tree.root();
        let Ok(stage) = root.stage.after(point) else { return Some(()) };
        // A move that the solution plays later on is not pointless.
        let is_used =
            self.tree.nodes.iter().any(|it| it.is_right && it.is_players() && it.point() == Some(point));
        if (is_used || !self.only_delays(&stage, winning)?) && self.is_as_good(&stage, root)? {
            let (outcome, proof) = (self.judge.outcome(&self.aim, &stage)?, self.win(&stage, root)?);
            self.fault(FaultKind::MissingMove, vec![Some(point)], outcome, vec![proof]);
        }
        Some(())
    }

    /// Whether the first move that leads to `stage` has a reply that leaves the player where he was: a right move still
    /// works, and nothing does that was not `winning` already.
    fn only_delays(&mut self, stage: &Stage, winning: &[Point]) -> Option<bool> {
        let (tree, works) =
            (self.tree, |it: &&Node| self.judge.outcome(&self.aim, &it.stage) != Some(Outcome::Lost));
        let rights: Vec<Point> =
            tree.right_children(tree.root()).filter(works).filter_map(Node::point).collect();
        let mut is_settled = true;
        for next in self.choices(stage)?.into_iter().filter_map(|reply| stage.after(reply).ok()) {
            let answers = self.choices(&next);
            is_settled &= answers.is_some();
            let (rights, others): (Vec<Point>, Vec<Point>) =
                answers.into_iter().flatten().partition(|it| rights.contains(it));
            if !rights.is_empty() && others.iter().all(|it| winning.contains(it)) {
                return Some(true);
            }
        }
        is_settled.then_some(false)
    }

    /// Reports the hardest defence to the right move `first`, if the tree goes on from there and lacks it. No tree has
    /// every defence, so one that can't be settled is passed over.
    pub(super) fn missing_defence(&mut self, first: &Node) -> Option<()> {
        let (tree, mut hardest) = (self.tree, None);
        tree.right_children(first).next()?;
        self.judge.outcome(&self.aim, &first.stage).filter(|&outcome| outcome > Outcome::Ko)?;
        let answered = tree.children(first).map(|it| Some(self.judge.read(&self.aim, &it.stage)?.nodes));
        let mut least_nodes = HARDER * answered.collect::<Option<Vec<u64>>>()?.into_iter().max()?;
        for point in self.choices(&first.stage)?.into_iter().filter(|&point| !has_move(tree, first, point)) {
            if let Ok(stage) = first.stage.after(point)
                && let Some(reading) = self.judge.read(&self.aim, &stage).filter(|it| it.nodes > least_nodes)
                && self.needs_new_idea(first, point, &stage)
                && !self.only_forces(first, &stage)
                && let Some(proof) = self.win(&stage, first)
            {
                least_nodes = reading.nodes;
                hardest = Some((point, reading.outcome, proof));
            }
        }
        let (point, outcome, proof) = hardest?;
        self.fault(FaultKind::UnansweredDefence, vec![first.point(), Some(point)], outcome, vec![proof]);
        Some(())
    }

    /// Whether the `defence` to `first` is no mere atari or self-atari, and has just one answer, which the tree gives to no other.
    fn needs_new_idea(&mut self, first: &Node, defence: Point, stage: &Stage) -> bool {
        let Some(&[answer]) = self.choices(stage).as_deref() else { return false };
        let mut touched =
            defence.neighbours().into_iter().chain([defence]).filter_map(|it| stage.board.chain(it));
        let is_self_atari = |chain: &Chain| chain.liberties.len() == 1 && chain.stones.contains(&defence);
        let mut shown = self.tree.right_children(first).flat_map(|it| self.tree.right_children(it));
        !touched.any(|chain| chain.liberties == [answer] || is_self_atari(&chain))
            && !shown.any(|it| it.point() == Some(answer))
    }

    /// Whether the defence that leads to `stage` changes nothing: once it is answered, each of the tree's defences to
    /// `first` can still be played, and its answer still works.
    fn only_forces(&mut self, first: &Node, stage: &Stage) -> bool {
        let answered = self.choices(stage).and_then(|answers| stage.after(*answers.first()?).ok());
        let (tree, Some(answered)) = (self.tree, answered) else { return false };
        tree.right_children(first).all(|defence| {
            tree.right_children(defence).any(|answer| {
                let play = |stage: &Stage, node: &Node| stage.after(node.point()?).ok();
                let end = play(&answered, defence).and_then(|next| play(&next, answer));
                end.is_some_and(|end| self.judge.outcome(&self.aim, &end).is_none_or(|it| it > Outcome::Ko))
            })
        })
    }

    /// Where no net captures, no move can be proven good, and so there are none.
    fn choices(&mut self, stage: &Stage) -> Option<Vec<Point>> {
        let is_unproven = !self.judge.read(&self.aim, stage)?.is_proven();
        if is_unproven && self.is_about_net { Some(Vec::new()) } else { self.judge.choices(&self.aim, stage) }
    }
}

fn has_move(tree: &Tree, node: &Node, point: Point) -> bool {
    tree.children(node).any(|it| it.point() == Some(point))
}
