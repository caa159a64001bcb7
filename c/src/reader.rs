//! Making a reader, and changing its position.

use std::slice;

use stepladder_ladder::capture::NetReader;
use stepladder_ladder::planes::PlaneWriter;
use stepladder_ladder::{Board, Budget, IllegalMove, Point, Reader};

use crate::questions::Lists;
use crate::status::*;
use crate::values::{self, STEPLADDER_EMPTY, stepladder_colour, stepladder_ko_rule};

/// A board that follows a game or a search, and reads its ladders.
pub struct stepladder_reader {
    pub(crate) ladders: Reader,
    pub(crate) planes: PlaneWriter,
    /// Made for the first net.
    pub(crate) nets: Option<NetReader>,
    pub(crate) budget: Budget,
    /// Of the reader's size. Its stones are only those last set up.
    pub(crate) board: Board,
    pub(crate) lists: Lists,
    /// Whether a panic may have left it half changed.
    is_broken: bool,
}

/// Does `work` on the caller's reader, behind the guard.
#[inline(always)]
pub(crate) unsafe fn with_reader(
    reader: *mut stepladder_reader,
    work: impl FnOnce(&mut stepladder_reader) -> Checked,
) -> stepladder_status {
    // SAFETY: the caller's promise.
    let Some(reader) = (unsafe { reader.as_mut() }) else { return STEPLADDER_ERROR_NULL };
    if reader.is_broken {
        return STEPLADDER_ERROR_INTERNAL;
    }
    let status = guard(|| work(reader));
    if status == STEPLADDER_ERROR_INTERNAL {
        reader.is_broken = true;
    }
    status
}

impl stepladder_reader {
    /// Refuses an array of stones whose rows would overlap, or would not fit in memory.
    fn check_stride(&self, stride: usize) -> Checked {
        let (width, height) = (self.board.width(), self.board.height());
        let fits =
            stride >= width && stride.checked_mul(height).is_some_and(|all| all <= isize::MAX as usize);
        fits.then_some(()).ok_or(STEPLADDER_ERROR_SIZE)
    }

    /// A reader sets up its tables when it is first asked something, and can undo quickly only the moves played since.
    fn make_ready(&mut self) {
        self.ladders.stone_without_liberty();
    }

    /// Starts again from `board`, or from an empty one if that is illegal.
    fn start_again(&mut self) -> Checked {
        self.ladders.reset(&self.board);
        if self.ladders.stone_without_liberty().is_none() {
            return Ok(());
        }
        (0..self.board.height()).for_each(|row| self.board.set_row(row, std::iter::repeat(None)));
        self.ladders.reset(&self.board);
        self.make_ready();
        Err(STEPLADDER_ERROR_NO_LIBERTY)
    }
}

/// Makes a reader with an empty board, of 1 to 4096 points a side. Up to 30x30 it is much faster, and rereads only the
/// ladders that a move disturbs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_reader_new(
    width: i32,
    height: i32,
    ko_rule: stepladder_ko_rule,
    reader: *mut *mut stepladder_reader,
) -> stepladder_status {
    let make = || {
        let side = |side: i32| usize::try_from(side).unwrap_or(0);
        let board = Board::new(side(width), side(height)).map_err(|_| STEPLADDER_ERROR_SIZE)?;
        let mut reader = Box::new(stepladder_reader {
            ladders: Reader::new(&board, values::ko_rule(ko_rule)?),
            planes: PlaneWriter::new(&board),
            nets: None,
            budget: Budget::default(),
            board,
            lists: Lists::default(),
            is_broken: false,
        });
        reader.make_ready();
        Ok(Box::into_raw(reader))
    };
    // SAFETY: the caller's promise.
    guard(|| unsafe { store(reader, make) })
}

/// Frees a reader, with its lists. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_reader_free(reader: *mut stepladder_reader) {
    if !reader.is_null() {
        // SAFETY: it came from `stepladder_reader_new`, and the caller gives it up.
        drop(unsafe { Box::from_raw(reader) });
    }
}

/// Limits the moves tried for each ladder, net or map of breakers. What is not proven by then is STEPLADDER_UNKNOWN,
/// alike on every machine. The limit starts at 100 million, which a hard net can take minutes to reach, and 0 puts that back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_set_max_nodes(
    reader: *mut stepladder_reader,
    max_nodes: u64,
) -> stepladder_status {
    let set = |reader: &mut stepladder_reader| {
        reader.budget = values::budget(max_nodes);
        reader.ladders.set_budget(&reader.budget);
        reader.make_ready();
        Ok(())
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, set) }
}

