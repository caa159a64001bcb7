//! The incremental reader against fresh reading, along random games.

use stepladder_ladder::{
    Action, Board, Budget, Colour, Edges, IllegalMove, KoRule, Ladder, LadderError, Point, Reader, Record,
    Role, Verdict,
};

use super::random;
use crate::support::seeds;

type Found = Vec<(Point, Colour, Role, Verdict)>;

fn read_afresh(record: &Record, ko_rule: KoRule) -> Found {
    let replay = record.after(usize::MAX);
    let mut found = Vec::new();
    for (stone, colour) in replay.board.stones() {
        let chain = replay.board.chain(stone).unwrap();
        let is_first = chain.stones.iter().all(|other| (other.row, other.col) >= (stone.row, stone.col));
        if !is_first || !matches!(chain.liberties.len(), 1 | 2) {
            continue;
        }
        let to_move = Role::first_with(chain.liberties.len());
        let verdict = Ladder::go(replay.board.clone(), stone, to_move).map_or(Verdict::Unknown, |ladder| {
            let ladder = replay.ko.iter().fold(ladder, |ladder, ko| ladder.with_ko_point(ko.1).unwrap());
            ladder.with_ko_rule(ko_rule).verdict(&Budget::default())
        });
        found.push((stone, colour, to_move, verdict));
    }
    found
}

fn read_incrementally(reader: &mut Reader) -> Found {
    let mut found: Found =
        reader.ladders().iter().map(|r| (r.target, r.colour, r.to_move, r.verdict)).collect();
    found.sort_unstable_by_key(|&(target, ..)| (target.row, target.col));
    found
}

fn record_of(start: &Board, actions: &[Action]) -> Record {
    let mut record = Record::new(start.clone());
    actions.iter().for_each(|&action| record.push(action).unwrap());
    record
}

#[test]
fn agrees_with_fresh_reading_through_captures_kos_undos_and_edits() {
    let mut kos = 0;
    for mut rng in seeds(40) {
        let (width, height) = match rng.u8(0..8) {
            0 => (rng.usize(60..70), 3),
            1 => (19, 6),
            _ => (rng.usize(2..10), rng.usize(2..10)),
        };
        let edges = if rng.u8(0..4) == 0 { random::edges(&mut rng) } else { Edges::SHOWN };
        let start = Board::new(width, height).unwrap().with_edges(edges);
        let (ko_rule, edits) = (if rng.bool() { KoRule::Simple } else { KoRule::None }, rng.u8(0..4) == 0);
        let mut reader = Reader::new(&start, ko_rule);
        let mut actions = Vec::new();
        for _ in 0..250 {
            let (colour, mut point) = (random::colour(&mut rng), random::point(&mut rng, &start));
            // Filling a last liberty now and then makes captures and kos common.
            if let Some(chain) = reader.board().chain(point).filter(|chain| chain.liberties.len() == 1) {
                point = Some(chain.liberties[0]).filter(|&liberty| start.contains(liberty)).unwrap_or(point);
            }
            let action = match rng.u8(0..20) {
                0 | 1 => {
                    assert_eq!(reader.undo(), actions.pop().is_some());
                    None
                }
                2 => Some(Action::Pass(colour)),
                3 if edits => Some(Action::Set(point, Some(colour).filter(|_| rng.bool()))),
                _ if reader.stone(point).is_some() && !edits => continue,
                _ => Some(Action::Play(colour, point)),
            };
            action.iter().for_each(|&action| reader.apply(action).unwrap());
            actions.extend(action);
            if rng.u8(0..4) > 0 {
                let record = record_of(&start, &actions);
                let replay = record.after(usize::MAX);
                assert_eq!(reader.board(), replay.board);
                let expected = read_afresh(&record, ko_rule);
                assert_eq!(read_incrementally(&mut reader), expected, "{replay:?}");
                for (target, _, to_move, verdict) in expected {
                    assert_eq!(reader.verdict(target, to_move), Ok(verdict), "{target} in {replay:?}");
                }
                kos += u32::from(replay.ko.is_some());
            }
        }
    }
    assert!(kos > 10, "{kos}");
}

