//! The reviewer on made-up games, and beside a plain twin that reads every chain afresh at every move.

use stepladder_ladder::Role::{Attacker, Defender};
use stepladder_ladder::Verdict::{Captured, Escapes};
use stepladder_ladder::capture::{Effort, NetReader, Order, Study};
use stepladder_ladder::review::MistakeKind::{self, *};
use stepladder_ladder::review::{Excuse, Mistake, Reviewer};
use stepladder_ladder::{Action, Budget, Colour, Ladder, Length, Point, Record, Replay, Role, Turn, Verdict};

use super::{LADDER, SHAPE, game, point, random_game, run};

fn all(set_up: &str, moves: &str) -> Vec<Mistake> {
    let review = Reviewer::default().with_all(true).review(&game(set_up, moves));
    assert!(review.unknown.is_empty(), "{:?}", review.unknown);
    review.mistakes
}

fn kinds(set_up: &str, moves: &str) -> Vec<(MistakeKind, usize)> {
    all(set_up, moves).iter().map(|mistake| (mistake.kind, mistake.played.number)).collect()
}

#[test]
fn a_run_of_mistakes_is_listed_at_its_first() {
    let doomed = &all(SHAPE, &run(9))[0];
    assert_eq!((doomed.kind, doomed.played.number, &doomed.repeats[..]), (Doomed, 2, &[4, 6, 8][..]));
    assert_eq!((doomed.length, doomed.excuse, &doomed.better[..]), (Length::Moves(34), None, &[][..]));
    let broken = &all(&format!("{SHAPE} wK10 wF6"), "bD5 wE4 bF4 wE5")[0];
    assert_eq!((broken.played.number, &broken.repeats[..]), (1, &[3][..]));
    let review = Reviewer::default().review(&game(&format!("{SHAPE} wK10"), &run(10)));
    assert_eq!(review.mistakes.iter().map(|mistake| mistake.repeats.len()).collect::<Vec<_>>(), [4]);
}

#[test]
fn the_wrong_atari_comes_with_the_right_one() {
    let mistake = &all(SHAPE, "bE4 wD5")[0];
    assert_eq!((mistake.kind, mistake.length, mistake.excuse), (WrongAtari, Length::Moves(35), None));
    assert_eq!((&mistake.better[..], mistake.right[0]), (&[point("D5")][..], point("D5")));
    assert_eq!(mistake.refutation, [point("E4"), point("D5")]);
}

#[test]
fn the_wrong_way_out_comes_with_the_capture() {
    let set_up = format!("{SHAPE} bD5 bE5 wB4 wC3");
    assert!(all(&set_up, "wC5").iter().all(|mistake| mistake.target() != point("D4")));
    let mistakes = all(&set_up, "wE4");
    let mistake = mistakes.iter().find(|mistake| mistake.target() == point("D4")).unwrap();
    assert_eq!((mistake.kind, &mistake.better[..]), (WrongEscape, &[point("C5")][..]));
}

#[test]
fn a_chance_that_is_let_go_again_is_said_once() {
    let mistakes = all(SHAPE, "bM2 wB12 bM3 wB11 bM4");
    let facts: Vec<_> =
        mistakes.iter().map(|found| (found.kind, found.played.number, &found.repeats[..])).collect();
    assert_eq!(facts, [(MissedLadder, 1, &[3, 5][..]), (LeftToLadder, 2, &[4][..])]);
    assert!(mistakes.iter().all(|mistake| !mistake.is_notable()));
}

#[test]
fn stones_that_are_caught_already_need_no_move() {
    assert_eq!(kinds(&format!("{SHAPE} bD5"), "bM2"), []);
    assert_eq!(kinds(&format!("{SHAPE} bC5 bE5 bF3 bF4"), "bM2"), []);
}

