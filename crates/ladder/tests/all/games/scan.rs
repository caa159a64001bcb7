//! The scanner on made-up games, and beside a plain twin that rereads everything after every move.

use stepladder_ladder::Colour::White;
use stepladder_ladder::FindingKind::{Breaker, Broken, Doomed, Maker, Played};
use stepladder_ladder::{Action, Budget, FindingKind, Ladder, Length, Point, Record, Role, Scanner, Verdict};

use super::{LADDER, SHAPE, game, point, random_game, run};

fn found(scanner: &Scanner, extra: &str, moves: &str) -> Vec<(FindingKind, usize)> {
    let scan = scanner.scan(&game(&format!("{SHAPE} {extra}"), moves));
    assert_eq!(scan.unknown_at, None);
    scan.findings.iter().map(|finding| (finding.kind, finding.played.number)).collect()
}

#[test]
fn the_loser_of_a_long_chase_is_blamed_from_the_first_move() {
    assert_eq!(found(&Scanner::default(), "", &run(9)), [(Doomed, 2)]);
    assert_eq!(found(&Scanner::default(), "wK10", &run(10)), [(Broken, 1)]);

    let finding = &Scanner::default().scan(&game(SHAPE, &run(9))).findings[0];
    assert_eq!((finding.played.colour, finding.played.point), (White, point("E4")));
    assert_eq!((finding.length, finding.position(), finding.better()), (Length::Moves(8), 1, &[][..]));
}

#[test]
fn a_win_that_was_thrown_away_comes_with_the_better_move() {
    // The two ataris start ladders one line apart, and M6 breaks only the lower.
    let scan =
        Scanner::default().scan(&game("bG3 bF4 bH3 bF5 wG4 wM6", "bG5 wH4 bJ4 wH5 bH6 wJ5 bK5 wJ6 bJ7 wK6"));
    assert_eq!(scan.findings.len(), 1);
    assert_eq!((scan.findings[0].kind, scan.findings[0].better()), (Broken, &[point("H4")][..]));
}

#[test]
fn a_few_forcing_moves_are_no_blunder() {
    assert_eq!(found(&Scanner::default(), "", &run(7)), []);
    assert_eq!(found(&Scanner::default().with_min_steps(1), "", &run(7)), [(Played, 1)]);
    assert_eq!(found(&Scanner::default().with_min_steps(1), "wK10", &run(6)), [(Played, 1)]);
}

#[test]
fn ko_threats_are_no_blunder() {
    let ko = "bM1 bN2 wL1 wM2";
    let moves = format!("bD5 wC11 bC12 {} wN1", LADDER[1..9].join(" "));
    assert_eq!(found(&Scanner::default(), ko, &moves), [(Played, 4)]);
    assert_eq!(found(&Scanner::default(), ko, &moves.replace("wN1", "wK2")), [(Doomed, 4)]);
}

#[test]
fn a_ko_that_is_never_retaken_is_no_excuse() {
    let moves = format!("wN1 {}", run(10));
    assert_eq!(found(&Scanner::default(), "wK10 bM1 bN2 wL1 wM2", &moves), [(Broken, 2)]);
}

#[test]
fn a_chase_outlasts_two_exchanges_elsewhere() {
    let interrupted = |pause: &str| format!("{} {pause} {}", run(5), LADDER[5..9].join(" "));
    assert_eq!(found(&Scanner::default(), "", &interrupted("wB12 bM2 wB11 bM3")), [(Doomed, 2)]);
    assert_eq!(found(&Scanner::default(), "", &interrupted("wB12 bM2 wB11 bM3 wB10 bM4")), []);
    let scan = Scanner::default().scan(&game(SHAPE, &interrupted("wB12 bM2")));
    assert_eq!(scan.findings[0].length, Length::Moves(8));
}

#[test]
fn a_stone_picked_up_on_the_way_is_no_reward() {
    let moves = "wC7 bB7 wC8 bC9 wB8 bB9 wA8 bA7 wD9 bA9 wD8 bD10 wE9 bF9 wE10 bE11";
    let scan = Scanner::default().scan(&game("bD8 bE7 bE6 bD5 bC6 bF8 wD7 wD6 wE8", moves));
    assert_eq!(scan.findings.iter().map(|finding| finding.kind).collect::<Vec<_>>(), [Doomed]);
}

#[test]
fn a_sacrifice_that_pays_is_no_blunder() {
    let prey = "bM1 bN1 wL1 wM2";
    assert_eq!(found(&Scanner::default(), prey, &format!("{} wN2", run(9))), [(Played, 1)]);
}

