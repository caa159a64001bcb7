//! What must not change an answer, and what every line must do.

use stepladder_ladder::{
    Board, Budget, Colour, Direction, Directions, Edges, Ending, Ladder, Length, Point, Role, Side, Turn,
    Verdict,
};

use super::random;
use crate::support::seeds;

type Facts = (Verdict, Option<Length>, Vec<Point>, Directions, Option<bool>);

/// The facts of a solution, with its points moved by `place`.
fn facts(ladder: &Ladder, place: impl Fn(Point) -> Point) -> Facts {
    let solution = ladder.solve(&Budget::default());
    let play = solution.play.unwrap_or_else(|| panic!("unproven: {ladder:?}"));
    let mut best: Vec<Point> = play.best.into_iter().map(&place).collect();
    best.sort_unstable();
    let turned = |exit: Direction| {
        let sides = exit.sides().map(|side| turned_side(side, &place));
        Direction::ALL.into_iter().find(|to| to.sides().iter().all(|side| sides.contains(side))).unwrap()
    };
    (solution.verdict, play.moves, best, play.exits.iter().map(turned).collect(), solution.depends_on_ko)
}

fn turned_side(side: Side, place: impl Fn(Point) -> Point) -> Side {
    let origin = Point::new(0, 0);
    let beyond = place(origin.neighbours()[side as usize]);
    Side::ALL[place(origin).neighbours().iter().position(|&next| next == beyond).unwrap()]
}

/// The same question on `board`, with every stone moved by `place` and recoloured by `paint`.
fn carried(
    ladder: &Ladder,
    board: Board,
    place: impl Fn(Point) -> Point,
    paint: fn(Colour) -> Colour,
) -> Ladder {
    let unseen = Side::ALL.into_iter().filter(|&side| ladder.board().edges().is_unseen(side));
    let mut board = board.with_edges(Edges::unseen(unseen.map(|side| turned_side(side, &place))));
    for (point, colour) in ladder.board().stones() {
        board.set(place(point), Some(paint(colour))).unwrap();
    }
    let (target, to_move) = (place(ladder.target()), ladder.to_move());
    let moved = match ladder.source() {
        Some(_) => Ladder::stepladder(board, Some(target), to_move).unwrap(),
        None => Ladder::go(board, target, to_move).unwrap().with_ko_rule(ladder.ko_rule()),
    };
    ladder.ko_point().into_iter().fold(moved, |moved, ko| moved.with_ko_point(place(ko)).unwrap())
}

#[test]
fn symmetries_and_a_colour_swap_keep_the_result() {
    for mut rng in seeds(600) {
        let ladder = random::any(&mut rng);
        let (width, height) = (ladder.board().width(), ladder.board().height());
        for symmetry in 0..8 {
            let place = |Point { col, row }| {
                let col = if symmetry & 1 == 0 { col } else { width as i32 - 1 - col };
                let row = if symmetry & 2 == 0 { row } else { height as i32 - 1 - row };
                if symmetry & 4 == 0 { Point::new(col, row) } else { Point::new(row, col) }
            };
            let board = if symmetry & 4 == 0 { Board::new(width, height) } else { Board::new(height, width) };
            let swaps = ladder.source().is_none() && (symmetry == 0 || rng.bool());
            let image = carried(&ladder, board.unwrap(), place, if swaps { Colour::opponent } else { |c| c });
            assert_eq!(facts(&image, |point| point), facts(&ladder, place), "{ladder:?} as {image:?}");
        }
    }
}

/// The ladder with each unseen side of its diagram grown by `margins`, and how its points moved.
fn padded(ladder: &Ladder, margins: [usize; 4]) -> (Ladder, impl Fn(Point) -> Point + use<>) {
    let board = ladder.board();
    let [north, east, south, west] =
        Side::ALL.map(|side| if board.edges().is_unseen(side) { margins[side as usize] } else { 0 });
    let place = move |point: Point| Point::new(point.col + west as i32, point.row + north as i32);
    let larger = Board::new(west + board.width() + east, north + board.height() + south).unwrap();
    (carried(ladder, larger, place, |colour| colour), place)
}

