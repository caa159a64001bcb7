//! A diagram as the page sends it, and which of its ladders is meant.

use serde::Deserialize;
use stepladder_formats::target::{Choice, parse_ko_rule};
use stepladder_formats::{Position, parse_edges};
use stepladder_ladder::{Board, Budget, Ladder, Point};

use super::{Job, Refusal};

/// What each chain gets while all the ladders of a board are listed. The one that is chosen gets the whole budget.
const GLANCE_NODES: u64 = 50_000;

/// A point as JSON has it.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Pair(i32, i32);

impl Pair {
    pub(super) fn point(self) -> Point {
        Point::new(self.0, self.1)
    }
}

#[derive(Deserialize)]
pub(super) struct Question {
    /// With `_` for the target area.
    rows: Vec<String>,
    edges: Option<String>,
    at: Option<Pair>,
    /// Where a ko has just been taken.
    ko: Option<Pair>,
    ko_rule: Option<String>,
    rules: Option<String>,
    first: Option<String>,
}

impl Question {
    pub(super) fn position(&self, job: &Job) -> Result<Position, Refusal> {
        limit_board(self.rows.first().map_or(0, |row| row.chars().count()), self.rows.len(), job)?;
        let board = Board::from_rows(self.rows.iter().map(|row| row.replace('_', ".")))?;
        let mut position =
            Position::new(board.with_edges(parse_edges(self.edges.as_deref().unwrap_or("shown"))?));
        for (row, text) in (0..).zip(&self.rows) {
            position.area.extend(text.match_indices('_').map(|(col, _)| Point::new(col as i32, row)));
        }
        let board = &position.board;
        let ko =
            self.ko.map(Pair::point).filter(|&point| board.contains(point) && board.get(point).is_none());
        position.ko = ko.and_then(|point| {
            let taker = point.neighbours().into_iter().find_map(|next| board.get(next))?;
            Some((taker.opponent(), point))
        });
        Ok(position)
    }

    /// A target whose stone has since been removed is forgotten.
    pub(super) fn target(&self, position: &Position) -> Option<Point> {
        self.at.map(Pair::point).filter(|&point| position.board.get(point).is_some())
    }

    pub(super) fn choice(&self, target: Option<Point>) -> Result<Choice, Refusal> {
        let refusal = |setting: &'static str| move |error| Refusal::bad(format!("{setting}: {error}"));
        let mut choice = Choice::default();
        choice.at = target.map(|point| point.to_string());
        choice.rules = self.rules.as_deref().map(str::parse).transpose().map_err(refusal("rules"))?;
        choice.to_move = self.first.as_deref().map(str::parse).transpose().map_err(refusal("first move"))?;
        choice.ko_rule =
            self.ko_rule.as_deref().map(parse_ko_rule).transpose().map_err(refusal("ko rule"))?;
        Ok(choice)
    }

    /// The ladder that is meant, if the position has any.
    pub(super) fn ladder(&self, position: &Position, job: &Job) -> Result<Option<Ladder>, Refusal> {
        Ok(self.choice(self.target(position))?.choose(position, &glance(job))?.ladder)
    }
}

pub(super) fn glance(job: &Job) -> Budget {
    job.budget.clone().with_nodes(GLANCE_NODES)
}

pub(super) fn limit_board(width: usize, height: usize, job: &Job) -> Result<(), Refusal> {
    let side = job.limits.side;
    if width.max(height) > side {
        let why =
            format!("the board is {width}x{height}, and the limit is {side}x{side}; --max-side raises it");
        return Err(Refusal::too_large(why));
    }
    Ok(())
}

pub(super) fn no_ladder() -> Refusal {
    Refusal::bad(
        "the board has no ladder: it needs a stepladder source, or a chain with one or two liberties",
    )
}
