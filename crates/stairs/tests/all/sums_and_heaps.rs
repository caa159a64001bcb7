//! Sums, staircase nim and the census of the method of couples, against searches from the rules alone.

use std::collections::HashMap;
use std::hash::Hash;

use stepladder_stairs::audit::{Audit, FalseClaim};
use stepladder_stairs::couples::CouplesTable;
use stepladder_stairs::{Census, HeapMove, Heaps, Position, Rules, Sum, SumMove};

use crate::support::all_rules;

/// The nim value and whether the mover wins, for any game given by its moves.
struct Search<Game, Move> {
    moves: fn(&Game, Rules) -> Vec<(Move, Game)>,
    rules: Rules,
    known: HashMap<Game, (u64, bool)>,
}

impl<Game: Clone + Eq + Hash, Move> Search<Game, Move> {
    fn truth(&mut self, game: &Game) -> (u64, bool) {
        if let Some(&truth) = self.known.get(game) {
            return truth;
        }
        let next: Vec<_> =
            (self.moves)(game, self.rules).iter().map(|(_, after)| self.truth(after)).collect();
        let value = (0..).find(|&value| next.iter().all(|truth| truth.0 != value)).unwrap();
        let wins = if next.is_empty() { self.rules.misere() } else { next.iter().any(|truth| !truth.1) };
        self.known.insert(game.clone(), (value, wins));
        (value, wins)
    }

    fn moves_to(&mut self, game: &Game, is_wanted: impl Fn((u64, bool)) -> bool) -> Vec<Move> {
        let moves = (self.moves)(game, self.rules).into_iter();
        moves.filter(|(_, after)| is_wanted(self.truth(after))).map(|(step, _)| step).collect()
    }
}

fn sum_moves(sum: &Sum, rules: Rules) -> Vec<(SumMove, Sum)> {
    let mut moves = Vec::new();
    for (game, position) in sum.games().iter().enumerate() {
        for step in position.legal_moves(rules) {
            let mut games = sum.games().to_vec();
            games[game].play(rules, step).unwrap();
            moves.push((SumMove { game, step }, Sum::new(games)));
        }
    }
    moves
}

#[test]
fn every_small_sum_is_solved_in_all_four_games() {
    for rules in all_rules() {
        let mut search = Search { moves: sum_moves, rules, known: HashMap::new() };
        for (games, stairs) in [(0, 0), (1, 7), (2, 7), (3, 4)] {
            for bits in 0u64..1 << (games * stairs) {
                let game =
                    |game| Position::new((0..stairs).filter(|step| bits >> (game * stairs + step) & 1 == 1));
                let sum = Sum::new((0..games).map(|index| game(index).unwrap()));
                assert_eq!(
                    (sum.value(rules).get(), sum.mover_wins(rules)),
                    search.truth(&sum),
                    "{sum:?} {rules:?}"
                );
                assert_eq!(
                    sum.winning_moves(rules),
                    search.moves_to(&sum, |after| !after.1),
                    "{sum:?} {rules:?}"
                );
                let wanted = bits % 9;
                assert_eq!(
                    sum.moves_to_value(rules, wanted),
                    search.moves_to(&sum, |after| after.0 == wanted)
                );
            }
        }
    }
}

fn heap_moves(heaps: &Heaps, _: Rules) -> Vec<(HeapMove, Heaps)> {
    let mut moves = Vec::new();
    for (from, &size) in heaps.sizes().iter().enumerate().skip(1) {
        for coins in 1..=size {
            let mut sizes = heaps.sizes().to_vec();
            sizes[from] -= coins;
            sizes[from - 1] += coins;
            sizes[0] = 0;
            moves.push((HeapMove { from: from as u64, coins }, Heaps::new(sizes)));
        }
    }
    moves
}

#[test]
fn all_small_heaps_are_solved() {
    for rules in [false, true].map(|misere| Rules::default().with_misere(misere)) {
        let mut search = Search { moves: heap_moves, rules, known: HashMap::new() };
        for stairs in 0..=6 {
            for digits in 0u64..1 << (2 * stairs) {
                let heaps = Heaps::new((0..stairs).map(|stair| digits >> (2 * stair) & 3));
                assert_eq!((heaps.value().get(), heaps.mover_wins(rules)), search.truth(&heaps), "{heaps:?}");
                assert_eq!(
                    heaps.winning_moves(rules),
                    search.moves_to(&heaps, |after| !after.1),
                    "{heaps:?}"
                );
                let wanted = digits % 7;
                assert_eq!(heaps.moves_to_value(wanted), search.moves_to(&heaps, |after| after.0 == wanted));
            }
        }
    }
}

#[test]
fn heaps_may_fill_64_bits() {
    let wins = Heaps::new([u64::MAX, 0, u64::MAX, u64::MAX]).winning_moves(Rules::default());
    assert_eq!(wins, [2, 3].map(|from| HeapMove { from, coins: u64::MAX }));
}

#[test]
fn the_audit_finds_every_counterexample_smallest_first() {
    let rules = Rules::default();
    for (people, stairs) in [(0, 3), (4, 12), (5, 12), (6, 15), (7, 7)] {
        // Counting in binary is the order of the top step, then the next.
        let sets = (0u32..1 << stairs).filter(|bits| u64::from(bits.count_ones()) == people);
        let positions =
            sets.map(|bits| Position::new((0..stairs).filter(|step| bits >> step & 1 == 1)).unwrap());
        let wrong: Vec<(Position, FalseClaim)> = positions
            .filter_map(|position| {
                let (claim, wins) =
                    (CouplesTable::new(&position).unwrap().start().claim, position.winning_moves(rules));
                match claim {
                    None if !wins.is_empty() => Some((position, FalseClaim::MissedWin)),
                    Some(_) if wins.is_empty() => Some((position, FalseClaim::FalseWin)),
                    Some(claim) if !wins.contains(&claim) => Some((position, FalseClaim::WrongMove)),
                    _ => None,
                }
            })
            .collect();
        assert_eq!(wrong.is_empty(), people <= 4 || people == stairs);

        let census = Census::new(people, stairs, rules).unwrap();
        let audit = Audit::new(census).unwrap();
        assert_eq!(
            Vec::from_iter(audit.counterexamples().map(|found| (found.position, found.mistake))),
            wrong
        );
        assert_eq!(audit.right() as usize, census.all().unwrap().count() - wrong.len());
        for kind in FalseClaim::ALL {
            let all = || wrong.iter().filter(|found| found.1 == kind).map(|found| &found.0);
            let kept =
                audit.smallest().iter().filter(|found| found.mistake == kind).map(|found| &found.position);
            assert!(kept.eq(all().take(3)) && audit.wrong(kind) as usize == all().count(), "{kind:?}");
        }
    }
}
