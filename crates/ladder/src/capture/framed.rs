//! A diagram set on a board that nets can be read on, and how hard to read it.

use super::{Capture, CaptureError, Explanation, MAX_SIDE, NetReader, Order};
use crate::game::Move;
use crate::{Board, Budget, Edges, IllegalMove, Ladder, Point, Role, Side, Verdict};

/// A diagram with unseen edges is taken for part of a board of this size.
const USUAL_SIDE: usize = 19;
/// The fewest empty lines beyond an unseen edge.
const LEAST_ROOM: usize = 2;

/// The highest order to read, and the budget for it.
#[derive(Clone, Debug)]
pub struct Effort {
    pub(crate) order: Order,
    pub(crate) budget: Budget,
    /// The budget that it was made from, all of which a ladder gets.
    pub(crate) whole: Budget,
    pub(crate) is_modest: bool,
}

impl Effort {
    /// The nodes that are spent when no order is asked for: about a second's work.
    pub const MODEST_NODES: u64 = 2_000_000;

    /// `order` with the whole of `budget`, or else order 3 with at most [`Effort::MODEST_NODES`] of it.
    pub fn new(order: Option<Order>, budget: &Budget) -> Self {
        let nodes = budget.max_nodes().min(if order.is_some() { u64::MAX } else { Self::MODEST_NODES });
        Self {
            order: order.unwrap_or(Order(3)),
            budget: budget.clone().with_nodes(nodes),
            whole: budget.clone(),
            is_modest: order.is_none(),
        }
    }

    /// The highest order.
    pub fn order(&self) -> Order {
        self.order
    }

    /// What a reading may spend.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Whether no order was asked for, so that a lower one will do if the highest can't be settled.
    pub fn is_modest(&self) -> bool {
        self.is_modest
    }

    /// The budget that it was made from.
    pub fn whole_budget(&self) -> &Budget {
        &self.whole
    }

    /// At most this order, and at most so many nodes.
    pub(crate) fn limited(&self, order: Order, nodes: u64) -> Self {
        let budget = self.budget.clone().with_nodes(nodes.min(self.budget.max_nodes()));
        Self { order: order.min(self.order), budget, ..self.clone() }
    }
}

/// The targets on a board with all its edges. Points come and go in the coordinates of the diagram.
#[derive(Clone, Debug)]
pub(crate) struct Framed {
    board: Board,
    /// Where the board begins, as the diagram counts.
    origin: Point,
    targets: Vec<Point>,
    pub(crate) to_move: Role,
    /// Where the side to move may not retake.
    ko_point: Option<Point>,
}

/// A verdict, with the reader that still holds its proof.
pub(crate) struct Reached {
    reader: NetReader,
    order: Order,
    pub(crate) capture: Capture,
}

impl Reached {
    /// Whether it holds at the order that was `asked` for.
    pub(crate) fn is_settled(&self, asked: Order) -> bool {
        self.capture.verdict == Verdict::Captured || self.capture.is_captured.is_some() && self.order == asked
    }
}

impl Framed {
    /// The position of `ladder`, with empty lines added beyond any unseen edges. The `others` are targets too.
    pub(crate) fn of(ladder: &Ladder, others: &[Point]) -> Result<Self, CaptureError> {
        let diagram = ladder.board();
        let room = |length: usize, sides: [Side; 2]| {
            let [before, after] = sides.map(|side| usize::from(diagram.edges().is_unseen(side)));
            let spare = USUAL_SIDE.saturating_sub(length).max(LEAST_ROOM * (before + after));
            let first = before * spare / (1 + after);
            (first as i32, (after * (spare - first)) as i32)
        };
        if diagram.width().max(diagram.height()) > MAX_SIDE {
            return Err(CaptureError::TooLarge);
        }
        let (west, east) = room(diagram.width(), [Side::West, Side::East]);
        let (north, south) = room(diagram.height(), [Side::North, Side::South]);
        let (first, last) = (diagram.top_left(), diagram.bottom_right());
        let origin = Point::new(first.col - west, first.row - north);
        let grown = diagram.extended_to([origin, Point::new(last.col + east, last.row + south)]);
        let board = Board::from_rows(grown.rows()).map_err(|_| CaptureError::TooLarge)?;
        Ok(Self {
            board,
            origin,
            targets: [&[ladder.target()], others].concat(),
            to_move: ladder.to_move(),
            ko_point: ladder.ko_point(),
        })
    }

