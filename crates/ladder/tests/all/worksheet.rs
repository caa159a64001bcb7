//! The problems of a worksheet, against plain readings of every move.

use stepladder_ladder::capture::{NetReader, Order};
use stepladder_ladder::life::{Fight, LifeReader, Need};
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_ladder::worksheet::{Grade, Kind, Plan, Problem};
use stepladder_ladder::{Action, Board, Budget, Colour, Ladder, Point, Record, Role, Turn, Verdict};

const OF_SEVERAL: [Kind; 5] = [Kind::Take, Kind::Double, Kind::Race, Kind::Kill, Kind::Live];

fn drills(kind: Kind, count: usize) -> Vec<Problem> {
    Plan::new(3).with_count(count).with_kinds(&[kind]).drills()
}

/// Every point of the board where a stone of `role` leads to `wanted`, with the other side to move.
fn moves_to(ladder: &Ladder, role: Role, order: Order, wanted: Verdict) -> Vec<Point> {
    let is_wanted = |&point: &Point| {
        let mut board = ladder.board().clone();
        board.try_play(ladder.colour(role), point, None).is_ok()
            && NetReader::new(&board).unwrap().read(ladder.target(), role.opponent(), order).unwrap().verdict
                == wanted
    };
    let mut points: Vec<Point> = ladder.board().points().filter(is_wanted).collect();
    points.sort_unstable();
    points
}

#[test]
fn every_answer_has_all_the_right_moves_and_no_others() {
    for problem in
        Kind::ALL.iter().filter(|kind| !OF_SEVERAL.contains(kind)).flat_map(|&kind| drills(kind, 3))
    {
        let Problem { kind, ladder, answer, options, window: [low, high], .. } = &problem;
        let mut right = match kind {
            Kind::Save | Kind::Break => {
                let order = if *kind == Kind::Save { Order::NET } else { Order::LADDER };
                moves_to(ladder, Role::Defender, order, Verdict::Escapes)
            }
            Kind::Net => moves_to(ladder, Role::Attacker, Order::NET, Verdict::Captured),
            _ => moves_to(ladder, Role::Attacker, Order::LADDER, Verdict::Captured),
        };
        if *kind == Kind::Break {
            let liberties = ladder.board().chain(ladder.target()).unwrap().liberties;
            right.retain(|point| !liberties.contains(point));
            assert_eq!(options.len(), 4);
            assert!((1..4).contains(&options.iter().filter(|point| right.contains(point)).count()));
        } else if !right.is_empty() {
            assert!(right.contains(&answer.line[0]), "{problem:?}");
        }
        assert_eq!(answer.right, right, "{problem:?}");
        let is_shown =
            |at: &Point| (low.col..=high.col).contains(&at.col) && (low.row..=high.row).contains(&at.row);
        assert!([&answer.right, &answer.line, options].into_iter().flatten().all(is_shown), "{problem:?}");
    }
}

/// What comes of `problem` after a move at `point`, by a reading that knows nothing of how it was made.
fn verdict_after(problem: &Problem, point: Point) -> Option<Verdict> {
    let Problem { kind, ladder, others, .. } = problem;
    let Turn::Continues(next) = ladder.play(point).ok()? else { return Some(Verdict::Captured) };
    let (board, targets) = (next.board(), [&[ladder.target()], &others[..]].concat());
    if !matches!(kind, Kind::Race | Kind::Kill | Kind::Live) {
        let order = if matches!(kind, Kind::Works | Kind::Capture) { Order::LADDER } else { Order::NET };
        return Some(NetReader::new(board).unwrap().read(targets, next.to_move(), order).unwrap().verdict);
    }
    // The region is all that the walls, which reach the open board, shut off.
    let mut open =
        vec![board.points().max_by_key(|at| at.col.abs_diff(point.col) + at.row.abs_diff(point.row))?];
    let mut index = 0;
    while let Some(&at) = open.get(index) {
        let onward = at.neighbours().into_iter().filter(|&it| board.contains(it) && board.get(it).is_none());
        open.extend(onward.filter(|it| !open.contains(it)).collect::<Vec<_>>());
        index += 1;
    }
    let is_near =
        |at: &Point| board.chain(*at).is_none_or(|chain| !chain.liberties.iter().any(|it| open.contains(it)));
    let stones = board.chain(ladder.target())?.stones;
    let is_close =
        |at: &Point| stones.iter().any(|it| it.col.abs_diff(at.col).max(it.row.abs_diff(at.row)) <= 4);
    let region: Vec<Point> =
        board.points().filter(|at| !open.contains(at) && is_near(at) && is_close(at)).collect();
    let targets = if *kind == Kind::Kill { &targets[..] } else { &targets[..1] };
    let fight = Fight::new(board.clone(), targets, Need::All, &region, next.to_move()).unwrap();
    LifeReader::new(&fight, &Budget::default()).unwrap().read().status.map(|status| status.verdict())
}

