//! The incremental reader against fresh reading, along random games.

use stepladder_ladder::{
    Action, Board, Budget, Colour, Edges, IllegalMove, KoRule, Ladder, Point, Reader, Record, Role, Verdict,
};

use crate::random;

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
    let mut found: Found = reader.ladders().iter().map(|r| (r.target, r.colour, r.to_move, r.verdict)).collect();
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
    for mut rng in random::seeds(40) {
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
    assert!(kos > 25, "{kos}");
}

#[test]
fn refuses_a_move_off_the_board_or_on_a_stone() {
    let mut reader = Reader::new(&Board::from_rows(["X.", ".."]).unwrap(), KoRule::Simple);
    assert_eq!(reader.play(Colour::White, Point::new(0, 0)), Err(IllegalMove::Occupied));
    assert_eq!(reader.play(Colour::White, Point::new(2, 0)), Err(IllegalMove::OffBoard));
    assert_eq!(reader.play(Colour::White, Point::new(0, i32::MIN)), Err(IllegalMove::OffBoard));
    assert!(!reader.undo());
}
