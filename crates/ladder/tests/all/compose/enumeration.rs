//! The pruned search against trying every colouring, judged by `Ladder::solve` alone.

use std::collections::BTreeSet;

use fastrand::Rng;
use stepladder_ladder::compose::{Answer, Goal, Puzzle, Search};
use stepladder_ladder::{
    Board, Budget, Colour, Direction, Edges, Ladder, Length, Point, Role, Side, Verdict,
};

use super::puzzles::{all_answers, crowded, empty_points, half_a_u_turn, near_a_gadget, turning};

/// The puzzle's question on another board, if every chain there has a liberty.
fn asked_on(board: Board, original: &Ladder) -> Option<Ladder> {
    let (target, first) = (original.target(), original.to_move());
    if !board.stones_without_liberty().is_empty() {
        return None;
    }
    let ladder = match original.source() {
        Some(_) => Ladder::stepladder(board, Some(target), first).unwrap(),
        None => Ladder::go(board, target, first).unwrap().with_ko_rule(original.ko_rule()),
    };
    Some(original.ko_point().and_then(|point| ladder.clone().with_ko_point(point).ok()).unwrap_or(ladder))
}

/// The ladder with a real row of breakers, far away across `exit`.
fn blocked(ladder: &Ladder, exit: Direction) -> Ladder {
    let board = ladder.board();
    let (width, height) = (board.width() as i32, board.height() as i32);
    let [down, right] =
        exit.sides().map(|side| if matches!(side, Side::South | Side::East) { 1 } else { -1 });
    let far = width + height + 8;
    let middle = Point::new(width / 2 + far * right, height / 2 + far * down);
    let wall =
        (-far / 2..=far / 2).map(|step| Point::new(middle.col + step * right, middle.row - step * down));
    let mut board = board.extended_to(wall.clone());
    wall.for_each(|point| board.set(point, Some(ladder.colour(Role::Defender))).unwrap());
    asked_on(board, ladder).unwrap()
}

/// Whether the stones meet the goal, straight from its definition; `None` if that is unknown.
fn meets_goal(puzzle: &Puzzle, stones: &Answer) -> Option<bool> {
    let mut board = puzzle.ladder().board().clone();
    stones.stones().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
    let Some(ladder) = asked_on(board, puzzle.ladder()) else { return Some(false) };
    let budget = Budget::nodes(200_000);
    let verdict = |ladder: &Ladder| Some(ladder.verdict(&budget)).filter(|&v| v != Verdict::Unknown);
    match (puzzle.goal(), verdict(&ladder)?) {
        (Goal::Exits(exits), Verdict::Captured) => {
            let play = ladder.solve(&budget).play?;
            let mut is_met = play.moves == Some(Length::Many) && play.exits == exits;
            if let Some(chooser) = puzzle.chooser().filter(|_| is_met) {
                for exit in exits.iter() {
                    let still_wins = verdict(&blocked(&ladder, exit))? == Verdict::Captured;
                    is_met &= still_wins == (chooser == ladder.colour(Role::Attacker));
                }
            }
            Some(is_met)
        }
        (Goal::Capture, Verdict::Captured) | (Goal::Escape, Verdict::Escapes) => Some(true),
        _ => Some(false),
    }
}

/// Every way to put `size` stones on `area`.
fn colourings(area: &[Point], colours: &[Colour], size: usize) -> Vec<Answer> {
    if size == 0 {
        return vec![Answer::default()];
    }
    let mut found = Vec::new();
    for (index, &point) in area.iter().enumerate() {
        for rest in colourings(&area[index + 1..], colours, size - 1) {
            found.extend(colours.iter().map(|&colour| rest.stones().chain([(point, colour)]).collect()));
        }
    }
    found
}

/// The smallest answers of up to `most` stones, in order; `None` if a candidate is unknown.
fn enumerate(puzzle: &Puzzle, most: usize) -> Option<Vec<Answer>> {
    let mut answers = Vec::new();
    for size in 0..=most {
        for stones in colourings(puzzle.area(), puzzle.colours(), size) {
            answers.extend(meets_goal(puzzle, &stones)?.then_some(stones));
        }
        if !answers.is_empty() {
            break;
        }
    }
    answers.sort_unstable();
    Some(answers)
}

