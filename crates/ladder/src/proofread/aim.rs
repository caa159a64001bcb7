//! What a problem may be about.

use std::cmp::Reverse;

use super::Problem;
use super::tree::Tree;
use crate::life::{Need, enclosed_group};
use crate::{Board, Chain, Colour, Point, Role};

/// A chain is in question if a move of the tree is within so many steps of it.
const NEAR: u32 = 2;
/// Fewer stones than this are no group.
const FEWEST_STONES: usize = 4;

/// What the player is to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Aim {
    /// The player's side of the fight.
    pub role: Role,
    /// How many of the stones the attacker must capture: all those of a group, or any of some chains.
    pub need: Need,
    /// The stones, with those of the largest chain first.
    pub stones: Vec<Point>,
    /// Whether the problem's marks name them.
    pub is_marked: bool,
}

impl Aim {
    /// The aim about the chains at `stones`, which are of one colour.
    pub(super) fn about(problem: &Problem, stones: &[Point], need: Need) -> Self {
        let chains = chains_at(&problem.board, stones);
        let is_own = chains.iter().any(|chain| chain.colour == problem.player);
        Self {
            role: if is_own { Role::Defender } else { Role::Attacker },
            need,
            stones: chains.into_iter().flat_map(|chain| chain.stones).collect(),
            is_marked: false,
        }
    }

    /// A stone of each of its chains on `board`, where the problem starts.
    pub fn targets(&self, board: &Board) -> Vec<Point> {
        chains_at(board, &self.stones).iter().map(|chain| chain.stones[0]).collect()
    }

    /// Whether its stones are all those of an enclosed group.
    pub(super) fn is_group(&self, board: &Board) -> bool {
        let is_whole = |group: Vec<Point>| group.len() == self.stones.len();
        self.stones.len() >= FEWEST_STONES && enclosed_group(board, &self.stones).is_some_and(is_whole)
    }

    /// The ways to read the marks: those on the opponent's stones, and then those on the player's.
    pub(super) fn of_marks(problem: &Problem) -> Vec<Self> {
        let mut aims = Vec::new();
        for colour in [problem.player.opponent(), problem.player] {
            let stones = of_colour(&problem.board, &problem.marked, colour);
            let chains = chains_at(&problem.board, &stones).len();
            aims.extend((chains > 0).then(|| Self::about(problem, &stones, Need::Any)));
            aims.extend((chains > 1).then(|| Self::about(problem, &stones, Need::All)));
        }
        aims.into_iter().map(|aim| Self { is_marked: true, ..aim }).collect()
    }

    /// The enclosed groups and then the chains that the tree is played around, each with the largest first.
    pub(super) fn around(problem: &Problem, tree: &Tree) -> Vec<Self> {
        let in_question = tree.nodes.iter().filter(|node| node.is_right || tree.nodes[node.parent].is_right);
        let mut played: Vec<Point> = in_question.filter_map(|node| node.point()).collect();
        played.sort_unstable();
        played.dedup();
        let is_near = |stone: &Point| {
            played.iter().any(|it| it.col.abs_diff(stone.col) + it.row.abs_diff(stone.row) <= NEAR)
        };
        let near: Vec<Point> = problem.board.stones().map(|(point, _)| point).filter(is_near).collect();
        let (mut groups, mut chains) = (Vec::<Self>::new(), Vec::new());
        for chain in chains_at(&problem.board, &near) {
            let group =
                enclosed_group(&problem.board, &chain.stones).filter(|it| it.len() > chain.stones.len());
            let group = group.map(|group| Self::about(problem, &group, Need::All));
            groups.extend(group.filter(|group| !groups.contains(group)));
            chains.push(Self::about(problem, &chain.stones, Need::Any));
        }
        groups.sort_by_key(|group| Reverse(group.stones.len()));
        groups.extend(chains);
        groups
    }
}

fn of_colour(board: &Board, stones: &[Point], colour: Colour) -> Vec<Point> {
    stones.iter().copied().filter(|&stone| board.get(stone) == Some(colour)).collect()
}

/// Each once, with the largest first.
fn chains_at(board: &Board, stones: &[Point]) -> Vec<Chain> {
    let mut chains: Vec<Chain> =
        board.chains().filter(|chain| chain.stones.iter().any(|it| stones.contains(it))).collect();
    chains.sort_by_key(|chain| Reverse(chain.stones.len()));
    chains
}