#[test]
fn a_beginner_gets_short_problems_of_every_theme_on_a_small_board() {
    let kinds: Vec<Kind> =
        Kind::ALL.iter().copied().filter(|kind| ![Kind::Break, Kind::Net].contains(kind)).collect();
    let problems = Plan::new(3)
        .with_count(20)
        .with_kinds(&kinds)
        .with_grades(&[Grade::Easy])
        .with_size(Some(9))
        .drills();
    assert!(kinds.iter().all(|&kind| problems.iter().filter(|problem| problem.kind == kind).count() == 2));
    for problem @ Problem { kind, ladder, answer, .. } in &problems {
        assert!(ladder.board().width() == 9 && answer.line.len() <= 9, "{problem:?}");
        let win = Some(kind.mover().win());
        assert!(answer.right.iter().all(|&point| verdict_after(problem, point) == win), "{problem:?}");
        match answer.refutation[..] {
            [tried, ..] => assert_ne!(verdict_after(problem, tried), win, "{problem:?}"),
            _ => assert!(matches!(kind, Kind::Works | Kind::Take | Kind::Race), "{problem:?}"),
        }
    }
}

#[test]
fn what_cannot_be_made_up_is_left_out() {
    assert_eq!(Plan::new(1).with_kinds(&[Kind::Break]).with_grades(&[Grade::Easy]).drills(), []);
    assert_eq!(Plan::new(1).with_size(Some(2)).drills(), []);
}

#[test]
fn a_group_that_was_left_to_die_becomes_a_problem() {
    let mut rows = vec!["........."; 9];
    rows[6..].copy_from_slice(&["XXXXXX...", "OOOO.X...", "...O.X..."]);
    let mut game = Record::new(Board::from_rows(rows).unwrap());
    game.push(Action::Play(Colour::White, Point::new(6, 2))).unwrap();
    let problems = Plan::new(1).of_games(&[Reviewer::default().review(&game).mistakes]);
    assert_eq!(
        (problems.len(), problems[0].kind, &problems[0].answer.right[..]),
        (1, Kind::Live, &[Point::new(1, 8)][..])
    );
}

#[test]
fn a_seed_gives_one_sheet_with_kinds_and_grades_in_equal_shares() {
    let plan = |seed| Plan::new(seed).with_count(6).with_kinds(&[Kind::Works, Kind::Capture]);
    let problems = plan(1).drills();
    assert_eq!(problems, plan(1).drills());
    assert_ne!(problems, plan(2).drills());
    for (pair, &grade) in problems.chunks(2).zip(Grade::ALL) {
        assert!(pair[0].kind != pair[1].kind && pair.iter().all(|problem| problem.grade() == grade));
    }
}

#[test]
fn neither_a_guess_nor_the_crop_tells_whether_a_ladder_works() {
    let problems =
        Plan::new(5).with_count(40).with_kinds(&[Kind::Works]).with_grades(&[Grade::Medium]).drills();
    let (fails, works): (Vec<_>, Vec<_>) =
        problems.iter().partition(|problem| problem.answer.right.is_empty());
    assert_eq!((fails.len(), works.len()), (20, 20));
    let is_whole =
        |problem: &&Problem| problem.window == [Point::new(0, 0), problem.ladder.board().bottom_right()];
    assert!(
        fails.into_iter().filter(is_whole).count().abs_diff(works.into_iter().filter(is_whole).count()) <= 4
    );
}

/// Black gives atari from the wrong side, where the other side is a plain staircase across the board.
fn wrong_atari(side: i32) -> Vec<Mistake> {
    let mut board = Board::new(side as usize, side as usize).unwrap();
    let at = |col, up| Point::new(col, side - up);
    for (point, colour) in [
        (at(7, 9), Colour::Black),
        (at(8, 8), Colour::Black),
        (at(9, 8), Colour::Black),
        (at(8, 9), Colour::White),
    ] {
        board.set(point, Some(colour)).unwrap();
    }
    let mut game = Record::new(board);
    game.push(Action::Play(Colour::Black, at(9, 9))).unwrap();
    Reviewer::default().with_all(true).review(&game).mistakes
}

#[test]
fn a_mistake_makes_one_problem_and_a_long_ladder_is_not_for_beginners() {
    for side in [15, 29] {
        let problems = Plan::new(1).of_games(&[Vec::new(), wrong_atari(side), wrong_atari(side)]);
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert_eq!((problem.kind, problem.choices, problem.origin.unwrap().moves), (Kind::Capture, 0, 0));
        assert_eq!(problem.grade(), Grade::Medium);
        assert_eq!(problem.answer.right, [Point::new(8, side - 10)]);
        let Ok(Turn::Continues(wrong)) = problem.ladder.play(problem.answer.wrong[0]) else { panic!() };
        assert_eq!(wrong.verdict(&Budget::default()), Verdict::Escapes);
    }
}

#[test]
fn a_ladder_is_cropped_to_its_path_and_on_to_the_edge() {
    let problems = Plan::new(1).with_kinds(&[Kind::Works]).of_games(&[wrong_atari(19)]);
    assert_eq!(problems[0].window, [Point::new(5, 0), Point::new(18, 13)]);
}
