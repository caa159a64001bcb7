//! Planes against pictures, and against a twin that tries every point of the board.

use std::collections::HashSet;

use stepladder_ladder::planes::{Plane, PlaneError, PlaneReader, PlaneWriter, UNKNOWN};
use stepladder_ladder::{Action, Board, Budget, Colour, Edges, KoRule, Ladder, Point, Reader, Role, Verdict};

fn written(reader: &mut PlaneReader, board: &Board, planes: &[Plane], to_move: Colour) -> Vec<i8> {
    let mut out = vec![7; planes.len() * board.width() * board.height()];
    let is_exact = reader.write(planes, to_move, &mut out).unwrap();
    assert_eq!(is_exact, !out.contains(&UNKNOWN));
    out
}

fn fresh(board: &Board, planes: &[Plane], to_move: Colour, budget: &Budget) -> Vec<i8> {
    written(&mut PlaneReader::new(board, budget).unwrap(), board, planes, to_move)
}

/// `picture` is the board with `*` on the moves that the plane must hold.
#[track_caller]
fn assert_moves(plane: Plane, to_move: Colour, picture: &[&str]) {
    let board = Board::from_rows(picture.iter().map(|row| row.replace('*', "."))).unwrap();
    let expected: Vec<i8> = picture.concat().chars().map(|symbol| i8::from(symbol == '*')).collect();
    assert_eq!(fresh(&board, &[plane], to_move, &Budget::default()), expected);
}

fn is_caught(board: &Board, target: Point, to_move: Role) -> bool {
    let ladder = Ladder::go(board.clone(), target, to_move).unwrap().with_ko_rule(KoRule::None);
    let verdict = ladder.verdict(&Budget::default());
    assert_ne!(verdict, Verdict::Unknown);
    verdict == Verdict::Captured
}

/// The definitions, word for word.
fn twin(board: &Board, plane: Plane, to_move: Colour, point: Point) -> bool {
    let liberties = |board: &Board, stone| board.chain(stone).map_or(0, |chain| chain.liberties.len());
    let is_laddered = |board: &Board, stone| match liberties(board, stone) {
        count @ (1 | 2) => is_caught(board, stone, Role::first_with(count)),
        _ => false,
    };
    if plane == Plane::Laddered {
        return is_laddered(board, point);
    }
    let mut after = board.clone();
    if board.get(point).is_some() || !after.play(to_move, point).unwrap().lost.is_empty() {
        return false;
    }
    board.stones().any(|(stone, colour)| match (plane, colour == to_move, liberties(board, stone)) {
        (Plane::Ataris | Plane::Captures, false, 2) => {
            liberties(&after, stone) == 1 && is_laddered(&after, stone)
        }
        (Plane::Captures, false, 1) => after.get(stone).is_none() && is_laddered(board, stone),
        (Plane::Escapes, true, 1) => !is_caught(&after, stone, Role::Attacker),
        _ => false,
    })
}

/// KataGo's rule, by plain search. `ko` says that the attacker has just taken one, and not as the first move.
fn is_caught_for_katago(board: &Board, target: Point, to_move: Role, ko: bool) -> bool {
    let chain = board.chain(target).unwrap();
    let (defender, attacker) = (chain.colour, chain.colour.opponent());
    let after = |colour, point| {
        let mut next = board.clone();
        let played = next.play(colour, point).unwrap();
        played.lost.is_empty().then_some((next, played.ko.is_some()))
    };
    let beside =
        chain.stones.iter().flat_map(|stone| stone.neighbours()).filter_map(|next| board.chain(next));
    let captures: Vec<Point> = beside
        .filter(|one| one.colour == attacker && one.liberties.len() == 1)
        .map(|one| one.liberties[0])
        .collect();
    match (to_move, chain.liberties.len()) {
        (Role::Attacker, 1) => true,
        (Role::Attacker, 2) => {
            let is_closed_ko = |&point: &Point| {
                after(attacker, point).is_some_and(|(_, ko)| ko)
                    && after(defender, point).unwrap().0.chain(target).unwrap().liberties.len() <= 2
            };
            let mut ataris = chain.liberties.iter().filter_map(|&point| after(attacker, point));
            (captures.is_empty() && chain.liberties.iter().all(is_closed_ko))
                || ataris.any(|(next, ko)| is_caught_for_katago(&next, target, Role::Defender, ko))
        }
        (Role::Defender, 1) if !ko => {
            let mut defences =
                captures.iter().chain(&chain.liberties).filter_map(|&point| after(defender, point));
            defences.all(|(next, _)| is_caught_for_katago(&next, target, Role::Attacker, false))
        }
        _ => false,
    }
}

