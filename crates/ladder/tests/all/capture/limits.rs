//! What a reading spends: nodes, and memory as the allocator sees it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use stepladder_ladder::{Board, Point, Role, Verdict};

use super::{order, problems, reader, seeded_problems};

const MEBIBYTE: isize = 1 << 20;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

/// Every test of this program allocates through it. Each thread has its own count, so they do not disturb one another.
struct Weighing;

#[global_allocator]
static ALLOCATOR: Weighing = Weighing;

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        add_held(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        add_held(-(layout.size() as isize));
        // SAFETY: the block came from the system's allocator, with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}

fn add_held(bytes: isize) {
    HELD.with(|held| held.update(|(now, most)| (now + bytes, most.max(now + bytes))));
}

/// The result of `work`, and the most bytes that it held at once.
fn weighed<T>(work: impl FnOnce() -> T) -> (T, isize) {
    HELD.set((0, 0));
    (work(), HELD.get().1)
}

#[test]
fn a_search_that_outgrows_its_memory_is_trimmed_and_gives_the_same_verdict() {
    let rows = ["....O.X", ".X.XO.X", ".OX..OO", ".OOO..O", "XO.OOXX", "XXXO..X", ".XO.OX."];
    let board = Board::from_rows(rows).unwrap();
    let [(free, needed), (trimmed, held)] = [256 * MEBIBYTE, MEBIBYTE].map(|limit| {
        let mut reader = reader(&board, 1_000_000).with_memory(limit as usize);
        weighed(|| reader.read(Point::new(1, 1), Role::Attacker, order(3)).unwrap().verdict)
    });
    assert_eq!([free, trimmed], [Verdict::Captured; 2]);
    assert!(held < MEBIBYTE && MEBIBYTE * 9 / 8 < needed, "it held {held} bytes, and {needed} with no limit");
}

#[test]
fn a_small_budget_leaves_a_verdict_unknown_and_never_changes_it() {
    let mut cut_short = 0;
    for (board, target) in problems(60, 6..=9, 3) {
        let read = |nodes| reader(&board, nodes).read(target, Role::Attacker, order(3)).unwrap();
        let full = read(20_000);
        let half = read(full.nodes / 2);
        assert!([Verdict::Unknown, full.verdict].contains(&half.verdict), "{:?}", board.rows());
        cut_short += usize::from(half.verdict != full.verdict);
    }
    assert!(cut_short > 10);
}

/// A change that moves a count should say why, and bring the figure here up to date.
#[test]
fn node_counts_are_unchanged() {
    let nodes = |number| {
        let mut nodes = [0; 3];
        for (board, target) in seeded_problems(0..30, 6..=9, number) {
            let mut reader = reader(&board, 10_000);
            for to_move in [Role::Attacker, Role::Defender] {
                nodes[0] += reader.read(target, to_move, order(number)).unwrap().nodes;
                nodes[1] += reader.read_moves(target, to_move, order(number)).unwrap().nodes;
                nodes[2] += reader.explain(target, to_move, order(number)).unwrap().capture.nodes;
            }
        }
        nodes
    };
    // At each order: the verdicts, the winning moves, and the explanations.
    assert_eq!([1, 2, 3].map(nodes), [[301, 904, 1158], [22472, 51267, 39871], [52413, 139303, 92823]]);
}
