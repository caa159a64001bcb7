//! Whether one candidate meets the goal, and which squares the answer rests on.

use super::part::{Square, Stone};
use super::{Goal, Puzzle};
use crate::budget::Meter;
use crate::engine::grid::{At, EMPTY, cell_of};
use crate::engine::moves::Root;
use crate::engine::score::{Score, Window};
use crate::engine::{Breath, Engine, Question, Stopped};
use crate::solve::WIDENINGS;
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
struct Table {
    engine: Engine,
    question: Question,
    /// Where each square of the area is, and which square each cell is.
    cells: Vec<At>,
    squares: Vec<Square>,
    /// The root, if no square of the area can change it. The target then stays marked.
    fixed_root: Option<Root>,
    /// The inside of the source. A stone there hands White the game.
    inside: Vec<At>,
}

/// Judges a candidate that is built up and taken down a stone at a time.
pub(super) struct Judge<'a> {
    puzzle: &'a Puzzle,
    meter: Meter,
    /// The first table holds the candidate. Larger ones are made and set only when a reading needs them.
    tables: Vec<Table>,
    pub(super) stones: Vec<Stone>,
    /// The squares that the last ruling rests on, if they were asked for. There may be repeats.
    pub(super) grounds: Vec<Square>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, budget: &Budget) -> Self {
        let meter = Meter::new(budget);
        Self {
            puzzle,
            tables: vec![Table::new(puzzle, 0, &meter)],
            meter,
            stones: Vec::new(),
            grounds: Vec::new(),
        }
    }

    /// Adds a stone on an empty square, and says whether every chain still has a liberty.
    /// If one has none, no further stone can mend that.
    #[inline]
    pub(super) fn push(&mut self, stone: Stone) -> bool {
        self.stones.push(stone);
        let table = &mut self.tables[0];
        let at = table.toggle(stone);
        let engine = &mut table.engine;
        engine.grid.recording = false;
        let (own, other) = (cell_of(Some(stone.colour())), cell_of(Some(stone.colour().opponent())));
        let mut opponents = engine.grid.peek(at).with(other);
        engine.breath::<1>(at, own) != Breath::None
            && opponents
                .all(|side| engine.breath::<1>(engine.grid.neighbour(at, side), other) != Breath::None)
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(stone) = self.stones.pop() {
            self.tables[0].toggle(stone);
        }
    }

    /// Rules on the candidate as [`Ladder::solve`](crate::Ladder::solve) would: if a reading could depend on
    /// where the unseen edges are, two boards in a row must agree.
    pub(super) fn rule(&mut self, wants_grounds: bool) -> Ruling {
        self.grounds.clear();
        let mut smaller = None;
        for widening in 0..WIDENINGS {
            if widening == self.tables.len() {
                self.tables.push(Table::new(self.puzzle, widening, &self.meter));
            }
            let table = &mut self.tables[widening];
            let absent = if widening == 0 { &[][..] } else { &self.stones };
            absent.iter().for_each(|&stone| _ = table.toggle(stone));
            let ruling = table.rule(self.puzzle, wants_grounds.then_some(&mut self.grounds));
            absent.iter().for_each(|&stone| _ = table.toggle(stone));
            let is_met = ruling == Ruling::Met;
            if !table.engine.ran_off_unevenly || ruling == Ruling::Unknown || smaller == Some(is_met) {
                return ruling;
            }
            smaller = Some(is_met);
        }
        Ruling::Unknown
    }
}

impl Table {
    fn new(puzzle: &Puzzle, widening: usize, meter: &Meter) -> Self {
        let (engine, question) = puzzle.ladder().engine(widening, meter);
        let cells: Vec<At> = puzzle.area().iter().map(|&point| engine.at(point)).collect();
        let mut squares = vec![NO_SQUARE; engine.grid.len()];
        cells.iter().zip(0..NO_SQUARE).for_each(|(&at, square)| squares[at as usize] = square);
        let inside =
            puzzle.ladder().source().iter().flat_map(|s| s.inside()).map(|point| engine.at(point)).collect();
        let mut table = Self { engine, question, cells, squares, fixed_root: None, inside };
        table.engine.keeps_footprint = true;
        table.engine.begin();
        let root = table.engine.open(question);
        let mut grounds = Vec::new();
        table.add_grounds(&mut grounds);
        if grounds.is_empty() {
            table.fixed_root = Some(root);
        } else {
            table.engine.grid.rewind(0);
        }
        table
    }

