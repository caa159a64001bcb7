"""Ladders as input planes for neural networks."""

import html
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._arrays import BLACK, Int8Array, board_array, side_array
from ._errors import InputError, UnknownWarning
from ._games import Game, Position
from ._options import Limits, Point, thread_count

Name = Literal["laddered", "ataris", "captures", "escapes", "katago_laddered", "katago_ataris"]
KataGoName = Literal["laddered", "laddered_before", "laddered_two_before", "legal_ataris"]

# Spelt out, so that a plane added later changes nobody's network.
DEFAULT_NAMES: tuple[Name, ...] = ("laddered", "ataris", "captures", "escapes")
KATAGO_NAMES: tuple[KataGoName, ...] = ("laddered", "laddered_before", "laddered_two_before", "legal_ataris")
KNOWN_NAMES = _native.plane_names()
UNKNOWN = -1
MOST_NAMED = 5


@dataclass(frozen=True, eq=False, repr=False)
class Planes:
    """The planes of N boards. `planes["laddered"]` is one of them, of shape (N, H, W)."""

    array: Int8Array
    """Of shape (N, C, H, W). A value is 1 or 0, or -1 where the budget ran out."""
    names: tuple[Name | KataGoName, ...]
    """What each of the C planes is."""
    boards: Int8Array
    """Of shape (N, H, W): 0 is empty, 1 black and -1 white. Input in just that form is not copied."""
    to_move: Int8Array
    """Of shape (N,): 1 is Black and -1 White."""
    unknown: tuple[int, ...]
    """The indices of the boards whose planes hold a -1."""

    def __getitem__(self, name: Name | KataGoName) -> Int8Array:
        if not isinstance(name, str) or name not in self.names:
            raise KeyError(f"{name!r} is not among {', '.join(self.names)}; to choose boards, index .array")
        return self.array[:, self.names.index(name)]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.array, dtype) if copy is None else np.array(self.array, dtype, copy=copy)

    def svg(self, index: int, name: Name | KataGoName) -> str:
        """One plane of one board, as an SVG document."""
        plane = self[name][index]
        mover = "Black" if self.to_move[index] == BLACK else "White"
        position = Position.from_array(self.boards[index])._position
        caption = f"{name}, {mover} to move"
        return position.plane_picture(_points(plane == 1), _points(plane == UNKNOWN), caption).svg()

    def __repr__(self) -> str:
        return f"<Planes: shape={self.array.shape}, names={self.names}, unknown={len(self.unknown)}>"

    def _repr_html_(self) -> str:
        heading = f"<code>{html.escape(repr(self))}</code>"
        if not len(self.array):
            return heading
        index = int(np.count_nonzero(self.array, axis=(1, 2, 3)).argmax())
        pictures = "".join(f"<div>{self.svg(index, name)}</div>" for name in self.names)
        row = f'<div style="display:flex;flex-wrap:wrap">{pictures}</div>'
        return f"<p>{heading} Board {index} has the most marks:</p>{row}"


