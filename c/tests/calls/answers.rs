//! Each answer is what Rust finds from a fresh board, however the position was reached.

use stepladder_ladder::capture::{NetReader, Order};
use stepladder_ladder::planes::{Plane, PlaneReader};
use stepladder_ladder::{Budget, KoRule, Length, Reader, Role, Verdict};

use super::*;

const NODES: u64 = 2_000;

fn verdict(number: stepladder_verdict) -> Verdict {
    [Verdict::Captured, Verdict::Escapes, Verdict::Endless, Verdict::Unknown][number as usize - 1]
}

fn points(first: *const stepladder_point, count: usize) -> Vec<Point> {
    unsafe { std::slice::from_raw_parts(first, count) }.iter().map(|at| Point::new(at.x, at.y)).collect()
}

fn agree(reader: &Owned, step: &Step, ko_rule: KoRule, asks_all: bool) {
    let (budget, to_move) = (Budget::nodes(NODES), step.colour.opponent());
    let fresh = Reader::new(&step.board, ko_rule).with_budget(&budget);
    let mut fresh = step.ko.into_iter().fold(fresh, |fresh, ko| fresh.with_ko(to_move, ko));
    assert_eq!(reader.stones()[..], numbers(&step.board));
    let mut planes = [0; 4 * AREA];
    PlaneReader::new(&step.board, &budget).unwrap().write(Plane::ALL, to_move, &mut planes).unwrap();
    assert_eq!(reader.planes(number(to_move)), planes);

    let expected = fresh.ladders().to_vec();
    let listed = reader.ladders();
    assert_eq!(listed.len(), expected.len());
    for reading in expected {
        let Point { col: x, row: y } = reading.target;
        let (target, role) = (reading.target, reading.to_move);
        let first = if role == Role::Attacker { STEPLADDER_ATTACKER } else { STEPLADDER_DEFENDER };
        let found = listed.iter().find(|found| found.target == stepladder_point { x, y }).unwrap();
        assert_eq!((found.colour, found.to_move), (number(reading.colour), first));
        assert_eq!(verdict(found.verdict), reading.verdict);
        assert_eq!(
            filled(|out| unsafe { stepladder_read_ladder(reader.0, x, y, first, out) }),
            found.verdict
        );

        let solution = filled(|out| unsafe { stepladder_solve_ladder(reader.0, x, y, first, out) });
        let optimum = fresh.optimum(target, role).unwrap();
        assert_eq!(u32::try_from(solution.length).ok().map(Length::Moves), optimum.moves);
        assert_eq!(points(solution.best, solution.best_count), optimum.best);
        if !asks_all {
            continue;
        }
        let breakers = filled(|out| unsafe { stepladder_find_breakers(reader.0, x, y, first, out) });
        let ladder = fresh.ladder(target, role).unwrap();
        let map = ladder.breakers(&budget);
        assert_eq!(
            (breakers.colour, breakers.is_complete),
            (number(ladder.colour(map.role)), map.is_complete())
        );
        assert_eq!(points(breakers.points, breakers.point_count), map.points);

        let net = filled(|out| unsafe { stepladder_read_net(reader.0, x, y, first, 2, true, out) });
        let mut nets = NetReader::new(&step.board).unwrap().with_budget(&budget);
        let capture = nets.read_moves(target, role, Order::NET).unwrap();
        assert_eq!((verdict(net.verdict), net.is_complete), (capture.verdict, capture.winning.is_some()));
        assert!(capture.winning.is_none_or(|winning| winning == points(net.moves, net.move_count)));
    }
}

#[test]
fn along_games_and_back_and_from_padded_arrays() {
    let mut kos = 0;
    for (seed, (rule, ko_rule)) in (0..8)
        .zip([(STEPLADDER_KO_SIMPLE, KoRule::Simple), (STEPLADDER_KO_NONE, KoRule::None)].into_iter().cycle())
    {
        let (steps, followed, loaded) = (random_game(seed), Owned::new(rule), Owned::new(rule));
        for reader in [&followed, &loaded] {
            ok(unsafe { stepladder_set_max_nodes(reader.0, NODES) });
        }
        for (index, step) in steps.iter().enumerate() {
            ok(unsafe { stepladder_play(followed.0, number(step.colour), step.point.col, step.point.row) });
            agree(&followed, step, ko_rule, index % 16 == 0);

            let white = [2, -1][index % 2];
            let stones: Vec<i8> =
                numbers(&step.board).iter().map(|&n| if n == 2 { white } else { n }).collect();
            let padded = stones.chunks(SIDE).collect::<Vec<_>>().join(&3);
            ok(unsafe { stepladder_set_position(loaded.0, padded.as_ptr(), SIDE + 1) });
            if let Some(ko) = step.ko {
                ok(unsafe { stepladder_set_ko(loaded.0, number(step.colour.opponent()), ko.col, ko.row) });
                kos += 1;
            }
            agree(&loaded, step, ko_rule, false);
        }
        ok(unsafe { stepladder_pass(followed.0, STEPLADDER_BLACK) });
        for step in steps.iter().rev() {
            ok(unsafe { stepladder_undo(followed.0) });
            agree(&followed, step, ko_rule, false);
        }
    }
    assert!(kos > 0);
}

#[test]
fn a_net_catches_what_a_ladder_cannot_and_a_small_limit_settles_neither() {
    let reader = Owned::new(STEPLADDER_KO_SIMPLE);
    for (colour, x, y) in [(2, 2, 5), (2, 5, 3), (1, 1, 4), (1, 1, 5), (1, 2, 6), (1, 3, 6)] {
        ok(unsafe { stepladder_play(reader.0, colour, x, y) });
    }
    let net = |order, all| {
        filled(|out| unsafe { stepladder_read_net(reader.0, 2, 5, STEPLADDER_ATTACKER, order, all, out) })
    };
    assert_eq!(net(1, false).verdict, STEPLADDER_ESCAPES);
    let all = net(3, true);
    assert_eq!((all.verdict, all.lowest_order, all.is_complete), (STEPLADDER_CAPTURED, 2, true));
    let winning = points(all.moves, all.move_count);
    assert!(winning.contains(&Point::new(3, 4)));
    let one = net(2, false);
    assert!(one.move_count == 1 && !one.is_complete && winning.contains(&points(one.moves, 1)[0]));

    ok(unsafe { stepladder_set_max_nodes(reader.0, 1) });
    assert_eq!(net(2, false).verdict, STEPLADDER_UNKNOWN);
    let (mut plane, laddered) = ([0; AREA], STEPLADDER_PLANE_LADDERED);
    let is_exact = filled(|out| unsafe {
        stepladder_write_planes(reader.0, 1, laddered, plane.as_mut_ptr(), AREA, out)
    });
    assert_eq!((is_exact, plane[5 * SIDE + 2]), (false, -1));

    ok(unsafe { stepladder_set_max_nodes(reader.0, 0) });
    assert_eq!(net(2, false).verdict, STEPLADDER_CAPTURED, "0 is the default limit");
}
