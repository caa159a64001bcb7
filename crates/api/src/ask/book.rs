//! The answers that a problem's file gives, as whole lines.

use stepladder_ladder::Point;
use stepladder_ladder::proofread::{Problem, Remarks, TreeMove};

/// Lines from the start of a problem, in which the sides alternate.
#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    pub(crate) right: Vec<Vec<Point>>,
    pub(crate) wrong: Vec<Vec<Point>>,
}

/// What a book says of some moves, and how its first line with them goes on.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    Right(&'a [Point]),
    Wrong(&'a [Point]),
    Missing,
}

impl Book {
    /// The lines of an answer tree. Each ends before a pass, or a move that is out of turn or against the rules.
    pub(crate) fn of(tree: &Problem, most_moves: usize) -> Self {
        let mut lines: Vec<Option<Vec<Point>>> = Vec::new();
        let mut book = Self::default();
        for played in &tree.moves {
            let before = played.parent.map_or(Some(&[][..]), |parent| lines[parent].as_deref());
            let line = before.zip(played.point).map(|(before, point)| [before, &[point]].concat());
            let mover =
                |line: &Vec<Point>| if line.len() % 2 == 1 { tree.player } else { tree.player.opponent() };
            let line =
                line.filter(|it| it.len() <= most_moves && mover(it) == played.colour && is_legal(tree, it));
            if let Some(line) = &line {
                let kind = if played.remarks.is_right { &mut book.right } else { &mut book.wrong };
                match kind.iter_mut().find(|shorter| line.starts_with(shorter)) {
                    Some(shorter) => shorter.clone_from(line),
                    None => kind.push(line.clone()),
                }
            }
            lines.push(line);
        }
        let is_apart = |wrong: &Vec<Point>| {
            book.right.iter().all(|right| !right.starts_with(wrong) && !wrong.starts_with(right))
        };
        Self { wrong: book.wrong.iter().filter(|it| is_apart(it)).cloned().collect(), right: book.right }
    }

    /// The first moves that are right, and the others.
    pub(super) fn first_moves(&self) -> (Vec<Point>, Vec<Point>) {
        let mut firsts = [Vec::new(), Vec::new()];
        for (kind, lines) in [&self.right, &self.wrong].into_iter().enumerate() {
            for &first in lines.iter().filter_map(|line| line.first()) {
                if !firsts.iter().any(|known| known.contains(&first)) {
                    firsts[kind].push(first);
                }
            }
        }
        firsts.into()
    }

    pub(crate) fn entry(&self, moves: &[Point]) -> Entry<'_> {
        let [right, wrong] =
            [&self.right, &self.wrong].map(|lines| lines.iter().find_map(|line| line.strip_prefix(moves)));
        right.map(Entry::Right).or(wrong.map(Entry::Wrong)).unwrap_or(Entry::Missing)
    }

    /// `problem`, with these lines as its tree.
    pub(super) fn tree(&self, mut problem: Problem) -> Problem {
        let lines = self.right.iter().map(|it| (it, true)).chain(self.wrong.iter().map(|it| (it, false)));
        for (line, is_right) in lines {
            let (mut parent, moves) = (None, &mut problem.moves);
            for (&point, colour) in
                line.iter().zip([problem.player, problem.player.opponent()].into_iter().cycle())
            {
                let known = moves.iter().position(|it| (it.parent, it.point) == (parent, Some(point)));
                parent = known.or_else(|| {
                    moves.push(TreeMove { parent, colour, point: Some(point), remarks: Remarks::default() });
                    Some(moves.len() - 1)
                });
            }
            if let Some(last) = parent {
                moves[last].remarks.is_right |= is_right;
            }
        }
        problem
    }
}

fn is_legal(tree: &Problem, line: &[Point]) -> bool {
    let (mut board, mut ko) = (tree.board.clone(), tree.ko);
    let mut turns = line.iter().zip([tree.player, tree.player.opponent()].into_iter().cycle());
    turns.all(|(&point, colour)| board.try_play(colour, point, ko).map(|played| ko = played.ko).is_ok())
}
