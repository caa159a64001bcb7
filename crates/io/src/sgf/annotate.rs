//! Comments, marks and variations, added to the main line of a game.

use stepladder_ladder::{Board, Colour, Point};

use super::build::{escaped, mover};
use super::parser;
use super::points::{corners, letters};
use super::rewrite::{self, NodeDraft};
use super::tree::Tree;

/// How each comment of ours begins, which tells it from the author's when the file is read again.
pub const SIGNATURE: &str = "stepladder:";

/// A point may have only one of these marks, and a move only one of these judgements.
const MARKS: [&str; 5] = ["TR", "SQ", "CR", "MA", "SL"];
const JUDGEMENTS: [&str; 4] = ["BM", "TE", "DO", "IT"];
pub(super) const STONES: [&str; 5] = ["B", "W", "AB", "AW", "AE"];

/// What to add to one move of the main line, which is marked as a bad one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Annotation {
    /// The move, from 1.
    pub move_number: usize,
    /// It follows any comment that is there. If that holds it already, nothing at all is added.
    pub comment: String,
    /// The points to mark with triangles.
    pub marked: Vec<Point>,
    /// The points to label `A`, `B` and so on.
    pub lettered: Vec<Point>,
    /// Lines of play from the position before the move, each with a comment for where it leaves the game.
    pub variations: Vec<(Vec<(Colour, Point)>, String)>,
}

impl Tree {
    pub(crate) fn annotated(&self, annotations: &[Annotation]) -> Option<String> {
        let tree = parser::parse_whole(&self.bytes)?;
        let board = tree.empty_board().ok()?;
        let last_of_game = tree.leaves().next()?;
        let mut drafts = tree.drafts(&board, self.encoding(), last_of_game as usize + 1);
        let move_nodes = tree.move_nodes(last_of_game).unwrap_or_default();
        for annotation in annotations {
            let node = *move_nodes.get(annotation.move_number.checked_sub(1)?)? as usize;
            let is_new = drafts[node].annotate(annotation, &board);
            // A variation can't begin in the middle of a node.
            let is_lone_move = drafts[node].all(&STONES).count() == 1;
            if let Some(parent) = tree.nodes[node].parent.filter(|_| is_new && is_lone_move) {
                for (line, comment) in &annotation.variations {
                    add_line(&mut drafts, parent as usize, line, comment, last_of_game as usize);
                }
            }
        }
        Some(rewrite::write(&drafts))
    }
}

/// Follows `line` from `node` as far as the tree has its moves, and adds the rest after the variations that are there.
/// Nodes are in the order of the file, so those up to `last_of_game` are the main line.
fn add_line(
    drafts: &mut Vec<NodeDraft>,
    mut node: usize,
    line: &[(Colour, Point)],
    comment: &str,
    last_of_game: usize,
) {
    let mut comment = Some(comment);
    for &(colour, point) in line {
        let (name, point) = (mover(colour), letters(point));
        node = child_playing(drafts, node, name, &point).unwrap_or_else(|| {
            if node == last_of_game && drafts[node].children.is_empty() {
                // A first child would pass for a move that was played.
                add_child(drafts, node, "C", "The game ends here.".to_owned());
            }
            add_child(drafts, node, name, point)
        });
        if let Some(comment) = comment.take_if(|_| node > last_of_game) {
            drafts[node].add_comment(comment);
        }
    }
}

/// The node after `node` that makes just this move. Nodes that change nothing, such as comments, are passed through.
pub(super) fn child_playing(drafts: &[NodeDraft], node: usize, name: &str, point: &str) -> Option<usize> {
    let mut waiting: Vec<usize> = drafts[node].children.iter().rev().copied().collect();
    while let Some(next) = waiting.pop() {
        match drafts[next].all(&STONES).count() {
            0 => waiting.extend(drafts[next].children.iter().rev()),
            1 if drafts[next].all(&[name]).any(|played| played == point) => return Some(next),
            _ => {}
        }
    }
    None
}

pub(super) fn add_child(drafts: &mut Vec<NodeDraft>, parent: usize, name: &str, value: String) -> usize {
    let child = drafts.len();
    drafts.push(NodeDraft::default());
    drafts[child].values(name).push(value);
    drafts[parent].children.push(child);
    child
}

impl NodeDraft {
    /// Returns whether it was new.
    pub(super) fn add_comment(&mut self, comment: &str) -> bool {
        let comment = escaped(comment);
        match self.values("C").as_mut_slice() {
            [.., old] if old.contains(&comment) => return false,
            [.., old] => *old += &format!("\n\n{comment}"),
            [] => self.values("C").push(comment),
        }
        true
    }

    /// Returns whether it was new.
    fn annotate(&mut self, annotation: &Annotation, board: &Board) -> bool {
        if !self.add_comment(&annotation.comment) {
            return false;
        }
        if self.all(&JUDGEMENTS).next().is_none() {
            self.values("BM").push("1".to_owned());
        }
        for &point in &annotation.marked {
            let holds_point = |[first, last]: [Point; 2]| {
                (first.col..=last.col).contains(&point.col) && (first.row..=last.row).contains(&point.row)
            };
            if !self.all(&MARKS).any(|block| corners(board, block.as_bytes()).is_ok_and(holds_point)) {
                self.values("TR").push(letters(point));
            }
        }
        for (name, label) in annotation.lettered.iter().map(|&point| letters(point)).zip('A'..='Z') {
            if !self.all(&["LB"]).any(|labelled| labelled.starts_with(&name)) {
                self.values("LB").push(format!("{name}:{label}"));
            }
        }
        true
    }
}
