//! Results from outside the project, and the worked examples of the method of couples.

use std::collections::HashSet;

use stepladder_stairs::couples::{self, CouplesTable, Reduction};
use stepladder_stairs::{Census, Move, Position, Rules};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn moves(pairs: &[(u64, u64)]) -> Vec<Move> {
    pairs.iter().map(|&(from, to)| Move { from, to }).collect()
}

fn on_fifteen_stairs(people: u32) -> impl Iterator<Item = Position> {
    let all = (0..1u32 << 15).filter(move |bits| bits.count_ones() == people);
    all.map(|bits| Position::new((0..15).filter(|step| bits >> step & 1 == 1)).unwrap())
}

#[test]
fn lost_positions_of_six_on_fifteen() {
    for (passing, misere, lost) in
        [(true, false, 315), (true, true, 315), (false, false, 940), (false, true, 939)]
    {
        let rules = Rules::default().with_passing(passing).with_misere(misere);
        assert_eq!(Census::new(6, 15, rules).unwrap().count_lost(), Ok(lost));
    }
}

/// Three on 7 make the Fano plane, and four on 16 make S(3, 4, 16).
#[test]
fn lost_positions_form_steiner_systems() {
    for (people, stairs, blocks) in [(3, 7, 7), (4, 16, 140)] {
        let lost: Vec<Position> =
            Census::new(people, stairs, Rules::default()).unwrap().lost().unwrap().collect();
        assert_eq!(lost.len(), blocks);
        // Every set of one person fewer lies in exactly one block.
        let mut covered = HashSet::new();
        for steps in lost.iter().map(Position::steps) {
            for left_out in 0..steps.len() {
                assert!(covered.insert([&steps[..left_out], &steps[left_out + 1..]].concat()));
            }
        }
        assert_eq!(
            covered.len() as u128,
            Census::new(people - 1, stairs, Rules::default()).unwrap().positions()
        );
    }
}

/// Conway's example in On Numbers and Games, chapter 13.
#[test]
fn the_primes() {
    let primes = position("2 3 5 7 11 13 17 19 23");
    assert_eq!(primes.value(Rules::default()).get(), 28);
    assert_eq!(primes.winning_moves(Rules::default()), moves(&[(13, 1)]));
}

#[test]
fn the_longest_game_of_six_on_fifteen() {
    let lengths = on_fifteen_stairs(6).map(|start| start.best_play(Rules::default()).length.unwrap().moves());
    assert_eq!(lengths.max(), Some(31));
}

#[test]
fn all_three_examples_of_couples_end_in_a_losing_move() {
    for (steps, claim, value, wins) in [
        ("2,6,8,9,16,21", (21, 12), 15, &[(8, 1)][..]),
        ("2,6,14,34,56,98,100,122,156,197", (197, 104), 68, &[(100, 32), (122, 70), (197, 129)]),
        ("5,25,33,43,61,63,96,101", (43, 40), 39, &[(33, 16), (43, 10), (61, 28), (63, 30), (96, 81)]),
    ] {
        let start = position(steps);
        let table = CouplesTable::new(&start).unwrap();
        assert_eq!(table.advice(), Some(moves(&[claim])[0]));
        assert!(!table.start().is_right);
        assert_eq!(start.value(Rules::default()).get(), value);
        assert_eq!(start.winning_moves(Rules::default()), moves(wins));
    }
}

#[test]
fn the_second_example_row_for_row() {
    use Reduction::{Extraction, Recursion, Start};
    let expected = [
        ("2,6,14,34,56,98,100,122,156,197", Start, 197, 104),
        ("1,3,7,17,28,49,50,61,78,98", Recursion, 98, 52),
        ("0,1,3,8,14,24,25,30,39,49", Recursion, 49, 26),
        ("1,6,12,26,35,45", Extraction, 45, 22),
        ("0,3,6,13,17,22", Recursion, 22, 11),
        ("0,1,3,6,8,11", Recursion, 11, 5),
        ("1,4,6,9", Extraction, 9, 3),
        ("0,2,3,4", Recursion, 4, 1),
        // The post solves the row above by eye.
        ("0,2", Extraction, 2, 1),
    ]
    .map(|(steps, reduction, from, to)| (position(steps), reduction, Some(Move { from, to })));
    let table = CouplesTable::new(&expected[0].0).unwrap();
    let rows: Vec<_> =
        table.rows().iter().map(|row| (row.position.clone(), row.reduction, row.claim)).collect();
    assert_eq!(rows, expected);
}

#[test]
fn couples_is_exact_up_to_four_people_and_no_further() {
    let right =
        |people| on_fifteen_stairs(people).filter(|start| CouplesTable::new(start).unwrap().start().is_right);
    for people in 0..=4 {
        assert_eq!(right(people).count(), on_fifteen_stairs(people).count());
    }
    assert!(right(5).count() < on_fifteen_stairs(5).count());
    assert_eq!((right(6).count(), on_fifteen_stairs(6).count()), (1733, 5005));
}

#[test]
fn couples_always_advises_a_legal_move() {
    for mut start in (0..=15).flat_map(on_fifteen_stairs) {
        match CouplesTable::new(&start).unwrap().advice() {
            Some(advice) => start.play(Rules::default(), advice).unwrap(),
            None => assert!(start.is_over()),
        }
    }
}

#[test]
fn extraction_sends_a_won_and_a_lost_position_to_the_same_game() {
    for (steps, mover_wins) in [("0 1 2 4 6 8", false), ("0 2 3 4 6 8", true)] {
        assert_eq!(position(steps).mover_wins(Rules::default()), mover_wins);
        assert_eq!(CouplesTable::new(&position(steps)).unwrap().rows()[1].position, position("0 2 4 6"));
    }
}

#[test]
fn couples_refuses_what_it_cannot_hold() {
    assert_eq!(CouplesTable::new(&Position::new([u64::MAX]).unwrap()), Err(couples::Error::NoRoomToPad));
    assert_eq!(CouplesTable::new(&Position::new(0..10_001).unwrap()), Err(couples::Error::TooManyPeople));
}
