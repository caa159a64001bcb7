//! What a reader can be asked about its position.

use std::{mem, slice};

use stepladder_ladder::capture::{CaptureError, NetReader, Order};
use stepladder_ladder::planes::{Plane, PlaneError};
use stepladder_ladder::{LadderError, Length, Point, Reading};

use crate::reader::{stepladder_reader, with_reader};
use crate::status::*;
use crate::values::{self, *};

/// A chain that is short of liberties, and how its ladder ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct stepladder_reading {
    /// The chain's first stone, row by row.
    pub target: stepladder_point,
    /// Whose chain it is.
    pub colour: stepladder_colour,
    /// Who was taken to move first: the defender if it has one liberty, and the attacker if two.
    pub to_move: stepladder_role,
    /// How it ends.
    pub verdict: stepladder_verdict,
}

/// A ladder in which the winner hurries and the loser delays.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct stepladder_solution {
    /// How it ends.
    pub verdict: stepladder_verdict,
    /// The moves of both players until it is decided, or -1 if it is endless or that is not proven.
    pub length: i32,
    /// Every best first move. There is none if they are not proven, or the ladder is decided already.
    pub best: *const stepladder_point,
    /// How many there are.
    pub best_count: usize,
}

/// What becomes of a chain if the attacker may also play moves that are no atari.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct stepladder_net {
    /// How it ends.
    pub verdict: stepladder_verdict,
    /// The lowest order that captures, if the attacker is to move and all moves were asked for. Otherwise 0.
    pub lowest_order: i32,
    /// Winning first moves of the side to move. A defender who escapes even after a pass may have none.
    pub moves: *const stepladder_point,
    /// How many there are.
    pub move_count: usize,
    /// Whether all moves were asked for, and were settled within the limit on nodes.
    pub is_complete: bool,
}

/// The points where one stone of the side that loses a ladder turns it round.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct stepladder_breakers {
    /// How the ladder ends with no stone added.
    pub verdict: stepladder_verdict,
    /// Whose stone it is: the defender's if the chain is captured, and otherwise the attacker's.
    pub colour: stepladder_colour,
    /// The points. The chain's own liberties are never among them.
    pub points: *const stepladder_point,
    /// How many there are.
    pub point_count: usize,
    /// Whether every point was settled within the limit on nodes.
    pub is_complete: bool,
}

/// The stones of each chain, of either colour, that stepladder_list_ladders calls captured under STEPLADDER_KO_NONE.
pub const STEPLADDER_PLANE_LADDERED: u32 = 256;
/// The ataris by which the side to move starts a working ladder.
pub const STEPLADDER_PLANE_ATARIS: u32 = 512;
/// Those ataris, and the last liberty of each laddered chain of the opponent's that is in atari.
pub const STEPLADDER_PLANE_CAPTURES: u32 = 1024;
/// The moves by which the side to move gets a chain out of atari, so that no ladder catches it.
pub const STEPLADDER_PLANE_ESCAPES: u32 = 2048;
/// KataGo's feature 14: the laddered stones, and with them most chains that die in a double ko.
pub const STEPLADDER_PLANE_KATAGO_LADDERED: u32 = 4096;
/// The ataris by the same rules. With the ko point cleared, it is KataGo's feature 17.
pub const STEPLADDER_PLANE_KATAGO_ATARIS: u32 = 8192;

pub(crate) const PLANES: [(u32, Plane); 6] = [
    (STEPLADDER_PLANE_LADDERED, Plane::Laddered),
    (STEPLADDER_PLANE_ATARIS, Plane::Ataris),
    (STEPLADDER_PLANE_CAPTURES, Plane::Captures),
    (STEPLADDER_PLANE_ESCAPES, Plane::Escapes),
    (STEPLADDER_PLANE_KATAGO_LADDERED, Plane::KataGoLaddered),
    (STEPLADDER_PLANE_KATAGO_ATARIS, Plane::KataGoAtaris),
];

/// What results point to. Each function has its own list, so that a caller can walk one and ask about its items.
#[derive(Default)]
pub(crate) struct Lists {
    ladders: Vec<stepladder_reading>,
    best: Vec<stepladder_point>,
    net_moves: Vec<stepladder_point>,
    breakers: Vec<stepladder_point>,
    /// Memory for the reader to find best moves in.
    spare: Vec<Point>,
}

