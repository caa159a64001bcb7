//! Errors of each kind, planted in trees that the search in a given region has made for random eye spaces.

use std::sync::LazyLock;

use stepladder_ladder::life::{Fight, LifeReader, Need, Status};
use stepladder_ladder::proofread::{FaultKind, Moves, Problem, Remarks, TreeMove};
use stepladder_ladder::{Board, Budget, Colour, Point, Role};

const SIDE: usize = 9;

/// A white group that is walled in round an eye space, and the side of the fight that is to play.
struct Shape {
    board: Board,
    space: Vec<Point>,
    role: Role,
}

/// Each line of a tree, and whether it is marked right.
type Lines = Vec<(Vec<Point>, bool)>;

impl Shape {
    fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut space, size) = (vec![Point::new(random.i32(0..2) * 3, 0)], random.usize(3..8));
        while space.len() < size {
            let next = space[random.usize(..space.len())].neighbours()[random.usize(..4)];
            if (0..6).contains(&next.col) && (0..3).contains(&next.row) && !space.contains(&next) {
                space.push(next);
            }
        }
        let mut board = Board::new(SIDE, SIDE).unwrap();
        for point in board.points() {
            let steps =
                space.iter().map(|it| it.col.abs_diff(point.col).max(it.row.abs_diff(point.row))).min();
            let stone = [None, Some(Colour::White), Some(Colour::Black)].get(steps.unwrap() as usize);
            board.set(point, stone.copied().flatten()).unwrap();
        }
        Self { board, space, role: if random.bool() { Role::Attacker } else { Role::Defender } }
    }

    fn colour(&self, played: usize) -> Colour {
        if (self.role == Role::Attacker) == played.is_multiple_of(2) { Colour::Black } else { Colour::White }
    }

    /// The status after `line` and a best move there; `None` if the line is illegal or takes the group.
    fn read(&self, line: &[Point]) -> Option<(Status, Option<Point>)> {
        let (mut board, mut ko) = (self.board.clone(), None);
        for (played, &point) in line.iter().enumerate() {
            ko = board.try_play(self.colour(played), point, ko).ok()?.ko;
        }
        let targets: Vec<Point> =
            self.board.stones().filter(|it| it.1 == Colour::White).map(|it| it.0).collect();
        let mover = if line.len().is_multiple_of(2) { self.role } else { self.role.opponent() };
        let fight = Fight::new(board, &targets, Need::All, &self.space, mover).ok()?.with_ko_point(ko);
        let life = LifeReader::new(&fight, &Budget::default()).unwrap().read();
        Some((life.status.unwrap(), life.first_move))
    }

    fn is_won(&self, line: &[Point]) -> bool {
        self.read(line).is_some_and(|(status, _)| status.is_lost_for(self.role.opponent()))
    }

    /// Every first move: a right one with each defence that needs an answer, and a wrong one with its refutation.
    fn lines(&self) -> Lines {
        let mut lines = Vec::new();
        for &first in &self.space {
            let Some((_, refutation)) = self.read(&[first]) else { continue };
            if !self.is_won(&[first]) {
                lines.push(([first].into_iter().chain(refutation).collect(), false));
                continue;
            }
            let answered =
                |&defence: &Point| Some((vec![first, defence, self.read(&[first, defence])?.1?], true));
            let defences: Lines = self.space.iter().filter_map(answered).collect();
            lines.extend(defences.is_empty().then(|| (vec![first], true)));
            lines.extend(defences);
        }
        lines
    }

    /// The kind and the line of each fault that is found; none if no aim is.
    fn faults(&self, lines: &Lines) -> Vec<(FaultKind, Moves)> {
        let mut moves = Vec::new();
        for (line, is_right) in lines {
            for (played, &point) in line.iter().enumerate() {
                let remarks =
                    Remarks { is_right: *is_right && played + 1 == line.len(), ..Remarks::default() };
                let parent = (played > 0).then(|| moves.len() - 1);
                moves.push(TreeMove { parent, colour: self.colour(played), point: Some(point), remarks });
            }
        }
        let (board, (marked, remarks)) = (self.board.clone(), Default::default());
        let problem = Problem { board, player: self.colour(0), ko: None, marked, remarks, moves };
        let faults = problem.proofread(&Budget::nodes(8_000_000)).map_or(Vec::new(), |found| found.faults);
        for fault in &faults {
            // A proof must be legal, and leave the result that it claims.
            let is_win = !matches!(fault.kind, FaultKind::RightFails | FaultKind::HiddenKo);
            let line: Vec<Point> =
                fault.line.iter().flatten().chain(fault.proofs[0].first()).copied().collect();
            assert_eq!(self.is_won(&line), is_win, "{fault:?} in {:?}", self.board);
        }
        faults.into_iter().map(|fault| (fault.kind, fault.line)).collect()
    }
}

