//! Lines for a ladder to trace. The first two bytes are the start, and each later one is a step of the pen.

#![no_main]

use stepladder_api::ask::{Course, PuzzleQuestion, puzzle};
use stepladder_api::target::Choice;
use stepladder_fuzz::{budget, in_time, printing};
use stepladder_io::Position;
use stepladder_ladder::compose::{Effort, Goal};
use stepladder_ladder::{Board, Point};

const SIDE: i32 = 15;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [col, row, steps @ ..] = bytes else { return };
    let mut stroke = vec![Point::new(i32::from(*col) % SIDE, i32::from(*row) % SIDE)];
    for step in steps.iter().map(|&step| i32::from(step)) {
        // A few steps are long, which leaves a gap.
        let (last, length) = (stroke[stroke.len() - 1], if step < 234 { 1 } else { step / 9 - 24 });
        let moved = |from: i32, way: i32| (from + (way % 3 - 1) * length).clamp(0, SIDE - 1);
        stroke.push(Point::new(moved(last.col, step), moved(last.row, step / 3)));
    }
    let empty = Position::new(Board::new(SIDE as usize, SIDE as usize).expect("it is a size"));
    let mut drawn = empty.clone();
    drawn.area = drawn.board.points().filter(|point| stroke.contains(point)).collect();
    for (position, course) in [(drawn, Course::Outline), (empty, Course::Stroke(stroke))] {
        let question =
            PuzzleQuestion { course: Some(course), ..PuzzleQuestion::new(Choice::default(), Goal::Capture) };
        let Some(posed) = printing(puzzle(position, &question, &budget())) else { continue };
        let route = posed.puzzle.route().expect("it has a course");
        assert!(route.end().is_some() && route.points().all(|point| posed.position.board.contains(point)));
        // The search is slow, so only some inputs get one.
        if bytes.len().is_multiple_of(8) {
            in_time(|budget| {
                let found = posed.puzzle.design(&Effort::new(1).with_rounds(Some(1)), &budget, |_| {});
                if let Some(best) = found.best {
                    assert_eq!(posed.puzzle.check(&best.answer, &Default::default()).fault, None, "{best:?}");
                }
            });
        }
    }
});