#[inline(always)]
fn lend(list: &mut Vec<stepladder_point>, points: &[Point]) -> (*const stepladder_point, usize) {
    list.clear();
    list.extend(points.iter().copied().map(point_of));
    (list.as_ptr(), list.len())
}

#[inline(always)]
fn bad_target(why: LadderError) -> stepladder_status {
    match why {
        LadderError::OffBoard(_) => STEPLADDER_ERROR_OFF_BOARD,
        LadderError::NoStone(_) => STEPLADDER_ERROR_NO_STONE,
        _ => STEPLADDER_ERROR_INTERNAL,
    }
}

/// Stores in `out` what `find` makes of the caller's reader.
#[inline(always)]
unsafe fn ask<T>(
    reader: *mut stepladder_reader,
    out: *mut T,
    find: impl FnOnce(&mut stepladder_reader) -> Checked<T>,
) -> stepladder_status {
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, |reader| store(out, || find(reader))) }
}

/// Hot. Reads the ladder on the chain that has a stone at (x, y). A chain with three liberties escapes, and so does one
/// with two if the defender is to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_read_ladder(
    reader: *mut stepladder_reader,
    x: i32,
    y: i32,
    to_move: stepladder_role,
    verdict: *mut stepladder_verdict,
) -> stepladder_status {
    let read = |reader: &mut stepladder_reader| {
        reader.ladders.verdict(Point::new(x, y), role(to_move)?).map(verdict_number).map_err(bad_target)
    };
    // SAFETY: the caller's promise.
    unsafe { ask(reader, verdict, read) }
}

/// Hot. As stepladder_read_ladder, and also finds the length and the best moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_solve_ladder(
    reader: *mut stepladder_reader,
    x: i32,
    y: i32,
    to_move: stepladder_role,
    solution: *mut stepladder_solution,
) -> stepladder_status {
    let solve = |stepladder_reader { ladders, lists, .. }: &mut stepladder_reader| {
        let found = ladders.optimum_in(Point::new(x, y), role(to_move)?, mem::take(&mut lists.spare));
        let found = found.map_err(bad_target)?;
        let (best, best_count) = lend(&mut lists.best, &found.best);
        lists.spare = found.best;
        let length = if let Some(Length::Moves(moves)) = found.moves { moves as i32 } else { -1 };
        Ok(stepladder_solution { verdict: verdict_number(found.verdict), length, best, best_count })
    };
    // SAFETY: the caller's promise.
    unsafe { ask(reader, solution, solve) }
}

/// Hot. Lists every chain with one or two liberties, with its verdict. Only the ladders that moves have disturbed since
/// the last call are read again. The order depends on how the position was reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_list_ladders(
    reader: *mut stepladder_reader,
    ladders: *mut *const stepladder_reading,
    count: *mut usize,
) -> stepladder_status {
    let list = |reader: &mut stepladder_reader| {
        let (count, list) = (needed(count)?, &mut reader.lists.ladders);
        list.clear();
        list.extend(reader.ladders.ladders().iter().map(|reading: &Reading| stepladder_reading {
            target: point_of(reading.target),
            colour: colour_number(reading.colour),
            to_move: role_number(reading.to_move),
            verdict: verdict_number(reading.verdict),
        }));
        // SAFETY: the caller's promise.
        unsafe { count.write(list.len()) };
        Ok(list.as_ptr())
    };
    // SAFETY: the caller's promise.
    unsafe { ask(reader, ladders, list) }
}

