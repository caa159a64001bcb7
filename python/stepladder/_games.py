"""Games and positions, from game records, diagrams and arrays."""

import io
import itertools
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import BLACK, WHITE, Int8Array, board_array
from ._errors import InputError, InputWarning
from ._options import Colour, Point, optional_word, point_text, whole
from ._results import Pictured, build


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


Path = str | os.PathLike[str]

MAX_SIDE = 4096


class Move(NamedTuple):
    """One move of a game."""

    player: Colour
    point: Point | None
    """None for a pass."""


# Without its player, a move is made by the side to move.
GivenMove = str | Point | tuple[str, str | Point | None] | None


@dataclass(frozen=True)
class Position(Pictured):
    """A board, and all that its file says about it. Get one from `Game.position` or `Position.from_array`."""

    _position: _native.Position = field(repr=False, compare=False)
    rows: tuple[str, ...]
    """The rows from the top, in `X` (black), `O` (white) and `.`."""
    edges: str
    """`shown`, `unseen`, or the unseen sides, such as `n,e`."""
    move_number: int
    to_move: Colour | None
    """Whose turn it is, if the file says or its moves show."""
    ko_point: Point | None
    marked: tuple[Point, ...]
    """The marked stones."""
    area: tuple[Point, ...]
    """The target area of a puzzle."""

    @staticmethod
    def from_array(
        board: ArrayLike, *, edges: str | None = None, ko_point: str | Point | None = None
    ) -> "Position":
        """The position in an integer array of shape (H, W): 0 is empty, 1 black, and -1 or 2 white.

        `ko_point` is the empty point at which a ko may not be retaken at once.
        """
        return _position(_line_of(board, ko_point), 0, edges)

    def to_array(self) -> Int8Array:
        """The stones as int8 of shape (H, W): 0 is empty, 1 black and -1 white."""
        symbols = np.frombuffer("".join(self.rows).encode(), dtype="S1").reshape(len(self.rows), -1)
        return np.select([symbols == b"X", symbols == b"O"], [BLACK, WHITE]).astype(np.int8)

    def name(self, point: Point) -> str:
        """What to call `point`: Go coordinates such as `Q16`, or `column,row` where those run out."""
        return self._position.name(*point)


