//! Seeded random positions.

use fastrand::Rng;
use stepladder_ladder::{Board, Colour, Edges, KoRule, Ladder, Point, Role, Side, Source, Turn};

pub(crate) fn colour(rng: &mut Rng) -> Colour {
    if rng.bool() { Colour::Black } else { Colour::White }
}

pub(crate) fn point(rng: &mut Rng, board: &Board) -> Point {
    Point::new(rng.i32(0..board.width() as i32), rng.i32(0..board.height() as i32))
}

pub(crate) fn edges(rng: &mut Rng) -> Edges {
    if rng.bool() { Edges::UNSEEN } else { Edges::unseen(Side::ALL.into_iter().filter(|_| rng.bool())) }
}

/// A ladder of Go after random moves, on a board of up to `side` each way. Some are sparse, and so long.
pub(crate) fn go(rng: &mut Rng, side: usize, edges: Edges) -> Ladder {
    loop {
        let mut board = Board::new(rng.usize(1..=side), rng.usize(2..=side)).unwrap().with_edges(edges);
        let mut ko = None;
        if rng.bool() {
            plant_staircase(rng, &mut board);
        }
        let most = board.width() * board.height() * rng.usize(1..=10) / 8;
        for _ in 0..rng.usize(0..=most) {
            let at = point(rng, &board);
            if board.get(at).is_none() {
                ko = board.play(colour(rng), at).unwrap().ko;
            }
        }
        let liberties = |stone| board.chain(stone).unwrap().liberties.len();
        let targets: Vec<Point> =
            board.stones().map(|(stone, _)| stone).filter(|&s| liberties(s) <= 2).collect();
        let Some(target) = rng.choice(targets) else { continue };
        let usual = Role::first_with(liberties(target));
        let to_move = if rng.u8(0..16) == 0 { usual.opponent() } else { usual };
        let ko_rule = if rng.bool() { KoRule::Simple } else { KoRule::None };
        let ladder = Ladder::go(board, target, to_move).unwrap().with_ko_rule(ko_rule);
        return ko.into_iter().fold(ladder, |ladder, ko| ladder.with_ko_point(ko).unwrap());
    }
}

fn plant_staircase(rng: &mut Rng, board: &mut Board) {
    let (head, defender) = (point(rng, board), colour(rng));
    let (across, down) = (rng.i32(0..2) * 2 - 1, rng.i32(0..2) * 2 - 1);
    let attackers = [(-1, 0), (0, -1), (1, -1)].map(|offset| (offset, defender.opponent()));
    for ((col, row), colour) in [((0, 0), defender)].into_iter().chain(attackers) {
        _ = board.play(colour, Point::new(head.col + col * across, head.row + row * down));
    }
}

/// A Stepladder Game on a small grid, after a few moves of which some are foolish.
pub(crate) fn stepladder(rng: &mut Rng, edges: Edges) -> Ladder {
    let room = rng.usize(1..=4);
    let mut board = Board::new(7 + rng.usize(1..=4), 9 + room).unwrap().with_edges(edges);
    let source = Source::upright(Point::new(0, room as i32));
    source.stones().for_each(|(point, colour)| board.set(point, Some(colour)).unwrap());
    for _ in 0..rng.usize(0..16) {
        let at = point(rng, &board);
        if board.get(at).is_none() && !source.inside().contains(&at) && at != source.ring().neighbours()[0] {
            board.set(at, Some(colour(rng))).unwrap();
        }
    }
    let mut ladder = Ladder::stepladder(board, None, Role::Defender).unwrap();
    for _ in 0..rng.usize(0..6) {
        let liberties = ladder.board().chain(ladder.target()).unwrap().liberties;
        let square = match rng.u8(0..8) {
            0 => rng.choice(source.inside()),
            1 => Some(point(rng, ladder.board())),
            _ => rng.choice(liberties).filter(|&square| ladder.board().contains(square)),
        };
        if let Some(Ok(Turn::Continues(next))) = square.map(|square| ladder.play(square)) {
            ladder = next;
        }
    }
    ladder
}

/// Either game, with any edges.
pub(crate) fn any(rng: &mut Rng) -> Ladder {
    let edges = if rng.bool() { Edges::SHOWN } else { edges(rng) };
    if rng.u8(0..4) == 0 { stepladder(rng, edges) } else { go(rng, 12, edges) }
}

/// Boards that were evolved to take thousands of nodes, so that the memo comes into play. The target is at 1,1.
const TANGLES: [(KoRule, &str); 7] = [
    (KoRule::Simple, "O.XO...X .OXXX.O. OX.X.O.. OO.XO... .OXO...O .XXOXXXO O.X..O.. ..OO...."),
    (KoRule::Simple, "OOOX.OXX OOXOX..X ..X...XO O....XOO ...XXO.O ......XX ..X.XO.X XOX.OO.."),
    (KoRule::Simple, "OX.OOOX. .OXOXO.. X.OX...X OXXXXOXX ..XXOXOX XO.O..OX ..X..X.X O.OOX.OO"),
    (KoRule::None, "...OXXOO XO.XOX.O OX...OXO O.....O. ..X..X.. O.OO...X ..OX.OXX ..O.O..O"),
    (
        KoRule::Simple,
        "..O..O.OO XO.OX..OX XXX...... .OX.O.X.O O.XOX..O. .XX.OX..X OOX..XO.. .O...O... ...XOOX.X",
    ),
    (
        KoRule::Simple,
        ".XXX.OOX. XO..OXXX. O..X.XX.. OOXX..O.. O.X.O.O.. .OXO.OX.O ....XX..X OX....O.. ..O..XXOX",
    ),
    (
        KoRule::None,
        ".XXX.O..X XO..OXX.. O...O.O.X ...X....O .......OO ..X...XXO ..O...... O.X.....X .O.XO..O.",
    ),
];

pub(crate) fn tangles() -> impl Iterator<Item = Ladder> {
    TANGLES.into_iter().map(|(ko_rule, rows)| {
        let board = Board::from_rows(rows.split(' ')).unwrap();
        Ladder::go(board, Point::new(1, 1), Role::Attacker).unwrap().with_ko_rule(ko_rule)
    })
}
