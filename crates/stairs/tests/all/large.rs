//! Positions too large to search, against slow formulas, and the edges of each limit.

use std::collections::BTreeSet;

use stepladder_stairs::{Census, CensusError, Move, Position, Rules, working};

use crate::support::all_rules;

/// Steps that share many bits, low or high, and that reach both ends of the 64-bit range.
fn awkward_position(rng: &mut fastrand::Rng) -> Position {
    let free_bits = (0..rng.u8(..4)).fold(rng.u64(..), |bits, _| bits & rng.u64(..)) << rng.u32(..64);
    let base = [0, u64::MAX, rng.u64(..)][rng.usize(..3)];
    let steps: BTreeSet<u64> = (0..rng.usize(1..20)).map(|_| base ^ rng.u64(..) & free_bits).collect();
    Position::new(steps).unwrap()
}

/// Welter's function, pair by pair.
fn slow_value(steps: &[u64]) -> u64 {
    let pairs = steps.iter().enumerate().flat_map(|(i, a)| steps[..i].iter().map(move |b| a ^ b));
    pairs.map(|apart| apart ^ (apart - 1)).chain(steps.iter().copied()).fold(0, |sum, term| sum ^ term)
}

#[test]
fn high_steps_agree_with_the_slow_formulas() {
    let mut rng = fastrand::Rng::with_seed(15);
    for _ in 0..2000 {
        let start = awkward_position(&mut rng);
        assert_eq!(start.value(Rules::default()).get(), slow_value(start.steps()), "{start}");
        let by_digits = start.steps().iter().filter_map(|&from| {
            let to = working::digits(&start, from, 0).last()?.so_far;
            (to < from && !start.is_occupied(to)).then_some(Move { from, to })
        });
        assert_eq!(start.winning_moves(Rules::default()), by_digits.collect::<Vec<_>>(), "{start}");
    }
}

#[test]
fn winning_moves_win_and_best_play_shortens_the_game_by_one() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..500 {
        let start = awkward_position(&mut rng);
        for rules in all_rules() {
            let after = |step| {
                let mut position = start.clone();
                position.play(rules, step).unwrap();
                position
            };
            let wins = start.winning_moves(rules);
            assert!(wins.iter().all(|&win| !after(win).mover_wins(rules)), "{start}");
            if start.is_over() {
                continue;
            }
            assert_eq!(start.mover_wins(rules), !wins.is_empty(), "{start}");
            let best = start.best_play(rules);
            let next = after(best.first_move.unwrap());
            assert_ne!(next.mover_wins(rules), start.mover_wins(rules), "{start}");
            if let Some(length) = best.length {
                assert_eq!(next.best_play(rules).length.unwrap().moves() + 1, length.moves(), "{start}");
            }
        }
    }
}

#[test]
fn lengths_outgrow_64_bits() {
    let start = Position::new([u64::MAX - 1, u64::MAX]).unwrap();
    let length = start.best_play(Rules::default().with_passing(false)).length.unwrap();
    assert_eq!(length.moves(), 2 * u128::from(u64::MAX - 1));
}

#[test]
fn only_the_table_is_limited() {
    let length =
        |steps: Vec<u64>| Some(Position::new(steps).unwrap().best_play(Rules::default()).length?.moves());
    // Against a couple, the loser gives up one step at a time and the winner closes up.
    assert_eq!(length(vec![998, 999]), Some(998));
    assert_eq!(length(vec![1, 6324]), Some(1));
    assert_eq!(length(vec![1, 6325]), None);
    assert_eq!(length(vec![u64::MAX]), Some(1));
    assert_eq!(length((1..100_000).collect()), Some(1));
    assert_eq!(length((0..100_000).chain([100_004, 100_005]).collect()), length(vec![4, 5]));
}

#[test]
fn counting_agrees_with_listing_on_long_staircases() {
    for rules in all_rules() {
        for (people, stairs) in [(2, 128), (3, 65), (126, 128), (4, 37), (7, 20)] {
            let census = Census::new(people, stairs, rules).unwrap();
            assert_eq!(census.count_lost(), Ok(census.lost().unwrap().count() as u128));
        }
    }
}

#[test]
fn the_largest_counts_fit() {
    for rules in all_rules() {
        let census = Census::new(64, 128, rules).unwrap();
        assert_eq!(census.positions(), 23_951_146_041_928_082_866_135_587_776_380_551_750);
        assert!((1..census.positions()).contains(&census.count_lost().unwrap()));
        assert_eq!(census.lost().err(), Some(CensusError::TooManyPositions));
    }
    assert_eq!(Census::new(2, 200, Rules::default()).unwrap().count_lost(), Ok(100));
    assert_eq!(Census::new(500, 1000, Rules::default()), Err(CensusError::TooManyPositions));
    assert_eq!(Census::new(1, u64::MAX, Rules::default()), Err(CensusError::TooManyStairs));
    assert!(matches!(
        Census::new(7, 6, Rules::default()),
        Err(CensusError::Crowded { people: 7, stairs: 6, .. })
    ));
}

#[test]
fn a_list_is_refused_at_the_first_step_past_the_limit() {
    let error = "1\n".repeat(stepladder_stairs::Notation::MAX_PEOPLE + 5).parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "line 10000001, column 1: the limit of 10000000 people is exceeded");
}