/// Shapes in which the first move matters and can win cleanly, with their trees.
static PROBLEMS: LazyLock<Vec<(Shape, Lines)>> = LazyLock::new(|| {
    let shapes = (0..160).map(Shape::random).map(|shape| (shape.lines(), shape));
    let is_problem = |(lines, shape): &(Lines, Shape)| {
        let is_lost =
            |(line, _): &(Vec<Point>, bool)| shape.read(&line[..1]).unwrap().0.is_lost_for(shape.role);
        let rights = lines.iter().filter(|line| line.1).count();
        let opponent =
            Shape { board: shape.board.clone(), space: shape.space.clone(), role: shape.role.opponent() };
        rights > 0 && lines.iter().any(is_lost) && opponent.is_won(&[])
    };
    shapes.filter(is_problem).map(|(lines, shape)| (shape, lines)).collect()
});

/// Plants an error in each tree that has room for one. `plant` gives the line at which it must be reported.
/// Nothing else may be reported, and at least so many `in_ten` must be found.
#[track_caller]
fn assert_found(kind: FaultKind, in_ten: usize, plant: impl Fn(&Shape, &mut Lines) -> Option<Vec<Point>>) {
    let (mut planted, mut found) = (0, 0);
    for (shape, lines) in PROBLEMS.iter() {
        let mut lines = lines.clone();
        let Some(line) = plant(shape, &mut lines) else { continue };
        let (faults, expected) = (shape.faults(&lines), (kind, line.into_iter().map(Some).collect()));
        assert!(
            faults.iter().all(|fault| *fault == expected),
            "{faults:?} for {expected:?} in {:?}",
            shape.board
        );
        (planted, found) = (planted + 1, found + faults.len());
    }
    println!("{kind:?}: {found} of {planted}");
    assert!(planted >= 3 && found * 10 >= planted * in_ten, "{found} of {planted}");
}

/// Marks the first of the wrong moves whose status `fits` as right.
fn mark_right(shape: &Shape, lines: &mut Lines, fits: impl Fn(Status) -> bool) -> Option<Vec<Point>> {
    let wrong =
        lines.iter_mut().find(|(line, is_right)| !is_right && fits(shape.read(&line[..1]).unwrap().0))?;
    *wrong = (wrong.0[..1].to_vec(), true);
    Some(wrong.0.clone())
}

/// A right first move, if there is another.
fn second_solution(lines: &Lines) -> Option<Point> {
    let mut rights = lines.iter().filter(|line| line.1).map(|line| line.0[0]);
    let first = rights.next()?;
    rights.find(|&other| other != first)
}

#[test]
fn a_correct_tree_is_not_accused() {
    assert!(PROBLEMS.len() >= 40, "{}", PROBLEMS.len());
    for (shape, lines) in PROBLEMS.iter() {
        assert_eq!(shape.faults(lines), [], "{:?}", shape.board);
    }
}

#[test]
fn a_losing_move_that_is_marked_right_is_found() {
    assert_found(FaultKind::RightFails, 9, |shape, lines| {
        mark_right(shape, lines, |it| it.is_lost_for(shape.role))
    });
}

#[test]
fn a_ko_that_is_marked_right_is_found() {
    assert_found(FaultKind::HiddenKo, 9, |shape, lines| {
        mark_right(shape, lines, |it| matches!(it, Status::Ko { .. }))
    });
}

#[test]
fn a_solution_that_has_lost_its_marks_is_found() {
    assert_found(FaultKind::WrongWorks, 7, |_, lines| {
        let first = second_solution(lines)?;
        lines.iter_mut().filter(|line| line.0[0] == first).for_each(|line| line.1 = false);
        Some(vec![first])
    });
}

#[test]
fn a_solution_that_is_left_out_is_found() {
    assert_found(FaultKind::MissingMove, 5, |_, lines| {
        let first = second_solution(lines)?;
        lines.retain(|line| line.0[0] != first);
        Some(vec![first])
    });
}

#[test]
fn a_defence_that_has_lost_its_answer_is_found() {
    assert_found(FaultKind::UnansweredDefence, 9, |_, lines| {
        let is_answered = |index: &usize| lines[*index].1 && lines[*index].0[0] == lines[index - 1].0[0];
        let index = (1..lines.len()).find(is_answered)?;
        lines[index] = (lines[index].0[..2].to_vec(), false);
        Some(lines[index].0.clone())
    });
}
