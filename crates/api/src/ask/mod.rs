//! One typed function for each question. Every front end decodes its own spelling into one of these, and has no
//! reading or choosing of its own.

mod attempt;
mod book;
mod breakers;
mod candidates;
mod chain;
mod check;
mod course;
mod formula;
mod game;
mod life;
mod problem;
mod proofread;
mod prove;
mod puzzle;
mod solve;
mod worksheet;

pub(crate) use attempt::{Attempt, Progress};
pub(crate) use book::Book;
pub use breakers::{BreakersAnswer, LadderMap, breakers};
pub(crate) use chain::Asking;
pub use chain::{either, fate};
pub use check::{CheckAnswer, check};
pub use course::Course;
pub use formula::{FormulaAnswer, formula};
pub(crate) use game::fight_game;
pub use game::game;
pub(crate) use life::{FightAnswer, FightQuestion, fight};
pub(crate) use problem::{Task, pose};
pub use proofread::{ProofreadAnswer, Soundness, proofread};
pub(crate) use prove::{ProofAnswer, ProofQuestion, prove};
pub(crate) use puzzle::puzzle_knowing;
pub use puzzle::{PoseError, PosedPuzzle, PuzzleQuestion, USUAL_GIVEN, given_stones, puzzle};
pub(crate) use solve::solve_knowing;
pub use solve::{Depth, Listing, SolveAnswer, SolveQuestion, solve};
pub use worksheet::{Material, Sources, WorksheetAnswer, WorksheetQuestion, worksheet};

/// The refusal of a question about nets in the Stepladder Game.
pub(crate) const ONLY_IN_GO: &str =
    "nets are read only under the rules of Go, and not in the Stepladder Game";
