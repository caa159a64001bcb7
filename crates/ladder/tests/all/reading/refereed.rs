//! The solver's verdicts, lengths and best moves are the referee's.

use std::collections::HashSet;

use stepladder_ladder::{Budget, Edges, KoRule, Ladder, Length, Point, Reader, Role, Turn, Verdict};

use super::random;
use super::referee::Referee;
use crate::support::seeds;

const PATIENCE: u32 = 60;

/// The ataris, extensions and captures, to which the solver's best moves are confined.
fn is_ladder_move(ladder: &Ladder, point: Point) -> bool {
    let liberties = |ladder: &Ladder| ladder.board().chain(ladder.target()).unwrap().liberties;
    let frees = || matches!(ladder.play(point), Ok(Turn::Continues(next)) if liberties(&next).len() > 1);
    liberties(ladder).contains(&point) || (ladder.to_move() == Role::Defender && frees())
}

#[test]
fn go_ladders() {
    let mut verdicts = HashSet::new();
    for ladder in seeds(2000).map(|mut rng| random::go(&mut rng, 8, Edges::SHOWN)).chain(random::tangles()) {
        let mut ruling = Referee::rule(&ladder, PATIENCE);
        ruling.best.retain(|&point| is_ladder_move(&ladder, point));
        let solution = ladder.solve(&Budget::default());
        assert_eq!((solution.verdict, solution.moves()), (ruling.verdict, ruling.moves), "{ladder:?}");
        assert_eq!(ladder.verdict(&Budget::default()), ruling.verdict, "{ladder:?}");
        if ruling.verdict != Verdict::Endless {
            assert_eq!(solution.play.unwrap().best, ruling.best, "{ladder:?}");
        }
        if ladder.ko_point().is_none() {
            let mut reader = Reader::new(ladder.board(), ladder.ko_rule());
            let optimum = reader.optimum(ladder.target(), ladder.to_move()).unwrap();
            assert_eq!((optimum.verdict, optimum.moves), (ruling.verdict, ruling.moves), "{ladder:?}");
            assert!(ruling.verdict == Verdict::Endless || optimum.best == ruling.best, "{ladder:?}");
            assert_eq!(reader.verdict(ladder.target(), ladder.to_move()), Ok(ruling.verdict), "{ladder:?}");
        }
        if ladder.ko_rule() == KoRule::Simple {
            let without = Referee::rule(&ladder.clone().with_ko_rule(KoRule::None), PATIENCE);
            assert_eq!(solution.depends_on_ko, Some(without.verdict != ruling.verdict), "{ladder:?}");
        }
        verdicts.insert(ruling.verdict);
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn stepladder_games_by_the_literal_rules() {
    let (mut foolish, mut long) = (0, 0);
    for mut rng in seeds(40) {
        let ladder = random::stepladder(&mut rng, Edges::SHOWN);
        let solution = ladder.solve(&Budget::default());
        let patience = if let Some(Length::Moves(moves)) = solution.moves() { moves } else { 8 };
        let ruling = Referee::rule(&ladder, patience);
        assert_eq!((solution.verdict, solution.moves()), (ruling.verdict, ruling.moves), "{ladder:?}");
        let is_foolish = ladder.source().unwrap().inside().iter().any(|&p| ladder.board().get(p).is_some())
            || !ladder.board().stones_without_liberty().is_empty();
        let best = solution.play.unwrap().best;
        if is_foolish && ruling.verdict != Verdict::Endless {
            assert_eq!(best, ruling.best, "{ladder:?}");
        } else if ruling.verdict != Verdict::Endless {
            assert!(best.iter().all(|point| ruling.best.contains(point)), "{ladder:?}");
            let chosen = ladder.best_move(&Budget::default()).unwrap();
            assert!(ruling.best.contains(&chosen), "{chosen} in {ladder:?}");
        }
        foolish += u32::from(is_foolish);
        long += u32::from(patience > 8);
    }
    assert!(foolish > 5 && long > 2, "{foolish} {long}");
}
