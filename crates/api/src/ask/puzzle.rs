//! The puzzle that a position sets, for `compose`, `check`, `design` and `propose`.

use stepladder_io::puzzle::typed_area;
use stepladder_io::{ChoiceError, Notation, NotationError, Position};
use stepladder_ladder::compose::{Goal, Puzzle, PuzzleError};
use stepladder_ladder::{Budget, Colour};
use stepladder_report::wording::no_ladders;

use super::Course;
use crate::Refusal;
use crate::target::{Choice, Chosen, Known};

/// What is asked of a position's target area.
#[derive(Clone, Debug)]
pub struct PuzzleQuestion {
    /// What the user has said about the ladder and the rules.
    pub choice: Choice,
    /// What the ladder must do.
    pub goal: Goal,
    /// Whose choice the exit must be, if that matters.
    pub chooser: Option<Colour>,
    /// The one colour that may be added, if not both.
    pub only: Option<Colour>,
    /// A target area in place of the position's: points, rectangles such as `K10:R17`, or `all`.
    pub area: Option<String>,
    /// Whether any empty point may be used if there is no target area. It may always for a course or a longest ladder.
    pub is_open: bool,
    /// Where the ladder must go, if that matters.
    pub course: Option<Course>,
}

impl PuzzleQuestion {
    /// `goal` on the position's own target area, with either colour and by any way.
    pub fn new(choice: Choice, goal: Goal) -> Self {
        Self { choice, goal, chooser: None, only: None, area: None, is_open: false, course: None }
    }
}

/// A puzzle, and what it was made from.
#[derive(Clone, Debug)]
pub struct PosedPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The position, with the puzzle's target area and any ladder that a drawing has started.
    pub position: Position,
    /// How its ladder was chosen.
    pub chosen: Chosen,
}

/// Why a question sets no puzzle.
#[derive(Clone, Debug, thiserror::Error)]
pub enum PoseError {
    /// The area that was typed is not understood.
    #[error(transparent)]
    Area(#[from] NotationError),
    /// The area that was typed has no empty point.
    #[error("the area holds no empty point")]
    FullArea,
    /// An outline is asked for, and the position has none.
    #[error("there is no outline; draw it with _")]
    NoOutline,
    /// Both a stroke and a route are given.
    #[error("give a line to trace or the points of a route, and not both")]
    TwoCourses,
    /// The ladder that is meant can't be read.
    #[error(transparent)]
    Choice(#[from] ChoiceError),
    /// The position has no ladder.
    #[error("{}", no_ladders())]
    NoLadder,
    /// The chain at the point of this name has no liberty, and no answer can give it one.
    #[error("the chain at {0} has no liberty: it touches no empty point")]
    NoLiberty(String),
    /// The goal, the area and the course don't fit the ladder.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Sets the puzzle that `question` asks of `position`. The `budget` is for choosing among several ladders.
pub fn puzzle(
    position: Position,
    question: &PuzzleQuestion,
    budget: &Budget,
) -> Result<PosedPuzzle, PoseError> {
    puzzle_knowing(position, question, Known::default(), budget)
}

/// How many stones `propose` may place to set each puzzle, unless the user says.
pub const USUAL_GIVEN: usize = 2;

/// `given`, if `propose` can make puzzles like `puzzle` by placing so many stones.
pub fn given_stones(puzzle: &Puzzle, given: usize) -> Result<usize, Refusal> {
    match given {
        _ if puzzle.goal() == Goal::Longest => {
            Err(Refusal::bad("a longest ladder has no smallest answer; choose another goal"))
        }
        ..=8 => Ok(given),
        _ => Err(Refusal::bad(format!("at most 8 stones may be given, not {given}"))),
    }
}

pub(crate) fn puzzle_knowing(
    mut position: Position,
    question: &PuzzleQuestion,
    known: Known,
    budget: &Budget,
) -> Result<PosedPuzzle, PoseError> {
    let &PuzzleQuestion { ref choice, goal, chooser, only, ref area, is_open, ref course } = question;
    let drawing = course.as_ref().map(|course| course.start(&mut position)).transpose()?.unwrap_or_default();
    if let Some(area) = area {
        position.area = typed_area(area, &position.board)?;
        if position.area.is_empty() {
            return Err(PoseError::FullArea);
        }
    } else if position.area.is_empty() && (is_open || course.is_some() || goal == Goal::Longest) {
        position.area = position.board.points().filter(|&at| position.board.get(at).is_none()).collect();
    }
    let chosen = choice.choose_knowing(&position, known, budget)?;
    let ladder = chosen.ladder.as_ref().ok_or(PoseError::NoLadder)?;
    let route = course.as_ref().map(|course| course.route(&drawing, ladder)).transpose()?;
    let puzzle =
        Puzzle::new(ladder.clone(), position.area.iter().copied(), goal).map_err(|error| match error {
            PuzzleError::NoLiberty(stone) => PoseError::NoLiberty(Notation::of(&position.board).name(stone)),
            other => other.into(),
        })?;
    let puzzle = route.into_iter().try_fold(puzzle, Puzzle::with_route)?;
    let puzzle = only.into_iter().fold(puzzle, Puzzle::with_only);
    let puzzle = chooser.into_iter().try_fold(puzzle, Puzzle::with_chooser)?;
    Ok(PosedPuzzle { puzzle, position, chosen })
}
