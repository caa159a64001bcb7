"""A board that follows a game, and rereads only the ladders that a move disturbs."""

import warnings
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from . import _native
from ._arrays import Int8Array
from ._errors import UnknownWarning
from ._games import Game, GivenMove, Position, as_position, board_or_empty, described, named_move
from ._options import Colour, KoRule, Limits, Point, Role, Verdict, optional_word, point_text
from ._planes import DEFAULT_NAMES, Name, _checked


class Reading(NamedTuple):
    """A chain in atari with its owner to move, or one with two liberties and the attacker to move."""

    target: Point
    """The chain's first stone, row by row."""
    colour: Colour
    to_move: Role
    verdict: Verdict


class Reader:
    """Reads the ladders of Go as moves are played and taken back.

    It starts from a position, the end of a game, or an empty board of the size `start`. The budget is for
    each ladder. One thread at a time may use it, and it does not pickle.
    """

    def __init__(
        self,
        start: Position | Game | int = 19,
        *,
        ko_rule: KoRule | None = None,
        max_nodes: int | None = None,
        max_time: float | None = None,
    ) -> None:
        if isinstance(start, int | np.integer):
            start = Position.from_array(board_or_empty(start))
        position, limits = as_position(start), Limits(max_nodes, max_time)
        self._start = described(position)
        self._reader = _native.Reader(position, optional_word("ko_rule", ko_rule), limits)

    @property
    def to_move(self) -> Colour:
        """Whose turn it is; Black's, if nothing shows that."""
        return self._reader.to_move()

    def play(self, move: GivenMove) -> None:
        """Plays a point, or passes with None or "pass". A pair such as `("white", "D4")` says who moves.

        The point must be empty. As in a game record, a ko may be retaken and a suicide is removed.
        """
        self._reader.play(named_move(move))

    def undo(self) -> bool:
        """Takes back the last move that was played here, and says whether there was one."""
        return self._reader.undo()

    def ladders(self) -> list[Reading]:
        """Every chain with one or two liberties and its verdict, row by row."""
        return list(map(Reading._make, self._reader.ladders()))

    def verdict(self, at: str | Point, to_move: Role) -> Verdict:
        """How the ladder on the chain at `at` ends."""
        return self._reader.verdict(point_text(at), to_move)

    def planes(
        self, to_move: Colour | None = None, *, names: Name | Iterable[Name] = DEFAULT_NAMES
    ) -> Int8Array:
        """What `stepladder.planes` gives, in the shape (C, H, W), by default for the side to move."""
        chosen, rows = _checked(names), self._start.rows
        array = np.empty((len(chosen), len(rows), len(rows[0])), dtype=np.int8)
        if not self._reader.write(chosen, optional_word("to_move", to_move), array):
            doubt = "a ladder is unknown within the budget; the planes hold -1 there"
            warnings.warn(doubt, UnknownWarning, stacklevel=2)
        return array

    def position(self) -> Position:
        """The position as it stands, for `solve`, `capture` and every other question."""
        position = self._reader.position()
        return self._start if position is None else described(position)

    def _repr_svg_(self) -> str:
        return self.position().svg()
