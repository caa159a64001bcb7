"""Boards and sides to move, from any integer array into the one form that the library reads."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError

Int8Array = NDArray[np.int8]

BLACK, WHITE = 1, -1
# KataGo and others number the colours, which unsigned arrays must do.
WHITE_AS_TWO = 2
COLOURS = {"black": BLACK, "b": BLACK, "white": WHITE, "w": WHITE}


def board_array(boards: ArrayLike) -> Int8Array:
    """`boards` as C-ordered int8 of shape (N, H, W), with 1 for black and -1 for white."""
    array = _integers("boards", _stacked(boards))
    if array.ndim != 3:
        hint = "; for one board, pass [board]" if array.ndim == 2 else ""
        raise InputError(f"boards must have the shape (N, H, W), not {array.shape}{hint}")
    least, most = int(array.min(initial=0)), int(array.max(initial=0))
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
    return _signed(array) if most == WHITE_AS_TWO else np.asarray(array, dtype=np.int8, order="C")


def side_array(to_move: ArrayLike, count: int) -> Int8Array:
    """The side to move on each of `count` boards, from one for all or one for each."""
    array = np.asarray(to_move)
    if array.shape not in ((), (count,)):
        raise InputError(f"to_move must be one side, or one for each of {count} boards, not {array.shape}")
    if array.dtype.kind == "U":
        values = np.array([COLOURS.get(name.lower(), 0) for name in array.flat], dtype=np.int8)
    else:
        values = _integers("to_move", array).reshape(-1)
    is_wrong = (values != BLACK) & (values != WHITE) & (values != WHITE_AS_TWO)
    if is_wrong.any():
        (index,) = _first(is_wrong)
        place = f"board {index}: " if array.ndim else ""
        found = array.flat[index].item()
        raise InputError(f"{place}to_move is {found!r}, not 'black' or 1, or 'white', -1 or 2")
    return _signed(values) if array.ndim else np.full(count, _signed(values)[0])


def _stacked(boards: ArrayLike) -> NDArray[Any]:
    if isinstance(boards, list | tuple):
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


def _signed(array: NDArray[Any]) -> Int8Array:
    """A copy with -1 for 2, by arithmetic, which is many times faster than a masked assignment."""
    signed = array.astype(np.int8, order="C")
    signed -= (signed == WHITE_AS_TWO) * np.int8(WHITE_AS_TWO - WHITE)
    return signed
