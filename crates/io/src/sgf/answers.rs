//! A game tree as a problem and its answers, and the same tree with lines added.

use stepladder_ladder::proofread::{Problem, Remarks, TreeMove};
use stepladder_ladder::{Board, Colour, Point};

use super::annotate::{SIGNATURE, STONES, add_child, child_playing};
use super::build::mover;
use super::info::unescape;
use super::parser;
use super::points::{self, letters};
use super::remarks::Comment;
use super::rewrite::{self, NodeDraft};
use super::tree::Tree;
use crate::{Line, Position, ReadError};

/// How a tree tells its right lines from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Convention {
    /// By a word of a comment, such as this.
    Comment(&'static str),
    /// By this property: `TE`, `GB` or `GW`.
    Property(&'static str),
    /// Only wrong lines are marked, so the others are right.
    WrongOnly,
    /// Nothing is marked, so the first move of the first line is taken to be right, and no other is judged.
    Unmarked,
}

/// A line to add to a problem's tree, as far as that lacks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AddedLine {
    /// From the start of the problem, with the sides alternating. `None` is a pass.
    pub moves: Vec<Option<Point>>,
    /// A comment, and after how many of the moves it comes.
    pub comment: Option<(usize, String)>,
    /// Whether to mark its end as right.
    pub is_right: bool,
}

/// A problem with its answer tree, as a file has them.
#[derive(Debug)]
pub struct AnswerTree {
    /// The position and the lines.
    pub problem: Problem,
    /// How the right ones were told.
    pub convention: Convention,
    /// Whether some variation was left out, because it sets stones up or has a move that is no point.
    pub is_partial: bool,
    drafts: Vec<NodeDraft>,
    /// The node that the first moves follow.
    start: usize,
    /// Whether the file's first move is the opponent's, which sets the problem.
    is_led_in: bool,
    /// The nodes at which lines are marked right.
    right_nodes: Vec<usize>,
}

/// A move, with the nodes that speak of it: its own, and those without a move that follow.
struct Step {
    played: TreeMove,
    nodes: Vec<usize>,
}

impl Tree {
    /// `None` unless it sets stones up and then has moves.
    pub(crate) fn answer_tree(&self, main_line: &Line) -> Result<Option<AnswerTree>, ReadError> {
        let mut start = main_line.after(0)?;
        let Some(whole) = parser::parse_whole(&self.bytes) else { return Ok(None) };
        let drafts = whole.drafts(&start.board, self.encoding(), 0);
        let (mut steps, mut opening, is_partial) = steps(&drafts, &start.board);
        let is_led_in = has_lead_in(&drafts, &steps);
        if is_led_in {
            let after = main_line.after(1)?;
            start = Position {
                marked: if after.marked.is_empty() { start.marked } else { after.marked },
                ..after
            };
            opening.extend(steps.remove(0).nodes);
            steps
                .iter_mut()
                .for_each(|step| step.played.parent = step.played.parent.and_then(|it| it.checked_sub(1)));
        }
        let has = |colour| start.board.stones().any(|stone| stone.1 == colour);
        let Some(first) = steps.first().filter(|_| has(Colour::Black) && has(Colour::White)) else {
            return Ok(None);
        };
        let player = first.played.colour;
        let problem = Problem {
            ko: start.ko.filter(|ko| ko.0 == player).map(|ko| ko.1),
            board: start.board,
            player,
            marked: start.marked,
            remarks: remarks(&drafts, &opening),
            moves: Vec::new(),
        };
        let (start, right_nodes) = (opening.last().copied().unwrap_or(0), Vec::new());
        let mut tree = AnswerTree {
            problem,
            convention: Convention::Unmarked,
            is_partial,
            drafts,
            start,
            is_led_in,
            right_nodes,
        };
        tree.mark(steps);
        Ok(Some(tree))
    }
}

