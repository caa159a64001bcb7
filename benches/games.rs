//! Every ladder of every position in a folder of SGF games, on one thread: `cargo bench --bench games -- FOLDER`.

mod support;

use std::hint::black_box;

use serde_json::json;
use stepladder_api::batch;
use stepladder_ladder::{Action, Budget, KoRule, Ladder, Point, Reader, Reading, Record, Role, Verdict};
use support::{median_time, records};

/// Of the ladders, every so many get a breaker map.
const BREAKER_SAMPLE: usize = 100;

/// And every so many are read on a board of their own.
const LONE_SAMPLE: usize = 10;

/// A game, and the ladders to read after each of its actions.
struct ReadGame {
    record: Record,
    ladders: Vec<Vec<Reading>>,
}

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|word| !word.starts_with('-')) else {
        return println!("games: give a folder of SGF games, as in `cargo bench --bench games -- FOLDER`");
    };
    let games: Vec<ReadGame> = records(folder.as_ref()).iter().map(list_ladders).collect();
    let positions = games.iter().map(|game| game.record.move_count()).sum::<usize>();
    let ladders = games.iter().flat_map(|game| &game.ladders).map(Vec::len).sum::<usize>();
    println!("{} games, {positions} positions, {ladders} ladders", games.len());

    for ko_rule in [KoRule::Simple, KoRule::None] {
        let (replay, _) = median_time(|| replay(&games, ko_rule, |_, _| 0));
        let (fresh, captured) = median_time(|| self::replay(&games, ko_rule, read_afresh));
        let (reusing, also_captured) = median_time(|| self::replay(&games, ko_rule, read_incrementally));
        let (optimal, _) = median_time(|| self::replay(&games, ko_rule, read_optimally));
        assert_eq!(captured, also_captured);
        let [fresh, optimal] = [fresh, optimal].map(|time| (time - replay) * 1e9 / ladders as f64);
        println!("ko rule {ko_rule:?}: {captured} captured");
        println!("  verdict, afresh        {fresh:7.1} ns a ladder, replay subtracted");
        println!(
            "  length and best moves  {optimal:7.1} ns a ladder, {:.2} times the verdict",
            optimal / fresh
        );
        println!(
            "  incremental            {:7.1} ns a position, replay counted",
            reusing * 1e9 / positions as f64
        );
    }
    compare_lone_questions(sample(&games, LONE_SAMPLE));
    compare_breakers(&sample(&games, BREAKER_SAMPLE));
}

fn list_ladders(record: &Record) -> ReadGame {
    let mut reader = Reader::new(record.start(), KoRule::Simple);
    let after = |&action: &Action| {
        reader.apply(action).unwrap();
        let mut ladders =
            if matches!(action, Action::Set(..)) { Vec::new() } else { reader.ladders().to_vec() };
        ladders.sort_by_key(|ladder| (ladder.target.row, ladder.target.col));
        ladders
    };
    ReadGame { ladders: record.actions().iter().map(after).collect(), record: record.clone() }
}

/// The sum of what `read` returns after every move.
fn replay(
    games: &[ReadGame],
    ko_rule: KoRule,
    mut read: impl FnMut(&mut Reader, &[Reading]) -> usize,
) -> usize {
    let mut sum = 0;
    for game in games {
        let mut reader = Reader::new(game.record.start(), ko_rule);
        for (&action, ladders) in game.record.actions().iter().zip(&game.ladders) {
            reader.apply(action).unwrap();
            if !matches!(action, Action::Set(..)) {
                sum += read(black_box(&mut reader), ladders);
            }
        }
    }
    sum
}

fn read_afresh(reader: &mut Reader, ladders: &[Reading]) -> usize {
    ladders
        .iter()
        .filter(|ladder| reader.verdict(ladder.target, ladder.to_move) == Ok(Verdict::Captured))
        .count()
}

fn read_incrementally(reader: &mut Reader, _: &[Reading]) -> usize {
    reader.ladders().iter().filter(|ladder| ladder.verdict == Verdict::Captured).count()
}

