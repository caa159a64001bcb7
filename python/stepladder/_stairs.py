"""The stair games."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _native
from ._options import whole
from ._results import build, preformatted

Move = tuple[int, int]


@dataclass(frozen=True)
class Stairs:
    """A position of a stair game, with perfect play from it. A move is `(from_step, to_step)`."""

    steps: tuple[int, ...]
    passing: bool
    misere: bool
    mover_wins: bool
    value: int
    """The nim value, under normal play."""
    winning_moves: tuple[Move, ...]
    best_move: Move | None
    """What a perfect player does, winning or losing; None if the game is over."""
    length: int | None
    """The moves that best play takes; None if the position is too large to tell."""
    _text: str = field(repr=False, compare=False)

    def play(self, move: Move) -> "Stairs":
        """The position after a legal move."""
        from_step, to_step = (whole("a step", step) for step in move)
        steps = _native.stairs_after(self.steps, self.passing, self.misere, (from_step, to_step))
        return stairs(steps, passing=self.passing, misere=self.misere)

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return preformatted(self._text)


def stairs(steps: Iterable[int], *, passing: bool = True, misere: bool = False) -> Stairs:
    """Solves the game in which people on `steps`, counted from 0, are moved down in turn to vacant steps.

    With `passing` they may go past each other. The last move wins, or with `misere` loses.
    """
    reply, text = _native.stairs([whole("a step", step) for step in steps], bool(passing), bool(misere))
    return build(Stairs, json.loads(reply), _text=text.rstrip())