/// KataGo's two planes, by [`is_caught_for_katago`].
fn katago_twin(board: &Board, to_move: Colour) -> Vec<i8> {
    let (mut laddered, mut ataris) = (HashSet::new(), HashSet::new());
    for chain in board.chains() {
        let is_lost = |board: &Board| is_caught_for_katago(board, chain.stones[0], Role::Defender, false);
        let works = |&point: &Point| {
            let mut next = board.clone();
            next.play(chain.colour.opponent(), point).unwrap().lost.is_empty() && is_lost(&next)
        };
        let wins: Vec<_> = chain
            .liberties
            .iter()
            .copied()
            .filter(|point| chain.liberties.len() == 2 && works(point))
            .collect();
        laddered.extend(chain.stones.iter().copied().filter(|_| !wins.is_empty() || is_lost(board)));
        ataris.extend(wins.into_iter().filter(|_| chain.colour != to_move));
    }
    [laddered, ataris]
        .iter()
        .flat_map(|marked| board.points().map(|point| marked.contains(&point).into()))
        .collect()
}

/// Shows `visit` each position of some random games, with a reader that has followed the game.
fn along_random_games(games: u64, mut visit: impl FnMut(&Board, &mut PlaneReader, Colour)) {
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        // The reader's fast path ends at 30.
        let (width, height) = [(5, 5), (7, 6), (4, 9), (1, 30), (30, 2), (31, 2)][seed as usize % 6];
        let mut board = Board::new(width, height).unwrap();
        let mut reader = PlaneReader::new(&board, &Budget::default()).unwrap();
        for colour in [Colour::Black, Colour::White].into_iter().cycle().take(width * height * 3 / 2) {
            let point = Point::new(random.i32(0..width as i32), random.i32(0..height as i32));
            if board.get(point).is_none() {
                board.play(colour, point).unwrap();
                reader.apply(Action::Play(colour, point)).unwrap();
                visit(&board, &mut reader, colour.opponent());
            }
        }
    }
}

#[test]
fn only_the_atari_that_avoids_the_breaker_works() {
    let picture = [".......", ".......", "..*....", ".XO....", "..XX...", ".......", "......."];
    assert_moves(Plane::Ataris, Colour::Black, &picture);
    let broken = [".......", ".....O.", ".......", ".XO....", "..XX...", ".......", "......."];
    assert_moves(Plane::Ataris, Colour::Black, &broken);
}

#[test]
fn a_chain_escapes_by_extending_or_by_capturing() {
    let picture = [".......", "..*O...", ".OXO...", ".XO*...", "..X....", ".......", "......."];
    assert_moves(Plane::Escapes, Colour::White, &picture);
}

#[test]
fn a_ladder_capture_takes_only_a_chain_that_cannot_run() {
    let picture = [".......", ".......", "..X....", ".XO*...", "..XX...", ".......", "......."];
    assert_moves(Plane::Captures, Colour::Black, &picture);
    let free = [".......", ".......", "..X....", ".XO....", "..X....", ".......", "......."];
    assert_moves(Plane::Captures, Colour::Black, &free);
}

#[test]
fn every_plane_matches_its_definition() {
    let mut marks = [0; 4];
    along_random_games(30, |board, reader, to_move| {
        let mut expected = Vec::new();
        for (&plane, marks) in Plane::ALL.iter().zip(&mut marks) {
            let values: Vec<i8> = board.points().map(|p| twin(board, plane, to_move, p).into()).collect();
            assert_eq!(
                fresh(board, &[plane], to_move, &Budget::default()),
                values,
                "{plane:?} {to_move} {board:?}"
            );
            *marks += values.iter().filter(|&&value| value == 1).count();
            expected.extend(values);
        }
        assert_eq!(written(reader, board, Plane::ALL, to_move), expected, "{to_move} {board:?}");
    });
    assert!(marks.iter().all(|&count| count > 100), "{marks:?}");
}

#[test]
fn katago_calls_a_chain_in_a_double_ko_captured() {
    // KataGo 1.17 has the same two marks: the black stone at E4, and White's atari at E5.
    let board = Board::from_rows(["OOOX.", "OOOOX", "O.O..", "OXOOX", "OO.O."]).unwrap();
    let marks = |planes: &[Plane]| {
        let values = fresh(&board, planes, Colour::White, &Budget::default());
        (values[5 + 4], values[25 + 4])
    };
    assert_eq!((marks(&Plane::ALL[..2]), marks(Plane::KATAGO)), ((0, 0), (1, 1)));
}

#[test]
fn katago_s_planes_match_its_rule_and_leave_the_exact_ones_alone() {
    let mut differences = 0;
    along_random_games(600, |board, reader, to_move| {
        let (exact, expected) =
            (written(reader, board, &Plane::ALL[..2], to_move), katago_twin(board, to_move));
        assert_eq!(written(reader, board, Plane::KATAGO, to_move), expected, "{to_move} {board:?}");
        if exact != expected {
            differences += 1;
            let mixed = [Plane::KATAGO, &Plane::ALL[..2], Plane::KATAGO].concat();
            assert_eq!(written(reader, board, &mixed, to_move), [&expected[..], &exact, &expected].concat());
            let alone =
                Plane::KATAGO.iter().flat_map(|&plane| fresh(board, &[plane], to_move, &Budget::default()));
            assert_eq!(Vec::from_iter(alone), expected, "{to_move} {board:?}");
        }
    });
    assert!(differences > 10, "{differences}");
}