/// The moves in the order of the file, the nodes before any fork or move, and whether something was left out.
fn steps(drafts: &[NodeDraft], board: &Board) -> (Vec<Step>, Vec<usize>, bool) {
    let (mut steps, mut opening, mut is_partial) = (Vec::<Step>::new(), Vec::new(), false);
    // Each node comes with the move before it, and the nodes since that move.
    let mut waiting = vec![(0, None, Vec::new())];
    while let Some((node, mut parent, mut heading)) = waiting.pop() {
        let draft = &drafts[node];
        let is_opening = steps.is_empty() && opening.len() == node;
        let moves = [Colour::Black, Colour::White].map(|colour| {
            let text = draft.all(&[mover(colour)]).next()?;
            let point = points::point(board, text.as_bytes()).ok();
            (point.is_some() || text.is_empty()).then_some((colour, point))
        });
        let sets_up = draft.all(&STONES).count() > moves.iter().flatten().count() && !is_opening;
        match moves {
            [Some((colour, point)), None] | [None, Some((colour, point))] if !sets_up => {
                heading.push(node);
                let nodes = std::mem::take(&mut heading);
                let played = TreeMove { parent, colour, point, remarks: remarks(drafts, &nodes) };
                parent = Some(steps.len());
                steps.push(Step { played, nodes });
            }
            [None, None]
                if is_opening
                    && opening.last().is_none_or(|&last: &usize| drafts[last].children.len() == 1) =>
            {
                opening.push(node)
            }
            [None, None] if !sets_up && draft.names(&["B", "W"]) == 0 => match parent {
                Some(parent) => {
                    steps[parent].played.remarks |= remarks(drafts, &[node]);
                    steps[parent].nodes.push(node);
                }
                // A variation may begin with its title.
                None => heading = vec![node],
            },
            _ => {
                is_partial = true;
                continue;
            }
        }
        waiting.extend(draft.children.iter().rev().map(|&child| (child, parent, heading.clone())));
    }
    (steps, opening, is_partial)
}

/// Whether the only first move is the opponent's, which sets the problem: every right mark is on the other side's move.
fn has_lead_in(drafts: &[NodeDraft], steps: &[Step]) -> bool {
    let [first, rest @ ..] = steps else { return false };
    let is_right = |step: &&Step| comments(drafts, &step.nodes).any(|it| it.right_mark().is_some());
    let mut marked = steps.iter().filter(is_right).peekable();
    let is_asked = drafts[0].all(&["PL"]).any(|side| side == mover(first.played.colour));
    rest.iter().all(|step| step.played.parent.is_some())
        && !is_asked
        && marked.peek().is_some()
        && marked.all(|step| step.played.colour != first.played.colour)
}

/// What the author wrote. Our own remark that a line "gets only a ko" must not pass for the author's owning up to it.
fn comments<'a>(drafts: &'a [NodeDraft], nodes: &'a [usize]) -> impl Iterator<Item = Comment> {
    nodes.iter().flat_map(|&node| drafts[node].all(&["C", "N"])).map(|text| {
        let text = unescape(text);
        let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.starts_with(SIGNATURE)).collect();
        Comment::new(&lines.join("\n"))
    })
}

fn remarks(drafts: &[NodeDraft], nodes: &[usize]) -> Remarks {
    let has_doubt = nodes.iter().any(|&node| drafts[node].names(&["DO", "IT"]) > 0);
    let mut all = Remarks { is_conceded: has_doubt, ..Remarks::default() };
    comments(drafts, nodes).for_each(|comment| all |= comment.remarks());
    all
}

impl AnswerTree {
    /// The author's comment on the position, before any move of the answer.
    pub fn comment(&self) -> Option<String> {
        self.drafts[..=self.start]
            .iter()
            .rev()
            .find_map(|draft| draft.all(&["C"]).next())
            .map(|it| unescape(it.trim()))
    }

    /// The points that the author has labelled there, with their labels.
    pub fn labels(&self) -> impl Iterator<Item = (Point, &str)> {
        self.drafts[self.start].all(&["LB"]).filter_map(|value| {
            let (name, label) = value.split_once(':')?;
            Some((points::point(&self.problem.board, name.as_bytes()).ok()?, label))
        })
    }