fn read_optimally(reader: &mut Reader, ladders: &[Reading]) -> usize {
    ladders.iter().map(|ladder| reader.optimum(ladder.target, ladder.to_move).unwrap().best.len()).sum()
}

/// Every so many of the ladders, in the order of play.
fn sample(games: &[ReadGame], interval: usize) -> Vec<Ladder> {
    let (mut sample, mut seen) = (Vec::new(), 0);
    replay(games, KoRule::None, |reader, ladders| {
        for ladder in ladders {
            sample.extend(
                (seen % interval == 0).then(|| reader.ladder(ladder.target, ladder.to_move).unwrap()),
            );
            seen += 1;
        }
        0
    });
    sample
}

/// One question about each of many unrelated boards, set-up counted.
fn compare_lone_questions(mut sample: Vec<Ladder>) {
    fastrand::Rng::with_seed(0).shuffle(&mut sample);
    let request = |ladder: &Ladder| {
        let (rows, Point { col, row }, to_move) = (ladder.board().rows(), ladder.target(), ladder.to_move());
        json!({"rows": rows, "target": [col, row], "to_move": to_move, "ko_rule": "none", "detail": "verdict"}).to_string()
    };
    let (requests, budget) = (Vec::from_iter(sample.iter().map(request)), Budget::default());
    let mut reader = Reader::new(sample[0].board(), KoRule::None);
    let by_ladder = |old: &&Ladder| {
        let new = Ladder::go(old.board().clone(), old.target(), old.to_move()).unwrap();
        new.with_ko_rule(KoRule::None).verdict(&budget) == Verdict::Captured
    };
    let mut by_reader = |ladder: &&Ladder| {
        reader.reset(ladder.board());
        reader.verdict(ladder.target(), ladder.to_move()) == Ok(Verdict::Captured)
    };
    let by_batch = |request: &&String| batch::reply_text(request, &budget).contains("captured");
    let runs = [
        ("Ladder::go and verdict", median_time(|| sample.iter().filter(by_ladder).count())),
        ("Reader::reset and verdict", median_time(|| sample.iter().filter(&mut by_reader).count())),
        ("a batch request", median_time(|| requests.iter().filter(by_batch).count())),
    ];
    println!("{} ladders on shuffled boards: {} captured", sample.len(), runs[0].1.1);
    for (way, (time, captured)) in runs {
        assert_eq!(captured, runs[0].1.1);
        println!("  {way:26} {:.2} µs", time * 1e6 / sample.len() as f64);
    }
}

fn compare_breakers(sample: &[Ladder]) {
    let budget = Budget::default();
    let (mapping, mapped) =
        median_time(|| sample.iter().map(|l| l.breakers(&budget).points.len()).sum::<usize>());
    let (rereading, reread) = median_time(|| sample.iter().map(breakers_by_rereading).sum::<usize>());
    assert_eq!(mapped, reread);
    println!(
        "breakers of {} ladders: {:.1} µs a map, {:.3} times rereading at every empty point",
        sample.len(),
        mapping * 1e6 / sample.len() as f64,
        mapping / rereading
    );
}

/// The quickest way without a map: play, read and undo on one reader.
fn breakers_by_rereading(ladder: &Ladder) -> usize {
    let (board, mut reader) = (ladder.board(), Reader::new(ladder.board(), ladder.ko_rule()));
    let is_captured =
        |reader: &mut Reader| reader.verdict(ladder.target(), ladder.to_move()) == Ok(Verdict::Captured);
    let was_captured = is_captured(&mut reader);
    let colour = ladder.colour(if was_captured { Role::Defender } else { Role::Attacker });
    let liberties = board.chain(ladder.target()).unwrap().liberties;
    let breaks = |&point: &Point| {
        if liberties.contains(&point) || reader.play(colour, point).is_err() {
            return false;
        }
        let breaks = reader.stone(point).is_some() && is_captured(&mut reader) != was_captured;
        reader.undo() && breaks
    };
    board.points().filter(breaks).count()
}