#[test]
fn ataris_that_build_a_wall_are_no_blunder() {
    let scan =
        Scanner::default().scan(&game("wC1 bB1 wK1 wK2", "bC2 wD1 bD2 wE1 bE2 wF1 bF2 wG1 bG2 wH1 bH2 wJ1"));
    assert_eq!(scan.findings.iter().map(|finding| finding.kind).collect::<Vec<_>>(), [Played]);
}

#[test]
fn a_distant_move_counts_if_a_player_heeds_it() {
    let scanner = Scanner::default();
    assert_eq!(found(&scanner, "", "bD5 wK10 bE4"), [(Breaker, 2)]);
    assert_eq!(found(&scanner, "wK10", "bJ9 wD5"), [(Maker, 1)]);
    assert_eq!(found(&scanner, "", "bD5 wK10 bL2"), []);
    assert_eq!(found(&scanner.clone().with_unheeded(true), "", "bD5 wK10 bL2"), [(Breaker, 2)]);
    for narrower in [
        scanner.clone().with_min_distance(7),
        scanner.clone().with_min_length(40),
        scanner.with_kinds([Maker]),
    ] {
        assert_eq!(found(&narrower, "", "bD5 wK10 bE4"), []);
    }
}

#[test]
fn an_unknown_reading_is_reported_and_blames_nobody() {
    let scan =
        Scanner::default().with_budget(Budget::nodes(1)).scan(&game(&format!("{SHAPE} wK10"), &run(14)));
    assert_eq!((scan.findings, scan.unknown_at), (vec![], Some(0)));
}

fn plain_swings(record: &Record) -> Vec<(usize, FindingKind, Point)> {
    let mut swings = Vec::new();
    for (&action, number) in record.actions().iter().zip(1..) {
        let Action::Play(player, played) = action else { continue };
        let (before, after) = (record.after(number - 1), record.after(number));
        for (target, colour) in after.board.stones() {
            let chain = after.board.chain(target).unwrap();
            let is_first =
                chain.stones.iter().all(|stone| (stone.row, stone.col) >= (target.row, target.col));
            let is_far =
                |stone: &Point| (stone.col - played.col).abs().max((stone.row - played.row).abs()) >= 2;
            let role = Role::first_with(chain.liberties.len());
            let was = before.board.chain(target).map_or(9, |chain| chain.liberties.len());
            if !is_first || !chain.stones.iter().all(is_far) || was > 2 || was != chain.liberties.len() {
                continue;
            }
            let [was, now] = [&before, &after].map(|replay| {
                let ladder = Ladder::go(replay.board.clone(), target, role).unwrap();
                let ladder = replay.ko.iter().fold(ladder, |ladder, ko| ladder.with_ko_point(ko.1).unwrap());
                ladder.solve(&Budget::default())
            });
            match (was.verdict, now.verdict, colour == player) {
                _ if was.depends_on_ko == Some(true) || now.depends_on_ko == Some(true) => {}
                (Verdict::Captured, Verdict::Escapes, true) => swings.push((number, Breaker, target)),
                (Verdict::Escapes, Verdict::Captured, false) => swings.push((number, Maker, target)),
                _ => {}
            }
        }
    }
    swings.sort();
    swings
}

#[test]
fn distant_moves_are_those_that_rereading_finds() {
    let scanner = Scanner::default().with_kinds([Breaker, Maker]).with_unheeded(true);
    let scanner = scanner.with_min_distance(2).with_min_length(1);
    let (mut rng, mut total) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..40 {
        let record = random_game(&mut rng, false);
        let findings = scanner.scan(&record).findings;
        let swings: Vec<_> =
            findings.iter().map(|found| (found.played.number, found.kind, found.target())).collect();
        assert_eq!(swings, plain_swings(&record));
        total += swings.len();
    }
    assert!(total > 50, "{total}");
}

#[test]
fn findings_in_lawless_records_match_their_positions() {
    let scanner =
        Scanner::default().with_min_steps(1).with_min_distance(0).with_min_length(0).with_unheeded(true);
    let (mut rng, mut chases) = (fastrand::Rng::with_seed(6), 0);
    for _ in 0..1500 {
        let record = random_game(&mut rng, true);
        for finding in scanner.scan(&record).findings {
            assert_eq!(finding.before.board(), &record.after(finding.played.number - 1).board);
            chases += usize::from(finding.kind.is_chase());
        }
    }
    assert!(chases > 50, "{chases}");
}