#[test]
fn nets_are_missed_spoiled_and_allowed() {
    let netted = format!("{SHAPE} bC5 wK10 wJ10 wK9");
    assert_eq!(kinds(&netted, "bM2 wB12"), [(MissedNet, 1), (LeftToNet, 2)]);
    assert!(all(&netted, "bM2")[0].better.contains(&point("E5")));
    assert_eq!(kinds(&netted, &run(4))[0], (SpoiledNet, 1));
}

#[test]
fn a_ko_threat_is_excused_and_one_side_can_be_chosen() {
    let moves = format!("bD5 wC11 bN1 {} wM1", LADDER[1..3].join(" "));
    let set_up = format!("{SHAPE} wM1 wN2 bL1 bM2");
    let mistakes = all(&set_up, &moves);
    assert_eq!(mistakes.iter().find(|mistake| mistake.kind == Doomed).unwrap().excuse, Some(Excuse::Ko));
    let review = Reviewer::default().with_colour(Some(Colour::Black)).review(&game(SHAPE, &run(9)));
    assert_eq!(review.mistakes, []);
}

#[test]
fn a_ko_that_may_not_be_retaken_is_no_way_out() {
    // Black C2 takes the ko at D2, and White plays elsewhere. To retake would get B2 out: in the first
    // position nothing else would, and in the second B3 would too. B1 only leads to a ko.
    let ko = "wB2 wC1 wC3 wD2 bD1 bD3 bE2";
    let blames = |extra: &str, stone| {
        let reviewer = Reviewer::default().with_all(true).with_colour(Some(Colour::White));
        let review = reviewer.review(&game(&format!("{ko} {extra}"), "bC2 wM12"));
        assert!(review.unknown.is_empty(), "{:?}", review.unknown);
        review
            .mistakes
            .into_iter()
            .find(|mistake| mistake.stones.contains(&point(stone)))
            .map(|mistake| mistake.better)
    };
    assert_eq!(blames("wE1 bB3 bB5", "B2"), None);
    assert_eq!(blames("bD4 bA3", "B2"), Some(vec![point("B3")]));
}

#[test]
fn an_escape_that_a_slower_attack_refutes_is_not_recommended() {
    // E4 gets out of the ladder and of every net, and Black then captures with a move that threatens one.
    let record = game(&format!("{SHAPE} bD6 bG3 bB5"), "wM12");
    let reviewer = Reviewer::default().with_all(true);
    assert_eq!(reviewer.clone().with_advice(false).review(&record).mistakes[0].kind, LeftToLadder);
    assert_eq!(reviewer.review(&record).mistakes, []);
}

