//! Games against optimal play.

use fastrand::Rng;
use stepladder_ladder::game::{Cost, Game, Move, MoveError};
use stepladder_ladder::{
    Board, Budget, Colour, Edges, Ending, IllegalMove, KoRule, Ladder, Length, Point, Role, Source, Verdict,
};

fn at(col: i32, row: i32) -> Move {
    Move::At(Point::new(col, row))
}

fn stepladder(edges: Edges) -> Game {
    let mut board = Board::new(11, 12).unwrap().with_edges(edges);
    for (point, colour) in Source::upright(Point::new(0, 4)).stones() {
        board.set(point, Some(colour)).unwrap();
    }
    Game::new(Ladder::stepladder(board, None, Role::Defender).unwrap(), &Budget::default())
}

fn small_ladder(rng: &mut Rng) -> Option<Game> {
    let mut board = Board::new(6, 6).unwrap();
    let points: Vec<Point> = board.points().collect();
    for _ in 0..rng.usize(4..20) {
        board.play(rng.choice([Colour::Black, Colour::White])?, *rng.choice(&points)?).unwrap();
    }
    let target = *rng.choice(&points)?;
    let first = Role::first_with(board.chain(target)?.liberties.len());
    Some(Game::new(Ladder::go(board, target, first).ok()?, &Budget::default()))
}

/// Who wins with perfect play from here, and after how many more moves; `None` if it goes on and on.
fn played_out(mut game: Game) -> Option<(Role, u32)> {
    for moves in 0..120 {
        match game.outcome() {
            Some(outcome) => return Some((outcome.winner, moves)),
            None => game.play(game.hint().unwrap().choice).unwrap(),
        }
    }
    None
}

/// Holds the reading of the position, and the cost of some moves, to what happens when the game is played out.
fn audit(game: &Game, rng: &mut Rng) -> Vec<Cost> {
    let Some(hint) = game.hint() else { return Vec::new() };
    let best = played_out(game.clone());
    let winner = if hint.solution.verdict == Verdict::Captured { Role::Attacker } else { Role::Defender };
    assert_eq!(
        best.map(|(winner, n)| (winner, Length::Moves(n))),
        hint.solution.moves().map(|n| (winner, n))
    );
    assert_eq!(game.cost(hint.choice), Ok(Cost::Optimal));

    let liberties = game.board().chain(game.start().target()).unwrap().liberties;
    let anywhere = rng.choice(game.board().points().collect::<Vec<_>>());
    let costs = liberties.into_iter().take(2).chain(anywhere).filter_map(|point| {
        let (cost, mut next) = (game.cost(Move::At(point)).ok()?, game.clone());
        next.play(Move::At(point)).unwrap();
        let own = |end: Option<(Role, u32)>| end.map(|(winner, moves)| (winner == game.to_move(), moves));
        let expected = match (own(best), own(played_out(next))) {
            (Some((true, _)), Some((false, _))) => Cost::ThrewAwayWin,
            (Some((true, _)), None) => Cost::AllowedEndless,
            (None, Some((false, _))) => Cost::ThrewAwayEndless,
            (Some((true, n)), Some((true, m))) if m + 1 != n => Cost::Slower(Length::Moves(m + 1 - n)),
            (Some((false, n)), Some((false, m))) if m + 1 != n => Cost::Sooner(Length::Moves(n - m - 1)),
            (Some((false, _)) | None, Some((true, _))) => panic!("{point} beats optimal play in {game:?}"),
            _ => Cost::Optimal,
        };
        assert_eq!(cost, expected, "{point} in {game:?}");
        Some(cost)
    });
    costs.collect()
}

#[test]
fn costs_in_go_are_what_playing_on_shows() {
    let rng = &mut Rng::with_seed(3);
    let mut costs = Vec::new();
    for _ in 0..20_000 {
        let Some(game) = small_ladder(rng) else { continue };
        let rule = rng.choice([KoRule::Simple, KoRule::None]).unwrap();
        costs.extend(audit(&Game::new(game.start().clone().with_ko_rule(rule), &Budget::default()), rng));
    }
    assert!(costs.contains(&Cost::ThrewAwayWin) && costs.contains(&Cost::AllowedEndless));
    assert!(costs.iter().any(|cost| matches!(cost, Cost::Slower(_))));
    assert!(costs.iter().any(|cost| matches!(cost, Cost::Sooner(_))));
}

#[test]
fn the_stepladder_game_survives_foolish_play() {
    let rng = &mut Rng::with_seed(4);
    let mut endings = Vec::new();
    for _ in 0..30 {
        let mut game = stepladder(Edges::SHOWN);
        while let Some(hint) = game.hint() {
            audit(&game, rng);
            let anywhere = at(rng.i32(5..11), rng.i32(0..5));
            let foolish = rng.choice([at(3, 7), at(3, 8), anywhere]);
            if rng.u8(..4) > 0 || game.play(foolish.unwrap()).is_err() {
                game.play(hint.choice).unwrap();
            }
        }
        endings.push(game.outcome().unwrap().ending);
    }
    assert!(endings.contains(&Ending::Captured) && endings.contains(&Ending::InnerCaught));
}

#[test]
fn a_ladder_that_leaves_the_diagram_ends_there() {
    let mut game = stepladder(Edges::UNSEEN);
    assert_eq!(game.cost(at(0, 0)), Ok(Cost::Sooner(Length::Many)));
    assert_eq!(game.play(at(i32::MAX, i32::MIN)), Err(MoveError::TooFar));
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::Pass.into()));
    while let Some(hint) = game.hint() {
        game.play(hint.choice).unwrap();
        assert!(game.moves().len() < 40);
    }
    assert_eq!(game.outcome().map(|end| (end.winner, end.ending)), Some((Role::Attacker, Ending::RunsOff)));
    assert_eq!(game.play(at(0, 0)), Err(MoveError::Over));
}

#[test]
fn undo_brings_back_each_position() {
    let mut game = stepladder(Edges::SHOWN);
    let mut history = Vec::new();
    while let Some(hint) = game.hint() {
        history.push((game.ladder().cloned(), hint.choice));
        game.play(hint.choice).unwrap();
    }
    for (ladder, choice) in history.into_iter().rev() {
        assert_eq!((game.undo(), game.ladder()), (Some(choice), ladder.as_ref()));
    }
    assert_eq!(game.undo(), None);
}

#[test]
fn with_no_budget_it_still_moves_and_claims_nothing() {
    let mut game = Game::new(stepladder(Edges::SHOWN).start().clone(), &Budget::nodes(0));
    let hint = game.hint().unwrap();
    assert_eq!((hint.choice, hint.solution.play), (at(5, 4), None));
    assert_eq!(game.cost(hint.choice), Ok(Cost::Unknown));
    assert_eq!(game.play(hint.choice), Ok(()));
}