/// Hot. Starts again from the position in which (x, y) holds `stones[y * stride + x]`: 0 is empty, 1 black, and 2 or -1
/// white. `stride` is at least the width, and what lies between the rows is not read. Earlier moves and any ko ban are
/// forgotten. If only a few points differ from the position before, the ladders that they leave alone are not reread.
/// After STEPLADDER_ERROR_NO_LIBERTY the board is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_set_position(
    reader: *mut stepladder_reader,
    stones: *const i8,
    stride: usize,
) -> stepladder_status {
    let set = |reader: &mut stepladder_reader| {
        let (stones, width) = (needed(stones)?, reader.board.width());
        reader.check_stride(stride)?;
        // SAFETY: the caller's promise.
        let row = |index| unsafe { slice::from_raw_parts(stones.add(index * stride).as_ptr(), width) };
        if reader.board.set_numbers(row) { reader.start_again() } else { Err(STEPLADDER_ERROR_VALUE) }
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, set) }
}

/// Hot. Writes the position to `stones[y * stride + x]`, as 0, 1 and 2. What lies between the rows is left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_get_position(
    reader: *mut stepladder_reader,
    stones: *mut i8,
    stride: usize,
) -> stepladder_status {
    let get = |reader: &mut stepladder_reader| {
        let stones = needed(stones)?;
        reader.check_stride(stride)?;
        for y in 0..reader.board.height() {
            for x in 0..reader.board.width() {
                let stone = reader.ladders.stone(Point::new(x as i32, y as i32));
                // SAFETY: the caller's promise.
                unsafe {
                    stones
                        .add(y * stride + x)
                        .write(stone.map_or(STEPLADDER_EMPTY, values::colour_number) as i8)
                };
            }
        }
        Ok(())
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, get) }
}

/// Hot straight after stepladder_set_position. Says that `banned` may not retake the ko at (x, y) until a move is
/// played. A ko that stepladder_play takes is noted by itself. Under STEPLADDER_KO_NONE the ban changes no answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_set_ko(
    reader: *mut stepladder_reader,
    banned: stepladder_colour,
    x: i32,
    y: i32,
) -> stepladder_status {
    let set = |reader: &mut stepladder_reader| {
        let (banned, point) = (values::colour(banned)?, Point::new(x, y));
        if !reader.board.contains(point) {
            return Err(STEPLADDER_ERROR_OFF_BOARD);
        }
        reader.ladders.set_ko(banned, point).then_some(()).ok_or(STEPLADDER_ERROR_NO_KO)
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, set) }
}

/// Hot. Plays on an empty point, and captures. The rest of legality is left to your rules: either colour may move, a ko
/// may be retaken, and a suicide removes its own chain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_play(
    reader: *mut stepladder_reader,
    colour: stepladder_colour,
    x: i32,
    y: i32,
) -> stepladder_status {
    let play = |reader: &mut stepladder_reader| {
        reader.ladders.play(values::colour(colour)?, Point::new(x, y)).map_err(|why| match why {
            IllegalMove::Occupied => STEPLADDER_ERROR_OCCUPIED,
            _ => STEPLADDER_ERROR_OFF_BOARD,
        })
    };
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, play) }
}

/// Hot. Passes, which lifts any ko ban. It is taken back like a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_pass(
    reader: *mut stepladder_reader,
    colour: stepladder_colour,
) -> stepladder_status {
    // SAFETY: the caller's promise.
    unsafe { with_reader(reader, |reader| values::colour(colour).map(|colour| reader.ladders.pass(colour))) }
}

/// Hot. Takes back the last move or pass since the position was set up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stepladder_undo(reader: *mut stepladder_reader) -> stepladder_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_reader(reader, |reader| reader.ladders.undo().then_some(()).ok_or(STEPLADDER_ERROR_NO_MOVE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_error_and_so_is_every_later_call() {
        let mut reader = std::ptr::null_mut();
        // SAFETY: the reader is made here, and is freed last.
        unsafe {
            assert_eq!(stepladder_reader_new(9, 9, values::STEPLADDER_KO_NONE, &mut reader), STEPLADDER_OK);
            assert_eq!(with_reader(reader, |_| panic!("on purpose")), STEPLADDER_ERROR_INTERNAL);
            assert_eq!(stepladder_play(reader, values::STEPLADDER_BLACK, 0, 0), STEPLADDER_ERROR_INTERNAL);
            stepladder_reader_free(reader);
        }
    }
}