#[test]
fn every_better_move_outlasts_the_reading_of_solve() {
    let (record, budget) = (random_game(&mut fastrand::Rng::with_seed(9), false), Budget::nodes(20_000));
    let review = Reviewer::default().with_all(true).with_budget(budget.clone()).review(&record);
    let mut checked = 0;
    for Mistake { before, better, right, .. } in &review.mistakes {
        assert_eq!(right.first().is_some_and(|first| better.contains(first)), !better.is_empty());
        for &point in better {
            let study = Study::of_move(before, point, &Effort::new(None, &budget)).unwrap();
            assert_ne!(study.found.capture.verdict, before.to_move().opponent().win(), "{before:?} {point}");
            checked += 1;
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn a_reading_that_runs_out_is_unknown_and_blames_nobody() {
    let review = Reviewer::default().with_all(true).with_budget(Budget::nodes(1)).review(&game(SHAPE, "bE4"));
    assert_eq!((review.mistakes, review.unknown), (vec![], vec![1]));
}

fn net(replay: &Replay, target: Point, to_move: Role) -> Verdict {
    let mut reader = NetReader::new(&replay.board).unwrap();
    replay.ko.into_iter().for_each(|(colour, point)| reader.ban(colour, point));
    reader.read(target, to_move, Order::NET).unwrap().verdict
}

/// Whether the chain in atari can be taken, and fewer stones are then taken back.
fn is_free_to_take(replay: &Replay, target: Point) -> bool {
    let (mut board, chain) = (replay.board.clone(), replay.board.chain(target).unwrap());
    let ko = replay.ko.filter(|ko| ko.0 != chain.colour).map(|ko| ko.1);
    board.try_play(chain.colour.opponent(), chain.liberties[0], ko).is_ok_and(|played| {
        let retake = board.chain(chain.liberties[0]).unwrap().liberties;
        retake.len() > 1
            || board.try_play(chain.colour, retake[0], None).unwrap().captured.len() < played.captured.len()
    })
}

/// The moves that throw a chain away or run with a lost one, each with the chain's stones.
fn plain_mistakes(record: &Record) -> Vec<(usize, Vec<Point>)> {
    let (mut mistakes, budget) = (Vec::new(), Budget::default());
    for (&action, number) in record.actions().iter().zip(1..) {
        let Action::Play(player, played) = action else { continue };
        let (before, after) = (record.after(number - 1), record.after(number));
        for (target, colour) in before.board.stones() {
            let chain = before.board.chain(target).unwrap();
            let Some(now) = after.board.chain(target).filter(|_| chain.stones.iter().min() == Some(&target))
            else {
                continue;
            };
            let role = if colour == player { Defender } else { Attacker };
            let ladder = Ladder::go(before.board.clone(), target, role).unwrap();
            let ladder = before.ko.iter().fold(ladder, |ladder, ko| ladder.with_ko_point(ko.1).unwrap());
            let next = ladder.moves().find(|(point, _)| *point == played);
            let is_misread = matches!(next, Some((_, Turn::Continues(next))) if match role {
                Attacker => (ladder.verdict(&budget), next.verdict(&budget)) == (Captured, Escapes),
                Defender => next.verdict(&budget) == Captured && ladder.verdict(&budget) != Verdict::Endless,
            });
            let is_let_go = match role {
                Attacker => chain.liberties.len() > 1 || is_free_to_take(&before, target),
                Defender => {
                    now.liberties.len() > 1 || chain.liberties.len() > 1 && is_free_to_take(&after, target)
                }
            } && net(&before, target, role) == role.win()
                && net(&after, target, role.opponent()) == role.opponent().win();
            mistakes.extend((is_misread || is_let_go).then_some((number, chain.stones)));
        }
    }
    mistakes
}

#[test]
fn the_mistakes_are_those_that_rereading_finds() {
    let reviewer = Reviewer::default().with_all(true).with_advice(false).with_budget(Budget::default());
    let (mut rng, mut total) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..4 {
        let record = random_game(&mut rng, false);
        let (listed, plain) = (reviewer.review(&record).mistakes, plain_mistakes(&record));
        for (number, stones) in &plain {
            let covers = |mistake: &Mistake| {
                (mistake.played.number == *number || mistake.repeats.contains(number))
                    && mistake.stones.iter().any(|stone| stones.contains(stone))
            };
            assert!(listed.iter().any(covers), "move {number}, {stones:?}");
        }
        let is_reread = |kind: MistakeKind| {
            !matches!(kind, Broken | MissedEscape | LeftInAtari)
                && !kind.is_of_group()
                && !kind.is_double_atari()
        };
        for mistake in listed.iter().filter(|mistake| is_reread(mistake.kind)) {
            let is_same = |(number, stones): &(usize, Vec<Point>)| {
                *number == mistake.played.number && stones.contains(&mistake.target())
            };
            assert!(plain.iter().any(is_same), "{mistake:?}");
        }
        total += plain.len();
    }
    assert!(total > 100, "{total}");
}

#[test]
fn mistakes_in_lawless_records_match_their_positions() {
    let reviewer = Reviewer::default().with_all(true).with_budget(Budget::nodes(20_000));
    let (mut rng, mut total) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..30 {
        let record = random_game(&mut rng, true);
        for mistake in reviewer.review(&record).mistakes {
            assert_eq!(mistake.before.board(), &record.after(mistake.played.number - 1).board);
            total += 1;
        }
    }
    assert!(total > 100, "{total}");
}