#[test]
fn moving_an_unseen_edge_changes_nothing() {
    let mut runs_off = 0;
    for mut rng in seeds(2000) {
        let edges = random::edges(&mut rng);
        let ladder =
            if rng.bool() { random::go(&mut rng, 10, edges) } else { random::stepladder(&mut rng, edges) };
        let (larger, place) = padded(&ladder, [(); 4].map(|()| rng.usize(0..20)));
        let (mut found, mut expected) = (facts(&larger, |point| point), facts(&ladder, place));
        if ladder.source().is_some() {
            // Where any square is as good as another, a larger diagram has more of them.
            found.2.retain(|point| expected.2.contains(point));
            expected.2.dedup();
        }
        assert_eq!(found, expected, "{ladder:?} as {larger:?}");
        runs_off += u32::from(expected.1 == Some(Length::Many));
    }
    assert!(runs_off > 50);
}

#[test]
fn an_unseen_edge_is_a_real_one_far_away() {
    for mut rng in seeds(2000) {
        let edges = random::edges(&mut rng);
        let ladder = random::go(&mut rng, 10, edges);
        let (larger, _) = padded(&ladder, [(); 4].map(|()| rng.usize(50..60)));
        let board = larger.board().clone().with_edges(Edges::SHOWN);
        let real =
            Ladder::go(board, larger.target(), larger.to_move()).unwrap().with_ko_rule(larger.ko_rule());
        let real = larger.ko_point().into_iter().fold(real, |real, ko| real.with_ko_point(ko).unwrap());
        let (unseen, real) = (ladder.solve(&Budget::default()), real.solve(&Budget::default()));
        assert_eq!(unseen.verdict, real.verdict, "{ladder:?}");
        match unseen.moves() {
            Some(Length::Many) => assert!(real.moves() > Some(Length::Moves(90)), "{ladder:?}"),
            moves => assert_eq!(moves, real.moves(), "{ladder:?}"),
        }
    }
}

#[test]
fn every_line_replays_to_its_stated_end() {
    let mut endings = std::collections::HashSet::new();
    for mut rng in seeds(6000) {
        let start = random::any(&mut rng);
        let solution = start.solve(&Budget::default());
        let play = solution.play.unwrap();
        assert!(play.line.first().is_none_or(|first| play.best.contains(first)), "{start:?}");
        let mut history = vec![start.clone()];
        let mut won = None;
        for &point in &play.line {
            assert!(won.is_none(), "{start:?}");
            match history
                .last()
                .unwrap()
                .play(point)
                .unwrap_or_else(|why| panic!("{point}: {why} in {start:?}"))
            {
                Turn::Continues(next) => history.push(next),
                Turn::Won(board) => won = Some(board),
            }
        }
        let end = history.pop().unwrap();
        let liberties = end.board().chain(end.target()).unwrap().liberties;
        let is_stuck = liberties.iter().all(|&liberty| end.play(liberty).is_err()) || end.source().is_some();
        let is_same = |earlier: &Ladder| earlier.board().stones().eq(end.board().stones());
        let holds = match play.ending {
            Ending::Captured => won.is_some_and(|board| board.get(start.target()).is_none()),
            Ending::Helpless => end.to_move() == Role::Defender && liberties.len() == 1 && is_stuck,
            Ending::Free => liberties.len() > 1 + usize::from(end.to_move() == Role::Attacker),
            Ending::NoAtari => end.to_move() == Role::Attacker && is_stuck,
            Ending::InnerCaught => start.source().is_some() && solution.verdict == Verdict::Escapes,
            Ending::RunsOff => !start.board().contains(*play.line.last().unwrap()),
            Ending::Repeats => solution.verdict == Verdict::Endless && history.iter().any(is_same),
            other => panic!("{other:?} has no check"),
        };
        assert!(holds, "{play:?} in {start:?}");
        assert_eq!(play.exits.is_empty(), play.moves != Some(Length::Many), "{start:?}");
        if let (None, Some(Length::Moves(moves))) = (start.source(), play.moves) {
            let unplayed = if play.ending == Ending::Helpless { 2 } else { 0 };
            assert_eq!(play.line.len() + unplayed, moves as usize, "{start:?}");
        }
        endings.insert(play.ending);
    }
    assert_eq!(endings.len(), 7);
}

#[test]
fn squares_beside_the_source_may_hold_anything() {
    for (left, right) in [(None, Some(Colour::Black)), (Some(Colour::White), Some(Colour::White))] {
        let mut board = random::stepladder(&mut fastrand::Rng::with_seed(1), Edges::SHOWN).board().clone();
        let ring = stepladder_ladder::Source::find_all(&board)[0].ring();
        board.set(Point::new(ring.col, ring.row - 1), left).unwrap();
        board.set(Point::new(ring.col + 1, ring.row - 1), right).unwrap();
        assert_eq!(Ladder::stepladder(board, None, Role::Defender).unwrap().target(), ring);
    }
}
