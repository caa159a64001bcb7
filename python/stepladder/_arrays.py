"""Boards and sides to move, from any integer array into the one form that the library reads.

A data loader comes here once for each board, so sound input takes few calls of NumPy, and only a fault is
looked into.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import InputError

Int8Array = NDArray[np.int8]

BLACK, WHITE = 1, -1
# KataGo and others number the colours, which unsigned arrays must do.
WHITE_AS_TWO = 2
SIDES = {
    "black": BLACK,
    "b": BLACK,
    BLACK: BLACK,
    "white": WHITE,
    "w": WHITE,
    WHITE: WHITE,
    WHITE_AS_TWO: WHITE,
}


def board_array(boards: ArrayLike) -> Int8Array:
    """`boards` as C-ordered int8 of shape (N, H, W), with 1 for black and -1 for white."""
    array = _integers("boards", _stacked(boards))
    if array.ndim != 3:
        hint = "; for one board, pass [board]" if array.ndim == 2 else ""
        raise InputError(f"boards must have the shape (N, H, W), not {array.shape}{hint}")
    signed, least, most = _signed(array)
    if least < WHITE or most > WHITE_AS_TWO:
        index, row, column = _first((array < WHITE) | (array > WHITE_AS_TWO))
        raise InputError(
            f"board {index}: {array[index, row, column]} at column {column}, row {row} is not "
            "0 (empty), 1 (black), or -1 or 2 (white)"
        )
    if (least, most) == (WHITE, WHITE_AS_TWO):
        # One of the two must then mean something else, such as padding or a ko point.
        minus, two = _first(array == WHITE)[0], _first(array == WHITE_AS_TWO)[0]
        raise InputError(f"white is -1 on board {minus} and 2 on board {two}; use one of them throughout")
    return signed


def side_array(to_move: ArrayLike, count: int) -> Int8Array:
    """The side to move on each of `count` boards, from one for all or one for each."""
    if isinstance(to_move, (str, np.integer)) or type(to_move) is int:
        sides = np.empty(count, np.int8)
        sides.fill(_side(to_move if isinstance(to_move, str) else int(to_move), ""))
        return sides
    array = np.asarray(to_move)
    if array.shape not in ((), (count,)):
        raise InputError(f"to_move must be one side, or one for each of {count} boards, not {array.shape}")
    if array.dtype.kind != "U":
        signed, least, most = _signed(_integers("to_move", array))
        if least >= WHITE and most <= WHITE_AS_TWO and np.count_nonzero(signed) == count == array.size:
            return signed
    if not array.ndim:
        return side_array(array.item(), count)
    return np.array([_side(given, f"board {index}: ") for index, given in enumerate(array.tolist())], np.int8)


def _side(given: str | int, place: str) -> int:
    if side := SIDES.get(given.lower() if isinstance(given, str) else given):
        return side
    raise InputError(f"{place}to_move is {given!r}, not 'black' or 1, or 'white', -1 or 2")


def _stacked(boards: ArrayLike) -> NDArray[Any]:
    if isinstance(boards, (list, tuple)) and not (len(boards) == 1 and isinstance(boards[0], np.ndarray)):
        shapes = [_shape(index, board) for index, board in enumerate(boards)]
        for index, shape in enumerate(shapes):
            if shape != shapes[0]:
                raise InputError(f"board {index} has the shape {shape}, but board 0 has {shapes[0]}")
    return np.asarray(boards)


def _shape(index: int, board: Any) -> tuple[int, ...]:
    try:
        return tuple(np.shape(board))
    except ValueError:
        raise InputError(f"board {index} has rows of different lengths") from None


def _integers(name: str, array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype.kind not in "iu" and array.size:
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    return array


def _first(mask: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(mask.argmax(), mask.shape)))


def _signed(array: NDArray[Any]) -> tuple[Int8Array, int, int]:
    """`array` as C-ordered int8 with -1 for 2, and the least and the greatest of 0 and its values."""
    narrow = np.ascontiguousarray(array, np.int8)
    if array.dtype != narrow.dtype and np.count_nonzero(narrow != array):
        return narrow, int(array.min(initial=0)), int(array.max(initial=0))
    return _native.signed(narrow)
