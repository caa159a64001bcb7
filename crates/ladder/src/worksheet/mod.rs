//! Problems for a pupil with a pencil, from the mistakes of a [review](crate::review) or from the [drills](crate::drill).
//!
//! A position is set only if its answer is proven, whole, and free of any ko.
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
mod window;

use fastrand::Rng;

pub use answer::Answer;
pub use games::Origin;

use crate::{Ladder, Point, Turn};

/// What a problem asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Whether a ladder captures the chain.
    Works,
    /// Which of the two ataris captures it in a ladder.
    Capture,
    /// Which move takes it out of reach of ladders and nets.
    Save,
    /// On which of four points a stone breaks its ladder.
    Break,
    /// Which move captures it, when no ladder does.
    Net,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Works, Self::Capture, Self::Save, Self::Break, Self::Net];

    /// `works`, `capture`, `save`, `break` or `net`.
    pub const fn name(self) -> &'static str {
        ["works", "capture", "save", "break", "net"][self as usize]
    }
}

/// How hard a problem is, by its [choices](Problem::choices).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// One choice at most.
    Easy,
    /// Two or three.
    Medium,
    /// Four or more.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    const fn of(choices: u32) -> Self {
        match choices {
            ..=1 => Self::Easy,
            2..=3 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A question, its answer, and the part of the board to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is asked.
    pub kind: Kind,
    /// The position and the chain. The defender is to move in [`Kind::Save`], and otherwise the attacker.
    pub ladder: Ladder,
    /// The points to choose among in [`Kind::Break`], row by row.
    pub options: Vec<Point>,
    /// What is right.
    pub answer: Answer,
    /// How often a reader must choose between moves that each take reading. A plain staircase has none, however long.
    pub choices: u32,
    /// The top left and bottom right points to print. The answer is the same with a wall of either colour beyond them.
    pub window: [Point; 2],
    /// Where it happened, unless it is a drill.
    pub origin: Option<Origin>,
}

impl Problem {
    /// How hard it is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.choices)
    }

    /// `None` unless the position makes a fair problem of this kind and of one of these grades.
    fn set(kind: Kind, ladder: &Ladder, grades: &[Grade], rng: &mut Rng) -> Option<Self> {
        let answer = Answer::fair(kind, ladder)?;
        let options = if kind == Kind::Break { answer.options(ladder, rng)? } else { Vec::new() };
        let workload = choices::read(kind, ladder, &answer, &options)?;
        (grades.contains(&Grade::of(workload.choices)) && answer.is_lasting(kind, ladder)).then(|| Self {
            window: window::choose(kind, ladder, &answer, &workload.points),
            kind,
            ladder: ladder.clone(),
            options,
            answer,
            choices: workload.choices,
            origin: None,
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
}

impl Plan {
    /// The problems on a sheet, unless [another count](Self::with_count) is set.
    pub const DEFAULT_COUNT: usize = 12;

    /// Problems of every kind and grade.
    pub fn new(seed: u64) -> Self {
        Self { seed, count: Self::DEFAULT_COUNT, kinds: Kind::ALL.to_vec(), grades: Grade::ALL.to_vec() }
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
