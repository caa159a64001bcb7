//! Which aim a tree is about: the one that its own lines bear out.

use super::judge::{Judge, Method, Outcome};
use super::tree::{Node, Tree};
use super::{Aim, Problem, Unjudged};
use crate::Role;
use crate::life::Need;

/// How the lines of a tree fare under an aim that is at stake.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// The right lines that reach it, and the wrong moves that miss it.
    agreeing: usize,
    /// The moves with which a right line misses it, and the wrong moves that reach it.
    differing: usize,
    /// Whether some right line reaches it.
    is_reached: bool,
}

impl Fit {
    fn is_good(self) -> bool {
        self.is_reached && self.agreeing > self.differing
    }
}

pub(super) fn choose(problem: &Problem, tree: &Tree, judge: &mut Judge) -> Result<Aim, Unjudged> {
    let marked = best(Aim::of_marks(problem), tree, judge);
    if let Some((aim, _)) = marked.as_ref().filter(|(_, fit)| fit.is_reached) {
        return Ok(aim.clone());
    }
    let aims = Aim::around(problem, tree);
    let mut found = best(aims.clone(), tree, judge);
    if found.as_ref().is_none_or(|(_, fit)| fit.differing > 0) {
        let either = either(problem, &aims, tree, judge);
        found = best(found.map(|(aim, _)| aim).into_iter().chain(either).collect(), tree, judge);
    }
    // A mark may only show the last move, so it gives way to an aim that explains every line.
    match (found.filter(|(_, fit)| fit.is_good() && (marked.is_none() || fit.differing == 0)), marked) {
        (Some((aim, _)), _) | (None, Some((aim, _))) => Ok(aim),
        (None, None) if judge.searches.is_cut_short => Err(Unjudged::CutShort),
        (None, None) => Err(Unjudged::NoAim),
    }
}

/// The first of `aims` that the fewest lines differ from.
fn best(aims: Vec<Aim>, tree: &Tree, judge: &mut Judge) -> Option<(Aim, Fit)> {
    let mut best: Option<(Aim, Fit)> = None;
    for aim in aims {
        let Some(fit) = fit(&aim, tree, judge) else { continue };
        let rank = |fit: Fit| (!fit.is_good(), fit.differing);
        if best.as_ref().is_none_or(|(_, best)| rank(fit) < rank(*best)) {
            best = Some((aim, fit));
        }
        if rank(fit) == (false, 0) {
            break;
        }
    }
    best
}

/// To capture any one of the chains that right lines win, as after a double threat.
fn either(problem: &Problem, aims: &[Aim], tree: &Tree, judge: &mut Judge) -> Option<Aim> {
    let (mut stones, mut chains, passed) = (Vec::new(), 0, tree.root().stage.passed());
    for aim in aims.iter().filter(|aim| (aim.role, aim.need) == (Role::Attacker, Need::Any)) {
        if tree.right_ends().any(|end| judge.outcome(aim, &end.stage) == Some(Outcome::Won))
            && judge.outcome(aim, &passed) == Some(Outcome::Lost)
        {
            stones.extend(&aim.stones);
            chains += 1;
        }
    }
    (chains > 1).then(|| Aim::about(problem, &stones, Need::Any))
}

/// `None` unless the first move decides `aim`. The ends of lines are read first, since they cost least.
fn fit(aim: &Aim, tree: &Tree, judge: &mut Judge) -> Option<Fit> {
    let (mut reached, mut missed, ends) = (0, 0, tree.right_ends().count());
    for end in tree.right_ends() {
        match judge.outcome(aim, &end.stage) {
            Some(Outcome::Lost) | None => missed += 1,
            Some(_) => reached += 1,
        }
        if !aim.is_marked && 2 * missed > ends {
            return None;
        }
    }
    let start = &tree.root().stage;
    let unplayed = judge.outcome(aim, &start.passed()).or_else(|| {
        let wrong = tree.children(tree.root()).filter(|node| !node.is_right);
        wrong.filter_map(|node| judge.outcome(aim, &node.stage)).min()
    });
    let unplayed = unplayed.filter(|&outcome| outcome < Outcome::Won)?;
    let first = tree.right_children(tree.root()).filter_map(|node| judge.outcome(aim, &node.stage)).max();
    if first.is_none_or(|first| first <= unplayed) {
        // The right moves gain nothing. Either another move does, or the author has overlooked a defence. That is
        // believed only of stones that are plainly the point of the problem.
        if !aim.is_marked && !aim.is_group(&start.board) {
            return None;
        }
        let is_overlooked = first == Some(Outcome::Lost) && missed == 0;
        if !is_overlooked
            && judge.read(aim, start).filter(|it| it.is_proven() || aim.is_marked)?.outcome <= unplayed
        {
            return None;
        }
    }
    let mut fit = Fit { agreeing: reached, differing: 0, is_reached: reached > 0 };
    let mut is_lost =
        |node: &Node| node.is_players() && judge.outcome(aim, &node.stage) == Some(Outcome::Lost);
    let mut waiting: Vec<&Node> = tree.right_children(tree.root()).collect();
    while let Some(node) = waiting.pop() {
        if is_lost(node) { fit.differing += 1 } else { waiting.extend(tree.right_children(node)) }
    }
    for node in tree.wrong_moves().filter(|node| !node.onward.is_conceded) {
        let reading = judge.read(aim, &node.stage).filter(|it| it.method != Method::Unfinished);
        match reading.map(|it| it.outcome) {
            Some(outcome) if does_as_well(outcome, &tree.nodes[node.parent], aim, tree, judge) => {
                fit.differing += 1
            }
            Some(_) => fit.agreeing += 1,
            None => {}
        }
    }
    Some(fit)
}

/// Whether `outcome` is clean, and no right move from `node` is known to do better. Kos differ in too many ways to compare.
pub(super) fn does_as_well(outcome: Outcome, node: &Node, aim: &Aim, tree: &Tree, judge: &mut Judge) -> bool {
    match outcome {
        Outcome::Lost | Outcome::Ko => false,
        Outcome::Seki => tree
            .right_children(node)
            .all(|right| judge.outcome(aim, &right.stage).is_some_and(|it| it <= outcome)),
        Outcome::Won => true,
    }
}
