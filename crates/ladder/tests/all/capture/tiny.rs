//! Every position of tiny boards, with and without a ko ban, against the fixed points.

use std::collections::HashSet;
use std::sync::LazyLock;

use stepladder_ladder::capture::{Capture, NetReader, Order};
use stepladder_ladder::{Board, Colour, Point, Role, Verdict};

use super::checker::check;
use super::fixed_points::FixedPoints;
use super::twin::Expected;
use super::{order, reader};

const HIGHEST_ORDER: u8 = 3;
const NODES: u64 = 3_000;

/// On each of two boards: a target in the corner, one on the side, and several that may be apart or joined.
static SOLVED: LazyLock<Vec<FixedPoints>> = LazyLock::new(|| {
    let solve = |width, height, targets: &[(i32, i32)]| {
        let targets: Vec<Point> = targets.iter().map(|&(col, row)| Point::new(col, row)).collect();
        FixedPoints::new(width, height, &targets, HIGHEST_ORDER)
    };
    let targets: [&[_]; 5] =
        [&[(0, 0)], &[(1, 0)], &[(0, 0), (2, 0)], &[(1, 0), (2, 1)], &[(0, 1), (1, 0), (2, 1)]];
    targets.into_iter().flat_map(|targets| [solve(3, 3, targets), solve(4, 2, targets)]).collect()
});

#[derive(Clone, Copy)]
struct Case {
    solved: &'static FixedPoints,
    position: usize,
    targets: &'static [Point],
    mover: Role,
    order: u8,
    ban: Option<(Role, Point)>,
}

impl Case {
    fn board(self) -> &'static Board {
        &self.solved.boards[self.position]
    }

    fn reader(self) -> NetReader {
        let mut reader = reader(self.board(), NODES);
        self.ban.into_iter().for_each(|(role, point)| reader.ban(colour(role), point));
        reader
    }

    /// The point at which the first move may not be. A ban on the other side has lapsed by that side's turn.
    fn banned(self) -> Option<Point> {
        self.ban.filter(|&(role, _)| role == self.mover).map(|(_, point)| point)
    }

    fn expected(self) -> Expected {
        self.solved.solve(self.position, self.mover, self.order, self.banned())
    }

    /// Compares as much as `found` has settled, and says whether that includes the verdict.
    fn compare(self, found: &Capture) -> bool {
        let (verdict, lowest, winning) = self.expected();
        assert!(found.is_captured.is_none_or(|is| is == (verdict == Verdict::Captured)), "{self}: {found:?}");
        if found.verdict == Verdict::Unknown {
            return false;
        }
        assert_eq!(found.verdict, verdict, "{self}");
        if let Some(found_winning) = &found.winning {
            assert_eq!((found.lowest_order.map(Order::get), found_winning), (lowest, &winning), "{self}");
        }
        let moves = self.solved.first_moves(self.position, self.mover, self.order, self.banned());
        match found.first_move {
            Some(first) => assert!(moves.contains(&(first, self.mover.win())), "{self}: {first}"),
            None => assert!(winning.is_empty(), "{self}"),
        }
        true
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { targets, mover, order, ban, .. } = self;
        write!(f, "{:?} at {targets:?}, {mover:?} to move, order {order}, ban {ban:?}", self.board().rows())
    }
}

fn colour(role: Role) -> Colour {
    if role == Role::Attacker { Colour::Black } else { Colour::White }
}

fn cases() -> impl Iterator<Item = Case> {
    let positions = SOLVED.iter().flat_map(|solved| {
        (0..solved.boards.len()).map(move |position| (&solved.targets[..], solved, position))
    });
    positions.flat_map(|(targets, solved, position)| {
        (1..=HIGHEST_ORDER).flat_map(move |order| {
            [Role::Attacker, Role::Defender].map(|mover| Case {
                solved,
                position,
                targets,
                mover,
                order,
                ban: None,
            })
        })
    })
}

/// Each case once for every ko that either side could take in it, with that move banned.
fn banned_cases() -> impl Iterator<Item = Case> {
    cases().flat_map(|case| {
        let moves =
            case.board().points().flat_map(|point| [(Role::Attacker, point), (Role::Defender, point)]);
        let takes_ko = move |&(role, point): &(Role, Point)| {
            case.board().clone().try_play(colour(role), point, None).is_ok_and(|played| played.ko.is_some())
        };
        moves.filter(takes_ko).map(move |ban| Case { ban: Some(ban), ..case })
    })
}