def planes(
    boards: ArrayLike,
    to_move: ArrayLike,
    *,
    names: Name | Iterable[Name] = DEFAULT_NAMES,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Planes:
    """The ladder planes of boards, each read on its own.

    `boards` has the shape (N, H, W) and any integer dtype: 0 is empty, 1 black, and -1 or 2 white. `to_move`
    is one side or N of them, as those numbers or as `black` and `white`. `names` chooses the planes and their
    order. The budget is for each ladder; where it runs out the planes hold -1, and there is a warning.
    """
    chosen, stones = _checked(names), board_array(boards)
    count, height, width = stones.shape
    sides, array = side_array(to_move, count), np.empty((count, len(chosen), height, width), np.int8)
    # For one board, even checking the options that were left out would take a tenth of the time.
    limits = None if max_nodes is None and max_time is None else Limits(max_nodes, max_time)
    threads = None if threads is None else thread_count(threads)
    if _native.write_briefly(stones, sides, array, chosen, limits):
        return Planes(array, chosen, stones, sides, ())
    limits, threads = limits or Limits(None, None), threads or thread_count(None)
    unknown = _native.write_boards(stones, sides, array, chosen, limits, threads)
    return _reported(Planes(array, chosen, stones, sides, tuple(unknown)))


def game_planes(
    games: Game | Iterable[Game],
    *,
    names: Name | Iterable[Name] = DEFAULT_NAMES,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Planes:
    """The ladder planes of every position of a game, rereading only the ladders that a move disturbs.

    Board `i` is the position after `i` moves, so there are `move_count + 1`. Several games of one size follow
    each other. The options are those of `planes`.
    """
    chosen, limits, threads = _checked(names), Limits(max_nodes, max_time), thread_count(threads)
    return _reported(_along(_named_games(games), chosen, limits, threads))


def katago_planes(
    games: Game | Iterable[Game],
    *,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Planes:
    """KataGo's input features 14 to 17, in that order, for every position of some games, as in `game_planes`.

    They are the laddered stones of the position, of the one before and of the one before that, and the
    working ataris that no ko forbids, all by KataGo's rule for kos. History ends at the start of a game and
    where a player moves twice running; beyond that, the oldest board is repeated.
    """
    limits, threads, named = Limits(max_nodes, max_time), thread_count(threads), _named_games(games)
    now = _along(named, ("katago_laddered", "katago_ataris"), limits, threads)
    laddered, ataris = now["katago_laddered"], now["katago_ataris"]
    has_history = now.to_move != np.roll(now.to_move, 1)
    first = 0
    for game in named.values():
        has_history[first] = False
        for moves, row, column in _native.ko_points(game._line):
            ataris[first + moves, row, column] = 0
        first += game.move_count + 1
    before = np.arange(len(has_history)) - has_history
    array = np.stack([laddered, laddered[before], laddered[before[before]], ataris], axis=1)
    unknown = np.flatnonzero(array.min(axis=(1, 2, 3)) == UNKNOWN).tolist()
    return _reported(Planes(array, KATAGO_NAMES, now.boards, now.to_move, tuple(unknown)))


def _along(named: dict[str, Game], chosen: tuple[Name, ...], limits: Limits, threads: int) -> Planes:
    count, shape = sum(game.move_count + 1 for game in named.values()), next(iter(named.values())).shape
    boards, sides = np.empty((count, *shape), dtype=np.int8), np.empty(count, dtype=np.int8)
    array = np.empty((count, len(chosen), *shape), dtype=np.int8)
    lines = [(name, game._line) for name, game in named.items()]
    unknown = _native.write_games(lines, (boards, sides, array), chosen, limits, threads)
    return Planes(array, chosen, boards, sides, tuple(unknown))


def _named_games(games: Game | Iterable[Game]) -> dict[str, Game]:
    """Games of one size, by what to call each in a message."""
    if isinstance(games, Game):
        return {"the game": games}
    named: dict[str, Game] = {}
    for index, game in enumerate(games if isinstance(games, Iterable) else [games]):
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}; make one with load or loads")
        if game.shape != (shape := named.get("games[0]", game).shape):
            raise InputError(f"games[{index}] has the shape {game.shape}, but games[0] has {shape}")
        named[f"games[{index}]"] = game
    if not named:
        raise InputError("there are no games")
    return named


def _checked(names: Name | Iterable[Name]) -> tuple[Name, ...]:
    if names is DEFAULT_NAMES:
        return DEFAULT_NAMES
    chosen = (names,) if isinstance(names, str) else tuple(names)
    if not chosen or any(name not in KNOWN_NAMES for name in chosen):
        raise InputError(f"names must be one or more of {', '.join(KNOWN_NAMES)}, not {chosen}")
    return chosen


def _reported(result: Planes) -> Planes:
    if result.unknown:
        listed = ", ".join(map(str, result.unknown[:MOST_NAMED]))
        more = len(result.unknown) - MOST_NAMED
        warnings.warn(
            f"a ladder is unknown within the budget on board {listed}{f' and {more} more' * (more > 0)}; "
            "the planes hold -1 there, and Planes.unknown lists the boards",
            UnknownWarning,
            stacklevel=3,
        )
    return result


def _points(mask: NDArray[np.bool_]) -> list[Point]:
    return [(column, row) for row, column in np.argwhere(mask).tolist()]