#[test]
fn a_reader_that_is_reset_is_as_good_as_new() {
    let mut boards = Vec::new();
    along_random_games(100, |board, reader, to_move| {
        boards.push((board.clone(), to_move, written(reader, board, Plane::ALL, to_move)));
    });
    let mut random = fastrand::Rng::with_seed(1);
    boards.chunks_mut(100).for_each(|some| random.shuffle(some));
    boards.chunks_mut(100).for_each(|some| some.sort_by_key(|(board, ..)| board.width()));
    let mut reader = PlaneReader::new(&boards[0].0, &Budget::default()).unwrap();
    for (board, to_move, expected) in &boards {
        reader.reset(board).unwrap();
        assert!(!reader.undo());
        assert_eq!(&written(&mut reader, board, Plane::ALL, *to_move), expected, "{to_move} {board:?}");

        let Some(point) = board.points().find(|&point| board.get(point).is_none()) else { continue };
        let mut next = board.clone();
        next.play(*to_move, point).unwrap();
        reader.apply(Action::Play(*to_move, point)).unwrap();
        let expected = fresh(&next, Plane::ALL, *to_move, &Budget::default());
        assert_eq!(written(&mut reader, &next, Plane::ALL, *to_move), expected, "{to_move} {next:?}");
    }
}

#[test]
fn a_writer_shares_a_reader_with_other_questions() {
    let start = Board::new(1, 1).unwrap();
    let (other, writer) = (&mut Reader::new(&start, KoRule::None), &mut PlaneWriter::new(&start));
    along_random_games(30, |board, reader, to_move| {
        if !follows(other, board, to_move.opponent()) {
            other.reset(board);
        }
        let verdicts = |reader: &mut Reader| {
            HashSet::<_>::from_iter(reader.ladders().iter().map(|reading| (reading.target, reading.verdict)))
        };
        if to_move == Colour::Black {
            assert_eq!(verdicts(other), verdicts(&mut Reader::new(board, KoRule::None)), "{board:?}");
        }
        let expected = written(reader, board, Plane::ALL, to_move);
        let mut out = vec![7; 2 * expected.len()];
        assert_eq!(writer.write(other, &Plane::ALL.repeat(2), to_move, &mut out), Ok(true));
        assert_eq!(out, expected.repeat(2), "{to_move} {board:?}");
    });
}

/// Plays the stone that `board` has gained, and says whether that leads to it.
fn follows(reader: &mut Reader, board: &Board, mover: Colour) -> bool {
    let gained = board.stones().find(|&(point, _)| reader.stone(point).is_none());
    gained.is_some_and(|(point, _)| reader.play(mover, point).is_ok()) && reader.board() == *board
}

#[test]
fn an_atari_that_takes_a_ko_works_if_the_other_does() {
    // White may retake, but that brings back this position, in which Black has the other atari.
    assert_moves(Plane::Ataris, Colour::Black, &["XO*O*X.", ".XOOXX.", "..XX...", "......."]);
}

#[test]
fn a_small_budget_leaves_values_unknown_and_never_wrong() {
    let mut unknown = 0;
    along_random_games(30, |board, reader, to_move| {
        let exact = written(reader, board, Plane::ALL, to_move);
        for nodes in [0, 2, 5] {
            for (&value, &right) in
                fresh(board, Plane::ALL, to_move, &Budget::nodes(nodes)).iter().zip(&exact)
            {
                assert!(value == right || value == UNKNOWN, "{nodes} {to_move} {board:?}");
                unknown += usize::from(value == UNKNOWN);
            }
        }
    });
    assert!(unknown > 100, "{unknown}");
}

#[test]
fn what_has_no_planes_is_refused() {
    let (board, budget) = (Board::from_rows(["OX.", "X.."]).unwrap(), Budget::default());
    let mut reader = PlaneReader::new(&Board::new(3, 2).unwrap(), &budget).unwrap();
    assert_eq!(reader.write(&[Plane::Laddered], Colour::Black, &mut [0; 6]), Ok(true));
    reader.reset(&board).unwrap();
    let mut write = |out: &mut [i8]| reader.write(&[Plane::Laddered], Colour::Black, out);
    assert_eq!(write(&mut [0; 6]), Err(PlaneError::NoLiberty(Point::new(0, 0))));
    assert!(matches!(write(&mut [0; 5]), Err(PlaneError::WrongLength { expected: 6, found: 5, .. })));
    assert_eq!(
        PlaneReader::new(&board.with_edges(Edges::UNSEEN), &budget).err(),
        Some(PlaneError::UnseenEdges)
    );
}
