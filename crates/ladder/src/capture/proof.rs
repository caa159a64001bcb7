//! The tree of moves that proves a capture.

use std::collections::HashMap;
use std::sync::Arc;

use crate::Point;

/// A move of the attacker's, and his answer to every defence. Trees that recur are shared.
///
/// It can be checked with the rules of Go alone: every line of it, against any legal moves, removes the target.
#[derive(Clone, Debug)]
pub struct Proof(Arc<ProofNode>);

#[derive(Debug)]
struct ProofNode {
    point: Point,
    defences: Vec<(Point, Proof)>,
    threat: Option<Proof>,
    length: u32,
}

impl Proof {
    /// The move that takes the target off the board.
    pub(super) fn capture(point: Point) -> Self {
        Self(Arc::new(ProofNode { point, defences: Vec::new(), threat: None, length: 1 }))
    }

    pub(super) fn new(point: Point, Defences { listed, otherwise }: Defences) -> Self {
        let rest = listed.iter().map(|(_, answer)| answer).chain(&otherwise).map(Self::length).max();
        Self(Arc::new(ProofNode {
            point,
            defences: listed,
            threat: otherwise,
            length: rest.unwrap_or(0) + 2,
        }))
    }

    /// Where the attacker plays.
    pub fn point(&self) -> Point {
        self.0.point
    }

    /// The defences that stop the [threat](Self::threat), or might, each with its answer.
    pub fn defences(&self) -> &[(Point, Proof)] {
        &self.0.defences
    }

    /// The answer to a pass and to every move that is not among the defences; `None` if this move captures.
    pub fn threat(&self) -> Option<&Proof> {
        self.0.threat.as_ref()
    }

    /// The answer to a move at `point`.
    pub fn answer(&self, point: Point) -> Option<&Proof> {
        self.defences().iter().find(|defence| defence.0 == point).map(|defence| &defence.1).or(self.threat())
    }

    /// The moves of both sides in its longest line. A shorter proof may exist.
    pub fn length(&self) -> u32 {
        self.0.length
    }

    /// Makes a value of each step from its move, and the values of its defences and of its threat. A step that is
    /// shared is visited once, and this one last.
    pub fn fold<T: Clone>(&self, make: &mut impl FnMut(Point, Vec<(Point, T)>, Option<T>) -> T) -> T {
        self.fold_with(make, &mut HashMap::new())
    }

    fn fold_with<T: Clone>(
        &self,
        make: &mut impl FnMut(Point, Vec<(Point, T)>, Option<T>) -> T,
        made: &mut HashMap<*const ProofNode, T>,
    ) -> T {
        if let Some(value) = made.get(&Arc::as_ptr(&self.0)) {
            return value.clone();
        }
        let defences =
            self.defences().iter().map(|(at, answer)| (*at, answer.fold_with(make, made))).collect();
        let threat = self.threat().map(|threat| threat.fold_with(make, made));
        made.entry(Arc::as_ptr(&self.0)).or_insert(make(self.point(), defences, threat)).clone()
    }

    /// The same proof with every point moved.
    pub(super) fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        self.fold(&mut |point, defences, otherwise| {
            let listed: Vec<_> = defences.into_iter().map(|(at, answer)| (to(at), answer)).collect();
            if listed.is_empty() && otherwise.is_none() {
                return Self::capture(to(point));
            }
            Self::new(to(point), Defences { listed, otherwise })
        })
    }

    /// The same proof with another answer to the defence at `point`.
    pub(super) fn with_answer(&self, point: Point, answer: Self) -> Self {
        let mut defences = self.to_defences();
        defences.listed.retain(|defence| defence.0 != point);
        defences.listed.push((point, answer));
        Self::new(self.point(), defences)
    }

    pub(super) fn to_defences(&self) -> Defences {
        Defences { listed: self.0.defences.clone(), otherwise: self.0.threat.clone() }
    }
}

/// The answers to the defender's moves in one position.
#[derive(Default)]
pub(super) struct Defences {
    pub(super) listed: Vec<(Point, Proof)>,
    pub(super) otherwise: Option<Proof>,
}

impl Defences {
    /// None yet, for a target with this last liberty.
    pub(super) fn in_atari(liberty: Point) -> Self {
        Self { listed: Vec::new(), otherwise: Some(Proof::capture(liberty)) }
    }
}