/// Asserts that nearly all of `cases` are settled in full, and gives the kinds of answer among those.
fn read_all(cases: impl Iterator<Item = Case>) -> HashSet<(Role, Verdict, Option<u8>)> {
    let (mut kinds, mut asked, mut open) = (HashSet::new(), 0, 0);
    for case in cases {
        let mut reader = case.reader();
        case.compare(&reader.read(case.targets, case.mover, order(case.order)).unwrap());
        let found = reader.read_moves(case.targets, case.mover, order(case.order)).unwrap();
        asked += 1;
        if case.compare(&found) && found.winning.is_some() {
            kinds.insert((case.mover, found.verdict, found.lowest_order.map(Order::get)));
        } else {
            open += 1;
        }
    }
    assert!(open * 100 < asked, "{open} of {asked} are open");
    kinds
}

#[test]
fn every_answer_is_that_of_the_fixed_points() {
    // The defender's three verdicts, and the attacker's with a capture at each order.
    assert_eq!(read_all(cases()).len(), 3 + 2 + usize::from(HIGHEST_ORDER));
}

#[test]
fn a_banned_retake_never_wins_and_at_best_makes_play_endless() {
    read_all(banned_cases());
    let changes: HashSet<_> = banned_cases()
        .map(|case| (case.mover, Case { ban: None, ..case }.expected(), case.expected()))
        .filter(|(_, free, banned)| free != banned)
        .map(|(mover, _, banned)| (mover, banned.0))
        .collect();
    // For each side the cases hold a ban that costs the win, and one that leaves another way to it.
    assert_eq!(changes.len(), 4, "{changes:?}");
}

#[test]
fn no_proof_begins_with_a_banned_retake() {
    let mut proofs = 0;
    for case in banned_cases().filter(|case| case.mover == Role::Attacker) {
        let mut reader = case.reader();
        let proof = reader.prove(case.targets, order(case.order)).unwrap();
        let is_captured = reader.read(case.targets, case.mover, order(case.order)).unwrap().is_captured;
        assert_eq!(proof.is_some(), is_captured == Some(true), "{case}");
        if let Some(proof) = proof {
            assert_ne!(Some(proof.point()), case.banned(), "{case}");
            assert!(
                check(&proof, case.board(), case.targets).is_some_and(|needed| needed <= case.order),
                "{case}"
            );
            proofs += 1;
        }
    }
    assert!(proofs > 500, "{proofs}");
}

#[test]
fn no_line_or_try_begins_with_a_banned_retake() {
    let mut waiting = HashSet::new();
    for case in banned_cases() {
        let found = case.reader().explain(case.targets, case.mover, order(case.order)).unwrap();
        let case = Case { order: found.order.get(), ..case };
        case.compare(&found.capture);
        let shared = &found.line[..found.tries_after];
        let mut first_moves: Vec<Point> = found.tries.iter().map(|line| [shared, line].concat()[0]).collect();
        first_moves.extend(found.line.first());
        if let Some(proof) = &found.proof {
            assert!(check(proof, case.board(), case.targets).is_some(), "{case}");
            first_moves.push(proof.point());
        }
        assert!(first_moves.iter().all(|&first| Some(first) != case.banned()), "{case}: {found:?}");
        if found.retake.is_some() {
            assert_eq!((found.retake, found.capture.verdict), (case.banned(), Verdict::Endless), "{case}");
            waiting.insert(case.mover);
        }
    }
    assert_eq!(waiting.len(), 2);
}

#[test]
fn a_ban_holds_only_for_a_ko_and_until_the_position_changes() {
    let board = Board::from_rows([".XO..", "XO.O.", ".XO..", "....."]).unwrap();
    let (target, retake) = (Point::new(1, 1), Point::new(2, 1));
    let verdict = |change: &dyn Fn(&mut NetReader)| {
        let mut reader = reader(&board, NODES);
        reader.ban(Colour::Black, retake);
        change(&mut reader);
        reader.read(target, Role::Attacker, Order::LADDER).unwrap().verdict
    };
    assert_eq!(verdict(&|_| ()), Verdict::Endless);
    assert_eq!(verdict(&|reader| _ = reader.explain(target, Role::Attacker, Order::NET)), Verdict::Endless);
    assert_eq!(verdict(&|reader| reader.play(Colour::White, Point::new(4, 3)).unwrap()), Verdict::Captured);
    assert_eq!(verdict(&|reader| reader.reset(&board).unwrap()), Verdict::Captured);

    let mut no_ko = reader(&Board::from_rows([".X..", "XO..", ".X.."]).unwrap(), NODES);
    no_ko.ban(Colour::Black, retake);
    assert_eq!(no_ko.read(target, Role::Attacker, Order::LADDER).unwrap().first_move, Some(retake));
}
