//! Whether one candidate meets the goal, and which squares the answer rests on.

use super::part::{Square, Stone};
use super::{Goal, Puzzle};
use crate::budget::Meter;
use crate::engine::{At, Probe, ProbeQuestions, on_any_large_board};
use crate::{Budget, Direction, Directions, Role};

const NO_SQUARE: Square = Square::MAX;

/// What a reading makes of a candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Met,
    /// It fails; for a goal with a chooser, the exit whose blocking showed it, if one did.
    Failed(Option<Direction>),
    Unknown,
}

/// A puzzle on one size of board.
struct SizedPuzzle {
    probe: Probe,
    /// Where each square of the area is, and which square each cell is.
    cells: Vec<At>,
    squares: Vec<Square>,
    /// The inside of the source. A stone there hands White the game.
    inside: Vec<At>,
}

/// Judges a candidate that is built up and taken down a stone at a time.
pub(super) struct Judge<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    /// The first holds the candidate. Larger ones are made and set only when a reading needs them.
    sizes: Vec<SizedPuzzle>,
    pub(super) stones: Vec<Stone>,
    /// The squares that the last ruling rests on, if they were asked for. There may be repeats.
    pub(super) footprint: Vec<Square>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        let sizes = vec![SizedPuzzle::new(puzzle, 0, budget)];
        Self { puzzle, budget, sizes, stones: Vec::new(), footprint: Vec::new() }
    }

    /// Adds a stone on an empty square, and says whether every chain still has a liberty.
    /// If one has none, no further stone can mend that.
    #[inline]
    pub(super) fn push(&mut self, stone: Stone) -> bool {
        self.stones.push(stone);
        let sized = &mut self.sizes[0];
        let at = sized.toggle(stone);
        sized.probe.engine.leaves_liberties(at, stone.colour())
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(stone) = self.stones.pop() {
            self.sizes[0].toggle(stone);
        }
    }

    pub(super) fn clear(&mut self) {
        (0..self.stones.len()).for_each(|_| self.pop());
    }

    /// Puts questions of the caller's own to the candidate, on the first size of board.
    #[inline]
    pub(super) fn trial<T>(
        &mut self,
        keeps_footprint: bool,
        ask: impl FnOnce(&mut ProbeQuestions) -> T,
    ) -> T {
        let (sized, footprint) = (&mut self.sizes[0], &mut self.footprint);
        sized.probe.trial(keeps_footprint, |trial| {
            let answer = ask(trial);
            if keeps_footprint {
                footprint.clear();
                let squares = trial.footprint().map(|at| sized.squares[at as usize]);
                footprint.extend(squares.filter(|&square| square != NO_SQUARE));
            }
            answer
        })
    }

    /// Rules on the candidate, and says whether the ruling is extrapolated.
    pub(super) fn rule(&mut self, keeps_footprint: bool) -> (Ruling, bool) {
        self.footprint.clear();
        let read = |widening| {
            if widening == self.sizes.len() {
                self.sizes.push(SizedPuzzle::new(self.puzzle, widening, self.budget));
            }
            let sized = &mut self.sizes[widening];
            let absent = if widening == 0 { &[][..] } else { &self.stones };
            absent.iter().for_each(|&stone| _ = sized.toggle(stone));
            let ruling = sized.rule(self.puzzle, keeps_footprint, &mut self.footprint);
            absent.iter().for_each(|&stone| _ = sized.toggle(stone));
            let depends_on_size = ruling != Ruling::Unknown && sized.probe.engine.depends_on_size();
            (ruling, depends_on_size)
        };
        on_any_large_board(read, |a, b| (*a == Ruling::Met) == (*b == Ruling::Met))
            .unwrap_or((Ruling::Unknown, false))
    }
}

impl SizedPuzzle {
    fn new(puzzle: &Puzzle, widening: usize, budget: &Budget) -> Self {
        let (engine, query) = puzzle.ladder().engine(widening, Meter::new(budget));
        let cells: Vec<At> = puzzle.area().iter().map(|&point| engine.at(point)).collect();
        let mut squares = vec![NO_SQUARE; engine.cell_count()];
        cells.iter().zip(0..NO_SQUARE).for_each(|(&at, square)| squares[at as usize] = square);
        let inside =
            puzzle.ladder().source().iter().flat_map(|s| s.inside()).map(|point| engine.at(point)).collect();
        Self {
            probe: Probe::new(engine, query, |at| squares[at as usize] != NO_SQUARE),
            cells,
            squares,
            inside,
        }
    }

    #[inline]
    fn toggle(&mut self, stone: Stone) -> At {
        let at = self.cells[usize::from(stone.0)];
        self.probe.engine.toggle(at, stone.colour());
        at
    }

    /// A failure rests only on the reading that shows it, and the fewer squares that is, the fewer candidates follow.
    fn rule(&mut self, puzzle: &Puzzle, keeps_footprint: bool, footprint: &mut Vec<Square>) -> Ruling {
        let is_inside_filled = self.inside.iter().any(|&at| self.probe.engine.stone(at).is_some());
        let mut note = |at: At| match self.squares[at as usize] {
            NO_SQUARE => {}
            square => footprint.push(square),
        };
        self.probe.trial(keeps_footprint, |trial| {
            if keeps_footprint {
                trial.footprint().chain(self.inside.iter().copied()).for_each(&mut note);
            }
            if is_inside_filled && !trial.is_captured_at_once() {
                return if puzzle.goal() == Goal::Escape { Ruling::Met } else { Ruling::Failed(None) };
            }
            let ruling = try_goal(puzzle, trial).unwrap_or(Ruling::Unknown);
            if keeps_footprint {
                trial.footprint().for_each(note);
            }
            ruling
        })
    }
}

fn try_goal(puzzle: &Puzzle, trial: &mut ProbeQuestions) -> Option<Ruling> {
    let is_met = match puzzle.goal() {
        Goal::Capture => {
            trial.is_captured(Directions::NONE)?
                && puzzle.route().map_or(Some(true), |route| Some(trial.detour(route)?.1.is_none()))?
        }
        Goal::Longest => trial.is_captured_after(puzzle.longer_than)?,
        Goal::Escape => trial.escapes()?,
        Goal::Exits(exits) => trial.has_exits(exits)?,
    };
    if let (true, Goal::Exits(exits), Some(chooser)) = (is_met, puzzle.goal(), puzzle.chooser()) {
        for exit in exits.iter() {
            if trial.is_captured(Directions::NONE.with(exit))?
                != (chooser == puzzle.ladder().colour(Role::Attacker))
            {
                return Some(Ruling::Failed(Some(exit)));
            }
        }
    }
    Some(if is_met { Ruling::Met } else { Ruling::Failed(None) })
}
