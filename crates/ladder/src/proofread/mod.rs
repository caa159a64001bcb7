//! Checks the answer tree of a problem: which of its lines are marked amiss, and what it leaves out.
//!
//! A false accusation is worse than a fault that is missed. So the tree is judged by the [`Aim`] that its own lines
//! bear out, a [`Fault`] needs a proof, and whatever rests on less is a [`Doubt`].

mod aim;
mod faults;
mod fit;
mod gaps;
mod judge;
mod proofs;
mod searches;
mod tree;

pub use aim::Aim;
pub use judge::Outcome;
pub use tree::{Problem, Remarks, TreeMove};

use self::faults::Examiner;
use self::judge::Judge;
use self::searches::Searches;
use self::tree::Tree;
use crate::capture::{CaptureError, NetReader};
use crate::{Budget, IllegalMove, Point};

/// The nodes for one problem, unless the user allows others: a few seconds' work.
pub const DEFAULT_NODES: u64 = 8_000_000;

/// Moves from the start of a problem. The sides alternate from its player, and `None` is a pass.
pub type Moves = Vec<Option<Point>>;

/// What is amiss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum FaultKind {
    /// A move of a right line loses.
    RightFails,
    /// A move of a right line gets only a ko, and no comment says so.
    HiddenKo,
    /// A move that begins no right line does as well as one that does.
    WrongWorks,
    /// A first move that is not in the tree does as well as those that are right.
    MissingMove,
    /// No right line answers a strong defence.
    UnansweredDefence,
}

/// Something that is proven to be amiss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What it is.
    pub kind: FaultKind,
    /// The line up to the move in question, which is its last.
    pub line: Moves,
    /// What that move comes to for the player.
    pub outcome: Outcome,
    /// The play that shows it, as ways to go on from `line`. There is at least one, which is empty if no move is needed.
    pub proofs: Vec<Vec<Point>>,
}

/// Why a line is neither confirmed nor faulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    /// No search settled it.
    Unsettled,
    /// It is marked right and seems to fail, or the reverse, but only as far as nets were read.
    Suspect {
        /// Whether it is marked right.
        is_right: bool,
    },
    /// Its last move is against the rules.
    Illegal(IllegalMove),
    /// It goes on out of turn, or for longer than any problem does.
    Unfollowed,
    /// The first moves that work could not be listed. It has no line.
    FirstMoves,
    /// It is a first move that is not in the tree and seems to work, but a second reading did not confirm that.
    Unconfirmed,
}

/// Something that could not be settled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Why not.
    pub kind: DoubtKind,
    /// The line up to the move in question.
    pub line: Moves,
}

/// What was found in a tree that has an aim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proofreading {
    /// What the tree was judged by.
    pub aim: Aim,
    /// Those of the tree's own lines, and then what it leaves out.
    pub faults: Vec<Fault>,
    /// What is left open.
    pub doubts: Vec<Doubt>,
}

/// Why a tree can't be judged at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unjudged {
    /// None is marked, or each has a move that can't be played.
    #[error("it has no right line that can be played out")]
    NoRightLine,
    /// The problem may be about shape, territory, or a fight that is too open to read.
    #[error("its lines fit no aim that can be read: to capture, kill, save or live")]
    NoAim,
    /// An aim may yet fit.
    #[error("the budget ran out before an aim was found that fits its lines")]
    CutShort,
    /// The searches don't take this board.
    #[error(transparent)]
    Board(#[from] CaptureError),
}

impl Problem {
    /// The aim that the tree's lines bear out, as far as quick readings tell.
    pub fn aim(&self, budget: &Budget) -> Result<Aim, Unjudged> {
        let (tree, mut judge) = self.prepare(budget)?;
        fit::choose(self, &tree, &mut judge)
    }

    fn prepare(&self, budget: &Budget) -> Result<(Tree, Judge), Unjudged> {
        let reader = NetReader::new(&self.board)?;
        let tree = Tree::of(self);
        if tree.right_ends().next().is_none() {
            return Err(Unjudged::NoRightLine);
        }
        Ok((tree, Judge::new(Searches::new(reader, self.player, budget))))
    }

    /// Checks the tree. All its readings share `budget`.
    pub fn proofread(&self, budget: &Budget) -> Result<Proofreading, Unjudged> {
        let (tree, mut judge) = self.prepare(budget)?;
        let check = |judge: &mut Judge| {
            fit::choose(self, &tree, judge).map(|aim| Examiner::new(self, &tree, judge, aim).examine())
        };
        // The quick readings all come first, so that no hard line takes their nodes.
        let quick = check(&mut judge);
        if !judge.searches.is_cut_short || quick.as_ref().is_ok_and(|it| it.doubts.is_empty()) {
            return quick;
        }
        judge.persist();
        match quick {
            Err(_) => check(&mut judge),
            Ok(quick) => {
                let slow = Examiner::new(self, &tree, &mut judge, quick.aim.clone()).examine();
                Ok(if slow.faults.len() < quick.faults.len() { quick } else { slow })
            }
        }
    }
}
