//! Groups as people set them: with no region, and with walls that have gaps.

use stepladder_ladder::Role::{self, Attacker, Defender};
use stepladder_ladder::game::{Duel, Move};
use stepladder_ladder::life::{
    Fight, GroupQuestion, LifeError, LifeGame, LifeReader, LifeStudy, Need, Status, Survival,
};
use stepladder_ladder::{Board, Budget, Colour, Edges, Ladder, Point};

use super::shapes::{DOUBLE_KO, SEKI};

/// The white stones of a diagram of the top left corner.
fn question(rows: &[&str], to_move: Role) -> (Ladder, GroupQuestion) {
    let board = Board::from_rows(rows).unwrap().with_edges("e,s".parse::<Edges>().unwrap());
    let others: Vec<Point> =
        board.stones().filter(|stone| stone.1 == Colour::White).map(|stone| stone.0).collect();
    (
        Ladder::go(board, others[0], to_move).unwrap(),
        GroupQuestion { others, need: Need::All, ..GroupQuestion::default() },
    )
}

fn study(rows: &[&str], to_move: Role) -> Result<LifeStudy, LifeError> {
    study_within(rows, to_move, &Budget::default())
}

fn study_within(rows: &[&str], to_move: Role, budget: &Budget) -> Result<LifeStudy, LifeError> {
    let (ladder, question) = question(rows, to_move);
    let study = LifeStudy::of(&ladder, &question, budget)?;
    let mistakes = study.mistakes.iter().map(|mistake| &mistake.line);
    for line in study.variations.iter().chain([&study.line]).chain(mistakes) {
        let mut board = ladder.board().extended_to(study.fight.region().iter().copied());
        for (&point, role) in line.iter().zip([to_move, to_move.opponent()].into_iter().cycle()) {
            assert!(board.play(ladder.colour(role), point).is_ok(), "{rows:?} {line:?}");
        }
    }
    Ok(study)
}

/// The wall ends on the second line, so White can crawl a little way under it.
const OPEN: [&str; 4] = ["........", "OOOOOX..", "XXXXXX..", "........"];

#[test]
fn five_on_the_second_line_in_the_corner_are_unsettled() {
    let (kill, life) = (study(&OPEN, Attacker).unwrap(), study(&OPEN, Defender).unwrap());
    assert!(kill.status == Some(Status::Captured) && kill.best.contains(&Point::new(4, 0)), "{kill:?}");
    assert_eq!((life.status, life.survival), (Some(Status::Safe), Some(Survival::Eyes)));
    assert_eq!(life.status_after_pass, Some(Status::Captured));
    assert!(
        !kill.mistakes.is_empty() && kill.mistakes.iter().all(|mistake| mistake.status != Status::Captured)
    );
}

#[test]
fn seki_and_a_double_ko_are_told_from_two_eyes() {
    let survival = |rows: &[&str]| study(rows, Attacker).unwrap().survival;
    assert_eq!(survival(&SEKI), Some(Survival::Seki));
    assert_eq!(survival(&DOUBLE_KO), Some(Survival::Kos));
    assert_eq!(survival(&["....OX.", "OOOOOX.", "XXXXXX."]), Some(Survival::Eyes));
}

#[test]
fn a_group_that_can_run_is_not_called_dead() {
    // It has one eye, and a gap to get out by.
    let rows = [".OX...", "OOXX..", "XO....", "XO....", "X.....", "......"];
    assert_eq!(study(&rows, Defender).unwrap_err(), LifeError::NotEnclosed);
    assert_eq!(
        study(&["......", "......", "..OO..", "......", "......"], Attacker).unwrap_err(),
        LifeError::NotEnclosed
    );
}

/// The one liberty of the two black stones lies outside the eye, and White takes them there.
#[test]
fn a_weak_wall_kills_nothing() {
    let board = Board::from_rows([".OX...", "OOXO..", "XXOO..", "X.....", "XX....", "......"]).unwrap();
    let ladder = Ladder::go(board, Point::new(0, 1), Defender).unwrap();
    let found = LifeStudy::of(&ladder, &GroupQuestion::default(), &Budget::default()).unwrap();
    assert_eq!((found.status, found.best), (Some(Status::Safe), vec![Point::new(3, 0)]));
}

/// That Black kills by joining his two stones to the outside says nothing of the position in which he has not.
/// It arises in easy problem 77 of Go Game Guru.
#[test]
fn a_wall_that_is_cut_off_can_be_captured() {
    let rows =
        ["..O....", ".......", "..O....", ".O.O...", ".XXOX..", "XOOX.X.", ".OXXX..", "O.OX...", "OOOX..."];
    let ladder = Ladder::go(Board::from_rows(rows).unwrap(), Point::new(1, 5), Defender).unwrap();
    let found = LifeStudy::of(&ladder, &GroupQuestion::default(), &Budget::default());
    assert_eq!(found.unwrap().status, Some(Status::Safe));
}

/// Random groups on the second line, under walls that have gaps.
#[test]
fn a_wider_region_changes_no_death() {
    let mut deaths = 0;
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let length = rng.usize(2..=4);
        let mut row = |stone, end, share| -> String {
            (0..length)
                .map(|_| if rng.u8(..100) < share { stone } else { '.' })
                .chain([end, '.', '.'])
                .collect()
        };
        let rows = [row('O', '.', 20), row('O', 'X', 85), row('X', 'X', 80), row('X', '.', 30)];
        let rows = rows.each_ref().map(String::as_str);
        let found =
            rows[1].contains('O').then(|| study_within(&rows, Attacker, &Budget::nodes(500_000)).ok());
        let Some(found) = found.flatten().filter(|found| found.status.is_some()) else {
            continue;
        };
        let (fight, mut wider) = (&found.fight, found.fight.region().to_vec());
        let open = wider
            .iter()
            .filter(|&&point| fight.board().get(point).is_none())
            .flat_map(|point| point.neighbours());
        wider.extend(
            open.filter(|&point| fight.board().reaches(point) && fight.board().get(point).is_none())
                .collect::<Vec<_>>(),
        );
        let wider = Fight::new(fight.board().clone(), fight.targets(), Need::All, &wider, Attacker).unwrap();
        if let Some(status) = LifeReader::new(&wider, &Budget::nodes(100_000)).unwrap().read().status {
            assert_eq!(found.status, Some(status), "{rows:?}");
            deaths += usize::from(status == Status::Captured && wider.region() != fight.region());
        }
    }
    assert!(deaths >= 10, "{deaths}");
}

#[test]
fn the_lines_are_legal_and_the_game_ends_as_the_status_says() {
    for to_move in [Attacker, Defender] {
        let (found, ladder) = (study(&OPEN, to_move).unwrap(), question(&OPEN, to_move).0);
        let mistakes = found.mistakes.iter().map(|mistake| (&mistake.line, mistake.status));
        let lines = found.variations.iter().chain([&found.line]).map(|line| (line, found.status.unwrap()));
        for (line, status) in lines.chain(mistakes) {
            let mut game = LifeGame::new(ladder.clone(), found.clone(), &Budget::default()).unwrap();
            line.iter().for_each(|&point| game.play(Move::At(point)).unwrap());
            while let Some(suggestion) = game.suggestion() {
                game.play(suggestion.choice).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, status.favoured(), "{line:?}");
        }
    }
}
