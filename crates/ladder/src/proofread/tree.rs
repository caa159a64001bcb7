//! A problem as its author wrote it, and its tree played out.

use super::{Doubt, DoubtKind, Moves};
use crate::{Board, Colour, IllegalMove, Point};

/// No line is followed further.
const MOST_MOVES: usize = 200;

/// A position, a side to play, and the author's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The stones.
    pub board: Board,
    /// The side to play.
    pub player: Colour,
    /// Where that side may not retake a ko at once.
    pub ko: Option<Point>,
    /// The marked stones.
    pub marked: Vec<Point>,
    /// What is said before any move.
    pub remarks: Remarks,
    /// The moves of the tree, each after its parent.
    pub moves: Vec<TreeMove>,
}

/// One move of an answer tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeMove {
    /// The index of the move before; `None` for a first move.
    pub parent: Option<usize>,
    /// Who plays it.
    pub colour: Colour,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// What the author says of it.
    pub remarks: Remarks,
}

/// What an author's marks and comments come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    /// The line is right as far as here.
    pub is_right: bool,
    /// The line may work, and is not the answer for some other reason.
    pub is_conceded: bool,
    /// A ko is spoken of.
    pub has_ko: bool,
    /// A seki is spoken of.
    pub has_seki: bool,
}

impl std::ops::BitOrAssign for Remarks {
    fn bitor_assign(&mut self, other: Self) {
        self.is_right |= other.is_right;
        self.is_conceded |= other.is_conceded;
        self.has_ko |= other.has_ko;
        self.has_seki |= other.has_seki;
    }
}

/// A position that play has reached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    pub(super) board: Board,
    pub(super) to_move: Colour,
    pub(super) ko: Option<Point>,
    /// Where stones have been captured, in ascending order. One that is played there later is no target.
    pub(super) taken: Vec<Point>,
}

impl Stage {
    pub(super) fn after(&self, point: Point) -> Result<Self, IllegalMove> {
        let mut next = self.passed();
        let played = next.board.try_play(self.to_move, point, self.ko)?;
        next.ko = played.ko;
        next.taken.extend(played.captured);
        next.taken.sort_unstable();
        next.taken.dedup();
        Ok(next)
    }

    pub(super) fn passed(&self) -> Self {
        Self { to_move: self.to_move.opponent(), ko: None, ..self.clone() }
    }
}

pub(super) struct Node {
    pub(super) line: Moves,
    pub(super) stage: Stage,
    pub(super) parent: usize,
    pub(super) children: Vec<usize>,
    /// Whether it lies on the way to a right mark.
    pub(super) is_right: bool,
    /// What is said here and further on; on the way to a right mark, only what is said in right lines.
    pub(super) onward: Remarks,
    /// What is said here and on the way here.
    pub(super) so_far: Remarks,
}

impl Node {
    pub(super) fn point(&self) -> Option<Point> {
        self.line.last().copied().flatten()
    }

    /// Whether its move is the player's.
    pub(super) fn is_players(&self) -> bool {
        self.line.len() % 2 == 1
    }
}

/// The lines that can be played. The start is the first node, and each node comes after its parent.
pub(super) struct Tree {
    pub(super) nodes: Vec<Node>,
    /// Where right lines, and the moves that leave them, could not be followed.
    pub(super) breaks: Vec<Doubt>,
}

impl Tree {
    pub(super) fn of(problem: &Problem) -> Self {
        let Problem { board, player, ko, remarks, moves, .. } = problem;
        let mut onward: Vec<Remarks> = moves.iter().map(|it| it.remarks).collect();
        let parent_of = |index: usize| moves[index].parent.filter(|&parent| parent < index);
        // Right lines go first, so that nothing said in a wrong line is taken to be about them.
        for is_right in [true, false] {
            for (index, parent) in (0..moves.len()).rev().filter_map(|it| Some((it, parent_of(it)?))) {
                let said = onward[index];
                if said.is_right == is_right
                    && (is_right || !onward[parent].is_right || moves[parent].remarks.is_right)
                {
                    onward[parent] |= said;
                }
            }
        }
        let stage = Stage { board: board.clone(), to_move: *player, ko: *ko, taken: Vec::new() };
        let (line, children, breaks) = Default::default();
        let so_far = Remarks { is_right: false, ..*remarks };
        let root = Node { line, stage, parent: 0, children, is_right: true, onward: so_far, so_far };
        let (mut tree, mut placed) = (Self { nodes: vec![root], breaks }, Vec::new());
        for (index, played) in moves.iter().enumerate() {
            let parent = parent_of(index).map_or(Some(0), |parent| placed[parent]);
            placed.push(parent.and_then(|parent| tree.add(parent, played, onward[index])));
        }
        tree
    }

    fn add(&mut self, parent: usize, played: &TreeMove, onward: Remarks) -> Option<usize> {
        let before = &self.nodes[parent];
        let line = [&before.line[..], &[played.point]].concat();
        if played.colour != before.stage.to_move || line.len() > MOST_MOVES {
            // A line that the other side begins only shows what is threatened.
            let is_missed = onward.is_right && parent > 0;
            self.breaks
                .extend(is_missed.then(|| Doubt { kind: DoubtKind::Unfollowed, line: before.line.clone() }));
            return None;
        }
        let stage = match played.point.map_or(Ok(before.stage.passed()), |point| before.stage.after(point)) {
            Ok(stage) => stage,
            Err(why) => {
                self.breaks.extend(before.is_right.then_some(Doubt { kind: DoubtKind::Illegal(why), line }));
                return None;
            }
        };
        let mut so_far = before.so_far;
        so_far |= played.remarks;
        // Some editors give each line a branch of its own from the start, so one move may come several times.
        if let Some(&same) = before.children.iter().find(|&&child| self.nodes[child].line == line) {
            let node = &mut self.nodes[same];
            node.is_right |= onward.is_right;
            node.onward |= onward;
            node.so_far |= so_far;
            return Some(same);
        }
        let index = self.nodes.len();
        self.nodes.push(Node {
            line,
            stage,
            parent,
            children: Vec::new(),
            is_right: onward.is_right,
            onward,
            so_far,
        });
        self.nodes[parent].children.push(index);
        Some(index)
    }

    pub(super) fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub(super) fn children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> + Clone {
        node.children.iter().map(|&child| &self.nodes[child])
    }

    pub(super) fn right_children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> + Clone {
        self.children(node).filter(|child| child.is_right)
    }

    /// The last move of each right line.
    pub(super) fn right_ends(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| {
            node.is_right && node.so_far.is_right && self.right_children(node).next().is_none()
        })
    }

    /// The player's moves that leave a right line where it goes on by another.
    pub(super) fn wrong_moves(&self) -> impl Iterator<Item = &Node> {
        let has_right_sibling = |node: &Node| self.right_children(&self.nodes[node.parent]).next().is_some();
        self.nodes.iter().filter(move |node| node.is_players() && !node.is_right && has_right_sibling(node))
    }
}
