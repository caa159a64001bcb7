//! The plain rules, and the two tuned searches against them.

use stepladder_ladder::{
    Board, Budget, Colour, Edges, IllegalMove, KoRule, Ladder, Length, Point, Reader, Role, Turn, Verdict,
};

use super::random;
use crate::support::seeds;

fn value(verdict: Verdict, moves: Option<Length>, later: i64) -> i64 {
    match (verdict, moves) {
        (Verdict::Captured, Some(Length::Moves(moves))) => 1000 - i64::from(moves) - later,
        (Verdict::Escapes, Some(Length::Moves(moves))) => i64::from(moves) + later - 1000,
        (Verdict::Endless, None) => 0,
        unproven => panic!("{unproven:?}"),
    }
}

/// A move that a search lacks or invents, at any depth, makes some position disagree with those that follow it.
#[test]
fn both_searches_choose_among_just_the_moves_of_the_rules() {
    let budget = Budget::default();
    for mut rng in seeds(3000) {
        let mut ladder = random::go(&mut rng, 9, Edges::SHOWN);
        for _ in 0..12 {
            let moves: Vec<(Point, Turn)> = ladder.moves().collect();
            let value_after = |turn: &Turn| match turn {
                Turn::Won(_) => 999,
                Turn::Continues(next) => {
                    let solution = next.solve(&budget);
                    value(solution.verdict, solution.moves(), 1)
                }
            };
            let values: Vec<i64> = moves.iter().map(|(_, turn)| value_after(turn)).collect();
            let top =
                if ladder.to_move() == Role::Attacker { values.iter().max() } else { values.iter().min() };
            let best: Vec<Point> = moves
                .iter()
                .zip(&values)
                .filter(|&(_, value)| Some(value) == top)
                .map(|(m, _)| m.0)
                .collect();

            let solution = ladder.solve(&budget);
            let mut reader = Reader::new(ladder.board(), ladder.ko_rule());
            if let Some(ko) = ladder.ko_point() {
                reader = reader.with_ko(ladder.colour(ladder.to_move()), ko);
            }
            let optimum = reader.optimum(ladder.target(), ladder.to_move()).unwrap();
            assert_eq!((optimum.verdict, optimum.moves), (solution.verdict, solution.moves()), "{ladder:?}");
            assert_eq!([&optimum.best, &solution.play.as_ref().unwrap().best], [&best; 2], "{ladder:?}");
            assert!(top.is_none_or(|&top| top == value(solution.verdict, solution.moves(), 0)), "{ladder:?}");

            let Some((_, Turn::Continues(next))) = rng.choice(moves) else { break };
            ladder = next;
        }
    }
}

#[test]
fn the_moves_are_the_legal_ones_that_change_the_targets_liberties() {
    for mut rng in seeds(2000) {
        let ladder = random::go(&mut rng, 7, Edges::SHOWN);
        let liberties = |ladder: &Ladder| ladder.board().chain(ladder.target()).unwrap().liberties;
        let is_over = ladder.to_move() == Role::Defender && liberties(&ladder).len() > 1;
        let belongs = |&point: &Point| match ladder.play(point) {
            Ok(Turn::Continues(next)) => {
                liberties(&ladder).contains(&point) || liberties(&next).len() > liberties(&ladder).len()
            }
            turn => turn.is_ok(),
        };
        let mut expected: Vec<Point> = ladder.board().points().filter(|p| !is_over && belongs(p)).collect();
        expected.sort_unstable();
        assert_eq!(ladder.moves().map(|(point, _)| point).collect::<Vec<_>>(), expected, "{ladder:?}");
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let start = Board::from_rows([".XO..", "XO.O.", "OXO..", ".X..."]).unwrap();
    let mut board = start.clone();
    let ko = Point::new(2, 1);
    for (colour, point, why) in [
        (Colour::Black, ko, IllegalMove::Ko),
        (Colour::Black, Point::new(1, 0), IllegalMove::Occupied),
        (Colour::Black, Point::new(5, 0), IllegalMove::OffBoard),
        (Colour::White, Point::new(0, 3), IllegalMove::Suicide),
    ] {
        assert_eq!((board.try_play(colour, point, Some(ko)), &board), (Err(why), &start));
    }
    let played = board.try_play(Colour::Black, ko, None).unwrap();
    assert_eq!(played.ko, Some(Point::new(1, 1)));
    board.take_back(Colour::Black, ko, &played);
    assert_eq!(board, start);
}

#[test]
fn ko_threats_never_hurt_and_decide_only_what_is_endless_without_a_ko_rule() {
    let (budget, mut decided) = (Budget::default(), 0);
    for mut rng in seeds(3000) {
        let ladder = random::go(&mut rng, 7, Edges::SHOWN);
        let free = ladder.clone().with_ko_rule(KoRule::None);
        let wins =
            [Role::Attacker, Role::Defender].map(|role| ladder.wins_as_komaster(role, &budget).unwrap());
        match free.verdict(&budget) {
            Verdict::Captured => assert!(wins[0], "{ladder:?}"),
            Verdict::Escapes => assert!(wins[1], "{ladder:?}"),
            _ => {
                decided += usize::from(wins == [true; 2]);
                assert_eq!(ladder.wins_as_komaster(ladder.to_move(), &Budget::nodes(1)), None, "{ladder:?}");
            }
        }
    }
    assert!(decided > 10, "{decided}");
}

#[test]
fn stones_without_liberty_are_those_of_the_chains_that_have_none() {
    let mut illegal = 0;
    for mut rng in seeds(600) {
        let sides = [1, 2, 3, 8, 19, 30, 31, 32];
        let [width, height] = [(); 2].map(|()| rng.choice(sides).unwrap());
        // One colour alone makes long chains, whose liberty may be far away.
        let (stones, black) = (rng.f32(), rng.choice([0.5, 0.95, 1.0]).unwrap());
        let stone =
            || (rng.f32() < stones).then(|| if rng.f32() < black { Colour::Black } else { Colour::White });
        let board = Board::from_points(width, height, std::iter::repeat_with(stone)).unwrap();
        let mut dead: Vec<Point> = board
            .chains()
            .filter(|chain| chain.liberties.is_empty())
            .flat_map(|chain| chain.stones)
            .collect();
        dead.sort_unstable_by_key(|stone| (stone.row, stone.col));
        assert_eq!(board.stones_without_liberty(), dead, "{board:?}");
        assert_eq!(Reader::new(&board, KoRule::None).stone_without_liberty(), dead.first().copied());
        illegal += usize::from(!dead.is_empty());
    }
    assert!(illegal > 50, "{illegal}");
}

#[test]
fn an_array_of_numbers_gives_the_board_that_its_points_do() {
    for mut rng in seeds(200) {
        let (width, height) = (rng.usize(1..50), rng.usize(1..4));
        let stride = width + rng.usize(0..3);
        let number = |index| if index % stride < width { rng.i8(-1..3) } else { 3 };
        let mut numbers: Vec<i8> = (0..stride * height).map(number).collect();
        let stone =
            |&number: &i8| [Some(Colour::White), None, Some(Colour::Black)][(number + 1) as usize % 3];
        let points = numbers.chunks(stride).flat_map(|row| &row[..width]).map(stone);
        let mut board = Board::new(width, height).unwrap();
        assert!(board.set_numbers(|row| &numbers[row * stride..]));
        assert_eq!(board, Board::from_points(width, height, points).unwrap());

        numbers[rng.usize(0..height) * stride + rng.usize(0..width)] =
            rng.choice([-128, -2, 3, 127]).unwrap();
        assert!(!board.set_numbers(|row| &numbers[row * stride..]));
    }
}
