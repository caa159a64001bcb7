//! Drills, studies and games: what is built on the reader for people.

use std::collections::HashSet;

use stepladder_ladder::capture::{Effort, Fate, NetGame, Order, Study, Survey, Technique};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::game::{Duel, Move};
use stepladder_ladder::{Board, Budget, Edges, Ladder, Point, Role, Side, Verdict};

use super::checker::check;

fn drills(count: u64) -> impl Iterator<Item = NetDrill> {
    let generate = |level, seed| NetDrill::generate(level, seed, &Budget::default()).unwrap();
    NetLevel::ALL.iter().flat_map(move |&level| (0..count).map(move |seed| generate(level, seed)))
}

fn nets() -> Effort {
    Effort::new(Some(Order::NET), &Budget::default())
}

#[test]
fn a_drill_has_no_ladder_and_a_proof_that_the_checker_accepts() {
    let mut boards = HashSet::new();
    for NetDrill { ladder, answers, explanation, .. } in drills(6) {
        assert_eq!(ladder.verdict(&Budget::default()), Verdict::Escapes);
        assert!(answers.len() <= 2 && answers.contains(&explanation.line[0]));
        assert!(
            check(&explanation.proof.unwrap(), ladder.board(), &[ladder.target()]).is_some(),
            "{ladder:?}"
        );
        boards.insert(ladder.board().clone());
    }
    assert_eq!(boards.len(), 12);
    assert!(drills(1).all(|drill| boards.contains(drill.ladder.board())));
}

#[test]
fn a_tried_answer_comes_with_its_own_proof_and_legal_variations() {
    for NetDrill { ladder, answers, .. } in drills(2) {
        let found = Study::of_move(&ladder, answers[0], &nets()).unwrap().found;
        assert!(check(found.proof.as_ref().unwrap(), ladder.board(), &[ladder.target()]).is_some());
        let (lines, is_whole) = found.variations(1000);
        assert!(is_whole && !found.variations(lines.len() - 1).1);
        for line in lines {
            let mut game = NetGame::new(ladder.clone(), &nets()).unwrap();
            line.iter().for_each(|&choice| game.play(choice).unwrap());
            assert_eq!(game.verdict(), Verdict::Captured, "{ladder:?} {line:?}");
        }
    }
}

#[test]
fn the_attacker_finishes_against_any_defence() {
    let mut rng = fastrand::Rng::with_seed(1);
    for NetDrill { ladder, explanation, .. } in drills(3) {
        let (mut game, target) = (NetGame::new(ladder.clone(), &nets()).unwrap(), ladder.target());
        while let Some(hint) = game.hint() {
            let near = Point::new(target.col + rng.i32(-2..=2), target.row + rng.i32(-2..=2));
            if game.to_move() == Role::Attacker || rng.bool() || game.play(Move::At(near)).is_err() {
                game.play(hint).unwrap();
            }
            assert!(game.moves().len() <= explanation.proof.as_ref().unwrap().length() as usize);
        }
        assert_eq!((game.winner(), game.board().get(target)), (Some(Role::Attacker), None));
    }
}

#[test]
fn a_game_starts_from_the_proof_that_was_read() {
    let fate = Fate::read(drills(1).next().unwrap().ladder, &nets());
    let starved = Effort::new(Some(Order::NET), &Budget::nodes(0));
    assert_eq!(NetGame::new(fate.ladder.clone(), &starved).unwrap().verdict(), Verdict::Unknown);
    let (net, game) = (fate.good_moves()[0], NetGame::from_fate(fate, &starved).unwrap());
    assert_eq!((game.verdict(), game.hint()), (Verdict::Captured, Some(Move::At(net))));
}

#[test]
fn a_game_over_two_chains_ends_when_either_is_taken() {
    let board = Board::from_rows([".......", "..X.X..", ".XO.OX.", ".......", "..O.O..", "......."]).unwrap();
    let (left, right) = (Point::new(2, 2), Point::new(4, 2));
    let ladder = Ladder::go(board, left, Role::Attacker).unwrap();
    let fate = Fate::of_either(ladder, &[right, left], None, &nets()).unwrap();
    assert_eq!((fate.targets(), fate.good_moves()), (vec![left, right], vec![Point::new(3, 2)]));
    assert_eq!(fate.leading().unwrap().found.technique, Some(Technique::DoubleAtari));
    for (saved, lost) in [(left, right), (right, left)] {
        let mut game = NetGame::from_fate(fate.clone(), &nets()).unwrap();
        game.play(game.hint().unwrap()).unwrap();
        game.play(Move::At(Point::new(saved.col, 3))).unwrap();
        game.play(game.hint().unwrap()).unwrap();
        assert_eq!((game.winner(), game.board().get(lost)), (Some(Role::Attacker), None));
    }
}

#[test]
fn a_corner_diagram_is_read_on_a_whole_board_in_its_own_coordinates() {
    let board = Board::from_rows([".....", ".X...", ".XO..", "..XX.", ".....", "....."]).unwrap();
    let board = board.with_edges(Edges::unseen([Side::North, Side::East]));
    let ladder = Ladder::go(board, Point::new(2, 2), Role::Attacker).unwrap();
    let study = Fate::read(ladder, &nets()).study.unwrap();
    assert_eq!(
        (study.frame, study.leads, study.found.technique),
        (Some((19, 19)), true, Some(Technique::Net))
    );
    assert_eq!([study.found.line[0], study.found.proof.unwrap().point()], [Point::new(3, 1); 2]);
}

#[test]
fn a_survey_finds_the_capture_or_says_that_it_is_unknown() {
    let chains: Vec<Ladder> = drills(1).map(|drill| drill.ladder).collect();
    let counts = |nodes| {
        let survey = Survey::of_captures(&chains, &Effort::new(None, &Budget::nodes(nodes))).unwrap();
        (survey.found.len(), survey.unknown.len())
    };
    assert_eq!([counts(1_000_000), counts(4)], [(2, 0), (0, 2)]);
}
