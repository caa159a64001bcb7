//! The composer's puzzles and results, as words and pictures.
//!
//! ```
//! use stepladder_io::{Notation, read_game};
//! use stepladder_report::compose;
//! use stepladder_ladder::compose::{Goal, Puzzle, Search};
//! use stepladder_ladder::{Budget, Ladder, Point, Role};
//!
//! let diagram = ".......\n....._.\n..X....\n.XO....\n..XX...\n_......";
//! let position = read_game(diagram.as_bytes())?.main_line()?.end();
//! let ladder = Ladder::go(position.board.clone(), Point::new(2, 3), Role::Defender)?;
//! let puzzle = Puzzle::new(ladder, position.area, Goal::Escape)?;
//!
//! let mut search = Search::new(puzzle, &Budget::default());
//! search.run(1, |_| {});
//! assert_eq!(compose::stones(&search.composition().answers[0], Notation::of(&position.board)), "white F5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod designs;
mod wording;

use stepladder_ladder::compose::{Answer, Goal, Judgement, Puzzle};

pub use self::designs::{design_progress, designed, failed_leg, proposal_table, proposed, question};
pub use self::wording::{economy, findings, goal, is_fewest, refusal, ruling, stones};
use crate::picture::Picture;

/// The puzzle with `stones` on it and the line of their `judgement` played out, with a path to each other exit.
pub fn picture(puzzle: &Puzzle, stones: &Answer, judgement: &Judgement) -> Picture {
    let picture = match &judgement.reading {
        Some((ladder, solution)) => {
            Picture::of_solution(ladder, solution).with_exit_lines(&judgement.exit_lines)
        }
        None => Picture::of_ladder(puzzle.ladder()),
    };
    let added = stones.stones().filter(|&(point, _)| puzzle.ladder().board().get(point).is_none());
    // An area that is the whole board says nothing about a route or a longest ladder.
    let board = puzzle.ladder().board();
    let is_anywhere = puzzle.area().len() + board.stones().count() == board.width() * board.height();
    let is_design = puzzle.route().is_some() || puzzle.goal() == Goal::Longest;
    picture.with_area(if is_anywhere && is_design { &[] } else { puzzle.area() }).with_added(added)
}
