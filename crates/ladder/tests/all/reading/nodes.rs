//! A fixed benchmark in nodes, which a noisy machine counts as well as a quiet one.
//! A change that moves a count should say why, and bring the figure here up to date.

use fastrand::Rng;
use stepladder_ladder::{Budget, Edges, Ladder, Reader};

use super::random;

/// The nodes for the verdicts, for the lengths and best moves, and for the full solutions.
fn nodes(ladders: impl Iterator<Item = Ladder>) -> [u64; 3] {
    let mut nodes = [0; 3];
    for ladder in ladders {
        let mut reader = Reader::new(ladder.board(), ladder.ko_rule());
        reader.verdict(ladder.target(), ladder.to_move()).unwrap();
        nodes[0] += reader.nodes();
        reader.optimum(ladder.target(), ladder.to_move()).unwrap();
        nodes[1] += reader.nodes();
        nodes[2] += ladder.solve(&Budget::default()).nodes;
    }
    nodes
}

#[test]
fn node_counts_are_unchanged() {
    let ordinary = (0..2000).map(|seed| random::go(&mut Rng::with_seed(seed), 19, Edges::SHOWN));
    let unseen = (0..500).map(|seed| random::go(&mut Rng::with_seed(seed), 19, Edges::UNSEEN));
    assert_eq!(
        [nodes(ordinary), nodes(unseen), nodes(random::tangles())],
        [[7425, 16325, 81144], [3530, 10256, 22240], [14941, 16570, 19557]]
    );
}
