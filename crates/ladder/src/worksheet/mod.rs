//! Problems for a pupil with a pencil, from the mistakes of a [review](crate::review), from a teacher's own files, or
//! made up as the [drills](crate::drill) are.
//!
//! A position is set only if its answer is proven. Unless it is the teacher's, that must also be whole and free of any ko.
//!
//! ```
//! use stepladder_ladder::worksheet::{Kind, Plan};
//!
//! let problems = Plan::new(7).with_count(2).with_kinds(&[Kind::Capture]).drills();
//! assert!(problems.iter().all(|problem| problem.answer.right.len() == 1));
//! ```

mod answer;
mod choices;
mod drills;
mod games;
mod groups;
mod kind;
mod own;
mod readings;
mod themes;
mod window;

use std::ops::RangeInclusive;

use fastrand::Rng;

pub use answer::Answer;
pub use games::Origin;
pub use kind::{Grade, Kind};
pub use own::AuthorsMoves;

use crate::{Ladder, Point, Turn};

/// A question, its answer, and the part of the board to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is asked.
    pub kind: Kind,
    /// The position and the chain. The kind says [who is to move](Kind::mover).
    pub ladder: Ladder,
    /// A stone of each further chain that it is about.
    pub others: Vec<Point>,
    /// The points to choose among in [`Kind::Break`], row by row.
    pub options: Vec<Point>,
    /// What is right.
    pub answer: Answer,
    /// How often a reader must choose between moves that each take reading. A plain staircase has none, however long.
    pub choices: u32,
    /// The top left and bottom right points to print. The answer is the same with a wall of either colour beyond them.
    pub window: [Point; 2],
    /// Where it happened, if it is from a game.
    pub origin: Option<Origin>,
    /// The index of its file among those given, if it is the teacher's own. Its [right moves](Answer::right) may then
    /// not be all.
    pub own_file: Option<usize>,
}

impl Problem {
    /// How hard it is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.choices, self.answer.line.len())
    }

    /// `None` unless the position makes a fair problem of this kind and of one of these grades.
    fn set(kind: Kind, ladder: &Ladder, others: &[Point], grades: &[Grade], rng: &mut Rng) -> Option<Self> {
        let answer = Answer::fair(kind, ladder, others)?.with_refutation(kind, ladder, others);
        let options = if kind == Kind::Break { answer.options(ladder, rng)? } else { Vec::new() };
        let workload = choices::read(kind, ladder, &answer, &options)?;
        (grades.contains(&Grade::of(workload.choices, answer.line.len())) && answer.is_lasting(kind, ladder))
            .then(|| Self {
                window: window::choose(kind, ladder, others, &answer, &workload.points),
                kind,
                ladder: ladder.clone(),
                others: others.to_vec(),
                options,
                answer,
                choices: workload.choices,
                origin: None,
                own_file: None,
            })
    }
}

/// What a sheet is to hold. The same plan gives the same problems on every machine, though a later release may differ.
#[derive(Clone, Debug)]
pub struct Plan {
    seed: u64,
    count: usize,
    kinds: Vec<Kind>,
    grades: Vec<Grade>,
    size: Option<usize>,
}

impl Plan {
    /// The problems on a sheet, unless [another count](Self::with_count) is set.
    pub const DEFAULT_COUNT: usize = 12;

    /// The sizes of board that problems can be made up on.
    pub const SIZES: RangeInclusive<usize> = 9..=19;

    /// Problems of every kind and grade.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            count: Self::DEFAULT_COUNT,
            kinds: Kind::ALL.to_vec(),
            grades: Grade::ALL.to_vec(),
            size: None,
        }
    }

    /// So many problems.
    #[must_use]
    pub fn with_count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Only these kinds, or with none every kind.
    #[must_use]
    pub fn with_kinds(self, kinds: &[Kind]) -> Self {
        Self { kinds: among(Kind::ALL, kinds), ..self }
    }

    /// Only these grades, or with none every grade.
    #[must_use]
    pub fn with_grades(self, grades: &[Grade]) -> Self {
        Self { grades: among(Grade::ALL, grades), ..self }
    }

    /// Only square boards of this size. With `None`, each made-up problem has a board that suits it.
    #[must_use]
    pub fn with_size(self, size: Option<usize>) -> Self {
        Self { size, ..self }
    }

    /// Whether `problem` is of the kinds, the grades and the size that are wanted.
    pub fn admits(&self, problem: &Problem) -> bool {
        self.kinds.contains(&problem.kind)
            && self.grades.contains(&problem.grade())
            && self.fits(&problem.ladder)
    }

    fn fits(&self, ladder: &Ladder) -> bool {
        self.size.is_none_or(|size| [ladder.board().width(), ladder.board().height()] == [size; 2])
    }
}

fn among<T: Copy + PartialEq>(all: &[T], chosen: &[T]) -> Vec<T> {
    all.iter().copied().filter(|item| chosen.is_empty() || chosen.contains(item)).collect()
}

/// Unlike [`Rng::shuffle`], this does the same whatever the machine's word.
fn shuffled<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    items.sort_by_cached_key(|_| rng.u32(..));
    items
}

/// The verdicts to ask for in turn: so balanced that guessing gains nothing, and in no pattern.
struct Verdicts(Vec<bool>);

impl Verdicts {
    fn next(&mut self, rng: &mut Rng) -> bool {
        if self.0.is_empty() {
            self.0 = shuffled(vec![true, true, false, false], rng);
        }
        self.0.pop() == Some(true)
    }
}

/// The position after a legal move that leaves the chain on the board.
fn after(ladder: &Ladder, point: Point) -> Option<Ladder> {
    match ladder.play(point).ok()? {
        Turn::Continues(next) => Some(next),
        Turn::Won(_) => None,
    }
}

/// The lines between two points, along whichever axis has more.
fn lines_apart(one: Point, other: Point) -> i32 {
    (one.col - other.col).abs().max((one.row - other.row).abs())
}