    /// The size of the board, if it is not that of the diagram of `ladder`.
    pub(crate) fn frame(&self, ladder: &Ladder) -> Option<(usize, usize)> {
        (ladder.board().edges() != Edges::SHOWN).then(|| (self.board.width(), self.board.height()))
    }

    /// The liberties of the target that has the fewest; none once a target is captured.
    pub(crate) fn liberties(&self) -> Vec<Point> {
        let liberties = |target| self.board.chain(target).map_or(Vec::new(), |chain| chain.liberties);
        let fewest = self.targets().into_iter().map(liberties).min_by_key(Vec::len);
        fewest.into_iter().flatten().map(|point| self.outward(point)).collect()
    }

    /// The position after a move by the side whose turn it is, while the targets stand.
    pub(crate) fn after(&self, choice: Move) -> Result<Self, IllegalMove> {
        let mut next = Self { to_move: self.to_move.opponent(), ko_point: None, ..self.clone() };
        if let (Move::At(point), Some(defender)) = (choice, self.board.get(self.inward(self.targets[0]))) {
            let colour = if self.to_move == Role::Defender { defender } else { defender.opponent() };
            next.board.try_play(colour, self.inward(point), self.ko_point.map(|ko| self.inward(ko)))?;
        }
        Ok(next)
    }

    /// The verdict at the order of `effort`, or else at the highest that can be settled, down to `lowest`.
    pub(crate) fn reach(&self, lowest: Order, effort: &Effort) -> Result<Reached, CaptureError> {
        let mut reader = self.reader(effort)?;
        reader.begin(&self.targets(), true)?;
        let (order, capture) = reader.settle(self.to_move, lowest, effort.order);
        Ok(Reached { reader, order, capture })
    }

    /// The lines that show a verdict, for which `effort` gives fresh nodes.
    pub(crate) fn explained(
        &self,
        Reached { mut reader, order, capture }: Reached,
        effort: &Effort,
    ) -> Explanation {
        reader.search.meter.budget =
            effort.budget.clone().with_nodes(capture.nodes.saturating_add(effort.budget.max_nodes()));
        self.in_diagram(reader.show(capture, self.to_move, order))
    }

    /// What becomes of the targets, perhaps after a legal `first` move.
    pub(crate) fn explain(&self, first: Option<Point>, effort: &Effort) -> Result<Explanation, CaptureError> {
        let (mut reader, targets) = (self.reader(effort)?, self.targets());
        Ok(self.in_diagram(match first {
            Some(point) => reader.explain_move(&targets, self.to_move, effort.order, self.inward(point))?,
            None => reader.explain(&targets[..], self.to_move, effort.order)?,
        }))
    }

    fn in_diagram(&self, mut found: Explanation) -> Explanation {
        let lines =
            found.tries.iter_mut().chain([&mut found.line]).chain(&mut found.capture.winning).flatten();
        for point in
            lines.chain(&mut found.quiet_move).chain(&mut found.retake).chain(&mut found.capture.first_move)
        {
            *point = self.outward(*point);
        }
        for proof in found.proof.iter_mut().chain(&mut found.answers) {
            *proof = proof.moved(|point| self.outward(point));
        }
        found
    }

    fn reader(&self, effort: &Effort) -> Result<NetReader, CaptureError> {
        let mut reader = NetReader::new(&self.board)?.with_budget(&effort.budget);
        if let Some((ko, defender)) = self.ko_point.zip(self.board.get(self.inward(self.targets[0]))) {
            let mover = if self.to_move == Role::Defender { defender } else { defender.opponent() };
            reader.ban(mover, self.inward(ko));
        }
        Ok(reader)
    }

    fn targets(&self) -> Vec<Point> {
        self.targets.iter().map(|&target| self.inward(target)).collect()
    }

    fn inward(&self, point: Point) -> Point {
        Point::new(point.col.saturating_sub(self.origin.col), point.row.saturating_sub(self.origin.row))
    }

    fn outward(&self, point: Point) -> Point {
        Point::new(point.col + self.origin.col, point.row + self.origin.row)
    }
}