    /// Takes `steps` as the moves, and tells the right ones by the first convention that the tree uses.
    fn mark(&mut self, mut steps: Vec<Step>) {
        let (drafts, player) = (&self.drafts, self.problem.player);
        let has = |step: &Step, name| step.nodes.iter().any(|&node| drafts[node].names(&[name]) > 0);
        let by_comment = |step: &Step| {
            comments(drafts, &step.nodes).find_map(|it| it.right_mark()).map(Convention::Comment)
        };
        // The opponent's refutation may be a tesuji too, and a wrong line good for the opponent.
        let by_property = |step: &Step| match if player == Colour::Black { "GB" } else { "GW" } {
            good if has(step, good) => Some(Convention::Property(good)),
            _ => (has(step, "TE") && step.played.colour == player).then_some(Convention::Property("TE")),
        };
        let (mut is_wrong, mut is_end) = (Vec::<bool>::new(), vec![true; steps.len()]);
        for step in &steps {
            let parent = step.played.parent.inspect(|&parent| is_end[parent] = false);
            let is_marked = has(step, "WV")
                || has(step, "BM") && step.played.colour == player
                || comments(drafts, &step.nodes).any(|it| it.is_wrong());
            is_wrong.push(is_marked || parent.is_some_and(|parent| is_wrong[parent]));
        }
        let unmarked = if is_wrong.contains(&true) { Convention::WrongOnly } else { Convention::Unmarked };
        self.convention = steps
            .iter()
            .find_map(by_comment)
            .or_else(|| steps.iter().find_map(by_property))
            .unwrap_or(unmarked);
        for (index, step) in steps.iter_mut().enumerate() {
            step.played.remarks.is_right = match self.convention {
                Convention::Comment(_) => by_comment(step).is_some(),
                Convention::Property(_) => by_property(step).is_some() && (is_end[index] || !is_wrong[index]),
                Convention::WrongOnly => is_end[index] && !is_wrong[index],
                Convention::Unmarked => index == 0,
            };
            step.played.remarks.is_conceded |= self.convention == Convention::Unmarked;
            self.right_nodes.extend(step.nodes.last().filter(|_| step.played.remarks.is_right));
        }
        self.problem.moves = steps.into_iter().map(|step| step.played).collect();
    }

    /// The tree as SGF in UTF-8, with every node and property that it had, and with `lines` after its own variations.
    ///
    /// A right line is marked as the author marks them, and every right line gets the `RIGHT` of goproblems.com.
    pub fn completed(mut self, lines: &[AddedLine]) -> String {
        let drafts = &mut self.drafts;
        for line in lines {
            let (mut node, mut colour) = (self.start, self.problem.player);
            for (played, point) in (1..).zip(&line.moves) {
                let (name, point) = (mover(colour), point.map(letters).unwrap_or_default());
                node = child_playing(drafts, node, name, &point)
                    .unwrap_or_else(|| add_child(drafts, node, name, point));
                colour = colour.opponent();
                if line.is_right && played == line.moves.len() {
                    mark_right(&mut drafts[node], self.convention);
                }
                if let Some((_, comment)) = line.comment.as_ref().filter(|comment| comment.0 == played) {
                    drafts[node].add_comment(comment);
                }
            }
        }
        // What was only assumed is not written down, unless it would then pass for wrong.
        let is_stated = self.convention != Convention::Unmarked || lines.iter().any(|line| line.is_right);
        for &node in self.right_nodes.iter().filter(|_| is_stated) {
            drafts[node].add_comment("RIGHT");
        }
        // With those marks, a lone first move could pass for the opponent's. Saying who plays rules that out.
        if !self.is_led_in && has_lead_in(drafts, &steps(drafts, &self.problem.board).0) {
            *drafts[0].values("PL") = vec![mover(self.problem.player).to_owned()];
        }
        rewrite::write(drafts)
    }
}

fn mark_right(draft: &mut NodeDraft, convention: Convention) {
    match convention {
        Convention::Comment(mark) => _ = draft.add_comment(mark),
        // A move may have only one judgement.
        Convention::Property(name) if draft.names(&[name, "BM", "DO", "IT"]) == 0 => {
            draft.values(name).push("1".to_owned())
        }
        _ => {}
    }
    draft.add_comment("RIGHT");
}