/// Reads whether the chain at (x, y) can be captured at `order`, on a board of up to 30x30. Order 1 is a ladder. At
/// order 2, a net, each of the attacker's moves must threaten a ladder; at 3, a ladder or a net; 4 is the highest. The
/// reader's ko ban bars the first move, and if only that retake would do the verdict is endless. Later kos may always be
/// retaken, so a capture is unconditional. It finds one winning move, or with `all_moves` every one: the attacker's at
/// the lowest order that captures. It may take up to 256 MiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_read_net(
    reader: *mut stepladder_reader,
    x: i32,
    y: i32,
    to_move: stepladder_role,
    order: i32,
    all_moves: bool,
    net: *mut stepladder_net,
) -> stepladder_status {
    let status = |why| match why {
        CaptureError::NoSuchOrder => STEPLADDER_ERROR_VALUE,
        CaptureError::TooLarge => STEPLADDER_ERROR_SIZE,
        CaptureError::NoStone(_) => STEPLADDER_ERROR_NO_STONE,
        _ => STEPLADDER_ERROR_INTERNAL,
    };
    let read = |reader: &mut stepladder_reader| {
        let (target, to_move) = (Point::new(x, y), role(to_move)?);
        let order = Order::new(order.try_into().unwrap_or(0)).map_err(status)?;
        if !reader.board.contains(target) {
            return Err(STEPLADDER_ERROR_OFF_BOARD);
        }
        let board = reader.ladders.board();
        let nets = match reader.nets.take() {
            Some(mut nets) => nets.reset(&board).map(|()| nets),
            None => NetReader::new(&board),
        };
        let nets = reader.nets.insert(nets.map_err(status)?.with_budget(&reader.budget));
        if let Ok(ladder) = reader.ladders.ladder(target, to_move) {
            nets.ban_as_in(&ladder);
        }
        let read = if all_moves { NetReader::read_moves } else { NetReader::read };
        let found = read(nets, target, to_move, order).map_err(status)?;
        let winning = found.winning.as_deref().unwrap_or(found.first_move.as_slice());
        let (moves, move_count) = lend(&mut reader.lists.net_moves, winning);
        Ok(stepladder_net {
            verdict: verdict_number(found.verdict),
            lowest_order: found.lowest_order.map_or(0, |order| order.get().into()),
            moves,
            move_count,
            is_complete: found.winning.is_some(),
        })
    };
    // SAFETY: the caller's promise.
    unsafe { ask(reader, net, read) }
}

/// Finds every point where one more stone changes whether the ladder on the chain at (x, y) captures it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_find_breakers(
    reader: *mut stepladder_reader,
    x: i32,
    y: i32,
    to_move: stepladder_role,
    breakers: *mut stepladder_breakers,
) -> stepladder_status {
    let find = |reader: &mut stepladder_reader| {
        let to_move = role(to_move)?;
        let ladder = reader.ladders.ladder(Point::new(x, y), to_move).map_err(bad_target)?;
        let found = ladder.breakers(&reader.budget);
        let (points, point_count) = lend(&mut reader.lists.breakers, &found.points);
        Ok(stepladder_breakers {
            verdict: verdict_number(found.verdict),
            colour: colour_number(ladder.colour(found.role)),
            points,
            point_count,
            is_complete: found.is_complete(),
        })
    };
    // SAFETY: the caller's promise.
    unsafe { ask(reader, breakers, find) }
}

/// Hot. Writes input planes for a network. `planes` is one or more of STEPLADDER_PLANE_*, joined by `|`. They go to
/// `values` in ascending order of those numbers, each row by row with no gaps, and `length` must have room for them. A
/// value is 1 or 0, or -1 where the limit on nodes was reached; `is_exact`, which may be null, says that none is -1.
/// Planes are read with no ko rule. So only a reader with STEPLADDER_KO_NONE reuses its readings from move to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_write_planes(
    reader: *mut stepladder_reader,
    to_move: stepladder_colour,
    planes: u32,
    values: *mut i8,
    length: usize,
    is_exact: *mut bool,
) -> stepladder_status {
    let write = |reader: &mut stepladder_reader| {
        let (values, to_move) = (needed(values)?, values::colour(to_move)?);
        let (mut chosen, mut count) = ([Plane::Laddered; PLANES.len()], 0);
        for (_, plane) in PLANES.into_iter().filter(|(bit, _)| planes & bit != 0) {
            chosen[count] = plane;
            count += 1;
        }
        if count == 0 || count != planes.count_ones() as usize {
            return Err(refusal(planes as i32));
        }
        let size = count * reader.board.width() * reader.board.height();
        if length < size {
            return Err(STEPLADDER_ERROR_SIZE);
        }
        // SAFETY: the caller's promise. Each value is written before it is read.
        let out = unsafe { slice::from_raw_parts_mut(values.as_ptr(), size) };
        let written = reader.planes.write(&mut reader.ladders, &chosen[..count], to_move, out);
        let exact = written.map_err(|_: PlaneError| STEPLADDER_ERROR_INTERNAL)?;
        if !is_exact.is_null() {
            // SAFETY: the caller's promise.
            unsafe { is_exact.write(exact) };
        }
        Ok(())
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, write) }
}
