//! The readings of nets and of groups in one game, which share one budget.

use crate::capture::{Explanation, NetReader, Order};
use crate::life::{Status, glance};
use crate::{Board, Budget, Ladder, Point, Record, Role, Turn, Verdict};

/// One reading may take this share of the nodes that are left, so that no hard chain uses them all.
const SHARE: u64 = 10;
/// Even when none are left it may take this share of the whole budget, which settles nearly every chain.
const LEAST_SHARE: u64 = 1000;
/// The lines of a mistake have this share of the whole budget, however much is left.
const LINE_SHARE: u64 = 50;
/// A glance at a group has one move's share of the whole budget, up to so many nodes.
const LONGEST_GLANCE: u64 = 50_000;
/// The full reading of a group that is to be shown has this share.
const GROUP_SHARE: u64 = 4;

pub(super) struct Nets {
    /// `None` if nets can't be read on a board like the game's.
    reader: Option<NetReader>,
    pub(super) budget: Budget,
    used: u64,
    glance_nodes: u64,
}

impl Nets {
    pub(super) fn new(record: &Record, budget: &Budget) -> Self {
        let start = record.start();
        let empty = Board::new(start.width(), start.height()).map(|board| board.with_edges(start.edges()));
        let reader = empty.ok().and_then(|board| NetReader::new(&board).ok());
        let glance_nodes = (budget.max_nodes() / record.move_count().max(1) as u64).min(LONGEST_GLANCE);
        Self { reader, budget: budget.clone(), used: 0, glance_nodes }
    }

    pub(super) fn can_read(&self) -> bool {
        self.reader.is_some()
    }

    pub(super) fn used(&self) -> u64 {
        self.used
    }

    /// The budget for checking one move that is to be recommended. It is twice the game's, so that by default a check
    /// has all the nodes that `solve` would give it.
    pub(super) fn budget_for_checks(&self) -> Budget {
        self.budget.clone().with_nodes(self.budget.max_nodes().saturating_mul(2))
    }

    pub(super) fn budget_for_group(&self) -> Budget {
        self.budget.clone().with_nodes(self.budget.max_nodes() / GROUP_SHARE)
    }

    /// Whether all of `stones` die, if they are enclosed and a glance tells.
    pub(super) fn life(&self, ladder: &Ladder, stones: &[Point]) -> Option<Status> {
        glance(ladder, stones, &self.budget.clone().with_nodes(self.glance_nodes))
    }

    /// The reader, on `board` and with the budget for one reading; `None` if it can't read there.
    pub(super) fn on(&mut self, board: &Board) -> Option<&mut NetReader> {
        self.within(board, self.share())
    }

    /// The nodes that the next reading may take.
    fn share(&self) -> u64 {
        let most = self.budget.max_nodes();
        (most.saturating_sub(self.used) / SHARE).max(most.div_ceil(LEAST_SHARE))
    }

    fn within(&mut self, board: &Board, nodes: u64) -> Option<&mut NetReader> {
        let reader = self.reader.take()?.with_budget(&self.budget.clone().with_nodes(nodes));
        let reader = self.reader.insert(reader);
        reader.reset(board).ok().map(|()| reader)
    }

    /// The reader in the position of `ladder`, with its ko ban.
    fn posed(&mut self, ladder: &Ladder, nodes: u64) -> Option<&mut NetReader> {
        let reader = self.within(ladder.board(), nodes)?;
        reader.ban_as_in(ladder);
        Some(reader)
    }

    /// What becomes of the target of `ladder` and any `others`, of which the attacker needs one.
    pub(super) fn verdict(&mut self, ladder: &Ladder, others: &[Point], order: Order) -> Verdict {
        let (targets, to_move) = (targets(ladder, others), ladder.to_move());
        let reader = self.posed(ladder, self.share());
        let Some(Ok(capture)) = reader.map(|reader| reader.read(targets, to_move, order)) else {
            return Verdict::Unknown;
        };
        self.used += capture.nodes;
        match capture.is_captured {
            // The budget did not tell an escape from a ko. The attacker fails to capture in both, and that is all
            // that is asked of a position in which he is to move.
            Some(false) if capture.verdict == Verdict::Unknown && to_move == Role::Attacker => {
                Verdict::Escapes
            }
            _ => capture.verdict,
        }
    }

    /// Whether the attacker's move at `point` puts every target in atari, and he then captures one by ataris.
    pub(super) fn is_double_atari(&mut self, ladder: &Ladder, others: &[Point], point: Point) -> bool {
        let Ok(Turn::Continues(next)) = ladder.play(point) else { return false };
        let is_in_atari =
            |&stone: &Point| next.board().chain(stone).is_some_and(|it| it.liberties.len() == 1);
        targets(ladder, others).iter().all(is_in_atari)
            && self.verdict(&next, others, Order::LADDER) == Verdict::Captured
    }

    /// A move that wins at the order of a net, with as many nodes as any verdict had.
    pub(super) fn first_move(&mut self, ladder: &Ladder, others: &[Point]) -> Option<Point> {
        let nodes = self.budget.max_nodes() / SHARE;
        let capture =
            self.posed(ladder, nodes)?.read(targets(ladder, others), ladder.to_move(), Order::NET).ok()?;
        self.used += capture.nodes;
        capture.first_move
    }

    /// What becomes of the chain at the order of a net, and how.
    pub(super) fn explain(&mut self, ladder: &Ladder, others: &[Point]) -> Option<Explanation> {
        let nodes = self.budget.max_nodes().div_ceil(LINE_SHARE);
        let found =
            self.posed(ladder, nodes)?.explain(targets(ladder, others), ladder.to_move(), Order::NET).ok()?;
        self.used += found.capture.nodes;
        Some(found).filter(|found| found.order == Order::NET)
    }
}

pub(crate) fn targets(ladder: &Ladder, others: &[Point]) -> Vec<Point> {
    [&[ladder.target()], others].concat()
}
