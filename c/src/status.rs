//! Error codes, and the guard that keeps a panic on this side of the boundary.

use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

/// STEPLADDER_OK, or a negative STEPLADDER_ERROR_*. A later release may add errors.
pub type stepladder_status = i32;

/// The call succeeded.
pub const STEPLADDER_OK: stepladder_status = 0;
/// A pointer that is needed is null.
pub const STEPLADDER_ERROR_NULL: stepladder_status = -1;
/// A colour, role, rule, order, plane or time is not one of those allowed.
pub const STEPLADDER_ERROR_VALUE: stepladder_status = -2;
/// A size, stride or length is out of range.
pub const STEPLADDER_ERROR_SIZE: stepladder_status = -3;
/// The point is off the board.
pub const STEPLADDER_ERROR_OFF_BOARD: stepladder_status = -4;
/// The point holds a stone already.
pub const STEPLADDER_ERROR_OCCUPIED: stepladder_status = -5;
/// The point holds no stone.
pub const STEPLADDER_ERROR_NO_STONE: stepladder_status = -6;
/// Some chain has no liberty.
pub const STEPLADDER_ERROR_NO_LIBERTY: stepladder_status = -7;
/// A stone at the point would not retake a ko.
pub const STEPLADDER_ERROR_NO_KO: stepladder_status = -8;
/// There is no move to take back.
pub const STEPLADDER_ERROR_NO_MOVE: stepladder_status = -9;
/// A JSON request was refused, and its reply says why.
pub const STEPLADDER_ERROR_REFUSED: stepladder_status = -10;
/// A fault in stepladder itself. A reader that has met one gives this error from then on: free it.
pub const STEPLADDER_ERROR_INTERNAL: stepladder_status = -11;
/// A constant is of the wrong kind, such as a colour where a role is needed.
pub const STEPLADDER_ERROR_KIND: stepladder_status = -12;

/// What any status means, as a static string in English.
#[unsafe(no_mangle)]
pub extern "C" fn stepladder_status_text(status: stepladder_status) -> *const c_char {
    let text = match status {
        STEPLADDER_OK => c"no error",
        STEPLADDER_ERROR_NULL => c"a pointer that is needed is null",
        STEPLADDER_ERROR_VALUE => c"a colour, role, rule, order, plane or time is not one of those allowed",
        STEPLADDER_ERROR_SIZE => c"a size, stride or length is out of range",
        STEPLADDER_ERROR_OFF_BOARD => c"the point is off the board",
        STEPLADDER_ERROR_OCCUPIED => c"the point holds a stone already",
        STEPLADDER_ERROR_NO_STONE => c"the point holds no stone",
        STEPLADDER_ERROR_NO_LIBERTY => c"some chain has no liberty",
        STEPLADDER_ERROR_NO_KO => c"a stone at the point would not retake a ko",
        STEPLADDER_ERROR_NO_MOVE => c"there is no move to take back",
        STEPLADDER_ERROR_REFUSED => c"the request was refused, and its reply says why",
        STEPLADDER_ERROR_INTERNAL => c"a fault in stepladder itself",
        STEPLADDER_ERROR_KIND => c"a constant is of the wrong kind, such as a colour where a role is needed",
        _ => c"no such status",
    };
    text.as_ptr()
}

/// The library's version, as a static string such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn stepladder_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

pub(crate) type Checked<T = ()> = Result<T, stepladder_status>;

#[inline(always)]
pub(crate) fn guard(work: impl FnOnce() -> Checked) -> stepladder_status {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => STEPLADDER_OK,
        Ok(Err(status)) => status,
        Err(_) => STEPLADDER_ERROR_INTERNAL,
    }
}

#[inline(always)]
pub(crate) fn needed<T>(pointer: *const T) -> Checked<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or(STEPLADDER_ERROR_NULL)
}

/// Runs `find` and stores what it finds, unless `out` is null. The caller's memory need not be initialised.
#[inline(always)]
pub(crate) unsafe fn store<T>(out: *mut T, find: impl FnOnce() -> Checked<T>) -> Checked {
    let out = needed(out)?;
    // SAFETY: the caller's promise, for a pointer that is not null.
    find().map(|found| unsafe { out.write(found) })
}