/// Compares the two on seeded puzzles. So that the comparison is not idle, their minimums must include `expected`.
fn compare(
    make: fn(&mut Rng, Goal) -> Option<Puzzle>,
    goal: &str,
    chooser: Option<Colour>,
    seeds: u64,
    expected: &[usize],
) {
    let mut minimums = BTreeSet::new();
    for seed in 0..seeds {
        let rng = &mut Rng::with_seed(seed);
        let Some(puzzle) = make(rng, goal.parse().unwrap()) else { continue };
        let puzzle = chooser.into_iter().try_fold(puzzle, Puzzle::with_chooser).unwrap();
        let only = rng.choice([Colour::Black, Colour::White]).filter(|_| rng.u8(..4) == 0);
        let puzzle = only.into_iter().fold(puzzle, Puzzle::with_only);
        let Some(answers) = enumerate(&puzzle, puzzle.area().len()) else { continue };

        let found = all_answers(&puzzle);
        // Along a shown edge, a crawl with a capture in hand is extrapolated.
        let may_crawl = ![Edges::SHOWN, Edges::UNSEEN].contains(&puzzle.ladder().board().edges());
        assert!(found.is_finished && found.unknown_count == 0, "seed {seed}: {puzzle:?}");
        assert!(found.is_proven() || may_crawl, "seed {seed}: {puzzle:?}");
        assert_eq!(found.answers, answers, "seed {seed}: {puzzle:?}");
        assert_eq!(found.minimum, answers.first().map(|answer| answer.stones().count()));
        assert_eq!(found.is_exhausted, answers.is_empty());

        let mut search = Search::new(puzzle.clone(), &Budget::default());
        search.run(1, |_| {});
        let one = search.composition().answers;
        assert_eq!(one.len(), answers.len().min(1), "seed {seed}: {puzzle:?}");
        assert!(one.iter().all(|answer| answers.contains(answer)), "seed {seed}: {puzzle:?}");

        for stones in colourings(puzzle.area(), puzzle.colours(), found.minimum.unwrap_or(2)) {
            let fault = puzzle.check(&stones, &Budget::default()).fault;
            assert_eq!(fault.is_none(), answers.contains(&stones), "seed {seed}: {stones:?} in {puzzle:?}");
        }
        minimums.insert(found.minimum);
    }
    assert!(expected.iter().all(|&size| minimums.contains(&Some(size))), "met only {minimums:?}");
    assert!(minimums.contains(&None), "every puzzle had an answer");
}

/// The candidates that differ in their last stone share one reading, but only in a part that has several of them, which
/// takes a wide area. So this adds the empty points in `width` rings around the area, and stops at two stones.
fn compare_widely(make: fn(&mut Rng, Goal) -> Option<Puzzle>, width: u32, goal: &str, seeds: u64) {
    let mut pairs = 0;
    for seed in 0..seeds {
        let Some(narrow) = make(&mut Rng::with_seed(seed), goal.parse().unwrap()) else { continue };
        let is_near =
            |a: &Point| narrow.area().iter().any(|b| a.col.abs_diff(b.col) + a.row.abs_diff(b.row) <= width);
        let area = empty_points(narrow.ladder()).into_iter().filter(is_near);
        let puzzle = Puzzle::new(narrow.ladder().clone(), area, narrow.goal()).unwrap();
        let Some(answers) = enumerate(&puzzle, 2) else { continue };
        let mut search = Search::new(puzzle.clone(), &Budget::default()).finding_all().up_to(2);
        search.run(1, |_| {});
        assert_eq!(search.composition().answers, answers, "seed {seed}: {puzzle:?}");
        pairs += answers.iter().filter(|answer| answer.size() == 2).count();
    }
    assert!(pairs >= 3, "only {pairs} answers of two stones");
}

#[test]
fn turns_and_forks_in_wide_areas() {
    for goal in ["nw", "ne+se"] {
        compare_widely(near_a_gadget, 1, goal, 20);
    }
}

#[test]
fn every_goal_on_whole_crowded_boards() {
    compare_widely(crowded, 8, "capture", 600);
    compare_widely(crowded, 8, "escape", 600);
    compare_widely(crowded, 8, "sw", 60);
}

#[test]
fn u_turns_that_need_a_stone_past_the_wall() {
    compare_widely(half_a_u_turn, 1, "sw", 20);
}

#[test]
fn turns() {
    compare(near_a_gadget, "nw", None, 60, &[2, 3]);
    compare(near_a_gadget, "se", None, 60, &[2, 3]);
}

#[test]
fn sets_of_exits() {
    compare(near_a_gadget, "ne+nw", None, 60, &[2, 3]);
    compare(near_a_gadget, "ne+se", None, 60, &[2, 3]);
}

#[test]
fn blacks_choice() {
    compare(near_a_gadget, "ne+nw", Some(Colour::Black), 100, &[1, 2]);
}

#[test]
fn whites_choice() {
    compare(near_a_gadget, "ne+nw", Some(Colour::White), 100, &[3, 4]);
}

#[test]
fn breaking_and_mending_the_source_s_ladder() {
    compare(near_a_gadget, "escape", None, 100, &[0, 1]);
    compare(near_a_gadget, "capture", None, 100, &[0, 1, 2]);
    compare(near_a_gadget, "ne", None, 100, &[0, 1]);
}

#[test]
fn escapes_on_crowded_boards() {
    compare(crowded, "escape", None, 600, &[0, 1, 2, 3]);
}

#[test]
fn captures_on_crowded_boards() {
    compare(crowded, "capture", None, 600, &[0, 1, 2, 3]);
}

#[test]
fn exits_from_crowded_boards() {
    compare(crowded, "sw", None, 100, &[1, 2, 3]);
    compare(crowded, "ne+sw", Some(Colour::Black), 100, &[]);
}

#[test]
fn puzzle_one_takes_three_squares_in_33_ways() {
    let puzzle = turning("nw");
    let found = all_answers(&puzzle);
    assert_eq!((found.minimum, found.answers.len(), found.is_proven()), (Some(3), 33, true));
    assert!(found.answers.iter().all(|answer| meets_goal(&puzzle, answer) == Some(true)));
    let mut smaller = (0..3).flat_map(|size| colourings(puzzle.area(), puzzle.colours(), size));
    assert!(smaller.all(|stones| meets_goal(&puzzle, &stones) == Some(false)));
}