#[test]
fn agrees_with_fresh_reading_when_it_is_handed_boards_that_differ_a_little() {
    let (mut illegal, mut kos) = (0, 0);
    for mut rng in seeds(30) {
        // Boards of under 64 points are compared in another way than larger ones.
        let mut board = Board::new(rng.usize(2..12), rng.usize(2..12)).unwrap();
        let ko_rule = if rng.bool() { KoRule::Simple } else { KoRule::None };
        let (mut reader, mut recent) = (Reader::new(&board, ko_rule), vec![board.clone()]);
        for _ in 0..120 {
            for _ in 0..[1, 1, 1, 3, 20][rng.usize(0..5)] {
                let (colour, point) = (random::colour(&mut rng), random::point(&mut rng, &board));
                match board.get(point) {
                    None => _ = board.play(colour, point).unwrap(),
                    Some(_) if rng.u8(0..3) == 0 => {
                        board.set(point, Some(colour).filter(|_| rng.bool())).unwrap()
                    }
                    Some(_) => {}
                }
            }
            recent.push(board.clone());
            let given = recent[recent.len() - 1 - rng.usize(0..3).min(recent.len() - 1)].clone();
            board.stones_without_liberty().iter().for_each(|&stone| board.set(stone, None).unwrap());

            reader.reset(&given);
            assert!(!reader.undo());
            let dead = given.stones_without_liberty().first().copied();
            assert_eq!(reader.stone_without_liberty(), dead, "{given:?}");
            illegal += u32::from(dead.is_some());
            // A move between two boards, which may leave a ko ban, must not outlast the next.
            let mut record = Record::new(given);
            for _ in 0..rng.usize(0..3) {
                if rng.u8(0..4) > 0 {
                    assert_eq!(read_incrementally(&mut reader), read_afresh(&record, ko_rule), "{reader:?}");
                }
                let (mut colour, mut point) = (random::colour(&mut rng), random::point(&mut rng, &board));
                if let Some(chain) = reader.board().chain(point).filter(|chain| chain.liberties.len() == 1) {
                    (colour, point) = (chain.colour.opponent(), chain.liberties[0]);
                }
                if dead.is_none() && reader.play(colour, point).is_ok() {
                    record.push(Action::Play(colour, point)).unwrap();
                }
            }
            assert_eq!(read_incrementally(&mut reader), read_afresh(&record, ko_rule), "{reader:?}");
            kos += u32::from(record.after(usize::MAX).ko.is_some());
        }
    }
    assert!(illegal > 10 && kos > 10, "{illegal} {kos}");
}

#[test]
fn the_short_search_agrees_with_the_engine() {
    for mut rng in seeds(4000) {
        let side = if rng.u8(0..8) == 0 { 32 } else { 13 };
        let ladder = random::go(&mut rng, side, Edges::SHOWN);
        let mut reader = Reader::new(ladder.board(), ladder.ko_rule());
        for (target, _, to_move, verdict) in read_incrementally(&mut reader).into_iter().take(6) {
            let solution = reader.ladder(target, to_move).unwrap().solve(&Budget::default());
            let optimum = reader.optimum(target, to_move).unwrap();
            let expected =
                (solution.verdict, solution.verdict, solution.moves(), solution.play.unwrap().best);
            assert_eq!(
                (verdict, optimum.verdict, optimum.moves, optimum.best),
                expected,
                "{target} in {reader:?}"
            );
        }
    }
}

#[test]
fn keeps_more_readings_than_it_has_signatures() {
    let start = Board::from_rows((0..30).map(|row| ["XO.", "OX.", "..."][row % 3].repeat(10))).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut reader, mut actions) = (Reader::new(&start, KoRule::Simple), Vec::new());
    for _ in 0..12 {
        actions
            .push(Action::Play(random::colour(&mut rng), Point::new(rng.i32(0..10) * 3 + 2, rng.i32(0..30))));
        reader.apply(*actions.last().unwrap()).unwrap();
        let found = read_incrementally(&mut reader);
        assert!(found.len() > 128);
        assert_eq!(found, read_afresh(&record_of(&start, &actions), KoRule::Simple));
    }
}

#[test]
fn a_point_that_holds_no_stone_is_refused() {
    let board = Board::from_rows(["X.", ".."]).unwrap();
    let mut reader = Reader::new(&Board::new(2, 2).unwrap(), KoRule::Simple);
    reader.ladders();
    reader.reset(&board);
    assert_eq!(reader.stone(Point::new(0, 0)), Some(Colour::Black));
    assert_eq!(reader.verdict(Point::new(1, 0), Role::Attacker), Err(LadderError::NoStone(Point::new(1, 0))));
    for point in [Point::new(2, 0), Point::new(32, -1), Point::new(0, 32), Point::new(i32::MIN, 0)] {
        assert_eq!(reader.verdict(point, Role::Attacker), Err(LadderError::OffBoard(point)));
    }
}

#[test]
fn refuses_a_move_off_the_board_or_on_a_stone() {
    let mut reader = Reader::new(&Board::from_rows(["X.", ".."]).unwrap(), KoRule::Simple);
    assert_eq!(reader.play(Colour::White, Point::new(0, 0)), Err(IllegalMove::Occupied));
    assert_eq!(reader.play(Colour::White, Point::new(2, 0)), Err(IllegalMove::OffBoard));
    assert_eq!(reader.play(Colour::White, Point::new(0, i32::MIN)), Err(IllegalMove::OffBoard));
    assert!(!reader.undo());
}

#[test]
fn a_ko_can_be_given_with_the_starting_position() {
    let board = Board::from_rows([".O.....", "XOXXX..", ".XOO.X.", "XOXXX..", ".O.....", "......."]).unwrap();
    let verdict = |banned, col| {
        let mut reader = Reader::new(&board, KoRule::Simple).with_ko(banned, Point::new(col, 2));
        reader.verdict(Point::new(2, 2), Role::Defender).unwrap()
    };
    assert_eq!(verdict(Colour::White, 0), Verdict::Captured);
    let mut reader = Reader::new(&board, KoRule::Simple).with_ko(Colour::White, Point::new(0, 2));
    reader.pass(Colour::White);
    assert_eq!(reader.verdict(Point::new(2, 2), Role::Defender), Ok(Verdict::Escapes));
    assert_eq!([verdict(Colour::Black, 0), verdict(Colour::White, 4)], [Verdict::Escapes; 2]);
}
