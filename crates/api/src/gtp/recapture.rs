//! For GNU Go a snapback is no capture, and to take the stone of a ko is only a ko. For `solve` both stones are captured.

use stepladder_ladder::capture::{Capture, Effort, NetReader, Order, Recapture};
use stepladder_ladder::{Board, Colour, Ladder, Point, Role, Verdict};

/// Reads the targets again with a recapture `barred`, and adds the moves tried to `nodes`. It gives `None` if no target is a
/// lone stone, since only that can be put back so.
///
/// The first move is the `preferred` one if that still wins, and none if the defender needs none.
pub(super) fn reread(
    ladder: &Ladder,
    others: &[Point],
    barred: Recapture,
    preferred: Option<Point>,
    effort: &Effort,
    nodes: &mut u64,
) -> Option<Capture> {
    let (board, role, targets) = (ladder.board(), ladder.to_move(), [&[ladder.target()], others].concat());
    targets.iter().find(|&&target| board.chain(target).is_some_and(|chain| chain.stones.len() == 1))?;
    let mut reader = NetReader::new(board).ok()?.with_budget(effort.budget());
    let mut read = |reader: &mut NetReader, to_move, order| {
        reader.read_barring(barred, &targets, to_move, order).ok().inspect(|found| *nodes += found.nodes)
    };

    reader.ban_as_in(ladder);
    // A low order is quick, and its capture holds at the higher ones. So does its escape, if they can't be settled.
    let mut settled: Option<(Order, Capture)> = None;
    for order in (1..=effort.order().get()).flat_map(Order::new) {
        let found = read(&mut reader, role, order)?;
        let verdict = found.verdict;
        if verdict != Verdict::Unknown || !effort.is_modest() || order <= Order::NET {
            settled = Some((order, found));
        }
        if matches!(verdict, Verdict::Captured | Verdict::Unknown) {
            break;
        }
    }
    let (order, mut found) = settled?;
    if found.verdict == role.win() {
        let first = if role == Role::Attacker { preferred } else { None };
        let is_played =
            first.map_or(role == Role::Defender, |at| reader.play(ladder.colour(role), at).is_ok());
        if is_played && read(&mut reader, role.opponent(), order).is_some_and(|it| it.verdict == role.win()) {
            found.first_move = first;
        }
    }
    Some(found)
}

/// Whether a move captures, and the reply takes back more stones than it took.
pub(super) fn is_retaken_with_gain(board: &Board, colour: Colour, point: Point) -> bool {
    let mut next = board.clone();
    let taken = next.try_play(colour, point, None).map_or(0, |played| played.captured.len());
    taken > 0 && next.chain(point).is_some_and(|own| own.liberties.len() == 1 && own.stones.len() > taken)
}
