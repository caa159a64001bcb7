//! Every formula against a search from the rules alone, on all 32,768 positions of 15 stairs.

use stepladder_stairs::working::{self, Mating};
use stepladder_stairs::{Analysis, Census, Move, Position, Rules};

const STAIRS: u64 = 15;

/// What the search knows of the position whose occupied steps are the bits of its index.
struct Truth {
    value: u64,
    mover_wins: bool,
    length: u128,
}

fn position(bits: usize) -> Position {
    Position::new((0..STAIRS).filter(|step| bits >> step & 1 == 1)).unwrap()
}

fn after(bits: usize, step: Move) -> usize {
    bits ^ 1 << step.from ^ 1 << step.to
}

fn moves(bits: usize, rules: Rules) -> Vec<Move> {
    let vacant = |step: u64| bits >> step & 1 == 0;
    (0..STAIRS)
        .filter(|&from| !vacant(from))
        .flat_map(|from| (0..from).map(move |to| Move { from, to }))
        .filter(|step| vacant(step.to) && (rules.passing() || (step.to..step.from).all(vacant)))
        .collect()
}

fn search(rules: Rules) -> Vec<Truth> {
    let mut truths: Vec<Truth> = Vec::new();
    for bits in 0..1 << STAIRS {
        let next: Vec<&Truth> =
            moves(bits, rules).into_iter().map(|step| &truths[after(bits, step)]).collect();
        let value = (0..).find(|&value| next.iter().all(|truth| truth.value != value)).unwrap();
        let fastest = next.iter().filter(|truth| !truth.mover_wins).map(|truth| truth.length + 1).min();
        let slowest = next.iter().map(|truth| truth.length + 1).max();
        let mover_wins = if next.is_empty() { rules.misere() } else { fastest.is_some() };
        truths.push(Truth { value, mover_wins, length: fastest.or(slowest).unwrap_or(0) });
    }
    truths
}

fn check(rules: Rules) {
    let truths = search(rules);
    for (bits, truth) in truths.iter().enumerate() {
        let here = position(bits);
        let legal = moves(bits, rules);
        let wins: Vec<Move> =
            legal.iter().copied().filter(|&step| !truths[after(bits, step)].mover_wins).collect();
        assert_eq!(here.legal_moves(rules).collect::<Vec<_>>(), legal, "{here}");
        assert_eq!(here.is_over(), legal.is_empty(), "{here}");

        let wanted = bits as u64 % 19;
        let reaches = |&step: &Move| truths[after(bits, step)].value == wanted;
        assert_eq!(
            here.moves_to_value(rules, wanted),
            Vec::from_iter(legal.iter().copied().filter(reaches)),
            "{here}"
        );

        let analysis = Analysis::new(here.clone(), rules);
        assert_eq!(analysis.value.get(), truth.value, "{here}");
        assert_eq!(analysis.mover_wins, truth.mover_wins, "{here}");
        assert_eq!(analysis.winning_moves, wins, "{here}");
        assert_eq!(analysis.best_play.length.unwrap().moves(), truth.length, "{here}");
        assert_eq!(analysis.best_play.first_move.is_none(), legal.is_empty(), "{here}");
        if let Some(best) = analysis.best_play.first_move {
            let mut played = here.clone();
            played.play(rules, best).unwrap();
            assert_eq!(played, position(after(bits, best)), "{here}");
            assert_eq!(truths[after(bits, best)].length + 1, truth.length, "{here}: {best}");
            assert_ne!(truths[after(bits, best)].mover_wins, truth.mover_wins, "{here}: {best}");
        }

        if rules.passing() {
            let mating = Mating::new(&here);
            let value = mating.pairs.iter().fold(mating.single.unwrap_or(0), |sum, pair| sum ^ pair.worth());
            assert_eq!(value, truth.value, "{here}");
            for &win in &wins {
                let digits = working::digits(&here, win.from, truths[after(bits, win)].value);
                assert_eq!(digits.last().unwrap().so_far, win.to, "{here}");
            }
        }
    }

    for stairs in 0..=STAIRS {
        for people in 0..=stairs {
            let all = (0..1usize << stairs).filter(|bits| u64::from(bits.count_ones()) == people);
            let mut lost: Vec<Position> =
                all.clone().filter(|&bits| !truths[bits].mover_wins).map(position).collect();
            lost.sort();
            let census = Census::new(people, stairs, rules).unwrap();
            assert_eq!(census.positions(), all.count() as u128);
            assert_eq!(census.count_lost(), Ok(lost.len() as u128), "{people} on {stairs}");
            assert_eq!(census.lost().unwrap().collect::<Vec<_>>(), lost, "{people} on {stairs}");
        }
    }
}

#[test]
fn passing() {
    check(Rules::default());
}

#[test]
fn passing_misere() {
    check(Rules::default().with_misere(true));
}

#[test]
fn no_passing() {
    check(Rules::default().with_passing(false));
}

#[test]
fn no_passing_misere() {
    check(Rules::default().with_passing(false).with_misere(true));
}

#[test]
fn play_accepts_the_legal_moves_and_no_others() {
    for rules in [Rules::default(), Rules::default().with_passing(false)] {
        for bits in 0..1 << 8 {
            let legal = moves(bits, rules);
            for step in (0..9).flat_map(|from| (0..9).map(move |to| Move { from, to })) {
                let mut played = position(bits);
                let accepted = played.play(rules, step).is_ok();
                assert_eq!(accepted, legal.contains(&step));
                assert_eq!(played, position(if accepted { after(bits, step) } else { bits }));
            }
        }
    }
}