    #[inline]
    fn toggle(&mut self, stone: Stone) -> At {
        let at = self.cells[usize::from(stone.0)];
        self.engine.grid.toggle(at, EMPTY | cell_of(Some(stone.colour())));
        at
    }

    fn rule(&mut self, puzzle: &Puzzle, mut grounds: Option<&mut Vec<Square>>) -> Ruling {
        self.engine.meter.restart();
        self.engine.ran_off_unevenly = false;
        self.engine.keeps_footprint = grounds.is_some();
        self.engine.begin();
        let marked = self.engine.grid.trail.len();
        let mut root = self.fixed_root.unwrap_or_else(|| self.engine.open(self.question));
        if !matches!(root, Root::Taken(_))
            && self.inside.iter().any(|&at| self.engine.grid.cell(at) & EMPTY == 0)
        {
            root = Root::Escaped { liberties: 0 };
        }
        if let Some(grounds) = &mut grounds {
            self.add_grounds(grounds);
            grounds
                .extend(self.inside.iter().map(|&at| self.squares[at as usize]).filter(|&s| s != NO_SQUARE));
        }
        let ruling = Trial { table: self, root, grounds }.run(puzzle);
        self.engine.grid.rewind(marked);
        ruling.unwrap_or(Ruling::Unknown)
    }

    /// Adds the squares of the area that the engine's footprint has seen.
    fn add_grounds(&self, grounds: &mut Vec<Square>) {
        let grid = &self.engine.grid;
        for &at in &grid.footprint {
            let around = grid.steps.map(|step| self.squares[at.wrapping_add(step) as usize]);
            grounds.extend(around.into_iter().filter(|&square| square != NO_SQUARE));
        }
    }
}

/// The readings of one candidate. A failure rests only on the reading that shows it, and the fewer squares
/// that is, the fewer candidates follow.
struct Trial<'a> {
    table: &'a mut Table,
    root: Root,
    grounds: Option<&'a mut Vec<Square>>,
}

impl Trial<'_> {
    fn run(&mut self, puzzle: &Puzzle) -> Result<Ruling, Stopped> {
        let captured = Window::at_least(Score::CAPTURED_AFTER_MANY);
        let is_met = match puzzle.goal() {
            Goal::Capture => self.score(captured, Directions::NONE)? > Score::ENDLESS,
            Goal::Escape => {
                self.score(Window::at_most(Score::ESCAPES_AFTER_MANY), Directions::NONE)? < Score::ENDLESS
            }
            Goal::Exits(exits) if !self.has_exits(exits)? => false,
            Goal::Exits(exits) => {
                let attacker = puzzle.ladder().colour(Role::Attacker);
                for (exit, chooser) in
                    puzzle.chooser().iter().flat_map(|&c| exits.iter().map(move |exit| (exit, c)))
                {
                    let still_wins = self.score(captured, Directions::NONE.with(exit))? > Score::ENDLESS;
                    if still_wins != (chooser == attacker) {
                        self.rest_on_last_reading();
                        return Ok(Ruling::Failed(Some(exit)));
                    }
                }
                true
            }
        };
        self.rest_on_last_reading();
        Ok(if is_met { Ruling::Met } else { Ruling::Failed(None) })
    }

    fn has_exits(&mut self, exits: Directions) -> Result<bool, Stopped> {
        // If no optimal line takes another exit, the attacker wins with those blocked. Most candidates fail here.
        let others = Direction::ALL.into_iter().filter(|&exit| !exits.contains(exit)).collect();
        if self.score(Window::at_least(Score::CAPTURED_AFTER_MANY), others)? != Score::CAPTURED_AFTER_MANY {
            return Ok(false);
        }
        let winning = std::mem::take(&mut self.table.engine.grid.footprint);
        if self.score(Window::at_least(Score::CAPTURED_IN_TIME), Directions::NONE)? >= Score::CAPTURED_IN_TIME
        {
            return Ok(false);
        }
        // The exits are read on the strength of both results.
        let engine = &mut self.table.engine;
        engine.grid.footprint.extend(winning);
        Ok(engine.exits(self.root, Score::CAPTURED_AFTER_MANY)? == exits)
    }

    fn score(&mut self, window: Window, blocked: Directions) -> Result<Score, Stopped> {
        let engine = &mut self.table.engine;
        engine.blocked = blocked;
        engine.begin();
        engine.score(self.root, window)
    }

    fn rest_on_last_reading(&mut self) {
        if let Some(grounds) = &mut self.grounds {
            self.table.add_grounds(grounds);
        }
    }
}