@dataclass(frozen=True)
class Game:
    """One line of play, or a diagram. Get one from `load`, `loads`, `load_all` or `from_moves`."""

    _line: _native.Line = field(repr=False, hash=False)
    move_count: int
    """The number of moves, passes included."""
    shape: tuple[int, int]
    """The rows and the columns of the board."""
    name: str | None
    black: str | None
    white: str | None
    date: str | None
    event: str | None
    result: str | None
    # Games that were pickled without these must still open, and equal those read afresh.
    black_rank: str | None = field(default=None, compare=False)
    white_rank: str | None = field(default=None, compare=False)
    _is_main_line: bool = field(default=True, repr=False, compare=False)

    @staticmethod
    def from_moves(moves: Iterable[GivenMove], board: int | ArrayLike = 19) -> "Game":
        """The game of `moves` on an empty `board` of that size, or on an array of stones, such as a handicap.

        A move is a point, None or "pass", and the sides then take turns from Black; or it is a pair of a
        player and one of those. As in a game record, a ko may be retaken and a suicide is removed.
        """
        if isinstance(moves, str):
            raise TypeError("moves must be a list, not a string; for a game record, use loads")
        line = _line_of(board_or_empty(board), None).with_moves([named_move(move) for move in moves])
        count, height, width = line.shape()
        # It is no problem with its answer, whatever stones it starts from.
        return Game(line, count, (height, width), None, None, None, None, None, None, _is_main_line=False)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Every move, passes included. `moves[i]` is played in `position(i)`. Set-up stones are no moves."""
        return tuple(map(Move._make, self._line.moves()))

    def position(self, move: int | None = None, *, edges: str | None = None) -> Position:
        """The position after `move` moves, or at the end.

        `edges` overrides the file's: `shown`, `unseen`, or the unseen sides, such as `n,e`.
        """
        return _position(self._line, self.move_count if move is None else whole("move", move), edges)

    def __str__(self) -> str:
        return str(self.position())

    def _repr_svg_(self) -> str:
        return self.position().svg()


def load(
    file: Path | BinaryFile, *, game: int | None = None, variation: int = 1, encoding: str | None = None
) -> Game:
    """Reads a game or a diagram from a path or a binary file, in any format and encoding.

    `game` chooses among several, and `variation` among a game's lines in the order of the file.
    Both count from 1. `encoding` overrides the one that the file declares or seems to be in.
    """
    with _opened(file, encoding) as (games, name):
        return _choose(games, name, game, variation)


def loads(
    text: str | bytes, *, game: int | None = None, variation: int = 1, encoding: str | None = None
) -> Game:
    """As `load`, from the contents of a file."""
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"loads takes str or bytes, not {type(text).__name__}; for a file, use load")
    # The byte order mark outranks any encoding that the text declares, which it no longer has.
    contents = text.removeprefix("\ufeff").encode("utf-8-sig", "replace") if isinstance(text, str) else text
    with _opened(io.BytesIO(contents), None if isinstance(text, str) else encoding) as (games, name):
        return _choose(games, name, game, variation)


def load_all(file: Path | BinaryFile, *, encoding: str | None = None) -> Iterator[Game]:
    """Yields the main line of each game of a collection, reading one at a time."""
    with _opened(file, encoding) as (games, name):
        for number in itertools.count(1):
            game = _read(games, _place(name, number), 1, stacklevel=3)
            if game is None:
                return
            yield game


def as_position(position: Position | Game) -> _native.Position:
    """The position, or else the end of the game or the start of the problem."""
    if isinstance(position, Game):
        if position._is_main_line and position._line.is_problem():
            doubt = "this is a problem, so it is read before its answer; for the end, pass position()"
            warnings.warn(doubt, InputWarning, stacklevel=4)
            return position.position(0)._position
        return position.position()._position
    if isinstance(position, Position):
        return position._position
    raise TypeError(
        f"expected a Position or a Game, not {type(position).__name__}; "
        "make one with load, loads or Position.from_array"
    )


def board_or_empty(board: int | ArrayLike) -> ArrayLike:
    """An empty board of that size, or else the array of stones as it is."""
    if isinstance(board, int | np.integer):
        return np.zeros((whole("board", board, 1, MAX_SIDE),) * 2, dtype=np.int8)
    return board


def named_move(move: GivenMove) -> tuple[str | None, str | None]:
    """Its player if it has one, and the name of its point unless it is a pass."""
    match move:
        case (str() as player, point):
            return player, named_move(point)[1]
        case None:
            return None, None
    name = point_text(move)
    return None, None if name.lower() == "pass" else name


def _line_of(board: ArrayLike, ko_point: str | Point | None) -> _native.Line:
    if np.ndim(board) != 2:
        raise InputError(f"a board must have the shape (H, W), not {np.shape(board)}")
    stones = board_array(np.asarray(board)[None])[0]
    return _native.Line.of_board(stones, None if ko_point is None else point_text(ko_point))


def _position(line: _native.Line, moves: int, edges: str | None) -> Position:
    return described(_native.Position(line, moves, optional_word("edges", edges)))


def described(position: _native.Position) -> Position:
    return build(Position, json.loads(position.json()), _picture=position.picture(), _position=position)


def _place(name: str, game: int | None) -> str:
    return ", ".join(filter(None, [name, f"game {game}" if game else ""]))


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Puts `place` before the message of an InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(_at(place, str(error))) from None


def _at(place: str, message: str) -> str:
    return f"{place}: {message}" if place else message


@contextmanager
def _opened(file: Path | BinaryFile, encoding: str | None) -> Iterator[tuple[_native.Games, str]]:
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as stream, _opened(stream, encoding) as opened:
            yield opened
        return
    if isinstance(file, io.TextIOBase) or not hasattr(file, "read"):
        raise TypeError(f"expected a path or a binary file, not {type(file).__name__}; for text, use loads")
    name = str(getattr(file, "name", ""))
    with naming(name):
        games = _native.Games(file, optional_word("encoding", encoding))
    yield games, name


def _choose(games: _native.Games, name: str, number: int | None, variation: int) -> Game:
    wanted = 1 if number is None else whole("game", number, 1)
    place, passed = _place(name, number), 0
    if number is None:
        games.join_diagrams()
    while passed + 1 < wanted and games.skip():
        passed += 1
    game = _read(games, place, whole("variation", variation, 1), stacklevel=4)
    if game is None:
        raise InputError(_at(place, f"there is no such game: the last is {passed}"))
    if number is None and games.skip():
        if not games.is_sgf:
            # They may be the halves of one diagram, which a damaged row has split.
            advice = "choose with game=N, or remove what lies between them if they are one"
            raise InputError(_at(place, f"there are several diagrams; {advice}"))
        advice = "choose with game=N, or use load_all"
        warnings.warn(_at(place, f"this is the first of several games; {advice}"), InputWarning, stacklevel=3)
    return game


def _read(games: _native.Games, place: str, variation: int, stacklevel: int) -> Game | None:
    with naming(place):
        found = games.read(variation)
    if found is None:
        return None
    line, info, doubts = found
    for doubt in doubts:
        warnings.warn(_at(place, doubt), InputWarning, stacklevel=stacklevel)
    moves, height, width = line.shape()
    facts, shape = json.loads(info), (height, width)
    return build(Game, facts, _line=line, move_count=moves, shape=shape, _is_main_line=variation == 1)
